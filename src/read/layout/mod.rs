//! Puzzles laid out as they are printed.

use super::Fault;
use super::builder::Builder;
use super::glyph::Glyph;

/// Reads a written working, with any title and conditions around it, into the builder.
/// `Ok(None)` if the text is not laid out as one; else its title.
pub(crate) fn read(
    _text: &str,
    _glyphs: &[Glyph],
    _builder: &mut Builder,
) -> Result<Option<Option<String>>, Fault> {
    Ok(None)
}
