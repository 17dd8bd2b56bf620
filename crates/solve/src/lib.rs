//! Fast and silent solving: one entry point that picks the engine from the puzzle.

mod answer;
mod check;
mod general;
mod goal;
mod grid;
pub mod int;
pub mod linear;
pub mod many;
pub mod near;
pub mod patterns;
pub mod polynomial;
mod products;
mod question;
mod ranges;
pub mod reason;
pub mod simd;
pub mod strategy;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

pub use answer::Least;
pub use answer::{Answer, Solution};
pub use check::{Check, CheckFairness};
pub use question::Question;
pub use sumsmith_model::{Budget, Flow, Meter, Outcome, Stop};

use goal::Contest;
pub use sumsmith_model::interval;
use sumsmith_model::{Alphametic, Constraint, Family, Puzzle};

/// Takes each solution: one value for each unknown.
pub type Visit<'a> = &'a mut dyn FnMut(&[u8]) -> Flow;

/// A way to visit all the solutions of a puzzle, with no regard to its goal.
pub type Engine<'a> = &'a dyn Fn(&mut Meter, Visit) -> Flow;

/// Finding the solutions of a puzzle.
pub trait Solve {
    /// Counts all the solutions and keeps the first ten.
    fn solve(&self) -> Answer<'_>;

    /// Like [`solve`](Self::solve), but gives up when the budget is spent.
    fn solve_within(&self, budget: &Budget) -> Answer<'_>;

    /// Streams the solutions, in no fixed order, until `visit` breaks or the budget is spent.
    fn each_solution<'p>(
        &'p self,
        budget: &Budget,
        visit: impl FnMut(Solution<'p>) -> ControlFlow<()>,
    ) -> Outcome;

    fn solve_keeping(&self, most: usize, budget: &Budget) -> Answer<'_>;

    /// Counts the solutions, which is a little quicker than listing them.
    fn count(&self, budget: &Budget) -> Outcome;

    /// The solution, if a finished search finds no other.
    fn only_solution(&self, budget: &Budget) -> Option<Vec<u8>>;

    fn search(&self, budget: &Budget, visit: Visit) -> Outcome;

    /// Runs an engine, and sees to the count, the budget and the goal.
    fn search_by(&self, engine: Engine, budget: &Budget, visit: Visit) -> Outcome;

    /// The fastest engine for this puzzle.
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
        self.solve_keeping(10, budget)
    }

    fn each_solution<'p>(
        &'p self,
        budget: &Budget,
        mut visit: impl FnMut(Solution<'p>) -> ControlFlow<()>,
    ) -> Outcome {
        self.search(budget, &mut |values| {
            visit(Solution::new(self, values)).map_break(|()| Stop::Enough)
        })
    }

    fn solve_keeping(&self, most: usize, budget: &Budget) -> Answer<'_> {
        let (mut least, mut question) = (Least::new(most), Question::of(self));
        let outcome = self.search(budget, &mut |values| {
            least.offer(values);
            question
                .as_mut()
                .map_or(Flow::Continue(()), |question| question.note(values, budget))
        });
        let solution = |values: Vec<u8>| Solution {
            unproven: outcome.unproven,
            ..Solution::new(self, &values)
        };
        Answer {
            puzzle: self,
            outcome,
            solutions: least.sorted().into_iter().map(solution).collect(),
            question,
        }
    }

    fn count(&self, budget: &Budget) -> Outcome {
        let engine = |meter: &mut Meter, visit: Visit| {
            meter.wants_values = self.goal.is_some();
            self.run(true, meter, visit)
        };
        self.search_by(&engine, budget, &mut |_| Flow::Continue(()))
    }

    fn only_solution(&self, budget: &Budget) -> Option<Vec<u8>> {
        let mut answer = self.solve_keeping(1, &budget.clone().solutions(2));
        answer
            .solutions
            .pop()
            .filter(|_| answer.is_unique())
            .map(|solution| solution.digits())
    }

    fn search(&self, budget: &Budget, visit: Visit) -> Outcome {
        self.search_by(&|meter, visit| self.run(true, meter, visit), budget, visit)
    }

    fn search_by(&self, engine: Engine, budget: &Budget, visit: Visit) -> Outcome {
        let (mut meter, mut count) = (Meter::new(budget), 0);
        let mut counted = |values: &[u8]| {
            count += 1;
            visit(values)?;
            if budget.is_enough(count) {
                Flow::Break(Stop::Enough)
            } else {
                Flow::Continue(())
            }
        };
        let mut unproven = false;
        let flow = match &self.goal {
            _ if budget.is_enough(0) => Flow::Break(Stop::Enough),
            None => engine(&mut meter, &mut counted),
            Some(goal) => {
                let contest = Contest {
                    goal,
                    base: self.base(),
                    engine,
                    budget,
                };
                match contest.best(&mut meter) {
                    (Some(best), Flow::Continue(())) => {
                        contest.winners(&best.value, &mut meter, &mut counted)
                    }
                    (best, flow) => {
                        unproven = best.inspect(|best| _ = counted(&best.solution)).is_some();
                        flow
                    }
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

    fn run(&self, vectors: bool, meter: &mut Meter, visit: Visit) -> Flow {
        match self.family() {
            Family::Grid(puzzle) => grid::search(puzzle, meter, visit),
            Family::Alphametic(puzzle) => puzzle
                .alignments()
                .try_for_each(|puzzle| run_alphametic(&puzzle, vectors, meter, visit)),
        }
    }

    fn settled(&self, budget: &Budget) -> Option<Self> {
        if self.workings().len() <= 1 {
            return Some(self.clone());
        }
        let aligned: Vec<Puzzle> = self
            .alignments()
            .map(|aligned| aligned.into_owned())
            .collect();
        let outcomes: Vec<_> = aligned
            .iter()
            .map(|puzzle| *puzzle.solve_keeping(0, &budget.clone().solutions(1)))
            .collect();
        let mut possible = outcomes
            .iter()
            .enumerate()
            .filter(|(_, outcome)| outcome.stopped.is_some());
        let chosen = possible.next().map_or(0, |(index, _)| index);
        possible.next().is_none().then(|| aligned[chosen].clone())
    }
}

fn run_alphametic(puzzle: &Alphametic, vectors: bool, meter: &mut Meter, visit: Visit) -> Flow {
    let domains = puzzle.domains();
    if domains.iter().any(|domain| domain.is_empty())
        || reason::lacks_digits(puzzle, &domains)
            .or_else(|| reason::lacks_blank_digits(puzzle, &domains))
            .is_some()
    {
        return Flow::Continue(());
    }
    let constraints = puzzle.constraints();
    ranges::search_puzzle(puzzle, &constraints, &domains, meter, visit)
        .or_else(|| linear::search_puzzle(puzzle, &constraints, &domains, vectors, meter, visit))
        .or_else(|| products::search_puzzle(puzzle, &constraints, &domains, meter, visit))
        .unwrap_or_else(|| general::search(puzzle, &constraints, &domains, meter, visit))
}

/// Passes on values that an engine found without regard to these constraints.
fn if_all_hold<'c>(
    constraints: impl IntoIterator<Item = &'c Constraint>,
    base: u8,
    values: &[u8],
    visit: Visit,
) -> Flow {
    for constraint in constraints {
        match constraint.holds(base, values) {
            Ok(true) => {}
            Ok(false) => return Flow::Continue(()),
            Err(_) => return Flow::Break(Stop::TooLarge),
        }
    }
    visit(values)
}
