//! Drawing a few words whose lengths and letters allow a solution.

use std::ops::RangeInclusive;

use smallvec::SmallVec;
use sumsmith_model::Operator;
use sumsmith_prove::Level;

use super::vocabulary::Vocabulary;
use crate::trial::Trial;

/// So many words of the pool are looked through in one unit of effort.
const WORDS_PER_EFFORT: u64 = 400;
/// The longest total of an easy sum that opens with a carry.
const LONGEST_CARRIED_TOTAL: usize = 6;
/// Fewer columns than this can't pin many letters down.
const AMPLE_COLUMNS: usize = 5;

/// An addition or a product, by the indices of its words. A subtraction is an addition read backward.
pub(super) struct Choice {
    pub(super) total: usize,
    pub(super) operands: Vec<usize>,
}

impl Choice {
    pub(super) fn words(&self) -> impl Iterator<Item = usize> + Clone {
        self.operands.iter().copied().chain([self.total])
    }

    /// `count` operands and a total, with the featured word among them. `pool` is in random order.
    pub(super) fn draw(
        vocabulary: &Vocabulary,
        count: usize,
        featured: Option<usize>,
        pool: &[usize],
        trial: &mut Trial,
    ) -> Option<Self> {
        let is_subtraction = vocabulary.options.operator == Operator::Subtract;
        let mut operands: Vec<usize> = vocabulary.include.iter().copied().chain(featured).collect();
        let fixed = vocabulary.named().chain(featured).count();
        let mut total = if is_subtraction {
            None
        } else {
            vocabulary.total
        };
        if total.is_none() && (trial.below(count + 1) < operands.len() || fixed > count) {
            let longest =
                (0..operands.len()).max_by_key(|&index| vocabulary.length(operands[index]));
            total = longest.map(|index| operands.swap_remove(index));
        }
        if is_subtraction {
            operands.extend(vocabulary.total);
        }
        let leaning = Leaning::of(count, fixed == 0 && !vocabulary.is_own, trial);
        let mask = vocabulary.needed() | vocabulary.mask(featured);
        let drawing = Drawing {
            vocabulary,
            pool,
            count,
            leaning,
            most_letters: leaning.most_letters(vocabulary.options.base, trial),
            fixed_letters: mask.count_ones(),
            mask,
            drawn: SmallVec::new(),
        };
        drawing.complete(total, operands, trial)
    }
}

/// The shape of sum that most often has the level that is wanted.
#[derive(Clone, Copy, PartialEq)]
enum Leaning {
    /// A short total that is longer than both addends, as three in four of a theme's easy sums have.
    LeadingCarry,
    /// Any total that is longer than both addends. Few sums drawn at random have one, and so most open alike.
    LongerTotal,
    /// Few letters and a short addend, which make for an easy puzzle.
    ShortAddend,
    /// Addends of one length, which make for a long proof.
    EvenAddends,
    None,
}

impl Leaning {
    fn of(count: usize, is_free: bool, trial: &mut Trial) -> Self {
        // One draw in eight has no leaning, so that every sum can turn up.
        if count != 2 || trial.one_in(8) {
            return Self::None;
        }
        match trial.aim.level() {
            Some(Level::Easy) if is_free => Self::LeadingCarry,
            Some(Level::Medium | Level::Hard) if is_free && !trial.one_in(4) => Self::LongerTotal,
            Some(Level::Easy | Level::Medium) => Self::ShortAddend,
            Some(Level::Expert) => Self::EvenAddends,
            _ => Self::None,
        }
    }

    /// A large base gets fewer letters than it has digits, since a proof grows steeply with them.
    fn most_letters(self, base: u8, trial: &mut Trial) -> u32 {
        let most = match (self, base) {
            (Self::LeadingCarry, _) => trial.between(7, 9),
            (Self::ShortAddend, _) | (_, 13..=20) => trial.between(7, 10),
            (_, ..=12) => base.into(),
            _ => trial.between(6, 8),
        };
        most.min(base.into()) as u32
    }
}

struct Drawing<'a> {
    vocabulary: &'a Vocabulary,
    pool: &'a [usize],
    count: usize,
    leaning: Leaning,
    most_letters: u32,
    /// How many letters the words that were not drawn have.
    fixed_letters: u32,
    /// The letters so far.
    mask: u128,
    drawn: SmallVec<[usize; 8]>,
}

impl Drawing<'_> {
    fn complete(
        mut self,
        total: Option<usize>,
        mut operands: Vec<usize>,
        trial: &mut Trial,
    ) -> Option<Choice> {
        let widest = if self.leaning == Leaning::LeadingCarry {
            LONGEST_CARRIED_TOTAL
        } else {
            usize::MAX
        };
        let total = match total {
            Some(total) => total,
            None => self.word(self.longest(&operands)..=widest, trial)?,
        };
        let width = self.vocabulary.length(total);
        if width < AMPLE_COLUMNS && self.vocabulary.options.operator != Operator::Multiply {
            self.most_letters = self
                .most_letters
                .min(trial.between(width + 1, 2 * width + 2) as u32);
        }
        while operands.len() < self.count {
            let lengths = self.next_lengths(&operands, width);
            operands.push(self.word(lengths, trial)?);
        }
        let fits = operands.len() == self.count && self.longest(&operands) <= width;
        let choice = Choice { total, operands };
        (fits && self.vocabulary.spells_phrase(choice.words())).then_some(choice)
    }

    fn longest(&self, words: &[usize]) -> usize {
        words
            .iter()
            .map(|&word| self.vocabulary.length(word))
            .max()
            .unwrap_or(1)
    }

    /// How long the next operand may be, for a total of this width.
    fn next_lengths(&self, operands: &[usize], width: usize) -> RangeInclusive<usize> {
        if self.vocabulary.options.operator == Operator::Multiply {
            if operands.len() + 1 < self.count {
                return 1..=width;
            }
            let so_far: usize = operands
                .iter()
                .map(|&word| self.vocabulary.length(word))
                .sum();
            return width.saturating_sub(so_far)..=(width + self.count - 1).saturating_sub(so_far);
        }
        // The carries of this many addends can add only so many places to the longest.
        let carried = 1 + (self.count - 1).ilog(self.vocabulary.options.base.into()) as usize;
        let reaching = width.saturating_sub(carried);
        match self.leaning {
            Leaning::LeadingCarry | Leaning::LongerTotal if operands.is_empty() => {
                reaching..=reaching
            }
            Leaning::LeadingCarry => 1..=reaching,
            Leaning::LongerTotal => reaching.saturating_sub(1)..=reaching,
            _ if operands.is_empty() || self.longest(operands) < reaching => reaching..=width,
            Leaning::ShortAddend => 1..=width.saturating_sub(2).max(3).min(width),
            Leaning::EvenAddends => reaching..=width,
            Leaning::None => 1..=width,
        }
    }

    fn word(&mut self, lengths: RangeInclusive<usize>, trial: &mut Trial) -> Option<usize> {
        trial.effort += 1 + self.pool.len() as u64 / WORDS_PER_EFFORT;
        let most_letters = self.most_letters.max(self.fixed_letters);
        let spellings = &self.vocabulary.spellings;
        let (before, after) = self.pool.split_at(trial.below(self.pool.len().max(1)));
        let word = after.iter().chain(before).copied().find(|&word| {
            lengths.contains(&spellings[word].letters.len())
                && (self.mask | spellings[word].mask).count_ones() <= most_letters
                && !self.drawn.contains(&word)
        })?;
        self.mask |= spellings[word].mask;
        self.drawn.push(word);
        Some(word)
    }
}
