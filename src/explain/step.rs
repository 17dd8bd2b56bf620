//! A proof's steps as data, each with its words.

use super::model::{Model, Var};
use super::proof::{Node, supposing};
use super::site::{Fact, Site, crossing};
use super::state::{Finding, State, View};
use super::words::{capital, count_word, list};
use crate::puzzle::{Digits, Subject};

/// What to light up on the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Focus {
    pub(crate) unknowns: Vec<usize>,
    /// Columns of the drawn sum, from the units.
    pub(crate) places: Vec<usize>,
    /// Sums of a grid.
    pub(crate) sums: Vec<usize>,
}

/// One idea.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub(crate) technique: &'static str,
    pub(crate) text: String,
    /// Where to look, without giving the step away.
    pub(crate) look: String,
    pub(crate) placed: Vec<(Subject, u8)>,
    pub(crate) eliminated: Vec<(Subject, Digits)>,
    pub(crate) focus: Focus,
    pub(crate) cases: Vec<Case>,
    pub(super) facts: Vec<Fact>,
    pub(super) finding: Finding,
}

/// A supposition, and the steps that show it can't be true.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub(crate) suppose: String,
    pub(crate) steps: Vec<Step>,
    pub(crate) supposed: (Var, u8),
}

impl Step {
    /// The technique's name, as docs/explaining.md lists it.
    pub fn technique(&self) -> &str {
        self.technique
    }

    /// The reasoning, in three sentences at most.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What it settles. The digit is then no candidate of any unknown that must differ.
    pub fn placed(&self) -> &[(Subject, u8)] {
        &self.placed
    }

    /// The candidates that it strikes out, of what it does not settle.
    pub fn eliminated(&self) -> impl Iterator<Item = (Subject, u8)> {
        self.eliminated.iter().flat_map(|&(subject, digits)| digits.iter().map(move |digit| (subject, digit)))
    }

    /// The cases that it rules out; none unless the technique is `cases`.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    pub(crate) fn is_contradiction(&self) -> bool {
        self.finding.impossible
    }

    /// Itself and the steps inside its cases.
    pub(crate) fn length(&self) -> usize {
        1 + self.cases.iter().flat_map(|case| &case.steps).map(Self::length).sum::<usize>()
    }
}

impl Case {
    /// `Suppose E = 4.`
    pub fn suppose(&self) -> &str {
        &self.suppose
    }

