//! The puzzle of the day, which is the same for everyone.

use super::Game;
use crate::error::{Error, ErrorKind};
use crate::explain::Level;
use crate::generate::{Kind, Recipe, themes};
use crate::solve::Budget;

const MONTHS: &str = "January February March April May June July August September October November December";

#[derive(Clone, Copy, serde::Deserialize)]
pub(crate) struct Date {
    year: u16,
    month: u8,
    day: u8,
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
            options.theme =
                themes::names().nth(usize::from(day + month) % themes::names().count()).map(String::from);
        }
        let seed = u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day);
        let mut game = Self::made(Recipe { level: Some(Level::Medium), ..Recipe::new(kind) }, seed, budget)?;
        game.save.title = Some(format!("Daily, {day} {name}"));
        Ok(game)
    }
}
