//! Workings as books, exam sheets and web pages print them.

mod random;

use sumsmith_locales::InEnglish;
use sumsmith_model::{Puzzle, Writer};
use sumsmith_solve::Solve;

/// Lines are parted by `¶`, so that one form takes one line here.
fn read(text: &str) -> Puzzle {
    let text = text.replace('¶', "\n");
    crate::parse(&text).unwrap_or_else(|error| panic!("{}\nin\n{text}", error.english()))
}

fn equations(puzzle: &Puzzle) -> Vec<String> {
    let writer = Writer::new(|unknown| puzzle.unknowns[unknown].name.clone());
    puzzle
        .constraints()
        .iter()
        .map(|constraint| writer.constraint(constraint))
        .collect()
}

fn assert_all_read_as(plain: &str, forms: &[&str]) {
    let wanted = equations(&read(plain)).join("\n").to_uppercase();
    let mut misread = Vec::new();
    for form in forms {
        let got = match crate::parse(&form.replace('¶', "\n")) {
            Ok(puzzle) => equations(&puzzle).join("\n").to_uppercase(),
            Err(error) => error.english(),
        };
        if got != wanted {
            misread.push(format!("{form}\n{got}"));
        }
    }
    assert!(
        misread.is_empty(),
        "not read as\n{wanted}\n\n{}",
        misread.join("\n\n")
    );
}

fn notes(puzzle: &Puzzle) -> String {
    puzzle.notes.iter().map(InEnglish::english).collect()
}

fn fault(text: &str) -> (String, Option<(usize, usize)>) {
    let error = crate::parse(&text.replace('¶', "\n")).expect_err(text);
    (error.english(), error.position())
}

#[test]
fn additions() {
    assert_all_read_as(
        "SEND + MORE = MONEY",
        &[
            "  SEND¶+ MORE¶------¶ MONEY",
            "SEND¶+ MORE¶------¶ MONEY¶======",
            "send¶+more¶money",
            "  Send¶+ More¶------¶ Money",
            "SEND +¶MORE =¶MONEY",
            "SEND +¶MORE¶=====¶MONEY",
            "SEND¶+¶MORE¶=¶MONEY",
            "SEND¶MORE¶+ -----¶MONEY",
            "+ SEND¶  MORE¶──────¶ MONEY",
            "   SEND¶+) MORE¶‾‾‾‾‾‾‾¶  MONEY",
            "   SEND¶(+)MORE¶~~~~~~~¶  MONEY",
            "  S E N D¶+ M O R E¶- - - - -¶M O N E Y",
            "  SEND¶_+MORE_¶ MONEY",
            "SEND¶¶+ MORE¶¶------¶¶MONEY",
            "SEND¶¶MORE¶¶------¶¶MONEY",
            "\tS\tE\tN\tD¶+\tM\tO\tR\tE¶M\tO\tN\tE\tY",
            ",,S,E,N,D¶+,,M,O,R,E¶=,M,O,N,E,Y",
            ";;S;E;N;D¶+;;M;O;R;E¶;M;O;N;E;Y",
            "|   |   | S | E | N | D |¶| + |   | M | O | R | E |¶|---|---|---|---|---|---|¶| = | M | O | N | E | Y |",
            "Puzzle 3¶  SEND¶+ MORE¶------¶ MONEY",
            "Addition¶  SEND¶+ MORE¶------¶ MONEY¶Solve",
            "Warm-up¶=======¶  SEND¶+ MORE¶------¶ MONEY",
            "EASY¶¶  SEND¶+ MORE¶------¶ MONEY",
            "DUDENEY¶  SEND¶+ MORE¶------¶ MONEY",
            "WARM-UP¶  SEND¶+ MORE¶------¶ MONEY",
            "== Easy ==¶  SEND¶+ MORE¶------¶ MONEY",
            "DAY ONE¶  SEND¶+ MORE¶------¶ MONEY",
            "Solve this (each letter is a digit):¶¶  SEND¶+ MORE¶------¶ MONEY",
            "1)  SEND¶  + MORE¶  ------¶   MONEY",
            "c₄ c₃ c₂ c₁¶   S  E  N  D¶+  M  O  R  E¶---------¶M  O  N  E  Y",
            "```¶  SEND¶+ MORE¶------¶ MONEY¶```",
            "SEND + MORE¶-----------¶   MONEY",
            "SEND + MORE ------ MONEY",
            "SEND¶+ MORE ------¶MONEY",
            "1 0 1 1¶  S E N D¶+ M O R E¶---------¶M O N E Y",
            "+---+---+---+---+---+¶|   | S | E | N | D |¶+---+---+---+---+---+¶| + | M | O | R | E |¶+---+---+---+---+---+¶| M | O | N | E | Y |¶+---+---+---+---+---+",
            "SEND +MORE ______ = MONEY",
            "SEND MORE + ===== MONEY",
            "Solve: S E N D + M O R E ————— M O N E Y",
            "  SE ND¶+ MORE¶------¶ MON EY",
            "12.¶  SEND¶+ MORE¶------¶ MONEY",
            "| | S | E | N | D |¶|---|---|---|---|---|¶| + | M | O | R | E |¶| M | O | N | E | Y |",
            "(a) SEND + MORE = MONEY",
            "b) SEND + MORE = MONEY",
            "Q1. SEND + MORE = MONEY",
            "•\tSEND + MORE = MONEY",
        ],
    );
    assert_all_read_as(
        "SIX + SEVEN + SEVEN = TWENTY",
        &[
            "   SIX¶ SEVEN¶+SEVEN¶------¶TWENTY",
            "SIX¶SEVEN¶SEVEN¶------¶TWENTY",
            "six¶seven¶seven¶------¶twenty",
            "SIX SEVEN SEVEN ------ TWENTY",
        ],
    );
    assert_all_read_as(
        "3□7 + □8□ = 642",
        &["  1 1¶  3 □ 7¶+ □ 8 □¶-------¶  6 4 2"],
    );
    assert_all_read_as(
        "SIX + XMAS = GIFTS",
        &["  SIX¶ XMAS¶-----¶GIFTS", "  S I X¶X M A S¶-----¶G I F T S"],
    );
}

