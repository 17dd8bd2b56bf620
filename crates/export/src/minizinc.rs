//! A puzzle as a MiniZinc model.

use super::arithmetic::{Arithmetic, Dialect};
use super::names::string;
use super::{Program, heading, wrapped};
use sumsmith_model::prose::grouped;
use sumsmith_model::{Error, ErrorKind};
use sumsmith_model::{Puzzle, digit_char};
use sumsmith_solve::strategy::Model;

/// The greatest integer of Gecode, the solver that MiniZinc comes with.
const GECODE: u64 = 2_147_483_646;

pub(super) const RUN: &str = "Run it with:  minizinc --all-solutions FILE.mzn";

pub(super) fn set(values: &[i64]) -> String {
    match values {
        [first, .., last] if values.windows(2).all(|pair| pair[0] + 1 == pair[1]) => {
            format!("{first}..{last}")
        }
        _ => format!(
            "{{{}}}",
            wrapped(
                &values.iter().map(i64::to_string).collect::<Vec<_>>(),
                "    "
            )
        ),
    }
}

pub(super) fn all_different(names: &[String]) -> String {
    format!("constraint all_different([{}]);\n", wrapped(names, "    "))
}

/// Prints `NAME=value` for each pair of a name and a string expression.
pub(super) fn output<'a>(pairs: impl Iterator<Item = (&'a str, String)>) -> String {
    let item = |(at, (name, value))| {
        format!(
            "{}, {value}",
            string(&format!("{}{name}=", if at == 0 { "" } else { " " }))
        )
    };
    let items: Vec<_> = pairs
        .enumerate()
        .map(item)
        .chain(["\"\\n\"".into()])
        .collect();
    format!("output [{}];\n", wrapped(&items, "    "))
}

pub(super) fn strings(name: &str, first: usize, texts: &[String]) -> String {
    let (items, range) = (
        texts.iter().map(|it| string(it)).collect::<Vec<_>>(),
        format!("{first}..{}", first + texts.len() - 1),
    );
    format!(
        "array[{range}] of string: {name} = array1d({range}, [{}]);\n",
        wrapped(&items, "    ")
    )
}

/// Refuses what Gecode would get wrong.
pub(super) fn assemble(
    comment: String,
    parts: Vec<String>,
    arithmetic: &Arithmetic,
) -> Result<Program, Error> {
    if arithmetic.reach > GECODE.into() {
        return Err(ErrorKind::Limit
            .because(format!(
                "numbers here may pass {}, the end of the integer range of MiniZinc's solver Gecode",
                grouped(GECODE)
            ))
            .with_help("export it to Prolog: SWI-Prolog's integers have no limit"));
    }
    let parts = [comment, "include \"all_different.mzn\";\n".into()]
        .into_iter()
        .chain(parts);
    Ok(Program {
        text: parts
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join("\n"),
        notes: Vec::new(),
    })
}

pub(super) fn lines(items: Vec<String>) -> String {
    items.into_iter().map(|item| item + "\n").collect()
}

pub fn model(puzzle: &Puzzle, model: &Model) -> Result<Program, Error> {
    let mut arithmetic = Arithmetic::for_model(Dialect::MiniZinc, model);
    let names: Vec<_> = arithmetic
        .unknowns
        .iter()
        .map(|it| it.text.clone())
        .collect();
    let declare = |(name, pool): (&String, &sumsmith_model::Digits)| {
        format!(
            "var {}: {name};\n",
            set(&pool.iter().map(i64::from).collect::<Vec<_>>())
        )
    };
    let mut parts = vec![names.iter().zip(&model.pools).map(declare).collect()];
    let letters: Vec<_> = model.puzzle.letters().map(|at| names[at].clone()).collect();
    parts.extend(
        (letters.len() > 1 && !model.puzzle.rules.shared_digits).then(|| all_different(&letters)),
    );
    let blanks: Vec<_> = model.puzzle.blanks().map(|at| names[at].clone()).collect();
    parts.extend(
        (blanks.len() > 1 && model.puzzle.rules.distinct_blanks).then(|| all_different(&blanks)),
    );
    if model.puzzle.rules.exclusive_blanks && !letters.is_empty() {
        let differs = |at: usize| {
            format!(
                "constraint forall(letter in [{}])({} != letter);\n",
                letters.join(", "),
                names[at]
            )
        };
        parts.push(model.puzzle.blanks().map(differs).collect());
    }
    arithmetic.model(model)?;
    let (aim, run) = match &model.puzzle.goal {
        None => ("satisfy".into(), RUN),
        Some(goal) => (
            format!(
                "{} {}",
                if goal.maximize {
                    "maximize"
                } else {
                    "minimize"
                },
                arithmetic.variable("Value", &goal.expr)?
            ),
            "Run it with:  minizinc FILE.mzn    It prints one of the best solutions.",
        ),
    };
    parts.extend([lines(arithmetic.take()), format!("solve {aim};\n")]);
    let is_lettered = model.puzzle.base() > 10 && !model.is_grid;
    let digits: Vec<_> = (0..model.puzzle.base())
        .map(|digit| digit_char(digit).into())
        .collect();
    parts.extend(is_lettered.then(|| strings("digit", 0, &digits)));
    let shown = |name: &String| {
        if is_lettered {
            format!("digit[fix({name})]")
        } else {
            format!("show({name})")
        }
    };
    parts.push(output(
        names
            .iter()
            .enumerate()
            .map(|(at, name)| (model.name(at), shown(name))),
    ));
    assemble(heading(puzzle, run), parts, &arithmetic)
}
