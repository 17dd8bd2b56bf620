//! Phrases close to one that has no solution, and phrases with their gaps filled.

use super::narrow::{self, Draft, GIVEN};
use crate::aim::Aim;
use crate::letters::{Entry, entries};
use crate::trial::Trial;
use sumsmith_model::letter_key;
use sumsmith_model::{Alphametic, Constraint, Expr, LetterRules, Op, Puzzle, Writer};
use sumsmith_model::{Error, ErrorKind};
use sumsmith_read::ReadOptions;
use sumsmith_read::words::WordList;
use sumsmith_solve::Budget;
use sumsmith_solve::Solve;

const MOST_GAPS: usize = 4;
/// How many more addends repeating may bring.
const MOST_REPEATS: usize = 12;
/// How many phrases of one kind are solved, and how many digits they may try, each and in all.
const MOST_PHRASES: usize = 60_000;
const TRIED_EACH: u64 = 2_000_000;
const TRIED_IN_ALL: u64 = 300_000_000;

/// A phrase, cut at each `_` that stands alone.
pub(super) struct Template<'a>(Vec<&'a str>);

impl<'a> Template<'a> {
    pub(super) fn of(phrase: &'a str) -> Self {
        let is_joined = |c: char| c.is_alphanumeric() || c == '_';
        let (mut parts, mut start) = (Vec::new(), 0);
        for (at, _) in phrase.match_indices('_') {
            if !phrase[..at].ends_with(is_joined) && !phrase[at + 1..].starts_with(is_joined) {
                parts.push(&phrase[start..at]);
                start = at + 1;
            }
        }
        parts.push(&phrase[start..]);
        Self(parts)
    }

    pub(super) fn has_gaps(&self) -> bool {
        self.0.len() > 1
    }

    /// With a box in each gap, which reads whatever the words around it are.
    pub(super) fn plain(&self) -> String {
        self.0.join("□")
    }

    fn with(&self, words: &[String]) -> String {
        self.0
            .iter()
            .zip(words.iter().map(String::as_str).chain([""]))
            .flat_map(|(&part, word)| [part, word])
            .collect()
    }
}

pub(super) struct Workshop<'a> {
    list: &'a WordList,
    /// The list's words, shuffled.
    words: Vec<Entry>,
    count: usize,
    budget: &'a Budget,
}

/// A phrase to try, and what was done to come by it.
struct Variant {
    puzzle: Alphametic,
    change: String,
    cost: u32,
}

/// The terms of the side of the first equation that is a sum, and what they come to.
fn sum_of(puzzle: &Alphametic) -> Option<(Vec<(Op, Expr)>, &Expr)> {
    let (left, right) = puzzle.statements.first()?.sides()?;
    let (work, total) = if left.word().is_some() && right.word().is_none() {
        (right, left)
    } else {
        (left, right)
    };
    let terms = match work.signed_words() {
        Some(words) => words
            .into_iter()
            .map(|(op, word)| (op, word.into()))
            .collect(),
        None => vec![(Op::Add, work.clone())],
    };
    Some((terms, total))
}

/// Each way to share out `extra` more copies among `terms` terms.
fn shares(terms: usize, extra: usize) -> Box<dyn Iterator<Item = Vec<usize>>> {
    match terms {
        0 | 1 => Box::new(std::iter::once(vec![extra])),
        _ => Box::new((0..=extra).flat_map(move |own| {
            shares(terms - 1, extra - own).map(move |rest| [vec![own], rest].concat())
        })),
    }
}

/// A sum that is printed in columns, as one equation.
fn on_one_line(puzzle: &Alphametic) -> Alphametic {
    match &puzzle.workings()[..] {
        [sumsmith_model::Working::Sum(_)] => Alphametic {
            statements: puzzle.constraints().into(),
            layout: sumsmith_model::Layout::Lines,
            ..puzzle.clone()
        },
        _ => puzzle.clone(),
    }
}

impl<'a> Workshop<'a> {
    pub(super) fn new(list: &'a WordList, seed: u64, count: usize, budget: &'a Budget) -> Self {
        Self {
            list,
            words: Trial::new(seed, 0, Aim::ANY, budget).shuffled(entries(list)),
            count,
            budget,
        }
    }

