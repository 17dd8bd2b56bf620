//! Puzzles and proofs for a notebook, which brings its own colours.

use html_escape::encode_text;
use pulldown_cmark::{Event, Options, Parser};
use sumsmith_locales::Wording;
use sumsmith_model::{
    Board, BoardStyle, Layout, Mark, Message, Puzzle, Symbol, Writer, printed_sign,
};

use crate::instructions;

const CELL: &str = "min-width:1.7em;height:1.7em;padding:0;text-align:center;font-size:1.4em";
const BOXED: &str = "border:1px solid";
const CIRCLED: &str = "border:1px solid;border-radius:1em";
const RULED: &str = "border-bottom:2px solid";

fn cell(text: &str, style: &str, span: usize) -> String {
    format!(
        "<td colspan=\"{span}\" style=\"{CELL};{style}\">{}</td>",
        encode_text(text)
    )
}

fn paragraph(text: &str) -> String {
    format!("<p>{}</p>", encode_text(text))
}

fn text_of(mark: Mark, puzzle: &Puzzle, style: BoardStyle) -> String {
    match mark {
        Mark::Sign(sign) => printed_sign(sign).to_string(),
        Mark::Given(number) | Mark::Total(number) => number.to_string().replace('-', "−"),
        Mark::Symbol(Symbol::Unknown(index)) if style != BoardStyle::Columns => {
            let unknown = &puzzle.unknowns[usize::from(index)];
            match puzzle.givens()[usize::from(index)] {
                Some(number) => number.to_string(),
                None if unknown.role.shows_name() => unknown.name.clone(),
                None => String::new(),
            }
        }
        Mark::Symbol(symbol) => Writer::letters(puzzle).symbol(symbol),
    }
}

fn table(puzzle: &Puzzle, board: &Board) -> String {
    let (frame, span) = match board.style {
        BoardStyle::Columns => ("", 1),
        BoardStyle::Cells => (BOXED, 1),
        BoardStyle::Bricks => (BOXED, 2),
        BoardStyle::Circles => (CIRCLED, 2),
    };
    // Only cells that keep their own borders can be round.
    let borders = if board.style == BoardStyle::Circles {
        "separate"
    } else {
        "collapse"
    };
    let mut html = format!("<table style=\"border-collapse:{borders};margin-left:0\">");
    for (index, row) in board.rows.iter().enumerate() {
        html += "<tr style=\"background:none\">";
        let mut column = 0;
        while column < board.columns {
            let is_ruled = row.rule.as_ref().is_some_and(|rule| rule.contains(&column));
            let mark = board.mark_at((index, column));
            let (style, span) = match mark {
                _ if is_ruled => (RULED, 1),
                Some(Mark::Symbol(_) | Mark::Given(_)) => (frame, span),
                _ => ("", 1),
            };
            html += &cell(
                &mark
                    .map(|mark| text_of(mark, puzzle, board.style))
                    .unwrap_or_default(),
                style,
                span,
            );
            column += span;
        }
        html += "</tr>";
    }
    html + "</table>"
}

/// The board, what stands beside it, and the rules.
pub fn puzzle(puzzle: &Puzzle, wording: &Wording) -> String {
    let mut html = puzzle
        .board()
        .map(|board| table(puzzle, &board))
        .unwrap_or_default();
    let writer = Writer::letters(puzzle).printed();
    for statement in puzzle.beside_board() {
        html += &paragraph(&wording.say(&writer.said(statement)));
    }
    if let Layout::Numbers(board) = &puzzle.layout
        && let Some(tiles) = &board.rules.bank
    {
        let tiles: String = tiles
            .iter()
            .map(|tile| cell(&tile.to_string(), BOXED, 1))
            .collect();
        html += &format!(
            "<table style=\"margin-left:0\"><tr style=\"background:none\">{tiles}</tr></table>"
        );
    }
    html += &paragraph(&wording.say(&Message::sentences(instructions::all(puzzle))));
    format!("<div>{html}</div>")
}

/// Any HTML in the text is shown, not obeyed.
pub fn from_markdown(markdown: &str) -> String {
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).map(|event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
        other => other,
    });
    // The class keeps a notebook from reading dollar signs as mathematics.
    let mut html = "<div class=\"tex2jax_ignore mathjax_ignore\">".to_owned();
    pulldown_cmark::html::push_html(&mut html, events);
    html + "</div>"
}
