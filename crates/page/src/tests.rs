//! What the page must agree with.

use std::collections::BTreeMap;

use strum::VariantArray;
use ts_rs::{Config, TS, TypeVisitor};

use super::*;
use sumsmith_model::Setting;

/// The reply to each question.
#[derive(TS)]
#[expect(dead_code, reason = "it is only described")]
struct Replies {
    decode: FileText,
    open: play::State,
    new: play::State,
    daily: play::State,
    play: play::State,
    hint: play::State,
    check: play::Standing,
    sets: play::Sets,
    read: solve::Reading,
    solve: solve::Solutions,
    explain: steps::Walk,
    course: learn::Course,
    lesson: learn::Lesson,
    themes: make::Choices,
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
    all.visit::<Refused>();
    let types: String = all
        .0
        .values()
        .map(|it| format!("\nexport {it}\n"))
        .collect();
    let types: String = types
        .lines()
        .map(|line| format!("{}\n", line.trim_end()))
        .collect();
    let wanted =
        format!("// Written from src/api by `TYPES=overwrite cargo test --lib api`.\n{types}");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/js/types.d.ts");
    if std::env::var_os("TYPES").is_some() {
        std::fs::write(path, &wanted).unwrap();
    }
    assert_eq!(
        std::fs::read_to_string(path).unwrap(),
        wanted,
        "run `TYPES=overwrite cargo test --lib api`"
    );
}

#[test]
fn advice_names_only_controls_that_the_page_has() {
    for label in Setting::VARIANTS
        .iter()
        .filter_map(|&setting| controls::label(setting))
    {
        let sources = [
            include_str!("../../../web/index.html"),
            include_str!("../../../web/js/make-form.js"),
        ];
        assert!(sources.iter().any(|it| it.contains(label)), "{label}");
    }
}
