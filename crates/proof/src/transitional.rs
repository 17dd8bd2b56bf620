//! TRANSITIONAL: proofs as English strings.

use sumsmith_locales::InEnglish;
use sumsmith_model::{Mark, Subject, Value};

use crate::{Case, Explanation, Labels, Step};

#[deprecated = "TRANSITIONAL: use CaseTable"]
pub struct Table<'a> {
    pub rows: Vec<TableRow<'a>>,
    pub is_all_dead: bool,
}

pub struct TableRow<'a> {
    pub depth: usize,
    pub case: String,
    pub then: String,
    pub end: String,
    pub placed: &'a [(Subject, u8)],
    pub steps: &'a [Step],
    sentence: String,
}

impl Table<'_> {
    pub fn headings(&self) -> [&'static str; 3] {
        let last = if self.is_all_dead {
            "Dead end"
        } else {
            "Outcome"
        };
        ["Case", "Then", last]
    }
}

impl TableRow<'_> {
    pub fn sentence(&self) -> String {
        self.sentence.clone()
    }
}

fn small(settled: &[(Subject, Value)]) -> Vec<(Subject, u8)> {
    settled
        .iter()
        .map(|&(subject, value)| (subject, value as u8))
        .collect()
}

impl Step {
    #[deprecated = "TRANSITIONAL: use case_table"]
    pub fn table(&self, deepest: usize) -> Option<Table<'_>> {
        let table = self.case_table(deepest)?;
        let mut rows = Vec::new();
        for row in &table.rows {
            let mut placed = &[][..];
            self.visit(&mut |step| {
                if step.settled == row.settled {
                    placed = &step.placed;
                }
                for case in step.cases.iter().filter(|case| case.settled == row.settled) {
                    placed = &case.placed;
                }
            });
            rows.push(TableRow {
                depth: row.depth,
                case: row.case.english(),
                then: row
                    .then
                    .as_ref()
                    .map(InEnglish::english)
                    .unwrap_or_default(),
                end: row.end.english(),
                placed,
                steps: row.steps,
                sentence: row.sentence().english(),
            });
        }
        Some(Table {
            rows,
            is_all_dead: table.is_all_dead,
        })
    }

    #[deprecated = "TRANSITIONAL: use after_cases"]
    pub fn after_table(&self) -> String {
        self.after_cases().english()
    }

    #[deprecated = "TRANSITIONAL: use message"]
    pub fn text(&self) -> &str {
        &self.text
    }

    /// TRANSITIONAL
    pub fn with_english(mut self) -> Self {
        self.placed = small(&self.settled);
        self.text = self.message.english();
        self.look = self.where_to_look.english();
        for case in &mut self.cases {
            case.placed = small(&case.settled);
            case.suppose = case.supposition.english();
            case.steps = std::mem::take(&mut case.steps)
                .into_iter()
                .map(Self::with_english)
                .collect();
        }
        self
    }
}

impl Case {
    #[deprecated = "TRANSITIONAL: use supposition"]
    pub fn suppose(&self) -> &str {
        &self.suppose
    }
}

impl Explanation {
    /// TRANSITIONAL
    pub fn with_english(mut self) -> Self {
        self.steps = self.steps.into_iter().map(Step::with_english).collect();
        self.preface = self.introduction.as_ref().map(InEnglish::english);
        self.closing = self.summary.english();
        self
    }
}

impl Labels {
    #[deprecated = "TRANSITIONAL: use row_names"]
    pub fn of_row(&self, marks: &[(usize, Mark)]) -> String {
        self.row_names(marks)
            .map(|names| names.english())
            .unwrap_or_default()
    }
}
