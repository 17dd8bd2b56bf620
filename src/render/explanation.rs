//! An explanation as text and as Markdown.

use unicode_width::UnicodeWidthStr;

use super::text;
use crate::error::{Message, Naming, Setting, as_option};
use crate::explain::{Conclusion, Explanation, Step};
use crate::game::Sheet;
use crate::prose::counted;
use crate::puzzle::{Family, Symbol, Writer};

const WIDTH: usize = 88;
/// On screen, a proof longer than this has its cases shortened.
const READABLE: usize = 150;

#[derive(Clone, Copy)]
pub(crate) struct Style {
    pub(crate) markdown: bool,
    /// Show every step, however many there are.
    pub(crate) full: bool,
    pub(crate) naming: Naming,
}

/// The board with what has been placed so far.
fn draw(sheet: &Sheet) -> String {
    let numeral = |slot: usize| sheet.squares[slot].digit.map(|digit| sheet.puzzle.numeral(digit));
    let puzzle = match &sheet.puzzle.family {
        Family::Grid(grid) => return text::grid(grid, |cell| numeral(cell).unwrap_or(".".into())),
        Family::Alphametic(puzzle) => puzzle,
    };
    let letters = Writer::letters(puzzle);
    let writer = Writer::new(|at| numeral(at).unwrap_or_else(|| letters.symbol(Symbol::Unknown(at as u16))));
    let (working, statements) = puzzle.layout();
    let carries: Vec<_> =
        sheet.squares[sheet.unknowns..].iter().map(|it| it.digit.map(|it| it.to_string())).collect();
    let board = working.map(|working| text::working(&working, &carries, &writer));
    let lines = statements.iter().filter(|it| it.given().is_none()).map(|it| writer.constraint(it));
    board.into_iter().chain(lines).collect::<Vec<_>>().join("\n")
}

struct Page {
    style: Style,
    text: String,
    /// Cases deeper than this are only counted.
    depth: usize,
}

impl Page {
    /// A paragraph whose first line starts with `label`, and whose others line up after it.
    fn paragraph(&mut self, indent: usize, label: &str, words: &str) {
        let start = indent + label.width();
        self.text += &format!("{:indent$}{label}", "");
        if self.style.markdown {
            // Only what could start markup is escaped; a puzzle's letters are never such signs.
            self.text.extend(
                words.chars().flat_map(|c| "\\`*_[]<>#&".contains(c).then_some('\\').into_iter().chain([c])),
            );
            return self.text.push('\n');
        }
        let (words, hang) = (unbroken(words), " ".repeat(start));
        let options = textwrap::Options::new(WIDTH.max(start + 40) - start)
            .break_words(false)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        self.text += &textwrap::wrap(&words, options).join(&format!("\n{hang}")).replace('\u{a0}', " ");
        self.text.push('\n');
    }

    fn picture(&mut self, indent: usize, picture: &str) {
        let (fence, indent) = if self.style.markdown { (Some("```"), indent) } else { (None, indent + 2) };
        let lines = fence.into_iter().chain(picture.lines()).chain(fence);
        self.text +=
            &format!("\n{}\n", lines.map(|line| format!("{:indent$}{line}\n", "")).collect::<String>());
    }

    fn cases(&mut self, step: &Step, indent: usize, depth: usize) {
        for case in &step.cases {
            let length = case.steps.iter().map(Step::length).sum::<usize>();
            if depth > self.depth {
                self.paragraph(
                    indent,
                    "- ",
                    &format!(
                        "{} It fails after {}, not shown.",
                        case.suppose,
                        counted(length as u64, "step")
                    ),
                );
            } else if let ([only], 1) = (&case.steps[..], length) {
                self.paragraph(indent, "- ", &format!("{} {}", case.suppose, only.text));
            } else {
                self.paragraph(indent, "- ", &case.suppose);
                for (number, step) in (1..).zip(&case.steps) {
                    let label = format!("{number}. ");
                    self.paragraph(indent + 2, &label, &step.text);
                    self.cases(step, indent + 2 + label.len(), depth + 1);
                }
            }
        }
    }
}

/// The text with no-break spaces inside each short calculation.
fn unbroken(text: &str) -> String {
    let words: Vec<&str> = text.split(' ').collect();
    let is_sign = |word: &str| matches!(word, "=" | "+" | "−" | "×" | "÷");
    words
        .chunk_by(|a, b| is_sign(a) || is_sign(b))
        .flat_map(|run| run.chunks(12))
        .map(|run| run.join("\u{a0}"))
        .collect::<Vec<_>>()
        .join(" ")
}

