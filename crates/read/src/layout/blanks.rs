//! Which marks of a working are blanks, where they could also be letters, signs or rules.

use sumsmith_model::{Expr, Fault, Message, Setting, Word, message};

use super::page::{Cell, Line, Page, chunks};
use super::row::{Row, is_even, pitch};
use crate::builder::Builder;
use crate::glyph::{Glyph, Kind};
use crate::numeral::Numeral;

/// Turns `-` and `_` into blanks where they stand among a row's figures. Other underscores beside
/// a number underline it.
pub(super) fn settle_strokes(page: &mut Page, builder: &mut Builder) {
    let is_drawn = page
        .lines
        .iter()
        .any(|line| line.is_rule() || line.cells.iter().any(|cell| cell.is(")|│⟌")));
    let has_blanks = page
        .lines
        .iter()
        .any(|line| line.cells.iter().filter(|cell| cell.is_blank()).count() > 1);
    for stroke in ["-", "_"] {
        let named = builder.blanks.iter().any(|&blank| stroke.contains(blank));
        let evidence: usize = page.lines.iter().map(|line| evidence(line, stroke)).sum();
        if named || evidence >= 2 && is_drawn && !has_blanks {
            make_blanks(page, stroke, builder);
        }
    }
    for line in page.lines.iter_mut().filter(|line| !line.is_rule()) {
        let first = line
            .cells
            .iter()
            .position(|cell| !cell.is("_"))
            .unwrap_or(0);
        let last = line
            .cells
            .iter()
            .rposition(|cell| !cell.is("_"))
            .unwrap_or(0);
        let is_inside = |pair: &[Cell]| pair[0].is_figure() && pair[1].is("_");
        if is_drawn
            || first > 0
                && last + 1 < line.cells.len()
                && !line.cells[..last].windows(2).any(is_inside)
        {
            line.underlined |= first > 0 || last + 1 < line.cells.len();
            line.cells.truncate(last + 1);
            line.cells.drain(..first);
            line.cells.retain(|cell| first < 2 || !cell.is("_"));
        }
    }
}

/// How strongly a line shows that the stroke stands for digits; 2 leaves no doubt.
fn evidence(line: &Line, stroke: &str) -> usize {
    let cells = match &line.cells[..] {
        [sign, rest @ ..] if sign.is("+×=") || sign.is(stroke) && stroke == "-" => rest,
        [sign, rest @ ..] if sign.is("x") && rest.first().is_some_and(|next| next.apart) => rest,
        cells => cells,
    };
    // `+ _ _ _` is a row, though it has no figure at all.
    if stroke == "_"
        && line.cells[0].is("+×")
        && cells.len() > 1
        && cells.iter().all(|cell| cell.is(stroke) && cell.apart)
    {
        return 2;
    }
    let is_bracket = |cell: &Cell| cell.is(")(⟌");
    let fits = |cell: &Cell| cell.is_figure() || cell.is(stroke) || is_bracket(cell);
    let has_figures = cells
        .iter()
        .any(|cell| cell.is_figure() || is_bracket(cell));
    if !has_figures
        || !cells.iter().all(fits)
        || cells.iter().any(Cell::is_small)
        || !cells.split(is_bracket).all(is_even)
    {
        return 0;
    }
    let has_letters = cells.iter().any(Cell::is_letter);
    let counted = match cells {
        // Underscores beside letters draw a rule, and one dash at the end is a sign.
        _ if stroke == "_" && has_letters => {
            let first = cells.iter().position(|cell| !cell.is(stroke)).unwrap_or(0);
            &cells[first..=cells.iter().rposition(|cell| !cell.is(stroke)).unwrap_or(0)]
        }
        [rest @ .., last]
            if stroke == "-" && last.is(stroke) && cells.len() == line.cells.len() =>
        {
            rest
        }
        _ => cells,
    };
    let count = counted.iter().filter(|cell| cell.is(stroke)).count();
    if has_letters {
        count.saturating_sub(usize::from(chunks(cells).count() == 3))
    } else {
        2 * count
    }
}

