//! An explanation as lines that can break between pages.

use super::drawing::{Drawing, Pen};
use super::fonts::Fonts;
use crate::explain::{Conclusion, Explanation, Step};
use crate::prose::counted;

const PEN: Pen = Pen::plain(9.5);
/// Of a longer proof, the cases are only counted.
const IN_FULL: usize = 300;
/// Cases deeper than this are indented no further.
const DEEPEST: f32 = 200.0;

struct Writer<'a> {
    lines: Vec<Drawing>,
    width: f32,
    in_full: bool,
    fonts: &'a Fonts<'a>,
}

pub(super) fn lines(explanation: &Explanation, width: f32, fonts: &Fonts) -> Vec<Drawing> {
    let mut writer = Writer { lines: Vec::new(), width, in_full: explanation.length() <= IN_FULL, fonts };
    explanation.preface.iter().for_each(|preface| writer.paragraph(0.0, "", preface));
    writer.steps(explanation.steps(), 0.0);
    let ending = match explanation.conclusion() {
        Conclusion::Solved => "",
        Conclusion::NoSolution => "So there is no solution.",
        Conclusion::Several => &crate::render::explanation::conclusion(explanation),
        Conclusion::Unfinished => "The rest is too long to work out by hand.",
    };
    writer.paragraph(0.0, "", ending);
    writer.lines
}

impl Writer<'_> {
    fn paragraph(&mut self, indent: f32, label: &str, text: &str) {
        let start = indent + self.hang(label);
        // A short calculation stays on one line.
        let text = ["=", "+", "−", "×", "÷"].iter().fold(text.to_owned(), |text, sign| {
            text.replace(&format!("{sign} "), &format!("{sign}\u{a0}")).replace(" =", "\u{a0}=")
        });
        for (index, text) in self.fonts.wrap(&text, PEN, self.width - start).into_iter().enumerate() {
            let gap = if index == 0 { 2.5 } else { 0.0 };
            let (mut line, level) =
                (Drawing::sized(self.width, gap + PEN.leading()), gap + PEN.leading() / 2.0);
            if index == 0 && !label.is_empty() {
                line.text((indent, level), label, Pen::muted(PEN.size));
            }
            line.text((start, level), text, PEN);
            self.lines.push(line);
        }
    }

    fn hang(&self, label: &str) -> f32 {
        match label {
            "" => 0.0,
            "•" => 11.0,
            _ => (self.fonts.width(label, PEN) + 5.0).max(21.0),
        }
    }

    fn steps(&mut self, steps: &[Step], indent: f32) {
        for (number, step) in (1..).zip(steps) {
            let label = format!("{number}.");
            self.paragraph(indent, &label, step.text());
            let inner = (indent + self.hang(&label)).min(DEEPEST);
            for case in step.cases() {
                let length: usize = case.steps().iter().map(Step::length).sum();
                match case.steps() {
                    [only] if length == 1 => {
                        self.paragraph(inner, "•", &format!("{} {}", case.suppose(), only.text()))
                    }
                    steps if self.in_full => {
                        self.paragraph(inner, "•", case.suppose());
                        self.steps(steps, inner + self.hang("•"));
                    }
                    _ => {
                        let text = format!(
                            "{} It fails after {}, not shown.",
                            case.suppose(),
                            counted(length as u64, "step")
                        );
                        self.paragraph(inner, "•", &text);
                    }
                }
            }
        }
    }
}