#[test]
fn subtractions_and_running_sums() {
    assert_all_read_as(
        "MONEY - MORE = SEND",
        &[
            "MONEY¶-MORE¶-----¶ SEND",
            "MONEY -¶ MORE¶ SEND",
            " MONEY¶−¶  MORE¶ =SEND",
            "3) MONEY¶ -  MORE¶ -------¶    SEND",
            "MONEY - MORE ---- SEND",
        ],
    );
    assert_all_read_as(
        "AB + CD - E = FG",
        &["AB¶+CD¶-E¶---¶FG", "AB+¶CD-¶E¶---¶FG"],
    );
    assert_all_read_as("AB + C = DE; DE - F = G", &[" AB¶+ C¶---¶ DE¶- F¶---¶  G"]);
}

#[test]
fn conditions_stand_above_beside_or_below() {
    assert_all_read_as(
        "TWO + TWO = FOUR; W = 3; even(O)",
        &[
            " TWO¶+TWO¶----¶FOUR¶W = 3¶even(O)",
            " TWO¶+TWO¶----¶FOUR; W = 3; O is even",
            "Given: W = 3¶ TWO¶+TWO¶----¶FOUR¶¶O is even.",
            " TWO¶+TWO¶----¶FOUR¶where W = 3 and even(O)",
            " TWO¶+TWO   (W = 3)¶----¶FOUR  where even(O)",
            " TWO¶+TWO¶----¶FOUR, W=3; even(O)",
            "TWO + TWO ---- FOUR; W=3, even(O)",
            "TWO + TWO = FOUR where W = 3 and O is even",
            "TWO + TWO = FOUR, given that W = 3, even(O)",
            "TWO + TWO = FOUR (W = 3, O is even)",
            "TWO + TWO = FOUR¶Hint: W = 3¶Clue: O is even.",
            "TWO + TWO = FOUR¶where W = 3¶O is even",
        ],
    );
}

#[test]
fn typed_equations_keep_their_meaning() {
    for text in [
        "A + B = C = D - E",
        "A / B = C - D = E",
        "A * B = C + D = E",
        "AB * CD = EFG + HIJK = LMNO",
        "AB / C = D; E - F = G",
        "√AB = C - D = E",
        "A¶* B¶+ C¶= D",
        "A + B¶+ C¶+ D¶= E",
        "AB¶= CD¶= EF",
        "1__ + ___ = 300",
        "AB * CD = EFG¶AB * C = HI¶AB * D = JK",
    ] {
        let options = crate::ReadOptions {
            as_typed: true,
            ..Default::default()
        };
        assert_eq!(
            Ok(read(text)),
            crate::read(&text.replace('¶', "\n"), &options),
            "{text}"
        );
    }
}

