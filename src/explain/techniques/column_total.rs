//! A column whose digits are all known settles its carries, or fails.

use super::super::equation::Equation;
use super::*;

pub(super) const TECHNIQUE: Technique =
    Technique { name: "column-total", level: Level::Easy, cost: 1, sites: columns, find, word };

fn find(view: View, site: Site) -> Option<Finding> {
    let Site::Column(at) = site else { return None };
    let equation = Equation::of(&view.model.columns[at], view);
    (equation.letters == 0).then(|| equation.ways(view).finding(view))?
}

fn word(view: View, site: Site, finding: &Finding) -> String {
    let Site::Column(at) = site else { return String::new() };
    let column = &view.model.columns[at];
    let equation = Equation::of(column, view);
    let open_carry = column.carry_in.filter(|&carry| view.is_open(carry));
    match (&equation.listed_ways(view)[..], open_carry) {
        ([], Some(carry)) => {
            format!(
                "{}. No carry of {} makes that true.",
                view.column_opening(at),
                view.values(carry, view.candidates(carry))
            )
        }
        ([], None) => {
            let (left, right) = view.column_sides(column, &|var| view.known(var));
            let verb =
                if column.carry_out.is_some_and(|carry| view.is_open(carry)) { "end in" } else { "make" };
            format!("In {}, {left} would have to {verb} {right}, and it does not.", view.column_name(at))
        }
        ([way], None) => format!(
            "In {}, {}, so {}.",
            view.column_name(at),
            view.column_way(at, &equation, way),
            view.conclusion(finding, Some(at))
        ),
        _ => format!("{}, so {}.", view.column_opening(at), view.conclusion(finding, Some(at))),
    }
}
