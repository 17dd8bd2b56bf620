//! What each character of a line of prose is: part of a number, a sign that joins numbers, or punctuation.

use super::labels;
use crate::builder::Builder;
use crate::glyph::{Glyph, Kind, thousands_commas};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    /// Part of a word or a number.
    Figure,
    /// An operator or a comparison; also any sign that is not known, so that the equation fails with it.
    Joint,
    Open,
    Close,
    Space,
    /// A letter of prose in a script without spaces.
    Unspaced,
    /// Part of the number of an exercise.
    Label,
    Quote,
    /// The end of a sentence.
    Stop,
    /// Any other punctuation.
    Mark,
}

pub(super) const COMPARISONS: &str = "=<>≠≤≥";
/// How many characters away from a mark its role can be decided.
const REACH: usize = 40;

/// Chinese, Japanese, Korean or Thai.
pub(crate) fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{e00}'..='\u{e7f}' | '\u{3005}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}')
}

pub(super) fn is_unspaced_letter(glyph: &Glyph) -> bool {
    matches!(glyph.kind, Kind::Letter(letter) if is_unspaced(letter))
}

fn is_figure(glyph: &Glyph) -> bool {
    glyph.is_symbol() || glyph.is_sign("□#_")
}

fn is_operator(glyph: &Glyph) -> bool {
    glyph.is_sign("+-×*/÷^=<>≠≤≥")
}

/// The role of each glyph. `unspaced_is_prose` is false if the puzzle itself is in such a script.
pub(super) fn of(
    text: &str,
    glyphs: &[Glyph],
    unspaced_is_prose: bool,
    builder: &Builder,
) -> Vec<Role> {
    let line = ProseLine::new(glyphs);
    let mut roles: Vec<Role> = Vec::with_capacity(glyphs.len());
    // Once a mark has been a blank or a factorial, it is one at the end of a word too.
    let mut marks_in_numbers = String::new();
    let mut label_end = 0;
    for (index, glyph) in glyphs.iter().enumerate() {
        if !glyph.is_white() && index >= label_end && line.starts_sentence(index, &roles) {
            label_end = index + labels::length(&glyphs[index..], index == 0).unwrap_or(0);
        }
        let role = match glyph.kind {
            _ if glyph.is_white() => Role::Space,
            _ if index < label_end => Role::Label,
            _ if builder.is_named_blank(text, glyph) && !glyph.is_sign(".?") => Role::Figure,
            Kind::Letter(letter) if unspaced_is_prose && is_unspaced(letter) => Role::Unspaced,
            Kind::Letter(_) if line.is_in_command(index) => Role::Joint,
            Kind::Sign(mark @ ('.' | '…' | '?' | '!')) => {
                let has_been_figure = marks_in_numbers.contains(mark);
                let role = line.end_mark(index, has_been_figure, roles.last());
                if role == Role::Figure && mark != '.' && !has_been_figure {
                    marks_in_numbers.push(mark);
                }
                role
            }
            Kind::Sign(sign) => line.sign(index, sign),
            _ => Role::Figure,
        };
        roles.push(role);
    }
    settle_brackets(glyphs, &mut roles);
    roles
}

struct ProseLine<'a> {
    glyphs: &'a [Glyph],
    thousands_commas: Vec<usize>,
    /// No small letter stands beside its comparisons, so a word in small letters is prose.
    is_in_capitals: bool,
}

impl<'a> ProseLine<'a> {
    fn new(glyphs: &'a [Glyph]) -> Self {
        let mut line = Self {
            glyphs,
            thousands_commas: thousands_commas(glyphs),
            is_in_capitals: false,
        };
        let sides: Vec<&Glyph> = (0..glyphs.len())
            .filter(|&index| glyphs[index].is_sign(COMPARISONS))
            .flat_map(|index| [line.solid_before(index), line.solid_after(index)])
            .flatten()
            .collect();
        line.is_in_capitals = !sides.is_empty() && !sides.into_iter().any(Glyph::is_small);
        line
    }

