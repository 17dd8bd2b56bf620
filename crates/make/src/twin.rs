//! New puzzles like a given one, for the other versions of a sheet.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use sumsmith_model::{
    Budget, Error, ErrorKind, Grid, Layout, Op, Operator, Puzzle, Working, Writer, message,
};

use crate::figures::letter_names;
use crate::kinds::{
    CrosswordOptions, GridOptions, LetterOptions, MissingOptions, NumberOptions, WordOptions,
    WorkingOptions, language_of,
};
use crate::typed::Lengths;
use crate::{Kind, Maker, Recipe, boards, themes};

/// Makes puzzles that are like those of a sheet, and differ from them and from one another. Each
/// depends only on the seed and on those made before it, so more can be added without changing any.
pub struct Twins {
    /// Where words come from: the theme that has all the sheet's words, or else those words themselves.
    source: WordOptions,
    /// The calculations that some version has.
    seen: BTreeSet<String>,
    seed: u64,
}

impl Twins {
    pub fn new<'a>(puzzles: impl Iterator<Item = &'a Puzzle> + Clone, seed: u64) -> Self {
        let words = puzzles.clone().flat_map(real_words).collect();
        Self {
            source: source_of(&words),
            seen: puzzles.map(calculation).collect(),
            seed,
        }
    }

    /// A puzzle of this grade that no version has yet, as like the given one as can be had.
    pub fn of(&mut self, puzzle: &Puzzle, grade: u8, budget: &Budget) -> Result<Puzzle, Error> {
        for mut recipe in self.recipes(puzzle) {
            self.seed = self.seed.wrapping_add(1);
            recipe.grade = Some(grade..=grade);
            match self.first_unseen(recipe, budget) {
                Ok(Some(twin)) => return Ok(twin),
                Err(error) if error.kind() == ErrorKind::Stopped => return Err(error),
                Ok(None) | Err(_) => {}
            }
        }
        Err(ErrorKind::Unmet.because(message!("make-no-twin", grade = grade)))
    }

    fn first_unseen(&mut self, recipe: Recipe, budget: &Budget) -> Result<Option<Puzzle>, Error> {
        let mut twin = None;
        Maker::within(recipe, self.seed, budget)?.each(budget, |made| {
            if !self.seen.insert(calculation(&made.puzzle)) {
                return ControlFlow::Continue(());
            }
            twin = Some(made.puzzle);
            ControlFlow::Break(())
        })?;
        Ok(twin)
    }

    /// The recipes to try, the closest first.
    fn recipes(&self, puzzle: &Puzzle) -> Vec<Recipe> {
        let kinds = match &puzzle.layout {
            Layout::Lines | Layout::Workings(_) => self.kinds_in_digits(puzzle),
            Layout::Grid(grid) => grid_kinds(grid),
            Layout::Numbers(board) => return boards::recipes_like(puzzle, board),
        };
        kinds.into_iter().map(Recipe::new).collect()
    }

    fn kinds_in_digits(&self, puzzle: &Puzzle) -> Vec<Kind> {
        let Some(working) = puzzle.working() else {
            return self.equation_kinds(puzzle, Operator::Add, None);
        };
        match &*working {
            Working::Sum(sum) => {
                let operator = if sum.terms[1].0 == Op::Subtract {
                    Operator::Subtract
                } else {
                    Operator::Add
                };
                let lengths = Lengths::pair(sum.terms[0].1.len(), sum.terms[1].1.len());
                self.equation_kinds(puzzle, operator, Some(lengths))
            }
            Working::Product(product) => {
                let lengths = Lengths::pair(product.multiplicand.len(), product.multiplier.len());
                if product.partials.is_empty() {
                    self.equation_kinds(puzzle, Operator::Multiply, Some(lengths))
                } else {
                    working_kinds(puzzle, Kind::Multiplication, lengths)
                }
            }
            Working::Division(division) => {
                let lengths = Lengths::pair(division.dividend.len(), division.divisor.len());
                working_kinds(puzzle, Kind::Division, lengths)
            }
            Working::Root(root) => {
                let lengths = Lengths {
                    first: root.root.len(),
                    second: None,
                };
                working_kinds(puzzle, Kind::Root, lengths)
            }
            Working::Cross(_) => vec![Kind::Crossword(CrosswordOptions {
                base: puzzle.base(),
                ..CrosswordOptions::default()
            })],
        }
    }

    fn equation_kinds(
        &self,
        puzzle: &Puzzle,
        operator: Operator,
        digits: Option<Lengths>,
    ) -> Vec<Kind> {
        let base = puzzle.base();
        let close_then_loose = [(Some(operator), digits), (None, None)];
        let mut kinds = Vec::new();
        if !puzzle.has_letters() {
            let once = puzzle.rules.distinct_blanks;
            for (operator, digits) in close_then_loose {
                kinds.push(Kind::MissingDigits(MissingOptions {
                    operator,
                    digits,
                    once,
                    base,
                }));
            }
            return kinds;
        }
        let common = WordOptions {
            operator,
            base,
            answer_phrase: (!puzzle.phrase.is_empty()).then(String::new),
            ..WordOptions::default()
        };
        let words = real_words(puzzle);
        if words.is_empty() {
            for (operator, digits) in close_then_loose {
                kinds.push(Kind::Letters(LetterOptions {
                    operator,
                    digits,
                    question: puzzle.question.is_some(),
                    base,
                    ..LetterOptions::default()
                }));
            }
        } else if let Some(language) = language_of(&words) {
            kinds.push(Kind::DoublyTrue(NumberOptions {
                language: language.into(),
                addends: None,
                base,
            }));
        } else {
            kinds.push(Kind::Alphametic(WordOptions {
                theme: self.source.theme.clone(),
                words: self.source.words.clone(),
                ..common.clone()
            }));
        }
        kinds.push(Kind::Alphametic(common));
        kinds
    }
}

