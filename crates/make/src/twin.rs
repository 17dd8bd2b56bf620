//! New puzzles like a given one, for the other versions of a sheet.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::crossword::CrosswordOptions;
use super::doubly_true::{NumberOptions, language_of};
use super::few_letters::LetterOptions;
use super::figures::letter_names;
use super::grid::GridOptions;
use super::maker::Maker;
use super::missing::MissingOptions;
use super::recipe::{Kind, Recipe};
use super::themes;
use super::values::Lengths;
use super::vocabulary::WordOptions;
use super::working::WorkingOptions;
use sumsmith_model::{Alphametic, Family, Op, Operator, Puzzle, Word, Working, Writer};
use sumsmith_model::{Error, ErrorKind};
use sumsmith_solve::Budget;

pub struct Twins {
    /// The words of all the sheet's alphametics, in capitals.
    words: BTreeSet<String>,
    /// The calculations that some version has.
    seen: BTreeSet<String>,
    seed: u64,
}

/// Other givens or another answer phrase don't make another puzzle.
fn calculation(puzzle: &Puzzle) -> String {
    match puzzle.alphametic().zip(puzzle.working()) {
        Some((it, working)) => Writer::letters(it)
            .puzzle(Some(&working), &[])
            .to_uppercase(),
        None => puzzle.to_string(),
    }
}

/// Its words, if they are all of letters, and not just A, B, C and so on.
fn words_of(puzzle: &Alphametic) -> Vec<String> {
    let mut names: Vec<_> = puzzle
        .unknowns
        .iter()
        .map(|it| it.name.to_uppercase())
        .collect();
    names.sort_unstable();
    let is_abstract = names
        .iter()
        .zip(letter_names())
        .all(|(name, letter)| name.starts_with(letter));
    let mut words = Vec::new();
    puzzle.each_number(&mut |word| words.push(Writer::letters(puzzle).word(word).to_uppercase()));
    let is_wordy = words
        .iter()
        .all(|word| !word.contains(|c: char| c.is_ascii_digit() || c == '□'));
    let is_line = matches!(puzzle.workings().first(), None | Some(Working::Sum(_)));
    if is_wordy && is_line && !is_abstract {
        words
    } else {
        Vec::new()
    }
}

