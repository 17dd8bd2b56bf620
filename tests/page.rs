//! The page's questions, and the stored formats that every later version must still open.

use std::time::Duration;

use serde_json::{Value, json};
use sumsmith_model::Budget;

const SAVE: &str = include_str!("fixtures/v1/game.json");
const LINK: &str = include_str!("fixtures/v1/link.txt");

fn ask_within(request: &Value, budget: &Budget) -> Value {
    serde_json::from_str(&sumsmith_page::respond(
        request.to_string().as_bytes(),
        budget,
    ))
    .unwrap()
}

fn ask(request: Value) -> Value {
    ask_within(&request, &Budget::default())
}

fn refusal(request: Value) -> String {
    ask(request)["error"]["message"]
        .as_str()
        .unwrap_or("not refused")
        .into()
}

#[test]
fn a_save_and_a_link_of_version_1_open() {
    let saved: Value = serde_json::from_str(SAVE).unwrap();
    for text in [
        SAVE.to_owned(),
        format!("\u{feff}{saved:#}").replace('\n', "\r\n"),
    ] {
        let state = ask(json!({ "ask": "open", "text": text }));
        assert_eq!(state["game"]["version"], 2);
        for kept in ["puzzle", "level", "seconds", "moves", "undone"] {
            assert_eq!(state["game"][kept], saved[kept]);
        }
        assert_eq!(state["squares"][0]["digit"], 6);
        assert_eq!(state["squares"][1]["candidates"], json!([4, 8]));
        assert_eq!(state["link"], LINK.trim());
    }
    assert_eq!(
        ask(json!({ "ask": "open", "link": LINK.trim() }))["game"]["puzzle"],
        saved["puzzle"]
    );
}

#[test]
fn a_damaged_or_later_save_is_named_as_such() {
    for (whole, broken, reason) in [
        (
            "\"undone\":1",
            "\"undone\":4",
            "some of its moves are missing",
        ),
        (
            "\"checkpoint\":null",
            "\"checkpoint\":9",
            "some of its moves are missing",
        ),
        ("r3c3", "r2c2", "move 3 does not fit"),
        ("\"digit\":6", "\"digit\":200", "move 1 does not fit"),
        ("\"seconds\":74,", "", "a part is missing"),
        ("=70", "=", "its puzzle can't be read"),
        ("\"version\":1", "\"version\":3", "a later Sumsmith"),
        ("}\n", "", "damaged: it is cut short"),
    ] {
        let message = refusal(json!({ "ask": "open", "text": SAVE.replace(whole, broken) }));
        assert!(message.contains(reason), "{broken}: {message}");
    }
}

#[test]
fn requests_that_make_no_sense_are_refused() {
    let game: Value = serde_json::from_str(SAVE).unwrap();
    let play =
        |action: Value| json!({ "ask": "play", "game": game, "clearing": true, "move": action });
    for (request, reason) in [
        (json!([]), "can't be read"),
        (
            json!({ "ask": "sets", "game": game, "sum": 6 }),
            "no such sum",
        ),
        (
            play(json!({ "do": "enter", "slot": 9, "digit": 1 })),
            "no such place",
        ),
        (
            play(json!({ "do": "strike", "slot": 2, "digit": 99 })),
            "can't go there",
        ),
        (play(json!({ "do": "erase", "slot": 4 })), "given"),
        (
            play(json!({ "do": "bring-back", "slot": 2, "digit": 6 })),
            "that digit is in row 1, column 1",
        ),
        (
            json!({ "ask": "read", "text": format!("{}A = B", "(".repeat(1000)) }),
            "200",
        ),
        (
            json!({ "ask": "make", "recipe": { "kind": "grid" }, "seed": 1, "count": 61 }),
            "60",
        ),
        (
            json!({ "ask": "new", "recipe": { "kind": "grid", "size": 9 }, "seed": 1 }),
            "5",
        ),
        (
            json!({ "ask": "daily", "date": [2027, 13, 1], "recipe": { "kind": "grid" } }),
            "date",
        ),
    ] {
        let message = refusal(request.clone());
        assert!(message.contains(reason), "{request}: {message}");
    }
}

