//! Which marks of a working are blanks, where they could also be letters, signs or rules.

use sumsmith_model::{Expr, Fault, Message, Setting, Word, message};

use super::page::{Cell, Page, PageLine, chunks};
use super::row::{Row, is_even, pitch};
use crate::builder::Builder;
use crate::glyph::{Glyph, Kind, is_shape};
use crate::numeral::Numeral;

/// So much evidence leaves no doubt that a stroke stands for digits.
const SURE_EVIDENCE: usize = 2;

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
        let is_named = builder.blanks.iter().any(|&blank| stroke.contains(blank));
        let evidence: usize = page.lines.iter().map(|line| evidence(line, stroke)).sum();
        if is_named || evidence >= SURE_EVIDENCE && is_drawn && !has_blanks {
            make_blanks(page, stroke, builder);
        }
    }
    for line in page.lines.iter_mut().filter(|line| !line.is_rule()) {
        take_underline(line, is_drawn);
    }
}

/// Takes the underscores off the ends of a row. `is_drawn` says that the page has a rule or a bracket.
fn take_underline(line: &mut PageLine, is_drawn: bool) {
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
    let has_before = first > 0;
    let has_after = last + 1 < line.cells.len();
    let has_inside = line.cells[..last]
        .windows(2)
        .any(|pair| pair[0].is_figure() && pair[1].is("_"));
    if is_drawn || has_before && has_after && !has_inside {
        line.underlined |= has_before || has_after;
        line.cells.truncate(last + 1);
        line.cells.drain(..first);
        if first >= 2 {
            line.cells.retain(|cell| !cell.is("_"));
        }
    }
}

/// How strongly a line shows that the stroke stands for digits.
fn evidence(line: &PageLine, stroke: &str) -> usize {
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
        return SURE_EVIDENCE;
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
    if !has_letters {
        SURE_EVIDENCE * count
    } else if chunks(cells).count() == 3 {
        // In `A - B` one dash is a minus.
        count.saturating_sub(1)
    } else {
        count
    }
}

fn make_blanks(page: &mut Page, stroke: &str, builder: &mut Builder) {
    let bare = bare_lines(page, stroke);
    let is_solid = |line: &PageLine| line.cells.len() > 1 && chunks(&line.cells).count() == 1;
    let is_spaced = page.lines.iter().any(|line| {
        chunks(&line.cells).count() > 3 && chunks(&line.cells).all(|chunk| chunk.len() == 1)
    });
    let has_other_rules = page
        .lines
        .iter()
        .zip(&bare)
        .any(|(line, &is_bare)| line.is_rule() && !is_bare && is_solid(line));
    let places = RulePlaces::of(page, &bare);
    let mut rules = Vec::new();
    for (index, line) in page.lines.iter().enumerate() {
        rules.push(if !bare[index] {
            line.is_rule() && is_solid(line)
        } else if is_spaced {
            is_solid(line)
        } else {
            (!has_other_rules || places.is_under_quotient(index, stroke))
                && places.has_rule_at(index)
        });
    }
    if !is_spaced
        && bare
            .iter()
            .zip(&rules)
            .any(|(&is_bare, &is_rule)| is_bare && is_rule)
    {
        builder.note(message!("read-stroke-for-both", stroke = stroke));
    }
    for (line, is_rule) in page.lines.iter_mut().zip(rules) {
        let starts_with_sign = stroke == "-" && stands_apart(&line.cells);
        for (index, cell) in line.cells.iter_mut().enumerate() {
            if !is_rule && cell.is(stroke) && !(index == 0 && starts_with_sign) {
                cell.make_blank();
            }
        }
    }
}

/// For each line, whether it has nothing but the stroke. A long dash counts only where long dashes are the blanks.
fn bare_lines(page: &Page, stroke: &str) -> Vec<bool> {
    let typed = |cell: &Cell| &page.text[cell.glyph.span.clone()];
    let mut in_rows = page
        .lines
        .iter()
        .filter(|line| !line.is_rule())
        .flat_map(|line| &line.cells);
    let blank = in_rows.rfind(|cell| cell.is(stroke)).map(typed);
    let is_blank = |cell: &Cell| cell.is(stroke) && blank.is_none_or(|blank| blank == typed(cell));
    page.lines
        .iter()
        .map(|line| line.cells.iter().all(is_blank))
        .collect()
}

/// Where a working has its rules. With one stroke for both, that tells them from rows of blanks.
struct RulePlaces<'a> {
    lines: &'a [PageLine<'a>],
    /// The line with a division's bracket.
    bracket: Option<usize>,
    /// Under that line, every third one has nothing but the stroke.
    has_rule_in_each_stage: bool,
    /// The last line that is no condition.
    total: usize,
}

impl<'a> RulePlaces<'a> {
    /// A stage of a division is a row to subtract, a rule, and what is left.
    const STAGE_LINES: usize = 3;

    fn of(page: &'a Page, bare: &[bool]) -> Self {
        let has = |line: &PageLine, signs: &str| line.cells.iter().any(|cell| cell.is(signs));
        let bracket = page.lines.iter().position(|line| has(line, ")⟌"));
        let mut stage_rules = bare
            .iter()
            .skip(bracket.unwrap_or(0) + 2)
            .step_by(Self::STAGE_LINES);
        Self {
            lines: &page.lines,
            bracket,
            has_rule_in_each_stage: stage_rules.all(|&is_bare| is_bare),
            total: page
                .lines
                .iter()
                .rposition(|line| !has(line, "=<>("))
                .unwrap_or(0),
        }
    }

    fn has_rule_at(&self, index: usize) -> bool {
        match self.bracket {
            Some(bracket) if index < bracket => index + 1 == bracket && index > 0,
            Some(bracket) => {
                (index - bracket) % Self::STAGE_LINES == 2 && self.has_rule_in_each_stage
            }
            None => {
                index + 1 == self.total || index > 0 && self.lines[index - 1].cells[0].is("×xX")
            }
        }
    }

    fn is_under_quotient(&self, index: usize, stroke: &str) -> bool {
        let is_figure = |cell: &Cell| cell.is(stroke) || cell.is_figure() && !cell.is_small();
        self.bracket == Some(index + 1)
            && index > 0
            && self.lines[index - 1].cells.iter().all(is_figure)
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
    let small = count(&|cell| cell.is("xх"));
    let capital = count(&|cell| cell.is("XХ"));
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
    if only_x
        && !guessed
        && builder.blanks.is_empty()
        && let Some(x) = figures().filter(|cell| is_x(cell)).nth(1)
    {
        builder.note(Message::advice([
            message!("read-every-x-same-digit", letter = x.glyph.char()),
            message!(
                "read-makes-each-a-blank",
                option = Setting::Blank.to(x.glyph.char())
            ),
        ]));
    }

    let boxes_are_letters =
        figures().any(|cell| is_shape(text, &cell.glyph)) && figures().any(|cell| cell.is("□"));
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
            (Some((index, dot)), None) if index > 0 && index + 1 < number.len() => {
                points.push((number.len() - index, dot))
            }
            _ => return None,
        }
    }
    if builder.blanks.contains(&'.') {
        return None;
    }
    let &(place, dot) = points.first()?;
    let mut figures = numbers.iter().copied().flatten();
    let has_other_blanks = figures.clone().any(|cell| cell.is_blank() && !cell.is("."));
    let agree = points.len() > 1
        && (points.iter().all(|&(other, _)| other == place) || figures.any(Cell::is_letter));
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
