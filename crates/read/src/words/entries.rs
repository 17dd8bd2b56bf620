//! The entries of a word list, without the numbers, bullets, quotes and flags beside them.

use super::table::{self, Row, is_number};

pub(super) struct Entry {
    /// From 1.
    pub(super) line: usize,
    pub(super) text: String,
}

pub(super) struct Found {
    pub(super) entries: Vec<Entry>,
    /// What was taken, if that is not everything.
    pub(super) note: Option<String>,
}

/// Entries are parted by line ends, commas, semicolons or tabs; by spaces too if most hold one.
pub(super) fn of(text: &str) -> Found {
    if let Some(entries) = hunspell(text) {
        return Found {
            entries,
            note: None,
        };
    }
    let rows = table::rows(text);
    let choice = table::choose(&rows);
    let mut cells = Vec::new();
    for Row { line, cells: row } in &rows[choice.as_ref().map_or(0, |it| it.first_row)..] {
        let chosen = row
            .iter()
            .enumerate()
            .filter(|(at, _)| choice.as_ref().is_none_or(|it| it.columns.contains(at)));
        let parts = chosen
            .flat_map(|(_, cell)| cell.split([',', ';', '|', '\t', '\n', '、', '،', '，', '；']));
        cells.extend(
            parts
                .map(|part| (*line, bare(part)))
                .filter(|(_, part)| !part.is_empty()),
        );
    }
    // Numbered words in two columns are read down each.
    let rank = |cell: &str| cell.split_once(['.', ')'])?.0.parse::<u32>().ok();
    if cells.iter().all(|(_, cell)| rank(cell).is_some())
        && rows.iter().any(|row| row.cells.len() > 1)
    {
        cells.sort_by_key(|(_, cell)| rank(cell));
    }
    // Ranks and counts stand beside most words, or beside none.
    let numbered = cells.iter().filter(|(_, cell)| {
        cell.contains(char::is_alphabetic) && cell.split_whitespace().any(is_number)
    });
    let has_numbers = 2 * numbered.count() > cells.len();
    let words = |cell: &'_ str| {
        cell.split_whitespace()
            .filter(|part| !(has_numbers && is_number(part)))
            .count()
    };
    let spaces: usize = cells
        .iter()
        .map(|(_, cell)| words(cell).saturating_sub(1).min(2))
        .sum();
    let is_spaced = spaces > cells.iter().filter(|(_, cell)| words(cell) == 1).count();
    let mut entries = Vec::with_capacity(cells.len());
    for (line, cell) in cells {
        let mut add = |text: &str| {
            entries.extend((!text.is_empty()).then(|| Entry {
                line,
                text: text.into(),
            }))
        };
        let parts: Vec<_> = cell.split_whitespace().collect();
        let is_counter = |part: &&str| {
            is_number(part) && (has_numbers || parts.len() > 1 && part.ends_with(['.', ')']))
        };
        for run in parts.split(is_counter) {
            if is_spaced {
                run.iter().for_each(|part| add(bare(part)))
            } else {
                add(bare(&run.join(" ")))
            }
        }
    }
    Found {
        entries,
        note: choice.map(|it| it.note),
    }
}

/// A spelling dictionary: a count, then a word on each line with its flags after a slash.
fn hunspell(text: &str) -> Option<Vec<Entry>> {
    let lines = text
        .trim_start_matches('\u{feff}')
        .lines()
        .flat_map(|line| line.split('\r'));
    let mut lines = lines.zip(1..);
    lines.next()?.0.trim().parse::<u32>().ok()?;
    let word = |(line, number): (&str, usize)| {
        let word = line.split(['/', '\t']).next()?.trim();
        (!word.is_empty() && !word.starts_with('#')).then(|| Entry {
            line: number,
            text: word.into(),
        })
    };
    let entries: Vec<_> = lines.filter_map(word).collect();
    entries
        .iter()
        .any(|entry| !is_number(&entry.text))
        .then_some(entries)
}

/// Without the spaces and quotes round it, a bullet, or a number that touches it: `12.cat`.
fn bare(entry: &str) -> &str {
    let entry = entry.trim_matches(|c: char| c.is_whitespace() || "\"“”„\u{feff}".contains(c));
    let unnumbered = entry.trim_start_matches(|c: char| c.is_ascii_digit());
    let entry = match unnumbered.strip_prefix(['.', ')']) {
        Some(word) if unnumbered.len() < entry.len() && word.starts_with(char::is_alphabetic) => {
            word
        }
        _ => entry
            .strip_prefix(['-', '*', '•', '·'])
            .filter(|it| it.starts_with(char::is_whitespace))
            .unwrap_or(entry),
    };
    let quoted = entry
        .strip_prefix(['\'', '‘'])
        .and_then(|inside| inside.strip_suffix(['\'', '’']));
    quoted.unwrap_or(entry).trim()
}
