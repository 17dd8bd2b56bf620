//! The columns of sums, differences and products.

use sumsmith_model::{Addition, Constraint, Digits, Expr, NO_UNKNOWNS, Op, Symbol, Word, Working};
use sumsmith_proof::reason::{ColumnId, Operation, Var};

use super::Setup;

/// A taller sum carries more than a set of digits holds.
const MOST_ADDENDS: usize = 60;
/// Past this many columns, further rules are reasoned about as whole numbers only.
const MOST_COLUMNS: usize = 2000;

/// A digit in a column, or the product of two.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub sign: i64,
    pub symbol: Symbol,
    pub times: Option<Symbol>,
}

impl Entry {
    pub fn symbols(&self) -> impl Iterator<Item = Symbol> + use<> {
        std::iter::once(self.symbol).chain(self.times)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CarryOut {
    /// It is the last column.
    None,
    Var(Var),
    /// Only its last digit is followed.
    Ignored,
}

pub(crate) struct Column {
    pub id: ColumnId,
    pub operation: Operation,
    /// What stands above the line.
    pub left: Vec<Entry>,
    /// What stands beneath it.
    pub right: Vec<Entry>,
    pub carry_in: Option<Var>,
    pub carry_out: CarryOut,
}

impl Column {
    /// A borrow is taken from a column, where a carry is added to it.
    pub fn carry_sign(&self) -> i64 {
        if self.operation == Operation::Subtract {
            -1
        } else {
            1
        }
    }

    /// Its unknowns, in rising order.
    pub fn letters(&self) -> Vec<Var> {
        let symbols = self.left.iter().chain(&self.right).flat_map(Entry::symbols);
        let mut letters: Vec<Var> = symbols.filter_map(Symbol::unknown).collect();
        letters.sort_unstable();
        letters.dedup();
        letters
    }

    /// Its unknowns and its carries.
    pub fn vars(&self) -> Vec<Var> {
        let mut vars = self.letters();
        vars.extend(self.carry_in);
        if let CarryOut::Var(var) = self.carry_out {
            vars.push(var);
        }
        vars
    }

    /// Whether it only adds and subtracts, and its carries are followed.
    pub fn is_plain(&self) -> bool {
        self.operation != Operation::Multiply && self.carry_out != CarryOut::Ignored
    }
}

/// A word whose digits go into the columns.
struct Operand<'w> {
    sign: i64,
    word: &'w Word,
    times: Option<Symbol>,
}

impl<'w> Operand<'w> {
    fn added(word: &'w Word) -> Self {
        Self {
            sign: 1,
            word,
            times: None,
        }
    }

    fn entry(&self, place: usize) -> Option<Entry> {
        Some(Entry {
            sign: self.sign,
            symbol: self.word.at(place)?,
            times: self.times,
        })
    }
}

/// A calculation that can be done column by column.
struct Stack<'w> {
    operation: Operation,
    operands: Vec<Operand<'w>>,
    result: &'w Word,
    /// The most that each column carries, from the units.
    most_carried: Vec<u8>,
}

fn sign_of(op: Op) -> i64 {
    if op == Op::Add { 1 } else { -1 }
}

/// What each column of a sum carries at most, going by how many digits stand in it.
fn most_carried_in_sum(sum: &Addition, setup: &Setup) -> Vec<u8> {
    let base = usize::from(setup.base);
    let mut carried = 0;
    let mut all = Vec::new();
    for column in sum.columns() {
        let is_counted = |&&symbol: &&Symbol| !setup.is_padding(symbol);
        let digits = column.addends.iter().filter(is_counted).count();
        carried = (digits * (base - 1) + carried) / base;
        all.push(carried as u8);
    }
    all
}

fn stack_of_sum<'w>(
    constraint: &'w Constraint,
    work: &'w Expr,
    result: &'w Expr,
    setup: &Setup,
) -> Option<Stack<'w>> {
    let sum = Addition::of(constraint)?;
    if sum.totals.len() != 1 || !(2..=MOST_ADDENDS).contains(&sum.addends.len()) {
        return None;
    }
    let most_carried = most_carried_in_sum(&sum, setup);
    if let Some((words, result)) = work.signed_words().zip(result.word())
        && words[1..].iter().all(|(op, _)| *op == Op::Subtract)
    {
        let operand = |&(op, word): &(Op, &'w Word)| Operand {
            sign: sign_of(op),
            word,
            times: None,
        };
        let operands = words.iter().map(operand).collect();
        return Some(Stack {
            operation: Operation::Subtract,
            operands,
            result,
            most_carried,
        });
    }
    let operands = sum.addends.iter().copied().map(Operand::added).collect();
    Some(Stack {
        operation: Operation::Add,
        operands,
        result: sum.totals[0],
        most_carried,
    })
}

