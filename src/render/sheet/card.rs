//! One puzzle as it stands on a page, and its entry in the answer key.

use unicode_normalization::UnicodeNormalization;

use super::board::{BOX, LABEL, Painter};
use super::drawing::{Drawing, Pen, plain};
use super::fonts::Fonts;
use super::grid;
use super::item::Item;
use crate::prose::clipped;
use crate::puzzle::{Alphametic, Constraint, Family, Working, Writer, digit_char};
use crate::read::letter_key;
use crate::render::rules;
use crate::render::text::summary;

/// What a card keeps within if it can: two go side by side on a page.
pub(super) const WIDTH: f32 = 240.0;
/// The same for an answer, of which three go side by side.
const ANSWER_WIDTH: f32 = 150.0;
const FULL_WIDTH: f32 = 500.0;
const NOTE: Pen = Pen::plain(9.0);

/// The puzzle's number, its level and its title, above a drawing.
pub(super) fn headed(
    number: usize,
    item: &Item,
    show_level: bool,
    size: f32,
    body: Drawing,
    fonts: &Fonts,
) -> Drawing {
    let (pen, aside) = (Pen::bold(size), Pen::muted(size * 0.75));
    let label = format!("{number}.");
    let level = item.rating.filter(|_| show_level).map(|it| it.level.to_string());
    let title = item.puzzle.title.as_deref().map(|title| plain(&clipped(title)));
    let words = title.into_iter().chain(level).collect::<Vec<_>>().join(" · ");
    let (start, mut card) = (fonts.width(&label, pen) + size * 0.5, Drawing::sized(size * 2.0, size));
    card.text((0.0, size / 2.0), label, pen);
    let room = body.width.max(size * 15.0) - start;
    card.place(&fonts.paragraph(&words, aside, room), start, size * 0.07, 1.0);
    card.stack(body, size * 0.55);
    card
}

/// The puzzle with room to work it, `filled` in or not. A card that stands `alone` has no
/// instructions above it, and so states a grid's rule.
pub(super) fn puzzle(item: &Item, filled: bool, alone: bool, fonts: &Fonts) -> Drawing {
    let solution = item.solution.as_deref().filter(|_| filled);
    match &item.puzzle.family {
        Family::Alphametic(it) => alphametic(it, item.puzzle.givens(), solution, fonts),
        Family::Grid(it) => {
            let mut card = grid::draw(it, solution, if it.size == 3 { 42.0 } else { 38.0 }, fonts);
            if alone {
                card.stack(fonts.paragraph(&rules::of_grid(it), NOTE, card.width.max(WIDTH)), 6.0);
            }
            card
        }
    }
}

/// The letters by the alphabet, with an accented one after its plain one. Any other order could
/// give the answer away.
fn alphabetical(puzzle: &Alphametic) -> Vec<usize> {
    let mut letters: Vec<usize> = puzzle.letters().collect();
    letters.sort_by_cached_key(|&at| letter_key(&puzzle.unknowns[at].name).nfd().collect::<String>());
    letters
}

