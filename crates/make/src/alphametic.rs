//! New puzzles of real words, and what is settled for where the words give too few.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::aim::Aim;
use super::figures::in_base;
use super::letters::{self, MOST_GIVENS};
use super::made::Made;
use super::trial::{Method, Trial};
use super::vocabulary::{Vocabulary, WordOptions};
use sumsmith_model::{Error, Message, Notes, Setting};
use sumsmith_model::{Op, Operator, digit_char};
use sumsmith_solve::Budget;

/// Of a longer list, one attempt looks at about this many words.
const POOL: usize = 300;
/// Sums that one attempt sifts.
const SIFTED: usize = 100;
/// Each word of a list of one's own is to turn up, if there are no more than this.
const SHORT_LIST: usize = 48;

const REVEALED: &str = "the words alone give too few such puzzles, so some have letters revealed";
const PAIRED: &str = "the list alone gives too few such puzzles, so some hold common words too";
const IN_FIGURES: &str =
    "some words gave no short puzzle of words alone, so their result is written with digits";

pub(super) struct Words(Vocabulary);

/// What stands beside a word of the list.
#[derive(Clone, Copy, PartialEq)]
enum Company {
    Listed,
    Common,
    /// Another word, and a result that is no word.
    Figures,
}

struct Tier {
    company: Company,
    addends: RangeInclusive<usize>,
    /// How many letters it may reveal.
    givens: usize,
}

/// The parts that are added or multiplied, and what they come to.
struct Draft {
    parts: Vec<usize>,
    head: String,
    /// The parts, and the head if that is a word.
    words: Vec<usize>,
}

impl Words {
    pub(super) fn new(request: WordOptions, notes: &mut Notes) -> Result<Self, Error> {
        Vocabulary::new(request, notes).map(Self)
    }

    fn tiers(&self, aim: Aim) -> Vec<Tier> {
        let Vocabulary {
            request, is_own, ..
        } = &self.0;
        let named = self.0.named().count();
        let fewest = named.saturating_sub(1).max(2);
        let ranges = match &request.addends {
            Some(range) => vec![range.clone()],
            None if request.operator == Operator::Multiply => vec![fewest..=fewest],
            None => vec![
                fewest..=fewest,
                fewest + 1..=fewest + 1,
                fewest + 2..=fewest + 4,
            ],
        };
        // Whoever brings words would rather have a letter revealed than no puzzle.
        let is_personal = *is_own || named > 0 || self.0.has_phrase();
        // Each pair is a place among the ranges of addends, and the letters to reveal.
        let mut listed: &[(usize, usize)] = &[(0, 0), (1, 0), (2, 0)];
        if aim.most <= 2 {
            listed = &[(0, 0), (0, 2), (0, MOST_GIVENS), (1, MOST_GIVENS)];
        } else if *is_own {
            listed = &[(0, 0), (0, 1), (0, 3), (1, 0), (1, 2)];
        } else if aim.most == 3 {
            // A third addend seldom leaves a sum easy.
            listed = &[(0, 0), (0, 1), (0, MOST_GIVENS), (1, MOST_GIVENS)];
        } else if is_personal || letters::may_reveal(aim) {
            listed = &[
                (0, 0),
                (1, 0),
                (0, 1),
                (1, 1),
                (2, 0),
                (0, MOST_GIVENS),
                (1, MOST_GIVENS),
            ];
        }
        let tier = |company, &(range, givens): &(usize, usize)| {
            Some(Tier {
                company,
                addends: ranges.get(range)?.clone(),
                givens,
            })
        };
        let mut tiers: Vec<_> = listed
            .iter()
            .filter_map(|it| tier(Company::Listed, it))
            .collect();
        if request.no_other_words {
            tiers.extend((0..3).filter_map(|range| tier(Company::Listed, &(range, MOST_GIVENS))));
        } else if is_personal {
            let common = [(0, 0), (0, 3), (0, MOST_GIVENS), (1, 2)];
            tiers.extend(
                common
                    .iter()
                    .filter(|_| !self.0.common.is_empty())
                    .filter_map(|it| tier(Company::Common, it)),
            );
            tiers.extend(
                tier(Company::Figures, &(0, MOST_GIVENS)).filter(|_| self.0.total.is_none()),
            );
            tiers.extend(tier(Company::Common, &(2, MOST_GIVENS)));
        }
        tiers
    }

