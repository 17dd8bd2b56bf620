//! Other readings of a puzzle that has no solution, tried quickly to see whether one has.

use super::{Budget, Outcome, Solve, Stop};
use sumsmith_model::{
    Alphametic, Constraint, Expr, Family, Grid, GridRules, LeadingZeros, LetterRules, Op, Product,
    Puzzle, Sum, Working, Writer,
};
use sumsmith_model::{Message, Setting};
use sumsmith_read::ReadOptions;

/// Digits tried for each reading. Being a count, it gives the same advice on every run.
const WORK: u64 = 60_000;
/// A reading with this many solutions is not what was meant.
const COUNTED: u64 = 1000;
/// A longer text is not read again.
const MOST_UNKNOWNS: usize = 200;
const NAMED: usize = 3;

/// A reading that has a solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Near {
    pub puzzle: Puzzle,
    /// Follows "one solution": `as a subtraction`.
    pub reading: String,
    /// The settings that give it, if any do.
    pub settings: Vec<Message>,
    pub outcome: Outcome,
}

struct Reading {
    puzzle: Puzzle,
    words: String,
    settings: Vec<Message>,
}

fn reading(
    puzzle: impl Into<Puzzle>,
    words: impl Into<String>,
    settings: impl IntoIterator<Item = Message>,
) -> Reading {
    Reading {
        puzzle: puzzle.into(),
        words: words.into(),
        settings: settings.into_iter().collect(),
    }
}

/// For a puzzle with no solution, why not: a plain reason, or that it seems to be several.
pub fn why_none(puzzle: &Puzzle, budget: &Budget) -> Option<String> {
    crate::reason::plain_reason(puzzle).or_else(|| {
        let puzzle = puzzle
            .alphametic()
            .filter(|it| it.workings().is_empty() && (2..=20).contains(&it.statements.len()))?;
        let budget = budget.clone().work(WORK).solutions(1);
        let is_a_puzzle = |statement: &Constraint| {
            let alone = sumsmith_read::parse(&Writer::letters(puzzle).constraint(statement));
            Working::from_equation(statement)
                .is_some_and(|it| it.numbers().iter().any(|word| word.unknowns().count() > 2))
                && alone.is_ok_and(|it| it.solve_keeping(0, &budget).count() > 0)
        };
        (puzzle.rules == LetterRules::default() && puzzle.statements.iter().all(is_a_puzzle)).then(
            || {
                "each equation has one by itself, so these may be several puzzles given as one"
                    .into()
            },
        )
    })
}

/// For a puzzle with no solution, the near readings that have some: those with exactly one, or else the likeliest.
pub fn near_readings(puzzle: &Puzzle, outcome: &Outcome, budget: &Budget) -> Vec<Near> {
    let readings = match puzzle.family() {
        _ if !outcome.is_none() => Vec::new(),
        Family::Grid(grid) => of_grid(grid),
        Family::Alphametic(puzzle) if puzzle.unknowns.len() > MOST_UNKNOWNS => Vec::new(),
        Family::Alphametic(puzzle) => [
            other_operators(puzzle),
            other_columns(puzzle),
            other_rules(puzzle),
            other_blanks(puzzle),
        ]
        .into_iter()
        .flatten()
        .collect(),
    };
    let budget = budget.clone().work(WORK).solutions(COUNTED);
    let mut found: Vec<Near> = Vec::new();
    for Reading {
        puzzle,
        words,
        settings,
    } in readings
    {
        let is_wider = |near: &Near| {
            near.settings
                .first()
                .is_some_and(|it| settings.contains(it))
        };
        if budget.stop().is_some() || found.iter().any(is_wider) {
            continue;
        }
        let outcome = puzzle.solve_keeping(0, &budget).outcome;
        if (1..COUNTED).contains(&outcome.count) && outcome.stopped != Some(Stop::TooLarge) {
            found.push(Near {
                puzzle,
                reading: words,
                settings,
                outcome,
            });
        }
    }
    let is_unique = |near: &Near| near.outcome.is_unique();
    let most = if found.iter().any(is_unique) {
        NAMED
    } else {
        1
    };
    found.retain(|near| most == 1 || is_unique(near));
    found.truncate(most);
    found
}

