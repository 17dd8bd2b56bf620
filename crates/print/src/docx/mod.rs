//! A worksheet that a word processor can edit. Its text is compressed as it is written, card by card.

mod card;
mod package;
mod xml;

use std::io::{Cursor, Write};

use sumsmith_model::{Error, ErrorKind, Setting, message};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::content::{Card, CardKind, Cards, Chapter, Element, Field, Script};
use crate::direction::prose;
use crate::document::Paragraph;
use crate::options::Contents;
use card::{CardWriter, MOST_COLUMNS, column_widths, figures_of};
use xml::{Borders, CellStyle, ParagraphStyle, RunStyle};

/// The room between two cards.
const GAP: f32 = 12.0;
/// The least width of a column of puzzles, and of one of answers.
const PUZZLE_COLUMN: f32 = 230.0;
const ANSWER_COLUMN: f32 = 160.0;
/// A board is drawn this much smaller, if that lets it share its row.
const SNUG_SCALE: f32 = 0.8;
const LIST_INDENT: f32 = 18.0;

struct DocxWriter<'a> {
    script: &'a Script<'a>,
    zip: ZipWriter<Cursor<Vec<u8>>>,
    /// The width between the margins.
    width: f32,
    scale: f32,
}

fn unpackable(error: impl ToString) -> Error {
    ErrorKind::System.because(message!(
        "print-docx-not-packed",
        reason = error.to_string()
    ))
}

pub(crate) fn write(script: &Script, contents: Contents) -> Result<Vec<u8>, Error> {
    let (left, right) = package::side_margins(script);
    let mut writer = DocxWriter {
        script,
        zip: ZipWriter::new(Cursor::new(Vec::new())),
        width: script.options.paper.size().0 - left - right,
        scale: script.options.scale(),
    };
    for (name, content) in package::parts(script) {
        writer.start_part(name)?;
        writer.put(&content)?;
    }
    writer.start_part("word/document.xml")?;
    writer.put(&(package::opening("document") + "<w:body>"))?;
    let chapters = script.chapters(contents);
    if script.options.book {
        writer.front_matter(&chapters)?;
    }
    for (index, chapter) in chapters.iter().enumerate() {
        writer.chapter(chapter, index == 0)?;
    }
    writer.put(&(package::section_properties(script) + "</w:body></w:document>"))?;
    Ok(writer.zip.finish().map_err(unpackable)?.into_inner())
}

