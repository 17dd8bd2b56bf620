//! Which of the puzzles at hand a run takes next, so that its openings and its words vary.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::aim::Aim;
use super::made::{Made, Traits};

/// How many puzzles may wait for their turn.
const HELD: usize = 48;
/// An opening is stale for this many puzzles, and a word for this many.
const STALE_OPENING: usize = 2;
const STALE_WORD: usize = 8;

#[derive(Default)]
pub(super) struct Variety {
    held: Vec<Made>,
    identities: BTreeSet<String>,
    answers: BTreeSet<String>,
    /// The latest first.
    recent: VecDeque<Traits>,
    /// How often each word has been used.
    uses: BTreeMap<usize, usize>,
}

/// What speaks against a puzzle, the weightiest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Flaws {
    /// Words past the length of a fine proof.
    pub(super) excess: usize,
    /// Techniques that are listed after the one to practise.
    strays: usize,
    /// What it shares with the last few puzzles.
    repeats: usize,
}

impl Variety {
    pub(super) fn uses(&self, word: usize) -> usize {
        self.uses.get(&word).copied().unwrap_or(0)
    }

    fn is_new(&self, traits: &Traits) -> bool {
        !self.identities.contains(&traits.identity)
            && traits
                .answer
                .as_ref()
                .is_none_or(|it| !self.answers.contains(it))
    }

    /// Keeps a puzzle for later. False if the run has it already, or has its answer.
    pub(super) fn hold(&mut self, made: Made) -> bool {
        let is_new = self.is_new(&made.traits)
            && self
                .held
                .iter()
                .all(|it| it.traits.identity != made.traits.identity);
        if is_new {
            self.held.push(made);
        }
        if self.held.len() > HELD {
            let longest = (0..HELD)
                .rev()
                .max_by_key(|&at| self.held[at].traits.excess);
            self.held.remove(longest.unwrap_or(0));
        }
        is_new
    }

    /// Forgets what is held, which was made for another grade.
    pub(super) fn start_over(&mut self) {
        self.held.clear();
    }

    fn flaws(&self, traits: &Traits, aim: Aim, wanted: &[usize]) -> Flaws {
        let openings = self
            .recent
            .iter()
            .take(STALE_OPENING)
            .filter(|it| it.opening == traits.opening);
        let is_stale = |word: &&usize| match wanted {
            [] => self.recent.iter().any(|it| it.words.contains(word)),
            _ => self.uses(**word) > self.uses(wanted[0]),
        };
        Flaws {
            excess: traits.excess,
            strays: traits
                .techniques
                .iter()
                .filter(|&&it| aim.technique.is_some_and(|asked| it > asked))
                .count(),
            repeats: openings.count() + traits.words.iter().filter(is_stale).count(),
        }
    }

    /// The place of the best puzzle held that has a wanted word, and what speaks against it.
    pub(super) fn best(&self, aim: Aim, wanted: &[usize]) -> Option<(usize, Flaws)> {
        let is_wanted =
            |it: &Traits| wanted.is_empty() || it.words.iter().any(|word| wanted.contains(word));
        let wear = |at: usize| {
            self.held[at]
                .traits
                .words
                .iter()
                .map(|&word| self.uses(word))
                .sum::<usize>()
        };
        (0..self.held.len())
            .filter(|&at| is_wanted(&self.held[at].traits))
            .map(|at| (at, self.flaws(&self.held[at].traits, aim, wanted)))
            .min_by_key(|&(at, flaws)| (flaws, wear(at)))
    }

    pub(super) fn take(&mut self, at: usize) -> Made {
        let made = self.held.remove(at);
        self.identities.insert(made.traits.identity.clone());
        self.answers.extend(made.traits.answer.clone());
        self.held
            .retain(|it| it.traits.answer.is_none() || it.traits.answer != made.traits.answer);
        made.traits
            .words
            .iter()
            .for_each(|&word| *self.uses.entry(word).or_default() += 1);
        self.recent.push_front(made.traits.clone());
        self.recent.truncate(STALE_WORD);
        made
    }
}
