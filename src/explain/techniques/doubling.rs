//! A letter added to itself makes an even number, and its digit can be found by halving.

use super::super::equation::Equation;
use super::super::model::Var;
use super::last_unknown::one_letter;
use super::*;

pub(super) const TECHNIQUE: Technique =
    Technique { name: "doubling", level: Level::Easy, cost: 2, sites: columns, find, word };

/// The one term that is not doubled, among doubled letters.
fn odd_one(equation: &Equation) -> Option<Var> {
    let mut odd = equation.terms.iter().filter(|term| term.1 % 2 != 0);
    odd.next()
        .filter(|_| {
            odd.next().is_none() && equation.terms[..equation.letters].iter().any(|term| term.1 % 2 == 0)
        })
        .map(|term| term.0)
}

fn find(view: View, site: Site) -> Option<Finding> {
    let Site::Column(at) = site else { return None };
    let equation = Equation::of(&view.model.columns[at], view);
    if equation.letters == 1 {
        return (equation.terms[0].1.abs() > 1).then(|| equation.ways(view).finding(view))?;
    }
    let var = odd_one(&equation)?;
    let fits = |&digit: &u8| (view.model.value(var, digit) + equation.constant) % 2 == 0;
    view.narrow([(var, view.candidates(var).iter().filter(fits).collect())])
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Site::Column(at) = site else { return String::new() };
    let equation = Equation::of(&view.model.columns[at], view);
    let Some(var) = odd_one(&equation).filter(|_| equation.letters > 1) else {
        return format!("{}{}", view.column_opening(at), one_letter(view, &equation, finding, Some(at)));
    };
    let parity = if equation.constant % 2 == 0 { "even" } else { "odd" };
    let name = if var < view.model.unknowns { view.name(var) } else { "the carry".into() };
    let opening =
        format!("{}. A digit added to itself is even, so {name} must be {parity}", view.column_opening(at));
    match finding.of(var) {
        None => format!("{opening}. But no {parity} digit is left for it."),
        Some(digits) if digits.len() > 3 => format!("{opening}."),
        Some(_) => format!("{opening}: {}.", view.conclusion(finding, Some(at))),
    }
}
