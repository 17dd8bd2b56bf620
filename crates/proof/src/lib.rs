//! A proof as data: its steps, the [`reason`] for each, its grade, and the messages that word it.
#![allow(deprecated)]

pub mod boards;
mod explanation;
mod grade;
mod mistake;
pub mod reason;
mod step;
mod table;
mod transitional;
pub mod words;
mod worked_column;

pub use explanation::{Conclusion, Ending, Explanation};
pub use grade::{Level, Rating, Technique};
pub use mistake::Mistake;
pub use reason::Reason;
pub use step::{Case, Focus, Step};
pub use table::{CaseRow, CaseTable};
pub use transitional::{Table, TableRow};
pub use words::Labels;
pub use worked_column::{Operation, WorkedColumn};
