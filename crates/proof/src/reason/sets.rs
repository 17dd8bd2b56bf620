//! The ways to fill one sum of a grid.

use sumsmith_model::Digits;

use super::{Assumption, Pool};

/// All the sets that are left for a sum.
#[derive(Clone, Debug, PartialEq)]
pub struct SetList {
    pub sum: usize,
    /// Those of its cells that are filled.
    pub known: Assumption,
    /// The numbers that its open cells are tried with.
    pub pools: Vec<Pool>,
    /// None of the open cells can have one of these.
    pub taken: Digits,
    pub sets: Vec<Vec<u8>>,
    pub order: Order,
}

/// The orders of its numbers that a listed set stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    AsListed,
    /// The numbers in these two places of the sum may swap.
    Swapping([usize; 2]),
    Any,
}
