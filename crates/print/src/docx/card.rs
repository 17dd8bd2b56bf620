//! A card as paragraphs, with a real table for every board.

use sumsmith_model::BoardStyle;

use super::xml::{self, Borders, CellStyle, ParagraphStyle, RunStyle};
use crate::content::{Card, CaseLine, Cell, Figure, FigureRow, FigureSize, Look, Piece, TextRole};

/// A word processor's table has no more columns than this.
pub(super) const MOST_COLUMNS: usize = 63;
/// About how wide a character is, as a share of its type's size.
const CHARACTER_WIDTH: f32 = 0.62;
/// The width of the column that names a board's rows.
const NAME_WIDTH: f32 = 90.0;
const STEP_INDENT: f32 = 18.0;

pub(super) struct CardWriter {
    pub(super) width: f32,
    /// How much larger than usual its type and its boxes are.
    pub(super) scale: f32,
    pub(super) number_size: f32,
    /// A cell is never parted, and lines kept together in one would chain the rows of its table.
    pub(super) is_in_cell: bool,
}

pub(super) fn figures_of(card: &Card) -> Vec<&Figure> {
    let mut figures = Vec::new();
    for piece in &card.pieces {
        match piece {
            Piece::Figure(figure) => figures.push(figure),
            Piece::Pair(in_letters, in_boxes) => figures.extend([in_letters, in_boxes]),
            Piece::Text(..) | Piece::Step(..) | Piece::Cases(_) => {}
        }
    }
    figures
}

/// The side of a figure's boxes, and the size of its type.
fn measures(figure: &Figure) -> (f32, f32) {
    match (figure.size, figure.style) {
        (FigureSize::Large, BoardStyle::Columns) => (23.0, 13.0),
        (FigureSize::Large, _) => (30.0, 14.0),
        (FigureSize::Medium, _) => (20.0, 13.0),
        (FigureSize::Small, _) => (14.0, 9.0),
    }
}

/// The width of each column of a figure at its full size.
pub(super) fn column_widths(figure: &Figure) -> Vec<f32> {
    let (side, type_size) = measures(figure);
    let least = match figure.style {
        BoardStyle::Columns => side,
        BoardStyle::Cells | BoardStyle::Circles => side * 0.55,
        BoardStyle::Bricks => side * 0.65,
    };
    let mut widths = vec![least; figure.columns()];
    for cell in figure.cells() {
        let mut needed = CHARACTER_WIDTH * type_size * cell.text.chars().count() as f32 + 3.0;
        if cell.look.is_framed() {
            needed = needed.max(side);
        }
        widths[cell.column] = widths[cell.column].max(needed / figure.span() as f32);
    }
    if figure.span() > 1 {
        let widest = widths.iter().copied().fold(0.0, f32::max);
        widths.fill(widest);
    }
    widths
}

impl CardWriter {
    fn style(&self, size: f32) -> RunStyle {
        RunStyle::sized(size * self.scale)
    }

    pub(super) fn card(&self, card: &Card) -> String {
        let number = RunStyle {
            is_bold: true,
            ..self.style(self.number_size)
        };
        let caption = RunStyle {
            is_muted: true,
            ..self.style(self.number_size * 0.75)
        };
        let runs = number.run(&format!("{}.", card.number.unwrap_or(1)))
            + &caption.run(&format!("  {}", card.caption));
        let head = ParagraphStyle {
            is_kept_with_next: !self.is_in_cell,
            before: 10.0,
            after: 4.0,
            ..ParagraphStyle::default()
        };
        let mut xml = head.paragraph(&runs, number.size);
        for piece in &card.pieces {
            xml += &self.piece(piece);
        }
        xml
    }

    fn piece(&self, piece: &Piece) -> String {
        let spaced = ParagraphStyle {
            after: 3.0,
            ..ParagraphStyle::default()
        };
        match piece {
            Piece::Text(role, text) => {
                let style = RunStyle {
                    is_bold: role.is_bold(),
                    is_muted: *role == TextRole::Reminder,
                    ..self.style(role.size())
                };
                spaced.text(text, style)
            }
            Piece::Step(number, text) => {
                let hanging = ParagraphStyle {
                    indent: STEP_INDENT,
                    hanging: STEP_INDENT,
                    ..spaced
                };
                hanging.text(&format!("{number}. {text}"), self.style(10.0))
            }
            Piece::Figure(figure) => self.figure(figure),
            Piece::Pair(in_letters, in_boxes) => self.figure(in_letters) + &self.figure(in_boxes),
            Piece::Cases(lines) => self.cases(lines),
        }
    }

