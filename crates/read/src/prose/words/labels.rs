//! The number of an exercise: `12.`, `(b)`, `Q3)`, `C-4.` or `Puzzle 3:`.

use crate::glyph::{Glyph, spelling, trim};
use crate::prose::grammar;

/// The length of the label that these start with. Inside a line, only one in brackets counts.
pub(crate) fn length(glyphs: &[Glyph], starts_line: bool) -> Option<usize> {
    let run_end = |from: usize, wanted: fn(&Glyph) -> bool| {
        from + glyphs
            .iter()
            .skip(from)
            .take_while(|glyph| wanted(glyph))
            .count()
    };
    let is_at =
        |index: usize, signs: &str| glyphs.get(index).is_some_and(|glyph| glyph.is_sign(signs));
    let is_bracketed = is_at(0, "(");
    if !starts_line && !is_bracketed {
        return None;
    }
    let start = usize::from(is_bracketed);
    let letters_end = run_end(start, Glyph::is_letter);
    let letters = &glyphs[start..letters_end];
    let digits_start = match letters.len() {
        0 => letters_end,
        1 if is_at(letters_end, "-") => letters_end + 1,
        _ => run_end(letters_end, |glyph| glyph.is_space() || glyph.is_sign("#.")),
    };
    let digits_end = run_end(digits_start, Glyph::is_digit);
    let has_number = digits_end > digits_start;
    let is_heading = has_number
        && letters.last().is_some_and(Glyph::is_small)
        && grammar::is_among("heading", &spelling(letters));
    let is_coded =
        matches!(letters, [letter] if is_at(letters_end, "-") || "Qq".contains(letter.char()));
    let is_numbered = has_number && (letters.is_empty() || is_heading || is_coded);
    let end = if is_numbered { digits_end } else { letters_end };
    let is_lettered =
        matches!(letters, [letter] if letter.char().is_ascii_lowercase()) && !is_at(end, ":");
    let is_marked = is_at(end, if is_bracketed { ")" } else { ".):、" });
    let rest = trim(glyphs.get(end + usize::from(is_marked)..)?);

    if is_heading && !is_bracketed {
        let is_dashed = matches!(rest, [dash, after @ ..] if dash.is_sign("-") && after.first().is_none_or(Glyph::is_space));
        let dash = glyphs[end..].iter().position(|glyph| glyph.is_sign("-"));
        return match dash {
            Some(distance) if is_dashed => Some(end + distance + 1),
            _ => Some(end + usize::from(is_marked)),
        };
    }
    let is_apart = glyphs
        .get(end + 1)
        .is_none_or(|next| next.is_space() || super::roles::is_unspaced_letter(next))
        || is_at(end, ")") && (!is_bracketed || is_numbered);
    let is_factor = matches!(rest, [times, space, ..] if times.char() == 'x' && space.is_space());
    // Where a dot multiplies, `5. (AB) = CD` has no label.
    let closed = rest
        .iter()
        .position(|glyph| glyph.is_sign(")+-*×/÷"))
        .map(|close| trim(&rest[close + 1..]));
    let is_multiplied = rest.first().is_some_and(|open| open.is_sign("("))
        && closed.is_some_and(|after| after.first().is_some_and(|next| next.is_sign("=")));
    let goes_on = is_factor
        || is_multiplied
        || rest
            .first()
            .is_some_and(|glyph| glyph.is_sign("+-*×/÷^=<>"));
    ((is_numbered || is_lettered) && is_marked && is_apart && !goes_on).then_some(end + 1)
}
