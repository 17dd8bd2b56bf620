//! Words, and the columns of a sum with their carries.

use num_bigint::BigInt;
use sumsmith_model::{Comparison, Constraint, NO_UNKNOWNS, Symbol, Word};
use sumsmith_solve::strategy::{Column, columns};

use super::Arithmetic;
use crate::term::Term;

/// With more addends than this, a constraint solver does better with a sum's columns than with its words.
const MOST_WHOLE_ADDENDS: usize = 6;
/// So it does with numbers larger than this.
const GREATEST_WHOLE_WORD: u64 = 100_000_000;

impl Arithmetic {
    pub(super) fn symbol(&self, symbol: Symbol) -> Term {
        match symbol {
            Symbol::Digit(digit) => Term::number(digit),
            Symbol::Unknown(index) => self.unknowns[usize::from(index)].clone(),
        }
    }

    /// A word's value. One of several unknowns gets a variable, named as it is spelt if that can be.
    pub(super) fn word(&mut self, word: &Word) -> Term {
        if let [only] = word[..] {
            return self.symbol(only);
        }
        if word.is_literal()
            && let Some(value) = word.value(self.base, NO_UNKNOWNS).whole()
        {
            return Term::number(value);
        }
        if let Some(known) = self.words.get(word) {
            return known.clone();
        }
        let mut terms = Vec::new();
        let mut spelling = String::new();
        for (&symbol, place) in word.iter().zip((0..word.len() as u32).rev()) {
            let digit = self.symbol(symbol);
            spelling += &digit.text;
            if symbol != Symbol::Digit(0) {
                terms.push(Term::number(BigInt::from(self.base).pow(place)).times(&digit));
            }
        }
        let mut value = Term::sum(terms);
        value.text = value.text.replace(" * ", "*");
        let is_spelt_plainly =
            spelling.len() == word.len() && spelling.bytes().all(|byte| byte.is_ascii_uppercase());
        let name = if is_spelt_plainly {
            self.names.fresh(&spelling)
        } else {
            self.names.numbered("N")
        };
        let term = self.define(&name, &value);
        self.words.insert(word.clone(), term.clone());
        term
    }

    /// Writes an equation by its columns if it is a long sum, and says whether it was.
    pub(super) fn long_sum(&mut self, constraint: &Constraint, index: usize) -> bool {
        let Some(columns) = columns::of_sum(constraint, index) else {
            return false;
        };
        let size = u64::from(self.base).checked_pow(columns.len() as u32);
        if columns[0].symbols.addends.len() <= MOST_WHOLE_ADDENDS
            && size.is_some_and(|size| size <= GREATEST_WHOLE_WORD)
        {
            return false;
        }
        for column in &columns {
            self.column(column);
        }
        true
    }

    pub(super) fn column(&mut self, column: &Column) {
        let carry_in = self.carries.get(&(column.equation, column.place)).cloned();
        let added = Term::sum(
            column
                .symbols
                .addends
                .iter()
                .map(|&symbol| self.symbol(symbol))
                .chain(carry_in),
        );
        let total = Term::sum(
            column
                .symbols
                .totals
                .iter()
                .map(|&symbol| self.symbol(symbol)),
        );
        if column.is_last {
            return self.compare(&added, Comparison::Equal, &total);
        }
        let mut name = format!("C{}", column.place + 1);
        if column.equation > 0 {
            name += &format!("_{}", column.equation + 1);
        }
        let name = self.names.fresh(&name);
        let carry = if self.dialect.is_declarative() {
            self.declared_carry(&name, &added, &total)
        } else if column.symbols.totals.len() > 1 {
            self.computed_carry(&name, &added.minus(&total), &Term::number(0))
        } else {
            self.computed_carry(&name, &added, &total)
        };
        self.carries
            .insert((column.equation, column.place + 1), carry);
    }

    fn declared_carry(&mut self, name: &str, added: &Term, total: &Term) -> Term {
        let excess = added.minus(total);
        let carry = self.declare(name, &excess.low / self.base, &excess.high / self.base);
        self.compare(
            added,
            Comparison::Equal,
            &total.plus(&Term::number(self.base).times(&carry)),
        );
        carry
    }

    fn computed_carry(&mut self, name: &str, sum: &Term, last_digit: &Term) -> Term {
        let base = Term::number(self.base);
        self.compare(&self.remainder(sum, &base), Comparison::Equal, last_digit);
        let carry = Term {
            low: &sum.low / self.base,
            high: &sum.high / self.base,
            ..self.quotient(sum, &base)
        };
        self.define(name, &carry)
    }

    /// The variables of the first equation's carries, from the left.
    pub(crate) fn first_carries(&self) -> Vec<String> {
        let of_first = self.carries.range((0, 0)..(1, 0));
        of_first
            .rev()
            .map(|(_, carry)| carry.text.clone())
            .collect()
    }
}
