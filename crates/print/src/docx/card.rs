//! One puzzle, and its entry in the answer key, as paragraphs and tables.

use super::body::{Body, Weight};
use crate::board::{BOX, carried_places};
use crate::figure::{Cell, Figure, Look, Row};
use crate::item::Item;
use crate::passage::{self, Line};
use crate::wording;
use sumsmith_model::{Alphametic, Family, digit_char};
use sumsmith_text::rules;

const GRID_BOX: f32 = 30.0;

/// What its board takes at full size.
pub(super) fn width(item: &Item) -> f32 {
    match item.puzzle.grid() {
        Some(grid) => (2 * grid.size + 1) as f32 * GRID_BOX,
        None => item
            .puzzle
            .working()
            .map_or(0.0, |it| it.board().columns as f32 * BOX),
    }
}

pub(super) fn puzzle(item: &Item, states_grid_rule: bool, body: &mut Body) {
    let givens = item.puzzle.givens();
    let content = |at: usize| {
        (
            givens[at].map_or(String::new(), |it| item.puzzle.numeral(at, it)),
            Look::Box,
        )
    };
    match item.puzzle.family() {
        Family::Grid(grid) => {
            body.figure(&Figure::of_grid(grid, &content), GRID_BOX);
            body.text(
                &if states_grid_rule {
                    rules::of_grid(grid)
                } else {
                    String::new()
                },
                9.0,
                Weight::Plain,
            );
        }
        Family::Alphametic(it) => alphametic(it, &|at| content(at).0, body),
    }
    body.text(&wording::task(item).unwrap_or_default(), 11.0, Weight::Bold);
}

fn alphametic(puzzle: &Alphametic, given: &dyn Fn(usize) -> String, body: &mut Body) {
    let working = puzzle.drawn_working().0;
    if let Some(working) = &working {
        let boxes = Figure::of_working(working, &|at| (given(at), Look::Box));
        let name = |at: usize| {
            (
                puzzle.unknowns[at].name.clone(),
                if puzzle.unknowns[at].is_blank() {
                    Look::Plain
                } else {
                    Look::Label
                },
            )
        };
        let labels = Figure::of_working(working, &name).rows.into_iter();
        let labels =
            labels.map(|row| Row::of(row.cells.into_iter().filter(|it| it.look == Look::Label)));
        let carry = |place| Cell {
            column: boxes.columns - 1 - place,
            text: String::new(),
            look: Look::SmallBox,
        };
        let carries = Row::of((1..carried_places(working, boxes.columns)).map(carry));
        let rows =
            std::iter::once(carries).chain(labels.zip(boxes.rows).flat_map(<[Row; 2]>::from));
        body.figure(
            &Figure {
                columns: boxes.columns,
                rows: rows.filter(|row| !row.cells.is_empty()).collect(),
            },
            BOX,
        );
    }
    for statement in wording::statements(puzzle) {
        if working.is_some() {
            body.text(&statement, 11.0, Weight::Plain)
        } else {
            body.text(&statement, 14.0, Weight::Bold)
        }
    }
    body.text(&wording::own_rules(puzzle), 9.0, Weight::Plain);
    let letters = wording::alphabetical(puzzle)
        .into_iter()
        .map(|at| Some([puzzle.unknowns[at].name.clone(), given(at)]));
    labelled_boxes(&letters.collect::<Vec<_>>(), body);
    if !puzzle.phrase.is_empty() {
        body.text(wording::DECODE, 9.0, Weight::Plain);
        let word = |word: &Vec<u8>| {
            word.iter()
                .map(|&digit| Some([digit_char(digit).into(), String::new()]))
                .collect()
        };
        labelled_boxes(
            &puzzle
                .phrase
                .iter()
                .map(word)
                .collect::<Vec<Vec<_>>>()
                .join(&None),
            body,
        );
    }
}

/// Each is a label and what its box holds, or else a gap.
fn labelled_boxes(boxes: &[Option<[String; 2]>], body: &mut Body) {
    const SIDE: f32 = 20.0;
    for line in boxes.chunks(body.columns_of(SIDE)) {
        let row = |at: usize, look| {
            Row::of(line.iter().enumerate().filter_map(|(column, it)| {
                Some(Cell {
                    column,
                    text: it.as_ref()?[at].clone(),
                    look,
                })
            }))
        };
        body.figure(
            &Figure {
                columns: line.len(),
                rows: vec![row(0, Look::Label), row(1, Look::Box)],
            },
            SIDE,
        );
    }
}

pub(super) fn answer(item: &Item, body: &mut Body) {
    for line in passage::answer(item) {
        match line {
            Line::Result(text) => body.text(&text, 9.5, Weight::Bold),
            Line::Note(text) => body.text(&text, 9.0, Weight::Plain),
            Line::Reminder(text) => body.text(&text, 8.5, Weight::Muted),
            Line::Board(values) => {
                let content = |look| move |at: usize| (item.puzzle.numeral(at, values[at]), look);
                let grid = item
                    .puzzle
                    .grid()
                    .map(|grid| Figure::of_grid(grid, &content(Look::Box)));
                let working = || {
                    item.puzzle
                        .working()
                        .map(|it| Figure::of_working(&it, &content(Look::Plain)))
                };
                grid.or_else(working)
                    .iter()
                    .for_each(|figure| body.figure(figure, 12.0));
            }
        }
    }
}
