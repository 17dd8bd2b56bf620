//! What a puzzle is, and what every other crate shares: errors, messages and budgets.
//!
//! A [`Puzzle`] is unknowns with domains, groups that must differ or share a bank, constraints, a
//! question and a layout. Nothing here is in any human language: see [`Message`].

mod board;
mod board_text;
mod budget;
mod clock;
mod columns;
mod crossing;
mod digits;
mod domain;
mod error;
mod expr;
mod fault;
mod function;
mod grid;
pub mod interval;
mod key;
mod layout;
mod letter;
pub mod limits;
mod magnitude;
mod marks;
mod message;
mod number;
mod number_board;
mod number_text;
mod outcome;
pub mod parallel;
pub mod prose;
mod puzzle;
mod question;
mod remainder;
mod rules;
mod sets;
mod setting;
mod tokens;

mod unknown;
mod value;
mod word;
mod working;
mod write;
mod written;

pub use board::{Board, BoardRow, BoardStyle, Mark, printed_sign};
pub use budget::{Budget, Flow, Meter, Stop};
pub use clock::set_clock;
pub use columns::{Addition, Column};
pub use crossing::Cross;
pub use digits::{Digits, digit_char};
pub use domain::{Domain, Group, Value};
pub use error::{Error, ErrorKind};
pub use expr::{Comparison, Constraint, Expr, Op, Property, Sign};
pub use fault::{Fault, Place};
pub use function::Function;
pub use grid::{Grid, GridSum, Operator};
pub use key::KeyOrder;
pub use layout::{BoardLine, Kind, Layout, LineName};
pub use letter::{is_invisible, letter_key};
pub use marks::{Position, Square, Subject};
pub use message::{Argument, Joint, Message, Notes};
pub use number::Number;
pub use number_board::{
    CrossCell, Entry, NumberBoard, NumberRules, Shape, WallRule, cross_runs, is_equation,
};
pub use outcome::Outcome;
pub use puzzle::Puzzle;
pub use question::{Goal, Question};
pub use remainder::Modulus;
pub use rules::{GridRules, LeadingZeros, LetterRules, checked_base};
pub use sets::{Set, SetsFigure};
pub use setting::Setting;
pub use tokens::{Notation, Token};

pub use unknown::{Role, Unknown};
pub use value::{NO_UNKNOWNS, NoValue};
pub use word::{Symbol, Word};
pub use working::{Division, DivisionStyle, Partial, Product, Root, Stage, Sum, Working};
pub use write::Writer;
pub use written::{Statement, Written, WrittenForm};
