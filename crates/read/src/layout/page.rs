//! A text as lines of cells that know which column they stand in.

use std::ops::Range;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use sumsmith_model::Fault;

use super::labels;
use crate::builder::Builder;
use crate::glyph::{Glyph, Kind, lines, trim};

/// The ways in which a writer may have counted columns: by width with tab stops of 8 or of 4, by
/// characters, or by the cells of a table.
pub(super) const MEASURES: usize = 4;

/// A working starts within this many lines.
pub(super) const LINES_ABOVE: usize = 100;

/// The lines that a working was read from; `None` if the page holds none of that kind.
pub(super) type Found = Result<Option<Range<usize>>, Fault>;

const BLANKS: &str = "*?#□.·•";
const TIMES: &str = "xXхХ*·";
/// The combining marks that underline and overline a letter.
const LOW_LINE: char = '\u{332}';
const OVERLINE: char = '\u{305}';
pub(super) const BARS: &str = "|│┃║";

/// A glyph that shows.
#[derive(Clone, Debug)]
pub(super) struct Cell {
    pub(super) glyph: Glyph,
    /// The column in which it starts, by the first measure.
    pub(super) start: usize,
    /// The column after it, by each measure.
    pub(super) ends: [usize; MEASURES],
    /// Space parts it from the cell before.
    pub(super) apart: bool,
}

impl Cell {
    pub(super) fn is(&self, chars: &str) -> bool {
        chars.contains(self.glyph.char())
    }

    pub(super) fn is_blank(&self) -> bool {
        self.glyph.is_sign(BLANKS)
    }

    /// Whether it can be a digit of a number.
    pub(super) fn is_figure(&self) -> bool {
        self.glyph.is_symbol() || self.is_blank()
    }

    pub(super) fn is_letter(&self) -> bool {
        matches!(self.glyph.kind, Kind::Letter(_))
    }

    pub(super) fn is_digit(&self) -> bool {
        matches!(self.glyph.kind, Kind::Digit(_))
    }

    /// A small letter other than `x`, which among capitals is a sign or a blank.
    pub(super) fn is_small(&self) -> bool {
        self.glyph.is_small()
    }

    pub(super) fn is_capital(&self) -> bool {
        self.glyph.char().is_uppercase()
    }

    /// A figure that may be meant as a times sign.
    pub(super) fn may_be_times(&self) -> bool {
        self.is(TIMES)
    }

    /// Part of a horizontal line.
    pub(super) fn is_stroke(&self) -> bool {
        self.glyph.is_sign("-_=~‾¯⎯▔▁")
            || matches!(self.glyph.kind, Kind::Sign('\u{2500}'..='\u{257f}')) && !self.is(BARS)
    }

    pub(super) fn make_blank(&mut self) {
        self.glyph.kind = Kind::Sign('#');
    }
}

/// From the first cell to the last.
pub(super) fn span(cells: &[Cell]) -> Range<usize> {
    match (cells.first(), cells.last()) {
        (Some(first), Some(last)) => first.glyph.span.start..last.glyph.span.end,
        _ => 0..0,
    }
}

/// The runs of cells that no space parts.
pub(super) fn chunks(cells: &[Cell]) -> impl Iterator<Item = &[Cell]> + Clone {
    cells.chunk_by(|_, next| !next.apart)
}

/// Whether the cells are these lower-case letters, in any case.
pub(super) fn spells(cells: &[Cell], word: &str) -> bool {
    cells
        .iter()
        .flat_map(|cell| cell.glyph.char().to_lowercase())
        .eq(word.chars())
}

#[derive(Clone, Debug)]
pub(super) struct PageLine<'a> {
    /// Up to the first `;`. Never empty.
    pub(super) cells: Vec<Cell>,
    /// The whole line as typed.
    pub(super) glyphs: &'a [Glyph],
    /// What follows the row: conditions after a `;`, or a label.
    pub(super) tail: &'a [Glyph],
    /// An empty line stands above it.
    pub(super) below_gap: bool,
    /// It is underlined, which stands for a rule beneath it.
    pub(super) underlined: bool,
}

