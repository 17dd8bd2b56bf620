//! Steps about the rules, the digits that are left, and the sums of a grid.

use super::{Said, Tone, Voice, digits, is_or_are, list, number};
use crate::reason::{Assumption, Change, Finding, Reason, Restatement};
use sumsmith_model::prose::capital;
use sumsmith_model::{Digits, Notation, Op, Word, digit_char};

impl Voice<'_> {
    pub(super) fn about_other(&self, reason: &Reason, finding: &Finding) -> Said {
        let [full, brief] =
            [Tone::Full, Tone::Brief].map(|tone| self.conclusion(finding, None, tone, |_| true));
        let said = |full: String, brief: String| Said { full, brief };
        let noun = if self.puzzle.grid().is_some() {
            "number"
        } else {
            "digit"
        };
        match reason {
            Reason::LeadingZeros | Reason::Rowless | Reason::Copies if finding.is_dead_end => {
                let rule = match reason {
                    Reason::LeadingZeros => "a number would start with 0",
                    Reason::Rowless => {
                        "a digit would be 0 and have a row, or not be 0 and have none"
                    }
                    _ => "a digit and its copy would differ",
                };
                said(format!("{}.", capital(rule)), rule.into())
            }
            Reason::LeadingZeros => {
                let (placed, struck): (Vec<&Change>, Vec<_>) =
                    finding.changes.iter().partition(|it| it.left.len() == 1);
                let names = list(struck.iter().map(|it| self.unknown(it.var)), "and");
                let struck = (!struck.is_empty())
                    .then(|| format!("{names} {} not 0", is_or_are(struck.len())));
                let found = list(
                    struck
                        .into_iter()
                        .chain(placed.iter().map(|it| self.change(it, None, Tone::Full))),
                    "and",
                );
                said(
                    format!("No number starts with 0, so {found}."),
                    format!("no leading 0: {found}"),
                )
            }
            Reason::Rowless => said(
                format!("A digit is 0 just where it has no row of its own, so {full}."),
                format!("by their rows, {brief}"),
            ),
            Reason::Copies => said(
                format!("Copying digits that must be the same, {full}."),
                format!("copying, {brief}"),
            ),
            Reason::Restate { rule, how } => {
                let text = self.restated(*rule, how);
                said(text.clone(), text)
            }
            &Reason::Leftover { var, among, taken } => {
                let (name, subject) = (self.unknown(var), self.subject(var, false));
                let why = format!(
                    "{} is {}, but {} {} taken",
                    self.subject(var, true),
                    digits(among, "or"),
                    digits(taken, "and"),
                    is_or_are(taken.len())
                );
                match (
                    (among - taken).single(),
                    among.len() <= 4 && !taken.is_empty(),
                ) {
                    (Some(digit), true) => said(
                        format!("{why}. So {full}."),
                        format!("only {digit} left for {name}"),
                    ),
                    (Some(digit), false) => said(
                        format!("Only {digit} is left for {subject}."),
                        format!("only {digit} left for {name}"),
                    ),
                    (None, true) => said(format!("{why}."), format!("no {noun} left for {name}")),
                    (None, false) => said(
                        format!("No {noun} is left for {subject}."),
                        format!("no {noun} left for {name}"),
                    ),
                }
            }
            Reason::OnlyPlace { digit, count } => match finding.changes.first() {
                Some(it) => said(
                    format!(
                        "All {count} {noun}s are used, and only {} can be {digit}.",
                        self.subject(it.var, false)
                    ),
                    format!("only {} can be {digit}", self.unknown(it.var)),
                ),
                None => said(
                    format!("All {count} {noun}s are used, but {digit} has no place."),
                    format!("no place for {digit}"),
                ),
            },
            Reason::Pair {
                vars: [a, b],
                digits: both,
            } => {
                let both = digits(*both, "and");
                let text = format!(
                    "{} and {} take {both} between them, so {full}.",
                    self.subject(*a, true),
                    self.subject(*b, false)
                );
                said(
                    text,
                    format!("{} and {} take {both}", self.unknown(*a), self.unknown(*b)),
                )
            }
            Reason::Test {
                rule,
                values,
                sides,
            } => {
                let mut all = vec![0; self.legend.unknowns];
                values.iter().for_each(|&(var, digit)| all[var] = digit);
                let (rule, base) = (&self.legend.rules[*rule], self.puzzle.base());
                // After a decimal point a number's zeros matter.
                let filled = self.tokens(rule.tokens(Notation::Printed), |word| match base {
                    10 => word.iter().map(|it| digit_char(it.digit(&all))).collect(),
                    _ => word.value(base, &all).to_string(),
                });
                let is_shown = |side: &String| filled.split(' ').any(|it| it == side);
                let sides = sides
                    .as_ref()
                    .filter(|sides| !sides.iter().all(is_shown))
                    .map_or(String::new(), |[a, b]| {
                        format!(": the sides are {a} and {b}")
                    });
                said(
                    format!("It is not true that {filled}{sides}."),
                    format!("{filled} is false{sides}"),
                )
            }
            &Reason::Condition { rule, var, among } => {
                let (rule, tried) = (
                    self.rule(rule),
                    format!("{} is {}", self.unknown(var), digits(among, "or")),
                );
                match finding.is_dead_end {
                    true => said(
                        format!("{tried}, and then it is not true that {rule}."),
                        format!("{tried}, so {rule} fails"),
                    ),
                    false => said(format!("Since {rule}, {full}."), format!("{rule}, {brief}")),
                }
            }
            Reason::FillIn {
                numbers: [a, b],
                op,
            } => {
                let work = format!("{a} {} {b}", op.printed());
                let verb = if *op == Op::Divide {
                    "Dividing"
                } else {
                    "Multiplying"
                };
                said(
                    format!("{verb} {work} fills in the rest."),
                    format!("{work} fills in the rest"),
                )
            }
            Reason::Sets {
                sum,
                sets,
                is_ordered,
            } => self.sets(*sum, sets, *is_ordered, finding),
            Reason::Divisors { sum, total } => {
                let cells = |tone| {
                    list(
                        finding.changes.iter().map(|it| {
                            if tone == Tone::Full {
                                self.subject(it.var, false)
                            } else {
                                self.unknown(it.var)
                            }
                        }),
                        "and",
                    )
                };
                let fitting = finding
                    .changes
                    .iter()
                    .fold(Digits::NONE, |all, it| all | it.left);
                let (name, total, fitting) =
                    (self.sum_name(*sum), number(*total), digits(fitting, "or"));
                let (verb, each) = if finding.changes.len() == 1 {
                    ("multiplies", "it")
                } else {
                    ("multiply", "each")
                };
                said(
                    format!(
                        "In {name}, {} {verb} the rest, so {each} divides {total} and is {fitting}.",
                        cells(Tone::Full)
                    ),
                    format!("dividing {total}, {brief}"),
                )
            }
            _ => said(String::new(), String::new()),
        }
    }

    fn restated(&self, rule: usize, how: &Restatement) -> String {
        let (word, rule_text) = (|it: &Word| self.word(it), self.rule(rule));
        match how {
            Restatement::MultiplyAcross { .. } => format!("Multiplying across, {rule_text}."),
            Restatement::WithoutPoints { times, .. } => {
                format!("Multiplying both sides by {times}, {rule_text}.")
            }
            Restatement::Cancel {
                whole,
                block,
                times,
                ..
            } => {
                format!(
                    "{} is {} × {times}, so {rule_text}.",
                    self.word_subject(whole, true),
                    word(block)
                )
            }
            Restatement::Swap(a, b) => {
                format!(
                    "Swapping {} and {} turns one solution into another, so look only for those with {rule_text}.",
                    self.unknown(*a),
                    self.unknown(*b)
                )
            }
            Restatement::Aim => {
                format!(
                    "Look only for solutions with {rule_text}: if there is one, the best is among them."
                )
            }
        }
    }

    pub(super) fn sum_name(&self, sum: usize) -> String {
        self.puzzle
            .grid()
            .map_or(String::new(), |grid| grid.sum_name(sum))
    }

    fn set(&self, sum: usize, numbers: &[u8]) -> String {
        let signs = self
            .puzzle
            .grid()
            .into_iter()
            .flat_map(|grid| &grid.sums[sum].ops)
            .map(|op| format!(" {} ", op.printed()));
        numbers
            .iter()
            .zip(signs.chain([String::new()]))
            .map(|(number, sign)| format!("{number}{sign}"))
            .collect()
    }

    /// `6 + 8 × 5`, if a case is one set of a sum.
    pub(super) fn filled_sum(&self, reason: &Reason, case: &Assumption) -> Option<String> {
        let (Reason::Sets { sum, sets, .. }, grid) = (reason, self.puzzle.grid()?) else {
            return None;
        };
        let is_it = |set: &&Vec<u8>| {
            case.iter().all(|it| {
                grid.cells_of(*sum)
                    .zip(set.iter().copied())
                    .any(|own| own == *it)
            })
        };
        Some(format!(
            "{} is {}",
            self.sum_name(*sum),
            self.set(*sum, sets.iter().find(is_it).filter(|_| !case.is_empty())?)
        ))
    }

    fn sets(&self, sum: usize, sets: &[Vec<u8>], is_ordered: bool, finding: &Finding) -> Said {
        let (name, total) = (
            self.sum_name(sum),
            self.puzzle
                .grid()
                .map_or(String::new(), |it| it.sums[sum].printed_total()),
        );
        if sets.is_empty() {
            return Said {
                full: format!("No numbers that are left make {total} in {name}."),
                brief: format!("nothing makes {total} in {name}"),
            };
        }
        let choice = |set: &Vec<u8>| {
            format!(
                "{{{}}}",
                set.iter().map(u8::to_string).collect::<Vec<_>>().join(", ")
            )
        };
        let listed = list(
            sets.iter().map(|set| {
                if is_ordered {
                    self.set(sum, set)
                } else {
                    choice(set)
                }
            }),
            "or",
        );
        let order = if is_ordered { "" } else { " in some order" };
        // The sets show what each cell may be.
        let is_said = |it: &Change| it.left.len() == 1 && (sets.len() > 1 || !is_ordered);
        let [full, brief] =
            [Tone::Full, Tone::Brief].map(|tone| self.conclusion(finding, None, tone, is_said));
        Said {
            full: format!(
                "To make {total} from the numbers left, {name} is {listed}{order}.{}",
                if full.is_empty() {
                    full
                } else {
                    format!(" So {full}.")
                }
            ),
            brief: format!(
                "{name} is {listed}{}",
                if brief.is_empty() {
                    brief
                } else {
                    format!(", {brief}")
                }
            ),
        }
    }
}
