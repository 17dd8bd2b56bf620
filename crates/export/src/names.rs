//! Names and text that are safe in Prolog, MiniZinc and Python, whatever the user typed.

use std::collections::BTreeSet;

/// How the one-argument built-ins of GNU Prolog and SWI-Prolog, and our own predicates, start.
const TAKEN: &str = "abolish acyclic add append architecture argument asserta assertz at atom atomic call \
    callable change close compound consult cpu current date delete discontiguous display dynamic fd file float \
    flush fork g generic get get0 ground halt host initialization integer is keysort leash library list listing \
    load make message msort multifile mutex name new nl non nonvar nospy number numbervars once open os partial \
    peek portray prime print prolog put random read real retract retractall see seeing set shell show skip sleep \
    socket solution sort spy sr system tab tell telling thread throw unget unlink user var working write writeq";

/// The keywords of Python that start with a capital.
const CAPITAL_KEYWORDS: [&str; 3] = ["False", "None", "True"];

/// Hands out variables, each once. They start with a capital, which no keyword of MiniZinc does.
#[derive(Default)]
pub(crate) struct Names(BTreeSet<String>);

fn is_plain(name: &str, first: fn(&u8) -> bool) -> bool {
    name.as_bytes().first().is_some_and(first)
        && name
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

impl Names {
    pub(crate) fn fresh(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        while !self.0.insert(name.clone()) {
            name.push('_');
        }
        name
    }

    /// `N1`, `N2`…
    pub(crate) fn numbered(&mut self, stem: &str) -> String {
        let name = (1..)
            .map(|number| format!("{stem}{number}"))
            .find(|name| !self.0.contains(name));
        self.fresh(&name.unwrap_or_default())
    }

    /// A variable for each name: itself if that will do, else as like it as can be.
    pub(crate) fn for_typed(&mut self, typed: &[String]) -> Vec<String> {
        self.0
            .extend(typed.iter().filter(|name| is_variable(name)).cloned());
        let mut variables = Vec::new();
        for name in typed {
            let mut like = name.replace(|character: char| character.is_ascii_punctuation(), "_");
            if let Some(first) = like.get_mut(..1) {
                first.make_ascii_uppercase();
            }
            variables.push(if is_variable(name) {
                name.clone()
            } else if is_variable(&like) {
                self.fresh(&like)
            } else if name.starts_with('□') {
                self.numbered("B")
            } else {
                self.numbered("L")
            });
        }
        variables
    }
}

fn is_variable(name: &str) -> bool {
    is_plain(name, u8::is_ascii_uppercase) && !CAPITAL_KEYWORDS.contains(&name)
}

/// A name for the user's facts that redefines nothing.
pub(crate) fn predicate(typed: &str) -> String {
    let stem = typed.split('_').next().unwrap_or_default();
    if is_plain(typed, u8::is_ascii_lowercase) && !TAKEN.split(' ').any(|taken| taken == stem) {
        return typed.into();
    }
    format!(
        "domain_{}",
        typed.replace(|character: char| !character.is_ascii_alphanumeric(), "_")
    )
}

pub(crate) fn atom(text: &str) -> String {
    if is_plain(text, u8::is_ascii_lowercase) {
        text.into()
    } else {
        quoted(text)
    }
}

pub(crate) fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\\', "\\\\").replace('\'', "\\'"))
}

/// A string of MiniZinc or Python.
pub(crate) fn string(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_becomes_a_variable_of_its_own() {
        let typed = ["a", "A", "_", "first-x", "é", "L1", "2nd", "None"].map(String::from);
        assert_eq!(
            Names::default().for_typed(&typed),
            ["A_", "A", "L2", "First_x", "L3", "L1", "L4", "L5"]
        );
    }

    #[test]
    fn text_stays_text() {
        assert_eq!(
            [predicate("v"), predicate("write"), predicate("X).")],
            ["v", "domain_write", "domain_X__"]
        );
        assert_eq!(
            [atom("red"), atom("Red"), atom("a'\\")],
            ["red", "'Red'", r"'a\'\\'"]
        );
        assert_eq!(string(r#"\(x)""#), r#""\\(x)\"""#);
    }
}
