//! Boards and solutions for the terminal.

use unicode_width::UnicodeWidthStr;

use crate::puzzle::{Alphametic, Constraint, Family, Grid, Op, Working, Writer, digit_char};
use crate::solve::Solution;

const SCREEN: usize = 100;

/// `1 solution`, `1,200 solutions`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

pub(crate) fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

pub(crate) fn hundredths(figure: usize) -> String {
    format!("{}.{:02}", figure / 100, figure % 100)
}

/// Two blocks of lines next to each other, level at the foot; the right one alone if they don't fit.
pub(crate) fn side_by_side(left: &str, right: &str) -> String {
    let width = |block: &str| block.lines().map(UnicodeWidthStr::width).max().unwrap_or(0);
    let gap = width(left) + 6;
    if gap + width(right) > SCREEN {
        return right.into();
    }
    let above = right.lines().count().saturating_sub(left.lines().count());
    let lefts = std::iter::repeat_n("", above).chain(left.lines());
    let line = |(left, right): (&str, &str)| {
        format!("{left}{}{right}", " ".repeat(gap - left.width())).trim_end().to_owned()
    };
    lefts.zip(right.lines()).map(line).collect::<Vec<_>>().join("\n")
}

/// A grid with room between its cells, each shown by a function of its index.
pub(crate) fn grid(grid: &Grid, cell: impl Fn(usize) -> String) -> String {
    let (rows, columns) = grid.sums.split_at(grid.size);
    let totals = columns.iter().map(|column| column.total.to_string().len());
    let width = (0..grid.cells()).map(|index| cell(index).width()).chain(totals).max().unwrap_or(1);
    let across = |texts: Vec<String>| {
        texts.iter().map(|text| format!("{text:>width$}")).collect::<Vec<_>>().join("   ")
    };
    let mut lines = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let signs = row.ops.iter().map(|op| op.sign()).chain(['=']);
        let cells: String = grid
            .cells_of(index)
            .zip(signs)
            .map(|(at, sign)| format!("{:>width$} {sign} ", cell(at)))
            .collect();
        lines.push(format!("{cells}{}", row.total));
        lines.push(across(
            columns.iter().map(|column| column.ops.get(index).map_or('=', |op| op.sign()).into()).collect(),
        ));
    }
    lines.push(across(columns.iter().map(|column| column.total.to_string()).collect()));
    lines.join("\n")
}

/// `S=9 E=5 …`.
pub(crate) fn letters(puzzle: &Alphametic, values: &[u8]) -> String {
    let pair = |letter: usize| format!("{}={}", puzzle.unknowns[letter].name, digit_char(values[letter]));
    puzzle.letters().map(pair).collect::<Vec<_>>().join(" ")
}

/// The answer phrase in letters.
pub(crate) fn decoded(puzzle: &Alphametic, values: &[u8]) -> String {
    puzzle.phrase.iter().map(|word| puzzle.spell(word, values)).collect::<Vec<_>>().join(" ")
}

/// A working in letters, and beside it in digits under its carries.
fn filled(puzzle: &Alphametic, working: &Working, values: &[u8]) -> String {
    let (board, letters, digits) = (working.board(), Writer::letters(puzzle), Writer::digits(values));
    let (carries, name) = match working {
        Working::Sum(sum) => (
            sum.carries(puzzle.base(), values),
            if sum.terms[1..].iter().any(|(op, _)| *op == Op::Subtract) { "borrows" } else { "carries" },
        ),
        _ => (None, ""),
    };
    let carries = carries.unwrap_or_default().into_iter().enumerate().skip(1).rev();
    let above: Vec<_> =
        carries.map(|(place, carry)| (board.columns - 1 - place, carry.to_string())).collect();
    let mut right = board.text(true, &above, |symbol| digits.symbol(symbol));
    if !above.is_empty() {
        right = right.replacen('\n', &format!("    {name}\n"), 1);
    }
    side_by_side(&board.text(true, &[], |symbol| letters.symbol(symbol)), &right)
}

/// What a working comes to, on one line.
pub(super) fn summary(working: &Working, digits: &Writer) -> Option<String> {
    let word = |word| digits.word(word);
    Some(match working {
        Working::Sum(sum) => digits.constraint(&sum.equation()),
        Working::Product(it) => {
            format!("{} * {} = {}", word(&it.multiplicand), word(&it.multiplier), word(&it.product))
        }
        Working::Division(it) => {
            let remainder = it.remainder().map(word).filter(|left| left.contains(|digit| digit != '0'));
            format!(
                "{} / {} = {}{}",
                word(&it.dividend),
                word(&it.divisor),
                word(&it.quotient),
                remainder.map_or(String::new(), |left| format!(" remainder {left}"))
            )
        }
        Working::Root(it) => format!("{} gives root {}", word(&it.radicand), word(&it.root)),
        Working::Cross(_) => return None,
    })
}

/// One solution. A typed sum is set out in columns only if `in_full`; a printed working always is.
pub(crate) fn solution(solution: &Solution, in_full: bool) -> String {
    let values = solution.values();
    let puzzle = match &solution.puzzle.family {
        Family::Grid(it) => return grid(it, |cell| values[cell].to_string()),
        Family::Alphametic(puzzle) => puzzle,
    };
    let (digits, printed) = (Writer::digits(values), puzzle.working_for(values));
    let mut lines = Vec::from_iter(Some(letters(puzzle, values)).filter(|line| !line.is_empty()));
    lines.extend(printed.and_then(|working| summary(working, &digits)));
    let is_shown = |statement: &&Constraint| statement.given().is_none();
    lines.extend(puzzle.statements.iter().filter(is_shown).map(|statement| digits.constraint(statement)));
    if let Some(goal) = &puzzle.goal {
        let name = if goal.maximize { "Greatest" } else { "Least" };
        lines.extend(
            goal.expr
                .value(puzzle.base(), values)
                .map(|value| format!("{name} {}: {value}", Writer::letters(puzzle).expr(&goal.expr))),
        );
    }
    if !puzzle.phrase.is_empty() {
        lines.push(format!("{} spells {}", puzzle.phrase_text(), decoded(puzzle, values)));
    }
    let typed = puzzle.layout().0.filter(|_| in_full);
    lines
        .extend(printed.or(typed.as_deref()).map(|working| format!("\n{}", filled(puzzle, working, values))));
    lines.join("\n")
}

/// Two solutions, and the letters or cells in which they differ.
pub(crate) fn difference(first: &Solution, second: &Solution) -> String {
    let (a, b) = (first.values(), second.values());
    let names = first.puzzle.unknowns();
    let differing = || (0..a.len()).filter(|&at| a[at] != b[at]);
    let pictures = match &first.puzzle.family {
        Family::Grid(it) => {
            let marked = |values: &[u8]| {
                grid(
                    it,
                    |at| if a[at] == b[at] { values[at].to_string() } else { format!("[{}]", values[at]) },
                )
            };
            side_by_side(&marked(a), &marked(b))
        }
        Family::Alphametic(puzzle) if puzzle.workings.is_empty() => format!("{first}\n{second}"),
        Family::Alphametic(_) => format!("{first}\n\n{second}"),
    };
    let list: Vec<_> = differing().map(|at| format!("{} ({} or {})", names[at], a[at], b[at])).collect();
    format!("Two of them differ in {}:\n\n{pictures}", list.join(", "))
}
