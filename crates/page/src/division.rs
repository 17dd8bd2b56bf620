//! A long division as the language's schools set it out.

use sumsmith_model::{Board, DivisionStyle, Mark, Puzzle, Working, message};

use crate::context::Context;

/// The puzzle's board, with a long division in the layout that it was typed in, or else in the language's.
pub(crate) fn local_board(puzzle: &Puzzle, context: &Context) -> Board {
    let mut board = puzzle.board().unwrap_or_default();
    let usual = match context.say(&message!("print-division-layout")).as_str() {
        "corner" => Some(DivisionStyle::Corner),
        "colon" => Some(DivisionStyle::Colon),
        _ => None,
    };
    if let Some(Working::Division(division)) = puzzle.workings().first()
        && let Some(style) = puzzle.division_style.or(usual)
        && !division.quotient_right
        && !division.stages.is_empty()
    {
        move_to_the_right(&mut board, division.divisor.len(), style);
    }
    board
}

/// Takes the quotient from above the dividend and the divisor from before it, and puts both after it.
fn move_to_the_right(board: &mut Board, divisor_length: usize, style: DivisionStyle) {
    let quotient: Vec<Mark> = board
        .rows
        .remove(0)
        .marks
        .into_iter()
        .map(|(_, mark)| mark)
        .collect();
    let with_bracket = board.rows[0].marks.drain(..=divisor_length);
    let divisor: Vec<Mark> = with_bracket
        .take(divisor_length)
        .map(|(_, mark)| mark)
        .collect();

    let columns = board
        .rows
        .iter()
        .flat_map(|row| &row.marks)
        .map(|&(column, _)| column);
    let margin = columns.min().unwrap_or(0);
    for row in &mut board.rows {
        row.marks = row
            .marks
            .iter()
            .map(|&(column, mark)| (column - margin, mark))
            .collect();
        row.rule = row
            .rule
            .take()
            .map(|rule| rule.start.saturating_sub(margin)..rule.end - margin);
    }

    let end = board.columns - margin;
    let after = |sign: char, digits: &[Mark]| [&[Mark::Sign(sign)], digits].concat();
    match style {
        DivisionStyle::Corner => {
            board.columns = end + 1 + divisor.len().max(quotient.len());
            board.rows[0]
                .marks
                .extend((end..).zip(after('|', &divisor)));
            board.rows[0].rule = Some(end..board.columns);
            board.rows[1]
                .marks
                .extend((end..).zip(after('|', &quotient)));
        }
        DivisionStyle::Colon => {
            let rest = [after(':', &divisor), after('=', &quotient)].concat();
            board.columns = end + rest.len();
            board.rows[0].marks.extend((end..).zip(rest));
        }
    }
}
