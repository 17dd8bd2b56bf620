//! Long divisions and square roots in columns: the line with the bracket, and the rows under it.

use sumsmith_model::limits::WORD_SYMBOLS;
use sumsmith_model::{DivisionStyle, Fault, Message, Setting, message};

use super::blanks::stands_apart;
use super::page::{BARS, Cell, Found, LINES_ABOVE, Page, PageLine, chunks, span, spells};
use super::row::{Row, end, is_even, is_prose, not_a_row, unlabelled};
use super::stages::{Columns, Long};
use crate::builder::Builder;

/// The numbers on the line that holds the dividend or the radicand.
struct Head<'a> {
    divisor: Option<&'a [Cell]>,
    source: &'a [Cell],
    /// With any remainder.
    answer: Option<&'a [Cell]>,
    /// The mark between the first two numbers.
    mark: &'a Cell,
}

const CORNERS: &str = "└┗╚⌊⎿";

fn is_number(cells: &[Cell]) -> bool {
    !cells.is_empty() && cells.iter().all(Cell::is_figure)
}

fn head(cells: &[Cell]) -> Option<Head<'_>> {
    // A sign for the first subtraction may stand at the head's left, and a rule run on to its right.
    let start = cells.iter().position(|cell| !cell.is("-_"))?;
    let cells = &cells[start..=cells.iter().rposition(|cell| !cell.is_stroke())?.max(start)];
    let at = cells.iter().position(|cell| !cell.is_figure())?;
    let left = &cells[..at];
    let mark = &cells[at];
    let is_drawn_root = mark.is("\\") && cells.get(at + 1).is_some_and(|next| next.is("/"));
    let rest = &cells[at + 1 + usize::from(is_drawn_root)..];
    let rest = &rest[rest
        .iter()
        .take_while(|cell| cell.is_stroke() && !cell.is("-="))
        .count()..];
    let cut = rest
        .iter()
        .position(|cell| cell.is("(\\=") || cell.is(BARS))
        .unwrap_or(rest.len());
    let right = &rest[..cut];
    let answer = rest.get(cut + 1..).filter(|cells| !cells.is_empty());
    if left.is_empty() {
        let is_radicand = right.first().is_some_and(Cell::is_figure)
            && right.iter().all(|cell| cell.is_figure() || cell.is("'"));
        return ((mark.is("√⎷") || is_drawn_root) && is_radicand).then_some(Head {
            divisor: None,
            source: right,
            answer,
            mark,
        });
    }
    let is_equation = rest.get(cut).is_some_and(|cell| cell.is("="));
    let (divisor, source) = if mark.is(":÷") || mark.is("/") && is_equation {
        (right, left)
    } else if mark.is(")⟌⎠]/√┌╭") || mark.is(BARS) || mark.is(CORNERS) {
        (left, right)
    } else {
        return None;
    };
    (is_number(right) && is_even(left) && is_even(right)).then_some(Head {
        divisor: Some(divisor),
        source,
        answer,
        mark,
    })
}

pub(super) fn read(page: &Page, builder: &mut Builder) -> Found {
    for (at, line) in page.lines.iter().enumerate().take(LINES_ABOVE) {
        let heads = [head(&line.cells), unlabelled(&line.cells).and_then(head)];
        for head in heads.into_iter().rev().flatten() {
            if let Some(lines) = read_at(page, at, head, builder)? {
                return Ok(Some(lines));
            }
        }
    }
    Ok(None)
}