    /// By kind: words repeated, a word added, and another base.
    pub(super) fn varied(&self, puzzle: &Alphametic) -> Vec<Vec<Draft>> {
        let puzzle = &on_one_line(puzzle);
        let mut bases: Vec<u8> = (2..=36).filter(|&base| base != puzzle.base()).collect();
        bases.sort_by_key(|base| base.abs_diff(puzzle.base()));
        let in_base = |base: u8| {
            let changed = Alphametic {
                rules: LetterRules {
                    base,
                    ..puzzle.rules
                },
                ..puzzle.clone()
            };
            // Read back, it is refused if it shows a digit that the base lacks.
            let changed = sumsmith_read::parse(&changed.to_string())
                .ok()?
                .alphametic()?
                .clone();
            Some(Variant {
                puzzle: changed,
                change: format!("in base {base}"),
                cost: 3 + u32::from(base.abs_diff(puzzle.base())),
            })
        };
        let in_bases = self.fair(bases.into_iter().filter_map(in_base));
        let mut groups = vec![
            self.fair(repeated(puzzle)),
            self.fair(self.added(puzzle)),
            in_bases,
        ];
        // Too many letters need a larger base, and then perhaps a word repeated as well.
        let letters = puzzle.letters().count();
        if let Some(larger) = u8::try_from(letters)
            .ok()
            .filter(|&it| it > puzzle.base() && it <= 36)
            .and_then(in_base)
        {
            let also = |it: Variant| Variant {
                change: format!("{}, {}", it.change, larger.change),
                cost: it.cost + larger.cost,
                ..it
            };
            groups.push(
                self.fair(
                    repeated(&larger.puzzle)
                        .chain(self.added(&larger.puzzle))
                        .map(also),
                ),
            );
        }
        groups
    }

    /// The phrase with words of the list in its gaps.
    pub(super) fn filled(
        &self,
        template: &Template,
        puzzle: &Alphametic,
        rules: &ReadOptions,
    ) -> Result<Vec<Vec<Draft>>, Error> {
        let gaps = template.0.len() - 1;
        if gaps > MOST_GAPS {
            return Err(
                ErrorKind::Limit.because(format!("a phrase can have at most {MOST_GAPS} gaps"))
            );
        }
        let variants = self.choices(puzzle, gaps).filter_map(|words| {
            let puzzle = sumsmith_read::read(&template.with(&words), rules)
                .ok()?
                .alphametic()?
                .clone();
            Some(Variant {
                puzzle,
                change: format!("with {}", words.join(", ")),
                cost: 1,
            })
        });
        Ok(vec![self.fair(variants)])
    }

    /// Words that the puzzle lacks, so many at a time, that leave a digit for each letter.
    fn choices(&self, puzzle: &Alphametic, gaps: usize) -> impl Iterator<Item = Vec<String>> {
        let key = |name: &str| letter_key(name).collect::<String>();
        let (alphabet, writer) = (self.list.capitals(), Writer::letters(puzzle));
        let own: Vec<_> = puzzle
            .letters()
            .map(|at| key(&puzzle.unknowns[at].name))
            .collect();
        let known = (0..alphabet.len())
            .filter(|&at| own.contains(&key(&alphabet[at])))
            .fold(0u128, |mask, at| mask | 1 << (at % 128));
        let spare = if puzzle.rules.shared_digits {
            u32::MAX
        } else {
            u32::from(puzzle.base()).saturating_sub(own.len() as u32)
        };
        let mut used = Vec::new();
        puzzle.each_number(&mut |word| used.push(key(&writer.word(word))));
        let is_small = puzzle.has_letters()
            && puzzle
                .letters()
                .all(|at| puzzle.unknowns[at].name.chars().all(char::is_lowercase));
        let fits = move |mask: u128| (mask & !known).count_ones() <= spare;
        let words: Vec<_> = self
            .words
            .iter()
            .filter(|it| fits(it.mask) && !used.contains(&key(&it.text)))
            .collect();
        let size = words.len() as u64;
        // Each gap steps through the words at its own pace, so that the first choices differ in all of them.
        let tuples = (0..size.saturating_pow(gaps as u32).min(20_000_000)).map(move |number| {
            let places = (0..gaps as u32).scan(0, move |sum, gap| {
                *sum += number / size.pow(gap) % size;
                Some((*sum % size) as usize)
            });
            places.collect::<smallvec::SmallVec<[usize; MOST_GAPS]>>()
        });
        tuples.filter_map(move |places| {
            let differ = (1..places.len()).all(|at| !places[..at].contains(&places[at]));
            let cased = |&at: &usize| {
                if is_small {
                    words[at].text.to_lowercase()
                } else {
                    words[at].text.clone()
                }
            };
            (differ && fits(places.iter().fold(0, |mask, &at| mask | words[at].mask)))
                .then(|| places.iter().map(cased).collect())
        })
    }

