//! The subtractions of a long division or a square root, and the digit that each one finds.

use std::ops::Range;

use sumsmith_model::{
    Comparison, Constraint, Division, Expr, Fault, Op, Puzzle, Root, Stage, Symbol, Word, Working,
    message,
};

use super::blanks::words;
use super::page::{Cell, MEASURES, span};
use super::places::{clash, falling, leading_zeros, settle};
use super::row::end;
use crate::builder::Builder;
use crate::condition::Condition;

/// What the text shows of its columns.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Columns {
    /// It is a form that has none.
    None,
    Lost,
    Kept,
}

/// A long division or a square root, as its figures.
pub(super) struct Long {
    /// `None` for a root.
    pub(super) divisor: Option<Vec<Cell>>,
    /// The dividend or the radicand.
    pub(super) source: Vec<Cell>,
    /// The quotient or the root.
    pub(super) answer: Vec<Cell>,
    pub(super) answer_right: bool,
    /// A remainder written beside the answer.
    pub(super) remainder: Option<Vec<Cell>>,
    /// In turn, a row that is subtracted and the row beneath it.
    pub(super) rows: Vec<Vec<Cell>>,
    pub(super) columns: Columns,
}

impl Long {
    /// The digits that are brought down for each digit of the answer.
    fn width(&self) -> usize {
        if self.divisor.is_some() { 1 } else { 2 }
    }

    pub(super) fn build(mut self, text: &str, builder: &mut Builder) -> Result<(), Fault> {
        if self.rows.is_empty() {
            return self.equation(text, builder);
        }
        if let Some(extra) = self.rows.get(2 * self.answer.len()) {
            return Err(Fault::new(
                span(extra),
                message!(
                    "read-too-many-subtractions",
                    division = self.divisor.is_some()
                ),
            )
            .help(message!("read-expected-subtraction-digit-not")));
        }
        self.merge_remainder()?;
        let mut numbers: Vec<&[Cell]> = self
            .divisor
            .iter()
            .chain([&self.source])
            .map(Vec::as_slice)
            .collect();
        let answer_at = if self.answer_right { numbers.len() } else { 0 };
        numbers.insert(answer_at, &self.answer);
        numbers.extend(self.rows.iter().map(Vec::as_slice));
        let mut words = words(text, &numbers, true, builder)?;
        let answer = words.remove(answer_at);
        let divisor = self.divisor.is_some().then(|| words.remove(0));
        let parts = Parts {
            source: words.remove(0),
            answer,
            rows: words,
            width: self.width(),
        };

        let tops = parts.answer.len() - 1 - leading_zeros(&parts.answer)..parts.answer.len();
        let stages = parts.rows.len().div_ceil(2);
        let mut drawn = None;
        if self.columns == Columns::Kept {
            drawn = (0..MEASURES).find_map(|measure| self.drawn(&tops, measure));
        }
        let fits = |places: &[usize]| parts.fits(places, &builder.puzzle);
        let mut placings = match &drawn {
            Some(places) if (1..=stages).all(|length| fits(&places[..length])) => {
                vec![places.clone()]
            }
            _ => falling(tops.clone(), stages, &fits, &span(&self.answer))?,
        };
        if placings.is_empty() {
            // No digits can fit these rows, which solving will say.
            let one_after_another = || (0..tops.end).rev().take(stages).collect();
            placings.push(drawn.clone().unwrap_or_else(one_after_another));
        }
        let is_guessed =
            self.columns != Columns::None && drawn.as_ref() != placings.first() && stages > 1;
        let workings = placings
            .iter()
            .map(|places| parts.working(places, divisor.clone(), self.answer_right));
        settle(workings.collect(), is_guessed, builder);
        Ok(())
    }

    /// With no working shown, all that is said is the result.
    fn equation(&self, text: &str, builder: &mut Builder) -> Result<(), Fault> {
        let mut numbers = vec![&self.source[..]];
        numbers.extend(self.divisor.as_deref());
        numbers.push(&self.answer);
        numbers.extend(self.remainder.as_deref());
        let mut exprs: Vec<Expr> = words(text, &numbers, false, builder)?
            .into_iter()
            .map(Expr::from)
            .collect();
        let source = exprs.remove(0);
        let divisor = self.divisor.is_some().then(|| exprs.remove(0));
        let answer = exprs.remove(0);
        builder.usage.has_calculation_on_words = true;
        let condition = match (divisor, exprs.pop()) {
            (Some(divisor), Some(remainder)) => {
                Condition::division(source, divisor, answer, remainder)
            }
            (Some(divisor), None) => {
                Constraint::equal(source.then(Op::Divide, divisor), answer).into()
            }
            (None, None) => Constraint::equal(Expr::Sqrt(source.into()), answer).into(),
            (None, Some(remainder)) => {
                let square = answer.clone().then(Op::Multiply, answer.clone());
                let twice = answer.clone().then(Op::Add, answer);
                Condition {
                    constraints: vec![
                        Constraint::equal(source, square.then(Op::Add, remainder.clone())),
                        Constraint::Compare(remainder, Comparison::AtMost, twice),
                    ],
                    form: None,
                }
            }
        };
        builder.state(condition, span(&self.source))
    }

