//! The versions of a sheet: the puzzles as they were given, and others of the same grades.

use std::ops::ControlFlow;

use sumsmith_make::Twins;
use sumsmith_model::parallel::{Sender, in_order};
use sumsmith_model::{Budget, Error, ErrorKind, Message, Setting, Stop, message};

use crate::document::{Document, Problem};
use crate::item::{Item, MOST_TO_FIND};
use crate::options::{SheetOptions, Sort};

/// A refusal names no more puzzles than this.
const MOST_NAMED: usize = 10;

#[derive(Clone, Debug)]
pub(crate) struct Version {
    /// From A, if the sheet has several.
    pub(crate) letter: Option<char>,
    pub(crate) items: Vec<Item>,
}

impl Version {
    /// `done` is called for each puzzle that is ready. A version is made whole before the next is
    /// begun, so asking for one more changes none of the others, and a key that is printed later fits.
    pub(crate) fn all(
        document: &Document,
        options: &SheetOptions,
        budget: &Budget,
        done: &dyn Fn(),
    ) -> Result<Vec<Self>, Error> {
        let points = options.points_for(document.problems.len())?;
        let mut first = items_of(&document.problems, options, budget, done)?;
        refuse_faulty(&first, options)?;
        for (item, points) in first.iter_mut().zip(points) {
            item.points = Some(points);
        }
        let mut all = vec![first];
        if options.version_count() > 1 {
            let mut twins = Twins::new(document.puzzles(), options.seed);
            while all.len() < options.version_count() {
                let mut items = items_of(
                    &twins_of(&all[0], &mut twins, budget)?,
                    options,
                    budget,
                    done,
                )?;
                for (item, original) in items.iter_mut().zip(&all[0]) {
                    item.points = original.points;
                }
                all.push(items);
            }
        }
        let order = order_of(&all[0], document, options.sort);
        let has_letters = all.len() > 1;
        let version = |(letter, items): (char, Vec<Item>)| {
            let mut ranked: Vec<(usize, Item)> = order.iter().copied().zip(items).collect();
            ranked.sort_by_key(|&(place, _)| place);
            Self {
                letter: has_letters.then_some(letter),
                items: ranked.into_iter().map(|(_, item)| item).collect(),
            }
        };
        Ok(('A'..='Z').zip(all).map(version).collect())
    }

    /// The points of all its puzzles, if they have any.
    pub(crate) fn points(&self) -> Option<u64> {
        self.items
            .iter()
            .map(|item| item.points.map(u64::from))
            .sum()
    }
}

/// The place on the sheet of each puzzle. Sorting moves none past prose or a heading.
fn order_of(items: &[Item], document: &Document, sort: Sort) -> Vec<usize> {
    let mut sorted: Vec<usize> = (0..items.len()).collect();
    if sort == Sort::Level {
        for run in document
            .outline
            .sections
            .iter()
            .flat_map(|section| section.runs())
        {
            sorted[run].sort_by_key(|&index| (items[index].rating.is_none(), items[index].rating));
        }
    }
    let mut places = vec![0; items.len()];
    for (place, index) in sorted.into_iter().enumerate() {
        places[index] = place;
    }
    places
}

fn items_of(
    problems: &[Problem],
    options: &SheetOptions,
    budget: &Budget,
    done: &dyn Fn(),
) -> Result<Vec<Item>, Error> {
    let mut items = Vec::with_capacity(problems.len());
    let work = |problem, send: Sender<Result<Item, Stop>>| {
        // A puzzle sends one result, so it has nothing to stop if nobody listens.
        let _ = send(Item::new(problem, options, budget));
    };
    let flow = in_order(budget.threads, problems.iter(), work, |result| {
        match result {
            Ok(item) => items.push(item),
            Err(stop) => return ControlFlow::Break(stop),
        }
        done();
        ControlFlow::Continue(())
    });
    if let ControlFlow::Break(stop) = flow {
        let error = Error::from(stop).about_puzzle(items.len() + 1);
        return Err(error.with_help(message!("print-nothing-written")));
    }
    Ok(items)
}

/// What stands in the place of each of these puzzles in the next version.
fn twins_of(items: &[Item], twins: &mut Twins, budget: &Budget) -> Result<Vec<Problem>, Error> {
    let mut problems = Vec::new();
    for (number, item) in (1..).zip(items) {
        let twin = match item.rating {
            Some(rating) => twins.of(item.puzzle(), rating.grade, budget),
            None => Err(ErrorKind::Unmet.because(message!("print-no-grade-to-match"))),
        };
        let advice = [
            message!("print-leave-puzzle-out"),
            message!("print-ask-for-fewer", option = Setting::Versions),
        ];
        let twin = twin.map_err(|error| {
            error
                .about_puzzle(number)
                .with_help(Message::advice(advice))
        })?;
        problems.push(twin.into());
    }
    Ok(problems)
}

fn refuse_faulty(items: &[Item], options: &SheetOptions) -> Result<(), Error> {
    if items.is_empty() {
        return Err(ErrorKind::Input.because(message!("print-no-puzzle")));
    }
    let faulty: Vec<(usize, &Item)> = (1..)
        .zip(items)
        .filter(|(_, item)| !item.is_printable(options))
        .collect();
    if faulty.is_empty() {
        return Ok(());
    }
    let mut causes = Vec::new();
    for &(number, item) in faulty.iter().take(MOST_NAMED) {
        causes.push(
            if item.puzzle().question.is_some() && item.outcome.count() > 0 {
                message!("print-puzzle-has-no-one-answer", number = number)
            } else {
                message!(
                    "print-puzzle-has",
                    number = number,
                    solutions = item.outcome.solutions()
                )
            },
        );
    }
    if faulty.len() > MOST_NAMED {
        causes.push(message!(
            "print-more-are-unfair",
            count = faulty.len() - MOST_NAMED
        ));
    }
    let mut advice = vec![message!("print-needs-one-solution")];
    if faulty.iter().any(|(_, item)| item.outcome.count() > 1) {
        advice.push(message!(
            "print-try-find-all",
            option = Setting::FindAll,
            most = MOST_TO_FIND
        ));
    }
    advice.push(message!("print-try-force", option = Setting::Force));
    Err(ErrorKind::Unfair
        .because(Message::advice(causes))
        .with_help(Message::advice(advice)))
}
