//! A proof as data: its steps, the [`reason`] for each, its grade, and the messages that word it.

pub mod boards;
mod explanation;
mod grade;
mod labels;
mod mistake;
pub mod reason;
mod step;
mod table;
mod technique;
mod words;
mod worked_column;

pub use explanation::{Conclusion, Ending, Explanation, Turning};
pub use grade::{Level, Rating};
pub use labels::Labels;
pub use mistake::Mistake;
pub use reason::{Operation, Reason};
pub use step::{Case, Focus, Step};
pub use table::{CaseRow, CaseTable};
pub use technique::Technique;
pub use words::{Phraser, Phrases, RuledOut, RuledOutIn};
pub use worked_column::WorkedColumn;