fn make_blanks(page: &mut Page, stroke: &str, builder: &mut Builder) {
    let text = page.text;
    let is_blank = |cell: &Cell| cell.is(stroke);
    // A long dash draws a rule, unless long dashes are the blanks.
    let mut mixed = page
        .lines
        .iter()
        .filter(|line| !line.is_rule())
        .flat_map(|line| &line.cells);
    let typed = mixed
        .rfind(|cell| is_blank(cell))
        .map(|cell| &text[cell.glyph.span.clone()]);
    let is_bare = |line: &Line| {
        line.cells.iter().all(|cell| {
            is_blank(cell) && typed.is_none_or(|it| it == &text[cell.glyph.span.clone()])
        })
    };
    let is_solid = |line: &Line| line.cells.len() > 1 && chunks(&line.cells).count() == 1;
    let is_spaced = page
        .lines
        .iter()
        .any(|line| chunks(&line.cells).count() > 3 && chunks(&line.cells).all(|it| it.len() == 1));
    let has_other_rules = page
        .lines
        .iter()
        .any(|line| line.is_rule() && !is_bare(line) && is_solid(line));
    let main = page
        .lines
        .iter()
        .position(|line| line.cells.iter().any(|cell| cell.is(")⟌")));
    let bare: Vec<bool> = page.lines.iter().map(is_bare).collect();
    let last = page
        .lines
        .iter()
        .rposition(|line| !line.cells.iter().any(|cell| cell.is("=<>(")))
        .unwrap_or(0);
    let is_product = page.lines.iter().any(|line| line.cells[0].is("×xX"));
    // With one stroke for both, rules are told by where a working has them.
    let is_rule_place = |at: usize| match main {
        Some(main) if at < main => at + 1 == main && at > 0,
        Some(main) => {
            (at - main) % 3 == 2 && bare.iter().skip(main + 2).step_by(3).all(|&bare| bare)
        }
        None => at + 1 == last || is_product && at > 0 && page.lines[at - 1].cells[0].is("×xX"),
    };
    let is_under_quotient = |at: usize| {
        let is_figure = |cell: &Cell| is_blank(cell) || cell.is_figure() && !cell.is_small();
        main == Some(at + 1) && at > 0 && page.lines[at - 1].cells.iter().all(is_figure)
    };
    let rules: Vec<bool> = (page.lines.iter().enumerate())
        .map(|(at, line)| match bare[at] {
            false => line.is_rule() && is_solid(line),
            true if is_spaced => is_solid(line),
            true => (!has_other_rules || is_under_quotient(at)) && is_rule_place(at),
        })
        .collect();
    if !is_spaced && bare.iter().zip(&rules).any(|(&bare, &rule)| bare && rule) {
        builder.note(message!("read-stroke-for-both", stroke = stroke));
    }
    for (line, _) in page
        .lines
        .iter_mut()
        .zip(rules)
        .filter(|(_, is_rule)| !is_rule)
    {
        let is_sign = stroke == "-" && stands_apart(&line.cells);
        line.cells
            .iter_mut()
            .skip(usize::from(is_sign))
            .filter(|cell| cell.is(stroke))
            .for_each(Cell::make_blank);
    }
}

/// Whether the first cell is further from the rest than they are from each other.
pub(super) fn stands_apart(cells: &[Cell]) -> bool {
    cells.len() > 2 && cells[1].apart && pitch(&cells[..2], 0) > pitch(&cells[1..], 0)
}

/// Whether the `x` among these figures are blanks. `long` says that they are a long working.
pub(super) fn x_is_blank<'a>(
    figures: impl Iterator<Item = &'a Cell> + Clone,
    long: bool,
    builder: &Builder,
) -> bool {
    let count =
        |wanted: &dyn Fn(&Cell) -> bool| figures.clone().filter(|cell| wanted(cell)).count();
    if builder.blanks.iter().any(|&blank| "xXхХ".contains(blank)) {
        return true;
    }
    if count(&Cell::is_blank) > 0 || !builder.blanks.is_empty() {
        return false;
    }
    let (small, capital) = (count(&|cell| cell.is("xх")), count(&|cell| cell.is("XХ")));
    let others = count(&Cell::is_capital) - capital;
    let prevails = 2 * (small + capital) > figures.clone().count();
    let stands_out = small > 0 && count(&Cell::is_small) == 0 && (long || others > 0 || prevails);
    stands_out || long && prevails
}

