//! A written working, drawn in true columns.

use super::drawing::{BLACK, Drawing, FAINT, Pen, Point, TINT};
use super::fonts::Fonts;
use sumsmith_model::{Alphametic, BoardRow, Mark, Symbol, Working, digit_char, printed_sign};

/// More rows than this are set close, so that they fit a page.
const ROOMY_ROWS: usize = 13;
/// A longer sum goes on in a second block beside the first.
const BLOCK_ROWS: usize = 44;
/// A tall working with more columns than this, in all its blocks, has no room for boxes.
const BOXED_COLUMNS: usize = 24;

/// The side of a box that a digit is written in.
pub(super) const BOX: f32 = 23.0;
/// The height of the letter above it.
pub(super) const LABEL: f32 = 16.0;
const BOX_LINE: Option<(f32, u8)> = Some((0.7, FAINT));

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Each letter above its box.
    Roomy,
    /// Each letter in the left of its box.
    Close,
    /// No boxes: for an answer key, and for a working too large for them.
    Bare,
}

pub(super) struct Painter<'a> {
    pub(super) puzzle: &'a Alphametic,
    /// The digits to write in: the givens, or a solution.
    pub(super) values: &'a [Option<u8>],
    pub(super) fonts: &'a Fonts<'a>,
}

impl Painter<'_> {
    /// A box under a label, and what is written in it.
    pub(super) fn labelled_box(&self, label: &str, value: Option<String>) -> Drawing {
        let mut drawing = Drawing::sized(BOX, LABEL + BOX);
        drawing.rectangle((0.0, 0.0), (BOX, LABEL), None, Some(TINT));
        drawing.rectangle((0.0, 0.0), (BOX, LABEL + BOX), BOX_LINE, None);
        drawing.centred(
            (BOX / 2.0, LABEL / 2.0),
            label,
            self.fonts.fitted(label, Pen::bold(12.0), BOX - 4.0),
        );
        value.into_iter().for_each(|value| {
            drawing.centred((BOX / 2.0, LABEL + BOX / 2.0), value, Pen::plain(16.0))
        });
        drawing
    }

    pub(super) fn digit(&self, unknown: usize) -> Option<String> {
        self.values[unknown].map(|digit| digit_char(digit).into())
    }

    /// The letter that a symbol is, if it is one.
    fn letter(&self, symbol: Symbol) -> Option<&str> {
        symbol
            .unknown()
            .map(|at| &self.puzzle.unknowns[at])
            .filter(|it| !it.is_blank())
            .map(|it| it.name.as_str())
    }

    /// The working with boxes to fill in or, if `bare`, small and in digits.
    pub(super) fn working(&self, working: &Working, bare: bool) -> Drawing {
        let board = working.board();
        let blocks = if matches!(working, Working::Sum(_)) {
            board.rows.len().div_ceil(BLOCK_ROWS)
        } else {
            1
        };
        let style = match board.rows.len() {
            _ if bare
                || board.rows.len() > ROOMY_ROWS && blocks * board.columns > BOXED_COLUMNS =>
            {
                Style::Bare
            }
            rows if rows > ROOMY_ROWS && self.puzzle.has_letters() => Style::Close,
            _ => Style::Roomy,
        };
        let pitch = match style {
            Style::Roomy => BOX + 2.0,
            Style::Close => 28.0,
            Style::Bare => 9.0,
        };
        let mut all = Drawing::default();
        for (index, rows) in board
            .rows
            .chunks(board.rows.len().div_ceil(blocks))
            .enumerate()
        {
            let mut block = Drawing::sized(board.columns as f32 * pitch, 0.0);
            if index == 0 && style != Style::Bare {
                self.carries(working, board.columns, pitch, &mut block);
            }
            // The rule above a bracket is drawn as part of it.
            let is_roofed = |at: usize| rows.get(at + 1).is_some_and(has_bracket);
            rows.iter()
                .enumerate()
                .for_each(|(at, row)| self.row(row, style, pitch, is_roofed(at), &mut block));
            all.place(&block, index as f32 * (block.width + 14.0), 0.0, 1.0);
        }
        all
    }

    /// Small boxes above the columns that a carry or borrow can reach.
    fn carries(&self, working: &Working, columns: usize, pitch: f32, drawing: &mut Drawing) {
        const SIDE: f32 = 13.0;
        let is_tall = matches!(working, Working::Sum(sum) if sum.terms.len() > 10);
        let (places, width) = (
            carried_places(working, columns),
            if is_tall { 20.0 } else { SIDE },
        );
        let solution: Option<Vec<u8>> = self.values.iter().copied().collect();
        let carries = working
            .addition()
            .zip(solution)
            .map(|(sum, values)| sum.carries(self.puzzle.base(), &values));
        for place in 1..places {
            let middle = ((columns - place) as f32 - 0.5) * pitch;
            drawing.rectangle(
                (middle - width / 2.0, 0.0),
                (width, SIDE),
                Some((0.5, FAINT)),
                None,
            );
            carries.iter().for_each(|all| {
                drawing.centred(
                    (middle, SIDE / 2.0),
                    all[place - 1].to_string(),
                    Pen::plain(8.0),
                )
            });
            drawing.height = SIDE + 4.0;
        }
    }

    fn row(
        &self,
        row: &BoardRow,
        style: Style,
        pitch: f32,
        is_roofed: bool,
        drawing: &mut Drawing,
    ) {
        let has_letters = row
            .marks
            .iter()
            .any(|(_, mark)| matches!(mark, Mark::Symbol(it) if self.letter(*it).is_some()));
        let (height, gap, size) = match style {
            Style::Roomy => (if has_letters { LABEL + BOX } else { BOX }, 3.0, 16.0),
            Style::Close => (13.5, 1.0, 10.0),
            Style::Bare => (11.0, 0.5, 9.5),
        };
        let (top, rule_gap) = (drawing.height, if style == Style::Bare { 1.5 } else { 3.5 });
        let weight = if style == Style::Bare { 0.6 } else { 1.4 };
        let level = if style == Style::Roomy {
            top + height - BOX / 2.0
        } else {
            top + height / 2.0
        };
        for (index, &(column, mark)) in row.marks.iter().enumerate() {
            let middle = (column as f32 + 0.5) * pitch;
            match mark {
                Mark::Given(_) | Mark::Total(_) => {}
                Mark::Symbol(symbol) => {
                    self.symbol(symbol, style, (middle, level), Pen::plain(size), drawing)
                }
                Mark::Sign(sign @ (')' | '(' | '√')) => {
                    let number = row.marks[index + 1..]
                        .iter()
                        .take_while(|(_, mark)| matches!(mark, Mark::Symbol(_)));
                    let end = (column + 1 + number.count()) as f32 * pitch;
                    let is_open =
                        sign == '(' || row.marks.iter().any(|(_, mark)| *mark == Mark::Sign('('));
                    let mut points =
                        bracket(sign, (middle, top - rule_gap), (pitch, height + rule_gap));
                    points.extend((!is_open).then_some((end, top - rule_gap)));
                    drawing.line(&points, weight, BLACK);
                }
                Mark::Sign(sign) => {
                    drawing.centred((middle, level), printed_sign(sign), Pen::plain(size))
                }
            }
        }
        drawing.height = top + height + gap;
        if let Some(rule) = &row.rule {
            let y = top + height + rule_gap;
            if !is_roofed {
                drawing.line(
                    &[(rule.start as f32 * pitch, y), (rule.end as f32 * pitch, y)],
                    weight,
                    BLACK,
                );
            }
            drawing.height = y + rule_gap;
        }
    }

    /// `middle` is that of the place where its digit goes.
    fn symbol(&self, symbol: Symbol, style: Style, middle: Point, pen: Pen, drawing: &mut Drawing) {
        let (x, y) = middle;
        let Some(unknown) = symbol.unknown() else {
            let x = if style == Style::Close { x + 6.0 } else { x };
            return drawing.centred(
                (x, y),
                digit_char(symbol.digit(&[])),
                Pen {
                    bold: style != Style::Bare,
                    ..pen
                },
            );
        };
        let mut place = middle;
        match (style, self.letter(symbol)) {
            (Style::Bare, letter) if self.values[unknown].is_none() => {
                let name = letter.unwrap_or("□");
                drawing.centred(middle, name, self.fonts.fitted(name, pen, 8.5));
            }
            (Style::Bare, _) => {}
            (Style::Roomy, Some(letter)) => {
                return drawing.place(
                    &self.labelled_box(letter, self.digit(unknown)),
                    x - BOX / 2.0,
                    y - BOX / 2.0 - LABEL,
                    1.0,
                );
            }
            (Style::Roomy, None) => {
                drawing.rectangle((x - BOX / 2.0, y - BOX / 2.0), (BOX, BOX), BOX_LINE, None)
            }
            (Style::Close, letter) => {
                drawing.rectangle((x - 13.0, y - 6.75), (12.5, 13.5), None, Some(TINT));
                drawing.rectangle((x - 13.0, y - 6.75), (26.0, 13.5), Some((0.5, FAINT)), None);
                letter.into_iter().for_each(|it| {
                    drawing.centred(
                        (x - 6.75, y),
                        it,
                        self.fonts.fitted(it, Pen::bold(10.0), 11.5),
                    )
                });
                place = (x + 6.0, y);
            }
        }
        self.digit(unknown)
            .into_iter()
            .for_each(|digit| drawing.centred(place, digit, pen));
    }
}

