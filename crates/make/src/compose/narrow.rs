//! Ways to leave a puzzle of several solutions with one.

use std::collections::BTreeMap;
use sumsmith_solve::Solve;

use crate::letters::subsets;
use sumsmith_model::{
    Alphametic, Comparison, Constraint, Expr, Goal, Op, Property, Puzzle, Symbol, Word, Writer,
};
use sumsmith_solve::Budget;

/// With more solutions than this, a letter is given before they are gone through.
const MOST_SOLUTIONS: u64 = 20_000;
/// How often a solution may be looked at in the search for the fewest givens.
const MOST_LOOKS: usize = 6_000_000;
/// The digits that one search may try.
pub(super) const MOST_TRIED: u64 = 30_000_000;
/// Conditions are tried on this many words.
const MOST_WORDS: usize = 8;

/// What each given adds to the cost of a draft.
pub(super) const GIVEN: u32 = 10;

/// A puzzle that should be fair.
#[derive(Clone)]
pub(super) struct Draft {
    pub(super) text: String,
    pub(super) change: String,
    /// How far it strays from the phrase.
    pub(super) cost: u32,
}

struct Solved<'a> {
    puzzle: &'a Alphametic,
    /// In rising order.
    solutions: Vec<Vec<u8>>,
}

/// All the solutions, if there are not too many.
fn solved<'a>(puzzle: &'a Alphametic, budget: &Budget) -> Option<Solved<'a>> {
    let whole = Puzzle::from(puzzle.clone());
    let answer = whole.solve_keeping(
        MOST_SOLUTIONS as usize,
        &budget.clone().solutions(MOST_SOLUTIONS).work(MOST_TRIED),
    );
    let solutions = answer.solutions().iter().map(|it| it.digits()).collect();
    answer
        .stopped()
        .is_none()
        .then_some(Solved { puzzle, solutions })
}

/// By kind: conditions, givens, and goals.
pub(super) fn narrowed(puzzle: &Puzzle, count: usize, budget: &Budget) -> Vec<Vec<Draft>> {
    let Some(puzzle) = puzzle.alphametic() else {
        return Vec::new();
    };
    match solved(puzzle, budget) {
        Some(it) => vec![it.conditions(), it.givens(count), it.goals()],
        None => vec![givens(puzzle, count, budget)],
    }
}

/// With as few givens as can be found. Where there are too many solutions to go through, the first
/// letters get the least digits that they can have.
pub(super) fn givens(puzzle: &Alphametic, count: usize, budget: &Budget) -> Vec<Draft> {
    let (mut puzzle, before) = (puzzle.clone(), puzzle.statements.len());
    for letter in puzzle.letters().collect::<Vec<_>>() {
        if let Some(solved) = solved(&puzzle, budget) {
            let drafts = solved.fewest_givens(count).into_iter();
            return drafts
                .map(|more| with_givens(&puzzle, more, before))
                .collect();
        }
        let given = |digit| {
            let mut given = puzzle.clone();
            given.statements.push(Constraint::give(letter, digit));
            given
        };
        let is_possible = |it: &Alphametic| {
            Puzzle::from(it.clone())
                .solve_keeping(0, &budget.clone().solutions(1).work(MOST_TRIED))
                .count()
                > 0
        };
        let Some(next) = (0..puzzle.base()).map(given).find(is_possible) else {
            break;
        };
        puzzle = next;
    }
    Vec::new()
}

/// The statements from `before` on are the givens to tell of.
fn with_givens(puzzle: &Alphametic, more: Vec<Constraint>, before: usize) -> Draft {
    let mut puzzle = puzzle.clone();
    puzzle.statements.extend(more);
    let givens =
        Writer::letters(&puzzle).statements(&puzzle.as_written(&puzzle.statements[before..]));
    let change = if givens.is_empty() {
        String::new()
    } else {
        format!("given {}", givens.join(", "))
    };
    Draft {
        text: puzzle.to_string(),
        change,
        cost: GIVEN * givens.len() as u32,
    }
}

