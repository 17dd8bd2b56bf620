//! A puzzle as source in the permutation language.

use sumsmith_model::{Error, ErrorKind, Message, Role, Setting, message};
use sumsmith_solve::strategy::Strategy;

use crate::Program;
use crate::problem::Problem;

/// The source that draws a puzzle's letters in the order in which its columns need them.
pub(crate) fn permutation(problem: &Problem) -> Result<Program, Error> {
    if let Some(cause) = obstacle(problem) {
        let help = message!("export-try", option = Setting::To.to("prolog"));
        return Err(ErrorKind::Unmet.because(cause).with_help(help));
    }
    let values: Vec<String> = problem.model.pools[0]
        .iter()
        .map(|digit| digit.to_string())
        .collect();
    let order = problem.plan(Strategy::Column).order();
    let names: Vec<&str> = order
        .into_iter()
        .map(|unknown| problem.puzzle.unknowns[unknown].name.as_str())
        .collect();
    Ok(Program::of(vec![format!(
        "dsl permute for \"pro\"\n  domain v values {}\n  names {}\nend\n",
        values.join(" "),
        names.join(" ")
    )]))
}

/// Why the puzzle is not one of names that take different values, if it is not.
fn obstacle(problem: &Problem) -> Option<Message> {
    let puzzle = problem.puzzle;
    let Some(pool) = problem.pools.first() else {
        return Some(message!("export-permute-no-letters"));
    };
    if puzzle.has_blanks() {
        Some(message!("export-permute-blanks"))
    } else if !puzzle.has_letters() && !puzzle.has_role(Role::Cell) {
        Some(message!("export-permute-no-letters"))
    } else if puzzle.rules.shared_digits {
        Some(message!("export-permute-shared-digits"))
    } else if problem.pools.len() as u64 > pool.len() {
        Some(message!("export-permute-too-many-letters"))
    } else {
        None
    }
}
