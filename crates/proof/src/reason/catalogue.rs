//! The things that reasons refer to by index.

use smallvec::SmallVec;
use sumsmith_model::{Constraint, Digits, Word};

/// An unknown, by its index in the puzzle. The carries are numbered on after them.
pub type Var = usize;

/// Values for some unknowns and carries.
pub type Assumption = SmallVec<[(Var, u8); 5]>;

/// The rules, carries and numbers of one proof.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Catalogue {
    /// How many unknowns the puzzle has.
    pub unknowns: usize,
    /// The puzzle's own, then those that steps may restate them as.
    pub rules: Vec<Constraint>,
    /// How many of the rules are the puzzle's own.
    pub own_rules: usize,
    /// The column that each carry goes into.
    pub carries: Vec<ColumnId>,
    pub numbers: Vec<Word>,
}

impl Catalogue {
    /// The column that it goes into, if it is a carry.
    pub fn carry(&self, var: Var) -> Option<ColumnId> {
        self.carries.get(var.checked_sub(self.unknowns)?).copied()
    }

    pub fn carry_into(&self, column: ColumnId) -> Option<Var> {
        let index = self.carries.iter().position(|&other| other == column)?;
        Some(self.unknowns + index)
    }
}

/// One column of a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ColumnId {
    pub rule: usize,
    /// 0 is the units.
    pub place: usize,
}

/// The values that some unknowns, or a carry, are tried with.
#[derive(Clone, Debug, PartialEq)]
pub struct Pool {
    pub vars: Vec<Var>,
    pub digits: Digits,
}

impl Pool {
    /// One pool for each different set of digits, in the order of first mention.
    pub fn gather(candidates: impl IntoIterator<Item = (Var, Digits)>) -> Vec<Self> {
        let mut pools: Vec<Self> = Vec::new();
        for (var, digits) in candidates {
            match pools.iter_mut().find(|pool| pool.digits == digits) {
                Some(pool) => pool.vars.push(var),
                None => pools.push(Self {
                    vars: vec![var],
                    digits,
                }),
            }
        }
        pools
    }
}
