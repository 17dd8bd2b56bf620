//! A whole proof: choosing its aim, searching for it, and saying what it arrives at.

use std::cell::Cell;
use std::collections::BTreeSet;
use sumsmith_solve::Solve;

use super::model::{Liberties, Model};
use super::narrate::Narrator;
use super::search::{Aim, Branch, Move, Prover, polish};
use super::state::State;
use super::truth::{Truth, is_any_choice_right};
use super::{Ending, Explanation};
use sumsmith_model::Puzzle;
use sumsmith_proof::Step;
use sumsmith_proof::reason::{Pool, Reason, Restatement};
use sumsmith_proof::words::Voice;
use sumsmith_proof::{Level, Rating};
use sumsmith_solve::{Budget, Solution};

/// More solutions than this are described, not listed.
const LISTED: usize = 24;
/// With more, a question gets a proof of up to this cost, or else they are described.
const WORTH_READING: u32 = 3000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Reading,
    /// It need not be finished if it is harder than this.
    Rating {
        at_most: Level,
    },
    /// The first proof that is found, unless that is far too long for this grade.
    Sketch {
        grade: u8,
    },
}

pub(super) fn explain(typed: &Puzzle, purpose: Purpose, budget: &Budget) -> Explanation {
    if !typed.has_small_domains() {
        return crate::boards::explain(typed, purpose == Purpose::Reading, budget).with_english();
    }
    let settled = typed.settled(budget);
    let puzzle = settled.as_ref().unwrap_or(typed);
    let truth = settled
        .as_ref()
        .and_then(|it| Truth::find(it, budget, |_| true));
    let solutions = truth.as_ref().and_then(|it| it.solutions.as_ref());
    let best = solutions.and_then(|all| Solution::new(puzzle, &all.first()?).goal_value());
    let may_swap = solutions.is_some_and(|all| all.len() != 1 && all.len() <= 2 * LISTED);
    let model = Model::new(puzzle, &Liberties { may_swap, best });
    let voice = (purpose == Purpose::Reading).then(|| Voice::new(puzzle, &model.legend));
    let (start, least_level) = (State::new(&model), Cell::new(Level::Easy));
    let job = Job {
        model: &model,
        start,
        voice: voice.as_ref(),
        purpose,
        budget,
        least_level,
    };
    let (steps, ending) = match &truth {
        Some(truth) => job.run(truth),
        None if settled.is_some() => job.unfinished(),
        None if budget.stop().is_some() => (Vec::new(), Ending::Unfinished),
        None => (Vec::new(), Ending::Unaligned),
    };
    let mut rating = Rating::of(&steps, puzzle).at_least(job.least_level.get());
    if matches!(ending, Ending::Unfinished | Ending::Unaligned) {
        rating = Rating {
            score: rating.score,
            ..Rating::BEYOND
        };
    }
    let preface = voice
        .as_ref()
        .and_then(|voice| voice.preface(typed != puzzle));
    let closing = voice
        .map(|voice| voice.closing(&ending))
        .unwrap_or_default();
    Explanation {
        rating,
        introduction: preface.map(sumsmith_model::Message::Verbatim),
        summary: sumsmith_model::Message::Verbatim(closing),
        legend: model.legend.clone(),
        ..Explanation::new(puzzle, steps, ending)
    }
    .with_english()
}

struct Job<'a> {
    model: &'a Model<'a>,
    start: State,
    voice: Option<&'a Voice<'a>>,
    purpose: Purpose,
    budget: &'a Budget,
    /// What the first proof calls for, once there is one.
    least_level: Cell<Level>,
}