    /// The word of the list that this attempt is built round, if it needs one.
    fn featured(&self, tier: &Tier, trial: &mut Trial) -> Option<usize> {
        let needs_one = tier.company != Company::Listed && self.0.named().count() == 0;
        let words = if trial.wanted.is_empty() && needs_one {
            &self.0.usable
        } else {
            trial.wanted
        };
        trial.pick(words)
    }

    /// Other words that leave digits enough beside the featured one, in random order.
    fn pool(&self, company: Company, featured: Option<usize>, trial: &mut Trial) -> Vec<usize> {
        let words = &self.0;
        let mut pool: Vec<_> = match words.usable.len() <= POOL {
            true => words.usable.clone(),
            false => (0..POOL)
                .filter_map(|_| trial.pick(&words.usable))
                .collect(),
        };
        pool.extend(words.common.iter().filter(|_| company != Company::Listed));
        trial.effort += pool.len() as u64 / 25;
        let mask = words.needed() | words.mask(featured.into_iter());
        pool.retain(|&word| {
            Some(word) != featured && words.has_digits_for(mask | words.entries[word].mask)
        });
        pool.sort_unstable();
        pool.dedup();
        trial.shuffled(pool)
    }

    fn of_words(&self, tier: &Tier, trial: &mut Trial) -> Option<Draft> {
        let (words, featured) = (&self.0, self.featured(tier, trial));
        let (pool, is_product) = (
            self.pool(tier.company, featured, trial),
            words.request.operator == Operator::Multiply,
        );
        let choice = (0..SIFTED.min(1 + pool.len() * pool.len() / 4)).find_map(|_| {
            let count = trial.between(*tier.addends.start(), *tier.addends.end());
            let choice = words.choose(count, featured, &pool, trial)?;
            let parts: Vec<_> = choice
                .parts
                .iter()
                .map(|&word| &words.entries[word])
                .collect();
            let (head, base) = (&words.entries[choice.head], words.request.base);
            (is_product || letters::is_promising(&parts, head, base, tier.givens == 0, trial))
                .then_some(choice)
        })?;
        trial.effort += if is_product { 200 } else { 0 };
        Some(Draft {
            head: words.text(choice.head).into(),
            words: choice.words().collect(),
            parts: choice.parts,
        })
    }

    /// Words with random digits, and what they come to, some of it in their letters.
    fn with_figures(&self, tier: &Tier, trial: &mut Trial) -> Option<Draft> {
        let (words, base) = (&self.0, self.0.request.base);
        let featured = self.featured(tier, trial);
        let mut parts: Vec<_> = words.named().chain(featured).collect();
        let mut pool = self.pool(tier.company, featured, trial);
        while parts.len() < *tier.addends.start() {
            let mask = words.needed() | words.mask(parts.iter().copied());
            pool.retain(|word| {
                !parts.contains(word) && words.has_digits_for(mask | words.entries[*word].mask)
            });
            parts.push(trial.pick(&pool).or(parts.first().copied())?);
        }
        let names: Vec<_> = parts
            .iter()
            .flat_map(|&word| words.entries[word].spelling())
            .collect();
        let mut different = names.clone();
        different.sort_unstable();
        different.dedup();
        if !tier.addends.contains(&parts.len())
            || different.len() > usize::from(base)
            || !words.spells_phrase(parts.iter().copied())
        {
            return None;
        }
        // A letter's place here is its digit.
        different.resize(base.into(), "");
        let key = trial.shuffled(different);
        let value = |&word: &usize| {
            let digits = words.entries[word]
                .spelling()
                .filter_map(|letter| key.iter().position(|&it| it == letter));
            digits.fold(BigUint::ZERO, |number, digit| number * base + digit)
        };
        let values = parts.iter().map(value);
        let result: BigUint = if words.request.operator == Operator::Multiply {
            values.product()
        } else {
            values.sum()
        };
        let lettered = trial.below(4);
        let symbol = |digit: u8| match key[usize::from(digit)] {
            // Among digits these would be taken for 0 and 1.
            "O" | "I" if digit <= 9 => Some(digit_char(digit).into()),
            letter if !letter.is_empty() && (digit > 9 || trial.below(4) < lettered) => {
                Some(letter.to_owned())
            }
            _ => (digit <= 9).then(|| digit_char(digit).into()),
        };
        let head = result
            .to_radix_be(base.into())
            .into_iter()
            .map(symbol)
            .collect::<Option<String>>()?;
        Some(Draft {
            words: parts.clone(),
            parts,
            head,
        })
    }

