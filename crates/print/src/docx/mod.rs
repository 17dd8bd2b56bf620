//! A worksheet that a word processor can edit: paragraphs, and a real table for every board.

mod body;
mod card;

use std::io::Cursor;

use docx_rs::{
    AlignmentType, Docx, Footer, LineSpacing, PageMargin, PageNum, Paragraph, RunFonts, Style,
    StyleType,
};

use super::item::Item;
use super::options::{Contents, SheetOptions};
use super::passage::{self, Part};
use super::version::Version;
use super::wording;
use body::{Block, Body, Weight, twips};
use sumsmith_model::{Error, ErrorKind, Setting};
use sumsmith_prove::Explanation;

const HEADING: &str = "Heading1";
/// A word processor's table has no more.
const MOST_COLUMNS: usize = 63;

struct Document<'a> {
    body: Body,
    title: &'a str,
    options: &'a SheetOptions,
}

pub(super) fn write(
    versions: &[Version],
    title: &str,
    options: &SheetOptions,
    contents: Contents,
) -> Result<Vec<u8>, Error> {
    let is_wide = |item: &Item| {
        item.puzzle
            .working()
            .is_some_and(|it| it.board().columns >= MOST_COLUMNS)
    };
    if let Some((number, _)) = versions
        .iter()
        .flat_map(Version::numbered)
        .find(|(_, item)| is_wide(item))
    {
        let error = ErrorKind::Limit.because(format!(
            "puzzle {number} has more columns than a word processor's table can"
        ));
        return Err(error.with_help(Setting::Format.to("svg") + " draws it at any size"));
    }
    let ((width, height), margin) = (options.paper.size(), options.paper.margin());
    let mut document = Document {
        body: Body::new(width - 2.0 * margin, options.scale()),
        title,
        options,
    };
    for version in versions.iter().filter(|_| contents != Contents::Answers) {
        document.puzzles(version);
        if options.hints {
            document.passages(version, wording::HINTS, passage::hint);
        }
    }
    for version in versions.iter().filter(|_| contents != Contents::Puzzles) {
        document.answers(version);
        if options.worked {
            document.passages(version, wording::WORKED, passage::worked);
        }
    }
    let edge = twips(margin) as i32;
    let number = Paragraph::new()
        .align(AlignmentType::Right)
        .add_page_num(PageNum::new());
    let heading = Style::new(HEADING, StyleType::Paragraph)
        .name("heading 1")
        .bold()
        .size(38)
        .outline_lvl(0);
    let mut file = Docx::new()
        .page_size(twips(width) as u32, twips(height) as u32)
        .page_margin(
            PageMargin::new()
                .top(edge)
                .bottom(edge)
                .left(edge)
                .right(edge)
                .header(0)
                .footer(edge / 2),
        )
        .default_fonts(RunFonts::new().ascii("Arial").hi_ansi("Arial").cs("Arial"))
        .default_line_spacing(LineSpacing::new().before(0).after(0))
        .add_style(heading)
        .footer(Footer::new().add_paragraph(number));
    for block in document.body.blocks {
        file = match block {
            Block::Paragraph(it) => file.add_paragraph(*it),
            Block::Table(it) => file.add_table(*it),
        };
    }
    let mut bytes = Cursor::new(Vec::new());
    file.build().pack(&mut bytes).map_err(|error| {
        ErrorKind::System.because(format!("the document can't be packed: {error}"))
    })?;
    Ok(bytes.into_inner())
}

impl Document<'_> {
    /// It starts a page.
    fn heading(&mut self, text: &str) {
        let paragraph = self
            .body
            .line(text, 19.0 / self.body.scale.max(1.25) * 1.25, Weight::Bold)
            .style(HEADING);
        let paragraph = paragraph
            .page_break_before(!self.body.blocks.is_empty())
            .keep_next(true);
        self.body
            .push(paragraph.line_spacing(LineSpacing::new().after(160)));
    }

    fn captioned(&self, number: usize, item: &Item, size: f32, mut body: Body) -> Body {
        let caption = body.run(
            &format!("  {}", item.caption(self.options)),
            size * 0.75,
            Weight::Muted,
        );
        let line = body
            .line(&format!("{number}."), size, Weight::Bold)
            .add_run(caption)
            .keep_next(!body.is_cell);
        body.push(line.line_spacing(LineSpacing::new().before(200).after(80)));
        body
    }

    fn puzzles(&mut self, version: &Version) {
        self.heading(&version.heading(self.title));
        let items: Vec<_> = version.items.iter().collect();
        self.body.blanks(&wording::fields(version, self.options));
        let grid_rule = wording::common_grid_rule(&items);
        wording::instructions(&items, grid_rule.as_deref())
            .iter()
            .for_each(|text| self.body.text(text, 10.0, Weight::Plain));
        let columns = self
            .body
            .columns_of(230.0)
            .min(self.options.per_page.map_or(2, usize::from));
        let card = |(number, item): (usize, &Item)| {
            let mut body = self.captioned(
                number,
                item,
                13.0,
                self.body.card(columns, card::width(item)),
            );
            card::puzzle(item, grid_rule.is_none(), &mut body);
            body
        };
        let cards = version.numbered().map(card).collect();
        self.body
            .cards(cards, columns, self.options.per_page.map(usize::from));
    }

    fn answers(&mut self, version: &Version) {
        self.heading(&wording::section(
            wording::ANSWERS,
            &version.heading(self.title),
        ));
        let columns = self.body.columns_of(160.0);
        let card = |(number, item): (usize, &Item)| {
            let mut body = self.captioned(
                number,
                item,
                10.0,
                self.body.card(columns, card::width(item) / 2.0),
            );
            card::answer(item, &mut body);
            body
        };
        let cards = version.numbered().map(card).collect();
        self.body.cards(cards, columns, None);
    }

    fn passages(
        &mut self,
        version: &Version,
        name: &str,
        parts: fn(&Explanation) -> Vec<Part<'_>>,
    ) {
        self.heading(&wording::section(name, &version.heading(self.title)));
        for (number, item) in version.numbered() {
            let mut body = self.captioned(
                number,
                item,
                11.0,
                Body::new(self.body.width, self.body.scale),
            );
            for part in item.explanation.iter().flat_map(parts) {
                match part {
                    Part::Text(Some(number), text) => {
                        body.text(&format!("{number}. {text}"), 10.0, Weight::Plain)
                    }
                    Part::Text(None, text) => body.text(&text, 10.0, Weight::Plain),
                    Part::Figure(figure) => body.figure(&figure, 14.0),
                    Part::Table(table) => body.cases(&table),
                }
            }
            self.body.blocks.extend(body.blocks);
        }
    }
}
