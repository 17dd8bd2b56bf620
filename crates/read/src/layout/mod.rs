//! Puzzles laid out as they are printed.
//!
//! The text becomes a [`Page`] of lines whose cells know their columns. Each kind of working looks
//! for its own shape in it, and what stands around it is handed back.

mod around;
mod blanks;
mod chain;
mod cross;
mod division;
mod flat;
mod labels;
mod other_kinds;
mod page;
mod places;
mod product;
mod row;
mod stack;
mod stages;
mod sum;
#[cfg(test)]
mod tests;

use sumsmith_model::Fault;

use super::builder::Builder;
use super::glyph::{Glyph, Kind, trim};
use around::Around;
use page::Page;

/// Reads a written working into the builder. `Ok(None)` if the text is not laid out as one.
pub fn read(text: &str, glyphs: &[Glyph], builder: &mut Builder) -> Result<Option<Around>, Fault> {
    if is_plain(trim(glyphs)) {
        return Ok(None);
    }
    if let Some(around) = chain::read(text, glyphs, builder)? {
        return Ok(Some(around));
    }
    let mut page = Page::new(text, glyphs, builder);
    if let Some(lines) = cross::read(&page, builder)? {
        return around::of(&page, lines).map(Some);
    }
    other_kinds::refuse_side_by_side(&page)?;
    if page.lines.len() == 1 && !flat::unfold_whole(&mut page)? {
        return Ok(None);
    }
    blanks::settle_strokes(&mut page, builder);
    let mut found = division::read(&page, builder)?;
    if found.is_none() {
        other_kinds::refuse_crossword(&page)?;
        flat::unfold_sums(&mut page);
        found = sum::read(&page, builder)?;
    }
    found.map(|lines| around::of(&page, lines)).transpose()
}

/// One line with one `=`, and nothing that a working on one line would have.
fn is_plain(glyphs: &[Glyph]) -> bool {
    let is_drawing = |glyph: &Glyph| {
        matches!(
            glyph.kind,
            Kind::Newline | Kind::Sign('/' | '÷' | ':' | '√' | ';' | '\u{2500}'..='\u{257f}')
        )
    };
    let has_rule = glyphs
        .windows(2)
        .any(|pair| pair[0].is_sign("-_") && pair[0].kind == pair[1].kind);
    !has_rule
        && !glyphs.iter().any(is_drawing)
        && glyphs.iter().filter(|glyph| glyph.is_sign("=")).count() == 1
}
