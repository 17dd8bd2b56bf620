//! The puzzle of the day, which is the same for everyone.

use std::collections::BTreeSet;

use super::Game;
use crate::error::{Error, ErrorKind};
use crate::explain::Level;
use crate::generate::{Kind, Recipe, themes};
use crate::solve::Budget;

const MONTHS: &str = "January February March April May June July August September October November December";
const STRIDE: usize = 2003;

#[derive(Clone, Copy, serde::Deserialize)]
pub(crate) struct Date {
    year: u16,
    month: u8,
    day: u8,
}

/// The themes' words of middling length that are not in the general list. A day's sum has one of
/// them, and the rest from that list, so no sum comes again until all have had their turn.
pub(super) fn words_of_the_day() -> Result<Vec<String>, Error> {
    let spellings = |theme| Ok(themes::words(theme)?.words.into_iter().map(|word| word.spelling).collect());
    let lists: Vec<Vec<String>> = themes::names().map(spellings).collect::<Result<_, Error>>()?;
    let general: Vec<String> = spellings(themes::COMMON)?;
    let mut words: BTreeSet<_> =
        lists.into_iter().flatten().filter(|word| (4..=5).contains(&word.len())).collect();
    general.iter().for_each(|word| _ = words.remove(word));
    Ok(words.into_iter().collect())
}

impl Game {
    pub(crate) fn daily(
        Date { year, month, day }: Date,
        mut kind: Kind,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let name =
            MONTHS.split(' ').nth(usize::from(month).wrapping_sub(1)).filter(|_| (1..=31).contains(&day));
        let name = name.ok_or_else(|| ErrorKind::Options.because("there is no such date"))?;
        if let Kind::Alphametic(options) = &mut kind {
            let words = words_of_the_day()?;
            // Every month counts as 31 days, and a prime stride keeps neighbours in the alphabet apart.
            let number = (usize::from(year) * 12 + usize::from(month)) * 31 + usize::from(day);
            options.include = vec![words[number * STRIDE % words.len()].clone()];
        }
        let seed = u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day);
        let mut game = Self::made(Recipe { level: Some(Level::Medium), ..Recipe::new(kind) }, seed, budget)?;
        game.save.title = Some(format!("Daily, {day} {name}"));
        Ok(game)
    }
}
