//! New puzzles that are only equations: with a number missing, with signs missing, or in pictures.

use std::ops::RangeInclusive;

use sumsmith_model::{
    Constraint, Error, ErrorKind, Expr, Kind, Message, NumberRules, Op, Operator, Puzzle, Role,
    Setting, Shape, Sign, Symbol, Unknown, Value, message,
};

use super::{BoardOptions, PATIENCE, greatest_number, operand_after, puzzle_on, step};
use crate::aim::Aim;
use crate::figures::is_multiplicative;
use crate::made::Made;
use crate::recipe::not_for_kind;
use crate::trial::{Method, Trial};

/// Shapes that the built-in font of sheets has, and that differ plainly in a photocopy.
const PICTURES: [&str; 5] = ["★", "▲", "♥", "◆", "♣"];
/// How many choices one attempt draws in the hope of a calculation within the bounds.
const DRAWS: usize = 30;
/// From this grade on, every equation has three pictures, and their numbers are small enough to be multiplied often.
const DENSE_GRADE: u8 = 8;

fn check(options: &BoardOptions, kind: Kind, sizes: RangeInclusive<usize>) -> Result<(), Error> {
    if options.bank {
        return Err(not_for_kind(Setting::Bank, kind.into()));
    }
    options.check(sizes)
}

fn constant(number: Value) -> Expr {
    Expr::Constant(number.into())
}

fn unknown(index: usize) -> Symbol {
    Symbol::Unknown(index as u16)
}

fn of_equations(
    kind: Kind,
    rules: NumberRules,
    unknowns: Vec<Unknown>,
    statements: Vec<Constraint>,
) -> Puzzle {
    Puzzle {
        statements,
        ..puzzle_on(Shape::Equations(kind), rules, unknowns)
    }
}

/// Numbers with signs between them, worked with the usual precedence.
struct NumberSentence {
    numbers: Vec<Value>,
    signs: Vec<Operator>,
}

impl NumberSentence {
    /// So many numbers, which may still break the bounds.
    fn random(count: usize, allowed: &[Operator], trial: &mut Trial) -> Option<Self> {
        let signs: Vec<Operator> = (1..count).filter_map(|_| trial.pick(allowed)).collect();
        let mut numbers: Vec<Value> = Vec::new();
        for index in 0..count {
            let greatest = greatest_number(trial);
            let before = index.checked_sub(1).map(|before| signs[before]);
            let number = match (before, signs.get(index)) {
                (Some(sign), _) if is_multiplicative(sign) => {
                    operand_after(numbers[index - 1], sign, trial)?
                }
                (_, Some(Operator::Multiply)) => trial.value(2..=2 * greatest.isqrt())?,
                _ => trial.value(1..=2 * greatest / count as Value)?,
            };
            numbers.push(number);
        }
        Some(Self { numbers, signs })
    }

    /// Its value, if every step is worth doing, is a whole number above 0, and keeps to the bounds.
    fn value(&self, trial: &Trial) -> Option<Value> {
        let mut terms = vec![(Operator::Add, self.numbers[0])];
        for (&sign, &number) in self.signs.iter().zip(&self.numbers[1..]) {
            if is_multiplicative(sign) {
                let (_, term) = terms.last_mut()?;
                *term = step(*term, sign, number, trial)?;
            } else {
                terms.push((sign, number));
            }
        }
        let mut value = terms[0].1;
        for &(sign, term) in &terms[1..] {
            value = step(value, sign, term, trial)?;
        }
        Some(value)
    }

    /// A sentence whose steps will do, and its value.
    fn random_true(count: usize, allowed: &[Operator], trial: &mut Trial) -> Option<(Self, Value)> {
        (0..DRAWS).find_map(|_| {
            trial.effort += 1;
            let sentence = Self::random(count, allowed, trial)?;
            let value = sentence.value(trial)?;
            Some((sentence, value))
        })
    }

    /// Its signs between these operands.
    fn expr(&self, operand: impl Fn(usize) -> Expr) -> Expr {
        let mut terms = vec![(Op::Add, operand(0), Vec::new())];
        for (index, &sign) in self.signs.iter().enumerate() {
            match terms.last_mut() {
                Some((_, _, factors)) if is_multiplicative(sign) => {
                    factors.push((sign.into(), operand(index + 1)))
                }
                _ => terms.push((sign.into(), operand(index + 1), Vec::new())),
            }
        }
        let mut terms: Vec<(Op, Expr)> = terms
            .into_iter()
            .map(|(op, first, factors)| (op, Expr::chain(first, factors)))
            .collect();
        let (_, first) = terms.remove(0);
        Expr::chain(first, terms)
    }
}

