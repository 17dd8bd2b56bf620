//! Prose as a row of items: words, formulas and marks. A formula is whatever signs join, in any language.

use std::ops::Range;

use super::roles::{self, COMPARISONS, Mark, Role, is_small, is_unspaced};
use super::vocabulary::{HEADINGS, is_filler};
use crate::builder::Builder;
use crate::glyph::{Glyph, Kind, trim};
use crate::line;
use sumsmith_model::Property;
use sumsmith_model::prose::is_among;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form {
    Word,
    /// Words of a script without spaces.
    Unspaced,
    Expression,
    /// It compares, or names a property as `prime(AB)` does.
    Statement,
    /// A whole line of the one-line language.
    Line,
    /// The number of an exercise.
    Label,
    Mark(Mark),
}

#[derive(Clone, Debug)]
pub(super) struct Item<'a> {
    pub(super) form: Form,
    pub(super) glyphs: &'a [Glyph],
    /// In lower case.
    pub(super) text: String,
}

impl<'a> Item<'a> {
    fn new(form: Form, glyphs: &'a [Glyph]) -> Self {
        Self {
            form,
            glyphs,
            text: glyphs
                .iter()
                .flat_map(|glyph| glyph.char().to_lowercase())
                .collect(),
        }
    }

    pub(super) fn is(&self, words: &str) -> bool {
        is_among(words, &self.text)
    }

    pub(super) fn is_mark(&self) -> bool {
        matches!(self.form, Form::Mark(_))
    }

    pub(super) fn states(&self) -> bool {
        matches!(self.form, Form::Statement | Form::Line)
    }

    pub(super) fn has(&self, signs: &str) -> bool {
        self.glyphs.iter().any(|glyph| glyph.is_sign(signs))
    }

    /// Whether it has small letters other than those of `x`, `sqrt(` or `prime(`.
    pub(super) fn has_small(&self) -> bool {
        let mut words = self.glyphs.split_inclusive(|glyph| !glyph.is_letter());
        words.any(|word| word.iter().any(is_small) && !word[word.len() - 1].is_sign("("))
    }

    /// The `A + B` of `A + B = ?`.
    pub(super) fn asked(&self) -> Option<&'a [Glyph]> {
        asked(self.glyphs).filter(|_| self.form == Form::Statement)
    }
}

fn asked(glyphs: &[Glyph]) -> Option<&[Glyph]> {
    let equals = glyphs.iter().rposition(|glyph| glyph.is_sign("="))?;
    let (left, right) = (trim(&glyphs[..equals]), trim(&glyphs[equals + 1..]));
    let is_open = !right.is_empty() && right.iter().all(|glyph| glyph.is_sign("?"));
    (is_open && !left.is_empty() && !left.iter().any(|glyph| glyph.is_sign("?=<>≠≤≥")))
        .then_some(left)
}

/// Whether a text that reads as equations might still hold a label, a question or words of prose.
pub(super) fn may_mislead(glyphs: &[Glyph]) -> bool {
    let has = |wanted: fn(&Glyph) -> bool| glyphs.iter().any(wanted);
    has(|it| it.is_sign(":?\"") || is_unspaced(it))
        || has(|it| it.is_sign("-"))
            && (has(|it| it.kind == Kind::Newline)
                || has(is_small) && has(|it| it.char().is_uppercase()))
        || label(trim(glyphs)).is_some()
}

/// Whether the letters of a script without spaces are the puzzle's own, and not prose.
fn computes_with_unspaced(text: &str, glyphs: &[Glyph], builder: &Builder) -> bool {
    let touches = |glyphs: &[Glyph], signs: &str| {
        let solid: Vec<_> = glyphs.iter().filter(|glyph| !glyph.is_white()).collect();
        let is_worked = |pair: &[&Glyph]| {
            pair.iter().any(|it| is_unspaced(it)) && pair.iter().any(|it| it.is_sign(signs))
        };
        solid.windows(2).any(is_worked)
    };
    // These signs also turn up in prose, so they count only in a line that is all equations.
    let is_formula = |line: &[Glyph]| {
        (touches(line, "-/÷%^√<>≠≤≥") || has_unspaced_in_a_term(trim(line)))
            && line::statements(text, trim(line), &mut builder.scratch()).is_ok()
    };
    touches(glyphs, "+×=*") || unwrapped_lines(glyphs).into_iter().any(is_formula)
}

