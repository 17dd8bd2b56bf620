//! New puzzles of real words, and what is settled for where the words give too few.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use num_bigint::BigUint;
use sumsmith_model::{Budget, Error, Message, Notes, Operator, Setting, message};

use super::choice::Choice;
use super::vocabulary::{Vocabulary, WordOptions};
use crate::aim::Aim;
use crate::bounds::Bounds;
use crate::figures::{equation_text, figure, in_base};
use crate::made::Made;
use crate::reveal::{self, MOST_GIVENS};
use crate::shortfall::{try_other, try_value, try_without};
use crate::spelling::{Spelling, is_promising};
use crate::trial::{Method, Trial};

/// Of a longer list, one attempt looks at about this many words.
const POOL: usize = 300;
/// So many words are put into a pool in one unit of effort.
const WORDS_PER_EFFORT: u64 = 25;
/// The sums that one attempt sifts.
const SIFTED: usize = 100;
/// A product is not sifted, so it costs a search by the general engine.
const PRODUCT_EFFORT: u64 = 200;
/// Each word of a list of one's own is to turn up, if there are no more than this.
const SHORT_LIST: usize = 48;

pub(crate) struct Alphametics {
    vocabulary: Vocabulary,
}

/// What stands beside a word of the list.
#[derive(Clone, Copy, PartialEq)]
enum Company {
    Listed,
    Common,
    /// Another word, and a result that is a plain number.
    Figures,
}

/// How many addends a tier has, where the options leave that open.
#[derive(Clone, Copy)]
enum Addends {
    Fewest,
    OneMore,
    Many,
}

struct Tier {
    company: Company,
    addends: RangeInclusive<usize>,
    /// How many letters it may reveal.
    givens: usize,
}

/// The words that are added or multiplied, and what they come to.
struct Draft {
    operands: Vec<usize>,
    total: String,
    /// The operands, and the total if that is a word.
    words: Vec<usize>,
}

impl Alphametics {
    pub(crate) fn new(
        options: WordOptions,
        bounds: Bounds,
        notes: &mut Notes,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let vocabulary = Vocabulary::new(options, bounds, notes, budget)?;
        Ok(Self { vocabulary })
    }

    fn has_named_words(&self) -> bool {
        self.vocabulary.named().next().is_some()
    }

    /// Whoever brings words would rather have a letter revealed than no puzzle.
    fn is_personal(&self) -> bool {
        self.vocabulary.is_own || self.has_named_words() || self.vocabulary.has_phrase()
    }

    fn addend_range(&self, addends: Addends) -> Option<RangeInclusive<usize>> {
        let options = &self.vocabulary.options;
        let fewest = self.vocabulary.named().count().saturating_sub(1).max(2);
        match addends {
            Addends::Fewest => Some(options.addends.clone().unwrap_or(fewest..=fewest)),
            _ if options.addends.is_some() || options.operator == Operator::Multiply => None,
            Addends::OneMore => Some(fewest + 1..=fewest + 1),
            Addends::Many => Some(fewest + 2..=fewest + 4),
        }
    }

