//! The search for a cheap proof. All its limits are counts, so it finds the same one on every machine.

mod plan;
mod polish;
mod propagate;

pub(super) use plan::{Aim, Branch, Move, Row, Split};
pub(super) use polish::polish;

use super::model::Model;
use super::state::{State, View};
use super::techniques::{Cases, Fork};
use propagate::{Depth, End, Policy, Propagator};
use sumsmith_proof::Level;
use sumsmith_proof::reason::{Assumption, Var};
use sumsmith_solve::Budget;

/// Splits inside or after one another, which bounds the stack.
const DEEPEST: usize = 120;
/// The rows of all tables tried, past which a proof is given up.
const MOST_ROWS: u64 = 200_000;
/// How many splits are weighed at one place.
const WEIGHED: usize = 20;
/// Where a proof is gone over again, this many splits are each followed to the end.
const RIVALS: usize = 3;
/// That is done for a proof that costs no more than this, and looks at no more than so many spots.
const IMPROVED: u32 = 6000;
const IMPROVING_WORK: u64 = 1_000_000;
const SHORT: u32 = 150;

/// The solutions that agree with a state, each with its carries.
type Solutions<'s> = [&'s [u8]];

pub(super) struct Prover<'a> {
    model: &'a Model<'a>,
    aim: &'a Aim,
    budget: &'a Budget,
    propagator: Propagator<'a>,
    forks: Vec<Fork>,
    /// The amount of work at which improving the proof ends.
    improve_until: u64,
    rows: u64,
    /// If not, the search gives up where its first proof would need a table.
    pub(super) may_split: bool,
    /// What the first proof that it came to calls for.
    pub(super) least_level: Level,
}

/// The budget or a limit ended the search.
struct GaveUp;

