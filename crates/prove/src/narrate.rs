//! Playing a plan through once more, to give each step its reason and its words.

use super::model::Model;
use super::search::{Aim, Branch, Move, Split};
use super::state::{State, View, outsiders};
use super::techniques::fill_in;
use sumsmith_model::{Digits, Message, Subject};
use sumsmith_proof::Technique;
use sumsmith_proof::reason::{Change, Finding, Line, Reason, Restatement, Source, Var};
use sumsmith_proof::words::Voice;
use sumsmith_proof::{Case, Focus, Step};

/// What the reader knows at some point.
#[derive(Clone)]
struct Page {
    state: State,
    /// What steps have left each unknown, taken digits aside.
    told: Vec<Digits>,
    /// For each unknown and carry, the steps that have narrowed it.
    history: Vec<Vec<usize>>,
    /// Relations that have been stated.
    relations: Vec<Line>,
}

pub(super) struct Narrator<'a> {
    model: &'a Model<'a>,
    aim: &'a Aim,
    solutions: &'a [Vec<u8>],
    /// Without a voice the steps have no words, which is enough to rate them.
    voice: Option<&'a Voice<'a>>,
    count: usize,
    /// For each restated rule, the step that states it.
    stated: Vec<(usize, usize)>,
}

/// A carry is shown only where the board has a box for it.
pub(super) fn subject(model: &Model, var: Var) -> Option<Subject> {
    let Some(carry) = var.checked_sub(model.legend.unknowns) else {
        return Some(Subject::Unknown(var));
    };
    let column = model.legend.carries[carry];
    (model.drawn == Some(column.rule)).then_some(Subject::Carry(column.place))
}

impl<'a> Narrator<'a> {
    pub(super) fn new(
        model: &'a Model<'a>,
        aim: &'a Aim,
        solutions: &'a [Vec<u8>],
        voice: Option<&'a Voice<'a>>,
    ) -> Self {
        Self {
            model,
            aim,
            solutions,
            voice,
            count: 0,
            stated: Vec::new(),
        }
    }

    /// The steps, and the state that they leave.
    pub(super) fn tell(mut self, start: &State, branch: &Branch) -> (Vec<Step>, State) {
        let (model, view) = (
            self.model,
            View {
                model: self.model,
                state: start,
            },
        );
        let told = (0..start.cells.len())
            .map(|var| view.digits(var) | view.taken(var) & model.start[var])
            .collect();
        let mut page = Page {
            state: start.clone(),
            told,
            history: vec![Vec::new(); start.cells.len()],
            relations: Vec::new(),
        };
        let mut is_used = vec![false; model.rules.len()];
        branch.each_move(&mut |it| {
            let rule = match it {
                Move::Look(look) => look.spot.rule(model),
                Move::Split(split) => split.fork.rule(model),
            };
            rule.into_iter().for_each(|rule| is_used[rule] = true);
        });
        let mut steps = Vec::new();
        for (rule, how) in model
            .rules
            .iter()
            .enumerate()
            .filter_map(|(at, it)| Some((at, it.restatement.clone().filter(|_| is_used[at])?)))
        {
            let cost = match how {
                Restatement::MultiplyAcross { .. } | Restatement::WithoutPoints { .. } => 6,
                Restatement::Cancel { .. } | Restatement::Swap(..) | Restatement::Aim => 15,
            };
            let step = self.step(
                &mut page,
                Reason::Restate { rule, how },
                Finding {
                    cost,
                    ..Finding::default()
                },
                &[],
                None,
            );
            self.stated.push((rule, step.number));
            steps.push(step);
        }
        steps.extend(self.branch(&mut page, branch));
        (
            steps.into_iter().map(Step::with_english).collect(),
            page.state,
        )
    }

