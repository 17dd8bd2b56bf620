//! What a sentence says, in no language. The grammars build these terms, and `meaning` reads them.

use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Term {
    /// An optional part that is not there, or words that say nothing.
    Nothing,
    /// A formula or a number of the text, by the index of its item.
    Item(usize),
    Number(u64),
    Apply(Head, Arc<[Term]>),
}

/// What a term does with its arguments. A grammar writes `AtMost` as `at-most`.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Head {
    // Claims. A sentence is one of these.
    /// Every argument holds.
    All,
    /// At least one of two claims holds.
    Any,
    /// A subject has a predicate.
    Is,
    /// An equation or condition in signs holds.
    States,
    /// The same after "let", so that a new letter on its left is a name.
    Lets,
    /// `A = 1` or, with another value for its right side, `or 2`.
    StatesOr,
    /// A division in signs holds with this remainder.
    StatesRemainder,
    /// The argument is only mentioned.
    Mention,
    /// A question, and what holds for it.
    Provided,
    /// A sentence of "if" alone, which a question must follow.
    Premise,
    /// The number in question is changed into the argument, which `Result` then means.
    Becomes,
    /// The digits are in this base.
    Base,
    /// Numbers may start with 0, or may not.
    ZerosLead,
    NoZerosLead,
    /// Every allowed digit is used exactly once.
    Once,
    /// The order of a key, as a range such as `0-9`.
    Key,
    /// Givens that only show how an answer looks.
    Sample,

    // Questions, which are claims too.
    /// The solution is wanted, and nothing more particular.
    Solve,
    Find,
    /// How many values the argument takes.
    HowMany,
    /// How many solutions there are. Any arguments must be all the letters.
    Ways,
    /// The sum of the values that the argument takes.
    Total,

    // Things: numbers, and lists of them.
    List,
    /// All the letters, all the blanks, or both.
    Letters,
    Blanks,
    Unknowns,
    /// The only unknown.
    Missing,
    /// A new number: a predicate with its length, and any name.
    New,
    /// The same after "the", where it may be the number in question.
    The,
    /// The number in question: "the number", "it".
    Topic,
    /// The same as it was before `Becomes`.
    Original,
    Result,
    /// The subject of the nearest `Where` or `Together`.
    This,
    /// A thing, of which a predicate also holds.
    That,
    /// The second argument, with the first as `This`.
    Of,
    /// A new number with its name, in the base that the third argument is.
    InBase,
    /// The number whose `Digits` the argument is.
    Spelt,
    /// The second argument at its greatest if the first is 1, and else at its least.
    Choose,
    /// A thing at its greatest or least.
    Most,
    Least,
    /// The digits of a number. With no argument, "the digits".
    Digits,
    /// The digit of a number so many places left of the units, or so many from the left, from 1.
    Place,
    Nth,
    Middle,
    /// The number that so many last digits of a number make.
    LastDigits,
    Sum,
    Product,
    Mean,
    /// The greater of two less the smaller.
    Difference,
    Minus,
    Over,
    Quotient,
    Remainder,
    Power,
    Root,
    Gcd,
    Lcm,
    Reverse,
    /// A number of two digits with those exchanged.
    Swap,
    /// All the digits from one to another. One argument is a formula such as `1-9`.
    Range,

    // Predicates.
    Both,
    Either,
    Not,
    Equal,
    Less,
    Greater,
    AtMost,
    AtLeast,
    Divisible,
    Divides,
    /// Divided by the first argument, it does as the second says: it `Leaves` a remainder, or it
    /// `Gives` a quotient and a remainder.
    DividedBy,
    Leaves,
    Gives,
    Even,
    Odd,
    Prime,
    Square,
    Cube,
    Triangular,
    Palindrome,
    /// It is one of these digits.
    Among,
    /// It ends or starts with these digits.
    Ends,
    Starts,
    /// It has so many digits.
    Length,
    /// It is called a digit, or only a whole number.
    Digit,
    Integer,
    /// The members differ, need not differ, are equal, rise or fall.
    Distinct,
    Shared,
    Same,
    Rising,
    Falling,
    /// A claim holds of each member as `This`.
    Where,
    /// A claim holds of the whole list as `This`.
    Together,
}

impl Term {
    /// Its head and arguments, if it has them.
    pub fn parts(&self) -> Option<(Head, &[Self])> {
        match self {
            Self::Apply(head, arguments) => Some((*head, arguments)),
            _ => None,
        }
    }

    /// Whether it or any term within it has one of these heads.
    pub fn holds(&self, heads: &[Head]) -> bool {
        self.parts().is_some_and(|(head, arguments)| {
            heads.contains(&head) || arguments.iter().any(|argument| argument.holds(heads))
        })
    }

    pub fn is_question(&self) -> bool {
        self.holds(&[
            Head::Solve,
            Head::Find,
            Head::HowMany,
            Head::Ways,
            Head::Total,
        ])
    }

    /// Joins nested conjunctions and lists, so that two ways of bracketing them are one term.
    pub fn apply(head: Head, arguments: Vec<Self>) -> Self {
        if !matches!(head, Head::All | Head::Both | Head::List) {
            return Self::Apply(head, arguments.into());
        }
        let mut flat = Vec::new();
        for argument in arguments {
            match argument {
                Self::Nothing => {}
                Self::Apply(inner, parts) if inner == head => flat.extend_from_slice(&parts),
                other => flat.push(other),
            }
        }
        match flat.len() {
            0 => Self::Nothing,
            1 => flat.remove(0),
            _ => Self::Apply(head, flat.into()),
        }
    }
}
