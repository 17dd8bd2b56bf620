//! What puzzles of words share: sifting sums before they are built, and revealing letters.

use smallvec::SmallVec;
use unicode_segmentation::UnicodeSegmentation;

use super::aim::Aim;
use super::made::Made;
use super::trial::Trial;
use sumsmith_model::{Constraint, Digits};
use sumsmith_prove::Level;
use sumsmith_read::words::WordList;
use sumsmith_solve::linear::{self, Term};
use sumsmith_solve::{Flow, Meter, Solution, Stop};

/// More letters than this are never revealed.
pub(super) const MOST_GIVENS: usize = 5;

/// A sum with this many solutions is too loose to be mended by revealing letters.
const MOST_SOLUTIONS: u64 = 200;

/// Digits tried in sifting one sum of a large base.
const MOST_TRIED: u64 = 4_000;

pub(super) struct Entry {
    /// In capitals.
    pub(super) text: String,
    pub(super) letters: Vec<u32>,
    /// A bit for each letter. Past 128 letters some share one, so a count of bits may be too low.
    pub(super) mask: u128,
}

impl Entry {
    pub(super) fn spelling(&self) -> impl Iterator<Item = &str> {
        self.text.graphemes(true)
    }
}

pub(super) fn entries(list: &WordList) -> Vec<Entry> {
    let capitals = list.capitals();
    let entry = |letters: &Vec<u32>| Entry {
        text: letters
            .iter()
            .map(|&letter| &*capitals[letter as usize])
            .collect(),
        mask: letters
            .iter()
            .fold(0, |mask, letter| mask | 1 << (letter % 128)),
        letters: letters.clone(),
    };
    list.words.iter().map(|word| entry(&word.letters)).collect()
}

/// Whether revealing letters is a way to reach this level.
pub(super) fn may_reveal(aim: Aim) -> bool {
    aim.level().is_some_and(|level| level < Level::Expert)
}

/// The tiers of a crossword or a working in letters: bare, and then with letters revealed if that can help.
pub(super) fn patience(aim: Aim, revealing: u64) -> Vec<u64> {
    match aim {
        // With no clue to hide, only luck gives such a grade, once in some millions of effort.
        Aim { least: 7..=9, .. } => vec![40_000_000],
        _ if !may_reveal(aim) => vec![8_000_000],
        Aim { most: ..=2, .. } => vec![20_000, revealing],
        _ => vec![1_000_000, revealing],
    }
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
    let (mut letters, mut terms) = (
        SmallVec::<[u32; 16]>::new(),
        SmallVec::<[Term<i64>; 16]>::new(),
    );
    for (word, sign) in addends.iter().map(|&word| (word, 1)).chain([(total, -1)]) {
        let mut place = sign;
        for (from_left, &letter) in word.letters.iter().enumerate().rev() {
            let at = letters
                .iter()
                .position(|&known| known == letter)
                .unwrap_or_else(|| {
                    letters.push(letter);
                    terms.push(Term {
                        weight: 0,
                        allowed: Digits::below(base),
                    });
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
    let budget = trial
        .budget
        .clone()
        .work(if is_large { MOST_TRIED } else { u64::MAX });
    let (mut meter, mut count) = (Meter::new(&budget), 0);
    let flow = linear::search_with(&terms, &0, !is_large, &mut meter, &mut |_| {
        count += 1;
        if count == 1 && only_one {
            Flow::Continue(())
        } else {
            Flow::Break(Stop::Enough)
        }
    });
    trial.effort += if is_large {
        meter.tried / 10
    } else {
        addends.len() as u64
    };
    count == 1 && flow != Flow::Break(Stop::Deadline)
}

/// The puzzle of this text, with exactly as many letters revealed as its grade needs: at most `most`.
/// `phrase` holds words for the solver to decode.
pub(super) fn finish(text: &str, most: usize, phrase: &[&str], trial: &mut Trial) -> Option<Made> {
    if most == 0 && phrase.is_empty() {
        return trial.accept(text);
    }
    let puzzle = sumsmith_read::parse(&text).ok()?;
    let bare = puzzle.alphametic()?;
    // All are gone through, so that the one taken is the same on every processor.
    let answer = trial.solutions(&puzzle, if most == 0 { 2 } else { MOST_SOLUTIONS })?;
    let solution = answer
        .solutions()
        .get(trial.below(answer.solutions().len().max(1)))?;
    let order = trial.shuffled(0..bare.unknowns.len());
    let letters = |chosen: u64| {
        (0..order.len())
            .filter(|&letter| chosen >> order[letter] & 1 == 1)
            .collect::<Vec<_>>()
    };
    let with_givens = |chosen: u64| {
        let mut given = bare.clone();
        let givens = letters(chosen)
            .into_iter()
            .map(|letter| Constraint::give(letter, solution.values()[letter] as u8));
        given.statements.extend(givens);
        given
    };
    let is_enough = |chosen: u64, trial: &mut Trial| {
        let letters = letters(chosen);
        let agrees = |other: &&Solution| {
            letters
                .iter()
                .all(|&at| other.values()[at] == solution.values()[at])
        };
        answer.solutions().iter().filter(agrees).count() == 1
            && trial.is_within_reach(&with_givens(chosen).into())
    };
    // Half the letters at least are left to find.
    let most = most.min(order.len() / 2);
    // Where the most that may be revealed don't help, the hundreds of smaller sets are not gone through.
    if most > 1
        && !subsets(order.len(), most)
            .step_by(7)
            .take(3)
            .any(|chosen| is_enough(chosen, trial))
    {
        return None;
    }
    let mut choices = (0..=most).flat_map(|size| subsets(order.len(), size));
    let mut given = with_givens(choices.find(|&chosen| most == 0 || is_enough(chosen, trial))?);
    let digits = |word: &&str| {
        word.graphemes(true)
            .map(|letter| solution.get(letter).map(|value| value as u8))
            .collect()
    };
    given.phrase = phrase.iter().map(digits).collect::<Option<_>>()?;
    trial.accept(&given.to_string())
}

/// Each way to choose `size` of `count` bits.
pub(super) fn subsets(count: usize, size: usize) -> impl Iterator<Item = u64> {
    let next = |&bits: &u64| {
        let carried = bits + (bits & bits.wrapping_neg());
        (bits != 0).then(|| carried | (carried ^ bits) >> (bits.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |bits| bits >> count == 0)
}