#[test]
fn multiplications() {
    assert_all_read_as(
        "ABCD * E = DCBA",
        &[
            "ABCD¶x  E¶----¶DCBA",
            "ABCD¶X  E¶DCBA",
            "ABCD¶*E¶----¶DCBA",
            "ABCD ×¶   E¶----¶DCBA",
            " A B C D¶       E x¶--------¶ D C B A",
            "abcd¶xe¶----¶dcba",
            "ABCD x E ---- DCBA",
            "Title¶-----¶Some more words here¶¶ABCD x E¶__¶DCBA",
        ],
    );
    assert_all_read_as(
        "   HOW¶  xCUT¶  ----¶  DDCP¶ DWPW¶DUOA¶------¶DCEPDP",
        &[
            "HOW¶x CUT¶----¶DDCP¶DWPW¶DUOA¶------¶DCEPDP",
            "HOW¶  * CUT¶  -----¶   DDCP¶+ DWPW¶+DUOA¶-------¶ DCEPDP",
            "   HOW¶   CUT¶  ----¶  DDCP¶ DWPW¶DUOA¶------¶DCEPDP",
            "Long one¶   HOW¶ X CUT¶  DDCP¶ DWPW¶DUOA¶DCEPDP",
            "H O W¶X C U T¶-----¶D D C P¶D W P W¶D U O A¶------¶D C E P D P",
            "HOW x CUT¶---------¶  DDCP¶ DWPW¶DUOA¶------¶DCEPDP",
            "HOW x CUT ---- DDCP DWPW DUOA ------ DCEPDP",
            "HOW * CUT = DDCP + DWPW + DUOA = DCEPDP",
            "HOWxCUT=DDCP+DWPW+DUOA=DCEPDP",
            "C-3. Multiplication. (Two words, 0-9) HOW × CUT = DDCP; + DWPW; + DUOA = DCEPDP",
        ],
    );
    assert_all_read_as(
        "  2□5¶  x□□¶-----¶ 1□2□¶ □□□¶-----¶ □9□□",
        &[
            "  2*5¶ * **¶-----¶ 1*2*¶ ***¶-----¶ *9**",
            "  2*5¶  ***¶-----¶ 1*2*¶ ***¶-----¶ *9**",
            "  2x5¶ x xx¶-----¶ 1x2x¶ xxx¶-----¶ x9xx",
            "  2 x 5¶  x x x¶-----¶1 x 2 x¶x x x¶-----¶x 9 x x",
            "  2-5¶ x --¶=====¶ 1-2-¶ ---¶=====¶ -9--",
            "  2-5¶ x --¶-----¶ 1-2-¶ ---¶-----¶ -9--",
            "  2 - 5¶x   - -¶-------¶1 - 2 -¶- - -¶-------¶- 9 - -",
            "  2 _ 5¶×   _ _¶-------¶1 _ 2 _¶_ _ _¶-------¶_ 9 _ _",
            "2[ ]5¶x [ ][ ]¶-----¶1[ ]2[ ]¶[ ][ ][ ]¶-----¶[ ]9[ ][ ]",
            "2*5 × **¶-----¶ 1*2*¶ ***¶-----¶ *9**",
            "  2.5¶ x ..¶-----¶ 1.2.¶ ...¶-----¶ .9..",
        ],
    );
}

#[test]
fn zero_digits_and_written_shifts() {
    for text in [
        "  1□3¶ x2□4¶-----¶  49□¶2□6¶-----¶25□92",
        "  1□3¶ x2□4¶-----¶  49□¶ 000¶2□6¶-----¶25□92",
        "  1□3¶ x204¶-----¶  49□¶ □□□¶2□6¶-----¶25□92",
        "1□3 · 2□4¶---------¶  2□6¶    49□¶---------¶  25□92",
        "  1□3¶ x2□4¶-----¶  49□¶   0¶2□6¶-----¶25□92",
        "  1□3¶ x2□4¶-----¶  49□¶2□60¶-----¶25□92",
        "  1□3¶ x2□4¶-----¶  49□¶2□600¶-----¶25□92",
        "  1□3¶ x2□4¶-----¶2□6¶  49□¶-----¶25□92",
        "  1□3¶ x2□4¶-----¶2□600¶  49□¶-----¶25□92",
        "1□3¶x2□4¶-----¶49□¶2□6¶-----¶25□92",
        "1□3¶x2□4¶-----¶49□¶2□600¶-----¶25□92",
    ] {
        let puzzle = read(text);
        let answer = puzzle.solve();
        assert!(
            answer.is_unique() && answer.solutions()[0].to_string().contains("x204"),
            "{text}"
        );
    }
}

