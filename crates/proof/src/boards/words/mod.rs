//! The messages of the steps on a board of whole numbers.

mod combining;
mod signs;

use sumsmith_model::{
    Expr, Joint, Kind, Layout, Message, Number, Op, Puzzle, Role, Value, message,
};

use super::{BoardReason, BoardSums, Calculation, Finding, Idea, Obstacle, Pattern};

/// So few sets are always written out in full.
const FEW_SETS: usize = 2;

pub(super) struct Words<'a> {
    reason: &'a BoardReason,
    puzzle: &'a Puzzle,
    sums: &'a BoardSums,
}

/// A number as print has it.
fn printed(number: &Number) -> String {
    number.to_string().replace('-', "−")
}

/// The same after a sign, where a negative number or a fraction needs brackets.
fn operand(number: &Number) -> String {
    match number.small() {
        Some(0..) => printed(number),
        _ => format!("({})", printed(number)),
    }
}

/// `15 − 6 − 8 = 1`: a calculation that only goes on adding or subtracting joins the one before it.
fn calculations_text(calculations: &[Calculation]) -> Message {
    let goes_on = |before: &Calculation, next: &Calculation| {
        before.op.is_additive() && next.op.is_additive() && next.left == before.result
    };
    let mut texts = Vec::new();
    for run in calculations.chunk_by(goes_on) {
        let first = &run[0].left;
        let mut text = if first.small().is_some() {
            printed(first)
        } else {
            operand(first)
        };
        for calculation in run {
            text += &format!(
                " {} {}",
                calculation.op.printed(),
                operand(&calculation.right)
            );
        }
        texts.push(format!("{text} = {}", printed(&run[run.len() - 1].result)));
    }
    Message::list(Joint::And, texts)
}

/// `a = 4`, or for a gap, `a is +`.
pub fn assignment(puzzle: &Puzzle, sums: &BoardSums, unknown: usize, value: Value) -> Message {
    let (name, value) = (&sums.labels[unknown], sums.numeral(puzzle, unknown, value));
    if puzzle
        .unknowns
        .get(unknown)
        .is_some_and(|unknown| unknown.role == Role::Sign)
    {
        return message!("boards-sign-is", name = name, sign = value);
    }
    Message::Verbatim(format!("{name} = {value}"))
}

/// Where to look for a step, without the reasoning.
pub fn where_to_look(reason: &BoardReason, puzzle: &Puzzle, sums: &BoardSums) -> Message {
    let words = Words::new(reason, puzzle, sums);
    match &reason.idea {
        Idea::LastLeft { unknown, .. } | Idea::Cases { unknown, .. } => {
            message!("boards-look-at-unknown", name = &sums.labels[*unknown])
        }
        Idea::OnlyPlace { tile, .. } => message!("boards-look-at-tile", tile = *tile),
        idea => message!(
            "boards-look-at",
            sums = Message::List(
                Joint::And,
                idea.sums()
                    .into_iter()
                    .map(|sum| words.equation(sum))
                    .collect()
            )
        ),
    }
}

impl<'a> Words<'a> {
    pub fn new(reason: &'a BoardReason, puzzle: &'a Puzzle, sums: &'a BoardSums) -> Self {
        Self {
            reason,
            puzzle,
            sums,
        }
    }

    fn name(&self, unknown: usize) -> &str {
        &self.sums.labels[unknown]
    }

    fn has_bank(&self) -> bool {
        matches!(&self.puzzle.layout, Layout::Numbers(board) if board.rules.bank.is_some())
    }

    /// A sum with what is known written in. On a magic shape, which has no signs to find it by, its line is named too.
    fn equation(&self, sum: usize) -> Message {
        let equation = self.sums.text(self.puzzle, sum, &self.reason.known);
        if self.sums.all_tiles == Some(sum) {
            return message!("boards-all-tiles", equation = equation);
        }
        match self.sums.sums[sum].name {
            Some(line) if matches!(self.puzzle.kind(), Kind::MagicSquare | Kind::MagicTriangle) => {
                message!(
                    "solve-equation-at",
                    equation = equation,
                    line = line.message()
                )
            }
            _ => Message::Verbatim(equation),
        }
    }