    /// They end in a contradiction.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

/// A carry is shown only where the board has a box for it.
pub(super) fn subject(model: &Model, var: Var) -> Option<Subject> {
    let Some(carry) = model.carry(var) else { return Some(Subject::Unknown(var)) };
    let column = &model.columns[carry.column];
    (model.drawn == Some(column.rule) && carry.least == 0).then_some(Subject::Carry(column.place))
}

/// Plays the nodes from a state, and words each.
pub(super) fn steps(model: &Model, mut state: State, nodes: &[Node]) -> Vec<Step> {
    let mut steps = Vec::with_capacity(nodes.len());
    for node in nodes {
        let Some(finding) = node.trusted_finding(model, &state) else { continue };
        let step = step(View { model, state: &state }, node, finding);
        state.apply(model, &step.finding, &mut |_| {});
        steps.push(step);
        if steps[steps.len() - 1].is_contradiction() {
            break;
        }
    }
    steps
}

fn step(view: View, node: &Node, finding: Finding) -> Step {
    let model = view.model;
    let (technique, site, text, cases) = match node {
        Node::Move { technique, site, .. } => {
            (technique.name, *site, (technique.word)(view, *site, &finding), Vec::new())
        }
        Node::Split { var, cases } => {
            let case = |(digit, nodes): &(u8, Vec<Node>)| Case {
                suppose: format!("Suppose {}.", view.statement(*var, Digits::only(*digit))),
                steps: steps(model, supposing(model, view.state, *var, *digit), nodes),
                supposed: (*var, *digit),
            };
            let cases: Vec<_> =
                cases.iter().filter(|(digit, _)| view.candidates(*var).has(*digit)).map(case).collect();
            ("cases", Site::Unknown(*var), word_split(view, *var, &finding), cases)
        }
    };
    let candidates = site.scope(model).into_iter().map(|var| Fact::Candidates(var, view.candidates(var)));
    let different = (!matches!(site, Site::Leads | Site::Unknown(_))).then_some(Fact::Different);
    let facts = site.rules(model).into_iter().chain(different).chain(candidates).collect();
    let shown =
        || finding.changes.iter().filter_map(|&(var, digits)| Some((subject(model, var)?, var, digits)));
    let placed = shown().filter_map(|(subject, _, digits)| Some((subject, digits.single()?))).collect();
    let eliminated = shown()
        .filter(|change| change.2.len() > 1)
        .map(|(subject, var, digits)| (subject, view.candidates(var) - digits))
        .collect();
    Step {
        technique,
        text,
        look: look(view, site, &finding),
        placed,
        eliminated,
        focus: focus(view, site, &finding),
        cases,
        facts,
        finding,
    }
}

fn word_split(view: View, var: Var, finding: &Finding) -> String {
    let digits = view.candidates(var);
    let opening = format!("{} is {}", capital(&view.name(var)), view.values(var, digits));
    match finding.of(var) {
        None if digits.len() == 2 => format!("{opening}, and neither works."),
        None => format!("{opening}, and none of the {} works.", count_word(digits.len())),
        Some(left) => {
            let wrong =
                list((digits - left).iter().map(|digit| view.values(var, Digits::only(digit))), "and");
            let ends =
                if (digits - left).len() == 1 { "leads to a dead end" } else { "all lead to dead ends" };
            let ends = if (digits - left).len() == 2 { "both lead to dead ends" } else { ends };
            format!("{opening}. As shown below, {wrong} {ends}, so {}.", view.statement(var, left))
        }
    }
}

fn look(view: View, site: Site, finding: &Finding) -> String {
    let sum = |sum: usize| view.model.grid().map(|grid| grid.sum_name(sum)).unwrap_or_default();
    match site {
        Site::Leads => "Look at how the numbers start.".into(),
        Site::Unknown(var) => format!("Look at what is left for {}.", view.name(var)),
        Site::Group(_) => match finding.changes.first() {
            Some(&(var, _)) => {
                format!("Compare the candidates of {} with those of the others.", view.name(var))
            }
            None => "Compare the candidates that are left.".into(),
        },
        Site::Column(at) | Site::ColumnAndGroup(at) => format!("Look at {}.", view.column_name(at)),
        Site::Columns(a, b) => {
            format!("Look at {} and {} together.", view.column_name(a), view.column_name(b))
        }
        Site::Rule(rule) => format!("Look at {}.", view.rule(rule)),
        Site::Rules(a, b) => format!("Compare {} with {}.", view.rule(a), view.rule(b)),
        Site::Ending(rule, _) => format!("Look at the last digits in {}.", view.rule(rule)),
        Site::Size(rule, _) if view.model.drawn == Some(rule) => {
            "Look at how big the whole numbers can be.".into()
        }
        Site::Size(rule, _) => format!("Look at how big the numbers can be in {}.", view.rule(rule)),
        Site::Remainder(_) => "Add up the digits on each side.".into(),
        Site::Sum(at) | Site::SumAndGroup(at) => format!("Look at {}.", sum(at)),
        Site::Crossing(cell) => {
            format!("Look at where {} cross.", list(crossing(view.model, cell).map(sum), "and"))
        }
    }
}

fn focus(view: View, site: Site, finding: &Finding) -> Focus {
    let model = view.model;
    let mut focus = Focus::default();
    let mut vars = match site {
        Site::Leads | Site::Group(_) => finding.changes.iter().map(|change| change.0).collect(),
        Site::ColumnAndGroup(at) => Site::Column(at).scope(model),
        Site::SumAndGroup(at) => Site::Sum(at).scope(model),
        Site::Size(rule, var) if model.rules[rule].weights.is_some() => vec![var],
        _ => site.scope(model),
    };
    vars.retain(|&var| var < model.unknowns);
    for fact in site.rules(model) {
        match fact {
            Fact::Column(at) if model.drawn == Some(model.columns[at].rule) => {
                focus.places.push(model.columns[at].place)
            }
            Fact::Sum(sum) => focus.sums.push(sum),
            _ => {}
        }
    }
    Focus { unknowns: vars, ..focus }
}
