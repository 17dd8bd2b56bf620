//! Other readings of a puzzle that has no solution, tried quickly to see whether one has.

use sumsmith_model::{
    Budget, Constraint, Expr, Grid, GridRules, Layout, LeadingZeros, LetterRules, Message,
    NumberBoard, Op, Outcome, Product, Puzzle, Setting, Shape, Stop, Sum, WallRule, Working,
    Writer, message,
};
use sumsmith_read::ReadOptions;

use crate::Solve;
use crate::reason::plain_reason;

/// Digits tried for each reading. Being a count, it gives the same advice on every run.
const WORK: u64 = 60_000;
/// A reading with this many solutions is not what was meant.
const COUNTED: u64 = 1000;
/// A longer text is not read again.
const MOST_UNKNOWNS: usize = 200;
/// How many readings are named, if each has exactly one solution.
const NAMED: usize = 3;
/// More equations than this are not looked at one by one.
const MOST_EQUATIONS: usize = 20;
/// Past this base, letters that are too many are more likely a mistake.
const LIKELY_BASE: usize = 16;
/// Shapes that are often printed for a blank.
const LIKELY_BLANKS: &str = "x■●○◯•★☆◻◼⬜⬛";

/// A reading that has a solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Near {
    pub puzzle: Puzzle,
    /// How it differs, as a clause that can follow "It has one solution": `as a subtraction`.
    pub difference: Message,
    /// The settings that give it, if any do.
    pub settings: Vec<Message>,
    pub outcome: Outcome,
}

/// A reading that has yet to be tried.
struct Reading {
    puzzle: Puzzle,
    difference: Message,
    settings: Vec<Message>,
}

impl Reading {
    fn new(puzzle: Puzzle, difference: Message) -> Self {
        Self {
            puzzle,
            difference,
            settings: Vec::new(),
        }
    }

    fn with(mut self, setting: impl Into<Message>) -> Self {
        self.settings.push(setting.into());
        self
    }
}

/// For a puzzle with no solution, why not: a plain reason, or that it seems to be several.
pub fn why_none(puzzle: &Puzzle, budget: &Budget) -> Option<Message> {
    plain_reason(puzzle)
        .or_else(|| seems_several(puzzle, budget).then(|| message!("solve-several-given-as-one")))
}

/// Whether each of its equations is a puzzle with a solution by itself.
fn seems_several(puzzle: &Puzzle, budget: &Budget) -> bool {
    let budget = budget.clone().work(WORK).solutions(1);
    let is_a_puzzle = |statement: &Constraint| {
        let Some(working) = Working::from_equation(statement) else {
            return false;
        };
        let has_long_word = working
            .numbers()
            .iter()
            .any(|word| word.unknowns().count() > 2);
        let alone = sumsmith_read::parse(&Writer::letters(puzzle).constraint(statement));
        has_long_word && alone.is_ok_and(|alone| alone.count(&budget).count > 0)
    };
    puzzle.layout == Layout::Lines
        && puzzle.rules == LetterRules::default()
        && (2..=MOST_EQUATIONS).contains(&puzzle.statements.len())
        && puzzle.statements.iter().all(is_a_puzzle)
}

/// For a puzzle with no solution, the near readings that have some: those with exactly one, or else the likeliest.
pub fn near_readings(puzzle: &Puzzle, outcome: &Outcome, budget: &Budget) -> Vec<Near> {
    if !outcome.is_none() || puzzle.unknowns.len() > MOST_UNKNOWNS {
        return Vec::new();
    }
    let budget = budget.clone().work(WORK).solutions(COUNTED);
    let mut found: Vec<Near> = Vec::new();
    for Reading {
        puzzle,
        difference,
        settings,
    } in other_readings(puzzle)
    {
        let only_widens = |near: &Near| {
            near.settings
                .first()
                .is_some_and(|setting| settings.contains(setting))
        };
        if budget.stop().is_some() || found.iter().any(only_widens) {
            continue;
        }
        let outcome = puzzle.count(&budget);
        if (1..COUNTED).contains(&outcome.count) && outcome.stopped != Some(Stop::TooLarge) {
            found.push(Near {
                puzzle,
                difference,
                settings,
                outcome,
            });
        }
    }
    if found.iter().any(|near| near.outcome.is_unique()) {
        found.retain(|near| near.outcome.is_unique());
        found.truncate(NAMED);
    } else {
        found.truncate(1);
    }
    found
}

