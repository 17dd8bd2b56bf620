//! A proof as bare moves, which can be played again from any state: that is how it is pruned.

use smallvec::SmallVec;

use super::model::{Model, Var};
use super::site::Site;
use super::state::{Finding, State, View};
use super::techniques::Technique;
use super::{Level, Rating};
use crate::puzzle::Digits;

/// A `hard` proof has at most this many cases, of at most this many steps each.
const FEW_CASES: usize = 8;
const SHORT_CASE: usize = 6;
const SPLIT_COST: u64 = 8;
const CASE_COST: u64 = 2;

#[derive(Clone)]
pub(super) enum Node {
    Move {
        technique: &'static Technique,
        site: Site,
        /// What it finds about these is not needed, and is left unsaid.
        muted: SmallVec<[Var; 2]>,
    },
    /// Each of these candidates leads to a contradiction.
    Split { var: Var, cases: Vec<(u8, Vec<Node>)> },
}

/// What a run of nodes has to reach.
#[derive(Clone, Copy)]
pub(super) enum Goal<'a> {
    Contradiction,
    /// The unknowns have these candidates at most, and each that has one is placed.
    Reach(&'a [Digits]),
}

impl Node {
    /// What this node establishes in this state. A split fails unless every case does.
    pub(super) fn finding(&self, model: &Model, state: &State) -> Option<Finding> {
        let view = View { model, state };
        match self {
            // Only the step that says so may follow an unknown losing its last candidate.
            Self::Move { site, .. } if state.emptied && !matches!(site, Site::Unknown(_)) => None,
            Self::Move { technique, site, muted } => {
                let mut finding = (technique.find)(view, *site)?;
                finding.changes.retain(|change| !muted.contains(&change.0));
                (finding.impossible || !finding.changes.is_empty()).then_some(finding)
            }
            Self::Split { .. } if state.emptied => None,
            Self::Split { var, cases } => {
                let mut open = cases.iter().filter(|(digit, _)| view.candidates(*var).has(*digit));
                let refuted = open.all(|(digit, nodes)| {
                    reaches(model, supposing(model, state, *var, *digit), nodes, Goal::Contradiction)
                });
                refuted.then(|| struck(view, *var, cases))?
            }
        }
    }

    /// The same, for a node that is known to work here.
    pub(super) fn trusted_finding(&self, model: &Model, state: &State) -> Option<Finding> {
        match self {
            Self::Move { .. } => self.finding(model, state),
            Self::Split { var, cases } => struck(View { model, state }, *var, cases),
        }
    }
}

fn struck(view: View, var: Var, cases: &[(u8, Vec<Node>)]) -> Option<Finding> {
    view.narrow([(var, Digits::ALL - cases.iter().map(|case| case.0).collect())])
}

pub(super) fn supposing(model: &Model, state: &State, var: Var, digit: u8) -> State {
    let mut state = state.clone();
    state.place(model, var, digit, &mut |_| {});
    state
}

fn reaches(model: &Model, mut state: State, nodes: &[Node], goal: Goal) -> bool {
    for node in nodes {
        match node.finding(model, &state) {
            Some(finding) if finding.impossible => return matches!(goal, Goal::Contradiction),
            Some(finding) => state.apply(model, &finding, &mut |_| {}),
            None => {}
        }
    }
    let Goal::Reach(wanted) = goal else { return false };
    wanted.iter().enumerate().all(|(var, &digits)| {
        (state.candidates[var] - digits).is_empty() && (digits.len() > 1 || state.placed[var])
    })
}

/// The state before each node. Nodes that add nothing, or come after a contradiction, are dropped.
fn trace(model: &Model, start: &State, nodes: &mut Vec<Node>) -> Vec<State> {
    let (mut states, mut state, mut ended) = (Vec::with_capacity(nodes.len()), start.clone(), false);
    nodes.retain(|node| {
        let Some(finding) = node.trusted_finding(model, &state).filter(|_| !ended) else { return false };
        states.push(state.clone());
        state.apply(model, &finding, &mut |_| {});
        ended = finding.impossible;
        true
    });
    states
}