impl PageLine<'_> {
    pub(super) fn span(&self) -> Range<usize> {
        span(&self.cells)
    }

    /// A horizontal line. One plain dash is a sign.
    pub(super) fn is_rule(&self) -> bool {
        let strokes = self.cells.iter().filter(|cell| cell.is_stroke()).count();
        self.cells
            .iter()
            .all(|cell| cell.is_stroke() || cell.is("+:") || cell.is(BARS))
            && (strokes > 1 || strokes == 1 && !self.cells.iter().any(|cell| cell.is("-=+")))
    }
}

pub(super) struct Page<'a> {
    pub(super) text: &'a str,
    /// Those that are not empty.
    pub(super) lines: Vec<PageLine<'a>>,
    /// The lines were cut out of longer ones, so their columns mean nothing.
    pub(super) flattened: bool,
}

impl<'a> Page<'a> {
    pub(super) fn new(text: &'a str, glyphs: &'a [Glyph], builder: &Builder) -> Self {
        let widths = Widths::of(text);
        let typed_lines: Vec<&[Glyph]> = lines(glyphs).collect();
        let mut lines = Vec::new();
        let mut below_gap = false;
        for (&whole, row) in typed_lines.iter().zip(labels::rows(&typed_lines)) {
            let is_table = is_table_row(whole);
            let (head, mut tail) = if is_table {
                (whole, &[][..])
            } else {
                head_and_tail(whole, row.end)
            };
            let mut own_cells = cells(text, head, is_table, widths, builder);
            if !is_table && row.start > 0 {
                own_cells.retain(|cell| cell.glyph.span.start >= whole[row.start].span.start);
            }
            if own_cells.is_empty() {
                own_cells = cells(text, std::mem::take(&mut tail), false, widths, builder);
            }
            if own_cells.is_empty() {
                below_gap = trim(whole).is_empty();
                continue;
            }
            lines.push(PageLine {
                cells: own_cells,
                glyphs: trim(whole),
                tail,
                below_gap,
                underlined: head.iter().any(|glyph| glyph.char() == LOW_LINE),
            });
            below_gap = false;
        }
        Self {
            text,
            lines,
            flattened: false,
        }
    }

    /// Whether these lines all start in one column, as they do when a paste loses its indentation.
    pub(super) fn is_flush(&self, lines: Range<usize>) -> bool {
        let mut starts = self.lines[lines].iter().map(|line| line.cells[0].start);
        let first = starts.next();
        self.flattened || starts.all(|start| Some(start) == first)
    }
}

/// A line's row, and what follows it: its conditions, or else the label that starts at `label_start`.
fn head_and_tail(line: &[Glyph], label_start: usize) -> (&[Glyph], &[Glyph]) {
    let cut = conditions_start(&line[..label_start]);
    if cut + 1 < label_start {
        (&line[..cut], &line[cut + 1..])
    } else {
        (&line[..cut], &line[label_start..])
    }
}

/// The index of the `;` before a row's conditions or, as in `MONEY, E = 5`, of the gap that sets them off.
fn conditions_start(line: &[Glyph]) -> usize {
    let end = line
        .iter()
        .position(|glyph| glyph.is_sign(";"))
        .unwrap_or(line.len());
    let row = &line[..end];
    let is_figure = |glyph: &Glyph| glyph.is_symbol() || glyph.is_sign(BLANKS);
    if !row.iter().any(|glyph| glyph.is_sign("=<>(")) {
        return end;
    }
    let start = row.iter().position(is_figure).unwrap_or(end);
    let number_length = row[start..]
        .iter()
        .take_while(|glyph| is_figure(glyph) || glyph.is_space())
        .count();
    let sets_off_condition = |&index: &usize| {
        let is_wide = row[index].is_space()
            && line
                .get(index + 1)
                .is_some_and(|next| next.is_space() || next.is_sign("("));
        let follows_figure = !row[index - 1].is_space() && !TIMES.contains(row[index - 1].char());
        (is_wide || row[index].is_sign(","))
            && follows_figure
            && starts_with_condition(&row[index..])
    };
    (start + 1..end.min(start + number_length + 1))
        .find(sets_off_condition)
        .unwrap_or(end)
}

