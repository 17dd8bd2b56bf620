//! Playing a plan through once more to make its steps, with reasons and words if they are to be shown.

mod focus;
mod knowledge;

use sumsmith_model::{Digits, Number, Subject, Value};
use sumsmith_proof::reason::{Change, Finding, Restatement, Var};
use sumsmith_proof::{Case, Phraser, Reason, Step, Technique};

use crate::search::{Aim, Branch, Look, Memory, Move, Solutions, Split};
use crate::setup::Setup;
use crate::state::State;
use crate::techniques::{fill_in, read_off};
use crate::view::View;
use focus::focus;
use knowledge::{Knowledge, Shown};

const COST_OF_REWRITING: u32 = 6;
const COST_OF_IDEA: u32 = 15;
const COST_OF_BLOCKS: u32 = 35;

/// Who the steps are for.
#[derive(Clone, Copy)]
pub(crate) enum Audience<'a> {
    /// Only their techniques and costs are wanted.
    Grader,
    /// They are shown in a numbered list, so that one can name another.
    Reader(&'a Phraser<'a>),
    /// They are shown one at a time.
    Player(&'a Phraser<'a>),
}

pub(crate) struct Narrator<'m, 'a> {
    memory: &'m mut Memory<'a>,
    setup: &'a Setup<'a>,
    aim: &'m Aim,
    solutions: &'m Solutions<'m>,
    audience: Audience<'m>,
    /// How many steps there have been, and how many of those are not inside a table.
    count: usize,
    listed: usize,
    /// For each restated rule, the step that states it.
    stated: Vec<(usize, usize)>,
}

impl<'m, 'a> Narrator<'m, 'a> {
    pub fn new(
        memory: &'m mut Memory<'a>,
        aim: &'m Aim,
        solutions: &'m Solutions<'m>,
        audience: Audience<'m>,
    ) -> Self {
        Self {
            setup: memory.setup,
            memory,
            aim,
            solutions,
            audience,
            count: 0,
            listed: 0,
            stated: Vec::new(),
        }
    }

    fn phraser(&self) -> Option<&'m Phraser<'m>> {
        match self.audience {
            Audience::Grader => None,
            Audience::Reader(phraser) | Audience::Player(phraser) => Some(phraser),
        }
    }

    /// The steps, and the state that they leave.
    pub fn tell(mut self, start: &State, branch: &Branch) -> (Vec<Step>, State) {
        let mut knowledge = Knowledge::new(start.clone());
        let mut steps = self.restatements(&mut knowledge, branch);
        steps.extend(self.branch(&mut knowledge, branch));
        (steps, knowledge.state)
    }

    /// A step for each restated rule that the plan uses.
    fn restatements(&mut self, knowledge: &mut Knowledge, branch: &Branch) -> Vec<Step> {
        let setup = self.setup;
        let toolkit = self.memory.toolkit;
        let mut used = Vec::new();
        branch.each_move(&mut |step| match step {
            Move::Look(look) => used.extend(toolkit.deductions[look.deduction].rule(setup)),
            Move::Split(split) => used.extend(toolkit.forks[split.fork].rule(setup)),
        });
        if matches!(self.aim, Aim::Value(_)) {
            // Any of them may be what the value is read off.
            used.extend(
                setup
                    .rules
                    .iter()
                    .enumerate()
                    .filter(|(_, rule)| rule.sides.is_some())
                    .map(|(index, _)| index),
            );
        }
        let mut steps = Vec::new();
        for (rule, facts) in setup.rules.iter().enumerate() {
            let Some(how) = &facts.restatement else {
                continue;
            };
            let (technique, cost) = match how {
                Restatement::MultiplyAcross { .. } | Restatement::WithoutPoints { .. } => {
                    (Technique::MultiplyAcross, COST_OF_REWRITING)
                }
                Restatement::Cancel { .. } => (Technique::Cancel, COST_OF_IDEA),
                Restatement::Blocks { .. } => (Technique::Blocks, COST_OF_BLOCKS),
                Restatement::Swap(..) => (Technique::Swap, COST_OF_IDEA),
                Restatement::Target => (Technique::Target, COST_OF_IDEA),
            };
            if used.contains(&rule) {
                let step = self.start_step(
                    technique,
                    Reason::Restate {
                        rule,
                        how: how.clone(),
                    },
                    Finding::costing(cost),
                );
                self.stated.push((rule, step.number));
                steps.push(self.finish_step(step, knowledge, &[], None));
            }
        }
        steps
    }

