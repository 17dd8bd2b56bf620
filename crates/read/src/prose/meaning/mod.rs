//! Turns what the sentences say into the puzzle's statements, rules and question.
//!
//! Whatever has no single sure meaning fails, and its whole sentence is then unread.

mod claims;
mod formulas;
mod numbers;
mod predicates;
mod questions;
mod rules;
mod things;

use std::collections::BTreeSet;

use sumsmith_model::{Expr, Fault, Word, Writer, message};

use super::Passage;
use super::grammar::{Head, Term};
use super::sentences::Sentence;
use super::words::{Form, Item};
use crate::builder::Builder;
use crate::glyph::{Glyph, spelling};
use crate::line;
use rules::Rule;

/// A sentence that can be parsed in more ways than this is not understood.
const MOST_TERMS: usize = 24;
/// Each round leaves out the sentences that failed in the one before.
const MOST_ROUNDS: usize = 8;

/// What is known of the whole text before any sentence is read.
pub(super) struct Context<'a> {
    passage: &'a Passage<'a>,
    items: &'a [Item<'a>],
    /// The words of several symbols in its equations and its working, as they are typed.
    pub puzzle_words: BTreeSet<String>,
    /// The letters that stand in a number of several digits, in lower case. Each is surely a digit.
    digit_letters: BTreeSet<char>,
}

impl<'a> Context<'a> {
    pub fn new(passage: &'a Passage<'a>, items: &'a [Item<'a>], builder: &Builder) -> Self {
        let mut puzzle_words = BTreeSet::new();
        let writer = Writer::letters(&builder.puzzle);
        builder.puzzle.each_number(&mut |word| {
            if word.len() > 1 && !word.is_literal() {
                puzzle_words.insert(writer.word(word));
            }
        });
        let mut described = Vec::new();
        for item in items {
            if item.form == Form::Statement {
                puzzle_words.extend(long_words(item.glyphs).map(spelling));
            } else if item.looks_like_number() && item.glyphs.iter().any(|glyph| !glyph.is_letter())
            {
                described.extend(long_words(item.glyphs).map(spelling));
            }
        }
        let digit_letters = puzzle_words
            .iter()
            .chain(&described)
            .flat_map(|word| word.chars().flat_map(char::to_lowercase))
            .collect();
        Self {
            passage,
            items,
            puzzle_words,
            digit_letters,
        }
    }
}

/// The words of a formula that have several symbols and an unknown.
fn long_words(formula: &[Glyph]) -> impl Iterator<Item = &[Glyph]> {
    formula
        .split(|glyph| !glyph.is_symbol() && !glyph.is_sign("□_#"))
        .filter(|word| {
            word.len() > 1
                && !word.iter().all(Glyph::is_digit)
                && !line::is_reserved(&spelling(word))
        })
}

/// Why a term can't be taken.
enum Failure {
    /// It has no sure meaning here.
    Unclear,
    /// A formula in it is faulty, which is worth an error of its own.
    Faulty(Fault),
}

type Outcome<T = ()> = Result<T, Failure>;

/// Fails unless this holds.
fn require(holds: bool) -> Outcome {
    if holds { Ok(()) } else { Err(Failure::Unclear) }
}

impl From<Fault> for Failure {
    fn from(_: Fault) -> Self {
        Self::Unclear
    }
}

/// What the sentences have come to so far.
#[derive(Clone)]
pub(super) struct State {
    pub builder: Builder,
    /// A base that they name and that the puzzle was not read in.
    pub base: Option<u8>,
    /// They ask for the value of `□`, which was read as a blank.
    pub asks_for_box: bool,
    has_named_base: bool,
    /// A sentence says that letters may be equal.
    says_shared: bool,
    /// The numbers that words have described. If there is just one, it is "the number".
    topics: Vec<Word>,
    /// The number that words describe and give no letters.
    unwritten: Option<Word>,
    /// What the number was last changed into.
    result: Option<Expr>,
    /// The rules that wait for all the letters to be known, each with the index of its sentence.
    rules: Vec<(usize, Rule)>,
    /// The unknowns that are called digits, and those that are only called whole numbers.
    digits: BTreeSet<usize>,
    integers: BTreeSet<usize>,
    /// How many unknowns a working had brought in before any sentence was read.
    drawn: usize,
    /// For each unknown, the index of the sentence that brought it in.
    origins: Vec<usize>,
    /// The sentences with an equation whose only long words may be products, such as `2A + B = 8`.
    coefficients: Vec<usize>,
    /// A sentence has named the greatest or least number, so no later one may narrow the choice.
    is_sealed: bool,
}

/// Reads one sentence.
#[derive(Clone)]
struct Interpreter<'a> {
    context: &'a Context<'a>,
    state: State,
    /// The index of the sentence.
    sentence: usize,
    /// Some sentence has words, so the letters need not all be digits.
    is_in_prose: bool,
    /// The subjects that `This` means, the innermost last.
    subjects: Vec<Vec<Expr>>,
    /// What is being read is asked for, and says nothing of the digits.
    is_asking: bool,
    /// "The greatest" may stand here, as in a question or a definition.
    may_choose: bool,
    /// The sentence has changed the number, so "the number" could be either.
    has_changed: bool,
}

/// Reads the sentences that can be read together, and takes the terms away from the others.
pub(super) fn read(
    context: &Context,
    sentences: &mut [Sentence],
    builder: &Builder,
) -> Result<State, Fault> {
    drop_premises_without_question(sentences);
    for _ in 0..MOST_ROUNDS {
        let (state, failed) = read_round(context, sentences, builder)?;
        if failed.is_empty() || state.base.is_some() || state.asks_for_box {
            return Ok(state);
        }
        for index in failed {
            sentences[index].terms.clear();
        }
    }
    for sentence in sentences.iter_mut() {
        sentence.terms.clear();
    }
    Ok(State::new(builder))
}

