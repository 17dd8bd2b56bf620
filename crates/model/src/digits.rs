//! A set of digits, or of a grid's numbers.

/// A set of the values 0 to 63.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digits(pub u64);

impl Digits {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    pub fn only(digit: u8) -> Self {
        Self(1 << digit)
    }

    /// The same for a number that may be too large to be a digit.
    pub fn checked(digit: u8) -> Self {
        Self(1u64.checked_shl(digit.into()).unwrap_or(0))
    }

    pub fn below(end: u8) -> Self {
        if end >= 64 {
            Self::ALL
        } else {
            Self((1 << end) - 1)
        }
    }

    /// `low` to `high`, both included.
    pub fn between(low: u8, high: u8) -> Self {
        Self::below(high.saturating_add(1)) - Self::below(low)
    }

    pub fn has(self, digit: u8) -> bool {
        digit < 64 && self.0 >> digit & 1 == 1
    }

    pub fn with(self, digit: u8) -> Self {
        self | Self::only(digit)
    }

    pub fn without(self, digit: u8) -> Self {
        self - Self::only(digit)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn least(self) -> Option<u8> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as u8)
    }

    pub fn greatest(self) -> Option<u8> {
        self.0.checked_ilog2().map(|digit| digit as u8)
    }

    /// The digit, if there is exactly one.
    pub fn single(self) -> Option<u8> {
        self.0
            .is_power_of_two()
            .then(|| self.0.trailing_zeros() as u8)
    }

    /// The digits in rising order.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || {
            let digit = rest.least()?;
            rest.0 &= rest.0 - 1;
            Some(digit)
        })
    }
}

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, Self::with)
    }
}

impl std::ops::BitOr for Digits {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl std::ops::BitAnd for Digits {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl std::ops::Sub for Digits {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// `0`–`9`, then `A`–`Z`.
pub fn digit_char(digit: u8) -> char {
    char::from_digit(digit.into(), 36).map_or('?', |c| c.to_ascii_uppercase())
}
