//! Finds a proof: the easiest idea each time, and cases where there is none.

use sumsmith_model::{Budget, Value};
use sumsmith_proof::boards::{BoardReason, Idea};

use super::combine::LinearSums;
use super::state::{Board, State};
use super::{sets, work_out};

/// Tables stand no deeper than this inside one another.
const DEEPEST: usize = 5;
/// At the top of a proof, so many unknowns are tried for the shortest table.
const SPLITS_COMPARED: usize = 3;
/// No table has more rows than this.
const MOST_CASES: usize = 16;
/// Past this many trials, nobody would read the proof.
const MOST_WORK: u64 = 600_000;
/// What looking for one step counts as, in trials.
const WORK_OF_A_STEP: u64 = 200;

/// A step before it has a number or words.
pub(super) struct Deduction {
    pub reason: BoardReason,
    /// Of a split: each value that fails, with the deductions that show it.
    pub refuted: Vec<(Value, Vec<Deduction>)>,
    /// Of a split: the value that is left.
    pub survivor: Option<Value>,
}

impl Deduction {
    pub fn is_dead_end(&self) -> bool {
        self.reason.idea.is_dead_end()
            || matches!(self.reason.idea, Idea::Cases { .. }) && self.survivor.is_none()
    }

    /// The values that it finds, the total of a magic shape included.
    pub fn settled(&self) -> Vec<(usize, Value)> {
        if let (Idea::Cases { unknown, .. }, Some(value)) = (&self.reason.idea, self.survivor) {
            return vec![(*unknown, value)];
        }
        let alone = |(unknown, values): (usize, Vec<Value>)| {
            (values.len() == 1).then(|| (unknown, values[0]))
        };
        self.reason
            .idea
            .leaves()
            .into_iter()
            .filter_map(alone)
            .collect()
    }

    fn cost(&self) -> u64 {
        u64::from(self.reason.cost())
            + self
                .refuted
                .iter()
                .flat_map(|(_, deductions)| deductions)
                .map(Self::cost)
                .sum::<u64>()
    }

    /// The unknowns whose candidates it relies on, in its cases too.
    pub fn relies_on(&self, board: &Board) -> Vec<usize> {
        let mut unknowns = match &self.reason.idea {
            Idea::WorkOut { result, .. } | Idea::Combine { result, .. }
                if result.obstacle == Some(sumsmith_proof::boards::Obstacle::RuledOut) =>
            {
                vec![result.unknown]
            }
            Idea::Sets { open, .. } => open.clone(),
            Idea::OutOfReach { sum, .. } => board.sums.sums[*sum].unknowns.clone(),
            Idea::LastLeft { unknown, .. } | Idea::Cases { unknown, .. } => vec![*unknown],
            Idea::OnlyPlace { .. } => (0..board.domains.len()).collect(),
            _ => Vec::new(),
        };
        for deduction in self.refuted.iter().flat_map(|(_, deductions)| deductions) {
            unknowns.extend(deduction.relies_on(board));
        }
        unknowns
    }
}

/// What a run of deductions is to reach.
#[derive(Clone, Copy)]
pub(super) enum Aim<'a> {
    /// This solution, which is the only one.
    Solution(&'a [Value]),
    DeadEnd,
    /// As much as follows with no cases.
    WhatIsForced,
}

pub(super) struct Prover<'a> {
    pub board: &'a Board<'a>,
    pub budget: &'a Budget,
    pub work: u64,
    /// Stop at the first value that goes on the board, as a hint does.
    pub wants_one_value: bool,
}