fn read_at<'a>(page: &'a Page, at: usize, mut head: Head<'a>, builder: &mut Builder) -> Found {
    /// Each digit of the answer has two rows, a rule, and perhaps lines of signs or arrows.
    const MOST_LINES: usize = 6 * WORD_SYMBOLS;
    let main = &page.lines[at];
    let mut below: Vec<&[Cell]> = page.lines[at + 1..]
        .iter()
        .take(MOST_LINES)
        .map(|line| &line.cells[..])
        .collect();
    let answer_right = head.answer.is_some();
    let mut above = if answer_right {
        None
    } else {
        answer_above(page, at)
    };
    let mut style = head.mark.is(":").then_some(DivisionStyle::Colon);
    if !answer_right && head.turn_if_in_corner(above.is_some(), &mut below) {
        style = Some(DivisionStyle::Corner);
        above = None;
    }
    if above.is_none()
        && let Some(length) = short_division(page, at, &head, builder)?
    {
        return Ok(Some(at..at + length));
    }
    let answer = head
        .answer
        .or(above.map(|line| &page.lines[line].cells[..]));
    let has_side_working = head.divisor.is_none() && cut_side_working(head.mark, &mut below);
    let (rows, length) = rows(&below, main)?;

    let is_equation =
        head.mark.is(":÷/") || head.divisor.is_none() && main.cells.iter().any(|cell| cell.is("="));
    let is_label = unlabelled(&main.cells).is_some() && answer.is_none();
    let is_sum = below
        .iter()
        .take(length + 1)
        .any(|cells| cells.iter().any(Cell::is_figure) && cells[0].is("+×"));
    let shows_answer = answer.is_some() && (answer_right || above == at.checked_sub(2));
    if is_label || is_sum || rows.is_empty() && (is_equation || !shows_answer) {
        return Ok(None);
    }
    let lines = above.unwrap_or(at)..at + 1 + length;
    refuse_spoilt_row(&page.lines[lines.end..])?;
    if has_side_working {
        builder.note(Message::advice([
            message!("read-trial-divisors-left-out"),
            message!("read-adds-a-condition", option = Setting::Where),
        ]));
    }
    let source: Vec<Cell> = head
        .source
        .iter()
        .filter(|cell| !cell.is("'"))
        .cloned()
        .collect();
    let columns = if page.is_flush(lines.clone()) {
        Columns::Lost
    } else {
        Columns::Kept
    };
    let longest_answer = match head.divisor {
        Some(divisor) => (source.len() + 1).saturating_sub(divisor.len()),
        None => source.len().div_ceil(2),
    };
    let (answer, remainder) = match answer {
        Some(cells) => with_remainder(cells, longest_answer)?,
        None => (
            hidden_answer(&head, &source, &rows[0], columns, builder)?,
            None,
        ),
    };
    let long = Long {
        divisor: head.divisor.map(<[Cell]>::to_vec),
        source,
        answer,
        answer_right: answer_right && head.divisor.is_some(),
        remainder,
        rows,
        columns,
    };
    long.build(page.text, builder)?;
    if !builder.puzzle.workings().is_empty() {
        builder.puzzle.division_style = style;
    }
    Ok(Some(lines))
}

impl<'a> Head<'a> {
    /// Where the divisor stands right of a bar with the quotient beneath it, takes it so and says that it did.
    fn turn_if_in_corner(&mut self, has_answer_above: bool, below: &mut [&'a [Cell]]) -> bool {
        let Some(left) = self.divisor else {
            return false;
        };
        let has_bar = self.mark.is(BARS) || self.mark.is(CORNERS);
        if !has_bar || has_answer_above && left.len() <= self.source.len() {
            return false;
        }
        self.answer = in_corner(self, below);
        if self.answer.is_some() {
            self.divisor = Some(self.source);
            self.source = left;
        }
        self.answer.is_some()
    }
}

/// The line of the quotient or root, if it stands above this one or above its rule.
fn answer_above(page: &Page, at: usize) -> Option<usize> {
    let line = (at.saturating_sub(2)..at).rfind(|&line| !page.lines[line].is_rule())?;
    is_answer(&page.lines[line], &page.lines[at]).then_some(line)
}

/// A line that ends the rows is a spoilt row if a rule soon follows it.
fn refuse_spoilt_row(after: &[PageLine]) -> Result<(), Fault> {
    match after {
        [stray, rest @ ..] if !stray.below_gap && rest.iter().take(2).any(PageLine::is_rule) => {
            Err(not_a_row(stray))
        }
        _ => Ok(()),
    }
}

/// Reads a division whose quotient stands under a rule beneath it, and returns how many lines that takes.
fn short_division(
    page: &Page,
    at: usize,
    head: &Head,
    builder: &mut Builder,
) -> Result<Option<usize>, Fault> {
    let main = &page.lines[at];
    let is_ruled = page.lines.get(at + 1).is_some_and(PageLine::is_rule);
    let length = if is_ruled { 3 } else { 2 };
    let Some((divisor, quotient)) = head.divisor.zip(page.lines.get(at + length - 1)) else {
        return Ok(None);
    };
    let is_drawn = (is_ruled || main.underlined || head.mark.is(CORNERS)) && !head.mark.is(":÷/");
    let goes_on = page
        .lines
        .get(at + length)
        .is_some_and(|line| !line.below_gap && (line.is_rule() || Row::of(&line.cells).is_some()));
    if head.answer.is_some() || !is_drawn || goes_on || !is_answer(quotient, main) {
        return Ok(None);
    }
    let (answer, remainder) = with_remainder(
        &quotient.cells,
        (head.source.len() + 1).saturating_sub(divisor.len()),
    )?;
    let long = Long {
        divisor: Some(divisor.to_vec()),
        source: head.source.to_vec(),
        answer,
        answer_right: false,
        remainder,
        rows: Vec::new(),
        columns: Columns::None,
    };
    long.build(page.text, builder)?;
    Ok(Some(length))
}

/// Whether the line above the bracket is the quotient or root, and not a title.
fn is_answer(line: &PageLine, main: &PageLine) -> bool {
    let marker = line
        .cells
        .iter()
        .position(|cell| cell.is("rR…余"))
        .filter(|&at| at > 0);
    let number = &line.cells[..marker.unwrap_or(line.cells.len())];
    is_number(number) && is_even(number) && !is_prose(number, &main.cells)
}

/// With the divisor right of a bar, finds the quotient beneath it, and cuts it off the lines below.
fn in_corner<'a>(head: &Head, below: &mut [&'a [Cell]]) -> Option<&'a [Cell]> {
    let is_corner = |cell: &Cell| cell.is(BARS) || cell.is("├┠┣╟+") || cell.is(CORNERS);
    let cut = |cells: &[Cell]| {
        let bar = cells.iter().position(is_corner);
        bar.or_else(|| {
            cells
                .iter()
                .position(|cell| cell.apart && cell.start >= head.mark.start)
        })
        .unwrap_or(cells.len())
    };
    let right = |cells: &'a [Cell]| {
        let right = &cells[cut(cells)..];
        Some(&right[right.iter().position(Cell::is_figure)?..])
    };
    let at = below
        .iter()
        .take(3)
        .position(|cells| right(cells).is_some())?;
    let answer = right(below[at]);
    for cells in below.iter_mut().take(at + 1) {
        *cells = if cut(cells) == 0 {
            &cells[..usize::from(!cells[0].is_figure())]
        } else {
            &cells[..cut(cells)]
        };
    }
    answer
}