    /// Makes the remainder beside the answer and the last row one number.
    fn merge_remainder(&mut self) -> Result<(), Fault> {
        let Some(remainder) = self.remainder.take() else {
            return Ok(());
        };
        // The rows come in pairs, and an odd one is a subtraction with nothing beneath it yet.
        if !self.rows.len().is_multiple_of(2) {
            self.rows.push(remainder);
            return Ok(());
        }
        let Some(last) = self.rows.last_mut() else {
            return Ok(());
        };
        let surplus = last.len().saturating_sub(remainder.len());
        let padding = last[..surplus]
            .iter()
            .take_while(|cell| cell.is("0"))
            .count();
        let last = &mut last[padding..];
        let agree = |(own, written): (&Cell, &Cell)| {
            own.is_blank()
                || written.is_blank()
                || own
                    .glyph
                    .char()
                    .to_lowercase()
                    .eq(written.glyph.char().to_lowercase())
        };
        if last.len() != remainder.len() || !last.iter().zip(&remainder).all(agree) {
            return Err(Fault::new(
                span(&remainder),
                message!("read-remainder-differs-from-last"),
            )
            .help(message!("read-make-them-same-leave")));
        }
        for (own, written) in last.iter_mut().zip(remainder) {
            if own.is_blank() {
                own.glyph = written.glyph;
            }
        }
        Ok(())
    }

    /// The stages' places as the columns show them. The first stage finds the answer's first digit,
    /// so the rest are measured from it, wherever the line above them starts.
    fn drawn(&self, tops: &Range<usize>, measure: usize) -> Option<Vec<usize>> {
        let columns: Vec<usize> = self
            .source
            .iter()
            .rev()
            .map(|cell| cell.ends[measure])
            .collect();
        let lines_up = self.rows[1..]
            .chunks_exact(2)
            .all(|pair| end(&pair[0], measure) == end(&pair[1], measure));
        if !lines_up || !is_falling(&columns) {
            return None;
        }
        let first_end = end(&self.rows[0], measure);
        let is_indented = self.rows.iter().any(|row| row[0].start > 2);
        // A placing under which the first row stands where it is drawn wins over one that moves it.
        let mut moved = None;
        for top in tops.clone().rev() {
            let Some(&anchor) = columns.get(top * self.width()) else {
                continue;
            };
            let place = |row: &Vec<Cell>| {
                let column = columns
                    .iter()
                    .position(|&column| column + first_end == end(row, measure) + anchor)?;
                column
                    .is_multiple_of(self.width())
                    .then(|| column / self.width())
            };
            let places: Option<Vec<usize>> = self.rows.iter().step_by(2).map(place).collect();
            match places {
                Some(places) if !is_falling(&places) => {}
                Some(places) if anchor == first_end => return Some(places),
                Some(places) if is_indented && moved.is_none() => moved = Some(places),
                _ => {}
            }
        }
        moved
    }
}

fn is_falling(numbers: &[usize]) -> bool {
    numbers.is_sorted_by(|earlier, later| earlier > later)
}

/// The words of a long working.
struct Parts {
    source: Word,
    answer: Word,
    rows: Vec<Word>,
    width: usize,
}

impl Parts {
    fn working(&self, places: &[usize], divisor: Option<Word>, quotient_right: bool) -> Working {
        let stage = |(rows, &place): (&[Word], &usize)| Stage {
            place,
            taken: rows[0].clone(),
            left: rows.get(1).cloned(),
        };
        let stages = self.rows.chunks(2).zip(places).map(stage).collect();
        match divisor {
            Some(divisor) => Working::Division(Division {
                divisor,
                dividend: self.source.clone(),
                quotient: self.answer.clone(),
                stages,
                quotient_right,
            }),
            None => Working::Root(Root {
                radicand: self.source.clone(),
                root: self.answer.clone(),
                stages,
            }),
        }
    }

    /// Whether the digits brought down to the last of these stages, and after it if it ends the
    /// working, can be the source's, and the answer's digits that are passed over can be 0.
    fn fits(&self, places: &[usize], puzzle: &Puzzle) -> bool {
        const ZERO: Symbol = Symbol::Digit(0);
        let brings = |stage: usize, next: Option<usize>| {
            let end = next.unwrap_or(0) * self.width;
            let left = self.rows.get(2 * stage + 1);
            let same = |place: usize| {
                let brought = left.and_then(|left| left.at(place - end)).unwrap_or(ZERO);
                !clash(brought, self.source.at(place).unwrap_or(ZERO), puzzle)
            };
            let is_zero =
                |place: usize| !clash(self.answer.at(place).unwrap_or(ZERO), ZERO, puzzle);
            (end..places[stage] * self.width).all(same)
                && (next.map_or(0, |next| next + 1)..places[stage]).all(is_zero)
        };
        let last = places.len() - 1;
        (last == 0 || brings(last - 1, Some(places[last])))
            && (2 * places.len() < self.rows.len() || brings(last, None))
    }
}
