//! One run of attempts: when to take a puzzle, when to settle for less, and when to give up.

use std::ops::ControlFlow;

use sumsmith_model::parallel::{Sender, in_order};
use sumsmith_model::{Budget, Error, ErrorKind, Stop, message};

use crate::aim::Aim;
use crate::made::Made;
use crate::maker::{Attempt, Maker, Order};
use crate::variety::{Flaws, Variety};

/// A puzzle that repeats the last few is taken after so many rivals, or so much effort.
const WAIT_FOR_VARIETY: Wait = Wait {
    found: 6,
    effort: 60_000,
};
/// A puzzle with a long proof is taken after so many rivals, or so much effort.
const WAIT_FOR_SHORT_PROOF: Wait = Wait {
    found: 40,
    effort: 3_000_000,
};

/// Where a puzzle is known to be there, running out of patience before the first is bad luck. So
/// all the tiers are gone through up to this many times more.
const FRESH_STARTS: u32 = 10;

#[derive(Clone, Copy, Default)]
struct Wait {
    found: u32,
    effort: u64,
}

impl Wait {
    fn is_past(self, limit: Self) -> bool {
        self.found >= limit.found || self.effort > limit.effort
    }
}

/// Why the attempts for one order ended.
enum Ending {
    Enough,
    /// The next puzzle needs another grade or other words.
    NewOrder,
    OutOfPatience,
    Stopped(Stop),
}

type Take<'a> = &'a mut dyn FnMut(Made) -> ControlFlow<()>;

pub(crate) struct Run<'a> {
    maker: &'a Maker,
    budget: &'a Budget,
    count: Option<u64>,
    taken: u64,
    /// How many of those were for the present aim.
    taken_for_aim: u64,
    next_attempt: u64,
    variety: Variety,
    /// The words to spread that may still give a puzzle.
    hopeful: Vec<usize>,
    /// What has gone by since the last puzzle was taken.
    waited: Wait,
    /// The effort since the last new puzzle with a fine proof.
    in_vain: u64,
    /// Whether being less choosy could help.
    has_passed_over: bool,
}

impl<'a> Run<'a> {
    pub(crate) fn new(maker: &'a Maker, count: Option<u64>, budget: &'a Budget) -> Self {
        Self {
            maker,
            budget,
            count,
            taken: 0,
            taken_for_aim: 0,
            next_attempt: 0,
            variety: Variety::default(),
            hopeful: Vec::new(),
            waited: Wait::default(),
            in_vain: 0,
            has_passed_over: false,
        }
    }

    pub(crate) fn has_used(&self, word: usize) -> bool {
        self.variety.uses(word) > 0
    }

    pub(crate) fn go(&mut self, take: Take) -> Result<(), Error> {
        loop {
            self.variety.start_over();
            let words = self.maker.method.words_to_spread();
            self.hopeful = words.into_iter().map(|(word, _)| word).collect();
            self.taken_for_aim = 0;
            if self.meet(self.next_aim(), take)?.is_break() {
                return Ok(());
            }
        }
    }

    fn next_aim(&self) -> Aim {
        let aim = self.maker.aim;
        if !self.maker.rises {
            return aim;
        }
        let grades = self.maker.grades_of(aim);
        let span = grades.len() as u128 - 1;
        let taken = u128::from(self.taken);
        let step = match self.count.map(u128::from) {
            // Too few for one of each grade still run from the first to the last.
            Some(count) if count <= span => taken * span / (count - 1).max(1),
            Some(count) => taken * (span + 1) / count,
            None => taken,
        };
        aim.at(grades[step.min(span) as usize])
    }

    /// The hopeful words that have been used least.
    fn wanted(&self) -> Vec<usize> {
        let fewest = self
            .hopeful
            .iter()
            .map(|&word| self.variety.uses(word))
            .min();
        let mut wanted = self.hopeful.clone();
        wanted.retain(|&word| Some(self.variety.uses(word)) == fewest);
        wanted
    }

