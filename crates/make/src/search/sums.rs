//! Sums of any number of addends. The letters' weights are carried along as words are added.

use super::index::{Found, Index, Job};
use sumsmith_model::Digits;
use sumsmith_solve::int::Int;
use sumsmith_solve::linear::{Equation, Term};
use sumsmith_solve::{Budget, Flow, Meter};

/// With fewer words left, trying them all is quicker than asking whether any could help.
const WORTH_A_TEST: usize = 4;

pub(super) struct Sum<'a, T> {
    search: &'a Index,
    meter: Meter<'a>,
    /// The total, then the addends.
    pub(super) chosen: Vec<usize>,
    letters: Vec<u32>,
    terms: Vec<Term<T>>,
    /// The base to each power.
    units: Vec<T>,
}

pub(super) fn run<T: Int>(search: &Index, job: &Job, budget: &Budget, found: Found) -> Flow {
    Sum::<T>::new(search, job, budget).with(job.total, |sum| {
        let mask = search.masks[job.total];
        let mut pool: Vec<usize> = (job.firsts.start..search.entries.len())
            .filter(|&at| at != job.total && search.fits(mask | search.masks[at]))
            .collect();
        let end = pool.len();
        search.firsts(job).try_for_each(|first| {
            let from = pool.partition_point(|&at| at < search.after(first));
            sum.with(first, |sum| {
                sum.extend(mask | search.masks[first], &mut pool, from..end, found)
            })
        })
    })
}

impl<'a, T: Int> Sum<'a, T> {
    pub(super) fn new(search: &'a Index, job: &Job, budget: &'a Budget) -> Self {
        let units = std::iter::successors(Some(T::one()), |unit| {
            Some(T::from(search.query.base) * unit)
        });
        let units = units
            .take(search.entries[job.total].letters.len() + 1)
            .collect();
        Self {
            search,
            meter: Meter::new(budget),
            chosen: Vec::new(),
            letters: Vec::new(),
            terms: Vec::new(),
            units,
        }
    }

    /// Runs `inner` with a word added, unless that makes too many letters.
    #[inline]
    pub(super) fn with(&mut self, entry: usize, inner: impl FnOnce(&mut Self) -> Flow) -> Flow {
        let (word, base, before) = (
            &self.search.entries[entry].letters,
            self.search.query.base,
            self.terms.len(),
        );
        let is_total = self.chosen.is_empty();
        self.weigh(word, !is_total);
        let lead = self.slot(word[0]);
        let allowed = self.terms[lead].allowed;
        self.terms[lead].allowed = if word.len() > 1 {
            allowed.without(0)
        } else {
            allowed
        };
        self.chosen.push(entry);
        let flow = if self.terms.len() <= base.into() {
            inner(self)
        } else {
            Flow::Continue(())
        };
        self.chosen.pop();
        self.terms[lead].allowed = allowed;
        self.weigh(word, is_total);
        self.terms.truncate(before);
        self.letters.truncate(before);
        flow
    }

    fn slot(&mut self, letter: u32) -> usize {
        self.letters
            .iter()
            .position(|&known| known == letter)
            .unwrap_or_else(|| {
                self.letters.push(letter);
                self.terms.push(Term {
                    weight: T::zero(),
                    allowed: Digits::below(self.search.query.base),
                });
                self.terms.len() - 1
            })
    }

    fn weigh(&mut self, word: &[u32], add: bool) {
        for (place, &letter) in word.iter().rev().enumerate() {
            let slot = self.slot(letter);
            if add {
                self.terms[slot].weight += &self.units[place]
            } else {
                self.terms[slot].weight -= &self.units[place]
            }
        }
    }

    /// Reports the words chosen so far, if they are a puzzle that is wanted.
    pub(super) fn judge(&mut self, found: Found) -> Flow {
        match Equation::new(
            &self.terms,
            &T::zero(),
            Digits::below(self.search.query.base),
        ) {
            Some(equation) => self.judge_as(&equation, found),
            None => Flow::Continue(()),
        }
    }

    fn judge_as(&mut self, equation: &Equation<T>, found: Found) -> Flow {
        let query = &self.search.query;
        let is_wanted = query.addends.contains(&(self.chosen.len() - 1))
            && (!query.ideal || self.terms.len() == usize::from(query.base))
            && self.search.missing(&self.chosen) == 0;
        if is_wanted && equation.is_unique(&mut self.meter)? {
            found(&self.chosen)
        } else {
            Flow::Continue(())
        }
    }

    /// Judges the words so far, then adds each of `pool[open]`. Narrower pools are stacked on its end.
    fn extend(
        &mut self,
        mask: u64,
        pool: &mut Vec<usize>,
        open: std::ops::Range<usize>,
        found: Found,
    ) -> Flow {
        let search = self.search;
        self.meter.count(0, open.len() as u64 + 8)?;
        let room = search.query.addends.end() + 1 - self.chosen.len();
        // Further addends can only add to a sum that is too great already.
        let Some(equation) =
            Equation::new(&self.terms, &T::zero(), Digits::below(search.query.base))
                .filter(|it| !it.under.is_negative())
        else {
            return Flow::Continue(());
        };
        self.judge_as(&equation, found)?;
        if room == 0 || search.missing(&self.chosen) > room {
            return Flow::Continue(());
        }
        let start = pool.len();
        for at in open {
            let entry = pool[at];
            if search.fits(mask | search.masks[entry]) {
                pool.push(entry);
            }
        }
        let (end, again) = (pool.len(), usize::from(search.query.repeats));
        let mut tested = usize::MAX;
        for at in start..end {
            // The pool runs from long words to short, so once it can't make up the shortfall it never will.
            let words = if search.query.repeats {
                room
            } else {
                room.min(end - at)
            };
            let most = (0..words).map(|next| {
                &self.units[search.entries[pool[at + next * (1 - again)]].letters.len()]
            });
            let most = most.fold(T::zero(), |sum, size| sum + size);
            if (equation.over.clone() + &most).is_negative() {
                break;
            }
            // Short words can't mend the first columns, so those must work already.
            let (entry, width) = (pool[at], self.units.len() - 1);
            let length = search.entries[entry].letters.len();
            if length < tested && length + 2 <= width && end - at >= WORTH_A_TEST {
                tested = length;
                if !equation.comes_within(&most, &mut self.meter)? {
                    break;
                }
            }
            self.with(entry, |sum| {
                sum.extend(mask | search.masks[entry], pool, at + 1 - again..end, found)
            })?;
        }
        pool.truncate(start);
        Flow::Continue(())
    }
}