#[test]
fn divisions() {
    assert_all_read_as(
        "      GO¶   -----¶MEW)LIGHT¶    LMNO¶    ----¶     ENIT¶     HIIH¶     ----¶      LGG",
        &[
            "        GO¶MEW )LIGHT¶    -LMNO¶      ENIT¶    - HIIH¶       LGG",
            "Division¶       GO R LGG¶   ______¶MEW|LIGHT¶    LMNO↓¶    ----¶     ENIT¶     HIIH¶     ----",
            "    ___GO_ r LGG¶MEW⟌LIGHT¶    LMNO|¶    ----v¶     ENIT¶     HIIH¶     ----¶      LGG <- remainder",
            "GO¶-----¶MEW / LIGHT¶-(LMNO)¶----¶ENIT¶-(HIIH)¶----¶remainder LGG",
            "MEW ) LIGHT ( GO¶      LMNO¶      ----¶       ENIT¶       HIIH¶       ----¶      R LGG",
            "MEW | LIGHT | GO¶LMNO¶ENIT¶HIIH¶LGG",
            "LIGHT : MEW = GO¶LMNO¶----¶ ENIT¶ HIIH¶ ----¶  LGG",
            "LIGHT ÷ MEW = GO R LGG¶-LMNO¶----¶ ENIT¶-HIIH¶ ----¶  LGG",
            " LIGHT | MEW¶-LMNO  |----¶ ----  | GO¶  ENIT¶ -HIIH¶  ----¶   LGG",
            "LIGHT │MEW¶LMNO   GO¶ ENIT¶ HIIH¶  LGG",
            "GO ----- MEW ) LIGHT LMNO ---- ENIT HIIH ---- LGG",
            "LIGHT / MEW = GO; - LMNO = ENIT; - HIIH = LGG",
            "Division. (Two words, 1-0)¶LIGHT ÷ MEW = GO; – LMNO = ENIT;¶– HIIH = LGG.",
            "L I G H T / M E W = G O; - L M N O = E N I T; - H I I H = L G G",
            "      GO¶MEW)LIGHT¶    LMNO¶    ----¶     ENI¶     ENIT¶     HIIH¶     ----¶      LGG",
            "LIGHT/MEW=GO-LMNO=ENIT-HIIH=LGG",
        ],
    );
    assert_all_read_as(
        "LIGHT = MEW * GO + LGG; LGG < MEW",
        &[
            "LIGHT / MEW = GO R LGG",
            "LIGHT ÷ MEW = GO remainder LGG",
            "       GO r LGG¶   ------¶MEW)LIGHT",
        ],
    );
}

#[test]
fn blanks_that_look_like_rules_or_operators() {
    assert_all_read_as(
        "    2□¶   ---¶12)□76¶   24¶   --¶    3□¶    36¶    --¶     0",
        &["    2_¶   ___¶12)_76¶   24¶   --¶    3_¶    36¶    --¶     0"],
    );
    assert_all_read_as(
        "3□330 : □10 = □□□¶□□0¶  3□□¶  □30",
        &["3*330 : *10 = ***¶**0¶  3**¶  *30"],
    );
}

const EIGHT: &str = "       **8**¶    --------¶***)********¶     ***¶    ----¶      ****¶       ***¶      ----¶        ****¶        ****¶        ----";

#[test]
fn columns_carry_meaning() {
    let ruled = EIGHT.replace('-', "=");
    let forms = [
        EIGHT.replace('*', "x"),
        EIGHT.replace('*', "X"),
        EIGHT.replace('*', "."),
        ruled.replace('*', "-"),
        EIGHT.replace('*', "-"),
        EIGHT
            .replace('*', "＊")
            .replace('8', "８")
            .replace(' ', "　")
            .replace(')', "）"),
        EIGHT.replace("¶        ", "¶\t"),
        EIGHT.trim_start().into(),
    ];
    assert_all_read_as(EIGHT, &forms.each_ref().map(String::as_str));
    assert_eq!(notes(&read(EIGHT)), "");

    let flush = read(&EIGHT.replace(' ', ""));

    assert_eq!(flush.workings().len(), 3);
    assert!(notes(&flush).contains("placed by their lengths"));
    assert_eq!(read(&flush.to_string()), flush);
}

