//! Gathers the characters of a line into words and formulas. A formula is whatever signs join.

use std::ops::Range;

use sumsmith_model::Property;

use super::Form;
use super::roles::{COMPARISONS, Role};
use crate::glyph::{Glyph, spelling};
use crate::prose::grammar;

#[derive(Clone)]
pub(super) struct Run {
    pub form: Form,
    /// The indices of its glyphs in the line.
    pub range: Range<usize>,
}

impl Run {
    fn take_in(&mut self, form: Form, end: usize) {
        self.form = [Form::Statement, Form::Expression]
            .into_iter()
            .find(|&stronger| self.form == stronger || form == stronger)
            .unwrap_or(self.form);
        self.range.end = end;
    }
}

pub(super) fn of(line: &[Glyph], roles: &[Role]) -> Vec<Run> {
    let mut runs = Vec::new();
    for mut run in joined_by_signs(line, roles) {
        let glyphs = &line[run.range.clone()];
        if matches!(run.form, Form::Word | Form::Expression) {
            if is_property_call(glyphs) || is_flattened_working(glyphs) {
                run.form = Form::Statement;
            } else if let Some(words) = words_within(line, run.range.clone()) {
                runs.extend(words);
                continue;
            }
        }
        runs.push(run);
    }
    with_lists(line, with_neighbours(line, &runs))
}

/// The marks, and the runs between them in which no two numbers or words merely follow one another.
fn joined_by_signs(line: &[Glyph], roles: &[Role]) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for (index, &role) in roles.iter().enumerate() {
        let form = match role {
            Role::Space => continue,
            Role::Stop => Form::Stop,
            Role::Mark => Form::Mark,
            Role::Quote => Form::Quote,
            Role::Label => Form::Label,
            Role::Joint if line[index].is_sign(COMPARISONS) => Form::Statement,
            Role::Joint => Form::Expression,
            Role::Figure | Role::Open | Role::Close | Role::Unspaced => Form::Word,
        };
        match runs.last_mut() {
            Some(run) if continues(line, roles, run, index) => run.take_in(form, index + 1),
            _ => runs.push(Run {
                form,
                range: index..index + 1,
            }),
        }
    }
    runs
}

fn continues(line: &[Glyph], roles: &[Role], run: &Run, index: usize) -> bool {
    let touches = run.range.end == index;
    let is_in_formula =
        |role| matches!(role, Role::Figure | Role::Joint | Role::Open | Role::Close);
    match (roles[run.range.end - 1], roles[index]) {
        (Role::Label, Role::Label) => true,
        (Role::Mark, Role::Mark) => {
            touches && line[index].is_sign(".…") && line[index - 1].is_sign(".…")
        }
        (Role::Figure | Role::Close, Role::Figure | Role::Open) => touches,
        (Role::Figure | Role::Close, Role::Joint) => touches || !starts_operand(line, index, run),
        (last, next) => is_in_formula(last) && is_in_formula(next),
    }
}

/// Whether this is a root, or the minus of `If -B = C`, which stands nearer to what follows than to a word of prose.
fn starts_operand(line: &[Glyph], index: usize, before: &Run) -> bool {
    let is_negative = line[index].is_sign("-")
        && line
            .get(index + 1)
            .is_some_and(|next| next.is_symbol() && !next.is_small());
    let follows_prose = before.form == Form::Word
        && before.range.len() > 1
        && line[before.range.end - 1].is_small();
    line[index].is_sign("√") || is_negative && follows_prose
}

fn is_property_call(glyphs: &[Glyph]) -> bool {
    let text = spelling(glyphs).to_lowercase();
    text.split_once('(')
        .is_some_and(|(name, _)| Property::ALL.iter().any(|property| property.name() == name))
}

fn is_flattened_working(glyphs: &[Glyph]) -> bool {
    glyphs.iter().any(Glyph::is_symbol)
        && glyphs
            .windows(3)
            .any(|three| three.iter().all(|glyph| glyph.is_sign("-─━")))
        || glyphs.iter().any(Glyph::is_letter)
            && glyphs
                .windows(4)
                .any(|four| four.iter().all(|glyph| glyph.is_sign("_")))
}

/// The words of `three-digit`, `what's` or `(inclusive)`. `None` if the run is one word or a formula.
fn words_within(line: &[Glyph], range: Range<usize>) -> Option<Vec<Run>> {
    /// A run of this many small letters that is in no lexicon is still more likely prose than a number.
    const LONG_WORD: usize = 5;
    let glyphs = &line[range.clone()];
    let is_prose = |part: &[Glyph]| {
        part.len() > 1
            && part.iter().all(Glyph::is_letter)
            && part.iter().any(Glyph::is_small)
            && (part.len() >= LONG_WORD || grammar::is_known_word(&spelling(part)))
    };
    let is_joint = |glyph: &Glyph| glyph.is_sign("-'");
    let (inside, is_bracketed) = match glyphs {
        [open, inside @ .., close] if open.is_sign("(") && close.is_sign(")") => (inside, true),
        _ => (glyphs, false),
    };
    let has_apostrophe =
        inside.iter().any(|glyph| glyph.is_sign("'")) && inside.iter().any(Glyph::is_small);
    let is_words = inside
        .iter()
        .all(|glyph| glyph.is_symbol() || is_joint(glyph))
        && (is_bracketed || inside.iter().any(is_joint))
        && (has_apostrophe || inside.split(is_joint).any(is_prose));
    if !is_words {
        return None;
    }
    let mut runs = Vec::new();
    let mut start = range.start;
    for part in glyphs.chunk_by(|left, right| left.is_symbol() && right.is_symbol()) {
        if !is_joint(&part[0]) {
            let form = if part[0].is_symbol() {
                Form::Word
            } else {
                Form::Mark
            };
            runs.push(Run {
                form,
                range: start..start + part.len(),
            });
        }
        start += part.len();
    }
    Some(runs)
}

