//! TRANSITIONAL: the forms that return English, for callers that have not yet moved to messages.
#![allow(deprecated)]

use std::ops::ControlFlow;

use sumsmith_locales::Wording;
use sumsmith_model::{Budget, Error, Message, Stop};

use crate::{Batch, Made, Maker, Search};

pub(crate) fn english(messages: &[Message]) -> Vec<String> {
    Wording::default().say_all(messages)
}

impl Maker {
    #[deprecated = "use run"]
    pub fn several(
        &self,
        count: u64,
        budget: &Budget,
        take: impl FnMut(Made) -> ControlFlow<()>,
    ) -> Result<Vec<String>, Error> {
        Ok(english(&self.run(count, budget, take)?))
    }
}

impl Search {
    #[deprecated = "use remarks"]
    pub fn notes(&self) -> &[String] {
        english(self.remarks()).leak()
    }

    #[deprecated = "use batches"]
    pub fn hauls(
        &self,
        budget: &Budget,
        take: impl FnMut(&Batch) -> ControlFlow<()>,
    ) -> Option<Stop> {
        self.batches(budget, take)
    }
}
