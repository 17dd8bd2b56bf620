//! What `x`, `*`, `.` and `,` are in a line of equations: signs, blanks, letters or parts of a number.

use sumsmith_model::{Fault, Message, Setting, message};

use crate::builder::Builder;
use crate::glyph::{Glyph, Kind, is_shape, span_of, thousands_commas};

/// The glyphs with every blank as `□`, and every `x` that must be a sign as `×`. A `.` that is left
/// is a decimal point.
pub(super) fn settle(
    text: &str,
    typed: &[Glyph],
    builder: &mut Builder,
) -> Result<Vec<Glyph>, Fault> {
    let has_points = !builder.blanks.contains(&'.') && has_points(typed);
    if has_points {
        builder.note_decimal_point();
    }
    let typed = joined(typed, has_points, builder);
    // A question or a condition about □ means the puzzle's letter, if it has that one.
    let box_is_letter = typed.iter().any(|glyph| is_shape(text, glyph))
        || builder.closed && builder.known_letter("□").is_some();
    let stars_are_blanks = has_blank_stars(&typed) || builder.blanks.contains(&'*');
    let is_in_capitals = is_in_capitals(&typed);
    let dots = typed.iter().filter(|glyph| glyph.is_sign(".")).count();

    let mut glyphs = typed.clone();
    for (index, glyph) in glyphs.iter_mut().enumerate() {
        let (before, after) = (&typed[..index], &typed[index + 1..]);
        let is_between_operands = || {
            ends_operand(before.iter().rfind(|other| !other.is_space()))
                && starts_operand(after.iter().find(|other| !other.is_space()))
        };
        let is_between = |wanted: fn(&Glyph) -> bool| {
            before.last().is_some_and(wanted) && after.first().is_some_and(wanted)
        };
        glyph.kind = match glyph.kind {
            Kind::Sign('*')
                if !stars_are_blanks || is_between(Glyph::is_space) && is_between_operands() =>
            {
                continue;
            }
            _ if builder.is_named_blank(text, glyph) => Kind::Sign('□'),
            Kind::Sign('.' | '…') if has_points => continue,
            Kind::Sign('…') => {
                return Err(
                    Fault::new(glyph.span.clone(), message!("read-stray-ellipsis"))
                        .help(message!("read-write-every-term")),
                );
            }
            Kind::Sign('.') if dots == 1 && is_between(Glyph::is_digit) => {
                return Err(mark_in_number(glyph));
            }
            Kind::Sign(',') if is_between(Glyph::is_digit) && !is_in_brackets(before) => {
                return Err(mark_in_number(glyph));
            }
            Kind::Sign('□') if box_is_letter => {
                builder.note_box_as_letter();
                Kind::Picture
            }
            Kind::Sign('*' | '?' | '#' | '.' | '_') => Kind::Sign('□'),
            Kind::Letter('x') if is_in_capitals && is_between_operands() => Kind::Sign('×'),
            _ => continue,
        };
    }
    Ok(glyphs)
}

fn mark_in_number(mark: &Glyph) -> Fault {
    let advice = Message::advice([
        message!("read-write-without-mark"),
        message!(
            "read-if-blank-say-so",
            option = Setting::Blank.to(mark.char())
        ),
    ]);
    Fault::new(
        mark.span.clone(),
        message!("read-mark-in-number", mark = mark.char()),
    )
    .help(advice)
}

fn is_in_brackets(before: &[Glyph]) -> bool {
    /// Looking further back for each comma would make a long line slow.
    const LONGEST_ARGUMENTS: usize = 100;
    before
        .iter()
        .rev()
        .take(LONGEST_ARGUMENTS)
        .find(|glyph| glyph.is_sign("()"))
        .is_some_and(|bracket| bracket.is_sign("("))
}

/// Makes one glyph of `[ ]` and of `...`, and takes out the commas that group thousands.
fn joined(typed: &[Glyph], has_points: bool, builder: &mut Builder) -> Vec<Glyph> {
    const WIDEST_BOX: usize = 3;
    let mut commas = thousands_commas(typed);
    commas.retain(|&comma| !builder.blanks.contains(&',') && !is_in_brackets(&typed[..comma]));
    if !commas.is_empty() {
        builder.note(message!("read-comma-as-thousands"));
    }
    let mut glyphs: Vec<Glyph> = Vec::with_capacity(typed.len());
    for (index, glyph) in typed.iter().enumerate() {
        if commas.binary_search(&index).is_ok() {
            continue;
        }
        let inside = glyphs
            .iter()
            .rev()
            .take(WIDEST_BOX)
            .take_while(|other| other.is_space())
            .count();
        let open = glyphs.len().checked_sub(inside + 1);
        glyphs.push(glyph.clone());
        if let Some(open) = open
            && inside < WIDEST_BOX
            && glyph.is_sign("]")
            && glyphs[open].is_sign("[")
        {
            merge_from(&mut glyphs, open, '#');
        } else if has_points && ellipsis_length(&glyphs) == 3 {
            let start = glyphs.len() - 3;
            merge_from(&mut glyphs, start, '…');
        }
    }
    glyphs
}

