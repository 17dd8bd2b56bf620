//! Easy steps in the voice of a child's coach: short sentences, a question before the answer, and a
//! box that is lit and not named. Each reason here is worked out from the board, and is whole in itself.

use sumsmith_model::{Digits, Message, Op, Subject, Sum, Symbol, Value, Word, Working, message};
use sumsmith_prove::{Step, Technique};

use crate::{Action, Game, Hint, Sheet, Task};

const TEN: Value = 10;
/// Past the hundred thousands, a column has no name that a child knows.
const NAMED_PLACES: usize = 6;

/// One finding about one box.
pub struct Coaching {
    pub slot: usize,
    /// The digit that goes in the box, or `None` if the finding is that it is not 0.
    pub digit: Option<Value>,
    /// The column to look at, from the ones.
    pub place: Option<usize>,
    pub question: Message,
    pub answer: Message,
}

impl Coaching {
    pub(crate) fn task(&self) -> Task {
        let (action, values) = match self.digit {
            Some(_) => (Action::Write, Vec::new()),
            None => (Action::Strike, vec![0]),
        };
        Task {
            action,
            slot: self.slot,
            values,
        }
    }

    /// What is now known, in a sentence.
    pub fn conclusion(&self) -> Message {
        match self.digit {
            Some(digit) => message!("game-coach-so", digit = digit),
            None => message!("game-coach-so-not-zero"),
        }
    }
}

impl Game {
    /// A part of a hint in a coach's words, if the puzzle is in boxes and the step is simple enough.
    pub fn coaching(&self, hint: &Hint) -> Option<Coaching> {
        let Hint::Steps(steps) = hint else {
            return None;
        };
        let puzzle = &self.sheet.puzzle;
        if puzzle.has_letters() || !puzzle.is_in_digits() || Value::from(puzzle.base()) != TEN {
            return None;
        }
        let step = steps.last()?;
        if step.technique == Technique::NoLeadingZero {
            return not_zero(&self.sheet, step);
        }
        let working = puzzle.working()?;
        let Working::Sum(sum) = &*working else {
            return None;
        };
        let coach = Coach::new(&self.sheet, sum)?;
        let mut found = Vec::new();
        for &(subject, digit) in &step.settled {
            if let Subject::Unknown(slot) = subject
                && self.sheet.squares[slot].digit.is_none()
            {
                found.extend(coach.explain(slot, digit, step.technique));
            }
        }
        found.into_iter().next()
    }

    /// Writes in what a coach has found.
    pub fn take_coaching(&mut self, coaching: &Coaching) {
        let struck = self.sheet.squares[coaching.slot].struck;
        match coaching.digit {
            Some(digit) => self.write_square(coaching.slot, Some(digit), struck),
            None => self.write_square(coaching.slot, None, struck | Digits::only(0)),
        }
    }
}

fn not_zero(sheet: &Sheet, step: &Step) -> Option<Coaching> {
    let leads = sheet.puzzle.leads();
    let mut slots = step
        .eliminated
        .iter()
        .filter_map(|&(subject, _)| sheet.slot_of(subject));
    let slot = slots.find(|&slot| {
        leads.get(slot).is_some_and(Option::is_some)
            && sheet.squares[slot].digit.is_none()
            && sheet.candidates(slot, true).has(0)
    })?;
    Some(Coaching {
        slot,
        digit: None,
        place: None,
        question: message!("game-coach-zero-question"),
        answer: message!("game-coach-zero-answer"),
    })
}

/// What leads up to a question, the question, and the sum that answers it.
struct Dialogue {
    sentences: Vec<Message>,
    answer: Message,
}

impl Dialogue {
    fn new(sentences: Vec<Message>, equation: String) -> Self {
        let answer = message!("game-coach-equation", equation = equation);
        Self { sentences, answer }
    }
}

/// Knows one sum of any length, or one difference of two numbers.
struct Coach<'a> {
    sheet: &'a Sheet,
    sum: &'a Sum,
    subtracts: bool,
}

impl<'a> Coach<'a> {
    fn new(sheet: &'a Sheet, sum: &'a Sum) -> Option<Self> {
        let subtracts = sum.terms.iter().any(|(op, _)| *op == Op::Subtract);
        if subtracts && sum.terms.len() != 2 {
            return None;
        }
        Some(Self {
            sheet,
            sum,
            subtracts,
        })
    }

