//! An explanation as text and as Markdown.

use unicode_width::UnicodeWidthStr;

use super::text;
use sumsmith_game::Sheet;
use sumsmith_locales::Naming;
use sumsmith_model::prose::counted;
use sumsmith_model::{Family, Writer};
use sumsmith_model::{Message, Setting};
use sumsmith_prove::{Explanation, Labels, Step, Table};

const WIDTH: usize = 88;
/// The tables of a proof with more rows than this are cut short, unless all of it is asked for.
pub const READABLE_ROWS: usize = 120;

#[derive(Clone, Copy)]
pub struct Style {
    pub markdown: bool,
    /// Show every step, however many there are.
    pub full: bool,
    pub naming: Naming,
}

/// The board with what has been placed so far, and with the names that the steps use.
pub fn board(sheet: &Sheet, labels: &Labels) -> String {
    let numeral = |slot: usize| {
        sheet.squares[slot]
            .digit
            .map(|digit| sheet.puzzle.numeral(slot, digit))
    };
    let puzzle = match sheet.puzzle.family() {
        Family::Grid(grid) => return text::grid(grid, |cell| numeral(cell).unwrap_or(".".into())),
        Family::Alphametic(puzzle) => puzzle,
    };
    let writer = Writer::new(|at| numeral(at).unwrap_or_else(|| labels.unknowns[at].clone()));
    let (working, statements) = puzzle.drawn_working();
    let mut lines = Vec::new();
    if let Some(working) = working {
        let carries: Vec<_> = sheet.squares[sheet.unknowns..]
            .iter()
            .map(|it| it.digit.map(|it| it.to_string()))
            .collect();
        let drawn = text::working(&working, &carries, &writer);
        let (width, rows) = (
            drawn.lines().map(UnicodeWidthStr::width).max().unwrap_or(0),
            working.board().rows,
        );
        let names = rows.iter().flat_map(|row| {
            std::iter::once(labels.of_row(&row.marks))
                .chain(row.rule.as_ref().map(|_| String::new()))
        });
        let above = carries.iter().any(Option::is_some).then(String::new);
        let named = |(line, name): (&str, String)| {
            format!("{line}{}   {name}", " ".repeat(width - line.width()))
                .trim_end()
                .to_owned()
        };
        lines.extend(drawn.lines().zip(above.into_iter().chain(names)).map(named));
    }
    lines.extend(
        statements
            .iter()
            .filter(|it| it.given().is_none())
            .map(|it| writer.constraint(it)),
    );
    lines.join("\n")
}

/// The text with no-break spaces inside each short calculation.
pub fn unbroken(text: &str) -> String {
    let words: Vec<&str> = text.split(' ').collect();
    let is_sign = |word: &str| matches!(word, "=" | "+" | "−" | "×" | "÷" | "≠" | "≤" | "≥");
    let runs = words
        .chunk_by(|a, b| is_sign(a) || is_sign(b))
        .flat_map(|run| run.chunks(8));
    runs.map(|run| run.join("\u{a0}"))
        .collect::<Vec<_>>()
        .join(" ")
}

fn wrapped(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&unbroken(text), options)
        .iter()
        .map(|line| line.replace('\u{a0}', " "))
        .collect()
}

/// Only what could start markup is escaped; a puzzle's letters are never such signs.
fn escaped(text: &str) -> String {
    text.chars()
        .flat_map(|c| {
            "\\`*_[]<>#&|"
                .contains(c)
                .then_some('\\')
                .into_iter()
                .chain([c])
        })
        .collect()
}

struct Page {
    style: Style,
    text: String,
    /// Rows deeper than this are only counted.
    deepest: usize,
}

impl Page {
    fn new(steps: &[Step], style: Style) -> Self {
        Self {
            style,
            text: String::new(),
            deepest: if style.full {
                usize::MAX
            } else {
                Step::depth_within(steps, READABLE_ROWS)
            },
        }
    }

    fn line(&mut self, indent: usize, line: &str) {
        self.text += format!("{:indent$}{line}", "").trim_end();
        self.text.push('\n');
    }

    fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    /// A paragraph whose first line starts with `label`, and whose others line up after it.
    fn paragraph(&mut self, label: &str, words: &str) {
        let lines = if self.style.markdown {
            vec![escaped(words)]
        } else {
            wrapped(words, WIDTH - label.len())
        };
        self.line(
            0,
            &format!(
                "{label}{}",
                lines.join(&format!("\n{}", " ".repeat(label.len())))
            ),
        );
    }

    fn picture(&mut self, indent: usize, picture: &str) {
        let (fence, indent) = if self.style.markdown {
            (Some("```"), indent)
        } else {
            (None, indent + 2)
        };
        self.gap();
        fence
            .into_iter()
            .chain(picture.lines())
            .chain(fence)
            .for_each(|line| self.line(indent, line));
        self.gap();
    }

    fn step(&mut self, label: &str, step: &Step) {
        self.paragraph(label, &step.text);
        if let Some(table) = step.table(self.deepest) {
            self.gap();
            self.table(label.len(), &table);
            self.gap();
        }
    }

