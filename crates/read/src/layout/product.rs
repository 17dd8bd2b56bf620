//! Long multiplication.

use std::ops::Range;

use sumsmith_model::{
    Constraint, Fault, Op, Partial, Product, Puzzle, Symbol, Word, Working, message,
};

use super::blanks::{decimals, figures, stands_apart, words, x_is_blank};
use super::page::{Cell, MEASURES, span};
use super::places::{clash, falling, is_multiple, leading_zeros, settle};
use super::row::{Row, end, pitch};
use crate::builder::Builder;
use crate::glyph::Kind;

/// Finds an `x` or `*` that is the times sign of the two rows from `first`, and makes it one.
pub(super) fn take_sign(rows: &mut [Row], first: usize, builder: &Builder) -> bool {
    let Some(factors) = rows.get(first..).and_then(Factors::of) else {
        return false;
    };
    let Factors { upper, lower, .. } = factors;
    if upper.has("+-") || lower.has("+-×") {
        return lower.has("×");
    }
    if upper.has("×") {
        return true;
    }
    let (row, column) = if factors.sign_leads_multiplier(builder) {
        (first + 1, 0)
    } else if factors.sign_trails(lower) {
        (first + 1, lower.figures.len() - 1)
    } else if factors.sign_trails(upper) {
        (first, upper.figures.len() - 1)
    } else if upper.figures[0].may_be_times() && stands_apart(&upper.figures) {
        (first, 0)
    } else {
        return false;
    };
    let mut sign = rows[row].figures.remove(column);
    sign.glyph.kind = Kind::Sign('×');
    rows[row].before = Some(sign);
    true
}

/// Rows that may be a multiplication, with a sign still among their figures.
#[derive(Clone, Copy)]
struct Factors<'a> {
    rows: &'a [Row],
    upper: &'a Row,
    lower: &'a Row,
    partials: &'a [Row],
    product: &'a Row,
}

impl<'a> Factors<'a> {
    fn of(rows: &'a [Row]) -> Option<Self> {
        let [upper, lower, partials @ .., product] = rows else {
            return None;
        };
        Some(Self {
            rows,
            upper,
            lower,
            partials,
            product,
        })
    }

    fn figures(&self) -> impl Iterator<Item = &'a Cell> + Clone + use<'a> {
        self.rows.iter().flat_map(|row| &row.figures)
    }

    /// Whether two cells are further apart than the figures of any number are.
    fn is_far(&self, pair: &[Cell]) -> bool {
        let least = self
            .rows
            .iter()
            .filter_map(|row| pitch(&row.figures, 0))
            .min()
            .unwrap_or(1);
        pair[1].apart && pitch(pair, 0) > Some(least)
    }

    fn is_only_one(&self, mark: &Cell) -> bool {
        self.figures()
            .filter(|cell| cell.glyph.kind == mark.glyph.kind)
            .count()
            == 1
    }

    /// Whether the lengths of the rows allow a multiplier of so many digits.
    fn allows_multiplier(&self, digits: usize) -> bool {
        let longest = self.upper.figures.len() + digits;
        (longest - 1..=longest).contains(&self.product.figures.len())
            && self.partials.len() <= digits
    }

    fn sign_leads_multiplier(&self, builder: &Builder) -> bool {
        let cells = &self.lower.figures[..];
        let [mark, next, ..] = cells else {
            return false;
        };
        if !mark.may_be_times() {
            return false;
        }
        let others = self.figures().filter(|cell| !std::ptr::eq(*cell, mark));
        let may_be_blank =
            mark.is_blank() || x_is_blank(others, !self.partials.is_empty(), builder);
        if stands_apart(cells)
            || cells.len() == 2 && self.is_far(cells)
            || mark.is("xх") && !may_be_blank
        {
            return true;
        }
        let fits_as_sign = self.allows_multiplier(cells.len() - 1);
        if !self.partials.is_empty() {
            return fits_as_sign || !self.allows_multiplier(cells.len());
        }
        let is_too_long_for_sum =
            self.product.figures.len() > self.upper.figures.len().max(cells.len()) + 1;
        is_too_long_for_sum && fits_as_sign
            || self.is_only_one(mark) && (!mark.is("XХ") || fits_as_sign && next.apart)
    }

