//! Phrases close to one that has no solution, and phrases with their gaps filled.

use sumsmith_model::{
    Budget, Constraint, Error, ErrorKind, Expr, Joint, Layout, Message, Op, Puzzle, Working,
    Writer, message,
};
use sumsmith_read::ReadOptions;
use sumsmith_read::words::WordList;
use sumsmith_solve::Solve;

use super::gaps::{MOST_GAPS, NewWords, Template};
use super::{Draft, GIVEN_COST, SPARE_DRAFTS, narrow};
use crate::aim::Aim;
use crate::spelling::Spelling;
use crate::trial::Trial;

/// Only a sum of so few terms has some repeated.
const MOST_TERMS: usize = 12;
/// How many more addends repeating may bring, and how many ways of repeating are tried.
const MOST_REPEATS: usize = 12;
const MOST_WAYS_TO_REPEAT: usize = 2000;
/// How many phrases of one kind are solved, and how many digits they may try, each and in all.
const MOST_PHRASES: usize = 60_000;
const TRIED_EACH: u64 = 2_000_000;
const TRIED_IN_ALL: u64 = 300_000_000;
/// A phrase's solutions are counted up to this many.
const MOST_COUNTED: u64 = 200;
const FILLED_GAP_COST: u32 = 1;
const ADDED_WORD_COST: u32 = 2;
/// What another base costs, beside one for each step away from the phrase's own.
const OTHER_BASE_COST: u32 = 3;

pub(super) struct Variations<'a> {
    list: &'a WordList,
    /// The list's words, shuffled.
    words: Vec<Spelling>,
    count: usize,
    budget: &'a Budget,
}

/// The side of a puzzle's first equation that is a sum, and what it comes to.
struct PhraseSum {
    terms: Vec<(Op, Expr)>,
    total: Expr,
}

impl PhraseSum {
    fn of(puzzle: &Puzzle) -> Option<Self> {
        if puzzle.layout != Layout::Lines {
            return None;
        }
        let (mut work, mut total) = puzzle.statements.first()?.sides()?;
        if work.word().is_some() && total.word().is_none() {
            std::mem::swap(&mut work, &mut total);
        }
        let terms = match work.signed_words() {
            Some(words) => words
                .into_iter()
                .map(|(op, word)| (op, word.into()))
                .collect(),
            None => vec![(Op::Add, work.clone())],
        };
        Some(Self {
            terms,
            total: total.clone(),
        })
    }

    /// Its work, with so many more copies of each term.
    fn work(&self, extras: &[usize]) -> Expr {
        let mut terms = Vec::new();
        for (index, term) in self.terms.iter().enumerate() {
            terms.extend(std::iter::repeat_n(
                term.clone(),
                1 + extras.get(index).unwrap_or(&0),
            ));
        }
        let (_, first) = terms.remove(0);
        Expr::chain(first, terms)
    }
}

/// Each way to share out `extra` more copies among `terms` terms.
fn shares(terms: usize, extra: usize) -> Box<dyn Iterator<Item = Vec<usize>>> {
    if terms <= 1 {
        return Box::new(std::iter::once(vec![extra]));
    }
    Box::new((0..=extra).flat_map(move |own| {
        shares(terms - 1, extra - own).map(move |rest| [vec![own], rest].concat())
    }))
}

/// A sum that is printed in columns, as one equation.
fn on_one_line(puzzle: &Puzzle) -> Puzzle {
    let mut changed = puzzle.clone();
    if let [Working::Sum(_)] = puzzle.workings() {
        changed.statements = puzzle.constraints().into();
        changed.layout = Layout::Lines;
    }
    changed
}

fn in_base(draft: &Draft, base: u8) -> Option<Draft> {
    let mut changed = draft.puzzle.clone();
    changed.rules.base = base;
    // Read back, it is refused if it shows a digit that the base lacks.
    let changed = sumsmith_read::parse(&changed.to_string()).ok()?;
    let cost = OTHER_BASE_COST + u32::from(base.abs_diff(draft.puzzle.base()));
    Some(draft.changed(changed, message!("make-change-base", base = base), cost))
}

/// The draft with some of its terms written more than once, the fewest first.
fn repeated(draft: &Draft) -> Vec<Draft> {
    let Some(sum) = PhraseSum::of(&draft.puzzle).filter(|sum| sum.terms.len() <= MOST_TERMS) else {
        return Vec::new();
    };
    let writer = Writer::letters(&draft.puzzle);
    let ways = (1..=MOST_REPEATS).flat_map(|extra| shares(sum.terms.len(), extra));
    let mut drafts = Vec::new();
    for extras in ways.take(MOST_WAYS_TO_REPEAT) {
        let mut puzzle = draft.puzzle.clone();
        puzzle.statements[0] = Constraint::equal(sum.work(&extras), sum.total.clone());
        let repeated = (0..extras.len()).filter(|&index| extras[index] > 0);
        let words = Message::list(
            Joint::And,
            repeated.map(|index| writer.expr(&sum.terms[index].1)),
        );
        let cost = extras.iter().sum::<usize>() as u32;
        drafts.push(draft.changed(
            puzzle,
            message!("make-change-repeated", words = words),
            cost,
        ));
    }
    drafts
}

