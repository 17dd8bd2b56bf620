//! The reasons for steps on boards of whole numbers.

mod sums;
mod words;

use sumsmith_model::{Message, Number, Op, Puzzle, Value};

pub use sums::{BoardSum, BoardSums, labels};
pub use words::{assignment, where_to_look};

use crate::Technique;

/// Why a step on a board of whole numbers holds. Sums are indices among the [`BoardSums`].
#[derive(Clone, Debug, PartialEq)]
pub struct BoardReason {
    pub idea: Idea,
    /// The values, known before the step, that stand in the sums that it speaks of.
    pub known: Vec<(usize, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Idea {
    /// A sum lacks one number, which these calculations give. They undo the sum unless it is the result.
    WorkOut {
        sum: usize,
        calculations: Vec<Calculation>,
        is_backwards: bool,
        result: Finding,
    },
    /// Whole multiples of some linear sums are added, and only `times × unknown = total` is left.
    Combine {
        parts: Vec<(i64, usize)>,
        pattern: Pattern,
        times: i64,
        total: i64,
        result: Finding,
    },
    /// Some multiples of linear sums are added, and all that is left is `0 = total`.
    Clash {
        parts: Vec<(i64, usize)>,
        total: i64,
    },
    /// All the ways to fill a sum's open unknowns. With none, it is a dead end.
    Sets {
        sum: usize,
        open: Vec<usize>,
        sets: Vec<Vec<Value>>,
        /// Whether an earlier step has narrowed the candidates of one of them.
        is_narrowed: bool,
        /// Where two signs are tried, each choice for the first, with the whole numbers that the left side
        /// can then come to, in rising order.
        results: Vec<(Value, Vec<i128>)>,
    },
    /// All but one of an unknown's candidates are used or ruled out, or else all are.
    LastLeft {
        unknown: usize,
        value: Option<Value>,
    },
    /// Every tile must be used, and this one has only one place left, or none.
    OnlyPlace { tile: Value, unknown: Option<usize> },
    /// Whatever the open signs, the left side is no more than `bound` and too small, or no less and too large.
    OutOfReach {
        sum: usize,
        /// The signs that take it to the bound.
        signs: Vec<(usize, Value)>,
        bound: Number,
        is_too_small: bool,
    },
    /// A sum is full, and false.
    Fails { sum: usize },
    /// Each of an unknown's candidates is tried.
    Cases {
        unknown: usize,
        candidates: Vec<Value>,
    },
}

/// The value that an unknown would have to take, and why it can't if it can't.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub unknown: usize,
    pub value: Number,
    pub obstacle: Option<Obstacle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NotWhole,
    Negative,
    OutOfRange,
    NoSuchTile,
    Taken,
    /// An earlier step left it other candidates.
    RuledOut,
}

/// A combination of sums that has a name of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// One sum, in which the same unknown stands several times.
    Gathered,
    TwoSums,
    /// A brick is the three that are two rows beneath it, with the middle one twice.
    CountedTwice,
    /// The middle of a 3×3 magic square is a third of its total.
    Middle,
    /// The rows of a magic square hold all its numbers, so they share out their sum.
    SharedOut,
    /// Other unknowns are written in terms of the one that is found, and put into the last sum.
    Chain {
        links: Vec<Link>,
        last: usize,
    },
    Several,
}

/// By this sum and the links before, `unknown` is `times` the one that is sought, plus `constant`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub sum: usize,
    pub unknown: usize,
    pub times: i64,
    pub constant: i64,
}

/// `left op right = result`
#[derive(Clone, Debug, PartialEq)]
pub struct Calculation {
    pub left: Number,
    pub op: Op,
    pub right: Number,
    pub result: Number,
}

/// What each kind of step costs its reader, in units of about a word.
const COST_OF_LOOKING: u32 = 3;
const COST_OF_UNDOING: u32 = 2;
const COST_OF_A_SET: u32 = 2;
const COST_OF_SEARCHING_A_SUM: u32 = 6;
const COST_OF_SEARCHING_THE_BOARD: u32 = 20;
const COST_OF_A_COMBINED_SUM: u32 = 14;
const COST_OF_BOUNDING: u32 = 14;
const COST_OF_SPLITTING: u32 = 30;

impl Calculation {
    /// Larger numbers and products take longer.
    fn cost(&self) -> u32 {
        let size = [&self.left, &self.right, &self.result]
            .into_iter()
            .map(|number| number.small().map_or(u128::MAX, i128::unsigned_abs))
            .max();
        let for_size = match size.unwrap_or(0) {
            0..=20 => 2,
            21..=100 => 5,
            _ => 9,
        };
        if self.op.is_additive() {
            for_size
        } else {
            for_size + 3
        }
    }
}

