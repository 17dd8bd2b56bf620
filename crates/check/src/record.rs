//! What the checker has accepted so far, and what one step may rely on.

use sumsmith_model::{Constraint, Digits, Position, Subject, Symbol, Word};
use sumsmith_proof::reason::{Assumption, Span, Var};
use sumsmith_proof::{Reason, Step};

use crate::Flaw;
use crate::polynomial::{Expander, value_in};
use crate::premises::Premises;

/// The number of the step under which stands what needs no citing: what the player wrote, and what is supposed.
const GRANTED: usize = 0;

#[derive(Clone)]
pub(crate) struct Record<'a> {
    pub premises: &'a Premises<'a>,
    /// What stands on the board.
    pub placed: Vec<Option<u8>>,
    /// For each unknown and carry, the steps that narrowed it and what they left.
    narrowings: Vec<Vec<(usize, Digits)>>,
    /// The step, the number, and its bounds.
    spans: Vec<(usize, usize, Span)>,
    /// The restated rules that steps have stated.
    stated: Vec<usize>,
}

impl<'a> Record<'a> {
    pub fn new(premises: &'a Premises<'a>, position: &Position) -> Self {
        let unknowns = premises.catalogue.unknowns;
        let mut placed = vec![None; unknowns];
        placed.extend(
            premises.start[unknowns..]
                .iter()
                .map(|digits| digits.single()),
        );
        let mut record = Self {
            premises,
            narrowings: vec![Vec::new(); placed.len()],
            placed,
            spans: Vec::new(),
            stated: Vec::new(),
        };
        record.write_givens();
        let carries = (1..=premises.catalogue.carries.len()).map(Subject::Carry);
        for subject in (0..unknowns).map(Subject::Unknown).chain(carries) {
            let square = position.square(subject);
            if square.allows() != Digits::ALL
                && let Some(var) = premises.var_of(subject)
            {
                record.narrowings[var].push((GRANTED, square.allows()));
                if square.digit.is_some() && record.placed[var].is_none() {
                    record.placed[var] = square.allows().single();
                }
            }
        }
        record.write_zero_carries();
        record
    }

    /// The digit that multiplies the row of a carry, if that is an unknown which has been placed.
    fn multiplier_of(&self, carry: Var) -> Option<u8> {
        self.placed[self.premises.multiplier_of(carry)?]
    }

    /// A row times 0 or 1 carries nothing.
    fn write_zero_carries(&mut self) {
        for carry in self.premises.catalogue.unknowns..self.placed.len() {
            if self.multiplier_of(carry).is_some_and(|digit| digit <= 1) {
                self.placed[carry].get_or_insert(0);
            }
        }
    }

    /// A given that breaks a rule is not written in, and a step must show the clash.
    fn write_givens(&mut self) {
        let premises = self.premises;
        if let Some(grid) = premises.grid {
            self.placed[..grid.cells()].copy_from_slice(&grid.givens);
        }
        for (var, digit) in premises
            .puzzle
            .statements
            .iter()
            .filter_map(Constraint::given)
        {
            let is_free = (premises.start[var] - self.taken(var)).has(digit);
            if self.placed[var].is_none() && is_free && (digit != 0 || !premises.is_leading(var)) {
                self.placed[var] = Some(digit);
            }
        }
    }

    pub fn taken(&self, var: Var) -> Digits {
        self.premises.rivals[var]
            .iter()
            .filter_map(|&rival| self.placed[rival])
            .collect()
    }

    pub fn supposing(&self, var: Var, digits: Digits) -> Self {
        let mut record = self.clone();
        record.narrowings[var].push((GRANTED, digits));
        record
    }

    /// Places a digit, and its copies.
    pub fn place(&mut self, var: Var, digit: u8) {
        for copy in self.premises.equals[var]
            .iter()
            .filter_map(|symbol| symbol.unknown())
        {
            if !self.premises.must_differ(copy, var) {
                self.placed[copy].get_or_insert(digit);
                self.narrowings[copy].push((GRANTED, Digits::only(digit)));
            }
        }
        if self.premises.catalogue.carry(var).is_some() {
            // In a case that will fail, a step may find a carry where none can be.
            self.placed[var] = Some(digit);
        } else if digit <= 1 {
            self.write_zero_carries();
        }
    }

    pub fn accept(&mut self, step: &Step) {
        let finding = &step.finding;
        for change in &finding.changes {
            self.narrowings[change.var].push((step.number, change.left));
            if let Some(digit) = change.left.single() {
                self.place(change.var, digit);
            }
        }
        for var in 0..self.premises.catalogue.unknowns {
            if !finding.held.is_empty()
                && finding
                    .holders
                    .iter()
                    .all(|&holder| self.premises.must_differ(holder, var))
            {
                self.narrowings[var].push((step.number, Digits::ALL - finding.held));
            }
        }
        if let Some((number, span)) = finding.span {
            self.spans.push((step.number, number, span));
        }
        if let Reason::Restate { rule, .. } = step.reason {
            self.stated.push(rule);
        }
    }

    /// What follows from the board and these steps, or from all steps.
    pub fn facts(&'a self, uses: Option<&'a [usize]>) -> Facts<'a> {
        Facts {
            record: self,
            premises: self.premises,
            uses,
        }
    }
}

