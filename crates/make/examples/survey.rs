//! Prints the table of the grades and techniques that each kind gives. `scripts/survey-reach` saves it.

fn main() {
    let budget = sumsmith_model::Budget::default();
    for lines in sumsmith_make::survey(&budget) {
        print!("{lines}");
    }
}