fn other_readings(puzzle: &Puzzle) -> Vec<Reading> {
    match &puzzle.layout {
        Layout::Lines | Layout::Workings(_) => {
            let mut readings = other_operators(puzzle);
            readings.extend(other_columns(puzzle));
            readings.extend(other_rules(puzzle));
            readings.extend(other_blanks(puzzle));
            readings
        }
        Layout::Grid(grid) => other_steps(grid.rules, |rules| {
            Grid {
                rules,
                ..grid.clone()
            }
            .into()
        }),
        Layout::Numbers(board) => other_shapes(puzzle, board),
    }
}

/// Other publishers work a sum out by other rules.
fn other_steps(rules: GridRules, under: impl Fn(GridRules) -> Puzzle) -> Vec<Reading> {
    let mut readings = Vec::new();
    let other_order = under(GridRules {
        precedence: !rules.precedence,
        ..rules
    });
    readings.push(if rules.precedence {
        Reading::new(other_order, message!("solve-if-left-to-right"))
    } else {
        Reading::new(other_order, message!("solve-if-precedence")).with(Setting::Precedence)
    });
    if rules.no_negatives {
        readings.push(Reading::new(
            under(GridRules {
                no_negatives: false,
                ..rules
            }),
            message!("solve-if-negatives"),
        ));
    }
    if !rules.fractions {
        let with_fractions = GridRules {
            fractions: true,
            ..rules
        };
        readings.push(
            Reading::new(under(with_fractions), message!("solve-if-fractions"))
                .with(Setting::Fractions),
        );
        if !rules.precedence {
            let both = under(GridRules {
                precedence: true,
                ..with_fractions
            });
            readings.push(
                Reading::new(both, message!("solve-if-precedence-and-fractions"))
                    .with(Setting::Precedence)
                    .with(Setting::Fractions),
            );
        }
    }
    readings
}

fn other_shapes(puzzle: &Puzzle, board: &NumberBoard) -> Vec<Reading> {
    let with_shape = |shape| Puzzle {
        layout: Layout::Numbers(NumberBoard {
            shape,
            ..board.clone()
        }),
        ..puzzle.clone()
    };
    match &board.shape {
        Shape::CrossMath { cells, steps } => other_steps(*steps, |steps| {
            with_shape(Shape::CrossMath {
                cells: cells.clone(),
                steps,
            })
        }),
        Shape::Wall {
            rows,
            rule: WallRule::Sum,
        } => {
            let wall_of = |rule| {
                with_shape(Shape::Wall {
                    rows: rows.clone(),
                    rule,
                })
            };
            vec![
                Reading::new(
                    wall_of(WallRule::Product),
                    message!("solve-if-wall-of-products"),
                ),
                Reading::new(
                    wall_of(WallRule::Difference),
                    message!("solve-if-wall-of-differences"),
                ),
            ]
        }
        _ => Vec::new(),
    }
}

