//! Exported programs, run in the real SWI-Prolog, GNU Prolog, MiniZinc and Python.
#![cfg(feature = "cli")]

use std::process::{Command, Output, Stdio};

use sumsmith_model::{Budget, Puzzle};
use sumsmith_read::ReadOptions;
use sumsmith_solve::Solve;

/// Each with few enough unknowns for brute force to be quick.
const SMALL: &[&str] = &[
    "TO + GO = OUT",
    "I + BB = ILL",
    "as + a = mom",
    "A + A + A + A + A + A + A + A + A + A + A + B = BCC",
    "AB - BA = C",
    "AB + CD = BA + DC; A < C; B = 1",
    "ABC - CA - B = BC + A",
    "AB + BA = CC; base 7",
    "AB + B = BA; base 16",
    "ABCD * 4 = DCBA",
    "AB * C = DA",
    "AB / BC = A / C",
    "A / (B - C) > 3",
    "(A - B) // C = -2; (A - B) % C = 1",
    "AB ^ 2 = CAB",
    "A ^ B = CA",
    "sqrt(ABC) = BC",
    "A + B = C; prime(AB); even(C)",
    "A < B; square(AB)",
    "cube(A - BC)",
    "triangular(AAB); odd(B)",
    "A + B = CD; A * B = DC - 9",
    "ΤΟ + ΓΟ = ΟΥΤ",
    "学习 + 习 = 习学",
    "🍎 + 🍌🍌 = 🍎🍒🍒",
    "#2 + 3# = 1#1",
    "A# + A = #A; exclusive-blanks; base 5",
    "# + # = #; blank-digits 1-5; distinct-blanks",
    "A.B + A.B = C.4",
    "AB + BA = CC; shared-digits; digits 1248",
    "AB + AB = CA; leading-zeros any",
    "AB + C = BA; leading-zeros never",
    "AB + AB = BA",
    "AB + CA = BD; maximize AB * C",
    "A + A = B or A * A = B",
    "AB / C = 7 or A + B + C = 3 or A - B = 9",
    "digitsum(AB) = C; abs(A - B) = 5",
    "digitsum(A * B) = 9; digitproduct(AB - 9) < 9",
    "reverse(AB * 5) = C",
    "missing-number: □ + 27 = 63",
    "pictures: ★ + ★ + ▲ = 11; ★ * ▲ = 15; ★ < ▲",
    "signs: 18 ? 12 ? 4 ? 5 = 59",
    "signs: 6 ? 0 ? 3 ? 2 = 4",
    "wall\n    12\n  □   □\n□   3   4\nNumbers: 2 5 5 7",
];

/// Only a program that tests values it already has can take these.
const NOT_FOR_SOLVERS: &[&str] = &[
    "gcd(AB, BA) = 9",
    "lcm(A, B, 4) = 12",
    "square(AB) or prime(AB); A = 3",
];

/// Each with the answer to its question.
const QUESTIONS: &[(&str, &str)] = &[
    ("ODD + ODD = EVEN; how many", "2"),
    ("A + B = 9; how many A * B", "5"),
    ("A + B = 9; total A * B", "60"),
    ("A + B = C; maximize C; how many", "8"),
    ("A + A = 1; how many", "0"),
];

const LARGE: &[&str] = &[
    "wall\n    100\n  □     □\n17   □   23",
    "wall; differences; numbers 1-6\n    1\n  □   □\n5   □   2",
    "magic-square\n□ 7 6\n□ □ 1\n□ □ 8",
    "magic-triangle; sum 9; numbers 1-6; distinct\n    1\n  □   □\n□   □   □",
    "cross-math\n□ + □ = 8\nx       -\n□       □\n=       =\n8 / □ = □\nNumbers: 2 2 4 4 4 4",
    "SEND + MORE = MONEY",
    "THREE + THREE + TWO + TWO + ONE = ELEVEN",
    "ABCDABCDABCDABCDABCDABCD + DCBADCBADCBADCBADCBADCBA = EEEEEEEEEEEEEEEEEEEEEEEE; A = 1",
    "TWO * TWO = THREE",
    "  AB\n x##\n ---\n  #8\n#A#\n----\n#### ",
    "    ##\n  ----\n7#)8##\n   ##\n   ---\n    ##\n    ##\n    --\n     0",
    ".+.x.=70\n+#x#+\n.-9+.=-5\n+#x#/\n.-.-.=1\n14#288#4",
    "rules: precedence, fractions\n./.x.=2\n+#+#+\n.+.x.=47\n+#+#+\n.-.-.=-8\n9#17#19",
];

