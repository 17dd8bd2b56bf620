//! The puzzle of the day, which is the same for everyone.

use std::collections::BTreeSet;

use super::Game;
use sumsmith_make::{Kind, Recipe, themes};
use sumsmith_model::{Error, ErrorKind};
use sumsmith_prove::Level;
use sumsmith_solve::Budget;

const MONTHS: &str =
    "January February March April May June July August September October November December";
const STRIDE: usize = 2003;

#[derive(Clone, Copy, serde::Deserialize)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

/// The themes' words of middling length that are not in the general list. A day's sum has one of
/// them, and the rest from that list, so no sum comes again until all have had their turn.
fn words_of_the_day() -> Result<Vec<String>, Error> {
    let spellings = |theme| {
        Ok(themes::words(theme)?
            .words
            .into_iter()
            .map(|word| word.spelling)
            .collect())
    };
    let lists: Vec<Vec<String>> = themes::names()
        .map(spellings)
        .collect::<Result<_, Error>>()?;
    let general: Vec<String> = spellings(themes::COMMON)?;
    let mut words: BTreeSet<_> = lists
        .into_iter()
        .flatten()
        .filter(|word| (4..=5).contains(&word.len()))
        .collect();
    general.iter().for_each(|word| _ = words.remove(word));
    Ok(words.into_iter().collect())
}

impl Date {
    fn word(self, words: &[String]) -> &str {
        // Every month counts as 31 days, and a prime stride keeps neighbours in the alphabet apart.
        let number =
            (usize::from(self.year) * 12 + usize::from(self.month)) * 31 + usize::from(self.day);
        &words[number * STRIDE % words.len()]
    }
}

impl Game {
    pub fn daily(date: Date, mut kind: Kind, budget: &Budget) -> Result<Self, Error> {
        let Date { year, month, day } = date;
        let name = MONTHS
            .split(' ')
            .nth(usize::from(month).wrapping_sub(1))
            .filter(|_| (1..=31).contains(&day));
        let name = name.ok_or_else(|| ErrorKind::Options.because("there is no such date"))?;
        if let Kind::Alphametic(options) = &mut kind {
            options.include = vec![date.word(&words_of_the_day()?).into()];
        }
        let seed = u64::from(year) * 10_000 + u64::from(month) * 100 + u64::from(day);
        let mut game = Self::made(
            {
                let mut recipe = Recipe::new(kind);
                recipe.level = Some(Level::Medium);
                recipe
            },
            seed,
            budget,
        )?;
        game.save.title = Some(format!("Daily, {day} {name}"));
        Ok(game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_daily_sum_comes_twice_in_a_year() {
        let words = words_of_the_day().unwrap();
        let year = (1..=12).flat_map(|month| {
            (1..=31).map(move |day| Date {
                year: 2027,
                month,
                day,
            })
        });
        assert_eq!(
            year.clone()
                .map(|date| date.word(&words))
                .collect::<BTreeSet<_>>()
                .len(),
            12 * 31
        );
        for date in year.step_by(19) {
            let game = Game::daily(
                date,
                Kind::Alphametic(Default::default()),
                &Budget::default(),
            )
            .unwrap();
            let is_special = |word: &&str| words.iter().any(|it| it.eq_ignore_ascii_case(word));
            let special: Vec<_> = game
                .save
                .puzzle
                .split([' ', ';'])
                .filter(is_special)
                .collect();
            assert_eq!(
                special,
                [date.word(&words).to_uppercase()],
                "{}",
                game.save.puzzle
            );
            assert_eq!(game.save.level, Some(Level::Medium));
        }
    }
}
