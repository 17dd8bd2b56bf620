//! Problems as they are set: in sentences, in markup, and with slips. The wording is model-written.

use sumsmith_solve::Solve;
mod random;

use crate::ReadOptions;
use sumsmith_model::Puzzle;
use sumsmith_testing::solutions;

/// Lines are parted by `¶`, so that one problem takes one line here.
fn read(text: &str) -> Puzzle {
    let text = text.replace('¶', "\n");
    text.parse()
        .unwrap_or_else(|error| panic!("{error}\nin\n{text}"))
}

/// Each text has the solutions, the question and the goal of the plain one, and nothing unread.
fn assert_read_as(pairs: &[(&str, &str)]) {
    let meaning = |puzzle: &Puzzle| {
        let named = |values: &Vec<u8>| {
            let mut pairs: Vec<_> = puzzle.names().into_iter().zip(values.clone()).collect();
            pairs.sort();
            pairs
        };
        let mut all: Vec<_> = solutions(puzzle).iter().map(named).collect();
        all.sort();
        (all, puzzle.solve().question().map(|it| it.values()))
    };
    for (text, plain) in pairs {
        let (puzzle, wanted) = (read(text), meaning(&read(plain)));
        assert!(
            !wanted.0.is_empty() && meaning(&puzzle) == wanted,
            "{text} was read as\n{puzzle}"
        );
        assert_eq!(puzzle.unread(), [""; 0], "{text}");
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
            "4AB8 % 8 = 0; 4AB8 % 9 = 0",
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
            "A + B = 4; find A",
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
    assert_eq!(
        read(&boxed.to_string())
            .solve()
            .question()
            .unwrap()
            .values(),
        ["3"]
    );
    assert!(read("AB + BA = 33. Find 10A + B.").notes()[0].contains("10A was read as one number"));
    assert!(read("A + B = ?").question().is_none());
}

#[test]
fn what_is_not_understood_is_kept_and_has_no_effect() {
    let plain = solutions(&read("TWO + TWO = FOUR"));
    for words in [
        "This one is from a contest.",
        "For example, T=8, W=3.",
        "Write your answer like \"T=8,W=3\".",
        "It is not true that W = 3.",
        "Is T = 7?",
        "Either W = 3 or W = 6.",
        "Do not use the digits 1 to 3.",
        "The leading digit is even.",
        "Exactly two odd digits appear.",
        "What is T + W squared?",
        "What is the sum of all possible values of W?",
        "What is the sum?",
        "Find Q.",
        "From <script>my</script> aunt.",
        "T is 3 more than W.",
        "Half of T = 4.",
        "Give the answer in base 8.",
        "Jeder Buchstabe ist eine Ziffer.",
        "不同字母代表不同数字。",
    ] {
        for text in [
            format!("TWO + TWO = FOUR¶{words}"),
            format!("{words}¶ TWO¶+TWO¶----¶FOUR"),
        ] {
            let puzzle = read(&text);
            assert_eq!(puzzle.unread(), [words], "{text}");
            assert!(
                solutions(&puzzle) == plain && puzzle.asked_value().is_none(),
                "{text}"
            );
        }
    }
    assert_eq!(read("下面算式中：学习+习学=好好").unread(), ["下面算式中"]);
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
fn labels_beside_rows_are_shown_and_the_rows_are_read() {
    let rows = [
        "      GO",
        "MEW)LIGHT",
        "    LMNO",
        "     ENIT",
        "     HIIH",
        "      LGG",
    ];
    let plain = read(&rows.join("\n")).family;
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
            assert_eq!(read(&rows.join("\n")).family, plain, "{rows:?}");
        }
    }
    assert_eq!(
        read(" TO   (from a book)¶+GO¶---¶OUT").unread(),
        ["(from a book)"]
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
    assert_eq!(
        (puzzle.base(), puzzle.key_order()),
        (11, Some(crate::KeyOrder::DownToOne))
    );
}

#[test]
fn refusals_name_the_cause_and_its_place_in_the_typed_text() {
    let grid = "¶+#x#+¶.-9+.=-5¶+#x#/¶.-.-.=1¶14#288#4";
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
        ("Twice AB = CD", "change what it says", (1, 7)),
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
        ("🍎 + 🍎 + 🍎 = 15¶🍎 + 🍌 = 17", "whole numbers", (1, 1)),
        ("cat + cat = 10¶cat + dog = 12", "whole numbers", (1, 1)),
        (
            "  AB      CD¶+ BA    x  E¶----    ----¶ CAC     FGH",
            "side by side",
            (3, 9),
        ),
        ("□ + 13 × □¶         ÷¶66 = □ - □", "snake", (2, 10)),
        (&format!("a+bxc=70{grid}"), "a cell is due", (1, 1)),
        (&format!(".+.{grid}"), "an operator is due", (1, 4)),
    ] {
        let error = crate::parse(&text.replace('¶', "\n")).expect_err(text);
        assert!(
            error.message().contains(cause) && error.position() == Some(place),
            "{text}: {error}"
        );
    }
    let options = ReadOptions {
        ask: Some("r1c1".into()),
        ..ReadOptions::default()
    };
    let error = crate::read(&format!(".+.x.=70{grid}").replace('¶', "\n"), &options).unwrap_err();
    assert!(error.message().contains("is for alphametics"));
    let two = read("TO + GO = OUT¶I + BB = ILL");
    assert!(
        two.why_none(&crate::Budget::default())
            .unwrap()
            .contains("several puzzles")
    );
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
        assert_eq!(
            (puzzle.to_string(), puzzle.unread().len()),
            (text.into(), 0)
        );
    }
}

#[test]
fn a_chinese_letter_inside_a_later_term_is_no_prose() {
    for text in ["A好B + C好D = E好F", "ABC + A好C = DEFG", "AB - C한D = E"] {
        let puzzle = read(text);
        assert_eq!(
            (puzzle.to_string(), puzzle.unread().len()),
            (text.into(), 0)
        );
    }
    for text in ["已知AB+C=DE求A", "求A+B使AB+C=DE", "AB+C=DE求A"] {
        let puzzle = read(text);
        assert_eq!(puzzle.to_string(), "AB + C = DE");
        assert!(!puzzle.unread().is_empty(), "{text}");
    }
}

#[test]
fn a_common_word_can_be_the_last_term() {
    for (text, letters) in [("Ab + C = Sum - the", 9), ("Ab + C = Sum - Digits", 10)] {
        assert_eq!(read(text).unknowns().len(), letters, "{text}");
    }
    assert_eq!(
        read("SEND + MORE = MONEY - solve").to_string(),
        "SEND + MORE = MONEY"
    );
}
