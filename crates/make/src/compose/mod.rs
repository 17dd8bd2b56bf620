//! Fair puzzles from a setter's own phrase.

mod gaps;
mod narrow;
#[cfg(test)]
mod tests;
mod vary;

use std::collections::BTreeSet;

use serde::Deserialize;
use sumsmith_model::{
    Addition, Budget, Error, ErrorKind, Joint, Message, Puzzle, Setting, Writer, message,
};
use sumsmith_prove::{Explain, Level, Rating};
use sumsmith_read::ReadOptions;
use sumsmith_solve::CheckFairness;

use crate::aim::TOP_FINE_GRADE;
use crate::made::Made;
use crate::themes;
use gaps::Template;
use vary::Variations;

const MOST_OFFERS: usize = 1000;
/// How many more drafts of a kind are graded than are offered, so that there is a choice.
const SPARE_DRAFTS: usize = 5;
/// The tries of a technique after which an offer counts as grade 10.
const MOST_MOVES: u64 = 1_000_000;
/// What each given adds to the cost of a draft.
const GIVEN_COST: u32 = 10;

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
        feature = "clap",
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

/// A fair puzzle from a phrase.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Offer {
    /// The puzzle and its grade.
    pub made: Made,
    /// What was done to the phrase, such as `given E = 4`.
    pub change: Message,
}

impl Offer {
    /// What was done to the phrase, such as `given E = 4`.
    pub fn change(&self) -> &Message {
        &self.change
    }
}

/// What [`compose`] comes to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Composition {
    /// The best first. There is at least one.
    pub offers: Vec<Offer>,
    /// How the phrase stands as it was typed, and what was left out of it or of the list.
    pub notes: Vec<Message>,
}

impl Composition {
    /// How the phrase stands as it was typed, and what was left out of it or of the list.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }
}

/// A changed phrase.
#[derive(Clone)]
struct Draft {
    puzzle: Puzzle,
    /// What was done to come by it, in order.
    changes: Vec<Message>,
    /// How far it strays from the phrase.
    cost: u32,
}

impl Draft {
    fn unchanged(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            changes: Vec::new(),
            cost: 0,
        }
    }

    /// The draft after one more change, which gave this puzzle.
    fn changed(&self, puzzle: Puzzle, change: Message, cost: u32) -> Self {
        let mut changes = self.changes.clone();
        changes.push(change);
        Self {
            puzzle,
            changes,
            cost: self.cost + cost,
        }
    }

    /// The draft as it is read back, if a finished search finds it fair.
    fn offer(&self, budget: &Budget) -> Option<Offer> {
        let puzzle = sumsmith_read::parse(&self.puzzle.to_string()).ok()?;
        let solution = puzzle.check(budget).only_solution().ok()?.to_vec();
        let rating = puzzle.rate(Level::Expert, &budget.clone().work(MOST_MOVES));
        let change = if self.changes.is_empty() {
            message!("make-change-none")
        } else {
            Message::List(Joint::Commas, self.changes.clone())
        };
        Some(Offer {
            made: Made::new(puzzle, rating.unwrap_or(Rating::BEYOND), solution),
            change,
        })
    }
}

