//! The ways to ask for a puzzle's solutions. They see to the count, the budget and the goal.

use std::ops::ControlFlow;

use sumsmith_model::{Budget, Flow, Meter, Outcome, Puzzle, Stop, Value};

use crate::goal::Contest;
use crate::{Answer, Engine, Least, Solution, Tally, Visit, VisitValues, boards, digit_engines};

/// How many solutions an answer keeps, unless another number is asked for.
const KEPT: usize = 10;

/// Finding the solutions of a puzzle.
pub trait Solve {
    /// Counts all the solutions and keeps the first ten.
    fn solve(&self) -> Answer<'_>;

    /// Like [`solve`](Self::solve), but gives up when the budget is spent.
    fn solve_within(&self, budget: &Budget) -> Answer<'_>;

    /// Counts the solutions, and keeps so many of the least.
    fn solve_keeping(&self, most: usize, budget: &Budget) -> Answer<'_>;

    /// Streams the solutions, in no fixed order, until `visit` breaks or the budget is spent.
    fn each_solution<'p>(
        &'p self,
        budget: &Budget,
        visit: impl FnMut(Solution<'p>) -> ControlFlow<()>,
    ) -> Outcome;

    /// Counts the solutions, which is a little quicker than listing them.
    fn count(&self, budget: &Budget) -> Outcome;

    /// Visits each solution of any puzzle.
    fn search_values(&self, budget: &Budget, visit: VisitValues) -> Outcome;

    /// Visits each solution of a puzzle that has small domains.
    fn search(&self, budget: &Budget, visit: Visit) -> Outcome;

    /// The solution of a puzzle that has small domains, if a finished search finds no other.
    fn only_solution(&self, budget: &Budget) -> Option<Vec<u8>>;

    /// Like [`search`](Self::search), with an engine of the caller's choice.
    fn search_by(&self, engine: Engine, budget: &Budget, visit: Visit) -> Outcome;

    /// The fastest engine for a puzzle that has small domains.
    fn run(&self, vectors: bool, meter: &mut Meter, visit: Visit) -> Flow;

    /// The puzzle with its rows lined up in the one way that has a solution, or else in the first.
    /// `None` if solutions line up in different ways, or the budget ran out before that was known.
    fn settled(&self, budget: &Budget) -> Option<Puzzle>;
}

impl Solve for Puzzle {
    fn solve(&self) -> Answer<'_> {
        self.solve_within(&Budget::default())
    }

    fn solve_within(&self, budget: &Budget) -> Answer<'_> {
        self.solve_keeping(KEPT, budget)
    }

    fn solve_keeping(&self, most: usize, budget: &Budget) -> Answer<'_> {
        let mut least = Least::new(most);
        let mut tally = Tally::of(self);
        let mut best = None;
        let outcome = self.search_values(budget, &mut |values| {
            least.offer(values);
            if best.is_none() {
                best = self.goal_value(values);
            }
            match &mut tally {
                Some(tally) => tally.note(values, budget),
                None => Flow::Continue(()),
            }
        });
        let solution = |values| Solution {
            puzzle: self,
            values,
            unproven: outcome.unproven,
        };
        Answer {
            puzzle: self,
            outcome,
            solutions: least.sorted().into_iter().map(solution).collect(),
            question: tally,
            best,
        }
    }

    fn each_solution<'p>(
        &'p self,
        budget: &Budget,
        mut visit: impl FnMut(Solution<'p>) -> ControlFlow<()>,
    ) -> Outcome {
        self.search_values(budget, &mut |values| {
            visit(Solution::new(self, values)).map_break(|()| Stop::Enough)
        })
    }

    fn count(&self, budget: &Budget) -> Outcome {
        if !self.has_small_domains() {
            return self.search_values(budget, &mut |_| Flow::Continue(()));
        }
        let engine = |meter: &mut Meter, visit: Visit| {
            meter.wants_values =
                self.goal.is_some() || !self.statements.is_empty() && !self.is_in_digits();
            self.run(true, meter, visit)
        };
        self.search_by(&engine, budget, &mut |_| Flow::Continue(()))
    }

    fn search_values(&self, budget: &Budget, visit: VisitValues) -> Outcome {
        if !self.has_small_domains() {
            return counted(
                self,
                &|meter, visit| boards::search(self, meter, visit),
                budget,
                visit,
            );
        }
        let mut values: smallvec::SmallVec<[Value; 32]> =
            smallvec::smallvec![0; self.unknowns.len()];
        self.search(budget, &mut |digits| {
            for (value, &digit) in values.iter_mut().zip(digits) {
                *value = digit.into();
            }
            visit(&values)
        })
    }

    fn search(&self, budget: &Budget, visit: Visit) -> Outcome {
        self.search_by(&|meter, visit| self.run(true, meter, visit), budget, visit)
    }

    fn only_solution(&self, budget: &Budget) -> Option<Vec<u8>> {
        let mut only = Vec::new();
        let outcome = self.search(&budget.clone().solutions(2), &mut |digits| {
            only = digits.to_vec();
            Flow::Continue(())
        });
        outcome.is_unique().then_some(only)
    }

    fn search_by(&self, engine: Engine, budget: &Budget, visit: Visit) -> Outcome {
        counted(self, engine, budget, visit)
    }

    fn run(&self, vectors: bool, meter: &mut Meter, visit: Visit) -> Flow {
        digit_engines::run(self, vectors, meter, visit)
    }

    fn settled(&self, budget: &Budget) -> Option<Self> {
        if self.workings().len() <= 1 {
            return Some(self.clone());
        }
        let until_the_first = budget.clone().solutions(1);
        let mut possible = self
            .alignments()
            .filter(|aligned| !aligned.count(&until_the_first).is_none());
        match (possible.next(), possible.next()) {
            (Some(only), None) => Some(only.into_owned()),
            (None, _) => Some(self.alignments().next()?.into_owned()),
            (Some(_), Some(_)) => None,
        }
    }
}

/// Runs an engine, counts what it finds, and keeps only the best under a goal.
fn counted<V: Copy + Into<Value>>(
    puzzle: &Puzzle,
    engine: Engine<V>,
    budget: &Budget,
    visit: &mut dyn FnMut(&[V]) -> Flow,
) -> Outcome {
    let mut meter = Meter::new(budget);
    let mut count = 0;
    let mut count_and_visit = |values: &[V]| {
        count += 1;
        visit(values)?;
        if budget.is_enough(count) {
            Flow::Break(Stop::Enough)
        } else {
            Flow::Continue(())
        }
    };
    let mut unproven = false;
    let flow = match &puzzle.goal {
        _ if budget.is_enough(0) => Flow::Break(Stop::Enough),
        None => engine(&mut meter, &mut count_and_visit),
        Some(goal) => {
            let contest = Contest {
                goal,
                base: puzzle.base(),
                engine,
                budget,
            };
            match contest.best(&mut meter) {
                (Some(best), Flow::Continue(())) => {
                    contest.winners(&best.value, &mut meter, &mut count_and_visit)
                }
                // The goal has no value in any solution, so none is better than another.
                (None, Flow::Continue(())) => engine(&mut meter, &mut count_and_visit),
                (Some(best), stopped) => {
                    unproven = true;
                    let _ = count_and_visit(&best.solution);
                    stopped
                }
                (None, stopped) => stopped,
            }
        }
    };
    Outcome {
        count,
        unproven,
        stopped: flow.break_value(),
        tried: meter.tried,
        tests: meter.tests,
    }
}
