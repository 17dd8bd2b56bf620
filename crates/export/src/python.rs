//! A puzzle as a Python program, written as a teacher would write it.

use sumsmith_model::{Error, Question};
use sumsmith_solve::strategy::{Check, Strategy};

use crate::Program;
use crate::arithmetic::Arithmetic;
use crate::dialect::{Dialect, Instruction, Test};
use crate::layout::{comment, lines, list};
use crate::names::string;
use crate::problem::{Pool, Problem, about_strategy};
use crate::working::{self, Piece};

/// Python refuses a function with more than 20 loops inside one another.
const MOST_LOOPS: usize = 19;
const INDENT: &str = "    ";

pub(crate) const HOW_TO_RUN: &str = "Run it with:  python3 FILE.py";

const ROOT: &str = r#"
def root(degree, number):
    """The root, rounded down. It is found by halving."""
    low, high = 0, max(number, 0)
    while low < high:
        middle = (low + high + 1) // 2
        if middle ** degree <= number:
            low = middle
        else:
            high = middle - 1
    return low
"#;

const PRIME: &str = "
def prime(number):
    return number > 1 and all(number % factor for factor in range(2, isqrt(number) + 1))
";

enum SearchStep {
    /// A loop: its variables, and what they run through.
    Draw(String, String),
    Do(Instruction),
    Remark(String),
}

/// The function `solutions`, which yields the values of its variables.
#[derive(Default)]
pub(crate) struct Search {
    steps: Vec<SearchStep>,
}

impl Search {
    /// Draws a variable from a pool, and passes over the values that its rivals have.
    pub(crate) fn draw(&mut self, variable: &str, pool: &str, rivals: &[&String]) {
        self.steps
            .push(SearchStep::Draw(variable.into(), pool.into()));
        match rivals {
            [] => {}
            [rival] => self.test(
                format!("{variable} != {rival}"),
                format!("{variable} == {rival}"),
            ),
            _ => {
                let taken = tuple(rivals);
                self.test(
                    format!("{variable} not in {taken}"),
                    format!("{variable} in {taken}"),
                );
            }
        }
    }

    pub(crate) fn test(&mut self, holds: String, fails: String) {
        self.steps
            .push(SearchStep::Do(Instruction::Test(Test { holds, fails })));
    }

    pub(crate) fn add(&mut self, instructions: Vec<Instruction>) {
        self.steps
            .extend(instructions.into_iter().map(SearchStep::Do));
    }

    pub(crate) fn remark(&mut self, text: &str) {
        self.steps.push(SearchStep::Remark(format!("# {text}")));
    }

    pub(crate) fn function(self, results: &[String]) -> String {
        let loops = self
            .steps
            .iter()
            .filter(|step| matches!(step, SearchStep::Draw(..)))
            .count();
        let starts_with_loop = matches!(self.steps.first(), Some(SearchStep::Draw(..)));
        let body = if starts_with_loop && loops <= MOST_LOOPS {
            self.into_loops(results)
        } else {
            self.into_generator(results)
        };
        format!("\ndef solutions():\n{body}")
    }

    fn into_loops(self, results: &[String]) -> String {
        let mut text = String::new();
        let mut depth = 1;
        for step in self.steps {
            let indent = INDENT.repeat(depth);
            let statement = match step {
                SearchStep::Draw(variables, pool) => {
                    depth += 1;
                    format!("for {variables} in {pool}:")
                }
                SearchStep::Do(instruction) => Dialect::Python.spell(instruction),
                SearchStep::Remark(remark) => remark,
            };
            text += &lines(statement.lines().map(|line| format!("{indent}{line}")));
        }
        format!("{text}{}yield {}\n", INDENT.repeat(depth), tuple(results))
    }

    /// One generator expression, whose clauses can go to any depth.
    fn into_generator(self, results: &[String]) -> String {
        let mut clauses = vec![tuple(results), "for once in [True]".to_owned()];
        for step in self.steps {
            clauses.push(match step {
                SearchStep::Draw(variables, pool) => format!("for {variables} in {pool}"),
                SearchStep::Do(Instruction::Test(test)) => format!("if {}", test.holds),
                SearchStep::Do(Instruction::Define { name, value }) => {
                    format!("for {name} in [{value}]")
                }
                SearchStep::Do(other) => Dialect::Python.spell(other),
                SearchStep::Remark(remark) => remark,
            });
        }
        let clauses = lines(
            clauses
                .into_iter()
                .map(|clause| format!("{INDENT}{INDENT}{clause}")),
        );
        format!("{INDENT}return (\n{clauses}{INDENT})\n")
    }
}

