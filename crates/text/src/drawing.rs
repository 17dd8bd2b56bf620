//! Boards and solutions for the terminal.

use sumsmith_locales::Wording;
use sumsmith_model::{Board, Message, Op, Puzzle, Role, Value, Working, Writer, message};
use sumsmith_solve::Solution;
use unicode_width::UnicodeWidthStr;

/// The columns that two boards side by side may take.
const SCREEN: usize = 100;
/// The columns between them.
const GAP: usize = 6;

fn width(block: &str) -> usize {
    block.lines().map(UnicodeWidthStr::width).max().unwrap_or(0)
}

/// Two blocks of lines next to each other, level at the foot. `None` if they don't fit.
fn side_by_side(left: &str, right: &str) -> Option<String> {
    let right_start = width(left) + GAP;
    if right_start + width(right) > SCREEN {
        return None;
    }
    let lines_above = right.lines().count().saturating_sub(left.lines().count());
    let left_lines = std::iter::repeat_n("", lines_above).chain(left.lines());
    let mut lines = Vec::new();
    for (left, right) in left_lines.zip(right.lines()) {
        let padding = " ".repeat(right_start - left.width());
        lines.push(format!("{left}{padding}{right}").trim_end().to_owned());
    }
    Some(lines.join("\n"))
}

/// The puzzle's board, with each unknown as the writer shows it. A sum stands under its carries or
/// borrows, which are given from the tens. `None` if the puzzle is only lines of equations.
pub fn board(
    puzzle: &Puzzle,
    writer: &Writer,
    carries: &[Option<String>],
    wording: &Wording,
) -> Option<String> {
    let subtracts =
        matches!(puzzle.working().as_deref(), Some(Working::Sum(sum)) if sum.subtracts());
    Some(under_carries(
        &puzzle.board()?,
        writer,
        carries,
        subtracts,
        wording,
    ))
}

fn under_carries(
    board: &Board,
    writer: &Writer,
    carries: &[Option<String>],
    subtracts: bool,
    wording: &Wording,
) -> String {
    let mut above = Vec::new();
    for (index, carry) in carries.iter().enumerate().rev() {
        if let (Some(column), Some(carry)) = (board.column_of(index + 1), carry) {
            above.push((column, carry.clone()));
        }
    }
    let drawn = board.text(true, &above, |symbol| writer.symbol(symbol));
    match drawn.split_once('\n') {
        Some((carries, rest)) if !above.is_empty() => {
            let name = wording.say(&if subtracts {
                message!("text-borrows")
            } else {
                message!("text-carries")
            });
            format!("{carries:width$}  {name}\n{rest}", width = width(rest))
        }
        _ => drawn,
    }
}

/// `S=9 E=5 …`: each unknown that is written by name, with its value.
pub fn named_values(puzzle: &Puzzle, values: &[Value]) -> String {
    let mut pairs = Vec::new();
    for (index, unknown) in puzzle.unknowns.iter().enumerate() {
        if unknown.role.shows_name() {
            pairs.push(format!(
                "{}={}",
                unknown.name,
                puzzle.numeral(index, values[index])
            ));
        }
    }
    pairs.join(" ")
}

/// A working in letters and, beside it, in digits.
fn filled_working(
    puzzle: &Puzzle,
    working: &Working,
    values: &[Value],
    wording: &Wording,
) -> String {
    let carries = working
        .addition()
        .map(|sum| sum.carries(puzzle.base(), values))
        .unwrap_or_default();
    let carries: Vec<Option<String>> = carries
        .iter()
        .map(|carry| Some(carry.to_string()))
        .collect();
    let subtracts = matches!(working, Working::Sum(sum) if sum.subtracts());
    let board = working.board();
    let in_letters = under_carries(&board, &Writer::letters(puzzle), &[], subtracts, wording);
    let in_digits = under_carries(
        &board,
        &Writer::filled(puzzle, values),
        &carries,
        subtracts,
        wording,
    );
    side_by_side(&in_letters, &in_digits).unwrap_or(in_digits)
}

