//! A puzzle as a Prolog program.

use super::arithmetic::{Arithmetic, Dialect};
use super::names::quoted;
use super::{Program, heading, wrapped};
use sumsmith_model::Error;
use sumsmith_model::prose::grouped;
use sumsmith_model::{Digits, Mark, Puzzle, Symbol, digit_char};
use sumsmith_solve::strategy::{Check, Model, Plan, Strategy};

/// Past this many assignments, brute force in Prolog takes more than a lesson.
const PATIENCE: u64 = 100_000_000;
/// The bits of GNU Prolog's integers, and of the floats in which it takes powers.
const GNU_BITS: (u64, u64) = (60, 53);

const ROOT: &str = "\
% root(Degree, Expression, Root): the root is exact. It is found by halving.
root(Degree, Expression, Root) :- N is Expression, N >= 0, root(Degree, N, 0, N, Root).

root(Degree, N, Root, Root, Root) :- !, ( Degree =:= 2 -> Root * Root =:= N ; Root * Root * Root =:= N ).
root(Degree, N, Low, High, Root) :-
    Middle is High - (High - Low) // 2,
    ( Degree =:= 2 -> Most is N // Middle ; Most is N // Middle // Middle ),
    ( Middle =< Most -> root(Degree, N, Middle, High, Root)
    ; Below is Middle - 1, root(Degree, N, Low, Below, Root)
    ).
";

const PRIME: &str = "\
prime(Expression) :- N is Expression, N > 1, no_factor(N, 2).

no_factor(N, From) :- From * From > N, !.
no_factor(N, From) :- N mod From =\\= 0, Next is From + 1, no_factor(N, Next).
";

const UTF_8: &str = "\
% SWI-Prolog would otherwise take the encoding from the locale.
:- if(current_prolog_flag(dialect, swi)).
:- encoding(utf8).
:- set_stream(user_output, encoding(utf8)).
:- endif.
";

pub(super) const RUN_IN_EITHER: &str =
    "Run it with:  swipl -q FILE    or:  gprolog --consult-file FILE";

/// The body of a clause, as lines of goals and comments.
#[derive(Default)]
pub(super) struct Body(Vec<String>);

impl Body {
    /// Goals that belong together.
    pub(super) fn line(&mut self, goals: &[String]) {
        self.0
            .extend((!goals.is_empty()).then(|| wrapped(goals, "        ")));
    }

    pub(super) fn lines(&mut self, goals: Vec<String>) {
        self.0.extend(goals);
    }

    pub(super) fn remark(&mut self, text: &str) {
        self.0.push(format!("% {text}"));
    }

    pub(super) fn clause(mut self, head: &str) -> String {
        if self.0.last().is_none_or(|line| line.starts_with('%')) {
            self.0.push("true".into());
        }
        let last = self.0.len() - 1;
        let end = |at: usize, line: &str| {
            if line.starts_with('%') {
                ""
            } else if at == last {
                "."
            } else {
                ","
            }
        };
        let lines = self
            .0
            .iter()
            .enumerate()
            .map(|(at, line)| format!("    {line}{}\n", end(at, line)));
        format!("{head} :-\n{}", lines.collect::<String>())
    }
}

pub(super) fn list(items: &[String]) -> String {
    format!("[{}]", wrapped(items, "          "))
}

/// `show/1`, which prints pairs on one line with this goal for each value.
pub(super) fn show(write: &str) -> String {
    format!(
        "% write/1, since print/1 would put quotes round a name.\n\
         show([]) :- nl.\n\
         show([Name-Value|Rest]) :-\n    \
             write(Name), write('='), {write}(Value),\n    \
             ( Rest == [] -> true ; write(' ') ),\n    \
             show(Rest).\n"
    )
}

pub(super) fn pairs<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    list(
        &pairs
            .map(|(name, variable)| format!("{}-{variable}", quoted(name)))
            .collect::<Vec<_>>(),
    )
}

