//! Numbers stacked above a rule: a sum in columns, or the frame of a long multiplication.

use super::around::is_carry_row;
use super::blanks::{figures, words};
use super::page::{Cell, Line, Page, chunks, span};
use super::row::{Row, end, is_prose};
use super::{Found, product};
use crate::error::{Message, Setting};
use crate::puzzle::{Op, Sum, Word, Working};
use crate::read::builder::Builder;
use crate::read::{Fault, clipped};

enum Piece {
    Row(Row),
    Rule,
    /// A sign on a line of its own.
    Sign(Cell),
    Other,
}

/// The rows of a stack, from the top.
struct Stack {
    rows: Vec<Row>,
    /// For each row, its line, and whether a rule is above it.
    lines: Vec<usize>,
    ruled: Vec<bool>,
}

impl Stack {
    fn drop_first(&mut self, count: usize) {
        self.rows.drain(..count);
        self.lines.drain(..count);
        self.ruled.drain(..count);
        self.ruled[0] = false;
    }

    fn first_rule(&self) -> Option<usize> {
        self.ruled.iter().position(|&ruled| ruled)
    }
}

pub(super) fn read(page: &Page, builder: &mut Builder) -> Found {
    let pieces = pieces(page);
    let mut stacks = stacks(page, &pieces);
    let Some(at) = stacks.iter().position(|stack| stack.rows.len() >= 3) else {
        return incomplete(page, &pieces).map_or(Ok(None), Err);
    };
    let mut stack = stacks.swap_remove(at);
    trim_prose(page, &mut stack);
    let is_ruled = stack.first_rule().is_some();
    let outside = |line: Option<usize>| line.and_then(|line| page.lines.get(line));
    let hangs_above = outside(stack.lines[0].checked_sub(1)).filter(|line| is_unfinished(line));
    let hangs_below = outside(stack.lines.last().map(|last| last + 1))
        .is_some_and(|line| !line.is_rule() && line.cells[0].is("+-×*/÷^=)<>"));
    match hangs_above {
        Some(line) if is_ruled => return Err(not_a_row(line)),
        // These are lines of a wrapped equation.
        _ if !is_ruled && (hangs_above.is_some() || hangs_below) => return Ok(None),
        _ => {}
    }

    let factors = match stack.first_rule() {
        Some(rule) => rule.checked_sub(2),
        None => (0..stack.rows.len() - 2).find(|&at| stack.rows[at + 1].has("×")).or(Some(0)),
    };
    let is_summed = |rows: &[Row]| rows.iter().any(|row| row.has("+-"));
    let is_product = factors.is_some_and(|first| {
        let has_partials = stack.rows.len() > first + 3 && stack.ruled.last() == Some(&true) && first == 0;
        !is_summed(&stack.rows[..first + 2])
            && (product::take_sign(&mut stack.rows, first, builder) || has_partials)
    });
    let is_equation = !is_ruled && stack.rows.iter().any(|row| row.has("="));
    if let Some(first) = factors.filter(|_| is_product) {
        if is_equation && stack.rows.len() > 3 {
            return Ok(None);
        }
        if let Some(row) = stack.rows[..first].iter().find(|row| row.sign().is_some()) {
            return Err(Fault::new(span(&row.figures), "a multiplication in columns has two factors")
                .help("write a longer product on one line, as in A * B * C = D"));
        }
        for row in &stack.rows[..first] {
            builder.note(format!(
                "`{}`, above the two factors, was read as a title",
                clipped(&page.text[span(&row.figures)])
            ));
        }
        stack.drop_first(first);
        let flush = page.is_flush(stack.lines[0]..stack.lines[stack.lines.len() - 1] + 1);
        product::read(page.text, &stack.rows, flush, builder)?;
    } else {
        let equals = stack.rows[..stack.rows.len() - 1]
            .iter()
            .filter(|row| row.before.as_ref().is_some_and(|it| it.is("=")))
            .count()
            + stack.rows[..stack.rows.len() - 2]
                .iter()
                .filter(|row| row.after.as_ref().is_some_and(|it| it.is("=")))
                .count();
        let is_odd = equals > 0
            || stack.rows.iter().any(|row| {
                row.has("×")
                    || row.figures[0].is("*") && row.figures.get(1).is_some_and(|next| next.is_letter())
            })
            || stack.rows[0].before.is_some() && stack.rows[1].before.is_some();
        if is_equation && is_odd {
            return Ok(None);
        }
        doubt_first_row(page, &mut stack, builder);
        sums(page.text, &stack, builder)?;
    }
    Ok(Some(stack.lines[0]..stack.lines[stack.lines.len() - 1] + 1))
}

