//! What unknowns, numbers, rules and columns are called.

use sumsmith_model::{
    Addition, Constraint, Expr, Layout, Message, Notation, Op, Puzzle, Statement, Symbol, Token,
    Word, Working, Writer, message,
};

use super::Phraser;
use super::notation::joined;
use super::phrases::Tone;
use crate::labels::subscript;
use crate::reason::{Catalogue, ColumnId, Operation, Var};

/// Columns up to the millions are called by their place values.
const NAMED_PLACES: usize = 7;
/// A rule of more numbers is called by its last.
const MOST_WORDS_QUOTED: usize = 6;
/// A column is called after its rule's work if the rule has no more numbers than this.
const MOST_WORDS_OF_WORK: usize = 3;

/// What a step is about, which decides how short the names of its carries can be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Nowhere,
    Column(ColumnId, Operation),
    /// Two columns that are added or subtracted, whose carries are told apart by numbers.
    Combined,
}

/// Whether a number such as `3T` could be one of the puzzle's.
pub(super) fn mixes_letters_and_digits(puzzle: &Puzzle) -> bool {
    let mut is_mixed = false;
    puzzle.each_number(&mut |word| is_mixed |= (1..word.len()).contains(&word.unknowns().count()));
    is_mixed || puzzle.has_blanks() || puzzle.base() > 10 || puzzle.rules.digits_as_letters
}

/// How many of the puzzle's rules are equations in which something is worked out.
pub(super) fn count_calculations(catalogue: &Catalogue) -> usize {
    let is_calculation = |rule: &&Constraint| {
        let is_copy =
            Addition::of(rule).is_some_and(|sum| sum.addends.len() == 1 && sum.totals.len() == 1);
        rule.sides().is_some() && rule.given().is_none() && !is_copy
    };
    catalogue.rules[..catalogue.own_rules]
        .iter()
        .filter(is_calculation)
        .count()
}

