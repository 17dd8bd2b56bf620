//! The library as its users see it. The crates below return messages as data; the types here hold
//! that data with a [`Locale`](locale::Locale), and give it out as text.

pub(crate) mod answer;
pub(crate) mod explanation;
pub(crate) mod locale;
pub(crate) mod making;
pub(crate) mod puzzle;
#[cfg(feature = "print")]
pub(crate) mod worksheet;
