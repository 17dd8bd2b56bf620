//! Saying why a recipe gives too few puzzles, and what it does give.

use std::collections::BTreeSet;

use sumsmith_model::{Budget, Error, ErrorKind, Joint, Message, Setting, message};
use sumsmith_prove::Level;

use crate::aim::{Aim, TOP_GRADE};
use crate::made::Made;
use crate::maker::{Maker, Order};
use crate::reach::name_of;

/// The effort spent on finding out whether one other level can be had.
const SURVEY_EFFORT: u64 = 200_000;

/// `try another value for --digits`
pub(crate) fn try_other(setting: Setting) -> Message {
    message!("make-try-other", option = setting)
}

/// `leave out --givens`
pub(crate) fn try_without(setting: Setting) -> Message {
    message!("make-try-without", option = setting)
}

/// `try --base 10`
pub(crate) fn try_value(setting: Setting, value: impl ToString) -> Message {
    message!("make-try-value", option = setting.to(value))
}

impl Maker {
    /// The grades of an aim that the kind has, or is worth asking for.
    pub(crate) fn grades_of(&self, aim: Aim) -> Vec<u8> {
        (aim.least..=aim.most)
            .filter(|grade| self.method.has_grade(*grade) && self.reach.grades.contains(grade))
            .collect()
    }

    /// Refuses at once an aim that the kind can't reach.
    pub(crate) fn check_reach(&self) -> Result<(), Error> {
        if !self.grades_of(self.aim).is_empty() {
            return Ok(());
        }
        let grades = self.grades_of(Aim::ANY);
        let count = grades.len();
        let grades = Message::list(Joint::And, grades.iter().map(u8::to_string));
        if !(self.aim.least..=self.aim.most).any(|grade| self.method.has_grade(grade)) {
            let cause = message!("make-grades-of-kind", count = count, grades = grades);
            return Err(ErrorKind::Unmet.because(cause));
        }
        Err(ErrorKind::Unmet.because(message!("make-grades-with-usual-options", grades = grades)))
    }

    pub(crate) fn shortfall(&self, aim: Aim, found: u64, budget: &Budget) -> Error {
        let cause = match (aim.technique, aim.level()) {
            (Some(technique), _) => {
                message!(
                    "make-too-few-for-technique",
                    found = found,
                    technique = name_of(technique)
                )
            }
            _ if aim.least == aim.most => {
                message!("make-too-few-of-grade", found = found, grade = aim.least)
            }
            (None, Some(level)) => {
                message!("make-too-few-of-level", found = found, level = level.name())
            }
            (None, None) => message!("make-too-few", found = found),
        };
        let mut advice = Vec::from_iter(self.alternatives(aim, budget));
        if self.bounds.max.is_some() {
            advice.push(message!("make-try-larger", option = Setting::Max));
        }
        if self.bounds.no_carries {
            advice.push(try_without(Setting::NoCarries));
        }
        advice.extend(self.method.advice(&mut self.trial(0, Aim::ANY, budget)));
        ErrorKind::Unmet
            .because(cause)
            .with_help(Message::advice(advice))
    }

    /// What the same options do give: other techniques, grades or levels.
    fn alternatives(&self, asked: Aim, budget: &Budget) -> Option<Message> {
        if asked.technique.is_some() {
            self.other_techniques(asked, budget)
        } else if self.rises {
            self.other_grades(asked, budget)
        } else {
            self.other_levels(asked.level()?, budget)
        }
    }

    fn other_techniques(&self, asked: Aim, budget: &Budget) -> Option<Message> {
        let mut hardest = BTreeSet::new();
        for level in [Level::Easy, Level::Medium] {
            for made in self.sample(level.into(), usize::MAX, budget) {
                hardest.extend(made.traits.techniques.last().copied());
            }
        }
        hardest.retain(|&technique| Some(technique) != asked.technique);
        let names = listed(hardest.into_iter().map(name_of).collect())?;
        Some(message!("make-other-techniques", techniques = names))
    }

    fn other_grades(&self, asked: Aim, budget: &Budget) -> Option<Message> {
        let grades = (1..=TOP_GRADE)
            .filter(|&grade| grade != asked.least && self.gives(asked.at(grade), budget))
            .collect();
        Some(message!(
            "make-other-grades",
            grades = listed::<u8>(grades)?
        ))
    }

    fn other_levels(&self, asked: Level, budget: &Budget) -> Option<Message> {
        let levels = Level::ALL
            .into_iter()
            .filter(|&level| level != asked && self.gives(level.into(), budget))
            .map(Level::name)
            .collect();
        Some(message!(
            "make-other-levels",
            levels = listed::<&str>(levels)?
        ))
    }

    fn gives(&self, aim: Aim, budget: &Budget) -> bool {
        !self.grades_of(aim).is_empty() && !self.sample(aim, 1, budget).is_empty()
    }

    /// Up to `most` puzzles, from a short run through all the tiers.
    fn sample(&self, aim: Aim, most: usize, budget: &Budget) -> Vec<Made> {
        let tiers = self.method.patience(aim).len();
        let mut found = Vec::new();
        let mut effort = 0;
        let mut number = 0;
        while found.len() < most && effort <= SURVEY_EFFORT && budget.stop().is_none() {
            let order = Order {
                aim,
                tier: number % tiers,
                wanted: Vec::new(),
                is_choosy: true,
            };
            let attempt = self.attempt(&order, number as u64, budget);
            effort += attempt.effort;
            found.extend(attempt.made);
            number += 1;
        }
        found
    }
}

fn listed<T: ToString>(items: Vec<T>) -> Option<Message> {
    (!items.is_empty()).then(|| Message::list(Joint::Commas, items))
}
