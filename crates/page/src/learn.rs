//! The course, and one of its lessons with its example worked out.

use serde::{Deserialize, Serialize};
use sumsmith_game::course;
use sumsmith_model::prose::clipped;
use sumsmith_model::{Error, ErrorKind, Puzzle, Value, message};
use sumsmith_solve::{CheckFairness, Solve};

use crate::context::Context;
use crate::solve::{Reading, reading};
use crate::walk::{self, Walk};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Course {
    lessons: Vec<Listing>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Listing {
    id: &'static str,
    /// The same number for the lessons of one unit.
    unit: u8,
    unit_title: String,
    title: String,
    /// The guided one, then those for practice.
    puzzles: &'static [&'static str],
}

pub(crate) fn course(context: &Context) -> Course {
    let mut lessons = Vec::new();
    for lesson in course::lessons() {
        lessons.push(Listing {
            id: lesson.id,
            unit: lesson.unit as u8,
            unit_title: context.say(&lesson.unit.title()),
            title: context.say(&lesson.title),
            puzzles: &lesson.puzzles,
        });
    }
    Course { lessons }
}

#[derive(Deserialize)]
pub(crate) struct WhichLesson {
    lesson: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Lesson {
    /// In paragraphs.
    idea: Vec<String>,
    example: Reading,
    walk: Walk,
    exercises: Vec<Exercise>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Exercise {
    reading: Reading,
    /// For the key of a printed lesson.
    answer: Vec<Value>,
}

fn puzzle_of(text: &str, context: &Context) -> Result<Puzzle, Error> {
    let puzzle = sumsmith_read::stored(text)?;
    Ok(puzzle.settled(&context.budget).unwrap_or(puzzle))
}

pub(crate) fn lesson(which: WhichLesson, context: &Context) -> Result<Lesson, Error> {
    let Some(lesson) = course::lessons()
        .iter()
        .find(|lesson| lesson.id == which.lesson)
    else {
        return Err(ErrorKind::Options.because(message!(
            "page-no-such-lesson",
            name = clipped(&which.lesson)
        )));
    };
    let mut exercises = Vec::new();
    for text in &lesson.puzzles {
        let puzzle = puzzle_of(text, context)?;
        exercises.push(Exercise {
            reading: reading(&puzzle, context),
            answer: puzzle.check(&context.budget).only_solution()?.to_vec(),
        });
    }
    let example = puzzle_of(lesson.example, context)?;
    let walk = match walk::coached(&example, context) {
        Some(walk) => walk,
        None => walk::explanation(&example, context)?,
    };
    let idea = context.say(&lesson.idea);
    Ok(Lesson {
        idea: idea
            .split("\n\n")
            .map(|paragraph| paragraph.replace('\n', " "))
            .collect(),
        example: reading(&example, context),
        walk,
        exercises,
    })
}
