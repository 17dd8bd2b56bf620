//! What a step lights up on the board.

use sumsmith_proof::reason::{Equation, SetList, Source, Var};
use sumsmith_proof::{Focus, Reason, Step};

use crate::setup::Setup;

pub(super) fn focus(setup: &Setup, step: &Step, scope: &[Var]) -> Focus {
    let mut focus = Focus {
        unknowns: scope.into(),
        ..Focus::default()
    };
    match &step.reason {
        Reason::Sets(SetList { sum, .. }) | Reason::Divisors { sum, .. } => focus.sums.push(*sum),
        Reason::LeadingZeros
        | Reason::Copies
        | Reason::MissingRow
        | Reason::OnlyPlace { .. }
        | Reason::FillIn { .. } => {
            focus.unknowns = step
                .finding
                .changes
                .iter()
                .map(|change| change.var)
                .collect();
        }
        Reason::Pair { vars, .. } => focus.unknowns = vars.into(),
        Reason::Equation {
            equation:
                Equation {
                    source: Source::Column(id, _),
                    ..
                },
            ..
        } => {
            if let Some(column) = setup.columns.iter().find(|column| column.id == *id) {
                focus.unknowns = column.letters();
            }
        }
        _ => {}
    }
    for (column, _) in step
        .reason
        .equations()
        .into_iter()
        .filter_map(Equation::column)
    {
        if setup.drawn == Some(column.rule) {
            focus.places.push(column.place);
        }
    }
    focus.unknowns.retain(|&var| !setup.is_carry(var));
    focus.unknowns.sort_unstable();
    focus.unknowns.dedup();
    focus
}
