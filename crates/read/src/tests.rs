//! Problems as they are set: in sentences, in markup, and with slips. The wording is model-written.

mod lists;
mod problems;
mod random;

use sumsmith_locales::InEnglish;
use sumsmith_model::{KeyOrder, Puzzle};
use sumsmith_solve::Solve;
use sumsmith_testing::solutions;

use crate::{ReadOptions, Reading};

/// Lines are parted by `¶`, so that one problem takes one line here.
fn reading(text: &str) -> Reading {
    let text = text.replace('¶', "\n");
    crate::reading(&text, &ReadOptions::default())
        .unwrap_or_else(|error| panic!("{}\nin\n{text}", error.english()))
}

/// The puzzle of a text that is read whole.
fn read(text: &str) -> Puzzle {
    let puzzle = reading(text).puzzle;
    assert_eq!(puzzle.unread, [""; 0], "{text}");
    puzzle
}

/// Each solution with its letters in order, and the answer.
fn meaning(puzzle: &Puzzle) -> (Vec<Vec<(String, u8)>>, Option<String>) {
    let mut all = Vec::new();
    for values in solutions(puzzle) {
        let mut named: Vec<_> = puzzle.names().into_iter().zip(values).collect();
        named.sort();
        all.push(named);
    }
    all.sort();
    (
        all,
        puzzle
            .solve()
            .only_answer()
            .map(|answer| answer.to_string()),
    )
}

/// Each text has the solutions and the answer of the plain one, and so has the text that it is written back as.
fn assert_read_as(pairs: &[(&str, &str)]) {
    for (text, plain) in pairs {
        let puzzle = read(text);
        let wanted = meaning(&read(plain));
        assert!(
            !wanted.0.is_empty() && meaning(&puzzle) == wanted,
            "{text} was read as\n{puzzle}"
        );
        assert!(
            meaning(&read(&puzzle.to_string())) == wanted,
            "{text} was written as\n{puzzle}"
        );
    }
}

#[test]
fn stock_phrases_are_rules() {
    assert_read_as(&[
        (
            "Let A, B be distinct nonzero digits such that AB * BA = 1855.",
            "AB * BA = 1855; digits 1-9",
        ),
        (
            "Digits 1 to 6 are used. AB × C = DEF",
            "AB * C = DEF; digits 1-6",
        ),
        (
            "A + B = C, using only the digits 1, 2, 3, 5 and 8.",
            "A + B = C; digits 12358",
        ),
        (
            "A + B = C, with digits from {1, 2, ..., 5}",
            "A + B = C; digits 1-5",
        ),
        (
            "A + B = C. Only even digits are used.",
            "A + B = C; digits 02468",
        ),
        (
            "A + B = C, where A and B are different odd digits.",
            "A + B = C; odd(A); odd(B)",
        ),
        (
            "A + B = C, where C is a digit between 3 and 4.",
            "A + B = C; C > 2; C < 5",
        ),
        (
            "Each letter is a different digit in base eight: AB + BA = CC.",
            "AB + BA = CC; base 8",
        ),
        (
            "A + B = C, and the letters are not necessarily distinct.",
            "A + B = C; shared-digits",
        ),
        (
            "AB + C = DE. Leading zeros are allowed.",
            "AB + C = DE; leading-zeros any",
        ),
        (
            "use 1 to 6 once¶□□ × □ = □□□",
            "□□ * □ = □□□; blank-digits 1-6; distinct-blanks",
        ),
        (
            "Use each of the digits 1-6 exactly once: 5□ × □ = □□□",
            "5□ * □ = □□□; blank-digits 12346; distinct-blanks",
        ),
        (
            "Use 1 to 9, each at most once.¶[ ] + [ ] = 4",
            "□ + □ = 4; blank-digits 1-9; distinct-blanks",
        ),
        (
            "A and B are positive integers less than 4, and A + B = C.",
            "A + B = C; 0 < A < 4; 0 < B < 4",
        ),
        (
            "Use the digits 1-5, each at most once.¶  _ _¶+ _ _¶=====¶  5 7",
            "□□ + □□ = 57; blank-digits 1-5; distinct-blanks",
        ),
        (
            "Use 1 to 7, each at most once: □ = □ + □ = □ + □",
            "□ = □ + □ = □ + □; blank-digits 1-7; distinct-blanks",
        ),
        ("4□8 is divisible by 4 and 9.", "4□8 % 36 = 0"),
        (
            "4AB8 is divisible by both 8 and 9.",
            "4AB8 % 8 = 0; 4AB8 % 9 = 0; shared-digits",
        ),
        (
            "Hint: the letter O stands for 4.¶ TWO¶+TWO¶----¶FOUR",
            "TWO + TWO = FOUR; O = 4",
        ),
        ("TWO + TWO = FOUR (W is not 3)", "TWO + TWO = FOUR; W != 3"),
    ]);
}

