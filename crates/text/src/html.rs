//! Puzzles and proofs for a notebook, which brings its own colours.

use html_escape::encode_text;
use pulldown_cmark::{Event, Options, Parser};

use super::rules;
use sumsmith_model::{
    Alphametic, Family, Grid, Mark, Puzzle, Symbol, Working, Writer, printed_sign,
};

const CELL: &str = "width:1.7em;height:1.7em;padding:0;text-align:center;font-size:1.4em";
const BOXED: &str = "border:1px solid";
const RULED: &str = "border-bottom:2px solid";

fn cell(text: &str, style: &str) -> String {
    format!("<td style=\"{CELL};{style}\">{}</td>", encode_text(text))
}

fn table(rows: impl Iterator<Item = String>) -> String {
    let rows: String = rows
        .map(|cells| format!("<tr style=\"background:none\">{cells}</tr>"))
        .collect();
    format!("<table style=\"border-collapse:collapse;margin-left:0\">{rows}</table>")
}

fn paragraph(text: &str) -> String {
    format!("<p>{}</p>", encode_text(text))
}

fn board(puzzle: &Alphametic, working: &Working, writer: &Writer) -> String {
    let shown = |mark: Mark| match mark {
        Mark::Sign(sign) => printed_sign(sign).to_string(),
        Mark::Symbol(Symbol::Unknown(at)) if puzzle.unknowns[usize::from(at)].is_blank() => {
            "□".into()
        }
        Mark::Given(number) | Mark::Total(number) => number.to_string(),
        Mark::Symbol(symbol) => writer.symbol(symbol),
    };
    let board = working.board();
    table(board.rows.iter().map(|row| {
        let at = |column: usize| {
            let text = row
                .marks
                .iter()
                .find(|it| it.0 == column)
                .map(|it| shown(it.1));
            let is_ruled = row.rule.as_ref().is_some_and(|rule| rule.contains(&column));
            cell(&text.unwrap_or_default(), if is_ruled { RULED } else { "" })
        };
        (0..board.columns).map(at).collect()
    }))
}

fn grid(grid: &Grid) -> String {
    let (size, end) = (grid.size, 2 * grid.size);
    // Cells are at even places, signs between them, and totals last.
    let along = |sum: usize, place: usize| match place {
        _ if place == end => grid.sums[sum].total.to_string().replace('-', "−"),
        _ if place == end - 1 => "=".into(),
        _ => grid.sums[sum].ops[place / 2].printed().to_string(),
    };
    let at = |row: usize, column: usize| match [row, column].map(|it| it % 2 == 0 && it < end) {
        [true, true] => {
            let given = grid.givens[row / 2 * size + column / 2];
            cell(&given.map(|it| it.to_string()).unwrap_or_default(), BOXED)
        }
        [true, false] => cell(&along(row / 2, column), ""),
        [false, true] => cell(&along(size + column / 2, row), ""),
        [false, false] => cell("", ""),
    };
    table((0..=end).map(|row| (0..=end).map(|column| at(row, column)).collect()))
}

pub fn puzzle(puzzle: &Puzzle) -> String {
    let picture = match puzzle.family() {
        Family::Grid(it) => grid(it),
        Family::Alphametic(it) => {
            let ((working, statements), writer) =
                (it.drawn_working(), Writer::letters(it).printed());
            let drawn = working.map(|working| board(it, &working, &writer));
            drawn
                .into_iter()
                .chain(
                    statements
                        .iter()
                        .map(|it| paragraph(&writer.constraint(it))),
                )
                .collect()
        }
    };
    format!("<div>{picture}{}</div>", paragraph(&rules::of(puzzle)))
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
