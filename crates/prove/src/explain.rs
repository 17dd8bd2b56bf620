//! A whole proof: choosing its aim, searching for it, and saying what it arrives at.

use std::collections::BTreeMap;

use sumsmith_model::{Budget, Puzzle, Value};
use sumsmith_proof::reason::{Pool, Restatement, Var};
use sumsmith_proof::{
    Ending, Explanation, Level, Phraser, Rating, Reason, Step, Technique, Turning,
};
use sumsmith_solve::Solve;

use crate::narrate::{Audience, Narrator, as_values, asked_value};
use crate::search::{Aim, Failure, Finish, LONGEST_PROOF, Look, Move, Prover, Solutions};
use crate::setup::{Liberties, Setup};
use crate::solutions::Solved;
use crate::state::State;
use crate::techniques::{Toolkit, best_value};
use crate::view::View;

/// More solutions or values than this are described, not listed.
const MOST_LISTED: usize = 24;
const WORK_FOR_EXPERT: u64 = 70_000;
const WORK_FOR_CLASS: u64 = 250_000;
const WORK_PER_POINT_OF_SCORE: u64 = 90;
/// The most turnings that the outline of a search gives.
const LONGEST_OUTLINE: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    Reading,
    /// The proof has no words, and is not finished if the puzzle is harder than this.
    Grading {
        most_grade: u8,
    },
}

/// Part of the cost of a solver's first steps counts even where they turn out not to be needed.
fn least_score(cost_of_first_proof: u32) -> u64 {
    u64::from(cost_of_first_proof) * 2 / 3
}

/// The work that is spent on finding a shorter proof to read. A longer proof has more to gain, and
/// one that a class may be given gets more care.
fn work_of_shortening(rating: Rating) -> u64 {
    let base = if rating.level == Level::Expert {
        WORK_FOR_EXPERT
    } else {
        WORK_FOR_CLASS
    };
    base + WORK_PER_POINT_OF_SCORE * rating.score
}

/// A first proof that costs this much is of a higher grade.
fn cost_beyond(grade: u8) -> u32 {
    (Rating::top_score(grade).min(LONGEST_PROOF) * 3 / 2 + 3).min(LONGEST_PROOF)
}

pub(crate) fn explain(typed: &Puzzle, purpose: Purpose, budget: &Budget) -> Explanation {
    if !typed.has_small_domains() {
        return crate::boards::explain(typed, purpose == Purpose::Reading, budget);
    }
    let settled = typed.settled(budget);
    let puzzle = settled.as_ref().unwrap_or(typed);
    let solved = settled
        .as_ref()
        .and_then(|puzzle| Solved::find(puzzle, budget, |_| true));
    let solutions = solved
        .as_ref()
        .and_then(|solved| solved.solutions.as_deref());
    let best = puzzle.goal.as_ref().zip(solutions.and_then(<[_]>::first));
    let mut liberties = Liberties {
        may_swap: solutions.is_some_and(|all| all.len() != 1 && all.len() <= 2 * MOST_LISTED),
        target: None,
    };
    // A goal is reached from the top where that can be done. Any other needs its best value to aim at.
    if let Some((goal, solution)) = best
        && goal.expr.word().is_none()
        && !is_goal_near_the_top(&Setup::new(puzzle, &liberties), solution, budget)
    {
        liberties.target = goal.expr.value(puzzle.base(), solution).ok();
    }
    let setup = Setup::new(puzzle, &liberties);
    let phraser = (purpose == Purpose::Reading).then(|| Phraser::new(puzzle, &setup.catalogue));
    let mut toolkit = Toolkit::new(&setup, best.map(|(_, solution)| &solution[..]));
    if purpose == Purpose::Reading {
        toolkit = toolkit.with_shortcuts(&setup);
    }
    let job = Job {
        setup: &setup,
        toolkit,
        start: State::new(&setup),
        phraser: phraser.as_ref(),
        purpose,
        budget,
    };
    let mut explanation = match &solved {
        Some(solved) => job.run(solved),
        None if settled.is_some() => job.without_proof(job.opening().0, Ending::Unfinished),
        None if budget.stop().is_some() => job.without_proof(Vec::new(), Ending::Unfinished),
        None => job.without_proof(Vec::new(), Ending::Unaligned),
    };
    let Some(phraser) = phraser else {
        return explanation;
    };
    explanation.introduction = phraser.introduction(typed != puzzle, &explanation.steps);
    explanation.summary = phraser.summary(&explanation.ending, &explanation.examples);
    explanation.catalogue = setup.catalogue.clone();
    explanation
}

