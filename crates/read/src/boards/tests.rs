//! Boards as people have them.

use sumsmith_locales::InEnglish;
use sumsmith_model::Kind;

use super::{BoardReading, as_whole_numbers, is_bank, is_drawn, read};
use crate::ReadOptions;

fn reading(text: &str) -> BoardReading {
    let options = ReadOptions::default();
    let reading = read(text, &options).or_else(|| as_whole_numbers(text, &options));
    reading
        .unwrap_or_else(|| panic!("no board in\n{text}"))
        .unwrap_or_else(|error| panic!("{}\nin\n{text}", error.english()))
}

/// The board's own text form, which must read back as itself.
fn written(text: &str) -> String {
    let BoardReading {
        puzzle, refusal, ..
    } = reading(text);
    assert_eq!(refusal.map(|error| error.english()), None, "{text}");
    assert_eq!(
        reading(&puzzle.to_string()).puzzle.to_string(),
        puzzle.to_string()
    );
    puzzle.to_string()
}

#[test]
fn a_cross_math_board_is_the_same_however_it_is_drawn() {
    let expected = "cross-math\n12 +  □ = 20\n /    x\n □ -  1 =  □\n =    =\n 4    □";
    for text in [
        "12 + ? = 20\n :   x\n ? - 1 = ?\n =   =\n 4   ?",
        "Cross Math\r\n\r\n12\t+\t□\t=\t20\r\n÷\t\t×\r\n□\t−\t1\t=\t□\r\n=\t\t=\r\n4\t\t□\r\n",
        "12,+,,=,20\n/,,*,,\n,-,1,=,\n=,,=,,\n4,,,,",
        "12;+;_;=;20\n/;;*;;\n_;-;1;=;_\n=;;=;;\n4;;_;;",
        "| 12 | + | ? | = | 20 |\n|---|---|---|---|---|\n| ÷ | | × | | |\n| ? | - | 1 | = | ? |\n| = | | = | | |\n| 4 | | ? | | |",
        "+--+-+-+-+--+\n|12|+|?|=|20|\n+--+-+-+-+--+\n|/ |#|x|#|# |\n+--+-+-+-+--+\n|? |-|1|=|? |\n|= |#|=|#|# |\n|4 |#|?|#|# |\n+--+-+-+-+--+",
        r#"[[12,"+","?","=",20],["/","","*","",""],["?","-",1,"=","?"],["=","","=","",""],[4,"","?","",""]]"#,
        r"\begin{array}{ccccc} 12 & + & \square & = & 20 \\ \div & & \times \\ \square & - & 1 & = & \square \\ = & & = \\ 4 & & \square \end{array}",
        "12 + [ ] = 20\n /    x\n[ ]-  1  = [ ]\n =    =\n 4   [ ]",
    ] {
        assert_eq!(written(text), expected, "{text}");
    }
}

#[test]
fn a_snake_runs_round_its_corners() {
    let puzzle = reading("? + 3\n    x\n9 = ?").puzzle;
    assert_eq!(
        puzzle.line_text(
            &puzzle.lines()[0],
            &sumsmith_model::Writer::letters(&puzzle)
        ),
        "□ + 3 x □ = 9"
    );
    assert!(written("? + 3\n    x\n9 = ?").starts_with("snake\n"));
}