fn pieces(page: &Page) -> Vec<Piece> {
    let is_signed =
        |at: usize| page.lines.get(at).is_none_or(|line| line.is_rule() || line.cells[0].is("+-×x"));
    let piece = |(at, line): (usize, &Line)| match &line.cells[..] {
        _ if line.is_rule() => Piece::Rule,
        [sign] if sign.glyph.is_sign("+-×=") => Piece::Sign(sign.clone()),
        _ if at == 0 && is_lone_label(page) => Piece::Other,
        cells if is_carry_row(cells) && !is_signed(at + 1) => Piece::Other,
        cells => Row::of(cells).or_else(|| Row::of(unlabelled(cells)?)).map_or(Piece::Other, Piece::Row),
    };
    let mut pieces: Vec<_> = page.lines.iter().enumerate().map(piece).collect();
    // An unevenly spaced line is prose, except where only a row can stand.
    for at in 0..pieces.len() {
        let before = |back: usize| at.checked_sub(back).map(|at| &pieces[at]);
        let is_due = match (before(2), before(1), pieces.get(at + 1)) {
            (_, Some(Piece::Row(_)), Some(Piece::Rule)) | (Some(Piece::Row(_)), Some(Piece::Rule), _) => true,
            (_, _, Some(Piece::Row(next))) => next.before.is_some() && !page.lines[at + 1].below_gap,
            _ => false,
        };
        let cells = &page.lines[at].cells;
        if let (Piece::Other, Some(row)) = (&pieces[at], Row::loose(cells))
            && (is_due || row.before.is_some())
            && !(at == 0 && is_lone_label(page))
            && !cells.iter().any(Cell::is_small)
        {
            pieces[at] = Piece::Row(row);
        }
    }
    pieces
}

/// Whether the first line is only the `12.` of an exercise, and no row has a dot for a blank.
fn is_lone_label(page: &Page) -> bool {
    let [first, rest @ ..] = &page.lines[..] else { return false };
    unlabelled(&first.cells).is_some_and(<[Cell]>::is_empty)
        && rest.iter().filter(|line| Row::of(&line.cells).is_some()).count() >= 3
        && rest.first().is_some_and(|line| !line.cells[0].is("+-×"))
        && !rest.iter().flat_map(|line| &line.cells).any(|cell| cell.is("."))
}

/// What follows the `3.` or `(b)` that numbers an exercise.
pub(super) fn unlabelled(cells: &[Cell]) -> Option<&[Cell]> {
    let label = chunks(cells).next()?;
    let (mark, name) = label.split_last()?;
    let name = if name.first()?.is("(Q") { &name[1..] } else { name };
    let is_name =
        name.len() == 1 && name[0].is_small() || !name.is_empty() && name.iter().all(Cell::is_digit);
    (is_name && mark.is(".):")).then(|| &cells[label.len()..])
}