impl Phraser<'_> {
    /// Whether its unknowns are the nine cells of a grid, which are called by where they are.
    pub(super) fn is_small_grid(&self) -> bool {
        matches!(&self.puzzle.layout, Layout::Grid(grid) if grid.size == 3)
    }

    /// What the unknowns stand for, as the messages select on it.
    pub(super) fn value_kind(&self) -> &'static str {
        if self.puzzle.is_in_digits() {
            "digit"
        } else {
            "number"
        }
    }

    /// A letter, blank or cell, as it stands in a calculation.
    pub(super) fn unknown(&self, var: Var) -> Message {
        let name = &self.labels.unknowns[var];
        if self.is_small_grid() {
            message!("proof-name-cell", cell = var + 1)
        } else if name.starts_with(|first: char| first.is_ascii_digit()) {
            Message::Verbatim(format!("‘{name}’"))
        } else {
            Message::verbatim(name)
        }
    }

    /// An unknown or a carry, as it stands in a sentence.
    pub(super) fn subject(&self, var: Var) -> Message {
        match self.catalogue.carry(var) {
            Some(column) => message!(
                "proof-name-carry-into",
                kind = self.carry_kind(column),
                column = self.column(column, Tone::Full)
            ),
            None if self.is_small_grid() => message!("proof-name-the-cell", cell = var + 1),
            None => self.unknown(var),
        }
    }

    /// An unknown or a carry, as it stands in an equation about this place.
    pub(super) fn variable(&self, var: Var, place: Place) -> Message {
        let Some(into) = self.catalogue.carry(var) else {
            return self.unknown(var);
        };
        let kind = self.carry_kind(into);
        match place {
            Place::Column(column, _) if column == into => message!("proof-name-carry", kind = kind),
            Place::Column(..) => message!("proof-name-carry-out", kind = kind),
            Place::Combined => math![
                message!("proof-name-carry", kind = kind),
                subscript(into.place)
            ],
            Place::Nowhere => self.subject(var),
        }
    }

    /// `carry`, or `borrow` in a subtraction, as the messages select on it.
    pub(super) fn carry_kind(&self, column: ColumnId) -> &'static str {
        let Some((left, right)) = self.catalogue.rules[column.rule].sides() else {
            return "carry";
        };
        let work = if right.word().is_some() { left } else { right };
        match work.signed_words() {
            Some(words)
                if words.len() > 1 && words[1..].iter().all(|(op, _)| *op == Op::Subtract) =>
            {
                "borrow"
            }
            _ => "carry",
        }
    }

    /// Shows each unknown by its label, and those in `known` by their digits.
    pub(super) fn writer<'w>(&'w self, known: &'w [(Var, u8)]) -> Writer<'w> {
        let name = move |var: Var| match known.iter().find(|(other, _)| *other == var) {
            Some(&(_, digit)) => self.puzzle.numeral(var, digit),
            None => self.labels.unknowns[var].clone(),
        };
        Writer::new(name).printed()
    }

    /// A number by its symbols, even if it has a name.
    pub(super) fn spelling(&self, word: &Word) -> Message {
        let symbols = self.writer(&[]).word(word);
        if self.puzzle.rules.digits_as_letters {
            Message::Verbatim(format!("‘{symbols}’"))
        } else {
            Message::Verbatim(symbols)
        }
    }

    /// A number as it stands in a calculation.
    pub(super) fn word(&self, word: &Word) -> Message {
        match self.labels.name_of(word) {
            Some(name) => name.in_formula(),
            None => self
                .shifted_row(word)
                .unwrap_or_else(|| self.spelling(word)),
        }
    }

    /// `row d × 10`, if it is a row of a long multiplication with the zeros that its place stands for.
    fn shifted_row(&self, word: &Word) -> Option<Message> {
        let zeros = word
            .iter()
            .rev()
            .take_while(|&&symbol| symbol == Symbol::Digit(0))
            .count();
        (1..=zeros).find_map(|shift| {
            let name = self.labels.name_of(&word.above(shift))?;
            let worth = i128::from(self.puzzle.base()).checked_pow(shift as u32)?;
            Some(math![name.in_formula(), " × ", worth.to_string()])
        })
    }

    /// One of the catalogue's numbers, as it stands in a sentence or in a table.
    pub(super) fn number(&self, number: usize, tone: Tone) -> Message {
        let word = &self.catalogue.numbers[number];
        match self.labels.name_of(word) {
            Some(name) if tone == Tone::Full => name.in_sentence(),
            _ => self.word(word),
        }
    }

    /// Tokens as a formula, with each number shown by `show`.
    pub(super) fn tokens(&self, tokens: &[Token], show: impl Fn(&Word) -> Message) -> Message {
        let mut pieces = Vec::new();
        let mut symbols: Vec<Symbol> = Vec::new();
        for (index, token) in tokens.iter().enumerate() {
            match token {
                Token::Symbol(symbol) => symbols.push(*symbol),
                Token::Number(digits) | Token::Raised(digits) => {
                    pieces.push(Message::verbatim(digits))
                }
                Token::Sign(sign) => pieces.push(Message::verbatim(sign)),
                Token::Space | Token::Glue => pieces.push(Message::verbatim(' ')),
            }
            if !symbols.is_empty() && !matches!(tokens.get(index + 1), Some(Token::Symbol(_))) {
                pieces.push(show(&symbols.drain(..).collect()));
            }
        }
        joined(pieces)
    }

    pub(super) fn expr(&self, expr: &Expr) -> Message {
        self.tokens(&expr.tokens(Notation::Printed), |word| self.word(word))
    }

    /// A rule as it was written. A long one is called by its last number.
    pub(super) fn rule(&self, rule: usize) -> Message {
        let constraint = &self.catalogue.rules[rule];
        let mut words = Vec::new();
        constraint.each_word(&mut |word| words.push(word));
        match self.puzzle.source_of(constraint) {
            Statement::Plain(Constraint::Compare(..)) if words.len() > MOST_WORDS_QUOTED => {
                message!(
                    "proof-name-long-rule",
                    last = self.word(words[words.len() - 1])
                )
            }
            Statement::Plain(Constraint::Compare(..)) => self
                .tokens(&constraint.tokens(Notation::Printed), |word| {
                    self.word(word)
                }),
            statement => self.writer(&[]).said(statement),
        }
    }

    /// An equation with these digits written in, unless it is too long to quote or in another base.
    pub(super) fn rule_so_far(&self, rule: usize, known: &[(Var, u8)]) -> Message {
        let constraint = &self.catalogue.rules[rule];
        let mut words = 0;
        constraint.each_word(&mut |_| words += 1);
        if words > MOST_WORDS_QUOTED
            || self.puzzle.base() != 10
            || self.puzzle.rules.digits_as_letters
        {
            return self.rule(rule);
        }
        Message::Verbatim(self.writer(known).constraint(constraint))
    }

    /// Whether a column is the whole of its calculation, and so needs no name.
    pub(super) fn is_only_column(&self, column: ColumnId) -> bool {
        let mut is_short = true;
        self.catalogue.rules[column.rule].each_word(&mut |word| is_short &= word.len() == 1);
        is_short
    }

    /// Whether columns go by numbers and not by place values.
    pub(super) fn numbers_columns(&self) -> bool {
        let is_wide = self
            .catalogue
            .carries
            .iter()
            .any(|column| column.place >= NAMED_PLACES);
        self.puzzle.base() != 10 || is_wide
    }

    /// `the tens`, `column 9 from the right`, `the tens of row c`.
    pub(super) fn column(&self, column: ColumnId, tone: Tone) -> Message {
        let name = match (self.numbers_columns(), tone) {
            (true, Tone::Full) => message!("proof-name-the-column", number = column.place + 1),
            (true, Tone::Brief) => message!("proof-name-column", number = column.place + 1),
            (false, Tone::Full) => message!("proof-name-the-place", place = column.place),
            (false, Tone::Brief) => message!("proof-name-place", place = column.place),
        };
        if !self.has_several_calculations {
            return name;
        }
        message!(
            "proof-name-column-of",
            column = name,
            calculation = self.calculation_name(column.rule)
        )
    }

    /// Whether a rule adds up the rows of a long multiplication.
    fn is_sum_of_rows(&self, rule: usize) -> bool {
        let in_working = self.catalogue.own_rules - self.puzzle.statements.len();
        rule < in_working
            && matches!(self.puzzle.workings().first(), Some(Working::Product(_)))
            && Addition::of(&self.catalogue.rules[rule]).is_some_and(|sum| sum.addends.len() > 1)
    }

    fn calculation_name(&self, rule: usize) -> Message {
        let constraint = &self.catalogue.rules[rule];
        if self.is_sum_of_rows(rule) {
            return message!("proof-name-the-addition");
        }
        let mut words = 0;
        constraint.each_word(&mut |_| words += 1);
        match constraint.sides() {
            Some((work, Expr::Word(_))) if words <= MOST_WORDS_OF_WORK => self.expr(work),
            Some((_, result @ Expr::Word(_))) => self.expr(result),
            _ => self.rule(rule),
        }
    }

    /// The statement that a number has this digit in this place.
    pub(super) fn digit_must_be(&self, place: usize, digit: u8) -> Message {
        if self.puzzle.base() == 10 && place < NAMED_PLACES {
            message!("proof-claim-place-digit", place = place, digit = digit)
        } else {
            message!(
                "proof-claim-numbered-digit",
                number = place + 1,
                digit = digit
            )
        }
    }
}
