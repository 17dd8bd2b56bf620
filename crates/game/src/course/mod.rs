//! The course. docs/playing.md gives the form of a lesson's file.

mod syllabus;

use std::sync::LazyLock;

use sumsmith_model::{Layout, Message, Op, Puzzle, Working, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    MissingDigits,
    NumberBoards,
    Letters,
    Multiplication,
    Division,
    Grids,
}

impl Unit {
    pub fn title(self) -> Message {
        match self {
            Self::MissingDigits => message!("course-unit-missing-digits"),
            Self::NumberBoards => message!("course-unit-number-boards"),
            Self::Letters => message!("course-unit-letters"),
            Self::Multiplication => message!("course-unit-multiplication"),
            Self::Division => message!("course-unit-division"),
            Self::Grids => message!("course-unit-grids"),
        }
    }
}

pub struct Lesson {
    pub id: &'static str,
    pub unit: Unit,
    pub title: Message,
    /// In paragraphs, which an empty line parts.
    pub idea: Message,
    /// The one that its puzzles need, then any others whose hints lead here.
    pub(crate) techniques: Vec<&'static str>,
    pub example: &'static str,
    /// The guided one, then those for practice.
    pub puzzles: Vec<&'static str>,
    /// That of its example.
    operation: Option<Operation>,
}

/// What a puzzle is about. Some techniques are taught once for each of these.
#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Addition,
    Subtraction,
    Multiplication,
    Division,
    Grid,
    Numbers(sumsmith_model::Kind),
}

impl Operation {
    fn of(puzzle: &Puzzle) -> Self {
        match &puzzle.layout {
            Layout::Grid(_) => Self::Grid,
            Layout::Numbers(_) => Self::Numbers(puzzle.kind()),
            Layout::Lines | Layout::Workings(_) => match puzzle.working().as_deref() {
                Some(Working::Product(_)) => Self::Multiplication,
                Some(Working::Division(_) | Working::Root(_)) => Self::Division,
                Some(Working::Sum(sum)) if sum.terms.iter().any(|(op, _)| *op == Op::Subtract) => {
                    Self::Subtraction
                }
                Some(Working::Sum(_) | Working::Cross(_)) | None => Self::Addition,
            },
        }
    }

    /// The unit that teaches it first.
    fn unit(self) -> Unit {
        match self {
            Self::Addition | Self::Subtraction => Unit::MissingDigits,
            Self::Multiplication => Unit::Multiplication,
            Self::Division => Unit::Division,
            Self::Grid => Unit::Grids,
            Self::Numbers(_) => Unit::NumberBoards,
        }
    }
}

impl Lesson {
    /// A test holds every file to its form.
    fn read(
        id: &'static str,
        unit: Unit,
        title: Message,
        idea: Message,
        file: &'static str,
    ) -> Self {
        let mut parts = file.split("\n== ");
        let mut techniques = Vec::new();
        for line in parts.next().unwrap_or_default().lines() {
            if let Some(("technique" | "also", names)) = line.split_once(": ") {
                techniques.extend(names.split_whitespace());
            }
        }
        let mut puzzles = parts.filter_map(|part| Some(part.trim_end().split_once('\n')?.1));
        let example = puzzles.next().unwrap_or_default();
        Self {
            id,
            unit,
            title,
            idea,
            techniques,
            example,
            puzzles: puzzles.collect(),
            operation: sumsmith_read::stored(example)
                .ok()
                .as_ref()
                .map(Operation::of),
        }
    }
}

pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(syllabus::lessons);
    &LESSONS
}

/// The lesson that a hint links to. It is on the hint's technique, and on the puzzle's own operation
/// or the nearest to it. Failing that, it is the first lesson on that operation. A technique that no
/// lesson teaches has none.
pub fn teaching(technique: &str, puzzle: &Puzzle) -> Option<&'static Lesson> {
    let operation = Operation::of(puzzle);
    let teaches = |lesson: &&Lesson| lesson.techniques.contains(&technique);
    let is_same = |lesson: &&Lesson| lesson.operation == Some(operation);
    let is_related =
        |lesson: &&Lesson| lesson.operation.map(Operation::unit) == Some(operation.unit());
    let on_technique = || lessons().iter().filter(teaches);
    on_technique().next()?;
    on_technique()
        .find(is_same)
        .or_else(|| on_technique().find(is_related))
        .or_else(|| lessons().iter().find(is_same))
}
