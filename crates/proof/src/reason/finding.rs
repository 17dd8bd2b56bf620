//! What a step finds, apart from why.

use smallvec::SmallVec;
use sumsmith_model::Digits;

use super::Var;

/// An unknown or a carry loses candidates. If it is left with one, it is placed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub var: Var,
    pub left: Digits,
    pub gone: Digits,
}

impl Change {
    pub fn is_placing(&self) -> bool {
        self.left.single().is_some()
    }
}

/// The least and the most that a number can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    pub least: i128,
    pub most: i128,
}

/// What a step finds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Finding {
    pub changes: SmallVec<[Change; 4]>,
    /// These digits are used by `holders`, so nothing that differs from all of those has one.
    pub held: Digits,
    pub holders: SmallVec<[Var; 4]>,
    /// New bounds for one of the catalogue's numbers.
    pub span: Option<(usize, Span)>,
    pub is_dead_end: bool,
    /// What its reader must read and try, in units of about a word.
    pub cost: u32,
}

impl Finding {
    /// One that changes nothing yet.
    pub fn costing(cost: u32) -> Self {
        Self {
            cost,
            ..Self::default()
        }
    }

    pub fn dead_end(cost: u32) -> Self {
        Self {
            is_dead_end: true,
            ..Self::costing(cost)
        }
    }

    pub fn is_news(&self) -> bool {
        self.is_dead_end || !self.changes.is_empty() || !self.held.is_empty() || self.span.is_some()
    }

    /// How many it places of a puzzle's so many unknowns. Carries don't count.
    pub fn placings(&self, unknowns: usize) -> u32 {
        let placed = self
            .changes
            .iter()
            .filter(|change| change.var < unknowns && change.is_placing());
        placed.count() as u32
    }
}
