//! The checker. It shares no code with the techniques: it takes each step's reason, and confirms
//! every claim in it from the puzzle and from the steps that it cites.

#![allow(deprecated)]

mod algebra;
mod boards;
mod cases;
mod lines;
mod numbers;
mod others;
mod record;

use std::collections::BTreeSet;

use lines::Equation;
use record::{Facts, Ground, Record};
use sumsmith_model::Budget;
use sumsmith_model::{Constraint, Message, Position};
use sumsmith_proof::Step;
use sumsmith_proof::reason::{Assumption, Reason, Restatement};
use sumsmith_proof::{Ending, Explanation};

#[derive(Clone, Debug, PartialEq)]
pub enum Failed {
    /// Which step, and why.
    Step(Message),
    Stopped,
}

/// Putting a proof to the checker.
pub trait Verify {
    /// Confirms every step, and that the steps lead to the proof's ending.
    fn verify(&self, budget: &Budget) -> Result<(), Failed>;

    /// Whether the checker confirms all that the proof claims, in time.
    fn is_verified(&self, budget: &Budget) -> bool;
}

impl Verify for Explanation {
    fn verify(&self, budget: &Budget) -> Result<(), Failed> {
        verify_from(self, &Position::default(), budget)
    }

    fn is_verified(&self, budget: &Budget) -> bool {
        self.is_checkable() && self.verify(budget).is_ok()
    }
}

type Verdict = Result<(), &'static str>;

fn demand(holds: bool, fault: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(fault) }
}

/// Where the steps start from `position`.
pub fn verify_from(
    explanation: &Explanation,
    position: &Position,
    budget: &Budget,
) -> Result<(), Failed> {
    if !explanation.puzzle.has_small_domains() {
        return boards::check(explanation, position, budget);
    }
    let ground = Ground::new(&explanation.puzzle, &explanation.legend)
        .ok_or(Failed::Step("it is about another puzzle".into()))?;
    let mut walk = Walk {
        budget,
        ends: Vec::new(),
    };
    walk.branch(Record::new(&ground, position), &explanation.steps)?;
    ending(explanation, &walk.ends)
        .map_err(|why| Failed::Step(Message::Verbatim(format!("at the end, {why}"))))
}

struct Walk<'a> {
    budget: &'a Budget,
    /// The board at the end of each branch that is no dead end.
    ends: Vec<Vec<Option<u8>>>,
}

impl Walk<'_> {
    /// Returns whether every case of the branch is a dead end.
    fn branch(&mut self, mut record: Record, steps: &[Step]) -> Result<bool, Failed> {
        for (at, step) in steps.iter().enumerate() {
            if self.budget.stop().is_some() {
                return Err(Failed::Stopped);
            }
            let blame = |why: &str| {
                Failed::Step(Message::Verbatim(format!(
                    "in step {}, {why}: {}",
                    step.number, step.text
                )))
            };
            let facts = Facts {
                record: &record,
                ground: record.ground,
                uses: Some(&step.uses),
            };
            if step.is_split {
                covers(step, facts)
            } else {
                follows(step, facts)
            }
            .map_err(blame)?;
            for case in &step.cases {
                let mut supposing = record.clone();
                case.assumption
                    .iter()
                    .for_each(|&(var, digit)| supposing.place(var, digit));
                let is_dead = self.branch(supposing, &case.steps)?;
                let must_fail = step.finding.is_dead_end || !step.finding.changes.is_empty();
                demand(
                    is_dead == case.is_dead_end && (is_dead || !must_fail),
                    "a case does not fail",
                )
                .map_err(blame)?;
            }
            if step.finding.is_dead_end || step.is_split && step.finding.changes.is_empty() {
                demand(at + 1 == steps.len(), "steps follow the end").map_err(blame)?;
                return Ok(step.finding.is_dead_end);
            }
            record.accept(step);
            if let Reason::Restate { rule, .. } = step.reason {
                record.stated.push(rule);
            }
            shows(step, &record).map_err(blame)?;
        }
        self.ends
            .push(record.placed[..record.ground.legend.unknowns].to_vec());
        Ok(false)
    }
}

fn follows(step: &Step, facts: Facts) -> Verdict {
    demand(step.cases.is_empty(), "it has cases")?;
    match (step.reason.line(), step.reason.isolation()) {
        (Some(line), _) => Equation::of(line, facts)?.check(&step.reason, &step.finding),
        (_, Some(isolation)) => numbers::check(&step.reason, isolation, &step.finding, facts),
        _ if matches!(step.reason, Reason::Limit { .. }) => {
            numbers::limit(&step.reason, &step.finding, facts)
        }
        _ => others::check(&step.reason, &step.finding, facts),
    }
}