    fn added(&self, puzzle: &Alphametic) -> impl Iterator<Item = Variant> {
        let (writer, mut text) = (Writer::letters(puzzle), None);
        if let Some((terms, total)) = sum_of(puzzle).filter(|_| puzzle.workings().is_empty()) {
            let work = writer.expr(&Expr::chain(terms[0].1.clone(), terms[1..].into()));
            let rest = writer
                .statements(&puzzle.as_written(&puzzle.statements[1..]))
                .into_iter()
                .chain(puzzle.directives(&writer));
            text = Some((
                work,
                std::iter::once(writer.expr(total))
                    .chain(rest)
                    .collect::<Vec<_>>()
                    .join("; "),
            ));
        }
        self.choices(puzzle, 1).filter_map(move |words| {
            let (work, rest) = text.as_ref()?;
            let puzzle = sumsmith_read::parse(&format!("{work} + {} = {rest}", words[0]))
                .ok()?
                .alphametic()?
                .clone();
            Some(Variant {
                puzzle,
                change: format!("{} added", words[0]),
                cost: 2,
            })
        })
    }

    /// Those of the variants that are fair, and the closest of the others with letters given.
    fn fair(&self, variants: impl Iterator<Item = Variant>) -> Vec<Draft> {
        const COUNTED: u64 = 200;
        let (mut drafts, mut loose, mut tried) = (Vec::new(), Vec::new(), 0);
        for variant in variants.take(MOST_PHRASES) {
            let puzzle = Puzzle::from(variant.puzzle.clone());
            let answer =
                puzzle.solve_keeping(0, &self.budget.clone().solutions(COUNTED).work(TRIED_EACH));
            tried += answer.tried;
            if answer.is_fair() {
                drafts.push(Draft {
                    text: puzzle.to_string(),
                    change: variant.change,
                    cost: variant.cost,
                });
            } else if answer.count() > 1 {
                loose.push((answer.count().ilog2() + variant.cost, variant));
            }
            if drafts.len() >= self.count + 5
                || tried > TRIED_IN_ALL
                || self.budget.stop().is_some()
            {
                break;
            }
        }
        loose.sort_by_key(|(looseness, _)| *looseness);
        for (_, variant) in loose
            .into_iter()
            .take(self.count.saturating_sub(drafts.len()).max(1))
        {
            let given = narrow::givens(&variant.puzzle, 1, self.budget)
                .into_iter()
                .next();
            // A phrase with most of its letters given is no longer the puzzle.
            let given =
                given.filter(|it| it.cost <= GIVEN * variant.puzzle.letters().count() as u32 / 2);
            drafts.extend(given.map(|it| Draft {
                change: format!("{}, {}", variant.change, it.change),
                cost: variant.cost + it.cost,
                ..it
            }));
        }
        drafts
    }
}

/// The puzzle with some of its terms written more than once, the fewest first.
fn repeated(puzzle: &Alphametic) -> impl Iterator<Item = Variant> {
    const MOST_TERMS: usize = 12;
    let sum = sum_of(puzzle)
        .filter(|(terms, _)| terms.len() <= MOST_TERMS && puzzle.workings().is_empty());
    sum.into_iter().flat_map(move |(terms, total)| {
        let count = terms.len();
        (1..=MOST_REPEATS)
            .flat_map(move |extra| shares(count, extra))
            .take(2000)
            .map(move |extras| {
                let copies = terms
                    .iter()
                    .zip(&extras)
                    .flat_map(|(term, &extra)| std::iter::repeat_n(term.clone(), 1 + extra));
                let mut changed = puzzle.clone();
                changed.statements[0] = Constraint::equal(
                    Expr::chain(terms[0].1.clone(), copies.skip(1).collect()),
                    total.clone(),
                );
                let named = terms.iter().zip(&extras).filter(|(_, extra)| **extra > 0);
                let names: Vec<_> = named
                    .map(|((_, term), _)| Writer::letters(puzzle).expr(term))
                    .collect();
                Variant {
                    puzzle: changed,
                    change: format!("{} repeated", names.join(" and ")),
                    cost: extras.iter().sum::<usize>() as u32,
                }
            })
    })
}