#[test]
fn square_roots() {
    assert_all_read_as(
        " A B C¶ -----¶√DEFGH¶ I¶ ---¶ JEF¶ JKL¶ -----¶  MNGH¶  MNGH",
        &[
            "  A  B  C¶  _______¶√ D EF GH¶  I¶  J EF¶  J KL¶    MN GH¶    MN GH",
            "ABC¶\\/D'EF'GH¶I¶JEF¶JKL¶MNGH¶MNGH",
            "√DEFGH = ABC¶-I¶ JEF¶-JKL¶  MNGH¶ -MNGH",
            "D'EF'GH gives root ABC; - I = JEF; - JKL = MNGH; - MNGH",
            "Square root. D’EF’GH gives root ABC; -I = JEF; -JKL = MNGH; -MNGH",
            "sqrt(DEFGH)=ABC-I=JEF-JKL=MNGH-MNGH",
            "     A B C¶    √DEFGH¶A    I¶PB | JEF¶     JKL¶QRC | MNGH¶      MNGH",
            "√DEFGH=ABC-I=JEF-JKL=MNGH-MNGH",
        ],
    );
}

#[test]
fn grids_of_equations() {
    assert_all_read_as(
        "AB * C = DE; F + G = HI; JK - L = MN; AB + F = JK; C * G = L; DE - HI = MN",
        &[
            "AB x C = DE¶ +   x    -¶ F + G = HI¶-----------¶JK - L = MN",
            "Crossed¶AB*C=DE¶+ * -¶F+G=HI¶= = =¶JK-L=MN",
            "abxc=de¶ + x  -¶ f+g=hi¶jk-l=mn",
            "A B × C = D E¶  +   ×     −¶  F + G = H I¶  ‖   ‖     ‖¶J K − L = M N",
        ],
    );
    let lettered =
        "A × B - C = 39¶-   -   ×¶D + E × F = 35¶×   ×   +¶G × H + I = 17¶=   =   =¶20  15  65";
    assert_all_read_as(
        lettered,
        &[&lettered.replace('×', "x"), &lettered.replace('×', "*")],
    );
    assert_all_read_as(
        "A + B = C; D + E = F; A * D = GH; B - E = I",
        &["A + B = C¶x   -¶D + E = F¶=   =¶GH  I"],
    );
}

#[test]
fn assumptions_are_said() {
    for (text, note) in [
        ("AB¶BA¶---¶CDC", "no sign"),
        ("AB * CD = EFG + HIJ = KLMN", "as-typed"),
        (" X1¶+2X¶---¶ 54", "set to X"),
        (" A.B¶+C.D¶----¶ E.F", "decimal point"),
        ("HOP + TOP = PATH; base 16; T = 14", "write '14'"),
        ("**)****¶   **¶   --¶    ***¶    ***", "no quotient"),
    ] {
        assert!(
            notes(&read(text)).contains(note),
            "{text}: {:?}",
            notes(&read(text))
        );
    }
}

#[test]
fn doubts_and_faults_name_their_place() {
    let long = format!("{0}¶*){0}{1}", "*".repeat(40), "¶*¶**".repeat(20));
    for (text, message, place) in [
        ("AB¶CD¶-E¶---¶FG", "this row has no sign", (2, 1)),
        (" SEND¶+MORE¶-----", "no total", (3, 1)),
        (" SEND¶+MO$E¶-----¶MONEY", "blank option", (2, 4)),
        (" SE$D¶+MORE¶-----¶MONEY", "blank option", (1, 4)),
        (" 1.2¶+3.4¶----¶ 5.6", "blank option set to .", (1, 3)),
        ("AB¶xC¶---¶DE¶FG¶---¶HIJ", "more partial products", (5, 1)),
        ("  A¶B)CD¶  E¶  FD¶  FD", "more subtractions", (5, 3)),
        (
            "  AB R 2¶B)CD¶  E¶  FD¶  FG¶   3",
            "remainder differs",
            (1, 8),
        ),
        ("  AB¶B)CD¶  E¶  F$¶  FG¶  --", "blank option", (4, 4)),
        (" A¶+B¶---¶ C¶¶ D¶+E¶---¶ F", "batch option", (6, 2)),
        (&long, "indent each row", (1, 1)),
    ] {
        let (said, position) = fault(text);
        assert!(
            said.contains(message) && position == Some(place),
            "{text}: {said} at {position:?}"
        );
    }
}
