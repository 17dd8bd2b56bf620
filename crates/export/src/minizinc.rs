//! A puzzle as a MiniZinc model.

use sumsmith_model::{Argument, Error, ErrorKind, Question, Setting, message};

use crate::Program;
use crate::arithmetic::Arithmetic;
use crate::dialect::Dialect;
use crate::layout::{comment, lines, list, wrapped};
use crate::names::string;
use crate::problem::{Pool, Problem};

/// The greatest integer of Gecode, the solver that MiniZinc comes with.
const GECODE_MAX: u64 = 2_147_483_646;
const INDENT: &str = "    ";

pub(crate) const HOW_TO_RUN: &str = "Run it with:  minizinc --all-solutions FILE.mzn";
const HOW_TO_OPTIMIZE: &str =
    "Run it with:  minizinc FILE.mzn    It prints one of the best solutions.";

pub(crate) fn set(pool: &Pool) -> String {
    match (pool, &pool.runs()[..]) {
        (Pool::Listed(values), [] | [_, _, ..]) => {
            let values: Vec<String> = values.iter().map(ToString::to_string).collect();
            format!("{{{}}}", wrapped(&values, INDENT))
        }
        _ => {
            let (least, most) = pool.ends();
            format!("{least}..{most}")
        }
    }
}

pub(crate) fn all_different<'a>(variables: impl IntoIterator<Item = &'a String>) -> String {
    format!("constraint all_different({});\n", list(variables, INDENT))
}

/// Prints `NAME=value` for each name and its string expression.
pub(crate) fn output(names: &[String], values: Vec<String>) -> String {
    let mut items = Vec::new();
    for (name, value) in names.iter().zip(values) {
        let gap = if items.is_empty() { "" } else { " " };
        items.push(format!("{}, {value}", string(&format!("{gap}{name}="))));
    }
    items.push("\"\\n\"".into());
    format!("output {};\n", list(items, INDENT))
}

/// An array of texts whose indices start at `first`.
pub(crate) fn strings(name: &str, first: usize, texts: &[String]) -> String {
    let range = format!("{first}..{}", first + texts.len() - 1);
    let items = list(texts.iter().map(|text| string(text)), INDENT);
    format!("array[{range}] of string: {name} = array1d({range}, {items});\n")
}

/// Refuses what Gecode would get wrong.
pub(crate) fn assemble(
    about: &str,
    paragraphs: Vec<String>,
    arithmetic: &Arithmetic,
) -> Result<Program, Error> {
    if arithmetic.reach > GECODE_MAX.into() {
        return Err(ErrorKind::Limit
            .because(message!(
                "export-past-gecode",
                most = Argument::Count(GECODE_MAX)
            ))
            .with_help(message!("export-prolog-has-no-limit")));
    }
    let head = vec![
        comment('%', about),
        "include \"all_different.mzn\";\n".into(),
    ];
    Ok(Program::of([head, paragraphs].concat()))
}

fn groups(problem: &Problem, variables: &[String]) -> String {
    let mut text = String::new();
    for group in &problem.distinct {
        text += &all_different(group.iter().map(|&unknown| &variables[unknown]));
    }
    if let Some(tiles) = &problem.tiles {
        let placed = (0..variables.len()).filter(|&unknown| problem.takes_tile(unknown));
        text += &format!(
            "array[int] of int: tiles = {};\n\
             array[int] of var int: placed = {};\n\
             constraint forall(tile in tiles)(sum(x in placed)(x = tile) <= sum(x in tiles)(x = tile));\n",
            list(tiles, INDENT),
            list(placed.map(|unknown| &variables[unknown]), INDENT)
        );
    }
    text
}

/// The output item, after any array of characters that it needs.
fn printing(problem: &Problem, variables: &[String]) -> Vec<String> {
    let mut array = String::new();
    let mut values = Vec::new();
    for (unknown, variable) in variables.iter().enumerate() {
        if let Some(characters) = problem.characters(unknown) {
            array = strings(
                "symbol",
                0,
                &characters.chars().map(String::from).collect::<Vec<_>>(),
            );
            values.push(format!("symbol[fix({variable})]"));
        } else {
            values.push(format!("show({variable})"));
        }
    }
    vec![array, output(&problem.names(), values)]
}

pub(crate) fn model(problem: &Problem) -> Result<Program, Error> {
    if let Some(question) = &problem.puzzle.question
        && !matches!(question, Question::Value(_))
    {
        return Err(ErrorKind::Unmet
            .because(message!(
                "export-question-not-in-minizinc",
                question = question.keyword()
            ))
            .with_help(message!("export-try", option = Setting::To.to("prolog"))));
    }
    let mut arithmetic = Arithmetic::for_problem(Dialect::MiniZinc, problem);
    let variables = arithmetic.variables();
    let declarations = variables
        .iter()
        .zip(&problem.pools)
        .map(|(variable, pool)| format!("var {}: {variable};", set(pool)));
    arithmetic.all_constraints(problem)?;
    let maximizes = problem
        .puzzle
        .goal
        .as_ref()
        .is_some_and(|goal| goal.maximize);
    let (solve, how_to_run) = match arithmetic.goal_variable(problem)? {
        Some(value) if maximizes => (format!("solve maximize {value};\n"), HOW_TO_OPTIMIZE),
        Some(value) => (format!("solve minimize {value};\n"), HOW_TO_OPTIMIZE),
        None => ("solve satisfy;\n".to_owned(), HOW_TO_RUN),
    };
    let mut paragraphs = vec![
        lines(declarations),
        groups(problem, &variables),
        lines(arithmetic.take()),
        solve,
    ];
    paragraphs.extend(printing(problem, &variables));
    assemble(
        &format!("{}\n\n{how_to_run}", problem.description()),
        paragraphs,
        &arithmetic,
    )
}
