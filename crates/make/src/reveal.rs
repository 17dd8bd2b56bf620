//! Revealing just enough letters to bring a puzzle within its grade.

use sumsmith_model::{Constraint, Puzzle};
use sumsmith_prove::Level;
use sumsmith_solve::Solution;
use unicode_segmentation::UnicodeSegmentation;

use crate::aim::Aim;
use crate::made::Made;
use crate::trial::Trial;

/// More letters than this are never revealed.
pub(crate) const MOST_GIVENS: usize = 5;
/// A sum with this many solutions is too loose to be mended by revealing letters.
const MOST_SOLUTIONS: u64 = 200;

/// Whether revealing letters is a way to reach this level.
pub(crate) fn may_reveal(aim: Aim) -> bool {
    aim.level().is_some_and(|level| level < Level::Expert)
}

/// The tiers of a crossword or a working in letters: bare, and then with letters revealed if that can help.
pub(crate) fn patience(aim: Aim, revealing: u64) -> Vec<u64> {
    match aim {
        // With no clue to hide, only luck gives such a grade, once in some millions of effort.
        Aim { least: 7..=9, .. } => vec![40_000_000],
        _ if !may_reveal(aim) => vec![8_000_000],
        Aim { most: ..=2, .. } => vec![20_000, revealing],
        _ => vec![200_000, revealing],
    }
}

/// The puzzle of this text, with exactly as many letters revealed as its grade needs: at most `most`.
/// `phrase` holds words for the solver to decode.
pub(crate) fn finish(text: &str, most: usize, phrase: &[&str], trial: &mut Trial) -> Option<Made> {
    if most == 0 && phrase.is_empty() {
        return trial.accept(text);
    }
    let bare = sumsmith_read::parse(text).ok()?;
    // All solutions are gone through, so that the one taken is the same on every processor.
    let answer = trial.solutions(&bare, if most == 0 { 2 } else { MOST_SOLUTIONS })?;
    let suitable: Vec<&Solution> = answer
        .solutions()
        .iter()
        .filter(|solution| trial.bounds.are_kept_by(&bare, solution.values()))
        .collect();
    let revealing = Revealing {
        bare: &bare,
        solutions: answer.solutions(),
        chosen: trial.pick(&suitable)?,
        order: trial.shuffled(0..bare.unknowns.len()),
    };
    let mut puzzle = revealing.with_fewest_givens(most, trial)?;
    puzzle.phrase.clear();
    for word in phrase {
        let digits = word
            .graphemes(true)
            .map(|letter| u8::try_from(revealing.chosen.get(letter)?).ok());
        puzzle.phrase.push(digits.collect::<Option<_>>()?);
    }
    trial.accept(&puzzle.to_string())
}

struct Revealing<'a> {
    bare: &'a Puzzle,
    solutions: &'a [Solution<'a>],
    /// The solution that the givens are to single out.
    chosen: &'a Solution<'a>,
    /// Each letter's bit in a subset, shuffled so that no letter is favoured.
    order: Vec<usize>,
}

impl Revealing<'_> {
    /// The largest subsets are sampled this far apart, and this many of them.
    const SAMPLE_STEP: usize = 7;
    const SAMPLES: usize = 3;

    fn with_fewest_givens(&self, most: usize, trial: &mut Trial) -> Option<Puzzle> {
        let count = self.order.len();
        // Half the letters at least are left to find.
        let most = most.min(count / 2);
        if most == 0 {
            return Some(self.bare.clone());
        }
        // Where the most that may be revealed don't help, the hundreds of smaller sets are not gone through.
        let mut largest = subsets(count, most)
            .step_by(Self::SAMPLE_STEP)
            .take(Self::SAMPLES);
        if most > 1 && !largest.any(|subset| self.is_enough(subset, trial)) {
            return None;
        }
        let subset = (0..=most)
            .flat_map(|size| subsets(count, size))
            .find(|&subset| self.is_enough(subset, trial))?;
        Some(self.with_givens(subset))
    }

    fn letters(&self, subset: u64) -> impl Iterator<Item = usize> {
        (0..self.order.len()).filter(move |&letter| subset >> self.order[letter] & 1 == 1)
    }

    fn with_givens(&self, subset: u64) -> Puzzle {
        let mut puzzle = self.bare.clone();
        for letter in self.letters(subset) {
            let digit = self.chosen.values()[letter] as u8;
            puzzle.statements.push(Constraint::give(letter, digit));
        }
        puzzle
    }

    fn is_enough(&self, subset: u64, trial: &mut Trial) -> bool {
        let agreeing = self.solutions.iter().filter(|other| {
            self.letters(subset)
                .all(|letter| other.values()[letter] == self.chosen.values()[letter])
        });
        agreeing.count() == 1 && trial.is_within_reach(&self.with_givens(subset))
    }
}

/// Each way to choose `size` of `count` bits, by Gosper's method.
pub(crate) fn subsets(count: usize, size: usize) -> impl Iterator<Item = u64> {
    let next = |&bits: &u64| {
        let carried = bits + (bits & bits.wrapping_neg());
        (bits != 0).then(|| carried | (carried ^ bits) >> (bits.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1 << size) - 1), next).take_while(move |bits| bits >> count == 0)
}
