//! A puzzle, and all that can be asked of it.

use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;

use sumsmith_prove::{Advise, Explain};
use sumsmith_solve::{CheckFairness, Solve};

use crate::{
    Answer, Budget, Check, Error, Explanation, ExportOptions, Locale, Mistake, Outcome, Position,
    ReadOptions, Solution, Step,
};

/// A puzzle of any kind. It displays as text that reads back as the same puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub(crate) model: sumsmith_model::Puzzle,
    pub(crate) locale: Locale,
    notes: Vec<String>,
}

/// A puzzle as a program in another language.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Program {
    /// Its source.
    pub text: String,
    /// What its user should know before running it.
    pub notes: Vec<String>,
}

impl Puzzle {
    pub(crate) fn new(model: sumsmith_model::Puzzle, locale: Locale) -> Self {
        let wording = locale.wording();
        let notes = model.notes.iter().map(|note| wording.say(note)).collect();
        Self {
            model,
            locale,
            notes,
        }
    }

    /// Reads a puzzle as it was typed or printed. Text that may be a rule, and was not understood,
    /// is an error unless [`ReadOptions::skip_unread`] is set.
    pub fn read(text: &str, options: &ReadOptions) -> Result<Self, Error> {
        Self::read_in(Locale::default(), text, options)
    }

    /// Like [`read`](Self::read), with the error, and all that is said of the puzzle, in a language.
    pub fn read_in(locale: Locale, text: &str, options: &ReadOptions) -> Result<Self, Error> {
        let model = locale.worded(sumsmith_solve::read(text, options, &Budget::default()))?;
        Ok(Self::new(model, locale))
    }

    /// Reads a file's bytes: UTF-8, UTF-16 with its mark, or what [`ReadOptions::encoding`] names.
    pub fn read_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Self, Error> {
        let text = sumsmith_read::decode::text(bytes, options.encoding.as_deref())?;
        Self::read(&text, options)
    }

    /// Reads the puzzles of a list: one a line, or blocks parted by empty lines. Lines that only
    /// make sense together, such as a system of equations, are one puzzle.
    pub fn read_all(text: &str, options: &ReadOptions) -> Result<Vec<Self>, Error> {
        let models = sumsmith_solve::many::read_all(text, options)?;
        let in_english = |model| Self::new(model, Locale::default());
        Ok(models.into_iter().map(in_english).collect())
    }

    /// The same puzzle, with its notes, proofs, hints and sheets in another language.
    pub fn in_locale(self, locale: Locale) -> Self {
        Self::new(self.model, locale)
    }

    /// Its kind, such as `"alphametic"`, `"grid"` or `"cross-math"`.
    pub fn kind(&self) -> &'static str {
        self.model.kind().into()
    }

    /// What had to be assumed in reading the text, such as lost indentation.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The parts of the text that were not understood, and so have no bearing on the answer.
    pub fn unread(&self) -> &[String] {
        &self.model.unread
    }

    /// The names of its letters, blanks or cells, in reading order.
    pub fn unknowns(&self) -> Vec<String> {
        self.model.names()
    }

    /// Counts all the solutions and keeps the first ten.
    pub fn solve(&self) -> Answer<'_> {
        self.solve_within(&Budget::default())
    }

    /// Like [`solve`](Self::solve), but gives up when the budget is spent.
    pub fn solve_within(&self, budget: &Budget) -> Answer<'_> {
        Answer::new(self.model.solve_within(budget), self.locale)
    }

    /// Streams the solutions, in no fixed order, until `visit` breaks or the budget is spent.
    pub fn each_solution<'p>(
        &'p self,
        budget: &Budget,
        mut visit: impl FnMut(Solution<'p>) -> ControlFlow<()>,
    ) -> Outcome {
        let found = |solution| visit(Solution(solution));
        Outcome::new(self.model.each_solution(budget, found), self.locale)
    }

    /// Finds out whether it [is fair](Answer::is_fair).
    pub fn check(&self, budget: &Budget) -> Check<'_> {
        Check::new(self.model.check(budget), self.locale)
    }

    /// Solves the puzzle step by step, as a person would.
    pub fn explain(&self) -> Explanation {
        Explanation::new(self.model.explain(), self.locale)
    }

    /// Like [`explain`](Self::explain), but gives up when the budget is spent.
    pub fn explain_within(&self, budget: &Budget) -> Explanation {
        Explanation::new(self.model.explain_within(budget), self.locale)
    }

    /// The next steps from a player's position, as far as the first that fills something in.
    pub fn hint(&self, position: &Position, budget: &Budget) -> Vec<Step> {
        Step::all_of(&self.model.hint(position, budget), self.locale)
    }

    /// The first thing in a position that no solution agrees with.
    pub fn first_mistake(&self, position: &Position, budget: &Budget) -> Option<Mistake> {
        let mistake = self.model.first_mistake(position, budget)?;
        Some(Mistake::new(&mistake, self.locale))
    }

    /// Writes a program that solves it.
    pub fn export(&self, options: &ExportOptions, budget: &Budget) -> Result<Program, Error> {
        let exported = sumsmith_export::export(&self.model, options, budget);
        let program = self.locale.worded(exported)?;
        Ok(Program {
            notes: self.locale.wording().say_all(program.notes()),
            text: program.text,
        })
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text, &ReadOptions::default())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.model.fmt(formatter)
    }
}
