//! What unknowns, numbers and columns are called.

use crate::reason::{ColumnId, Style, Var};
use sumsmith_model::{Addition, Mark, Puzzle, Symbol, Word, Working, digit_char};

use super::Voice;

const PLACES: [&str; 7] = [
    "units",
    "tens",
    "hundreds",
    "thousands",
    "ten-thousands",
    "hundred-thousands",
    "millions",
];
const CELLS: [&str; 9] = [
    "top left",
    "top middle",
    "top right",
    "middle left",
    "centre",
    "middle right",
    "bottom left",
    "bottom middle",
    "bottom right",
];

/// The names that a proof writes on the board. Each number with blanks has a small letter, and its
/// blanks are numbered from the left.
pub struct Labels {
    /// For each unknown.
    pub unknowns: Vec<String>,
    numbers: Vec<Named>,
}

struct Named {
    word: Word,
    name: String,
    /// It takes "the".
    is_role: bool,
}

fn subscript(number: usize) -> String {
    number
        .to_string()
        .chars()
        .filter_map(|digit| char::from_u32(0x2080 + digit.to_digit(10)?))
        .collect()
}

impl Labels {
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut labels = Self {
            unknowns: puzzle.names(),
            numbers: Vec::new(),
        };
        let Some(it) = puzzle.alphametic() else {
            return labels;
        };
        let (working, statements) = it.drawn_working();
        let mut words: Vec<Word> = working
            .iter()
            .flat_map(|it| it.numbers())
            .cloned()
            .collect();
        let drawn = words.len();
        it.constraints()
            .iter()
            .chain(statements)
            .for_each(|rule| rule.each_word(&mut |word| words.push(word.clone())));
        // These are too like digits or signs.
        let is_free = |letter: &char| {
            !"lox".contains(*letter)
                && !labels
                    .unknowns
                    .iter()
                    .any(|name| name.eq_ignore_ascii_case(&letter.to_string()))
        };
        let free: Vec<char> = ('a'..='z').filter(is_free).chain('α'..='ω').collect();
        let mut is_named: Vec<bool> = it.unknowns.iter().map(|it| !it.is_blank()).collect();
        for (at, word) in words.into_iter().enumerate() {
            if word.unknowns().all(|var| is_named[var]) {
                continue;
            }
            let count = labels.numbers.len();
            let letter = free[count % free.len()].to_string() + &"′".repeat(count / free.len());
            for (place, var) in word
                .iter()
                .enumerate()
                .filter_map(|(place, it)| Some((place, it.unknown()?)))
            {
                if !std::mem::replace(&mut is_named[var], true) {
                    labels.unknowns[var] = format!("{letter}{}", subscript(place + 1));
                }
            }
            let role = match working.as_deref() {
                Some(Working::Division(_)) => ["divisor", "dividend", "quotient"].get(at),
                Some(Working::Root(_)) => ["square", "root"].get(at),
                _ => None,
            };
            let is_row = at < drawn && !matches!(working.as_deref(), Some(Working::Cross(_)));
            let name = role
                .map(|&it| it.into())
                .or(is_row.then(|| format!("row {letter}")))
                .unwrap_or_default();
            labels.numbers.push(Named {
                word,
                name,
                is_role: role.is_some(),
            });
        }
        labels
    }

    /// The names of the numbers that stand in one row of the board.
    pub fn row_names(&self, marks: &[(usize, Mark)]) -> Option<sumsmith_model::Message> {
        let stands = |it: &&Named| {
            marks.iter().any(|mark| matches!(mark.1, Mark::Symbol(symbol) if it.word.contains(&symbol) && symbol.unknown().is_some_and(|var| self.unknowns[var].ends_with(|c| ('₀'..='₉').contains(&c)))))
        };
        let names = self
            .numbers
            .iter()
            .filter(stands)
            .map(|it| it.name.as_str())
            .filter(|it| !it.is_empty())
            .collect::<Vec<_>>()
            .join(", ");
        (!names.is_empty()).then(|| sumsmith_model::Message::Verbatim(names))
    }

    pub(super) fn has_blanks(&self) -> bool {
        !self.numbers.is_empty()
    }
}

