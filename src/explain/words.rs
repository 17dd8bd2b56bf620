//! The phrases that steps are made of.

use super::model::Var;
use super::state::{Finding, View};
use crate::puzzle::{Digits, Expr, Symbol, Word, Working, Writer, digit_char};

/// `a`, `a or b`, `a, b or c`.
pub(super) fn list(items: impl IntoIterator<Item = impl ToString>, joiner: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} {joiner} {last}", rest.join(", ")),
    }
}

pub(super) fn capital(text: &str) -> String {
    // A letter of the puzzle keeps its case.
    match ["the ", "row ", "column ", "in ", "no "].iter().any(|word| text.starts_with(word)) {
        true => text[..1].to_uppercase() + &text[1..],
        false => text.into(),
    }
}

pub(super) fn count_word(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    words.get(count).map_or(count.to_string(), |word| (*word).into())
}

pub(super) fn signed(number: i64) -> String {
    number.to_string().replace('-', "−")
}

fn ordinal(number: usize) -> String {
    let suffix = match (number % 10, number % 100) {
        (_, 11..=13) | (0 | 4.., _) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        _ => "rd",
    };
    format!("{number}{suffix}")
}

/// Typographic signs, and no quotes round constants.
pub(super) fn prose(text: &str) -> String {
    text.replace('-', "−")
        .replace(" / ", " ÷ ")
        .replace('\'', "")
        .replace("!=", "≠")
        .replace("<=", "≤")
        .replace(">=", "≥")
}

