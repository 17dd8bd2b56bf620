//! A text as rows of cells, and which columns of a table hold its words.

use sumsmith_model::prose::{clipped, is_among};

/// What a column of words is usually headed, and what the columns beside it are.
const HEADINGS: &str = "word words wordlist word-list vocabulary spelling spelling-words spellings term terms lemma headword";
const OTHER_HEADINGS: &str = "meaning meanings definition definitions translation count frequency freq rank notes \
                              example sentence clue hint length category pos part-of-speech no number id";
/// A heading stands within this many rows of the top.
const TITLE_ROWS: usize = 6;

pub(super) struct Row {
    /// From 1.
    pub(super) line: usize,
    pub(super) cells: Vec<String>,
}

/// The rows that hold anything, parted by the separator that is most used.
pub(super) fn rows(text: &str) -> Vec<Row> {
    let text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let separator = [b'|', b';', b',', b'\t'].into_iter().max_by_key(|&it| {
        text.lines()
            .filter(|line| line.as_bytes().contains(&it))
            .count()
    });
    // A stray quote would take the rest of the list into one cell.
    let is_quoted = text.matches('"').count().is_multiple_of(2);
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .quoting(is_quoted)
        .delimiter(separator.unwrap_or(b','))
        .from_reader(text.as_bytes());
    let row = |record: csv::StringRecord| {
        // The reader's place is before any empty lines that it passed over.
        let (line, byte) = record
            .position()
            .map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        let passed = text
            .as_bytes()
            .iter()
            .skip(byte)
            .take_while(|&&it| it == b'\n')
            .count();
        Row {
            line: line + passed,
            cells: record.iter().map(|cell| cell.trim().to_owned()).collect(),
        }
    };
    let is_remark = |row: &Row| {
        row.cells[0].starts_with("sep=") || row.cells[0].starts_with('#') && row.cells[0].len() > 1
    };
    reader
        .records()
        .flatten()
        .map(row)
        .filter(|row| row.cells.iter().any(|cell| !cell.is_empty()) && !is_remark(row))
        .collect()
}

/// The part of a table that holds the words.
pub(super) struct Choice {
    pub(super) first_row: usize,
    pub(super) columns: Vec<usize>,
    pub(super) note: String,
}

pub(super) fn is_number(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
        && text
            .chars()
            .all(|c| c.is_ascii_digit() || ".,%-+()#:/ ".contains(c))
}

fn is_headed(cell: &str, headings: &str) -> bool {
    is_among(
        headings,
        &cell
            .trim_matches(['"', ':', '*'])
            .to_lowercase()
            .replace([' ', '_'], "-"),
    )
}

/// `None` if every cell may be a word.
pub(super) fn choose(rows: &[Row]) -> Option<Choice> {
    /// No table of words is wider, and a list on a few long lines is no table.
    const WIDEST: usize = 50;
    let width = rows
        .iter()
        .map(|row| row.cells.len())
        .max()
        .filter(|&width| rows.len() > 1 && width <= WIDEST)?;
    let mostly = |rows: &[Row], column: usize, wanted: &dyn Fn(&str) -> bool| {
        let cells = rows
            .iter()
            .filter_map(|row| row.cells.get(column))
            .filter(|cell| !cell.is_empty());
        2 * cells.clone().filter(|cell| wanted(cell)).count() > cells.count()
    };
    let is_word = |cell: &str| {
        let mut parts = cell.split_whitespace().filter(|part| !is_number(part));
        parts
            .next()
            .is_some_and(|it| it.contains(|c: char| !c.is_ascii_punctuation()))
            && parts.next().is_none()
    };
    let is_heading = |&at: &usize| {
        let (cells, below) = (&rows[at].cells, &rows[at + 1..]);
        let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
        let heads_numbers = |(column, cell): (usize, &String)| {
            !cell.is_empty()
                && !is_number(cell)
                && mostly(below, column, &is_number)
                && !cells.iter().any(|it| is_number(it))
        };
        let is_named = cells
            .iter()
            .any(|cell| is_headed(cell, HEADINGS) || width > 1 && is_headed(cell, OTHER_HEADINGS));
        // Only titles stand above a heading, and in one column those can't be told from words.
        let is_on_top = rows[..at]
            .iter()
            .all(|row| filled(row) == 1 && (width > 1 || row.cells[0].contains(' ')));
        is_on_top
            && cells.len() >= filled(&below[0])
            && (width == 1 || filled(&rows[at]) > 1 || at == 0 && is_named)
            && (is_named || cells.iter().enumerate().any(heads_numbers))
    };
    let heading = (0..TITLE_ROWS.min(rows.len() - 1)).find(is_heading);
    let first_row = heading.map_or(0, |at| at + 1);
    let names = heading.map_or(&[][..], |at| &rows[at].cells);
    let is_named = |column: usize, headings: &str| {
        names
            .get(column)
            .is_some_and(|name| is_headed(name, headings))
    };
    let mut columns: Vec<_> = (0..width)
        .filter(|&column| is_named(column, HEADINGS))
        .collect();
    if columns.is_empty() {
        columns = (0..width)
            .filter(|&column| {
                !is_named(column, OTHER_HEADINGS) && mostly(&rows[first_row..], column, &is_word)
            })
            .collect();
        columns.truncate(if heading.is_some() { 1 } else { width });
    }
    let is_used = |column: usize| {
        rows.iter()
            .any(|row| row.cells.get(column).is_some_and(|cell| !cell.is_empty()))
    };
    let first = *columns.first()?;
    let note = match heading.and_then(|at| Some((rows[at].line, names.get(first)?))) {
        Some((line, name)) => {
            format!(
                "the words were taken from under `{}`, on line {line} of the word list",
                clipped(name)
            )
        }
        None if (0..width).all(|column| columns.contains(&column) || !is_used(column)) => {
            return None;
        }
        None => {
            let numbers: Vec<_> = columns
                .iter()
                .map(|column| (column + 1).to_string())
                .collect();
            let plural = if numbers.len() == 1 { "" } else { "s" };
            format!(
                "the words were taken from column{plural} {} of the word list",
                numbers.join(", ")
            )
        }
    };
    Some(Choice {
        first_row,
        columns,
        note,
    })
}