fn merge_from(glyphs: &mut Vec<Glyph>, start: usize, sign: char) {
    let span = span_of(&glyphs.split_off(start));
    glyphs.push(Glyph {
        kind: Kind::Sign(sign),
        span,
    });
}

/// Whether the dots are decimal points: each stands inside a word of its own, and something else is unknown.
pub(super) fn has_points(glyphs: &[Glyph]) -> bool {
    let is_figure = |glyph: &Glyph| glyph.is_symbol() || glyph.is_sign("□?#_*.…");
    let is_unknown =
        |glyph: &Glyph| !glyph.is_digit() && !glyph.is_sign(".…*") && glyph.char() != 'x';
    let mut has_decimal = false;
    let mut has_unknown = false;
    for word in glyphs.split(|glyph| !is_figure(glyph)) {
        has_unknown |= word.iter().any(is_unknown);
        if word.iter().any(|glyph| glyph.is_sign(".…")) {
            if !is_decimal(word) {
                return false;
            }
            has_decimal = true;
        }
    }
    has_decimal && has_unknown
}

fn is_decimal(word: &[Glyph]) -> bool {
    let ellipsis = ellipsis_length(word);
    let parts: Vec<_> = word[..word.len() - ellipsis]
        .split(|glyph| glyph.is_sign("."))
        .collect();
    matches!(parts[..], [whole, [_, ..]] if !whole.is_empty() || ellipsis > 0)
}

/// The length of the `...` that these end with.
fn ellipsis_length(glyphs: &[Glyph]) -> usize {
    match glyphs {
        [.., last] if last.is_sign("…") => 1,
        [.., first, second, third]
            if [first, second, third]
                .iter()
                .all(|glyph| glyph.is_sign(".")) =>
        {
            3
        }
        _ => 0,
    }
}

fn ends_operand(glyph: Option<&Glyph>) -> bool {
    glyph.is_some_and(|glyph| {
        glyph.is_symbol() || glyph.is_sign(")]'□*?#._²³!") || glyph.subscript().is_some()
    })
}

fn starts_operand(glyph: Option<&Glyph>) -> bool {
    glyph.is_some_and(|glyph| glyph.is_symbol() || glyph.is_sign("(['√□*?#._"))
}

/// Whether some run of stars can't be an operator, as in `1*3 + 2** = *00`.
fn has_blank_stars(glyphs: &[Glyph]) -> bool {
    let stars = glyphs.iter().filter(|glyph| glyph.is_sign("*")).count();
    let has_letters = glyphs
        .iter()
        .any(|glyph| glyph.is_letter() && glyph.char() != 'x');
    // Among letters, one stray star is far more often a slip than a blank.
    if stars == 0 || stars == 1 && has_letters {
        return false;
    }
    let solid: Vec<&Glyph> = glyphs.iter().filter(|glyph| !glyph.is_white()).collect();
    let runs: Vec<_> = solid
        .chunk_by(|left, right| left.is_sign("*") && right.is_sign("*"))
        .collect();
    let is_operator = |index: usize| {
        let next = runs.get(index + 1).map(|run| run[0]);
        runs[index].len() <= 2
            && index > 0
            && ends_operand(runs[index - 1].last().copied())
            && (starts_operand(next) || next.is_some_and(|glyph| glyph.is_sign("-")))
    };
    (0..runs.len()).any(|index| runs[index][0].is_sign("*") && !is_operator(index))
}

/// Whether the first statement has capitals and no small letter but `x`, which then stands out as a sign.
fn is_in_capitals(glyphs: &[Glyph]) -> bool {
    let mut characters = glyphs
        .iter()
        .take_while(|glyph| !glyph.is_sign(";"))
        .map(Glyph::char);
    characters.clone().any(char::is_uppercase)
        && !characters.any(|character| character.is_lowercase() && character != 'x')
}