    fn branch(&mut self, page: &mut Page, branch: &Branch) -> Vec<Step> {
        let (model, mut steps) = (self.model, Vec::<Step>::new());
        for it in &branch.moves {
            let view = View {
                model,
                state: &page.state,
            };
            let step = match it {
                Move::Look(look) => {
                    let Some((finding, reason)) =
                        look.find(view).zip(look.spot.reason(view, &page.told))
                    else {
                        continue;
                    };
                    let mut step = self.step(page, reason, finding, &look.spot.scope(model), None);
                    step.uses.extend(
                        self.stated
                            .iter()
                            .filter(|it| Some(it.0) == look.spot.rule(model))
                            .map(|it| it.1),
                    );
                    if steps.last().is_some_and(|last| {
                        matches!(last.reason, Reason::Bound { .. } | Reason::Differ { .. })
                            && last.reason.line() == step.reason.line()
                    }) {
                        let sequel = self
                            .voice
                            .and_then(|voice| voice.sequel(&step.reason, &step.finding));
                        step.in_brief = sequel.map_or(step.in_brief, Message::Verbatim);
                    }
                    step
                }
                Move::Split(split) => {
                    let Some(step) = self.split(page, split) else {
                        continue;
                    };
                    step
                }
            };
            let is_over =
                step.is_contradiction() || matches!(it, Move::Split(Split { survivor: None, .. }));
            steps.push(step);
            if is_over {
                return steps;
            }
        }
        steps.extend(self.fill_in(page));
        steps
    }

    fn fill_in(&mut self, page: &mut Page) -> Option<Step> {
        let view = View {
            model: self.model,
            state: &page.state,
        };
        let reason = fill_in(view).filter(|_| matches!(self.aim, Aim::Solution))?;
        let solution = self.solutions.iter().find(|values| {
            values
                .iter()
                .zip(&page.state.cells)
                .all(|(&value, cell)| cell.digits.has(value))
        })?;
        let open = (0..self.model.legend.unknowns).filter(|&var| view.is_open(var));
        let finding = view.narrowed(open.map(|var| (var, Digits::only(solution[var]))), 8)?;
        // Every row must be multiplied out, and then added or subtracted.
        let cost = finding.cost + finding.changes.len() as u32;
        Some(self.step(page, reason, Finding { cost, ..finding }, &[], None))
    }

    fn split(&mut self, page: &mut Page, split: &Split) -> Option<Step> {
        let (model, view) = (
            self.model,
            View {
                model: self.model,
                state: &page.state,
            },
        );
        let (reason, cost) = (split.fork.reason(view)?, split.fork.cases(view)?.cost);
        let change = |&(var, digit): &(Var, u8)| Change {
            var,
            left: Digits::only(digit),
            gone: view.digits(var).without(digit),
        };
        let is_dead_end =
            split.survivor.is_none() && split.rows.iter().all(|row| row.branch.is_dead);
        let finding = Finding {
            changes: split.survivor.iter().flatten().map(change).collect(),
            is_dead_end,
            cost,
            ..Finding::default()
        };
        let before = page.clone();
        let mut step = self.step(
            page,
            reason,
            finding,
            &split.fork.scope(model),
            Some(split.rows.len()),
        );
        step.survivor = split
            .survivor
            .as_ref()
            .zip(self.voice)
            .map(|(case, voice)| Message::Verbatim(voice.label(&step.reason, case)));
        for row in &split.rows {
            let mut page = before.clone();
            page.state.assume(model, &row.case, &mut |_| {});
            let placed = newly_placed(model, &before.state, &page.state);
            let steps = self.branch(&mut page, &row.branch);
            let mut case = Case {
                assumption: row.case.clone(),
                ..Case::new(placed, steps, row.branch.is_dead)
            };
            if let Some(voice) = self.voice {
                let view = View {
                    model,
                    state: &page.state,
                };
                let values: Vec<_> = (0..model.legend.unknowns)
                    .map(|var| view.known(var).unwrap_or(0))
                    .collect();
                case.outcome = (!row.branch.is_dead && self.aim.is_reached(view))
                    .then(|| Message::Verbatim(voice.result(&values)));
                (case.supposition, case.heading) = (
                    Message::Verbatim(voice.suppose(&step.reason, &row.case)),
                    Message::Verbatim(voice.label(&step.reason, &row.case)),
                );
            }
            step.cases.push(case);
        }
        Some(step)
    }

