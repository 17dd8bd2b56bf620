//! Boards and solutions for the terminal.

use unicode_width::UnicodeWidthStr;

use sumsmith_model::{Alphametic, Constraint, Family, Grid, Op, Working, Writer, digit_char};
use sumsmith_solve::Solution;

const SCREEN: usize = 100;

fn width(block: &str) -> usize {
    block.lines().map(UnicodeWidthStr::width).max().unwrap_or(0)
}

/// Two blocks of lines next to each other, level at the foot; the right one alone if they don't fit.
pub fn side_by_side(left: &str, right: &str) -> String {
    let gap = width(left) + 6;
    if gap + width(right) > SCREEN {
        return right.into();
    }
    let above = right.lines().count().saturating_sub(left.lines().count());
    let lefts = std::iter::repeat_n("", above).chain(left.lines());
    let line = |(left, right): (&str, &str)| {
        format!("{left}{}{right}", " ".repeat(gap - left.width()))
            .trim_end()
            .to_owned()
    };
    lefts
        .zip(right.lines())
        .map(line)
        .collect::<Vec<_>>()
        .join("\n")
}

/// A grid with room between its cells, each shown by a function of its index.
pub fn grid(grid: &Grid, cell: impl Fn(usize) -> String) -> String {
    let totals = grid.beneath(grid.size).map(|total| total.len());
    let width = (0..grid.cells())
        .map(|index| cell(index).width())
        .chain(totals)
        .max()
        .unwrap_or(1);
    let beneath = |row| {
        grid.beneath(row)
            .map(|text| format!("{text:>width$}"))
            .collect::<Vec<_>>()
            .join("   ")
    };
    let row = |row| {
        [
            grid.sum_text(row, " ", |at| format!("{:>width$}", cell(at))),
            beneath(row),
        ]
    };
    (0..grid.size)
        .flat_map(row)
        .chain([beneath(grid.size)])
        .collect::<Vec<_>>()
        .join("\n")
}

/// `S=9 E=5 …`.
pub fn letters(puzzle: &Alphametic, values: &[u8]) -> String {
    let pair = |letter: usize| {
        format!(
            "{}={}",
            puzzle.unknowns[letter].name,
            digit_char(values[letter])
        )
    };
    puzzle.letters().map(pair).collect::<Vec<_>>().join(" ")
}

/// A working under its carries or borrows, which are given from the tens.
pub fn working(working: &Working, carries: &[Option<String>], writer: &Writer) -> String {
    let board = working.board();
    let placed = |(index, carry): (usize, &Option<String>)| {
        Some((board.column_of(index + 1)?, carry.clone()?))
    };
    let above: Vec<_> = carries
        .iter()
        .enumerate()
        .rev()
        .filter_map(placed)
        .collect();
    let drawn = board.text(true, &above, |symbol| writer.symbol(symbol));
    let name = if matches!(working, Working::Sum(sum) if sum.subtracts()) {
        "borrows"
    } else {
        "carries"
    };
    match drawn.split_once('\n').filter(|_| !above.is_empty()) {
        Some((carries, rest)) => format!("{carries:width$}  {name}\n{rest}", width = width(rest)),
        None => drawn,
    }
}

/// A working in letters, and beside it in digits.
fn filled(puzzle: &Alphametic, drawn: &Working, values: &[u8]) -> String {
    let carries = drawn
        .addition()
        .map(|sum| sum.carries(puzzle.base(), values))
        .unwrap_or_default();
    let carries: Vec<_> = carries
        .iter()
        .map(|carry| Some(carry.to_string()))
        .collect();
    side_by_side(
        &working(drawn, &[], &Writer::letters(puzzle)),
        &working(drawn, &carries, &Writer::digits(values)),
    )
}

/// What a working comes to, on one line.
pub fn summary(working: &Working, digits: &Writer) -> Option<String> {
    let word = |word| digits.word(word);
    Some(match working {
        Working::Sum(sum) => digits.constraint(&sum.equation()),
        Working::Product(it) => {
            format!(
                "{} {} {} = {}",
                word(&it.multiplicand),
                digits.sign(Op::Multiply),
                word(&it.multiplier),
                word(&it.product)
            )
        }
        Working::Division(it) => {
            let remainder = it
                .remainder()
                .map(word)
                .filter(|left| left.contains(|digit| digit != '0'));
            format!(
                "{} {} {} = {}{}",
                word(&it.dividend),
                digits.sign(Op::Divide),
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
#[deprecated = "use drawing::solution"]
pub fn solution(solution: &Solution, in_full: bool) -> String {
    crate::drawing::solution(solution, in_full, &Default::default())
}

/// Two solutions, with the cells in which they differ marked.
pub fn pair(first: &Solution, second: &Solution) -> String {
    crate::drawing::pair(first, second, &Default::default())
}
