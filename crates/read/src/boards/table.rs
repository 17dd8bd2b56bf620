//! Finds the cells of a board in a text, however they are parted: by spaces, frames, commas,
//! nested lists or a LaTeX array.

use std::ops::Range;

use smallvec::SmallVec;
use sumsmith_model::{Comparison, Operator};

use super::figures::Figures;
use super::token::{Piece, Token, span_of};

/// What one cell holds.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Content {
    /// Nothing, or filler. Where a number is due, it is a blank.
    Empty,
    Blank,
    Circle,
    Number(Figures),
    /// A letter or a picture.
    Name(String),
    Sign(Operator),
    Equals,
}

#[derive(Clone, Debug)]
pub(super) struct Cell {
    pub content: Content,
    pub span: Range<usize>,
    columns: Range<usize>,
}

/// Rows of cells, and the lines of the text round them.
#[derive(Clone, Debug)]
pub(super) struct CellTable<'t> {
    pub rows: Vec<Vec<Cell>>,
    /// Only spaces part the cells, so an empty one does not show.
    pub is_spaced: bool,
    /// A line is ruled across it with no frame, as in a column sum.
    pub is_ruled: bool,
    pub around: Vec<&'t [Token]>,
}

impl Content {
    pub fn is_sign(&self) -> bool {
        matches!(self, Self::Sign(_) | Self::Equals)
    }
}

impl CellTable<'_> {
    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.rows.iter().flatten()
    }

    pub fn span(&self) -> Range<usize> {
        let start = self.cells().next().map_or(0, |cell| cell.span.start);
        start..self.cells().last().map_or(start, |cell| cell.span.end)
    }

    /// The rows at one length, with each cell of spaced text under those that it overlaps.
    pub fn aligned(&self) -> Vec<Vec<Cell>> {
        let empty_in = |row: &[Cell]| {
            let end = row.last().map_or(0, |cell| cell.span.end);
            Cell {
                content: Content::Empty,
                span: end..end,
                columns: 0..0,
            }
        };
        let mut rows = self.rows.clone();
        if !self.is_spaced {
            let width = rows.iter().map(Vec::len).max().unwrap_or(0);
            for row in &mut rows {
                row.resize(width, empty_in(row));
            }
            return rows;
        }
        if self.is_full_lattice() {
            for row in rows.iter_mut().skip(1).step_by(2) {
                for place in (1..row.len()).rev() {
                    row.insert(place, empty_in(&row[..place]));
                }
            }
            return rows;
        }
        let columns = self.columns();
        for row in &mut rows {
            let mut spread = vec![empty_in(row); columns.len()];
            let mut next_free = 0;
            for cell in row.drain(..) {
                // Two cells in one column mean that the rows are out of line. The board's reader will say where.
                let column = columns
                    .partition_point(|column| column.end <= cell.columns.start)
                    .max(next_free);
                spread.resize(spread.len().max(column + 1), empty_in(&spread));
                spread[column] = cell;
                next_free = column + 1;
            }
            *row = spread;
        }
        Self {
            rows,
            is_spaced: false,
            is_ruled: false,
            around: Vec::new(),
        }
        .aligned()
    }

    /// Whether whole rows take turns with rows that have a sign under every number. There is then
    /// only one way to line them up, whatever became of their spaces.
    fn is_full_lattice(&self) -> bool {
        let width = self.rows.first().map_or(0, Vec::len);
        let fits = |(index, row): (usize, &Vec<Cell>)| match index % 2 {
            0 => row.len() == width,
            _ => 2 * row.len() == width + 1 && row.iter().all(|cell| cell.content.is_sign()),
        };
        width > 1 && self.rows.len() > 1 && self.rows.iter().enumerate().all(fits)
    }

    /// The ranges of screen columns that overlapping cells cover, from the left.
    fn columns(&self) -> Vec<Range<usize>> {
        let mut covered: Vec<Range<usize>> =
            self.cells().map(|cell| cell.columns.clone()).collect();
        covered.sort_by_key(|range| range.start);
        let mut columns: Vec<Range<usize>> = Vec::new();
        for range in covered {
            match columns.last_mut() {
                Some(last) if range.start < last.end => last.end = last.end.max(range.end),
                _ => columns.push(range),
            }
        }
        columns
    }
}