    fn branch(&mut self, knowledge: &mut Knowledge, branch: &Branch) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::new();
        for planned in &branch.moves {
            let step = match planned {
                Move::Look(look) => self.look(knowledge, look, steps.last()),
                Move::Split(split) => self.split(knowledge, split),
            };
            let Some(step) = step else {
                continue;
            };
            let is_over = step.is_contradiction()
                || matches!(planned, Move::Split(Split { survivor: None, .. }));
            steps.push(step);
            if is_over {
                return steps;
            }
        }
        steps.extend(self.last_step(knowledge));
        steps
    }

    fn look(
        &mut self,
        knowledge: &mut Knowledge,
        look: &Look,
        before: Option<&Step>,
    ) -> Option<Step> {
        let finding = Finding::clone(&*self.memory.look(look, &knowledge.state)?);
        let deduction = &self.memory.toolkit.deductions[look.deduction];
        let view = View::new(self.setup, &knowledge.state);
        let technique = deduction.technique_in(view);
        let Some(phraser) = self.phraser() else {
            let step = self.start_step(technique, Reason::Omitted, finding);
            return Some(self.finish_step(step, knowledge, &[], None));
        };
        let mut reason = deduction.reason(view)?;
        knowledge.recall(&mut reason);
        let step = self.start_step(technique, reason, finding);
        let mut step = self.finish_step(
            step,
            knowledge,
            &deduction.scope(self.setup),
            deduction.rule(self.setup),
        );
        if let Some(sequel) =
            before.and_then(|before| phraser.sequel(&before.reason, &step.reason, &step.finding))
        {
            step.in_brief = sequel.brief;
            // A hint is read by itself.
            if matches!(self.audience, Audience::Reader(_)) {
                step.message = sequel.full;
            }
        }
        Some(step)
    }

    fn solution_from(&self, state: &State) -> Option<&'m [u8]> {
        self.solutions
            .iter()
            .copied()
            .find(|solution| state.allows(solution))
    }

    /// The step that takes a branch to its aim, where something is still open.
    fn last_step(&mut self, knowledge: &mut Knowledge) -> Option<Step> {
        let view = View::new(self.setup, &knowledge.state);
        let step = match self.aim {
            Aim::Solution => {
                let reason = fill_in::reason(view)?;
                let finding = fill_in::finding(self.solution_from(view.state)?, view)?;
                self.start_step(Technique::FillIn, reason, finding)
            }
            Aim::Value(_) => {
                let found = read_off::find(view)?;
                let step = self.start_step(
                    Technique::ReadOff,
                    found.reason,
                    Finding::costing(found.cost),
                );
                return Some(self.finish_step(
                    step,
                    knowledge,
                    &self.setup.rules[found.rule].unknowns,
                    Some(found.rule),
                ));
            }
            Aim::Unknowns(_) => return None,
        };
        Some(self.finish_step(step, knowledge, &[], None))
    }

    fn split(&mut self, knowledge: &mut Knowledge, split: &Split) -> Option<Step> {
        let setup = self.setup;
        let fork = &self.memory.toolkit.forks[split.fork];
        let view = View::new(setup, &knowledge.state);
        let mut finding = Finding::costing(fork.cases(view)?.cost);
        finding.is_dead_end =
            split.survivor.is_none() && split.rows.iter().all(|row| row.branch.is_dead);
        for &(var, digit) in split.survivor.iter().flatten() {
            finding.changes.push(Change {
                var,
                left: Digits::only(digit),
                gone: view.digits(var).without(digit),
            });
        }
        let reason = if self.phraser().is_some() {
            fork.reason(view)?
        } else {
            Reason::Omitted
        };
        let before = knowledge.in_table();
        let mut step = self.start_step(fork.technique(), reason, finding);
        step.is_split = true;
        let mut step = self.finish_step(step, knowledge, &fork.scope(setup), fork.rule(setup));
        for row in &split.rows {
            let mut supposing = before.clone();
            supposing.state.assume(setup, &row.case);
            let settled = newly_placed(setup, &before.state, &supposing.state);
            let mut case = Case::new(
                settled,
                self.branch(&mut supposing, &row.branch),
                row.branch.is_dead,
            );
            case.assumption = row.case.clone();
            if let Some(phraser) = self.phraser() {
                case.supposition = phraser.supposition(&step.reason, &row.case);
                case.heading = phraser.heading(&step.reason, &row.case);
                if !case.is_dead_end && self.aim.is_reached(View::new(setup, &supposing.state)) {
                    let solution = self
                        .solution_from(&supposing.state)
                        .map(|solution| as_values(solution, setup));
                    case.outcome = solution.map(|solution| {
                        phraser.outcome(&solution, asked_value(&solution, setup).as_ref())
                    });
                }
            }
            step.cases.push(case);
        }
        if let Some(phraser) = self.phraser() {
            let phrases = phraser.split(&step.reason, &step.finding, split.rows.len());
            step.message = phrases.full;
            step.in_brief = phrases.brief;
            step.survivor = split
                .survivor
                .as_ref()
                .map(|case| phraser.heading(&step.reason, case));
        }
        Some(step)
    }

    fn start_step(&mut self, technique: Technique, reason: Reason, finding: Finding) -> Step {
        self.count += 1;
        Step::new(self.count, technique, reason, finding)
    }

    /// Gives a step its citations and its words, and moves the reader's knowledge on past it.
    fn finish_step(
        &mut self,
        mut step: Step,
        knowledge: &mut Knowledge,
        scope: &[Var],
        rule: Option<usize>,
    ) -> Step {
        let setup = self.setup;
        if let Some(phraser) = self.phraser() {
            step.uses = knowledge.steps_about(scope);
            step.uses.extend(
                self.stated
                    .iter()
                    .filter(|(stated, _)| Some(*stated) == rule)
                    .map(|(_, number)| *number),
            );
            step.uses.sort_unstable();
            step.uses.dedup();
            step.focus = focus(setup, &step, scope);
            step.where_to_look = phraser.where_to_look(&step.reason, &step.finding);
            if !step.is_split {
                let phrases = phraser.step(&step.reason, &step.finding, &|var, digits| {
                    knowledge.ruled_out_in(var, digits, setup)
                });
                step.message = phrases.full;
                step.in_brief = phrases.brief;
            }
        }
        let before = knowledge.state.clone();
        let changed = knowledge.state.apply(setup, &step.finding);
        step.settled = newly_placed(setup, &before, &knowledge.state);
        if self.phraser().is_some() {
            let shown = self.next_place(knowledge);
            knowledge.note_narrowings(&mut step, shown, changed.to_vec(), &before, setup);
        }
        step
    }

    /// Where the step that is being told stands. One in the list takes the next number.
    fn next_place(&mut self, knowledge: &Knowledge) -> Shown {
        if knowledge.is_in_table {
            Shown::InTable
        } else if matches!(self.audience, Audience::Reader(_)) {
            self.listed += 1;
            Shown::InList(self.listed)
        } else {
            Shown::AsHint
        }
    }
}

/// The digits of a solution, without its carries.
pub(crate) fn as_values(solution: &[u8], setup: &Setup) -> Vec<Value> {
    solution[..setup.unknowns()]
        .iter()
        .map(|&digit| digit.into())
        .collect()
}

/// The value of the question's expression in a solution.
pub(crate) fn asked_value(solution: &[Value], setup: &Setup) -> Option<Number> {
    setup
        .puzzle
        .question
        .as_ref()?
        .expr()?
        .value(setup.base, solution)
        .ok()
}

fn newly_placed(setup: &Setup, before: &State, after: &State) -> Vec<(Subject, Value)> {
    let mut placed = Vec::new();
    for (var, (before, after)) in before.vars.iter().zip(&after.vars).enumerate() {
        if after.is_placed && !before.is_placed {
            placed.extend(
                setup
                    .subject(var)
                    .zip(after.digits.single().map(Value::from)),
            );
        }
    }
    placed
}
