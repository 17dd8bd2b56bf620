//! A book: a title page, contents, chapters that start on the right, and mirrored margins.

use sumsmith_model::{Error, ErrorKind, message};

use super::FOOT;
use super::chapter::Typesetter;
use super::flow::Strip;
use crate::content::{Chapter, Script};
use crate::direction::prose;
use crate::draw::{BLACK, Drawing, Meaning, Paint, Pen};
use crate::fonts::Fonts;

/// Print-on-demand services refuse smaller type and thinner lines than these.
pub(super) const SMALLEST_TYPE: f32 = 6.99;
const THINNEST_LINE: f32 = 0.75;
const OUTER_MARGIN: f32 = 36.0;
/// What the running head takes of the top.
const HEAD: f32 = 20.0;
const RUNNING: Pen = Pen::muted(8.5);
/// The title page and the blank one on its back.
const TITLE_PAGES: usize = 2;

/// The margin at the spine. A thicker book opens less flat, so it grows with the number of pages.
pub(crate) fn inner_margin(pages: usize) -> f32 {
    match pages {
        ..=150 => 45.0,
        151..=300 => 54.0,
        301..=500 => 63.0,
        501..=700 => 72.0,
        _ => 81.0,
    }
}

pub(super) fn type_too_small() -> Error {
    ErrorKind::Limit
        .because(message!("print-type-too-small"))
        .with_help(message!("print-try-larger-paper"))
}

/// The inside of one page, and what stands round it.
#[derive(Default)]
struct BookPage {
    body: Drawing,
    /// A page that opens a chapter has none.
    running_head: Option<String>,
    is_numbered: bool,
}

pub(super) fn lay_out(
    script: &Script,
    chapters: &[Chapter],
    fonts: &Fonts,
) -> Result<Vec<Drawing>, Error> {
    let (width, height) = script.options.paper.size();
    let mut inner = inner_margin(0);
    loop {
        let typesetter = Typesetter {
            script,
            fonts,
            width: width - inner - OUTER_MARGIN,
            height: height - 2.0 * OUTER_MARGIN - HEAD - FOOT,
        };
        let pages = typesetter.book(chapters)?;
        // A wider margin makes more pages and never fewer, so this ends.
        if inner_margin(pages.len()) > inner {
            inner = inner_margin(pages.len());
            continue;
        }
        return (1..)
            .zip(pages)
            .map(|(number, page)| typesetter.framed(page, number, inner))
            .collect();
    }
}

/// Adds a blank left-hand page, if the next would otherwise not be on the right.
fn pad(pages: &mut Vec<BookPage>) {
    if pages.len() % 2 == 1 {
        pages.push(BookPage::default());
    }
}

impl Typesetter<'_> {
    fn book(&self, chapters: &[Chapter]) -> Result<Vec<BookPage>, Error> {
        let mut body = Vec::new();
        let mut entries = Vec::new();
        for chapter in chapters {
            if let Some(title) = &chapter.title {
                entries.push((title.as_str(), body.len()));
            }
            for (index, drawing) in self.set(chapter)?.into_iter().enumerate() {
                // Chapters start on the right, so a chapter's odd indices are the left-hand pages.
                let head = if index % 2 == 1 {
                    Some(&chapter.running_title)
                } else {
                    chapter.title.as_ref()
                };
                let running_head = if index == 0 { None } else { head.cloned() };
                body.push(BookPage {
                    body: drawing,
                    running_head,
                    is_numbered: true,
                });
            }
            pad(&mut body);
        }
        // The contents are as long whatever numbers they hold, so a first setting tells where the chapters start.
        let front_pages = TITLE_PAGES + self.contents(&entries, 0).len().next_multiple_of(2);
        let mut pages = vec![
            BookPage {
                body: self.title_page(),
                ..BookPage::default()
            },
            BookPage::default(),
        ];
        for drawing in self.contents(&entries, front_pages) {
            pages.push(BookPage {
                body: drawing,
                ..BookPage::default()
            });
        }
        pad(&mut pages);
        pages.extend(body);
        Ok(pages)
    }

    fn title_page(&self) -> Drawing {
        let mut page = Drawing::sized(self.width, self.height * 0.25);
        self.add_centred(&prose(&self.script.title), Pen::bold(26.0), &mut page);
        page.mark(Meaning::Decoration);
        let level = page.height + 18.0;
        page.path(
            &[(self.width * 0.35, level), (self.width * 0.65, level)],
            Paint::line(1.0, BLACK),
        );
        page.height = level + 18.0;
        if let Some(author) = self.script.author() {
            self.add_centred(&prose(author), Pen::plain(15.0), &mut page);
        }
        page
    }

    fn add_centred(&self, text: &str, pen: Pen, page: &mut Drawing) {
        const MOST_LINES: f32 = 4.0;
        page.mark(Meaning::Paragraph);
        let text = self.fonts.shortened(text, pen, MOST_LINES * self.width);
        for line in self.fonts.lines(&text, pen, self.width) {
            let corner = ((self.width - line.width) / 2.0, page.height);
            page.place(line, corner, 1.0);
        }
    }

    /// Each entry is a chapter's title, and how many pages come before it after the first `front_pages`.
    fn contents(&self, entries: &[(&str, usize)], front_pages: usize) -> Vec<Drawing> {
        const NUMBER_ROOM: f32 = 40.0;
        let pen = Pen::plain(11.5 * self.script.options.scale());
        let mut strips = Vec::new();
        for &(title, pages_before) in entries {
            let mut entry = self.fonts.paragraph(title, pen, self.width - NUMBER_ROOM);
            let number = (front_pages + pages_before + 1).to_string();
            let start = self.width - self.fonts.width(&number, pen);
            entry.text((start, entry.height - pen.leading() / 2.0), number, pen);
            strips.push(Strip::new(entry, 7.0));
        }
        let title = self.title(&self.script.say(&message!("print-contents")));
        self.frame(&title, 1).fill(title, strips)
    }

    fn framed(&self, page: BookPage, number: usize, inner: f32) -> Result<Drawing, Error> {
        let (width, height) = self.script.options.paper.size();
        let is_right_hand = number % 2 == 1;
        let left = if is_right_hand { inner } else { OUTER_MARGIN };
        let on_the_outside = |text: &str| {
            if is_right_hand {
                left + self.width - self.fonts.width(text, RUNNING)
            } else {
                left
            }
        };
        let mut drawing = Drawing::sized(width, height);
        drawing.place(page.body, (left, OUTER_MARGIN + HEAD), 1.0);
        drawing.mark(Meaning::Decoration);
        if let Some(head) = page.running_head {
            let head = self.fonts.shortened(&head, RUNNING, self.width);
            drawing.text((on_the_outside(&head), OUTER_MARGIN), head, RUNNING);
        }
        if page.is_numbered {
            let figures = number.to_string();
            drawing.text(
                (on_the_outside(&figures), height - OUTER_MARGIN),
                figures,
                RUNNING,
            );
        }
        if drawing.smallest_type() < SMALLEST_TYPE {
            return Err(type_too_small());
        }
        drawing.thicken_lines(THINNEST_LINE);
        Ok(drawing)
    }
}
