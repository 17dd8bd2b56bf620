//! The base of one number, however it is written, as small lowered digits.

use super::placed::{self, Placed, lines, starts_with, trim};
use sumsmith_model::prose::number_named;

/// What stands in a subscript. Anything but a number keeps brackets, for the reader to refuse.
pub(super) fn lowered(inside: &[Placed], place: Placed) -> Vec<Placed> {
    let typed = placed::text(trim(inside));
    let name = typed.trim_matches(['(', ')']);
    let small = |digit: char| {
        digit
            .to_digit(10)
            .and_then(|digit| char::from_u32('₀' as u32 + digit))
    };
    let text = number_named(name).map(|base| base.to_string().chars().filter_map(small).collect());
    place
        .spelt(&text.unwrap_or_else(|| format!("₍{name}₎")))
        .collect()
}

/// Reads `AB_6`, `AB (base 6)` and `AB in base 6` in an equation in which two numbers or its left side have one.
pub(super) fn lower(chars: Vec<Placed>, blanks: &[char]) -> Vec<Placed> {
    let mut plain = Vec::with_capacity(chars.len());
    for line in lines(&chars) {
        let last_equals = line.iter().rposition(|it| it.c == '=');
        let has_capitals = line.iter().any(|it| it.c.is_uppercase());
        let is_figure = |it: Placed| it.c.is_alphanumeric() && !it.c.is_lowercase();
        let found: Vec<_> = (1..line.len())
            .filter(|&at| last_equals.is_some() && is_figure(line[at - 1]))
            .filter_map(|at| Some((at, base_mark(&line[at..])?)))
            .collect();
        // Elsewhere `_` is a blank, as in `1_6 + 2_ = 150`.
        let underscores = found.iter().filter(|(at, _)| line[*at].c == '_').count();
        let all_lower = underscores > 1
            && has_capitals
            && !blanks.contains(&'_')
            && underscores == line.iter().filter(|it| it.c == '_').count();
        let goes_on = |(at, mark): &(usize, Mark)| {
            trim(&line[at + mark.length..])
                .first()
                .is_some_and(|it| "+-−*×/=".contains(it.c))
        };
        let in_words = found.iter().any(|it| line[it.0].c != '_' && goes_on(it));
        let mut done = 0;
        for (at, mark) in found {
            if at >= done
                && if line[at].c == '_' {
                    all_lower
                } else {
                    in_words
                }
            {
                plain.extend(&line[done..at]);
                plain.extend(lowered(mark.digits, line[at]));
                done = at + mark.length;
            }
        }
        plain.extend(&line[done..]);
    }
    plain
}

struct Mark<'a> {
    digits: &'a [Placed],
    length: usize,
}

fn base_mark(chars: &[Placed]) -> Option<Mark<'_>> {
    let forms = [
        ("_", ""),
        (" (base ", ")"),
        ("(base ", ")"),
        (" (in base ", ")"),
        (" in base ", ""),
        (" base ", ""),
    ];
    let (opening, closing) = forms
        .into_iter()
        .find(|(opening, _)| starts_with(chars, opening))?;
    let rest = &chars[opening.len()..];
    let digits = &rest[..rest
        .iter()
        .take(3)
        .take_while(|it| it.c.is_ascii_digit())
        .count()];
    let after = &rest[digits.len()..];
    let is_base = placed::text(digits)
        .parse()
        .is_ok_and(|base: u8| (2..=36).contains(&base));
    (is_base
        && starts_with(after, closing)
        && !after.first().is_some_and(|it| it.c.is_alphanumeric()))
    .then_some(Mark {
        digits,
        length: opening.len() + digits.len() + closing.len(),
    })
}