pub(crate) struct MissingNumbers {
    options: BoardOptions,
}

impl MissingNumbers {
    pub(crate) fn new(options: BoardOptions) -> Result<Self, Error> {
        check(&options, Kind::MissingNumber, 2..=4)?;
        Ok(Self { options })
    }
}

impl Method for MissingNumbers {
    fn patience(&self, _: Aim) -> Vec<u64> {
        vec![PATIENCE / 4]
    }

    /// Working backwards is all that one takes.
    fn has_grade(&self, grade: u8) -> bool {
        grade == 1
    }

    fn attempt(&self, _: usize, trial: &mut Trial) -> Option<Made> {
        // Asking for grade 1 gives one step within 20. Otherwise half are larger or longer.
        if trial.aim.most > 1 && trial.one_in(2) {
            trial.aim = trial.aim.at(1);
        }
        let usual_size = match trial.aim.most {
            1 => 2,
            _ => trial.between(2, 3),
        };
        let count = self.options.size.unwrap_or(usual_size);
        let allowed = self.options.operators_for(trial.aim);
        let (sentence, value) = NumberSentence::random_true(count, allowed, trial)?;
        let hidden = trial.below(count);
        let work = sentence.expr(|index| {
            if index == hidden {
                unknown(0).into()
            } else {
                constant(sentence.numbers[index])
            }
        });
        let unknowns = vec![Unknown::unnamed(1, Role::Number)];
        let statements = vec![Constraint::equal(work, constant(value))];
        let puzzle = of_equations(
            Kind::MissingNumber,
            NumberRules::default(),
            unknowns,
            statements,
        );
        trial.accept(&puzzle.to_string())
    }

    fn advice(&self, _: &mut Trial) -> Vec<Message> {
        self.options.advice()
    }
}

pub(crate) struct Signs {
    options: BoardOptions,
}

impl Signs {
    pub(crate) fn new(options: BoardOptions) -> Result<Self, Error> {
        check(&options, Kind::Signs, 1..=7)?;
        if options
            .operators
            .as_ref()
            .is_some_and(|operators| operators.len() < 2)
        {
            return Err(ErrorKind::Options.because(message!("make-signs-need-a-choice")));
        }
        Ok(Self { options })
    }

    /// How many gaps to have, and the signs that they may take.
    fn gaps_and_signs(&self, trial: &mut Trial) -> (usize, &[Operator]) {
        // With all four signs, each further gap skips a grade or two. Three signs fill in those grades.
        const WITHOUT_DIVISION: [Operator; 3] =
            [Operator::Add, Operator::Subtract, Operator::Multiply];
        let is_free = self.options.size.is_none() && self.options.operators.is_none();
        let usual_size = match trial.aim {
            Aim {
                least: 5, most: 5, ..
            } if is_free => return (4, &WITHOUT_DIVISION),
            Aim {
                least: 8, most: 8, ..
            } if is_free => return (5, &WITHOUT_DIVISION),
            Aim { most: 2 | 3, .. } => trial.between(2, 3),
            Aim { least: 6.., .. } => trial.between(3, 5),
            _ => trial.between(2, 4),
        };
        (
            self.options.size.unwrap_or(usual_size),
            self.options.operators_for(trial.aim),
        )
    }
}

impl Method for Signs {
    fn patience(&self, _: Aim) -> Vec<u64> {
        vec![PATIENCE]
    }

    /// Trying the signs of a gap is of grade 2, and whatever takes more takes cases.
    fn has_grade(&self, grade: u8) -> bool {
        grade == 2 || grade >= 4
    }

    fn attempt(&self, _: usize, trial: &mut Trial) -> Option<Made> {
        let (gaps, allowed) = self.gaps_and_signs(trial);
        let (sentence, value) = NumberSentence::random_true(gaps + 1, allowed, trial)?;
        let rest = (0..gaps).map(|gap| {
            (
                Sign::Unknown(unknown(gap).into()),
                constant(sentence.numbers[gap + 1]),
            )
        });
        let work = Expr::Signs(Box::new(constant(sentence.numbers[0])), rest.collect());
        let rules = NumberRules {
            signs: (allowed != Operator::ALL).then(|| allowed.to_vec()),
            ..NumberRules::default()
        };
        let unknowns = (1..=gaps)
            .map(|number| Unknown::unnamed(number, Role::Sign))
            .collect();
        let statements = vec![Constraint::equal(work, constant(value))];
        let made =
            trial.accept(&of_equations(Kind::Signs, rules, unknowns, statements).to_string())?;
        self.options.suits_grade(&made, trial.aim).then_some(made)
    }

