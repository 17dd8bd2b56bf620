//! The paragraphs and tables of a document, or of one of its cells.

use docx_rs::{
    AlignmentType, HeightRule, LineSpacing, LineSpacingType, Paragraph, Run, Shading, Table,
    TableCell, TableCellBorder, TableCellBorderPosition as Side, TableCellBorders,
    TableCellMargins, TableLayoutType, TableRow, VAlignType, WidthType,
};

use crate::direction;
use crate::figure::{Cell, Figure, Look};
use crate::wording::Field;

/// Between two cards.
const GAP: f32 = 12.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Weight {
    Plain,
    Bold,
    Muted,
}

pub(super) enum Block {
    Paragraph(Box<Paragraph>),
    Table(Box<Table>),
}

pub(super) struct Body {
    pub(super) blocks: Vec<Block>,
    /// In points.
    pub(super) width: f32,
    /// Of the type and the boxes.
    pub(super) scale: f32,
    /// A cell is never split, and lines kept together in it would chain the rows of its table.
    pub(super) is_cell: bool,
}

/// Twentieths of a point.
pub(super) fn twips(points: f32) -> usize {
    (points * 20.0).round() as usize
}

/// A paragraph that only takes up this height.
fn space(points: f32) -> Paragraph {
    Paragraph::new().size(2).line_spacing(
        LineSpacing::new()
            .line(twips(points) as i32)
            .line_rule(LineSpacingType::Exact),
    )
}

/// `weight` is in eighths of a point.
fn borders(sides: &[Side], weight: usize) -> TableCellBorders {
    let border = |side: &Side| {
        TableCellBorder::new(side.clone())
            .size(weight)
            .color(if weight > 6 { "000000" } else { "8C8C8C" })
    };
    sides
        .iter()
        .map(border)
        .fold(TableCellBorders::with_empty(), TableCellBorders::set)
}

fn cell(width: f32) -> TableCell {
    TableCell::new().width(twips(width), WidthType::Dxa)
}

impl Body {
    pub(super) fn new(width: f32, scale: f32) -> Self {
        Self {
            blocks: Vec::new(),
            width,
            scale,
            is_cell: false,
        }
    }

    /// A cell, with one of the columns if that is about the width that it wants, or else all of them.
    pub(super) fn card(&self, columns: usize, wanted: f32) -> Self {
        let one = self.width / columns as f32 - GAP;
        let width = if 0.8 * wanted * self.scale <= one {
            one
        } else {
            self.width - GAP
        };
        Self {
            is_cell: true,
            ..Self::new(width, self.scale)
        }
    }

    pub(super) fn push(&mut self, paragraph: Paragraph) {
        self.blocks.push(Block::Paragraph(paragraph.into()));
    }

    pub(super) fn run(&self, text: &str, size: f32, weight: Weight) -> Run {
        let run = Run::new()
            .add_text(direction::embedded(text))
            .size((2.0 * size * self.scale).round() as usize);
        match weight {
            Weight::Plain => run,
            Weight::Bold => run.bold(),
            Weight::Muted => run.color("555555"),
        }
    }

    pub(super) fn line(&self, text: &str, size: f32, weight: Weight) -> Paragraph {
        Paragraph::new()
            .size((2.0 * size * self.scale).round() as usize)
            .add_run(self.run(text, size, weight))
    }

    pub(super) fn text(&mut self, text: &str, size: f32, weight: Weight) {
        if !text.is_empty() {
            self.push(
                self.line(text, size, weight)
                    .line_spacing(LineSpacing::new().after(60)),
            );
        }
    }

    /// A paragraph follows it: two tables would merge without one, and a cell has to end in one.
    fn table(&mut self, rows: Vec<TableRow>, widths: &[f32], padding: f32) {
        let table = Table::without_borders(rows.into_iter().map(TableRow::cant_split).collect())
            .set_grid(widths.iter().copied().map(twips).collect())
            .width(twips(widths.iter().sum()), WidthType::Dxa)
            .layout(TableLayoutType::Fixed)
            .margins(TableCellMargins::new().margin(0, twips(padding), 0, 0));
        self.blocks.push(Block::Table(table.into()));
        self.push(space(7.0));
    }

    /// Labels, each with a line to write on and what follows that.
    pub(super) fn blanks(&mut self, fields: &[Field]) {
        if fields.is_empty() {
            return;
        }
        let widths: Vec<_> = fields.iter().map(|it| it.share * self.width).collect();
        let field = |(it, &width): (&Field, &f32)| {
            let label = if it.after.is_empty() {
                it.label.into()
            } else {
                format!("{}{:8}{}", it.label, "", it.after)
            };
            cell(width)
                .add_paragraph(self.line(&label, 10.5, Weight::Plain))
                .set_borders(borders(&[Side::Bottom], 4))
                .vertical_align(VAlignType::Bottom)
        };
        let row = TableRow::new(fields.iter().zip(&widths).map(field).collect())
            .row_height(twips(22.0) as f32);
        self.table(vec![row], &widths, 0.0);
    }

