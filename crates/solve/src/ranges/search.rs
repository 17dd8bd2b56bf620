//! Halves the range of one letter at a time, and keeps every column within its bounds.

use std::collections::VecDeque;

use smallvec::SmallVec;

use crate::Visit;
use crate::{Flow, Meter};
use sumsmith_model::{Addition, Digits, Symbol};

/// So that the first few dead ends do not outweigh all else.
const FAILURES_AT_FIRST: u64 = 30;

#[derive(Clone, Copy)]
struct Term {
    /// A letter, or after those a carry.
    var: usize,
    weight: i32,
}

/// The terms and the constant add up to 0.
#[derive(Default)]
struct Column {
    terms: SmallVec<[Term; 5]>,
    constant: i32,
}

impl Column {
    fn add(&mut self, var: usize, weight: i32) {
        match self.terms.iter_mut().find(|term| term.var == var) {
            Some(term) => term.weight += weight,
            None => self.terms.push(Term { var, weight }),
        }
    }
}

pub(super) struct Columns {
    columns: Vec<Column>,
    letters: usize,
    /// The candidates of the letters and the carries. A carry is raised so as never to be negative.
    start: Vec<Digits>,
    /// For each letter and carry, the columns that hold it.
    watchers: Vec<SmallVec<[usize; 4]>>,
}

/// The least and the greatest of some candidates.
#[inline]
fn ends(digits: Digits) -> (i32, i32) {
    (
        digits.0.trailing_zeros() as i32,
        63 - digits.0.leading_zeros() as i32,
    )
}

fn is_open(digits: Digits) -> bool {
    digits.0 & (digits.0 - 1) != 0
}

impl Columns {
    /// A sum has fewer than 60 words, and no domain is empty.
    pub(super) fn new(sums: &[Addition], domains: &[Digits], base: u8) -> Self {
        let (mut columns, mut start) = (Vec::new(), domains.to_vec());
        for sum in sums {
            let raised = sum.totals.len() as u8;
            start.push(Digits::only(raised));
            for symbols in sum.columns() {
                let mut column = Column {
                    constant: (i32::from(base) - 1) * i32::from(raised),
                    ..Column::default()
                };
                for (side, sign) in [(&symbols.addends, 1), (&symbols.totals, -1)] {
                    for symbol in side {
                        match *symbol {
                            Symbol::Unknown(letter) => column.add(letter.into(), sign),
                            Symbol::Digit(digit) => column.constant += sign * i32::from(digit),
                        }
                    }
                }
                column.terms.retain(|term| term.weight != 0);
                column.add(start.len() - 1, 1);
                column.add(start.len(), -i32::from(base));
                start.push(Digits::between(1, raised + sum.addends.len() as u8 - 1));
                columns.push(column);
            }
            *start.last_mut().expect("a carry was just added") = Digits::only(raised);
        }
        let mut watchers = vec![SmallVec::new(); start.len()];
        for (at, column) in columns.iter().enumerate() {
            for term in column.terms.iter() {
                watchers[term.var].push(at);
            }
        }
        Self {
            columns,
            letters: domains.len(),
            start,
            watchers,
        }
    }

    /// Gives up with `Stop::Enough` after looking at `most` columns.
    pub(super) fn search(&self, most: u64, meter: &mut Meter, visit: Visit) -> Flow {
        let mut search = Search {
            model: self,
            queue: (0..self.columns.len()).collect(),
            is_queued: vec![true; self.columns.len()],
            spare: Vec::new(),
            failures: vec![FAILURES_AT_FIRST; self.columns.len()],
            until: meter.tests.saturating_add(most),
            meter,
            visit,
        };
        search.descend(&mut self.start.clone(), Digits::NONE)
    }

    /// The open letter whose columns the other letters have narrowed most: halving it soonest decides a carry.
    /// Columns that have often failed count for more.
    fn tightest(&self, state: &[Digits], failures: &[u64]) -> Option<usize> {
        let mut scores = [0u64; 36];
        let width = |term: &Term| {
            let (least, most) = ends(state[term.var]);
            (most - least) as u32
        };
        for (column, &failures) in self.columns.iter().zip(failures) {
            let letters = &column.terms[..column.terms.len() - 2];
            let all: u32 = letters.iter().map(width).sum();
            for term in letters.iter() {
                scores[term.var] += u64::from((1 << 12) / (1 + all - width(term))) * failures;
            }
        }
        (0..self.letters)
            .filter(|&letter| is_open(state[letter]))
            .max_by_key(|&letter| scores[letter])
    }
}