/// "If A is even." alone may be the start of "… then B is odd", unless a question follows it.
fn drop_premises_without_question(sentences: &mut [Sentence]) {
    for index in 0..sentences.len() {
        let next = sentences.get(index + 1);
        if !next.is_some_and(|next| next.terms.iter().any(Term::is_question)) {
            sentences[index]
                .terms
                .retain(|term| !term.holds(&[Head::Premise]));
        }
    }
}

/// The state after all the sentences that have terms, and the indices of those that fail.
fn read_round(
    context: &Context,
    sentences: &[Sentence],
    builder: &Builder,
) -> Result<(State, Vec<usize>), Fault> {
    let understood = || {
        sentences
            .iter()
            .enumerate()
            .filter(|(_, sentence)| !sentence.terms.is_empty())
    };
    let is_in_prose = understood().any(|(_, sentence)| {
        !sentence.is_bare(context.items) && sentence.terms.iter().any(|term| *term != Term::Nothing)
    });
    let mut state = State::new(builder);
    for (index, sentence) in understood() {
        if !sentence
            .terms
            .iter()
            .any(|term| term.holds(&[Head::Sample]))
        {
            state.meet_letters(context, sentence, index);
        }
    }
    let mut failed = Vec::new();
    for (index, sentence) in understood() {
        match read_sentence(context, &state, sentence, index, is_in_prose) {
            Ok(next) => state = next,
            Err(Failure::Unclear) => failed.push(index),
            Err(Failure::Faulty(fault)) => return Err(fault),
        }
        if state.base.is_some() || state.asks_for_box {
            return Ok((state, failed));
        }
    }
    if failed.is_empty() {
        failed = state.finish(context, is_in_prose);
    }
    if failed.is_empty()
        && state.leaves_sharing_open()
        && let Some(asking) = sentences
            .iter()
            .find(|sentence| sentence.terms.iter().any(Term::is_question))
    {
        let items = asking.of(context.items);
        let span = items[0].span().start..items[items.len() - 1].span().end;
        return Err(
            Fault::new(span, message!("read-sharing-open")).help(message!("read-add-sharing-rule"))
        );
    }
    Ok((state, failed))
}

/// A sentence is taken only if all the ways of parsing it that make sense come to the same.
fn read_sentence(
    context: &Context,
    before: &State,
    sentence: &Sentence,
    index: usize,
    is_in_prose: bool,
) -> Outcome<State> {
    require(sentence.terms.len() <= MOST_TERMS)?;
    let mut after: Option<State> = None;
    let mut failure = Failure::Unclear;
    for term in &sentence.terms {
        let mut interpreter = Interpreter {
            context,
            state: before.clone(),
            sentence: index,
            is_in_prose,
            subjects: Vec::new(),
            is_asking: false,
            may_choose: false,
            has_changed: false,
        };
        let outcome = interpreter.claim(term);
        let mut state = interpreter.state;
        match outcome {
            _ if state.base.is_some() || state.asks_for_box => return Ok(state),
            Ok(()) => {
                state
                    .origins
                    .resize(state.builder.puzzle.unknowns.len(), index);
                match &mut after {
                    Some(other) => other.agree_with(state)?,
                    None => after = Some(state),
                }
            }
            Err(Failure::Unclear) => {}
            Err(faulty) => failure = faulty,
        }
    }
    let after = after.ok_or(failure)?;
    let narrows = after.builder.puzzle.statements.len() > before.builder.puzzle.statements.len()
        || after.rules.len() > before.rules.len();
    require(!(before.is_sealed && narrows))?;
    Ok(after)
}

impl State {
    fn new(builder: &Builder) -> Self {
        Self {
            builder: builder.clone(),
            base: None,
            asks_for_box: false,
            has_named_base: false,
            says_shared: false,
            topics: Vec::new(),
            unwritten: None,
            result: None,
            rules: Vec::new(),
            digits: (0..builder.puzzle.unknowns.len()).collect(),
            integers: BTreeSet::new(),
            drawn: builder.puzzle.unknowns.len(),
            origins: vec![0; builder.puzzle.unknowns.len()],
            coefficients: Vec::new(),
            is_sealed: false,
        }
    }

    /// Fails unless another way to parse a sentence gives the same puzzle. Either may show that a letter is a digit.
    fn agree_with(&mut self, other: Self) -> Outcome {
        require(
            self.builder.puzzle == other.builder.puzzle
                && self.builder.usage.described == other.builder.usage.described
                && self.rules == other.rules
                && self.result == other.result,
        )?;
        self.digits.extend(other.digits);
        self.integers.extend(other.integers);
        Ok(())
    }

    /// Brings in the letters of a sentence's calculations, so that they come first and in their own order.
    fn meet_letters(&mut self, context: &Context, sentence: &Sentence, index: usize) {
        for item in sentence.of(context.items) {
            let mut trial = self.builder.scratch();
            if !item.is_calculation()
                || line::statements(context.passage.text, item.glyphs, &mut trial).is_err()
                || trial.puzzle.has_blanks()
            {
                continue;
            }
            for unknown in &trial.puzzle.unknowns {
                let is_digit = unknown
                    .name
                    .to_lowercase()
                    .chars()
                    .all(|letter| context.digit_letters.contains(&letter));
                if is_digit && self.builder.letter(&unknown.name, item.span()).is_err() {
                    break;
                }
            }
        }
        self.origins
            .resize(self.builder.puzzle.unknowns.len(), index);
    }
}