/// Cuts off the numbers that stand apart, left of the radical sign, and says whether there were any.
fn cut_side_working(radical: &Cell, below: &mut [&[Cell]]) -> bool {
    let mut found = false;
    for cells in below
        .iter_mut()
        .take_while(|cells| !cells.iter().any(|cell| cell.is("=;")))
    {
        let side = cells
            .iter()
            .take_while(|cell| cell.is_figure() && cell.ends[0] <= radical.start)
            .count();
        let is_parted =
            |next: &Cell| next.is(")") || next.is(BARS) || next.start > cells[side - 1].ends[0] + 1;
        if side > 0
            && cells.get(side).is_some_and(is_parted)
            && cells[side..].iter().any(Cell::is_figure)
        {
            *cells = &cells[side + usize::from(!cells[side].is_figure())..];
            found = true;
        }
    }
    found
}

/// Whether a row is the one before it again, with digits brought down.
fn extends(row: &[Cell], before: &[Cell]) -> bool {
    let is_zeros = row
        .iter()
        .all(|cell| cell.glyph.kind == row[0].glyph.kind && !cell.is_blank());
    row.len() > before.len()
        && !is_zeros
        && row
            .iter()
            .zip(before)
            .all(|(cell, earlier)| cell.glyph.kind == earlier.glyph.kind)
}

/// The rows under the head, and how many lines they take.
fn rows(lines: &[&[Cell]], main: &PageLine) -> Result<(Vec<Vec<Cell>>, usize), Fault> {
    let is_lower = |cells: &&[Cell]| {
        is_number(cells) && cells.iter().any(|cell| cell.is_small() && !cell.is("vr"))
    };
    let has_v = main.cells.iter().any(Cell::is_small)
        || !main.cells.iter().any(Cell::is_capital) && lines.iter().any(is_lower);
    let is_arrow = |cell: &Cell| cell.is(BARS) || cell.is("v") && !has_v;
    let mut rows: Vec<Vec<Cell>> = Vec::new();
    let mut length = 0;
    let mut rule = None;
    for (at, cells) in lines.iter().enumerate() {
        let mut cells: Vec<Cell> = cells
            .iter()
            .filter(|cell| !is_arrow(cell) && !cell.is("'"))
            .cloned()
            .collect();
        if cells.iter().all(|cell| cell.is_stroke() || cell.is("+")) {
            if rule.is_none() && cells.len() > 1 {
                rule = Some(span(&cells));
            }
            if !rows.is_empty() {
                length = at + 1;
            }
            continue;
        }
        if let [sign, open, .., close] = &cells[..]
            && sign.is("-")
            && open.is("(")
            && close.is(")")
        {
            cells.remove(1);
            cells.pop();
        }
        let is_left_over = !rows.len().is_multiple_of(2);
        let named = remainder_word(&cells).filter(|&word| {
            is_left_over && (word > 1 || stands_apart(&cells) || cells[0].is("r") && !has_v)
        });
        let Some(row) = Row::loose(&cells[named.unwrap_or(0)..]) else {
            break;
        };
        let is_paired = chunks(&row.figures).skip(1).all(|chunk| chunk.len() == 2);
        if row.has("+×")
            || !is_even(&row.figures) && !is_paired
            || is_prose(&row.figures, &main.cells) && row.figures.len() > 3
        {
            break;
        }
        if !is_left_over
            && row.sign().is_none()
            && lines
                .get(at + 1)
                .is_some_and(|next| is_number(next.get(1..).unwrap_or(next)))
            && let Some(before) = rows
                .last_mut()
                .filter(|before| rule.is_none() && extends(&row.figures, before))
        {
            *before = row.figures;
            continue;
        }
        // A rule belongs above what is left, and a sign before what is subtracted.
        let misplaced = match (rule.take(), row.sign()) {
            (Some(rule), _) if !rows.is_empty() && !is_left_over => Some(rule),
            (_, Some(sign)) if is_left_over => Some(sign.glyph.span.clone()),
            _ => None,
        };
        if let Some(span) = misplaced {
            return Err(Fault::new(span, message!("read-rows-working-do-not"))
                .help(message!("read-expected-turn-row-subtract")));
        }
        rows.push(row.figures);
        length = at + 1;
    }
    Ok((rows, length))
}