fn run(program: &str, arguments: &[&str]) -> Output {
    let output = Command::new(program)
        .args(arguments)
        .env("LC_ALL", "C")
        .stdin(Stdio::null())
        .output();
    output.unwrap_or_else(|error| panic!("can't run {program}: {error}"))
}

fn sumsmith(arguments: &[&str]) -> String {
    let output = run(env!("CARGO_BIN_EXE_sumsmith"), arguments);
    assert!(
        matches!(output.status.code(), Some(0 | 1)),
        "{arguments:?}: {output:?}"
    );
    String::from_utf8(output.stdout).unwrap()
}

/// The lines that a program prints in one of the systems, which must not warn.
fn printed(system: &str, program: &str) -> Vec<String> {
    let suffix = match system {
        "minizinc" => ".mzn",
        "python3" => ".py",
        _ => ".pl",
    };
    let file = tempfile::Builder::new().suffix(suffix).tempfile().unwrap();
    std::fs::write(&file, program).unwrap();
    let options: &[&str] = match system {
        "python3" => &["-I"],
        "swipl" => &["-q"],
        "gprolog" => &["--consult-file"],
        _ if program.contains("solve satisfy") => &["--solver", "gecode", "--all-solutions"],
        _ => &["--solver", "gecode"],
    };
    let output = run(
        system,
        &[options, &[file.path().to_str().unwrap()]].concat(),
    );
    let text = String::from_utf8_lossy(&output.stdout);
    // Debian's MiniZinc warns about its own copy of Gecode's library.
    let is_ours =
        |line: &str| !line.is_empty() && !line.contains("overrides a global constraint file");
    let complains = text.contains("warning")
        || text.contains("error")
        || String::from_utf8_lossy(&output.stderr).lines().any(is_ours);
    assert!(
        output.status.success() && !complains,
        "{system}: {output:?}\n{program}"
    );
    text.lines().map(str::to_owned).collect()
}

fn assignments(mut lines: Vec<String>, first_name: &str) -> Vec<String> {
    lines.retain(|line| line.starts_with(&format!("{first_name}=")));
    lines.sort();
    lines
}

/// Sumsmith's own solutions, as programs print them.
fn solution_lines(puzzle: &Puzzle) -> Vec<String> {
    let mut lines = Vec::new();
    puzzle.each_solution(&Budget::default(), |solution| {
        let mut pairs = Vec::new();
        for (unknown, name) in puzzle.names().iter().enumerate() {
            pairs.push(format!(
                "{name}={}",
                puzzle.numeral(unknown, solution.values()[unknown])
            ));
        }
        lines.push(pairs.join(" "));
        std::ops::ControlFlow::Continue(())
    });
    lines.sort();
    lines
}

fn agree(puzzles: &[&str], format: &[&str], systems: &[&str]) {
    for text in puzzles {
        let puzzle =
            sumsmith_solve::read(text, &ReadOptions::default(), &Budget::default()).unwrap();
        let names = puzzle.names();
        let expected = solution_lines(&puzzle);
        let program = sumsmith(&[&["export", text, "--to"], format].concat());
        for system in systems {
            assert_eq!(
                assignments(printed(system, &program), &names[0]),
                expected,
                "{system}:\n{program}"
            );
        }
    }
}

#[test]
#[ignore = "needs swipl and gprolog"]
fn brute_force_programs_find_the_same_solutions() {
    agree(
        &[SMALL, NOT_FOR_SOLVERS].concat(),
        &["prolog", "--strategy", "brute"],
        &["swipl", "gprolog"],
    );
}

#[test]
#[ignore = "needs swipl and gprolog"]
fn column_programs_find_the_same_solutions() {
    agree(
        &[SMALL, LARGE].concat(),
        &["prolog", "--strategy", "column"],
        &["swipl", "gprolog"],
    );
}

#[test]
#[ignore = "needs swipl"]
fn clpfd_programs_find_the_same_solutions() {
    agree(
        &[SMALL, LARGE].concat(),
        &["prolog", "--strategy", "clpfd"],
        &["swipl"],
    );
}

#[test]
#[ignore = "needs minizinc"]
fn minizinc_models_find_the_same_solutions() {
    agree(&[SMALL, LARGE].concat(), &["minizinc"], &["minizinc"]);
}

