//! The small equations that most reasons are about.

use super::{ColumnId, Legend, Var};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Add,
    Subtract,
    Multiply,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Factor {
    Number(i64),
    Open(Var),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub is_taken_away: bool,
    pub factors: Vec<Factor>,
}

/// By how much the two sides of a line may differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spill {
    None,
    /// The left side and `worth` times this carry come to the right side.
    Carry {
        var: Var,
        worth: i64,
    },
    /// By any multiple of this.
    Multiple(i64),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Column(ColumnId, Style),
    /// A column less `times` the relation that another column gives.
    Substituted {
        column: ColumnId,
        style: Style,
        relation: Box<Line>,
        times: i64,
        is_recalled: bool,
    },
    /// A whole equation with its letters collected, and divided through.
    Collected {
        rule: usize,
        divided_by: i64,
    },
    /// Its remainders on division by one less than the base, less `times` the sum of all the digits.
    Nines {
        rule: usize,
        times: i64,
        all_digits: i64,
    },
}

/// A small equation as the reader sees it, with what is known filled in.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub source: Source,
    pub left: Vec<Term>,
    pub right: Vec<Term>,
    pub spill: Spill,
    /// Letters that stood on both sides, and are left out.
    pub cancelled: Vec<Var>,
    /// What the left side comes to, if all of it is known.
    pub left_value: Option<i64>,
    /// The carry into a column, if it is known. Unless it is 0, it is the last term on the left.
    pub carry_in: Option<i64>,
}

impl Line {
    pub fn column(&self) -> Option<(ColumnId, Style)> {
        match self.source {
            Source::Column(column, style) | Source::Substituted { column, style, .. } => {
                Some((column, style))
            }
            Source::Collected { .. } | Source::Nines { .. } => None,
        }
    }

    /// Whether it has come down to `G = 6`.
    pub fn is_its_own_answer(&self) -> bool {
        let is_bare = |side: &[Term]| matches!(side, [only] if only.factors.len() == 1 && !only.is_taken_away);
        let is_reduced = !matches!(self.source, Source::Column(..)) || !self.cancelled.is_empty();
        is_reduced
            && is_bare(&self.left)
            && is_bare(&self.right)
            && self.spill == Spill::None
            && self.left_value.is_none()
    }

    /// Whether nothing stands in this column but a carry and the total's first digit.
    pub fn is_leading_carry(&self, legend: &Legend) -> bool {
        let is_carry =
            |term: &Term| matches!(term.factors[..], [Factor::Open(var)] if var >= legend.unknowns);
        matches!(self.source, Source::Column(_, Style::Add | Style::Multiply))
            && matches!(&self.left[..], [only] if is_carry(only))
            && self.spill == Spill::None
            && self.cancelled.is_empty()
    }
}