#[derive(Clone, Copy)]
struct Reach {
    /// How many splits came before.
    depth: usize,
    /// How many splits to follow to the end from here.
    width: usize,
}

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
            improve_until: 0,
            rows: 0,
            may_split: true,
            least_level: Level::Easy,
        }
    }

    /// The first proof that it comes to, polished. `None` if that costs `bound` or more.
    pub(super) fn first_proof(
        &mut self,
        start: &State,
        solutions: &Solutions,
        bound: u32,
    ) -> Option<Branch> {
        let mut branch = self
            .prove(
                start.clone(),
                None,
                solutions,
                Reach { depth: 0, width: 1 },
                bound,
            )
            .ok()??;
        self.least_level = Level::of_first_proof(branch.cost, branch.has_table());
        polish(self.model, self.aim, start, &mut branch, self.budget);
        Some(branch)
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
        Branch {
            cost: trail.cost(),
            is_dead: trail.end == End::Dead,
            moves: trail.moves(),
        }
    }

    /// A cheap proof, polished. `None` if the first that it comes to costs `bound` or more.
    pub(super) fn proof(
        &mut self,
        start: &State,
        solutions: &Solutions,
        bound: u32,
    ) -> Option<Branch> {
        let mut branch = self.first_proof(start, solutions, bound)?;
        // A short proof with no table suits a beginner better than a still shorter one with a table.
        self.may_split = branch.cost > SHORT || branch.has_table();
        if branch.cost <= IMPROVED {
            self.improve_until = self.propagator.work + IMPROVING_WORK;
            self.improve(start, solutions, &mut branch, 0);
            polish(self.model, self.aim, start, &mut branch, self.budget);
        }
        self.budget.stop().is_none().then_some(branch)
    }

    /// Proves the branch again in other ways and keeps the cheapest, then does the same for its parts.
    fn improve(&mut self, start: &State, solutions: &Solutions, branch: &mut Branch, depth: usize) {
        let has_table = branch.has_table();
        let policies = [Policy::Settling, Policy::Narrowing, Policy::Subtle];
        // Few steps can't be bettered, and the subtle ones seldom pay inside a table.
        for policy in policies.into_iter().take(if depth == 0 { 3 } else { 2 }) {
            if self.propagator.work > self.improve_until || branch.moves.len() < 3 && !has_table {
                break;
            }
            self.propagator.policy = policy;
            let reach = Reach {
                depth,
                width: if policy == Policy::Subtle { 1 } else { RIVALS },
            };
            // Costs are only guessed at before polishing.
            if let Ok(Some(mut other)) = self.prove(
                start.clone(),
                None,
                solutions,
                reach,
                branch.cost + branch.cost / 3,
            ) {
                polish(self.model, self.aim, start, &mut other, self.budget);
                if other.cost < branch.cost {
                    *branch = other;
                }
            }
        }
        let Some(at) = branch
            .moves
            .iter()
            .position(|it| matches!(it, Move::Split(_)))
        else {
            return;
        };
        let mut state = start.clone();
        branch.moves[..at]
            .iter()
            .for_each(|it| it.advance(self.model, &mut state));
        let mut rest = Branch {
            moves: branch.moves.split_off(at + 1),
            ..*branch
        };
        if let Move::Split(Split { rows, survivor, .. }) = &mut branch.moves[at] {
            let rows = rows.iter_mut().map(|row| (&row.case, &mut row.branch));
            for (case, part) in survivor.iter().zip([&mut rest]).chain(rows) {
                let mut state = state.clone();
                state.assume(self.model, case, &mut |_| {});
                polish(self.model, self.aim, &state, part, self.budget);
                let agreeing: Vec<_> = solutions
                    .iter()
                    .copied()
                    .filter(|it| agrees(it, case))
                    .collect();
                self.improve(&state, &agreeing, part, depth + 1);
            }
        }
        branch.moves.extend(rest.moves);
    }

    fn prove(
        &mut self,
        mut state: State,
        changed: Option<&[Var]>,
        solutions: &Solutions,
        reach: Reach,
        bound: u32,
    ) -> Result<Option<Branch>, GaveUp> {
        self.rows += 1;
        let aim = Some(self.aim).filter(|_| !solutions.is_empty());
        let trail = self
            .propagator
            .run(&mut state, changed, Depth::Thorough, aim, self.budget);
        if reach.depth > DEEPEST
            || self.rows > MOST_ROWS
            || self.budget.is_spent_by(self.propagator.work)
            || self.budget.stop().is_some()
        {
            return Err(GaveUp);
        }
        let (cost, end) = (trail.cost(), trail.end);
        let Some(mut room) = bound.checked_sub(cost).filter(|&it| it > 0) else {
            return Ok(None);
        };
        let mut branch = Branch {
            cost,
            is_dead: end == End::Dead,
            moves: trail.moves(),
        };
        if end != End::Stuck {
            return Ok(Some(branch));
        }
        if !self.may_split {
            return Ok(None);
        }
        let (prospects, mut best) = (self.prospects(&state, solutions, reach.width), None);
        if prospects.is_empty() {
            return Err(GaveUp);
        }
        for prospect in prospects {
            if let Some(rest) = self.split(&state, prospect, solutions, reach.depth, room)? {
                room = rest.cost;
                best = Some(rest);
            }
            if self.propagator.work > self.improve_until {
                break;
            }
        }
        Ok(best.map(|rest| {
            branch.moves.extend(rest.moves);
            Branch {
                cost: cost + rest.cost,
                is_dead: rest.is_dead,
                ..branch
            }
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
        let alive = cases
            .all
            .iter()
            .filter(|case| solutions.iter().any(|it| agrees(it, case)))
            .count();
        let (mut split, mut rest, mut cost) = (
            Split {
                fork,
                rows: Vec::new(),
                survivor: None,
            },
            Vec::new(),
            cases.cost,
        );
        for case in cases.all {
            let (mut next, mut changed) = (state.clone(), Vec::new());
            next.assume(self.model, &case, &mut |var| changed.push(var));
            let agreeing: Vec<_> = solutions
                .iter()
                .copied()
                .filter(|it| agrees(it, &case))
                .collect();
            cost += Row::cost_of(&case);
            let Some(branch) = self.prove(
                next,
                Some(&changed),
                &agreeing,
                Reach {
                    depth: depth + 1,
                    width: 1,
                },
                bound.saturating_sub(cost),
            )?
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
        Ok((cost < bound).then_some(Branch {
            moves: rest,
            cost,
            is_dead: alive == 0,
        }))
    }

    /// The most promising splits, judged by following each case as far as the plain steps go.
    fn prospects(&mut self, state: &State, solutions: &Solutions, wanted: usize) -> Vec<Prospect> {
        let view = View {
            model: self.model,
            state,
        };
        let are_apart = |cases: &Cases| {
            solutions
                .iter()
                .all(|it| cases.all.iter().filter(|case| agrees(it, case)).count() == 1)
        };
        let mut open: Vec<_> = self
            .forks
            .iter()
            .filter_map(|&fork| Some((fork, fork.cases(view).filter(are_apart)?)))
            .collect();
        // Few cases, of what much depends on.
        open.sort_by_cached_key(|(_, cases)| {
            let reach: usize = cases
                .all
                .first()
                .into_iter()
                .flatten()
                .map(|it| self.propagator.reach(it.0))
                .sum();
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
                best.insert(
                    best.partition_point(|it| it.guess <= guess),
                    Prospect { fork, cases, guess },
                );
                best.truncate(wanted);
            }
        }
        best
    }

    fn guess(
        &mut self,
        state: &State,
        case: &Assumption,
        solutions: &Solutions,
        before: u32,
    ) -> u64 {
        let (mut next, mut changed) = (state.clone(), smallvec::SmallVec::<[Var; 32]>::new());
        next.assume(self.model, case, &mut |var| changed.push(var));
        let aim = Some(self.aim).filter(|_| solutions.iter().any(|it| agrees(it, case)));
        let trail = self
            .propagator
            .run(&mut next, Some(&changed), Depth::Plain, aim, self.budget);
        let rest = if trail.end == End::Stuck {
            still_to_do(
                freedom(View {
                    model: self.model,
                    state: &next,
                }),
                before,
            )
        } else {
            0
        };
        u64::from(Row::cost_of(case) + trail.cost()) + rest
    }
}

/// The logarithm of the number of ways to fill in what is open, in eighths of a bit. A carry counts half.
fn freedom(view: View) -> u32 {
    let eighths = |var: Var| (view.digits(var).len().max(1) as u64).pow(8).ilog2();
    (0..view.state.cells.len())
        .map(|var| eighths(var) / if view.model.is_carry(var) { 2 } else { 1 })
        .sum()
}

/// A guess at the cost of finishing, which doubles with each few bits of freedom.
fn still_to_do(freedom: u32, before: u32) -> u64 {
    // Most blanks of a large working follow from a few, so there it takes more bits to double.
    let doubling = (before / 7).max(44);
    let (whole, part) = (freedom / doubling, u64::from(freedom % doubling));
    ((u64::from(doubling) + part) << whole) * 22 / u64::from(doubling)
}
