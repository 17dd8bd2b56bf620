//! New puzzles: made to a recipe, composed from a phrase, or searched for in a list of words.

use std::ops::ControlFlow;

use serde::{Serialize, Serializer};
use sumsmith_locales::Wording;
use sumsmith_request::MadeReport;

use crate::{
    Budget, ComposeOptions, Error, Level, Locale, Puzzle, ReadOptions, Recipe, SearchOptions, Stop,
};

/// A new puzzle. It serializes as `sumsmith new --json` prints it.
#[derive(Clone, Debug, PartialEq)]
pub struct Made {
    /// As it is read back from its own text.
    pub puzzle: Puzzle,
    /// The level that explaining it gives.
    pub level: Level,
    /// The grade that explaining it gives, from 1 to 10.
    pub grade: u8,
    /// The score that explaining it gives.
    pub score: u64,
    /// What had to be settled for, such as letters revealed or words from outside the list.
    pub notes: Vec<String>,
    made: sumsmith_make::Made,
}

impl Made {
    fn new(made: sumsmith_make::Made, locale: Locale) -> Self {
        Self {
            puzzle: Puzzle::new(made.puzzle.clone(), locale),
            level: made.level,
            grade: made.grade,
            score: made.score,
            notes: locale.wording().say_all(made.notes()),
            made,
        }
    }

    /// The value of its question, in decimal, if it has one.
    pub fn answer(&self) -> Option<String> {
        self.made.answer()
    }
}

impl Serialize for Made {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        MadeReport::of(&self.made, &self.puzzle.locale.wording()).serialize(serializer)
    }
}

/// Makes fair puzzles to a recipe. The same recipe and seed give the same puzzles.
pub struct Maker {
    maker: sumsmith_make::Maker,
    locale: Locale,
    notes: Vec<String>,
}

impl Maker {
    /// Refuses a recipe that can't be met.
    pub fn new(recipe: Recipe, seed: u64) -> Result<Self, Error> {
        Self::new_in(Locale::default(), recipe, seed)
    }

    /// Like [`new`](Self::new), with the notes, the errors and all that is said of the puzzles in
    /// a language.
    pub fn new_in(locale: Locale, recipe: Recipe, seed: u64) -> Result<Self, Error> {
        let maker = locale.worded(sumsmith_make::Maker::new(recipe, seed))?;
        Ok(Self {
            notes: locale.wording().say_all(maker.notes()),
            maker,
            locale,
        })
    }

    /// What was left out of the recipe's list of words.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The first puzzle.
    pub fn first(&self, budget: &Budget) -> Result<Made, Error> {
        let made = self.locale.worded(self.maker.first(budget))?;
        Ok(Made::new(made, self.locale))
    }

    /// Hands over different puzzles until `take` breaks. A range of grades rises by one with each,
    /// and stays at its top. It is an error if the budget is spent first, or if the recipe runs
    /// dry; that error says what can be had instead.
    pub fn each(
        &self,
        budget: &Budget,
        mut take: impl FnMut(Made) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let hand_over = |made| take(Made::new(made, self.locale));
        self.locale.worded(self.maker.each(budget, hand_over))
    }

    /// Like [`each`](Self::each), but it ends after `count` puzzles, and spreads a range of grades
    /// evenly over them. It returns notes on the whole run, such as which words are in no puzzle.
    pub fn several(
        &self,
        count: u64,
        budget: &Budget,
        mut take: impl FnMut(Made) -> ControlFlow<()>,
    ) -> Result<Vec<String>, Error> {
        let hand_over = |made| take(Made::new(made, self.locale));
        let ending = self.maker.run(count, budget, hand_over);
        let notes = self.locale.worded(ending)?;
        Ok(self.locale.wording().say_all(&notes))
    }
}

/// A fair puzzle from a phrase. It serializes as `sumsmith compose --json` prints it.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    /// The puzzle and its grade.
    pub made: Made,
    /// What was done to the phrase, such as `given E = 4`.
    pub change: String,
    offer: sumsmith_make::Offer,
}

impl Serialize for Offer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        MadeReport::of_offer(&self.offer, &Wording::default()).serialize(serializer)
    }
}

/// What [`compose`] comes to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Composition {
    /// The best first. There is at least one.
    pub offers: Vec<Offer>,
    /// How the phrase stands as it was typed, and what was left out of it or of the list.
    pub notes: Vec<String>,
}

/// Makes a phrase fair: by givens or a condition if it has several solutions, and by a word
/// repeated, a word added or another base if it has none. A lone `_` stands for a word of the list.
///
/// ```
/// let (rules, options, budget) = Default::default();
/// let composition = sumsmith::compose("MERRY + XMAS = SANTA", &rules, &options, &budget)?;
/// assert!(composition.offers.iter().all(|offer| offer.made.puzzle.solve().is_unique()));
/// # Ok::<(), sumsmith::Error>(())
/// ```
pub fn compose(
    phrase: &str,
    rules: &ReadOptions,
    options: &ComposeOptions,
    budget: &Budget,
) -> Result<Composition, Error> {
    let wording = Wording::default();
    let composition = sumsmith_make::compose(phrase, rules, options, budget)?;
    let notes = wording.say_all(composition.notes());
    let mut offers = Vec::new();
    for offer in composition.offers {
        offers.push(Offer {
            made: Made::new(offer.made.clone(), Locale::default()),
            change: wording.say(offer.change()),
            offer,
        });
    }
    Ok(Composition { offers, notes })
}

/// Finds every puzzle that a list of words holds.
pub struct Search {
    search: sumsmith_make::Search,
    notes: Vec<String>,
}

impl Search {
    /// `words` is the text of the list.
    pub fn new(words: &str, options: SearchOptions) -> Result<Self, Error> {
        let search = sumsmith_make::Search::new(words, options)?;
        Ok(Self {
            notes: Wording::default().say_all(search.remarks()),
            search,
        })
    }

    /// What was left out of the list.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Hands over the text of each puzzle, in a fixed order. Returns why it ended early, if it did.
    pub fn each(&self, budget: &Budget, take: impl FnMut(&str) -> ControlFlow<()>) -> Option<Stop> {
        self.search.each(budget, take)
    }
}