#[test]
fn questions_are_asked_in_many_ways() {
    assert_read_as(&[
        (
            "If AB + BA = 121, where A and B are digits, find A + B.",
            "AB + BA = 121; find A + B",
        ),
        (
            "Q7. If TO + GO = OUT, what is the sum of T, O and G?",
            "TO + GO = OUT; find T + O + G",
        ),
        (
            "If TO + GO = OUT, then T + O =",
            "TO + GO = OUT; find T + O",
        ),
        (
            "What's the greatest value C can take, if A + B = C?",
            "A + B = C; maximize C",
        ),
        ("If TO + GO = OUT then T+O=?", "TO + GO = OUT; find T + O"),
        (" TO¶+GO¶---¶OUT¶OUT = ?", "TO + GO = OUT; find OUT"),
        (
            "Problem 3: to + go = out. What is g - t?",
            "to + go = out; find g - t",
        ),
        (
            "A + B = 4. How many different values are possible for A?",
            "A + B = 4; how many A",
        ),
        (
            "What is the value of the digit A such that 3AA1 is divisible by 9?",
            "3AA1 % 9 = 0; find A",
        ),
        (
            "△ + □ = 9 and △ > 8. What is □?",
            "△ + □ = 9; △ > 8; find △ - 9",
        ),
        (
            "For what digit d is 2345d a multiple of 9?",
            "2345d % 9 = 0; find d",
        ),
        (
            "Find the smallest possible value of FOUR if TWO + TWO = FOUR.",
            "TWO + TWO = FOUR; minimize FOUR",
        ),
    ]);
    let best = read("□4 + 1□ < 60. Find the largest possible value of □.");
    assert_eq!(solutions(&read(&best.to_string())), [[4]]);
    let boxed = read("Find the digit □ such that □4 + 1□ = 47.");
    assert_eq!(meaning(&read(&boxed.to_string())).1.unwrap(), "3");
    assert_read_as(&[(
        "AB + BA = 33; A > B. Find 10A + B.",
        "AB + BA = 33; A > B; find AB",
    )]);
    assert!(read("A + B = ?").question.is_none());
}

#[test]
fn markup_is_unwrapped() {
    let sum = "TO + GO = OUT";
    assert_read_as(&[
        (r"Solve \(\overline{TO} + \mathrm{GO} = \text{OUT}\).", sum),
        (
            r"\[\begin{array}{r} TO \\ + \; GO \\ \hline OUT \end{array}\]",
            sum,
        ),
        (
            "<table><tr><td></td><td>T</td><td>O</td></tr><tr><td>+</td><td>G</td><td>O</td></tr><tr><td><hr></td></tr><tr><td>O</td><td>U</td><td>T</td></tr></table>",
            sum,
        ),
        ("<p>TO<br>&#43;GO<br/>---<br>OUT</p>", sum),
        ("/*¶ *   TO¶ * + GO¶ * ----¶ *  OUT¶ */", sum),
        ("// TO + GO = OUT", sum),
        ("--  TO¶-- +GO¶-- ---¶-- OUT", sum),
        (r"$\overline{a b c} \times 4 = 5 0 0$", "abc * 4 = 500"),
        ("Puzzle\n------\nTO + GO = OUT", sum),
        ("If -TO + OUT = GO, solve it.", sum),
        ("**TO + GO = OUT**", sum),
        ("𝐓𝐎 + GＯ = OUT", sum),
        ("AB<sup>2</sup> = CAB", "AB ^ 2 = CAB"),
        (r"$\frac{A+B}{C} = 3$", "(A + B) / C = 3"),
        ("A    C¶- = --¶B   DE", "A / B = C / DE"),
        (
            r"$$\begin{array}{cccc} & A & B & C \\ \times & & D & E \\ \hline & F & E & C \\ D & E & C & \\ \hline H & G & B & C \end{array}$$",
            "ABC * E = FEC; ABC * D = DEC; ABC * DE = HGBC",
        ),
        (
            "Multiplicand   ABCD¶Multiplier    x   4¶              -----¶Product        DCBA",
            "ABCD * 4 = DCBA",
        ),
        (
            "A B C × D E ——— F E C D E C ——— H G B C",
            "ABC * E = FEC; ABC * D = DEC; ABC * DE = HGBC",
        ),
        ("7)ABC¶  ---¶   DE r 3", "ABC = 7 * DE + 3"),
    ]);
}

