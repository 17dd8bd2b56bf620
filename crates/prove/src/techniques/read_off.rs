//! An equation gives the value that is asked for, whatever its letters are. This ends a proof, so it is no deduction.

use sumsmith_model::{Number, Op};
use sumsmith_proof::Reason;
use sumsmith_proof::reason::Var;

use super::combine::{Combination, Part, equation_pairs};
use super::place_value::is_worth_collecting;
use crate::algebra::EquationSource;
use crate::algebra::Form;
use crate::view::View;

const COST: u32 = 12;
const COST_PER_TERM: u32 = 2;
/// Columns past this many are not added in pairs.
const MOST_COLUMNS: usize = 6;

pub(crate) struct ReadOff {
    pub reason: Reason,
    pub rule: usize,
    pub cost: u32,
}

/// The value of `asked`, if its terms are a multiple of those of an equation.
fn value_by(asked: &Form, equation: &Form) -> Option<Number> {
    let &(first, weight) = asked.terms.first()?;
    let scale = i128::from(equation.weight(first));
    let is_in_proportion = |&(var, own): &(Var, i64)| {
        i128::from(own) * scale == i128::from(equation.weight(var)) * i128::from(weight)
    };
    if scale == 0
        || asked.terms.len() != equation.terms.len()
        || !asked.terms.iter().all(is_in_proportion)
    {
        return None;
    }
    let top =
        i128::from(asked.constant) * scale - i128::from(weight) * i128::from(equation.constant);
    Number::Small(top)
        .apply(Op::Divide, &Number::Small(scale))
        .ok()
}

pub(crate) fn find(view: View) -> Option<ReadOff> {
    let setup = view.setup;
    let asked = Form::of_formula(setup.asked.as_ref()?, view)?;
    // One letter is found by an ordinary step, which writes it on the board.
    if asked.terms.len() < 2 {
        return None;
    }
    let columns = (0..setup.columns.len()).filter(|&index| setup.columns[index].is_plain());
    let columns: Vec<Part> = columns.take(MOST_COLUMNS).map(Part::Column).collect();
    let rules = (0..setup.rules.len())
        .filter(|&rule| is_worth_collecting(rule, setup))
        .map(Part::Rule);
    let cost = COST + COST_PER_TERM * asked.terms.len() as u32;
    for part in rules.chain(columns.iter().copied()) {
        if let Some((mut form, source)) = part.form(view)
            && let Some(value) = value_by(&asked, &form)
        {
            // In the order of the question, the equation may be the answer as it stands.
            form.terms
                .sort_by_key(|&(var, _)| asked.terms.iter().position(|(other, _)| *other == var));
            return Some(ReadOff {
                reason: Reason::ReadOff {
                    equation: form.collected(source),
                    value,
                },
                rule: part.rule(setup),
                cost,
            });
        }
    }
    let mut pairs = equation_pairs(setup);
    for (index, &one) in columns.iter().enumerate() {
        let others = columns[index + 1..]
            .iter()
            .filter(|other| other.rule(setup) == one.rule(setup));
        pairs.extend(others.map(|&other| [one, other]));
    }
    for parts in pairs {
        for is_subtracted in [false, true] {
            let combination = Combination {
                parts,
                is_subtracted,
            };
            if let Some([_, _, form]) = combination.forms(view)
                && let Some(value) = value_by(&asked, &form)
            {
                let reason = Reason::ReadOff {
                    equation: combination.equation(view)?,
                    value,
                };
                return Some(ReadOff {
                    reason,
                    rule: combination.rule(setup),
                    cost: 2 * cost,
                });
            }
        }
    }
    None
}