    /// Takes puzzles until the run ends or its grade rises.
    fn meet(&mut self, aim: Aim, take: Take) -> Result<ControlFlow<()>, Error> {
        let patience = self.maker.method.patience(aim);
        let mut order = Order {
            aim,
            tier: 0,
            wanted: self.wanted(),
            is_choosy: true,
        };
        let mut fresh_starts = if self.maker.is_promised {
            FRESH_STARTS
        } else {
            0
        };
        while self.next_aim() == aim {
            self.in_vain = 0;
            let ending = match patience.get(order.tier) {
                Some(&patience) => self.attempts(&order, patience, take),
                None => self.settle(&order, take),
            };
            match ending {
                Ending::Enough => return Ok(ControlFlow::Break(())),
                Ending::Stopped(stop) => return Err(self.stopped(stop)),
                Ending::OutOfPatience if order.tier < patience.len() => order.tier += 1,
                Ending::OutOfPatience if self.has_passed_over => {
                    self.back_to_first_tier(&mut order);
                    order.is_choosy = false;
                }
                Ending::OutOfPatience if self.taken_for_aim == 0 && fresh_starts > 0 => {
                    fresh_starts -= 1;
                    self.back_to_first_tier(&mut order);
                }
                Ending::OutOfPatience => {
                    self.hopeful.retain(|word| !order.wanted.contains(word));
                    if self.hopeful.is_empty() {
                        return Err(self.maker.shortfall(aim, self.taken_for_aim, self.budget));
                    }
                }
                Ending::NewOrder => {}
            }
            let wanted = self.wanted();
            // Words that no tier has been tried on start from the best.
            if wanted.iter().any(|word| !order.wanted.contains(word)) {
                self.back_to_first_tier(&mut order);
                order.is_choosy = true;
            }
            order.wanted = wanted;
        }
        Ok(ControlFlow::Continue(()))
    }

    fn back_to_first_tier(&mut self, order: &mut Order) {
        order.tier = 0;
        self.has_passed_over = false;
    }

    fn stopped(&self, stop: Stop) -> Error {
        ErrorKind::Stopped.because(if stop == Stop::Cancelled {
            message!("make-stopped-by-user", made = self.taken)
        } else {
            message!("make-stopped-by-time", made = self.taken)
        })
    }

    fn attempts(&mut self, order: &Order, patience: u64, take: Take) -> Ending {
        let maker = self.maker;
        let budget = self.budget;
        let work = |number, send: Sender<Attempt>| {
            // An attempt sends one result, so it has nothing to stop if nobody listens.
            let _ = send(maker.attempt(order, number, budget));
        };
        let flow = in_order(budget.threads, self.next_attempt.., work, |attempt| {
            self.judge(attempt, order, patience, take)
        });
        flow.break_value().unwrap_or(Ending::OutOfPatience)
    }

    fn judge(
        &mut self,
        attempt: Attempt,
        order: &Order,
        patience: u64,
        take: Take,
    ) -> ControlFlow<Ending> {
        if let Some(stop) = self.budget.stop() {
            return ControlFlow::Break(Ending::Stopped(stop));
        }
        self.record(attempt);
        while let Some((place, flaws)) = self.variety.best(order.aim, &order.wanted) {
            if !self.is_due(flaws, patience) {
                break;
            }
            self.hand_over(place, order, take)?;
        }
        if self.in_vain > patience {
            return ControlFlow::Break(Ending::OutOfPatience);
        }
        ControlFlow::Continue(())
    }

    fn record(&mut self, attempt: Attempt) {
        self.next_attempt += 1;
        self.has_passed_over |= attempt.has_passed_over;
        self.in_vain += attempt.effort;
        self.waited.effort += attempt.effort;
        let Some(made) = attempt.made else {
            return;
        };
        let is_fine = made.traits.excess == 0;
        if self.variety.hold(made) {
            self.waited.found += 1;
            if is_fine {
                self.in_vain = 0;
            }
        }
    }

    /// Whether a puzzle with these flaws has waited long enough for a better one.
    fn is_due(&self, flaws: Flaws, patience: u64) -> bool {
        if flaws.excess > 0 {
            return self.waited.is_past(WAIT_FOR_SHORT_PROOF);
        }
        flaws == Flaws::default()
            || self.waited.is_past(WAIT_FOR_VARIETY)
            || self.in_vain > patience
    }

    /// Once every tier has run dry, a puzzle with a long proof is better than none.
    fn settle(&mut self, order: &Order, take: Take) -> Ending {
        let Some((place, _)) = self.variety.best(order.aim, &order.wanted) else {
            return Ending::OutOfPatience;
        };
        let flow = self.hand_over(place, order, take);
        flow.break_value().unwrap_or(Ending::NewOrder)
    }

    fn hand_over(&mut self, place: usize, order: &Order, take: Take) -> ControlFlow<Ending> {
        let mut made = self.variety.take(place);
        if made.traits.excess > 0 {
            made.notes.push(message!("make-note-long-proof"));
            self.in_vain = 0;
        }
        self.taken += 1;
        self.taken_for_aim += 1;
        self.waited = Wait::default();
        if take(made).is_break() || Some(self.taken) == self.count {
            ControlFlow::Break(Ending::Enough)
        } else if self.next_aim() != order.aim || self.wanted() != order.wanted {
            ControlFlow::Break(Ending::NewOrder)
        } else {
            ControlFlow::Continue(())
        }
    }
}