    /// The addends and the givens to try with the list's own words, the best first.
    fn listed_tiers(&self, aim: Aim) -> &'static [(Addends, usize)] {
        use Addends::{Fewest, Many, OneMore};
        if aim.most <= 2 {
            &[
                (Fewest, 0),
                (Fewest, 2),
                (Fewest, MOST_GIVENS),
                (OneMore, MOST_GIVENS),
            ]
        } else if self.vocabulary.is_own {
            &[
                (Fewest, 0),
                (Fewest, 1),
                (Fewest, 3),
                (OneMore, 0),
                (OneMore, 2),
            ]
        } else if aim.most == 3 {
            // A third addend seldom leaves a sum easy.
            &[
                (Fewest, 0),
                (Fewest, 1),
                (Fewest, MOST_GIVENS),
                (OneMore, MOST_GIVENS),
            ]
        } else if self.is_personal() || reveal::may_reveal(aim) || self.vocabulary.is_bounded {
            &[
                (Fewest, 0),
                (OneMore, 0),
                (Fewest, 1),
                (OneMore, 1),
                (Many, 0),
                (Fewest, MOST_GIVENS),
                (OneMore, MOST_GIVENS),
            ]
        } else {
            &[(Fewest, 0), (OneMore, 0), (Many, 0)]
        }
    }

    fn tiers(&self, aim: Aim) -> Vec<Tier> {
        let mut tiers = Vec::new();
        let mut add = |company, addends, givens| {
            if let Some(addends) = self.addend_range(addends) {
                tiers.push(Tier {
                    company,
                    addends,
                    givens,
                });
            }
        };
        for &(addends, givens) in self.listed_tiers(aim) {
            add(Company::Listed, addends, givens);
        }
        if self.vocabulary.options.no_other_words {
            for addends in [Addends::Fewest, Addends::OneMore, Addends::Many] {
                add(Company::Listed, addends, MOST_GIVENS);
            }
        } else if self.is_personal() {
            if !self.vocabulary.common.is_empty() {
                for givens in [0, 3, MOST_GIVENS] {
                    add(Company::Common, Addends::Fewest, givens);
                }
                add(Company::Common, Addends::OneMore, 2);
            }
            if self.vocabulary.total.is_none() {
                add(Company::Figures, Addends::Fewest, MOST_GIVENS);
            }
            add(Company::Common, Addends::Many, MOST_GIVENS);
        }
        tiers
    }

    /// The word of the list that this attempt is built round, if it needs one.
    fn featured(&self, tier: &Tier, trial: &mut Trial) -> Option<usize> {
        let needs_one = tier.company != Company::Listed && !self.has_named_words();
        if trial.wanted.is_empty() && needs_one {
            trial.pick(&self.vocabulary.usable)
        } else {
            trial.pick(trial.wanted)
        }
    }

    /// Other words that leave digits enough beside the featured one, in random order.
    fn pool(&self, company: Company, featured: Option<usize>, trial: &mut Trial) -> Vec<usize> {
        let vocabulary = &self.vocabulary;
        let mut pool: Vec<usize> = if vocabulary.usable.len() <= POOL {
            vocabulary.usable.clone()
        } else {
            (0..POOL)
                .filter_map(|_| trial.pick(&vocabulary.usable))
                .collect()
        };
        if company != Company::Listed {
            pool.extend(&vocabulary.common);
        }
        trial.effort += pool.len() as u64 / WORDS_PER_EFFORT;
        let mask = vocabulary.needed() | vocabulary.mask(featured);
        pool.retain(|&word| {
            Some(word) != featured
                && vocabulary.has_digits_for(mask | vocabulary.spellings[word].mask)
        });
        pool.sort_unstable();
        pool.dedup();
        trial.shuffled(pool)
    }

    fn of_words(&self, tier: &Tier, trial: &mut Trial) -> Option<Draft> {
        let featured = self.featured(tier, trial);
        let pool = self.pool(tier.company, featured, trial);
        for _ in 0..SIFTED.min(1 + pool.len() * pool.len() / 4) {
            let count = trial.between(*tier.addends.start(), *tier.addends.end());
            if let Some(choice) = Choice::draw(&self.vocabulary, count, featured, &pool, trial)
                && self.may_be_fair(&choice, tier, trial)
            {
                return Some(Draft {
                    total: self.vocabulary.text(choice.total).into(),
                    words: choice.words().collect(),
                    operands: choice.operands,
                });
            }
        }
        None
    }

    fn may_be_fair(&self, choice: &Choice, tier: &Tier, trial: &mut Trial) -> bool {
        let Vocabulary {
            spellings, options, ..
        } = &self.vocabulary;
        if options.operator == Operator::Multiply {
            trial.effort += PRODUCT_EFFORT;
            return true;
        }
        let addends: Vec<&Spelling> = choice
            .operands
            .iter()
            .map(|&word| &spellings[word])
            .collect();
        is_promising(
            &addends,
            &spellings[choice.total],
            options.base,
            tier.givens == 0,
            trial,
        )
    }

    /// Words with random digits, and the plain number that they come to.
    fn with_figures(&self, tier: &Tier, trial: &mut Trial) -> Option<Draft> {
        let vocabulary = &self.vocabulary;
        let featured = self.featured(tier, trial);
        let mut operands: Vec<usize> = vocabulary.named().chain(featured).collect();
        let mut pool = self.pool(tier.company, featured, trial);
        while operands.len() < *tier.addends.start() {
            let mask = vocabulary.needed() | vocabulary.mask(operands.iter().copied());
            pool.retain(|&word| {
                !operands.contains(&word)
                    && vocabulary.has_digits_for(mask | vocabulary.spellings[word].mask)
            });
            operands.push(trial.pick(&pool).or(operands.first().copied())?);
        }
        if !tier.addends.contains(&operands.len())
            || !vocabulary.spells_phrase(operands.iter().copied())
        {
            return None;
        }
        let digits = self
            .random_result(&operands, trial)?
            .to_radix_be(vocabulary.options.base.into());
        Some(Draft {
            total: digits.into_iter().map(figure).collect::<Option<String>>()?,
            words: operands.clone(),
            operands,
        })
    }

    /// What these words come to when their letters are given different digits at random.
    fn random_result(&self, operands: &[usize], trial: &mut Trial) -> Option<BigUint> {
        let Vocabulary {
            spellings, options, ..
        } = &self.vocabulary;
        let mut letters: Vec<&str> = operands
            .iter()
            .flat_map(|&word| spellings[word].letter_names())
            .collect();
        letters.sort_unstable();
        letters.dedup();
        let digits = trial.shuffled(0..options.base);
        let mut values = Vec::new();
        for &word in operands {
            let mut value = BigUint::ZERO;
            for letter in spellings[word].letter_names() {
                value = value * options.base + *digits.get(letters.binary_search(&letter).ok()?)?;
            }
            values.push(value);
        }
        if options.operator == Operator::Multiply {
            Some(values.into_iter().product())
        } else {
            Some(values.into_iter().sum())
        }
    }

    fn text(&self, draft: &Draft) -> String {
        let vocabulary = &self.vocabulary;
        let mut operands = draft.operands.clone();
        // Long words come first, as on paper, and a subtraction ends on its named total.
        operands.sort_by_key(|&word| {
            (
                Some(word) == vocabulary.total,
                Reverse(vocabulary.length(word)),
                word,
            )
        });
        let mut words: Vec<&str> = operands.iter().map(|&word| vocabulary.text(word)).collect();
        let mut result = draft.total.as_str();
        if vocabulary.options.operator == Operator::Subtract {
            words.insert(0, result);
            result = words.pop().unwrap_or_default();
        }
        equation_text(&words, vocabulary.options.operator, result)
            + &in_base(vocabulary.options.base)
    }
}