/// Makes a phrase fair: by givens or a condition if it has several solutions, and by a word repeated,
/// a word added or another base if it has none. A lone `_` stands for a word of the list.
pub fn compose(
    phrase: &str,
    rules: &ReadOptions,
    options: &ComposeOptions,
    budget: &Budget,
) -> Result<Composition, Error> {
    if !(1..=MOST_OFFERS).contains(&options.count) {
        return Err(ErrorKind::Options.because(message!("make-offers-run", most = MOST_OFFERS)));
    }
    let list = themes::chosen(options.words.as_deref(), options.theme.as_deref(), budget)?;
    let template = Template::of(phrase);
    let puzzle = sumsmith_solve::read(&template.with_boxes(), rules, budget)?;
    if !puzzle.is_in_digits() || !puzzle.has_letters() && template.gaps() == 0 {
        return Err(ErrorKind::Input
            .because(message!("make-nothing-to-compose"))
            .with_help(message!("make-try-phrase", phrase = "MERRY + XMAS = SANTA")));
    }
    let mut notes = list.notes();
    notes.extend(puzzle.remarks());
    let variations = Variations::new(&list, options.seed, options.count, budget);
    let groups = if template.gaps() > 0 {
        vec![variations.filled(&template, &puzzle, rules)?]
    } else {
        let check = puzzle.check(budget);
        if let Some(stop) = check.unsettled() {
            return Err(stop.into());
        }
        notes.push(message!(
            "make-note-as-it-stands",
            solutions = check.outcome.solutions()
        ));
        match check.count() {
            _ if check.is_fair() => vec![vec![Draft::unchanged(&puzzle)]],
            0 => variations.varied(&puzzle),
            _ => narrow::narrowed(&puzzle, options.count, budget),
        }
    };
    let offers = ranked(groups, options.count, budget);
    if let Some(stop) = budget.stop() {
        return Err(stop.into());
    }
    if offers.is_empty() {
        return Err(no_offer(&puzzle, template.gaps() > 0));
    }
    Ok(Composition { offers, notes })
}

/// Why nothing close to the phrase is fair, where its shape shows that.
fn no_offer(puzzle: &Puzzle, has_gaps: bool) -> Error {
    if !has_gaps && let Some((addend, total)) = overlong_addend(puzzle) {
        return ErrorKind::Unmet
            .because(message!(
                "make-addend-longer-than-total",
                addend = &addend,
                total = total
            ))
            .with_help(message!("make-try-longer-total", addend = addend));
    }
    let letters = puzzle.letters().count();
    let cause = if letters > usize::from(puzzle.base()) {
        message!(
            "make-no-offer-many-letters",
            letters = letters,
            base = puzzle.base()
        )
    } else {
        message!("make-no-offer")
    };
    let advice = [
        message!("make-try-other-words"),
        message!("make-try-other-list", option = Setting::Words),
    ];
    ErrorKind::Unmet
        .because(cause)
        .with_help(Message::advice(advice))
}

/// An addend that is longer than the total, and that total. No base and no further addend can mend that.
fn overlong_addend(puzzle: &Puzzle) -> Option<(String, String)> {
    let constraints = puzzle.constraints();
    let addition = Addition::of(constraints.first()?)?;
    let [total] = addition.totals[..] else {
        return None;
    };
    let addend = addition
        .addends
        .iter()
        .find(|addend| addend.len() > total.len())?;
    let writer = Writer::letters(puzzle);
    Some((writer.word(addend), writer.word(total)))
}

/// Each group holds one kind of change. Within it the least change comes first, and then the shortest
/// proof; and the best of each group comes before the second of any, so that a setter has a choice.
fn ranked(groups: Vec<Vec<Draft>>, count: usize, budget: &Budget) -> Vec<Offer> {
    let mut all = Vec::new();
    let mut seen = BTreeSet::new();
    for mut drafts in groups {
        drafts.sort_by_key(|draft| draft.cost);
        let mut offers = Vec::new();
        for draft in drafts {
            if offers.len() < count + SPARE_DRAFTS
                && seen.insert(draft.puzzle.to_string())
                && let Some(offer) = draft.offer(budget)
            {
                // One more given is better than a proof that goes on and on.
                let grades_too_high = offer.made.grade.saturating_sub(TOP_FINE_GRADE);
                offers.push((draft.cost + GIVEN_COST * u32::from(grades_too_high), offer));
            }
        }
        offers.sort_by_key(|(cost, offer)| (*cost, offer.made.score));
        for (place, (cost, offer)) in offers.into_iter().enumerate() {
            all.push(((place, cost), offer));
        }
    }
    all.sort_by_key(|(rank, _)| *rank);
    all.into_iter()
        .take(count)
        .map(|(_, offer)| offer)
        .collect()
}
