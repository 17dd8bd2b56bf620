//! Worksheets, read back with poppler-utils and qpdf.
#![cfg(feature = "cli")]

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use sumsmith_locales::InEnglish;
use sumsmith_prove::Explain;
use tempfile::{TempDir, tempdir};

const SUM: &str = "SEND + MORE = MONEY; decode 9567";
const GRID: &str = ".+.x.=70\n+#x#+\n.-9+.=-5\n+#x#/\n.-.-.=1\n14#288#4";
const DIVISION: &str = "CDAE / AB = FB; - CEG = AAE; - AAE";

fn print(folder: &Path, puzzles: &str, arguments: &[&str]) -> Output {
    fs::write(folder.join("in.txt"), puzzles).unwrap();
    let program = env!("CARGO_BIN_EXE_sumsmith");
    Command::new(program)
        .current_dir(folder)
        .args(["print", "in.txt"])
        .args(arguments)
        .output()
        .unwrap()
}

/// A folder with the puzzles printed to `out.pdf`, which qpdf finds sound.
fn sheet(puzzles: &str, arguments: &[&str]) -> TempDir {
    let folder = tempdir().unwrap();
    let output = print(
        folder.path(),
        puzzles,
        &[&["-o", "out.pdf"], arguments].concat(),
    );
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    run(&folder, &["qpdf", "--check", "out.pdf"]);
    folder
}