impl Twins {
    pub fn new<'a>(puzzles: impl Iterator<Item = &'a Puzzle> + Clone, seed: u64) -> Self {
        let words = puzzles
            .clone()
            .filter_map(Puzzle::alphametic)
            .flat_map(words_of)
            .collect();
        Self {
            words,
            seen: puzzles.map(calculation).collect(),
            seed,
        }
    }

    /// So many puzzles of this grade that no version has yet, as like the given one as can be had.
    pub fn of(
        &mut self,
        puzzle: &Puzzle,
        grade: u8,
        count: usize,
        budget: &Budget,
    ) -> Result<Vec<Puzzle>, Error> {
        let mut twins = Vec::new();
        for kind in self.kinds(puzzle) {
            self.seed = self.seed.wrapping_add(1);
            let Ok(maker) = Maker::new(
                Recipe {
                    grade: Some(grade..=grade),
                    ..Recipe::new(kind)
                },
                self.seed,
            ) else {
                continue;
            };
            let ending = maker.each(budget, |made| {
                twins.extend(
                    self.seen
                        .insert(calculation(&made.puzzle))
                        .then_some(made.puzzle),
                );
                if twins.len() < count {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
            match ending {
                Ok(()) => return Ok(twins),
                Err(error) if error.kind() == ErrorKind::Stopped => return Err(error),
                Err(_) => {}
            }
        }
        Err(ErrorKind::Unmet.because(format!(
            "found too few other puzzles of its kind and grade ({grade})"
        )))
    }

    /// The closest first.
    fn kinds(&self, puzzle: &Puzzle) -> Vec<Kind> {
        let it = match puzzle.family() {
            Family::Alphametic(it) => it,
            Family::Grid(grid) => {
                let mut operators: Vec<_> = Operator::ALL.into();
                let loose = GridOptions {
                    size: grid.size,
                    rules: grid.rules,
                    ..GridOptions::default()
                };
                operators.retain(|operator| grid.sums.iter().any(|sum| sum.ops.contains(operator)));
                return vec![
                    Kind::Grid(GridOptions {
                        operators,
                        ..loose.clone()
                    }),
                    Kind::Grid(loose),
                ];
            }
        };
        let base = it.base();
        let lengths = |first: &Word, second: Option<&Word>| {
            Some(Lengths {
                first: first.len(),
                second: second.map(|it| it.len()),
            })
        };
        let long = |kind: fn(WorkingOptions) -> Kind, digits| {
            let keyword = it.has_letters().then(String::new);
            [digits, None]
                .map(|digits| {
                    kind(WorkingOptions {
                        keyword: keyword.clone(),
                        digits,
                        base,
                    })
                })
                .into()
        };
        match puzzle.working().as_deref() {
            Some(Working::Product(product)) if !product.partials.is_empty() => long(
                Kind::Multiplication,
                lengths(&product.multiplicand, Some(&product.multiplier)),
            ),
            Some(Working::Division(division)) => long(
                Kind::Division,
                lengths(&division.dividend, Some(&division.divisor)),
            ),
            Some(Working::Root(root)) => long(Kind::Root, lengths(&root.root, None)),
            Some(Working::Cross(_)) => {
                vec![Kind::Crossword(CrosswordOptions {
                    base,
                    ..CrosswordOptions::default()
                })]
            }
            Some(Working::Product(product)) => self.lines(
                it,
                Operator::Multiply,
                lengths(&product.multiplicand, Some(&product.multiplier)),
            ),
            Some(Working::Sum(sum)) => {
                let operator = if sum.terms[1].0 == Op::Subtract {
                    Operator::Subtract
                } else {
                    Operator::Add
                };
                self.lines(
                    it,
                    operator,
                    lengths(&sum.terms[0].1, Some(&sum.terms[1].1)),
                )
            }
            None => self.lines(it, Operator::Add, None),
        }
    }

    /// The same for a puzzle of one equation.
    fn lines(&self, puzzle: &Alphametic, operator: Operator, digits: Option<Lengths>) -> Vec<Kind> {
        let (base, words) = (puzzle.base(), words_of(puzzle));
        let closeness = [(Some(operator), digits), (None, None)];
        let missing = |(operator, digits)| {
            Kind::MissingDigits(MissingOptions {
                operator,
                digits,
                once: puzzle.rules.distinct_blanks,
                base,
            })
        };
        let question = puzzle.question.is_some();
        let letters = |(operator, digits)| {
            Kind::Letters(LetterOptions {
                operator,
                digits,
                question,
                base,
                ..LetterOptions::default()
            })
        };
        let answer_phrase = (!puzzle.phrase.is_empty()).then(String::new);
        let common = WordOptions {
            operator,
            base,
            answer_phrase,
            ..WordOptions::default()
        };
        let mut kinds: Vec<_> = if !puzzle.has_letters() {
            closeness.map(missing).into()
        } else if words.is_empty() {
            closeness.map(letters).into()
        } else if let Some(language) = language_of(&words) {
            vec![Kind::DoublyTrue(NumberOptions {
                language: language.into(),
                addends: None,
                base,
            })]
        } else {
            vec![Kind::Alphametic(self.source(common.clone()))]
        };
        kinds.extend(puzzle.has_letters().then_some(Kind::Alphametic(common)));
        kinds
    }

    /// The theme that has all the sheet's words, or else those words themselves.
    fn source(&self, options: WordOptions) -> WordOptions {
        let has_all = |name: &&str| {
            let listed = themes::words(name).into_iter().flat_map(|list| list.words);
            self.words
                .is_subset(&listed.map(|word| word.spelling.to_uppercase()).collect())
        };
        match themes::names().find(has_all) {
            Some(theme) => WordOptions {
                theme: Some(theme.into()),
                ..options
            },
            None => WordOptions {
                words: Some(Vec::from_iter(self.words.iter().cloned()).join("\n")),
                ..options
            },
        }
    }
}