    /// `side` is that of a box, where there is room for it.
    pub(super) fn figure(&mut self, figure: &Figure, side: f32) {
        let longest = |column: usize| {
            let cells = figure
                .rows
                .iter()
                .flat_map(|row| &row.cells)
                .filter(|it| it.column == column);
            cells.map(|it| it.text.chars().count()).max().unwrap_or(1) as f32
        };
        let size = 5.5 + side / 3.0;
        let mut widths: Vec<_> = (0..figure.columns)
            .map(|it| side.max(0.6 * size * longest(it) + 3.0) * self.scale)
            .collect();
        let has_names = figure.rows.iter().any(|row| !row.name.is_empty());
        widths.extend(has_names.then_some(90.0 * self.scale));
        let shrink = (self.width / widths.iter().sum::<f32>()).min(1.0);
        widths.iter_mut().for_each(|width| *width *= shrink);
        let (mut rows, last) = (Vec::new(), figure.rows.len() - 1);
        for (at, row) in figure.rows.iter().enumerate() {
            let name = Cell {
                column: figure.columns,
                text: row.name.clone(),
                look: Look::Small,
            };
            let cells = widths.iter().enumerate().map(|(column, &width)| {
                let content = row
                    .cells
                    .iter()
                    .chain([&name])
                    .find(|it| it.column == column);
                self.square(content, width, size * shrink, at < last)
            });
            let has = |look| row.cells.iter().any(|it| it.look == look);
            let height = if has(Look::Box) { side } else { side * 0.6 } * self.scale * shrink;
            rows.push(
                TableRow::new(cells.collect())
                    .row_height(twips(height) as f32)
                    .height_rule(HeightRule::AtLeast),
            );
            let gaps = row.rule.iter().map(Some).chain(
                (has(Look::SmallBox) || has(Look::Box) || row.rule.is_some()).then_some(None),
            );
            for rule in gaps.filter(|_| at < last) {
                let gap = |(column, &width): (usize, &f32)| {
                    let gap = cell(width).add_paragraph(space(side / 8.0).keep_next(!self.is_cell));
                    if rule.is_some_and(|it| it.contains(&column)) {
                        gap.set_borders(borders(&[Side::Bottom], side as usize / 2))
                    } else {
                        gap
                    }
                };
                rows.push(TableRow::new(widths.iter().enumerate().map(gap).collect()));
            }
        }
        self.table(rows, &widths, 0.0);
    }

    fn square(&self, content: Option<&Cell>, width: f32, size: f32, is_kept: bool) -> TableCell {
        let (text, look) = content.map_or(("", Look::Small), |it| (&*it.text, it.look));
        let line = match look {
            Look::Plain | Look::Box => self.line(text, size, Weight::Plain),
            Look::Strong | Look::Label => self.line(text, size * 0.9, Weight::Bold),
            Look::Small | Look::SmallBox => self.line(text, size * 0.7, Weight::Muted),
        };
        let mut square = cell(width)
            .vertical_align(VAlignType::Center)
            .add_paragraph(
                line.align(AlignmentType::Center)
                    .keep_next(is_kept && !self.is_cell),
            );
        if matches!(look, Look::Label | Look::Box | Look::SmallBox) {
            square = square.set_borders(borders(
                &[Side::Top, Side::Left, Side::Bottom, Side::Right],
                6,
            ));
        }
        if matches!(look, Look::Label | Look::Strong) {
            square.shading(Shading::new().fill("EAEAEA"))
        } else {
            square
        }
    }

    pub(super) fn cases(&mut self, table: &sumsmith_prove::Table) {
        let has_then = table.rows.iter().any(|it| !it.then.is_empty());
        let shares = if has_then {
            &[0.2, 0.42, 0.38][..]
        } else {
            &[0.2, 0.8]
        };
        let widths: Vec<_> = shares.iter().map(|share| share * self.width).collect();
        let row = |[case, then, end]: [&str; 3], weight: Weight| {
            let texts = [case]
                .into_iter()
                .chain(has_then.then_some(then))
                .chain([end]);
            let cells = texts.zip(&widths).map(|(text, &width)| {
                let line = self
                    .line(text, 9.0, weight)
                    .keep_next(weight == Weight::Bold);
                cell(width)
                    .add_paragraph(line)
                    .set_borders(borders(&[Side::Bottom], 4))
            });
            TableRow::new(cells.collect())
        };
        let cases = table.rows.iter().map(|it| {
            row(
                [&("› ".repeat(it.depth) + &it.case), &it.then, &it.end],
                Weight::Plain,
            )
        });
        let rows = std::iter::once(row(table.headings(), Weight::Bold))
            .chain(cases)
            .collect();
        self.table(rows, &widths, 6.0);
    }

    /// How many cards of this width go side by side.
    pub(super) fn columns_of(&self, width: f32) -> usize {
        ((self.width / (width * self.scale)) as usize).max(1)
    }

    /// Sets cards in rows, with a new page after every `per_page` of them.
    pub(super) fn cards(&mut self, cards: Vec<Self>, columns: usize, per_page: Option<usize>) {
        let (pitch, count) = (self.width / columns as f32, cards.len());
        let (mut rows, mut used): (Vec<Vec<TableCell>>, _) = (Vec::new(), columns);
        for (card, number) in cards.into_iter().zip(1..) {
            let span = if card.width > pitch { columns } else { 1 };
            if used + span > columns {
                rows.push(Vec::new());
                used = 0;
            }
            let filled = card.blocks.into_iter().fold(
                cell(pitch * span as f32).grid_span(span),
                |cell, block| match block {
                    Block::Paragraph(it) => cell.add_paragraph(*it),
                    Block::Table(it) => cell.add_table(*it),
                },
            );
            rows.last_mut()
                .into_iter()
                .zip([filled])
                .for_each(|(row, cell)| row.push(cell));
            used += span;
            if number == count || per_page.is_some_and(|it| number % it == 0) {
                self.table(
                    rows.drain(..).map(TableRow::new).collect(),
                    &vec![pitch; columns],
                    GAP,
                );
                self.blocks.extend(
                    (number < count)
                        .then(|| Block::Paragraph(space(1.0).page_break_before(true).into())),
                );
                used = columns;
            }
        }
    }
}
