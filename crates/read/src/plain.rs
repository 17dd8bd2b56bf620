//! Short cuts for the texts that batches hold by the million: plain additions and plain grids.

use sumsmith_model::limits::{CONSTRAINTS, WORD_SYMBOLS};
use sumsmith_model::{
    Constraint, Expr, Grid, GridRules, GridSum, LetterRules, Op, Operator, Puzzle, Symbol, Unknown,
    Word,
};

use crate::ReadOptions;

/// `None` unless the text is so plain that the full reader would take it the same way.
pub(crate) fn read(text: &str, options: &ReadOptions) -> Option<Puzzle> {
    if !options.are_rules_only() {
        return None;
    }
    let rules = options.letter_rules().ok()?;
    addition(text, rules).or_else(|| grid(text, options.grid_rules()).map(Puzzle::from))
}

/// Reads sums of ASCII words, parted by `;`.
fn addition(text: &str, rules: LetterRules) -> Option<Puzzle> {
    // On several lines this may be a sum in columns, and among capitals a small x may be a sign.
    let has_lines = text.trim_ascii().contains(['\n', '\r', '\x0c']);
    if has_lines || text.contains('x') && text.bytes().any(|byte| byte.is_ascii_uppercase()) {
        return None;
    }
    let mut letters = Letters {
        unknowns: Vec::with_capacity(16),
        indices: [None; 32],
    };
    let statements: Vec<Constraint> = text
        .split(';')
        .map(|equation| letters.equation(equation))
        .collect::<Option<_>>()?;
    (statements.len() <= CONSTRAINTS).then(|| Puzzle {
        rules,
        unknowns: letters.unknowns,
        statements,
        ..Puzzle::default()
    })
}

/// The letters that have been read.
struct Letters {
    unknowns: Vec<Unknown>,
    /// Each letter's index, by the five bits that its two cases have in common.
    indices: [Option<u16>; 32],
}

impl Letters {
    fn equation(&mut self, text: &str) -> Option<Constraint> {
        /// About what an addend takes, with its sign.
        const ADDEND_BYTES: usize = 5;
        let (left, total) = text.split_once('=')?;
        let mut addends = left.as_bytes().split(|&byte| byte == b'+');
        let first = self.word(addends.next()?)?;
        let mut rest = Vec::with_capacity(left.len() / ADDEND_BYTES + 1);
        for addend in addends {
            rest.push((Op::Add, self.word(addend)?));
        }
        Some(Constraint::equal(
            Expr::chain(first, rest),
            self.word(total.as_bytes())?,
        ))
    }

    fn word(&mut self, typed: &[u8]) -> Option<Expr> {
        let typed = typed.trim_ascii();
        if !(1..=WORD_SYMBOLS).contains(&typed.len()) || !typed.iter().all(u8::is_ascii_alphabetic)
        {
            return None;
        }
        let mut word = Word(smallvec::smallvec![Symbol::Digit(0); typed.len()]);
        for (symbol, &letter) in word.0.iter_mut().zip(typed) {
            let index = self.indices[usize::from(letter & 31)].get_or_insert_with(|| {
                self.unknowns.push(Unknown::letter(char::from(letter)));
                self.unknowns.len() as u16 - 1
            });
            *symbol = Symbol::Unknown(*index);
        }
        Some(Expr::Word(word))
    }
}

/// Reads a 3×3 grid in the exact format, with no givens.
fn grid(text: &str, rules: GridRules) -> Option<Grid> {
    let mut lines = text.strip_suffix('\n').unwrap_or(text).split('\n');
    let mut sums = Vec::with_capacity(6);
    sums.push(row(lines.next()?)?);
    let upper = operators(lines.next()?)?;
    sums.push(row(lines.next()?)?);
    let lower = operators(lines.next()?)?;
    sums.push(row(lines.next()?)?);
    let mut totals = lines.next()?.split('#');
    for (first, second) in upper.into_iter().zip(lower) {
        sums.push(GridSum {
            ops: vec![first, second],
            total: total(totals.next()?)?,
        });
    }
    if totals.next().is_some() || lines.next().is_some() {
        return None;
    }
    Some(Grid {
        size: 3,
        givens: vec![None; 9],
        sums,
        rules,
    })
}

fn row(line: &str) -> Option<GridSum> {
    let (cells, typed_total) = line.split_at_checked(".+.+.=".len())?;
    let &[b'.', first, b'.', second, b'.', b'='] = cells.as_bytes() else {
        return None;
    };
    Some(GridSum {
        ops: vec![operator(first)?, operator(second)?],
        total: total(typed_total)?,
    })
}

fn operators(line: &str) -> Option<[Operator; 3]> {
    let &[left, b'#', middle, b'#', right] = line.as_bytes() else {
        return None;
    };
    Some([operator(left)?, operator(middle)?, operator(right)?])
}

fn operator(sign: u8) -> Option<Operator> {
    Operator::ALL
        .into_iter()
        .find(|operator| operator.sign() == char::from(sign))
}

fn total(typed: &str) -> Option<i64> {
    const MOST_BYTES: usize = 9;
    if typed.len() > MOST_BYTES || typed.starts_with('+') {
        return None;
    }
    typed.parse().ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::glyph::scan;
    use crate::markup::Source;

    proptest! {
        #![proptest_config(sumsmith_testing::seeded(300))]

        #[test]
        fn a_plain_grid_reads_as_the_full_reader_does(random in sumsmith_testing::grid()) {
            let text = Grid { givens: vec![None; 9], rules: GridRules::default(), ..random }.to_string();
            let options = ReadOptions::default();
            let (full, _) = crate::grid::read(&Source::plain(&text), &scan(&text), &options).unwrap();
            prop_assert_eq!(read(&text, &options), Some(full));
        }

        #[test]
        fn a_plain_addition_reads_as_the_full_reader_does(
            text in "( ?[abxAX]{1,3} ?\\+){0,3} ?(and|is|or|[abxAX]{1,3}) ?= ?[abcX]{1,4}(; a \\+ b ?= ?[abcX]{1,2})?"
        ) {
            let options = ReadOptions::default();
            if let Some(short) = read(&text, &options) {
                let (full, _) = crate::alphametic::read(&Source::plain(&text), &scan(&text), &options).unwrap();
                prop_assert_eq!(full, short);
            }
        }
    }
}