fn of_grid(grid: &Grid) -> Vec<Reading> {
    let rules = grid.rules;
    let with = |rules: GridRules, words: &str, settings: &[Setting]| {
        reading(
            Grid {
                rules,
                ..grid.clone()
            },
            words,
            settings.iter().map(|&it| it.into()),
        )
    };
    let mut all = vec![match rules.precedence {
        true => with(
            GridRules {
                precedence: false,
                ..rules
            },
            "if each sum runs left to right",
            &[],
        ),
        false => with(
            GridRules {
                precedence: true,
                ..rules
            },
            "if × and ÷ come first",
            &[Setting::Precedence],
        ),
    }];
    if rules.no_negatives {
        all.push(with(
            GridRules {
                no_negatives: false,
                ..rules
            },
            "if a step may go below 0",
            &[],
        ));
    }
    if !rules.fractions {
        let rules = GridRules {
            fractions: true,
            ..rules
        };
        all.push(with(
            rules,
            "if a division may leave a fraction",
            &[Setting::Fractions],
        ));
        if !rules.precedence {
            let words = "if × and ÷ come first and may leave a fraction";
            all.push(with(
                GridRules {
                    precedence: true,
                    ..rules
                },
                words,
                &[Setting::Precedence, Setting::Fractions],
            ));
        }
    }
    all
}

/// A sign is easily lost in copying, or taken for another.
fn other_operators(puzzle: &Alphametic) -> Vec<Reading> {
    let (working, statements) = puzzle.drawn_working();
    let with = |working: Working, words: &str| {
        reading(
            Alphametic {
                layout: sumsmith_model::Layout::Workings(vec![working]),
                statements: statements.to_vec(),
                ..puzzle.clone()
            },
            words,
            None,
        )
    };
    let (words, total, op) = match working.as_deref() {
        Some(Working::Sum(sum)) if sum.addition().is_some() => (
            sum.terms.iter().map(|(_, word)| word).collect(),
            &sum.total,
            sum.terms[1].0,
        ),
        Some(Working::Product(it)) if it.partials.is_empty() => (
            vec![&it.multiplicand, &it.multiplier],
            &it.product,
            Op::Multiply,
        ),
        Some(_) => return Vec::new(),
        None => return with_remainder(puzzle).into_iter().collect(),
    };
    let mut all = Vec::new();
    for (other, name) in [
        (Op::Add, "as an addition"),
        (Op::Subtract, "as a subtraction"),
    ] {
        let ops = std::iter::once(Op::Add).chain(std::iter::repeat(other));
        let terms = ops.zip(words.iter().copied().cloned()).collect();
        all.extend((other != op).then(|| {
            with(
                Working::Sum(Sum {
                    terms,
                    total: total.clone(),
                }),
                name,
            )
        }));
    }
    if let [multiplicand, multiplier] = words[..]
        && op != Op::Multiply
    {
        let (multiplicand, multiplier) = (multiplicand.clone(), multiplier.clone());
        let product = Product {
            multiplicand,
            multiplier,
            partials: Vec::new(),
            product: total.clone(),
        };
        all.push(with(Working::Product(product), "as a multiplication"));
    }
    all
}

fn with_remainder(puzzle: &Alphametic) -> Option<Reading> {
    let (work, quotient) = puzzle.statements.first()?.sides()?;
    let (dividend, divisor) = work.two_words(Op::Divide)?;
    let mut puzzle = puzzle.clone();
    puzzle.statements[0] = Constraint::equal(
        Expr::from(dividend).then(Op::Quotient, divisor),
        quotient.clone(),
    );
    Some(reading(
        puzzle,
        "if the division may leave a remainder (write // for /)",
        None,
    ))
}

fn other_columns(puzzle: &Alphametic) -> Vec<Reading> {
    let mut all = Vec::new();
    let reversed = |working: &Working| match working {
        Working::Product(it)
            if it.partials.len() > 1 && it.partials.iter().all(|row| row.zeros == 0) =>
        {
            let mut turned = it.clone();
            turned
                .partials
                .iter_mut()
                .zip(it.partials.iter().rev())
                .for_each(|(row, other)| row.place = other.place);
            Some(Working::Product(turned))
        }
        _ => None,
    };
    let workings: Vec<_> = puzzle.workings().iter().filter_map(reversed).collect();
    if !workings.is_empty() {
        all.push(reading(
            Alphametic {
                layout: sumsmith_model::Layout::Workings(workings),
                ..puzzle.clone()
            },
            "with the partial products in the other order",
            None,
        ));
    }
    if matches!(
        puzzle.workings()[..],
        [Working::Product(_) | Working::Division(_) | Working::Root(_)]
    ) {
        let flush: Vec<_> = puzzle
            .to_string()
            .lines()
            .map(|line| line.trim_start().to_owned())
            .collect();
        let unindented = sumsmith_read::parse(&flush.join("\n")).ok();
        all.extend(unindented.map(|it| {
            reading(
                it,
                "if the rows are placed by their lengths and not their indentation",
                None,
            )
        }));
    }
    all
}

