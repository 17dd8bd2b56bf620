//! Puzzles laid out as they are printed.
//!
//! The text becomes a [`Page`] of lines whose cells know their columns. Each kind of working looks
//! for its own shape in it, and what stands above and below is the title and the conditions.

mod around;
mod blanks;
mod chain;
mod cross;
mod division;
mod flat;
mod page;
mod places;
mod product;
mod row;
mod stages;
mod sum;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::Fault;
use super::builder::Builder;
use super::glyph::{Glyph, Kind, trim};
pub(crate) use around::below;
use page::Page;

/// The lines that a working was read from; `None` if the page holds none of that kind.
type Found = Result<Option<Range<usize>>, Fault>;

/// Reads a written working, with any title and conditions around it, into the builder.
/// `Ok(None)` if the text is not laid out as one; else its title.
pub(crate) fn read(
    text: &str,
    glyphs: &[Glyph],
    builder: &mut Builder,
) -> Result<Option<Option<String>>, Fault> {
    if is_plain(trim(glyphs)) {
        return Ok(None);
    }
    if let Some(title) = chain::read(text, glyphs, builder)? {
        return Ok(Some(title));
    }
    let mut page = Page::new(text, glyphs, builder);
    if let Some(lines) = cross::read(&page, builder)? {
        return around::read(&page, lines, builder).map(Some);
    }
    if page.lines.len() == 1 && !flat::unfold_whole(&mut page) {
        return Ok(None);
    }
    blanks::settle_strokes(&mut page, builder);
    let mut found = division::read(&page, builder)?;
    if found.is_none() {
        flat::unfold_sums(&mut page);
        found = sum::read(&page, builder)?;
    }
    found.map(|lines| around::read(&page, lines, builder)).transpose()
}

/// One line with one `=`, and nothing that a working on one line would have.
fn is_plain(glyphs: &[Glyph]) -> bool {
    let (mut equals, mut previous) = (0, Kind::Space);
    for glyph in glyphs {
        match glyph.kind {
            Kind::Sign('=') => equals += 1,
            Kind::Sign('-' | '_') if glyph.kind == previous => return false,
            Kind::Newline | Kind::Sign('/' | '÷' | ':' | '√' | ';' | '\u{2500}'..='\u{257f}') => {
                return false;
            }
            _ => {}
        }
        previous = glyph.kind;
    }
    equals == 1
}
