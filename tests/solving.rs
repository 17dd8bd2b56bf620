//! `solve`, `check`, `sets`, `explain` and `search` as scripts use them.
#![cfg(feature = "cli")]

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const GRID: &str = ".+.x.=70\n+#x#+\n.-9+.=-5\n+#x#/\n.-.-.=1\n14#288#4\n";
/// Far more solutions than anyone could count.
const ENDLESS: &str = "ABCDEFGHIJKL + MNOPQRSTUVW > YZ; base 36";

fn sumsmith(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sumsmith"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = sumsmith(arguments).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    let feeder = std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let _ = feeder.join();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

fn parsed(arguments: &[&str], input: &str) -> Value {
    serde_json::from_str(&run(arguments, input).1).unwrap()
}

#[test]
fn the_language_is_counted_exactly() {
    for (text, count) in [
        ("EVE / DID = TALK / 9999", 2),
        ("-A + B = C; C = 8", 1),
        ("A ^ B ^ C = DEF; A = 2; B = 3", 0),
        ("2 ** 3 ** 2 == ABC", 1),
        ("AB // 7 = 3 and AB % 7 = 4", 1),
        ("ABCDx4=DCBA", 1),
        ("√AB = 7", 1),
        ("A / B = 0", 9),
        ("Send + MORE = money", 1),
        ("ı + i = 3", 4),
        ("e\u{301} + é\u{200b} = 8", 1),
        // No digits give 27, so the pictures are whole numbers.
        ("👨‍👩‍👧 + ❤ + ❤️ = 27", 14),
        ("👨‍👩‍👧 + ❤ + ❤️ = 26", 1),
        ("AA = '35'; base 6", 1),
        // As names, these words would have solutions without end.
        ("cat * 4 = dog; cat > 300", 0),
        ("cycles + poet = sample; poet = 1234; prime(sample + 1)", 0),
        ("cat + cat + dog = 4", 3),
    ] {
        assert_eq!(
            run(&["solve", "--count", text], "").1,
            format!("{count}\n"),
            "{text}"
        );
    }
}

#[test]
fn json_follows_the_contract() {
    let letters = json!({ "T": 2, "O": 1, "G": 8, "U": 0 });
    assert_eq!(
        parsed(&["solve", "--json"], "TO + GO = OUT"),
        json!({ "kind": "alphametic", "count": 1, "complete": true, "solutions": [{ "letters": letters, "text": "21 + 81 = 102" }] })
    );
    assert_eq!(
        parsed(&["solve", "--json"], GRID)["solutions"][0]["cells"],
        json!([[6, 8, 5], [1, 9, 3], [7, 4, 2]])
    );
    let listed = |option: &str| {
        parsed(&["solve", "--json", option], "ABCD < EF * G + 900")
            .as_object()
            .cloned()
            .unwrap()
    };
    let (all, few) = (listed("--all"), listed("--limit=3"));
    assert_eq!(
        all["solutions"].as_array().unwrap().len(),
        all["count"].as_u64().unwrap() as usize
    );
    assert_eq!(
        (few["solutions"].as_array().unwrap().len(), &few["count"]),
        (3, &all["count"])
    );
    let explained = parsed(&["explain", "--json"], "SEND + MORE = MONEY");
    assert_eq!(
        (&explained["level"], &explained["steps"][1]["placed"]),
        (&json!("medium"), &json!({ "M": 1 }))
    );
}

#[test]
fn a_grid_is_read_as_editors_save_it_unless_strict() {
    let utf16: Vec<u8> = format!("\u{feff}{GRID}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let loose = format!("Monday\n\n{}", GRID.replace('x', " × ").replace('-', "−"));
    for saved in [utf16, GRID.replace('\n', "\r\n").into(), loose.into()] {
        assert_eq!(
            run(&["solve"], &saved).1,
            run(&["solve", "--strict"], GRID).1
        );
        assert_eq!(run(&["solve", "--strict"], &saved).0, 2);
    }
    let (status, _, error) = run(&["check"], GRID.replace(".-9+.", ".-9"));
    assert!(
        status == 2
            && error.contains("this row has 1 operator, and a row needs 2")
            && error.contains(":3:4"),
        "{error}"
    );
}

#[test]
fn the_census_has_the_published_figures() {
    let census = parsed(&["sets", "--census", "--json"], "");
    assert_eq!(
        (&census["sets"], &census["sums"]),
        (&json!(5292), &json!(557))
    );
    for (sets, sums) in [(1, 8), (2, 98), (4, 70), (48, 3)] {
        assert!(
            census["census"]
                .as_array()
                .unwrap()
                .contains(&json!({ "sets": sets, "sums": sums }))
        );
    }
    assert_eq!(run(&["sets", "A/BxC=9"], "").1, "6 2 3\n");
    assert_eq!(run(&["sets", "--count", "A+B+C=16"], "").1, "48\n");
}

#[test]
fn a_batch_keeps_its_order_and_goes_on_after_a_bad_puzzle() {
    let list: String = (0..900)
        .map(|line| {
            if line == 500 {
                "A + = B\n".into()
            } else {
                format!("A < {}\n", line % 10)
            }
        })
        .collect();
    for threads in ["1", "3"] {
        let (status, output, error) = run(
            &["solve", "--batch", "--count", "--threads", threads],
            format!("{list}\n{GRID}"),
        );
        let lines: Vec<_> = output.lines().collect();
        assert_eq!((status, lines.len(), lines[900]), (2, 901, "1"));
        assert!((0..900).all(|line| if line == 500 {
            lines[line].starts_with("error: line 501")
        } else {
            lines[line] == (line % 10).to_string()
        }));
        assert!(error.contains(":501:"), "{error}");
    }
}

#[test]
fn a_line_that_was_cut_short_does_not_swallow_its_batch() {
    for cut in ["SEND + MORE =", "SEND +"] {
        let (status, output, _) = run(
            &["solve", "--batch", "--count"],
            format!("TO+GO=OUT\n{cut}\nODD+ODD=EVEN\nI+BB=ILL\n"),
        );
        let lines: Vec<_> = output.lines().collect();
        assert_eq!((status, lines[0], &lines[2..]), (2, "1", &["2", "1"][..]));
        assert!(lines[1].starts_with("error: line 2"), "{output}");
    }
}

#[test]
fn a_hint_calls_a_puzzle_solved_only_when_every_letter_is_known() {
    for (text, reply) in [
        ("I + BB = ILL; I=1; B=9; L=0", "is solved"),
        ("A + 0 = A; maximize A", "no further"),
    ] {
        let (_, output, _) = run(&["explain", "--hint"], String::from(text));
        assert!(output.contains(reply), "{text}: {output}");
    }
}

#[test]
fn what_is_past_a_limit_is_refused_briefly_and_safely() {
    for (text, cause) in [
        (
            format!("{}A{} = B", "(".repeat(201), ")".repeat(201)),
            "200 deep",
        ),
        (format!("{}A = B", "-".repeat(100_000)), "200 deep"),
        (format!("{} + B = C", "A".repeat(1001)), "limit is 1000"),
        ("A + ".repeat(300_000) + "B = C", "1 MiB"),
        ("A = B; ".repeat(1001), "1000 equations"),
        ("AB ^ CDEFG ^ H = HG ^ FEDCB ^ A".into(), "65,536 bits"),
        ("A + ".repeat(10_000) + "\u{1b}[31m = B", "U+001B"),
    ] {
        let (status, _, error) = run(&["solve"], text);
        assert!(
            status == 2 && error.contains(cause) && error.len() < 600 && !error.contains('\u{1b}'),
            "{cause}: {error}"
        );
    }
    assert_eq!(
        run(
            &["explain", "--verify"],
            format!("{}A{} = 1", "(".repeat(199), ")".repeat(199))
        )
        .0,
        0
    );
    assert!(run(&["solve", "puzles.txt"], "").2.contains("no such file"));
}

#[test]
fn a_time_limit_keeps_what_was_found_and_says_so() {
    let (status, output, error) = run(&["solve", "--json", "--timeout", "0.1", ENDLESS], "");
    let answer: Value = serde_json::from_str(&output).unwrap();
    assert!(
        status == 3
            && answer["complete"] == false
            && answer["count"].as_u64() > Some(0)
            && error.contains("incomplete")
    );
    let (status, output, _) = run(
        &["solve", "--batch", "--count", "--timeout", "0.1"],
        format!("A + A = A\n{ENDLESS}\n"),
    );
    assert!(
        status == 3 && output.starts_with("1\nat least "),
        "{output}"
    );
}

#[test]
fn a_closed_pipe_is_silent() {
    let mut child = sumsmith(&["solve", "--all", ENDLESS]).spawn().unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 100])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_failed_or_killed_run_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("answers.txt");
    let (name, content) = (path.to_str().unwrap(), || {
        std::fs::read_to_string(&path).unwrap()
    });
    assert_eq!(
        (run(&["solve", "--count", "-o", name], GRID).0, content()),
        (0, "1\n".into())
    );
    assert_eq!(
        (run(&["solve", "-o", name], "A +").0, content()),
        (2, "1\n".into())
    );
    let mut child = sumsmith(&["solve", "--all", "-o", name, ENDLESS])
        .spawn()
        .unwrap();
    while std::fs::read_dir(folder.path()).unwrap().count() < 2
        && child.try_wait().unwrap().is_none()
    {
        std::thread::yield_now();
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(content(), "1\n");
}

#[test]
fn every_help_leads_with_examples() {
    let commands = [
        "solve",
        "check",
        "explain",
        "new",
        "search",
        "sets",
        "play",
        "print",
        "permute",
        "export",
        "completions",
        "manual",
    ];
    for command in commands {
        assert!(
            run(&[command, "--help"], "").1.starts_with("Examples:"),
            "{command}"
        );
        assert!(
            run(&["completions", "bash"], "").1.contains(command)
                && run(&["manual"], "").1.contains(command)
        );
    }
    assert!(run(&[], "").1.contains("sumsmith play"));
}
