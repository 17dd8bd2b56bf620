//! Random puzzles in random prose and markup, and workings with a row spoilt.

use proptest::prelude::*;
use proptest::sample::select;

use sumsmith_locales::InEnglish;
use sumsmith_testing::{seeded, solutions};

/// Sentences that say nothing of the digits, and that are not understood.
const PROSE: [&str; 6] = [
    "My uncle sent it in 1924, on a postcard.",
    "It took me 3 days (really!) to finish.",
    "Quelle belle énigme, n'est-ce pas ?",
    "Это старая задача — из журнала.",
    "这是一道老题。",
    "A well-known teaser: see page 12/13.",
];

fn lettered(number: u32) -> String {
    number
        .to_string()
        .bytes()
        .map(|digit| char::from(b"AKBMCPDREH"[usize::from(digit - b'0')]))
        .collect()
}

#[derive(Clone, Debug)]
struct Sum {
    rows: [String; 3],
    sign: char,
}

fn sum() -> impl Strategy<Value = Sum> {
    (10..999u32, 10..99u32, select(vec!['+', '-', '×'])).prop_map(|(a, b, sign)| {
        let numbers = match sign {
            '+' => [a, b, a + b],
            '-' => [a + b, b, a],
            _ => [a, b, a * b],
        };
        Sum {
            rows: numbers.map(lettered),
            sign,
        }
    })
}

/// The sum in one of the forms, and whether that needs lines of its own.
fn dressed(
    Sum {
        rows: [a, b, c],
        sign,
    }: &Sum,
    form: usize,
) -> (String, bool) {
    let command = if *sign == '×' {
        r"\times".into()
    } else {
        sign.to_string()
    };
    let columns = format!("{a:>7}\n{sign}{b:>6}\n-------\n{c:>7}");
    let cells = |word: &str| {
        format!("{word:>5}")
            .chars()
            .map(|letter| format!("& {letter} "))
            .collect::<String>()
    };
    let margin = |mark: &str| {
        columns
            .lines()
            .map(|line| format!("{mark} {line}\n"))
            .collect::<String>()
    };
    let wide = |word: &str| {
        word.chars()
            .filter_map(|letter| char::from_u32(letter as u32 + 0xfee0))
            .collect::<String>()
    };
    match form {
        0 => (format!("{a} {sign} {b} = {c}"), false),
        1 => (
            format!(r"$\overline{{{a}}} {command} \overline{{{b}}} = \overline{{{c}}}$"),
            false,
        ),
        2 => (
            format!(r"\(\mathrm{{{a}}}{command}\text{{{b}}}={c}\)"),
            false,
        ),
        3 => (
            format!(
                r"$$\begin{{array}}{{cccccc}}{}\\ {command}{}\\ \hline {}\end{{array}}$$",
                cells(a),
                cells(b),
                cells(c)
            ),
            false,
        ),
        4 => (format!("<b>{a}</b>&nbsp;{sign} <i>{b}</i> = {c}"), false),
        5 => (format!("{}{sign}{}＝{}", wide(a), wide(b), wide(c)), false),
        6 => (format!("<pre>{columns}</pre>"), true),
        7 => (margin("//"), true),
        8 => (margin(" *"), true),
        _ => (columns, true),
    }
}

/// A true long multiplication, long division or sum of several rows, as lines.
fn working() -> impl Strategy<Value = Vec<String>> {
    let digit = || 2..10u32;
    (100..999u32, digit(), digit(), 0..3, any::<bool>()).prop_map(
        |(a, tens, units, kind, is_ruled)| {
            let row = |number: u32, shift: usize| format!("{:>1$}", lettered(number), 10 - shift);
            let (b, rule) = (10 * tens + units, "    ------".to_owned());
            let mut lines = match kind {
                0 => vec![
                    row(a, 0),
                    format!("    x{:>5}", lettered(b)),
                    rule.clone(),
                    row(a * units, 0),
                    row(a * tens, 1),
                    rule.clone(),
                    row(a * b, 0),
                ],
                1 => {
                    let head = format!("{:>10}", format!("{}){}", lettered(a), lettered(a * b)));
                    vec![
                        row(b, 0),
                        head,
                        row(a * tens, 1),
                        rule.clone(),
                        row(a * units, 0),
                        row(a * units, 0),
                        rule.clone(),
                    ]
                }
                _ => vec![
                    row(a, 0),
                    row(b, 0),
                    row(a + 7, 0),
                    format!("    +{:>5}", lettered(b + 1)),
                    rule.clone(),
                    row(2 * (a + b) + 8, 0),
                ],
            };
            lines.retain(|line| is_ruled || *line != rule);
            lines
        },
    )
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn prose_and_markup_change_no_solution(
        sum in sum(),
        form in 0..10usize,
        before in select(&PROSE[..]),
        after in select(&PROSE[..]),
        lead in select(vec!["", "Solve ", "If ", "3. ", "Rätsel: ", "已知"]),
        parting in select(vec![" ", "\n", "\r\n\r\n"]),
    ) {
        let plain = crate::parse(&dressed(&sum, 0).0).unwrap();
        let text = match dressed(&sum, form) {
            (lines, true) => format!("{before}\n{lines}\n{after}"),
            (line, false) => format!("{before}{parting}{lead}{line}.{parting}{after}"),
        };
        let puzzle = crate::stored(&text).map_err(|error| TestCaseError::fail(format!("{text}\n{}", error.english())))?;
        prop_assert_eq!(solutions(&puzzle), solutions(&plain), "{}", text);
        prop_assert!(puzzle.unread.join(" ").contains(after), "{}\n{:?}", text, puzzle.unread);
    }

    #[test]
    fn a_spoilt_row_is_never_left_out_in_silence(
        lines in working(),
        row in any::<prop::sample::Index>(),
        column in any::<prop::sample::Index>(),
        slip in select(vec!["@", "$", "%", "&", "!", "/", "(", "~", " ", "  ", ":", "'", "ok", "   see above", "   [2]", "   ?!"]),
    ) {
        let rows: Vec<_> = (0..lines.len()).filter(|&at| !lines[at].contains('-')).collect();
        let (row, mut spoilt) = (*row.get(&rows), lines.clone());
        let (indent, end) = (lines[row].len() - lines[row].trim_start().len(), lines[row].len());
        spoilt[row].insert_str(if slip.len() > 2 { end } else { indent + 1 + column.index(end - indent) }, slip);
        let text = spoilt.join("\n");
        // An error will do. An answer must rest on every row, or show the one that it leaves out.
        if let Ok(puzzle) = crate::stored(&text) {
            let mut symbols = 0;
            puzzle.each_number(&mut |word| symbols += word.len());
            let typed = lines.concat().matches(|letter: char| letter.is_ascii_uppercase()).count();
            let shown = puzzle.unread.concat().matches(|letter: char| letter.is_ascii_uppercase()).count();
            prop_assert!(symbols + shown >= typed, "{}\nwas read as\n{}", text, puzzle);
            prop_assert!(shown <= spoilt[row].trim().len(), "{}\nlost {:?}", text, puzzle.unread);
        }
    }
}
