//! One number of a working, with any sign beside it.

use sumsmith_model::{Fault, Message, Setting, message};

use super::page::{Cell, PageLine, chunks};
use crate::glyph::Kind;

#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) before: Option<Cell>,
    /// Never empty.
    pub(super) figures: Vec<Cell>,
    pub(super) after: Option<Cell>,
}

const SIGNS: &str = "+-×=";

impl Row {
    /// The cells as a row, however they are spaced.
    pub(super) fn loose(cells: &[Cell]) -> Option<Self> {
        let is_sign = |cell: &Cell| cell.glyph.is_sign(SIGNS);
        let is_any_sign = |cell: &Cell| is_sign(cell) || cell.may_be_times();
        let as_sign = |cell: &Cell| {
            let mut sign = cell.clone();
            if cell.may_be_times() {
                sign.glyph.kind = Kind::Sign('×');
            }
            Some(sign)
        };
        let (before, rest) = match cells {
            [open, sign, close, rest @ ..]
                if open.is("(") && is_any_sign(sign) && close.is(")") =>
            {
                (as_sign(sign), rest)
            }
            [sign, close, rest @ ..] if is_sign(sign) && close.is(")") => (as_sign(sign), rest),
            [sign, rest @ ..] if is_sign(sign) => (as_sign(sign), rest),
            _ => (None, cells),
        };
        let (figures, after) = match rest {
            [rest @ .., open, sign, close]
                if open.is("(") && is_any_sign(sign) && close.is(")") =>
            {
                (rest, as_sign(sign))
            }
            [rest @ .., sign] if is_sign(sign) => (rest, as_sign(sign)),
            _ => (rest, None),
        };
        (!figures.is_empty() && figures.iter().all(Cell::is_figure)).then(|| Self {
            before,
            figures: figures.to_vec(),
            after,
        })
    }

    /// The cells as a row, if they are spaced as a number is and not as prose.
    pub(super) fn of(cells: &[Cell]) -> Option<Self> {
        Self::loose(cells).filter(|row| {
            let figures = &row.figures[..];
            let last = figures.len() - 1;
            is_even(figures)
                || figures[0].may_be_times() && is_even(&figures[1..])
                || figures[last].may_be_times() && is_even(&figures[..last])
        })
    }

    /// The sign before the number or else after it, other than `=`.
    pub(super) fn sign(&self) -> Option<&Cell> {
        self.before
            .iter()
            .chain(&self.after)
            .find(|sign| !sign.is("="))
    }

    pub(super) fn has(&self, signs: &str) -> bool {
        self.before
            .iter()
            .chain(&self.after)
            .any(|sign| sign.is(signs))
    }
}

/// Whether figures are unspaced, spaced one by one, in columns of one width, or grouped in thousands.
pub(super) fn is_even(figures: &[Cell]) -> bool {
    let is_single = |chunk: &[Cell]| {
        chunk
            .iter()
            .all(|cell| cell.glyph.span == chunk[0].glyph.span)
    };
    let mut steps = figures
        .windows(2)
        .map(|pair| pair[1].ends[0] - pair[0].ends[0]);
    let first = steps.next();
    chunks(figures).count() <= 1
        || chunks(figures).all(is_single)
        || steps.all(|step| Some(step) == first)
        || chunks(figures).skip(1).all(|chunk| chunk.len() == 3)
            && !figures.iter().any(Cell::is_letter)
}

/// The least distance from one figure to the next.
pub(super) fn pitch(figures: &[Cell], measure: usize) -> Option<usize> {
    figures
        .windows(2)
        .map(|pair| pair[1].ends[measure].saturating_sub(pair[0].ends[measure]))
        .min()
}

/// The column after the last figure.
pub(super) fn end(figures: &[Cell], measure: usize) -> usize {
    figures.last().map_or(0, |last| last.ends[measure])
}

/// Whether a would-be row is a word of prose: it has small letters and the working has none, and
/// one of the two has a capital.
pub(super) fn is_prose<'a>(
    cells: &'a [Cell],
    working: impl IntoIterator<Item = &'a Cell> + Clone,
) -> bool {
    cells.iter().filter(|cell| cell.is_small()).count() > 1
        && !working.clone().into_iter().any(Cell::is_small)
        && cells.iter().chain(working).any(Cell::is_capital)
}

/// What follows the `3.` or `(b)` that numbers an exercise.
pub(super) fn unlabelled(cells: &[Cell]) -> Option<&[Cell]> {
    let label = chunks(cells).next()?;
    let (mark, name) = label.split_last()?;
    let name = if name.first()?.is("(Q") {
        &name[1..]
    } else {
        name
    };
    let is_name = name.len() == 1 && name[0].is_small()
        || !name.is_empty() && name.iter().all(Cell::is_digit);
    (is_name && mark.is(".):")).then(|| &cells[label.len()..])
}

pub(super) fn not_a_row(line: &PageLine) -> Fault {
    let inner = line.cells.get(1..).unwrap_or_default();
    match inner
        .iter()
        .chain(&line.cells[..1])
        .find(|cell| !cell.is_figure() && !cell.is("+×"))
    {
        Some(cell) => Fault::new(
            cell.glyph.span.clone(),
            message!("read-cannot-stand-row-working"),
        )
        .help(Message::advice([
            message!("read-row-is-one-number"),
            message!("read-if-any-digit-name-it", option = Setting::Blank),
        ])),
        None => Fault::new(line.span(), message!("read-not-row-working"))
            .help(message!("read-expected-number-at-most")),
    }
}

/// `C4 C3 C2 C1`: one letter with running numbers, perhaps after a word such as `carries:`.
pub(super) fn is_carry_row(cells: &[Cell]) -> bool {
    let label_length = match chunks(cells).next() {
        Some(label) if label.len() > 3 && !label.iter().any(Cell::is_digit) => label.len(),
        _ => 0,
    };
    let cells: Vec<&Cell> = cells[label_length..]
        .iter()
        .filter(|cell| !cell.is("_"))
        .collect();
    let mut numbers = Vec::new();
    for name in cells.chunks(2) {
        let [letter, digit] = name else {
            return false;
        };
        let number = digit.glyph.char().to_digit(10).or(digit.glyph.subscript());
        match number {
            Some(number) if letter.is_letter() && letter.glyph.kind == cells[0].glyph.kind => {
                numbers.push(number)
            }
            _ => return false,
        }
    }
    // Two names run together could as well be a number.
    let is_parted = numbers.len() > 2 || numbers.len() == 2 && cells[2].apart && !cells[1].apart;
    is_parted
        && numbers
            .windows(2)
            .all(|pair| pair[0].abs_diff(pair[1]) == 1)
}