    fn solid_before(&self, index: usize) -> Option<&'a Glyph> {
        self.glyphs[..index].iter().rfind(|glyph| !glyph.is_white())
    }

    fn solid_after(&self, index: usize) -> Option<&'a Glyph> {
        self.glyphs[index + 1..]
            .iter()
            .find(|glyph| !glyph.is_white())
    }

    fn touching_before(&self, index: usize) -> Option<&'a Glyph> {
        self.glyphs[..index]
            .last()
            .filter(|glyph| !glyph.is_white())
    }

    fn touching_after(&self, index: usize) -> Option<&'a Glyph> {
        self.glyphs.get(index + 1).filter(|glyph| !glyph.is_white())
    }

    fn starts_sentence(&self, index: usize, roles: &[Role]) -> bool {
        match self.glyphs[..index]
            .iter()
            .rposition(|glyph| !glyph.is_white())
        {
            Some(previous) => {
                roles[previous] == Role::Stop
                    || roles[previous] == Role::Mark && self.glyphs[previous].is_sign(":")
            }
            None => true,
        }
    }

    /// Whether this letter is of a LaTeX command that was not known.
    fn is_in_command(&self, index: usize) -> bool {
        let mut before = self.glyphs[..index].iter().rev().take(REACH);
        before
            .find(|glyph| !glyph.is_letter())
            .is_some_and(|glyph| glyph.is_sign("\\"))
    }

    /// Whether a word in small letters stands on one side of this sign, in a line whose equation has none.
    fn is_beside_prose(&self, index: usize) -> bool {
        let is_solid = |glyph: &&Glyph| !glyph.is_space();
        let before: Vec<&Glyph> = self.glyphs[..index]
            .iter()
            .rev()
            .take(REACH)
            .skip_while(|glyph| !is_solid(glyph))
            .take(2)
            .collect();
        let after = self.glyphs[index + 1..]
            .iter()
            .take(REACH)
            .skip_while(|glyph| !is_solid(glyph));
        let is_call = after
            .clone()
            .find(|glyph| !glyph.is_letter())
            .is_some_and(|glyph| glyph.is_sign("("));
        let is_word = |pair: &[&Glyph]| {
            pair.len() == 2
                && pair.iter().all(|glyph| glyph.is_letter())
                && pair.iter().any(|glyph| glyph.is_small())
        };
        self.is_in_capitals
            && (is_word(&before) || !is_call && is_word(&after.take(2).collect::<Vec<_>>()))
    }

    fn sign(&self, index: usize, sign: char) -> Role {
        let before = self.touching_before(index);
        let after = self.touching_after(index);
        let is_between =
            |wanted: fn(&Glyph) -> bool| before.is_some_and(wanted) && after.is_some_and(wanted);
        match sign {
            ',' if self.thousands_commas.binary_search(&index).is_ok() => Role::Figure,
            ';' | '。' => Role::Stop,
            '\'' if is_between(Glyph::is_symbol)
                || before.into_iter().chain(after).any(Glyph::is_digit) =>
            {
                Role::Figure
            }
            '\'' | '"' | '`' | '«' | '»' | '「' | '」' | '¿' | '¡' => Role::Quote,
            ',' | '、' | '،' | '&' | '{' | '}' | '•' | '‣' | '\u{f0b7}' | '→' | '⇒' | '←' | '|'
            | '【' | '】' => Role::Mark,
            '(' | '[' => Role::Open,
            ')' | ']' => Role::Close,
            ':' => {
                let is_evenly_spaced =
                    before.is_some() == after.is_some() && self.solid_after(index).is_some();
                let follows_words = self.is_beside_prose(index)
                    || self.solid_before(index).is_some_and(is_unspaced_letter);
                if is_evenly_spaced && !follows_words {
                    Role::Joint
                } else {
                    Role::Mark
                }
            }
            '-' if is_between(Glyph::is_symbol)
                && after.is_some_and(Glyph::is_small)
                && self.is_in_capitals =>
            {
                Role::Figure
            }
            '-' if self.is_beside_prose(index)
                && after.is_none_or(Glyph::is_symbol)
                && (before.is_some() || after.is_none()) =>
            {
                Role::Mark
            }
            '*' if self.is_named_star(index)
                || before.or(after).is_some() && !is_between(is_figure) =>
            {
                Role::Figure
            }
            '□' | '#' | '_' | '²' | '³' | '¹' | '⁰'..='₎' => Role::Figure,
            _ => Role::Joint,
        }
    }

    /// Whether a star follows a word of prose, as in "in place of *".
    fn is_named_star(&self, index: usize) -> bool {
        matches!(&self.glyphs[..index], [.., first, second, space] if first.is_small() && second.is_small() && space.is_space())
            && !self
                .glyphs
                .iter()
                .take(REACH * REACH)
                .any(|glyph| glyph.is_sign(COMPARISONS))
    }

    /// The role of a `.`, `?` or `!`, which ends a sentence unless it stands in a formula.
    fn end_mark(&self, index: usize, has_been_figure: bool, previous: Option<&Role>) -> Role {
        let mark = self.glyphs[index].char();
        let before = self.touching_before(index);
        let after = self.touching_after(index);
        let ahead = self.glyphs[index..]
            .iter()
            .take(REACH)
            .skip_while(|glyph| glyph.is_sign(".?"));
        let next_sign = ahead
            .clone()
            .skip(usize::from(mark == '!'))
            .find(|glyph| !glyph.is_white());
        let is_in_formula = self.solid_before(index).is_some_and(is_operator)
            || next_sign.is_some_and(|sign| is_operator(sign) && !sign.is_sign("-"));
        let follows_small = before.is_some_and(Glyph::is_small);
        let follows_figure = matches!(previous, Some(Role::Figure | Role::Close)) && !follows_small;
        let touches_figure = ahead.clone().next().is_some_and(is_figure);
        let word_before = self.glyphs[..index]
            .iter()
            .rev()
            .take(REACH)
            .take_while(|glyph| is_figure(glyph) || glyph.is_sign("."));
        let is_ellipsis = mark == '…'
            || mark == '.'
                && before
                    .into_iter()
                    .chain(after)
                    .any(|glyph| glyph.is_sign("."));

        if mark == '!' && after.is_some_and(|glyph| glyph.is_sign("=")) {
            return Role::Joint;
        }
        if mark == '?'
            && before.is_some_and(|glyph| glyph.is_sign("*"))
            && self.is_named_star(index - 1)
        {
            return Role::Stop;
        }
        let is_in_number = if mark == '!' {
            let is_factorial = is_in_formula
                || has_been_figure
                || word_before.count() == 1
                || self.solid_after(index).is_some_and(is_operator);
            follows_figure && is_factorial
        } else if follows_small {
            // The dot of `e.g` keeps that one word.
            mark == '.' && after.is_some_and(Glyph::is_small)
        } else if is_ellipsis && follows_figure {
            let has_point = word_before
                .skip_while(|glyph| glyph.is_sign("."))
                .any(|glyph| glyph.is_sign("."));
            has_point || is_in_formula || touches_figure
        } else {
            let starts_prose = ahead
                .take(2)
                .any(|glyph| glyph.is_small() || is_unspaced_letter(glyph));
            let is_decimal_point =
                mark == '.' && before.is_some_and(Glyph::is_digit) && word_before.count() == 1;
            is_in_formula
                || follows_figure && has_been_figure
                || touches_figure
                    && (!starts_prose || is_decimal_point && after.is_some_and(Glyph::is_small))
        };
        if is_in_number {
            Role::Figure
        } else if is_ellipsis {
            Role::Mark
        } else {
            Role::Stop
        }
    }
}

