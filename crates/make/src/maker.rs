//! The run of attempts that meets a recipe.
//!
//! Each attempt depends only on the seed, its number and the puzzles taken before it, and patience
//! is counted in work, not time. So attempts can be made on any number of threads, and a seed always
//! gives the same run.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::aim::Aim;
use super::made::Made;
use super::recipe::Recipe;
use super::trial::{Method, Trial};
use super::variety::{Flaws, Variety};
use sumsmith_model::parallel::in_order;
use sumsmith_model::prose::counted;
use sumsmith_model::{Error, ErrorKind, Message, Notes};
use sumsmith_prove::Level;
use sumsmith_solve::Budget;

/// The effort spent on finding out what can be had instead.
const SURVEY: u64 = 400_000;
/// A puzzle that repeats the last few is taken after so many rivals, or so much effort.
const RIVALS: Wait = Wait {
    found: 6,
    effort: 60_000,
};
/// The same for one with a long proof.
const LONG_RIVALS: Wait = Wait {
    found: 40,
    effort: 3_000_000,
};
const LONG_PROOF: &str =
    "these options give too few puzzles with a short proof, so a longer one was let through";

/// Makes the puzzles of one recipe and seed.
pub struct Maker {
    method: Box<dyn Method>,
    aim: Aim,
    /// The aim's grades come one after another.
    rises: bool,
    seed: u64,
    pub notes: Notes,
}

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

/// What attempts are made for.
#[derive(Clone, PartialEq)]
struct Order {
    aim: Aim,
    tier: usize,
    /// The words of the list that have been used least.
    wanted: Vec<usize>,
    /// Drafts with long proofs are passed over, until there is nothing else.
    is_choosy: bool,
}

struct Attempt {
    made: Option<Made>,
    has_passed_over: bool,
    effort: u64,
}

/// Why the attempts for one order ended.
enum Ending {
    Enough,
    /// The next puzzle needs another grade or other words.
    NewOrder,
    OutOfPatience,
    Stopped(Error),
}

impl Maker {
    /// Refuses a recipe that plainly can't be met.
    pub fn new(recipe: Recipe, seed: u64) -> Result<Self, Error> {
        let (aim, mut notes) = (
            Aim::new(
                recipe.level,
                recipe.grade.as_ref(),
                recipe.technique.as_deref(),
            )?,
            Notes::default(),
        );
        Ok(Self {
            method: recipe.kind.method(&mut notes)?,
            aim,
            rises: recipe.grade.is_some(),
            seed,
            notes,
        })
    }

    /// What was left out of the recipe's list of words.
    pub fn notes(&self) -> &[sumsmith_model::Message] {
        &self.notes
    }

    /// The first puzzle of the run.
    pub fn first(&self, budget: &Budget) -> Result<Made, Error> {
        let mut first = None;
        self.each(budget, |made| {
            first = Some(made);
            ControlFlow::Break(())
        })?;
        first.ok_or_else(|| self.shortfall(self.aim, 0, budget))
    }

    /// Hands over different puzzles until `take` breaks. A range of grades rises by one with each, and
    /// stays at its top. It is an error if the budget is spent first, or if the recipe runs dry; that
    /// error says what can be had instead.
    pub fn each(
        &self,
        budget: &Budget,
        mut take: impl FnMut(Made) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        Run::new(self, None, budget).go(&mut take)
    }

    /// Like [`each`](Self::each), but it ends after `count` puzzles, and spreads a range of grades evenly
    /// over them. It returns notes on the whole run, such as which words of a short list are in no puzzle.
    pub fn several(
        &self,
        count: u64,
        budget: &Budget,
        mut take: impl FnMut(Made) -> ControlFlow<()>,
    ) -> Result<Vec<String>, Error> {
        let mut run = Run::new(self, Some(count), budget);
        if count > 0 {
            run.go(&mut take)?;
        }
        let unused = self
            .method
            .spread()
            .into_iter()
            .filter(|&(word, _)| run.variety.uses(word) == 0);
        let unused: Vec<_> = unused.map(|(_, text)| text).collect();
        Ok(Vec::from_iter((!unused.is_empty()).then(|| {
            format!("not in any of these puzzles: {}", unused.join(", "))
        })))
    }

