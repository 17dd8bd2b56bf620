//! The stock English phrases of a problem, in one table, and how a sentence is matched against it.

use std::ops::Range;
use std::sync::LazyLock;

use super::items::{Form, Item};
use super::roles::Mark;
use super::vocabulary::{ARTICLES, LINKS};
use sumsmith_model::prose::number_named;
use sumsmith_model::{Digits, KeyOrder, Property};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Meaning {
    /// What holds anyway.
    Usual,
    Different,
    Shared,
    NonZero,
    /// The digits are those of the phrase.
    Among,
    /// The digits are even, odd or prime.
    DigitsAre,
    Once,
    AtMostOnce,
    NoLeadingZeros,
    LeadingZeros,
    Base,
    Key,
    Divisible,
    NotDivisible,
    /// A number is even, prime, square…
    Is,
    Equals,
    Differs,
    Find,
    Greatest,
    Least,
}

/// `a|b` is either word, and `a?` may be left out. `~` passes over `is`, `must be` and the like; articles are
/// always passed over. In angle brackets: `x` a number of the puzzle, `xs` a list of them, `asked` one or
/// the sum or product of several, `n` and `ns` plain numbers, `digits` a range or list, `kind` a property,
/// `bound` what digits are below, `base` a base's name, `order` a key's, `query` a question mark.
/// The longest match wins, and then the first.
const PHRASES: &[(&str, Meaning)] = {
    use Meaning::*;
    &[
        (
            "same|identical|like letter|letters|symbol|symbols ~ stand|stands|represent|represents|mean|have? for? same|identical digit|digits|number",
            Usual,
        ),
        ("one|single digit", Usual),
        ("single-digit|one-digit", Usual),
        (
            "how many different? solutions|ways there? are? there?",
            Usual,
        ),
        ("<n>? different|distinct|unique|unlike", Different),
        ("its own digit", Different),
        (
            "no two letters|boxes|digits|blanks|symbols? ~ can|may? alike|equal|same",
            Different,
        ),
        (
            "no two letters|boxes|blanks|symbols can|may? share|have|represent|stand for? same? digit|value|number",
            Different,
        ),
        ("not necessarily different|distinct", Shared),
        ("need not be different|distinct", Shared),
        ("non-zero|nonzero", NonZero),
        ("non zero", NonZero),
        ("positive digit|digits|integer|integers", NonZero),
        ("no letter|digit|box|blank ~ can|may? be? zero|0", NonZero),
        ("none of them|letters|digits ~ zero|0", NonZero),
        ("no|excluding|except zero|zeros|zeroes|0", NonZero),
        ("zero|0 ~ not used|allowed", NonZero),
        (
            "digit|digits|number|numbers|integer|integers|numerals|use|using|values ~ only? from|between|in|among? range|set? of? <digits> inclusive?",
            Among,
        ),
        ("from|between|over|among <digits> inclusive?", Among),
        ("less|smaller than <bound>", Among),
        ("<kind> digit|digits", DigitsAre),
        ("exactly|only|just? once only? each?", Once),
        ("exactly|only|just? one time each?", Once),
        ("at most once each?", AtMostOnce),
        ("at most one time each?", AtMostOnce),
        ("no|not more than once", AtMostOnce),
        (
            "no digit|number ~ can|may? be? used|appear|appears? more than once",
            AtMostOnce,
        ),
        (
            "no digit|number ~ can|may? be? used|appear|appears? twice|repeated|repeats",
            AtMostOnce,
        ),
        ("none of them ~ twice|repeated", AtMostOnce),
        (
            "without|no repeats|repeating|repetition|repetitions any? digit|digits?",
            AtMostOnce,
        ),
        (
            "digits ~ can|may? not|cannot|can't be? repeated",
            AtMostOnce,
        ),
        (
            "no leading zero|zeros|zeroes|0|0s ~ allowed?",
            NoLeadingZeros,
        ),
        (
            "leading zero|zeros|zeroes ~ not allowed|permitted",
            NoLeadingZeros,
        ),
        (
            "no leading|first digit|letter ~ can|may? be? zero|0",
            NoLeadingZeros,
        ),
        (
            "leading|first digit|digits|letter|letters ~ can|may? not|cannot|can't|never be? zero|0",
            NoLeadingZeros,
        ),
        (
            "leading|first digit|digits|letter|letters ~ non-zero|nonzero",
            NoLeadingZeros,
        ),
        (
            "no number|word|numbers|words can|may? start|starts|begin|begins with zero|0",
            NoLeadingZeros,
        ),
        (
            "number|word|numbers|words can|may|do|must? not|cannot|can't|never start|begin with zero|0",
            NoLeadingZeros,
        ),
        (
            "leading zero|zeros|zeroes ~ allowed|permitted",
            LeadingZeros,
        ),
        (
            "number|word|numbers|words can|may start|begin with zero|0",
            LeadingZeros,
        ),
        ("base|radix <n>", Base),
        ("<base>", Base),
        ("<n>|no word|words , <order>", Key),
        ("<xs> ~ divisible by both? <ns>", Divisible),
        ("<xs> ~ multiple|multiples of both? <ns>", Divisible),
        ("<xs> ~ not divisible by <n>", NotDivisible),
        ("<xs> ~ perfect? <kind> digit|digits|number|numbers?", Is),
        ("<x> must? is|be|equals|represents digit? <n>", Equals),
        ("<x> is|be equal to <n>", Equals),
        ("<x> stands|has for|value <n>", Equals),
        (
            "<xs> ~ can|may|does? not|cannot|can't|never be? equal? to? <n>",
            Differs,
        ),
        (
            "find|compute|determine|calculate|evaluate|what's all? possible? value|values|digit? of|for? <asked>",
            Find,
        ),
        ("find|determine digit|number represented by <asked>", Find),
        (
            "what is|are|will|must|does|would be? all? possible? value|values|digit? of? <asked>",
            Find,
        ),
        (
            "what|which digit|digits|number|value|values is|does|do|can|must|of|for? letter|symbol? <asked>",
            Find,
        ),
        ("what|which digit|number is? represented by <asked>", Find),
        (
            "how many different|distinct? possible? values|digits are? there? possible? can|could|does|may|for|of letter? <asked>",
            Find,
        ),
        ("value of <asked> is :?", Find),
        ("value of <asked> <query>", Find),
        (
            "largest|greatest|maximum|highest|biggest possible? value of|for|that? <asked>",
            Greatest,
        ),
        (
            "largest|greatest|maximum|highest|biggest possible? digit|number? <asked>",
            Greatest,
        ),
        ("maximize|maximise value? of? <asked>", Greatest),
        ("<asked> ~ as large|big|great as possible", Greatest),
        (
            "smallest|least|minimum|lowest possible? value of|for|that? <asked>",
            Least,
        ),
        (
            "smallest|least|minimum|lowest possible? digit|number? <asked>",
            Least,
        ),
        ("minimize|minimise value? of? <asked>", Least),
        ("<asked> ~ as small as possible", Least),
    ]
};

