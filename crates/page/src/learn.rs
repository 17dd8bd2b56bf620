//! The course, and one of its lessons with its example worked out.

use serde::{Deserialize, Serialize};
use sumsmith_solve::Solve;

use super::solve::{Reading, reading};
use super::steps::{Walk, explanation};
use sumsmith_game::course;
use sumsmith_model::Puzzle;
use sumsmith_model::prose::clipped;
use sumsmith_model::{Error, ErrorKind};
use sumsmith_solve::Budget;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Course {
    lessons: Vec<Listing>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Listing {
    id: &'static str,
    unit: &'static str,
    title: &'static str,
    /// The guided one, then those for practice.
    puzzles: &'static [&'static str],
}

pub(super) fn course() -> Course {
    let listing = |it: &'static course::Lesson| Listing {
        id: it.id,
        unit: it.unit,
        title: it.title,
        puzzles: &it.puzzles,
    };
    Course {
        lessons: course::lessons().iter().map(listing).collect(),
    }
}

#[derive(Deserialize)]
pub(super) struct WhichLesson {
    lesson: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Lesson {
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
    answer: String,
}

pub(super) fn lesson(
    WhichLesson { lesson: id }: WhichLesson,
    budget: &Budget,
) -> Result<Lesson, Error> {
    let lesson = course::lessons().iter().find(|it| it.id == id);
    let lesson = lesson.ok_or_else(|| {
        ErrorKind::Options.because(format!("there is no lesson “{}”", clipped(&id)))
    })?;
    let read =
        |text: &str| sumsmith_read::parse(text).map(|it: Puzzle| it.settled(budget).unwrap_or(it));
    let exercise = |text: &&str| {
        let puzzle = read(text)?;
        let shown = |it| sumsmith_text::text::solution(it, false);
        let answer = puzzle
            .solve_within(budget)
            .solutions()
            .first()
            .map(shown)
            .unwrap_or_default();
        Ok(Exercise {
            reading: reading(&puzzle),
            answer,
        })
    };
    let example = read(lesson.example)?;
    Ok(Lesson {
        idea: lesson
            .idea
            .split("\n\n")
            .map(|paragraph| paragraph.replace('\n', " "))
            .collect(),
        example: reading(&example),
        walk: explanation(&example, budget),
        exercises: lesson
            .puzzles
            .iter()
            .map(exercise)
            .collect::<Result<_, Error>>()?,
    })
}
