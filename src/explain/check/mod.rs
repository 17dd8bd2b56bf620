//! The step checker. It shares no code with the techniques: for each step it searches for values
//! that satisfy the cited facts and yet break the conclusion.

mod bounds;
mod columns;
mod counterexample;

use super::model::Model;
use super::site::Fact;
use super::{Conclusion, Step};
use crate::puzzle::Digits;
use crate::solve::Budget;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Failed {
    /// What is wrong, with the text of the step.
    Step(String),
    Stopped,
}

/// The checker's own record of the candidates.
#[derive(Clone)]
struct Record<'a> {
    model: &'a Model<'a>,
    candidates: Vec<Digits>,
}

impl Record<'_> {
    fn restrict(&mut self, var: usize, digits: Digits) {
        self.candidates[var] = self.candidates[var] & digits;
        for other in (0..self.candidates.len())
            .filter(|&other| digits.len() == 1 && self.model.must_differ(var, other))
        {
            self.candidates[other] = self.candidates[other] - digits;
        }
    }

    /// Checks steps in turn. True if they end in a contradiction.
    fn follow(&mut self, steps: &[Step], budget: &Budget) -> Result<bool, Failed> {
        for step in steps {
            let fail = |why: &str| Err(Failed::Step(format!("{why}: {}", step.text)));
            for fact in &step.facts {
                match *fact {
                    Fact::Candidates(var, digits) if !(self.candidates[var] - digits).is_empty() => {
                        return fail("it cites what has not been shown");
                    }
                    Fact::NoLeadingZero(var) if self.model.leads[var].is_none() => {
                        return fail("it cites a first digit that is none");
                    }
                    _ => {}
                }
            }
            let mut facts = step.facts.clone();
            for case in &step.cases {
                let (var, digit) = case.supposed;
                let mut inside = self.clone();
                inside.restrict(var, Digits::only(digit));
                if !inside.follow(&case.steps, budget)? {
                    return fail("a case does not end in a contradiction");
                }
                facts.push(Fact::Candidates(var, Digits::ALL.without(digit)));
            }
            // A step on size may find some digits too large and others too small, so it is taken digit by digit.
            let sized =
                facts.iter().find_map(|fact| if let Fact::Size(_, var) = fact { Some(*var) } else { None });
            let mut denials = Vec::from_iter((step.finding.impossible && sized.is_none()).then_some(None));
            let emptied = sized.filter(|_| step.finding.impossible).map(|var| (var, Digits::NONE));
            for (var, kept) in step.finding.changes.iter().copied().chain(emptied) {
                let struck = self.model.start[var] - kept;
                let parts =
                    if sized.is_some() { struck.iter().map(Digits::only).collect() } else { vec![struck] };
                denials.extend(parts.into_iter().map(|digits| Some(Fact::Candidates(var, digits))));
            }
            for denial in denials {
                if counterexample::exists(self.model, facts.iter().copied().chain(denial), budget)
                    .ok_or(Failed::Stopped)?
                {
                    return fail("it does not follow from the facts that it cites");
                }
            }
            if step.finding.impossible {
                return Ok(true);
            }
            step.finding.changes.iter().for_each(|&(var, digits)| self.restrict(var, digits));
        }
        Ok(false)
    }
}

pub(super) fn proof(
    model: &Model,
    steps: &[Step],
    conclusion: Conclusion,
    budget: &Budget,
) -> Result<(), Failed> {
    let mut record = Record { model, candidates: model.start.clone() };
    model.givens.iter().for_each(|&(var, digit)| record.restrict(var, Digits::only(digit)));
    let refuted = record.follow(steps, budget)?;
    let values: Option<Vec<u8>> =
        record.candidates[..model.unknowns].iter().map(|digits| digits.single()).collect();
    let solves = |values: Vec<u8>| match model.grid() {
        Some(grid) => (0..grid.sums.len()).all(|sum| counterexample::sum_holds(grid, sum, &values)),
        None => model.alphametic().is_some_and(|puzzle| puzzle.is_solved_by(&values) == Ok(true)),
    };
    match conclusion {
        Conclusion::NoSolution if !refuted => {
            Err(Failed::Step("the steps do not end in a contradiction".into()))
        }
        Conclusion::Solved if refuted || !values.is_some_and(solves) => {
            Err(Failed::Step("the steps do not end in a solution".into()))
        }
        _ => Ok(()),
    }
}
