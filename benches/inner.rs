//! The inner loops, each through the smallest public call that runs it.
#![allow(missing_docs, reason = "criterion's macros make public items")]

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use sumsmith::Puzzle;

const PUZZLES: [(&str, &str); 6] = [
    ("two addends", "DONALD + GERALD = ROBERT"),
    (
        "many addends",
        "WINTER + IS + WINDIER + SUMMER + IS = SUNNIER",
    ),
    ("base 11", "STRONG + STRONG = PROBLEM; base 11"),
    ("product", "GO * ON = TROT"),
    ("squares", "SIN * SIN + COS * COS = UNITE"),
    (
        "grid",
        ".+.x.=70\n+#x#+\n.-9+.=-5\n+#x#/\n.-.-.=1\n14#288#4",
    ),
];

fn inner_loops(criterion: &mut Criterion) {
    for (name, text) in PUZZLES {
        let puzzle: Puzzle = text.parse().expect("a well-formed puzzle");
        assert!(
            puzzle.solve().is_unique(),
            "{name} must be right before it is timed"
        );
        criterion.bench_function(&format!("read/{name}"), |run| {
            run.iter(|| black_box(text).parse::<Puzzle>())
        });
        criterion.bench_function(&format!("solve/{name}"), |run| {
            run.iter(|| black_box(&puzzle).solve().count())
        });
        criterion.bench_function(&format!("explain/{name}"), |run| {
            run.iter(|| black_box(&puzzle).explain().score())
        });
    }
}

criterion_group!(benches, inner_loops);
criterion_main!(benches);