/// The ways in which cells may be parted, the likeliest first.
#[derive(Clone, Copy)]
enum Parting {
    By(&'static str),
    Spaces,
    /// A condition such as `Y = X + Z` may stand right under a wall, and is no row of it.
    SpacesWithoutSigns,
}

const PARTINGS: [Parting; 5] = [
    Parting::By("|"),
    Parting::By(","),
    Parting::By(";"),
    Parting::Spaces,
    Parting::SpacesWithoutSigns,
];

/// The tables that a text may hold, the likeliest first. Each is looked for only when it is asked for.
pub(super) fn tables(lines: &[Vec<Token>]) -> impl Iterator<Item = CellTable<'_>> {
    let marked_up = latex_array(lines).or_else(|| nested_lists(lines));
    let partings: &[Parting] = if marked_up.is_some() { &[] } else { &PARTINGS };
    let parted = partings
        .iter()
        .filter_map(|&parting| table_parted(lines, parting));
    marked_up.into_iter().chain(parted)
}

fn table_parted(lines: &[Vec<Token>], parting: Parting) -> Option<CellTable<'_>> {
    match parting {
        Parting::By(separator) => {
            if !lines.iter().flatten().any(|token| token.is_mark(separator)) {
                return None;
            }
            block_of(lines, false, |line| parted_row(line, separator))
        }
        Parting::Spaces => block_of(lines, true, spaced_row),
        Parting::SpacesWithoutSigns => block_of(lines, true, |line| {
            spaced_row(line).filter(|row| !row.iter().any(|cell| cell.content.is_sign()))
        }),
    }
}

/// The content of tokens that are one cell. Brackets or quotes round it make no difference.
fn content_of(tokens: &[Token]) -> Option<Content> {
    let mut inner: SmallVec<[&Piece; 4]> = SmallVec::new();
    for token in tokens {
        if !token.is_mark("[](){}\"'") {
            inner.push(&token.piece);
        }
    }
    Some(match inner[..] {
        [] | [Piece::Filler | Piece::Mark('.')] => Content::Empty,
        [Piece::Blank | Piece::Box] => Content::Blank,
        [Piece::Circle] => Content::Circle,
        [Piece::Number(figures)] => Content::Number(*figures),
        [Piece::Sign(Operator::Subtract), Piece::Number(figures)] => {
            Content::Number(figures.negated())
        }
        [Piece::Sign(sign)] => Content::Sign(*sign),
        [Piece::Mark(':')] => Content::Sign(Operator::Divide),
        [Piece::Compare(Comparison::Equal)] => Content::Equals,
        [Piece::Word(word)] if ["null", "None", "nil"].contains(&word.as_str()) => Content::Empty,
        [Piece::Word(word), ..] if word == "\\phantom" => Content::Empty,
        [Piece::Word(letter)] if letter.chars().count() == 1 => Content::Name(letter.clone()),
        [Piece::Picture(picture)] => Content::Name(picture.clone()),
        // Markdown's bold.
        [
            Piece::Sign(Operator::Multiply),
            Piece::Sign(Operator::Multiply),
            _,
            Piece::Sign(Operator::Multiply),
            Piece::Sign(Operator::Multiply),
        ] if tokens.len() == 5 => {
            return content_of(&tokens[2..3]);
        }
        _ => return None,
    })
}

/// A cell that stands just after the byte `after`, which is its place if it is empty.
fn cell_of(tokens: &[Token], after: usize) -> Option<Cell> {
    let (span, columns) = match (tokens.first(), tokens.last()) {
        (Some(first), Some(last)) => (span_of(tokens), first.columns.start..last.columns.end),
        _ => (after..after, 0..0),
    };
    Some(Cell {
        content: content_of(tokens)?,
        span,
        columns,
    })
}

