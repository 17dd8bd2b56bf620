//! A proof before it has reasons or words: where to look, and where to split.

use smallvec::SmallVec;
use sumsmith_proof::Case;
use sumsmith_proof::reason::{Assumption, Var};

use crate::techniques::{fill_in, read_off};
use crate::view::View;

/// What a proof is to arrive at.
pub(crate) enum Aim {
    Solution,
    /// These unknowns, and no matter the others.
    Unknowns(Vec<Var>),
    /// The value of the question, which has these unknowns.
    Value(Vec<Var>),
}

impl Aim {
    pub fn is_reached(&self, view: View) -> bool {
        let is_placed = |var: Var| !view.is_open(var);
        match self {
            Self::Solution => {
                (0..view.setup.unknowns()).all(is_placed) || fill_in::reason(view).is_some()
            }
            Self::Unknowns(vars) => vars.iter().copied().all(is_placed),
            Self::Value(vars) => {
                vars.iter().copied().all(is_placed) || read_off::find(view).is_some()
            }
        }
    }
}

#[derive(Clone)]
pub(crate) enum Move {
    Look(Look),
    Split(Split),
}

/// One of the toolkit's deductions.
#[derive(Clone)]
pub(crate) struct Look {
    pub deduction: usize,
    /// What it finds about these is not needed, and is left unsaid.
    pub muted: SmallVec<[Var; 4]>,
    pub mutes_held: bool,
}

impl Look {
    pub fn new(deduction: usize) -> Self {
        Self {
            deduction,
            muted: SmallVec::new(),
            mutes_held: false,
        }
    }
}

/// One of the toolkit's forks, with what follows in each case.
#[derive(Clone)]
pub(crate) struct Split {
    pub fork: usize,
    pub rows: Vec<PlannedCase>,
    /// The one case that has solutions, if just one has. It gets no row.
    pub survivor: Option<Assumption>,
}

#[derive(Clone)]
pub(crate) struct PlannedCase {
    /// Once the proof is polished, it lacks any carry that the branch does not need.
    pub case: Assumption,
    pub branch: Branch,
}

pub(super) fn cost_of_supposing(case: &Assumption) -> u32 {
    Case::cost_of_supposing(case.len())
}

/// Moves that lead to a dead end, or else to the aim.
#[derive(Clone)]
pub(crate) struct Branch {
    pub moves: Vec<Move>,
    pub cost: u32,
    pub is_dead: bool,
}

impl Branch {
    /// The index of its first split.
    pub fn first_split(&self) -> Option<usize> {
        self.moves
            .iter()
            .position(|step| matches!(step, Move::Split(_)))
    }

    pub fn has_table(&self) -> bool {
        self.moves
            .iter()
            .any(|step| matches!(step, Move::Split(split) if !split.rows.is_empty()))
    }

    /// Visits each move, those inside tables too.
    pub fn each_move(&self, visit: &mut impl FnMut(&Move)) {
        for step in &self.moves {
            visit(step);
            if let Move::Split(split) = step {
                for row in &split.rows {
                    row.branch.each_move(visit);
                }
            }
        }
    }
}
