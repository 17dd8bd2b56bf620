//! A text as rows of cells, and which columns of a table hold its words.

use sumsmith_model::prose::clipped;
use sumsmith_model::{Joint, Message, message};

/// What a column of words is usually headed.
const WORD_HEADINGS: &str = "word words wordlist word-list vocabulary spelling spelling-words spellings term terms lemma headword";
/// What the columns beside it are.
const OTHER_HEADINGS: &str = "meaning meanings definition definitions translation count frequency freq rank notes \
                              example sentence clue hint length category pos part-of-speech no number id";
/// A heading stands within this many rows of the top.
const TITLE_ROWS: usize = 6;
/// No table of words is wider, and a list on a few long lines is no table.
const WIDEST: usize = 50;

pub(super) struct ListRow {
    /// From 1.
    pub line: usize,
    /// At least one.
    pub cells: Vec<String>,
}

impl ListRow {
    fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

/// The rows that hold anything.
pub(super) fn rows(text: &str) -> Vec<ListRow> {
    let text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    // A stray quote would take the rest of the list into one cell.
    let is_quoted = text.matches('"').count().is_multiple_of(2);
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .quoting(is_quoted)
        .delimiter(separator(&text))
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for record in reader.records().flatten() {
        let (line, byte) = record.position().map_or((1, 0), |position| {
            (position.line() as usize, position.byte() as usize)
        });
        // The reader's place is before any empty lines that it passed over.
        let passed = text
            .as_bytes()
            .iter()
            .skip(byte)
            .take_while(|&&byte| byte == b'\n')
            .count();
        let row = ListRow {
            line: line + passed,
            cells: record.iter().map(|cell| cell.trim().to_owned()).collect(),
        };
        if row.filled() > 0 && !is_remark(&row.cells[0]) {
            rows.push(row);
        }
    }
    rows
}

fn is_remark(cell: &str) -> bool {
    cell.starts_with("sep=") || cell.starts_with('#') && cell.len() > 1
}

/// Commas stand inside cells too, so another mark that most lines have is the separator.
fn separator(text: &str) -> u8 {
    let lines_with = |mark: u8| {
        text.lines()
            .filter(|line| line.as_bytes().contains(&mark))
            .count()
    };
    let other = [b'|', b';', b'\t']
        .into_iter()
        .map(|mark| (lines_with(mark), mark))
        .max_by_key(|&(lines, _)| lines);
    match other {
        Some((lines, mark)) if lines > 0 && 2 * lines > lines_with(b',') => mark,
        _ => b',',
    }
}

/// The part of a table that holds the words.
pub(super) struct Choice {
    pub first_row: usize,
    pub columns: Vec<usize>,
    pub note: Message,
}

pub(super) fn is_number(text: &str) -> bool {
    text.contains(|character: char| character.is_ascii_digit())
        && text
            .chars()
            .all(|character| character.is_ascii_digit() || ".,%-+()#:/ ".contains(character))
}

fn is_one_word(cell: &str) -> bool {
    let mut parts = cell.split_whitespace().filter(|part| !is_number(part));
    parts
        .next()
        .is_some_and(|word| word.contains(|character: char| !character.is_ascii_punctuation()))
        && parts.next().is_none()
}

fn is_among(headings: &str, cell: &str) -> bool {
    let name = cell
        .trim_matches(['"', ':', '*'])
        .to_lowercase()
        .replace([' ', '_'], "-");
    headings.split(' ').any(|heading| heading == name)
}

/// Whether more than half of a column's filled cells are as wanted.
fn is_mostly(rows: &[ListRow], column: usize, wanted: fn(&str) -> bool) -> bool {
    let cells = rows
        .iter()
        .filter_map(|row| row.cells.get(column))
        .filter(|cell| !cell.is_empty());
    2 * cells.clone().filter(|cell| wanted(cell)).count() > cells.count()
}

fn is_heading(rows: &[ListRow], index: usize, width: usize) -> bool {
    let (above, row, below) = (&rows[..index], &rows[index], &rows[index + 1..]);
    let is_named = row
        .cells
        .iter()
        .any(|cell| is_among(WORD_HEADINGS, cell) || width > 1 && is_among(OTHER_HEADINGS, cell));
    let heads_numbers = || {
        !row.cells.iter().any(|cell| is_number(cell))
            && (0..row.cells.len())
                .any(|column| !row.cells[column].is_empty() && is_mostly(below, column, is_number))
    };
    // Only titles stand above a heading, and in one column those can't be told from words.
    let is_on_top = above
        .iter()
        .all(|title| title.filled() == 1 && (width > 1 || title.cells[0].contains(' ')));
    let is_as_wide = row.cells.len() >= below[0].filled()
        && (width == 1 || row.filled() > 1 || index == 0 && is_named);
    is_on_top && is_as_wide && (is_named || heads_numbers())
}

/// `None` if every cell may be a word.
pub(super) fn choose(rows: &[ListRow]) -> Option<Choice> {
    let width = rows.iter().map(|row| row.cells.len()).max()?;
    if rows.len() == 1 || width > WIDEST {
        return None;
    }
    let Some(heading) =
        (0..TITLE_ROWS.min(rows.len() - 1)).find(|&index| is_heading(rows, index, width))
    else {
        return without_heading(rows, width);
    };
    let names = &rows[heading].cells;
    let first_row = heading + 1;
    let mut columns: Vec<usize> = (0..names.len())
        .filter(|&column| is_among(WORD_HEADINGS, &names[column]))
        .collect();
    if columns.is_empty() {
        let holds_words = |&column: &usize| {
            !is_among(OTHER_HEADINGS, &names[column])
                && is_mostly(&rows[first_row..], column, is_one_word)
        };
        columns.push((0..names.len()).find(holds_words)?);
    }
    let note = message!(
        "read-list-under-heading",
        heading = clipped(&names[columns[0]]),
        line = rows[heading].line
    );
    Some(Choice {
        first_row,
        columns,
        note,
    })
}

fn without_heading(rows: &[ListRow], width: usize) -> Option<Choice> {
    let is_used = |column: usize| {
        rows.iter()
            .any(|row| row.cells.get(column).is_some_and(|cell| !cell.is_empty()))
    };
    let columns: Vec<usize> = (0..width)
        .filter(|&column| is_mostly(rows, column, is_one_word))
        .collect();
    if columns.is_empty() || (0..width).all(|column| columns.contains(&column) || !is_used(column))
    {
        return None;
    }
    let numbers = Message::list(Joint::And, columns.iter().map(|column| column + 1));
    let note = message!(
        "read-list-in-columns",
        count = columns.len(),
        columns = numbers
    );
    Some(Choice {
        first_row: 0,
        columns,
        note,
    })
}