#[test]
fn a_search_that_runs_out_of_time_says_so() {
    let request = json!({ "ask": "solve", "text": "ABCDEFGH + IJKLMNOP = QRSTUVWX; base 36" });
    let reply = ask_within(
        &request,
        &Budget::default().timeout(Duration::from_millis(50)),
    );
    assert!(
        reply["verdict"]
            .as_str()
            .unwrap()
            .starts_with("Stopped by the time limit")
    );
}

#[test]
fn stepping_through_cases_ends_at_the_solution_with_no_guess_left() {
    for text in [
        "DONALD + GERALD = ROBERT",
        "ABCD * 4 = DCBA",
        "FORTY + TEN + TEN = SIXTY",
    ] {
        let explanation = ask(json!({ "ask": "explain", "text": text }));
        let mut squares = explanation["squares"].clone();
        for frame in explanation["frames"].as_array().unwrap() {
            for change in frame["changes"].as_array().unwrap() {
                squares[change[0].as_u64().unwrap() as usize] = change[1].clone();
            }
        }
        let solved = ask(json!({ "ask": "solve", "text": text }));
        let unknowns = text
            .chars()
            .filter(char::is_ascii_uppercase)
            .collect::<std::collections::BTreeSet<_>>()
            .len();
        for (slot, digit) in solved["solutions"][0]["values"].as_array().unwrap()[..unknowns]
            .iter()
            .enumerate()
        {
            assert_eq!(
                (&squares[slot]["digit"], &squares[slot]["guessed"]),
                (digit, &Value::Null),
                "{text}"
            );
        }
    }
}

#[test]
fn hints_finish_a_game_in_every_layout() {
    for text in [
        "EVE / DID = TALK / 9999; E = 2; D = 3",
        "MONEY - MORE = SEND",
        "SEND + MORE = MONEY; decode 1062",
        "TWO + TWO = FOUR; maximize FOUR",
        "A + A = BC; base 16; C = 4",
        "A679B is divisible by 72",
        "wall\n20\n? ?\n3 ? 5",
        "18 ? 12 ? 4 ? 5 = 59",
        "   **\nx  8*\n  ---\n  ***\n  **\n ----\n ****",
    ] {
        let mut state = ask(json!({ "ask": "open", "text": text }));
        for _ in 0..100 {
            assert_eq!(state["error"], Value::Null, "{text}");
            if state["solved"] == false {
                let hinted = ask(json!({ "ask": "hint", "game": state["game"] }));
                state = ask(json!({ "ask": "play", "game": hinted["hint"]["after"] }));
            }
        }
        assert_eq!(state["solved"], true, "{text}");
    }
}

