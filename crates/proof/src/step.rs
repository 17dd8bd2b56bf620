//! A proof's steps, each with its reason and its words.

use sumsmith_model::{Digits, Message, Puzzle, Subject, Value};

use crate::Technique;
use crate::boards::BoardReason;
use crate::reason::{Assumption, Finding, Reason};

/// What to light up on the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Focus {
    pub unknowns: Vec<usize>,
    /// Columns of the drawn sum, from the units.
    pub places: Vec<usize>,
    /// Indices among the puzzle's `lines`.
    pub sums: Vec<usize>,
}

/// One deduction.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// From 1, in the order of reading, with the steps inside cases counted.
    pub number: usize,
    /// The earlier steps that it rests on. What is placed stands on the board for all to use.
    pub uses: Vec<usize>,
    pub technique: Technique,
    pub reason: Reason,
    pub finding: Finding,
    /// Whether it splits into cases. Those that fail are in `cases`, and one that is left is settled.
    pub is_split: bool,
    pub cases: Vec<Case>,
    /// The heading of the case that a split leaves.
    pub survivor: Option<Message>,
    /// The values that it writes on the board.
    pub settled: Vec<(Subject, Value)>,
    /// The candidates that it strikes out, of what it does not settle.
    pub eliminated: Vec<(Subject, Digits)>,
    pub focus: Focus,
    /// The reasoning, in a few short sentences.
    pub message: Message,
    /// The same in few words, for a table.
    pub in_brief: Message,
    /// Where to look, without the reasoning.
    pub where_to_look: Message,
}

/// A supposition and what follows from it: one row of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// The digits that it supposes, with the carries that the board does not show.
    pub assumption: Assumption,
    /// They end in a contradiction or, where there are several solutions, perhaps in one of those.
    pub steps: Vec<Step>,
    pub is_dead_end: bool,
    /// The values that it writes on the board.
    pub settled: Vec<(Subject, Value)>,
    /// `Suppose E = 4.`
    pub supposition: Message,
    /// `E = 4`
    pub heading: Message,
    /// The solution or the value that it arrives at, if it arrives at one itself.
    pub outcome: Option<Message>,
}

impl Step {
    /// A step that cites nothing, changes nothing on the board and has no words yet.
    pub fn new(number: usize, technique: Technique, reason: Reason, finding: Finding) -> Self {
        Self {
            number,
            uses: Vec::new(),
            technique,
            reason,
            finding,
            is_split: false,
            cases: Vec::new(),
            survivor: None,
            settled: Vec::new(),
            eliminated: Vec::new(),
            focus: Focus::default(),
            message: Message::sentences([]),
            in_brief: Message::sentences([]),
            where_to_look: Message::sentences([]),
        }
    }

    /// A step on a board of whole numbers, with its reason's technique, cost and message.
    pub fn on_board(number: usize, reason: BoardReason, puzzle: &Puzzle) -> Self {
        let message = reason.message(puzzle);
        let finding = Finding {
            cost: reason.cost(),
            ..Finding::default()
        };
        Self {
            in_brief: message.clone(),
            message,
            ..Self::new(number, reason.technique(), Reason::Board(reason), finding)
        }
    }

    /// The technique's name, as docs/explaining.md lists it.
    pub fn technique(&self) -> &'static str {
        self.technique.name()
    }

    /// What it settles. The value is then no candidate of any unknown that must differ.
    pub fn placed(&self) -> &[(Subject, Value)] {
        &self.settled
    }

    /// The candidates that it strikes out, one by one.
    pub fn eliminated(&self) -> impl Iterator<Item = (Subject, u8)> {
        self.eliminated
            .iter()
            .flat_map(|&(subject, digits)| digits.iter().map(move |digit| (subject, digit)))
    }

    /// The rows of its table, if it has one.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    pub fn is_contradiction(&self) -> bool {
        self.finding.is_dead_end
    }

    /// Visits itself and the steps inside its cases, in the order of reading.
    pub fn visit<'a>(&'a self, visitor: &mut impl FnMut(&'a Self)) {
        visitor(self);
        for case in &self.cases {
            for step in &case.steps {
                step.visit(visitor);
            }
        }
    }

    /// Itself and the steps inside its cases.
    pub fn length(&self) -> usize {
        let mut length = 0;
        self.visit(&mut |_| length += 1);
        length
    }

    /// What it costs its reader, with its table.
    pub fn cost(&self) -> u64 {
        let mut cost = 0;
        self.visit(&mut |step| {
            cost += u64::from(step.finding.cost);
            for case in &step.cases {
                cost += u64::from(Case::cost_of_supposing(case.assumption.len()));
            }
        });
        cost
    }

    /// The last of these steps, after those of the others that it rests on.
    pub fn needed_for_last(steps: Vec<Self>) -> Vec<Self> {
        let mut needed = Vec::new();
        let mut cited = Vec::new();
        for step in steps.into_iter().rev() {
            // A split does not cite the equation that it was restated from.
            let is_restatement = matches!(step.reason, Reason::Restate { .. });
            if needed.is_empty() || is_restatement || cited.contains(&step.number) {
                step.visit(&mut |inner| cited.extend_from_slice(&inner.uses));
                needed.push(step);
            }
        }
        needed.reverse();
        needed
    }
}

impl Case {
    /// A case with no words yet.
    pub fn new(settled: Vec<(Subject, Value)>, steps: Vec<Step>, is_dead_end: bool) -> Self {
        Self {
            assumption: Assumption::new(),
            steps,
            is_dead_end,
            settled,
            supposition: Message::sentences([]),
            heading: Message::sentences([]),
            outcome: None,
        }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// What it costs a reader to take on so many values at the head of a row.
    pub fn cost_of_supposing(values: usize) -> u32 {
        const COST_OF_ROW: u32 = 1;
        const COST_PER_VALUE: u32 = 2;
        COST_OF_ROW + COST_PER_VALUE * values as u32
    }
}
