//! The checker. It shares no code with the techniques or the solver: it takes each step's reason,
//! and confirms every claim in it from the puzzle and from the steps that it cites.

mod boards;
mod bounds;
mod conclusions;
mod digits;
mod ending;
mod equation;
mod goal;
mod grid;
mod inference;
mod numbers;
mod polynomial;
mod premises;
mod record;
mod restatement;
mod rules;
mod values;
mod walk;

use sumsmith_model::{Budget, Message, Position, message};
use sumsmith_proof::Explanation;

use premises::Premises;
use record::Record;

/// Why a proof was not confirmed.
#[derive(Clone, Debug, PartialEq)]
pub enum Failed {
    /// Which step, and why.
    Step(Message),
    /// The budget ran out.
    Stopped,
}

/// Putting a proof to the checker.
pub trait Verify {
    /// Confirms every step and, if the proof [is checkable](Explanation::is_checkable), that the
    /// steps lead to its ending.
    fn verify(&self, budget: &Budget) -> Result<(), Failed>;

    /// Whether the checker confirms all that the proof claims, in time.
    fn is_verified(&self, budget: &Budget) -> bool;
}

impl Verify for Explanation {
    fn verify(&self, budget: &Budget) -> Result<(), Failed> {
        verify_from(self, &Position::default(), budget)
    }

    fn is_verified(&self, budget: &Budget) -> bool {
        self.is_checkable() && self.verify(budget).is_ok()
    }
}

/// Checks a proof whose steps start from a player's position.
pub fn verify_from(
    explanation: &Explanation,
    position: &Position,
    budget: &Budget,
) -> Result<(), Failed> {
    if !explanation.puzzle.has_small_domains() {
        return boards::check(explanation, position, budget);
    }
    let at_the_end =
        |flaw: Flaw| Failed::Step(message!("proof-check-ending", flaw = flaw.message()));
    let premises = Premises::new(&explanation.puzzle, &explanation.catalogue);
    let premises = premises.ok_or_else(|| at_the_end(Flaw::NotThePuzzles))?;
    let ends = walk::all_ends(Record::new(&premises, position), &explanation.steps, budget)?;
    ending::check(explanation, &ends).map_err(at_the_end)
}

/// What can be wrong with a step.
#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Flaw {
    NotThePuzzles,
    Arithmetic,
    Candidates,
    List,
    Bound,
    Cases,
    Board,
    Conclusion,
}

impl Flaw {
    fn message(self) -> Message {
        message!("proof-flaw", flaw = <&str>::from(self))
    }
}

type Verdict = Result<(), Flaw>;

fn demand(holds: bool, flaw: Flaw) -> Verdict {
    if holds { Ok(()) } else { Err(flaw) }
}