impl Job<'_> {
    fn run(&self, truth: &Truth) -> (Vec<Step>, Ending) {
        let (model, puzzle) = (self.model, self.model.puzzle);
        let Some(solutions) = truth.agreeing(model, &self.start) else {
            return self.described(truth);
        };
        let value = |values: &Vec<u8>| puzzle.asked_value()?.value(model.base, values).ok();
        let values: Option<BTreeSet<_>> = solutions.iter().map(value).collect();
        let question = puzzle.asked_value().zip(values.filter(|it| !it.is_empty()));
        let aim = question.as_ref().map_or(Aim::Solution, |(asked, _)| {
            let mut vars = Vec::new();
            asked.each_word(&mut |word| vars.extend(word.unknowns()));
            Aim::Unknowns(vars)
        });
        let bound = match (solutions.len() > LISTED, &question) {
            (false, _) => u32::MAX,
            (true, Some(_)) => WORTH_READING,
            (true, None) => return self.described(truth),
        };
        let Some(branch) = self.search(&aim, &solutions, bound) else {
            return if bound == u32::MAX || self.budget.stop().is_some() {
                self.unfinished()
            } else {
                self.described(truth)
            };
        };
        let steps = Narrator::new(model, &aim, &solutions, self.voice)
            .tell(&self.start, &branch)
            .0;
        let swap = |step: &Step| {
            if let Reason::Restate {
                how: Restatement::Swap(a, b),
                ..
            } = step.reason
            {
                Some([a, b])
            } else {
                None
            }
        };
        let ending = match question {
            Some((_, values)) => Ending::Values(values.iter().map(ToString::to_string).collect()),
            None => {
                let listed = solutions
                    .iter()
                    .map(|values| {
                        values[..model.legend.unknowns]
                            .iter()
                            .map(|&digit| digit.into())
                            .collect()
                    })
                    .collect();
                Ending::Solutions {
                    listed,
                    swaps: steps.iter().filter_map(swap).collect(),
                }
            }
        };
        (steps, ending)
    }

    fn search(&self, aim: &Aim, solutions: &[Vec<u8>], bound: u32) -> Option<Branch> {
        let solutions: Vec<&[u8]> = solutions.iter().map(Vec::as_slice).collect();
        let mut prover = Prover::new(self.model, aim, self.budget);
        let branch = match self.purpose {
            Purpose::Reading => prover.proof(&self.start, &solutions, bound),
            Purpose::Rating { at_most } => {
                prover.may_split = at_most > Level::Easy;
                prover.proof(
                    &self.start,
                    &solutions,
                    bound.min(at_most.first_proof_limit()),
                )
            }
            Purpose::Sketch { grade } => {
                prover.may_split = grade > Level::Easy.top_grade();
                // Polishing seldom takes away more than a third.
                let longest = Rating::top_score(grade).saturating_mul(3) / 2;
                prover.first_proof(&self.start, &solutions, bound.min(longest))
            }
        };
        self.least_level.set(prover.least_level);
        branch
    }

    /// The steps that need no cases, cut down to those that place what they can.
    fn opening(&self) -> (Vec<Step>, State) {
        if self.purpose != Purpose::Reading {
            return (Vec::new(), self.start.clone());
        }
        let mut reached = self.start.clone();
        let mut branch =
            Prover::new(self.model, &Aim::Solution, self.budget).opening(&mut reached, false);
        let aim = Aim::Unknowns(
            (0..self.model.legend.unknowns)
                .filter(|&var| reached.cells[var].is_placed)
                .collect(),
        );
        let first = branch.moves.iter().position(
            |it| matches!(it, Move::Look(look) if look.spot == super::techniques::Spot::LeadingZeros),
        );
        let zeros = first.map(|at| branch.moves[at].clone());
        polish(self.model, &aim, &self.start, &mut branch, self.budget);
        // What is left open is described, so its zeros are ruled out in any case.
        branch.moves.splice(0..0, zeros);
        Narrator::new(self.model, &aim, &[], self.voice).tell(&self.start, &branch)
    }

    fn unfinished(&self) -> (Vec<Step>, Ending) {
        (self.opening().0, Ending::Unfinished)
    }

    fn described(&self, truth: &Truth) -> (Vec<Step>, Ending) {
        let ((steps, state), mut open) = (self.opening(), Vec::<Pool>::new());
        for (var, cell) in state.cells[..self.model.legend.unknowns]
            .iter()
            .enumerate()
            .filter(|it| !it.1.is_placed)
        {
            match open.iter_mut().find(|pool| pool.digits == cell.digits) {
                Some(pool) => pool.vars.push(var),
                None => open.push(Pool {
                    vars: vec![var],
                    digits: cell.digits,
                }),
            }
        }
        let is_free = truth.outcome.stopped().is_none()
            && is_any_choice_right(self.model, &state, truth.outcome.count());
        (
            steps,
            Ending::Described {
                outcome: truth.outcome,
                open,
                is_free,
            },
        )
    }
}