/// The length of the `R`, `rem.` or `remainder:` that these cells start with, if a number follows.
pub(super) fn remainder_word(cells: &[Cell]) -> Option<usize> {
    const WORDS: [&str; 8] = ["remainder", "rest", "rem", "r", "ост", "……", "…", "余"];
    WORDS.into_iter().find_map(|word| length_as(word, cells))
}

fn length_as(word: &str, cells: &[Cell]) -> Option<usize> {
    let (name, rest) = cells.split_at_checked(word.chars().count())?;
    let next = rest.first()?;
    let is_whole = name.len() == 1 || !next.is_letter() || next.apart;
    let has_mark = next.is(":=") || next.is(".") && !next.apart && rest.len() > 1;
    let number = if has_mark { &rest[1..] } else { rest };
    if !is_whole || !spells(name, word) || chunks(name).count() > 1 || !is_number(number) {
        return None;
    }
    // In capitals, `REST` could be the start of a number, unless a space sets it off.
    let is_plain = word.len() == 1 || !word.is_ascii() || name[1].is_small() || number[0].apart;
    is_plain.then_some(cells.len() - number.len())
}

/// Parts `565 R 12`. An `R` is a letter of the answer unless that makes it longer than `most`.
pub(super) fn with_remainder(
    cells: &[Cell],
    most: usize,
) -> Result<(Vec<Cell>, Option<Vec<Cell>>), Fault> {
    let (answer, remainder) = match remainder_cut(cells, most) {
        Some((cut, word)) => (&cells[..cut], Some(cells[cut + word..].to_vec())),
        None => (cells, None),
    };
    let stray = match answer.iter().find(|cell| !cell.is_figure()) {
        Some(stray) => stray.glyph.span.clone(),
        None if answer.is_empty() => span(cells),
        None if !is_even(answer) => cells[0].glyph.span.clone(),
        None => return Ok((answer.to_vec(), remainder)),
    };
    Err(
        Fault::new(stray, message!("read-answer-working-not-number"))
            .help(message!("read-expected-number-perhaps-remainder")),
    )
}

/// Where the word for a remainder starts, and its length. A small `r` wins, and then the one nearest to `most`.
fn remainder_cut(cells: &[Cell], most: usize) -> Option<(usize, usize)> {
    /// An answer is at most this much longer than its working allows, even with a slip in it.
    const SLACK: usize = 10;
    if cells.len() <= most {
        return None;
    }
    let is_set_off = |&cut: &usize| {
        let (before, first) = (&cells[cut - 1], &cells[cut]);
        first.apart
            || !first.is_letter()
            || !before.is_letter()
            || first.is_small() != before.is_small()
    };
    (1..cells.len().min(most + SLACK))
        .filter(is_set_off)
        .filter_map(|cut| Some((cut, remainder_word(&cells[cut..])?)))
        .min_by_key(|&(cut, _)| (!cells[cut].is_small(), cut.abs_diff(most)))
}

/// Blanks for an answer that is not written: as many as the first row's place calls for.
fn hidden_answer(
    head: &Head,
    source: &[Cell],
    first: &[Cell],
    columns: Columns,
    builder: &mut Builder,
) -> Result<Vec<Cell>, Fault> {
    let is_division = head.divisor.is_some();
    let width = if is_division { 1 } else { 2 };
    let place = source
        .iter()
        .rev()
        .position(|cell| cell.ends[0] == end(first, 0));
    let (Some(place), Columns::Kept) = (place, columns) else {
        return Err(Fault::new(
            head.mark.glyph.span.clone(),
            message!("read-no-answer-row", division = is_division),
        )
        .help(message!("read-write-line-above-blanks")));
    };
    builder.note(message!("read-answer-as-blanks", division = is_division));
    let mut blank = head.mark.clone();
    blank.make_blank();
    Ok(vec![blank; place / width + 1])
}
