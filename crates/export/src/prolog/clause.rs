//! The body of a clause, as lines of goals and comments.

use crate::layout::{self, wrapped};
use crate::names::quoted;

#[derive(Clone, Default)]
pub(crate) struct Clause {
    lines: Vec<String>,
}

impl Clause {
    /// Adds goals that belong together on one line.
    pub(crate) fn line(&mut self, goals: &[String]) {
        if !goals.is_empty() {
            self.lines.push(wrapped(goals, "        "));
        }
    }

    /// Adds goals one a line.
    pub(crate) fn goals(&mut self, goals: impl IntoIterator<Item = String>) {
        self.lines.extend(goals);
    }

    pub(crate) fn goal(&mut self, goal: impl Into<String>) {
        self.lines.push(goal.into());
    }

    pub(crate) fn remark(&mut self, text: &str) {
        self.lines.push(format!("% {text}"));
    }

    pub(crate) fn with_head(mut self, head: &str) -> String {
        if self.lines.last().is_none_or(|line| line.starts_with('%')) {
            self.goal("true");
        }
        let mut text = format!("{head} :-\n");
        for (index, line) in self.lines.iter().enumerate() {
            let ending = if line.starts_with('%') {
                ""
            } else if index + 1 == self.lines.len() {
                "."
            } else {
                ","
            };
            text += &format!("    {line}{ending}\n");
        }
        text
    }
}

pub(super) fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    layout::list(items, "          ")
}

/// The goal that prints `NAME=value` for each name.
pub(crate) fn show(names: &[String], variables: &[String]) -> String {
    let pairs = names
        .iter()
        .zip(variables)
        .map(|(name, variable)| format!("{}-{variable}", quoted(name)));
    format!("show({})", list(pairs))
}