fn cells_parted_by(tokens: &[Token], separator: &str) -> Option<Vec<Cell>> {
    let mut after = span_of(tokens).start;
    let mut cells = Vec::new();
    for part in tokens.split_inclusive(|token| token.is_mark(separator)) {
        let inside = if part[part.len() - 1].is_mark(separator) {
            &part[..part.len() - 1]
        } else {
            part
        };
        cells.push(cell_of(inside, after)?);
        after = span_of(part).end;
    }
    if tokens.last().is_none_or(|token| token.is_mark(separator)) {
        cells.push(cell_of(&[], after)?);
    }
    Some(cells)
}

/// A row of a frame, of a Markdown table or of CSV.
fn parted_row(line: &[Token], separator: &str) -> Option<Vec<Cell>> {
    match line {
        [first, inside @ .., last]
            if first.is_mark("|") && last.is_mark("|") && separator == "|" =>
        {
            cells_parted_by(inside, separator)
        }
        _ if line.iter().any(|token| token.is_mark(separator)) => cells_parted_by(line, separator),
        // The top of a wall is one cell, with nothing to part it from.
        _ if separator != "|" && line.len() == 1 => cells_parted_by(line, separator),
        _ => None,
    }
}

fn spaced_row(line: &[Token]) -> Option<Vec<Cell>> {
    let mut cells: Vec<Cell> = Vec::with_capacity(line.len());
    let mut rest = line;
    while let Some(first) = rest.first() {
        let is_number_due = cells.last().is_none_or(|cell| cell.content.is_sign());
        let length = match rest {
            [open, ..] if open.is_mark("[(") => {
                rest.iter().position(|token| token.is_mark("])"))? + 1
            }
            [minus, number, ..]
                if is_number_due
                    && minus.touches(number)
                    && content_of(&rest[..2])
                        .is_some_and(|content| matches!(content, Content::Number(_))) =>
            {
                2
            }
            _ if first.is_mark("{}\"')]") => return None,
            _ => 1,
        };
        let cell = cell_of(&rest[..length], 0)?;
        // Boxes or figures that touch are the digits of one number, as in a written calculation.
        let touches_a_number = cells
            .last()
            .is_some_and(|last| !last.content.is_sign() && last.columns.end == cell.columns.start);
        let is_bracketed = first.is_mark("[(") || first.span.len() > 1 && first.columns.len() > 2;
        if touches_a_number
            && !cell.content.is_sign()
            && cell.content != Content::Empty
            && !is_bracketed
        {
            return None;
        }
        cells.push(cell);
        rest = &rest[length..];
    }
    (!cells.is_empty()).then_some(cells)
}

/// Whether a line only draws: a side of a frame, or the line under a Markdown table's first row.
fn is_frame(line: &[Token]) -> bool {
    let draws = |token: &Token| {
        matches!(
            token.piece,
            Piece::Rule | Piece::Sign(Operator::Add | Operator::Subtract)
        ) || token.is_mark("|:")
    };
    if !line.iter().all(draws) {
        return false;
    }
    let has_rule = line.iter().any(|token| token.piece == Piece::Rule);
    let is_unspaced = line.len() > 2 && line.windows(2).all(|pair| pair[0].touches(&pair[1]));
    let is_short_markdown = is_unspaced
        && line[0].is_mark("|")
        && !line
            .windows(2)
            .any(|pair| pair[0].is_mark("|") && pair[1].is_mark("|"));
    let has_plus = line
        .iter()
        .any(|token| token.piece == Piece::Sign(Operator::Add));
    has_rule || is_short_markdown && !has_plus
}