#[test]
fn a_misspelt_option_is_refused_and_every_option_of_the_command_line_is_taken() {
    let read = |options: Value| json!({ "ask": "read", "text": "A + B = C", "options": options });
    let make = |recipe: Value| json!({ "ask": "make", "recipe": recipe, "seed": 1, "count": 1 });
    let print = |options: Value| json!({ "ask": "print", "puzzles": ["TO + GO = OUT"], "options": options });
    for (request, reason) in [
        (read(json!({ "leading_zeros": "nevr" })), "`nevr`"),
        (read(json!({ "leading_zeroes": "any" })), "`leading_zeroes`"),
        (make(json!({ "kind": "grid", "given": 2 })), "`given`"),
        (
            make(json!({ "kind": "alphametic", "base": 1 })),
            "no base 1",
        ),
        (print(json!({ "large_prnt": true })), "`large_prnt`"),
        (print(json!({ "per_page": 0 })), "1 to 40"),
    ] {
        assert!(refusal(request.clone()).contains(reason), "{request}");
    }
    assert_eq!(
        ask(read(json!({ "conditions": ["A = 1"] })))["puzzle"],
        "A + B = C; A = 1"
    );
    let made = |recipe: Value| {
        ask(make(recipe))["puzzles"][0]["reading"]["puzzle"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    assert!(made(json!({ "kind": "doubly-true", "language": "en" })).contains(" + "));
    assert!(!made(json!({ "kind": "grid", "operators": "+-", "sets": 30.5 })).contains(['x', '/']));
    assert_eq!(
        made(json!({ "kind": "alphametic", "addends": 3 }))
            .matches('+')
            .count(),
        2
    );
    assert!(made(json!({ "kind": "division" })).contains('□'));
    assert!(!made(json!({ "kind": "division", "keyword": true })).contains('□'));
}

#[test]
fn advice_names_the_pages_own_controls() {
    let help = |text: &str| ask(json!({ "ask": "read", "text": text }))["error"]["help"].clone();
    assert_eq!(
        help("A + @ = B"),
        "if it stands for any digit, name it with “Also a blank”"
    );
    assert_eq!(help(&"A = B; ".repeat(1001)), Value::Null);
}

#[test]
#[ignore = "it reads the stored games of each release from ../shared"]
fn every_stored_game_of_every_release_opens_as_it_was() {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../shared/released/stored/games.json"
    );
    let records: Vec<Value> =
        serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    assert!(!records.is_empty());
    for record in records {
        let field = if record["form"] == "link" {
            "link"
        } else {
            "text"
        };
        let state = ask(json!({ "ask": "open", field: record["text"] }));
        let name = format!(
            "{} {} of {}",
            record["form"], record["name"], record["release"]
        );
        assert_eq!(state["error"], Value::Null, "{name}");
        let mut squares = state["squares"].clone();
        for square in squares.as_array_mut().unwrap() {
            square.as_object_mut().unwrap().remove("fault");
        }
        let opened = json!({
            "seconds": state["game"]["seconds"],
            "hints": state["game"]["hints"],
            "solved": state["solved"],
            "squares": squares,
        });
        assert_eq!(opened, record["opens_as"], "{name}");
    }
}

#[test]
fn a_statement_in_words_is_drawn_as_it_was_written_with_its_boxes() {
    let reading = ask(json!({ "ask": "read", "text": "3AA1 is divisible by 9" }));
    let mut drawn = Vec::new();
    for word in reading["board"]["statements"][0]["words"]
        .as_array()
        .unwrap()
    {
        let marks = word.as_array().unwrap().iter();
        drawn.push(
            marks
                .map(|mark| mark["text"].as_str().unwrap_or("□"))
                .collect::<String>(),
        );
    }
    assert_eq!(drawn, ["3□□1", "is", "divisible", "by", "9"]);
}

#[test]
fn unread_text_is_refused_with_a_reading_that_can_be_solved() {
    let refused = ask(json!({ "ask": "solve", "text": "A + B = 9. Zorp the florp twice." }));
    assert_eq!(refused["error"]["reading"], "A + B = 9");
    let solved = ask(json!({ "ask": "solve", "text": refused["error"]["reading"] }));
    assert!(
        solved["verdict"]
            .as_str()
            .unwrap()
            .starts_with("10 solutions")
    );
}

#[test]
fn a_game_saved_in_one_language_opens_the_same_in_every_other() {
    let languages = ask(json!({ "ask": "languages" }))["languages"].clone();
    let languages = languages.as_array().unwrap();
    let daily = |language: &Value| {
        ask(
            json!({ "ask": "daily", "date": [2027, 3, 1], "recipe": { "kind": "wall" }, "language": language }),
        )
    };
    let first = daily(&languages[0]);
    for language in languages {
        assert_eq!(daily(language)["game"], first["game"]);
        let opened =
            ask(json!({ "ask": "open", "text": first["game"].to_string(), "language": language }));
        assert_eq!(opened["squares"], first["squares"]);
    }
}
