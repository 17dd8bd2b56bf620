//! What stands above, beside and below a working. None of it may be a row that was missed.

use std::ops::Range;

use sumsmith_model::{Fault, Setting, message};

use super::page::{Cell, LINES_ABOVE, Line, Page, chunks};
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
    for (at, line) in page.lines.iter().enumerate() {
        let is_drawn = working.contains(&at) || line.is_rule() || is_carry_row(&line.cells);
        // No sentence runs on over an empty line, or into what stands beside a row.
        if line.below_gap || is_drawn || at == working.end {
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
    let rows = &page.lines[working.clone()];
    let has_small = rows.iter().flat_map(|line| &line.cells).any(Cell::is_small);
    // A row in its columns, with something beside it that was not known for a label.
    let starts_as_a_row = |line: &Line| {
        let row = line
            .cells
            .chunk_by(|a, b| b.start < a.ends[0] + 3)
            .next()
            .unwrap_or_default();
        let row = &row[..row.len() - usize::from(row[row.len() - 1].is(":"))];
        let is_in_column = rows
            .iter()
            .any(|other| end(&other.cells, 0).abs_diff(end(row, 0)) < 3);
        row.len() > 1
            && row[0].start > 0
            && is_in_column
            && !row.iter().any(Cell::is_small)
            && is_like_a_row(row, false)
    };
    let is_text = |line: &&Line| !line.is_rule() && !is_carry_row(&line.cells);
    let is_row = |line: &Line| is_like_a_row(&line.cells, has_small) || starts_as_a_row(line);
    let strays = |side: &[&Line]| {
        // Whatever its slip, a short line between two rows is one too.
        let is_between = side.get(1).is_some_and(|far| starts_as_a_row(far))
            && chunks(&side[0].cells).count() <= 3;
        if is_between {
            2
        } else {
            side.iter().take_while(|line| is_row(line)).count()
        }
    };
    let above = (0..working.start)
        .rev()
        .take_while(|&at| !page.lines[at + 1].below_gap)
        .map(|at| &page.lines[at]);
    let below = page.lines[working.end..]
        .iter()
        .take_while(|line| !line.below_gap);
    for side in [
        above.filter(is_text).collect::<Vec<_>>(),
        below.filter(is_text).collect(),
    ] {
        let near = &side[..strays(&side)];
        // One word alone may be a title or a name, and is shown as unread.
        let is_word = |line: &Line| {
            Row::of(&line.cells)
                .is_some_and(|row| row.sign().is_none() && !row.figures.iter().any(Cell::is_blank))
        };
        // So may `WARM-UP`, in the margin and out of line with every row.
        let is_heading = |line: &Line| {
            let is_in_line = rows
                .iter()
                .any(|row| end(&row.cells, 0) == end(&line.cells, 0));
            line.cells[0].start == 0
                && line.cells[0].is_letter()
                && !is_in_line
                && !page.is_flush(working.clone())
        };
        match *near {
            [] => {}
            [only] if is_word(only) || is_heading(only) => {}
            _ => {
                let spoilt = near.iter().find(|line| Row::of(&line.cells).is_none());
                return Err(spoilt.map_or_else(
                    || {
                        Fault::new(near[0].span(), message!("read-looks-like-row-does"))
                            .help(message!("read-mend-no-row-set"))
                    },
                    |line| not_a_row(line),
                ));
            }
        }
    }
    Ok(())
}

/// Whether a line is spaced and spelt as a number is, though perhaps with a slip in it.
fn is_like_a_row(cells: &[Cell], working_has_small: bool) -> bool {
    let number = &cells[usize::from(cells[0].is("+-×") && cells.len() > 1)..];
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
    cells
        .iter()
        .filter(|cell| cell.is_letter() && !cell.is_capital() && !cell.glyph.char().is_lowercase())
        .count()
        > 1
        && (cells.len() > 8 || cells.iter().any(|cell| !cell.is_letter()))
}