/// The record, less what a step does not cite.
#[derive(Clone, Copy)]
pub(crate) struct Facts<'a> {
    pub record: &'a Record<'a>,
    pub premises: &'a Premises<'a>,
    pub uses: Option<&'a [usize]>,
}

impl<'a> Facts<'a> {
    fn cites(self, step: usize) -> bool {
        step == GRANTED || self.uses.is_none_or(|uses| uses.contains(&step))
    }

    pub fn base(self) -> i128 {
        self.premises.base.into()
    }

    pub fn known(self, symbol: Symbol) -> Option<u8> {
        match symbol {
            Symbol::Digit(digit) => Some(digit),
            Symbol::Unknown(var) => self.record.placed[usize::from(var)],
        }
    }

    /// Multiplies whole words out, with the board's digits filled in.
    pub fn expander(self) -> Expander<'a> {
        Expander {
            known: &self.record.placed,
            ..Expander::new(self.premises.base)
        }
    }

    /// The board's digits with some more, and 0 where there is none.
    pub fn digits_with(self, more: &[(Var, u8)]) -> Vec<u8> {
        let unknowns = 0..self.premises.catalogue.unknowns;
        unknowns
            .map(|var| value_in(more, var).or(self.record.placed[var]).unwrap_or(0))
            .collect()
    }

    fn own_candidates(self, var: Var) -> Digits {
        let mut digits = self.premises.start[var] - self.record.taken(var);
        if let Some(multiplier) = self.record.multiplier_of(var) {
            digits = digits & Digits::below(multiplier.max(1));
        }
        for &(step, left) in &self.record.narrowings[var] {
            if self.cites(step) {
                digits = digits & left;
            }
        }
        digits & self.record.placed[var].map_or(Digits::ALL, Digits::checked)
    }

    pub fn candidates(self, var: Var) -> Digits {
        let own = |symbol: &Symbol| match *symbol {
            Symbol::Digit(digit) => Digits::only(digit),
            Symbol::Unknown(copy) => self.own_candidates(copy.into()),
        };
        self.premises.equals[var]
            .iter()
            .map(own)
            .fold(Digits::ALL, |all, digits| all & digits)
    }

    /// Whether it has no candidate but these.
    pub fn is_among(self, var: Var, digits: Digits) -> bool {
        (self.candidates(var) - digits).is_empty()
    }

    pub fn value(self, symbols: &[Symbol]) -> Option<i128> {
        symbols.iter().try_fold(0i128, |value, &symbol| {
            value
                .checked_mul(self.base())?
                .checked_add(self.known(symbol)?.into())
        })
    }

    pub fn word(self, number: usize) -> &'a Word {
        &self.premises.catalogue.numbers[number]
    }

    /// No value of the word is beyond this: any that is, is beyond it in the first digit where they differ.
    fn furthest(self, word: &Word, is_most: bool) -> i128 {
        let mut chosen = Assumption::new();
        let mut value = 0;
        for &symbol in word.iter() {
            let digit = match symbol.unknown() {
                None => symbol.digit(&[]),
                Some(var) => value_in(&chosen, var).unwrap_or_else(|| {
                    let rivals = chosen
                        .iter()
                        .filter(|(other, _)| self.premises.must_differ(*other, var));
                    let free = self.candidates(var) - rivals.map(|&(_, digit)| digit).collect();
                    // With no digit free there is no value that starts so, and any digit will do.
                    let digit = if is_most {
                        free.greatest().unwrap_or(0)
                    } else {
                        free.least().unwrap_or(self.premises.base - 1)
                    };
                    chosen.push((var, digit));
                    digit
                }),
            };
            value = value * self.base() + i128::from(digit);
        }
        value
    }

    /// Its least may be above its most, if it can have no value.
    pub fn span(self, number: usize) -> Span {
        let word = self.word(number);
        let mut span = Span {
            least: self.furthest(word, false),
            most: self.furthest(word, true),
        };
        for &(step, bounded, found) in &self.record.spans {
            if bounded == number && self.cites(step) {
                span = Span {
                    least: span.least.max(found.least),
                    most: span.most.min(found.most),
                };
            }
        }
        span
    }

    /// A rule that the puzzle has, or that a step has stated.
    pub fn rule(self, rule: usize) -> Result<&'a Constraint, Flaw> {
        let catalogue = self.premises.catalogue;
        match catalogue.rules.get(rule) {
            Some(constraint)
                if rule < catalogue.own_rules || self.record.stated.contains(&rule) =>
            {
                Ok(constraint)
            }
            _ => Err(Flaw::NotThePuzzles),
        }
    }

    /// Every way to give each of these one of its digits, with those that must differ differing.
    pub fn assignments(self, choices: &[(Var, Digits)]) -> Vec<Assumption> {
        let mut ways = vec![Assumption::new()];
        for &(var, digits) in choices {
            let mut longer = Vec::new();
            for way in &ways {
                let rivals = way
                    .iter()
                    .filter(|(other, _)| self.premises.must_differ(*other, var));
                for digit in (digits - rivals.map(|&(_, digit)| digit).collect()).iter() {
                    longer.push(way.iter().copied().chain([(var, digit)]).collect());
                }
            }
            ways = longer;
        }
        ways
    }
}