impl Prover<'_> {
    /// The deductions from a state, and whether they reach the aim.
    pub fn deduce(&mut self, mut state: State, aim: Aim, depth: usize) -> (Vec<Deduction>, bool) {
        let mut deductions = Vec::new();
        let is_reached = loop {
            self.work += WORK_OF_A_STEP;
            if self.work > MOST_WORK || self.budget.stop().is_some() {
                break false;
            }
            let idea = self.easiest(&state);
            let is_full = self.board.open(&state).next().is_none();
            let deduction = match idea {
                Some(idea) if !is_full || !matches!(aim, Aim::Solution(_)) => {
                    self.plain(idea, &state)
                }
                _ if is_full => break !matches!(aim, Aim::DeadEnd),
                _ => match self.split(&state, aim, depth) {
                    Some(split) => split,
                    None => break false,
                },
            };
            self.board.apply(&mut state, &deduction.reason.idea);
            if let (Idea::Cases { unknown, .. }, Some(value)) =
                (&deduction.reason.idea, deduction.survivor)
            {
                self.board.place(&mut state, *unknown, value);
            }
            let is_on_board =
                |(unknown, _): &(usize, Value)| Some(*unknown) != self.board.sums.total;
            let is_enough = deduction.is_dead_end()
                || depth == 0
                    && self.wants_one_value
                    && deduction.settled().iter().any(is_on_board);
            deductions.push(deduction);
            if is_enough {
                break true;
            }
        };
        (self.without_idle(deductions), is_reached)
    }

    fn easiest(&mut self, state: &State) -> Option<Idea> {
        let board = self.board;
        if let Some(idea) = work_out::find(board, state) {
            return Some(idea);
        }
        let linear = LinearSums::of(board, state);
        let early = linear
            .gathered()
            .or_else(|| linear.shared_out())
            .or_else(|| sets::last_left(board, state))
            .or_else(|| sets::out_of_reach(board, state, &mut self.work));
        // With tiles in hand a person tries them, and otherwise turns to algebra.
        let by_algebra = || linear.two_sums().or_else(|| linear.named_pattern());
        let mut by_trying = || {
            sets::only_place(board, state).or_else(|| sets::few_sets(board, state, &mut self.work))
        };
        if board.bank.is_some() && board.sums.total.is_none_or(|total| state.is_known[total]) {
            early
                .or_else(|| linear.named_pattern())
                .or_else(by_trying)
                .or_else(by_algebra)
                .or_else(|| linear.several())
        } else {
            early
                .or_else(by_algebra)
                .or_else(|| linear.several())
                .or_else(&mut by_trying)
        }
    }

    fn plain(&self, idea: Idea, state: &State) -> Deduction {
        let mut known = Vec::new();
        for sum in idea.sums() {
            for &unknown in &self.board.sums.sums[sum].unknowns {
                if state.is_known[unknown] && !known.contains(&(unknown, state.values[unknown])) {
                    known.push((unknown, state.values[unknown]));
                }
            }
        }
        Deduction {
            reason: BoardReason { idea, known },
            refuted: Vec::new(),
            survivor: None,
        }
    }

    /// The cheapest table among those of the unknowns with the fewest candidates.
    fn split(&mut self, state: &State, aim: Aim, depth: usize) -> Option<Deduction> {
        if depth == DEEPEST || matches!(aim, Aim::WhatIsForced) {
            return None;
        }
        let board = self.board;
        let mut choices: Vec<(usize, Vec<Value>)> = board
            .open(state)
            .filter_map(|unknown| Some((unknown, board.candidates(state, unknown)?)))
            .collect();
        choices.retain(|(_, candidates)| candidates.len() <= MOST_CASES);
        let sums_with = |unknown: &usize| {
            board
                .sums
                .sums
                .iter()
                .filter(|sum| sum.unknowns.contains(unknown))
                .count()
        };
        choices.sort_by_key(|(unknown, candidates)| {
            (candidates.len(), std::cmp::Reverse(sums_with(unknown)))
        });
        choices.truncate(if depth == 0 { SPLITS_COMPARED } else { 1 });
        let splits = choices.into_iter().filter_map(|(unknown, candidates)| {
            self.split_on(state, aim, depth, unknown, candidates)
        });
        splits.min_by_key(Deduction::cost)
    }

    fn split_on(
        &mut self,
        state: &State,
        aim: Aim,
        depth: usize,
        unknown: usize,
        candidates: Vec<Value>,
    ) -> Option<Deduction> {
        let survivor = if let Aim::Solution(values) = aim {
            Some(values[unknown])
        } else {
            None
        };
        let mut refuted = Vec::new();
        for &value in candidates.iter().filter(|&&value| Some(value) != survivor) {
            let mut supposed = state.clone();
            self.board.place(&mut supposed, unknown, value);
            let (deductions, is_refuted) = self.deduce(supposed, Aim::DeadEnd, depth + 1);
            if !is_refuted {
                return None;
            }
            refuted.push((value, deductions));
        }
        Some(Deduction {
            refuted,
            survivor,
            ..self.plain(
                Idea::Cases {
                    unknown,
                    candidates,
                },
                state,
            )
        })
    }

    /// Leaves out each deduction that only narrows candidates which nothing later relies on.
    fn without_idle(&self, deductions: Vec<Deduction>) -> Vec<Deduction> {
        let mut kept = Vec::new();
        let mut relied_on = Vec::new();
        for deduction in deductions.into_iter().rev() {
            let is_relied_on = deduction
                .reason
                .idea
                .leaves()
                .iter()
                .any(|(unknown, _)| relied_on.contains(unknown));
            if is_relied_on || deduction.is_dead_end() || !deduction.settled().is_empty() {
                relied_on.extend(deduction.relies_on(self.board));
                kept.push(deduction);
            }
        }
        kept.reverse();
        kept
    }
}