/// Puts a program together from its comment and its paragraphs, with the helpers that it needs.
pub(super) fn assemble(
    comment: String,
    mut parts: Vec<String>,
    arithmetic: &Arithmetic,
    in_gnu: bool,
) -> Program {
    parts.extend(arithmetic.has_root.then(|| ROOT.into()));
    parts.extend(arithmetic.has_prime.then(|| PRIME.into()));
    let bits = if arithmetic.has_power {
        GNU_BITS.1
    } else {
        GNU_BITS.0
    };
    let overflows = in_gnu && arithmetic.reach.bits() > bits;
    let start = match overflows {
        true => format!(
            "% Numbers here may pass {bits} bits, and GNU Prolog would then go wrong without a word.\n\
             main :- current_prolog_flag(bounded, true), !,\n    \
                 write(user_error, 'This program needs unbounded integers: use SWI-Prolog.\\n'), halt(2).\n\
             main :- go, halt.\n"
        ),
        false => "main :- go, halt.\n".into(),
    };
    parts.push(format!("{start}\n% Without this line, the file loads and waits for you to type: go.\n:- initialization(main).\n"));
    parts.insert(0, comment);
    if parts.iter().any(|part| !part.is_ascii()) {
        parts.insert(0, UTF_8.into());
    }
    let note = format!(
        "numbers here may pass GNU Prolog's integer range of {bits} bits, so only SWI-Prolog will run this"
    );
    Program {
        text: parts.join("\n"),
        notes: Vec::from_iter(overflows.then_some(note)),
    }
}

/// Generate and test, by the plan's strategy.
pub fn searching(
    puzzle: &Puzzle,
    model: &Model,
    strategy: Strategy,
    order: &[usize],
) -> Result<Program, Error> {
    let (plan, mut arithmetic) = (
        Plan::new(model, strategy, order),
        Arithmetic::for_model(Dialect::Prolog, model),
    );
    let (mut body, mut drawn, mut pools) =
        (Body::default(), Vec::new(), Vec::<(Digits, &str)>::new());
    for stage in &plan.stages {
        for &unknown in &stage.draws {
            let pool = model.pools[unknown];
            let known = pools.iter().position(|it| it.0 == pool).unwrap_or_else(|| {
                let name = if model.is_grid {
                    "cell"
                } else if pools.is_empty() {
                    "digit"
                } else {
                    "other_digit"
                };
                pools.push((pool, name));
                pools.len() - 1
            });
            let name = |unknown: usize| &arithmetic.unknowns[unknown].text;
            let rivals = drawn
                .iter()
                .filter(|&&earlier| model.puzzle.must_differ(earlier, unknown));
            let tests = rivals.map(|&earlier| format!("{} =\\= {}", name(unknown), name(earlier)));
            body.line(
                &[format!("{}({})", pools[known].1, name(unknown))]
                    .into_iter()
                    .chain(tests)
                    .collect::<Vec<_>>(),
            );
            drawn.push(unknown);
        }
        for check in &stage.checks {
            arithmetic.check(check)?;
            match check {
                Check::Column(column) => {
                    body.remark(&format!("Column {} from the right", column.place + 1));
                    body.line(&arithmetic.take());
                }
                Check::Holds(_) => body.lines(arithmetic.take()),
            }
        }
    }
    let facts = pools.iter().map(|(pool, name)| match pool.is_empty() {
        true => format!("{name}(_) :- fail.\n"),
        false => pool
            .iter()
            .map(|digit| format!("{name}({digit}).\n"))
            .collect(),
    });
    let mut parts: Vec<_> = facts.collect();
    parts.extend(solving(
        model,
        body,
        &mut arithmetic,
        strategy == Strategy::Column,
    )?);
    let about = match strategy {
        Strategy::Brute => "Brute force: draw every unknown, then build the numbers and test them.",
        Strategy::Column => {
            "From the right, draw only what the next test needs, and make that test at once."
        }
    };
    let mut program = assemble(
        heading(puzzle, &format!("{about}\n{RUN_IN_EITHER}")),
        parts,
        &arithmetic,
        true,
    );
    program
        .notes
        .extend(too_slow(model).filter(|_| strategy == Strategy::Brute));
    Ok(program)
}