/// As in `AB + C好D = EF`, where taking it for prose would cut the left side in two.
fn has_unspaced_in_a_term(line: &[Glyph]) -> bool {
    let left = line.iter().take_while(|it| !it.is_sign(COMPARISONS));
    let mut terms = left.skip_while(|it| !it.is_sign("+-×*/÷"));
    let is_other_letter = |at: usize| {
        line.get(at)
            .is_some_and(|it| it.is_letter() && !is_unspaced(it))
    };
    let is_within_word = |at: usize| at > 0 && is_other_letter(at - 1) && is_other_letter(at + 1);
    terms.any(is_unspaced)
        && (0..line.len())
            .filter(|&at| is_unspaced(&line[at]))
            .all(is_within_word)
}

pub(super) fn of<'a>(text: &str, glyphs: &'a [Glyph], builder: &Builder) -> Vec<Item<'a>> {
    let unspaced_is_prose = !computes_with_unspaced(text, glyphs, builder);
    let mut items: Vec<Item> = Vec::new();
    for whole in unwrapped_lines(glyphs) {
        let (label, line) = trim(whole).split_at(label(trim(whole)).unwrap_or(0));
        let line = trim(line);
        let roles = roles::of(text, line, unspaced_is_prose, builder);
        let mut more = glued(line, runs(line, &roles));
        // Where a puzzle's own words have small letters, one more after a minus is a term, however common.
        let ends_in_term = matches!(&more[..], [formula, dash, _] if formula.states() && formula.has_small() && dash.has("-"));
        let has_filler = !ends_in_term
            && more.iter().any(|item| {
                item.form == Form::Word && item.text.len() > 1 && is_filler(&item.text)
            });
        let is_negated = more
            .windows(2)
            .any(|pair| pair[0].form == Form::Word && pair[1].text.starts_with('-'));
        let is_prose = |(glyph, role): (&Glyph, &Role)| match role {
            Role::Unspaced | Role::Mark(Mark::Colon | Mark::Quote) => true,
            _ => has_filler && glyph.is_sign("-") && (*role != Role::Joint || is_negated),
        };
        if !line.is_empty()
            && !line.iter().zip(&roles).any(is_prose)
            && !more.iter().any(|item| item.asked().is_some())
            && line::statements(text, line, &mut builder.scratch()).is_ok()
        {
            more = vec![Item::new(Form::Line, line)];
        }
        // A sentence may run on over the end of a line.
        let runs_on = matches!(&items[..], [.., last, _] if last.form == Form::Word && last.glyphs.iter().all(is_small) || last.text == ",")
            && label.is_empty()
            && more
                .first()
                .is_some_and(|next| !next.states() && !next.glyphs[0].char().is_uppercase());
        items.truncate(items.len() - usize::from(runs_on));
        items.extend((!label.is_empty()).then(|| Item::new(Form::Label, label)));
        items.extend(more);
        items.push(Item::new(Form::Mark(Mark::Stop), &[]));
    }
    items
}

/// The lines, with those joined over which an equation is wrapped.
fn unwrapped_lines(glyphs: &[Glyph]) -> Vec<&[Glyph]> {
    let has = |line: &[Glyph], signs: &str| line.iter().any(|glyph| glyph.is_sign(signs));
    let is_prose = |line: &[Glyph]| {
        line.windows(3)
            .any(|run| is_small(&run[0]) && run[1].is_space() && is_small(&run[2]))
    };
    let goes_on = |line: &[Glyph], next: &[Glyph]| {
        let Some((last, first)) = line.last().zip(next.first()) else {
            return false;
        };
        let hangs = last.is_sign("+×/÷^=(")
            || last.is_sign("-*") && !line[0].is_sign("-*") && !is_prose(line);
        let both_compare = has(line, COMPARISONS) && has(next, COMPARISONS);
        let is_rule = next.len() > 2 && next.iter().all(|glyph| glyph.is_sign("-"));
        let leads = first.is_sign("+-*×/÷^") && !is_rule && !is_prose(next) && !both_compare;
        line.iter().any(Glyph::is_symbol) && hangs
            || !last.is_sign(":.")
                && (leads || first.is_sign("=") && next.iter().any(Glyph::is_symbol))
    };
    let (mut whole, mut start, mut end) = (Vec::new(), 0, 0);
    let mut lines = glyphs
        .split_inclusive(|glyph| glyph.kind == Kind::Newline)
        .peekable();
    while let Some(line) = lines.next() {
        end += line.len();
        if !lines
            .peek()
            .is_some_and(|next| goes_on(trim(line), trim(next)))
        {
            whole.push(&glyphs[start..end]);
            start = end;
        }
    }
    whole
}