fn run(folder: &TempDir, command: &[&str]) -> String {
    let output = Command::new(command[0])
        .args(&command[1..])
        .current_dir(folder)
        .output()
        .unwrap();
    assert!(output.status.success(), "{command:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Each page's text in the order in which it was drawn, without white space.
fn pages(folder: &TempDir, file: &str) -> Vec<String> {
    let text = run(folder, &["pdftotext", "-raw", file, "-"]);
    text.split_terminator('\u{c}')
        .map(|page| page.split_whitespace().collect())
        .collect()
}

/// The words of the first page, each with its left, top, right and bottom.
fn words(folder: &TempDir) -> Vec<(String, Vec<f32>)> {
    let word = |line: &str| {
        let (edges, text) = line
            .trim()
            .strip_prefix("<word ")?
            .strip_suffix("</word>")?
            .split_once('>')?;
        Some((
            text.to_owned(),
            edges
                .split('"')
                .filter_map(|edge| edge.parse().ok())
                .collect(),
        ))
    };
    run(folder, &["pdftotext", "-bbox", "-l", "1", "out.pdf", "-"])
        .lines()
        .filter_map(word)
        .collect()
}

#[test]
#[ignore = "needs poppler-utils and qpdf"]
fn a_mixed_sheet_keeps_its_answers_for_the_key() {
    let folder = sheet(
        &format!("{SUM}\n\n{GRID}\n\n{DIVISION}"),
        &["--title", "Élan Σ Ж", "--paper", "letter"],
    );
    let pages = pages(&folder, "out.pdf");
    let (key, puzzles) = pages.split_last().unwrap();
    let puzzles = puzzles.concat();
    for part in [
        "ÉlanΣЖ",
        "Name",
        "Date",
        "1.medium",
        "SEND+MOREMONEY",
        "DEMNORSY",
        "lefttoright",
        "Page1of",
    ] {
        assert!(puzzles.contains(part), "{part} in {puzzles}");
    }
    assert!(key.starts_with("Answers"));
    for answer in ["9567+1085=10652", "S=9", "6+8×5=70"] {
        assert!(
            key.contains(answer) && !puzzles.contains(answer),
            "{answer} in {key}"
        );
    }
    assert!(run(&folder, &["pdfinfo", "out.pdf"]).contains("612 x 792"));
    let fonts = run(&folder, &["pdffonts", "out.pdf"]);
    assert!(
        fonts.lines().count() > 2
            && fonts
                .lines()
                .skip(2)
                .all(|font| font.contains("yes yes yes")),
        "{fonts}"
    );
    assert_eq!(
        run(&folder, &["pdfimages", "-list", "out.pdf"])
            .lines()
            .count(),
        2
    );
}

#[test]
#[ignore = "needs poppler-utils and qpdf"]
fn the_key_goes_to_its_own_file_or_is_left_out() {
    let folder = sheet(SUM, &["--answers", "key.pdf", "--worked"]);
    let (sheet_pages, key) = (
        pages(&folder, "out.pdf"),
        pages(&folder, "key.pdf").concat(),
    );
    assert!(sheet_pages.len() == 1 && !sheet_pages[0].contains("10652"));
    for step in sumsmith_read::parse(SUM).unwrap().explain().steps() {
        let text: String = step.message.english().split_whitespace().collect();
        assert!(key.contains(&text), "{text} in {key}");
    }
    assert_eq!(
        pages(&sheet(SUM, &["--no-answers"]), "out.pdf"),
        sheet_pages
    );
}

#[test]
#[ignore = "needs poppler-utils and qpdf"]
fn options_set_the_order_and_the_number_on_a_page() {
    let grids = [GRID; 13].join("\n\n");
    for (arguments, count) in [
        (&[][..], 2),
        (&["--per-page", "4"], 4),
        (&["--per-page", "12"], 2),
        (&["--per-page", "1"], 13),
    ] {
        assert_eq!(
            pages(
                &sheet(&grids, &[arguments, &["--no-answers"]].concat()),
                "out.pdf"
            )
            .len(),
            count,
            "{arguments:?}"
        );
    }
    let sorted = pages(
        &sheet("SEND + MORE = MONEY\nTO + GO = OUT", &["--sort", "level"]),
        "out.pdf",
    );
    assert!(
        sorted[0].contains("1.easyTO+GO") && sorted[1].contains("1.easyTO+GO=OUT21+81=102"),
        "{sorted:?}"
    );
    let height = |arguments| {
        words(&sheet(SUM, arguments))
            .iter()
            .find(|(text, _)| text == "S")
            .map(|(_, edges)| edges[3] - edges[1])
    };
    assert!(height(&["--large-print"]).unwrap() > 1.5 * height(&[]).unwrap());
}

#[test]
#[ignore = "needs poppler-utils and qpdf"]
fn large_puzzles_fit_their_page_and_can_be_read() {
    let long = format!(
        "{}A + {}B = {}C; A = 1; B = 2",
        "AB".repeat(10),
        "BA".repeat(10),
        "CC".repeat(10)
    );
    for (puzzle, letters) in [
        (format!("{}A = BCC; A = 5", "A + ".repeat(39)), 40),
        (long, 21),
        (format!("{}A = BCCCA", "BAC + ".repeat(200)), 200),
    ] {
        let words = words(&sheet(&puzzle, &["--force"]));
        assert!(
            words
                .iter()
                .all(|(_, edges)| edges[0] > 30.0 && edges[2] < 565.0 && edges[3] < 815.0)
        );
        let legible: usize = words
            .iter()
            .filter(|(_, edges)| edges[3] - edges[1] > 8.0)
            .map(|(text, _)| text.matches('A').count())
            .sum();
        assert!(legible >= letters, "{legible} of {letters}");
    }
}

#[test]
#[ignore = "needs poppler-utils, qpdf and a CJK font"]
fn other_scripts_use_a_system_font() {
    assert!(
        pages(&sheet("祥瑞生辉 + 三羊献瑞 = 三羊生瑞气", &[]), "out.pdf")[0].contains("三羊生瑞气")
    );
}

#[test]
fn a_failed_run_names_the_cause_and_leaves_the_old_file() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("out.pdf"), "old").unwrap();
    for (puzzles, arguments, cause) in [
        (
            "TO + GO = OUT\nTWO + TWO = FOUR\nA = B",
            &[][..],
            "puzzle 2 has 7 solutions; puzzle 3 has no solution",
        ),
        ("TO + GO = OUT\nTO + = OUT\nI + BB = ILL", &[], "in.txt:2"),
        (SUM, &["--title", "\u{10fffd}"], "U+10FFFD"),
        (SUM, &["--font", "in.txt"], "not a font"),
        // Fonts are checked before any puzzle is solved.
        ("A = B", &["--title", "\u{10fffd}"], "U+10FFFD"),
        ("A = B", &["--font", "in.txt"], "not a font"),
        (SUM, &["--answers", "none/key.pdf"], "no such folder"),
        (SUM, &["--answers", "out.pdf"], "the same file"),
        ("", &[], "empty"),
    ] {
        let output = print(
            folder.path(),
            puzzles,
            &[&["-o", "out.pdf"], arguments].concat(),
        );
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && said.contains(cause),
            "{said}"
        );
        assert_eq!(fs::read(folder.path().join("out.pdf")).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
    assert!(
        print(folder.path(), "TWO + TWO = FOUR", &["--force"])
            .stdout
            .starts_with(b"%PDF-")
    );
}

#[test]
fn equations_that_need_each_other_are_one_puzzle() {
    let (folder, system) = (tempdir().unwrap(), "TWO + TWO = FOUR\nT + W = 10\nO < 5");
    assert!(
        print(folder.path(), system, &["--format", "svg"])
            .stdout
            .starts_with(b"<svg")
    );
    assert_eq!(
        print(folder.path(), system, &["--batch"]).status.code(),
        Some(2)
    );
}

#[test]
fn an_svg_draws_one_puzzle_and_keeps_a_title_as_text() {
    let folder = tempdir().unwrap();
    let arguments = [
        "-o",
        "a.svg",
        "--answers",
        "b.svg",
        "--title",
        "<script>&\u{1b}",
    ];
    assert!(
        print(folder.path(), &format!("Monday\n\n{GRID}"), &arguments)
            .status
            .success()
    );
    let [puzzle, answer] =
        ["a.svg", "b.svg"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    assert!(puzzle.contains(">&lt;script&gt;&amp;</text>") && puzzle.contains(">288<"));
    assert!(answer.contains(">7<") && !puzzle.contains(">7<"));
    assert_eq!(
        print(folder.path(), &format!("{GRID}\n\n{SUM}"), &["-o", "a.svg"])
            .status
            .code(),
        Some(2)
    );
}

#[test]
#[ignore = "needs poppler-utils and qpdf"]
fn small_papers_have_their_size_and_keep_their_margins() {
    for (paper, size, width) in [
        ("a5", "419.528 x 595.276", 419.5),
        ("6x9", "432 x 648", 432.0),
        ("8x10", "576 x 720", 576.0),
    ] {
        let folder = sheet(
            &format!("{SUM}\n\n{GRID}\n\n{DIVISION}"),
            &["--paper", paper, "--points"],
        );
        assert!(run(&folder, &["pdfinfo", "out.pdf"]).contains(size));
        assert!(
            words(&folder)
                .iter()
                .all(|(_, edges)| edges[0] > 30.0 && edges[2] < width - 30.0)
        );
    }
}

#[test]
#[ignore = "needs poppler-utils and qpdf"]
fn large_print_fills_its_page() {
    let words = words(&sheet(SUM, &["--large-print"]));
    let last = words.iter().find(|(text, _)| text == "answer:").unwrap();
    assert!(last.1[2] > 450.0 && last.1[3] > 500.0, "{last:?}");
}

#[test]
#[ignore = "needs poppler-utils and qpdf"]
fn a_hebrew_title_ends_on_the_left() {
    let words = words(&sheet(SUM, &["--title", "שלום כיתה !"]));
    let left = |is_wanted: fn(char) -> bool| {
        words
            .iter()
            .filter(|(text, _)| text.contains(is_wanted))
            .map(|(_, edges)| edges[0])
            .reduce(f32::min)
            .unwrap()
    };
    assert!(
        left(|character| character == '!') < left(|character| ('א'..='ת').contains(&character))
    );
}

#[test]
#[ignore = "needs poppler-utils and qpdf"]
fn a_pdf_is_tagged_and_has_a_language_and_an_outline() {
    let markdown = format!("---\ntitle: Week 3\n---\n# Sums\n```puzzle\n{SUM}\n```");
    let folder = sheet(&markdown, &[]);
    let structure = run(&folder, &["pdfinfo", "-struct-text", "out.pdf"]);
    for part in ["H1", "H2", "Figure", "Sums"] {
        assert!(structure.contains(part), "{part} in {structure}");
    }
    let objects = run(&folder, &["qpdf", "--json", "out.pdf"]);
    for part in [
        r#""/Lang": "u:en""#,
        r#""/Marked": true"#,
        r#""title": "Answers: Week 3""#,
    ] {
        assert!(objects.contains(part), "{part}");
    }
}
