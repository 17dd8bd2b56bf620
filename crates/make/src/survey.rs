//! Finds out, by asking for them, which grades and techniques each kind gives. The result is the
//! table that `reach` reads. Patience is counted in work, so it is the same on every machine.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use serde_json::{Value as Json, json};
use strum::VariantNames;
use sumsmith_model::Budget;
use sumsmith_prove::{Level, Technique};

use crate::aim::TOP_GRADE;
use crate::maker::Maker;
use crate::reach::{self, GRADES, OTHER_TECHNIQUES, Reach, TECHNIQUES, name_of};
use crate::recipe::{Kind, Recipe};

/// A request is listed if it gets this many successes before that many failures, with a new seed each time.
const SUCCESSES_NEEDED: u64 = 3;
const FAILURES_ALLOWED: u64 = 2;
/// So many puzzles of each of these levels show which techniques are worth asking for.
const SAMPLES: [(Level, u64); 3] = [(Level::Easy, 40), (Level::Medium, 20), (Level::Hard, 5)];

/// Options that bring other ideas into the proofs of a kind.
fn other_options(kind: &str) -> Vec<Json> {
    match kind {
        "missing-digits" => vec![json!({"once": true})],
        "letters" => vec![json!({"question": true}), json!({"operator": "*"})],
        "grid" => vec![json!({"size": 4})],
        "alphametic" => vec![json!({"operator": "*"})],
        "multiplication" | "division" | "root" => vec![json!({"keyword": ""})],
        "crossword" => vec![json!({"operators": "+-x/"})],
        "cross-math" | "magic-square" | "magic-triangle" => vec![json!({"bank": true})],
        "wall" => vec![
            json!({"bank": true}),
            json!({"operators": "x"}),
            json!({"operators": "-"}),
        ],
        _ => Vec::new(),
    }
}

/// The three lines of the table for each kind, as they are found.
pub fn survey(budget: &Budget) -> impl Iterator<Item = String> {
    Kind::VARIANTS.iter().map(|kind| lines_for(kind, budget))
}

fn lines_for(kind: &str, budget: &Budget) -> String {
    let usual = recipe_of(kind, json!({}));
    let mut grades = String::new();
    for grade in 1..=TOP_GRADE {
        let mut recipe = usual.clone();
        recipe.grade = Some(grade..=grade);
        if is_reliable(&recipe, budget) {
            grades += &format!(" {grade}");
        }
    }
    let unusual: Vec<Recipe> = other_options(kind)
        .into_iter()
        .map(|options| recipe_of(kind, options))
        .collect();
    // Some techniques turn up only when they are asked for, so those that the table has are tried again.
    let mut candidates = BTreeSet::from_iter(reach::techniques_of(kind));
    for recipe in unusual.iter().chain([&usual]) {
        candidates.extend(techniques_seen(recipe, budget));
    }
    let (mut techniques, mut others) = (BTreeSet::new(), BTreeSet::new());
    for technique in candidates {
        let gives_it = |recipe: &Recipe| {
            let mut asking = recipe.clone();
            asking.technique = Some(name_of(technique).to_owned());
            is_reliable(&asking, budget)
        };
        if gives_it(&usual) {
            techniques.insert(technique);
        } else if unusual.iter().any(gives_it) {
            others.insert(technique);
        }
    }
    let others = names(&others);
    let techniques = names(&techniques);
    format!(
        "{kind} {GRADES}:{grades}\n{kind} {TECHNIQUES}:{techniques}\n{kind} {OTHER_TECHNIQUES}:{others}\n"
    )
}

fn recipe_of(kind: &str, mut options: Json) -> Recipe {
    options["kind"] = kind.into();
    serde_json::from_value(options).expect("the survey's own options are valid")
}

fn names(techniques: &BTreeSet<Technique>) -> String {
    techniques
        .iter()
        .map(|&technique| format!(" {}", name_of(technique)))
        .collect()
}

/// The techniques in the proofs of a few puzzles of a recipe.
fn techniques_seen(recipe: &Recipe, budget: &Budget) -> BTreeSet<Technique> {
    let mut seen = BTreeSet::new();
    for (level, count) in SAMPLES {
        let mut at_level = recipe.clone();
        at_level.level = Some(level);
        if let Ok(maker) = Maker::with_reach(at_level, 0, Reach::unlimited(), budget) {
            // A run that ends early has still shown what it has.
            let _ = maker.run(count, budget, |made| {
                seen.extend(made.traits.techniques);
                ControlFlow::Continue(())
            });
        }
    }
    seen
}

fn is_reliable(recipe: &Recipe, budget: &Budget) -> bool {
    let (mut successes, mut failures) = (0, 0);
    while successes < SUCCESSES_NEEDED && failures < FAILURES_ALLOWED {
        let seed = successes + failures;
        let maker = Maker::with_reach(recipe.clone(), seed, Reach::unlimited(), budget);
        match maker.and_then(|maker| maker.first(budget)) {
            Ok(_) => successes += 1,
            Err(_) => failures += 1,
        }
    }
    successes == SUCCESSES_NEEDED
}
