//! The entries of a word list, without the titles, numbers, bullets and quotes beside them.

use sumsmith_model::prose::clipped;
use sumsmith_model::{Message, message};

use super::table::{self, ListRow, is_number};

/// What a teacher's list is often titled with.
const TITLE_WORDS: [&str; 12] = [
    "week",
    "unit",
    "lesson",
    "list",
    "words",
    "spelling",
    "spellings",
    "vocabulary",
    "year",
    "grade",
    "term",
    "set",
];
const LONGEST_TITLE: usize = 6;

pub(super) struct ListEntry {
    /// From 1.
    pub line: usize,
    pub text: String,
}

#[derive(Default)]
pub(super) struct Found {
    pub entries: Vec<ListEntry>,
    /// What was taken, if that is not everything.
    pub notes: Vec<Message>,
}

/// Entries are parted by line ends, commas, semicolons or tabs; by spaces too if most hold one.
pub(super) fn of(text: &str) -> Found {
    let mut found = Found::default();
    let mut rows = table::rows(text);
    if rows.len() > 1 {
        found.notes = take_titles(&mut rows);
    }
    let choice = table::choose(&rows);
    let mut cells = Vec::new();
    for row in &rows[choice.as_ref().map_or(0, |choice| choice.first_row)..] {
        for (column, cell) in row.cells.iter().enumerate() {
            if choice
                .as_ref()
                .is_none_or(|choice| choice.columns.contains(&column))
            {
                let parts = cell
                    .split([',', ';', '|', '\t', '\n', '、', '،', '，', '；'])
                    .map(bare);
                cells.extend(
                    parts
                        .filter(|part| !part.is_empty())
                        .map(|part| (row.line, part)),
                );
            }
        }
    }
    // Numbered words in two columns are read down each.
    let rank = |cell: &str| cell.split_once(['.', ')'])?.0.parse::<u32>().ok();
    if rows.iter().any(|row| row.cells.len() > 1)
        && cells.iter().all(|(_, cell)| rank(cell).is_some())
    {
        cells.sort_by_key(|(_, cell)| rank(cell));
    }
    found.entries = split_cells(&cells);
    found.notes.extend(choice.map(|choice| choice.note));
    found
}

/// Takes out rows such as `Week 12 spellings`, and returns a note for each.
fn take_titles(rows: &mut Vec<ListRow>) -> Vec<Message> {
    const MOST_NOTES: usize = 10;
    let first_line = rows[0].line;
    let mut notes = Vec::new();
    rows.retain(|row| {
        let is_title = row.cells[1..].iter().all(String::is_empty)
            && is_title(&row.cells[0], row.line == first_line);
        if is_title && notes.len() < MOST_NOTES {
            notes.push(message!(
                "read-list-title",
                title = clipped(&row.cells[0]),
                line = row.line
            ));
        }
        !is_title
    });
    notes
}

fn is_title(cell: &str, is_first: bool) -> bool {
    if !cell.contains(' ') || !cell.starts_with(char::is_alphabetic) {
        return false;
    }
    let words: Vec<&str> = cell.trim_end_matches(':').split_whitespace().collect();
    let is_title_word = |word: &&str| TITLE_WORDS.contains(&&*word.to_lowercase());
    let is_numbered = words
        .windows(2)
        .any(|pair| is_title_word(&pair[0]) && is_number(pair[1]) && pair[1].len() <= 3);
    let has_number_inside = matches!(&words[..], [_, inside @ .., _] if inside.iter().any(|word| word.parse::<u16>().is_ok()));
    let is_capitalised = cell.starts_with(char::is_uppercase);
    let heads_list = is_first
        && (cell.ends_with(':')
            || has_number_inside && words.len() % 2 == 1
            || is_capitalised && words.iter().any(is_title_word));
    words.len() <= LONGEST_TITLE && (heads_list || is_capitalised && is_numbered)
}

/// The entries of these cells, each of which comes with its line.
fn split_cells(cells: &[(usize, &str)]) -> Vec<ListEntry> {
    // Ranks and counts stand beside most words, or beside none.
    let is_numbered =
        |cell: &str| cell.contains(char::is_alphabetic) && cell.split_whitespace().any(is_number);
    let has_numbers = 2 * cells.iter().filter(|(_, cell)| is_numbered(cell)).count() > cells.len();
    let mut single_words = 0;
    let mut spaces = 0;
    for (_, cell) in cells {
        match cell
            .split_whitespace()
            .filter(|part| !(has_numbers && is_number(part)))
            .count()
        {
            0 => {}
            1 => single_words += 1,
            2 => spaces += 1,
            _ => spaces += 2,
        }
    }
    let mut entries = Vec::with_capacity(cells.len());
    for &(line, cell) in cells {
        let mut add = |text: &str| {
            if !text.is_empty() {
                entries.push(ListEntry {
                    line,
                    text: text.into(),
                });
            }
        };
        let parts: Vec<&str> = cell.split_whitespace().collect();
        let is_counter = |part: &&str| {
            is_number(part) && (has_numbers || parts.len() > 1 && part.ends_with(['.', ')']))
        };
        for run in parts.split(is_counter) {
            if spaces > single_words {
                for part in run {
                    add(bare(part));
                }
            } else {
                add(bare(&run.join(" ")));
            }
        }
    }
    entries
}

/// An entry without the spaces and quotes round it, a bullet, or a number that touches it, as in `12.cat`.
fn bare(entry: &str) -> &str {
    let mut entry = entry.trim_matches(|character: char| {
        character.is_whitespace() || "\"“”„\u{feff}".contains(character)
    });
    let unnumbered = entry.trim_start_matches(|character: char| character.is_ascii_digit());
    if let Some(word) = unnumbered.strip_prefix(['.', ')'])
        && unnumbered.len() < entry.len()
        && word.starts_with(char::is_alphabetic)
    {
        entry = word;
    } else if let Some(item) = entry.strip_prefix(['-', '*', '•', '·'])
        && item.starts_with(char::is_whitespace)
    {
        entry = item;
    }
    let quoted = entry
        .strip_prefix(['\'', '‘'])
        .and_then(|inside| inside.strip_suffix(['\'', '’']));
    quoted.unwrap_or(entry).trim()
}
