//! What each character of a line of prose is: part of a number, a sign that joins numbers, or punctuation.

use crate::builder::Builder;
use crate::glyph::{Glyph, Kind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    Comma,
    /// A bracket round words, a dash or a bullet.
    Aside,
    Quote,
    Colon,
    /// The end of a sentence or a line.
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Figure,
    /// An operator or a comparison; also any sign that is not known, so that the equation fails with it.
    Joint,
    Open,
    Close,
    Space,
    /// A letter of prose in a script without spaces.
    Unspaced,
    Mark(Mark),
}

pub(super) const COMPARISONS: &str = "=<>≠≤≥";

pub(super) fn is_small(glyph: &Glyph) -> bool {
    glyph.char().is_lowercase() && !"xх".contains(glyph.char())
}

/// Chinese, Japanese, Korean or Thai.
pub(super) fn is_unspaced(glyph: &Glyph) -> bool {
    matches!(
        glyph.kind,
        Kind::Letter('\u{e00}'..='\u{e7f}' | '\u{3005}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}')
    )
}

struct Line<'a> {
    glyphs: &'a [Glyph],
    /// For each glyph, the nearest before it and after it that is not a space.
    solid: Vec<[Option<&'a Glyph>; 2]>,
    /// No small letter stands beside its comparisons, so a word in small letters is prose.
    is_in_capitals: bool,
}

/// `unspaced_is_prose` is false if the puzzle itself is in such a script.
pub(super) fn of(
    text: &str,
    glyphs: &[Glyph],
    unspaced_is_prose: bool,
    builder: &Builder,
) -> Vec<Role> {
    let line = Line::new(glyphs);
    let mut roles: Vec<Role> = Vec::with_capacity(glyphs.len());
    // Once a mark has been a blank or a factorial, it is one at the end of a word too.
    let mut figures = String::new();
    for (at, glyph) in glyphs.iter().enumerate() {
        let role = match glyph.kind {
            _ if glyph.is_white() => Role::Space,
            _ if builder.is_named_blank(text, glyph) && !glyph.is_sign(".?") => Role::Figure,
            Kind::Letter(_) if unspaced_is_prose && is_unspaced(glyph) => Role::Unspaced,
            Kind::Letter(_) if line.is_in_command(at) => Role::Joint,
            Kind::Sign(mark @ ('.' | '…' | '?' | '!')) => {
                let role = line.end_mark(at, figures.contains(mark), roles.last());
                if role == Role::Figure && mark != '.' && !figures.contains(mark) {
                    figures.push(mark);
                }
                role
            }
            Kind::Sign(sign) => line.sign(at, sign),
            _ => Role::Figure,
        };
        roles.push(role);
    }
    settle_brackets(glyphs, &mut roles);
    roles
}

fn is_figure(glyph: &Glyph) -> bool {
    glyph.is_symbol() || glyph.is_sign("□#_")
}

fn is_operator(glyph: &Glyph) -> bool {
    glyph.is_sign("+-×*/÷^=<>≠≤≥")
}

impl<'a> Line<'a> {
    fn new(glyphs: &'a [Glyph]) -> Self {
        let mut solid = vec![[None; 2]; glyphs.len()];
        for at in 1..glyphs.len() {
            let back = glyphs.len() - 1 - at;
            solid[at][0] = Some(&glyphs[at - 1])
                .filter(|it| !it.is_white())
                .or(solid[at - 1][0]);
            solid[back][1] = Some(&glyphs[back + 1])
                .filter(|it| !it.is_white())
                .or(solid[back + 1][1]);
        }
        let mut sides = (0..glyphs.len())
            .filter(|&at| glyphs[at].is_sign(COMPARISONS))
            .flat_map(|at| solid[at])
            .flatten();
        let is_in_capitals = sides.clone().next().is_some() && !sides.any(is_small);
        Self {
            glyphs,
            solid,
            is_in_capitals,
        }
    }

    fn touching(&self, at: usize) -> [Option<&'a Glyph>; 2] {
        [
            at.checked_sub(1).map(|before| &self.glyphs[before]),
            self.glyphs.get(at + 1),
        ]
        .map(|it| it.filter(|it| !it.is_white()))
    }

    /// The letters of a LaTeX command that was not known.
    fn is_in_command(&self, at: usize) -> bool {
        self.glyphs[..at]
            .iter()
            .rev()
            .take(20)
            .find(|glyph| !glyph.is_letter())
            .is_some_and(|it| it.is_sign("\\"))
    }

    /// Whether a word in small letters stands on one side of this sign, in a line whose equation has none.
    fn is_beside_prose(&self, at: usize) -> bool {
        let after = self.glyphs[at + 1..]
            .iter()
            .take(20)
            .skip_while(|it| it.is_space());
        let is_root = after.clone().take(5).map(Glyph::char).eq("sqrt(".chars());
        self.is_in_capitals
            && (self.solid[at][0].is_some_and(is_small) || !is_root && after.take(2).any(is_small))
    }

