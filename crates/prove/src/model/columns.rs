//! The columns of sums, differences and products.

use super::Model;
use sumsmith_model::{Addition, Constraint, Digits, Expr, Op, Symbol, Word};
use sumsmith_proof::reason::{ColumnId, Style, Var};

/// A taller sum carries more than a set of digits holds.
const MOST_ADDENDS: usize = 60;
/// Past this many columns, further rules are reasoned about as whole numbers only.
const MOST_COLUMNS: usize = 2000;

/// A digit in a column, or the product of two.
#[derive(Clone, Copy)]
pub struct Entry {
    pub sign: i64,
    pub symbol: Symbol,
    pub times: Option<Symbol>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Out {
    /// It is the last column.
    None,
    Carry(Var),
    /// Only its last digit is followed.
    Ignored,
}

pub struct Column {
    pub id: ColumnId,
    pub style: Style,
    pub left: Vec<Entry>,
    pub right: Vec<Entry>,
    pub carry_in: Option<Var>,
    pub out: Out,
}

impl Column {
    /// A borrow is taken from a column, where a carry is added to it.
    pub fn carry_sign(&self) -> i64 {
        if self.style == Style::Subtract { -1 } else { 1 }
    }

    pub fn letters(&self) -> Vec<Var> {
        let symbols = self
            .left
            .iter()
            .chain(&self.right)
            .flat_map(|it| [Some(it.symbol), it.times])
            .flatten();
        let mut letters: Vec<_> = symbols.filter_map(Symbol::unknown).collect();
        letters.sort_unstable();
        letters.dedup();
        letters
    }

    pub fn vars(&self) -> Vec<Var> {
        let out = if let Out::Carry(var) = self.out {
            Some(var)
        } else {
            None
        };
        self.letters()
            .into_iter()
            .chain(self.carry_in)
            .chain(out)
            .collect()
    }
}

/// A word whose digits go into the columns.
struct Row<'w> {
    sign: i64,
    word: &'w Word,
    times: Option<Symbol>,
}

fn entries(rows: &[Row], place: usize) -> Vec<Entry> {
    rows.iter()
        .filter_map(|row| {
            Some(Entry {
                sign: row.sign,
                symbol: row.word.at(place)?,
                times: row.times,
            })
        })
        .collect()
}

fn plain(word: &Word) -> Row<'_> {
    Row {
        sign: 1,
        word,
        times: None,
    }
}

/// The last digits of a sum of words, squares and products of two words.
fn units(expr: &Expr) -> Option<Vec<Entry>> {
    let entry = |sign: i64, term: &Expr| {
        let (word, times) = match term {
            Expr::Word(word) => (word, None),
            Expr::Power(factor, power)
                if power.is_literal()
                    && power.value(10, sumsmith_model::NO_UNKNOWNS).ok()?.small() == Some(2) =>
            {
                (factor.word()?, factor.word())
            }
            _ => term.two_words(Op::Multiply).map(|(a, b)| (a, Some(b)))?,
        };
        Some(Entry {
            sign,
            symbol: word.at(0)?,
            times: times.and_then(|it| it.at(0)),
        })
    };
    match expr {
        Expr::Chain(first, rest) if rest[0].0.is_additive() => {
            let rest = rest
                .iter()
                .map(|(op, term)| entry(if *op == Op::Add { 1 } else { -1 }, term));
            std::iter::once(entry(1, first)).chain(rest).collect()
        }
        _ => Some(vec![entry(1, expr)?]),
    }
}

impl Model<'_> {
    /// True if the columns say all that the rule does.
    pub(super) fn add_columns(&mut self, rule: usize, constraint: &Constraint) -> bool {
        let Some((left, right)) = constraint
            .sides()
            .filter(|_| self.columns.len() < MOST_COLUMNS)
        else {
            return false;
        };
        let (work, result) = if right.word().is_some() {
            (left, right.word())
        } else {
            (right, left.word())
        };
        let addition = Addition::of(constraint)
            .filter(|it| it.totals.len() == 1 && (2..=MOST_ADDENDS).contains(&it.addends.len()));
        let by_digit = work
            .two_words(Op::Multiply)
            .and_then(|(a, b)| match (&a[..], &b[..]) {
                (_, &[digit]) => Some(Row {
                    times: Some(digit),
                    ..plain(a)
                }),
                (&[digit], _) => Some(Row {
                    times: Some(digit),
                    ..plain(b)
                }),
                _ => None,
            });
        match (addition, work.signed_words(), by_digit.zip(result)) {
            (Some(sum), Some(words), _)
                if result.is_some() && words[1..].iter().all(|it| it.0 == Op::Subtract) =>
            {
                let rows = words.iter().map(|&(op, word)| Row {
                    sign: if op == Op::Add { 1 } else { -1 },
                    ..plain(word)
                });
                let result = result.map(plain).into_iter().collect::<Vec<_>>();
                self.add_chain(
                    rule,
                    Style::Subtract,
                    &rows.collect::<Vec<_>>(),
                    &result,
                    sum.addends.len() as u8 - 1,
                );
            }
            (Some(sum), ..) => {
                let rows: Vec<_> = sum.addends.iter().copied().map(plain).collect();
                self.add_chain(
                    rule,
                    Style::Add,
                    &rows,
                    &[plain(sum.totals[0])],
                    rows.len() as u8 - 1,
                );
            }
            (None, _, Some((row, result))) => {
                // Times a printed digit, the carry is less than that digit.
                let most = match row.times {
                    Some(Symbol::Digit(digit)) => digit.saturating_sub(1),
                    _ => self.base - 2,
                };
                self.add_chain(rule, Style::Multiply, &[row], &[plain(result)], most);
            }
            _ => {
                if let Some((left, right)) =
                    units(work).zip(units(if right.word().is_some() { right } else { left }))
                    && (3..=MOST_ADDENDS).contains(
                        &left
                            .iter()
                            .chain(&right)
                            .map(|it| 1 + usize::from(it.times.is_some()))
                            .sum(),
                    )
                {
                    let style = if left.iter().any(|it| it.times.is_some()) {
                        Style::Multiply
                    } else {
                        Style::Add
                    };
                    let id = ColumnId { rule, place: 0 };
                    self.columns.push(Column {
                        id,
                        style,
                        left,
                        right,
                        carry_in: None,
                        out: Out::Ignored,
                    });
                }
                return false;
            }
        }
        true
    }

    fn add_chain(
        &mut self,
        rule: usize,
        style: Style,
        left: &[Row],
        right: &[Row],
        most_carried: u8,
    ) {
        let width = left
            .iter()
            .chain(right)
            .map(|row| row.word.len())
            .max()
            .unwrap_or(0);
        let mut carry_in = None;
        for place in 0..width {
            let carry_out = (place + 1 < width).then(|| {
                self.legend.carries.push(ColumnId {
                    rule,
                    place: place + 1,
                });
                self.rivals.push(Vec::new());
                self.start.push(Digits::between(0, most_carried));
                self.start.len() - 1
            });
            let (id, out) = (
                ColumnId { rule, place },
                carry_out.map_or(Out::None, Out::Carry),
            );
            self.columns.push(Column {
                id,
                style,
                left: entries(left, place),
                right: entries(right, place),
                carry_in,
                out,
            });
            carry_in = carry_out;
        }
    }
}