/// Carries or borrows reach the places from the tens up to this one, which is left out.
pub(super) fn carried_places(working: &Working, columns: usize) -> usize {
    match working {
        Working::Sum(sum) => sum.addition().map_or(columns - 1, |sum| sum.boxes() + 1),
        Working::Product(it) if it.multiplier.len() == 1 => it.multiplicand.len(),
        _ => 0,
    }
}

fn has_bracket(row: &BoardRow) -> bool {
    row.marks
        .iter()
        .any(|(_, mark)| matches!(mark, Mark::Sign(')' | '√')))
}

/// A division's bracket or a radical sign, from its foot to its top.
fn bracket(sign: char, (middle, top): Point, (width, height): Point) -> Vec<Point> {
    const STEPS: u8 = 12;
    let at = |across: f32, down: f32| (middle + across * width, top + down * height);
    if sign == '√' {
        return vec![
            at(-0.4, 0.66),
            at(-0.25, 0.58),
            at(0.02, 1.0),
            at(0.36, 0.0),
        ];
    }
    let side = if sign == ')' { 1.0 } else { -1.0 };
    let downs = (0..=STEPS)
        .rev()
        .map(|step| f32::from(step) / f32::from(STEPS));
    downs
        .map(|down| at(side * (down * (1.0 - down) - 0.1), down))
        .collect()
}