/// A sign is easily lost in copying, or taken for another.
fn other_operators(puzzle: &Puzzle) -> Vec<Reading> {
    let (working, statements) = puzzle.drawn_working();
    let (words, total, written_op) = match working.as_deref() {
        Some(Working::Sum(sum)) if sum.addition().is_some() => (
            sum.terms.iter().map(|(_, word)| word.clone()).collect(),
            &sum.total,
            sum.terms[1].0,
        ),
        Some(Working::Product(product)) if product.partials.is_empty() => (
            vec![product.multiplicand.clone(), product.multiplier.clone()],
            &product.product,
            Op::Multiply,
        ),
        Some(_) => return Vec::new(),
        None => return with_remainder(puzzle).into_iter().collect(),
    };
    let set_out_as = |working| Puzzle {
        layout: Layout::Workings(vec![working]),
        statements: statements.to_vec(),
        ..puzzle.clone()
    };
    let sum_with = |op: Op| {
        let ops = std::iter::once(Op::Add).chain(std::iter::repeat(op));
        set_out_as(Working::Sum(Sum {
            terms: ops.zip(words.clone()).collect(),
            total: total.clone(),
        }))
    };
    let mut readings = Vec::new();
    if written_op != Op::Add {
        readings.push(Reading::new(
            sum_with(Op::Add),
            message!("solve-as-addition"),
        ));
    }
    if written_op != Op::Subtract {
        readings.push(Reading::new(
            sum_with(Op::Subtract),
            message!("solve-as-subtraction"),
        ));
    }
    if let [multiplicand, multiplier] = &words[..]
        && written_op != Op::Multiply
    {
        let product = Product {
            multiplicand: multiplicand.clone(),
            multiplier: multiplier.clone(),
            partials: Vec::new(),
            product: total.clone(),
        };
        readings.push(Reading::new(
            set_out_as(Working::Product(product)),
            message!("solve-as-multiplication"),
        ));
    }
    readings
}

fn with_remainder(puzzle: &Puzzle) -> Option<Reading> {
    let (work, quotient) = puzzle.statements.first()?.sides()?;
    let (dividend, divisor) = work.two_words(Op::Divide)?;
    let mut puzzle = puzzle.clone();
    puzzle.statements[0] = Constraint::equal(
        Expr::from(dividend).then(Op::Quotient, divisor),
        quotient.clone(),
    );
    Some(Reading::new(puzzle, message!("solve-if-remainder")))
}

/// The product with its partial products in the other order, if that makes a difference.
fn with_partials_reversed(working: &Working) -> Option<Working> {
    let Working::Product(product) = working else {
        return None;
    };
    if product.partials.len() < 2 || product.partials.iter().any(|row| row.zeros > 0) {
        return None;
    }
    let mut turned = product.clone();
    for (row, opposite) in turned
        .partials
        .iter_mut()
        .zip(product.partials.iter().rev())
    {
        row.place = opposite.place;
    }
    Some(Working::Product(turned))
}

fn other_columns(puzzle: &Puzzle) -> Vec<Reading> {
    let mut readings = Vec::new();
    let reversed: Vec<Working> = puzzle
        .workings()
        .iter()
        .filter_map(with_partials_reversed)
        .collect();
    if !reversed.is_empty() {
        let other = Puzzle {
            layout: Layout::Workings(reversed),
            ..puzzle.clone()
        };
        readings.push(Reading::new(other, message!("solve-if-partials-reversed")));
    }
    if let [Working::Product(_) | Working::Division(_) | Working::Root(_)] = puzzle.workings() {
        let text = puzzle.to_string();
        let unindented: Vec<&str> = text.lines().map(str::trim_start).collect();
        if let Ok(other) = sumsmith_read::parse(&unindented.join("\n")) {
            readings.push(Reading::new(other, message!("solve-if-placed-by-length")));
        }
    }
    readings
}

fn other_rules(puzzle: &Puzzle) -> Vec<Reading> {
    let rules = puzzle.rules;
    let under = |rules, difference| {
        Reading::new(
            Puzzle {
                rules,
                ..puzzle.clone()
            },
            difference,
        )
    };
    let with_zeros = |leading_zeros, difference| {
        under(
            LetterRules {
                leading_zeros,
                ..rules
            },
            difference,
        )
        .with(Setting::LeadingZeros.to(leading_zeros))
    };
    let mut readings = Vec::new();
    if rules.leading_zeros == LeadingZeros::Never {
        readings.push(with_zeros(
            LeadingZeros::Single,
            message!("solve-if-lone-zero"),
        ));
    }
    readings.push(with_zeros(
        LeadingZeros::Any,
        message!("solve-if-leading-zero"),
    ));
    readings.push(under(
        LetterRules {
            exclusive_blanks: false,
            ..rules
        },
        message!("solve-if-blanks-reuse-digits"),
    ));
    readings.push(under(
        LetterRules {
            distinct_blanks: false,
            ..rules
        },
        message!("solve-if-blanks-equal"),
    ));
    let letters = puzzle.letters().count();
    if usize::from(rules.base) < letters && letters <= LIKELY_BASE {
        let in_base = under(
            LetterRules {
                base: letters as u8,
                ..rules
            },
            message!("solve-in-base", base = letters),
        );
        readings.push(in_base.with(Setting::Base.to(letters)));
    }
    readings.push(
        under(
            LetterRules {
                shared_digits: true,
                ..rules
            },
            message!("solve-if-letters-equal"),
        )
        .with(Setting::SharedDigits),
    );
    readings.retain(|reading| reading.puzzle.rules != rules);
    readings
}

