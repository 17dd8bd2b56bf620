//! A proof before it has reasons or words: where to look, and where to split.

use smallvec::SmallVec;

use crate::model::Model;
use crate::state::{State, View};
use crate::techniques::{Fork, Spot, fill_in};
use sumsmith_model::Digits;
use sumsmith_proof::reason::{Assumption, Finding, Var};

/// What a proof is to arrive at.
pub enum Aim {
    Solution,
    /// These unknowns, and no matter the others.
    Unknowns(Vec<Var>),
}

impl Aim {
    pub fn is_reached(&self, view: View) -> bool {
        match self {
            Self::Solution => {
                (0..view.model.legend.unknowns).all(|var| !view.is_open(var))
                    || fill_in(view).is_some()
            }
            Self::Unknowns(vars) => vars.iter().all(|&var| !view.is_open(var)),
        }
    }
}

#[derive(Clone)]
pub enum Move {
    Look(Look),
    Split(Split),
}

impl Move {
    pub(super) fn advance(&self, model: &Model, state: &mut State) {
        match self {
            Self::Look(look) => {
                let finding = look.find(View { model, state }).unwrap_or_default();
                state.apply(model, &finding, &mut |_| {});
            }
            Self::Split(split) => split
                .survivor
                .iter()
                .for_each(|it| state.assume(model, it, &mut |_| {})),
        }
    }
}

#[derive(Clone)]
pub struct Look {
    pub spot: Spot,
    /// What is found about these is not needed, and is left unsaid.
    pub(super) muted: SmallVec<[Var; 4]>,
    pub(super) mutes_held: bool,
}

impl Look {
    pub fn find(&self, view: View) -> Option<Finding> {
        let mut finding = self.spot.find(view)?;
        finding.changes.retain(|it| !self.muted.contains(&it.var));
        if self.mutes_held {
            finding.held = Digits::NONE;
        }
        finding.is_news().then_some(finding)
    }
}

#[derive(Clone)]
pub struct Split {
    pub fork: Fork,
    pub rows: Vec<Row>,
    /// The one case that has solutions, if just one has. It gets no row.
    pub survivor: Option<Assumption>,
}

#[derive(Clone)]
pub struct Row {
    pub case: Assumption,
    pub branch: Branch,
}

impl Row {
    pub fn cost_of(case: &Assumption) -> u32 {
        1 + 2 * case.len() as u32
    }
}

/// Moves that lead to a dead end, or else to the aim.
#[derive(Clone)]
pub struct Branch {
    pub moves: Vec<Move>,
    pub cost: u32,
    pub is_dead: bool,
}

impl Branch {
    pub(super) fn has_table(&self) -> bool {
        self.moves.iter().any(|it| matches!(it, Move::Split(_)))
    }

    /// Visits each move, those inside tables too.
    pub fn each_move(&self, visit: &mut impl FnMut(&Move)) {
        for it in &self.moves {
            visit(it);
            if let Move::Split(split) = it {
                split
                    .rows
                    .iter()
                    .for_each(|row| row.branch.each_move(visit));
            }
        }
    }
}
