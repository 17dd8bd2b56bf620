//! The kinds of step.

use strum::VariantArray;
use sumsmith_model::{Message, message};

/// The kinds of step, the easiest first. docs/explaining.md describes each.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Technique {
    NoLeadingZero,
    Copies,
    Single,
    LastUnknown,
    LeadingCarry,
    WorkOut,
    FillIn,
    Backwards,
    Condition,
    TimesTable,
    TimesOne,
    MissingRow,
    FewWays,
    DifferentLetters,
    CarryBounds,
    ColumnRange,
    Sets,
    Divisors,
    OnlyPlace,
    MultiplyAcross,
    Divisibility,
    Parity,
    OneTile,
    Bank,
    Gather,
    Reach,
    TwoLines,
    Size,
    LastDigits,
    PlaceValue,
    ReadOff,
    Squares,
    Pair,
    Swap,
    Target,
    Relation,
    Combine,
    Cases,
    Cancel,
    Blocks,
    Ratio,
    Factors,
    Remainders,
    CountedTwice,
    Middle,
    CastingOutNines,
}

impl Technique {
    /// Its name in JSON and in options, such as `leading-carry`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its name for people.
    pub fn title(self) -> Message {
        message!("proof-technique", name = self.name())
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::VARIANTS
            .iter()
            .copied()
            .find(|technique| technique.name() == name)
    }

    /// No puzzle that needs it has a lower grade.
    pub fn least_grade(self) -> u8 {
        match self {
            Self::NoLeadingZero
            | Self::Copies
            | Self::Single
            | Self::LastUnknown
            | Self::LeadingCarry
            | Self::WorkOut
            | Self::FillIn
            | Self::Backwards => 1,
            Self::Condition
            | Self::TimesTable
            | Self::TimesOne
            | Self::MissingRow
            | Self::FewWays
            | Self::DifferentLetters
            | Self::CarryBounds
            | Self::ColumnRange
            | Self::Sets
            | Self::Divisors
            | Self::OnlyPlace
            | Self::MultiplyAcross
            | Self::Divisibility
            | Self::Parity
            | Self::OneTile
            | Self::Bank
            | Self::Gather => 2,
            Self::Reach
            | Self::TwoLines
            | Self::Size
            | Self::LastDigits
            | Self::PlaceValue
            | Self::ReadOff
            | Self::Squares
            | Self::Pair
            | Self::Swap
            | Self::Target => 3,
            Self::Relation
            | Self::Combine
            | Self::Cases
            | Self::Cancel
            | Self::Blocks
            | Self::Ratio
            | Self::Factors
            | Self::Remainders
            | Self::CountedTwice
            | Self::Middle => 4,
            Self::CastingOutNines => 6,
        }
    }
}
