//! The sentences of a problem, as its author wrote them.

use sumsmith_model::{Layout, Puzzle};

use crate::direction::one_line;
use crate::fonts::is_east_asian;

/// So many words in a row make a sentence. `find A + B` and `base 7` have fewer.
const SENTENCE_WORDS: usize = 4;
/// So many characters in a row make a sentence of Chinese, if a mark of punctuation follows.
const SENTENCE_CHARACTERS: usize = 3;

#[derive(Clone, Debug, Default)]
pub(crate) struct OwnWords {
    /// The paragraphs above the board, and those beneath it.
    pub(crate) before: Vec<String>,
    pub(crate) after: Vec<String>,
    /// Whether they hold every statement, so that none need be printed beside them.
    pub(crate) are_complete: bool,
}

fn is_sentence(line: &str) -> bool {
    let is_word = |word: &&str| word.chars().any(char::is_lowercase);
    let words = line.split_whitespace().filter(is_word).count();
    let ends_as_sentence = line.trim_end().ends_with(['.', '?', '!', ':']);
    let is_east_asian_prose = line.contains(['。', '？', '，', '：'])
        && line
            .chars()
            .filter(|&character| is_east_asian(character))
            .count()
            > SENTENCE_CHARACTERS;
    // A line of clauses such as `base 7; digits 1-6; find A` is notation, however many words it has.
    is_east_asian_prose
        || ends_as_sentence && words > 0
        || words >= SENTENCE_WORDS && !line.contains(';') && !line.contains('=')
}

impl OwnWords {
    /// The sentences of the text that this puzzle was read from. There are none if it is all notation,
    /// or is markup that a page can't show as it is.
    pub(super) fn of(text: &str, puzzle: &Puzzle) -> Option<Self> {
        if !text.lines().any(is_sentence) || text.contains('\\') || text.contains("</") {
            return None;
        }
        let is_drawn = match puzzle.layout {
            Layout::Lines => false,
            Layout::Workings(_) | Layout::Grid(_) | Layout::Numbers(_) => puzzle.board().is_some(),
        };
        let mut words = Self {
            are_complete: !is_drawn,
            ..Self::default()
        };
        let mut is_past_board = false;
        let mut goes_on = false;
        for line in text.lines() {
            let line = one_line(&line.replace('$', ""));
            if line.is_empty() {
                goes_on = false;
                continue;
            }
            let is_prose = is_sentence(&line);
            if is_drawn && !is_prose && puzzle.title.as_deref() != Some(&line) {
                is_past_board = true;
                goes_on = false;
                continue;
            }
            let paragraphs = if is_past_board {
                &mut words.after
            } else {
                &mut words.before
            };
            match paragraphs.last_mut() {
                Some(paragraph) if goes_on && is_prose => *paragraph += &format!(" {line}"),
                _ => paragraphs.push(line.clone()),
            }
            // A sentence that was wrapped in the file is wrapped afresh on the page.
            goes_on = is_prose && !line.ends_with(['.', '?', '!', ':', '。', '？']);
        }
        Some(words)
    }
}