fn stack_of_product<'w>(work: &'w Expr, result: &'w Expr, base: u8) -> Option<Stack<'w>> {
    let (first, second) = work.two_words(Op::Multiply)?;
    let (word, digit) = match (&first[..], &second[..]) {
        (_, &[digit]) => (first, digit),
        (&[digit], _) => (second, digit),
        _ => return None,
    };
    // Times a printed digit, the carry is less than that digit.
    let most_carried = match digit {
        Symbol::Digit(digit) => digit.saturating_sub(1),
        Symbol::Unknown(_) => base - 2,
    };
    let operands = vec![Operand {
        sign: 1,
        word,
        times: Some(digit),
    }];
    let result = result.word()?;
    Some(Stack {
        operation: Operation::Multiply,
        operands,
        result,
        most_carried: vec![most_carried; word.len().max(result.len())],
    })
}

/// The last digit of a word, a square or the product of two words.
fn units_of_term(sign: i64, term: &Expr) -> Option<Entry> {
    let is_two = |exponent: &Expr| {
        exponent.is_literal()
            && exponent
                .value(10, NO_UNKNOWNS)
                .is_ok_and(|value| value.small() == Some(2))
    };
    let (word, times) = match term {
        Expr::Word(word) => (word, None),
        Expr::Power(factor, exponent) if is_two(exponent) => (factor.word()?, factor.word()),
        _ => {
            let (first, second) = term.two_words(Op::Multiply)?;
            (first, Some(second))
        }
    };
    Some(Entry {
        sign,
        symbol: word.at(0)?,
        times: times.and_then(|factor| factor.at(0)),
    })
}

/// The last digits of a sum of such terms.
fn units(expr: &Expr) -> Option<Vec<Entry>> {
    match expr {
        Expr::Chain(first, rest) if rest[0].0.is_additive() => {
            let mut entries = vec![units_of_term(1, first)?];
            for (op, term) in rest {
                entries.push(units_of_term(sign_of(*op), term)?);
            }
            Some(entries)
        }
        _ => Some(vec![units_of_term(1, expr)?]),
    }
}

impl Setup<'_> {
    /// Adds a rule's columns, and says whether they say all that it does.
    pub(super) fn add_columns(&mut self, rule: usize, constraint: &Constraint) -> bool {
        let Some((left, right)) = constraint.sides() else {
            return false;
        };
        if self.columns.len() >= MOST_COLUMNS {
            return false;
        }
        let (work, result) = if right.word().is_some() {
            (left, right)
        } else {
            (right, left)
        };
        let stack = stack_of_sum(constraint, work, result, self)
            .or_else(|| stack_of_product(work, result, self.base));
        match &stack {
            Some(stack) => self.add_stack(rule, stack),
            None => self.add_units(rule, work, result),
        }
        stack.is_some()
    }

    /// Whether it is a 0 among the rows of a long multiplication. Most of those only shift a row, and
    /// are not on the page.
    fn is_padding(&self, symbol: Symbol) -> bool {
        symbol == Symbol::Digit(0)
            && matches!(self.puzzle.workings().first(), Some(Working::Product(_)))
    }

    fn add_units(&mut self, rule: usize, work: &Expr, result: &Expr) {
        let Some((left, right)) = units(work).zip(units(result)) else {
            return;
        };
        let symbols = left.iter().chain(&right).flat_map(Entry::symbols).count();
        if !(3..=MOST_ADDENDS).contains(&symbols) {
            return;
        }
        let multiplies = left.iter().chain(&right).any(|entry| entry.times.is_some());
        self.columns.push(Column {
            id: ColumnId { rule, place: 0 },
            operation: if multiplies {
                Operation::Multiply
            } else {
                Operation::Add
            },
            left,
            right,
            carry_in: None,
            carry_out: CarryOut::Ignored,
        });
    }

    fn add_stack(&mut self, rule: usize, stack: &Stack) {
        let width = stack
            .operands
            .iter()
            .fold(stack.result.len(), |width, operand| {
                width.max(operand.word.len())
            });
        let mut carry_in = None;
        for place in 0..width {
            let is_last = place + 1 == width;
            let carry_out = (!is_last).then(|| {
                self.add_carry(
                    ColumnId {
                        rule,
                        place: place + 1,
                    },
                    stack.most_carried[place],
                )
            });
            let mut left: Vec<Entry> = stack
                .operands
                .iter()
                .filter_map(|operand| operand.entry(place))
                .collect();
            if stack.operation == Operation::Add {
                left.retain(|entry| !self.is_padding(entry.symbol));
            }
            if let Some(Symbol::Unknown(multiplier)) = stack.operands[0].times {
                self.carries_below[usize::from(multiplier)].extend(carry_out);
            }
            self.columns.push(Column {
                id: ColumnId { rule, place },
                operation: stack.operation,
                left,
                right: Operand::added(stack.result)
                    .entry(place)
                    .into_iter()
                    .collect(),
                carry_in,
                carry_out: carry_out.map_or(CarryOut::None, CarryOut::Var),
            });
            carry_in = carry_out;
        }
    }

    fn add_carry(&mut self, into: ColumnId, most: u8) -> Var {
        self.catalogue.carries.push(into);
        self.rivals.push(Vec::new());
        self.is_in_group.push(false);
        self.start.push(Digits::between(0, most));
        self.start.len() - 1
    }
}
