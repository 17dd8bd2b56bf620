//! The patterns of `phrases`, taken apart once for all the texts that a program reads.

use std::sync::LazyLock;

use super::phrases::{Meaning, PHRASES};

pub(super) struct Pattern {
    pub parts: Vec<Part>,
    pub meaning: Meaning,
}

pub(super) enum Part {
    /// Any one of these words.
    Word {
        choices: Vec<&'static str>,
        is_optional: bool,
    },
    Number,
    Numbers,
    Signs,
    Formula,
    /// The end of a sentence that the pattern fills.
    End,
}

/// In the order in which they are tried.
static PATTERNS: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    let mut patterns = Vec::new();
    for &(text, meaning) in PHRASES {
        let parts = text.split(' ').map(Part::written_as).collect();
        patterns.push(Pattern { parts, meaning });
    }
    patterns
});

/// By a word's first byte in lower case, the patterns that may start with that word.
static BY_FIRST_BYTE: LazyLock<Vec<Vec<&Pattern>>> = LazyLock::new(|| {
    let mut lists = vec![Vec::new(); usize::from(u8::MAX) + 1];
    for pattern in PATTERNS.iter() {
        for byte in pattern.first_bytes() {
            lists[usize::from(byte)].push(pattern);
        }
    }
    lists
});

/// Every pattern, in the order in which they are tried.
static ALL: LazyLock<Vec<&Pattern>> = LazyLock::new(|| PATTERNS.iter().collect());

/// The patterns to try, in order, on a token. `word` is the token's text if it is a word.
pub(super) fn patterns_for(word: Option<&str>) -> &'static [&'static Pattern] {
    match word.map(str::as_bytes) {
        Some([first, ..]) if first.is_ascii() => {
            &BY_FIRST_BYTE[usize::from(first.to_ascii_lowercase())]
        }
        _ => &ALL,
    }
}

impl Pattern {
    /// The first bytes of the words that it can start with.
    fn first_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for part in &self.parts {
            match part {
                Part::Word {
                    choices,
                    is_optional,
                } => {
                    bytes.extend(choices.iter().map(|word| word.as_bytes()[0]));
                    if !is_optional {
                        break;
                    }
                }
                Part::Number | Part::End => break,
                // A list may start with "and" or "x", and a formula with any name.
                Part::Numbers | Part::Signs | Part::Formula => return (0..=u8::MAX).collect(),
            }
        }
        bytes.sort_unstable();
        bytes.dedup();
        bytes
    }
}

impl Part {
    fn written_as(text: &'static str) -> Self {
        match text {
            "#" => Self::Number,
            "#…" => Self::Numbers,
            "±…" => Self::Signs,
            "$" => Self::Formula,
            "." => Self::End,
            _ => Self::Word {
                choices: text.trim_end_matches('?').split('|').collect(),
                is_optional: text.ends_with('?'),
            },
        }
    }

    /// Whether a hyphen at its start belongs to it, and so is no mere joiner of words.
    pub fn may_start_with_hyphen(&self) -> bool {
        match self {
            Self::Word {
                choices,
                is_optional,
            } => choices[0] == "to" && !is_optional,
            Self::Signs | Self::Formula => true,
            Self::Number | Self::Numbers | Self::End => false,
        }
    }
}
