//! A step's cases as one table, for the terminal, Markdown, the worksheet and the page alike.

use sumsmith_model::{Argument, Joint, Message, Subject, Value, message};

use crate::{Case, Step};

/// The cases of one step, with those of the steps inside them.
pub struct CaseTable<'a> {
    pub rows: Vec<CaseRow<'a>>,
    /// Every row ends in a dead end.
    pub is_all_dead: bool,
}

/// A case, what it forces, and how it ends. One that ends in a split has the rows of that beneath it.
pub struct CaseRow<'a> {
    /// How many rows it stands beneath.
    pub depth: usize,
    pub case: Message,
    /// What it forces before its end, if anything.
    pub then: Option<Message>,
    pub end: Message,
    /// What it supposes.
    pub settled: &'a [(Subject, Value)],
    /// The steps that it covers.
    pub steps: &'a [Step],
}

impl CaseTable<'_> {
    pub fn headings(&self) -> [Message; 3] {
        let last = if self.is_all_dead {
            message!("proof-heading-dead-end")
        } else {
            message!("proof-heading-outcome")
        };
        [
            message!("proof-heading-case"),
            message!("proof-heading-then"),
            last,
        ]
    }
}

impl CaseRow<'_> {
    /// The row as one sentence, where there is no room for columns.
    pub fn sentence(&self) -> Message {
        let mut parts: Vec<Message> = self.then.iter().cloned().collect();
        if self.end != continued() {
            parts.push(self.end.clone());
        }
        message!(
            "proof-row",
            case = self.case.clone(),
            steps = Message::List(Joint::Advice, parts)
        )
    }
}

impl Step {
    /// Its table, if it has cases. Rows deeper than `deepest` are only counted.
    pub fn case_table(&self, deepest: usize) -> Option<CaseTable<'_>> {
        if self.cases.is_empty() {
            return None;
        }
        let mut rows = Vec::new();
        for case in &self.cases {
            add_rows(case, 0, deepest, &mut rows);
        }
        Some(CaseTable {
            rows,
            is_all_dead: self.cases.iter().all(|case| case.is_dead_end),
        })
    }

    /// Whether a row of its table has a table of its own.
    pub fn has_inner_table(&self) -> bool {
        let mut inner_steps = self.cases.iter().flat_map(|case| &case.steps);
        inner_steps.any(|step| !step.cases.is_empty())
    }

    /// What is left once its table has been read.
    pub fn after_cases(&self) -> Message {
        match &self.survivor {
            Some(case) => message!("proof-case-left", case = case.clone()),
            None if self.is_contradiction() => message!("proof-each-case-fails"),
            None => message!("proof-no-other-cases"),
        }
    }

    /// The greatest depth at which these steps' tables have no more rows than this.
    pub fn depth_within(steps: &[Self], most_rows: usize) -> usize {
        let mut level: Vec<&Self> = steps.iter().collect();
        let mut rows = 0;
        let mut depth: usize = 0;
        while !level.is_empty() {
            let cases: Vec<&Case> = level.iter().flat_map(|step| &step.cases).collect();
            rows += cases.len();
            if rows > most_rows {
                return depth.saturating_sub(1);
            }
            level = cases.iter().flat_map(|case| &case.steps).collect();
            depth += 1;
        }
        usize::MAX
    }
}

/// What stands at the end of a row that goes on in the rows beneath it.
fn continued() -> Message {
    Message::verbatim('↓')
}

fn add_rows<'a>(case: &'a Case, mut depth: usize, deepest: usize, rows: &mut Vec<CaseRow<'a>>) {
    let mut heading = &case.heading;
    let mut settled = &case.settled[..];
    let mut rest = &case.steps[..];
    loop {
        let split_at = rest.iter().position(|step| !step.cases.is_empty());
        let (steps, after) = rest.split_at(split_at.map_or(rest.len(), |index| index + 1));
        let mut briefs: Vec<Message> = steps.iter().map(|step| step.in_brief.clone()).collect();
        let end = match &case.outcome {
            Some(outcome) if split_at.is_none() => outcome.clone(),
            _ if split_at.is_some() => continued(),
            _ => briefs.pop().unwrap_or(Message::sentences([])),
        };
        let mut row = CaseRow {
            depth,
            case: heading.clone(),
            then: (!briefs.is_empty()).then_some(Message::List(Joint::Advice, briefs)),
            end,
            settled,
            steps,
        };
        let Some(split) = split_at.map(|index| &rest[index]) else {
            rows.push(row);
            return;
        };
        if depth >= deepest {
            let hidden = rest.iter().map(Step::length).sum::<usize>() - steps.len();
            row.end = message!(
                "proof-steps-left-out",
                fails = case.is_dead_end,
                count = Argument::count(hidden)
            );
            rows.push(row);
            return;
        }
        rows.push(row);
        depth += 1;
        for inner in &split.cases {
            add_rows(inner, depth, deepest, rows);
        }
        // The case that is left goes on in a row beside those that failed.
        let Some(survivor) = &split.survivor else {
            return;
        };
        heading = survivor;
        settled = &split.settled;
        rest = after;
    }
}