    fn attempt(&self, order: &Order, number: u64, budget: &Budget) -> Attempt {
        let mut trial = Trial::new(self.seed, number, order.aim, budget);
        (trial.wanted, trial.is_choosy) = (&order.wanted, order.is_choosy);
        let made = self.method.attempt(order.tier, &mut trial);
        // A search that was cut short may have kept a given that is not needed.
        let made = made.filter(|_| budget.stop().is_none());
        Attempt {
            made,
            has_passed_over: trial.has_passed_over,
            effort: trial.effort,
        }
    }

    fn shortfall(&self, aim: Aim, found: u64, budget: &Budget) -> Error {
        let kind = aim.adjective();
        let needing = aim.technique.map_or(String::new(), |it| {
            format!(" for practising {}", <&str>::from(it))
        });
        let error = ErrorKind::Unmet.because(match found {
            0 => format!(
                "found no {kind}puzzle{needing} with exactly one solution for these options"
            ),
            1 => format!("found only 1 {kind}puzzle{needing} for these options"),
            count => {
                format!("found only {count} different {kind}puzzles{needing} for these options")
            }
        });
        let advice = self.method.advice(self.seed, budget);
        error.with_help(
            self.others(aim, budget)
                .map_or(advice.clone(), |others| Message::from(others).then(advice)),
        )
    }

    /// What the same options do give: other techniques, grades or levels.
    fn others(&self, asked: Aim, budget: &Budget) -> Option<String> {
        let sample = |aim: Aim, allowance: u64| {
            let (tiers, mut effort) = (self.method.patience(aim).len(), 0);
            let attempts = (0..).map(move |number| {
                let tier = number as usize % tiers;
                self.attempt(
                    &Order {
                        aim,
                        tier,
                        wanted: Vec::new(),
                        is_choosy: true,
                    },
                    number,
                    budget,
                )
            });
            let is_early = move |attempt: &Attempt| {
                let before = effort;
                effort += attempt.effort;
                before <= allowance && budget.stop().is_none()
            };
            attempts
                .take_while(is_early)
                .filter_map(|attempt| attempt.made)
        };
        let listed = |names: Vec<String>| (!names.is_empty()).then(|| names.join(", "));
        if asked.technique.is_some() {
            let made = Level::ALL[..2]
                .iter()
                .flat_map(|&level| sample(level.into(), SURVEY));
            let hardest: BTreeSet<_> = made
                .filter_map(|it| it.traits.techniques.last().copied())
                .collect();
            let names = hardest
                .into_iter()
                .filter(|&it| Some(it) != asked.technique)
                .map(|it| <&str>::from(it).into());
            listed(names.collect()).map(|names| format!("they do give puzzles for {names}"))
        } else if self.rises {
            let grades = (1..=Aim::ANY.most).filter(|&it| {
                it != asked.least && sample(asked.at(it), SURVEY / 2).next().is_some()
            });
            listed(grades.map(|it| it.to_string()).collect())
                .map(|grades| format!("they do give puzzles of grade {grades}"))
        } else {
            let others = Level::ALL
                .into_iter()
                .filter(|&level| asked.level().is_some_and(|it| it != level));
            let levels = others.filter(|&level| sample(level.into(), SURVEY).next().is_some());
            listed(levels.map(|it| it.to_string()).collect())
                .map(|levels| format!("they do give {levels} puzzles"))
        }
    }
}

struct Run<'a> {
    maker: &'a Maker,
    budget: &'a Budget,
    count: Option<u64>,
    taken: u64,
    /// How many of those were for the present aim.
    taken_for_aim: u64,
    /// The number of the next attempt.
    next: u64,
    variety: Variety,
    /// The words to spread that may still give a puzzle.
    hopeful: Vec<usize>,
    /// Since the last puzzle was taken.
    waited: Wait,
    /// The effort since the last new puzzle with a fine proof.
    in_vain: u64,
    /// Whether being less choosy could help.
    has_passed_over: bool,
}

type Take<'a> = &'a mut dyn FnMut(Made) -> ControlFlow<()>;

impl<'a> Run<'a> {
    fn new(maker: &'a Maker, count: Option<u64>, budget: &'a Budget) -> Self {
        let (variety, hopeful, waited) = Default::default();
        Self {
            maker,
            budget,
            count,
            taken: 0,
            taken_for_aim: 0,
            next: 0,
            variety,
            hopeful,
            waited,
            in_vain: 0,
            has_passed_over: false,
        }
    }

