//! Words as numbered letters, and sifting sums of them before any puzzle is built.

use smallvec::SmallVec;
use sumsmith_model::{Digits, Flow, Meter, Stop};
use sumsmith_read::words::WordList;
use sumsmith_solve::linear::{self, Term};
use unicode_segmentation::UnicodeSegmentation;

use crate::trial::Trial;

/// In a base above this a search can run long, so there it is cut short, at the same point everywhere.
const LARGEST_QUICK_BASE: u8 = 12;
/// The digits tried in sifting one sum of a larger base.
const MOST_TRIED: u64 = 4_000;
const TRIES_PER_EFFORT: u64 = 10;
/// Sums with totals past this might overflow, and are left to the solver.
const LARGEST_SIFTED: u64 = 1 << 46;
const SIFTING_EFFORT: u64 = 3;
const UNSIFTED_EFFORT: u64 = 100;

/// A word of a list.
pub(crate) struct Spelling {
    /// In capitals.
    pub(crate) text: String,
    /// Indices into the list's alphabet.
    pub(crate) letters: Vec<u32>,
    /// A bit for each letter. Past 128 letters some share one, so a count of bits may be too low.
    pub(crate) mask: u128,
}

impl Spelling {
    pub(crate) fn all(list: &WordList) -> Vec<Self> {
        let capitals = list.capitals();
        let mut spellings = Vec::with_capacity(list.words.len());
        for word in &list.words {
            let mut spelling = Self {
                text: String::new(),
                letters: word.letters.clone(),
                mask: 0,
            };
            for &letter in &word.letters {
                spelling.text += &capitals[letter as usize];
                spelling.mask |= 1 << (letter % u128::BITS);
            }
            spellings.push(spelling);
        }
        spellings
    }

    pub(crate) fn letter_names(&self) -> impl Iterator<Item = &str> {
        self.text.graphemes(true)
    }
}

/// Each letter's weight in the addends less the total.
fn terms_of(addends: &[&Spelling], total: &Spelling, base: u8) -> SmallVec<[Term<i64>; 16]> {
    let mut letters = SmallVec::<[u32; 16]>::new();
    let mut terms = SmallVec::<[Term<i64>; 16]>::new();
    for (word, sign) in addends.iter().map(|&word| (word, 1)).chain([(total, -1)]) {
        let mut place_value = sign;
        for (from_left, &letter) in word.letters.iter().enumerate().rev() {
            let index = letters
                .iter()
                .position(|&known| known == letter)
                .unwrap_or(letters.len());
            if index == letters.len() {
                letters.push(letter);
                terms.push(Term {
                    weight: 0,
                    allowed: Digits::below(base),
                });
            }
            terms[index].weight += place_value;
            place_value *= i64::from(base);
            if from_left == 0 && word.letters.len() > 1 {
                terms[index].allowed = terms[index].allowed.without(0);
            }
        }
    }
    terms
}

/// It is false if the addition surely has no solution, or has several and `only_one` is asked.
pub(crate) fn is_promising(
    addends: &[&Spelling],
    total: &Spelling,
    base: u8,
    only_one: bool,
    trial: &mut Trial,
) -> bool {
    trial.effort += SIFTING_EFFORT;
    let size = u64::from(base).checked_pow(total.letters.len() as u32);
    if size.is_none_or(|size| size > LARGEST_SIFTED) {
        trial.effort += UNSIFTED_EFFORT;
        return true;
    }
    let is_quick = base <= LARGEST_QUICK_BASE;
    let budget = trial
        .budget
        .clone()
        .work(if is_quick { u64::MAX } else { MOST_TRIED });
    let mut meter = Meter::new(&budget);
    let mut count = 0;
    let terms = terms_of(addends, total, base);
    let flow = linear::search_with(&terms, &0, is_quick, &mut meter, &mut |_| {
        count += 1;
        if count == 1 && only_one {
            Flow::Continue(())
        } else {
            Flow::Break(Stop::Enough)
        }
    });
    trial.effort += if is_quick {
        addends.len() as u64
    } else {
        meter.tried / TRIES_PER_EFFORT
    };
    count == 1 && flow != Flow::Break(Stop::Deadline)
}
