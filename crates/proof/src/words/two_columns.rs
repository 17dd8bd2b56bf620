//! Two columns that are filled together.

use sumsmith_model::{Joint, Message, message};

use super::Phraser;
use super::equation::place_of;
use super::notation::tuple;
use super::phrases::{Phrases, Tone};
use crate::reason::{Pool, TwoColumns};

impl Phraser<'_> {
    /// The first column with its ways, and then the column that those are tried in. In a table, or for
    /// an expert, the two columns are only set side by side.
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
                None if !self.is_for_expert && !pool.vars.iter().any(|&var| first.has(var)) => {
                    second_pools.push(pool.clone())
                }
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
        let opening = self.tried_with(first, &first_pools, *taken);
        let statement = second_with(&with_letters(&second_pools));
        let brief = message!(
            "proof-brief-with-column",
            fact = opening.brief,
            column = self.column_of(second, Tone::Brief),
            statement = statement.clone()
        );
        if self.is_for_expert {
            let also = message!(
                "proof-with-column",
                column = self.column_of(second, Tone::Full),
                statement = statement
            );
            return Phrases::new(Message::sentences([opening.full, also]), brief);
        }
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
        Phrases::new(full, brief)
    }

    /// Says which ways of the first column get no further, or those that do if they are fewer.
    pub(super) fn sifting_first_ways(phrases: Phrases, both: &TwoColumns) -> Phrases {
        let goes_on = |first: &&Vec<u8>| both.ways.iter().any(|way| way.starts_with(first));
        let (fitting, failing): (Vec<_>, Vec<_>) = both.first_ways.iter().partition(goes_on);
        let listed = |ways: &[&Vec<u8>]| {
            Message::List(
                Joint::And,
                ways.iter()
                    .map(|way| tuple(way.iter().map(Message::verbatim)))
                    .collect(),
            )
        };
        if failing.is_empty() {
            phrases
        } else if failing.len() <= fitting.len() {
            phrases.sentence(message!("proof-ways-that-fail", ways = listed(&failing)))
        } else {
            phrases.sentence(message!("proof-ways-that-fit", ways = listed(&fitting)))
        }
    }
}
