//! An explanation as text, as Markdown and as JSON.

use serde_json::{Map, Value, json};
use unicode_width::UnicodeWidthStr;

use super::text::{self, counted, hundredths};
use crate::explain::{Conclusion, Explanation, Step, Subject};
use crate::puzzle::{Family, Puzzle, Working, Writer, digit_char};
use crate::solve::Solution;

const WIDTH: usize = 88;
/// On screen, a proof longer than this has its cases shortened.
const READABLE: usize = 150;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Style {
    pub(crate) markdown: bool,
    /// Show every step, however many there are.
    pub(crate) full: bool,
}

/// The board with what has been placed so far.
struct Board<'a> {
    puzzle: &'a Puzzle,
    values: Vec<Option<u8>>,
    carries: Vec<(usize, u8)>,
}

impl<'a> Board<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let values = match &puzzle.family {
            Family::Grid(grid) => grid.givens.clone(),
            Family::Alphametic(it) => (0..it.unknowns.len())
                .map(|at| it.givens().find(|given| given.0 == at).map(|given| given.1))
                .collect(),
        };
        Self { puzzle, values, carries: Vec::new() }
    }

    /// Whether an unknown was placed.
    fn take(&mut self, step: &Step) -> bool {
        for &(subject, digit) in &step.placed {
            match subject {
                Subject::Unknown(at) => self.values[at] = Some(digit),
                Subject::Carry(place) => self.carries.push((place, digit)),
            }
        }
        step.placed.iter().any(|(subject, _)| matches!(subject, Subject::Unknown(_)))
    }

    fn draw(&self) -> String {
        let puzzle = match &self.puzzle.family {
            Family::Grid(grid) => {
                return text::grid(grid, |cell| {
                    self.values[cell].map_or(".".into(), |number| number.to_string())
                });
            }
            Family::Alphametic(puzzle) => puzzle,
        };
        let letters = Writer::letters(puzzle);
        let writer = Writer::new(|at| {
            self.values[at].map_or_else(
                || letters.symbol(crate::puzzle::Symbol::Unknown(at as u16)),
                |digit| digit_char(digit).into(),
            )
        });
        let (working, statements) = puzzle.layout();
        let board = working.as_deref().map(|working| {
            let board = working.board();
            let carries = self
                .carries
                .iter()
                .filter(|carry| matches!(working, Working::Sum(_)) && carry.0 < board.columns);
            let mut above: Vec<_> =
                carries.map(|&(place, carry)| (board.columns - 1 - place, format!("{carry}"))).collect();
            above.sort();
            let drawn = board.text(true, &above, |symbol| writer.symbol(symbol));
            match drawn.split_once('\n').filter(|_| !above.is_empty()) {
                Some((carries, rest)) => format!(
                    "{carries:width$}   carries\n{rest}",
                    width = rest.lines().map(UnicodeWidthStr::width).max().unwrap_or(0)
                ),
                None => drawn,
            }
        });
        let lines = statements
            .iter()
            .filter(|statement| statement.given().is_none())
            .map(|statement| writer.constraint(statement));
        board.into_iter().chain(lines).collect::<Vec<_>>().join("\n")
    }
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
        let mut column = start;
        for word in unbroken(words) {
            if column > start && column + 1 + word.width() > WIDTH.max(start + 40) {
                self.text += &format!("\n{:start$}", "");
                column = start;
            } else if column > start {
                self.text.push(' ');
                column += 1;
            }
            self.text += &word;
            column += word.width();
        }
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