impl Method for Alphametics {
    fn patience(&self, aim: Aim) -> Vec<u64> {
        // A short list has few sums, and each is soon met.
        let sums = (self.vocabulary.usable.len() as u64 + 3).saturating_pow(3);
        let for_every_sum = sums.saturating_mul(4);
        let of_tier = |tier: &Tier| match tier.company {
            Company::Listed if aim.most <= 2 && tier.givens == 0 => for_every_sum.min(30_000),
            Company::Listed => for_every_sum.min(400_000),
            Company::Common => 100_000,
            Company::Figures => 1_000_000,
        };
        self.tiers(aim).iter().map(of_tier).collect()
    }

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made> {
        let tier = self.tiers(trial.aim).swap_remove(tier);
        let mut draft = match tier.company {
            Company::Listed | Company::Common => self.of_words(&tier, trial)?,
            Company::Figures => self.with_figures(&tier, trial)?,
        };
        let answer = self.vocabulary.answer(&draft.words, trial)?;
        let text = self.text(&draft);
        let mut made = reveal::finish(&text, tier.givens, &answer, trial)?.known_as(text);
        if made.puzzle.given_digits().next().is_some() {
            made.notes.push(message!("make-note-letters-revealed"));
        }
        if draft
            .words
            .iter()
            .any(|&word| word >= self.vocabulary.listed)
        {
            made.notes.push(message!("make-note-common-words"));
        }
        if tier.company == Company::Figures {
            made.notes.push(message!("make-note-total-in-digits"));
        }
        if !self.vocabulary.has_phrase() {
            made.traits.answer = answer.first().map(|&word| word.to_owned());
        }
        draft
            .words
            .retain(|&word| self.vocabulary.named().all(|named| named != word));
        made.traits.words = draft.words;
        Some(made)
    }

    fn advice(&self, _: &mut Trial) -> Vec<Message> {
        let options = &self.vocabulary.options;
        let mut advice = Vec::new();
        if options.no_other_words {
            advice.push(try_without(Setting::NoOtherWords));
        }
        if options.addends.is_some() {
            advice.push(try_other(Setting::Addends));
        }
        if self.has_named_words() {
            advice.push(message!("make-try-shorter-word"));
        }
        if options.operator == Operator::Multiply {
            advice.push(try_value(Setting::Operator, '+'));
        }
        if options.base != 10 {
            advice.push(try_value(Setting::Base, 10));
        }
        if self.vocabulary.has_phrase() {
            advice.push(message!("make-try-leaner-phrase"));
        }
        if options.answer_phrase.is_some() {
            advice.push(try_without(Setting::AnswerPhrase));
        }
        if !self.vocabulary.is_own {
            advice.push(try_other(Setting::Theme));
        }
        if advice.is_empty() {
            advice.push(try_other(Setting::Grade));
        }
        advice
    }

    fn words_to_spread(&self) -> Vec<(usize, &str)> {
        let vocabulary = &self.vocabulary;
        let is_short_own_list = vocabulary.is_own && vocabulary.listed <= SHORT_LIST;
        if !is_short_own_list || self.has_named_words() || vocabulary.has_phrase() {
            return Vec::new();
        }
        vocabulary
            .usable
            .iter()
            .map(|&word| (word, vocabulary.text(word)))
            .collect()
    }
}