/// Whether these have small letters other than those of `x` and of a function's name.
pub(super) fn has_small(glyphs: &[Glyph]) -> bool {
    glyphs
        .split_inclusive(|glyph| !glyph.is_letter())
        .any(|word| word.iter().any(Glyph::is_small) && !word[word.len() - 1].is_sign("("))
}

/// How a run is written.
struct Style {
    has_small: bool,
    /// All its letters are of a script with capitals.
    is_cased: bool,
    /// It is a word or a formula, and no known word of prose.
    may_be_number: bool,
}

impl Style {
    fn of(glyphs: &[Glyph], form: Form) -> Self {
        let has_case = |glyph: &Glyph| glyph.char().is_lowercase() || glyph.char().is_uppercase();
        let has_small = has_small(glyphs);
        let is_cased = glyphs
            .iter()
            .all(|glyph| !glyph.is_letter() || has_case(glyph));
        let is_prose = form == Form::Word && has_small && grammar::is_known_word(&spelling(glyphs));
        Self {
            has_small,
            is_cased,
            may_be_number: matches!(form, Form::Word | Form::Expression | Form::Statement)
                && !is_prose,
        }
    }
}

/// Joins to a formula the words beside it that are written as its own are: an `x`, spaced letters,
/// or a word whose sign is missing, which is then an error and not a word of prose.
fn with_neighbours(line: &[Glyph], runs: &[Run]) -> Vec<Run> {
    let styles: Vec<Style> = runs
        .iter()
        .map(|run| Style::of(&line[run.range.clone()], run.form))
        .collect();
    let is_word = |index: usize| runs.get(index).is_some_and(|run| run.form == Form::Word);
    let mut joins_previous = vec![false; runs.len()];
    let mut joined = runs.to_vec();
    for middle in 1..runs.len().saturating_sub(1) {
        let (left, right) = (&styles[middle - 1], &styles[middle + 1]);
        let is_times =
            matches!(&line[runs[middle].range.clone()], [only] if only.is_times_letter());
        let is_alike = left.has_small == right.has_small && left.is_cased && right.is_cased;
        if is_times
            && left.may_be_number
            && right.may_be_number
            && is_alike
            && (!left.has_small || !is_word(middle + 1))
        {
            joins_previous[middle..=middle + 1].fill(true);
            for run in &mut joined[middle - 1..=middle + 1] {
                run.take_in(Form::Expression, run.range.end);
            }
        }
    }
    // A formula takes in its neighbours to the right, and then to the left.
    let rightward = (1..runs.len()).map(|right| (right - 1, right));
    let leftward = (1..runs.len()).rev().map(|right| (right, right - 1));
    for (formula, other) in rightward.chain(leftward) {
        let (own, style) = (&styles[formula], &styles[other]);
        let is_alike = own.has_small == style.has_small && own.is_cased == style.is_cased;
        let word_is_beyond = (2 * other).checked_sub(formula).is_some_and(is_word);
        let is_in_prose = is_word(other) && (style.has_small || !style.is_cased) && word_is_beyond;
        let both_state =
            runs[formula].form == Form::Statement && runs[other].form == Form::Statement;
        let form = joined[formula].form;
        let is_formula = form == Form::Statement || form == Form::Expression && !own.has_small;
        if is_formula && style.may_be_number && is_alike && !is_in_prose && !both_state {
            joins_previous[formula.max(other)] = true;
            joined[other].take_in(form, runs[other].range.end);
        }
    }
    let mut whole: Vec<Run> = Vec::new();
    for (run, joins) in joined.into_iter().zip(joins_previous) {
        match whole.last_mut() {
            Some(last) if joins => last.take_in(run.form, run.range.end),
            _ => whole.push(run),
        }
    }
    whole
}

/// Makes one statement of a list with its bounds: `A, B, C ≠ 0` or `1 ≤ A, B, C ≤ 5`.
fn with_lists(line: &[Glyph], runs: Vec<Run>) -> Vec<Run> {
    let solid = |run: &Run| {
        line[run.range.clone()]
            .iter()
            .filter(|glyph| !glyph.is_space())
            .collect::<Vec<_>>()
    };
    let is_bound = |glyphs: &[&Glyph]| {
        glyphs.iter().any(|glyph| glyph.is_sign("<>≠≤≥!"))
            && glyphs
                .iter()
                .all(|glyph| glyph.is_digit() || glyph.is_sign("=<>≠≤≥!"))
    };
    let is_letter = |glyph: &Glyph| glyph.is_symbol() && !glyph.is_digit();
    let leads_on = |run: &Run| matches!(&solid(run)[..], [bound @ .., letter] if is_letter(letter) && (bound.is_empty() || is_bound(bound)));
    let follows = |run: &Run| matches!(&solid(run)[..], [letter, bound @ ..] if is_letter(letter) && (bound.is_empty() || is_bound(bound)));
    let is_comma = |run: &Run| matches!(&solid(run)[..], [comma] if comma.is_sign(","));

    let mut whole = Vec::new();
    let mut first = 0;
    while first < runs.len() {
        let mut last = first;
        while last + 2 < runs.len()
            && leads_on(&runs[last])
            && is_comma(&runs[last + 1])
            && follows(&runs[last + 2])
        {
            last += 2;
        }
        if runs[first].form == Form::Statement && last > first || runs[last].form == Form::Statement
        {
            whole.push(Run {
                form: Form::Statement,
                range: runs[first].range.start..runs[last].range.end,
            });
        } else {
            whole.extend_from_slice(&runs[first..=last]);
        }
        first = last + 1;
    }
    whole
}
