//! Sheets as `sumsmith print` writes them into files and folders.
#![cfg(feature = "cli")]

use std::fs;
use std::path::Path;
use std::process::Command;

fn print(folder: &Path, arguments: &[&str]) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sumsmith"));
    let output = command
        .current_dir(folder)
        .arg("print")
        .args(arguments)
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<String> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn a_folder_gets_one_svg_for_each_puzzle_and_each_answer() {
    let folder = tempfile::tempdir().unwrap();
    print(
        folder.path(),
        &[
            "AB + B = BA\nTO + GO = OUT",
            "-o",
            "art/",
            "--answers",
            "art/",
        ],
    );
    let art = folder.path().join("art");
    assert_eq!(
        names_in(&art),
        [
            "answer-1.svg",
            "answer-2.svg",
            "puzzle-1.svg",
            "puzzle-2.svg"
        ]
    );
    let read = |name: &str| fs::read_to_string(art.join(name)).unwrap();
    assert!(read("puzzle-2.svg").contains(">G<") && !read("puzzle-1.svg").contains(">9<"));
    assert!(read("answer-1.svg").contains(">9<"));
}

#[test]
fn a_folder_loses_the_pictures_of_an_earlier_run_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    print(
        folder.path(),
        &[
            "AB + B = BA\nTO + GO = OUT\nI + BB = ILL",
            "-o",
            "art/",
            "--answers",
            "art/",
        ],
    );
    let art = folder.path().join("art");
    fs::write(art.join("puzzle-9.svg"), "<svg>drawn by hand</svg>").unwrap();
    fs::copy(art.join("puzzle-3.svg"), art.join("cover.svg")).unwrap();
    print(folder.path(), &["TO + GO = OUT", "-o", "art/"]);
    assert_eq!(
        names_in(&art),
        ["cover.svg", "puzzle-1.svg", "puzzle-9.svg"]
    );
}

/// Python's `zipfile` and `ElementTree` are strict about the package and its XML.
#[test]
#[ignore = "needs python3"]
fn a_docx_is_well_formed_and_has_its_properties_in_the_standards_order() {
    const CHECK: &str = r#"
import sys, zipfile, xml.etree.ElementTree as tree
ORDER = {
    "pPr": "pStyle keepNext pageBreakBefore spacing ind jc outlineLvl rPr sectPr",
    "rPr": "rFonts b i color sz szCs lang",
    "tblPr": "tblW tblLayout tblCellMar",
    "tcPr": "tcW gridSpan tcBorders shd vAlign",
    "trPr": "cantSplit trHeight",
    "sectPr": "headerReference footerReference type pgSz pgMar titlePg",
    "settings": "mirrorMargins evenAndOddHeaders updateFields",
}
local = lambda node: node.tag.split("}")[1]
package = zipfile.ZipFile(sys.argv[1])
for name in package.namelist():
    for node in tree.fromstring(package.read(name)).iter():
        if local(node) in ORDER:
            places = [ORDER[local(node)].split().index(local(child)) for child in node]
            assert places == sorted(places), (name, local(node))
        assert local(node) != "tc" or local(node[-1]) == "p"
"#;
    let folder = tempfile::tempdir().unwrap();
    let handout = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/examples/handout.md");
    print(
        folder.path(),
        &[handout, "--book", "--hints", "--worked", "-o", "book.docx"],
    );
    let status = Command::new("python3")
        .args(["-c", CHECK])
        .arg(folder.path().join("book.docx"))
        .status();
    assert!(status.unwrap().success());
}
