//! Looking for a shorter proof than the first. This changes what is shown, and never the grade.

use sumsmith_proof::Level;

use super::propagate::Policy;
use super::{Allowance, Branch, Finish, Move, Prover, Solutions, agreeing};
use crate::state::State;
use crate::techniques::Standing;

/// A proof that costs no more than this and has no table is never traded for one with a table.
const SHORT_PROOF: u32 = 150;
/// A branch with fewer moves and no table can't be bettered.
const FEW_MOVES: usize = 3;

/// How a branch is proved again in each round: with which steps, and how many splits are each followed
/// to the end. A round goes over the whole proof, and the first is quick so that a long proof gains too.
const ROUNDS: [(Policy, usize); 6] = [
    (Policy::Narrowing, 1),
    (Policy::Settling, 2),
    (Policy::Elementary, 2),
    (Policy::Settling, 4),
    (Policy::Subtle, 2),
    (Policy::Elementary, 6),
];

impl Prover<'_> {
    /// Spends about so much work on a shorter proof, which uses no technique above the puzzle's grade.
    pub fn shorten(
        &mut self,
        start: &State,
        solutions: &Solutions,
        branch: &mut Branch,
        grade: u8,
        work: u64,
    ) {
        self.may_split = branch.cost > SHORT_PROOF && grade > 3 || branch.has_table();
        self.propagator.hardest = grade;
        self.propagator.standing = match Level::of_grade(grade) {
            Level::Expert => Standing::ExpertShortcut,
            _ => Standing::Shortcut,
        };
        self.work_limit = self.work() + work;
        self.polish(start, branch, self.aim, Finish::Rough);
        for (policy, rivals) in ROUNDS {
            self.policy = policy;
            self.improve(start, solutions, branch, rivals, 0);
        }
        self.polish(start, branch, self.aim, Finish::Fine);
    }

    /// Proves a polished branch again and keeps the cheaper, then does the same for its parts.
    fn improve(
        &mut self,
        start: &State,
        solutions: &Solutions,
        branch: &mut Branch,
        rivals: usize,
        depth: usize,
    ) {
        if self.work() > self.work_limit || branch.moves.len() < FEW_MOVES && !branch.has_table() {
            return;
        }
        // Costs are only guessed at before polishing, so a dearer one may turn out cheaper.
        let allowance = Allowance {
            depth,
            rivals,
            cost: branch.cost + branch.cost / 3,
        };
        if let Ok(mut other) = self.prove(start.clone(), None, solutions, allowance) {
            self.polish(start, &mut other, self.aim, Finish::Rough);
            if other.cost < branch.cost {
                *branch = other;
            }
        }
        self.improve_parts(start, solutions, branch, rivals, depth);
        self.reprice(start, branch);
    }

    fn reprice(&mut self, start: &State, branch: &mut Branch) {
        self.polisher(self.aim, Finish::Rough)
            .reprice(start, branch);
    }

    /// Improves each row of the branch's first table, and what comes after that table.
    fn improve_parts(
        &mut self,
        start: &State,
        solutions: &Solutions,
        branch: &mut Branch,
        rivals: usize,
        depth: usize,
    ) {
        let Some(index) = branch.first_split() else {
            return;
        };
        let mut state = start.clone();
        for step in &branch.moves[..index] {
            self.memory().advance(step, &mut state);
        }
        let mut rest = Branch {
            moves: branch.moves.split_off(index + 1),
            ..*branch
        };
        if let Move::Split(split) = &mut branch.moves[index] {
            let rows = split
                .rows
                .iter_mut()
                .map(|row| (&row.case, &mut row.branch));
            for (case, part) in split.survivor.iter().zip([&mut rest]).chain(rows) {
                if self.work() > self.work_limit {
                    break;
                }
                let state = state.supposing(self.setup, case);
                self.reprice(&state, part);
                self.improve(&state, &agreeing(solutions, case), part, rivals, depth + 1);
                self.proved.insert(state, part.clone());
            }
        }
        branch.moves.extend(rest.moves);
    }
}