impl Voice<'_> {
    /// A letter, blank or cell, as it stands in a calculation.
    pub(super) fn unknown(&self, var: Var) -> String {
        let name = &self.labels.unknowns[var];
        match self.puzzle.grid() {
            Some(grid) if grid.size == 3 => CELLS[var].into(),
            _ if name.starts_with(|c: char| c.is_ascii_digit()) => format!("‘{name}’"),
            _ => name.clone(),
        }
    }

    pub(super) fn carry(&self, var: Var) -> Option<ColumnId> {
        self.legend
            .carries
            .get(var.checked_sub(self.legend.unknowns)?)
            .copied()
    }

    /// Anything that has candidates, as the subject of a sentence.
    pub(super) fn subject(&self, var: Var, is_first: bool) -> String {
        let the = if is_first { "The" } else { "the" };
        match (self.carry(var), self.puzzle.grid()) {
            (Some(id), _) if self.borrows(id.rule) => {
                format!("{the} borrow from {}", self.column(id))
            }
            (Some(id), _) => format!("{the} carry into {}", self.column(id)),
            (None, Some(grid)) if grid.size == 3 => format!("{the} {} cell", CELLS[var]),
            (None, _) => self.unknown(var),
        }
    }

    pub(super) fn borrows(&self, rule: usize) -> bool {
        let Some((left, right)) = self.legend.rules[rule].sides() else {
            return false;
        };
        let work = if right.word().is_some() { left } else { right };
        work.signed_words().is_some_and(|words| {
            words.len() > 1
                && words[1..]
                    .iter()
                    .all(|it| it.0 == sumsmith_model::Op::Subtract)
        })
    }

    pub(super) fn carry_noun(style: Style) -> &'static str {
        if style == Style::Subtract {
            "borrow"
        } else {
            "carry"
        }
    }

    /// A number as it stands in a calculation.
    pub(super) fn word(&self, word: &Word) -> String {
        let named = self
            .labels
            .numbers
            .iter()
            .find(|it| it.word == *word && word.len() > 1 && !it.name.is_empty());
        let symbol = |it: &Symbol| {
            it.unknown().map_or_else(
                || digit_char(it.digit(&[])).into(),
                |var| self.labels.unknowns[var].clone(),
            )
        };
        match named {
            Some(it) => it.name.clone(),
            None if self
                .puzzle
                .alphametic()
                .is_some_and(|it| it.rules.digits_as_letters) =>
            {
                format!("‘{}’", word.iter().map(symbol).collect::<String>())
            }
            None => word.iter().map(symbol).collect(),
        }
    }

    /// The same, as the subject of a sentence.
    pub(super) fn word_subject(&self, word: &Word, is_first: bool) -> String {
        let name = self.word(word);
        match self.labels.numbers.iter().find(|it| it.name == name) {
            Some(it) if it.is_role => format!("{} {name}", if is_first { "The" } else { "the" }),
            Some(_) if is_first => sumsmith_model::prose::capital(&name),
            _ => name,
        }
    }

    /// Whether columns go by numbers and not by place values.
    pub(super) fn numbers_columns(&self) -> bool {
        self.puzzle.base() != 10
            || self
                .legend
                .carries
                .iter()
                .any(|it| it.place >= PLACES.len())
    }

    /// ` of row c`, where there is more than one calculation.
    fn owner(&self, rule: usize) -> String {
        let constraint = &self.legend.rules[rule];
        let is_calculation = |it: &&sumsmith_model::Constraint| {
            it.sides().is_some()
                && it.given().is_none()
                && Addition::of(it).is_none_or(|sum| sum.addends.len() > 1)
        };
        if self.legend.rules[..self.own_rules]
            .iter()
            .filter(is_calculation)
            .count()
            < 2
        {
            return String::new();
        }
        let mut words = 0;
        constraint.each_word(&mut |_| words += 1);
        match constraint.sides() {
            Some((work, result)) if result.word().is_some() => {
                format!(
                    " of {}",
                    if words <= 3 {
                        self.expr(work)
                    } else {
                        self.expr(result)
                    }
                )
            }
            _ => format!(" of {}", self.rule(rule)),
        }
    }

    /// `the tens`, `column 9 from the right`.
    pub(super) fn column(&self, id: ColumnId) -> String {
        match self.numbers_columns() {
            true => format!(
                "column {} from the right{}",
                id.place + 1,
                self.owner(id.rule)
            ),
            false => format!("the {}{}", PLACES[id.place], self.owner(id.rule)),
        }
    }

    /// `tens`, `column 9`.
    pub(super) fn brief_column(&self, id: ColumnId) -> String {
        let name = if self.numbers_columns() {
            format!("column {}", id.place + 1)
        } else {
            PLACES[id.place].into()
        };
        name + &self.owner(id.rule)
    }

    /// `tens digit`.
    pub(super) fn digit_in(&self, place: usize) -> String {
        match PLACES.get(place).filter(|_| self.puzzle.base() == 10) {
            Some(name) => format!("{name} digit"),
            None => format!("digit {} from the right", place + 1),
        }
    }
}
