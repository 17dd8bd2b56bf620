//! Long divisions and square roots in columns: the line with the bracket, and the rows under it.

use sumsmith_model::limits::WORD_SYMBOLS;
use sumsmith_model::{DivisionStyle, Fault, Message, Setting, message};

use super::blanks::stands_apart;
use super::page::{BARS, Cell, Found, LINES_ABOVE, Line, Page, chunks, span, spells};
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
    let (left, mark) = (&cells[..at], &cells[at]);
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
    let (right, answer) = (
        &rest[..cut],
        rest.get(cut + 1..).filter(|cells| !cells.is_empty()),
    );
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
    let (divisor, source) = match mark.is(":÷") || mark.is("/") && is_equation {
        true => (right, left),
        false if mark.is(")⟌⎠]/√┌╭") || mark.is(BARS) || mark.is(CORNERS) => {
            (left, right)
        }
        false => return None,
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
    let main = &page.lines[at];
    // Each digit of the answer has two rows, a rule, and perhaps lines of signs or arrows.
    let mut below: Vec<&[Cell]> = page.lines[at + 1..]
        .iter()
        .take(6 * WORD_SYMBOLS)
        .map(|line| &line.cells[..])
        .collect();
    let above = (at.saturating_sub(2)..at)
        .rev()
        .find(|&line| !page.lines[line].is_rule());
    let above = above.filter(|&line| head.answer.is_none() && is_answer(&page.lines[line], main));
    let answer_right = head.answer.is_some();
    let mut style = head.mark.is(":").then_some(DivisionStyle::Colon);
    if (head.mark.is(BARS) || head.mark.is(CORNERS))
        && !answer_right
        && (above.is_none()
            || head
                .divisor
                .is_some_and(|left| left.len() > head.source.len()))
    {
        head.answer = in_corner(&head, &mut below);
        if let Some(left) = head.divisor.filter(|_| head.answer.is_some()) {
            head.divisor = Some(head.source);
            head.source = left;
            style = Some(DivisionStyle::Corner);
        }
    }
    if above.is_none()
        && let Some(length) = short_division(page, at, &head, builder)?
    {
        return Ok(Some(at..at + length));
    }
    let above = above.filter(|_| head.answer.is_none());
    let answer = head
        .answer
        .or(above.map(|line| &page.lines[line].cells[..]));
    let has_side_working = head.divisor.is_none() && cut_side_working(head.mark, &mut below);
    let (rows, length) = rows(&below, main)?;
    let is_typed =
        head.mark.is(":÷/") || head.divisor.is_none() && main.cells.iter().any(|cell| cell.is("="));
    let is_label = unlabelled(&main.cells).is_some() && answer.is_none();
    let is_added = below
        .get(..length + 1)
        .unwrap_or(&below)
        .iter()
        .any(|cells| cells.iter().any(Cell::is_figure) && cells[0].is("+×"));
    if is_label
        || is_added
        || rows.is_empty()
            && (is_typed || answer.is_none() || !answer_right && above != at.checked_sub(2))
    {
        return Ok(None);
    }
    let lines = above.unwrap_or(at)..at + 1 + length;
    if let Some(stray) = page
        .lines
        .get(lines.end)
        .filter(|_| {
            page.lines.get(lines.end + 1).is_some_and(Line::is_rule)
                || page.lines.get(lines.end + 2).is_some_and(Line::is_rule)
        })
        .filter(|line| !line.below_gap)
    {
        return Err(not_a_row(stray));
    }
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
    let (answer, remainder) = match answer {
        Some(cells) => {
            let most = head.divisor.map_or(source.len().div_ceil(2), |it| {
                (source.len() + 1).saturating_sub(it.len())
            });
            with_remainder(cells, most)?
        }
        None => (
            hidden_answer(&head, &source, &rows[0], columns, builder)?,
            None,
        ),
    };
    let answer_right = answer_right && head.divisor.is_some();
    let long = Long {
        divisor: head.divisor.map(<[Cell]>::to_vec),
        source,
        answer,
        answer_right,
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

/// Reads a division whose quotient stands under a rule beneath it, and returns how many lines that takes.
fn short_division(
    page: &Page,
    at: usize,
    head: &Head,
    builder: &mut Builder,
) -> Result<Option<usize>, Fault> {
    let Some(divisor) = head
        .divisor
        .filter(|_| head.answer.is_none() && !head.mark.is(":÷/"))
    else {
        return Ok(None);
    };
    let is_ruled = page.lines.get(at + 1).is_some_and(Line::is_rule);
    let length = 2 + usize::from(is_ruled);
    let is_more =
        |line: &Line| !line.below_gap && (line.is_rule() || Row::of(&line.cells).is_some());
    let quotient = page
        .lines
        .get(at + length - 1)
        .filter(|line| is_answer(line, &page.lines[at]));
    let is_drawn = is_ruled || page.lines[at].underlined || head.mark.is(CORNERS);
    let Some(quotient) =
        quotient.filter(|_| is_drawn && !page.lines.get(at + length).is_some_and(is_more))
    else {
        return Ok(None);
    };
    let (answer, remainder) = with_remainder(
        &quotient.cells,
        (head.source.len() + 1).saturating_sub(divisor.len()),
    )?;
    let (divisor, source) = (Some(divisor.to_vec()), head.source.to_vec());
    Long {
        divisor,
        source,
        answer,
        answer_right: false,
        remainder,
        rows: Vec::new(),
        columns: Columns::None,
    }
    .build(page.text, builder)?;
    Ok(Some(length))
}

/// Whether the line above the bracket is the quotient or root, and not a title.
fn is_answer(line: &Line, main: &Line) -> bool {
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
            .all(|(a, b)| a.glyph.kind == b.glyph.kind)
}

/// The rows under the head, and how many lines they take.
fn rows(lines: &[&[Cell]], main: &Line) -> Result<(Vec<Vec<Cell>>, usize), Fault> {
    let is_lower = |cells: &&[Cell]| {
        is_number(cells) && cells.iter().any(|cell| cell.is_small() && !cell.is("vr"))
    };
    let has_v = main.cells.iter().any(Cell::is_small)
        || !main.cells.iter().any(Cell::is_capital) && lines.iter().any(is_lower);
    let is_arrow = |cell: &Cell| cell.is(BARS) || cell.is("v") && !has_v;
    let (mut rows, mut length): (Vec<Vec<Cell>>, _) = (Vec::new(), 0);
    let mut rule = None;
    for (at, cells) in lines.iter().enumerate() {
        let mut cells: Vec<Cell> = cells
            .iter()
            .filter(|cell| !is_arrow(cell) && !cell.is("'"))
            .cloned()
            .collect();
        if cells.iter().all(|cell| cell.is_stroke() || cell.is("+")) {
            rule = rule.or((cells.len() > 1).then(|| span(&cells)));
            length = if rows.is_empty() { length } else { at + 1 };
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
        let is_last = !rows.len().is_multiple_of(2);
        let named = remainder_word(&cells).filter(|&word| {
            is_last && (word > 1 || stands_apart(&cells) || cells[0].is("r") && !has_v)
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
        if !is_last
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
        if let Some(span) = rule
            .take()
            .filter(|_| !rows.is_empty() && rows.len().is_multiple_of(2))
            .or(row
                .sign()
                .filter(|_| is_last)
                .map(|it| it.glyph.span.clone()))
        {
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
    ["remainder", "rest", "rem", "r", "ост", "……", "…", "余"]
        .into_iter()
        .find_map(|word| {
            let length = word.chars().count();
            let is_whole = length == 1
                || cells
                    .get(length)
                    .is_some_and(|next| !next.is_letter() || next.apart);
            let is_word = is_whole
                && spells(cells.get(..length)?, word)
                && chunks(&cells[..length]).count() == 1;
            let has_mark = cells.get(length).is_some_and(|mark| {
                mark.is(":=") || mark.is(".") && !mark.apart && cells.len() > length + 1
            });
            let length = length + usize::from(has_mark);
            (is_word
                && is_number(&cells[length..])
                && (word.len() == 1
                    || !word.is_ascii()
                    || cells[1].is_small()
                    || cells[length].apart))
                .then_some(length)
        })
}

/// Parts `565 R 12`. An `R` is a letter of the answer unless that makes it longer than `most`.
pub(super) fn with_remainder(
    cells: &[Cell],
    most: usize,
) -> Result<(Vec<Cell>, Option<Vec<Cell>>), Fault> {
    let cuts = (1..cells.len().min(most + 10)).filter(|_| cells.len() > most);
    let cuts = cuts.filter_map(|at| Some((at, remainder_word(&cells[at..])?)));
    let is_set_off = |at: usize| {
        cells[at].apart
            || !cells[at].is_letter()
            || !cells[at - 1].is_letter()
            || cells[at].is_small() != cells[at - 1].is_small()
    };
    let best = cuts
        .filter(|&(at, _)| is_set_off(at))
        .min_by_key(|&(at, _)| (!cells[at].is_small(), at.abs_diff(most)));
    let (answer, remainder) = best.map_or((cells, None), |(at, word)| {
        (&cells[..at], Some(cells[at + word..].to_vec()))
    });
    match answer
        .iter()
        .find(|cell| !cell.is_figure())
        .or(cells.first().filter(|_| !is_even(answer)))
    {
        None if !answer.is_empty() => Ok((answer.to_vec(), remainder)),
        stray => Err(Fault::new(
            stray.map_or(span(cells), |cell| cell.glyph.span.clone()),
            message!("read-answer-working-not-number"),
        )
        .help(message!("read-expected-number-perhaps-remainder"))),
    }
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
        .position(|cell| cell.ends[0] == end(first, 0))
        .filter(|_| columns == Columns::Kept);
    let Some(place) = place else {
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