struct Search<'a, 'm> {
    model: &'a Columns,
    /// The columns that have changed since they were looked at.
    queue: VecDeque<usize>,
    is_queued: Vec<bool>,
    /// States that are done with, to save allocating.
    spare: Vec<Vec<Digits>>,
    /// How often each column has been a dead end.
    failures: Vec<u64>,
    until: u64,
    meter: &'a mut Meter<'m>,
    visit: Visit<'a>,
}

impl Search<'_, '_> {
    fn descend(&mut self, state: &mut [Digits], mut taken: Digits) -> Flow {
        loop {
            let is_possible = self.settle(state, &mut taken);
            self.meter.count(1, 0)?;
            if self.meter.tests > self.until {
                return Flow::Break(crate::Stop::Enough);
            }
            if !is_possible {
                for column in self.queue.drain(..) {
                    self.is_queued[column] = false;
                }
                return Flow::Continue(());
            }
            let Some(letter) = self.model.tightest(state, &self.failures) else {
                let values: SmallVec<[u8; 36]> = state[..self.model.letters]
                    .iter()
                    .map(|&digits| ends(digits).0 as u8)
                    .collect();
                return (self.visit)(&values);
            };
            let (least, most) = ends(state[letter]);
            let lower = Digits::below(((least + most) / 2 + 1) as u8);
            let mut half = self.spare.pop().unwrap_or_default();
            half.clear();
            half.extend_from_slice(state);
            self.narrow(&mut half, letter, state[letter] & lower);
            self.descend(&mut half, taken)?;
            self.spare.push(half);
            self.narrow(state, letter, state[letter] - lower);
        }
    }

    #[inline]
    fn narrow(&mut self, state: &mut [Digits], var: usize, digits: Digits) {
        state[var] = digits;
        for &column in &self.model.watchers[var] {
            if !std::mem::replace(&mut self.is_queued[column], true) {
                self.queue.push_back(column);
            }
        }
    }

    /// Narrows until nothing changes. False at a dead end.
    fn settle(&mut self, state: &mut [Digits], taken: &mut Digits) -> bool {
        loop {
            while let Some(column) = self.queue.pop_front() {
                self.is_queued[column] = false;
                self.meter.tests += 1;
                if !self.bound(state, &self.model.columns[column]) {
                    self.failures[column] += 1;
                    return false;
                }
            }
            let mut placed = Digits::NONE;
            for &digits in state[..self.model.letters]
                .iter()
                .filter(|&&digits| !is_open(digits))
            {
                if !(placed & digits).is_empty() {
                    return false;
                }
                placed = placed | digits;
            }
            if placed == std::mem::replace(taken, placed) {
                return true;
            }
            for letter in 0..self.model.letters {
                match state[letter] - placed {
                    left if !is_open(state[letter]) || left == state[letter] => {}
                    Digits::NONE => return false,
                    left if ends(left) == ends(state[letter]) => state[letter] = left,
                    left => self.narrow(state, letter, left),
                }
            }
        }
    }

    #[inline]
    fn bound(&mut self, state: &mut [Digits], column: &Column) -> bool {
        let (mut lowest, mut highest) = (column.constant, column.constant);
        for term in &column.terms {
            let (least, most) = ends(state[term.var]);
            lowest += (least * term.weight).min(most * term.weight);
            highest += (least * term.weight).max(most * term.weight);
        }
        if lowest > 0 || highest < 0 {
            return false;
        }
        let slack = highest.min(-lowest);
        for term in &column.terms {
            let ((least, most), size) = (ends(state[term.var]), term.weight.abs());
            if (most - least) * size <= slack {
                continue;
            }
            let (up, down) = if term.weight > 0 {
                (-lowest, highest)
            } else {
                (highest, -lowest)
            };
            let (up, down) = if size == 1 {
                (up, down)
            } else {
                (up / size, down / size)
            };
            let within = Digits::below((least + up).min(most) as u8 + 1)
                - Digits::below((most - down).max(0) as u8);
            match state[term.var] & within {
                Digits::NONE => return false,
                left => self.narrow(state, term.var, left),
            }
        }
        true
    }
}