/// Each run of rows and rules.
fn stacks(page: &Page, pieces: &[Piece]) -> Vec<Stack> {
    let mut stacks = Vec::new();
    let mut line = 0;
    for run in pieces.split(|piece| matches!(piece, Piece::Other)) {
        let mut stack = Stack { rows: Vec::new(), lines: Vec::new(), ruled: Vec::new() };
        let (mut ruled, mut sign) = (false, None);
        for (at, piece) in (line..).zip(run) {
            match piece {
                Piece::Sign(cell) if cell.is("=") && !ruled => (ruled, sign) = (true, None),
                Piece::Sign(cell) => sign = Some(cell.clone()),
                Piece::Row(row) => {
                    stack.rows.push(Row { before: row.before.clone().or(sign.take()), ..row.clone() });
                    stack.lines.push(at);
                    stack.ruled.push(ruled && stack.rows.len() > 1);
                    ruled = page.lines[at].underlined;
                }
                Piece::Rule | Piece::Other => {
                    if let Some((row, sign)) = stack.rows.last_mut().zip(sign.take()) {
                        row.after.get_or_insert(sign);
                    }
                    ruled = true;
                }
            }
        }
        // Markdown draws a line under a table's first row.
        if stack.rows.len() > 2 && stack.ruled[1] && page.lines[stack.lines[0] + 1].glyphs[0].is_sign("|") {
            stack.ruled[1] = stack.ruled[2..].iter().all(|&ruled| ruled);
        }
        // A table draws a line between every two rows.
        if stack.rows.len() > 2 && !stack.ruled[1..].contains(&false) {
            stack.ruled.fill(false);
        }
        line += run.len() + 1;
        stacks.push(stack);
    }
    stacks
}

/// A line that breaks off inside an equation, or that adds words and has no total.
fn is_unfinished(line: &Line) -> bool {
    let is_words = line.cells.iter().any(Cell::is_figure) && !line.is_rule();
    let has = |signs: &str| line.cells.iter().any(|cell| cell.glyph.is_sign(signs));
    let is_prose = chunks(&line.cells).collect::<Vec<_>>().windows(2).any(|pair| {
        pair.iter().all(|chunk| chunk.len() > 1)
            && pair[0][pair[0].len() - 1].is_figure()
            && pair[1][0].is_figure()
    });
    let operates = has("+×^")
        || has("-*/÷")
            && !line.cells.iter().any(Cell::is_digit)
            && chunks(&line.cells).any(|chunk| chunk.len() == 1);
    is_words
        && !is_prose
        && (line.cells[line.cells.len() - 1].is("+-×/÷^=(") && !line.cells[0].is("-=")
            || operates && !has("=<>"))
}

/// Takes off the words of prose that stand alone on lines above and below the working.
fn trim_prose(page: &Page, stack: &mut Stack) {
    while stack.rows.len() > 3 {
        let (first, last) = (&stack.rows[0], stack.rows.len() - 1);
        let core = || {
            stack.rows[1..last]
                .iter()
                .flat_map(|row| &row.figures)
                .skip(stack.rows[1].figures.len() * usize::from(last > 3))
        };
        let gap_above = |row: usize| page.lines[stack.lines[row - 1] + 1].below_gap;
        let is_double_spaced = gap_above(2) && gap_above(last - 1);
        let is_title = first.sign().is_none()
            && (stack.ruled[1] && stack.ruled[2..].contains(&true)
                || stack.rows[1].before.is_none()
                    && !stack.ruled[2]
                    && (gap_above(1) && !is_double_spaced || is_prose(&first.figures, core())));
        let is_remark = stack.rows[last].sign().is_none()
            && !stack.ruled[last]
            && (gap_above(last) && !is_double_spaced && stack.ruled[last - 1]
                || is_prose(&stack.rows[last].figures, core()));
        if is_title {
            stack.drop_first(1);
        } else if is_remark {
            stack.rows.pop();
            stack.lines.pop();
            stack.ruled.pop();
        } else {
            break;
        }
    }
}

