//! Dropping every step, and every part of a conclusion, without which a proof still goes through.

use super::memory::Memory;
use super::plan::{Aim, Branch, Look, Move, Split, cost_of_supposing};
use crate::state::State;
use crate::view::View;

/// A branch whose moves, times all the moves under it, come to more than this is left as it is.
const MOST_EFFORT: usize = 10_000;

/// How much is dropped.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Finish {
    /// Whole steps.
    Rough,
    /// Parts of what they find too.
    Fine,
}

pub(super) struct Polisher<'m, 'a> {
    pub memory: &'m mut Memory<'a>,
    pub aim: &'m Aim,
    pub finish: Finish,
}

impl Polisher<'_, '_> {
    /// It also gives the branch its true cost.
    pub fn polish(&mut self, start: &State, branch: &mut Branch) {
        self.shorten(start, branch);
        branch.cost = self
            .replay(start.clone(), &branch.moves, branch.is_dead)
            .unwrap_or(branch.cost);
    }

    /// What the moves cost, if they get where they should.
    fn replay(&mut self, mut state: State, moves: &[Move], is_dead: bool) -> Option<u32> {
        let setup = self.memory.setup;
        let mut cost = 0;
        for step in moves {
            match step {
                Move::Look(look) => {
                    let Some(finding) = self.memory.look(look, &state) else {
                        continue;
                    };
                    cost += finding.cost;
                    if finding.is_dead_end {
                        return is_dead.then_some(cost);
                    }
                    state.apply(setup, &finding);
                }
                Move::Split(split) => {
                    cost += self.replay_table(&state, split)?;
                    let Some(survivor) = &split.survivor else {
                        return Some(cost);
                    };
                    state.assume(setup, survivor);
                }
            }
        }
        (!is_dead && self.aim.is_reached(View::new(setup, &state))).then_some(cost)
    }

    fn replay_table(&mut self, state: &State, split: &Split) -> Option<u32> {
        let setup = self.memory.setup;
        let cases = self.memory.toolkit.forks[split.fork].cases(View::new(setup, state))?;
        let planned = || {
            split
                .rows
                .iter()
                .map(|row| &row.case)
                .chain(&split.survivor)
        };
        if cases.all.len() != planned().count() || !planned().all(|case| cases.all.contains(case)) {
            return None;
        }
        let mut cost = cases.cost;
        for row in &split.rows {
            let supposing = state.supposing(setup, &row.case);
            cost += cost_of_supposing(&row.case)
                + self.replay(supposing, &row.branch.moves, row.branch.is_dead)?;
        }
        Some(cost)
    }

    fn shorten(&mut self, start: &State, branch: &mut Branch) {
        let mut size = 0;
        branch.each_move(&mut |_| size += 1);
        let is_affordable = size * branch.moves.len() <= MOST_EFFORT;
        let mut state = start.clone();
        let mut states = Vec::new();
        for step in &mut branch.moves {
            if let Move::Split(split) = step {
                for row in &mut split.rows {
                    self.shorten(
                        &state.supposing(self.memory.setup, &row.case),
                        &mut row.branch,
                    );
                }
            }
            if is_affordable {
                states.push(state.clone());
            }
            self.memory.advance(step, &mut state);
        }
        for (index, state) in states.iter().enumerate().rev() {
            self.trim(state, branch, index);
        }
    }

    /// Drops a move if the rest can do without it, and is then no dearer.
    fn trim(&mut self, state: &State, branch: &mut Branch, index: usize) {
        let Move::Look(look) = &branch.moves[index] else {
            return;
        };
        if let Some(without) =
            self.replay(state.clone(), &branch.moves[index + 1..], branch.is_dead)
            && self
                .replay(state.clone(), &branch.moves[index..], branch.is_dead)
                .is_none_or(|with| without <= with)
        {
            branch.moves.remove(index);
        } else if self.finish == Finish::Fine {
            self.mute(look.clone(), state, branch, index);
        }
    }

    /// Leaves unsaid as much as can be of what a move finds. A letter that is placed is always said.
    fn mute(
        &mut self,
        mut look: Look,
        state: &State,
        branch: &mut Branch,
        index: usize,
    ) -> Option<()> {
        let finding = self.memory.look(&look, state)?;
        let holds = !finding.held.is_empty();
        if finding.changes.len() + usize::from(holds) < 2 || finding.span.is_some() {
            return None;
        }
        let mut cost = self.replay(state.clone(), &branch.moves[index..], branch.is_dead)?;
        let optional = finding
            .changes
            .iter()
            .filter(|change| !change.is_placing() || self.memory.setup.is_carry(change.var));
        // `None` stands for the digits that are held.
        let mut parts: Vec<_> = optional.map(|change| Some(change.var)).collect();
        if holds {
            parts.push(None);
        }
        for part in parts {
            let mut quieter = look.clone();
            match part {
                Some(var) => quieter.muted.push(var),
                None => quieter.mutes_held = true,
            }
            branch.moves[index] = Move::Look(quieter.clone());
            match self.replay(state.clone(), &branch.moves[index..], branch.is_dead) {
                Some(less) if less <= cost => {
                    look = quieter;
                    cost = less;
                }
                _ => branch.moves[index] = Move::Look(look.clone()),
            }
        }
        Some(())
    }
}