/// The length of the `12.`, `(b)`, `Q3)`, `C-4.` or `Puzzle 3:` that a line starts with.
fn label(line: &[Glyph]) -> Option<usize> {
    let count = |from: usize, wanted: fn(&Glyph) -> bool| {
        from + line.iter().skip(from).take_while(|it| wanted(it)).count()
    };
    let is_at = |at: usize, signs: &str| line.get(at).is_some_and(|glyph| glyph.is_sign(signs));
    let open = usize::from(is_at(0, "("));
    let letters = count(open, Glyph::is_letter);
    let word: String = line[open..letters]
        .iter()
        .flat_map(|glyph| glyph.char().to_lowercase())
        .collect();
    let is_heading = is_among(HEADINGS, &word) && (word == "q" || is_small(&line[letters - 1]));
    let number = match letters - open {
        _ if is_heading => count(letters, |it| it.is_space() || it.is_sign("#.")),
        1 if is_at(letters, "-") => letters + 1,
        _ => letters,
    };
    let end = count(number, Glyph::is_digit);
    let is_numbered = end > number && (number == open || is_heading || number > letters);
    let is_lettered = letters == open + 1
        && end == letters
        && line[open].char().is_ascii_lowercase()
        && !is_at(end, ":");
    let is_marked = is_at(end, if open == 1 { ")" } else { ".):" });
    let rest = trim(line.get(end + usize::from(is_marked)..)?);
    if is_heading && is_numbered && word != "q" {
        let is_dashed = rest.first().is_some_and(|it| it.is_sign("-"))
            && rest.get(1).is_none_or(Glyph::is_space);
        return Some(line.len() - rest.len() + usize::from(is_dashed));
    }
    let is_apart = line.get(end + 1).is_none_or(Glyph::is_space) || is_at(end, ")") && open == 0;
    let is_operand = matches!(rest, [times, space, ..] if times.char() == 'x' && space.is_space());
    let goes_on = is_operand || rest.first().is_some_and(|it| it.is_sign("+-*×/÷^=<>"));
    ((is_numbered || is_lettered) && is_marked && is_apart && !goes_on).then_some(end + 1)
}

struct Run {
    form: Form,
    range: Range<usize>,
}

/// The marks, and the runs between them in which no two numbers or words merely follow one another.
fn runs(line: &[Glyph], roles: &[Role]) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for (at, &role) in roles
        .iter()
        .enumerate()
        .filter(|(_, role)| **role != Role::Space)
    {
        let joins = runs.last().is_some_and(|run| {
            let touches = run.range.end == at;
            match (roles[run.range.end - 1], role) {
                (Role::Mark(_), _) | (_, Role::Mark(_)) => false,
                (Role::Unspaced, Role::Unspaced) => true,
                (Role::Unspaced, _) | (_, Role::Unspaced) => false,
                (Role::Figure | Role::Close, Role::Figure | Role::Open) => touches,
                (Role::Figure | Role::Close, Role::Joint) => {
                    touches || !starts_operand(line, at, run)
                }
                _ => true,
            }
        });
        let form = match role {
            Role::Mark(mark) => Form::Mark(mark),
            Role::Unspaced => Form::Unspaced,
            Role::Joint if line[at].is_sign(COMPARISONS) => Form::Statement,
            Role::Joint => Form::Expression,
            _ => Form::Word,
        };
        match runs.last_mut().filter(|_| joins) {
            Some(run) => {
                *run = Run {
                    form: greater(run.form, form),
                    range: run.range.start..at + 1,
                }
            }
            None => runs.push(Run {
                form,
                range: at..at + 1,
            }),
        }
    }
    for run in runs
        .iter_mut()
        .filter(|run| matches!(run.form, Form::Word | Form::Expression))
    {
        let item = Item::new(run.form, &line[run.range.clone()]);
        let is_rule = item
            .glyphs
            .windows(3)
            .any(|three| three.iter().all(|it| it.is_sign("-_─━")));
        let is_call = Property::ALL.iter().any(|it| {
            item.text
                .strip_prefix(it.name())
                .is_some_and(|rest| rest.starts_with('('))
        });
        let is_hyphenated = item
            .glyphs
            .iter()
            .all(|it| it.is_symbol() || it.is_sign("-"))
            && item.has_small()
            && item.text.len() > 4;
        run.form = match () {
            () if is_call || is_rule && item.glyphs.iter().any(Glyph::is_symbol) => Form::Statement,
            () if is_hyphenated => Form::Word,
            () => run.form,
        };
    }
    runs
}

