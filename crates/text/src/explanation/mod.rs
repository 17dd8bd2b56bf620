//! An explanation as text and as Markdown.

mod board;
mod document;
mod table;

use sumsmith_locales::Wording;
use sumsmith_model::{Argument, Message, Puzzle, Setting, message};
use sumsmith_prove::{Explanation, Step};

use board::FillingBoard;
use document::Document;
pub use document::unbroken;

/// The tables of a proof with more rows than this are cut short, unless all of it is asked for.
pub const READABLE_ROWS: usize = 120;
/// A large board is drawn again only after one step for each so many of its lines or bytes.
const LINES_PER_STEP: usize = 4;
const BYTES_PER_STEP: usize = 400;

/// How an explanation is written.
#[derive(Clone, Copy)]
pub struct Style {
    pub markdown: bool,
    /// Show every step, however many there are.
    pub full: bool,
    pub wording: Wording,
}

impl Style {
    /// The depth past which the rows of these steps' tables are only counted.
    fn deepest(self, steps: &[Step]) -> usize {
        if self.full {
            usize::MAX
        } else {
            Step::depth_within(steps, READABLE_ROWS)
        }
    }
}

/// The steps with the board redrawn as it fills, then the conclusion and the rating.
pub fn text(explanation: &Explanation, style: Style) -> String {
    let mut document = Document::new(style);
    let mut board = FillingBoard::new(&explanation.puzzle);
    let start = board.drawn(&style.wording);
    document.picture(0, &start);
    let mut introduction = Vec::from_iter(explanation.introduction.clone());
    if explanation.steps.iter().any(Step::has_inner_table) {
        introduction.push(message!("proof-inner-rows"));
    }
    if !introduction.is_empty() {
        document.paragraph("", &Message::sentences(introduction));
        document.gap();
    }
    let deepest = style.deepest(&explanation.steps);
    let steps_between = (start.lines().count() / LINES_PER_STEP).max(start.len() / BYTES_PER_STEP);
    let mut steps_since = 0;
    for (number, step) in (1..).zip(&explanation.steps) {
        let label = format!("{number}. ");
        document.step(&label, step, deepest);
        steps_since += 1;
        let is_last = number == explanation.steps.len();
        if board.write_in(step) && (steps_since >= steps_between || is_last) {
            document.picture(label.len(), &board.drawn(&style.wording));
            steps_since = 0;
        }
    }
    document.gap();
    if deepest != usize::MAX {
        let mut remark = message!("proof-shortened-with-advice", option = Setting::Full);
        if style.wording.reachable(&remark).is_none() {
            remark = message!("proof-shortened");
        }
        document.paragraph("", &remark);
    }
    document.paragraph("", &explanation.summary);
    if explanation.is_fair() {
        if style.markdown {
            document.gap();
        }
        document.paragraph("", &rating(explanation, &style.wording));
    }
    document.into_text()
}

/// The steps of a hint, under the board if they need its names.
pub fn hint(puzzle: &Puzzle, steps: &[Step], style: Style) -> String {
    let mut document = Document::new(style);
    if puzzle.has_blanks() || !puzzle.has_small_domains() {
        document.picture(0, &FillingBoard::new(puzzle).drawn(&style.wording));
    }
    let deepest = style.deepest(steps);
    for step in steps {
        document.step("", step, deepest);
    }
    document.into_text()
}

fn rating(explanation: &Explanation, wording: &Wording) -> Message {
    let grade = explanation.grade();
    let level = explanation.level().message();
    let score = explanation.score();
    let steps = Argument::count(explanation.length());
    match explanation.puzzle.sets_figure() {
        Some(sets) => message!(
            "proof-rating-with-sets",
            grade = grade,
            level = level,
            score = score,
            steps = steps,
            sets = wording.decimal(sets)
        ),
        None => message!(
            "proof-rating",
            grade = grade,
            level = level,
            score = score,
            steps = steps
        ),
    }
}