    fn advice(&self, _: &mut Trial) -> Vec<Message> {
        self.options.advice()
    }
}

pub(crate) struct Pictures {
    options: BoardOptions,
}

impl Pictures {
    pub(crate) fn new(options: BoardOptions) -> Result<Self, Error> {
        check(&options, Kind::Pictures, 2..=PICTURES.len())?;
        Ok(Self { options })
    }

    /// Sums come up most, and a division only where it is asked for.
    fn operators(&self, aim: Aim) -> &[Operator] {
        match &self.options.operators {
            Some(operators) => operators,
            None if aim.most == 2 => &[Operator::Add, Operator::Add, Operator::Subtract],
            None => &[
                Operator::Add,
                Operator::Add,
                Operator::Add,
                Operator::Subtract,
                Operator::Multiply,
            ],
        }
    }

    /// A true equation that holds the picture `newest`, and otherwise only pictures before `end`.
    fn equation(
        &self,
        newest: usize,
        end: usize,
        values: &[Value],
        trial: &mut Trial,
    ) -> Option<Constraint> {
        trial.effort += 1;
        let mut pictures = vec![newest];
        let others = if trial.aim.least >= DENSE_GRADE {
            2
        } else {
            trial.between(1, 2)
        };
        for _ in 0..others {
            pictures.push(trial.below(end));
        }
        // Only the first equation stands alone.
        if newest > 0 && pictures.iter().all(|&picture| picture == newest) {
            return None;
        }
        let pictures = trial.shuffled(pictures);
        let allowed = self.operators(trial.aim);
        let sentence = NumberSentence {
            numbers: pictures.iter().map(|&picture| values[picture]).collect(),
            signs: (1..pictures.len())
                .filter_map(|_| trial.pick(allowed))
                .collect(),
        };
        // A picture that is both added and taken away only cancels.
        let repeats = (1..pictures.len()).any(|index| pictures[..index].contains(&pictures[index]));
        let can_cancel = sentence
            .signs
            .iter()
            .any(|sign| matches!(sign, Operator::Subtract | Operator::Divide));
        if repeats && can_cancel {
            return None;
        }
        let total = sentence.value(trial)?;
        Some(Constraint::equal(
            sentence.expr(|index| unknown(pictures[index]).into()),
            constant(total),
        ))
    }
}

impl Method for Pictures {
    fn patience(&self, _: Aim) -> Vec<u64> {
        vec![4 * PATIENCE]
    }

    /// Gathering equal pictures is of grade 2.
    fn has_grade(&self, grade: u8) -> bool {
        grade >= 2
    }

    fn attempt(&self, _: usize, trial: &mut Trial) -> Option<Made> {
        let usual_size = match trial.aim {
            Aim {
                least: DENSE_GRADE..,
                ..
            } => PICTURES.len(),
            Aim { least: 6.., .. } => trial.between(4, 5),
            Aim { least: 4.., .. } => trial.between(3, 5),
            _ => trial.between(2, 4),
        };
        let count = self.options.size.unwrap_or(usual_size);
        let mut values = Vec::new();
        let share = if trial.aim.least >= DENSE_GRADE { 8 } else { 3 };
        let greatest = (greatest_number(trial) / share).max(count as Value);
        for _ in 0..count {
            let value = (0..DRAWS)
                .filter_map(|_| trial.value(1..=greatest))
                .find(|value| !values.contains(value))?;
            values.push(value);
        }
        // In a ladder each equation brings in one new picture. Otherwise two must be compared to start.
        let is_ladder = trial.aim.most <= 2 || trial.aim.least <= 3 && trial.one_in(2);
        let mut statements = Vec::new();
        for newest in 0..count {
            let end = if is_ladder { newest + 1 } else { count };
            statements.push((0..DRAWS).find_map(|_| self.equation(newest, end, &values, trial))?);
        }
        let picture = |name: &str| Unknown {
            name: name.to_owned(),
            role: Role::Named,
        };
        let unknowns = trial
            .shuffled(PICTURES)
            .into_iter()
            .take(count)
            .map(picture)
            .collect();
        let identity = format!("{statements:?}");
        let puzzle = of_equations(Kind::Pictures, NumberRules::default(), unknowns, statements);
        let made = trial.accept(&puzzle.to_string())?.known_as(identity);
        self.options.suits_grade(&made, trial.aim).then_some(made)
    }

    fn advice(&self, _: &mut Trial) -> Vec<Message> {
        self.options.advice()
    }
}
