//! What must hold of any puzzle that was read.

use sumsmith_check::{Failed, Verify};
use sumsmith_export::{ExportOptions, Language};
use sumsmith_locales::Wording;
use sumsmith_model::{Layout, Position, Puzzle};
use sumsmith_prove::{Advise, Conclusion, Explain};

use sumsmith_request::{CheckRequest, ProofReport, SolveRequest, Solved};
use sumsmith_solve::{CheckFairness, Solution, Solve};

use crate::{Reached, brief, refused};

/// A puzzle with more solutions than this is not explained.
const MOST_SOLUTIONS: u64 = 300;

fn assert_solves(solution: &Solution) {
    let puzzle = solution.puzzle;
    assert_ne!(
        puzzle.is_solved_by(solution.values()),
        Ok(false),
        "{puzzle}"
    );
    sumsmith_text::drawing::solution(solution, true, &Wording::default());
}

/// Solves, explains, words and exports a puzzle, and holds the results against one another.
pub(crate) fn exercise(puzzle: &Puzzle) -> Reached {
    let answer = puzzle.solve_within(&brief().solutions(MOST_SOLUTIONS));
    for solution in answer.solutions() {
        assert_solves(solution);
    }
    let outcome = answer.outcome;
    let solved = Solved {
        answer,
        stats: None,
    };
    SolveRequest::default().report_of(&solved, &Wording::default(), &brief());
    if outcome.stopped.is_some() {
        return Reached::Limit;
    }
    for language in [Language::Minizinc, Language::Prolog, Language::Python] {
        let mut options = ExportOptions::default();
        options.to = language;
        if let Err(error) = sumsmith_export::export(puzzle, &options, &brief()) {
            refused(&error);
        }
    }
    puzzle.hint(&Position::default(), &brief());
    proof_agrees(puzzle, outcome.count)
}

fn proof_agrees(puzzle: &Puzzle, solutions: u64) -> Reached {
    let proof = puzzle.explain_within(&brief());
    ProofReport::of(&proof, None, true, &Wording::default());
    let verdict = proof.verify(&brief());
    assert!(!matches!(verdict, Err(Failed::Step(_))), "{puzzle}");
    if proof.conclusion() == Conclusion::Unfinished || verdict.is_err() {
        return Reached::Limit;
    }
    let expected = match solutions {
        0 => Conclusion::NoSolution,
        1 => Conclusion::Solved,
        _ => Conclusion::Several,
    };
    if puzzle.question.is_none() {
        assert_eq!(proof.conclusion(), expected, "{puzzle}");
    }
    Reached::End
}

/// Checks a puzzle for fairness, which is quicker than explaining it.
pub(crate) fn holds_when_checked(puzzle: &Puzzle) -> Reached {
    let check = puzzle.check(&brief());
    for solution in check.solutions() {
        assert_solves(solution);
    }
    CheckRequest::default().report_of(&check, &Wording::default(), &brief());
    match check.unsettled() {
        Some(_) => Reached::Limit,
        None => Reached::End,
    }
}

/// Boards, and equations in letters, are written back exactly, with all that their words came to.
pub(crate) fn reads_back(puzzle: &Puzzle) {
    let written = puzzle.to_string();
    let is_exact = match puzzle.layout {
        Layout::Numbers(_) => true,
        Layout::Lines => !puzzle.has_blanks() && !may_read_otherwise(puzzle, &written),
        Layout::Workings(_) | Layout::Grid(_) => false,
    };
    if is_exact {
        let again = sumsmith_read::parse(&written);
        assert_eq!(again.map(|again| again.to_string()), Ok(written));
    }
}

/// The known ways in which written equations are ambiguous.
fn may_read_otherwise(puzzle: &Puzzle, written: &str) -> bool {
    // A small x reads back as a sign among capitals.
    let has_small_x = puzzle.unknowns.iter().any(|unknown| unknown.name == "x");
    // Minus signs in a row read back as a rule, and one after a `;` as a step of a working.
    let has_odd_minus = written.contains("--") || written.contains("; -");
    has_small_x || has_odd_minus || written.split(' ').any(mixes_scripts)
}

/// In a word of two scripts, the one without spaces may read back as prose.
fn mixes_scripts(word: &str) -> bool {
    let is_cased =
        |letter: char| letter.is_uppercase() || letter.is_lowercase() || letter.is_numeric();
    let is_uncased = |letter: char| letter.is_alphabetic() && !is_cased(letter);
    word.contains(is_cased) && word.contains(is_uncased)
}
