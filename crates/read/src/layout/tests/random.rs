//! Random workings, laid out in random styles and read back.

use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sumsmith_locales::InEnglish;
use sumsmith_solve::Solve;

use crate::ReadOptions;
use crate::batch::entries;
use sumsmith_model::{
    Cross, Division, Op, Partial, Product, Root, Stage, Sum, Symbol, Word, Working, digit_char,
};
use sumsmith_solve::{Budget, Flow, Stop};
use sumsmith_testing::seeded;

struct Maker {
    rng: ChaCha8Rng,
    base: u64,
}

impl Maker {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.rng).unwrap()
    }

    /// With many zeros, which is where workings differ.
    fn number(&mut self, digits: std::ops::RangeInclusive<usize>) -> u64 {
        let first = self.rng.random_range(1..self.base);
        (1..self.rng.random_range(digits)).fold(first, |number, _| {
            number * self.base
                + if self.rng.random_ratio(1, 5) {
                    0
                } else {
                    self.rng.random_range(0..self.base)
                }
        })
    }

    fn word(&self, number: u64) -> Word {
        let places = (0..=number.checked_ilog(self.base).unwrap_or(0)).rev();
        places
            .map(|place| Symbol::Digit((number / self.base.pow(place) % self.base) as u8))
            .collect()
    }

    fn digits(&self, number: u64) -> Vec<(usize, u64)> {
        self.word(number)
            .iter()
            .rev()
            .map(|symbol| u64::from(symbol.digit(&[])))
            .enumerate()
            .collect()
    }

    fn working(&mut self) -> Working {
        let (a, b) = (self.number(2..=3), self.number(2..=4));
        let zero_rows = self.rng.random_ratio(1, 4);
        let rows: Vec<_> = self
            .digits(b)
            .into_iter()
            .filter(|&(_, digit)| digit > 0 || zero_rows)
            .collect();
        match self.rng.random_range(0..8) {
            0 => {
                let numbers: Vec<_> = (0..self.rng.random_range(2..5))
                    .map(|_| self.number(1..=4))
                    .collect();
                let terms = numbers
                    .iter()
                    .map(|&number| (Op::Add, self.word(number)))
                    .collect();
                Working::Sum(Sum {
                    terms,
                    total: self.word(numbers.iter().sum()),
                })
            }
            1 => {
                let terms = vec![(Op::Add, self.word(a + b)), (Op::Subtract, self.word(a))];
                Working::Sum(Sum {
                    terms,
                    total: self.word(b),
                })
            }
            2 | 3 => {
                let written =
                    rows.len() == self.digits(b).len() && !zero_rows && self.rng.random_ratio(1, 3);
                let partial = |&(place, digit): &(usize, u64)| {
                    let zeros = if written { place } else { 0 };
                    Partial {
                        word: self.word(a * digit * self.base.pow(zeros as u32)),
                        place,
                        zeros,
                    }
                };
                let partials = rows.iter().map(partial).collect();
                Working::Product(Product {
                    multiplicand: self.word(a),
                    multiplier: self.word(b),
                    partials,
                    product: self.word(a * b),
                })
            }
            4 | 5 => {
                let dividend = a * b + self.pick(&[0, 1, a - 1]);
                let stages = self.stages(dividend, &rows, 1, |_, digit| a * digit);
                let quotient_right = self.rng.random();
                Working::Division(Division {
                    divisor: self.word(a),
                    dividend: self.word(dividend),
                    quotient: self.word(b),
                    stages,
                    quotient_right,
                })
            }
            6 => {
                let radicand = b * b + self.pick(&[0, 1, 2 * b]);
                let taken = |place: usize, digit| {
                    (2 * self.base * (b / self.base.pow(place as u32 + 1)) + digit) * digit
                };
                Working::Root(Root {
                    radicand: self.word(radicand),
                    root: self.word(b),
                    stages: self.stages(radicand, &rows, 2, taken),
                })
            }
            _ => {
                let (c, d) = (self.number(1..=2), self.number(1..=2));
                let numbers = [[a, c, a * c], [b, d, b + d], [a + b, c * d, a + b + c * d]];
                let words = numbers
                    .iter()
                    .map(|row| row.map(|number| self.word(number)).to_vec())
                    .collect();
                let across = vec![vec![Op::Multiply], vec![Op::Add], vec![Op::Add]];
                Working::Cross(Cross {
                    words,
                    across,
                    down: vec![vec![Op::Add], vec![Op::Multiply], Vec::new()],
                })
            }
        }
    }

    fn stages(
        &self,
        source: u64,
        rows: &[(usize, u64)],
        width: usize,
        taken: impl Fn(usize, u64) -> u64,
    ) -> Vec<Stage> {
        let (mut rest, unit) = (source, |place: usize| self.base.pow((place * width) as u32));
        let stage = |at: usize| {
            let (place, digit) = rows[at];
            rest -= taken(place, digit) * unit(place);
            let left = rest / unit(at.checked_sub(1).map_or(0, |next| rows[next].0));
            Stage {
                place,
                taken: self.word(taken(place, digit)),
                left: (at > 0 || left > 0).then(|| self.word(left)),
            }
        };
        (0..rows.len()).rev().map(stage).collect()
    }

    /// The working with its digits hidden, and what else is needed to read it.
    fn lay_out(&mut self, working: &Working) -> String {
        let alphabet = self.pick(&[
            "QWERTYXIOPAS",
            "qwertyxiopas",
            "ДЕТАЛЬИЗХОРК",
            "祥瑞生辉三羊献气春夏秋冬",
            "🍎🍌🍇🍓🍒🍑🍍🥝🍋🍊🍉🍐",
            "कितबमलुसरनपे",
        ]);
        let alphabet: Vec<char> = alphabet.chars().collect();
        let blank = self.pick(&['*', '?', '#', '□']);
        let (hidden, lettered) = self.pick(&[(0, 10), (3, 10), (6, 0), (4, 3)]);
        let rng = std::cell::RefCell::new(ChaCha8Rng::seed_from_u64(self.rng.random()));
        let is_cross = matches!(working, Working::Cross(_));
        let text = working
            .board()
            .text(self.rng.random(), &[], |symbol| match symbol.digit(&[]) {
                _ if rng.borrow_mut().random_ratio(hidden, 10) => {
                    if is_cross { '□' } else { blank }.into()
                }
                digit if digit < lettered || digit > 9 => alphabet[usize::from(digit)].into(),
                digit => digit.to_string(),
            });
        let (rule, bracket, indent) = (
            self.pick(&["-", "_", "=", "─", "—"]),
            self.pick(&[")", "|", "│", "⟌"]),
            self.pick(&["", "   ", "\t"]),
        );
        let is_flush = !is_cross && self.rng.random_ratio(1, 5);
        let has_rules = !matches!(working, Working::Division(_) | Working::Root(_))
            || self.rng.random_ratio(3, 4);
        let line = |line: &str| {
            let line = if is_flush { line.trim_start() } else { line };
            match line.trim().chars().all(|c| c == '-') && line.contains("---") {
                true => has_rules.then(|| format!("{indent}{}", line.replace('-', rule))),
                false => Some(format!("{indent}{}", line.replace(')', bracket))),
            }
        };
        let lines: Vec<_> = text.lines().filter_map(line).collect();
        let (title, end) = (
            self.pick(&["", "", "Puzzle 12\n", "Find the digits:\n\n"]),
            self.pick(&["\n", "\r\n", " \n"]),
        );
        format!("{title}{}{end}base {}", lines.join(end), self.base)
    }
}

