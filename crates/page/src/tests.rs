//! What the page's scripts must agree with.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use strum::VariantArray;
use sumsmith_locales::Language;
use sumsmith_model::Setting;
use ts_rs::{Config, TS, TypeVisitor};

use crate::words::{Piece, own_messages};
use crate::{context, file, learn, make, play, print, refusal, solve, walk, words};

const WEB: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web");
const REWRITE: &str = "`TYPES=overwrite cargo test -p sumsmith-page`";

/// The reply to each question.
#[derive(TS)]
#[expect(dead_code, reason = "it is only described")]
struct Replies {
    languages: words::Languages,
    words: words::Words,
    decode: file::FileText,
    open: play::State,
    new: play::State,
    daily: play::State,
    play: play::State,
    hint: play::State,
    check: play::Standing,
    sets: play::Sets,
    read: solve::Reading,
    solve: solve::Solutions,
    explain: walk::Walk,
    course: learn::Course,
    lesson: learn::Lesson,
    choices: make::Choices,
    make: make::Batch,
    compose: make::Batch,
    print: print::Printed,
}

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_some()
            && self.0.insert(T::ident(&config), T::decl(&config)).is_none()
        {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_are_current() {
    let mut all = Declarations::default();
    all.visit::<Replies>();
    all.visit::<refusal::Refused>();
    let mut wanted = format!("// Written from crates/page by {REWRITE}.\n");
    for declaration in all.0.values() {
        for line in format!("\nexport {declaration}").lines() {
            wanted += line.trim_end();
            wanted += "\n";
        }
    }
    let path = Path::new(WEB).join("js/types.d.ts");
    if std::env::var_os("TYPES").is_some() {
        std::fs::write(&path, &wanted).unwrap();
    }
    assert_eq!(
        std::fs::read_to_string(path).unwrap(),
        wanted,
        "run {REWRITE}"
    );
}

/// The page's HTML and all its scripts, as one text.
fn page_source() -> String {
    let mut source = std::fs::read_to_string(Path::new(WEB).join("index.html")).unwrap();
    for script in Path::new(WEB).join("js").read_dir().unwrap() {
        source += &std::fs::read_to_string(script.unwrap().path()).unwrap();
    }
    source
}

/// Each message id in the source, with the text that follows it.
fn uses(source: &str) -> Vec<(&str, &str)> {
    let starts = source.match_indices("\"web-");
    starts
        .filter_map(|(start, _)| source[start + 1..].split_once('"'))
        .collect()
}

fn add_variables<'a>(pieces: &'a [Piece], names: &mut BTreeSet<&'a str>) {
    for piece in pieces {
        match piece {
            Piece::Text(_) => {}
            Piece::Variable { variable } => {
                names.insert(variable);
            }
            Piece::Choice {
                variable,
                variants,
                otherwise,
            } => {
                names.insert(variable);
                for variant in variants.values().chain([otherwise]) {
                    add_variables(variant, names);
                }
            }
        }
    }
}

#[test]
fn the_page_and_its_english_have_the_same_messages() {
    let source = page_source();
    let messages = own_messages(Language::ENGLISH);
    let used: BTreeSet<&str> = uses(&source).into_iter().map(|(id, _)| id).collect();
    let defined: BTreeSet<&str> = messages.keys().map(String::as_str).collect();
    let strays: Vec<_> = used.symmetric_difference(&defined).collect();
    assert!(
        strays.is_empty(),
        "either unused or not in web.ftl: {strays:?}"
    );

    for (id, after) in uses(&source) {
        let mut variables = BTreeSet::new();
        add_variables(&messages[id], &mut variables);
        let is_given_values = after.starts_with(", {");
        let values = after.split("})").next().unwrap();
        for variable in &variables {
            assert!(
                is_given_values && values.contains(variable),
                "{id} is not given {variable}"
            );
        }
    }
}

#[test]
fn every_language_uses_only_what_the_page_can_fill_in() {
    let english = own_messages(Language::ENGLISH);
    for language in Language::all() {
        let translated = own_messages(language);
        let missing: Vec<_> = english
            .keys()
            .filter(|id| !translated.contains_key(*id))
            .collect();
        assert!(missing.is_empty(), "{language}: {missing:?}");
    }
}

#[test]
fn advice_names_only_controls_that_the_page_has() {
    let source = page_source();
    for label in Setting::VARIANTS
        .iter()
        .filter_map(|&setting| context::label(setting))
    {
        let id = label.id().unwrap();
        assert!(source.contains(&format!("data-say=\"{id}\"")), "{id}");
    }
}