    pub fn in_full(&self) -> Message {
        Message::sentences(match &self.reason.idea {
            Idea::WorkOut {
                sum,
                calculations,
                is_backwards,
                result,
            } => {
                let (equation, work) = (self.equation(*sum), calculations_text(calculations));
                let first = if *is_backwards && !calculations.is_empty() {
                    message!("boards-work-backwards", equation = equation, work = work)
                } else if calculations.len() > 1
                    && calculations
                        .iter()
                        .any(|calculation| !calculation.op.is_additive())
                {
                    message!("boards-work-forwards", equation = equation, work = work)
                } else {
                    message!("boards-we-have", equation = equation)
                };
                vec![first, self.conclusion(result)]
            }
            Idea::Combine {
                parts,
                pattern,
                times,
                total,
                result,
            } => {
                let multiple = if *times == 1 {
                    self.name(result.unknown).to_owned()
                } else {
                    format!("{times} × {}", self.name(result.unknown))
                };
                let left = format!("{multiple} = {}", printed(&Number::Small((*total).into())));
                let mut sentences = vec![match pattern {
                    Pattern::Chain { links, last } => {
                        self.chain(result.unknown, links, *last, left)
                    }
                    _ => self.combination(parts, pattern, left),
                }];
                if *times != 1 || result.obstacle.is_some() {
                    sentences.push(self.conclusion(result));
                }
                sentences
            }
            Idea::Clash { parts, total } => {
                let left = format!("0 = {}", printed(&Number::Small((*total).into())));
                vec![
                    self.combination(parts, &Pattern::Several, left),
                    message!("boards-that-is-false"),
                ]
            }
            Idea::Sets {
                sum,
                open,
                sets,
                is_narrowed,
                results,
            } => match self.can_make(*sum, open, results) {
                Some(claim) => self.signs_that_fit(*sum, open, sets, claim),
                None => self.sets(*sum, open, sets, *is_narrowed),
            },
            Idea::LastLeft {
                unknown,
                value: Some(value),
            } => {
                vec![message!(
                    "boards-last-left",
                    name = self.name(*unknown),
                    value = *value,
                    tiles = self.has_bank()
                )]
            }
            Idea::LastLeft {
                unknown,
                value: None,
            } => vec![message!(
                "boards-none-left",
                name = self.name(*unknown),
                tiles = self.has_bank()
            )],
            Idea::OnlyPlace {
                tile,
                unknown: Some(unknown),
            } => vec![message!(
                "boards-only-place",
                tile = *tile,
                name = self.name(*unknown)
            )],
            Idea::OnlyPlace {
                tile,
                unknown: None,
            } => vec![message!("boards-no-place", tile = *tile)],
            Idea::OutOfReach {
                sum,
                signs,
                bound,
                is_too_small,
            } => {
                let equation = self.equation(*sum);
                let bound = self.furthest(*sum, signs, bound);
                vec![if *is_too_small {
                    message!("boards-too-small", equation = equation, bound = bound)
                } else {
                    message!("boards-too-large", equation = equation, bound = bound)
                }]
            }
            Idea::Fails { sum } => vec![message!(
                "boards-fails",
                equation = self.equation(*sum),
                exact = !self.sums.sums[*sum].conditions.is_empty()
            )],
            Idea::Cases {
                unknown,
                candidates,
            } => {
                vec![message!(
                    "boards-try-each",
                    name = self.name(*unknown),
                    values = self.one_of(*unknown, candidates)
                )]
            }
        })
    }

    pub fn in_brief(&self) -> Message {
        match &self.reason.idea {
            Idea::WorkOut { sum, result, .. } => {
                let equation = self.sums.text(self.puzzle, *sum, &self.reason.known);
                message!(
                    "boards-brief-gives",
                    equation = equation,
                    result = self.brief_result(result)
                )
            }
            Idea::Combine { parts, result, .. } => {
                let equations = Message::list(
                    Joint::And,
                    parts
                        .iter()
                        .map(|&(_, sum)| self.sums.text(self.puzzle, sum, &self.reason.known)),
                );
                message!(
                    "boards-brief-gives",
                    equation = equations,
                    result = self.brief_result(result)
                )
            }
            Idea::Clash { parts, .. } => {
                message!(
                    "boards-brief-clash",
                    equations = Message::List(
                        Joint::And,
                        parts.iter().map(|&(_, sum)| self.equation(sum)).collect()
                    )
                )
            }
            Idea::Sets {
                sum,
                open,
                sets,
                results,
                ..
            } if sets.is_empty() => match self.can_make(*sum, open, results) {
                Some(claims) => message!(
                    "boards-brief-by-trying-signs",
                    claims = claims,
                    divides = self.may_divide(*sum),
                    total = self.right_side(*sum)
                ),
                None => message!("boards-brief-nothing-fits", equation = self.equation(*sum)),
            },
            Idea::Sets { sum, .. } => message!(
                "boards-brief-gives",
                equation = self.equation(*sum),
                result = self.what_is_left()
            ),
            Idea::LastLeft {
                unknown,
                value: Some(value),
            } => message!(
                "boards-brief-last-left",
                name = self.name(*unknown),
                value = *value
            ),
            Idea::LastLeft {
                unknown,
                value: None,
            } => message!("boards-brief-none-left", name = self.name(*unknown)),
            Idea::OnlyPlace {
                tile,
                unknown: Some(unknown),
            } => message!(
                "boards-brief-only-place",
                tile = *tile,
                name = self.name(*unknown)
            ),
            Idea::OnlyPlace {
                tile,
                unknown: None,
            } => message!("boards-brief-no-place", tile = *tile),
            Idea::OutOfReach {
                sum,
                signs,
                bound,
                is_too_small,
            } => {
                let bound = self.furthest(*sum, signs, bound);
                if *is_too_small {
                    message!("boards-brief-too-small", bound = bound)
                } else {
                    message!("boards-brief-too-large", bound = bound)
                }
            }
            Idea::Fails { sum } => message!("boards-brief-fails", equation = self.equation(*sum)),
            Idea::Cases {
                unknown,
                candidates,
            } => message!(
                "boards-is-one-of",
                name = self.name(*unknown),
                values = self.one_of(*unknown, candidates)
            ),
        }
    }