/// How many steps and cases would be shown down to this depth.
fn shown(steps: &[Step], depth: usize) -> usize {
    let inner = |step: &Step| {
        step.cases
            .iter()
            .map(|case| if depth == 0 { 1 } else { shown(&case.steps, depth - 1) })
            .sum::<usize>()
    };
    steps.len() + steps.iter().map(inner).sum::<usize>()
}

/// The steps with the board redrawn as it fills, then the conclusion and the rating.
pub(crate) fn text(explanation: &Explanation, style: Style) -> String {
    let is_cut = !style.full && explanation.length() > READABLE;
    let depth = if is_cut {
        (1..64).take_while(|&depth| shown(&explanation.steps, depth) <= READABLE).count()
    } else {
        usize::MAX
    };
    let (mut page, mut board) =
        (Page { style, text: String::new(), depth }, Sheet::new(explanation.puzzle.clone()));
    page.picture(0, &draw(&board));
    if let Some(preface) = &explanation.preface {
        page.paragraph(0, "", preface);
        page.text.push('\n');
    }
    // A tall board is drawn seldom, so that it does not bury the steps.
    let (height, mut since) = (draw(&board).lines().count(), 0);
    for (number, step) in (1..).zip(&explanation.steps) {
        let label = format!("{number}. ");
        page.paragraph(0, &label, &step.text);
        page.cases(step, label.len(), 1);
        since += 1;
        let before = board.squares.clone();
        let mut next = before.clone();
        board.follow(step, &mut next);
        let has_placed = (0..board.unknowns).any(|at| before[at].digit != next[at].digit);
        board.squares = next;
        if has_placed && (since * 4 >= height || number == explanation.steps.len()) {
            page.picture(label.len(), &draw(&board));
            since = 0;
        }
    }
    page.text = page.text.trim_matches('\n').to_owned() + "\n\n";
    if is_cut {
        page.paragraph(
            0,
            "",
            &(Message::from("This proof is too long to read in full, so its cases were shortened")
                .then(Setting::Full + " shows every step")
                .worded(style.naming)
                + "."),
        );
    }
    page.paragraph(0, "", &conclusion(explanation));
    if explanation.conclusion == Conclusion::Solved {
        page.text += if style.markdown { "\n" } else { "" };
        page.paragraph(0, "", &rating(explanation));
    }
    page.text
}

/// The whole proof, as `sumsmith explain --full` prints it.
impl std::fmt::Display for Explanation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&text(self, Style { markdown: false, full: true, naming: as_option }))
    }
}

/// The steps of a hint.
#[cfg(feature = "cli")]
pub(crate) fn hint(steps: &[Step], style: Style) -> String {
    let depth = if style.full {
        usize::MAX
    } else {
        (1..64).take_while(|&depth| shown(steps, depth) <= READABLE).count()
    };
    let mut page = Page { style, text: String::new(), depth };
    for step in steps {
        page.paragraph(0, "", &step.text);
        page.cases(step, 0, 1);
    }
    page.text
}

pub(crate) fn conclusion(explanation: &Explanation) -> String {
    let names = explanation.puzzle.unknowns();
    match (explanation.conclusion, explanation.solution(), &explanation.puzzle.family) {
        (_, Some(values), Family::Alphametic(puzzle)) => {
            let phrase = explanation.puzzle.phrase_spelt(&values).map_or(String::new(), |it| format!(" {it}."));
            let letters = Some(text::letters(puzzle, &values)).filter(|letters| !letters.is_empty());
            format!(
                "Each step was forced, so this is the only solution{}.{phrase}",
                letters.map_or(String::new(), |letters| format!(": {letters}"))
            )
        }
        (Conclusion::Solved, ..) => "Each step was forced, so this is the only solution.".into(),
        (Conclusion::NoSolution, ..) => "So the puzzle has no solution.".into(),
        (Conclusion::Several, _, Family::Alphametic(puzzle)) if puzzle.goal.is_some() => {
            "Logic goes no further: several sets of digits fit, and the best of them is found by comparing them."
                .into()
        }
        (Conclusion::Several, ..) => {
            let open: Vec<_> = names
                .iter()
                .zip(&explanation.candidates)
                .filter(|(_, digits)| digits.len() > 1)
                .map(|(name, _)| name.as_str())
                .collect();
            format!(
                "Logic goes no further, because the puzzle has more than one solution. Still open: {}.",
                open.join(", ")
            )
        }
        (Conclusion::Unfinished, ..) => {
            "The explanation is incomplete: it ran out of time, or passed the limit on its length.".into()
        }
    }
}

fn rating(explanation: &Explanation) -> String {
    let sets = explanation.puzzle.sets_figure().map_or(String::new(), |it| format!(", {it} sets a sum"));
    format!(
        "Level: {} (score {}, {}{sets}).",
        explanation.level,
        explanation.score,
        counted(explanation.length() as u64, "step")
    )
}
