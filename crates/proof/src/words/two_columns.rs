//! Two columns that are filled together.

use sumsmith_model::{Message, message};

use super::Phraser;
use super::equation::place_of;
use super::phrases::{Phrases, Tone};
use crate::reason::{Pool, TwoColumns};

impl Phraser<'_> {
    /// The first column with its ways, and then the column that those are tried in. A table only
    /// sets the two columns side by side.
    pub(super) fn two_columns(&self, both: &TwoColumns) -> Phrases {
        let TwoColumns {
            first,
            second,
            taken,
            ..
        } = both;
        let mut letter_pools = Vec::new();
        let mut first_pools = Vec::new();
        let mut second_pools = Vec::new();
        for pool in &both.pools {
            match self.catalogue.carry(pool.vars[0]) {
                None => letter_pools.push(pool.clone()),
                Some(_) if first.has(pool.vars[0]) => first_pools.push(pool.clone()),
                Some(_) => second_pools.push(pool.clone()),
            }
        }
        let with_letters = |carry_pools: &[Pool]| [&letter_pools[..], carry_pools].concat();
        let second_with = |pools: &[Pool]| {
            let place = place_of(second);
            self.with_pools(self.statement(second, place), pools, *taken, place)
        };
        let own_letters = &both.letters[..both.first_ways.first().map_or(0, Vec::len)];
        let full = Message::sentences([
            self.tried_with(first, &with_letters(&first_pools), *taken)
                .full,
            message!(
                "proof-then",
                claims = self.list_of_ways(own_letters, &both.first_ways)
            ),
            message!(
                "proof-try-in-column",
                column = self.column_of(second, Tone::Full),
                statement = second_with(&second_pools)
            ),
        ]);
        let brief = message!(
            "proof-brief-with-column",
            fact = self.tried_with(first, &first_pools, *taken).brief,
            column = self.column_of(second, Tone::Brief),
            statement = second_with(&with_letters(&second_pools))
        );
        Phrases::new(full, brief)
    }
}