#[test]
fn labels_beside_rows_are_passed_over_and_the_rows_are_read() {
    let rows = [
        "      GO",
        "MEW)LIGHT",
        "    LMNO",
        "     ENIT",
        "     HIIH",
        "      LGG",
    ];
    let plain = read(&rows.join("\n")).layout;
    for label in [
        "remainder",
        "(Dudeney 1924)",
        "No. 9 of many",
        "#9",
        "(3)",
        "... 2",
        "<- here it goes",
        "| row",
    ] {
        for at in 0..rows.len() {
            let mut rows = rows.map(String::from);
            rows[at] += &format!("    {label}");
            assert_eq!(read(&rows.join("\n")).layout, plain, "{rows:?}");
        }
    }
    assert_eq!(
        reading(" TO   (no odd vowel)¶+GO¶---¶OUT").puzzle.unread,
        ["(no odd vowel)"]
    );
}

#[test]
fn decimals_bases_and_factorials_are_exact() {
    assert_read_as(&[
        ("A.B + C.D = 4.1", "10*A + B + 10*C + D = 41"),
        (" A.B¶+C.D¶----¶ 4.1", "10*A + B + 10*C + D = 41"),
        ("0.AB × 4 = C", "(10*A + B) * 4 = 100 * C"),
        ("A / B = 0.CDDD...", "A / B = C / 10 + D / 90"),
        (r"$A / 11 = 0.\overline{BC}$", "A * 9 = 10 * B + C"),
        ("$AB_7 = BA_5$", "7*A + B = 5*B + A; A > 0; digits 0-4"),
        (
            "AB (base 7) = BA (base 4)",
            "7*A + B = 4*B + A; A > 0; digits 0-3",
        ),
        ("AB₁₂ = 100", "'12' * A + B = '100'; base 12"),
        ("AB_6 + BA_6 = CC_6", "AB + BA = CC; base 6"),
        ("ABC = A! + B! + C!", "ABC = 145"),
        ("A!+B!=CD", "A! + B! = CD"),
        ("A + B = C!", "A + B = (C)!"),
        ("TO + GO = OUT!", "TO + GO = OUT"),
        (
            "A + B / '10' = C / 2; base 8",
            "'10' * A + B = 5 * C; base 8",
        ),
    ]);
    let boxes = read("□.□5 × 2 = 0.7");
    assert_eq!(
        [boxes.to_string(), boxes.solve().solutions()[0].to_string()],
        ["□.□5 * 2 = 0.7", "0.35 * 2 = 0.7"]
    );
}

#[test]
fn a_last_mark_is_a_blank_where_only_that_fits() {
    assert_read_as(&[
        ("A5 = A?", "A5 = A□"),
        ("AB + C = 12.", "AB + C = 12"),
        ("Can TO + GO = OUT?", "TO + GO = OUT"),
    ]);
}

#[test]
fn turkish_pairs_and_ligatures_are_the_right_letters() {
    for (text, letters) in [
        ("İki + iki = dört", "İkdört"),
        ("Ilık + iki = kil", "ılki"),
        ("GEYIK + İNEK = YIK", "GEYIKİN"),
        // As the first release wrote them.
        ("YıL + IL = LıI", "YıLI"),
        ("ﬁn + if = nif", "fin"),
    ] {
        let puzzle = read(text);
        assert_eq!(puzzle.names().concat(), letters);
        assert_eq!(read(&puzzle.to_string()), puzzle);
    }
}

#[test]
fn a_heading_gives_the_key_and_the_base() {
    let puzzle = read("C-11. Undecimal addition. (Three words, 0-1)¶STRONG + STRONG = PROBLEM");
    assert_eq!((puzzle.base(), puzzle.key), (11, Some(KeyOrder::DownToOne)));
}