/// Whether a given such as `E = 5` comes first, or a word that leads to one.
fn starts_with_condition(glyphs: &[Glyph]) -> bool {
    const LOOKED_AT: usize = 8;
    let solid: String = glyphs
        .iter()
        .filter(|glyph| !glyph.is_space())
        .take(LOOKED_AT)
        .map(Glyph::char)
        .collect();
    let typed = solid.trim_start_matches([',', '(']);
    let characters: Vec<char> = typed.chars().collect();
    matches!(characters[..], [letter, '=', '0'..='9', ..] if letter.is_alphabetic())
        || typed.starts_with("where")
        || typed.starts_with("given")
}

/// `| S | E |`, or `;S;E` as a spreadsheet saves it.
fn is_table_row(line: &[Glyph]) -> bool {
    let line = trim(line);
    let is_barred = matches!(line, [first, _, .., last] if first.is_sign("|") && last.is_sign("|"));
    let mut fields = line.split(|glyph| glyph.is_sign(";")).map(trim);
    is_barred
        || fields.clone().count() > 2
            && fields.all(|field| field.iter().all(|glyph| glyph.kind == field[0].kind))
}

/// How wide such characters as `□` and `×` are, whose width depends on the text around them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Widths {
    Narrow,
    Wide,
}

impl Widths {
    fn of(text: &str) -> Self {
        let is_full_width =
            |character: char| matches!(character, '\u{3000}' | '０'..='９' | 'Ａ'..='Ｚ');
        if text.contains(is_full_width) {
            Self::Wide
        } else {
            Self::Narrow
        }
    }
}

/// The cells of one line. Arrows and underlining only decorate it.
pub(super) fn cells(
    text: &str,
    line: &[Glyph],
    is_table: bool,
    widths: Widths,
    builder: &Builder,
) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Vec::new();
    let mut ends = [0; MEASURES];
    let mut apart = false;
    for (index, glyph) in line.iter().enumerate() {
        if matches!(glyph.char(), OVERLINE | LOW_LINE) {
            continue;
        }
        let is_named = builder.is_named_blank(text, glyph);
        let is_border = !is_named && (glyph.is_sign(",") || is_table && glyph.is_sign("|;"));
        let start = ends[0];
        ends = if glyph.kind == Kind::Tab {
            after_tab(ends)
        } else {
            let width = width_at(text, line, index, widths);
            [
                ends[0] + width,
                ends[1] + width,
                ends[2] + 1,
                ends[3] + usize::from(is_border),
            ]
        };
        if glyph.is_white() || is_border || !is_named && glyph.is_sign("\"`↓⇓⇣↧") {
            apart = true;
            continue;
        }
        let mut cell = Cell {
            glyph: glyph.clone(),
            start,
            ends,
            apart,
        };
        apart = false;
        // `[ ]` is one box.
        if let Some(open) = cells.pop_if(|open| open.is("[") && cell.is("]")) {
            cell.make_blank();
            cell.glyph.span.start = open.glyph.span.start;
            cell.start = open.start;
            cell.apart = open.apart;
        }
        // These may also be signs or rules, which only the layout can tell.
        if is_named && !cell.may_be_times() && !cell.is("-_") {
            cell.make_blank();
        }
        cells.push(cell);
    }
    cells
}

/// The column after a tab, by each measure.
fn after_tab([wide, narrow, characters, table_cells]: [usize; MEASURES]) -> [usize; MEASURES] {
    let next_stop = |column: usize, size: usize| (column / size + 1) * size;
    [
        next_stop(wide, 8),
        next_stop(narrow, 4),
        next_stop(characters, 8),
        table_cells + 1,
    ]
}

/// How many columns a glyph takes. One that shares its cluster with others takes only its own.
fn width_at(text: &str, line: &[Glyph], index: usize, widths: Widths) -> usize {
    let glyph = &line[index];
    let mut neighbours = line[..index].last().into_iter().chain(line.get(index + 1));
    let shares_cluster = neighbours.any(|neighbour| neighbour.span == glyph.span);
    match glyph.kind {
        Kind::Letter(letter) if shares_cluster => letter.width().unwrap_or(1),
        _ if shares_cluster => 1,
        Kind::Sign(_) | Kind::Picture if widths == Widths::Wide => {
            text[glyph.span.clone()].width_cjk()
        }
        _ => text[glyph.span.clone()].width(),
    }
}
