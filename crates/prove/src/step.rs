//! A proof's steps, each with its reason and its words.

use super::grade::Technique;
use super::reason::{Assumption, Finding, Reason};
use sumsmith_model::{Digits, Subject};

/// What to light up on the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Focus {
    pub unknowns: Vec<usize>,
    /// Columns of the drawn sum, from the units.
    pub places: Vec<usize>,
    pub sums: Vec<usize>,
}

/// One deduction.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// From 1, in the order of reading, with the steps inside cases counted.
    pub number: usize,
    /// The earlier steps that it rests on. What is placed stands on the board for all to use.
    pub uses: Vec<usize>,
    pub technique: Technique,
    pub(super) reason: Reason,
    pub(super) finding: Finding,
    /// Whether it splits into cases. Those that fail are in `cases`, and one that is left is placed.
    pub(super) is_split: bool,
    pub cases: Vec<Case>,
    /// The label of the case that a split leaves.
    pub(super) survivor: Option<String>,
    pub placed: Vec<(Subject, u8)>,
    pub eliminated: Vec<(Subject, Digits)>,
    pub focus: Focus,
    pub text: String,
    /// The same in few words, for a table.
    pub brief: String,
    /// Where to look, without the reasoning.
    pub look: String,
}

/// A supposition and what follows from it: one row of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub(super) assumption: Assumption,
    pub steps: Vec<Step>,
    pub is_dead_end: bool,
    pub placed: Vec<(Subject, u8)>,
    pub suppose: String,
    /// `E = 4`.
    pub label: String,
    /// The solution or the value that it arrives at, if it arrives at one itself.
    pub result: Option<String>,
}

impl Step {
    /// The technique's name, as docs/explaining.md lists it.
    pub fn technique(&self) -> &str {
        self.technique.into()
    }

    /// The reasoning, in a few short sentences.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What it settles. The digit is then no candidate of any unknown that must differ.
    pub fn placed(&self) -> &[(Subject, u8)] {
        &self.placed
    }

    /// The candidates that it strikes out, of what it does not settle.
    pub fn eliminated(&self) -> impl Iterator<Item = (Subject, u8)> {
        self.eliminated
            .iter()
            .flat_map(|&(subject, digits)| digits.iter().map(move |digit| (subject, digit)))
    }

    /// The rows of its table, if it has one.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    pub fn is_contradiction(&self) -> bool {
        self.finding.is_dead_end
    }

    /// Whether it writes out the very line that another reason is about.
    pub(super) fn writes_out(&self, other: &Reason) -> bool {
        matches!(self.reason, Reason::Bound { .. } | Reason::Differ { .. })
            && self.reason.line() == other.line()
    }

    /// Itself and the steps inside its cases.
    pub fn length(&self) -> usize {
        1 + self
            .cases
            .iter()
            .flat_map(|case| &case.steps)
            .map(Self::length)
            .sum::<usize>()
    }
}

impl Case {
    /// `Suppose E = 4.`
    pub fn suppose(&self) -> &str {
        &self.suppose
    }

    /// They end in a contradiction or, where there are several solutions, perhaps in one of those.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}