/// Whether, after the steps that need no cases, few choices do as well as this best solution.
fn is_goal_near_the_top(setup: &Setup, best: &[u8], budget: &Budget) -> bool {
    let toolkit = Toolkit::new(setup, None);
    let mut state = State::new(setup);
    Prover::new(setup, &toolkit, &Aim::Solution, budget).opening(&mut state, true);
    best_value::is_near_the_top(best, View::new(setup, &state))
}

struct Job<'a> {
    setup: &'a Setup<'a>,
    toolkit: Toolkit,
    start: State,
    phraser: Option<&'a Phraser<'a>>,
    purpose: Purpose,
    budget: &'a Budget,
}

/// The values that a question's expression takes, in rising order, each with a solution that gives it.
type Answers = Vec<(String, Vec<Value>)>;

impl Job<'_> {
    fn run(&self, solved: &Solved) -> Explanation {
        let Some(all) = solved.agreeing(self.setup, &self.start) else {
            return self.described(solved);
        };
        let solutions: Vec<&[u8]> = all.iter().map(Vec::as_slice).collect();
        let answers = self.answers(&solutions);
        if answers.as_ref().map_or(solutions.len(), Vec::len) > MOST_LISTED {
            return self.described(solved);
        }
        let mut aim = Aim::Solution;
        if answers.is_some()
            && let Some(asked) = self
                .setup
                .puzzle
                .question
                .as_ref()
                .and_then(|question| question.expr())
        {
            let mut vars = Vec::new();
            asked.each_word(&mut |word| vars.extend(word.unknowns()));
            aim = Aim::Value(vars);
        }
        let (values, examples) = answers.unwrap_or_default().into_iter().unzip();
        let result = |steps: &[Step], solutions: &Solutions| match aim {
            Aim::Value(_) => Ending::Values(values),
            _ => Ending::Solutions {
                listed: solutions
                    .iter()
                    .map(|solution| as_values(solution, self.setup))
                    .collect(),
                swaps: steps.iter().filter_map(swap_of).collect(),
            },
        };
        let is_any_grade_wanted = !matches!(self.purpose, Purpose::Grading { most_grade } if cost_beyond(most_grade) < LONGEST_PROOF);
        let mut explanation = match self.proof(&aim, &solutions) {
            Ok((steps, rating)) => {
                let ending = result(&steps, &solutions);
                Explanation {
                    rating,
                    ..Explanation::new(self.setup.puzzle, steps, ending)
                }
            }
            Err(Failure::TooHard) if is_any_grade_wanted => {
                let unswapped: Vec<&[u8]> = solved
                    .solutions
                    .iter()
                    .flatten()
                    .map(Vec::as_slice)
                    .collect();
                self.searched(result(&[], &unswapped), &unswapped)
            }
            Err(_) => self.without_proof(self.opening().0, Ending::Unfinished),
        };
        explanation.examples = examples;
        explanation
    }

    /// `None` unless there is a question about an expression, and that has a value in each of some solutions.
    fn answers(&self, solutions: &Solutions) -> Option<Answers> {
        let mut examples = BTreeMap::new();
        for solution in solutions {
            let values = as_values(solution, self.setup);
            examples
                .entry(asked_value(&values, self.setup)?)
                .or_insert(values);
            if examples.len() > MOST_LISTED {
                break;
            }
        }
        examples.first_key_value()?;
        Some(
            examples
                .into_iter()
                .map(|(value, example)| (value.to_string(), example))
                .collect(),
        )
    }

    fn proof(&self, aim: &Aim, solutions: &Solutions) -> Result<(Vec<Step>, Rating), Failure> {
        let mut prover = Prover::new(self.setup, &self.toolkit, aim, self.budget);
        let mut bound = LONGEST_PROOF;
        if let Purpose::Grading { most_grade } = self.purpose {
            prover.may_split = most_grade > Level::Easy.top_grade();
            bound = cost_beyond(most_grade);
        }
        let mut branch = prover.quick_pass(&self.start, solutions, bound)?;
        let least_score = least_score(branch.cost);
        prover.polish(&self.start, &mut branch, aim, Finish::Rough);
        let (steps, _) = Narrator::new(prover.memory(), aim, solutions, Audience::Grader)
            .tell(&self.start, &branch);
        let rating = Rating::of(&steps, self.setup.puzzle).with_least_score(least_score);
        if self.purpose != Purpose::Reading {
            return Ok((steps, rating));
        }
        prover.shorten(
            &self.start,
            solutions,
            &mut branch,
            rating.grade,
            work_of_shortening(rating),
        );
        if self.budget.stop().is_some() {
            return Err(Failure::Stopped);
        }
        let phraser =
            Phraser::new(self.setup.puzzle, &self.setup.catalogue).for_level(rating.level);
        let (steps, _) = Narrator::new(prover.memory(), aim, solutions, Audience::Reader(&phraser))
            .tell(&self.start, &branch);
        Ok((steps, rating))
    }

    /// The steps that need no cases, cut down to those that place what they can, and the state after them.
    fn opening(&self) -> (Vec<Step>, State) {
        let Some(phraser) = self.phraser else {
            return (Vec::new(), self.start.clone());
        };
        // These steps hold for every solution, so they may not put swapped letters in order.
        let mut toolkit = Toolkit::new(self.setup, None);
        let is_swap = |rule: usize| {
            matches!(
                self.setup.rules[rule].restatement,
                Some(Restatement::Swap(..))
            )
        };
        toolkit
            .deductions
            .retain(|deduction| !deduction.rule(self.setup).is_some_and(is_swap));
        let mut prover = Prover::new(self.setup, &toolkit, &Aim::Solution, self.budget);
        let mut reached = self.start.clone();
        let mut branch = prover.opening(&mut reached, false);
        let aim = Aim::Unknowns(
            (0..self.setup.unknowns())
                .filter(|&var| reached.vars[var].is_placed)
                .collect(),
        );
        prover.polish(&self.start, &mut branch, &aim, Finish::Fine);
        // What is left open is described, so its zeros are ruled out in any case.
        if let Some(zeros) = toolkit
            .deductions
            .iter()
            .position(|deduction| deduction.technique() == Technique::NoLeadingZero)
        {
            branch.moves.insert(0, Move::Look(Look::new(zeros)));
        }
        Narrator::new(prover.memory(), &aim, &[], Audience::Reader(phraser))
            .tell(&self.start, &branch)
    }

    fn without_proof(&self, steps: Vec<Step>, ending: Ending) -> Explanation {
        let mut explanation = Explanation::new(self.setup.puzzle, steps, ending);
        explanation.rating = Rating {
            score: explanation.rating.score,
            ..Rating::BEYOND
        };
        explanation
    }

    fn described(&self, solved: &Solved) -> Explanation {
        let (steps, state) = self.opening();
        let is_free = solved.is_any_choice_right(self.setup, &state);
        let mut open = Vec::new();
        if solved.outcome.stopped().is_none() {
            let vars = (0..self.setup.unknowns()).filter(|&var| !state.vars[var].is_placed);
            open = Pool::gather(vars.map(|var| (var, solved.seen[var])));
        }
        Explanation::new(
            self.setup.puzzle,
            steps,
            Ending::Described {
                outcome: solved.outcome,
                open,
                is_free,
            },
        )
    }

    /// The opening, and then the unknowns that a search tries on its way to the solution.
    fn searched(&self, result: Ending, solutions: &Solutions) -> Explanation {
        let (steps, mut state) = self.opening();
        let mut prover = Prover::new(self.setup, &self.toolkit, &Aim::Solution, self.budget);
        let only = match solutions {
            [only] if self.setup.puzzle.goal.is_none() => Some(only),
            _ => None,
        };
        let mut outline = Vec::new();
        while let Some(unknown) = prover.best_to_try(&state) {
            let right = only.map(|solution| solution[unknown]);
            outline.push(Turning {
                unknown,
                among: View::new(self.setup, &state).digits(unknown),
                right,
            });
            match right {
                Some(digit) if outline.len() < LONGEST_OUTLINE => {
                    state.assume(self.setup, &[(unknown, digit)])
                }
                _ => break,
            };
            prover.opening(&mut state, true);
        }
        let mut explanation = self.without_proof(
            steps,
            Ending::Searched {
                outline,
                result: result.into(),
            },
        );
        explanation.rating.score = LONGEST_PROOF.into();
        explanation
    }
}

fn swap_of(step: &Step) -> Option<[Var; 2]> {
    match step.reason {
        Reason::Restate {
            how: Restatement::Swap(one, other),
            ..
        } => Some([one, other]),
        _ => None,
    }
}
