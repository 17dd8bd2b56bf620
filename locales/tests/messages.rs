//! Holds the language files to the source, and each translation to the English.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};
use sumsmith_locales::{InEnglish, Language, Naming, Wording};
use sumsmith_model::{Argument, Joint, Message, Setting, message};

/// The names of each message's arguments, by its id.
type Arguments = BTreeMap<String, BTreeSet<String>>;

/// The page words these itself, and its own tests hold them to its scripts.
const PAGE_TOPIC: &str = "web-";

fn add_variables(pattern: &Pattern<&str>, names: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let inline = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable {
                expression: Expression::Inline(inline),
            } => inline,
            PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            } => {
                for variant in variants {
                    add_variables(&variant.value, names);
                }
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name.to_owned());
        }
    }
}

fn messages_of(language: Language) -> Arguments {
    let mut messages = Arguments::new();
    for (topic, source) in language.sources() {
        let resource = fluent_syntax::parser::parse(source)
            .unwrap_or_else(|(_, errors)| panic!("{language}/{topic}.ftl: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else {
                continue;
            };
            let id = message.id.name;
            assert!(
                id.starts_with(&format!("{topic}-")),
                "{id} is in {language}/{topic}.ftl"
            );
            let mut names = BTreeSet::new();
            add_variables(
                &message.value.unwrap_or_else(|| panic!("{id} has no text")),
                &mut names,
            );
            assert!(
                messages.insert(id.to_owned(), names).is_none(),
                "{id} stands twice in {language}"
            );
        }
    }
    messages
}

/// Finds each `message!("id", name = …)` among the tokens.
fn add_uses(tokens: TokenStream, uses: &mut Vec<(String, BTreeSet<String>)>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        add_uses(group.stream(), uses);
        let is_message = index >= 2
            && tokens[index - 2].to_string() == "message"
            && tokens[index - 1].to_string() == "!";
        if !is_message {
            continue;
        }
        let parts: Vec<String> = group
            .stream()
            .into_iter()
            .map(|part| part.to_string())
            .collect();
        let mut names = BTreeSet::new();
        for three in parts.windows(3) {
            if three[0] == "," && three[2] == "=" {
                names.insert(three[1].clone());
            }
        }
        uses.push((parts[0].trim_matches('"').to_owned(), names));
    }
}

fn add_uses_under(path: &Path, uses: &mut Vec<(String, BTreeSet<String>)>) {
    if path.is_dir() {
        for entry in path.read_dir().unwrap() {
            add_uses_under(&entry.unwrap().path(), uses);
        }
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        add_uses(
            std::fs::read_to_string(path).unwrap().parse().unwrap(),
            uses,
        );
    }
}

#[test]
fn the_source_and_the_english_files_have_the_same_messages() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let mut uses = Vec::new();
    for folder in ["crates", "locales/src", "python/src", "src"] {
        add_uses_under(&root.join(folder), &mut uses);
    }
    let english = messages_of(Language::ENGLISH);
    let mut faults = Vec::new();
    for (id, given) in &uses {
        match english.get(id) {
            None => faults.push(format!("{id} is in no file")),
            Some(wanted) if wanted != given => {
                faults.push(format!("{id} takes {wanted:?}, and is given {given:?}"))
            }
            Some(_) => {}
        }
    }
    for id in english.keys() {
        if !id.starts_with(PAGE_TOPIC) && !uses.iter().any(|(used, _)| used == id) {
            faults.push(format!("{id} is never used"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let english = messages_of(Language::ENGLISH);
    let mut faults = Vec::new();
    for language in Language::all() {
        let translated = messages_of(language);
        for id in english
            .keys()
            .chain(translated.keys())
            .collect::<BTreeSet<_>>()
        {
            if translated.get(id) != english.get(id) {
                faults.push(format!(
                    "{language}: {id} has {:?}, not {:?}",
                    translated.get(id),
                    english.get(id)
                ));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn numbers_are_exact_and_choose_their_plural() {
    let solutions =
        |count| message!("model-solutions-so-far", count = Argument::Count(count)).english();
    assert_eq!(solutions(0), "no solution so far");
    assert_eq!(solutions(1), "at least 1 solution");
    assert_eq!(solutions(1_000_001), "at least 1,000,001 solutions");
    assert_eq!(
        solutions(u64::MAX),
        "at least 18,446,744,073,709,551,615 solutions"
    );
    let row = message!("model-line-row", number = i128::MIN).english();
    assert_eq!(row, format!("row {}", i128::MIN));
}

#[test]
fn lists_are_joined_as_the_language_does() {
    assert_eq!(Message::list(Joint::Or, [1]).english(), "1");
    assert_eq!(Message::list(Joint::Or, [1, 2]).english(), "1 or 2");
    assert_eq!(Message::list(Joint::And, [1, 2, 3]).english(), "1, 2 and 3");
}

#[test]
fn advice_about_a_setting_out_of_reach_is_left_out() {
    let only_base: Naming =
        |setting, _| (setting == Setting::Base).then(|| Message::verbatim("Base"));
    let wording = Wording {
        naming: only_base,
        ..Wording::default()
    };
    let advice = Message::advice([
        Setting::Batch.into(),
        Setting::Base.into(),
        Setting::Size.into(),
    ]);
    assert_eq!(wording.reachable(&advice).unwrap(), "Base");
    assert_eq!(wording.reachable(&Setting::Batch.into()), None);
    assert_eq!(
        wording.say(&Setting::Size.to(4)),
        "the size option set to 4"
    );
}
