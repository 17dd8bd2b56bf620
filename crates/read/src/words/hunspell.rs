//! A spelling dictionary: a count, then a word on each line with its flags after a slash.

use super::entries::{Found, ListEntry};
use super::table::is_number;
use sumsmith_model::{Argument, message};

/// The settings of an affix file that mark an entry as taboo, wrong, or only part of a word.
const BARRING: [&str; 6] = [
    "NOSUGGEST",
    "FORBIDDENWORD",
    "ONLYINCOMPOUND",
    "NEEDAFFIX",
    "PSEUDOROOT",
    "SUBSTANDARD",
];
/// How the English dictionaries mark a taboo word.
const ENGLISH_AFFIXES: &str = "NOSUGGEST !";

/// What an affix file says of a dictionary's flags.
struct Flags<'a> {
    /// `long`, `num`, or anything else for one character each.
    style: &'a str,
    barring: Vec<&'a str>,
    /// Where these are listed, an entry gives the number of its set of flags, from 1.
    aliases: Vec<&'a str>,
}

impl<'a> Flags<'a> {
    fn of(affixes: &'a str) -> Self {
        let mut flags = Self {
            style: "",
            barring: Vec::new(),
            aliases: Vec::new(),
        };
        for line in affixes.lines() {
            let mut words = line.split_whitespace();
            match words.next().zip(words.next()) {
                Some(("FLAG", style)) => flags.style = style,
                // The first such line is their count, and so the next has the number 1.
                Some(("AF", set)) => flags.aliases.push(set),
                Some((setting, flag)) if BARRING.contains(&setting) => flags.barring.push(flag),
                _ => {}
            }
        }
        flags
    }

    fn bar(&self, typed: &str) -> bool {
        let alias = typed
            .parse()
            .ok()
            .and_then(|number: usize| self.aliases.get(number));
        let set = alias.copied().unwrap_or(typed);
        self.barring.iter().any(|&flag| match self.style {
            "num" => set.split(',').any(|own| own == flag),
            "long" => set.as_bytes().chunks(2).any(|own| own == flag.as_bytes()),
            _ => set.contains(flag),
        })
    }
}

/// `None` if the text is no such dictionary.
pub(super) fn entries(text: &str, affixes: Option<&str>) -> Option<Found> {
    let mut lines = text
        .trim_start_matches('\u{feff}')
        .lines()
        .flat_map(|line| line.split('\r'))
        .zip(1..);
    lines.next()?.0.trim().parse::<u32>().ok()?;
    let flags = Flags::of(affixes.unwrap_or(ENGLISH_AFFIXES));
    let mut found = Found::default();
    let mut barred = 0;
    for (typed, line) in lines {
        let entry = without_fields(typed);
        let (word, own_flags) = entry.split_once('/').unwrap_or((entry, ""));
        if flags.bar(own_flags.split(' ').next().unwrap_or_default()) {
            barred += 1;
        } else if !word.is_empty() && !word.starts_with('#') {
            found.entries.push(ListEntry {
                line,
                text: word.trim().to_owned(),
            });
        }
    }
    if barred > 0 {
        found.notes.push(message!(
            "read-dictionary-barred",
            count = Argument::count(barred)
        ));
    }
    found
        .entries
        .iter()
        .any(|entry| !is_number(&entry.text))
        .then_some(found)
}

/// An entry without what follows a tab, or a space and a field such as `po:noun`.
fn without_fields(line: &str) -> &str {
    let entry = line.split('\t').next().unwrap_or_default();
    let field = entry
        .match_indices(' ')
        .find(|&(space, _)| entry.as_bytes().get(space + 3) == Some(&b':'));
    field.map_or(entry, |(space, _)| &entry[..space]).trim()
}
