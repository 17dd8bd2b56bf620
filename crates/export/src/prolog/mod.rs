//! A puzzle as a Prolog program.

mod clause;
mod helpers;
mod printing;

use sumsmith_model::{Error, message};
use sumsmith_solve::strategy::{Check, Strategy};

pub(crate) use clause::{Clause, show};
pub(crate) use helpers::SHOW;

use crate::Program;
use crate::arithmetic::Arithmetic;
use crate::dialect::Dialect;
use crate::layout::{comment, lines};
use crate::problem::{Pool, Problem, about_strategy};
use clause::list;

/// The bits of GNU Prolog's integers, and of the floats in which it takes powers.
const GNU_INTEGER_BITS: u64 = 60;
const GNU_FLOAT_BITS: u64 = 53;

pub(crate) const HOW_TO_RUN: &str =
    "Run it with:  swipl -q FILE    or:  gprolog --consult-file FILE";
const ABOUT_CLPFD: &str = "State the constraints, and let the solver narrow the digits before it tries any.\nRun it with:  swipl -q FILE";

/// Puts a program together from its comment and its paragraphs, with the helpers that it needs.
pub(crate) fn assemble(
    about: &str,
    mut paragraphs: Vec<String>,
    arithmetic: &Arithmetic,
) -> Program {
    paragraphs.insert(0, comment('%', about));
    if arithmetic.uses.root {
        paragraphs.push(helpers::ROOT.into());
    }
    if arithmetic.uses.prime {
        paragraphs.push(helpers::PRIME.into());
    }
    if paragraphs.iter().any(|paragraph| !paragraph.is_ascii()) {
        paragraphs.insert(0, helpers::UTF_8.into());
    }
    let bits = if arithmetic.uses.power {
        GNU_FLOAT_BITS
    } else {
        GNU_INTEGER_BITS
    };
    if arithmetic.dialect == Dialect::Clpfd || arithmetic.reach.bits() <= bits {
        paragraphs.push(helpers::MAIN.into());
        return Program::of(paragraphs);
    }
    paragraphs.push(format!(
        "% Numbers here may pass {bits} bits, and GNU Prolog would then go wrong without a word.\n{}{}",
        helpers::NEEDS_UNBOUNDED,
        helpers::MAIN
    ));
    let mut program = Program::of(paragraphs);
    program
        .notes
        .push(message!("export-past-gnu-prolog", bits = bits));
    program
}

fn facts(name: &str, pool: &Pool) -> String {
    match pool {
        Pool::Listed(values) if values.is_empty() => format!("{name}(_) :- fail.\n"),
        Pool::Listed(values) => lines(values.iter().map(|value| format!("{name}({value})."))),
        Pool::Between(least, most) => format!("{name}(N) :- between({least}, {most}, N).\n"),
    }
}

/// The goals that draw an unknown, and test it against those that are drawn already.
fn drawing(
    problem: &Problem,
    unknown: usize,
    drawn: &[usize],
    variables: &[String],
) -> Vec<String> {
    let variable = &variables[unknown];
    let mut goals = vec![format!("{}({variable})", problem.pool_name(unknown))];
    for earlier in problem.rivals(unknown, drawn) {
        goals.push(format!("{variable} =\\= {}", variables[earlier]));
    }
    if let Some(used) = problem.tiles_used(unknown, drawn) {
        goals.push(format!(
            "tile_left({variable}, {})",
            list(used.iter().map(|&earlier| &variables[earlier]))
        ));
    }
    goals
}

/// Generate and test, by a strategy.
pub(crate) fn searching(problem: &Problem, strategy: Strategy) -> Result<Program, Error> {
    let mut arithmetic = Arithmetic::for_problem(Dialect::Prolog, problem);
    let variables = arithmetic.variables();
    let mut body = Clause::default();
    let mut drawn = Vec::new();
    for stage in problem.plan(strategy).stages {
        for unknown in stage.draws {
            body.line(&drawing(problem, unknown, &drawn, &variables));
            drawn.push(unknown);
        }
        for check in &stage.checks {
            arithmetic.check(check)?;
            if let Check::Column(column) = check {
                body.remark(&format!("Column {} from the right", column.place + 1));
                body.line(&arithmetic.take());
            } else {
                body.goals(arithmetic.take());
            }
        }
    }
    let mut paragraphs: Vec<String> = problem
        .named_pools()
        .into_iter()
        .map(|(name, pool)| facts(name, pool))
        .collect();
    paragraphs.extend(printing::clauses(
        problem,
        body,
        &mut arithmetic,
        strategy == Strategy::Column,
    )?);
    if let Some(tiles) = &problem.tiles {
        paragraphs.push(format!("tiles({}).\n\n{}", list(tiles), helpers::TILE_LEFT));
    }
    let about = format!(
        "{}\n\n{}\n{HOW_TO_RUN}",
        problem.description(),
        about_strategy(strategy)
    );
    Ok(assemble(&about, paragraphs, &arithmetic))
}

fn domain(pool: &Pool) -> String {
    let runs: Vec<String> = pool
        .runs()
        .iter()
        .map(|(first, last)| format!("{first}..{last}"))
        .collect();
    if runs.is_empty() {
        "1..0".into()
    } else {
        runs.join(" \\/ ")
    }
}

/// A constraint model for SWI-Prolog. An order, if one was given, is the order of labelling.
pub(crate) fn clpfd(problem: &Problem) -> Result<Program, Error> {
    let mut arithmetic = Arithmetic::for_problem(Dialect::Clpfd, problem);
    let variables = arithmetic.variables();
    let listed = |unknowns: &[usize]| list(unknowns.iter().map(|&unknown| &variables[unknown]));
    let those = |is_wanted: &dyn Fn(usize) -> bool| -> Vec<usize> {
        (0..variables.len())
            .filter(|&unknown| is_wanted(unknown))
            .collect()
    };
    let mut body = Clause::default();
    for (name, pool) in problem.named_pools() {
        let unknowns = those(&|unknown| problem.pool_name(unknown) == name);
        body.goal(format!("{} ins {}", listed(&unknowns), domain(pool)));
    }
    for group in &problem.distinct {
        body.goal(format!("all_different({})", listed(group)));
    }
    if let Some(tiles) = &problem.tiles {
        let mut counts = Vec::new();
        for equal_tiles in tiles.chunk_by(|one, next| one == next) {
            let count = arithmetic.names.numbered("Used");
            body.goal(format!("{count} in 0..{}", equal_tiles.len()));
            counts.push(format!("{}-{count}", equal_tiles[0]));
        }
        let placed = those(&|unknown| problem.takes_tile(unknown));
        body.goal(format!(
            "global_cardinality({}, {})",
            listed(&placed),
            list(counts)
        ));
    }
    arithmetic.all_constraints(problem)?;
    body.goals(arithmetic.take());
    let choice = if problem.order.is_empty() {
        "ff"
    } else {
        "leftmost"
    };
    body.goal(format!(
        "labeling([{choice}], {})",
        listed(&problem.plan(Strategy::Column).order())
    ));
    body.goals(std::mem::take(&mut arithmetic.afterwards));
    let mut paragraphs = vec![":- use_module(library(clpfd)).\n".into()];
    paragraphs.extend(printing::clauses(problem, body, &mut arithmetic, false)?);
    Ok(assemble(
        &format!("{}\n\n{ABOUT_CLPFD}", problem.description()),
        paragraphs,
        &arithmetic,
    ))
}
