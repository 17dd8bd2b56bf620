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
        self.glyph.char().is_lowercase() && !self.is("xх")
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
    cells
        .first()
        .zip(cells.last())
        .map_or(0..0, |(first, last)| {
            first.glyph.span.start..last.glyph.span.end
        })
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
pub(super) struct Line<'a> {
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

impl Line<'_> {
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
    pub(super) lines: Vec<Line<'a>>,
    /// The lines were cut out of longer ones, so their columns mean nothing.
    pub(super) flattened: bool,
}

impl<'a> Page<'a> {
    pub(super) fn new(text: &'a str, glyphs: &'a [Glyph], builder: &Builder) -> Self {
        let mut page = Self {
            text,
            lines: Vec::new(),
            flattened: false,
        };
        let mut below_gap = false;
        let (widths, lines) = (Widths::of(text), lines(glyphs).collect::<Vec<_>>());
        for (whole, row) in lines.iter().copied().zip(labels::rows(&lines)) {
            let is_table = is_table_row(whole);
            let (head, rest) = if is_table {
                (whole, &[][..])
            } else {
                part(&whole[..row.end])
            };
            let mut tail = &whole[if rest.is_empty() && !is_table {
                row.end
            } else {
                whole.len().min(head.len() + 1)
            }..];
            let mut cells = cells(text, head, is_table, widths, builder);
            cells.retain(|cell| {
                is_table || row.start == 0 || cell.glyph.span.start >= whole[row.start].span.start
            });
            if cells.is_empty() {
                cells = self::cells(text, std::mem::take(&mut tail), false, widths, builder);
            }
            let underlined = head.iter().any(|glyph| glyph.char() == '\u{332}');
            let is_empty = cells.is_empty();
            if !is_empty {
                page.lines.push(Line {
                    cells,
                    glyphs: trim(whole),
                    tail,
                    below_gap,
                    underlined,
                });
            }
            below_gap = is_empty && trim(whole).is_empty();
        }
        page
    }

    /// Whether these lines all start in one column, as they do when a paste loses its indentation.
    pub(super) fn is_flush(&self, lines: Range<usize>) -> bool {
        let mut starts = self.lines[lines].iter().map(|line| line.cells[0].start);
        let first = starts.next();
        self.flattened || starts.all(|start| Some(start) == first)
    }
}

/// A line's row, and the conditions after a `;` or, as in `MONEY, E = 5`, set off from a number.
fn part(line: &[Glyph]) -> (&[Glyph], &[Glyph]) {
    let end = line
        .iter()
        .position(|glyph| glyph.is_sign(";"))
        .unwrap_or(line.len());
    let start = line
        .iter()
        .position(|glyph| glyph.is_symbol() || glyph.is_sign(BLANKS))
        .unwrap_or(end)
        .min(end);
    let number = line[start..end]
        .iter()
        .take_while(|it| it.is_symbol() || it.is_space() || it.is_sign(BLANKS));
    let is_condition = |at: usize| {
        let typed: String = line[at..end]
            .iter()
            .filter(|it| !it.is_space())
            .take(8)
            .map(Glyph::char)
            .collect();
        let typed: Vec<char> = typed.trim_start_matches([',', '(']).chars().collect();
        matches!(typed[..], [letter, '=', '0'..='9', ..] if letter.is_alphabetic())
            || ["where", "given"]
                .iter()
                .any(|word| typed.iter().copied().take(5).eq(word.chars()))
    };
    let is_break = |&at: &usize| {
        let is_gap = line[at].is_sign(",")
            || line[at].is_space()
                && line
                    .get(at + 1)
                    .is_some_and(|it| it.is_space() || it.is_sign("("));
        is_gap
            && !line[at - 1].is_space()
            && !TIMES.contains(line[at - 1].char())
            && is_condition(at)
    };
    let last = (start + number.count()).min(end.saturating_sub(1));
    let has_sign = line[..end].iter().any(|glyph| glyph.is_sign("=<>("));
    let cut = (start + 1..=last)
        .filter(|_| has_sign)
        .find(is_break)
        .unwrap_or(end);
    (&line[..cut], line.get(cut + 1..).unwrap_or_default())
}

/// `| S | E |`, or `;S;E` as a spreadsheet saves it.
fn is_table_row(line: &[Glyph]) -> bool {
    let line = trim(line);
    let fields = |mark: &'static str| line.split(move |glyph| glyph.is_sign(mark)).map(trim);
    line.len() > 2 && line[0].is_sign("|") && line[line.len() - 1].is_sign("|")
        || fields(";").count() > 2
            && fields(";").all(|field| field.iter().all(|it| it.kind == field[0].kind))
}

/// How wide such characters as `□` and `×` are, whose width depends on the text around them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Widths {
    Narrow,
    Wide,
}

impl Widths {
    fn of(text: &str) -> Self {
        let is_full_width = |c: char| matches!(c, '\u{3000}' | '０'..='９' | 'Ａ'..='Ｚ');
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
    let (mut cells, mut ends, mut apart) = (Vec::new(), [0; MEASURES], false);
    for (at, glyph) in line.iter().enumerate() {
        let next = line.get(at + 1);
        let named = builder.is_named_blank(text, glyph);
        if matches!(glyph.char(), '\u{305}' | '\u{332}') {
            continue;
        }
        let shares_span = next.is_some_and(|next| next.span == glyph.span)
            || at > 0 && line[at - 1].span == glyph.span;
        let width = match glyph.kind {
            Kind::Letter(c) if shares_span => c.width().unwrap_or(1),
            _ if shares_span => 1,
            Kind::Sign(_) | Kind::Picture if widths == Widths::Wide => {
                text[glyph.span.clone()].width_cjk()
            }
            _ => text[glyph.span.clone()].width(),
        };
        let is_border = !named && (glyph.is_sign(",") || is_table && glyph.is_sign("|;"));
        let stop = |end: usize, size: usize| (end / size + 1) * size;
        let start = ends[0];
        ends = match glyph.kind {
            Kind::Tab => [
                stop(ends[0], 8),
                stop(ends[1], 4),
                stop(ends[2], 8),
                ends[3] + 1,
            ],
            _ => [
                ends[0] + width,
                ends[1] + width,
                ends[2] + 1,
                ends[3] + usize::from(is_border),
            ],
        };
        if glyph.is_white() || is_border || !named && glyph.is_sign("\"`↓⇓⇣↧") {
            apart = true;
            continue;
        }
        let mut cell = Cell {
            glyph: glyph.clone(),
            start,
            ends,
            apart: std::mem::take(&mut apart),
        };
        // `[ ]` is one box.
        if let Some(open) = cells.pop_if(|open: &mut Cell| open.is("[") && cell.is("]")) {
            cell = Cell {
                glyph: Glyph {
                    kind: Kind::Sign('#'),
                    span: open.glyph.span.start..glyph.span.end,
                },
                ends,
                ..open
            };
        }
        // These may also be signs or rules, which only the layout can tell.
        if named && !cell.may_be_times() && !cell.is("-_") {
            cell.make_blank();
        }
        cells.push(cell);
    }
    cells
}
