//! Dropping every step, and every part of a conclusion, without which the proof still goes through.

use super::plan::{Aim, Branch, Look, Move, Row, Split};
use crate::model::Model;
use crate::state::{State, View};
use sumsmith_solve::Budget;

/// A branch whose moves, times all the moves under it, come to more than this is left as it is.
const MOST_EFFORT: usize = 30_000;

struct Polisher<'a> {
    model: &'a Model<'a>,
    aim: &'a Aim,
    budget: &'a Budget,
}

/// It also gives the branch its true cost.
pub fn polish(model: &Model, aim: &Aim, start: &State, branch: &mut Branch, budget: &Budget) {
    let polisher = Polisher { model, aim, budget };
    polisher.polish(start, branch);
    branch.cost = polisher
        .replay(start.clone(), &branch.moves, branch.is_dead)
        .unwrap_or(branch.cost);
}

impl Polisher<'_> {
    /// What the moves cost, if they get where they should.
    fn replay(&self, mut state: State, moves: &[Move], is_dead: bool) -> Option<u32> {
        let mut cost = 0;
        for it in moves {
            let view = View {
                model: self.model,
                state: &state,
            };
            match it {
                Move::Look(look) => {
                    let Some(finding) = look.find(view) else {
                        continue;
                    };
                    cost += finding.cost;
                    if finding.is_dead_end {
                        return is_dead.then_some(cost);
                    }
                    state.apply(self.model, &finding, &mut |_| {});
                }
                Move::Split(split) => {
                    cost += self.replay_table(view, split)?;
                    let Some(survivor) = &split.survivor else {
                        return Some(cost);
                    };
                    state.assume(self.model, survivor, &mut |_| {});
                }
            }
        }
        (!is_dead
            && self.aim.is_reached(View {
                model: self.model,
                state: &state,
            }))
        .then_some(cost)
    }

    fn replay_table(&self, view: View, split: &Split) -> Option<u32> {
        let cases = split.fork.cases(view)?;
        let has_row = |case| {
            split.survivor.as_ref() == Some(case) || split.rows.iter().any(|row| row.case == *case)
        };
        (cases.all.len() == split.rows.len() + usize::from(split.survivor.is_some())
            && cases.all.iter().all(has_row))
        .then_some(())?;
        split.rows.iter().try_fold(cases.cost, |cost, row| {
            Some(
                cost + Row::cost_of(&row.case)
                    + self.replay(
                        self.supposing(view.state, row),
                        &row.branch.moves,
                        row.branch.is_dead,
                    )?,
            )
        })
    }

    fn supposing(&self, state: &State, row: &Row) -> State {
        let mut state = state.clone();
        state.assume(self.model, &row.case, &mut |_| {});
        state
    }

    fn polish(&self, start: &State, branch: &mut Branch) {
        let mut size = 0;
        branch.each_move(&mut |_| size += 1);
        let is_affordable =
            size * branch.moves.len() <= MOST_EFFORT && self.budget.stop().is_none();
        let (mut state, mut states) = (start.clone(), Vec::new());
        for it in &mut branch.moves {
            if let Move::Split(split) = it {
                for row in &mut split.rows {
                    self.polish(&self.supposing(&state, row), &mut row.branch);
                }
            }
            states.extend(is_affordable.then(|| state.clone()));
            it.advance(self.model, &mut state);
        }
        for (at, state) in states.iter().enumerate().rev() {
            self.trim(state, branch, at);
        }
    }

    /// Drops a move or, failing that, as much of what it finds as can be left unsaid.
    fn trim(&self, state: &State, branch: &mut Branch, at: usize) {
        let Move::Look(mut look) = branch.moves[at].clone() else {
            return;
        };
        let replay = |moves: &[Move]| self.replay(state.clone(), moves, branch.is_dead);
        let (Some(finding), Some(mut cost)) = (
            look.find(View {
                model: self.model,
                state,
            }),
            replay(&branch.moves[at..]),
        ) else {
            return;
        };
        if replay(&branch.moves[at + 1..]).is_some_and(|without| without <= cost) {
            branch.moves.remove(at);
            return;
        }
        let parts = finding.changes.len()
            + usize::from(!finding.held.is_empty())
            + usize::from(finding.span.is_some());
        // A letter that is placed is always said.
        let optional = finding
            .changes
            .iter()
            .filter(|it| it.left.len() > 1 || self.model.is_carry(it.var))
            .map(|it| Some(it.var));
        for part in optional
            .chain((!finding.held.is_empty()).then_some(None))
            .filter(|_| parts > 1)
        {
            let muted = look.muted.iter().copied().chain(part).collect();
            let quieter = Look {
                muted,
                mutes_held: look.mutes_held || part.is_none(),
                ..look
            };
            branch.moves[at] = Move::Look(quieter.clone());
            match replay(&branch.moves[at..]).filter(|&it| it <= cost) {
                Some(less) => (look, cost) = (quieter, less),
                None => branch.moves[at] = Move::Look(look.clone()),
            }
        }
    }
}