/// The digits of each row, wherever it stands.
fn numbers(working: &Working, values: &[u8]) -> Vec<String> {
    let text = working
        .board()
        .text(false, &[], |symbol| digit_char(symbol.digit(values)).into());
    text.lines()
        .map(|line| line.replace([' ', '-'], ""))
        .collect()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_hidden_working_is_among_the_solutions(seed: u64, base in prop::sample::select(&[10, 10, 10, 7, 12][..])) {
        let mut maker = Maker { rng: ChaCha8Rng::seed_from_u64(seed), base };
        let working = maker.working();
        let text = maker.lay_out(&working);
        let puzzle = crate::parse(&text).map_err(|error| TestCaseError::fail(format!("{}\n{text}", error.english())))?;
        let wanted = numbers(&working, &[]);
        let outcome = puzzle.search(&Budget::default().work(50_000), &mut |values| {
            let is_original = puzzle.workings().first().is_some_and(|read| numbers(read, values) == wanted);
            if is_original { Flow::Break(Stop::Enough) } else { Flow::Continue(()) }
        });
        // A working with nearly every digit blank may have millions of solutions.
        prop_assume!(outcome.stopped != Some(Stop::Deadline));
        prop_assert_eq!(outcome.stopped, Some(Stop::Enough), "\n{}", text);

        let (shown, options) = (puzzle.to_string(), ReadOptions::default());
        let twice = format!("{shown}\n\n{shown}\n");
        let again: Vec<_> = entries(&twice, &options).map(|entry| entry.read(&options).map(|read| read.layout)).collect();
        prop_assert!(again == [Ok(puzzle.layout.clone()), Ok(puzzle.layout.clone())], "\n{}\n{}", text, shown);
    }

    #[test]
    fn a_damaged_working_is_read_or_refused(seed: u64, edits in prop::collection::vec((any::<usize>(), "[-+x*=)(|/√_;.:'R\n\t 0A]{0,3}", 0..6usize), 1..5)) {
        let mut maker = Maker { rng: ChaCha8Rng::seed_from_u64(seed), base: 10 };
        let working = maker.working();
        let mut text: Vec<char> = maker.lay_out(&working).chars().collect();
        for (at, inserted, removed) in edits {
            let at = at % (text.len() + 1);
            text.splice(at..text.len().min(at + removed), inserted.chars());
        }
        let text = String::from_iter(text);
        match crate::parse(&text) {
            Ok(puzzle) => prop_assert!(crate::parse(&puzzle.to_string()).is_ok(), "\n{}\n{}", text, puzzle),
            Err(error) => prop_assert!(error.position().is_some(), "\n{}\n{}", text, error.english()),
        }
    }
}