/// How the numbers of a phrase make up what is asked.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Whole {
    #[default]
    Itself,
    Sum,
    Product,
    DigitSum,
}

/// What a phrase's brackets matched.
#[derive(Clone, Debug, Default)]
pub(super) struct Parts {
    /// Indices of items.
    pub(super) subjects: Vec<usize>,
    pub(super) whole: Whole,
    pub(super) numbers: Vec<u32>,
    pub(super) digits: Digits,
    pub(super) kind: Option<Property>,
    pub(super) order: Option<KeyOrder>,
}

#[derive(Clone, Debug)]
pub(super) struct Phrase {
    pub(super) meaning: Meaning,
    pub(super) items: Range<usize>,
    pub(super) parts: Parts,
}

struct Step {
    choices: Vec<&'static str>,
    is_optional: bool,
}

static PATTERNS: LazyLock<Vec<(Vec<Step>, Meaning)>> = LazyLock::new(|| {
    let step = |typed: &'static str| Step {
        choices: typed.trim_end_matches('?').split('|').collect(),
        is_optional: typed.ends_with('?'),
    };
    PHRASES
        .iter()
        .map(|&(phrase, meaning)| (phrase.split(' ').map(step).collect(), meaning))
        .collect()
});

/// No list of letters or digits is longer.
const LONGEST_LIST: usize = 40;

pub(super) struct Matcher<'a> {
    pub(super) items: &'a [Item<'a>],
    /// For each item, whether it is written as the puzzle's numbers are.
    pub(super) is_number: &'a [bool],
}

