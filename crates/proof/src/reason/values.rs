//! Short lists of the values that a number can have.

/// Why one or two numbers have only a few values. Numbers are indices in the catalogue.
#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr, strum::VariantNames)]
pub enum ValueSource {
    /// Its bounds and its candidates leave few. Only those that fit are listed.
    Range { number: usize },
    /// The rule gives its remainder, and few such values lie between its bounds.
    Multiples {
        rule: usize,
        number: usize,
        divisor: i128,
        remainder: i128,
    },
    /// By the rule, the two numbers are the same multiple of these parts, which share no factor.
    Ratio {
        rule: usize,
        numbers: [usize; 2],
        parts: [i128; 2],
    },
    /// By the rule it is a square or a cube. Whatever its digits, it is a multiple of `divisor`,
    /// so its root is a multiple of `root_step`.
    Powers {
        rule: usize,
        number: usize,
        exponent: u32,
        divisor: i128,
        root_step: i128,
    },
    /// The product of the two numbers is `product`, which has these prime factors.
    Factors {
        rule: usize,
        numbers: [usize; 2],
        product: i128,
        primes: Vec<i128>,
    },
    /// The product of the two numbers is a multiple of `known`, which has these prime factors. So
    /// the last of those divides one of the numbers.
    Prime {
        rule: usize,
        numbers: [usize; 2],
        known: i128,
        primes: Vec<i128>,
        /// A number that the prime can't divide, since its two halves would then be the same.
        unrepeated: Option<usize>,
    },
}

/// Values for one or two numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub values: Vec<(usize, i128)>,
    /// Whether their letters can spell those values.
    pub fits: bool,
}
