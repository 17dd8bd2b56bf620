//! What stands above, beside and below a working. None of it may be a row that was missed.

use std::ops::Range;

use sumsmith_model::{Fault, Setting, message};

use super::page::{Cell, LINES_ABOVE, Page, PageLine, chunks};
use super::row::{Row, end, is_carry_row, is_even, not_a_row, unlabelled};
use crate::glyph::{Glyph, Kind, span_of, trim};

/// The text that a working leaves, for its words to be read.
pub struct Around {
    pub glyphs: Vec<Glyph>,
    /// The byte at which the working starts.
    pub working_at: usize,
    /// The bytes of what stands beside its rows.
    pub beside_rows: Vec<Range<usize>>,
}

impl Around {
    pub(super) fn new(working_at: usize) -> Self {
        Self {
            glyphs: Vec::new(),
            working_at,
            beside_rows: Vec::new(),
        }
    }

    pub(super) fn add_line(&mut self, line: &[Glyph]) {
        let end = self.glyphs.last().map_or(0, |last| last.span.end);
        let end = line.last().map_or(end, |last| last.span.end);
        self.glyphs.extend_from_slice(line);
        self.glyphs.push(Glyph {
            kind: Kind::Newline,
            span: end..end,
        });
    }
}

pub(super) fn of(page: &Page, working: Range<usize>) -> Result<Around, Fault> {
    let start = page.lines[working.start].span();
    if working.start > LINES_ABOVE {
        return Err(Fault::new(
            start,
            message!("read-too-many-lines-above", limit = LINES_ABOVE),
        )
        .help(message!(
            "read-for-several-use-batch",
            option = Setting::Batch
        )));
    }
    let rest = &page.lines[working.end..];
    if let Some(run) = rest
        .windows(3)
        .find(|run| !run[0].is_rule() && run[1].is_rule() && !run[2].is_rule())
    {
        return Err(
            Fault::new(run[0].span(), message!("read-seems-belong-second-working")).help(message!(
                "read-part-by-empty-lines",
                option = Setting::Batch
            )),
        );
    }
    refuse_stray_rows(page, &working)?;
    let mut around = Around::new(start.start);
    for (index, line) in page.lines.iter().enumerate() {
        let is_drawn = working.contains(&index) || line.is_rule() || is_carry_row(&line.cells);
        // No sentence runs on over an empty line, or into what stands beside a row.
        if line.below_gap || is_drawn || index == working.end {
            around.add_line(&[]);
        }
        if is_drawn {
            let label = without_pointer(trim(line.tail));
            around.beside_rows.push(span_of(label));
            around.add_line(label);
        } else {
            around.add_line(trim(line.glyphs));
        }
    }
    Ok(around)
}

/// A label without the arrow, bar or dots that lead to it.
fn without_pointer(label: &[Glyph]) -> &[Glyph] {
    if !label.first().is_some_and(|first| first.is_sign("<←|/.")) {
        return label;
    }
    let length = label
        .iter()
        .take_while(|glyph| glyph.is_sign("<←|/.-"))
        .count();
    trim(&label[length..])
}

/// A line that touches the working and is written as its rows are belongs to it, so it can't be passed over.
fn refuse_stray_rows(page: &Page, working: &Range<usize>) -> Result<(), Fault> {
    let is_text = |line: &&PageLine| !line.is_rule() && !is_carry_row(&line.cells);
    let touching_above = (0..working.start)
        .rev()
        .take_while(|&index| !page.lines[index + 1].below_gap);
    let above: Vec<&PageLine> = touching_above
        .map(|index| &page.lines[index])
        .filter(is_text)
        .collect();
    let below: Vec<&PageLine> = page.lines[working.end..]
        .iter()
        .take_while(|line| !line.below_gap)
        .filter(is_text)
        .collect();
    for side in [above, below] {
        let strays = &side[..count_strays(&side, &page.lines[working.clone()])];
        match *strays {
            [] => continue,
            [only] if may_be_title(only, page, working) => continue,
            _ => {}
        }
        return Err(
            match strays.iter().find(|line| Row::of(&line.cells).is_none()) {
                Some(spoilt) => not_a_row(spoilt),
                None => Fault::new(strays[0].span(), message!("read-looks-like-row-does"))
                    .help(message!("read-mend-no-row-set")),
            },
        );
    }
    Ok(())
}

