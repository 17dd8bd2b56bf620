//! Setting the text of a program out in lines.

use sumsmith_model::prose::printable;

const LINE_WIDTH: usize = 92;

/// A text as a comment, in a language whose comments start with this sign.
pub(crate) fn comment(sign: char, text: &str) -> String {
    let mut comment = String::new();
    for line in text.lines() {
        comment += format!("{sign} {}", printable(line)).trim_end();
        comment.push('\n');
    }
    comment
}

/// Items parted by commas, on as many lines as they need.
pub(crate) fn wrapped(items: &[String], indent: &str) -> String {
    let mut text = String::new();
    let mut width = indent.len();
    for item in items {
        let item_width = item.chars().count();
        if !text.is_empty() {
            text.push(',');
            width += 2;
            if width + item_width >= LINE_WIDTH {
                text += &format!("\n{indent}");
                width = indent.len();
            } else {
                text.push(' ');
            }
        }
        text += item;
        width += item_width;
    }
    text
}

/// `[a, b, c]`
pub(crate) fn list<T: ToString>(items: impl IntoIterator<Item = T>, indent: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    format!("[{}]", wrapped(&items, indent))
}

/// Each item on a line of its own.
pub(crate) fn lines(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().map(|item| item + "\n").collect()
}