impl<'a> Variations<'a> {
    pub(super) fn new(list: &'a WordList, seed: u64, count: usize, budget: &'a Budget) -> Self {
        let words = Trial::new(seed, 0, Aim::ANY, budget).shuffled(Spelling::all(list));
        Self {
            list,
            words,
            count,
            budget,
        }
    }

    /// The drafts by kind: words repeated, a word added, and another base.
    pub(super) fn varied(&self, puzzle: &Puzzle) -> Vec<Vec<Draft>> {
        let phrase = Draft::unchanged(&on_one_line(puzzle));
        let mut bases: Vec<u8> = (2..=36).filter(|&base| base != puzzle.base()).collect();
        bases.sort_by_key(|base| base.abs_diff(puzzle.base()));
        let mut groups = vec![
            self.fair(repeated(&phrase).into_iter()),
            self.fair(self.added(&phrase)),
            self.fair(bases.into_iter().filter_map(|base| in_base(&phrase, base))),
        ];
        // Too many letters need a larger base, and then perhaps a word repeated as well.
        if let Ok(letters @ ..=36) = u8::try_from(puzzle.letters().count())
            && letters > puzzle.base()
            && let Some(larger) = in_base(&phrase, letters)
        {
            groups.push(self.fair(repeated(&larger).into_iter().chain(self.added(&larger))));
        }
        groups
    }

    /// The phrase with words of the list in its gaps.
    pub(super) fn filled(
        &self,
        template: &Template,
        puzzle: &Puzzle,
        rules: &ReadOptions,
    ) -> Result<Vec<Draft>, Error> {
        if template.gaps() > MOST_GAPS {
            return Err(ErrorKind::Limit.because(message!("make-too-many-gaps", most = MOST_GAPS)));
        }
        let choices = NewWords::new(self.list, &self.words, puzzle).choices(template.gaps());
        Ok(self.fair(choices.filter_map(|words| {
            Some(Draft {
                puzzle: sumsmith_read::read(&template.with_words(&words), rules).ok()?,
                changes: vec![message!(
                    "make-change-filled",
                    words = Message::list(Joint::Commas, words)
                )],
                cost: FILLED_GAP_COST,
            })
        })))
    }

    /// The draft with one more addend from the list.
    fn added(&self, draft: &Draft) -> impl Iterator<Item = Draft> {
        let puzzle = &draft.puzzle;
        let writer = Writer::letters(puzzle);
        let texts = PhraseSum::of(puzzle).map(|sum| {
            let mut rest = vec![writer.expr(&sum.total)];
            rest.extend(writer.statements(&puzzle.as_written(&puzzle.statements[1..])));
            rest.extend(puzzle.directives(&writer));
            (writer.expr(&sum.work(&[])), rest.join("; "))
        });
        NewWords::new(self.list, &self.words, puzzle)
            .choices(1)
            .filter_map(move |words| {
                let (work, rest) = texts.as_ref()?;
                let changed =
                    sumsmith_read::parse(&format!("{work} + {} = {rest}", words[0])).ok()?;
                Some(draft.changed(
                    changed,
                    message!("make-change-added", word = &words[0]),
                    ADDED_WORD_COST,
                ))
            })
    }

    /// Those of the drafts that are fair, and the closest of the others with letters given.
    fn fair(&self, drafts: impl Iterator<Item = Draft>) -> Vec<Draft> {
        let budget = self.budget.clone().solutions(MOST_COUNTED).work(TRIED_EACH);
        let mut fair = Vec::new();
        let mut loose = Vec::new();
        let mut tried = 0;
        for draft in drafts.take(MOST_PHRASES) {
            let answer = draft.puzzle.solve_keeping(0, &budget);
            let is_fair = answer.is_fair();
            let count = answer.count();
            tried += answer.tried;
            if is_fair {
                fair.push(draft);
            } else if count > 1 {
                loose.push((count.ilog2() + draft.cost, draft));
            }
            if fair.len() >= self.count + SPARE_DRAFTS
                || tried > TRIED_IN_ALL
                || self.budget.stop().is_some()
            {
                break;
            }
        }
        loose.sort_by_key(|(looseness, _)| *looseness);
        loose.truncate(self.count.saturating_sub(fair.len()).max(1));
        for (_, draft) in loose {
            // A phrase with most of its letters given is no longer the puzzle.
            let most_cost = draft.cost + GIVEN_COST * draft.puzzle.letters().count() as u32 / 2;
            if let Some(given) = narrow::with_givens(&draft, 1, self.budget)
                .into_iter()
                .next()
                && given.cost <= most_cost
            {
                fair.push(given);
            }
        }
        fair
    }
}
