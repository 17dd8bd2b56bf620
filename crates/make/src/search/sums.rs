//! Sums of any number of addends. The letters' weights are carried along as words are added.

use std::ops::Range;

use sumsmith_model::{Budget, Digits, Flow, Meter};
use sumsmith_solve::int::Int;
use sumsmith_solve::linear::{Equation, Term};

use super::index::{Found, Index, Job};

/// With fewer words left, trying them all is quicker than asking whether any could help.
const WORTH_A_TEST: usize = 4;
/// The work of setting up a sum's equation, in tests.
const EQUATION_TESTS: u64 = 8;

/// A total and the addends that have been chosen for it so far.
pub(super) struct GrowingSum<'a, T> {
    index: &'a Index,
    meter: Meter<'a>,
    /// The total, then the addends.
    chosen: Vec<usize>,
    letters: Vec<u32>,
    /// One for each of those letters.
    terms: Vec<Term<T>>,
    /// The base to each power.
    place_values: Vec<T>,
}

pub(super) fn run<T: Int>(index: &Index, job: &Job, budget: &Budget, found: Found) -> Flow {
    let mask = index.masks[job.total];
    let mut pool: Vec<usize> = (job.firsts.start..index.entries.len())
        .filter(|&entry| entry != job.total && index.fits(mask | index.masks[entry]))
        .collect();
    let end = pool.len();
    GrowingSum::<T>::new(index, job, budget).with(job.total, |sum| {
        for first in index.firsts(job) {
            let start = pool.partition_point(|&entry| entry < index.after(first));
            sum.with(first, |sum| {
                sum.extend(mask | index.masks[first], &mut pool, start..end, found)
            })?;
        }
        Flow::Continue(())
    })
}

impl<'a, T: Int> GrowingSum<'a, T> {
    pub(super) fn new(index: &'a Index, job: &Job, budget: &'a Budget) -> Self {
        let mut place_values = vec![T::one()];
        for place in 0..index.length(job.total) {
            place_values.push(T::from(index.options.base) * &place_values[place]);
        }
        Self {
            index,
            meter: Meter::new(budget),
            chosen: Vec::new(),
            letters: Vec::new(),
            terms: Vec::new(),
            place_values,
        }
    }

    fn digits(&self) -> Digits {
        Digits::below(self.index.options.base)
    }

    /// Runs `inner` with a word added, unless that makes too many letters.
    #[inline]
    pub(super) fn with(&mut self, entry: usize, inner: impl FnOnce(&mut Self) -> Flow) -> Flow {
        let word = &self.index.entries[entry].letters;
        let letters_before = self.terms.len();
        let is_total = self.chosen.is_empty();
        self.weigh(word, !is_total);
        let lead = self.term_of(word[0]);
        let allowed_before = self.terms[lead].allowed;
        if word.len() > 1 {
            self.terms[lead].allowed = allowed_before.without(0);
        }
        self.chosen.push(entry);
        let has_digits = self.terms.len() <= self.index.options.base.into();
        let flow = if has_digits {
            inner(self)
        } else {
            Flow::Continue(())
        };
        self.chosen.pop();
        self.terms[lead].allowed = allowed_before;
        self.weigh(word, is_total);
        self.terms.truncate(letters_before);
        self.letters.truncate(letters_before);
        flow
    }

    /// The index of a letter's term, which is added if the letter is new.
    fn term_of(&mut self, letter: u32) -> usize {
        if let Some(term) = self.letters.iter().position(|&known| known == letter) {
            return term;
        }
        self.letters.push(letter);
        self.terms.push(Term {
            weight: T::zero(),
            allowed: self.digits(),
        });
        self.terms.len() - 1
    }

    fn weigh(&mut self, word: &[u32], is_added: bool) {
        for (place, &letter) in word.iter().rev().enumerate() {
            let term = self.term_of(letter);
            if is_added {
                self.terms[term].weight += &self.place_values[place];
            } else {
                self.terms[term].weight -= &self.place_values[place];
            }
        }
    }

    fn equation(&self) -> Option<Equation<T>> {
        Equation::new(&self.terms, &T::zero(), self.digits())
    }

    /// Reports the words chosen so far, if they are a puzzle that is wanted.
    pub(super) fn judge(&mut self, found: Found) -> Flow {
        match self.equation() {
            Some(equation) => self.judge_as(&equation, found),
            None => Flow::Continue(()),
        }
    }

    fn judge_as(&mut self, equation: &Equation<T>, found: Found) -> Flow {
        let options = &self.index.options;
        let is_wanted = options.addends.contains(&(self.chosen.len() - 1))
            && (!options.ideal || self.terms.len() == usize::from(options.base))
            && self.index.missing(&self.chosen) == 0;
        if is_wanted && equation.is_unique(&mut self.meter)? {
            return found(&self.chosen);
        }
        Flow::Continue(())
    }

    /// More than `room` further addends can come to, if they are drawn from these entries, the longest first.
    fn most_to_come(&self, entries: &[usize], room: usize) -> T {
        let mut most = T::zero();
        if self.index.options.repeats {
            for _ in 0..room {
                most += &self.place_values[self.index.length(entries[0])];
            }
        } else {
            for &entry in entries.iter().take(room) {
                most += &self.place_values[self.index.length(entry)];
            }
        }
        most
    }

    /// Judges the words so far, then adds each of `pool[open]`. Narrower pools are stacked on its end.
    fn extend(
        &mut self,
        mask: u64,
        pool: &mut Vec<usize>,
        open: Range<usize>,
        found: Found,
    ) -> Flow {
        let index = self.index;
        self.meter.count(0, open.len() as u64 + EQUATION_TESTS)?;
        // Further addends can only add to a sum that is too great already.
        let Some(equation) = self
            .equation()
            .filter(|equation| !equation.under.is_negative())
        else {
            return Flow::Continue(());
        };
        self.judge_as(&equation, found)?;
        let room = index.options.addends.end() + 1 - self.chosen.len();
        if room == 0 || index.missing(&self.chosen) > room {
            return Flow::Continue(());
        }
        let start = pool.len();
        for place in open {
            if index.fits(mask | index.masks[pool[place]]) {
                pool.push(pool[place]);
            }
        }
        let end = pool.len();
        let width = self.place_values.len() - 1;
        let mut tested_length = usize::MAX;
        for place in start..end {
            // The pool runs from long words to short, so once it can't make up the shortfall it never will.
            let most = self.most_to_come(&pool[place..end], room);
            if (equation.over.clone() + &most).is_negative() {
                break;
            }
            // Short words can't mend the first columns, so those must work already.
            let entry = pool[place];
            let length = index.length(entry);
            if length < tested_length && length + 2 <= width && end - place >= WORTH_A_TEST {
                tested_length = length;
                if !equation.comes_within(&most, &mut self.meter)? {
                    break;
                }
            }
            let rest = index.after(place)..end;
            self.with(entry, |sum| {
                sum.extend(mask | index.masks[entry], pool, rest, found)
            })?;
        }
        pool.truncate(start);
        Flow::Continue(())
    }
}