/// A letter or shape that was meant as a blank, and digits that were meant as letters.
fn other_blanks(puzzle: &Puzzle) -> Vec<Reading> {
    let mut readings = Vec::new();
    let has_one_letter = puzzle.letters().count() == 1;
    for letter in puzzle.letters() {
        let name = &puzzle.unknowns[letter].name;
        let Some(blank) = name.chars().next() else {
            continue;
        };
        if !has_one_letter && !LIKELY_BLANKS.contains(blank) {
            continue;
        }
        let mut options = ReadOptions::default();
        options.blanks = vec![blank];
        if let Ok(other) = sumsmith_read::read(&puzzle.to_string(), &options) {
            readings.push(
                Reading::new(other, message!("solve-if-letter-is-blank", name = name))
                    .with(Setting::Blank.to(blank)),
            );
        }
    }
    let mut mixes_digits_and_letters = false;
    puzzle.each_number(&mut |word| {
        mixes_digits_and_letters |= (1..word.len()).contains(&word.unknowns().count())
    });
    if mixes_digits_and_letters && !puzzle.has_blanks() {
        let mut options = ReadOptions::default();
        options.digits_as_letters = true;
        if let Ok(other) = sumsmith_read::read(&puzzle.to_string(), &options) {
            readings.push(
                Reading::new(other, message!("solve-if-digits-are-letters"))
                    .with(Setting::DigitsAsLetters),
            );
        }
    }
    readings
}

#[cfg(test)]
mod tests {
    use sumsmith_locales::InEnglish;

    use super::*;

    fn near(text: &str) -> Vec<(String, u64)> {
        let puzzle = sumsmith_read::parse(text).unwrap();
        assert_eq!(puzzle.solve().count(), 0, "{text}");
        let named = |near: Near| {
            (
                near.settings.first().unwrap_or(&near.difference).english(),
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
        for (text, reading) in [
            ("MONEY\n MORE\n-----\n SEND", "as a subtraction"),
            ("SEND - MORE = MONEY", "as an addition"),
            ("ABCD + 4 = DCBA", "as a multiplication"),
            (
                "AB + 1 = CA; A = 0; B = 9; C = 1",
                "the leading-zeros option set to any",
            ),
            ("1■ + ■5 = 42", "the blank option set to ■"),
            (
                "  12\n x□4\n----\n  36\n 48\n----\n 408",
                "with the partial products in the other order",
            ),
            (
                ".+.x3=7\n+#+#+\n4+5+6=15\n+#+#+\n7+8+9=24\n12#15#18",
                "the precedence option",
            ),
        ] {
            assert_eq!(near(text).first(), Some(&(reading.into(), 1)), "{text}");
        }
    }

    #[test]
    fn nothing_is_named_where_nothing_works() {
        assert_eq!(near("A + B = CDEFG; C > A + 9"), []);
    }

    #[test]
    fn the_length_of_a_total_is_blamed_only_where_it_is_the_cause() {
        for (text, reason) in [
            ("2□ + 31 = 7□", "2□ + 31 is always less than 7□"),
            (
                "SEND + MORE = MONEY; M=2",
                "SEND + MORE is always less than MONEY",
            ),
            ("8A + 11 = 2B", "8A + 11 is always more than 2B"),
            (
                "A + B = CDE",
                "the total CDE is too long: A + B is always less",
            ),
            (
                "AB + CD = E",
                "the total E is too short: AB + CD is always more",
            ),
        ] {
            let puzzle = sumsmith_read::parse(text).unwrap();
            assert_eq!(
                why_none(&puzzle, &Budget::default()).unwrap().english(),
                reason
            );
        }
    }
}
