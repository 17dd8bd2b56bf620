//! Taking letters that always stand together as one number, as FRY and HAM in FRYHAM and HAMFRY.

use num_integer::Integer;
use sumsmith_model::{Constraint, Expr, Op, Symbol, Word};
use sumsmith_proof::reason::Restatement;

use super::Setup;
use super::restate::Restated;

/// With more blocks, little is gained.
const MOST_BLOCKS: usize = 2;
const MOST_WORDS: usize = 6;
const LONGEST_WORD: usize = 18;

/// The rule collected by blocks, if it is then a linear equation in one or two.
pub(super) fn collected(setup: &Setup, rule: &Constraint, from: usize) -> Option<Restated> {
    let (left, right) = rule.sides()?;
    let mut words = Vec::new();
    rule.each_word(&mut |word| words.push(word));
    if words.len() > MOST_WORDS || words.iter().any(|word| word.len() > LONGEST_WORD) {
        return None;
    }
    let blocks = blocks_of(&words)?;
    let reader = BlockReader {
        blocks: &blocks,
        base: setup.base.into(),
    };
    let mut sum = reader.linear(left)?.plus(&reader.linear(right)?, -1)?;
    let first_weight = *sum.weights.iter().find(|&&weight| weight != 0)?;
    if first_weight < 0 {
        sum = Linear::default().plus(&sum, -1)?;
    }
    let divided_by = sum
        .weights
        .iter()
        .fold(sum.constant, |all, weight| all.gcd(weight));
    let mut weighted: Vec<(Word, i128)> = blocks.iter().cloned().zip(sum.weights).collect();
    weighted.retain(|(_, weight)| *weight != 0);
    if weighted.iter().all(|(block, _)| block.len() == 1) {
        return None;
    }
    let side = |sign: i128| side_of(&weighted, sum.constant, sign * divided_by);
    let equation = Constraint::equal(side(1), side(-1));
    Some((
        equation,
        Restatement::Blocks {
            from,
            blocks: weighted,
            constant: sum.constant,
            divided_by,
        },
    ))
}

/// The terms that are positive once they are divided by `divisor`.
fn side_of(blocks: &[(Word, i128)], constant: i128, divisor: i128) -> Expr {
    let mut terms = Vec::new();
    for (block, weight) in blocks {
        match weight / divisor {
            1 => terms.push(Expr::from(block)),
            weight @ 2.. => terms.push(Expr::Constant(weight.into()).then(Op::Multiply, block)),
            _ => {}
        }
    }
    if constant / divisor > 0 || terms.is_empty() {
        terms.push(Expr::Constant((constant / divisor).max(0).into()));
    }
    let first = terms.remove(0);
    Expr::chain(
        first,
        terms.into_iter().map(|term| (Op::Add, term)).collect(),
    )
}

/// Whether `next` always follows `symbol`, and nothing else.
fn are_inseparable(words: &[&Word], symbol: Symbol, next: Symbol) -> bool {
    if symbol == next || symbol.unknown().is_none() || next.unknown().is_none() {
        return false;
    }
    words.iter().all(|word| {
        let is_paired = |pair: &[Symbol]| (pair[0] == symbol) == (pair[1] == next);
        word[0] != next && word[word.len() - 1] != symbol && word.windows(2).all(is_paired)
    })
}

/// The longest runs of unknowns that always stand together. `None` unless there are few, and a run
/// of several is met again as part of a longer word.
fn blocks_of(words: &[&Word]) -> Option<Vec<Word>> {
    let mut blocks: Vec<Word> = Vec::new();
    let mut is_repeated = false;
    let mut is_part = false;
    for word in words {
        for run in word.chunk_by(|&symbol, &next| are_inseparable(words, symbol, next)) {
            let block: Word = run.iter().copied().collect();
            if block.is_literal() {
                continue;
            }
            is_part |= block.len() > 1 && block.len() < word.len();
            if blocks.contains(&block) {
                is_repeated |= block.len() > 1;
            } else if blocks.len() == MOST_BLOCKS {
                return None;
            } else {
                blocks.push(block);
            }
        }
    }
    (is_repeated && is_part).then_some(blocks)
}

/// A weight for each block, and a constant.
#[derive(Clone, Copy, Default)]
struct Linear {
    weights: [i128; MOST_BLOCKS],
    constant: i128,
}

impl Linear {
    fn plus(mut self, other: &Self, times: i128) -> Option<Self> {
        for (own, weight) in self.weights.iter_mut().zip(other.weights) {
            *own = own.checked_add(weight.checked_mul(times)?)?;
        }
        self.constant = self
            .constant
            .checked_add(other.constant.checked_mul(times)?)?;
        Some(self)
    }

    fn is_constant(&self) -> bool {
        self.weights == [0; MOST_BLOCKS]
    }
}

struct BlockReader<'a> {
    blocks: &'a [Word],
    base: i128,
}

impl BlockReader<'_> {
    fn linear(&self, expr: &Expr) -> Option<Linear> {
        match expr {
            Expr::Word(word) => Some(self.word(word)),
            Expr::Constant(value) => Some(Linear {
                constant: value.try_into().ok()?,
                ..Linear::default()
            }),
            Expr::Chain(first, rest) => {
                let mut sum = self.linear(first)?;
                for (op, term) in rest {
                    let term = self.linear(term)?;
                    sum = match op {
                        Op::Add => sum.plus(&term, 1)?,
                        Op::Subtract => sum.plus(&term, -1)?,
                        Op::Multiply if term.is_constant() => {
                            Linear::default().plus(&sum, term.constant)?
                        }
                        Op::Multiply if sum.is_constant() => {
                            Linear::default().plus(&term, sum.constant)?
                        }
                        _ => return None,
                    };
                }
                Some(sum)
            }
            _ => None,
        }
    }

    /// A block has the place value of its last symbol.
    fn word(&self, word: &Word) -> Linear {
        let mut sum = Linear::default();
        for (place, &symbol) in word.iter().rev().enumerate() {
            let place_value = self.base.pow(place as u32);
            if let Symbol::Digit(digit) = symbol {
                sum.constant += place_value * i128::from(digit);
            } else if let Some(index) = self
                .blocks
                .iter()
                .position(|block| block.at(0) == Some(symbol))
            {
                sum.weights[index] += place_value;
            }
        }
        sum
    }
}