/// Brackets round words, a list or a whole condition are punctuation. Those of a function are not,
/// and nor are the commas between its arguments.
fn settle_brackets(glyphs: &[Glyph], roles: &mut [Role]) {
    struct Opened {
        index: usize,
        holds_prose: bool,
        is_call: bool,
    }
    let mut opened: Vec<Opened> = Vec::new();
    let mut last_solid = Role::Space;
    for index in 0..roles.len() {
        match roles[index] {
            Role::Space => continue,
            Role::Open => opened.push(Opened {
                index,
                holds_prose: false,
                is_call: index > 0 && glyphs[index - 1].is_small(),
            }),
            Role::Close => {
                if let Some(open) = opened.pop()
                    && open.holds_prose
                {
                    roles[open.index] = Role::Mark;
                    roles[index] = Role::Mark;
                    if let Some(outer) = opened.last_mut() {
                        outer.holds_prose = true;
                    }
                }
            }
            role => {
                if let Some(inner) = opened.last_mut() {
                    let starts_second_word = role == Role::Figure
                        && last_solid == Role::Figure
                        && roles[index - 1] == Role::Space;
                    if inner.is_call && glyphs[index].is_sign(",") {
                        roles[index] = Role::Joint;
                    } else {
                        inner.holds_prose |= !matches!(role, Role::Figure | Role::Joint)
                            || glyphs[index].is_sign(COMPARISONS)
                            || starts_second_word
                                && (glyphs[index].is_small() || glyphs[index - 2].is_small());
                    }
                }
            }
        }
        last_solid = roles[index];
    }
}