/// How many of these lines, from the nearest, are written as the rows of a working are.
fn count_strays(lines: &[&PageLine], rows: &[PageLine]) -> usize {
    // Whatever its slip, a short line between two rows is one too.
    if let [near, far, ..] = lines
        && starts_as_a_row(far, rows)
        && chunks(&near.cells).count() <= 3
    {
        return 2;
    }
    // So is an indented word that is mostly capitals, whatever has slipped into it.
    if let Some(near) = lines.first()
        && near.cells[0].start > 0
        && chunks(&near.cells).count() == 1
        && near.cells.iter().any(Cell::is_small)
        && 2 * near.cells.iter().filter(|cell| cell.is_capital()).count() >= near.cells.len()
    {
        return 1;
    }
    let has_small = rows.iter().flat_map(|line| &line.cells).any(Cell::is_small);
    lines
        .iter()
        .take_while(|line| is_like_a_row(&line.cells, has_small) || starts_as_a_row(line, rows))
        .count()
}

/// Whether it is a row in the working's columns, with something beside it that was not known for a label.
fn starts_as_a_row(line: &PageLine, rows: &[PageLine]) -> bool {
    /// Cells this many columns apart are not of one number, and ends this far apart do not line up.
    const FAR: usize = 3;
    let mut start = line
        .cells
        .chunk_by(|cell, next| next.start < cell.ends[0] + FAR)
        .next()
        .unwrap_or_default();
    if let [before @ .., colon] = start
        && colon.is(":")
    {
        start = before;
    }
    let is_in_column = rows
        .iter()
        .any(|row| end(&row.cells, 0).abs_diff(end(start, 0)) < FAR);
    start.len() > 1
        && start[0].start > 0
        && is_in_column
        && !start.iter().any(Cell::is_small)
        && is_like_a_row(start, false)
}

/// One word alone may be a title. So may a heading such as `WARM-UP`, if it starts in the margin and
/// ends out of line with every row.
fn may_be_title(line: &PageLine, page: &Page, working: &Range<usize>) -> bool {
    let is_word = Row::of(&line.cells)
        .is_some_and(|row| row.sign().is_none() && !row.figures.iter().any(Cell::is_blank));
    let is_in_mixed_case =
        line.cells[1..].iter().any(Cell::is_small) && line.cells[1..].iter().any(Cell::is_capital);
    let is_in_line = page.lines[working.clone()]
        .iter()
        .any(|row| end(&row.cells, 0) == end(&line.cells, 0));
    let is_in_margin = line.cells[0].start == 0 && line.cells[0].is_letter();
    is_word && !is_in_mixed_case || is_in_margin && !is_in_line && !page.is_flush(working.clone())
}

/// Whether a line is spaced and spelt as a number is, though perhaps with a slip in it.
fn is_like_a_row(cells: &[Cell], working_has_small: bool) -> bool {
    let number = match cells {
        [sign, rest @ ..] if sign.is("+-×") && !rest.is_empty() => rest,
        _ => cells,
    };
    let small = number.iter().filter(|cell| cell.is_small()).count();
    let is_titled = number[0].is_capital() && small > 0;
    let figures = number.iter().filter(|cell| cell.is_figure()).count();
    let has = |signs: &str| number.iter().any(|cell| cell.is(signs));
    let is_spaced = is_even(number) || has(")⟌") && chunks(number).count() <= 3;
    let is_sentence = number[number.len() - 1].is(":") || has("=<>≠≤≥") || has("(") && has(")");
    (small < 2 || working_has_small && !is_titled)
        && is_spaced
        && !is_sentence
        && 2 * figures >= number.len()
        && !unlabelled(cells).is_some_and(<[Cell]>::is_empty)
        && !is_uncased_prose(number)
}

/// Chinese or Japanese has no spaces or capitals to tell it from a row, but a row is short.
fn is_uncased_prose(cells: &[Cell]) -> bool {
    const LONGEST_ROW: usize = 8;
    let is_uncased =
        |cell: &&Cell| cell.is_letter() && !cell.is_capital() && !cell.glyph.char().is_lowercase();
    cells.iter().filter(is_uncased).count() > 1
        && (cells.len() > LONGEST_ROW || !cells.iter().all(Cell::is_letter))
}