/// The words of a working's numbers, which are given in the order in which they are drawn.
pub(super) fn words(
    text: &str,
    numbers: &[&[Cell]],
    long: bool,
    builder: &mut Builder,
) -> Result<Vec<Word>, Fault> {
    let figures = || numbers.iter().copied().flatten();
    if let Some(dot) = decimal_point(numbers, builder) {
        return Err(Fault::new(
            dot.glyph.span.clone(),
            message!("read-decimal-point-working-cannot"),
        )
        .help(Message::advice([
            message!("read-write-without-mark"),
            message!("read-if-blank-say-so", option = Setting::Blank.to('.')),
        ])));
    }
    let is_x = |cell: &Cell| cell.is("xXхХ");
    let has_small_x = figures().any(|cell| cell.is("xх"));
    let guessed = builder.blanks.is_empty() && x_is_blank(figures(), long, builder);
    let only_x =
        figures().filter(|cell| cell.is_letter()).all(is_x) && !figures().any(Cell::is_blank);
    if let Some(x) = figures()
        .filter(|cell| is_x(cell))
        .nth(1)
        .filter(|_| only_x && !guessed && builder.blanks.is_empty())
    {
        builder.note(Message::advice([
            message!("read-every-x-same-digit", letter = x.glyph.char()),
            message!(
                "read-makes-each-a-blank",
                option = Setting::Blank.to(x.glyph.char())
            ),
        ]));
    }
    let is_shape = |cell: &Cell| {
        cell.glyph.kind == Kind::Picture
            && text[cell.glyph.span.clone()].starts_with(|c| ('■'..='◿').contains(&c))
    };
    let boxes_are_letters = figures().any(is_shape) && figures().any(|cell| cell.is("□"));
    if boxes_are_letters {
        builder.note_box_as_letter();
    }
    let glyph = |cell: &Cell| {
        let kind = match cell.glyph.kind {
            _ if guessed && is_x(cell) && (cell.is("xх") || !has_small_x) => Kind::Sign('#'),
            Kind::Sign('□') if boxes_are_letters => Kind::Picture,
            kind => kind,
        };
        Glyph {
            kind,
            span: cell.glyph.span.clone(),
        }
    };
    numbers
        .iter()
        .map(|number| builder.word(text, &number.iter().map(glyph).collect::<Vec<_>>()))
        .collect()
}

/// A dot inside a number is a point if other marks are the blanks, or if several line up or stand among letters.
fn decimal_point<'a>(numbers: &[&'a [Cell]], builder: &Builder) -> Option<&'a Cell> {
    let mut points = Vec::new();
    for number in numbers {
        let mut dots = number.iter().enumerate().filter(|(_, cell)| cell.is("."));
        match (dots.next(), dots.next()) {
            (None, _) => {}
            (Some((at, dot)), None) if at > 0 && at + 1 < number.len() => {
                points.push((number.len() - at, dot))
            }
            _ => return None,
        }
    }
    let &(place, dot) = points.first().filter(|_| !builder.blanks.contains(&'.'))?;
    let mut figures = numbers.iter().copied().flatten();
    let has_other_blanks = figures.clone().any(|cell| cell.is_blank() && !cell.is("."));
    let agree =
        points.len() > 1 && (points.iter().all(|it| it.0 == place) || figures.any(Cell::is_letter));
    (has_other_blanks || agree).then_some(dot)
}

/// The numbers as decimal fractions, if they have points and something else is unknown.
pub(super) fn decimals(
    text: &str,
    numbers: &[&[Cell]],
    builder: &mut Builder,
) -> Result<Option<Vec<Expr>>, Fault> {
    let is_unknown = |cell: &Cell| !cell.is_digit() && !cell.is(".");
    if decimal_point(numbers, builder).is_none()
        || !numbers.iter().copied().flatten().any(is_unknown)
    {
        return Ok(None);
    }
    builder.note_decimal_point();
    let read = |number: &&[Cell]| {
        let glyphs: Vec<_> = number.iter().map(|cell| cell.glyph.clone()).collect();
        Numeral {
            glyphs: &glyphs,
            subscript: None,
            binds: true,
        }
        .read(text, builder)
        .map(|value| value.expr)
    };
    numbers.iter().map(read).collect::<Result<_, _>>().map(Some)
}

/// The figures of each row.
pub(super) fn figures(rows: &[Row]) -> Vec<&[Cell]> {
    rows.iter().map(|row| &row.figures[..]).collect()
}
