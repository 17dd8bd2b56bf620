//! The lessons of `data/lessons`, whose form docs/playing.md gives.

use std::sync::LazyLock;

use sumsmith_model::{Puzzle, Working};

macro_rules! files {
    ($($id:literal)*) => {
        &[$(($id, include_str!(concat!("../lessons/", $id, ".txt")))),*]
    };
}

/// In the order of the course. A player's progress is kept under these names.
const FILES: &[(&str, &str)] = files!(
    "one-column" "borrowing" "backwards" "few-ways" "leading-carry" "same-letter" "different-letters"
    "most-and-least" "must-it-carry" "place-value" "two-columns" "cases" "times-table" "size"
    "long-multiplication" "last-digits" "factors" "bringing-down" "division-size" "missing-row" "sets"
    "divisors" "pairs" "grid-cases"
);

pub struct Lesson {
    pub id: &'static str,
    pub unit: &'static str,
    pub title: &'static str,
    /// The one that its puzzles need, then any others whose hints lead here.
    pub(super) techniques: Vec<&'static str>,
    pub idea: &'static str,
    pub example: &'static str,
    /// The guided one, then those for practice.
    pub puzzles: Vec<&'static str>,
    /// Of its example.
    kind: Kind,
}

/// Some techniques are taught once for each of these.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Sum,
    Product,
    Division,
    Grid,
}

impl Kind {
    fn of(puzzle: &Puzzle) -> Self {
        match puzzle.working().as_deref() {
            _ if puzzle.grid().is_some() => Self::Grid,
            Some(Working::Product(_)) => Self::Product,
            Some(Working::Division(_) | Working::Root(_)) => Self::Division,
            _ => Self::Sum,
        }
    }
}

/// `None` if a part is missing, which a test rules out.
fn read(id: &'static str, text: &'static str) -> Option<Lesson> {
    let mut parts = text.strip_prefix("sumsmith-lesson 1\n")?.split("\n== ");
    let head = parts.next()?;
    let field = |name: &str| {
        head.lines()
            .find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    };
    let parts: Vec<_> = parts
        .map(|part| part.trim_end().split_once('\n'))
        .collect::<Option<_>>()?;
    let [
        ("idea", idea),
        ("example", example),
        ("guided", guided),
        ref practice @ ..,
    ] = parts[..]
    else {
        return None;
    };
    let practice = practice
        .iter()
        .map(|&(name, puzzle)| (name == "practice").then_some(puzzle));
    Some(Lesson {
        id,
        unit: field("unit")?,
        title: field("title")?,
        techniques: [field("technique")?]
            .into_iter()
            .chain(field("also").unwrap_or("").split_whitespace())
            .collect(),
        idea,
        example,
        puzzles: [Some(guided)]
            .into_iter()
            .chain(practice)
            .collect::<Option<_>>()?,
        kind: Kind::of(&sumsmith_read::parse(&example).ok()?),
    })
}

pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        FILES
            .iter()
            .filter_map(|&(id, text)| read(id, text))
            .collect()
    });
    &LESSONS
}

/// The first lesson on a technique: on this kind of puzzle, if there is one.
pub fn teaching(technique: &str, puzzle: &Puzzle) -> Option<&'static Lesson> {
    let kind = Kind::of(puzzle);
    lessons()
        .iter()
        .filter(|it| it.techniques.contains(&technique))
        .min_by_key(|it| it.kind != kind)
}