#[test]
#[ignore = "needs python3"]
fn python_programs_find_the_same_solutions() {
    agree(
        &[SMALL, NOT_FOR_SOLVERS].concat(),
        &["python", "--strategy", "brute"],
        &["python3"],
    );
    agree(
        &[SMALL, NOT_FOR_SOLVERS, LARGE].concat(),
        &["python"],
        &["python3"],
    );
    // So many unknowns are more loops than Python lets one function nest.
    let long = format!("{} + 1 = 1{}", "#".repeat(25), "0".repeat(25));
    agree(&[&long], &["python"], &["python3"]);
}

#[test]
#[ignore = "needs swipl, gprolog and python3"]
fn programs_answer_how_many_and_total() {
    for (text, answer) in QUESTIONS {
        for (format, system) in [
            ("prolog", "swipl"),
            ("prolog", "gprolog"),
            ("python", "python3"),
        ] {
            let program = sumsmith(&["export", text, "--to", format]);
            assert!(
                printed(system, &program).contains(&format!("Answer: {answer}")),
                "{system}:\n{program}"
            );
        }
    }
}

#[test]
fn what_a_language_cannot_state_is_refused_by_name() {
    for (text, cause) in [
        ("gcd(AB, BA) = 9", "`gcd`"),
        ("A + B = 9; how many", "`how many`"),
        ("A + B = 9; total A", "`total`"),
        ("square(AB) or A = 1", "`or`"),
        ("pictures: ★ - ▲ = 2", "greatest number"),
    ] {
        let output = run(
            env!("CARGO_BIN_EXE_sumsmith"),
            &["export", text, "--to", "minizinc"],
        );
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && said.contains(cause),
            "{said}"
        );
    }
}

#[test]
#[ignore = "needs swipl"]
fn a_column_program_sets_the_sum_out_under_its_carries() {
    let program = sumsmith(&[
        "export",
        "SEND + MORE = MONEY",
        "--to",
        "prolog",
        "--order",
        "E,D,Y,R,N,O,M,S",
    ]);
    let expected = [
        "S=9 E=5 N=6 D=7 M=1 O=0 R=8 Y=2",
        "C4=1 C3=0 C2=1 C1=1",
        "  9567",
        "+ 1085",
        "------",
        " 10652",
    ];
    assert_eq!(printed("swipl", &program), expected);
}

#[test]
#[ignore = "needs swipl, gprolog, minizinc and python3"]
fn compiled_permutations_list_what_run_lists() {
    for (rest, first, condition) in [
        (
            "v values 0 1 2 3 4 5 names E D Y",
            "E",
            "(D + E) mod 4 =:= Y, ED > 20",
        ),
        (
            "write values -3 10 2 -7 names a A first-x _",
            "a",
            "a // A < first-x",
        ),
        (
            "X). values red Blue it's a\\b \"\\(1)\" é mod 7 %~w names né 2nd halt.",
            "né",
            "né != mod, 2nd = 7",
        ),
    ] {
        let source = |target: &str| format!("dsl permute for \"{target}\" domain {rest} end");
        let listed = sumsmith(&["permute", &source("pro"), "--where", condition, "--run"]);
        let expected = assignments(listed.lines().map(str::to_owned).collect(), first);
        assert!(!expected.is_empty(), "{rest}");
        for (target, system) in [
            ("pro", "swipl"),
            ("pro", "gprolog"),
            ("mzn", "minizinc"),
            ("py", "python3"),
        ] {
            let program = sumsmith(&["permute", &source(target), "--where", condition]);
            assert_eq!(
                assignments(printed(system, &program), first),
                expected,
                "{system}:\n{program}"
            );
        }
    }
}

#[test]
fn numbers_past_a_target_s_range_are_named() {
    let export = |format: &[&str]| {
        let output = run(
            env!("CARGO_BIN_EXE_sumsmith"),
            &[&["export", "ABABABABABAB * BABABABABA = C", "--to"], format].concat(),
        );
        (
            output.status.code(),
            String::from_utf8_lossy(&output.stderr).contains("integer range"),
        )
    };
    assert_eq!(export(&["minizinc"]), (Some(2), true));
    assert_eq!(export(&["prolog", "--strategy", "brute"]), (Some(0), true));
    assert_eq!(export(&["prolog", "--strategy", "clpfd"]), (Some(0), false));
}
