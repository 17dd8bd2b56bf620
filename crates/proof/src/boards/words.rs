//! The messages of the steps on a board of whole numbers.

use sumsmith_model::{
    Expr, Joint, Kind, Layout, Message, Number, Op, Puzzle, Role, Value, message,
};

use super::{BoardReason, BoardSums, Calculation, Finding, Idea, Obstacle, Pattern};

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
                let mut sentences = vec![self.combination(parts, *pattern, left)];
                if *times != 1 || result.obstacle.is_some() {
                    sentences.push(self.conclusion(result));
                }
                sentences
            }
            Idea::Clash { parts, total } => {
                let left = format!("0 = {}", printed(&Number::Small((*total).into())));
                vec![
                    self.combination(parts, Pattern::Several, left),
                    message!("boards-that-is-false"),
                ]
            }
            Idea::Sets {
                sum,
                open,
                sets,
                is_narrowed,
            } => self.sets(*sum, open, sets, *is_narrowed),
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
                bound,
                is_too_small: true,
            } => vec![message!(
                "boards-too-small",
                equation = self.equation(*sum),
                bound = printed(bound)
            )],
            Idea::OutOfReach {
                sum,
                bound,
                is_too_small: false,
            } => vec![message!(
                "boards-too-large",
                equation = self.equation(*sum),
                bound = printed(bound)
            )],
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
            Idea::Sets { sum, sets, .. } if sets.is_empty() => {
                message!("boards-brief-nothing-fits", equation = self.equation(*sum))
            }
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
                bound,
                is_too_small: true,
                ..
            } => message!("boards-brief-too-small", bound = printed(bound)),
            Idea::OutOfReach {
                bound,
                is_too_small: false,
                ..
            } => message!("boards-brief-too-large", bound = printed(bound)),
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

    fn combination(&self, parts: &[(i64, usize)], pattern: Pattern, left: String) -> Message {
        let listed = |is_added: bool| {
            let mut items = Vec::new();
            for &(times, sum) in parts.iter().filter(|(times, _)| (*times > 0) == is_added) {
                items.push(match times.unsigned_abs() {
                    1 => self.equation(sum),
                    times => message!(
                        "boards-multiple-of-sum",
                        times = times,
                        equation = self.equation(sum)
                    ),
                });
            }
            Message::List(Joint::And, items)
        };
        let added_count = parts.iter().filter(|(times, _)| *times > 0).count();
        match pattern {
            _ if parts.len() == 1 => message!(
                "boards-gather",
                equation = self.equation(parts[0].1),
                left = left
            ),
            Pattern::Several if self.puzzle.kind() == Kind::Wall => message!(
                "boards-from-the-bottom",
                equations = self.bricks_from_beneath(parts),
                left = left
            ),
            Pattern::SharedOut => message!("boards-shared-out", left = left),
            Pattern::Middle => message!("boards-middle", left = left),
            Pattern::CountedTwice => {
                let [top, left_brick, right_brick] =
                    [0, 1, 2].map(|index| self.equation(parts[index].1));
                message!(
                    "boards-counted-twice",
                    top = top,
                    first = left_brick,
                    second = right_brick,
                    left = left
                )
            }
            _ if added_count == parts.len() => {
                message!("boards-add-sums", added = listed(true), left = left)
            }
            _ if added_count == 0 => {
                message!("boards-add-sums", added = listed(false), left = left)
            }
            _ if added_count == 1 => message!(
                "boards-subtract-sums",
                from = listed(true),
                taken = listed(false),
                left = left
            ),
            _ => message!(
                "boards-add-and-subtract-sums",
                added = listed(true),
                taken = listed(false),
                left = left
            ),
        }
    }

    /// On a wall, what these sums say once each empty brick is replaced by the two beneath it.
    fn bricks_from_beneath(&self, parts: &[(i64, usize)]) -> Message {
        let brick_of = |sum: usize| {
            let sum = &self.sums.sums[sum];
            let (Expr::Chain(left, rest), top) = sum.main.sides()? else {
                return None;
            };
            (sum.name.is_some() && rest[0].0 == Op::Add).then_some((&**left, &rest[0].1, top))
        };
        let is_beneath_another = |top: &Expr| {
            self.open_unknown(top).is_some()
                && parts
                    .iter()
                    .filter_map(|&(_, sum)| brick_of(sum))
                    .any(|(left, right, _)| left == top || right == top)
        };
        let mut equations = Vec::new();
        for &(_, sum) in parts {
            let Some((left, right, top)) = brick_of(sum) else {
                equations.push(self.equation(sum));
                continue;
            };
            if is_beneath_another(top) {
                continue;
            }
            let mut terms: Vec<(String, u64)> = Vec::new();
            let mut waiting = vec![right, left];
            while let Some(brick) = waiting.pop() {
                let is_it = |&(_, _, top): &(&Expr, &Expr, &Expr)| {
                    top == brick && self.open_unknown(brick).is_some()
                };
                match parts
                    .iter()
                    .filter_map(|&(_, sum)| brick_of(sum))
                    .find(is_it)
                {
                    Some((left, right, _)) => waiting.extend([right, left]),
                    None => count_term(&mut terms, self.brick_text(brick)),
                }
            }
            let terms: Vec<String> = terms
                .into_iter()
                .map(|(text, times)| {
                    if times == 1 {
                        text
                    } else {
                        format!("{times} × {text}")
                    }
                })
                .collect();
            equations.push(Message::Verbatim(format!(
                "{} = {}",
                terms.join(" + "),
                self.brick_text(top)
            )));
        }
        Message::List(Joint::And, equations)
    }

    fn open_unknown(&self, brick: &Expr) -> Option<usize> {
        brick.word()?[0]
            .unknown()
            .filter(|unknown| !self.reason.known.iter().any(|(known, _)| known == unknown))
    }

    fn brick_text(&self, brick: &Expr) -> String {
        self.sums
            .writer(self.puzzle, &self.reason.known)
            .expr(brick)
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
        let filled_in = |set: &Vec<Value>| {
            let known: Vec<(usize, Value)> = open
                .iter()
                .copied()
                .zip(set.iter().copied())
                .chain(self.reason.known.iter().copied())
                .collect();
            self.sums.text(self.puzzle, sum, &known)
        };
        let ways = Message::list(Joint::Or, sets.iter().map(filled_in));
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

fn count_term(terms: &mut Vec<(String, u64)>, text: String) {
    match terms.iter_mut().find(|(known, _)| *known == text) {
        Some((_, times)) => *times += 1,
        None => terms.push((text, 1)),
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
