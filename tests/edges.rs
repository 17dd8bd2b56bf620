//! Files, pipes, time limits and encodings, where the program meets the system.
#![cfg(all(feature = "cli", unix))]

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Stdio};

struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, bytes) in files.iter() {
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        Self(folder)
    }

    /// The exit status, and all that a shell command prints. `$S` is the program.
    fn sh(&self, command: &str) -> (i32, String) {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", command])
            .env("S", env!("CARGO_BIN_EXE_sumsmith"))
            .current_dir(self.0.path());
        let output = shell.output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn a_stream_that_the_shell_opened_is_added_to() {
    for output in [
        "/dev/stdout >> log",
        "/dev/stderr 2>> log",
        "/dev/fd/3 3>> log",
        "log >> log",
    ] {
        let folder = Folder::with(&[("log", b"old\n")]);
        assert_eq!(
            folder.sh(&format!("$S solve --count TO+GO=OUT -o {output}")),
            (0, String::new())
        );
        assert_eq!(folder.read("log"), "old\n1\n", "{output}");
    }
}

#[test]
fn no_input_is_written_over_and_no_two_outputs_are_one_file() {
    let folder = Folder::with(&[
        ("in.txt", b"TO+GO=OUT\n"),
        ("words.txt", b"send more money"),
    ]);
    assert_eq!(
        folder.sh("mkdir sub; ln -s in.txt soft; ln in.txt hard").0,
        0
    );
    for command in [
        "solve in.txt -o in.txt",
        "solve in.txt -o soft",
        "check hard -o in.txt",
        "solve -o in.txt < in.txt",
        "solve --batch in.txt >> in.txt",
        "export in.txt --to prolog -o sub/../in.txt",
        "search words.txt -o words.txt",
        "new alphametic --words words.txt -o words.txt",
        "print in.txt --format pdf -o a.pdf --answers in.txt",
        "print in.txt -o a.pdf --answers sub/../a.pdf",
    ] {
        let (status, said) = folder.sh(&format!("$S {command}"));
        assert!(
            status == 2 && said.contains("same file"),
            "{command}: {said}"
        );
    }
    assert_eq!(
        [folder.read("in.txt"), folder.read("words.txt")],
        ["TO+GO=OUT\n", "send more money"]
    );
}

#[test]
fn a_read_only_file_stays_and_a_dangling_link_is_written_through() {
    let folder = Folder::with(&[("kept", b"old")]);
    fs::set_permissions(
        folder.0.path().join("kept"),
        fs::Permissions::from_mode(0o444),
    )
    .unwrap();
    assert_eq!(
        (
            folder.sh("$S solve TO+GO=OUT -o kept").0,
            folder.read("kept")
        ),
        (2, "old".into())
    );
    symlink("target", folder.0.path().join("link")).unwrap();
    assert_eq!(
        (
            folder.sh("$S solve --count TO+GO=OUT -o link").0,
            folder.read("target")
        ),
        (0, "1\n".into())
    );
    assert!(folder.0.path().join("link").is_symlink());
}

#[test]
fn the_time_limit_ends_the_wait_for_input() {
    for (arguments, sent, answers) in [
        (&["solve", "--batch", "--count"][..], "", ""),
        (
            &["solve", "--batch", "--count"],
            "TO+GO=OUT\nODD+ODD=EVEN\nSEND+MO",
            "1\n2\n",
        ),
        (
            &["solve", "--batch", "--count"],
            "TO+GO=OUT\n\n SEND\n+MORE\n",
            "1\n",
        ),
        (&["solve"], "TO+GO=OUT", ""),
        (&["search"], "send more", ""),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sumsmith"));
        command
            .args(arguments)
            .args(["--timeout", "1"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        let mut still_open = child.stdin.take().unwrap();
        std::io::Write::write_all(&mut still_open, sent.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), &output.stdout[..]),
            (Some(3), answers.as_bytes()),
            "{sent}"
        );
    }
}

#[test]
fn a_stopped_goal_is_only_the_best_so_far() {
    let solve = "$S solve --timeout 0.2 'ABCDEFGHIJKL + MNOPQRSTUVW > YZ; base 36' --minimize YZ";
    let (status, said) = Folder::with(&[]).sh(&format!("{solve}; {solve} --json"));
    assert!(
        status == 3 && said.contains("Least YZ so far") && said.contains(r#""proven":false"#),
        "{said}"
    );
}

#[test]
fn a_file_is_unicode_unless_its_encoding_is_named() {
    let cyrillic = encoding_rs::WINDOWS_1251.encode("кот + кто = ток\n").0;
    let wide = |order: fn(u16) -> [u8; 2]| {
        "\u{feff}TO + GO\r\n= OUT\r\n"
            .encode_utf16()
            .flat_map(order)
            .collect::<Vec<_>>()
    };
    let folder = Folder::with(&[
        ("ru", &cyrillic),
        ("le", &wide(u16::to_le_bytes)),
        ("be", &wide(u16::to_be_bytes)),
    ]);
    for solve in ["$S solve", "$S solve --batch"] {
        let (status, said) = folder.sh(&format!("{solve} ru"));
        assert!(status == 2 && said.contains("--encoding"), "{said}");
        let said = folder.sh(&format!("{solve} --encoding cp1251 ru")).1;
        assert!(said.contains("к=4 о=5 т=9"), "{said}");
        for name in ["le", "be"] {
            assert_eq!(
                folder.sh(&format!("{solve} --count {name}")),
                (0, "1\n".into())
            );
        }
    }
}

#[test]
fn a_refusal_names_its_limit() {
    let six = ".+.+.+.+.+.=21\n+#+#+#+#+#+\n".repeat(5) + ".+.+.+.+.+.=21\n1#2#3#4#5#6";
    let vast = ".+.x.=9999999999999999999\n+#x#+\n.-9+.=-5\n+#x#/\n.-.-.=1\n14#288#4";
    let folder = Folder::with(&[("six", six.as_bytes()), ("vast", vast.as_bytes())]);
    assert!(folder.sh("$S solve six").1.contains("the limit is 5×5"));
    assert!(folder.sh("$S solve vast").1.contains("limit of 18 digits"));
    assert_eq!(
        folder.sh(&format!("$S solve --count 'prime(A{})'", "0".repeat(40))),
        (1, "0\n".into())
    );
}

#[test]
fn a_dictionary_loses_the_words_that_its_affix_file_calls_taboo() {
    let dictionary: &[u8] = b"3\nsend/X\nmore\nmoney\n";
    let folder = Folder::with(&[
        ("plain.dic", dictionary),
        ("marked.dic", dictionary),
        ("marked.aff", b"NOSUGGEST X\n"),
    ]);
    assert!(folder.sh("$S search plain.dic").1.contains("= money"));
    assert!(!folder.sh("$S search marked.dic").1.contains("= money"));
}