impl View<'_> {
    /// `tens column`, or `9th column from the right`.
    pub(super) fn place(self, place: usize, noun: &str) -> String {
        let names =
            ["units", "tens", "hundreds", "thousands", "ten-thousands", "hundred-thousands", "millions"];
        match names.get(place).filter(|_| place == 0 || self.model.base == 10) {
            Some(name) => format!("{name} {noun}"),
            None => format!("{} {noun} from the right", ordinal(place + 1)),
        }
    }

    /// `S`, `r1c2`, `the tens digit of the divisor`, `the carry into the tens column`.
    pub(super) fn name(self, var: Var) -> String {
        if let Some(carry) = self.model.carry(var) {
            return format!("the carry into {}", self.column_name(carry.column));
        }
        let Some(puzzle) = self.model.alphametic() else {
            return self.model.grid().map(|grid| grid.cell_name(var)).unwrap_or_default();
        };
        if !puzzle.unknowns[var].blank {
            return puzzle.unknowns[var].name.clone();
        }
        match self.home(var) {
            Some((word, _)) if word.len() == 1 => self.word_name(word),
            Some((word, 0)) => format!("{}'s first digit", self.word_name(word)),
            Some((word, at)) if at + 1 == word.len() => format!("{}'s last digit", self.word_name(word)),
            Some((word, at)) => format!("{}'s {} digit", self.word_name(word), ordinal(at + 1)),
            None => puzzle.unknowns[var].name.clone(),
        }
    }

    /// The name to use inside an equation.
    pub(super) fn short_name(self, var: Var) -> String {
        match self.model.alphametic() {
            _ if var >= self.model.unknowns => "carry".into(),
            Some(puzzle) if puzzle.unknowns[var].blank => "□".into(),
            _ => self.name(var),
        }
    }

    /// A word of letters is its own name; one with blanks goes by its part in the working.
    pub(super) fn word_name(self, word: &Word) -> String {
        let Some(puzzle) = self.model.alphametic() else { return String::new() };
        let typed = Writer::letters(puzzle).word(word);
        if word.unknowns().all(|var| !puzzle.unknowns[var].blank) {
            return typed;
        }
        let (working, _) = puzzle.layout();
        let numbers = working.as_ref().map(|working| working.numbers()).unwrap_or_default();
        let Some((working, at)) = working.as_deref().zip(numbers.iter().position(|number| *number == word))
        else {
            let mut words = Vec::new();
            puzzle.each_number(&mut |word| words.push(word));
            return words
                .iter()
                .position(|it| *it == word)
                .map_or(typed, |at| format!("the {} number", ordinal(at + 1)));
        };
        let is_last = at + 1 == numbers.len();
        match (working, at) {
            (Working::Sum(_), _) if is_last => "the total".into(),
            (Working::Product(_), _) if is_last => "the product".into(),
            (Working::Product(_), 0) => "the top number".into(),
            (Working::Product(_), 1) => "the multiplier".into(),
            (Working::Product(_), _) => format!("row {}", at - 1),
            (Working::Division(_), 0..=2) => ["the divisor", "the dividend", "the quotient"][at].into(),
            (Working::Root(_), 0..=1) => ["the number under the root", "the root"][at].into(),
            (Working::Division(_), _) => format!("row {}", at - 2),
            (Working::Root(_), _) => format!("row {}", at - 1),
            (Working::Sum(_) | Working::Cross(_), _) => format!("the {} number", ordinal(at + 1)),
        }
    }

    /// Shows what is placed as digits, except where a digit would look like a letter.
    pub(super) fn writer(&self) -> Writer<'_> {
        let show = |var: Var| match self.known(var) {
            Some(digit) if digit < 10 => digit.to_string(),
            _ => self.short_name(var),
        };
        Writer::new(show).printed()
    }

    pub(super) fn expr(self, expr: &Expr) -> String {
        prose(&self.writer().expr(expr))
    }

    /// A rule with what is known filled in.
    pub(super) fn rule(self, rule: usize) -> String {
        prose(&self.writer().constraint(&self.model.rules[rule].constraint))
    }

    /// A rule with these values filled in.
    pub(super) fn filled(self, rule: usize, values: &[u8]) -> String {
        prose(&Writer::digits(values).printed().constraint(&self.model.rules[rule].constraint))
    }

    /// A number in the puzzle's base.
    pub(super) fn number(self, number: i128) -> String {
        let digits = num_bigint::BigUint::from(number.unsigned_abs()).to_radix_be(self.model.base.into());
        let sign = if number < 0 { "−" } else { "" };
        format!("{sign}{}", digits.into_iter().map(digit_char).collect::<String>())
    }

    pub(super) fn symbol_name(self, symbol: Symbol) -> String {
        symbol.unknown().map_or_else(|| symbol.digit(&[]).to_string(), |var| self.name(var))
    }

    /// `digit` in an alphametic, `number` in a grid.
    pub(super) fn noun(self) -> &'static str {
        if self.model.grid().is_some() { "number" } else { "digit" }
    }

    pub(super) fn values(self, var: Var, digits: Digits) -> String {
        list(digits.iter().map(|digit| signed(self.model.value(var, digit))), "or")
    }

    /// The unknown that has taken a digit from this one.
    pub(super) fn owner(self, var: Var, digit: u8) -> Option<Var> {
        (0..self.model.unknowns)
            .find(|&other| self.known(other) == Some(digit.into()) && self.model.must_differ(var, other))
    }

    /// Why an unknown can't have a digit, if it can't: `1 is taken by M`.
    pub(super) fn obstacle(self, var: Var, digit: u8) -> Option<String> {
        match self.owner(var, digit) {
            _ if self.candidates(var).has(digit) => None,
            Some(owner) => Some(format!("{digit} is taken by {}", self.name(owner))),
            None if digit == 0 && self.model.leads.get(var).is_some_and(Option::is_some) => {
                Some("no number starts with 0".into())
            }
            None => Some(format!("{digit} is ruled out")),
        }
    }

    /// Why an unknown can't have any of these digits.
    pub(super) fn obstacles(self, var: Var, digits: Digits) -> String {
        let owned = digits.iter().filter(|&digit| self.owner(var, digit).is_some()).count();
        match digits.len() {
            ..=1 => list(digits.iter().filter_map(|digit| self.obstacle(var, digit)), "and"),
            count if owned == count => format!("{} are taken", list(digits.iter(), "and")),
            _ if owned == 0 => format!("{} are ruled out", list(digits.iter(), "and")),
            _ => format!("{} are taken or ruled out", list(digits.iter(), "and")),
        }
    }

    /// `7 or more` for the top of an unknown's candidates, `3 or less` for the bottom, else a list.
    pub(super) fn stretch(self, var: Var, digits: Digits) -> String {
        let (low, high, others) =
            (digits.least().unwrap_or(0), digits.greatest().unwrap_or(0), self.candidates(var) - digits);
        match digits.len() {
            5.. if others.is_empty() => format!("any {} left to it", self.noun()),
            3.. if others.greatest().is_some_and(|other| other < low) => format!("{low} or more"),
            3.. if others.least().is_some_and(|other| other > high) => format!("{high} or less"),
            _ => self.values(var, digits),
        }
    }

    /// The word that a blank stands in, and its index there.
    fn home(&self, var: Var) -> Option<(&Word, usize)> {
        let (puzzle, mut found) = (self.model.alphametic()?, None);
        puzzle.unknowns.get(var).filter(|unknown| unknown.blank)?;
        puzzle.each_number(&mut |word| {
            found =
                found.or(word.iter().position(|symbol| symbol.unknown() == Some(var)).map(|at| (word, at)))
        });
        found
    }

    /// That an unknown or a carry is down to these candidates, in the fewest words.
    pub(super) fn statement(self, var: Var, digits: Digits) -> String {
        let (name, before) = (self.name(var), self.candidates(var));
        let (low, high) = (digits.least().unwrap_or(0), digits.greatest().unwrap_or(0));
        let value = |digit: u8| signed(self.model.value(var, digit));
        let struck = before - digits;
        let parity = |wanted: u8| {
            var < self.model.unknowns && digits == before.iter().filter(|digit| digit % 2 == wanted).collect()
        };
        match digits.len() {
            1 if name.contains(' ') => format!("{name} is {}", value(low)),
            1 => format!("{name} = {}", value(low)),
            2 | 3 => format!("{name} is {}", self.values(var, digits)),
            _ if struck.len() == 1 && (struck.has(0) || (low..high).any(|digit| struck.has(digit))) => {
                format!("{name} is not {}", self.values(var, struck))
            }
            _ if struck.len() > 1 && parity(0) => format!("{name} is even"),
            _ if struck.len() > 1 && parity(1) => format!("{name} is odd"),
            _ if struck.greatest() < Some(low) => format!("{name} is at least {}", value(low)),
            _ if struck.least() > Some(high) => format!("{name} is at most {}", value(high)),
            _ if (struck & Digits::between(low, high)).is_empty() => {
                format!("{name} is from {} to {}", value(low), value(high))
            }
            _ if struck.len() < digits.len() => format!("{name} is not {}", self.values(var, struck)),
            _ => format!("{name} is {}", self.values(var, digits)),
        }
    }

    /// All that a finding says. Within `column`, its own carries need no long names.
    pub(super) fn conclusion(self, finding: &Finding, column: Option<usize>) -> String {
        let column = column.map(|column| &self.model.columns[column]);
        let mut changes = finding.changes.to_vec();
        changes.sort_by_key(|(var, digits)| (*var >= self.model.unknowns, digits.len() > 1));
        let say = |(var, digits): (Var, Digits)| {
            let amount = match self.values(var, digits) {
                zero if zero == "0" => "nothing".into(),
                _ if digits.len() > 3 => format!(
                    "from {} to {}",
                    self.values(var, Digits::only(digits.least().unwrap_or(0))),
                    self.values(var, Digits::only(digits.greatest().unwrap_or(0)))
                ),
                amount => amount,
            };
            match column {
                Some(column) if column.carry_in == Some(var) => format!("{amount} is carried in"),
                Some(column) if column.carry_out == Some(var) => format!("the column carries {amount}"),
                _ => self.statement(var, digits),
            }
        };
        // Several blanks of one row are best said as the row.
        let (mut parts, mut said) = (Vec::new(), Vec::new());
        let row_of = |var: Var| {
            self.home(var)
                .filter(|_| finding.of(var).is_some_and(|digits| digits.len() == 1))
                .map(|home| home.0)
        };
        for &(var, digits) in &changes {
            match row_of(var)
                .filter(|&row| changes.iter().filter(|change| row_of(change.0) == Some(row)).count() > 1)
            {
                Some(row) if said.contains(&row) => {}
                Some(row) => {
                    let show = |var: Var| {
                        finding.of(var).and_then(Digits::single).map_or_else(
                            || self.writer().symbol(Symbol::Unknown(var as u16)),
                            |digit| digit_char(digit).into(),
                        )
                    };
                    parts.push(format!("{} is {}", self.word_name(row), Writer::new(show).word(row)));
                    said.push(row);
                }
                None => parts.push(say((var, digits))),
            }
        }
        match &parts[..] {
            [rest @ .., last] if rest.iter().any(|part| part.contains(',')) => {
                format!("{}; and {last}", rest.join("; "))
            }
            [rest @ .., last] if rest.iter().any(|part| part.contains(" or ")) => {
                format!("{}, and {last}", rest.join(", "))
            }
            _ => list(&parts, "and"),
        }
    }

    /// `, where E is 5 or 6`: the short lists of candidates that a step leans on.
    pub(super) fn reminder(self, vars: impl Iterator<Item = Var>) -> String {
        let short = vars
            .filter(|&var| var < self.model.unknowns && self.is_open(var) && self.candidates(var).len() <= 4);
        let parts: Vec<_> = short
            .take(3)
            .map(|var| format!("{} is {}", self.name(var), self.values(var, self.candidates(var))))
            .collect();
        if parts.is_empty() { String::new() } else { format!(" ({})", parts.join("; ")) }
    }
}