/// The words of a text, with each short calculation as one, so that no line ends inside it.
fn unbroken(text: &str) -> Vec<String> {
    let words: Vec<&str> = text.split(' ').collect();
    let is_sign = |word: &str| matches!(word, "=" | "+" | "−" | "×" | "÷");
    words
        .chunk_by(|a, b| is_sign(a) || is_sign(b))
        .flat_map(|run| run.chunks(12))
        .map(|run| run.join(" "))
        .collect()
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
    let (mut page, mut board) = (Page { style, text: String::new(), depth }, Board::new(&explanation.puzzle));
    page.picture(0, &board.draw());
    if let Some(preface) = &explanation.preface {
        page.paragraph(0, "", preface);
        page.text.push('\n');
    }
    // A tall board is drawn seldom, so that it does not bury the steps.
    let (height, mut since) = (board.draw().lines().count(), 0);
    for (number, step) in (1..).zip(&explanation.steps) {
        let label = format!("{number}. ");
        page.paragraph(0, &label, &step.text);
        page.cases(step, label.len(), 1);
        since += 1;
        if board.take(step) && (since * 4 >= height || number == explanation.steps.len()) {
            page.picture(label.len(), &board.draw());
            since = 0;
        }
    }
    page.text = page.text.trim_matches('\n').to_owned() + "\n\n";
    if is_cut {
        page.paragraph(
            0,
            "",
            "This proof is too long to read in full, so its cases were shortened; --full shows every step.",
        );
    }
    page.paragraph(0, "", &conclusion(explanation));
    if explanation.conclusion == Conclusion::Solved {
        page.text += if style.markdown { "\n" } else { "" };
        page.paragraph(0, "", &rating(explanation));
    }
    page.text
}

/// The steps of a hint.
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
            let phrase = if puzzle.phrase.is_empty() {
                String::new()
            } else {
                format!(" {} spells {}.", puzzle.phrase_text(), text::decoded(puzzle, &values))
            };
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
    let sets = match &explanation.puzzle.family {
        Family::Grid(grid) => format!(", {} sets a sum", hundredths(grid.sets_figure())),
        Family::Alphametic(_) => String::new(),
    };
    format!(
        "Level: {} (score {}, {}{sets}).",
        explanation.level,
        explanation.score,
        counted(explanation.length() as u64, "step")
    )
}

pub(crate) fn steps_json(steps: &[Step], names: &[String]) -> Value {
    let step = |step: &Step| {
        let name = |subject: &Subject| {
            if let Subject::Unknown(at) = subject { Some(names[*at].clone()) } else { None }
        };
        let placed: Map<_, _> = step
            .placed
            .iter()
            .filter_map(|(subject, digit)| Some((name(subject)?, (*digit).into())))
            .collect();
        let eliminated: Map<_, _> = step
            .eliminated
            .iter()
            .filter_map(|(subject, digits)| Some((name(subject)?, digits.iter().collect())))
            .collect();
        let carry = |(subject, digit): &(Subject, u8)| {
            if let Subject::Carry(place) = subject {
                Some((format!("C{place}"), (*digit).into()))
            } else {
                None
            }
        };
        let cases: Vec<_> = step
            .cases
            .iter()
            .map(|case| json!({ "suppose": case.suppose, "steps": steps_json(&case.steps, names) }))
            .collect();
        json!({
            "technique": step.technique,
            "text": step.text,
            "placed": placed,
            "eliminated": eliminated,
            "carries": step.placed.iter().filter_map(carry).collect::<Map<_, _>>(),
            "contradiction": step.is_contradiction(),
            "cases": cases,
        })
    };
    steps.iter().map(step).collect()
}

/// All but the steps.
pub(crate) fn summary_json(explanation: &Explanation) -> Value {
    let puzzle = &explanation.puzzle;
    let conclusion = match explanation.conclusion {
        Conclusion::Solved => "solved",
        Conclusion::NoSolution => "no-solution",
        Conclusion::Several => "several",
        Conclusion::Unfinished => "unfinished",
    };
    let mut object = json!({
        "kind": puzzle.kind(),
        "level": explanation.level,
        "score": explanation.score,
        "conclusion": conclusion,
        "complete": explanation.conclusion != Conclusion::Unfinished,
        "length": explanation.length(),
    });
    if let Family::Grid(grid) = &puzzle.family {
        object["sets"] = super::json::hundredths(grid.sets_figure());
    }
    if let Some(values) = explanation.solution() {
        object["solution"] = super::json::solution(&Solution { puzzle, values });
    }
    object
}
