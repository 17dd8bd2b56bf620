//! The search for a cheap proof. All its limits are counts, so it finds the same one on every machine.

mod plan;
mod polish;
mod propagate;

pub(super) use plan::{Aim, Branch, Move, Row, Split};
pub(super) use polish::polish;

use super::model::Model;
use super::reason::{Assumption, Var};
use super::state::{State, View};
use super::techniques::{Cases, Fork};
use crate::solve::Budget;
use propagate::{Depth, End, Propagator};

/// Splits inside or after one another, which bounds the stack.
const DEEPEST: usize = 120;
/// The rows of all tables tried, past which a proof is given up.
const MOST_ROWS: u64 = 60_000;
/// How many splits are weighed at one place.
const WEIGHED: usize = 20;
/// A second search follows up this many of the best splits, by depth, and then one.
const WIDTHS: [usize; 3] = [4, 2, 2];
/// It is made for a proof that costs no more than this, and looks at no more than so many spots.
const IMPROVED: u32 = 4000;
const IMPROVING_WORK: u64 = 60_000;

/// The solutions that agree with a state, each with its carries.
type Solutions<'s> = [&'s [u8]];

pub(super) struct Prover<'a> {
    model: &'a Model<'a>,
    aim: &'a Aim,
    budget: &'a Budget,
    propagator: Propagator<'a>,
    forks: Vec<Fork>,
    /// Until this much work is done, several splits are followed up.
    wide_until: u64,
    rows: u64,
    pub(super) may_split: bool,
}

/// The budget or a limit ended the search.
pub(super) struct GaveUp;

/// A split, and a guess at what it will cost.
struct Prospect {
    fork: Fork,
    cases: Cases,
    guess: u64,
}

fn agrees(solution: &[u8], case: &Assumption) -> bool {
    case.iter().all(|&(var, digit)| solution[var] == digit)
}

impl<'a> Prover<'a> {
    pub(super) fn new(model: &'a Model<'a>, aim: &'a Aim, budget: &'a Budget) -> Self {
        Self {
            model,
            aim,
            budget,
            propagator: Propagator::new(model),
            forks: Fork::all(model),
            wide_until: 0,
            rows: 0,
            may_split: true,
        }
    }

    /// As far as steps go without cases.
    pub(super) fn opening(&mut self, state: &mut State, is_possible: bool) -> Branch {
        let trail = self.propagator.run(
            state,
            None,
            Depth::Thorough,
            Some(self.aim).filter(|_| is_possible),
            self.budget,
        );
        Branch { cost: trail.cost(), is_dead: trail.end == End::Dead, moves: trail.moves() }
    }

    /// The first proof that it comes to, if that costs less than `bound`.
    pub(super) fn first(
        &mut self,
        start: &State,
        solutions: &Solutions,
        bound: u32,
    ) -> Result<Option<Branch>, GaveUp> {
        self.prove(start.clone(), None, solutions, 0, bound)
    }

    /// The same or a cheaper one.
    pub(super) fn improved(&mut self, start: &State, solutions: &Solutions, first: Branch) -> Branch {
        if first.cost > IMPROVED || !first.moves.iter().any(|it| matches!(it, Move::Split(_))) {
            return first;
        }
        self.wide_until = self.propagator.work + IMPROVING_WORK;
        self.first(start, solutions, first.cost).ok().flatten().unwrap_or(first)
    }

    fn prove(
        &mut self,
        mut state: State,
        changed: Option<&[Var]>,
        solutions: &Solutions,
        depth: usize,
        bound: u32,
    ) -> Result<Option<Branch>, GaveUp> {
        self.rows += 1;
        let aim = Some(self.aim).filter(|_| !solutions.is_empty());
        let trail = self.propagator.run(&mut state, changed, Depth::Thorough, aim, self.budget);
        if depth > DEEPEST
            || self.rows > MOST_ROWS
            || self.budget.is_spent_by(self.propagator.work)
            || self.budget.stop().is_some()
        {
            return Err(GaveUp);
        }
        let (cost, end) = (trail.cost(), trail.end);
        let Some(mut room) = bound.checked_sub(cost).filter(|&it| it > 0) else { return Ok(None) };
        let mut branch = Branch { cost, is_dead: end == End::Dead, moves: trail.moves() };
        if end != End::Stuck {
            return Ok(Some(branch));
        }
        if !self.may_split {
            return Ok(None);
        }
        let is_wide = |prover: &Self| prover.propagator.work < prover.wide_until;
        let width = WIDTHS.get(depth).copied().filter(|_| is_wide(self)).unwrap_or(1);
        let (prospects, mut best) = (self.prospects(&state, solutions, width), None);
        if prospects.is_empty() {
            return Err(GaveUp);
        }
        for prospect in prospects {
            if let Some(rest) = self.split(&state, prospect, solutions, depth, room)? {
                room = rest.cost;
                best = Some(rest);
            }
            if !is_wide(self) {
                break;
            }
        }
        Ok(best.map(|rest| {
            branch.moves.extend(rest.moves);
            Branch { cost: cost + rest.cost, is_dead: rest.is_dead, ..branch }
        }))
    }

