//! Fair puzzles from a setter's own phrase.

use sumsmith_prove::Explain;
use sumsmith_solve::CheckFairness;
mod narrow;
#[cfg(test)]
mod tests;
mod vary;

use std::collections::BTreeSet;

use serde::Deserialize;

use crate::aim::TOP_FINE_GRADE;
use crate::made::{Made, Traits};
use crate::themes;
use narrow::Draft;
use sumsmith_model::{Error, ErrorKind, Message, Setting};
use sumsmith_prove::{Level, Rating};
use sumsmith_read::ReadOptions;
use sumsmith_solve::Budget;

const MOST_OFFERS: usize = 1000;
/// The tries of a technique after which an offer counts as grade 10.
const MOST_MOVES: u64 = 1_000_000;

/// How to compose.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ComposeOptions {
    /// The most puzzles to offer
    #[cfg_attr(
        feature = "clap",
        arg(short = 'n', value_name = "N", default_value_t = 10)
    )]
    #[serde(alias = "n")]
    pub count: usize,
    /// The list that words are added from; common words if not given
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME"))]
    pub theme: Option<String>,
    /// The text of your own list of words, in place of a theme
    #[cfg_attr(
        feature = "cli",
        arg(
            long,
            value_name = "FILE",
            conflicts_with = "theme",
            help = "Your own list of words; - for standard input"
        )
    )]
    pub words: Option<String>,
    /// Another seed tries the list's words in another order
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", default_value_t = 0))]
    pub seed: u64,
}

impl Default for ComposeOptions {
    fn default() -> Self {
        Self {
            count: 10,
            theme: None,
            words: None,
            seed: 0,
        }
    }
}

/// A fair puzzle from a phrase. It serializes as `sumsmith compose --json` prints it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Offer {
    /// The puzzle and its grade.
    pub made: Made,
    /// What was done to the phrase, such as `given E = 4`.
    pub change: String,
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

/// Makes a phrase fair: by givens or a condition if it has several solutions, and by a word repeated,
/// a word added or another base if it has none. A lone `_` stands for a word of the list.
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
    if !(1..=MOST_OFFERS).contains(&options.count) {
        return Err(ErrorKind::Options.because("1 to 1,000 puzzles can be offered"));
    }
    let list = themes::chosen(options.words.as_deref(), options.theme.as_deref())?;
    let mut notes = list.notes();
    let workshop = vary::Workshop::new(&list, options.seed, options.count, budget);
    let template = vary::Template::of(phrase);
    let puzzle = sumsmith_read::read(&template.plain(), rules)?;
    let Some(alphametic) = puzzle
        .alphametic()
        .filter(|it| it.has_letters() || template.has_gaps())
    else {
        return Err(ErrorKind::Input
            .because("there are no letters here to compose with")
            .with_help("try MERRY + XMAS = SANTA"));
    };
    notes.extend(sumsmith_locales::Wording::default().say_all(&puzzle.remarks()));
    let groups = if template.has_gaps() {
        workshop.filled(&template, alphametic, rules)?
    } else {
        let check = puzzle.check(budget);
        check.unsettled().map_or(Ok(()), Err)?;
        notes.push(format!("as it stands, this has {}", check.standing()));
        match check.count() {
            _ if check.is_fair() => {
                vec![vec![Draft {
                    text: puzzle.to_string(),
                    change: "unchanged".into(),
                    cost: 0,
                }]]
            }
            0 => workshop.varied(alphametic),
            _ => narrow::narrowed(&puzzle, options.count, budget),
        }
    };
    let offers = ranked(groups, options.count, budget);
    budget.stop().map_or(Ok(()), Err)?;
    if offers.is_empty() {
        let advice = Message::from("try other words").or("another list in " + Setting::Words);
        return Err(ErrorKind::Unmet
            .because("found no fair puzzle close to this phrase")
            .with_help(advice));
    }
    Ok(Composition { offers, notes })
}

/// The draft as it is read back, if a finished search finds it fair.
fn offer(draft: &Draft, budget: &Budget) -> Option<Offer> {
    let puzzle = sumsmith_read::parse(&draft.text).ok()?;
    let solution = puzzle
        .check(budget)
        .only_solution()
        .ok()?
        .iter()
        .map(|&value| value as u8)
        .collect();
    let rating = puzzle.rate(Level::Expert, &budget.clone().work(MOST_MOVES));
    let Rating {
        level,
        grade,
        score,
    } = rating.unwrap_or(Rating::BEYOND);
    let made = Made {
        puzzle,
        level,
        grade,
        score,
        notes: Vec::new(),
        solution,
        traits: Traits::default(),
    };
    Some(Offer {
        made,
        change: draft.change.clone(),
    })
}

/// Each group holds one kind of change. Within it the least change comes first, and then the shortest
/// proof; and the best of each group comes before the second of any, so that a setter has a choice.
fn ranked(groups: Vec<Vec<Draft>>, count: usize, budget: &Budget) -> Vec<Offer> {
    let (mut all, mut seen) = (Vec::new(), BTreeSet::new());
    for mut drafts in groups {
        drafts.sort_by_key(|it| it.cost);
        let fresh = drafts.iter().filter(|it| seen.insert(it.text.clone()));
        let priced = |draft: &Draft| {
            let offer = offer(draft, budget)?;
            // One more given is better than a slog.
            let slog = narrow::GIVEN * u32::from(offer.made.grade.saturating_sub(TOP_FINE_GRADE));
            Some((draft.cost + slog, offer))
        };
        let mut offers: Vec<_> = fresh.filter_map(priced).take(count + 5).collect();
        offers.sort_by_key(|(cost, it)| (*cost, it.made.score));
        all.extend(
            offers
                .into_iter()
                .enumerate()
                .map(|(place, (cost, it))| ((place, cost), it)),
        );
    }
    all.sort_by_key(|(rank, _)| *rank);
    all.into_iter()
        .take(count)
        .map(|(_, offer)| offer)
        .collect()
}