    fn sign_trails(&self, row: &Row) -> bool {
        let cells @ [.., last, mark] = &row.figures[..] else {
            return false;
        };
        let sticks_out = last.ends[0] == end(&self.product.figures, 0) && cells[0].start > 0;
        let is_set_off = self.is_far(&cells[cells.len() - 2..])
            || self.is_only_one(mark) && !mark.is("XХ") && mark.apart;
        mark.may_be_times() && (sticks_out || is_set_off)
    }
}

/// Reads the two factors, any partial products, and the product.
pub(super) fn read(
    text: &str,
    rows: &[Row],
    flush: bool,
    builder: &mut Builder,
) -> Result<(), Fault> {
    let partials = &rows[2..rows.len() - 1];
    if let Some(sign) = rows[2..]
        .iter()
        .filter_map(Row::sign)
        .find(|sign| !sign.is("+"))
    {
        return Err(Fault::new(
            sign.glyph.span.clone(),
            message!("read-rows-long-multiplication-added"),
        )
        .help(message!("read-expected-no-sign")));
    }
    if let Some(extra) = partials.get(rows[1].figures.len()) {
        return Err(Fault::new(
            span(&extra.figures),
            message!("read-more-partial-products-multiplier"),
        )
        .help(message!("read-expected-row-digit-then")));
    }
    if partials.is_empty()
        && let Some(Ok([left, right, product])) =
            decimals(text, &figures(rows), builder)?.map(<[_; 3]>::try_from)
    {
        return builder.state(
            Constraint::equal(left.then(Op::Multiply, right), product),
            span(&rows[2].figures),
        );
    }
    let words = words(text, &figures(rows), !partials.is_empty(), builder)?;
    let place = span(&rows[1].figures);
    let mut workings = Vec::new();
    // Rows that all start in one column have lost their indentation.
    let measures = if flush { 0 } else { MEASURES };
    for offsets in (0..measures).filter_map(|measure| offsets(rows, measure)) {
        workings = by_columns(&words, &offsets, &builder.puzzle, &place)?;
        if !workings.is_empty() {
            break;
        }
    }
    let guessed = workings.is_empty() && !partials.is_empty();
    if workings.is_empty() {
        workings = by_lengths(&words, &builder.puzzle, &place)?;
    }
    if workings.is_empty() {
        // No digits can fit these lengths, which solving will say.
        let top = words[1].len() - partials.len();
        workings.push(working(
            &words,
            (top..).take(partials.len()).map(|place| (place, 0)),
        ));
    }
    settle(workings, guessed, builder);
    Ok(())
}

/// How many columns left of the product's end each partial product ends.
fn offsets(rows: &[Row], measure: usize) -> Option<Vec<usize>> {
    let (product, partials) = rows[2..].split_last()?;
    let pitch = pitch(&product.figures, measure).unwrap_or(1);
    let right = end(&product.figures, measure);
    let offset = |row: &Row| {
        let distance = right.checked_sub(end(&row.figures, measure))?;
        (pitch > 0 && distance % pitch == 0).then(|| distance / pitch)
    };
    let offsets: Vec<usize> = partials.iter().map(offset).collect::<Option<_>>()?;
    (offsets.contains(&0) || rows[..2].iter().any(|row| offset(row) == Some(0))).then_some(offsets)
}

/// `words` are the rows in order; `shifts` has each partial product's place and written zeros.
fn working(words: &[Word], shifts: impl Iterator<Item = (usize, usize)>) -> Working {
    let partial = |(word, (place, zeros)): (&Word, (usize, usize))| Partial {
        word: word.clone(),
        place,
        zeros,
    };
    Working::Product(Product {
        multiplicand: words[0].clone(),
        multiplier: words[1].clone(),
        partials: words[2..words.len() - 1]
            .iter()
            .zip(shifts)
            .map(partial)
            .collect(),
        product: words[words.len() - 1].clone(),
    })
}

