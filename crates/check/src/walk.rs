//! Going through a proof's steps and cases in order.

use sumsmith_model::{Budget, Digits, Number, message};
use sumsmith_proof::reason::{Assumption, Finding, Inference, Var};
use sumsmith_proof::{Reason, Step};

use crate::conclusions::{agreeing, are_taken, narrowing_one, same_ways};
use crate::equation::Confirmed;
use crate::record::{Facts, Record};
use crate::{
    Failed, Flaw, Verdict, demand, digits, goal, grid, numbers, restatement, rules, values,
};

/// Where a branch that is no dead end arrives.
pub(crate) struct End {
    pub placed: Vec<Option<u8>>,
    /// The value of the question, if a step read it off an equation.
    pub value: Option<Number>,
}

pub(crate) fn all_ends(
    record: Record,
    steps: &[Step],
    budget: &Budget,
) -> Result<Vec<End>, Failed> {
    let mut walk = Walk {
        budget,
        ends: Vec::new(),
    };
    walk.branch(record, steps, false)?;
    Ok(walk.ends)
}

struct Walk<'a> {
    budget: &'a Budget,
    ends: Vec<End>,
}

impl Walk<'_> {
    /// Returns whether every case of the branch is a dead end.
    fn branch(
        &mut self,
        mut record: Record,
        steps: &[Step],
        is_in_table: bool,
    ) -> Result<bool, Failed> {
        let mut value = None;
        for (index, step) in steps.iter().enumerate() {
            if self.budget.stop().is_some() {
                return Err(Failed::Stopped);
            }
            let blame = |flaw: Flaw| {
                Failed::Step(message!(
                    "proof-check-step",
                    number = step.number,
                    flaw = flaw.message(),
                    step = step.message.clone()
                ))
            };
            check_step(step, record.facts(Some(&step.uses)), is_in_table).map_err(blame)?;
            let must_fail = step.finding.is_dead_end || !step.finding.changes.is_empty();
            for case in &step.cases {
                let mut supposing = record.clone();
                for &(var, digit) in &case.assumption {
                    supposing.place(var, digit);
                }
                let is_dead = self.branch(supposing, &case.steps, true)?;
                demand(
                    is_dead == case.is_dead_end && (is_dead || !must_fail),
                    Flaw::Cases,
                )
                .map_err(blame)?;
            }
            if step.finding.is_dead_end || step.is_split && !must_fail {
                demand(index + 1 == steps.len(), Flaw::Cases).map_err(blame)?;
                return Ok(step.finding.is_dead_end);
            }
            if let Reason::ReadOff { value: found, .. } = &step.reason {
                value = Some(found.clone());
            }
            record.accept(step);
            shows(step, record.facts(None)).map_err(blame)?;
        }
        record.placed.truncate(record.premises.catalogue.unknowns);
        self.ends.push(End {
            placed: record.placed,
            value,
        });
        Ok(false)
    }
}

fn check_step(step: &Step, facts: Facts, is_in_table: bool) -> Verdict {
    // What is taken without loss for the whole puzzle can't be taken inside one case.
    let is_for_whole = matches!(
        step.reason,
        Reason::BestFirst { .. } | Reason::BestValue { .. } | Reason::Restate { .. }
    );
    demand(!(is_for_whole && is_in_table), Flaw::Cases)?;
    if step.is_split {
        return covers(step, facts);
    }
    demand(step.cases.is_empty(), Flaw::Cases)?;
    follows(&step.reason, &step.finding, facts)
}