#[test]
fn walls_and_magic_shapes_take_their_rules_from_their_sentences() {
    for (text, expected) in [
        (
            "  20\n ?  ?\n3  ?  5",
            "wall\n    [20]\n  [ □][ □]\n[ 3][ □][ 5]",
        ),
        (
            "Each brick is the product of the two below it. Find x.\n[ ]\n[6][x]\n[2][ ][5]",
            "wall; products\n    [ □]\n  [ 6][ x]\n[ 2][ □][ 5]\nfind x",
        ),
        (
            "Number wall\n3,4,5\n?,?\n?",
            "wall\n    [ □]\n  [ □][ □]\n[ 3][ 4][ 5]",
        ),
        (
            "Use the numbers 1 to 9 so that each row, column and diagonal adds up to 15.\n8 . .\n. 5 .\n. 9 .",
            "magic-square; sum 15\n8 □ □\n□ 5 □\n□ 9 □\nNumbers: 1 2 3 4 6 7",
        ),
        (
            "Put 1-6 in the circles, once each, so that the sides have the same sum.\n 1\n○ ○\n2 ○ 3",
            "magic-triangle\n    ( 1)\n  ( □)( □)\n( 2)( □)( 3)\nNumbers: 4 5 6",
        ),
    ] {
        assert_eq!(written(text), expected, "{text}");
    }
}

#[test]
fn plain_equations_are_pictures_boxes_or_signs() {
    for (text, expected) in [
        ("□ + 27 = 63", "missing-number: □ + 27 = 63"),
        ("40 - __ = 25", "missing-number: 40 - □ = 25"),
        ("18 ? 12 ? 4 = 54", "signs: 18 ? 12 ? 4 = 54"),
        (
            "Use + and - in the gaps.\n8 ○ 3 ○ 1 = 6",
            "signs: 8 ? 3 ? 1 = 6; operators +-",
        ),
        (
            "🍌🍌 + 🍎 = 30\n🍎 x 2 = 20\n🍌 = ?",
            "pictures: 🍌 + 🍌 + 🍎 = 30; 🍎 * 2 = 20; find 🍌",
        ),
        (
            "Cat + Cat = 36. What is Cat?",
            "pictures: Cat + Cat = 36; find Cat",
        ),
        ("□ + △ = 30\n□ - △ = 4", "pictures: □ + △ = 30; □ - △ = 4"),
        (
            "A + 2B = 30; numbers 1-20",
            "pictures: A + 2 * B = 30; numbers 1-20",
        ),
    ] {
        assert_eq!(written(text), expected, "{text}");
    }
}

#[test]
fn what_is_in_digits_is_left_to_the_other_readers() {
    let options = ReadOptions::default();
    for text in [
        "2□ + 31 = 7□",
        "□□ + 3 = 50",
        "AB + 27 = 63",
        "x + 27 = 63",
        "abc + abc = 50",
        "🍎🍌 + 3 = 50",
        "  1 □\n+ □ 4\n-----\n  5 1",
        "□ 2 3\n4 □ 6\n7 8 □",
        ".+.x.=70\n+#x#+\n.-9+.=-5\n+#x#/\n.-.-.=1\n14#288#4",
        ". + . x . = 70\n+   x   +\n. - 9 + . = -5\n+   x   /\n. - . - . = 1\n=   =   =\n14 288  4",
        "AB + C = DE\n+    +   +\nF + G = H\n=   =   =\nIJ + K = LM",
    ] {
        assert!(
            read(text, &options).is_none() && as_whole_numbers(text, &options).is_none(),
            "{text}"
        );
    }
}

#[test]
fn a_sentence_with_a_word_left_over_is_refused() {
    const SQUARE: &str = "2 ? 6\n? 5 ?\n4 ? 8";
    for (sentence, could_be_waived) in [
        ("In this magic square the diagonals do not count.", false),
        ("Magic square. No number is even.", true),
        ("Magic square. One of the numbers is 17.", false),
        ("Magic square. Die Diagonalen zählen nicht.", false),
    ] {
        let reading = reading(&format!("{sentence}\n{SQUARE}"));
        assert_eq!(reading.puzzle.kind(), Kind::MagicSquare);
        assert_eq!(
            (reading.refusal.is_some(), reading.is_waived_if_unique),
            (true, could_be_waived),
            "{sentence}"
        );
    }
}

