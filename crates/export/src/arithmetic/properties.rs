//! Exact roots, and the properties of whole numbers.

use num_bigint::BigInt;
use num_traits::{Signed, Zero};
use sumsmith_model::{Comparison, Error, Expr, Property};

use super::Arithmetic;
use crate::dialect::{Dialect, Instruction, Test};
use crate::term::{Binding, Term};

impl Arithmetic {
    /// States that a term has an exact root, which is not negative, and returns that root.
    pub(super) fn root(&mut self, degree: u32, of: &Term, name: &str) -> Term {
        let high = of.size().nth_root(degree);
        let root = match self.dialect {
            Dialect::Prolog => {
                self.uses.root = true;
                self.note_reach(&of.plus(&Term::number(1)));
                self.instructions.push(Instruction::Bind(format!(
                    "root({degree}, {}, {name})",
                    of.text
                )));
                return Term::named(name, 0, high);
            }
            Dialect::Python => {
                self.uses.root = true;
                let root = Term::call("root", &[&Term::number(degree), of], (BigInt::zero(), high));
                self.require(self.dialect.comparison(
                    &format!("{} ** {degree}", root.text),
                    Comparison::Equal,
                    &of.text,
                ));
                return root;
            }
            Dialect::Clpfd => {
                self.afterwards.push(format!("indomain({name})"));
                self.declare(name, BigInt::zero(), high)
            }
            Dialect::MiniZinc => self.declare(name, BigInt::zero(), high),
        };
        let mut power = root.clone();
        for _ in 1..degree {
            power = power.times(&root);
        }
        self.compare(&power, Comparison::Equal, of);
        root
    }

    fn has_root(&mut self, degree: u32, of: &Term) {
        // Prolog warns of a variable that is named only once.
        let name = if self.dialect == Dialect::Prolog {
            "_".to_owned()
        } else {
            self.names.numbered("Root")
        };
        self.root(degree, of, &name);
    }

    pub(super) fn property(&mut self, property: Property, subject: &Expr) -> Result<(), Error> {
        let subject = self.if_whole(subject)?;
        let parity = self.remainder(&subject, &Term::number(2));
        match property {
            Property::Square => self.has_root(2, &subject),
            Property::Cube if subject.low.is_negative() => self.has_root(3, &subject.absolute()),
            Property::Cube => self.has_root(3, &subject),
            Property::Triangular => {
                self.has_root(2, &Term::number(8).times(&subject).plus(&Term::number(1)))
            }
            Property::Even => self.compare(&parity, Comparison::Equal, &Term::number(0)),
            Property::Odd => self.compare(&parity, Comparison::Equal, &Term::number(1)),
            Property::Prime => self.is_prime(&subject),
        }
        Ok(())
    }

    fn is_prime(&mut self, subject: &Term) {
        self.note_reach(subject);
        self.uses.prime = true;
        let call = format!("prime({})", subject.text);
        match self.dialect {
            Dialect::Prolog => self.require(Test::of(call)),
            Dialect::Python => self.require(Test {
                fails: format!("not {call}"),
                holds: call,
            }),
            Dialect::Clpfd => self.afterwards.push(call),
            Dialect::MiniZinc => {
                let number = subject.at_least(Binding::Product);
                let root = subject.size().sqrt();
                self.require(Test::of(format!(
                    "{number} > 1 /\\ forall(d in 2..{root})({number} = d \\/ {number} mod d != 0)"
                )));
            }
        }
    }
}