    fn sign(&self, at: usize, sign: char) -> Role {
        let [before, after] = self.touching(at);
        let both =
            |wanted: fn(&Glyph) -> bool| before.is_some_and(wanted) && after.is_some_and(wanted);
        match sign {
            ',' if both(Glyph::is_digit) => Role::Figure,
            ',' | '、' | '،' | '&' => Role::Mark(Mark::Comma),
            ';' | '。' | '¿' | '¡' => Role::Mark(Mark::Stop),
            '"' | '`' | '«' | '»' | '「' | '」' => Role::Mark(Mark::Quote),
            '\'' if both(Glyph::is_symbol)
                || [before, after].into_iter().flatten().any(Glyph::is_digit) =>
            {
                Role::Figure
            }
            '\'' => Role::Mark(Mark::Quote),
            '{' | '}' | '•' | '‣' | '\u{f0b7}' | '→' | '⇒' | '←' | '|' | '【' | '】' => {
                Role::Mark(Mark::Aside)
            }
            '(' | '[' => Role::Open,
            ')' | ']' => Role::Close,
            ':' => {
                let is_even = before.is_some() == after.is_some() && self.solid[at][1].is_some();
                let is_label =
                    self.is_beside_prose(at) || self.solid[at][0].is_some_and(is_unspaced);
                if is_even && !is_label {
                    Role::Joint
                } else {
                    Role::Mark(Mark::Colon)
                }
            }
            '-' if both(Glyph::is_symbol) && after.is_some_and(is_small) && self.is_in_capitals => {
                Role::Figure
            }
            '-' if self.is_beside_prose(at)
                && after.is_none_or(Glyph::is_symbol)
                && (before.is_some() || after.is_none()) =>
            {
                Role::Mark(Mark::Aside)
            }
            '*' if before.or(after).is_some() && !both(is_figure) => Role::Figure,
            '□' | '#' | '_' | '²' | '³' | '¹' | '⁰'..='₎' => Role::Figure,
            _ => Role::Joint,
        }
    }

    /// A `.`, `?` or `!`, which ends a sentence unless it stands in a formula.
    fn end_mark(&self, at: usize, was_figure: bool, previous: Option<&Role>) -> Role {
        let (mark, [before, after]) = (self.glyphs[at].char(), self.touching(at));
        let mut ahead = self.glyphs[at..]
            .iter()
            .take(40)
            .skip_while(|it| it.is_sign(".?"));
        let follows_figure =
            matches!(previous, Some(Role::Figure | Role::Close)) && !before.is_some_and(is_small);
        let is_in_formula = self.solid[at][0].is_some_and(is_operator)
            || ahead
                .clone()
                .skip(usize::from(mark == '!'))
                .find(|it| !it.is_white())
                .is_some_and(|it| is_operator(it) && !it.is_sign("-"));
        let starts_prose = ahead
            .clone()
            .take(2)
            .any(|it| is_small(it) || is_unspaced(it));
        let word = self.glyphs[..at]
            .iter()
            .rev()
            .take(40)
            .take_while(|it| is_figure(it) || it.is_sign("."));
        let is_figure = match mark {
            '!' if after.is_some_and(|it| it.is_sign("=")) => return Role::Joint,
            '!' => {
                follows_figure
                    && (is_in_formula
                        || was_figure
                        || word.count() == 1
                        || self.solid[at][1].is_some_and(is_operator))
            }
            // The dot of `e.g` keeps that one word.
            '.' if before.is_some_and(is_small) && after.is_some_and(is_small) => true,
            '.' | '…'
                if follows_figure
                    && (mark == '…'
                        || after.is_some_and(|it| it.is_sign("."))
                        || before.is_some_and(|it| it.is_sign("."))) =>
            {
                word.skip_while(|it| it.is_sign("."))
                    .any(|it| it.is_sign("."))
                    || is_in_formula
                    || ahead.next().is_some_and(is_figure)
            }
            _ if before.is_some_and(is_small) => false,
            _ => {
                is_in_formula
                    || follows_figure && was_figure
                    || ahead.next().is_some_and(is_figure) && !starts_prose
            }
        };
        if is_figure {
            Role::Figure
        } else {
            Role::Mark(Mark::Stop)
        }
    }
}

/// Brackets round words, a list or a whole condition are punctuation.
fn settle_brackets(glyphs: &[Glyph], roles: &mut [Role]) {
    struct Opened {
        at: usize,
        holds_prose: bool,
    }
    let (mut opened, mut last_solid) = (Vec::<Opened>::new(), Role::Space);
    for at in 0..roles.len() {
        let starts_second_word =
            roles[at] == Role::Figure && last_solid == Role::Figure && roles[at - 1] == Role::Space;
        let is_prose = matches!(roles[at], Role::Mark(_) | Role::Unspaced)
            || glyphs[at].is_sign(COMPARISONS)
            || starts_second_word && is_small(&glyphs[at])
            || starts_second_word && is_small(&glyphs[at - 2]);
        match roles[at] {
            Role::Open => opened.push(Opened {
                at,
                holds_prose: false,
            }),
            Role::Close => {
                if let Some(Opened {
                    at: open,
                    holds_prose: true,
                }) = opened.pop()
                {
                    (roles[open], roles[at]) = (Role::Mark(Mark::Aside), Role::Mark(Mark::Aside));
                    opened
                        .last_mut()
                        .into_iter()
                        .for_each(|outer| outer.holds_prose = true);
                }
            }
            _ => opened
                .last_mut()
                .into_iter()
                .for_each(|inner| inner.holds_prose |= is_prose),
        }
        last_solid = if roles[at] == Role::Space {
            last_solid
        } else {
            roles[at]
        };
    }
}