#[test]
fn a_faulty_board_is_refused_at_its_place() {
    let wide = ["1"; 6].join(" ");
    for (text, cause, line) in [
        (
            "2 + ? = 5\n+   +\n? + 1 = 9\n=   =\n7   8   +".to_owned(),
            "belongs to no equation",
            5,
        ),
        (
            "2 + ? = 5\n+   +\n? + 1 + 9\n=   =\n7   8".to_owned(),
            "has no `=`",
            3,
        ),
        (
            "Number wall\n9\n4 ?\n1 ?".to_owned(),
            "these rows have 1, 2 and 2",
            2,
        ),
        (
            "wall\n9\n1234567890123 ?".to_owned(),
            "limit of 12 digits",
            3,
        ),
        (
            format!("magic square\n{}", vec![wide; 6].join("\n")),
            "limit of 5 rows",
            2,
        ),
        (
            "wall; sum 15\n9\n4 ?".to_owned(),
            "does not fit the board",
            1,
        ),
        (
            format!("signs: 1{} = 1", " ? 1".repeat(11)),
            "limit of 10 gaps",
            1,
        ),
    ] {
        let error = read(&text, &ReadOptions::default()).unwrap().unwrap_err();
        assert!(
            error.english().contains(cause),
            "{text}: {}",
            error.english()
        );
        assert_eq!(error.position().unwrap().0, line, "{text}");
    }
}

#[test]
fn a_batch_can_tell_a_board_and_its_bank() {
    assert!(is_drawn("2 + ? = 5\n+\n?\n=\n7") && !is_drawn("2 + ? = 5\n3 + ? = 9\n4 + ? = 9"));
    assert!(is_bank("Numbers: 3 4 4 12") && !is_bank("3 + 4 = ?"));
}

#[test]
fn a_full_board_needs_no_spaces_to_line_up() {
    assert_eq!(
        written("? + 14 = 20\n+ + +\n2 + ? = ?\n= = =\n? + 30 = 38"),
        written("? + 14 = 20\n+    +    +\n2 +  ? =  ?\n=    =    =\n? + 30 = 38")
    );
}

#[test]
fn no_option_is_passed_over() {
    let with_numbers = |range: &str| ReadOptions {
        numbers: Some(range.to_owned()),
        ..ReadOptions::default()
    };
    for range in ["14-16", "14..16", "14 to 16"] {
        let puzzle = crate::read("a + b = 30", &with_numbers(range)).unwrap();
        assert!(puzzle.to_string().contains("numbers 14-16"), "{puzzle}");
    }
    for range in ["many", "", "14"] {
        assert!(
            crate::read("a + b = 30", &with_numbers(range)).is_err(),
            "{range}"
        );
    }
    let in_base_eight = ReadOptions {
        base: Some(8),
        ..ReadOptions::default()
    };
    assert!(crate::read("wall\n[?]\n[5][6]", &in_base_eight).is_err());
}

#[test]
fn the_24_game_is_refused_by_name() {
    for text in [
        "4 7 8 8 = 24",
        "Use the numbers 4, 7, 8, 8 to make 24",
        "24 game: 3, 3, 8, 8",
        "Can you make 24 from 1, 5, 5 and 5?",
    ] {
        let error = crate::read(text, &ReadOptions::default()).unwrap_err();
        assert!(error.english().contains("24 game, whose"), "{text}");
    }
    assert_eq!(reading("(7 ? 8 ? 8) ? 4 = 24").puzzle.kind(), Kind::Signs);
}

#[test]
fn a_triangle_may_have_the_letter_o_for_its_circles() {
    let rule = "Fill the circles with 4, 5, 6 so that each side of the triangle adds to 9.";
    assert_eq!(
        written(&format!("{rule}\n  1\n O O\n2 O 3")),
        written("magic-triangle; sum 9\n  1\n ? ?\n2 ? 3\nNumbers: 4 5 6")
    );
}

#[test]
fn a_question_may_end_in_latex() {
    let text = written("A magic square. What is $a+b$?\n2 a 6\n9 5 b\n4 3 8");
    assert!(text.contains("find a + b"), "{text}");
}