    fn figure(&self, figure: &Figure) -> String {
        let mut widths = column_widths(figure);
        let has_names = figure.rows.iter().any(|row| !row.name.is_empty());
        if has_names {
            widths.push(NAME_WIDTH);
        }
        let scale = self.scale.min(self.width / widths.iter().sum::<f32>());
        for width in &mut widths {
            *width *= scale;
        }
        let (side, type_size) = measures(figure);
        let mut rows = String::new();
        for (index, row) in figure.rows.iter().enumerate() {
            let is_last = index + 1 == figure.rows.len();
            let paragraph = ParagraphStyle {
                is_kept_with_next: !is_last && !self.is_in_cell,
                alignment: Some("center"),
                ..ParagraphStyle::default()
            };
            let mut named = row.clone();
            if has_names {
                named.cells.push(Cell {
                    column: widths.len() - 1,
                    text: row.name.clone(),
                    look: Look::Carry,
                });
            }
            let has_boxes = row
                .cells
                .iter()
                .any(|cell| matches!(cell.look, Look::Box | Look::Ring | Look::Given));
            let height = if has_boxes { side } else { side * 0.6 };
            rows += &xml::row(
                &figure_cells(&named, figure.span(), &widths, paragraph, type_size * scale),
                height * scale,
            );
            if !row.rules.is_empty() && !is_last {
                rows += &rule_rows(row, &widths, paragraph);
            }
        }
        xml::table(&widths, 0.0, &rows)
    }

    fn cases(&self, lines: &[CaseLine]) -> String {
        let has_then = lines.iter().any(|line| !line.then.is_empty());
        let shares: &[f32] = if has_then {
            &[0.2, 0.42, 0.38]
        } else {
            &[0.2, 0.8]
        };
        let widths: Vec<f32> = shares.iter().map(|share| share * self.width).collect();
        let mut rows = String::new();
        for (index, line) in lines.iter().enumerate() {
            let case = "› ".repeat(line.depth) + &line.case;
            let texts = if has_then {
                vec![&case, &line.then, &line.end]
            } else {
                vec![&case, &line.end]
            };
            let style = RunStyle {
                is_bold: index == 0,
                ..self.style(9.0)
            };
            let paragraph = ParagraphStyle {
                is_kept_with_next: index == 0,
                ..ParagraphStyle::default()
            };
            let mut cells = String::new();
            for (text, &width) in texts.into_iter().zip(&widths) {
                cells += &CellStyle {
                    width,
                    borders: Borders::Underline,
                    ..CellStyle::default()
                }
                .cell(&paragraph.text(text, style));
            }
            rows += &xml::row(&cells, 0.0);
        }
        xml::table(&widths, 6.0, &rows)
    }
}

/// The cells of one row of a figure, with an empty one wherever it has none.
fn figure_cells(
    row: &FigureRow,
    span: usize,
    widths: &[f32],
    paragraph: ParagraphStyle,
    type_size: f32,
) -> String {
    let mut xml = String::new();
    let mut column = 0;
    while column < widths.len() {
        let Some(cell) = row.cells.iter().find(|cell| cell.column == column) else {
            xml += &CellStyle {
                width: widths[column],
                ..CellStyle::default()
            }
            .cell(&paragraph.paragraph("", 2.0));
            column += 1;
            continue;
        };
        let is_small = matches!(cell.look, Look::Carry | Look::CarryBox);
        let text = RunStyle {
            size: if is_small { type_size * 0.8 } else { type_size },
            is_bold: matches!(cell.look, Look::Fresh | Look::Total | Look::Label),
            is_italic: false,
            is_muted: is_small,
        };
        let style = CellStyle {
            width: widths[column] * span as f32,
            span,
            borders: if cell.look.is_framed() {
                Borders::Box
            } else {
                Borders::None
            },
            is_tinted: matches!(cell.look, Look::Fresh | Look::Given | Look::Label),
            is_centred: true,
        };
        xml += &style.cell(&paragraph.text(&cell.text, text));
        column += span;
    }
    xml
}

/// Two thin rows with a row's rules between them, so that the rules stand clear of any boxes.
fn rule_rows(row: &FigureRow, widths: &[f32], paragraph: ParagraphStyle) -> String {
    let empty = paragraph.paragraph("", 2.0);
    let mut above = String::new();
    let mut beneath = String::new();
    for (column, &width) in widths.iter().enumerate() {
        let plain = CellStyle {
            width,
            ..CellStyle::default()
        };
        let is_ruled = row.rules.iter().any(|rule| rule.contains(&column));
        above += &CellStyle {
            borders: if is_ruled {
                Borders::Rule
            } else {
                Borders::None
            },
            ..plain
        }
        .cell(&empty);
        beneath += &plain.cell(&empty);
    }
    xml::row(&above, 0.0) + &xml::row(&beneath, 0.0)
}
