//! Ways to leave a puzzle of several solutions with one.

use std::collections::BTreeMap;

use sumsmith_model::{
    Budget, Comparison, Constraint, Expr, Goal, Joint, Message, Op, Property, Puzzle, Symbol, Word,
    Writer, Written, WrittenForm, message,
};
use sumsmith_solve::{Solution, Solve};

use super::{Draft, GIVEN_COST};
use crate::reveal::subsets;

/// With more solutions than this, a letter is given before they are gone through.
const MOST_SOLUTIONS: u64 = 20_000;
/// How often a solution may be looked at in the search for the fewest givens.
const MOST_LOOKS: usize = 6_000_000;
/// The digits that one search may try.
const MOST_TRIED: u64 = 30_000_000;
/// Conditions are tried on this many words.
const MOST_WORDS: usize = 8;
/// Sets of letters are the bits of a number, so only this many can be given.
const MOST_OPEN_LETTERS: usize = 60;
/// What it costs to say which of two letters is the smaller.
const ORDER_COST: u32 = 4;
/// What a condition or a goal costs more for being about another word than the total.
const OTHER_WORD_COST: u32 = 2;

/// The drafts by kind: conditions, givens, and goals.
pub(super) fn narrowed(puzzle: &Puzzle, count: usize, budget: &Budget) -> Vec<Vec<Draft>> {
    let phrase = Draft::unchanged(puzzle);
    let given = with_givens(&phrase, count, budget);
    match Solved::of(puzzle, budget) {
        Some(solved) => vec![solved.conditions(&phrase), given, solved.goals(&phrase)],
        None => vec![given],
    }
}

/// The draft with as few givens as can be found, in a few ways. Where there are too many solutions to
/// go through, the first letters get the least digits that they can have.
pub(super) fn with_givens(draft: &Draft, count: usize, budget: &Budget) -> Vec<Draft> {
    let mut puzzle = draft.puzzle.clone();
    for letter in draft.puzzle.letters() {
        if let Some(solved) = Solved::of(&puzzle, budget) {
            let choices = solved.fewest_givens(count).into_iter();
            return choices
                .map(|givens| given_draft(draft, with_statements(&puzzle, givens)))
                .collect();
        }
        let one_solution = budget.clone().solutions(1).work(MOST_TRIED);
        let possible = (0..puzzle.base())
            .map(|digit| with_statements(&puzzle, [Constraint::give(letter, digit)]))
            .find(|given| given.solve_keeping(0, &one_solution).count() > 0);
        match possible {
            Some(given) => puzzle = given,
            None => break,
        }
    }
    Vec::new()
}

fn with_statements(puzzle: &Puzzle, more: impl IntoIterator<Item = Constraint>) -> Puzzle {
    let mut puzzle = puzzle.clone();
    puzzle.statements.extend(more);
    puzzle
}

/// The draft of a puzzle that is another draft's with givens after its statements.
fn given_draft(draft: &Draft, puzzle: Puzzle) -> Draft {
    let added = &puzzle.statements[draft.puzzle.statements.len()..];
    if added.is_empty() {
        return draft.clone();
    }
    let givens = Writer::letters(&puzzle).statements(&puzzle.as_written(added));
    let cost = GIVEN_COST * givens.len() as u32;
    let change = message!(
        "make-change-given",
        givens = Message::list(Joint::Commas, givens)
    );
    draft.changed(puzzle, change, cost)
}

struct Solved<'a> {
    puzzle: &'a Puzzle,
    /// In rising order.
    solutions: Vec<Vec<u8>>,
}

impl<'a> Solved<'a> {
    /// All the solutions, if there are not too many.
    fn of(puzzle: &'a Puzzle, budget: &Budget) -> Option<Self> {
        let budget = budget.clone().solutions(MOST_SOLUTIONS).work(MOST_TRIED);
        let answer = puzzle.solve_keeping(MOST_SOLUTIONS as usize, &budget);
        let solutions = answer.solutions().iter().map(Solution::digits).collect();
        answer
            .stopped()
            .is_none()
            .then_some(Self { puzzle, solutions })
    }

    /// The givens for these letters that single a solution out.
    fn singling_out(&self, letters: &[usize]) -> Vec<Vec<Constraint>> {
        let mut counts = BTreeMap::<Vec<u8>, usize>::new();
        for solution in &self.solutions {
            let digits = letters.iter().map(|&letter| solution[letter]).collect();
            *counts.entry(digits).or_default() += 1;
        }
        let mut choices = Vec::new();
        for (digits, count) in counts {
            if count == 1 {
                let pairs = letters.iter().zip(digits);
                choices.push(
                    pairs
                        .map(|(&letter, digit)| Constraint::give(letter, digit))
                        .collect(),
                );
            }
        }
        choices
    }

    fn fewest_givens(&self, count: usize) -> Vec<Vec<Constraint>> {
        let Some(first) = self.solutions.first() else {
            return Vec::new();
        };
        let varies = |&letter: &usize| {
            self.solutions
                .iter()
                .any(|other| other[letter] != first[letter])
        };
        let open: Vec<usize> = self
            .puzzle
            .letters()
            .filter(varies)
            .take(MOST_OPEN_LETTERS)
            .collect();
        let mut looks = 0;
        for size in 0..=open.len() {
            let mut found = Vec::new();
            for subset in subsets(open.len(), size) {
                looks += self.solutions.len();
                if looks > MOST_LOOKS || found.len() > 2 * count {
                    break;
                }
                let chosen = (0..open.len()).filter(|bit| subset >> bit & 1 == 1);
                let letters: Vec<usize> = chosen.map(|bit| open[bit]).collect();
                found.extend(
                    self.singling_out(&letters)
                        .into_iter()
                        .take(count.div_ceil(2)),
                );
            }
            if !found.is_empty() {
                return found;
            }
        }
        self.few_givens(&open, count)
    }

