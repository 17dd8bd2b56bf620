//! A puzzle as source in the permutation language.

use super::Program;
use sumsmith_model::{Error, ErrorKind, Setting};
use sumsmith_solve::strategy::{Model, Plan, Strategy};

/// The source that draws a puzzle's letters in the order in which its columns need them.
pub(super) fn permutation(model: &Model, order: &[usize]) -> Result<Program, Error> {
    let puzzle = &model.puzzle;
    let pool = model.pools.first().copied().unwrap_or_default();
    let unfit = match model.pools.len() {
        _ if puzzle.has_blanks() && puzzle.rules.distinct_blanks => {
            Some("its blanks have no names")
        }
        _ if puzzle.has_blanks() => Some("it has blanks, which may share a digit"),
        _ if puzzle.rules.shared_digits => Some("its letters may share a digit"),
        0 => Some("it has no letters"),
        letters => (letters > pool.len()).then_some("it has more letters than digits"),
    };
    if let Some(why) = unfit {
        return Err(ErrorKind::Unmet
            .because(format!("this puzzle is not a permutation: {why}"))
            .with_help("try " + Setting::To.to("prolog")));
    }
    let values: Vec<_> = pool.iter().map(|digit| digit.to_string()).collect();
    let names: Vec<_> = Plan::new(model, Strategy::Column, order)
        .order()
        .into_iter()
        .map(|at| model.name(at))
        .collect();
    let text = format!(
        "dsl permute for \"pro\"\n  domain v values {}\n  names {}\nend\n",
        values.join(" "),
        names.join(" ")
    );
    Ok(Program {
        text,
        notes: Vec::new(),
    })
}
