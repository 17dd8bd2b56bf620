//! Small equations, and the ways to infer something from one.
//!
//! A technique that writes down an equation implements [`EquationSource`]. [`ByEquation`] then makes
//! it a deduction, by choosing among trying its ways, bounding a term, and seeing two letters equal.

mod bounds;
mod form;
mod twins;
mod ways;
mod written;

pub(crate) use form::Form;
pub(crate) use twins::Twins;
pub(crate) use ways::Ways;

use sumsmith_proof::reason::{Balance, Equation, Finding, Inference, Source, Var};
use sumsmith_proof::{Reason, Technique};

use crate::setup::Setup;
use crate::techniques::Deduction;
use crate::view::View;
use bounds::Bound;

/// Something that gives a small equation in what is still open.
pub(crate) trait EquationSource {
    fn technique(&self) -> Technique;

    /// Its technique, where that depends on what is inferred.
    fn technique_for(
        &self,
        _inference: &Inference,
        _equation: &Equation,
        _setup: &Setup,
    ) -> Technique {
        self.technique()
    }

    /// The rule that it comes from.
    fn rule(&self, setup: &Setup) -> usize;

    /// All that the equation depends on.
    fn scope(&self, setup: &Setup) -> Vec<Var>;

    /// The equation, and what it costs to write it down.
    fn form(&self, view: View) -> Option<(Form, u32)>;

    /// The same equation as the reader is to see it.
    fn equation(&self, view: View) -> Option<Equation>;

    /// See [`Deduction::is_subtle`].
    fn is_subtle(&self, _setup: &Setup) -> bool {
        true
    }

    /// See [`Deduction::is_algebra`].
    fn is_algebra(&self) -> bool {
        matches!(
            self.technique(),
            Technique::PlaceValue
                | Technique::Combine
                | Technique::Remainders
                | Technique::CastingOutNines
        )
    }

    /// See [`Deduction::is_local`].
    fn is_local(&self) -> bool {
        true
    }
}

pub(crate) struct ByEquation<S>(pub S);

/// The method that serves best for an equation.
enum Method {
    Ways,
    Twins(Twins),
    Bound(Bound),
}

/// Findings are compared by their costs, less these for what they achieve.
const WORTH_OF_PLACING: u32 = 10;
const WORTH_OF_CHANGE: u32 = 2;

fn rank(finding: &Finding, view: View) -> (bool, u32) {
    let worth = WORTH_OF_PLACING * finding.placings(view.setup.unknowns())
        + WORTH_OF_CHANGE * finding.changes.len() as u32;
    (!finding.is_dead_end, finding.cost.saturating_sub(worth))
}

fn infer(form: &Form, view: View) -> Option<(Finding, Method)> {
    let mut best = None;
    if form.balance != Balance::AtLeast {
        if let Some(twins) = Twins::of(form, None, view) {
            return Some((twins.find(view)?, Method::Twins(twins)));
        }
        let ways = Ways::new(form, view);
        if ways.has_single() {
            return None;
        }
        if ways.are_few_to_try() {
            best = ways.find().map(|finding| (finding, Method::Ways));
            // Where all the ways show nothing, neither do their bounds.
            if ways.letters() < 2 || best.is_none() && ways.are_always_told() {
                return best;
            }
        }
    }
    for bound in Bound::each(form, view) {
        if let Some(found) = bound.find(view)
            && best
                .as_ref()
                .is_none_or(|(best, _)| rank(&found, view) < rank(best, view))
        {
            best = Some((found, Method::Bound(bound)));
        }
    }
    best
}

/// Where no digit fits under the line of a column, that is because of the size of what is above it.
fn as_gap(inference: &Inference, equation: &Equation, view: View) -> Option<Inference> {
    let Inference::Solve { letter, fits, .. } = inference else {
        return None;
    };
    let is_column = matches!(equation.source, Source::Column(..));
    if !is_column || !fits.is_empty() || equation.left.iter().any(|term| term.has(*letter)) {
        return None;
    }
    let sides = bounds::gap(equation, view)?;
    Some(Inference::Gap { sides })
}

/// A dead end as two sides that can't meet: those that are written, or else those that it has once
/// its letters are collected.
fn with_gap(form: &Form, written: &Equation, view: View) -> Option<(Equation, Inference)> {
    for equation in [written.clone(), form.collected(written.source.clone())] {
        if let Some(sides) = bounds::gap(&equation, view) {
            return Some((equation, Inference::Gap { sides }));
        }
    }
    None
}

impl<S: EquationSource> ByEquation<S> {
    fn inference(&self, view: View) -> Option<(Equation, Inference)> {
        let (form, _) = self.0.form(view)?;
        let equation = self.0.equation(view)?;
        let inference = match infer(&form, view)? {
            (_, Method::Ways) => {
                let inference = Ways::new(&form, view).inference(false);
                as_gap(&inference, &equation, view).unwrap_or(inference)
            }
            (_, Method::Twins(twins)) => twins.inference(),
            (finding, Method::Bound(bound)) => {
                if finding.is_dead_end
                    && let Some(gap) = with_gap(&form, &equation, view)
                {
                    return Some(gap);
                }
                bound.inference(&equation, view)
            }
        };
        Some((equation, inference))
    }
}

impl<S: EquationSource> Deduction for ByEquation<S> {
    fn technique(&self) -> Technique {
        self.0.technique()
    }

    fn technique_in(&self, view: View) -> Technique {
        match self.inference(view) {
            Some((equation, inference)) => self.0.technique_for(&inference, &equation, view.setup),
            None => self.technique(),
        }
    }

    fn rule(&self, setup: &Setup) -> Option<usize> {
        Some(self.0.rule(setup))
    }

    fn scope(&self, setup: &Setup) -> Vec<Var> {
        self.0.scope(setup)
    }

    fn is_subtle(&self, setup: &Setup) -> bool {
        self.0.is_subtle(setup)
    }

    fn is_algebra(&self) -> bool {
        self.0.is_algebra()
    }

    fn is_local(&self) -> bool {
        self.0.is_local()
    }

    fn find(&self, view: View) -> Option<Finding> {
        let (form, cost_of_writing) = self.0.form(view)?;
        let (mut finding, _) = infer(&form, view)?;
        finding.cost += cost_of_writing;
        Some(finding)
    }

    fn reason(&self, view: View) -> Option<Reason> {
        let (equation, inference) = self.inference(view)?;
        Some(Reason::Equation {
            equation,
            inference,
        })
    }
}