/// A first word that is out of line with the rest is a title, or an addend that lost its indent.
fn doubt_first_row(page: &Page, stack: &mut Stack, builder: &mut Builder) {
    let [first, second, third, .., total] = &stack.rows[..] else { return };
    let right = end(&second.figures, 0);
    let is_out =
        end(&first.figures, 0) != right && end(&third.figures, 0) == right && end(&total.figures, 0) == right;
    if !is_out || page.flattened || first.sign().is_some() || second.sign().is_some() || stack.ruled[2] {
        return;
    }
    let word = clipped(&page.text[span(&first.figures)]);
    let has_digits = |row: &Row| row.figures.iter().any(Cell::is_digit);
    // An addend that lost its indent would start the line.
    let is_placed = first.figures[0].start > 0 && end(&first.figures, 0) < right;
    if first.figures.iter().all(|cell| cell.is("012"))
        && (is_placed || !stack.rows[1..].iter().any(has_digits))
    {
        builder.note(format!(
            "`{word}` was taken for carries and left out; if it is part of the sum, line it up with the rest"
        ));
        return stack.drop_first(1);
    }
    let mut letters: Vec<_> = stack
        .rows
        .iter()
        .flat_map(|row| &row.figures)
        .filter(|cell| cell.is_letter())
        .flat_map(|cell| cell.glyph.char().to_lowercase())
        .collect();
    letters.sort_unstable();
    letters.dedup();
    let rules = builder.puzzle.rules;
    let is_crowded = letters.len() > rules.base.into() && !rules.shared_digits;
    if is_crowded || first.figures.len() > total.figures.len() || third.has("-") {
        builder.note(format!(
            "`{word}` was read as a title; if it is part of the sum, line it up with the rest"
        ));
        stack.drop_first(1);
    } else if stack.rows.iter().filter(|row| row.sign().is_some()).count() > 0 || first.figures[0].start > 0 {
        builder.note(format!(
            "`{word}` was read as part of the sum; if it is a title, put an empty line under it"
        ));
    }
}

/// One sum, or a running one in which each total starts the next.
fn sums(text: &str, stack: &Stack, builder: &mut Builder) -> Result<(), Fault> {
    let (rows, last) = (&stack.rows, stack.rows.len() - 1);
    let mut totals: Vec<usize> = (0..=last).filter(|&row| stack.ruled[row]).collect();
    match totals.last() {
        None => totals.push(last),
        Some(&total) if total < last => {
            return Err(Fault::new(span(&rows[total + 1].figures), "this row comes after the total").help(
                Message::from("a long multiplication needs `x` before its multiplier")
                    .then("for several puzzles, use " + Setting::Batch),
            ));
        }
        Some(_) => {}
    }
    if let Some(total) = totals.iter().find(|&&total| total + 1 < last && rows[total + 1].sign().is_none()) {
        return Err(Fault::new(span(&rows[total + 1].figures), "this row follows a total, and has no sign")
            .help(
                Message::from("write + or - before it")
                    .then("for several puzzles, part them by empty lines and use " + Setting::Batch),
            ));
    }
    if let Some(sign) = rows[last].sign() {
        return Err(Fault::new(sign.glyph.span.clone(), "the last row is the total, and has no sign")
            .help("expected a rule and the total under the last row that is added"));
    }
    let words = words(text, &figures(rows), false, builder)?;
    let mut first = 0;
    for &total in &totals {
        let ops = operators(&rows[first..total], builder)?;
        let terms: Vec<(Op, Word)> = ops.into_iter().zip(words[first..total].iter().cloned()).collect();
        let sum = Sum { terms, total: words[total].clone() };
        match totals.len() {
            1 => builder.puzzle.workings.push(Working::Sum(sum)),
            _ => builder.state(sum.equation(), span(&rows[total].figures))?,
        }
        first = total;
    }
    Ok(())
}