    fn one_of(&self, unknown: usize, values: &[Value]) -> Message {
        Message::list(
            Joint::Or,
            values
                .iter()
                .map(|&value| self.sums.numeral(self.puzzle, unknown, value)),
        )
    }

    fn brief_result(&self, finding: &Finding) -> Message {
        let assignment = format!(
            "{} = {}",
            self.name(finding.unknown),
            printed(&finding.value)
        );
        match finding.obstacle {
            None => Message::Verbatim(assignment),
            Some(obstacle) => message!(
                "boards-brief-obstacle",
                assignment = assignment,
                obstacle = obstacle_key(obstacle)
            ),
        }
    }

    fn conclusion(&self, finding: &Finding) -> Message {
        let (name, value) = (self.name(finding.unknown), printed(&finding.value));
        match finding.obstacle {
            None if self.sums.total == Some(finding.unknown) => {
                message!("boards-so-total", name = name, value = value)
            }
            None => message!("boards-so", results = format!("{name} = {value}")),
            Some(obstacle) => message!(
                "boards-obstacle",
                name = name,
                value = value,
                obstacle = obstacle_key(obstacle)
            ),
        }
    }

    /// `a = 3 and b is 4 or 6`
    fn what_is_left(&self) -> Message {
        let mut parts = Vec::new();
        for (unknown, values) in self.reason.idea.leaves() {
            parts.push(match values[..] {
                [value] => assignment(self.puzzle, self.sums, unknown, value),
                _ => message!(
                    "boards-is-one-of",
                    name = self.name(unknown),
                    values = self.one_of(unknown, &values)
                ),
            });
        }
        Message::List(Joint::And, parts)
    }

    /// `{3, 9, 38} or {4, 8, 38}`, where a sum only adds and each choice of numbers fits in every order.
    fn choices_in_any_order(&self, sum: usize, sets: &[Vec<Value>]) -> Option<Message> {
        let (Expr::Chain(_, rest), _) = self.sums.sums[sum].main.sides()? else {
            return None;
        };
        let mut choices = sets.to_vec();
        for choice in &mut choices {
            choice.sort_unstable();
        }
        choices.sort_unstable();
        choices.dedup();
        let orders: usize = (1..=sets[0].len()).product();
        let only_adds = rest.iter().all(|(op, _)| *op == Op::Add);
        if !only_adds || sets.len() <= FEW_SETS || sets.len() != orders * choices.len() {
            return None;
        }
        let braced = |choice: &Vec<Value>| {
            let numbers: Vec<String> = choice.iter().map(Value::to_string).collect();
            format!("{{{}}}", numbers.join(", "))
        };
        Some(Message::list(Joint::Or, choices.iter().map(braced)))
    }

    /// A sum with each of these sets written in.
    fn filled_in(&self, sum: usize, open: &[usize], sets: &[Vec<Value>]) -> Message {
        let mut ways = Vec::new();
        for set in sets {
            let mut known = self.reason.known.clone();
            known.extend(open.iter().copied().zip(set.iter().copied()));
            ways.push(self.sums.text(self.puzzle, sum, &known));
        }
        Message::list(Joint::Or, ways)
    }

    fn sets(
        &self,
        sum: usize,
        open: &[usize],
        sets: &[Vec<Value>],
        is_narrowed: bool,
    ) -> Vec<Message> {
        let source = match self.puzzle.unknowns.get(open[0]) {
            Some(unknown) if unknown.role == Role::Sign => "signs",
            _ if is_narrowed => "narrowed",
            _ if self.has_bank() => "tiles",
            _ => "numbers",
        };
        let equation = self.equation(sum);
        if sets.is_empty() {
            return vec![message!(
                "boards-nothing-fits",
                equation = equation,
                source = source
            )];
        }

        if let Some(choices) = self.choices_in_any_order(sum, sets) {
            let names = Message::list(Joint::And, open.iter().map(|&unknown| self.name(unknown)));
            let mut sentences = vec![message!(
                "boards-only-these-in-some-order",
                equation = equation,
                names = names,
                choices = choices
            )];
            let leaves = self.reason.idea.leaves();
            if leaves.iter().any(|(_, values)| *values != leaves[0].1) {
                sentences.push(message!("boards-so", results = self.what_is_left()));
            }
            return sentences;
        }
        let ways = self.filled_in(sum, open, sets);
        vec![
            message!(
                "boards-only-these-fit",
                equation = equation,
                ways = ways,
                source = source
            ),
            message!("boards-so", results = self.what_is_left()),
        ]
    }
}

/// The name by which a message chooses its form.
fn obstacle_key(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::NotWhole => "not-whole",
        Obstacle::Negative => "negative",
        Obstacle::OutOfRange => "out-of-range",
        Obstacle::NoSuchTile => "no-tile",
        Obstacle::Taken => "taken",
        Obstacle::RuledOut => "ruled-out",
    }
}
