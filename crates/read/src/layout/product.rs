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
    let Some([upper, lower, rest @ ..]) = rows.get(first..) else {
        return false;
    };
    let Some((product, partials)) = rest.split_last() else {
        return false;
    };
    if upper.has("+-") || lower.has("+-×") {
        return lower.has("×");
    }
    let all = || rows[first..].iter().flat_map(|row| &row.figures);
    let least_pitch = rows[first..]
        .iter()
        .filter_map(|row| pitch(&row.figures, 0))
        .min()
        .unwrap_or(1);
    let is_far = |pair: &[Cell]| pair[1].apart && pitch(pair, 0) > Some(least_pitch);
    let is_alone = |mark: &Cell| {
        all()
            .filter(|cell| cell.glyph.kind == mark.glyph.kind)
            .count()
            == 1
    };
    let (length, cells) = (upper.figures.len(), &lower.figures[..]);
    let fits = |digits: usize| {
        (length + digits - 1..=length + digits).contains(&product.figures.len())
            && partials.len() <= digits
    };
    let leads = cells.len() > 1 && cells[0].may_be_times() && {
        let is_figure = cells[0].is_blank()
            || x_is_blank(
                all().filter(|cell| !std::ptr::eq(*cell, &cells[0])),
                !partials.is_empty(),
                builder,
            );
        let is_too_long = product.figures.len() > length.max(cells.len()) + 1;
        if stands_apart(cells)
            || cells.len() == 2 && is_far(cells)
            || cells[0].is("xх") && !is_figure
        {
            true
        } else if partials.is_empty() {
            is_too_long && fits(cells.len() - 1)
                || is_alone(&cells[0])
                    && (!cells[0].is("XХ") || fits(cells.len() - 1) && cells[1].apart)
        } else {
            fits(cells.len() - 1) || !fits(cells.len())
        }
    };
    let trails = |row: &Row| match &row.figures[..] {
        cells @ [.., last, mark] if mark.may_be_times() => {
            let sticks_out = last.ends[0] == end(&product.figures, 0) && cells[0].start > 0;
            sticks_out
                || is_far(&cells[cells.len() - 2..])
                || is_alone(mark) && !mark.is("XХ") && mark.apart
        }
        _ => false,
    };
    let (index, at) = match () {
        () if upper.has("×") => return true,
        () if leads => (first + 1, 0),
        () if trails(lower) => (first + 1, cells.len() - 1),
        () if trails(upper) => (first, length - 1),
        () if upper.figures[0].may_be_times() && stands_apart(&upper.figures) => (first, 0),
        () => return false,
    };
    let mut sign = rows[index].figures.remove(at);
    sign.glyph.kind = Kind::Sign('×');
    rows[index].before = Some(sign);
    true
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
    for offsets in (0..MEASURES)
        .filter(|_| !flush)
        .filter_map(|measure| offsets(rows, measure))
    {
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
    let is_stair = (offsets.is_sorted_by(|a, b| a < b) || offsets.is_sorted_by(|a, b| a > b))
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
    written.retain(|it| {
        all.is_empty() || matches!(it, Working::Product(it) if it.partials.iter().any(shows))
    });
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
    let (multiplier, rows) = (&words[1], &words[2..words.len() - 1]);
    let tops = multiplier.len() - 1 - leading_zeros(multiplier)..multiplier.len();
    for units_first in [true, false] {
        let row_at = |index: usize| {
            if units_first {
                rows.len() - 1 - index
            } else {
                index
            }
        };
        let fits = |places: &[usize]| {
            let (row, place) = (row_at(places.len() - 1), places[places.len() - 1]);
            zeros(row, place)
                .and_then(|zeros| rows[row].len().checked_sub(zeros))
                .is_some_and(|core| {
                    let (core, written) = rows[row].split_at(core);
                    let is_zero = |&symbol: &Symbol| {
                        !clash(symbol, Symbol::Digit(0), puzzle)
                            && !clash(symbol, written[0], puzzle)
                    };
                    is_multiple(core, words[0].len()) && written.iter().all(is_zero)
                })
        };
        let found = falling(tops.clone(), rows.len(), &fits, span)?;
        let build = |places: &Vec<usize>| {
            let shift = |row: usize| {
                (
                    places[row_at(row)],
                    zeros(row, places[row_at(row)]).unwrap_or(0),
                )
            };
            working(words, (0..rows.len()).map(shift))
        };
        if !found.is_empty() {
            return Ok(found.iter().map(build).collect());
        }
    }
    Ok(Vec::new())
}