impl Solved<'_> {
    fn givens(&self, count: usize) -> Vec<Draft> {
        let drafts = self.fewest_givens(count).into_iter();
        drafts
            .map(|givens| with_givens(self.puzzle, givens, self.puzzle.statements.len()))
            .collect()
    }

    /// The solutions that their digits for these letters single out.
    fn singled_out(&self, letters: &[usize]) -> Vec<Vec<Constraint>> {
        let mut counts = BTreeMap::<Vec<u8>, usize>::new();
        for solution in &self.solutions {
            *counts
                .entry(letters.iter().map(|&at| solution[at]).collect())
                .or_default() += 1;
        }
        let givens = |digits: Vec<u8>| {
            letters
                .iter()
                .zip(digits)
                .map(|(&letter, digit)| Constraint::give(letter, digit))
                .collect()
        };
        counts
            .into_iter()
            .filter(|&(_, count)| count == 1)
            .map(|(digits, _)| givens(digits))
            .collect()
    }

    fn fewest_givens(&self, count: usize) -> Vec<Vec<Constraint>> {
        let Some(first) = self.solutions.first() else {
            return Vec::new();
        };
        let varies = |&letter: &usize| self.solutions.iter().any(|it| it[letter] != first[letter]);
        let open: Vec<_> = self.puzzle.letters().filter(varies).take(60).collect();
        let mut looks = 0;
        for size in 0..=open.len() {
            let mut found = Vec::new();
            for chosen in subsets(open.len(), size) {
                looks += self.solutions.len();
                if looks > MOST_LOOKS || found.len() > 2 * count {
                    break;
                }
                let letters: Vec<_> = (0..open.len())
                    .filter(|at| chosen >> at & 1 == 1)
                    .map(|at| open[at])
                    .collect();
                found.extend(
                    self.singled_out(&letters)
                        .into_iter()
                        .take(count.div_ceil(2)),
                );
            }
            if !found.is_empty() {
                return found;
            }
        }
        // Each letter in turn stays hidden if the rest still single a solution out.
        let mut needed = open.clone();
        for letter in open {
            let rest: Vec<_> = needed.iter().copied().filter(|&it| it != letter).collect();
            needed = if self.singled_out(&rest).is_empty() {
                needed
            } else {
                rest
            };
        }
        self.singled_out(&needed).into_iter().take(count).collect()
    }

    /// The different words, the total first.
    fn words(&self) -> Vec<&Word> {
        let mut words = Vec::new();
        self.puzzle.each_number(&mut |word| {
            if word.len() > 1
                && !word.is_literal()
                && word
                    .unknowns()
                    .all(|at| !self.puzzle.unknowns[at].is_blank())
            {
                words.retain(|it| *it != word);
                words.insert(0, word);
            }
        });
        words.truncate(MOST_WORDS);
        words
    }

    /// Conditions that just one solution meets, the neatest first.
    fn conditions(&self) -> Vec<Draft> {
        let writer = Writer::letters(self.puzzle).printed();
        let mut all = Vec::new();
        for (word, place) in self.words().into_iter().zip(0..) {
            for (property, rank) in Property::ALL.into_iter().zip(1..) {
                let condition = Constraint::Is(property, word.into());
                all.push((
                    writer.constraint(&condition),
                    condition,
                    rank + 2 * place.min(1),
                ));
            }
            for divisor in 3..=13 {
                let remainder =
                    Expr::from(word).then(Op::Remainder, Expr::Constant(divisor.into()));
                let change = format!("{} is a multiple of {divisor}", writer.word(word));
                all.push((
                    change,
                    Constraint::equal(remainder, Symbol::Digit(0)),
                    GIVEN + divisor / 4 + place.min(1),
                ));
            }
        }
        let symbol = |letter: usize| Expr::from(Symbol::Unknown(letter as u16));
        // Two letters that can change places are best told apart by their order.
        for (a, b) in self.puzzle.letters().flat_map(|b| {
            self.puzzle
                .letters()
                .take_while(move |&a| a < b)
                .map(move |a| (a, b))
        }) {
            if matches!(&self.solutions[..], [one, other] if one[a] == other[b] && one[b] == other[a])
            {
                let condition = Constraint::Compare(symbol(a), Comparison::Less, symbol(b));
                all.push((writer.constraint(&condition), condition, 4));
            }
        }
        let draft = |(change, condition, cost): (String, Constraint, u32)| {
            let meeting = self
                .solutions
                .iter()
                .filter(|it| condition.holds(self.puzzle.base(), it) == Ok(true));
            (meeting.take(2).count() == 1).then(|| {
                let mut puzzle = self.puzzle.clone();
                puzzle.statements.push(condition);
                Draft {
                    text: puzzle.to_string(),
                    change,
                    cost,
                }
            })
        };
        all.into_iter().filter_map(draft).collect()
    }

    /// Words whose greatest or least value just one solution has.
    fn goals(&self) -> Vec<Draft> {
        let mut drafts = Vec::new();
        for (word, place) in self
            .words()
            .into_iter()
            .zip(0..)
            .filter(|_| self.puzzle.goal.is_none())
        {
            let values = || {
                self.solutions
                    .iter()
                    .map(|it| word.value(self.puzzle.base(), it))
            };
            for (maximize, best, name) in [
                (true, values().max(), "greatest"),
                (false, values().min(), "least"),
            ] {
                if values()
                    .filter(|value| Some(value) == best.as_ref())
                    .count()
                    == 1
                {
                    let puzzle = Alphametic {
                        goal: Some(Goal {
                            maximize,
                            expr: word.into(),
                        }),
                        ..self.puzzle.clone()
                    };
                    let change = format!("the {name} {}", Writer::letters(self.puzzle).word(word));
                    drafts.push(Draft {
                        text: puzzle.to_string(),
                        change,
                        cost: GIVEN + 1 + u32::from(!maximize) + 2 * place,
                    });
                }
            }
        }
        drafts
    }
}