    /// The numbers from the top, the total last.
    fn rows(&self) -> Vec<&'a Word> {
        let terms = self.sum.terms.iter().map(|(_, word)| word);
        terms.chain([&self.sum.total]).collect()
    }

    fn explain(&self, slot: usize, digit: Value, technique: Technique) -> Option<Coaching> {
        let rows = self.rows();
        let is_slot = |symbol: &Symbol| symbol.unknown() == Some(slot);
        let row = rows.iter().position(|word| word.iter().any(is_slot))?;
        let place = rows[row].iter().rev().position(is_slot)?;
        if place >= NAMED_PLACES {
            return None;
        }
        let by_column = || self.in_column(row, place, digit);
        let (dialogue, column) = match technique {
            Technique::WorkOut => (self.whole_number(row, place, digit)?, None),
            Technique::LeadingCarry => (
                self.longer_total(row, place, digit).or_else(by_column)?,
                Some(place),
            ),
            _ => (by_column()?, Some(place)),
        };
        Some(Coaching {
            slot,
            digit: Some(digit),
            place: column,
            question: Message::sentences(dialogue.sentences),
            answer: dialogue.answer,
        })
    }

    fn longer_total(&self, row: usize, place: usize, digit: Value) -> Option<Dialogue> {
        let is_only_carry = !self.subtracts
            && self.sum.terms.len() == 2
            && row == 2
            && self.sum.total.len() == place + 1
            && self.sum.terms.iter().all(|(_, word)| word.len() <= place);
        if !is_only_carry || digit != 1 {
            return None;
        }
        Some(Dialogue {
            sentences: vec![message!("game-coach-longer-question")],
            answer: message!("game-coach-longer-answer"),
        })
    }

    /// Finds a hidden number from the two that are known.
    fn whole_number(&self, row: usize, place: usize, digit: Value) -> Option<Dialogue> {
        let [top, middle, total] = self.rows()[..] else {
            return None;
        };
        let number = |word: &Word| {
            let mut number: Value = 0;
            for &symbol in word.iter() {
                number = number
                    .checked_mul(TEN)?
                    .checked_add(self.sheet.value_of(symbol)?)?;
            }
            Some(number)
        };
        let (left, op, right) = match (self.subtracts, row) {
            (false, 0) => (total, Op::Subtract, middle),
            (false, 1) => (total, Op::Subtract, top),
            (false, _) => (top, Op::Add, middle),
            (true, 0) => (total, Op::Add, middle),
            (true, 1) => (top, Op::Subtract, total),
            (true, _) => (top, Op::Subtract, middle),
        };
        let (left, right) = (number(left)?, number(right)?);
        let hidden = if op == Op::Add {
            left.checked_add(right)?
        } else {
            left - right
        };
        if hidden / TEN.pow(place as u32) % TEN != digit {
            return None;
        }
        let work = format!("{left} {} {right}", op.printed());
        let sentences = vec![
            message!("game-coach-whole-number", sum = &work),
            message!("game-coach-which-digit", place = place),
        ];
        Some(Dialogue::new(sentences, format!("{work} = {hidden}")))
    }

    /// What is carried into a column, or borrowed from it, if that is plain to see.
    fn carry_into(&self, place: usize) -> Option<Value> {
        let width = self.rows().iter().map(|word| word.len()).max()?;
        if place == 0 || place >= width {
            return Some(0);
        }
        let slot = self.sheet.slot_of(Subject::Carry(place))?;
        self.sheet.with_evident_carries()[slot].digit
    }

    fn in_column(&self, row: usize, place: usize, digit: Value) -> Option<Dialogue> {
        // A row that is too short for this column counts as 0 there.
        let digit_in = |word: &&Word| {
            word.at(place)
                .map_or(Some(0), |symbol| self.sheet.value_of(symbol))
        };
        let mut digits: Vec<Option<Value>> = self.rows().iter().map(digit_in).collect();
        let carry = self.carry_into(place)?;
        digits[row] = Some(digit);
        let mut dialogue = match digits.iter().copied().collect::<Option<Vec<Value>>>() {
            Some(digits) if self.subtracts => taking_away(&digits, row, carry)?,
            Some(digits) => adding(&digits, row, carry)?,
            None => self.two_boxes(row, place, digit, carry)?,
        };
        let look = message!("game-coach-look", place = place);
        dialogue.sentences.insert(0, look);
        Some(dialogue)
    }

    /// A column of a sum with two empty boxes, which only one pair of digits fits.
    fn two_boxes(&self, row: usize, place: usize, digit: Value, carry: Value) -> Option<Dialogue> {
        let carry_out = self.carry_into(place + 1)?;
        let symbols: Vec<Symbol> = self
            .rows()
            .iter()
            .filter_map(|word| word.at(place))
            .collect();
        let is_empty = |symbol: &&Symbol| self.sheet.value_of(**symbol).is_none();
        let empty: Vec<usize> = symbols
            .iter()
            .filter(is_empty)
            .filter_map(|symbol| symbol.unknown())
            .collect();
        let [first, second] = empty[..] else {
            return None;
        };
        if self.subtracts {
            return None;
        }
        let total = self.sum.total.at(place)?;
        let addends = &symbols[..symbols.len() - 1];
        let leads = self.sheet.puzzle.leads();
        let choices = |slot: usize| Value::from(leads[slot].is_some())..TEN;

        let mut fitting = Vec::new();
        let mut values = self.sheet.values_or_zero();
        for one in choices(first) {
            for other in choices(second) {
                values[first] = one;
                values[second] = other;
                let above: Value = addends.iter().map(|symbol| symbol.value(&values)).sum();
                if above + carry == total.value(&values) + TEN * carry_out {
                    fitting.push(values.clone());
                }
            }
        }
        let [values] = &fitting[..] else {
            return None;
        };
        if self.rows()[row].at(place)?.value(values) != digit {
            return None;
        }

        let equation = |show: &dyn Fn(Symbol) -> String| {
            let mut parts: Vec<String> = addends.iter().map(|&symbol| show(symbol)).collect();
            if carry > 0 {
                parts.push(carry.to_string());
            }
            let tens = if carry_out > 0 {
                carry_out.to_string()
            } else {
                String::new()
            };
            format!("{} = {tens}{}", parts.join(" + "), show(total))
        };
        let with_boxes = equation(&|symbol| {
            self.sheet
                .value_of(symbol)
                .map_or("□".into(), |value| value.to_string())
        });
        let mut sentences = vec![if carry > 0 {
            message!("game-coach-column-with-carry", equation = with_boxes)
        } else {
            message!("game-coach-column", equation = with_boxes)
        }];
        if leads[first].is_some() || leads[second].is_some() {
            sentences.push(message!("game-coach-zero-answer"));
        }
        sentences.push(message!("game-coach-one-pair"));
        Some(Dialogue::new(
            sentences,
            equation(&|symbol| symbol.value(values).to_string()),
        ))
    }
}