impl DocxWriter<'_> {
    fn start_part(&mut self, name: &str) -> Result<(), Error> {
        let options =
            SimpleFileOptions::default().compression_method(zip::CompressionMethod::Deflated);
        self.zip.start_file(name, options).map_err(unpackable)
    }

    fn put(&mut self, xml: &str) -> Result<(), Error> {
        self.zip.write_all(xml.as_bytes()).map_err(unpackable)
    }

    fn end_section(&mut self) -> Result<(), Error> {
        self.put(&format!(
            "<w:p><w:pPr>{}</w:pPr></w:p>",
            package::section_properties(self.script)
        ))
    }

    /// A book's title page, and its contents, whose page numbers the word processor fills in.
    fn front_matter(&mut self, chapters: &[Chapter]) -> Result<(), Error> {
        let centred = ParagraphStyle {
            alignment: Some("center"),
            after: 24.0,
            ..ParagraphStyle::default()
        };
        let title = RunStyle {
            is_bold: true,
            ..RunStyle::sized(26.0)
        };
        self.put(
            &ParagraphStyle {
                before: 150.0,
                ..centred
            }
            .text(&prose(&self.script.title), title),
        )?;
        self.put(&centred.text(
            &prose(self.script.author().unwrap_or_default()),
            RunStyle::sized(15.0),
        ))?;
        self.end_section()?;
        let spaced = ParagraphStyle {
            after: 7.0,
            ..ParagraphStyle::default()
        };
        let heading = RunStyle {
            is_bold: true,
            ..RunStyle::sized(19.0)
        };
        self.put(&spaced.text(&self.script.say(&message!("print-contents")), heading))?;
        let mark = |kind: &str| format!(r#"<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>"#);
        let instruction =
            r#"<w:r><w:instrText xml:space="preserve"> TOC \o "1-1" </w:instrText></w:r>"#;
        self.put(&spaced.paragraph(&(mark("begin") + instruction + &mark("separate")), 2.0))?;
        for title in chapters
            .iter()
            .filter_map(|chapter| chapter.title.as_deref())
        {
            self.put(&spaced.text(title, RunStyle::sized(11.5)))?;
        }
        self.put(&spaced.paragraph(&mark("end"), 2.0))
    }

    fn chapter(&mut self, chapter: &Chapter, is_first: bool) -> Result<(), Error> {
        let is_book = self.script.options.book;
        if is_book {
            self.end_section()?;
        }
        if let Some(title) = &chapter.title {
            let style = ParagraphStyle {
                heading: Some(1),
                starts_page: !is_first && !is_book,
                after: 8.0,
                ..ParagraphStyle::default()
            };
            self.put(&style.text(title, RunStyle::sized(19.0 * self.scale.min(1.25))))?;
        }
        for element in &chapter.elements {
            match element {
                Element::Heading { level, text } => {
                    let heading = Some(package::DEEPEST_HEADING.min(*level));
                    let style = ParagraphStyle {
                        heading,
                        before: 14.0,
                        after: 4.0,
                        ..ParagraphStyle::default()
                    };
                    self.put(&style.text(text, RunStyle::sized(13.5 * self.scale)))?;
                }
                Element::Fields(fields) => self.put(&self.fields(fields))?,
                Element::Prose(paragraph) => self.put(&self.prose(paragraph))?,
                Element::Instructions(text) => {
                    let style = ParagraphStyle {
                        is_kept_with_next: true,
                        before: 5.0,
                        ..ParagraphStyle::default()
                    };
                    self.put(&style.text(text, RunStyle::sized(10.0 * self.scale)))?;
                }
                Element::Cards(cards) => self.cards(cards)?,
            }
        }
        Ok(())
    }

    fn prose(&self, paragraph: &Paragraph) -> String {
        let plain = RunStyle::sized(10.5 * self.scale);
        let mut style = ParagraphStyle {
            before: if paragraph.is_close { 1.5 } else { 7.0 },
            indent: LIST_INDENT * f32::from(paragraph.depth),
            ..ParagraphStyle::default()
        };
        let mut runs = String::new();
        if let Some(marker) = &paragraph.marker {
            style.hanging = LIST_INDENT;
            runs = plain.run(marker) + "<w:r><w:tab/></w:r>";
        }
        for span in &paragraph.spans {
            runs += &RunStyle {
                is_bold: span.is_bold,
                is_italic: span.is_italic,
                ..plain
            }
            .run(&prose(&span.text));
        }
        style.paragraph(&runs, plain.size)
    }

    /// Labels, each on a line to write on.
    fn fields(&self, fields: &[Field]) -> String {
        let widths: Vec<f32> = fields
            .iter()
            .map(|field| field.share * self.width)
            .collect();
        let mut cells = String::new();
        for (field, &width) in fields.iter().zip(&widths) {
            let label = format!("{}{:8}{}", field.label, "", field.after);
            let style = CellStyle {
                width,
                borders: Borders::Underline,
                is_centred: true,
                ..CellStyle::default()
            };
            cells += &style.cell(
                &ParagraphStyle::default()
                    .text(label.trim_end(), RunStyle::sized(10.5 * self.scale)),
            );
        }
        xml::table(&widths, 0.0, &xml::row(&cells, 22.0))
    }

    /// The card with this index, unless it has more columns than a table can.
    fn card(&self, cards: &Cards, index: usize) -> Result<Card, Error> {
        let card = self.script.card(cards, index);
        if figures_of(&card)
            .iter()
            .any(|figure| figure.columns() >= MOST_COLUMNS)
        {
            return Err(ErrorKind::Limit
                .because(message!("print-too-wide-for-docx", number = index + 1))
                .with_help(message!(
                    "print-svg-any-size",
                    option = Setting::Format.to("svg")
                )));
        }
        Ok(card)
    }

    fn cards(&mut self, cards: &Cards) -> Result<(), Error> {
        let columns_of =
            |least_width: f32| ((self.width / (least_width * self.scale)) as usize).max(1);
        match cards.kind {
            CardKind::Puzzle(_) => {
                let per_page = self.script.options.per_page.map(usize::from);
                let columns = columns_of(PUZZLE_COLUMN).min(per_page.unwrap_or(2));
                let indices: Vec<usize> = cards.indices.clone().collect();
                for (page, indices) in indices.chunks(per_page.unwrap_or(usize::MAX)).enumerate() {
                    if page > 0 {
                        self.put(
                            &ParagraphStyle {
                                starts_page: true,
                                ..ParagraphStyle::default()
                            }
                            .paragraph("", 1.0),
                        )?;
                    }
                    self.side_by_side(cards, indices, columns, 13.0)?;
                }
            }
            CardKind::Answer => self.side_by_side(
                cards,
                &Vec::from_iter(cards.indices.clone()),
                columns_of(ANSWER_COLUMN),
                10.0,
            )?,
            CardKind::Hint | CardKind::Worked => {
                let writer = CardWriter {
                    width: self.width,
                    scale: self.scale,
                    number_size: 11.0,
                    is_in_cell: false,
                };
                for index in cards.indices.clone() {
                    self.put(&writer.card(&self.card(cards, index)?))?;
                }
            }
        }
        Ok(())
    }

    /// Sets cards in the cells of a table. One that is too wide for a column has a row to itself.
    fn side_by_side(
        &mut self,
        cards: &Cards,
        indices: &[usize],
        columns: usize,
        number_size: f32,
    ) -> Result<(), Error> {
        if indices.is_empty() {
            return Ok(());
        }
        let pitch = self.width / columns as f32;
        self.put(&xml::table_start(&vec![pitch; columns], GAP))?;
        let mut cells = String::new();
        let mut used = 0;
        for &index in indices {
            let card = self.card(cards, index)?;
            let widest = figures_of(&card)
                .into_iter()
                .map(|figure| column_widths(figure).iter().sum())
                .fold(0.0, f32::max);
            let span = if widest * self.scale * SNUG_SCALE > pitch - GAP {
                columns
            } else {
                1
            };
            if used + span > columns {
                self.put(&xml::row(&std::mem::take(&mut cells), 0.0))?;
                used = 0;
            }
            let width = pitch * span as f32;
            let writer = CardWriter {
                width: width - GAP,
                scale: self.scale,
                number_size,
                is_in_cell: true,
            };
            cells += &CellStyle {
                width,
                span,
                ..CellStyle::default()
            }
            .cell(&writer.card(&card));
            used += span;
        }
        self.put(&(xml::row(&cells, 0.0) + &xml::table_end()))
    }
}
