//! Names and text that are safe in Prolog and MiniZinc, whatever the user typed.

use std::collections::BTreeSet;

use sumsmith_solve::strategy::Model;

/// How the one-argument built-ins of GNU Prolog and SWI-Prolog, and our own predicates, start.
const TAKEN: &str = "abolish acyclic add append architecture argument asserta assertz at atom atomic call \
    callable change close compound consult cpu current date delete discontiguous display dynamic fd file float \
    flush fork g generic get get0 ground halt host initialization integer is keysort leash library list listing \
    load make message msort multifile mutex name new nl non nonvar nospy number numbervars once open os partial \
    peek portray prime print prolog put random read real retract retractall see seeing set shell show skip sleep \
    socket solution sort spy sr system tab tell telling thread throw unget unlink user var working write writeq";

/// Hands out variables, each once. They start with a capital, which no keyword of MiniZinc does.
#[derive(Default)]
pub(super) struct Names(BTreeSet<String>);

fn is_plain(name: &str, first: fn(&u8) -> bool) -> bool {
    name.as_bytes().first().is_some_and(first)
        && name
            .bytes()
            .all(|it| it.is_ascii_alphanumeric() || it == b'_')
}

impl Names {
    pub(super) fn fresh(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        while !self.0.insert(name.clone()) {
            name.push('_');
        }
        name
    }

    /// `N1`, `N2`…
    pub(super) fn numbered(&mut self, stem: &str) -> String {
        let name = (1..)
            .map(|number| format!("{stem}{number}"))
            .find(|name| !self.0.contains(name));
        self.fresh(&name.unwrap_or_default())
    }

    /// A variable for each name: itself if that will do, else as like it as can be.
    pub(super) fn for_typed(&mut self, typed: &[String]) -> Vec<String> {
        let is_variable = |name: &str| is_plain(name, u8::is_ascii_uppercase);
        self.0
            .extend(typed.iter().filter(|name| is_variable(name)).cloned());
        let variable = |name: &String| {
            let mut like = name.replace(|c: char| c.is_ascii_punctuation(), "_");
            like.get_mut(..1)
                .into_iter()
                .for_each(str::make_ascii_uppercase);
            match is_variable(&like) {
                true if like == *name => like,
                true => self.fresh(&like),
                false => self.numbered(if name.starts_with('□') { "B" } else { "L" }),
            }
        };
        typed.iter().map(variable).collect()
    }

    pub(super) fn for_unknowns(&mut self, model: &Model) -> Vec<String> {
        self.for_typed(
            &model
                .puzzle
                .unknowns
                .iter()
                .map(|it| it.name.clone())
                .collect::<Vec<_>>(),
        )
    }
}

/// A name for the user's facts that redefines nothing.
pub(super) fn predicate(typed: &str) -> String {
    let stem = typed.split('_').next().unwrap_or_default();
    match is_plain(typed, u8::is_ascii_lowercase) {
        true if !TAKEN.split(' ').any(|taken| taken == stem) => typed.into(),
        _ => format!(
            "domain_{}",
            typed.replace(|c: char| !c.is_ascii_alphanumeric(), "_")
        ),
    }
}

pub(super) fn atom(text: &str) -> String {
    if is_plain(text, u8::is_ascii_lowercase) {
        text.into()
    } else {
        quoted(text)
    }
}

pub(super) fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\\', "\\\\").replace('\'', "\\'"))
}

/// A MiniZinc string.
pub(super) fn string(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_becomes_a_variable_of_its_own() {
        let typed = ["a", "A", "_", "first-x", "é", "L1", "2nd"].map(String::from);
        assert_eq!(
            Names::default().for_typed(&typed),
            ["A_", "A", "L2", "First_x", "L3", "L1", "L4"]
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
