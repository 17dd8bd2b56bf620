//! Which rules stand once above a section, and which beside one puzzle.

use sumsmith_model::{Kind, Message, Puzzle, Working, message};
use sumsmith_text::instructions;

use crate::item::Item;

/// What a sheet calls puzzles like this one. Those of one name share their instructions.
fn name_of(puzzle: &Puzzle) -> Message {
    match puzzle.kind() {
        Kind::Alphametic if puzzle.has_letters() => message!("print-name-alphametics"),
        Kind::Alphametic => message!("print-name-missing-digits"),
        Kind::Grid => message!("print-name-grids"),
        Kind::CrossMath => message!("print-name-cross-math"),
        Kind::Wall => message!("print-name-walls"),
        Kind::MagicSquare => message!("print-name-magic-squares"),
        Kind::MagicTriangle => message!("print-name-magic-triangles"),
        Kind::Pictures => message!("print-name-pictures"),
        Kind::MissingNumber => message!("print-name-missing-numbers"),
        Kind::Signs => message!("print-name-signs"),
    }
}

/// The title of a sheet that is given none.
pub(super) fn name_of_all(items: &[Item]) -> Message {
    let mut names: Vec<Message> = items.iter().map(|item| name_of(item.puzzle())).collect();
    names.dedup();
    match &names[..] {
        [name] => name.clone(),
        _ => message!("print-name-mixed"),
    }
}

/// For each sort of puzzle in a section, the rules that hold for every one of that sort. So no
/// puzzle stands under a rule that it breaks.
#[derive(Clone, Debug, Default)]
pub(crate) struct SharedRules {
    by_name: Vec<(Message, Vec<Message>)>,
    /// Whether some puzzle is a long working, and whether some is a crossword of equations.
    has_long_working: bool,
    has_crossword: bool,
}

impl SharedRules {
    pub(super) fn of(items: &[Item]) -> Self {
        let mut shared = Self::default();
        for puzzle in items.iter().map(Item::puzzle) {
            let name = name_of(puzzle);
            let usual = instructions::usual(puzzle);
            match shared.by_name.iter_mut().find(|(known, _)| *known == name) {
                Some((_, rules)) => rules.retain(|rule| usual.contains(rule)),
                None => shared.by_name.push((name, usual)),
            }
            match puzzle.workings().first() {
                Some(Working::Product(product)) => {
                    shared.has_long_working |= !product.partials.is_empty()
                }
                Some(Working::Division(_) | Working::Root(_)) => shared.has_long_working = true,
                Some(Working::Cross(_)) => shared.has_crossword = true,
                Some(Working::Sum(_)) | None => {}
            }
        }
        shared
    }

    /// A picture goes on a slide or into a book that has its own instructions, so the rules that
    /// everyone knows are left out of it. Those of a grid or a board vary between publishers, and stay.
    pub(super) fn of_picture(puzzle: &Puzzle) -> Self {
        let mut shared = Self::default();
        if puzzle.is_in_digits() {
            shared
                .by_name
                .push((name_of(puzzle), instructions::usual(puzzle)));
        }
        shared
    }

    /// The paragraphs that stand above the section's puzzles.
    pub(crate) fn paragraphs(&self) -> Vec<Message> {
        let mut paragraphs = Vec::new();
        for (name, rules) in self.by_name.iter().filter(|(_, rules)| !rules.is_empty()) {
            let rules = Message::sentences(rules.iter().cloned());
            paragraphs.push(if self.by_name.len() == 1 {
                rules
            } else {
                message!("print-rules-of-kind", name = name.clone(), rules = rules)
            });
        }
        if self.has_long_working {
            paragraphs.push(message!("print-every-row-is-right"));
        }
        if self.has_crossword {
            paragraphs.push(message!("print-equations-hold-both-ways"));
        }
        paragraphs
    }

    /// The rules that must stand beside this puzzle, since they do not stand above it.
    pub(super) fn own_rules(&self, puzzle: &Puzzle) -> Vec<Message> {
        let name = name_of(puzzle);
        let mut rules = instructions::usual(puzzle);
        if let Some((_, shared)) = self.by_name.iter().find(|(known, _)| *known == name) {
            rules.retain(|rule| !shared.contains(rule));
        }
        rules.extend(instructions::special(puzzle));
        rules
    }
}