impl Matcher<'_> {
    /// The phrases of the sentence, from the left.
    pub(super) fn phrases(&self) -> Vec<Phrase> {
        let (mut found, mut at) = (Vec::new(), 0);
        while at < self.items.len() {
            let matched = |(steps, meaning): &(Vec<Step>, Meaning)| {
                let mut parts = Parts::default();
                self.rest(steps, at, at, &mut parts).map(|end| Phrase {
                    meaning: *meaning,
                    items: at..end,
                    parts,
                })
            };
            let longest = PATTERNS
                .iter()
                .rev()
                .filter_map(matched)
                .max_by_key(|phrase| phrase.items.end);
            at = longest.as_ref().map_or(at + 1, |phrase| phrase.items.end);
            found.extend(longest);
        }
        found
    }

    fn is(&self, at: usize, words: &str) -> bool {
        self.items
            .get(at)
            .is_some_and(|item| item.is(words) && self.is_english(at))
    }

    /// `FOUR` and `SUM` may be words of the puzzle.
    fn is_english(&self, at: usize) -> bool {
        !self.is_number[at] || self.items[at].glyphs.len() == 1
    }

    /// Where these steps end, if they match from `at`. The phrase began at `start`.
    fn rest(&self, steps: &[Step], start: usize, at: usize, parts: &mut Parts) -> Option<usize> {
        let Some((step, later)) = steps.split_first() else {
            return Some(at);
        };
        if step.choices == ["~"] {
            let links = (at..).take(4).take_while(|&at| self.is(at, LINKS)).count();
            return (0..=links)
                .rev()
                .find_map(|links| self.rest(later, start, at + links, parts));
        }
        let past_article = (at > start && self.is(at, ARTICLES)).then_some(at + 1);
        for from in [at]
            .into_iter()
            .chain(past_article)
            .filter(|&from| from < self.items.len())
        {
            for choice in step.choices.iter().filter(|it| {
                it.starts_with('<') || **it == self.items[from].text && self.is_english(from)
            }) {
                let mut more = parts.clone();
                if let Some(end) = self
                    .one(choice, from, &mut more)
                    .and_then(|next| self.rest(later, start, next, &mut more))
                {
                    *parts = more;
                    return Some(end);
                }
            }
        }
        step.is_optional
            .then(|| self.rest(later, start, at, parts))
            .flatten()
    }

    /// Where one step ends, if it matches at `at`.
    fn one(&self, choice: &str, at: usize, parts: &mut Parts) -> Option<usize> {
        let text = &self.items[at].text;
        match choice {
            "<x>" => parts.subjects.push(self.is_number[at].then_some(at)?),
            "<xs>" => {
                parts.subjects = self.numbers_from(at);
                return Some(parts.subjects.last()? + 1);
            }
            "<asked>" => return self.asked(at, parts),
            "<n>" => parts.numbers.push(self.plain_number(at)?),
            "<ns>" => {
                let listed = self.list(at, |at| self.plain_number(at).is_some());
                parts.numbers = listed
                    .iter()
                    .filter_map(|&at| self.plain_number(at))
                    .collect();
                return Some(listed.last()? + 1);
            }
            "<query>" if text != "?" => return None,
            "<bound>" => {
                let is_of_digits = self.is(at.wrapping_sub(3), "digit digits integer integers");
                parts.digits = Digits::below(
                    self.plain_number(at)
                        .filter(|&it| is_of_digits && it <= 36)? as u8,
                );
            }
            "<digits>" => return self.digits(at, parts),
            "<kind>" => {
                let name = text.strip_suffix('s').unwrap_or(text);
                parts.kind = Some(Property::ALL.into_iter().find(|it| it.name() == name)?);
            }
            "<base>" => {
                let names = [
                    ("binary", 2),
                    ("octal", 8),
                    ("undecimal", 11),
                    ("duodecimal", 12),
                    ("hexadecimal", 16),
                ];
                let named = names.into_iter().find(|it| it.0 == text).map(|it| it.1);
                parts
                    .numbers
                    .push(named.or_else(|| number_named(text.strip_prefix("base-")?))?);
            }
            "<order>" => {
                parts.order = Some(match text.split_once('-')? {
                    ("0", "1") => KeyOrder::DownToOne,
                    ("1", "0") => KeyOrder::UpFromOne,
                    ("0", last) if last.len() <= 2 => KeyOrder::UpFromZero,
                    (first, "0") if first.len() <= 2 => KeyOrder::DownToZero,
                    _ => return None,
                });
            }
            _ => {}
        }
        Some(at + 1)
    }

    fn plain_number(&self, at: usize) -> Option<u32> {
        self.items
            .get(at)
            .filter(|_| !self.is_number[at])
            .and_then(|item| number_named(&item.text))
    }

    /// The members of `A, B, and C`.
    fn list(&self, first: usize, is_member: impl Fn(usize) -> bool) -> Vec<usize> {
        let next = |&at: &usize| {
            let joints = (at + 1..)
                .take(3)
                .take_while(|&at| self.is(at, ", & and by"))
                .count();
            Some(at + 1 + joints).filter(|&next| joints > 0 && is_member(next))
        };
        std::iter::successors(Some(first).filter(|&at| is_member(at)), next)
            .take(LONGEST_LIST)
            .collect()
    }

    /// The puzzle's numbers that are listed from here.
    pub(super) fn numbers_from(&self, at: usize) -> Vec<usize> {
        self.list(at, |at| self.is_number.get(at) == Some(&true))
    }

    fn asked(&self, at: usize, parts: &mut Parts) -> Option<usize> {
        let named = |at: usize| {
            at + (at..)
                .take(3)
                .take_while(|&at| {
                    self.is(
                        at,
                        "the digits letters numbers number digit letter values two three four",
                    )
                })
                .count()
        };
        let (whole, first) = match &*self.items[at].text {
            _ if self.is_number[at] => (Whole::Itself, at),
            "sum" | "product" if !self.is(at + 1, "of") => (Whole::Itself, at + 1),
            "sum" if self.is(named(at + 2), "of in") => (Whole::DigitSum, named(named(at + 2) + 1)),
            "sum" => (Whole::Sum, named(at + 2)),
            "product" => (Whole::Product, named(at + 2)),
            text if text.ends_with("-digit") => (Whole::Itself, named(at + 1)),
            _ => (Whole::Itself, named(at).min(at + 2)),
        };
        parts.subjects = self.numbers_from(first);
        parts.whole = whole;
        if matches!(whole, Whole::Itself | Whole::DigitSum) {
            // `Find A and B` asks for the solution, and `A, and B is odd` goes on to something else.
            let is_list = parts.subjects.len() > 1 && !self.is(parts.subjects[1] + 1, "is must");
            parts.subjects.truncate(usize::from(!is_list));
        }
        Some(parts.subjects.last()? + 1)
    }

    /// `1-9`, `1 to 9`, `(0-9)`, `1, 2, …, 9` or `[1, 2, 5]`.
    fn digits(&self, start: usize, parts: &mut Parts) -> Option<usize> {
        let is_bracket = |at: usize| {
            self.items
                .get(at)
                .is_some_and(|it| matches!(it.form, Form::Mark(Mark::Aside | Mark::Colon)))
        };
        let first = start + usize::from(is_bracket(start));
        let (mut typed, mut end) = (String::new(), first);
        for at in (first..self.items.len()).take(2 * LONGEST_LIST) {
            let text = self.items[at].text.trim_matches(['(', ')', '[', ']']);
            match text {
                "to" | "through" | "thru" | "…" | "." => typed.push('-'),
                "and" if self.is(start.wrapping_sub(1), "between") && !typed.contains('-') => {
                    typed.push('-')
                }
                "and" | "," | "or" => typed.push(','),
                _ if text.starts_with(|c: char| c.is_ascii_digit())
                    && text
                        .chars()
                        .all(|c| c.is_ascii_digit() || " ,-~.…".contains(c)) =>
                {
                    typed += &text.replace(['~', '.', '…'], "-").replace(' ', "");
                    end = at + 1;
                }
                _ => {
                    let Some(number) =
                        number_named(text).filter(|_| typed.is_empty() || typed.ends_with('-'))
                    else {
                        break;
                    };
                    typed += &number.to_string();
                    end = at + 1;
                }
            }
            if end == at + 1 && !self.is(end, "to through thru … . and , or") {
                break;
            }
        }
        let (mut last, mut count) = (None::<u8>, 0);
        for piece in typed
            .trim_end_matches([',', '-'])
            .split_inclusive(|c: char| c.is_ascii_digit())
            .collect::<Vec<_>>()
            .chunk_by(|_, next| next.len() == 1)
        {
            let piece = piece.concat();
            let digit = piece
                .trim_start_matches([',', '-'])
                .parse()
                .ok()
                .filter(|&digit: &u8| digit < 36)?;
            let from = last.filter(|_| piece.contains('-')).unwrap_or(digit);
            (parts.digits, last, count) = (
                parts.digits | Digits::between(from.min(digit), from.max(digit)),
                Some(digit),
                count + 1,
            );
        }
        (count > 1).then_some(end)
    }
}
