//! The base of one number, however it is written, as small lowered digits.

use super::placed::{self, Placed, lines, starts_with, trim};
use crate::prose;

/// What stands in a subscript. Anything but a number keeps brackets, for the reader to refuse.
pub(super) fn lowered(inside: &[Placed], place: Placed) -> Vec<Placed> {
    let typed = placed::text(trim(inside));
    let name = typed.trim_matches(['(', ')']);
    let is_figures = name.bytes().all(|byte| byte.is_ascii_digit());
    let base = if is_figures {
        name.parse().ok()
    } else {
        prose::number_named(name)
    };
    let lower = |digit: char| char::from_u32(u32::from('₀') + digit.to_digit(10)?);
    let text: String = match base {
        Some(base) => base.to_string().chars().filter_map(lower).collect(),
        None => format!("₍{name}₎"),
    };
    place.spelt(&text).collect()
}

/// The `_6` or ` (base 6)` after a number.
struct BaseMark<'a> {
    /// The index of its first character in its line, and of the one after its last.
    start: usize,
    end: usize,
    digits: &'a [Placed],
    is_underscore: bool,
}

/// Lowers `AB_6`, `AB (base 6)` and `AB in base 6` in an equation, where they are the base of one number.
pub(super) fn lower(chars: &[Placed], blanks: &[char]) -> Vec<Placed> {
    let mut plain = Vec::with_capacity(chars.len());
    for line in lines(chars) {
        let marks = marks(line);
        let lowers_underscores = !blanks.contains(&'_') && underscores_are_bases(line, &marks);
        // At the end of an equation, `in base 6` is the base of all of it.
        let lowers_words = marks.iter().any(|mark| {
            !mark.is_underscore
                && trim(&line[mark.end..])
                    .first()
                    .is_some_and(|next| next.is_any("+-−*×/="))
        });
        let mut done = 0;
        for mark in marks {
            let is_lowered = if mark.is_underscore {
                lowers_underscores
            } else {
                lowers_words
            };
            if is_lowered && mark.start >= done {
                plain.extend(&line[done..mark.start]);
                plain.extend(lowered(mark.digits, line[mark.start]));
                done = mark.end;
            }
        }
        plain.extend(&line[done..]);
    }
    plain
}

/// Elsewhere `_` is a blank, as in `1_6 + 2_ = 150`.
fn underscores_are_bases(line: &[Placed], marks: &[BaseMark]) -> bool {
    let underscores: Vec<&BaseMark> = marks.iter().filter(|mark| mark.is_underscore).collect();
    let is_sure = underscores.len() > 1
        || underscores
            .iter()
            .any(|mark| line[mark.start - 1].character.is_uppercase())
        || line
            .iter()
            .any(|placed| ('₀'..='₉').contains(&placed.character));
    is_sure
        && line.iter().any(|placed| placed.character.is_uppercase())
        && underscores.len() == line.iter().filter(|placed| placed.character == '_').count()
}

fn marks(line: &[Placed]) -> Vec<BaseMark<'_>> {
    if !line.iter().any(|placed| placed.character == '=') {
        return Vec::new();
    }
    let follows_figure = |&start: &usize| {
        line[start - 1].is_alphanumeric() && !line[start - 1].character.is_lowercase()
    };
    (1..line.len())
        .filter(follows_figure)
        .filter_map(|start| mark_at(line, start))
        .collect()
}

fn mark_at(line: &[Placed], start: usize) -> Option<BaseMark<'_>> {
    const FORMS: [(&str, &str); 6] = [
        ("_", ""),
        (" (base ", ")"),
        ("(base ", ")"),
        (" (in base ", ")"),
        (" in base ", ""),
        (" base ", ""),
    ];
    let (opening, closing) = FORMS
        .into_iter()
        .find(|(opening, _)| starts_with(&line[start..], opening))?;
    let rest = &line[start + opening.len()..];
    let (digits, after) = rest.split_at(
        rest.iter()
            .take(3)
            .take_while(|placed| placed.is_digit())
            .count(),
    );
    let is_base = matches!(placed::text(digits).parse(), Ok(2..=36_u8));
    let is_whole =
        starts_with(after, closing) && !after.first().is_some_and(Placed::is_alphanumeric);
    (is_base && is_whole).then_some(BaseMark {
        start,
        end: start + opening.len() + digits.len() + closing.len(),
        digits,
        is_underscore: opening == "_",
    })
}
