//! A digit that would make its number too large or too small for the rest of the rule.

use super::numbers::Reading;
use crate::state::View;
use sumsmith_model::Digits;
use sumsmith_proof::reason::{Finding, Isolation, Misfit, Reason};

/// Rules out as many as it can of the greatest, or else of the least, candidates of the first digit.
pub(super) fn find(isolation: &Isolation, number: usize, view: View) -> Option<(Finding, Reason)> {
    let var = view.model.legend.numbers[number]
        .first()?
        .unknown()
        .filter(|&var| view.is_open(var))?;
    let candidates: Vec<u8> = view.digits(var).iter().collect();
    let attempt = |digit: u8, is_above: bool| {
        let beyond = if is_above {
            Digits::ALL - Digits::below(digit)
        } else {
            Digits::below(digit + 1)
        };
        let mut state = view.state.clone();
        state.cells[var].digits = state.cells[var].digits & beyond;
        let supposing = View {
            state: &state,
            ..view
        };
        let reading = Reading::estimate(isolation, supposing)?;
        let Reading::Estimate {
            start: Err(Misfit::Above(_) | Misfit::Below(_) | Misfit::TooLong),
            ..
        } = reading
        else {
            return None;
        };
        let finding = view.narrowed(
            [(var, Digits::ALL - beyond)],
            5 + reading.find(isolation, supposing)?.cost,
        )?;
        Some((
            finding,
            Reason::Limit {
                var,
                digit,
                is_above,
                estimate: reading.reason(isolation.clone()).into(),
            },
        ))
    };
    let above = candidates
        .iter()
        .skip(1)
        .rev()
        .map_while(|&digit| attempt(digit, true))
        .last();
    let (_, below) = candidates.split_last()?;
    above.or_else(|| {
        below
            .iter()
            .map_while(|&digit| attempt(digit, false))
            .last()
    })
}