    /// Follows each case. If just one has solutions, the proof goes on from it after the table.
    fn split(
        &mut self,
        state: &State,
        prospect: Prospect,
        solutions: &Solutions,
        depth: usize,
        bound: u32,
    ) -> Result<Option<Branch>, GaveUp> {
        let Prospect { fork, cases, .. } = prospect;
        let alive = cases.all.iter().filter(|case| solutions.iter().any(|it| agrees(it, case))).count();
        let (mut split, mut rest, mut cost) =
            (Split { fork, rows: Vec::new(), survivor: None }, Vec::new(), cases.cost);
        for case in cases.all {
            let (mut next, mut changed) = (state.clone(), Vec::new());
            next.assume(self.model, &case, &mut |var| changed.push(var));
            let agreeing: Vec<_> = solutions.iter().copied().filter(|it| agrees(it, &case)).collect();
            cost += Row::cost_of(&case);
            let Some(branch) =
                self.prove(next, Some(&changed), &agreeing, depth + 1, bound.saturating_sub(cost))?
            else {
                return Ok(None);
            };
            cost += branch.cost;
            match alive == 1 && !agreeing.is_empty() {
                true => (split.survivor, rest) = (Some(case), branch.moves),
                false => split.rows.push(Row { case, branch }),
            }
        }
        rest.insert(0, Move::Split(split));
        Ok((cost < bound).then_some(Branch { moves: rest, cost, is_dead: alive == 0 }))
    }

    /// The most promising splits, judged by following each case as far as the plain steps go.
    fn prospects(&mut self, state: &State, solutions: &Solutions, wanted: usize) -> Vec<Prospect> {
        let view = View { model: self.model, state };
        let are_apart = |cases: &Cases| {
            solutions.iter().all(|it| cases.all.iter().filter(|case| agrees(it, case)).count() == 1)
        };
        let mut open: Vec<_> =
            self.forks.iter().filter_map(|&fork| Some((fork, fork.cases(view).filter(are_apart)?))).collect();
        // Few cases, of what much depends on.
        open.sort_by_cached_key(|(_, cases)| {
            let reach: usize =
                cases.all.first().into_iter().flatten().map(|it| self.propagator.reach(it.0)).sum();
            1000 * cases.all.len() / (reach + 1)
        });
        let (before, mut best) = (freedom(view), Vec::<Prospect>::new());
        for (fork, cases) in open.into_iter().take(WEIGHED) {
            let limit = best.get(wanted - 1).map_or(u64::MAX, |it| it.guess);
            let mut guess = u64::from(cases.cost);
            let is_promising = cases.all.iter().all(|case| {
                guess += self.guess(state, case, solutions, before);
                guess < limit
            });
            if is_promising {
                best.insert(best.partition_point(|it| it.guess <= guess), Prospect { fork, cases, guess });
                best.truncate(wanted);
            }
        }
        best
    }

    fn guess(&mut self, state: &State, case: &Assumption, solutions: &Solutions, before: u32) -> u64 {
        let (mut next, mut changed) = (state.clone(), smallvec::SmallVec::<[Var; 32]>::new());
        next.assume(self.model, case, &mut |var| changed.push(var));
        let aim = Some(self.aim).filter(|_| solutions.iter().any(|it| agrees(it, case)));
        let trail = self.propagator.run(&mut next, Some(&changed), Depth::Plain, aim, self.budget);
        let rest = if trail.end == End::Stuck {
            still_to_do(freedom(View { model: self.model, state: &next }), before)
        } else {
            0
        };
        u64::from(Row::cost_of(case) + trail.cost()) + rest
    }
}

/// The logarithm of the number of ways to fill in what is open, in eighths of a bit. A carry counts half.
fn freedom(view: View) -> u32 {
    let eighths = |var: Var| (view.digits(var).len().max(1) as u64).pow(8).ilog2();
    (0..view.state.cells.len()).map(|var| eighths(var) / if view.model.is_carry(var) { 2 } else { 1 }).sum()
}

/// A guess at the cost of finishing, which doubles with each few bits of freedom.
fn still_to_do(freedom: u32, before: u32) -> u64 {
    // Most blanks of a large working follow from a few, so there it takes more bits to double.
    let doubling = (before / 7).max(44);
    let (whole, part) = (freedom / doubling, u64::from(freedom % doubling));
    ((u64::from(doubling) + part) << whole) * 22 / u64::from(doubling)
}
