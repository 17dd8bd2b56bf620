//! Dropping every step, and every part of a conclusion, without which a proof still goes through.

use sumsmith_proof::Technique;
use sumsmith_proof::reason::{Assumption, Change};

use super::memory::Memory;
use super::plan::{Aim, Branch, Look, Move, PlannedCase, Split, cost_of_supposing};
use super::tedium::{surcharge, surcharge_for_row};
use crate::state::State;
use crate::view::View;

/// A branch whose moves, times all the moves under it, come to more than this is left as it is.
const MOST_EFFORT: usize = 10_000;

/// A part of a conclusion is left unsaid even if what follows is then this much dearer.
const WORTH_OF_SILENCE: u32 = 2;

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
    /// Whether the proof is to be read by a class, which also minds what is not long but tiring.
    pub is_for_class: bool,
}

impl Polisher<'_, '_> {
    /// It also gives the branch its true cost.
    pub fn polish(&mut self, start: &State, branch: &mut Branch) {
        self.shorten(start, branch);
        self.reprice(start, branch);
    }

    /// Gives the branch its true cost.
    pub fn reprice(&mut self, start: &State, branch: &mut Branch) {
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

                    if self.is_for_class {
                        cost += surcharge(&finding, &self.memory.sites[look.deduction], setup);
                    }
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
        let cases = self.memory.cases(split.fork, state)?;
        let planned = || {
            split
                .rows
                .iter()
                .map(|row| &row.case)
                .chain(&split.survivor)
        };
        let is_planned =
            |case: &Assumption| planned().any(|own| own.iter().all(|value| case.contains(value)));
        if cases.all.len() != planned().count() || !cases.all.iter().all(is_planned) {
            return None;
        }
        let mut cost = cases.cost;
        for row in &split.rows {
            let supposing = state.supposing(setup, &row.case);
            if self.is_for_class {
                cost += surcharge_for_row(row);
            }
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
            if self.finish == Finish::Fine {
                self.mute_cases(state, &mut branch.moves[index..], branch.is_dead);
            }
            self.trim(state, branch, index);
        }
    }

    /// Leaves each carry that these moves do not need out of the case that they follow from, if some
    /// letter is left to tell the case by.
    fn mute_case(
        &mut self,
        state: &State,
        case: &mut Assumption,
        moves: &[Move],
        is_dead: bool,
    ) -> Option<()> {
        let setup = self.memory.setup;
        let (carries, letters): (Assumption, Assumption) = case
            .iter()
            .copied()
            .partition(|&(var, _)| setup.is_carry(var));
        if carries.is_empty() || letters.is_empty() {
            return None;
        }
        let cost = self.replay(state.supposing(setup, case), moves, is_dead)?;
        for carry in carries {
            let mut fewer = case.clone();
            fewer.retain(|value| *value != carry);
            let without = self.replay(state.supposing(setup, &fewer), moves, is_dead);
            if without.is_some_and(|without| without <= cost) {
                *case = fewer;
            }
        }
        Some(())
    }

    /// The same for each case of the split that these moves start with.
    fn mute_cases(&mut self, state: &State, moves: &mut [Move], is_dead: bool) {
        let [Move::Split(split), rest @ ..] = moves else {
            return;
        };
        for PlannedCase { case, branch } in &mut split.rows {
            self.mute_case(state, case, &branch.moves, branch.is_dead);
        }
        if let Some(survivor) = &mut split.survivor {
            self.mute_case(state, survivor, rest, is_dead);
        }
    }

    /// Drops a move if the rest can do without it, and is then no dearer.
    fn trim(&mut self, state: &State, branch: &mut Branch, index: usize) {
        let Move::Look(look) = &branch.moves[index] else {
            return;
        };
        // Nobody lists cases, or asks how small a number can be, without first seeing that none starts with 0.
        let technique = |look: &Look| self.memory.sites[look.deduction].technique;
        let is_about_size =
            |step: &Move| matches!(step, Move::Look(other) if technique(other) == Technique::Size);
        if technique(look) == Technique::NoLeadingZero
            && (branch.has_table() || branch.moves.iter().any(is_about_size))
        {
            return;
        }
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

    /// Leaves unsaid as much as can be of what a move finds. A letter that is placed is always said,
    /// and so is each that starts a number.
    fn mute(
        &mut self,
        mut look: Look,
        state: &State,
        branch: &mut Branch,
        index: usize,
    ) -> Option<()> {
        let finding = self.memory.look(&look, state)?;
        let holds = !finding.held.is_empty();
        let setup = self.memory.setup;
        let is_whole = self.memory.sites[look.deduction].technique == Technique::NoLeadingZero;
        if finding.changes.len() + usize::from(holds) + usize::from(finding.span.is_some()) < 2
            || is_whole
        {
            return None;
        }
        let mut cost = self.replay(state.clone(), &branch.moves[index..], branch.is_dead)?;
        let letters = finding
            .changes
            .iter()
            .filter(|change| !setup.is_carry(change.var))
            .count();
        // What is found of a column's one letter is how its carries are found.
        let is_needed_for_carry = letters == 1 && finding.changes.len() > 1;
        let is_optional = |change: &&Change| {
            setup.is_carry(change.var) || !change.is_placing() && !is_needed_for_carry
        };
        let optional = finding.changes.iter().filter(is_optional);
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
                Some(less) if less <= cost + WORTH_OF_SILENCE => {
                    look = quieter;
                    cost = less;
                }
                _ => branch.moves[index] = Move::Look(look.clone()),
            }
        }
        Some(())
    }
}