fn follows(reason: &Reason, finding: &Finding, facts: Facts) -> Verdict {
    match *reason {
        Reason::LeadingZeros => digits::leading_zeros(finding, facts),
        Reason::Copies => digits::copies(finding, facts),
        Reason::MissingRow => digits::missing_row(finding, facts),
        Reason::Leftover {
            var,
            among,
            taken,
            ruled_out,
        } => {
            demand(
                (ruled_out & facts.candidates(var)).is_empty(),
                Flaw::Candidates,
            )?;
            digits::leftover(var, among - ruled_out, taken, finding, facts)
        }
        Reason::OnlyPlace { digit, count } => digits::only_place(digit, count, finding, facts),
        Reason::Pair { vars, digits } => digits::pair(vars, digits, finding, facts),
        Reason::Restate { rule, ref how } => restatement::check(rule, how, finding, facts),
        Reason::Equation {
            ref equation,
            ref inference,
        } => Confirmed::new(equation, facts)?.infers(inference, finding),
        Reason::ReadOff {
            ref equation,
            ref value,
        } => Confirmed::new(equation, facts)?.gives(value, finding),
        Reason::Exact {
            ref isolation,
            ref calculation,
            misfit,
        } => numbers::exact(isolation, calculation, misfit, finding, facts),
        Reason::Ending {
            ref isolation,
            places,
            ref calculation,
            misfit,
        } => numbers::ending(isolation, places, calculation, misfit, finding, facts),
        Reason::Estimate {
            ref isolation,
            ref least,
            ref most,
            misfit,
        } => numbers::estimate(
            isolation,
            least.as_ref(),
            most.as_ref(),
            misfit,
            finding,
            facts,
        ),
        Reason::WholeQuotient { .. } => numbers::whole_quotient(reason, finding, facts),
        Reason::Limit {
            var,
            digit,
            is_above,
            is_last,
            ref clash,
        } => {
            let beyond = if is_above {
                Digits::ALL - Digits::below(digit)
            } else {
                Digits::below(digit + 1)
            };
            demand(
                !is_last || (facts.candidates(var) & beyond).without(digit).is_empty(),
                Flaw::Candidates,
            )?;
            follows(
                clash,
                &Finding::dead_end(0),
                facts.record.supposing(var, beyond).facts(facts.uses),
            )?;
            narrowing_one(finding, var, Digits::ALL - beyond, facts)
        }
        Reason::TimesOne { rule, var } => rules::times_one(rule, var, finding, facts),
        Reason::SquareEnding { rule, endings } => {
            rules::square_ending(rule, endings, finding, facts)
        }
        Reason::Test {
            rule,
            ref known,
            ref sides,
        } => rules::test(rule, known, sides.as_ref(), finding, facts),
        Reason::Condition { rule, var, among } => {
            rules::condition(rule, var, among, finding, facts)
        }
        Reason::FillIn { numbers, op } => rules::fill_in(numbers, op, finding, facts),
        Reason::Divisors { sum, total } => grid::divisors(sum, total, finding, facts),
        Reason::Sets(_) | Reason::Tails { .. } | Reason::TwoColumns(_) | Reason::Values { .. } => {
            agreeing(&possibilities(reason, facts)?, finding, facts)
        }
        Reason::Omitted
        | Reason::Board(_)
        | Reason::EachDigit { .. }
        | Reason::BestFirst { .. }
        | Reason::BestValue { .. } => Err(Flaw::Conclusion),
    }
}

fn each_digit(var: Var, among: Digits, facts: Facts) -> Result<Vec<Assumption>, Flaw> {
    demand(facts.is_among(var, among), Flaw::Candidates)?;
    Ok(facts.assignments(&[(var, among)]))
}

/// All that a reason leaves possible, once that is found to be what it lists.
fn possibilities(reason: &Reason, facts: Facts) -> Result<Vec<Assumption>, Flaw> {
    match reason {
        Reason::EachDigit { var, among } | Reason::BestFirst { var, among } => {
            each_digit(*var, *among, facts)
        }
        Reason::Equation {
            equation,
            inference: inference @ Inference::Ways { .. },
        } => Confirmed::new(equation, facts)?.listed(inference),
        Reason::BestValue { pools, choices } => goal::best_choices(pools, choices, facts),
        Reason::Sets(list) => grid::sets(list, facts),
        Reason::TwoColumns(both) => {
            let first = Confirmed::new(&both.first, facts)?;
            same_ways(
                &first.ways(&both.pools, None)?,
                &both.letters,
                &both.first_ways,
            )?;
            let joint = first.ways_with(&Confirmed::new(&both.second, facts)?, &both.pools)?;
            are_taken(both.taken, &both.letters, facts)?;
            same_ways(&joint, &both.letters, &both.ways)?;
            Ok(joint)
        }
        Reason::Tails { .. } => rules::tails(reason, facts),
        Reason::Values { source, trials } => values::fitting(source, trials, facts),
        _ => Err(Flaw::Cases),
    }
}

/// Whatever is possible falls under one of a split's cases, or is what the split places.
fn covers(step: &Step, facts: Facts) -> Verdict {
    let finding = &step.finding;
    let mut possible = possibilities(&step.reason, facts)?;
    let left: Option<Assumption> = finding
        .changes
        .iter()
        .map(|change| Some((change.var, change.left.single()?)))
        .collect();
    let left = left.ok_or(Flaw::Conclusion)?;
    demand(
        finding.held.is_empty() && finding.span.is_none(),
        Flaw::Conclusion,
    )?;
    match &step.reason {
        Reason::BestFirst { var, .. } => {
            goal::drop_worse_digits(*var, &left, &mut possible, facts)?
        }
        Reason::BestValue { choices, .. } => goal::better_choices_fail(choices, step)?,
        _ => {}
    }
    let mut cases: Vec<&Assumption> = step.cases.iter().map(|case| &case.assumption).collect();
    if !left.is_empty() {
        cases.push(&left);
    }
    let is_covered = |way: &Assumption| {
        cases
            .iter()
            .any(|case| case.iter().all(|value| way.contains(value)))
    };
    demand(possible.iter().all(is_covered), Flaw::Cases)
}

/// What a step shows as placed and struck out is what the record now holds.
fn shows(step: &Step, facts: Facts) -> Verdict {
    for &(subject, value) in &step.settled {
        let var = facts.premises.var_of(subject).ok_or(Flaw::Board)?;
        demand(
            facts
                .candidates(var)
                .iter()
                .all(|digit| i64::from(digit) == value),
            Flaw::Board,
        )?;
    }
    for &(subject, gone) in &step.eliminated {
        let var = facts.premises.var_of(subject).ok_or(Flaw::Board)?;
        demand((facts.candidates(var) & gone).is_empty(), Flaw::Board)?;
    }
    Ok(())
}