fn by_columns(
    words: &[Word],
    offsets: &[usize],
    puzzle: &Puzzle,
    span: &Range<usize>,
) -> Result<Vec<Working>, Fault> {
    let digits = words[1].len();
    let is_stair = (offsets.is_sorted_by(|upper, lower| upper < lower)
        || offsets.is_sorted_by(|upper, lower| upper > lower))
        && offsets.iter().all(|&offset| offset < digits);
    let as_drawn = || vec![working(words, offsets.iter().map(|&offset| (offset, 0)))];
    let on_zero = |(&offset, word): (&usize, &Word)| {
        words[1].at(offset) == Some(Symbol::Digit(0))
            && word[0] != Symbol::Digit(0)
            && word.len() > words[0].len()
    };
    if is_stair && offsets.contains(&(digits - 1)) && !offsets.iter().zip(&words[2..]).any(on_zero)
        || offsets.is_empty()
    {
        return Ok(as_drawn());
    }
    let shifted = placings(
        words,
        &|row, place| place.checked_sub(offsets[row]),
        puzzle,
        span,
    )?;
    Ok(if shifted.is_empty() && is_stair {
        as_drawn()
    } else {
        shifted
    })
}

/// The workings that the rows' lengths allow, with the shifts left out or written as zeros.
pub(super) fn by_lengths(
    words: &[Word],
    puzzle: &Puzzle,
    span: &Range<usize>,
) -> Result<Vec<Working>, Fault> {
    if words.len() == 3 {
        return Ok(vec![working(words, std::iter::empty())]);
    }
    let mut all = placings(words, &|_, _| Some(0), puzzle, span)?;
    let mut written = placings(words, &|_, place| Some(place), puzzle, span)?;
    // Any blank could be a written zero, so blanks alone are no sign of one.
    let is_blank = |symbol: Symbol| {
        symbol
            .unknown()
            .is_some_and(|index| puzzle.unknowns[index].is_blank())
    };
    let shows = |row: &Partial| {
        let (core, zeros) = row.word.split_at(row.word.len() - row.zeros);
        zeros.iter().any(|&symbol| !is_blank(symbol)) && zeros.first() != core.first()
    };
    if !all.is_empty() {
        written.retain(|working| matches!(working, Working::Product(product) if product.partials.iter().any(shows)));
    }
    all.append(&mut written);
    Ok(all)
}

/// The workings in which each row, with as many written zeros as `zeros` gives it at a place, has
/// a possible length. The row for the units comes first, unless only the other order fits.
fn placings(
    words: &[Word],
    zeros: &dyn Fn(usize, usize) -> Option<usize>,
    puzzle: &Puzzle,
    span: &Range<usize>,
) -> Result<Vec<Working>, Fault> {
    let multiplier = &words[1];
    let rows = &words[2..words.len() - 1];
    let tops = multiplier.len() - 1 - leading_zeros(multiplier)..multiplier.len();
    for units_first in [true, false] {
        // Places are found from the highest down. This turns a row's index into its turn, and back.
        let in_turn = |index: usize| {
            if units_first {
                rows.len() - 1 - index
            } else {
                index
            }
        };
        let fits = |places: &[usize]| {
            let row = in_turn(places.len() - 1);
            zeros(row, places[places.len() - 1])
                .is_some_and(|zeros| is_partial(&rows[row], zeros, &words[0], puzzle))
        };
        let mut workings = Vec::new();
        for places in falling(tops.clone(), rows.len(), &fits, span)? {
            let shift = |row: usize| {
                let place = places[in_turn(row)];
                (place, zeros(row, place).unwrap_or(0))
            };
            workings.push(working(words, (0..rows.len()).map(shift)));
        }
        if !workings.is_empty() {
            return Ok(workings);
        }
    }
    Ok(Vec::new())
}

/// Whether a row can be the multiplicand times one digit, with so many zeros written after it.
fn is_partial(row: &Word, zeros: usize, multiplicand: &Word, puzzle: &Puzzle) -> bool {
    let Some(length) = row.len().checked_sub(zeros) else {
        return false;
    };
    let (multiple, written) = row.split_at(length);
    let may_be_zero = |&symbol: &Symbol| {
        !clash(symbol, Symbol::Digit(0), puzzle) && !clash(symbol, written[0], puzzle)
    };
    is_multiple(multiple, multiplicand.len()) && written.iter().all(may_be_zero)
}
