//! The phrases for a column of a sum.

use super::equation::Equation;
use super::model::{Column, Var};
use super::state::View;
use super::words::signed;
use crate::puzzle::{Symbol, Word};

impl View<'_> {
    /// `the tens column`, with the sum that it is in where there are several.
    pub(super) fn column_name(self, column: usize) -> String {
        let Column { rule, place, .. } = self.model.columns[column];
        let name = format!("the {}", self.place(place, "column"));
        match self.model.drawn == Some(rule) {
            true if self.model.rules.len() > 1 && rule > 0 => format!("{name} of the final addition"),
            true => name,
            false => format!("{name} of {}", self.addition(rule)),
        }
    }

    /// A rule as the addition that it is reasoned about as.
    pub(super) fn addition(self, rule: usize) -> String {
        let has_blanks = |word: &Word| word.unknowns().any(|var| self.short_name(var) == "□");
        let show =
            |word: &Word| if has_blanks(word) { self.writer().word(word) } else { self.word_name(word) };
        let side = |words: &[Word]| words.iter().map(show).collect::<Vec<_>>().join(" + ");
        self.model.rules[rule].sum.as_ref().map_or_else(
            || self.rule(rule),
            |(addends, totals)| format!("{} = {}", side(addends), side(totals)),
        )
    }

    /// Symbols added up, each shown by `show`; a long list is gathered into multiples.
    fn added(self, symbols: &[Symbol], value: &dyn Fn(Var) -> Option<i64>) -> Vec<String> {
        let number = |symbol: &Symbol| symbol.unknown().map_or_else(|| Some(symbol.digit(&[]).into()), value);
        let name = |symbol: &Symbol| symbol.unknown().map(|var| self.short_name(var)).unwrap_or_default();
        // The zeros that shift a partial product are not written on the page.
        let symbols: Vec<_> =
            symbols.iter().filter(|symbol| **symbol != Symbol::Digit(0) || symbols.len() == 1).collect();
        if symbols.len() <= 4 {
            return symbols
                .iter()
                .map(|symbol| number(symbol).map_or_else(|| name(symbol), signed))
                .collect();
        }
        let mut parts = Vec::new();
        for (at, symbol) in
            symbols.iter().enumerate().filter(|(at, it)| number(it).is_none() && !symbols[..*at].contains(it))
        {
            parts.push(multiple(
                symbols[at..].iter().filter(|other| *other == symbol).count() as i64,
                &name(symbol),
            ));
        }
        let known: i64 = symbols.iter().filter_map(|symbol| number(symbol)).sum();
        parts.extend((known > 0 || parts.is_empty()).then(|| known.to_string()));
        parts
    }

    /// What a column adds up, and the digit beneath, with these values filled in.
    fn column_parts(self, column: &Column, value: &dyn Fn(Var) -> Option<i64>) -> (String, String) {
        let mut left = self.added(&column.addends, value);
        left.extend(column.carry_in.and_then(|carry| match value(carry) {
            None => Some(if left.is_empty() { "the carry" } else { "carry" }.into()),
            Some(0) => None,
            Some(carry) if left.is_empty() => Some(format!("the carry of {}", signed(carry))),
            Some(carry) => Some(format!("{} (carried)", signed(carry))),
        }));
        let join = |parts: Vec<String>| if parts.is_empty() { "0".into() } else { parts.join(" + ") };
        (join(left), join(self.added(&column.totals, value)))
    }

    /// The two sides of a column; the right only as its digit if the carry out is open.
    pub(super) fn column_sides(
        self,
        column: &Column,
        value: &dyn Fn(Var) -> Option<i64>,
    ) -> (String, String) {
        let (left, right) = self.column_parts(column, value);
        let tens = column.carry_out.and_then(value).unwrap_or(0) * i64::from(self.model.base);
        match right.parse::<i64>() {
            Ok(digit) => (left, signed(digit + tens)),
            Err(_) if tens == 0 => (left, right),
            Err(_) => (left, format!("{right} {} {}", if tens > 0 { "+" } else { "−" }, tens.abs())),
        }
    }

    /// `N + R + carry = E + 10`, or `N + R + carry ends in E` while the carry out is open.
    pub(super) fn column_reading(self, column: usize) -> String {
        let column = &self.model.columns[column];
        let (left, right) = self.column_sides(column, &|var| self.known(var));
        match column.carry_out.is_some_and(|carry| self.is_open(carry)) {
            true if column.totals.len() > 1 => format!("{left} ends in the same digit as {right}"),
            true => format!("{left} ends in {right}"),
            false if right.parse::<i64>().is_ok() => format!("{left} must make {right}"),
            false => format!("{left} = {right}"),
        }
    }

    /// The sentence that most steps on a column open with, less its full stop.
    pub(super) fn column_opening(self, column: usize) -> String {
        format!("In {}, {}", self.column_name(column), self.column_reading(column))
    }

    /// A column with one way to satisfy its equation filled in: `7 + 5 = 12`.
    pub(super) fn column_way(self, column: usize, equation: &Equation, way: &[u8]) -> String {
        let chosen = |var: Var| {
            equation.terms.iter().position(|term| term.0 == var).map(|at| self.model.value(var, way[at]))
        };
        let (left, right) =
            self.column_sides(&self.model.columns[column], &|var| chosen(var).or(self.known(var)));
        format!("{} = {right}", left.replace(" (carried)", "").replace("the carry of ", ""))
    }

    /// An equation tidied up, with a term on the left: `N = E + 1`, `R + carry = 9`.
    pub(super) fn tidy(self, equation: &Equation, name: &dyn Fn(Var) -> String) -> String {
        let side = |sign: i64| -> Vec<String> {
            equation
                .terms
                .iter()
                .filter(|term| term.1 * sign > 0)
                .map(|&(var, times)| multiple(times.abs(), &name(var)))
                .collect()
        };
        let (plus, minus) = (side(1), side(-1));
        let swap = plus.is_empty() || !minus.is_empty() && equation.constant > 0;
        let (left, right, constant) =
            if swap { (minus, plus, equation.constant) } else { (plus, minus, -equation.constant) };
        let left = if left.is_empty() { "0".into() } else { left.join(" + ") };
        match constant {
            _ if right.is_empty() => format!("{left} = {}", signed(constant)),
            0 => format!("{left} = {}", right.join(" + ")),
            _ => format!(
                "{left} = {} {} {}",
                right.join(" + "),
                if constant > 0 { "+" } else { "−" },
                constant.abs()
            ),
        }
    }
}

pub(super) fn multiple(times: i64, name: &str) -> String {
    if times == 1 { name.into() } else { format!("{times} × {name}") }
}
