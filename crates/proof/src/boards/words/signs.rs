//! The words for trying signs in the gaps of a sum.

use sumsmith_model::{Joint, Layout, Message, Number, Op, Operator, Value, message};

use super::{Words, printed};

impl Words<'_> {
    /// All that the signs can make, and which of them make the total.
    pub(super) fn signs_that_fit(
        &self,
        sum: usize,
        open: &[usize],
        sets: &[Vec<Value>],
        can_make: Message,
    ) -> Vec<Message> {
        let tried = message!(
            "boards-by-trying-signs",
            claims = can_make,
            divides = self.may_divide(sum)
        );
        if sets.is_empty() {
            return vec![
                tried,
                message!(
                    "boards-nothing-fits",
                    equation = self.equation(sum),
                    source = "signs"
                ),
            ];
        }
        vec![
            tried,
            message!(
                "boards-total-comes-from",
                ways = self.filled_in(sum, open, sets)
            ),
            message!("boards-so", results = self.what_is_left()),
        ]
    }

    /// Whether a sum has a division, or a gap could have one.
    pub(super) fn may_divide(&self, sum: usize) -> bool {
        let Layout::Numbers(board) = &self.puzzle.layout else {
            return true;
        };
        let is_written = self
            .sums
            .text(self.puzzle, sum, &[])
            .contains(Op::Divide.printed());
        is_written
            || board
                .rules
                .signs
                .as_ref()
                .is_none_or(|signs| signs.contains(&Operator::Divide))
    }

    pub(super) fn right_side(&self, sum: usize) -> String {
        let sides = self.sums.sums[sum].main.sides();
        sides.map_or(String::new(), |(_, right)| {
            self.sums.writer(self.puzzle, &[]).expr(right)
        })
    }

    /// What the left side of a sum makes with each choice for its first open sign, if any are given.
    pub(super) fn can_make(
        &self,
        sum: usize,
        open: &[usize],
        results: &[(Value, Vec<i128>)],
    ) -> Option<Message> {
        let (left, _) = self.sums.sums[sum].main.sides()?;
        let mut claims = Vec::new();
        for (sign, values) in results {
            let known = [&[(open[0], *sign)], &self.reason.known[..]].concat();
            let values = values.iter().map(|&value| printed(&Number::Small(value)));
            claims.push(message!(
                "boards-can-make",
                work = self.sums.writer(self.puzzle, &known).expr(left),
                count = values.len(),
                results = Message::list(Joint::Or, values)
            ));
        }
        (!claims.is_empty()).then_some(Message::List(Joint::Advice, claims))
    }

    /// `19 − 20 ÷ 4 + 5 = 19`: the left side of a sum with these signs. A fraction is not worked out.
    pub(super) fn furthest(&self, sum: usize, signs: &[(usize, Value)], bound: &Number) -> String {
        let known = [signs, &self.reason.known].concat();
        let Some((left, _)) = self.sums.sums[sum].main.sides() else {
            return printed(bound);
        };
        let work = self.sums.writer(self.puzzle, &known).expr(left);
        match bound.small() {
            Some(_) => format!("{work} = {}", printed(bound)),
            None => work,
        }
    }
}
