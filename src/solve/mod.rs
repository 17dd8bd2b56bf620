//! Fast and silent solving: one entry point that picks the engine from the puzzle.

mod answer;
mod budget;
mod check;
mod general;
mod goal;
mod grid;
pub(crate) mod int;
pub(crate) mod linear;
mod many;
pub(crate) mod near;
pub(crate) mod patterns;
pub(crate) mod polynomial;
mod products;
mod question;
mod ranges;
pub(crate) mod reason;
pub(crate) mod simd;
pub(crate) mod strategy;
#[cfg(test)]
pub(crate) mod tests;

use std::ops::ControlFlow;

pub(crate) use answer::Least;
pub use answer::{Answer, Outcome, Solution};
pub use budget::{Budget, Stop};
pub(crate) use budget::{Flow, Meter};
pub use check::Check;
pub use question::Question;

pub(crate) use crate::puzzle::interval;
use crate::puzzle::{Alphametic, Constraint, Family, Puzzle};
use goal::Contest;

/// Takes each solution: one value for each unknown.
pub(crate) type Visit<'a> = &'a mut dyn FnMut(&[u8]) -> Flow;

/// A way to visit all the solutions of a puzzle, with no regard to its goal.
pub(crate) type Engine<'a> = &'a dyn Fn(&mut Meter, Visit) -> Flow;

impl Puzzle {
    /// Counts all the solutions and keeps the first ten.
    pub fn solve(&self) -> Answer<'_> {
        self.solve_within(&Budget::default())
    }

    /// Like [`solve`](Self::solve), but gives up when the budget is spent.
    pub fn solve_within(&self, budget: &Budget) -> Answer<'_> {
        self.solve_keeping(10, budget)
    }

    /// Streams the solutions, in no fixed order, until `visit` breaks or the budget is spent.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// let puzzle: sumsmith::Puzzle = "BIG + CAT = LION".parse()?;
    /// let budget = sumsmith::Budget::default().solutions(3);
    /// let outcome = puzzle.each_solution(&budget, |solution| {
    ///     println!("{solution}");
    ///     ControlFlow::Continue(())
    /// });
    /// assert_eq!((outcome.count(), outcome.stopped()), (3, Some(sumsmith::Stop::Enough)));
    /// # Ok::<(), sumsmith::Error>(())
    /// ```
    pub fn each_solution<'p>(
        &'p self,
        budget: &Budget,
        mut visit: impl FnMut(Solution<'p>) -> ControlFlow<()>,
    ) -> Outcome {
        self.search(budget, &mut |values| {
            visit(Solution::new(self, values.to_vec())).map_break(|()| Stop::Enough)
        })
    }

    pub(crate) fn solve_keeping(&self, most: usize, budget: &Budget) -> Answer<'_> {
        let (mut least, mut question) = (Least::new(most), Question::of(self));
        let outcome = self.search(budget, &mut |values| {
            least.offer(values);
            question.as_mut().map_or(Flow::Continue(()), |question| question.note(values, budget))
        });
        let solution = |values| Solution { puzzle: self, values, unproven: outcome.unproven };
        Answer {
            puzzle: self,
            outcome,
            solutions: least.sorted().into_iter().map(solution).collect(),
            question,
        }
    }

    /// Counts the solutions, which is a little quicker than listing them.
    #[cfg(feature = "cli")]
    pub(crate) fn count(&self, budget: &Budget) -> Outcome {
        let engine = |meter: &mut Meter, visit: Visit| {
            meter.wants_values = self.goal().is_some();
            self.run(true, meter, visit)
        };
        self.search_by(&engine, budget, &mut |_| Flow::Continue(()))
    }

    /// The solution, if a finished search finds no other.
    pub(crate) fn only_solution(&self, budget: &Budget) -> Option<Vec<u8>> {
        let mut answer = self.solve_keeping(1, &budget.clone().solutions(2));
        answer.solutions.pop().filter(|_| answer.is_unique()).map(|solution| solution.values)
    }

    pub(crate) fn search(&self, budget: &Budget, visit: Visit) -> Outcome {
        self.search_by(&|meter, visit| self.run(true, meter, visit), budget, visit)
    }

    /// Runs an engine, and sees to the count, the budget and the goal.
    pub(crate) fn search_by(&self, engine: Engine, budget: &Budget, visit: Visit) -> Outcome {
        let (mut meter, mut count) = (Meter::new(budget), 0);
        let mut counted = |values: &[u8]| {
            count += 1;
            visit(values)?;
            if budget.is_enough(count) { Flow::Break(Stop::Enough) } else { Flow::Continue(()) }
        };
        let mut unproven = false;
        let flow = match self.goal() {
            _ if budget.is_enough(0) => Flow::Break(Stop::Enough),
            None => engine(&mut meter, &mut counted),
            Some(goal) => {
                let contest = Contest { goal, base: self.base(), engine, budget };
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
        Outcome { count, unproven, stopped: flow.break_value(), tried: meter.tried, tests: meter.tests }
    }

    /// The fastest engine for this puzzle.
    pub(crate) fn run(&self, vectors: bool, meter: &mut Meter, visit: Visit) -> Flow {
        match &self.family {
            Family::Grid(puzzle) => grid::search(puzzle, meter, visit),
            Family::Alphametic(puzzle) => {
                puzzle.alignments().try_for_each(|puzzle| run_alphametic(&puzzle, vectors, meter, visit))
            }
        }
    }

    /// The puzzle with its rows lined up in the one way that has a solution, or else in the first.
    /// `None` if solutions line up in different ways, or the budget ran out before that was known.
    pub(crate) fn settled(&self, budget: &Budget) -> Option<Self> {
        let puzzle = match &self.family {
            Family::Alphametic(puzzle) if puzzle.workings.len() > 1 => puzzle,
            _ => return Some(self.clone()),
        };
        let aligned: Vec<_> = puzzle
            .alignments()
            .map(|it| Self { family: Family::Alphametic(it.into_owned()), ..self.clone() })
            .collect();
        let outcomes: Vec<_> =
            aligned.iter().map(|puzzle| *puzzle.solve_keeping(0, &budget.clone().solutions(1))).collect();
        let mut possible = outcomes.iter().enumerate().filter(|(_, outcome)| outcome.stopped.is_some());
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
