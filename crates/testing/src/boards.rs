//! Random small boards of whole numbers, as text. Most are planted, so that they have a solution.

use proptest::prelude::*;
use proptest::sample::subsequence;

/// The greatest number that `within_a_range` allows.
pub const MOST: i64 = 8;
/// Brute force tries every value of every blank, so a board has no more than this.
const MOST_BLANKS: usize = 3;

/// The numbers as text, with a few of them hidden.
fn with_blanks(numbers: Vec<i64>) -> impl Strategy<Value = Vec<String>> {
    let places: Vec<usize> = (0..numbers.len()).collect();
    subsequence(places, 1..=MOST_BLANKS).prop_map(move |hidden| {
        let text = |(index, number): (usize, &i64)| {
            if hidden.contains(&index) {
                "?".to_owned()
            } else {
                number.to_string()
            }
        };
        numbers.iter().enumerate().map(text).collect()
    })
}

fn apply(left: i64, sign: char, right: i64) -> i64 {
    match sign {
        '+' => left + right,
        '-' => (left - right).abs(),
        'x' => left * right,
        _ => left / right.max(1),
    }
}

fn wall() -> impl Strategy<Value = String> {
    let rules = prop::sample::select(vec![
        ('+', "wall"),
        ('x', "wall; products"),
        ('-', "wall; differences"),
    ]);
    (rules, [0..4i64, 0..4i64, 0..4i64]).prop_flat_map(|((sign, heading), [a, b, c])| {
        let (left, right) = (apply(a, sign, b), apply(b, sign, c));
        with_blanks(vec![apply(left, sign, right), left, right, a, b, c]).prop_map(move |bricks| {
            format!(
                "{heading}\n{}\n{}\n{}",
                bricks[0],
                bricks[1..3].join(" "),
                bricks[3..].join(" ")
            )
        })
    })
}

fn magic_square() -> impl Strategy<Value = String> {
    (3..6i64, -2..=2i64, -1..=1i64).prop_flat_map(|(middle, a, b)| {
        let steps = [a, -a - b, b, b - a, 0, a - b, -b, a + b, -a];
        with_blanks(steps.iter().map(|step| middle + step).collect()).prop_map(|cells| {
            format!(
                "magic square\n{}\n{}\n{}",
                cells[..3].join(" "),
                cells[3..6].join(" "),
                cells[6..].join(" ")
            )
        })
    })
}

fn magic_triangle() -> impl Strategy<Value = String> {
    ([0..4i64, 0..4i64, 0..4i64], "|; sum 8").prop_flat_map(|([top, left, right], total)| {
        with_blanks(vec![
            top,
            8 - top - left,
            8 - top - right,
            left,
            8 - left - right,
            right,
        ])
        .prop_map(move |circles| {
            format!(
                "magic triangle{total}\n{}\n{}\n{}",
                circles[0],
                circles[1..3].join(" "),
                circles[3..].join(" ")
            )
        })
    })
}

fn cross_math() -> impl Strategy<Value = String> {
    let sign = || prop::sample::select(vec!['+', '-', 'x', '/']);
    ([0..7i64, 0..4i64, 0..4i64, 0..4i64], [sign(), sign(), sign(), sign()]).prop_flat_map(|([a, b, c, d], [top, bottom, left, right])| {
        with_blanks(vec![a, b, apply(a, top, b), c, d, apply(c, bottom, d), apply(a, left, c), apply(b, right, d)]).prop_map(move |cells| {
            let [a, b, across, c, d, under, down, beside] = &cells[..] else { unreachable!() };
            format!("{a},{top},{b},=,{across}\n{left},,{right},,\n{c},{bottom},{d},=,{under}\n=,,=,,\n{down},,{beside},,")
        })
    })
}

/// A board of any kind, with no range.
pub fn any() -> impl Strategy<Value = String> {
    prop_oneof![
        wall(),
        magic_square(),
        magic_triangle(),
        cross_math(),
        "pictures: [abc] [-+*/] [abc1-4] [-+*] [abc] = [abc0-9]; [abc] [-+*/] [abc] (=|=|<|!=) [abc0-9]",
        "missing-number: □ [-+*/] [1-9□] [-+*/] [1-4] = [0-9□]",
        "signs: [0-9] □ [0-4] [-*□] [1-4] □ [0-3] = -?[0-9]",
    ]
}

/// A board whose unknowns are at most `MOST`: by a range, perhaps all different, or by a bank.
pub fn within_a_range() -> impl Strategy<Value = String> {
    (
        any(),
        "numbers [01]-8|numbers 0-8\ndistinct|Numbers:( [0-8]){3,9}",
    )
        .prop_map(|(board, rule)| {
            if board.starts_with("signs") {
                board
            } else {
                format!("{board}\n{rule}")
            }
        })
}
