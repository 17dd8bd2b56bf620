//! Finds a proof: always the easiest technique that makes progress, and cases when none does.

use std::cell::Cell;

use smallvec::SmallVec;

use super::model::{Model, Var};
use super::proof::{Goal, Node, length, prune, prune_fully};
use super::site::Site;
use super::state::{Finding, State, View};
use super::techniques::{self, Technique};
use super::truth::Truth;
use super::{Conclusion, Level};
use crate::puzzle::Digits;
use crate::solve::Budget;

/// Tries of a technique after which splits are chosen without looking ahead. Counting work, not
/// time, keeps a puzzle's proof the same on every machine.
const CAREFUL_WORK: u64 = 600_000;
/// A proof of more steps than this is given up.
pub(super) const MOST_STEPS: usize = 200_000;

/// The moves that may find something, as bits; the easiest is the lowest.
type Agenda = SmallVec<[u64; 8]>;

#[derive(Clone)]
struct Line {
    state: State,
    agenda: Agenda,
    nodes: Vec<Node>,
    refuted: bool,
}

/// The unknown to split on, and where each of its candidates leads without further cases.
struct Split {
    var: Var,
    lines: Vec<(u8, Line)>,
}

pub(super) struct Prover<'a> {
    model: &'a Model<'a>,
    moves: Vec<(&'static Technique, Site)>,
    /// For each unknown and carry, the moves that read it.
    readers: Vec<Agenda>,
    at_most: Level,
    budget: &'a Budget,
    work: Cell<u64>,
    steps: Cell<usize>,
}

pub(super) struct Proof {
    pub(super) nodes: Vec<Node>,
    pub(super) conclusion: Conclusion,
    /// The unknowns' candidates at its end.
    pub(super) reached: Vec<Digits>,
}

impl Proof {
    pub(super) fn goal(&self) -> Goal<'_> {
        if self.conclusion == Conclusion::NoSolution {
            Goal::Contradiction
        } else {
            Goal::Reach(&self.reached)
        }
    }
}

impl<'a> Prover<'a> {
    /// It gives up on what is plainly harder than `at_most`.
    pub(super) fn new(model: &'a Model<'a>, at_most: Level, budget: &'a Budget) -> Self {
        let allowed = techniques::ALL.iter().filter(|technique| technique.level <= at_most);
        let moves: Vec<_> = allowed
            .flat_map(|technique| (technique.sites)(model).into_iter().map(move |site| (technique, site)))
            .collect();
        let mut readers = vec![Agenda::from_elem(0, moves.len().div_ceil(64)); model.start.len()];
        for (index, (_, site)) in moves.iter().enumerate() {
            site.scope(model).into_iter().for_each(|var| readers[var][index / 64] |= 1 << (index % 64));
        }
        Self { model, moves, readers, at_most, budget, work: Cell::new(0), steps: Cell::new(0) }
    }

    pub(super) fn prove(&self, start: &State) -> Proof {
        let mut agenda: Agenda = smallvec::smallvec![0; self.moves.len().div_ceil(64)];
        (0..self.moves.len()).for_each(|index| agenda[index / 64] |= 1 << (index % 64));
        let mut line = Line { state: start.clone(), agenda, nodes: Vec::new(), refuted: false };
        self.teach(&mut line);
        let conclusion = self.finish(&mut line, start).unwrap_or(Conclusion::Unfinished);
        let mut proof = Proof {
            nodes: Vec::new(),
            conclusion,
            reached: line.state.candidates[..self.model.unknowns].to_vec(),
        };
        if conclusion != Conclusion::Unfinished {
            prune_fully(self.model, start, &mut line.nodes, proof.goal(), &|| self.goes_on());
        }
        proof.nodes = line.nodes;
        // A proof whose pruning was cut short is not the one that another run would find.
        proof.conclusion = if self.goes_on() { conclusion } else { Conclusion::Unfinished };
        proof
    }

    fn goes_on(&self) -> bool {
        !self.budget.is_spent_by(self.work.get()) && self.budget.stop().is_none()
    }

    fn is_solved(&self, line: &Line) -> bool {
        line.state.placed[..self.model.unknowns].iter().all(|&placed| placed)
    }