pub(crate) fn tuple<T: ToString>(items: &[T]) -> String {
    let texts: Vec<String> = items.iter().map(ToString::to_string).collect();
    let comma = if texts.len() == 1 { "," } else { "" };
    format!("({}{comma})", texts.join(", "))
}

/// The statement that prints these texts and values on one line.
fn print(pieces: impl IntoIterator<Item = Piece>, values: &[String]) -> String {
    let mut template = String::new();
    for piece in pieces {
        match piece {
            Piece::Text(text) => template += &text.replace('{', "{{").replace('}', "}}"),
            Piece::Unknown(unknown) => template += &format!("{{{}}}", values[unknown]),
        }
    }
    let prefix = if template.contains('{') || template.contains('}') {
        "f"
    } else {
        ""
    };
    format!("{INDENT}print({prefix}{})\n", string(&template))
}

/// The statement that prints `NAME=value` for each name.
pub(crate) fn print_pairs(names: &[String], values: &[String]) -> String {
    let mut pieces = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let gap = if index == 0 { "" } else { " " };
        pieces.extend([Piece::Text(format!("{gap}{name}=")), Piece::Unknown(index)]);
    }
    print(pieces, values)
}

/// Puts a program together, with the imports and the helpers that it needs. `about` starts with two
/// lines of our own, since Python takes a file's encoding from a comment in those.
pub(crate) fn assemble(
    about: &str,
    constants: String,
    search: String,
    main: String,
    arithmetic: &Arithmetic,
) -> Program {
    let mut imports = Vec::new();
    let mut setup = String::new();
    if !constants.is_ascii() || !main.is_ascii() {
        imports.push("import sys".to_owned());
        setup += "sys.stdout.reconfigure(encoding=\"utf-8\")\n";
    }
    if search.contains(" in permutations(") {
        imports.push("from itertools import permutations".into());
    }
    if arithmetic.uses.gcd {
        imports.push("from math import gcd".into());
    }
    let mut helpers = Vec::new();
    if arithmetic.uses.prime {
        imports.push("from math import isqrt".into());
        helpers.push(PRIME.to_owned());
    }
    if arithmetic.uses.root {
        helpers.push(ROOT.to_owned());
    }
    let head = vec![comment('#', about), lines(imports), constants];
    Program::of([head, helpers, vec![search, format!("\n{setup}{main}")]].concat())
}

fn constants(problem: &Problem) -> String {
    let mut constants = Vec::new();
    for (name, pool) in problem.named_pools() {
        let values = match (pool, &pool.runs()[..]) {
            (_, [(0, last)]) => format!("range({})", last + 1),
            (Pool::Listed(values), [] | [_, _, ..]) => list(values, INDENT),
            _ => format!("range({}, {})", pool.ends().0, pool.ends().1 + 1),
        };
        constants.push(format!("{name}s = {values}"));
    }
    if let Some(tiles) = &problem.tiles {
        constants.push(format!("tiles = {}", list(tiles, INDENT)));
    }
    if let Some(characters) =
        (0..problem.pools.len()).find_map(|unknown| problem.characters(unknown))
    {
        constants.push(format!("symbols = {}", string(&characters)));
    }
    lines(constants)
}

/// Draws these unknowns one by one.
fn draw_all(
    search: &mut Search,
    problem: &Problem,
    unknowns: &[usize],
    drawn: &mut Vec<usize>,
    variables: &[String],
) {
    let of = |unknowns: &[usize]| -> Vec<&String> {
        unknowns
            .iter()
            .map(|&unknown| &variables[unknown])
            .collect()
    };
    for &unknown in unknowns {
        let variable = &variables[unknown];
        search.draw(
            variable,
            &format!("{}s", problem.pool_name(unknown)),
            &of(&problem.rivals(unknown, drawn)),
        );
        if let Some(used) = problem.tiles_used(unknown, drawn)
            && !used.is_empty()
        {
            let gone = format!("{}.count({variable})", tuple(&of(&used)));
            search.test(
                format!("{gone} < tiles.count({variable})"),
                format!("{gone} == tiles.count({variable})"),
            );
        }
        drawn.push(unknown);
    }
}

