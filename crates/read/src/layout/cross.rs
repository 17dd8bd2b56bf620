//! Equations in a grid, which hold across and down.

use sumsmith_model::{Constraint, Cross, Expr, Fault, Message, Op, Word, Working, message};

use super::blanks::words;
use super::page::{BARS, Cell, Found, Page, PageLine, chunks, span};
use crate::builder::Builder;
use crate::glyph::Kind;

/// One line of words, with the operators before its `=`.
struct Across {
    words: Vec<Vec<Cell>>,
    ops: Vec<Op>,
}

fn op(cell: &Cell) -> Option<Op> {
    Some(match cell.glyph.char() {
        '+' => Op::Add,
        '-' => Op::Subtract,
        '/' | '÷' | ':' => Op::Divide,
        '%' => Op::Remainder,
        '×' => Op::Multiply,
        _ => return cell.may_be_times().then_some(Op::Multiply),
    })
}

fn is_operators(line: &PageLine) -> bool {
    line.cells.iter().all(|cell| op(cell).is_some())
        && line.cells[1..].iter().all(|cell| cell.apart)
}

/// The rule, or the line of `=`, above the results.
fn is_last_gap(line: &PageLine) -> bool {
    line.is_rule() || line.cells.iter().all(|cell| cell.is("=‖") || cell.is(BARS))
}

fn is_equation(line: &PageLine) -> bool {
    line.cells.iter().filter(|cell| cell.is("=")).count() == 1 && line.cells[0].is_figure()
}

pub(super) fn read(page: &Page, builder: &mut Builder) -> Found {
    let lines = &page.lines;
    let starts =
        |run: &[PageLine]| is_equation(&run[0]) && is_operators(&run[1]) && is_equation(&run[2]);
    let Some(first) = lines.windows(3).position(starts) else {
        return Ok(None);
    };
    let mut last = first;
    while lines.get(last..last + 3).is_some_and(starts) {
        last += 2;
    }
    let Some(results) = (last + 1..lines.len()).find(|&line| !is_last_gap(&lines[line])) else {
        return Err(
            Fault::new(lines[last].span(), message!("read-grid-equations-no-row"))
                .help(message!("read-expected-rule-line-under")),
        );
    };
    let rows: Vec<&PageLine> = lines[first..=last]
        .iter()
        .step_by(2)
        .chain([&lines[results]])
        .collect();
    let gaps: Vec<&PageLine> = lines[first + 1..last].iter().step_by(2).collect();
    let across = all_across(&rows, &gaps)?;
    let size = across[0].words.len();
    let down = down(&gaps, &across[0])?;
    let results_written = across[rows.len() - 1].words.len();
    if let Some(column) = (results_written..size).find(|&column| !down[column].is_empty()) {
        return Err(Fault::new(
            span(&across[0].words[column]),
            message!("read-column-operators-no-result"),
        )
        .help(message!("read-expected-word-last-row")));
    }

    let numbers: Vec<&[Cell]> = across
        .iter()
        .flat_map(|row| &row.words)
        .map(Vec::as_slice)
        .collect();
    let words = words(page.text, &numbers, false, builder)?;
    let cross = Cross {
        words: words.chunks(size).map(<[Word]>::to_vec).collect(),
        across: across.into_iter().map(|row| row.ops).collect(),
        down,
    };
    let depends_on_order = |ops: &Vec<Op>| {
        ops.windows(2)
            .any(|pair| pair[0].is_additive() && !pair[1].is_additive())
    };
    if cross.across.iter().chain(&cross.down).any(depends_on_order) {
        builder.note(message!("read-line-grid-worked-left"));
    }
    if results_written == size {
        builder.puzzle.set_workings(vec![Working::Cross(cross)]);
    } else {
        // With its corner empty the grid can't be drawn, and its equations say it all.
        for equation in equations_without_corner(&cross) {
            builder.state(equation, lines[first].span())?;
        }
    }
    Ok(Some(first..results + 1))
}

/// Reads each row, with as many words as the widest line shows.
fn all_across(rows: &[&PageLine], gaps: &[&PageLine]) -> Result<Vec<Across>, Fault> {
    const FEWEST_WORDS: usize = 3;
    let mut size = gaps
        .iter()
        .map(|line| line.cells.len())
        .fold(FEWEST_WORDS, usize::max);
    let mut sign_columns = Vec::new();
    for line in rows {
        let signs = line.cells.iter().filter(|cell| !cell.is_figure());
        size = size.max(spaced_words(line).unwrap_or(signs.clone().count() + 1));
        sign_columns.extend(signs.map(|cell| cell.ends[0]));
    }
    rows.iter()
        .map(|line| across(line, size, &sign_columns))
        .collect()
}