/// How each row above a rule counts towards the total.
fn operators(rows: &[Row], builder: &mut Builder) -> Result<Vec<Op>, Fault> {
    let [first, rest @ ..] = rows else { return Ok(Vec::new()) };
    if rest.is_empty() {
        return Err(Fault::new(span(&first.figures), "this is the only row above its rule")
            .help("expected two or more numbers to add, each on its own line"));
    }
    if let Some(sign) = rows.iter().filter_map(Row::sign).find(|sign| sign.is("×")) {
        return Err(Fault::new(
            sign.glyph.span.clone(),
            "a working in columns either adds or multiplies two numbers",
        )
        .help("write this one on one line, as in A * B + C = D"));
    }
    if let Some(sign) =
        first.before.as_ref().filter(|sign| sign.is("-") && rest.iter().any(|row| row.sign().is_some()))
    {
        return Err(Fault::new(sign.glyph.span.clone(), "the first row has nothing to be subtracted from")
            .help("put it lower, or name `-` as a blank with " + Setting::Blank.to('-')));
    }
    // Signs after the rows stand between them if the first row has one.
    let is_infix = first.after.is_some();
    let signs: Vec<Option<&Cell>> = (rows.windows(2))
        .map(|pair| {
            pair[1]
                .before
                .as_ref()
                .or(pair[usize::from(!is_infix)].after.as_ref())
                .filter(|sign| !sign.is("="))
        })
        .map(|sign| sign.or(first.before.as_ref().filter(|sign| !sign.is("="))))
        .collect();
    let subtracts = signs.iter().flatten().any(|sign| sign.is("-"));
    match signs.iter().position(Option::is_none) {
        Some(row) if subtracts => {
            return Err(Fault::new(
                span(&rest[row].figures),
                "this row has no sign, and another is subtracted",
            )
            .help("write + or - before it"));
        }
        Some(_) if rest.len() == 1 => {
            builder.note(
                "the rows have no sign, and were added; write - or x before the second for another reading",
            );
        }
        _ => {}
    }
    let op =
        |sign: &Option<&Cell>| if sign.is_some_and(|sign| sign.is("-")) { Op::Subtract } else { Op::Add };
    Ok(std::iter::once(Op::Add).chain(signs.iter().map(op)).collect())
}

pub(super) fn not_a_row(line: &Line) -> Fault {
    let inner = line.cells.get(1..).unwrap_or_default();
    match inner.iter().chain(&line.cells[..1]).find(|cell| !cell.is_figure() && !cell.is("+×")) {
        Some(cell) => Fault::new(cell.glyph.span.clone(), "this can't stand in a row of a working").help(
            Message::from("a row is one number")
                .then("if this stands for any digit, name it with " + Setting::Blank),
        ),
        None => Fault::new(line.span(), "this is not a row of a working")
            .help("expected one number, with at most a sign beside it"),
    }
}

/// The fault of a text that has a rule under a row, and so is meant as a working, but too few rows.
fn incomplete(page: &Page, pieces: &[Piece]) -> Option<Fault> {
    let has_equation = |line: &Line| !line.is_rule() && line.cells[1..].iter().any(|cell| cell.is("=<>≠≤≥"));
    let rule = (1..pieces.len()).rfind(|&at| matches!(pieces[at], Piece::Rule))?;
    if page.lines.iter().any(has_equation)
        && page.lines.iter().filter(|line| line.cells[0].is("+×")).count() == 0
    {
        return None;
    }
    let near = [rule.checked_sub(1), Some(rule + 1), rule.checked_sub(2)].into_iter().flatten();
    let mut strays = near.filter(|&at| matches!(pieces.get(at), Some(Piece::Other)));
    Some(match strays.next() {
        Some(at) => not_a_row(&page.lines[at]),
        None if rule + 1 == pieces.len() => {
            Fault::new(page.lines[rule].span(), "there is no total under this rule")
                .help("expected the total on the next line")
        }
        None => Fault::new(page.lines[rule - 1].span(), "this is the only row above its rule")
            .help("expected two or more numbers to add, each on its own line"),
    })
}