    /// Makes a step, and moves the page on past it. `rows` is for a split.
    fn step(
        &mut self,
        page: &mut Page,
        mut reason: Reason,
        finding: Finding,
        scope: &[Var],
        rows: Option<usize>,
    ) -> Step {
        let (model, before) = (self.model, page.state.clone());
        self.count += 1;
        recall(&mut reason, &mut page.relations);
        let cited = |&var: &Var| {
            page.history[var]
                .iter()
                .rev()
                .take(if before.cells[var].is_placed {
                    1
                } else {
                    usize::MAX
                })
        };
        let mut uses: Vec<_> = scope.iter().flat_map(cited).copied().collect();
        uses.sort_unstable();
        uses.dedup();
        let eliminated = self.advance(page, &finding);
        let technique = Technique::of(&reason, rows.is_some(), &model.legend);
        let mut step = Step {
            uses,
            is_split: rows.is_some(),
            settled: newly_placed(model, &before, &page.state),
            eliminated,
            focus: focus(model, &reason, &finding, scope),
            ..Step::new(self.count, technique, reason, finding)
        };
        if let Some(voice) = self.voice {
            let (full, brief) = voice.step(&step.reason, &step.finding, rows);
            step.message = Message::Verbatim(full);
            step.in_brief = Message::Verbatim(brief);
            step.where_to_look = Message::Verbatim(voice.look(&step.reason, &step.finding));
        }
        step
    }

    /// Returns what the finding strikes out.
    fn advance(&self, page: &mut Page, finding: &Finding) -> Vec<(Subject, Digits)> {
        let (model, before, mut changed) = (self.model, page.state.clone(), Vec::new());
        page.state
            .apply(model, finding, &mut |var| changed.push(var));
        changed.sort_unstable();
        changed.dedup();
        let (view, mut eliminated) = (
            View {
                model,
                state: &page.state,
            },
            Vec::new(),
        );
        let holders = if finding.held.is_empty() {
            &[]
        } else {
            &finding.holders[..]
        };
        for var in changed {
            let said = finding
                .changes
                .iter()
                .find(|it| it.var == var)
                .map_or(Digits::ALL, |it| it.left);
            let is_bounded = finding
                .span
                .is_some_and(|it| model.legend.numbers[it.0].unknowns().any(|it| it == var));
            let is_copy = model.copies.get(var).is_some_and(|it| !it.is_empty());
            if said != Digits::ALL
                || is_bounded
                || is_copy
                || outsiders(model, holders).any(|it| it == var)
            {
                page.history[var].push(self.count);
                page.told[var] = page.told[var] & said & (view.digits(var) | view.taken(var));
                let gone = before.cells[var].digits - view.digits(var) - view.taken(var);
                eliminated.extend(
                    subject(model, var)
                        .filter(|_| view.is_open(var) && !gone.is_empty())
                        .map(|it| (it, gone)),
                );
            }
        }
        eliminated
    }
}

fn newly_placed(model: &Model, before: &State, after: &State) -> Vec<(Subject, i64)> {
    let is_new = |&var: &Var| after.cells[var].is_placed && !before.cells[var].is_placed;
    (0..after.cells.len())
        .filter(is_new)
        .filter_map(|var| subject(model, var).zip(after.cells[var].digits.single().map(i64::from)))
        .collect()
}

/// Marks a relation that the reader has met before.
fn recall(reason: &mut Reason, relations: &mut Vec<Line>) {
    if let Reason::Solve { line, .. }
    | Reason::Differ { line, .. }
    | Reason::Gap { line, .. }
    | Reason::Ways { line, .. }
    | Reason::Bound { line, .. } = reason
        && let Source::Substituted {
            relation,
            is_recalled,
            ..
        } = &mut line.source
    {
        *is_recalled = relations.contains(relation);
        relations.push((**relation).clone());
    }
}

fn focus(model: &Model, reason: &Reason, finding: &Finding, scope: &[Var]) -> Focus {
    let mut focus = Focus {
        unknowns: scope.into(),
        ..Focus::default()
    };
    match reason {
        Reason::Sets { sum, .. } | Reason::Divisors { sum, .. } => focus.sums.push(*sum),
        Reason::LeadingZeros
        | Reason::Copies
        | Reason::Rowless
        | Reason::OnlyPlace { .. }
        | Reason::FillIn { .. } => {
            focus.unknowns = finding.changes.iter().map(|it| it.var).collect();
        }
        Reason::Pair { vars, .. } => focus.unknowns = vars.into(),
        _ => {}
    }
    let column = reason
        .line()
        .and_then(Line::column)
        .map(|it| it.0)
        .filter(|it| model.drawn == Some(it.rule));
    focus.places.extend(column.map(|it| it.place));
    focus.unknowns.retain(|&var| !model.is_carry(var));
    focus
}