#[test]
fn a_chinese_word_among_latin_ones_is_read_beside_any_sign() {
    let texts = [
        "好好 - AB = C",
        "好 ^ C = AB",
        "AB = C ^ 好",
        "AB = C / 好",
        "AB = C % 好",
        "AB = C; D < 好",
    ];
    for text in texts {
        let puzzle = read(text);
        assert_eq!((puzzle.to_string(), puzzle.unread.len()), (text.into(), 0));
    }
}

#[test]
fn a_common_word_can_be_the_last_term() {
    for (text, letters) in [("Ab + C = Sum - the", 9), ("Ab + C = Sum - Digits", 10)] {
        assert_eq!(read(text).unknowns.len(), letters, "{text}");
    }
    assert_eq!(
        reading("SEND + MORE = MONEY - solve").puzzle.to_string(),
        "SEND + MORE = MONEY"
    );
}

#[test]
fn the_notation_has_names_alternatives_functions_and_lists() {
    assert_read_as(&[
        ("let N = 18P6; N % 9 = 0; find N", "18P6 % 9 = 0; find 18P6"),
        ("A + A = B || A * A = B", "(A + A - B) * (A * A - B) = 0"),
        ("(A = 1 and B = 2) or (A = 2 and B = 1)", "A * B = 2"),
        (
            "digitsum(AB) = 5; digitproduct(AB) = 4",
            "A + B = 5; A * B = 4",
        ),
        ("reverse(AB) = AB + 63", "BA = AB + 63"),
        ("gcd(AB, 30) = 10; lcm(A, 2) = 4; abs(B - A) = 4", "AB = 40"),
        (
            "A + B + C = 9 where A, B, C ≠ 0",
            "A + B + C = 9; digits 1-9",
        ),
        (
            "A + B + C = 9; 1 ≤ A, B, C ≤ 5",
            "A + B + C = 9; digits 1-5",
        ),
        ("AB ÷ C = 3 1/2", "2 * AB = 7 * C"),
        ("AB + 1,200 = 1,2BA + 9", "AB + 1200 = 12BA + 9"),
        ("SEND + MORE = MONEY (M = 1)", "SEND + MORE = MONEY"),
    ]);
    for (text, answer) in [("how many", "2"), ("how many A + 0", "2"), ("total A", "9")] {
        assert_eq!(
            meaning(&read(&format!("1A2 % 7 = 0; {text}"))).1.unwrap(),
            answer
        );
    }
}

#[test]
fn what_was_written_is_shown_and_reads_back_in_every_base() {
    for text in [
        "3AA1 is divisible by 9",
        "3AB1 is divisible by 11; shared-digits",
        "1AB is not divisible by 12; distinct-letters",
        "1A leaves a remainder of 10 when divided by 11",
        "AB / 3 = C remainder 2",
        "AB₅ = BA₄ + 1",
        "A / 3 = 0.BB…",
    ] {
        for base in [5, 10, 16] {
            let options = ReadOptions {
                base: Some(base),
                ..ReadOptions::default()
            };
            let puzzle = crate::read(text, &options).unwrap();
            let shown = puzzle.to_string();
            assert!(!shown.contains(['%', '\'', '<', '>']), "{shown}");
            let again = read(&shown);
            assert_eq!(
                (&again.statements, &again.written, again.rules),
                (&puzzle.statements, &puzzle.written, puzzle.rules),
                "{shown}"
            );
        }
    }
}

#[test]
fn a_zero_inside_a_number_is_no_leading_zero() {
    assert_read_as(&[
        (
            "CD₄ = A₇; leading-zeros never",
            "4 * C + D = A; A < 7; D < 4; C > 0",
        ),
        (
            "A / 11 = 0.BCBC...; leading-zeros never",
            "9 * A = 10 * B + C; A > 0",
        ),
        ("AB_7 = BA₅", "AB₇ = BA₅"),
    ]);
}