/// Drops each node, from the last to the first, without which the goal is still reached.
pub(super) fn prune(
    model: &Model,
    start: &State,
    nodes: &mut Vec<Node>,
    goal: Goal,
    go_on: &dyn Fn() -> bool,
) {
    if nodes.len() < 2 {
        return;
    }
    for (at, state) in trace(model, start, nodes).into_iter().enumerate().rev() {
        if go_on() && reaches(model, state, &nodes[at + 1..], goal) {
            nodes.remove(at);
        }
    }
}

/// Prunes the nodes and the cases within them, until nothing more can go.
pub(super) fn prune_fully(
    model: &Model,
    start: &State,
    nodes: &mut Vec<Node>,
    goal: Goal,
    go_on: &dyn Fn() -> bool,
) {
    loop {
        let before = length(nodes);
        prune(model, start, nodes, goal, go_on);
        for (state, node) in trace(model, start, nodes).iter().zip(&mut *nodes) {
            let Node::Split { var, cases } = node else { continue };
            cases.retain(|(digit, _)| state.candidates[*var].has(*digit));
            for (digit, inner) in cases {
                prune_fully(model, &supposing(model, state, *var, *digit), inner, Goal::Contradiction, go_on);
            }
        }
        if length(nodes) == before {
            return;
        }
    }
}

/// Leaves unsaid each striking-out that nothing later needs.
pub(super) fn mute(model: &Model, start: &State, nodes: &mut Vec<Node>, goal: Goal) {
    let count = nodes.len();
    for (at, state) in trace(model, start, nodes).into_iter().enumerate().rev() {
        if let Node::Split { var, cases } = &mut nodes[at] {
            cases.iter_mut().for_each(|(digit, inner)| {
                mute(model, &supposing(model, &state, *var, *digit), inner, Goal::Contradiction)
            });
        }
        let changes = nodes[at].trusted_finding(model, &state).unwrap_or_default().changes;
        // A step keeps a word about some unknown, since that is what makes its carries believable.
        let (mut said, mut letters) =
            (changes.len(), changes.iter().filter(|change| change.0 < model.unknowns).count());
        for (var, _) in changes.into_iter().filter(|(var, digits)| digits.len() > 1 || *var >= model.unknowns)
        {
            let Node::Move { muted, .. } = &mut nodes[at] else { break };
            muted.push(var);
            // Every step must still find something, or the proof would not be the one that was rated.
            let kept = said > 1
                && (letters > 1 || var >= model.unknowns)
                && reaches(model, state.clone(), &nodes[at..], goal)
                && trace(model, &state, &mut nodes[at..].to_vec()).len() == count - at;
            said -= usize::from(kept);
            letters -= usize::from(kept && var < model.unknowns);
            if let (false, Node::Move { muted, .. }) = (kept, &mut nodes[at]) {
                muted.pop();
            }
        }
    }
}

/// The steps, those inside cases included.
pub(super) fn length(nodes: &[Node]) -> usize {
    let inner = |node: &Node| match node {
        Node::Move { .. } => 0,
        Node::Split { cases, .. } => cases.iter().map(|(_, nodes)| length(nodes)).sum(),
    };
    nodes.len() + nodes.iter().map(inner).sum::<usize>()
}

pub(super) fn rate(nodes: &[Node]) -> Rating {
    let (mut rating, mut all_cases) = (Rating { level: Level::Easy, score: 0 }, 0);
    for node in nodes {
        let (level, score) = match node {
            Node::Move { technique, .. } => (technique.level, technique.cost),
            Node::Split { cases, .. } => {
                all_cases += cases.len();
                let is_short =
                    |(_, nodes): &(u8, Vec<Node>)| nodes.len() <= SHORT_CASE && length(nodes) == nodes.len();
                let level = if all_cases <= FEW_CASES && cases.iter().all(is_short) {
                    Level::Hard
                } else {
                    Level::Expert
                };
                (
                    level,
                    SPLIT_COST + cases.iter().map(|(_, nodes)| CASE_COST + rate(nodes).score).sum::<u64>(),
                )
            }
        };
        rating = Rating { level: rating.level.max(level), score: rating.score + score };
    }
    rating
}
