//! Results as programs read them. The command line prints these, and the library's types serialize
//! as them.

pub mod answer;
pub mod proof;
pub mod solution;

use serde::{Serialize, Serializer};

/// A JSON object whose fields keep this order.
pub struct Named<T>(Vec<(String, T)>);

impl<T> FromIterator<(String, T)> for Named<T> {
    fn from_iter<I: IntoIterator<Item = (String, T)>>(fields: I) -> Self {
        Self(fields.into_iter().collect())
    }
}

impl<T: Serialize> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}