    /// Splits until nothing is left to show.
    fn finish(&self, line: &mut Line, start: &State) -> Option<Conclusion> {
        let mut truth = None;
        while !line.refuted && !self.is_solved(line) {
            if self.at_most < Level::Hard || !self.goes_on() {
                return None;
            }
            let truth = match &truth {
                Some(truth) => truth,
                None => truth.insert(Truth::find(self.model, start, self.budget)?),
            };
            let Some(split) = self.choose(line, Some(truth)) else { return Some(Conclusion::Several) };
            let (mut cases, mut onward) = (Vec::new(), None);
            for (digit, case) in split.lines {
                match truth.digits[split.var].has(digit) {
                    true => onward = Some(self.suppose(line, split.var, digit)),
                    false => cases.push((digit, self.refute(line, split.var, digit, case)?)),
                }
            }
            let mut nodes = std::mem::take(&mut line.nodes);
            nodes.push(Node::Split { var: split.var, cases });
            line.refuted = onward.is_none();
            *line = onward.unwrap_or_else(|| line.clone());
            line.nodes = nodes;
            self.teach(line);
        }
        Some(if line.refuted { Conclusion::NoSolution } else { Conclusion::Solved })
    }

    /// Takes a case on to its contradiction.
    fn refute(&self, from: &Line, var: Var, digit: u8, mut line: Line) -> Option<Vec<Node>> {
        if !line.refuted && (self.at_most < Level::Expert || self.steps.get() > MOST_STEPS) || !self.goes_on()
        {
            return None;
        }
        let start = self.suppose(from, var, digit);
        if line.nodes.len() > 1 && self.work.get() < CAREFUL_WORK {
            let bold = self.stride(start.clone());
            if bold.nodes.len() < line.nodes.len()
                && (bold.refuted || !line.refuted && bold.state == line.state)
            {
                line = bold;
            }
        }
        if !line.refuted {
            let split = self.choose(&line, None)?;
            let cases = split
                .lines
                .into_iter()
                .map(|(digit, case)| Some((digit, self.refute(&line, split.var, digit, case)?)));
            let cases = cases.collect::<Option<_>>()?;
            line.nodes.push(Node::Split { var: split.var, cases });
            prune(self.model, &start.state, &mut line.nodes, Goal::Contradiction, &|| self.goes_on());
        }
        self.steps.set(self.steps.get() + line.nodes.len());
        Some(line.nodes)
    }

    /// Like `advance`, but takes the move that strikes out most. A case is wanted short, and the
    /// puzzle's level no longer depends on its techniques.
    fn stride(&self, mut line: Line) -> Line {
        let start = line.state.clone();
        while !line.refuted && self.goes_on() {
            let mut best: Option<(u64, usize, Finding)> = None;
            for index in 0..self.moves.len() {
                let Some(finding) = self.attempt(&mut line, index) else { continue };
                let mut after = line.state.clone();
                after.apply(self.model, &finding, &mut |_| {});
                let left = if finding.impossible {
                    0
                } else if after.emptied {
                    1
                } else {
                    2 + choices(&after.candidates)
                        + after.placed.iter().filter(|placed| !**placed).count() as u64
                };
                if best.as_ref().is_none_or(|best| left < best.0) {
                    best = Some((left, index, finding));
                }
                if left == 0 {
                    break;
                }
            }
            let Some((_, index, finding)) = best else { break };
            self.take(&mut line, index, &finding);
        }
        if line.refuted {
            prune(self.model, &start, &mut line.nodes, Goal::Contradiction, &|| true);
        }
        line
    }

    /// Like `advance`, for the steps outside cases: within a level, a move that settles an unknown
    /// is more progress than one that only strikes out.
    fn teach(&self, line: &mut Line) {
        while !line.refuted && self.goes_on() {
            let mut chosen: Option<(usize, Finding)> = None;
            for index in 0..self.moves.len() {
                if chosen
                    .as_ref()
                    .is_some_and(|chosen| self.moves[chosen.0].0.level < self.moves[index].0.level)
                {
                    break;
                }
                let Some(finding) = self.attempt(line, index) else { continue };
                let settles = finding.impossible
                    || finding
                        .changes
                        .iter()
                        .any(|change| change.0 < self.model.unknowns && change.1.len() == 1);
                if settles || chosen.is_none() {
                    chosen = Some((index, finding));
                }
                if settles {
                    break;
                }
            }
            let Some((index, finding)) = chosen else { break };
            self.take(line, index, &finding);
        }
    }

    /// What a move on the agenda finds. One that finds nothing leaves the agenda.
    fn attempt(&self, line: &mut Line, index: usize) -> Option<Finding> {
        let ((technique, site), bit) = (self.moves[index], 1 << (index % 64));
        if line.agenda[index / 64] & bit == 0 {
            return None;
        }
        self.work.set(self.work.get() + 1);
        let finding = (technique.find)(View { model: self.model, state: &line.state }, site);
        line.agenda[index / 64] &= if finding.is_none() { !bit } else { u64::MAX };
        finding
    }

