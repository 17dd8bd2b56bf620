//! One puzzle as it stands on a page, and its entry in the answer key.

use super::board::{BOX, LABEL, Painter};
use super::drawing::{Drawing, Pen};
use super::fonts::Fonts;
use super::grid;
use super::item::Item;
use super::passage::{self, Line};
use super::wording::{self, alphabetical};
use sumsmith_model::{Alphametic, Family, digit_char};
use sumsmith_text::rules;

/// What a card keeps within if it can: two go side by side on a page.
pub(super) const WIDTH: f32 = 240.0;
/// The same for an answer, of which three go side by side.
pub(super) const ANSWER_WIDTH: f32 = 150.0;
const FULL_WIDTH: f32 = 500.0;
const NOTE: Pen = Pen::plain(9.0);

/// The puzzle's number and its caption, above a drawing.
pub(super) fn headed(
    number: usize,
    caption: &str,
    size: f32,
    body: Drawing,
    fonts: &Fonts,
) -> Drawing {
    let (pen, aside) = (Pen::bold(size), Pen::muted(size * 0.75));
    let label = format!("{number}.");
    let (start, mut card) = (
        fonts.width(&label, pen) + size * 0.5,
        Drawing::sized(size * 2.0, size),
    );
    card.text((0.0, size / 2.0), label, pen);
    let room = body.width.max(size * 15.0) - start;
    card.place(
        &fonts.paragraph(caption, aside, room),
        start,
        size * 0.07,
        1.0,
    );
    card.stack(body, size * 0.55);
    card
}

/// The puzzle with room to work it, `filled` in or not. A card that stands `alone` has no
/// instructions above it, and so states a grid's rule.
pub(super) fn puzzle(item: &Item, filled: bool, alone: bool, fonts: &Fonts) -> Drawing {
    let solution = item.solution().filter(|_| filled);
    let mut card = match item.puzzle.family() {
        Family::Alphametic(it) => alphametic(it, item.puzzle.givens(), solution, fonts),
        Family::Grid(it) => {
            let mut card = grid::draw(it, solution, if it.size == 3 { 42.0 } else { 38.0 }, fonts);
            if alone {
                card.stack(
                    fonts.paragraph(&rules::of_grid(it), NOTE, card.width.max(WIDTH)),
                    6.0,
                );
            }
            card
        }
    };
    let task = Vec::from_iter(wording::task(item));
    card.stack(
        lines(&task, Pen::bold(11.0), card.width.max(WIDTH), fonts),
        9.0,
    );
    card
}

/// Lines of text, in a wider measure if there is much of it.
fn lines(texts: &[String], pen: Pen, narrow: f32, fonts: &Fonts) -> Drawing {
    let is_long = texts.iter().map(|text| fonts.width(text, pen)).sum::<f32>() > 12.0 * narrow
        || texts
            .iter()
            .flat_map(|text| text.split(' '))
            .any(|word| fonts.width(word, pen) > narrow);
    let mut all = Drawing::default();
    texts.iter().for_each(|text| {
        all.stack(
            fonts.paragraph(text, pen, if is_long { FULL_WIDTH } else { narrow }),
            1.5,
        )
    });
    all
}

fn alphametic(
    puzzle: &Alphametic,
    givens: Vec<Option<u8>>,
    solution: Option<&[u8]>,
    fonts: &Fonts,
) -> Drawing {
    let values = solution.map_or(givens, |all| all.iter().copied().map(Some).collect());
    let painter = Painter {
        puzzle,
        values: &values,
        fonts,
    };
    let working = puzzle.drawn_working().0;
    let mut card = working
        .as_deref()
        .map_or_else(Drawing::default, |working| painter.working(working, false));
    let is_tall = card.height > 480.0 && card.width < WIDTH + 10.0;
    let width = if is_tall {
        WIDTH
    } else {
        card.width.max(WIDTH)
    };

    let mut rest = Drawing::default();
    let texts = wording::statements(puzzle);
    rest.stack(
        lines(
            &texts,
            if working.is_some() {
                Pen::plain(11.0)
            } else {
                Pen::bold(14.0)
            },
            width,
            fonts,
        ),
        0.0,
    );
    rest.stack(
        fonts.paragraph(&wording::own_rules(puzzle), NOTE, width),
        4.0,
    );
    rest.stack(table(&painter, width), 8.0);
    if !puzzle.phrase.is_empty() {
        let letter = |digit: u8| Some(puzzle.letter_for(digit, solution?)?.to_owned());
        let word = |word: &Vec<u8>| {
            let boxes = word
                .iter()
                .map(|&digit| painter.labelled_box(&digit_char(digit).to_string(), letter(digit)));
            Drawing::flow(boxes, width, (0.0, 4.0))
        };
        rest.stack(fonts.paragraph(wording::DECODE, NOTE, width), 7.0);
        rest.stack(
            Drawing::flow(puzzle.phrase.iter().map(word), width, (BOX / 2.0, 4.0)),
            3.0,
        );
    }
    match is_tall {
        true => card.place(&rest, card.width + 18.0, 0.0, 1.0),
        false => card.stack(rest, 13.0),
    }
    card
}

/// A box for each letter's digit, in rows of about one length.
fn table(painter: &Painter, width: f32) -> Drawing {
    const SCALE: f32 = 0.87;
    const HEADS: f32 = 30.0;
    let letters = alphabetical(painter.puzzle);
    let rows = letters
        .len()
        .div_ceil(((width - HEADS) / (BOX * SCALE)) as usize)
        .max(1);
    let mut table = Drawing::default();
    for letters in letters.chunks(letters.len().div_ceil(rows).max(1)) {
        let entry = |&at: &usize| {
            painter.labelled_box(&painter.puzzle.unknowns[at].name, painter.digit(at))
        };
        let mut row = Drawing::default();
        row.text((0.0, LABEL * SCALE / 2.0), "Letter", Pen::muted(8.0));
        row.place(
            &Drawing::flow(letters.iter().map(entry), f32::MAX, (0.0, 0.0)),
            HEADS,
            0.0,
            SCALE,
        );
        row.text((0.0, (LABEL + BOX / 2.0) * SCALE), "Digit", Pen::muted(8.0));
        table.stack(row, 4.0);
    }
    table
}

/// The entry in the answer key.
pub(super) fn answer(item: &Item, fonts: &Fonts) -> Drawing {
    let mut card = Drawing::default();
    for line in passage::answer(item) {
        match line {
            Line::Result(text) => {
                card.stack(lines(&[text], Pen::bold(9.5), ANSWER_WIDTH, fonts), 2.0)
            }
            Line::Note(text) => card.stack(
                fonts.paragraph(&text, NOTE, card.width.max(ANSWER_WIDTH)),
                2.0,
            ),
            Line::Reminder(text) => {
                let reminder = lines(&[text], Pen::muted(8.5), ANSWER_WIDTH, fonts);
                if reminder.height < 40.0 && reminder.width <= ANSWER_WIDTH {
                    card.stack(reminder, 4.0);
                }
            }
            Line::Board(values) => card.stack(solved(item, values, fonts), 4.0),
        }
    }
    card
}

fn solved(item: &Item, values: &[u8], fonts: &Fonts) -> Drawing {
    let known: Vec<_> = values.iter().copied().map(Some).collect();
    match item.puzzle.family() {
        Family::Grid(it) => grid::draw(it, Some(values), 17.0, fonts),
        Family::Alphametic(puzzle) => {
            let painter = Painter {
                puzzle,
                values: &known,
                fonts,
            };
            puzzle
                .workings()
                .first()
                .map_or_else(Drawing::default, |it| painter.working(it, true))
        }
    }
}
