//! The instructions that programs are made of, and how each language spells them.

use num_bigint::BigInt;
use sumsmith_model::Comparison;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// `is` and `=:=`, which need every variable bound.
    Prolog,
    Clpfd,
    MiniZinc,
    Python,
}

/// One line of a search or a model.
pub(crate) enum Instruction {
    Test(Test),
    Define {
        name: String,
        value: String,
    },
    /// A variable that a constraint solver is left to find.
    Declare {
        name: String,
        low: BigInt,
        high: BigInt,
    },
    /// A goal of Prolog's that binds a variable.
    Bind(String),
}

/// Something that must hold.
pub(crate) struct Test {
    pub(crate) holds: String,
    /// Its opposite, for a Python loop to `continue` on.
    pub(crate) fails: String,
}

impl Test {
    pub(crate) fn of(holds: String) -> Self {
        Self {
            fails: format!("not ({holds})"),
            holds,
        }
    }
}

fn opposite(comparison: Comparison) -> Comparison {
    match comparison {
        Comparison::Equal => Comparison::NotEqual,
        Comparison::NotEqual => Comparison::Equal,
        Comparison::Less => Comparison::AtLeast,
        Comparison::AtMost => Comparison::Greater,
        Comparison::Greater => Comparison::AtMost,
        Comparison::AtLeast => Comparison::Less,
    }
}

impl Dialect {
    /// Whether constraints are handed to a solver, rather than tested on values that are known.
    pub(crate) fn is_declarative(self) -> bool {
        matches!(self, Self::Clpfd | Self::MiniZinc)
    }

    fn sign(self, comparison: Comparison) -> &'static str {
        match (self, comparison) {
            (Self::Prolog, Comparison::Equal) => "=:=",
            (Self::Prolog, Comparison::NotEqual) => "=\\=",
            (Self::Prolog, Comparison::AtMost) => "=<",
            (Self::Clpfd, Comparison::Equal) => "#=",
            (Self::Clpfd, Comparison::NotEqual) => "#\\=",
            (Self::Clpfd, Comparison::Less) => "#<",
            (Self::Clpfd, Comparison::AtMost) => "#=<",
            (Self::Clpfd, Comparison::Greater) => "#>",
            (Self::Clpfd, Comparison::AtLeast) => "#>=",
            (Self::Python, Comparison::Equal) => "==",
            _ => comparison.sign(),
        }
    }

    pub(crate) fn comparison(self, left: &str, comparison: Comparison, right: &str) -> Test {
        Test {
            holds: format!("{left} {} {right}", self.sign(comparison)),
            fails: format!("{left} {} {right}", self.sign(opposite(comparison))),
        }
    }

    /// The test that all the tests of some alternative hold.
    pub(crate) fn any_of(self, alternatives: &[Vec<String>]) -> Test {
        let (and, or) = match self {
            Self::Prolog => (", ", " ; "),
            Self::Clpfd => (" #/\\ ", " #\\/ "),
            Self::MiniZinc => (" /\\ ", " \\/ "),
            Self::Python => (" and ", " or "),
        };
        let each: Vec<String> = alternatives
            .iter()
            .map(|tests| format!("({})", tests.join(and)))
            .collect();
        match self {
            // A solution that meets two alternatives is still only one solution.
            Self::Prolog => Test::of(format!("once(( {} ))", each.join(or))),
            _ => Test::of(format!("({})", each.join(or))),
        }
    }

    /// An instruction as a goal of Prolog's, an item of MiniZinc's or a statement of Python's.
    pub(crate) fn spell(self, instruction: Instruction) -> String {
        match (self, instruction) {
            (Self::MiniZinc, Instruction::Test(test)) => format!("constraint {};", test.holds),
            (Self::Python, Instruction::Test(test)) => format!("if {}:\n    continue", test.fails),
            (Self::Prolog | Self::Clpfd, Instruction::Test(test)) => test.holds,
            (Self::Prolog, Instruction::Define { name, value }) => format!("{name} is {value}"),
            (Self::Clpfd, Instruction::Define { name, value }) => format!("{name} #= {value}"),
            (Self::MiniZinc, Instruction::Define { name, value }) => {
                format!("var int: {name} = {value};")
            }
            (Self::Python, Instruction::Define { name, value }) => format!("{name} = {value}"),
            (Self::MiniZinc, Instruction::Declare { name, low, high }) => {
                format!("var {low}..{high}: {name};")
            }
            (_, Instruction::Declare { name, low, high }) => format!("{name} in {low}..{high}"),
            (_, Instruction::Bind(goal)) => goal,
        }
    }
}