/// What a working comes to, on one line. A crossword of equations comes to no one thing.
pub fn summary(working: &Working, writer: &Writer) -> Option<Message> {
    let joined = |left, op, right| {
        format!(
            "{} {} {}",
            writer.word(left),
            writer.sign(op),
            writer.word(right)
        )
    };
    Some(match working {
        Working::Sum(sum) => Message::Verbatim(writer.constraint(&sum.equation())),
        Working::Product(product) => {
            let factors = joined(&product.multiplicand, Op::Multiply, &product.multiplier);
            Message::Verbatim(format!("{factors} = {}", writer.word(&product.product)))
        }
        Working::Division(division) => {
            let work = joined(&division.dividend, Op::Divide, &division.divisor);
            let quotient = writer.word(&division.quotient);
            match division.remainder().map(|remainder| writer.word(remainder)) {
                Some(remainder) if remainder.contains(|digit| digit != '0') => {
                    message!(
                        "model-division-with-remainder",
                        division = work,
                        quotient = quotient,
                        remainder = remainder
                    )
                }
                _ => Message::Verbatim(format!("{work} = {quotient}")),
            }
        }
        Working::Root(root) => message!(
            "text-gives-root",
            number = writer.word(&root.radicand),
            root = writer.word(&root.root)
        ),
        Working::Cross(_) => return None,
    })
}

/// One solution. A typed sum is set out in columns only if `in_full`; any other board is always drawn.
pub fn solution(solution: &Solution, in_full: bool, wording: &Wording) -> String {
    let (puzzle, values) = (solution.puzzle, solution.values());
    let writer = Writer::filled(puzzle, values);
    let printed_working = puzzle.working_for(values);
    let mut lines = Vec::new();
    if puzzle.has_role(Role::Letter) || puzzle.has_role(Role::Named) {
        lines.push(named_values(puzzle, values));
    }
    if let Some(summary) = printed_working.and_then(|working| summary(working, &writer)) {
        lines.push(wording.say(&summary));
    }
    if puzzle.working().is_none() {
        lines.extend(board(puzzle, &writer, &[], wording));
    }
    for statement in puzzle.as_written(&puzzle.statements) {
        if !(statement.is_given() && puzzle.is_in_digits()) {
            lines.push(wording.say(&writer.said(statement)));
        }
    }
    lines.extend(goal_reached(solution).map(|goal| wording.say(&goal)));
    lines.extend(puzzle.phrase_spelt(values).map(|spelt| wording.say(&spelt)));
    let typed_working = if in_full { puzzle.working() } else { None };
    if let Some(working) = printed_working.or(typed_working.as_deref()) {
        lines.push(format!(
            "\n{}",
            filled_working(puzzle, working, values, wording)
        ));
    }
    lines.join("\n")
}

/// `Greatest MONEY: 10876`, if the puzzle has a goal.
fn goal_reached(solution: &Solution) -> Option<Message> {
    let goal = solution.puzzle.goal.as_ref()?;
    let formula = Writer::letters(solution.puzzle).expr(&goal.expr);
    Some(match solution.goal_value().map(|value| value.to_string()) {
        None => message!("text-goal-has-no-value", formula = formula),
        Some(value) if goal.maximize => message!(
            "text-greatest",
            formula = formula,
            value = value,
            so_far = solution.unproven
        ),
        Some(value) => message!(
            "text-least",
            formula = formula,
            value = value,
            so_far = solution.unproven
        ),
    })
}

/// Two solutions. On a board of cells, those in which they differ are marked.
pub fn pair(first: &Solution, second: &Solution, wording: &Wording) -> String {
    let puzzle = first.puzzle;
    let marked = |solution: &Solution| {
        let writer = Writer::new(|index| {
            let numeral = puzzle.numeral(index, solution.values[index]);
            if first.values[index] == second.values[index] {
                numeral
            } else {
                format!("[{numeral}]")
            }
        });
        let is_in_cells = puzzle.board()?.style == sumsmith_model::BoardStyle::Cells;
        if is_in_cells {
            board(puzzle, &writer, &[], wording)
        } else {
            None
        }
    };
    let (first, second) = marked(first)
        .zip(marked(second))
        .unwrap_or_else(|| (first.to_string(), second.to_string()));
    if !first.contains('\n') {
        return format!("{first}\n{second}");
    }
    let beside = if puzzle.is_in_digits() {
        None
    } else {
        side_by_side(&first, &second)
    };
    beside.unwrap_or_else(|| format!("{first}\n\n{second}"))
}