/// Lines of text, in a wider measure if there is much of it.
fn lines(texts: &[String], pen: Pen, narrow: f32, fonts: &Fonts) -> Drawing {
    let is_long = texts.iter().map(|text| fonts.width(text, pen)).sum::<f32>() > 12.0 * narrow
        || texts.iter().flat_map(|text| text.split(' ')).any(|word| fonts.width(word, pen) > narrow);
    let mut all = Drawing::default();
    texts.iter().for_each(|text| {
        all.stack(fonts.paragraph(text, pen, if is_long { FULL_WIDTH } else { narrow }), 1.5)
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
    let painter = Painter { puzzle, values: &values, fonts };
    let (working, statements) = puzzle.layout();
    let mut card =
        working.as_deref().map_or_else(Drawing::default, |working| painter.working(working, false));
    let is_tall = card.height > 480.0 && card.width < WIDTH + 10.0;
    let width = if is_tall { WIDTH } else { card.width.max(WIDTH) };

    let mut rest = Drawing::default();
    let writer = Writer::letters(puzzle).unbroken();
    let is_shown = |it: &&Constraint| it.given().is_none() || working.is_none() && statements.len() == 1;
    let texts = writer.statements(statements.iter().filter(is_shown));
    rest.stack(
        lines(&texts, if working.is_some() { Pen::plain(11.0) } else { Pen::bold(14.0) }, width, fonts),
        0.0,
    );
    rest.stack(fonts.paragraph(&rules::special(puzzle).join(" "), NOTE, width), 4.0);
    rest.stack(table(&painter, width), 8.0);
    if !puzzle.phrase.is_empty() {
        let letter = |digit: u8| Some(puzzle.letter_for(digit, solution?)?.to_owned());
        let word = |word: &Vec<u8>| {
            let boxes =
                word.iter().map(|&digit| painter.labelled_box(&digit_char(digit).to_string(), letter(digit)));
            Drawing::flow(boxes, width, (0.0, 4.0))
        };
        rest.stack(fonts.paragraph("Write each digit's letter to find the answer:", NOTE, width), 7.0);
        rest.stack(Drawing::flow(puzzle.phrase.iter().map(word), width, (BOX / 2.0, 4.0)), 3.0);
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
    let rows = letters.len().div_ceil(((width - HEADS) / (BOX * SCALE)) as usize).max(1);
    let mut table = Drawing::default();
    for letters in letters.chunks(letters.len().div_ceil(rows).max(1)) {
        let entry = |&at: &usize| painter.labelled_box(&painter.puzzle.unknowns[at].name, painter.digit(at));
        let mut row = Drawing::default();
        row.text((0.0, LABEL * SCALE / 2.0), "Letter", Pen::muted(8.0));
        row.place(&Drawing::flow(letters.iter().map(entry), f32::MAX, (0.0, 0.0)), HEADS, 0.0, SCALE);
        row.text((0.0, (LABEL + BOX / 2.0) * SCALE), "Digit", Pen::muted(8.0));
        table.stack(row, 4.0);
    }
    table
}

/// The entry in the answer key.
pub(super) fn answer(item: &Item, fonts: &Fonts) -> Drawing {
    let mut card = Drawing::default();
    if let Some(answer) = asked(item) {
        card.stack(lines(&[answer], Pen::bold(9.5), ANSWER_WIDTH, fonts), 0.0);
    }
    if !item.outcome.is_unique() || !item.is_fair {
        let has = if item.is_fair { item.outcome.to_string() } else { item.standing.clone() };
        let which = if item.outcome.count() == 0 { "." } else { "; this is one." };
        card.stack(fonts.paragraph(&format!("It has {has}{which}"), NOTE, ANSWER_WIDTH), 0.0);
    }
    match (&item.puzzle.family, &item.solution) {
        (_, None) => {}
        (Family::Grid(it), Some(values)) => card.stack(grid::draw(it, Some(values), 17.0, fonts), 3.0),
        (Family::Alphametic(it), Some(values)) => card.stack(alphametic_answer(it, values, fonts), 3.0),
    }
    card
}

/// `A + B = 1`, if the puzzle has a question with one answer.
fn asked(item: &Item) -> Option<String> {
    let (puzzle, question) = item.puzzle.alphametic().zip(item.puzzle.question()).filter(|_| item.is_fair)?;
    let value = question.value(puzzle.base(), item.solution.as_ref()?).ok()?;
    let decimal = if puzzle.base() == 10 { "" } else { " (decimal)" };
    Some(format!("{} = {value}{decimal}", Writer::letters(puzzle).unbroken().expr(question)))
}

fn alphametic_answer(puzzle: &Alphametic, values: &[u8], fonts: &Fonts) -> Drawing {
    let (letters, digits) = (Writer::letters(puzzle).unbroken(), Writer::digits(values).unbroken());
    let known: Vec<_> = values.iter().copied().map(Some).collect();
    let mut card = Drawing::default();
    let mut statements: Vec<Constraint> =
        puzzle.statements.iter().filter(|it| it.given().is_none()).cloned().collect();
    match puzzle.workings.first() {
        Some(Working::Sum(sum)) => statements.insert(0, sum.equation()),
        Some(working) => {
            let result = summary(working, &digits).unwrap_or_default();
            card = lines(&[result], Pen::bold(9.5), ANSWER_WIDTH, fonts);
            card.stack(Painter { puzzle, values: &known, fonts }.working(working, true), 3.0);
        }
        None => {}
    }
    let written = |writer: &Writer| statements.iter().map(|it| writer.constraint(it)).collect::<Vec<_>>();
    // The puzzle in letters only helps to find the entry, so a long one is left out.
    let reminder = lines(&written(&letters)[..statements.len().min(1)], Pen::muted(8.5), ANSWER_WIDTH, fonts);
    if puzzle.has_letters() && reminder.height < 40.0 && reminder.width <= ANSWER_WIDTH {
        card.stack(reminder, 4.0);
    }
    card.stack(lines(&written(&digits), Pen::bold(9.5), ANSWER_WIDTH, fonts), 1.0);
    let pair = |at: usize| format!("{}={}", puzzle.unknowns[at].name, digit_char(values[at]));
    let pairs: Vec<_> = alphabetical(puzzle).into_iter().map(pair).collect();
    let width = card.width.max(ANSWER_WIDTH);
    card.stack(fonts.paragraph(&pairs.join(" "), NOTE, width), 3.0);
    card.stack(fonts.paragraph(&puzzle.decoded(values).unwrap_or_default(), Pen::bold(9.5), width), 2.0);
    card
}