fn grid_kinds(grid: &Grid) -> Vec<Kind> {
    let loose = GridOptions {
        size: grid.size,
        rules: grid.rules,
        ..GridOptions::default()
    };
    let mut close = loose.clone();
    close
        .operators
        .retain(|operator| grid.sums.iter().any(|sum| sum.ops.contains(operator)));
    vec![Kind::Grid(close), Kind::Grid(loose)]
}

fn working_kinds(puzzle: &Puzzle, kind: fn(WorkingOptions) -> Kind, lengths: Lengths) -> Vec<Kind> {
    let loose = WorkingOptions {
        keyword: puzzle.has_letters().then(String::new),
        digits: None,
        base: puzzle.base(),
    };
    let close = WorkingOptions {
        digits: Some(lengths),
        ..loose.clone()
    };
    vec![kind(close), kind(loose)]
}

/// Other givens or another answer phrase don't make another puzzle.
fn calculation(puzzle: &Puzzle) -> String {
    match puzzle.working() {
        Some(working) => Writer::letters(puzzle)
            .puzzle(Some(&working), &[])
            .to_uppercase(),
        None => puzzle.to_string(),
    }
}

/// Its words in capitals, if they are all of letters, and not just A, B, C and so on.
fn real_words(puzzle: &Puzzle) -> Vec<String> {
    let mut names: Vec<String> = puzzle
        .names()
        .iter()
        .map(|name| name.to_uppercase())
        .collect();
    names.sort_unstable();
    let is_abstract = names
        .iter()
        .zip(letter_names())
        .all(|(name, letter)| name.starts_with(letter));
    let is_equation = matches!(puzzle.workings().first(), None | Some(Working::Sum(_)));
    if !puzzle.has_letters() || puzzle.has_blanks() || is_abstract || !is_equation {
        return Vec::new();
    }
    if !puzzle.printed_digits().is_empty() {
        return Vec::new();
    }
    let writer = Writer::letters(puzzle);
    let mut words = Vec::new();
    puzzle.each_number(&mut |word| words.push(writer.word(word).to_uppercase()));
    words
}

fn source_of(words: &BTreeSet<String>) -> WordOptions {
    let has_all = |name: &&str| {
        let listed = themes::words(name).into_iter().flat_map(|list| list.words);
        words.is_subset(&listed.map(|word| word.spelling.to_uppercase()).collect())
    };
    let mut source = WordOptions::default();
    match themes::names().find(has_all) {
        Some(theme) => source.theme = Some(theme.into()),
        None => source.words = Some(Vec::from_iter(words.iter().cloned()).join("\n")),
    }
    source
}
