//! Which of the puzzles at hand a run takes next, so that its openings and its words vary.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::aim::Aim;
use crate::made::{Made, Traits};

/// How many puzzles may wait for their turn.
const MOST_HELD: usize = 48;
/// A word is stale for this many puzzles.
const STALE_WORD: usize = 8;

#[derive(Default)]
pub(crate) struct Variety {
    held: Vec<Made>,
    identities: BTreeSet<String>,
    answers: BTreeSet<String>,
    /// The traits of the last few puzzles taken, the latest first.
    recent: VecDeque<Traits>,
    /// How often each word has been used.
    uses: BTreeMap<usize, usize>,
}

/// What speaks against a puzzle, the weightiest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Flaws {
    /// How far its proof's score is past that of a fine one.
    pub(crate) excess: u64,
    /// How many of its techniques are listed after the one to practise.
    later_techniques: usize,
    /// How many words it shares with the last few puzzles, and one more if it opens as the last did.
    repeats: usize,
}

impl Variety {
    pub(crate) fn uses(&self, word: usize) -> usize {
        self.uses.get(&word).copied().unwrap_or(0)
    }

    fn is_new(&self, traits: &Traits) -> bool {
        !self.identities.contains(&traits.identity)
            && traits
                .answer
                .as_ref()
                .is_none_or(|answer| !self.answers.contains(answer))
            && self
                .held
                .iter()
                .all(|held| held.traits.identity != traits.identity)
    }

    /// Keeps a puzzle for later. It returns false if the run has it already, or has its answer.
    pub(crate) fn hold(&mut self, made: Made) -> bool {
        if !self.is_new(&made.traits) {
            return false;
        }
        if self.held.len() == MOST_HELD {
            let longest = (0..MOST_HELD)
                .rev()
                .max_by_key(|&place| self.held[place].traits.excess);
            self.held.remove(longest.unwrap_or(0));
        }
        self.held.push(made);
        true
    }

    /// Forgets what is held, which was made for another grade.
    pub(crate) fn start_over(&mut self) {
        self.held.clear();
    }

    fn is_stale(&self, word: usize, wanted: &[usize]) -> bool {
        match wanted.first() {
            Some(&least_used) => self.uses(word) > self.uses(least_used),
            None => self
                .recent
                .iter()
                .any(|recent| recent.words.contains(&word)),
        }
    }

    fn flaws(&self, traits: &Traits, aim: Aim, wanted: &[usize]) -> Flaws {
        let mut repeats = traits
            .words
            .iter()
            .filter(|&&word| self.is_stale(word, wanted))
            .count();
        // A kind has only two or three common openings, so no more can be asked than a change from the last.
        let last_opening = self.recent.front().and_then(|last| last.opening);
        if traits.opening.is_some() && traits.opening == last_opening {
            repeats += 1;
        }
        let later_techniques = match aim.technique {
            Some(asked) => traits
                .techniques
                .iter()
                .filter(|&&used| used > asked)
                .count(),
            None => 0,
        };
        Flaws {
            excess: traits.excess,
            later_techniques,
            repeats,
        }
    }

    /// The place of the best puzzle held that has a wanted word, and what speaks against it.
    pub(crate) fn best(&self, aim: Aim, wanted: &[usize]) -> Option<(usize, Flaws)> {
        let mut ranks = Vec::new();
        for (place, Made { traits, .. }) in self.held.iter().enumerate() {
            if wanted.is_empty() || traits.words.iter().any(|word| wanted.contains(word)) {
                let word_uses: usize = traits.words.iter().map(|&word| self.uses(word)).sum();
                ranks.push((self.flaws(traits, aim, wanted), word_uses, place));
            }
        }
        let (flaws, _, place) = ranks.into_iter().min()?;
        Some((place, flaws))
    }

    pub(crate) fn take(&mut self, place: usize) -> Made {
        let made = self.held.remove(place);
        self.identities.insert(made.traits.identity.clone());
        if let Some(answer) = &made.traits.answer {
            self.answers.insert(answer.clone());
            self.held
                .retain(|held| held.traits.answer != made.traits.answer);
        }
        for &word in &made.traits.words {
            *self.uses.entry(word).or_default() += 1;
        }
        self.recent.push_front(made.traits.clone());
        self.recent.truncate(STALE_WORD);
        made
    }
}