    /// That of the next puzzle.
    fn aim(&self) -> Aim {
        let aim = self.maker.aim;
        let (span, taken) = (u128::from(aim.most - aim.least), u128::from(self.taken));
        let step = match self.count.map(u128::from) {
            _ if !self.maker.rises => return aim,
            // Too few for one of each grade still run from the first to the last.
            Some(count) if count <= span => taken * span / (count - 1).max(1),
            Some(count) => taken * (span + 1) / count,
            None => taken,
        };
        aim.at(aim.least + step.min(span) as u8)
    }

    fn wanted(&self) -> Vec<usize> {
        let fewest = self
            .hopeful
            .iter()
            .map(|&word| self.variety.uses(word))
            .min();
        self.hopeful
            .iter()
            .copied()
            .filter(|&word| Some(self.variety.uses(word)) == fewest)
            .collect()
    }

    fn go(&mut self, take: Take) -> Result<(), Error> {
        loop {
            self.variety.start_over();
            self.hopeful = self
                .maker
                .method
                .spread()
                .into_iter()
                .map(|(word, _)| word)
                .collect();
            self.taken_for_aim = 0;
            if self.meet(self.aim(), take)?.is_break() {
                return Ok(());
            }
        }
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
        while self.aim() == aim {
            self.in_vain = 0;
            let ending = match patience.get(order.tier) {
                Some(&patience) => self.attempts(&order, patience, take),
                None => self.settle(&order, take),
            };
            match ending {
                Ending::Enough => return Ok(ControlFlow::Break(())),
                Ending::Stopped(error) => return Err(error),
                Ending::OutOfPatience if order.tier < patience.len() => order.tier += 1,
                Ending::OutOfPatience if self.has_passed_over => {
                    (order.tier, order.is_choosy, self.has_passed_over) = (0, false, false);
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
                (order.tier, order.is_choosy, self.has_passed_over) = (0, true, false);
            }
            order.wanted = wanted;
        }
        Ok(ControlFlow::Continue(()))
    }

    fn attempts(&mut self, order: &Order, patience: u64, take: Take) -> Ending {
        let (maker, budget) = (self.maker, self.budget);
        let work = |number, send: sumsmith_model::parallel::Sender<Attempt>| {
            _ = send(maker.attempt(order, number, budget))
        };
        let flow = in_order(budget.threads, self.next.., work, |attempt| {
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
            let message = format!(
                "{} with {} made: the run is incomplete",
                stop.cause(),
                counted(self.taken, "puzzle")
            );
            return ControlFlow::Break(Ending::Stopped(ErrorKind::Stopped.because(message)));
        }
        self.next += 1;
        self.has_passed_over |= attempt.has_passed_over;
        self.in_vain += attempt.effort;
        self.waited.effort += attempt.effort;
        let is_fine = attempt
            .made
            .as_ref()
            .is_some_and(|it| it.traits.excess == 0);
        if attempt.made.is_some_and(|made| self.variety.hold(made)) {
            self.waited.found += 1;
            self.in_vain = if is_fine { 0 } else { self.in_vain };
        }
        while let Some((at, flaws)) = self.variety.best(order.aim, &order.wanted) {
            let is_due = match flaws.excess {
                0 => {
                    flaws == Flaws::default()
                        || self.waited.is_past(RIVALS)
                        || self.in_vain > patience
                }
                _ => self.waited.is_past(LONG_RIVALS),
            };
            if !is_due {
                break;
            }
            self.hand_over(at, order, take)?;
        }
        if self.in_vain > patience {
            ControlFlow::Break(Ending::OutOfPatience)
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Once every tier has run dry, a puzzle with a long proof is better than none.
    fn settle(&mut self, order: &Order, take: Take) -> Ending {
        match self.variety.best(order.aim, &order.wanted) {
            Some((at, _)) => self
                .hand_over(at, order, take)
                .break_value()
                .unwrap_or(Ending::NewOrder),
            None => Ending::OutOfPatience,
        }
    }

    fn hand_over(&mut self, at: usize, order: &Order, take: Take) -> ControlFlow<Ending> {
        let mut made = self.variety.take(at);
        if made.traits.excess > 0 {
            made.notes.push(LONG_PROOF);
            self.in_vain = 0;
        }
        (self.taken, self.taken_for_aim, self.waited) =
            (self.taken + 1, self.taken_for_aim + 1, Wait::default());
        if take(made).is_break() || Some(self.taken) == self.count {
            ControlFlow::Break(Ending::Enough)
        } else if self.aim() != order.aim || self.wanted() != order.wanted {
            ControlFlow::Break(Ending::NewOrder)
        } else {
            ControlFlow::Continue(())
        }
    }
}