/// Whatever is possible falls under one of a split's cases, or is what the split places.
fn covers(step: &Step, facts: Facts) -> Verdict {
    let possible: Vec<Assumption> = match &step.reason {
        &Reason::EachDigit { var, among } => {
            demand(
                (facts.candidates(var) - among).is_empty(),
                "it leaves a candidate out",
            )?;
            among
                .iter()
                .map(|digit| smallvec::smallvec![(var, digit)])
                .collect()
        }
        reason @ Reason::Ways { line, .. } => Equation::of(line, facts)?.listed(reason)?,
        reason @ Reason::Sets { .. } => others::sets(reason, facts)?,
        Reason::EachValue { number, values } => cases::values(*number, values, facts)?,
        reason => cases::factor_cases(reason, facts)?,
    };
    let left: Option<Assumption> = step
        .finding
        .changes
        .iter()
        .map(|it| Some((it.var, it.left.single()?)))
        .collect();
    let left = left
        .filter(|_| step.finding.held.is_empty() && step.finding.span.is_none())
        .ok_or("it concludes more than a case")?;
    let cases = || {
        step.cases
            .iter()
            .map(|it| &it.assumption)
            .chain((!left.is_empty()).then_some(&left))
    };
    demand(
        possible
            .iter()
            .all(|way| cases().any(|case| case.iter().all(|it| way.contains(it)))),
        "a case is missing",
    )
}

/// What a step shows as placed and struck out is what the record now holds.
fn shows(step: &Step, record: &Record) -> Verdict {
    let (ground, facts) = (
        record.ground,
        Facts {
            record,
            ground: record.ground,
            uses: None,
        },
    );
    demand(
        step.settled.iter().all(|&(it, digit)| {
            ground
                .var_of(it)
                .is_some_and(|var| facts.candidates(var).without(digit as u8).is_empty())
        }),
        "it shows a digit that it has not found",
    )?;
    demand(
        step.eliminated.iter().all(|&(it, gone)| {
            ground
                .var_of(it)
                .is_some_and(|var| (facts.candidates(var) & gone).is_empty())
        }),
        "it strikes out a candidate that is left",
    )
}

fn ending(explanation: &Explanation, ends: &[Vec<Option<u8>>]) -> Verdict {
    let (puzzle, base) = (&explanation.puzzle, explanation.puzzle.base());
    let restated = explanation.steps.iter().filter_map(|step| {
        if let Reason::Restate { rule, how } = &step.reason {
            Some((*rule, how))
        } else {
            None
        }
    });
    match &explanation.ending {
        Ending::Solutions { listed, swaps } => {
            let reached: Option<BTreeSet<Vec<i64>>> = ends
                .iter()
                .map(|end| end.iter().map(|digit| digit.map(i64::from)).collect())
                .collect();
            demand(
                reached == Some(listed.iter().cloned().collect()),
                "the steps arrive at other solutions",
            )?;
            demand(
                listed.iter().all(|it| puzzle.is_solved_by(it) == Ok(true)),
                "a solution is none",
            )?;
            let swapped = restated.clone().filter_map(|it| {
                if let Restatement::Swap(a, b) = *it.1 {
                    Some([a, b])
                } else {
                    None
                }
            });
            demand(
                swapped.eq(swaps.iter().copied())
                    && listed
                        .iter()
                        .all(|it| swaps.iter().all(|&[a, b]| it[a] < it[b])),
                "swaps are miscounted",
            )?;
            let reaches = |(rule, _): (usize, _)| match &explanation.legend.rules[rule] {
                Constraint::Compare(goal, _, best) => {
                    !listed.is_empty()
                        && listed
                            .iter()
                            .all(|it| goal.value(base, it) == best.value(base, it))
                }
                Constraint::Is(..) | Constraint::Any(_) => false,
            };
            demand(
                restated.filter(|it| *it.1 == Restatement::Aim).all(reaches),
                "the best value is another",
            )
        }
        Ending::Values(values) => {
            let asked = puzzle.asked_value().ok_or("nothing is asked")?;
            let value = |end: &Vec<Option<u8>>| {
                let mut is_known = true;
                asked.each_word(&mut |word| {
                    is_known &= word.unknowns().all(|var| end[var].is_some())
                });
                asked
                    .value(
                        base,
                        &end.iter().map(|it| it.unwrap_or(0)).collect::<Vec<_>>(),
                    )
                    .ok()
                    .filter(|_| is_known)
            };
            let reached: Option<BTreeSet<_>> = ends.iter().map(value).collect();
            demand(
                reached.is_some_and(|it| {
                    it.iter()
                        .map(ToString::to_string)
                        .eq(values.iter().cloned())
                }),
                "the steps arrive at other values",
            )
        }
        Ending::Described { .. } | Ending::Unaligned | Ending::Unfinished => Ok(()),
    }
}