fn other_rules(puzzle: &Alphametic) -> Vec<Reading> {
    let rules = puzzle.rules;
    let mut all = Vec::new();
    let mut add = |other: LetterRules, words: &str, option: Option<Message>| {
        all.extend((other != rules).then(|| {
            reading(
                Alphametic {
                    rules: other,
                    ..puzzle.clone()
                },
                words,
                option,
            )
        }));
    };
    if rules.leading_zeros == LeadingZeros::Never {
        let words = "if a word of one letter may be 0";
        add(
            LetterRules {
                leading_zeros: LeadingZeros::Single,
                ..rules
            },
            words,
            Some(Setting::LeadingZeros.to(LeadingZeros::Single)),
        );
    }
    add(
        LetterRules {
            leading_zeros: LeadingZeros::Any,
            ..rules
        },
        "if a word may start with 0",
        Some(Setting::LeadingZeros.to(LeadingZeros::Any)),
    );
    add(
        LetterRules {
            exclusive_blanks: false,
            ..rules
        },
        "if a blank may take a digit that is in use",
        None,
    );
    add(
        LetterRules {
            distinct_blanks: false,
            ..rules
        },
        "if two blanks may have the same digit",
        None,
    );
    let letters = puzzle.letters().count();
    if (usize::from(rules.base) + 1..=16).contains(&letters) {
        add(
            LetterRules {
                base: letters as u8,
                ..rules
            },
            &format!("in base {letters}"),
            Some(Setting::Base.to(letters)),
        );
    }
    add(
        LetterRules {
            shared_digits: true,
            ..rules
        },
        "if different letters may have the same digit",
        Some(Setting::SharedDigits.into()),
    );
    all
}

/// A letter or shape that was meant as a blank, and digits that were meant as letters.
fn other_blanks(puzzle: &Alphametic) -> Vec<Reading> {
    let again = |options: ReadOptions| sumsmith_read::read(&puzzle.to_string(), &options).ok();
    let mut all = Vec::new();
    for name in puzzle.letters().map(|letter| &puzzle.unknowns[letter].name) {
        let is_likely =
            |&c: &char| puzzle.letters().count() == 1 || c == 'x' || "■●○◯•★☆◻◼⬜⬛".contains(c);
        if let Some(blank) = name.chars().next().filter(is_likely) {
            let other = {
                let mut options = ReadOptions::default();
                options.blanks = vec![blank];
                again(options)
            };
            all.extend(other.map(|it| {
                reading(
                    it,
                    format!("if each {name} is a blank"),
                    Some(Setting::Blank.to(blank)),
                )
            }));
        }
    }
    let mut is_mixed = false;
    puzzle.each_number(&mut |word| is_mixed |= (1..word.len()).contains(&word.unknowns().count()));
    if is_mixed && puzzle.unknowns.iter().all(|unknown| !unknown.is_blank()) {
        let other = {
            let mut options = ReadOptions::default();
            options.digits_as_letters = true;
            again(options)
        };
        all.extend(other.map(|it| {
            reading(
                it,
                "if the digits are letters too",
                Some(Setting::DigitsAsLetters.into()),
            )
        }));
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    fn near(text: &str) -> Vec<(String, u64)> {
        let puzzle = sumsmith_read::parse(&text).unwrap();
        assert_eq!(puzzle.solve().count(), 0, "{text}");
        let named = |near: Near| {
            (
                near.settings.first().map_or(near.reading.clone(), |it| {
                    sumsmith_locales::InEnglish::english(it)
                }),
                near.outcome.count,
            )
        };
        near_readings(&puzzle, &puzzle.solve(), &Budget::default())
            .into_iter()
            .map(named)
            .collect()
    }

    #[test]
    fn the_reading_that_works_is_named() {
        for (text, reading, count) in [
            ("MONEY\n MORE\n-----\n SEND", "as a subtraction", 1),
            ("SEND - MORE = MONEY", "as an addition", 1),
            ("ABCD + 4 = DCBA", "as a multiplication", 1),
            (
                "AB + 1 = CA; A = 0; B = 9; C = 1",
                "the leading-zeros option set to any",
                1,
            ),
            ("1■ + ■5 = 42", "the blank option set to ■", 1),
            (
                "  12\n x□4\n----\n  36\n 48\n----\n 408",
                "with the partial products in the other order",
                1,
            ),
            (
                ".+.x3=7\n+#+#+\n4+5+6=15\n+#+#+\n7+8+9=24\n12#15#18",
                "the precedence option",
                1,
            ),
        ] {
            assert_eq!(near(text).first(), Some(&(reading.into(), count)), "{text}");
        }
    }

    #[test]
    fn nothing_is_named_where_nothing_works() {
        assert_eq!(near("A + B = CDEFG; C > A + 9"), []);
    }
}