    fn table(&mut self, indent: usize, table: &Table) {
        let rows = table.rows.iter().map(|row| {
            [
                format!("{}{}", "› ".repeat(row.depth), row.case),
                row.then.clone(),
                row.end.clone(),
            ]
        });
        let mut rows: Vec<Vec<String>> = std::iter::once(table.headings().map(String::from))
            .chain(rows)
            .map(Vec::from)
            .collect();
        if table.rows.iter().all(|row| row.then.is_empty()) {
            rows.iter_mut().for_each(|row| _ = row.remove(1));
        }
        if self.style.markdown {
            rows.insert(1, vec!["---".into(); rows[0].len()]);
            return rows.iter().for_each(|row| {
                self.line(
                    indent,
                    &format!(
                        "| {} |",
                        row.iter()
                            .map(|it| escaped(it))
                            .collect::<Vec<_>>()
                            .join(" | ")
                    ),
                )
            });
        }
        let widest = |column: usize| {
            rows.iter()
                .map(|row| row[column].width())
                .max()
                .unwrap_or(0)
        };
        let first = widest(0).min(22);
        let share = (WIDTH - indent - first) / (rows[0].len() - 1) - 3;
        let cells: Vec<Vec<_>> = rows
            .iter()
            .map(|row| {
                row.iter()
                    .enumerate()
                    .map(|(at, it)| wrapped(it, if at == 0 { first } else { share }))
                    .collect()
            })
            .collect();
        let widths: Vec<_> = (0..rows[0].len())
            .map(|at| {
                cells
                    .iter()
                    .flat_map(|row| &row[at])
                    .map(|it| it.width())
                    .max()
                    .unwrap_or(0)
            })
            .collect();
        for (number, row) in cells.iter().enumerate() {
            for at in 0..row.iter().map(Vec::len).max().unwrap_or(0) {
                let cell = |(lines, width): (&Vec<String>, &usize)| {
                    lines.get(at).map_or(" ".repeat(*width), |it| {
                        it.clone() + &" ".repeat(width - it.width())
                    })
                };
                self.line(
                    indent,
                    &row.iter()
                        .zip(&widths)
                        .map(cell)
                        .collect::<Vec<_>>()
                        .join(" │ "),
                );
            }
            if number == 0 {
                self.line(
                    indent,
                    &widths
                        .iter()
                        .map(|&width| "─".repeat(width))
                        .collect::<Vec<_>>()
                        .join("─┼─"),
                );
            }
        }
    }
}

/// The steps with the board redrawn as it fills, then the conclusion and the rating.
pub fn text(explanation: &Explanation, style: Style) -> String {
    let (mut page, mut sheet) = (
        Page::new(&explanation.steps, style),
        Sheet::new(explanation.puzzle.clone()),
    );
    let labels = Labels::of(&explanation.puzzle);
    let start = board(&sheet, &labels);
    page.picture(0, &start);
    if let Some(preface) = &explanation.preface {
        page.paragraph("", preface);
        page.gap();
    }
    // A large board is drawn seldom, so that it does not bury the steps.
    let (between, mut since) = ((start.lines().count() / 4).max(start.len() / 400), 0);
    for (number, step) in (1..).zip(&explanation.steps) {
        let label = format!("{number}. ");
        page.step(&label, step);
        since += 1;
        if sheet.take(step) && (since >= between || number == explanation.steps.len()) {
            page.picture(label.len(), &board(&sheet, &labels));
            since = 0;
        }
    }
    page.gap();
    if page.deepest != usize::MAX {
        let cut =
            Message::from("This proof is too long to read in full, so its tables were shortened");
        page.paragraph(
            "",
            &(sumsmith_locales::Wording::named(style.naming)
                .say(&cut.then(Setting::Full + " shows every step"))
                + "."),
        );
    }
    page.paragraph("", &explanation.closing);
    if explanation.is_fair() {
        page.text += if style.markdown { "\n" } else { "" };
        page.paragraph("", &rating(explanation));
    }
    page.text
}

/// The steps of a hint, under the board if they need its names.
pub fn hint(puzzle: &sumsmith_model::Puzzle, steps: &[Step], style: Style) -> String {
    let mut page = Page::new(steps, style);
    if puzzle.alphametic().is_some_and(|it| it.has_blanks()) {
        page.picture(0, &board(&Sheet::new(puzzle.clone()), &Labels::of(puzzle)));
    }
    steps.iter().for_each(|step| page.step("", step));
    page.text
}

fn rating(explanation: &Explanation) -> String {
    let sets = explanation
        .puzzle
        .sets_figure()
        .map_or(String::new(), |it| format!(", {it} sets a sum"));
    let (grade, level, score) = (
        explanation.grade(),
        explanation.level(),
        explanation.score(),
    );
    format!(
        "Grade {grade}: {level} (score {score}, {}{sets}).",
        counted(explanation.length() as u64, "step")
    )
}