/// A column of a sum, the total last, in which the digit of this row is to be found.
fn adding(digits: &[Value], row: usize, carry: Value) -> Option<Dialogue> {
    let (&total, addends) = digits.split_last()?;
    let made = addends.iter().sum::<Value>() + carry;
    if made % TEN != total {
        return None;
    }
    let mut sentences = Vec::new();
    let equation = if let Some(&hidden) = addends.get(row) {
        let known = made - hidden;
        if carry > 0 {
            sentences.push(message!("game-coach-so-far", carry = carry, known = known));
        }
        if made >= TEN {
            sentences.push(message!(
                "game-coach-must-carry",
                known = known,
                digit = total,
                total = made
            ));
        }
        sentences.push(message!(
            "game-coach-goes-with",
            known = known,
            total = made
        ));
        format!("{known} + {hidden} = {made}")
    } else {
        let mut parts: Vec<String> = addends.iter().map(Value::to_string).collect();
        if carry > 0 {
            sentences.push(message!("game-coach-carried", carry = carry));
            parts.push(carry.to_string());
        }
        let work = parts.join(" + ");
        sentences.push(message!("game-coach-what-is", sum = &work));
        if made >= TEN {
            sentences.push(message!("game-coach-last-digit"));
        }
        format!("{work} = {made}")
    };
    Some(Dialogue::new(sentences, equation))
}

/// A column of a difference, in which the digit of this row is to be found.
fn taking_away(digits: &[Value], row: usize, lent: Value) -> Option<Dialogue> {
    let &[top, taken, left] = digits else {
        return None;
    };
    if (taken + left + lent) % TEN != top {
        return None;
    }
    let mut sentences = Vec::new();
    if row == 0 {
        let taken = taken + lent;
        if lent > 0 {
            sentences.push(message!("game-coach-lent-more", taken = taken));
        }
        sentences.push(message!("game-coach-what-top", taken = taken, left = left));
        if taken + left >= TEN {
            sentences.push(message!("game-coach-ten-borrowed"));
        }
        return Some(Dialogue::new(
            sentences,
            format!("{} − {taken} = {left}", taken + left),
        ));
    }
    let now = top - lent;
    let needed = taken + left;
    if now < 0 {
        sentences.push(message!("game-coach-zero-lent"));
    } else {
        if lent > 0 {
            sentences.push(message!("game-coach-lent", top = top, now = now));
        }
        if needed > now {
            sentences.push(message!("game-coach-borrow", top = now, more = needed));
        }
    }
    sentences.push(if row == 1 {
        message!("game-coach-what-taken", top = needed, left = left)
    } else {
        message!("game-coach-what-is", sum = format!("{needed} − {taken}"))
    });
    Some(Dialogue::new(
        sentences,
        format!("{needed} − {taken} = {left}"),
    ))
}