    /// Each letter in turn stays hidden if the rest still single a solution out.
    fn few_givens(&self, open: &[usize], count: usize) -> Vec<Vec<Constraint>> {
        let mut needed = open.to_vec();
        for &letter in open {
            let mut rest = needed.clone();
            rest.retain(|&other| other != letter);
            if !self.singling_out(&rest).is_empty() {
                needed = rest;
            }
        }
        self.singling_out(&needed).into_iter().take(count).collect()
    }

    /// The different words of letters, the total first.
    fn words(&self) -> Vec<&Word> {
        let mut words = Vec::new();
        self.puzzle.each_number(&mut |word| {
            let has_blank = word
                .unknowns()
                .any(|unknown| self.puzzle.unknowns[unknown].is_blank());
            if word.len() > 1 && !word.is_literal() && !has_blank {
                words.retain(|known| *known != word);
                words.insert(0, word);
            }
        });
        words.truncate(MOST_WORDS);
        words
    }

    /// The phrase with a condition, if just one solution meets that. `form` is how it is written, if
    /// that takes words.
    fn with_condition(
        &self,
        phrase: &Draft,
        condition: Constraint,
        form: Option<WrittenForm>,
        cost: u32,
    ) -> Option<Draft> {
        let meets = |solution: &&Vec<u8>| condition.holds(self.puzzle.base(), solution) == Ok(true);
        if self.solutions.iter().filter(meets).take(2).count() != 1 {
            return None;
        }
        let mut puzzle = with_statements(self.puzzle, [condition.clone()]);
        if let Some(form) = form {
            puzzle.written.push(Written {
                form,
                meaning: vec![condition.clone()],
            });
        }
        let change = Writer::letters(&puzzle)
            .printed()
            .said(puzzle.source_of(&condition));
        Some(phrase.changed(puzzle, change, cost))
    }

    /// Conditions that just one solution meets. The neatest cost least.
    fn conditions(&self, phrase: &Draft) -> Vec<Draft> {
        let mut drafts = Vec::new();
        for (place, word) in self.words().into_iter().enumerate() {
            let word_cost = if place == 0 { 0 } else { OTHER_WORD_COST };
            for (rank, property) in (1..).zip(Property::ALL) {
                let condition = Constraint::Is(property, word.into());
                drafts.extend(self.with_condition(phrase, condition, None, rank + word_cost));
            }
            for number in 3..=13u32 {
                let divisor = Expr::Constant(number.into());
                let remainder = Expr::from(word).then(Op::Remainder, divisor.clone());
                let condition = Constraint::equal(remainder, Symbol::Digit(0));
                let form = WrittenForm::Divisible {
                    number: word.into(),
                    divisor,
                };
                // It tells about as much as a given does, and a large divisor is more work.
                let cost = GIVEN_COST + number / 4 + word_cost / 2;
                drafts.extend(self.with_condition(phrase, condition, Some(form), cost));
            }
        }
        for condition in self.orders_of_swapped_letters() {
            drafts.extend(self.with_condition(phrase, condition, None, ORDER_COST));
        }
        drafts
    }

    /// Two letters that can change places are best told apart by their order.
    fn orders_of_swapped_letters(&self) -> Vec<Constraint> {
        let [one, other] = &self.solutions[..] else {
            return Vec::new();
        };
        let symbol = |letter: usize| Expr::from(Symbol::Unknown(letter as u16));
        let mut orders = Vec::new();
        for second in self.puzzle.letters() {
            for first in self.puzzle.letters().take_while(|&first| first < second) {
                if one[first] == other[second] && one[second] == other[first] {
                    orders.push(Constraint::Compare(
                        symbol(first),
                        Comparison::Less,
                        symbol(second),
                    ));
                }
            }
        }
        orders
    }

    /// Words whose greatest or least value just one solution has.
    fn goals(&self, phrase: &Draft) -> Vec<Draft> {
        if self.puzzle.goal.is_some() {
            return Vec::new();
        }
        let mut drafts = Vec::new();
        for (place, word) in (0..).zip(self.words()) {
            let values: Vec<_> = self
                .solutions
                .iter()
                .map(|solution| word.value(self.puzzle.base(), solution))
                .collect();
            let text = Writer::letters(self.puzzle).word(word);
            let cost = GIVEN_COST + OTHER_WORD_COST * place;
            let ends = [
                (
                    true,
                    values.iter().max(),
                    message!("make-change-greatest", word = &text),
                    cost + 1,
                ),
                (
                    false,
                    values.iter().min(),
                    message!("make-change-least", word = &text),
                    cost + 2,
                ),
            ];
            for (maximize, best, change, cost) in ends {
                if values.iter().filter(|&value| Some(value) == best).count() == 1 {
                    let mut puzzle = self.puzzle.clone();
                    puzzle.goal = Some(Goal {
                        maximize,
                        expr: word.into(),
                    });
                    drafts.push(phrase.changed(puzzle, change, cost));
                }
            }
        }
        drafts
    }
}
