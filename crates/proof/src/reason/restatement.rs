//! Rules that a solver writes down before starting.

use sumsmith_model::Word;

use super::Var;

/// How a rule that the puzzle does not state comes about. `from` is the rule that it is made from.
#[derive(Clone, Debug, PartialEq)]
pub enum Restatement {
    /// Both sides are multiplied by what they are divided by.
    MultiplyAcross { from: usize },
    /// Both sides of a rule with decimals are multiplied by a power of ten.
    WithoutPoints { from: usize, times: i128 },
    /// `whole` is `block × times`, and `block` is a factor of the other side too.
    Cancel {
        from: usize,
        whole: Word,
        block: Word,
        times: i128,
    },
    /// Runs of letters that always stand together are taken as numbers. The blocks times their
    /// weights, and `constant`, add up to 0; the new rule is that divided through.
    Blocks {
        from: usize,
        blocks: Vec<(Word, i128)>,
        constant: i128,
        divided_by: i128,
    },
    /// Swapping two letters turns one solution into another, so the first is taken to be less.
    Swap(Var, Var),
    /// Only solutions that do as well as a known one are looked for.
    Target,
}
