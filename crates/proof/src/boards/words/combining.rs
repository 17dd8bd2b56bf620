//! The words for adding and subtracting sums, and for writing unknowns in terms of one.

use sumsmith_model::{Expr, Joint, Kind, Message, Number, Op, Writer, message};

use super::{Words, printed};
use crate::boards::{Link, Pattern};

/// `7 − 2 × r`, for an unknown of this name.
fn in_terms_of(name: &str, link: &Link) -> String {
    let multiple = match link.times.unsigned_abs() {
        1 => name.to_owned(),
        times => format!("{times} × {name}"),
    };
    let constant = printed(&Number::Small(link.constant.into()));
    match (link.times, link.constant) {
        (0, _) => constant,
        (..0, _) => format!("{constant} − {multiple}"),
        (_, 0) => multiple,
        (_, 1..) => format!("{multiple} + {constant}"),
        (_, below) => format!("{multiple} − {}", below.unsigned_abs()),
    }
}

impl Words<'_> {
    /// Each link in turn, and then the sum that they are put into, which leaves `left`.
    pub(super) fn chain(
        &self,
        unknown: usize,
        links: &[Link],
        last: usize,
        left: String,
    ) -> Message {
        let name = self.name(unknown);
        let mut sentences = vec![message!("boards-in-terms-of", name = name)];
        for link in links {
            sentences.push(message!(
                "boards-link",
                equation = self.equation(link.sum),
                result = format!("{} = {}", self.name(link.unknown), in_terms_of(name, link))
            ));
        }
        let shown = |other: usize| {
            let known = self.reason.known.iter().find(|(known, _)| *known == other);
            match (known, links.iter().find(|link| link.unknown == other)) {
                (Some((_, value)), _) => value.to_string(),
                (None, Some(link)) => format!("({})", in_terms_of(name, link)),
                (None, None) => self.name(other).to_owned(),
            }
        };
        sentences.push(message!(
            "boards-put-into",
            equation = self.equation(last),
            filled = Writer::new(shown)
                .printed()
                .constraint(&self.sums.sums[last].main),
            left = left
        ));
        Message::sentences(sentences)
    }

    pub(super) fn combination(
        &self,
        parts: &[(i64, usize)],
        pattern: &Pattern,
        left: String,
    ) -> Message {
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
}

fn count_term(terms: &mut Vec<(String, u64)>, text: String) {
    match terms.iter_mut().find(|(known, _)| *known == text) {
        Some((_, times)) => *times += 1,
        None => terms.push((text, 1)),
    }
}