fn search(
    problem: &Problem,
    strategy: Strategy,
    arithmetic: &mut Arithmetic,
) -> Result<Search, Error> {
    let variables = arithmetic.variables();
    let is_permutation = problem.named_pools().len() == 1
        && problem.tiles.is_none()
        && problem
            .distinct
            .iter()
            .any(|group| group.len() == variables.len());
    let mut search = Search::default();
    let mut drawn = Vec::new();
    for stage in problem.plan(strategy).stages {
        if strategy == Strategy::Brute && is_permutation {
            let names: Vec<&str> = stage
                .draws
                .iter()
                .map(|&unknown| variables[unknown].as_str())
                .collect();
            let pool = format!("permutations({}s, {})", problem.pool_name(0), names.len());
            search.draw(&names.join(", "), &pool, &[]);
        } else {
            draw_all(&mut search, problem, &stage.draws, &mut drawn, &variables);
        }
        for check in &stage.checks {
            if let Check::Column(column) = check {
                search.remark(&format!("Column {} from the right", column.place + 1));
            }
            arithmetic.check(check)?;
            search.add(arithmetic.take_instructions());
        }
    }
    Ok(search)
}

/// The statements that print one solution.
fn printing(problem: &Problem, variables: &[String], carries: &[String], sets_out: bool) -> String {
    let mut shown = variables.to_vec();
    for (unknown, variable) in shown.iter_mut().enumerate() {
        if problem.characters(unknown).is_some() {
            *variable = format!("symbols[{variable}]");
        }
    }
    let mut text = print_pairs(&problem.names(), &shown);
    if !carries.is_empty() {
        text += &print_pairs(carries, carries);
    }
    if sets_out {
        for pieces in working::rows(problem) {
            text += &print(pieces, &shown);
        }
    }
    text
}

pub(crate) fn searching(problem: &Problem, strategy: Strategy) -> Result<Program, Error> {
    let mut arithmetic = Arithmetic::for_problem(Dialect::Python, problem);
    let mut search = search(problem, strategy, &mut arithmetic)?;
    let variables = arithmetic.variables();
    let carries = arithmetic.first_carries();
    let tallied = arithmetic.tallied_variable(problem)?;
    let goal = arithmetic.goal_variable(problem)?;
    search.add(arithmetic.take_instructions());
    let results: Vec<String> = variables
        .iter()
        .chain(&carries)
        .chain(&tallied)
        .chain(&goal)
        .cloned()
        .collect();
    let pattern = tuple(&results);

    let answer = match (&problem.puzzle.question, &tallied) {
        (Some(Question::HowManySolutions), _) => Some("len(found)".to_owned()),
        (Some(Question::Total(_)), Some(asked)) => {
            Some(format!("sum({{{asked} for {pattern} in found}})"))
        }
        (_, Some(asked)) => Some(format!("len({{{asked} for {pattern} in found}})")),
        _ => None,
    };
    let mut main = String::new();
    let mut source = "solutions()";
    if goal.is_some() || answer.is_some() {
        main += "found = list(solutions())\n";
        source = "found";
    }
    if let Some(goal) = &problem.puzzle.goal {
        let best = if goal.maximize { "max" } else { "min" };
        main += &format!("best = {best}((solution[-1] for solution in found), default=None)\n");
        main += "found = [solution for solution in found if solution[-1] == best]\n";
    }
    main += &format!("for {pattern} in {source}:\n");
    main += &printing(problem, &variables, &carries, strategy == Strategy::Column);
    if let Some(answer) = answer {
        main += &format!("print(\"Answer:\", {answer})\n");
    }
    let about = format!(
        "{}\n{HOW_TO_RUN}\n\n{}",
        about_strategy(strategy),
        problem.description()
    );
    Ok(assemble(
        &about,
        constants(problem),
        search.function(&results),
        main,
        &arithmetic,
    ))
}
