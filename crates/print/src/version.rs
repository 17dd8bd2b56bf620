//! The versions of a sheet: the puzzles as they were given, and others of the same grades.

use std::ops::ControlFlow;

use super::direction;
use super::item::{Item, MOST_TO_FIND};
use super::options::{SheetOptions, Sort};
use sumsmith_make::Twins;
use sumsmith_model::Puzzle;
use sumsmith_model::parallel::in_order;
use sumsmith_model::{Error, ErrorKind, Message, Setting};
use sumsmith_solve::Budget;

#[derive(Clone, Debug)]
pub(super) struct Version {
    /// From A, if the sheet has several.
    pub(super) letter: Option<char>,
    pub(super) items: Vec<Item>,
}

impl Version {
    /// `done` is called for each puzzle that is ready.
    pub(super) fn all(
        puzzles: &[Puzzle],
        options: &SheetOptions,
        budget: &Budget,
        done: &dyn Fn(),
    ) -> Result<Vec<Self>, Error> {
        let points = options.points_for(puzzles.len())?;
        let mut first = items(puzzles, options, budget, done)?;
        refuse_faulty(&first, options)?;
        first
            .iter_mut()
            .zip(points)
            .for_each(|(item, points)| item.points = Some(points));
        let mut rows = with_twins(first, options, budget, done)?;
        if options.sort == Sort::Level {
            rows.sort_by_key(|row| (row[0].rating.is_none(), row[0].rating));
        }
        let count = options.version_count();
        let mut versions: Vec<_> = ('A'..)
            .take(count)
            .map(|it| Self {
                letter: (count > 1).then_some(it),
                items: Vec::new(),
            })
            .collect();
        for row in rows {
            versions
                .iter_mut()
                .zip(row)
                .for_each(|(version, item)| version.items.push(item));
        }
        Ok(versions)
    }

    /// The sheet's title, and which version this is.
    pub(super) fn heading(&self, title: &str) -> String {
        direction::prose(title)
            + &self
                .letter
                .map_or(String::new(), |letter| format!(" · Version\u{a0}{letter}"))
    }

    pub(super) fn points(&self) -> Option<u64> {
        self.items
            .iter()
            .map(|item| item.points.map(u64::from))
            .sum()
    }

    /// With their numbers.
    pub(super) fn numbered(&self) -> impl Iterator<Item = (usize, &Item)> {
        (1..).zip(&self.items)
    }
}

fn items(
    puzzles: &[Puzzle],
    options: &SheetOptions,
    budget: &Budget,
    done: &dyn Fn(),
) -> Result<Vec<Item>, Error> {
    let mut items = Vec::with_capacity(puzzles.len());
    let flow = in_order(
        budget.threads,
        puzzles.iter(),
        |puzzle, send| _ = send(Item::new(puzzle, options, budget)),
        |item| {
            done();
            item.map(|item| items.push(item))
                .map_or_else(ControlFlow::Break, ControlFlow::Continue)
        },
    );
    match flow {
        ControlFlow::Break(stop) => Err(Error::from(stop)
            .about_puzzle(items.len() + 1)
            .with_help("no sheet was written")),
        ControlFlow::Continue(()) => Ok(items),
    }
}

/// For each puzzle, itself and what stands in its place in the other versions.
fn with_twins(
    first: Vec<Item>,
    options: &SheetOptions,
    budget: &Budget,
    done: &dyn Fn(),
) -> Result<Vec<Vec<Item>>, Error> {
    let count = options.version_count() - 1;
    if count == 0 {
        return Ok(first.into_iter().map(|item| vec![item]).collect());
    }
    let mut twins = Twins::new(first.iter().map(|item| &item.puzzle), options.seed);
    let row = |(item, number): (Item, usize)| {
        let ungraded = || {
            ErrorKind::Unmet
                .because("only a fair puzzle with no goal has a grade for other versions to match")
        };
        let puzzles = item
            .rating
            .ok_or_else(ungraded)
            .and_then(|it| (0..count).map(|_| twins.of(&item.puzzle, it.grade, budget)).collect::<Result<Vec<_>, _>>());
        let advice =
            Message::from("leave that puzzle out").or("ask for fewer " + Setting::Versions);
        let puzzles = puzzles.map_err(|error| error.about_puzzle(number).with_help(advice))?;
        let points = item.points;
        let others = items(&puzzles, options, budget, done)?
            .into_iter()
            .map(|it| Item { points, ..it });
        Ok(std::iter::once(item).chain(others).collect())
    };
    first.into_iter().zip(1..).map(row).collect()
}

fn refuse_faulty(items: &[Item], options: &SheetOptions) -> Result<(), Error> {
    const NAMED: usize = 10;
    if items.is_empty() {
        return Err(ErrorKind::Input.because("there is no puzzle to print"));
    }
    let is_faulty = |item: &Item| !item.is_fair && !item.asks_for_all() && !options.force;
    let faulty: Vec<_> = items
        .iter()
        .zip(1..)
        .filter(|(item, _)| is_faulty(item))
        .collect();
    let name = |(item, number): &(&Item, usize)| format!("puzzle {number} has {}", item.standing);
    let mut named: Vec<_> = faulty.iter().take(NAMED).map(name).collect();
    named.extend(
        (faulty.len() > NAMED)
            .then(|| format!("and {} more have not exactly one", faulty.len() - NAMED)),
    );
    let mut advice = Message::from(
        "a puzzle to hand out needs exactly one solution, or one answer to its question",
    );
    if faulty.iter().any(|(item, _)| item.outcome.count() > 1) {
        advice = advice
            .then(Setting::FindAll + format!(" sets one with up to {MOST_TO_FIND} as “find all”"));
    }
    let advice = advice.then(Setting::Force + " prints it anyway");
    if named.is_empty() {
        Ok(())
    } else {
        Err(ErrorKind::Unfair
            .because(named.join("; "))
            .with_help(advice))
    }
}
