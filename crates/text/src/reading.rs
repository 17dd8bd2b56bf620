//! TRANSITIONAL
use sumsmith_locales::{InEnglish, Naming, Wording};
use sumsmith_model::{Outcome, Puzzle};
use sumsmith_solve::near::Near;

#[deprecated = "use verdict::equations"]
pub fn equations(puzzle: &Puzzle) -> Vec<String> {
    Wording::default().say_all(&crate::verdict::equations(puzzle))
}
#[deprecated = "use verdict::near_settings"]
pub fn near_settings(near: &Near, naming: Naming) -> Option<String> {
    crate::verdict::near_settings(near, &Wording::named(naming))
}
#[deprecated = "use verdict::near"]
pub fn near_text(readings: &[Near], naming: Naming) -> String {
    readings
        .iter()
        .map(|near| {
            format!(
                " {}",
                crate::verdict::near(near, &Wording::named(naming)).english()
            )
        })
        .collect()
}
#[deprecated = "use verdict::verdict"]
pub fn verdict(puzzle: &Puzzle, outcome: &Outcome) -> String {
    crate::verdict::verdict(puzzle, outcome)
        .english()
        .trim_end_matches('.')
        .into()
}
