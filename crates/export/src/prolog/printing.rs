//! The clauses that find the solutions and print them.

use sumsmith_model::{Error, Question};

use super::clause::{Clause, list, show};
use super::helpers;
use crate::arithmetic::Arithmetic;
use crate::names::quoted;
use crate::problem::Problem;
use crate::working::{self, Piece};

/// `solution`, with this body; `go`, which prints each one; and what those call on. With `sets_out`,
/// a solution is also printed as a working under its carries.
pub(super) fn clauses(
    problem: &Problem,
    mut body: Clause,
    arithmetic: &mut Arithmetic,
    sets_out: bool,
) -> Result<Vec<String>, Error> {
    let variables = arithmetic.variables();
    let carries = if sets_out {
        arithmetic.first_carries()
    } else {
        Vec::new()
    };
    let goal = arithmetic.goal_variable(problem)?;
    let tallied = arithmetic.tallied_variable(problem)?;
    body.goals(arithmetic.take());
    body.goals(std::mem::take(&mut arithmetic.afterwards));
    let mut arguments = vec![list(&variables)];
    if !carries.is_empty() {
        arguments.push(list(&carries));
    }
    arguments.extend(goal.iter().chain(&tallied).cloned());
    let call = Call { arguments };

    let mut finding_best = Clause::default();
    if let Some(value) = &goal {
        let each = arithmetic.names.fresh("Each");
        let all = arithmetic.names.fresh("Values");
        let maximizes = problem
            .puzzle
            .goal
            .as_ref()
            .is_some_and(|goal| goal.maximize);
        let best = if maximizes { "max_list" } else { "min_list" };
        finding_best.goal(format!(
            "findall({each}, {}, {all})",
            call.keeping(&[value]).replace(value, &each)
        ));
        finding_best.goal(format!("{best}({all}, {value})"));
    }

    let mut go = finding_best.clone();
    let printed: Vec<&String> = call
        .arguments
        .iter()
        .filter(|&argument| Some(argument) != tallied.as_ref())
        .collect();
    go.goal(call.keeping(&printed));
    let shown = shown_variables(problem, arithmetic, &mut go);
    go.goal(show(&problem.names(), &shown));
    if !carries.is_empty() {
        go.goal(show(&carries, &carries));
    }
    let rows = if sets_out {
        row_goals(problem, &shown)
    } else {
        Vec::new()
    };
    let row_helper = if rows.is_empty() { "" } else { helpers::ROW };
    go.goals(rows);
    go.goal("fail");

    let answer = answer_clause(
        problem,
        &call,
        goal.as_ref(),
        tallied.as_ref(),
        finding_best,
        arithmetic,
    );
    let go = format!(
        "% Failing after each solution makes Prolog go back and look for the next.\n{}{answer}go.\n",
        go.with_head("go")
    );
    let head = format!("solution({})", call.arguments.join(", "));
    Ok(vec![
        body.with_head(&head),
        go,
        helpers::SHOW.into(),
        row_helper.into(),
    ])
}

/// A call of `solution`.
struct Call {
    arguments: Vec<String>,
}

impl Call {
    /// The call with `_` for every argument but these, since Prolog warns of a variable that is named only once.
    fn keeping(&self, kept: &[&String]) -> String {
        let arguments: Vec<&str> = self
            .arguments
            .iter()
            .map(|argument| {
                if kept.contains(&argument) {
                    argument
                } else {
                    "_"
                }
            })
            .collect();
        format!("solution({})", arguments.join(", "))
    }
}

/// The variable to print for each unknown. Those that are not shown as numbers get goals that look them up.
fn shown_variables(problem: &Problem, arithmetic: &mut Arithmetic, go: &mut Clause) -> Vec<String> {
    let mut shown = arithmetic.variables();
    for (unknown, variable) in shown.iter_mut().enumerate() {
        if let Some(characters) = problem.characters(unknown) {
            let character = arithmetic.names.fresh(&format!("{variable}_shown"));
            go.goal(format!(
                "sub_atom('{characters}', {variable}, 1, _, {character})"
            ));
            *variable = character;
        }
    }
    shown
}

/// The goals that print the working in digits.
fn row_goals(problem: &Problem, variables: &[String]) -> Vec<String> {
    let item = |piece: Piece| match piece {
        Piece::Text(text) => quoted(&text),
        Piece::Unknown(unknown) => variables[unknown].clone(),
    };
    let rows = working::rows(problem).into_iter();
    rows.map(|pieces| format!("row({})", list(pieces.into_iter().map(item))))
        .collect()
}

/// A clause of `go` that prints the answer to `how many` or `total`, if that is the question.
fn answer_clause(
    problem: &Problem,
    call: &Call,
    goal: Option<&String>,
    tallied: Option<&String>,
    mut clause: Clause,
    arithmetic: &mut Arithmetic,
) -> String {
    let reduce = match problem.puzzle.question {
        Some(Question::HowManySolutions | Question::HowManyValues(_)) => "length",
        Some(Question::Total(_)) => "sum_list",
        Some(Question::Value(_)) | None => return String::new(),
    };
    let [found, different, answer] =
        ["Found", "Different", "Answer"].map(|name| arithmetic.names.fresh(name));
    let kept: Vec<&String> = goal.into_iter().chain(tallied).collect();
    if let Some(asked) = tallied {
        clause.goal(format!(
            "findall({asked}, {}, {found})",
            call.keeping(&kept)
        ));
        clause.goal(format!("sort({found}, {different})"));
        clause.goal(format!("{reduce}({different}, {answer})"));
    } else {
        clause.goal(format!("findall(one, {}, {found})", call.keeping(&kept)));
        clause.goal(format!("{reduce}({found}, {answer})"));
    }
    clause.goal(format!("write('Answer: '), write({answer}), nl, fail"));
    clause.with_head("go")
}