    fn written(&self, draft: &Draft) -> String {
        let (WordOptions { operator, base, .. }, mut parts) =
            (&self.0.request, draft.parts.clone());
        // Long words first, as on paper; a subtraction ends on its total.
        parts.sort_by_key(|&word| {
            (
                Some(word) == self.0.total,
                std::cmp::Reverse(self.0.length(word)),
                word,
            )
        });
        let mut words: Vec<_> = parts
            .iter()
            .map(|&word| self.0.text(word))
            .chain([&*draft.head])
            .collect();
        if *operator == Operator::Subtract {
            words.rotate_right(1);
        }
        let result = words.pop().unwrap_or_default();
        format!(
            "{} = {result}{}",
            words.join(&format!(" {} ", Op::from(*operator).sign())),
            in_base(*base)
        )
    }
}

impl Method for Words {
    fn patience(&self, aim: Aim) -> Vec<u64> {
        // A short list has few sums, and each is soon met.
        let sums = (self.0.usable.len() as u64 + 3).saturating_pow(3);
        let of_tier = |tier: &Tier| match tier.company {
            Company::Listed if aim.most <= 2 && tier.givens == 0 => (4 * sums).min(30_000),
            Company::Listed => (4 * sums).min(400_000),
            Company::Common => 100_000,
            Company::Figures => 1_000_000,
        };
        self.tiers(aim).iter().map(of_tier).collect()
    }

    fn attempt(&self, tier: usize, trial: &mut Trial) -> Option<Made> {
        let tier = self.tiers(trial.aim).swap_remove(tier);
        let is_in_figures = tier.company == Company::Figures;
        let draft = if is_in_figures {
            self.with_figures(&tier, trial)
        } else {
            self.of_words(&tier, trial)
        }?;
        let (answer, text) = (self.0.answer(&draft.words, trial)?, self.written(&draft));
        let mut made = letters::finish(&text, tier.givens, &answer, trial)?.known_as(text);
        let notes = [
            (made.puzzle.givens().iter().any(Option::is_some), REVEALED),
            (
                draft.words.iter().any(|&word| word >= self.0.listed),
                PAIRED,
            ),
            (is_in_figures, IN_FIGURES),
        ];
        made.notes = notes
            .into_iter()
            .filter_map(|(applies, note)| applies.then_some(note))
            .collect();
        made.traits.answer = answer
            .first()
            .filter(|_| !self.0.has_phrase())
            .map(|&word| word.into());
        made.traits.words = draft
            .words
            .into_iter()
            .filter(|&word| self.0.named().all(|it| it != word))
            .collect();
        Some(made)
    }

    fn advice(&self, _: u64, _: &Budget) -> Message {
        let request = &self.0.request;
        let others = [
            (request.no_other_words, "without " + Setting::NoOtherWords),
            (request.addends.is_some(), "other " + Setting::Addends),
            (self.0.named().count() > 0, "a shorter word to name".into()),
            (
                request.operator == Operator::Multiply,
                Setting::Operator.to('+'),
            ),
            (request.base != 10, "base 10".into()),
            (
                self.0.has_phrase(),
                "a phrase of fewer different letters".into(),
            ),
            (
                request.answer_phrase.is_some(),
                "no " + Setting::AnswerPhrase,
            ),
            (!self.0.is_own, "another " + Setting::Theme),
        ];
        let mut others = others
            .into_iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, other)| other);
        let first = others.next().unwrap_or("another " + Setting::Grade);
        others.fold("try " + first, Message::or)
    }

    fn spread(&self) -> Vec<(usize, &str)> {
        let words = &self.0;
        let is_spread = words.is_own
            && words.listed <= SHORT_LIST
            && words.named().count() == 0
            && !words.has_phrase();
        words
            .usable
            .iter()
            .filter(|_| is_spread)
            .map(|&word| (word, words.text(word)))
            .collect()
    }
}
