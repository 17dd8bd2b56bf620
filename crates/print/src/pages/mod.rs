//! Chapters set on whole pages, with their margins and their numbers.

mod book;
mod chapter;
mod flow;
mod rows;

use sumsmith_model::{Error, message};

pub(crate) use book::inner_margin;
pub(crate) use flow::Strip;

use crate::content::{Chapter, Script};
use crate::draw::{Drawing, Meaning, Pen};
use crate::fonts::Fonts;
use crate::options::Contents;
use chapter::Typesetter;

/// What the page number takes of the foot.
const FOOT: f32 = 14.0;

pub(crate) fn lay_out(
    script: &Script,
    contents: Contents,
    fonts: &Fonts,
) -> Result<Vec<Drawing>, Error> {
    let chapters = script.chapters(contents);
    if script.options.book {
        return book::lay_out(script, &chapters, fonts);
    }
    let mut pages = Vec::new();
    for sheet in chapters.chunk_by(|_, next| !next.starts_count) {
        pages.extend(handout(script, sheet, fonts)?);
    }
    Ok(pages)
}

/// Chapters whose pages are counted together.
fn handout(script: &Script, chapters: &[Chapter], fonts: &Fonts) -> Result<Vec<Drawing>, Error> {
    let (width, height) = script.options.paper.size();
    let margin = script.options.paper.margin();
    let typesetter = Typesetter {
        script,
        fonts,
        width: width - 2.0 * margin,
        height: height - 2.0 * margin - FOOT,
    };
    let mut bodies = Vec::new();
    for chapter in chapters {
        bodies.extend(typesetter.set(chapter)?);
    }
    let pen = Pen::muted(8.5 * script.options.scale());
    let level = height - margin + 4.0;
    let count = bodies.len();
    let mut pages = Vec::new();
    for (number, body) in (1usize..).zip(bodies) {
        let mut page = Drawing::sized(width, height);
        page.place(body, (margin, margin), 1.0);
        page.mark(Meaning::Decoration);
        let label = script.say(&message!("print-page-of", page = number, pages = count));
        let room = typesetter.width - fonts.width(&label, pen);
        if number > 1 {
            page.text(
                (margin, level),
                fonts.shortened(&chapters[0].running_title, pen, room - rows::GAP),
                pen,
            );
        }
        page.text((margin + room, level), label, pen);
        pages.push(page);
    }
    Ok(pages)
}