/// The longest run of lines that are rows. Frames and empty lines may stand among them.
fn block_of(
    lines: &[Vec<Token>],
    is_spaced: bool,
    row_of: impl Fn(&[Token]) -> Option<Vec<Cell>>,
) -> Option<CellTable<'_>> {
    let mut best: (Range<usize>, Vec<Vec<Cell>>) = (0..0, Vec::new());
    let mut start = 0;
    let mut rows = Vec::with_capacity(lines.len());
    for index in 0..=lines.len() {
        let line = lines.get(index);
        if line.is_some_and(|line| line.is_empty() || is_frame(line)) {
            continue;
        }
        if let Some(row) = line.and_then(|line| row_of(line)) {
            rows.push(row);
            continue;
        }
        if rows.len() > best.1.len() {
            best = (start..index, std::mem::take(&mut rows));
        }
        rows.clear();
        start = index + 1;
    }
    let (block, mut rows) = best;
    // A Markdown table needs a heading, which is often left empty.
    let mut written = lines[block.clone()].iter().filter(|line| !line.is_empty());
    if let (Some(heading), Some(rule)) = (written.next(), written.next())
        && heading.len() > 2
        && heading.iter().all(|token| token.is_mark("|"))
        && is_frame(rule)
        && rows.len() != rows[0].len()
    {
        rows.remove(0);
    }
    let is_ruled = is_spaced
        && lines[block.clone()]
            .iter()
            .any(|line| !line.is_empty() && is_frame(line));
    let around = lines[..block.start]
        .iter()
        .chain(&lines[block.end..])
        .map(Vec::as_slice)
        .collect();
    (rows.len() > 1).then_some(CellTable {
        rows,
        is_spaced,
        is_ruled,
        around,
    })
}

/// A table that takes up these bytes, and what is left of each line beside it.
fn within(lines: &[Vec<Token>], span: Range<usize>, rows: Vec<Vec<Cell>>) -> Option<CellTable<'_>> {
    let mut around = Vec::new();
    for line in lines {
        around.extend(line.split(|token| span.contains(&token.span.start)));
    }
    (rows.len() > 1).then_some(CellTable {
        rows,
        is_spaced: false,
        is_ruled: false,
        around,
    })
}

/// `\begin{array}{ccc} 1 & 2 \\ 3 & 4 \end{array}`, or a `tabular` or a matrix.
fn latex_array(lines: &[Vec<Token>]) -> Option<CellTable<'_>> {
    let begin = lines
        .iter()
        .flatten()
        .position(|token| token.is_word("\\begin"))?;
    let tokens = lines.concat();
    let end = begin
        + tokens[begin..]
            .iter()
            .position(|token| token.is_word("\\end"))?;
    let after_group = |start: usize| {
        Some(
            start
                + tokens[start..]
                    .iter()
                    .position(|token| token.is_mark("}"))?
                + 1,
        )
    };
    let mut body = after_group(begin)?;
    if tokens.get(begin + 2)?.is_word("array|tabular") {
        body = after_group(body)?;
    }
    let mut rows = Vec::new();
    for row in tokens.get(body..end)?.split(|token| token.is_mark("¶")) {
        if !row.is_empty() {
            rows.push(cells_parted_by(row, "&")?);
        }
    }
    within(lines, span_of(&tokens[begin..after_group(end)?]), rows)
}

/// `[[7, ?, ?], [?, 6, ?], [?, 10, ?]]`
fn nested_lists(lines: &[Vec<Token>]) -> Option<CellTable<'_>> {
    let all = || lines.iter().flatten();
    let start = all()
        .zip(all().skip(1))
        .position(|(one, next)| one.is_mark("[{") && next.is_mark("[{"))?;
    let tokens = lines.concat();
    let mut rows = Vec::new();
    let mut next = start + 1;
    while tokens.get(next)?.is_mark("[{") {
        let close = next
            + tokens[next..]
                .iter()
                .position(|token| token.is_mark("]}"))?;
        rows.push(cells_parted_by(&tokens[next + 1..close], ",")?);
        next = close + 1;
        if tokens.get(next)?.is_mark(",") {
            next += 1;
        }
    }
    if !tokens[next].is_mark("]}") {
        return None;
    }
    within(lines, span_of(&tokens[start..=next]), rows)
}
