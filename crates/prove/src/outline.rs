//! A step's cases as one table, for the terminal, Markdown, the worksheet and the page alike.

use super::step::{Case, Step};
use super::words::{self, HEADINGS};

pub struct Table<'a> {
    pub rows: Vec<TableRow<'a>>,
    /// Every row ends in a dead end.
    pub is_all_dead: bool,
}

/// A case, what it forces, and how it ends. One that ends in a split has the rows of that beneath it.
pub struct TableRow<'a> {
    /// From 0.
    pub depth: usize,
    pub case: String,
    pub then: String,
    pub end: String,
    /// What it supposes, and the steps that it covers.
    pub placed: &'a [(sumsmith_model::Subject, u8)],
    pub steps: &'a [Step],
}

impl Table<'_> {
    pub fn headings(&self) -> [&'static str; 3] {
        [
            HEADINGS.case,
            HEADINGS.then,
            if self.is_all_dead {
                HEADINGS.dead_end
            } else {
                HEADINGS.outcome
            },
        ]
    }
}

impl TableRow<'_> {
    /// The row as one sentence, where there is no room for columns.
    pub fn sentence(&self) -> String {
        words::row(&self.case, &self.then, &self.end)
    }
}

impl Step {
    /// Rows deeper than `deepest` are only counted.
    pub fn table(&self, deepest: usize) -> Option<Table<'_>> {
        let mut rows = Vec::new();
        self.cases
            .iter()
            .for_each(|case| add_case(case, 0, deepest, &mut rows));
        (!rows.is_empty()).then(|| Table {
            rows,
            is_all_dead: self.cases.iter().all(|case| case.is_dead_end),
        })
    }

    /// What is left once its table has been read.
    pub fn after_table(&self) -> String {
        words::after_table(self.survivor.as_deref(), self.is_contradiction())
    }

    /// The greatest depth at which these steps' tables have no more rows than this.
    pub fn depth_within(steps: &[Self], most_rows: usize) -> usize {
        let (mut level, mut rows): (Vec<&Self>, _) = (steps.iter().collect(), 0);
        for depth in 0usize.. {
            rows += level.iter().map(|step| step.cases.len()).sum::<usize>();
            if rows > most_rows {
                return depth.saturating_sub(1);
            }
            level = level
                .iter()
                .flat_map(|step| &step.cases)
                .flat_map(|case| &case.steps)
                .collect();
            if level.is_empty() {
                break;
            }
        }
        usize::MAX
    }
}

fn add_case<'a>(case: &'a Case, depth: usize, deepest: usize, rows: &mut Vec<TableRow<'a>>) {
    let (mut label, mut placed, mut rest, mut depth) =
        (case.label.clone(), &case.placed[..], &case.steps[..], depth);
    loop {
        let split = rest.iter().position(|step| !step.cases.is_empty());
        let (steps, after) = rest.split_at(split.map_or(rest.len(), |at| at + 1));
        let mut briefs: Vec<&str> = steps.iter().map(|step| step.brief.as_str()).collect();
        let end = case
            .result
            .as_deref()
            .filter(|_| split.is_none())
            .or_else(|| briefs.pop())
            .unwrap_or_default();
        let mut row = TableRow {
            depth,
            case: label,
            then: briefs.join("; "),
            end: end.into(),
            placed,
            steps,
        };
        let Some(split) = split.map(|at| &rest[at]) else {
            return rows.push(row);
        };
        if depth >= deepest {
            row.end = words::left_out(
                rest.iter().map(Step::length).sum::<usize>() - steps.len(),
                case.is_dead_end,
            );
            return rows.push(row);
        }
        rows.push(row);
        split
            .cases
            .iter()
            .for_each(|inner| add_case(inner, depth + 1, deepest, rows));
        let Some(survivor) = &split.survivor else {
            return;
        };
        // The case that is left goes on in a row beside those that failed.
        (label, placed, rest, depth) = (survivor.clone(), &split.placed, after, depth + 1);
    }
}