#[test]
fn markup_follows_its_own_rules() {
    let sum = "TO + GO = OUT";
    assert_read_as(&[
        ("$TO + GO = OUT$ % T = 5¶% G = 3¶% O = 2", sum),
        (
            r"\begin{array} {r} TO \\ +\phantom{0}GO \\ \hline OUT \end{array}",
            sum,
        ),
        (
            "Solve $$TO$$ + $$GO$$ = $$OUT$$, where $$T$$ and $$G$$ are digits.",
            sum,
        ),
        (r"$2^{A}3^{B} = 72$", "2 ^ A * 3 ^ B = 72"),
        (r"$A{,}BCD \times 4 = D{,}CBA$", "ABCD * 4 = DCBA"),
        (r"$A{,}B \times 2 = C{,}D$", "A.B * 2 = C.D"),
        (r"$AB \div C = 3\frac{1}{2}$", "2 * AB = 7 * C"),
        (
            "<table border><tr><td><td>T<td>O<tr><td>+<td>G<td>O<tr><td colspan=3><hr noshade><tr><td>O<td>U<td>T</table>",
            sum,
        ),
        (
            "<!DOCTYPE html><html><head><title>A = B</title><script>x<y</script></head><body><h1>Teaser</h1><p>TO &#43 GO &#x3d; OUT</body>",
            sum,
        ),
        (
            "<math><mi>TO</mi><mo>+</mo><mi>GO</mi><mo>=</mo><mi>OUT</mi></math>",
            sum,
        ),
    ]);
}

#[test]
fn refusals_name_the_cause_and_its_place_in_the_typed_text() {
    for (text, cause, place) in [
        (
            r"Solve $\mathrm{TO} \oplus GO = OUT$.",
            "is not a letter",
            (1, 20),
        ),
        ("<p>TO + GO<br>= <b>O@T</b></p>", "is not a letter", (1, 21)),
        ("%  TO¶% +G@¶% ---¶% OUT", "can't stand in a row", (2, 5)),
        ("$121_b = AB$", "not a base", (1, 5)),
        ("Solve SEND + MORE MONEY please", "no operator", (1, 19)),
        ("A / B = 0.CDE...", "which of these digits repeat", (1, 9)),
        (
            "A B x C D --- E F G H I --- J K L",
            "one partial product ends",
            (1, 15),
        ),
        (
            "SEND + MORE = MONEY¶CROSS + ROADS = DANGER",
            "several puzzles",
            (2, 1),
        ),
        (
            "  AB      CD¶+ BA    x  E¶----    ----¶ CAC     FGH",
            "side by side",
            (3, 9),
        ),
        ("SUM¶  AB¶  BA¶----¶ CDC", "could be a title", (1, 1)),
        (
            r"\begin{array}{cccc} &4& &7 \\ +&2&5&A \\ \hline &7&B&1 \end{array}",
            "empty place",
            (1, 24),
        ),
        (
            r"\begin{array}{r} 4\phantom{0}7 \\ +25A \\ \hline 7B1 \end{array}",
            "empty place",
            (1, 19),
        ),
        ("A B/C = 3", "no operator", (1, 3)),
        (
            "A + B = 9. The second digit is lucky.",
            "the rest was read as `A + B = 9`",
            (1, 12),
        ),
        (
            "A + B = 9. What is the second largest value of B?",
            "`maximize B`",
            (1, 12),
        ),
        (
            ".+.¶+#x#+¶.-9+.=-5¶+#x#/¶.-.-.=1¶14#288#4",
            "an operator is due",
            (1, 4),
        ),
    ] {
        let error = crate::parse(&text.replace('¶', "\n")).expect_err(text);
        let words = error.english();
        assert!(
            words.contains(cause) && error.position() == Some(place),
            "{text}: {words}"
        );
    }
}

#[test]
fn a_chinese_letter_inside_a_later_term_is_no_prose() {
    for text in ["A好B + C好D = E好F", "ABC + A好C = DEFG", "AB - C한D = E"] {
        assert_eq!(read(text).to_string(), text);
    }
    assert_eq!(read("已知AB+C=DE求A").to_string(), "AB + C = DE; find A");
}

#[test]
fn names_of_names_do_not_grow_without_end() {
    let names: Vec<char> = ('α'..='ρ').collect();
    let mut text = "let α = AB * AB".to_owned();
    for pair in names.windows(2) {
        text += &format!("; let {1} = {0} * {0}", pair[0], pair[1]);
    }
    assert!(crate::parse(&(text + "; ρ > 1")).is_err());
}
