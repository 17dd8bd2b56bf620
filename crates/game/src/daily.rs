//! The puzzle of the day, which is the same for everyone.

use std::collections::BTreeSet;

use sumsmith_make::{Kind, Recipe, themes};
use sumsmith_model::{Budget, Error, ErrorKind, message};

use crate::Game;

/// A prime, which keeps neighbours in the alphabet many days apart.
const STRIDE: usize = 2003;
const WORD_LENGTHS: std::ops::RangeInclusive<usize> = 4..=5;

#[derive(Clone, Copy, serde::Deserialize)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

/// The English themes' words of middling length that are not in the general list. A day's sum has
/// one of them, and the rest from that list, so no sum comes again until all have had their turn.
fn words_of_the_day() -> Result<Vec<String>, Error> {
    let mut words = BTreeSet::new();
    for theme in themes::of_language("en") {
        for word in themes::words(theme)?.words {
            if WORD_LENGTHS.contains(&word.spelling.len()) {
                words.insert(word.spelling);
            }
        }
    }
    for word in themes::words(themes::COMMON)?.words {
        words.remove(&word.spelling);
    }
    Ok(words.into_iter().collect())
}

impl Date {
    fn word(self, words: &[String]) -> &str {
        // Every month counts as 31 days.
        let months = usize::from(self.year) * 12 + usize::from(self.month);
        let days = months * 31 + usize::from(self.day);
        &words[days % words.len() * STRIDE % words.len()]
    }
}

impl Game {
    pub fn daily(date: Date, mut recipe: Recipe, budget: &Budget) -> Result<Self, Error> {
        let Date { year, month, day } = date;
        if !(1..=12).contains(&month) || !(1..=31).contains(&day) {
            return Err(ErrorKind::Options.because(message!("game-no-such-date")));
        }
        match &mut recipe.kind {
            Kind::Alphametic(options) => {
                options.include = vec![date.word(&words_of_the_day()?).into()]
            }
            Kind::CrossMath(options) => options.bank = true,
            _ => {}
        }
        let seed = u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day);
        Self::made(recipe, seed, budget)
    }
}

#[cfg(test)]
mod tests {
    use sumsmith_prove::Level;

    use super::*;

    #[test]
    fn no_daily_sum_comes_twice_in_a_year() {
        let words = words_of_the_day().unwrap();
        let mut dates = Vec::new();
        for month in 1..=12 {
            dates.extend((1..=31).map(|day| Date {
                year: 2027,
                month,
                day,
            }));
        }
        let chosen: BTreeSet<_> = dates.iter().map(|date| date.word(&words)).collect();
        assert_eq!(chosen.len(), dates.len());

        for &date in dates.iter().step_by(61) {
            let mut recipe = Recipe::new(Kind::Alphametic(Default::default()));
            recipe.level = Some(Level::Medium);
            let save = Game::daily(date, recipe, &Budget::default()).unwrap().save;
            let is_special = |word: &&str| {
                words
                    .iter()
                    .any(|special| special.eq_ignore_ascii_case(word))
            };
            let special: Vec<_> = save.puzzle.split([' ', ';']).filter(is_special).collect();
            assert_eq!(
                special,
                [date.word(&words).to_uppercase()],
                "{}",
                save.puzzle
            );
            assert_eq!(save.level, Some(Level::Medium));
        }
    }
}