/// A root, or the minus of `If -B = C`, which stands nearer to what follows than to a word of prose.
fn starts_operand(line: &[Glyph], at: usize, before: &Run) -> bool {
    let is_negative = line[at].is_sign("-")
        && line
            .get(at + 1)
            .is_some_and(|next| next.is_symbol() && !is_small(next));
    line[at].is_sign("√")
        || is_negative && before.form == Form::Word && is_small(&line[before.range.end - 1])
}

fn greater(a: Form, b: Form) -> Form {
    [Form::Statement, Form::Expression]
        .into_iter()
        .find(|&form| a == form || b == form)
        .unwrap_or(a)
}

/// Joins to a formula the words beside it that are written as its own are: an `x`, spaced letters, or a word
/// whose sign is missing, which is then an error and not a word of prose.
fn glued<'a>(line: &'a [Glyph], runs: Vec<Run>) -> Vec<Item<'a>> {
    struct Style {
        has_small: bool,
        is_cased: bool,
        is_prose: bool,
    }
    let style = |run: &Run| {
        let item = Item::new(run.form, &line[run.range.clone()]);
        let is_cased = item
            .glyphs
            .iter()
            .all(|it| !it.is_letter() || it.char().is_lowercase() || it.char().is_uppercase());
        let is_prose = run.form == Form::Word
            && is_filler(&item.text)
            && (item.glyphs.len() > 1 || item.has_small());
        Style {
            has_small: item.has_small(),
            is_cased,
            is_prose,
        }
    };
    let styles: Vec<_> = runs.iter().map(style).collect();
    let is_text = |at: usize| {
        runs.get(at)
            .is_some_and(|run| matches!(run.form, Form::Word | Form::Expression | Form::Statement))
    };
    let is_word = |at: usize| runs.get(at).is_some_and(|run| run.form == Form::Word);
    let is_times =
        |at: usize| matches!(&line[runs[at].range.clone()], [only] if "xXхХ".contains(only.char()));
    let fits = |at: usize| is_text(at) && !styles[at].is_prose;
    let mut joined = vec![false; runs.len()];
    let mut forms: Vec<_> = runs.iter().map(|run| run.form).collect();
    for at in (1..runs.len()).filter(|&at| is_times(at) && fits(at - 1) && fits(at + 1)) {
        if styles[at - 1].has_small == styles[at + 1].has_small
            && (!styles[at - 1].has_small || !is_word(at + 1))
        {
            (joined[at], joined[at + 1]) = (true, true);
            forms[at - 1..=at + 1]
                .iter_mut()
                .for_each(|form| *form = greater(*form, Form::Expression));
        }
    }
    // A formula takes in its neighbours to the right, and then to the left.
    let pairs = (1..runs.len())
        .map(|at| (at - 1, at))
        .chain((1..runs.len()).rev().map(|at| (at, at - 1)));
    for (formula, other) in pairs {
        let beyond = (2 * other).checked_sub(formula).filter(|&at| is_word(at));
        let is_alike = styles[formula].has_small == styles[other].has_small
            && styles[formula].is_cased == styles[other].is_cased;
        let is_in_prose = is_word(other)
            && (styles[other].has_small || !styles[other].is_cased)
            && beyond.is_some();
        let both_state =
            runs[formula].form == Form::Statement && runs[other].form == Form::Statement;
        let is_formula = forms[formula] == Form::Statement
            || forms[formula] == Form::Expression && !styles[formula].has_small;
        if is_formula && fits(other) && is_alike && !is_in_prose && !both_state {
            joined[formula.max(other)] = true;
            forms[other] = greater(forms[other], forms[formula]);
        }
    }
    let mut whole: Vec<Run> = Vec::new();
    for ((run, joined), form) in runs.iter().zip(joined).zip(forms) {
        match whole.last_mut().filter(|_| joined) {
            Some(last) => {
                *last = Run {
                    form: greater(last.form, form),
                    range: last.range.start..run.range.end,
                }
            }
            None => whole.push(Run {
                form,
                range: run.range.clone(),
            }),
        }
    }
    whole
        .into_iter()
        .map(|run| Item::new(run.form, &line[run.range]))
        .collect()
}