    fn take(&self, line: &mut Line, index: usize, finding: &Finding) {
        let (technique, site) = self.moves[index];
        line.nodes.push(Node::Move { technique, site, muted: SmallVec::new() });
        line.refuted = finding.impossible;
        line.state.apply(self.model, finding, &mut |var| self.wake(&mut line.agenda, var));
    }

    fn wake(&self, agenda: &mut Agenda, var: Var) {
        agenda.iter_mut().zip(&self.readers[var]).for_each(|(word, readers)| *word |= readers);
    }

    /// Takes the easiest move again and again, until none finds anything.
    fn advance(&self, line: &mut Line) {
        while let Some(word) = line.agenda.iter().position(|&word| word != 0).filter(|_| !line.refuted) {
            let index = word * 64 + line.agenda[word].trailing_zeros() as usize;
            if self.work.get().is_multiple_of(1024) && !self.goes_on() {
                return;
            }
            if let Some(finding) = self.attempt(line, index) {
                self.take(line, index, &finding);
            }
        }
    }

    fn suppose(&self, from: &Line, var: Var, digit: u8) -> Line {
        let mut line = Line {
            state: from.state.clone(),
            agenda: from.agenda.clone(),
            nodes: Vec::new(),
            refuted: false,
        };
        line.state.place(self.model, var, digit, &mut |var| self.wake(&mut line.agenda, var));
        line
    }

    /// Where a supposition leads, pruned if that is a contradiction.
    fn probe(&self, from: &Line, var: Var, digit: u8) -> Line {
        let mut line = self.suppose(from, var, digit);
        let start = line.state.clone();
        self.advance(&mut line);
        if line.refuted {
            prune(self.model, &start, &mut line.nodes, Goal::Contradiction, &|| true);
        }
        line
    }

    /// The steps that a line has taken or, if it is stuck, is likely to take; in sixteenths.
    fn estimate(&self, line: &Line) -> u64 {
        let steps = 16 * length(&line.nodes) as u64;
        if line.refuted {
            return steps;
        }
        // Proofs grow about as the fifth root of the choices that are left.
        let eighths = (choices(&line.state.candidates[..self.model.unknowns]) / 5).min(8 * 40);
        steps / 2 + if self.is_solved(line) { 0 } else { (8 * (8 + eighths % 8)) << (eighths / 8) }
    }

    /// The split that promises the shortest proof. With several solutions, only an unknown that
    /// they agree on will do.
    fn choose(&self, line: &Line, truth: Option<&Truth>) -> Option<Split> {
        let (model, candidates) = (self.model, &line.state.candidates);
        let is_worth =
            |&var: &Var| candidates[var].len() > 1 && truth.is_none_or(|truth| truth.digits[var].len() <= 1);
        let mut vars: Vec<Var> = (0..candidates.len()).filter(is_worth).collect();
        if vars.iter().all(|&var| var >= model.unknowns) {
            return None;
        }
        let heaviest = model
            .rules
            .iter()
            .find_map(|rule| rule.weights.as_ref()?.terms.iter().map(|term| term.0).find(is_worth));
        let heaviest = heaviest.filter(|_| model.rules.iter().all(|rule| rule.weights.is_some()));
        // Whatever more moves read is likelier to set something off.
        let readers =
            |var: Var| self.readers[var].iter().map(|word| word.count_ones() as usize).sum::<usize>();
        vars.sort_by_cached_key(|&var| {
            (Some(var) != heaviest, 1000 * candidates[var].len() / (readers(var) + 1))
        });
        vars.truncate(match (self.work.get() < CAREFUL_WORK, heaviest) {
            (true, _) => 16,
            (false, Some(_)) => 1,
            (false, None) => 3,
        });
        let mut best: Option<(u64, Split)> = None;
        for var in vars {
            let (mut cost, mut lines) = (0, Vec::new());
            let limit = best.as_ref().map_or(u64::MAX, |best| best.0);
            for digit in candidates[var].iter() {
                if cost + 16 * (candidates[var].len() - lines.len()) as u64 >= limit {
                    cost = limit;
                    break;
                }
                let case = self.probe(line, var, digit);
                cost += self.estimate(&case);
                lines.push((digit, case));
            }
            if cost < limit {
                best = Some((cost, Split { var, lines }));
            }
        }
        best.map(|best| best.1)
    }
}

/// How many ways there are to pick a candidate for each, in eighths of a bit.
fn choices(candidates: &[Digits]) -> u64 {
    candidates.iter().map(|digits| u64::from((digits.len().max(1) as u64).pow(8).ilog2())).sum()
}