impl Idea {
    /// The sums that it speaks of.
    pub fn sums(&self) -> Vec<usize> {
        match self {
            Self::WorkOut { sum, .. }
            | Self::Sets { sum, .. }
            | Self::OutOfReach { sum, .. }
            | Self::Fails { sum } => vec![*sum],
            Self::Combine {
                pattern: Pattern::Chain { links, last },
                ..
            } => links.iter().map(|link| link.sum).chain([*last]).collect(),
            Self::Combine { parts, .. } | Self::Clash { parts, .. } => {
                parts.iter().map(|&(_, sum)| sum).collect()
            }
            Self::LastLeft { .. } | Self::OnlyPlace { .. } | Self::Cases { .. } => Vec::new(),
        }
    }

    /// Whether it shows that what is known can't all be so. A split is judged by its cases instead.
    pub fn is_dead_end(&self) -> bool {
        match self {
            Self::WorkOut { result, .. } | Self::Combine { result, .. } => {
                result.obstacle.is_some()
            }
            Self::Sets { sets, .. } => sets.is_empty(),
            Self::LastLeft { value, .. } => value.is_none(),
            Self::OnlyPlace { unknown, .. } => unknown.is_none(),
            Self::Clash { .. } | Self::OutOfReach { .. } | Self::Fails { .. } => true,
            Self::Cases { .. } => false,
        }
    }

    /// The candidates that it leaves some unknowns, in rising order. One that is left alone is settled.
    pub fn leaves(&self) -> Vec<(usize, Vec<Value>)> {
        if self.is_dead_end() {
            return Vec::new();
        }
        match self {
            Self::WorkOut { result, .. } | Self::Combine { result, .. } => {
                let value = result
                    .value
                    .small()
                    .and_then(|value| Value::try_from(value).ok());
                vec![(result.unknown, Vec::from_iter(value))]
            }
            Self::Sets { open, sets, .. } => {
                let mut left = Vec::new();
                for (index, &unknown) in open.iter().enumerate() {
                    let mut values: Vec<Value> = sets.iter().map(|set| set[index]).collect();
                    values.sort_unstable();
                    values.dedup();
                    left.push((unknown, values));
                }
                left
            }
            Self::LastLeft {
                unknown,
                value: Some(value),
            }
            | Self::OnlyPlace {
                unknown: Some(unknown),
                tile: value,
            } => vec![(*unknown, vec![*value])],
            _ => Vec::new(),
        }
    }

    pub fn cost(&self) -> u32 {
        match self {
            Self::WorkOut {
                calculations,
                is_backwards,
                ..
            } => {
                let undoing = if *is_backwards { COST_OF_UNDOING } else { 0 };
                COST_OF_LOOKING + undoing + calculations.iter().map(Calculation::cost).sum::<u32>()
            }
            Self::Combine { parts, .. } | Self::Clash { parts, .. } => {
                COST_OF_A_COMBINED_SUM * parts.len() as u32
            }
            Self::Sets { open, sets, .. } => {
                let open = open.len() as u32;
                COST_OF_SEARCHING_A_SUM * open * open + COST_OF_A_SET * open * sets.len() as u32
            }
            Self::LastLeft { .. } | Self::Fails { .. } => 2 * COST_OF_LOOKING,
            Self::OnlyPlace { .. } => COST_OF_SEARCHING_THE_BOARD,
            Self::OutOfReach { .. } => COST_OF_BOUNDING,
            Self::Cases { .. } => COST_OF_SPLITTING,
        }
    }
}

impl BoardReason {
    pub fn technique(&self) -> Technique {
        match &self.idea {
            Idea::WorkOut {
                is_backwards: false,
                ..
            }
            | Idea::Fails { .. } => Technique::WorkOut,
            Idea::WorkOut { .. } => Technique::Backwards,
            Idea::Combine {
                pattern: Pattern::Gathered,
                ..
            } => Technique::Gather,
            Idea::Combine {
                pattern: Pattern::TwoSums,
                ..
            } => Technique::TwoLines,
            Idea::Combine {
                pattern: Pattern::CountedTwice,
                ..
            } => Technique::CountedTwice,
            Idea::Combine {
                pattern: Pattern::Middle,
                ..
            } => Technique::Middle,
            Idea::Combine {
                pattern: Pattern::Several | Pattern::SharedOut | Pattern::Chain { .. },
                ..
            }
            | Idea::Clash { .. } => Technique::Combine,
            Idea::Sets { sets, .. } if sets.len() <= 1 => Technique::OneTile,
            Idea::Sets { .. } => Technique::Sets,
            Idea::LastLeft { .. } => Technique::Bank,
            Idea::OnlyPlace { .. } => Technique::OnlyPlace,
            Idea::OutOfReach { .. } => Technique::Reach,
            Idea::Cases { .. } => Technique::Cases,
        }
    }

    /// What its reader must read and try, in units of about a word.
    pub fn cost(&self) -> u32 {
        self.idea.cost()
    }

    pub fn message(&self, puzzle: &Puzzle) -> Message {
        words::Words::new(self, puzzle, &BoardSums::of(puzzle)).in_full()
    }

    /// The same in few words, for a table.
    pub fn in_brief(&self, puzzle: &Puzzle, sums: &BoardSums) -> Message {
        words::Words::new(self, puzzle, sums).in_brief()
    }
}