fn equations_without_corner(cross: &Cross) -> Vec<Constraint> {
    let mut lines: Vec<(Vec<&Word>, &Vec<Op>)> = cross
        .words
        .iter()
        .map(|row| row.iter().collect())
        .zip(&cross.across)
        .collect();
    for column in 0..cross.down.len() - 1 {
        lines.push((
            cross.words.iter().map(|row| &row[column]).collect(),
            &cross.down[column],
        ));
    }
    let mut equations = Vec::new();
    for (words, ops) in lines.into_iter().filter(|(_, ops)| !ops.is_empty()) {
        let mut work = Expr::from(words[0]);
        for (&op, &word) in ops.iter().zip(&words[1..]) {
            work = work.then(op, word);
        }
        equations.push(Constraint::equal(work, words[words.len() - 1]));
    }
    equations
}

/// How many words a line has in which words and signs take turns between spaces, as in `A x B = C`.
fn spaced_words(line: &PageLine) -> Option<usize> {
    let parts: Vec<_> = chunks(&line.cells).collect();
    let fits = |(index, part): (usize, &&[Cell])| match part {
        _ if index % 2 == 0 => part.iter().all(Cell::is_figure),
        [sign] if index + 2 == parts.len() => sign.is("="),
        [sign] => op(sign).is_some(),
        _ => false,
    };
    (parts.len() % 2 == 1 && parts.iter().enumerate().all(fits)).then_some(parts.len() / 2 + 1)
}

/// A line of `size` words. `signs` are the columns in which the rows have sure signs.
fn across(line: &PageLine, size: usize, signs: &[usize]) -> Result<Across, Fault> {
    let mut cells = line.cells.clone();
    let fault = |message: Message| {
        Fault::new(line.span(), message).help(message!("read-expected-words-in-row", count = size))
    };
    if cells.iter().all(Cell::is_figure) {
        let words: Vec<_> = chunks(&cells).map(<[Cell]>::to_vec).collect();
        let fits = (size - 1..=size).contains(&words.len());
        return fits
            .then_some(Across {
                words,
                ops: Vec::new(),
            })
            .ok_or_else(|| fault(message!("read-row-does-not-result")));
    }
    // Where operators are lacking they are an `x` or a `*`: at best one that stands as signs do.
    let lacking = size - 1 - cells.iter().filter(|cell| !cell.is_figure()).count();
    let equals = cells.iter().position(|cell| cell.is("=")).unwrap_or(0);
    let is_inside = |&index: &usize| {
        cells[index].may_be_times() && cells[index - 1].is_figure() && cells[index + 1].is_figure()
    };
    let mut marks: Vec<usize> = (1..equals.saturating_sub(1)).filter(is_inside).collect();
    marks.sort_by_key(|&index| {
        let is_spaced = cells[index].apart && cells[index + 1].apart;
        (
            !signs.contains(&cells[index].ends[0]) && !is_spaced,
            !is_spaced,
            !signs.contains(&cells[index].ends[0]),
            cells[index].is("XХ"),
        )
    });
    for index in marks.into_iter().take(lacking) {
        cells[index].glyph.kind = Kind::Sign('×');
    }
    let words: Vec<Vec<Cell>> = cells
        .split(|cell| !cell.is_figure())
        .map(<[Cell]>::to_vec)
        .collect();
    let signs: Vec<&Cell> = cells.iter().filter(|cell| !cell.is_figure()).collect();
    let ops: Option<Vec<Op>> = signs[..signs.len() - 1]
        .iter()
        .map(|cell| op(cell))
        .collect();
    match ops {
        Some(ops)
            if words.len() == size
                && !words.iter().any(Vec::is_empty)
                && signs[size - 2].is("=") =>
        {
            Ok(Across { words, ops })
        }
        _ => Err(fault(message!("read-row-does-not-match"))),
    }
}

/// The operators of each column; none for a column that is no equation.
fn down(gaps: &[&PageLine], top: &Across) -> Result<Vec<Vec<Op>>, Fault> {
    let size = top.words.len();
    let mut down = vec![Vec::new(); size];
    for (index, gap) in gaps.iter().enumerate() {
        let under = |cell: &Cell| {
            top.words
                .iter()
                .position(|word| cell.ends[0] <= word[word.len() - 1].ends[0])
        };
        let mut columns: Vec<usize> = gap.cells.iter().filter_map(under).collect();
        if gap.cells.len() == size
            || columns.len() < gap.cells.len()
            || !columns.is_sorted_by(|left, right| left < right)
        {
            columns = (0..gap.cells.len()).collect();
        }
        for (column, cell) in columns.into_iter().zip(&gap.cells) {
            down[column].extend(op(cell));
        }
        if down
            .iter()
            .any(|ops| !ops.is_empty() && ops.len() != index + 1)
        {
            return Err(
                Fault::new(gap.span(), message!("read-line-operators-other-columns"))
                    .help(message!("read-expected-under-word")),
            );
        }
    }
    Ok(down)
}
