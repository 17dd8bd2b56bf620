//! The text form of a board of whole numbers: a line that names its kind and rules, the drawing,
//! then its bank, its conditions and its question.

use crate::{NumberBoard, Op, Puzzle, Shape, WallRule, Writer};

impl NumberBoard {
    /// Text that reads back as the puzzle, which has this board.
    pub(crate) fn text(&self, puzzle: &Puzzle) -> String {
        let writer = Writer::letters(puzzle);
        let mut clauses = writer.statements(&puzzle.as_written(&puzzle.statements));
        clauses.extend(puzzle.directives(&writer));
        let Some(drawing) = self.drawing(&writer) else {
            clauses.extend(self.rule_names());
            clauses.extend(self.bank_text());
            return format!("{}: {}", self.shape.kind(), clauses.join("; "));
        };
        let mut heading = vec![self.shape_name().to_owned()];
        heading.extend(self.rule_names());
        let mut lines = vec![heading.join("; "), drawing];
        lines.extend(self.bank_text());
        if !clauses.is_empty() {
            lines.push(clauses.join("; "));
        }
        lines.join("\n")
    }

    /// The shape alone, if it has one.
    pub(crate) fn drawing(&self, writer: &Writer) -> Option<String> {
        Some(
            self.board()?
                .text(true, &[], |symbol| writer.symbol(symbol)),
        )
    }

    fn shape_name(&self) -> &'static str {
        match self.shape {
            Shape::Snake { .. } => "snake",
            _ => self.shape.kind().into(),
        }
    }

    /// The rules that differ from the default.
    pub fn rule_names(&self) -> Vec<String> {
        let mut names = Vec::new();
        match &self.shape {
            Shape::CrossMath { steps, .. } => {
                names.extend(steps.names().into_iter().map(String::from))
            }
            Shape::Wall {
                rule: WallRule::Product,
                ..
            } => names.push("products".to_owned()),
            Shape::Wall {
                rule: WallRule::Difference,
                ..
            } => names.push("differences".to_owned()),
            Shape::MagicSquare {
                total: Some(total), ..
            }
            | Shape::MagicTriangle {
                total: Some(total), ..
            } => {
                names.push(format!("sum {total}"));
            }
            _ => {}
        }
        if let Some((least, most)) = self.rules.range {
            names.push(format!("numbers {least}-{most}"));
        }
        if self.rules.distinct {
            names.push("distinct".to_owned());
        }
        if let Some(signs) = &self.rules.signs {
            let signs: Vec<&str> = signs.iter().map(|&sign| Op::from(sign).sign()).collect();
            names.push(format!("operators {}", signs.concat()));
        }
        names
    }

    /// The line that lists the tiles, if it has any.
    pub fn bank_text(&self) -> Option<String> {
        let tiles: Vec<String> = self
            .rules
            .bank
            .as_ref()?
            .iter()
            .map(i64::to_string)
            .collect();
        Some(format!("Numbers: {}", tiles.join(" ")))
    }
}
