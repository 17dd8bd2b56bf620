//! The searches that a programming class writes. A plan is run here, or exported as Prolog.

pub mod columns;
mod model;
mod run;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

pub use columns::{Check, Column};
pub use model::Model;

use sumsmith_model::{Comparison, Constraint, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Draw every unknown, then test.
    Brute,
    /// Test each column as soon as its unknowns are drawn.
    Column,
}

/// Unknowns to draw, and what can be checked once they are.
#[derive(Debug, Default)]
pub struct Stage {
    pub draws: Vec<usize>,
    pub checks: Vec<Check>,
}

pub struct Plan {
    pub stages: Vec<Stage>,
}

fn not_zero(unknown: usize) -> Check {
    let (unknown, zero) = (Symbol::Unknown(unknown as u16), Symbol::Digit(0));
    Check::Holds(Constraint::Compare(
        unknown.into(),
        Comparison::NotEqual,
        zero.into(),
    ))
}

impl Plan {
    /// The unknowns in `order` are drawn first.
    pub fn new(model: &Model, strategy: Strategy, order: &[usize]) -> Self {
        let rest = (0..model.pools.len()).filter(|unknown| !order.contains(unknown));
        let mut draws: Vec<_> = order.iter().copied().chain(rest).collect();
        if strategy == Strategy::Brute {
            let leading = model.leading.iter().copied().map(not_zero);
            let checks = leading
                .chain(model.constraints.iter().cloned().map(Check::Holds))
                .collect();
            return Self {
                stages: vec![Stage { draws, checks }],
            };
        }
        let constraints = model.constraints.iter().enumerate();
        let mut chains: Vec<VecDeque<_>> = constraints
            .map(|(index, constraint)| columns::checks(constraint, index, model.puzzle.base()))
            .map(|checks| {
                checks
                    .into_iter()
                    .map(|check| (check.unknowns(), check))
                    .collect()
            })
            .collect();
        let (mut stages, mut stage) = (Vec::new(), Stage::default());
        let mut drawn = vec![false; draws.len()];
        loop {
            for chain in &mut chains {
                while chain
                    .front()
                    .is_some_and(|(unknowns, _)| unknowns.iter().all(|&at| drawn[at]))
                {
                    stage
                        .checks
                        .extend(chain.pop_front().map(|(_, check)| check));
                }
            }
            if !stage.checks.is_empty() {
                stages.push(std::mem::take(&mut stage));
            }
            // Past the order given, head for the check that lacks the fewest unknowns.
            let lacking = |unknowns: &[usize]| {
                let mut lacking: Vec<_> =
                    unknowns.iter().copied().filter(|&at| !drawn[at]).collect();
                let first = lacking.first().copied();
                lacking.sort_unstable();
                lacking.dedup();
                (lacking.len(), first)
            };
            let nearest = || {
                chains
                    .iter()
                    .filter_map(|chain| Some(lacking(&chain.front()?.0)))
                    .min_by_key(|&(count, _)| count)?
                    .1
            };
            let ordered = order.iter().copied().find(|&at| !drawn[at]);
            let Some(next) = ordered.or_else(nearest).or(draws.first().copied()) else {
                break;
            };
            draws.retain(|&at| at != next);
            drawn[next] = true;
            stage.draws.push(next);
            if model.leading.contains(&next) {
                stage.checks.push(not_zero(next));
            }
        }
        if !stage.draws.is_empty() {
            stages.push(stage);
        }
        Self { stages }
    }

    pub fn order(&self) -> Vec<usize> {
        self.stages
            .iter()
            .flat_map(|stage| stage.draws.iter().copied())
            .collect()
    }
}