/// A warning, if brute force has too many assignments to go through.
pub fn too_slow(model: &Model) -> Option<String> {
    let count = match model.assignments() {
        Some(count) if count <= PATIENCE => return None,
        Some(count) => grouped(count),
        None => "over 10^19".into(),
    };
    Some(format!(
        "brute force has {count} assignments to try here, and may never finish"
    ))
}

/// A constraint model for SWI-Prolog. An order, if given, is the order of labelling.
pub fn clpfd(puzzle: &Puzzle, model: &Model, order: &[usize]) -> Result<Program, Error> {
    let (mut arithmetic, mut body) = (
        Arithmetic::for_model(Dialect::Clpfd, model),
        Body::default(),
    );
    let names: Vec<_> = arithmetic
        .unknowns
        .iter()
        .map(|it| it.text.clone())
        .collect();
    let listed = |unknowns: &[usize]| {
        list(
            &unknowns
                .iter()
                .map(|&at| names[at].clone())
                .collect::<Vec<_>>(),
        )
    };
    let (blanks, letters): (Vec<_>, Vec<_>) =
        (0..names.len()).partition(|&at| model.puzzle.unknowns[at].is_blank());
    for group in [&letters, &blanks]
        .into_iter()
        .filter(|group| !group.is_empty())
    {
        let pool: Vec<_> = model.pools[group[0]].iter().collect();
        let runs: Vec<_> = pool
            .chunk_by(|a, b| a + 1 == *b)
            .map(|run| format!("{}..{}", run[0], run[run.len() - 1]))
            .collect();
        let domain = if runs.is_empty() {
            "1..0".into()
        } else {
            runs.join(" \\/ ")
        };
        body.line(&[format!("{} ins {domain}", listed(group))]);
    }
    if letters.len() > 1 && !model.puzzle.rules.shared_digits {
        body.line(&[format!("all_different({})", listed(&letters))]);
    }
    if blanks.len() > 1 && model.puzzle.rules.distinct_blanks {
        body.line(&[format!("all_different({})", listed(&blanks))]);
    }
    for &blank in blanks
        .iter()
        .filter(|_| model.puzzle.rules.exclusive_blanks)
    {
        body.line(
            &letters
                .iter()
                .map(|&letter| format!("{} #\\= {}", names[blank], names[letter]))
                .collect::<Vec<_>>(),
        );
    }
    arithmetic.model(model)?;
    body.lines(arithmetic.take());
    let choice = if order.is_empty() { "ff" } else { "leftmost" };
    body.line(&[format!(
        "labeling([{choice}], {})",
        listed(&Plan::new(model, Strategy::Column, order).order())
    )]);
    body.lines(std::mem::take(&mut arithmetic.afterwards));
    let mut parts = vec![":- use_module(library(clpfd)).\n".into()];
    parts.extend(solving(model, body, &mut arithmetic, false)?);
    let about = "State the constraints, and let the solver narrow the digits before it tries any.\nRun it with:  swipl -q FILE";
    Ok(assemble(heading(puzzle, about), parts, &arithmetic, false))
}

