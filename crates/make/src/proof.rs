//! All that making needs to know of a proof.

use sumsmith_model::{Budget, Puzzle};
use sumsmith_prove::{Explain, Explanation, Rating, Step, Technique};

/// The rating of a fair puzzle, and the ideas that its proof takes.
pub(crate) struct ProofSummary {
    pub(crate) rating: Rating,
    /// The technique of each step, those inside cases included.
    pub(crate) techniques: Vec<Technique>,
}

impl ProofSummary {
    /// There is none if the proof would be far too long for the grade.
    pub(crate) fn of(puzzle: &Puzzle, grade: u8, budget: &Budget) -> Option<Self> {
        Self::of_explanation(puzzle.sketch(grade, budget))
    }

    /// The proof that a reader is shown. It has the same rating, but may take other ideas.
    pub(crate) fn as_shown(puzzle: &Puzzle, budget: &Budget) -> Option<Self> {
        Self::of_explanation(puzzle.explain_within(budget))
    }

    fn of_explanation(explanation: Explanation) -> Option<Self> {
        if !explanation.is_fair() || !explanation.is_checkable() {
            return None;
        }
        let mut techniques = Vec::new();
        add_techniques(explanation.steps(), &mut techniques);
        Some(Self {
            rating: explanation.rating,
            techniques,
        })
    }

    /// The first real idea.
    pub(crate) fn opening(&self) -> Option<Technique> {
        self.techniques
            .iter()
            .copied()
            .find(|&technique| technique != Technique::NoLeadingZero)
    }
}

fn add_techniques(steps: &[Step], techniques: &mut Vec<Technique>) {
    for step in steps {
        techniques.push(step.technique);
        for case in step.cases() {
            add_techniques(case.steps(), techniques);
        }
    }
}
