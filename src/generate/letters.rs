//! What puzzles of words share: sifting sums before they are built, and revealing letters.

use smallvec::SmallVec;

use super::trial::{Made, Trial};
use crate::explain::Level;
use crate::puzzle::{Constraint, Digits, Puzzle};
use crate::read::words::WordList;
use crate::solve::linear::{self, Term};
use crate::solve::{Flow, Meter, Stop};

/// More letters than this are never revealed.
pub(super) const MOST_GIVENS: usize = 5;

/// Digits tried in sifting one sum of a large base.
const MOST_TRIED: u64 = 4_000;

pub(super) struct Entry {
    /// In capitals.
    pub(super) text: String,
    pub(super) letters: Vec<u32>,
    /// A bit for each letter. Past 128 letters some share one, so a count of bits may be too low.
    pub(super) mask: u128,
}

pub(super) fn entries(list: &WordList) -> Vec<Entry> {
    let capitals = list.capitals();
    let entry = |letters: &Vec<u32>| Entry {
        text: letters.iter().map(|&letter| &*capitals[letter as usize]).collect(),
        mask: letters.iter().fold(0, |mask, letter| mask | 1 << (letter % 128)),
        letters: letters.clone(),
    };
    list.words.iter().map(|word| entry(&word.letters)).collect()
}

/// Whether revealing letters is a way to reach this level.
pub(super) fn may_reveal(level: Option<Level>) -> bool {
    level.is_some_and(|level| level < Level::Expert)
}

/// False if the addition surely has no solution, or has several and `only_one` is asked.
pub(super) fn is_promising(
    addends: &[&Entry],
    total: &Entry,
    base: u8,
    only_one: bool,
    trial: &mut Trial,
) -> bool {
    trial.effort += 3;
    let size = u64::from(base).checked_pow(total.letters.len() as u32);
    if size.is_none_or(|size| size > 1 << 46) {
        trial.effort += 100;
        return true;
    }
    let (mut letters, mut terms) = (SmallVec::<[u32; 16]>::new(), SmallVec::<[Term<i64>; 16]>::new());
    for (word, sign) in addends.iter().map(|&word| (word, 1)).chain([(total, -1)]) {
        let mut place = sign;
        for (from_left, &letter) in word.letters.iter().enumerate().rev() {
            let at = letters.iter().position(|&known| known == letter).unwrap_or_else(|| {
                letters.push(letter);
                terms.push(Term { weight: 0, allowed: Digits::below(base) });
                terms.len() - 1
            });
            terms[at].weight += place;
            place *= i64::from(base);
            if from_left == 0 && word.letters.len() > 1 {
                terms[at].allowed = terms[at].allowed.without(0);
            }
        }
    }
    // In a large base a search can run long, so there it is cut short, at the same point everywhere.
    let is_large = base > 12;
    let budget = trial.budget.clone().work(if is_large { MOST_TRIED } else { u64::MAX });
    let (mut meter, mut count) = (Meter::new(&budget), 0);
    let flow = linear::search_with(&terms, &0, !is_large, &mut meter, &mut |_| {
        count += 1;
        if count == 1 && only_one { Flow::Continue(()) } else { Flow::Break(Stop::Enough) }
    });
    trial.effort += if is_large { meter.tried / 10 } else { addends.len() as u64 };
    count == 1 && flow != Flow::Break(Stop::Deadline)
}

/// The puzzle of this text, with exactly as many letters revealed as its level needs: at most `most`.
/// `phrase` is a word for the solver to decode.
pub(super) fn finish(
    text: &str,
    most: usize,
    phrase: Option<&str>,
    identity: String,
    trial: &mut Trial,
) -> Option<Made> {
    if most == 0 && phrase.is_none() {
        return trial.accept(text, identity);
    }
    let puzzle: Puzzle = text.parse().ok()?;
    let bare = puzzle.alphametic()?;
    // All are gone through, so that the one taken is the same on every processor.
    let answer = puzzle.solve_keeping(1, &trial.budget.clone().solutions(200));
    trial.effort += 50;
    let solution = answer.solutions().first().filter(|_| answer.stopped().is_none())?;
    let order = trial.shuffled(0..bare.unknowns.len());
    let with_givens = |chosen: u64| {
        let mut given = bare.clone();
        let letters = (0..order.len()).filter(|&letter| chosen >> order[letter] & 1 == 1);
        given.statements.extend(letters.map(|letter| Constraint::give(letter, solution.values()[letter])));
        given
    };
    // Half the letters at least are left to find.
    let mut choices = (0..=most.min(order.len() / 2)).flat_map(|size| subsets(order.len(), size));
    let chosen = if most == 0 {
        0
    } else {
        choices.find(|&chosen| trial.is_within_reach(&with_givens(chosen).into()))?
    };
    let mut given = with_givens(chosen);
    if let Some(word) = phrase {
        let digits =
            word.split_inclusive(|_| true).map(|letter| solution.get(letter)).collect::<Option<_>>()?;
        given.phrase = vec![digits];
    }
    trial.accept(&given.to_string(), identity)
}

/// Each way to choose `size` of `count` bits.
fn subsets(count: usize, size: usize) -> impl Iterator<Item = u64> {
    let next = |&bits: &u64| {
        let carried = bits + (bits & bits.wrapping_neg());
        (bits != 0).then(|| carried | (carried ^ bits) >> (bits.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |bits| bits >> count == 0)
}