/// `solution`, with this body, and `go`, which prints each one.
fn solving(
    model: &Model,
    mut body: Body,
    arithmetic: &mut Arithmetic,
    set_out: bool,
) -> Result<Vec<String>, Error> {
    let names: Vec<_> = arithmetic
        .unknowns
        .iter()
        .map(|it| it.text.clone())
        .collect();
    let first_sum = arithmetic
        .carries
        .iter()
        .rev()
        .filter(|((equation, _), _)| *equation == 0 && set_out);
    let carries: Vec<_> = first_sum.map(|(_, carry)| carry.text.clone()).collect();
    let mut arguments = vec![list(&names)];
    arguments.extend((!carries.is_empty()).then(|| list(&carries)));
    let mut go = Body::default();
    if let Some(goal) = &model.puzzle.goal {
        let value = arithmetic.variable("Value", &goal.expr)?;
        body.lines(arithmetic.take());
        body.lines(std::mem::take(&mut arithmetic.afterwards));
        let (all, best) = (
            arithmetic.names.fresh("Values"),
            if goal.maximize {
                "max_list"
            } else {
                "min_list"
            },
        );
        let each = arithmetic.names.fresh("Each");
        go.line(&[format!(
            "findall({each}, solution({}{each}), {all})",
            "_, ".repeat(arguments.len())
        )]);
        go.line(&[format!("{best}({all}, {value})")]);
        arguments.push(value);
    }
    let head = format!("solution({})", arguments.join(", "));
    go.lines(vec![head.clone()]);
    go.lines(vec![format!(
        "show({})",
        pairs((0..names.len()).map(|at| (model.name(at), &*names[at])))
    )]);
    let is_lettered = model.puzzle.base() > 10 && !model.is_grid;
    let write = if is_lettered { "write_digit" } else { "write" };
    if !carries.is_empty() {
        let labels = carries.iter().enumerate().map(|(at, carry)| {
            format!(
                "write({}), write({carry})",
                quoted(&format!("{}{carry}=", if at == 0 { "" } else { " " }))
            )
        });
        match is_lettered {
            true => go.line(&labels.chain(["nl".into()]).collect::<Vec<_>>()),
            false => go.lines(vec![format!(
                "show({})",
                pairs(carries.iter().map(|it| (&**it, &**it)))
            )]),
        }
    }
    let rows = if set_out && !model.is_grid {
        rows(model, &names)
    } else {
        Vec::new()
    };
    let mut helpers = vec![show(write)];
    helpers.extend(
        (!rows.is_empty())
            .then(|| format!("row([]) :- nl.\nrow([Item|Rest]) :- {write}(Item), row(Rest).\n")),
    );
    helpers.extend(is_lettered.then(|| {
        let digits: String = (0..model.puzzle.base()).map(digit_char).collect();
        format!("write_digit(Digit) :- integer(Digit), !, sub_atom('{digits}', Digit, 1, _, Char), write(Char).\nwrite_digit(Text) :- write(Text).\n")
    }));
    go.lines(rows);
    go.line(&["fail".into()]);
    let go = format!(
        "% Failing after each solution makes Prolog go back and look for the next.\n{}go.\n",
        go.clause("go")
    );
    Ok([body.clause(&head), go]
        .into_iter()
        .chain(helpers)
        .collect())
}

/// Goals that print the working in digits.
fn rows(model: &Model, names: &[String]) -> Vec<String> {
    let Some(working) = model.puzzle.drawn_working().0 else {
        return Vec::new();
    };
    let mut goals = Vec::new();
    for row in working.board().rows {
        let (mut items, mut text, mut at) = (Vec::new(), String::new(), 0);
        for (column, mark) in row.marks {
            text += &" ".repeat(column - at);
            at = column + 1;
            match mark {
                Mark::Given(number) | Mark::Total(number) => text += &number.to_string(),
                Mark::Sign(sign) => text.push(sign),
                Mark::Symbol(Symbol::Digit(digit)) => text.push(digit_char(digit)),
                Mark::Symbol(Symbol::Unknown(index)) => {
                    items.extend((!text.is_empty()).then(|| quoted(&std::mem::take(&mut text))));
                    items.push(names[usize::from(index)].clone());
                }
            }
        }
        items.extend((!text.is_empty()).then(|| quoted(&text)));
        goals.push(format!("row({})", list(&items)));
        goals.extend(row.rule.map(|rule| {
            format!(
                "row(['{}{}'])",
                " ".repeat(rule.start),
                "-".repeat(rule.len())
            )
        }));
    }
    goals
}
