//! What the playable board carries. How it plays is tested in `tests/browser`.

use std::collections::{HashMap, HashSet, VecDeque};
use std::fs;
use std::process::Command;

use serde_json::{Value, json};

const GAMES: &str = include_str!("browser/games.yaml");
const RANDOM: &str = "puzzles: [{kind: scattered-start, discs: 5, start: random}]";

struct Built {
    page: String,
    data: Value,
    summary: String,
}

/// `files` are written beside the spec, and `flags` may name them.
fn build(spec: &str, files: &[(&str, &str)], flags: &[&str]) -> Built {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("spec.yaml", spec)].iter().chain(files) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_worksheet"));
    command.current_dir(&folder).args(["build", "spec.yaml", "--format", "board"]).args(flags);
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let page = fs::read_to_string(folder.path().join("out/spec-board.html")).unwrap();
    let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
    let data = serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap();
    Built { page, data, summary: String::from_utf8(output.stdout).unwrap() }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn numbers(list: &Value) -> Vec<usize> {
    items(list).iter().map(number).collect()
}

fn labels(list: &Value) -> Vec<&str> {
    items(list).iter().map(|item| item["label"].as_str().unwrap()).collect()
}

fn carried(data: &Value, game: &Value, position: &[usize]) -> usize {
    let (mut moves, mut fork) = (number(&game["table"][0]), number(&game["table"][1]));
    for peg in position.iter().rev() {
        moves += number(&data["forks"][fork][2 * peg]);
        fork = number(&data["forks"][fork][2 * peg + 1]);
    }
    moves
}

fn ways(game: &Value) -> Vec<(usize, usize)> {
    let pegs = number(&game["pegs"]);
    let allowed = |&(from, to): &(usize, usize)| match game["rules"].as_str().unwrap() {
        "adjacent" => from + 1 == to || to + 1 == from,
        "cyclic" => to == (from + 1) % pegs,
        _ => from != to,
    };
    (0..pegs).flat_map(|from| (0..pegs).map(move |to| (from, to))).filter(allowed).collect()
}

/// Takes moves back from the goal, with the rules stated afresh.
fn searched(game: &Value) -> HashMap<Vec<usize>, usize> {
    let (goal, ways) = (numbers(&game["goal"]), ways(game));
    let (mut distances, mut queue) = (HashMap::from([(goal.clone(), 0)]), VecDeque::from([goal]));
    while let Some(after) = queue.pop_front() {
        for &(from, to) in &ways {
            let smallest = after.iter().position(|&peg| peg == from || peg == to);
            let Some(disc) = smallest.filter(|&disc| after[disc] == to) else { continue };
            let mut before = after.clone();
            before[disc] = from;
            if !distances.contains_key(&before) {
                distances.insert(before.clone(), distances[&after] + 1);
                queue.push_back(before);
            }
        }
    }
    distances
}

#[test]
fn every_distance_of_every_smaller_game_matches_an_independent_search() {
    let spec = format!(
        "{GAMES}  - {{kind: minimum-moves, discs: 5, pegs: 4, rules: cyclic}}
  - {{kind: minimum-moves, discs: 4, pegs: 5, rules: adjacent, goal: {{B: [4, 1], E: [3, 2]}}}}
  - {{kind: minimum-moves, discs: 1, pegs: 6}}"
    );
    let Built { data, .. } = build(&spec, &[], &[]);
    let mut boards = HashSet::new();
    for game in items(&data["games"]) {
        let positions = number(&game["pegs"]).pow(items(&game["goal"]).len() as u32);
        if positions > 70_000 {
            continue;
        }
        let distances = searched(game);
        assert_eq!(distances.len(), positions);
        for (position, distance) in distances {
            assert_eq!(carried(&data, game, &position), distance, "{position:?} in {game}");
        }
        let letter = |peg: usize| char::from(b'A' + peg as u8);
        let named = |&(from, to): &(usize, usize)| format!("{}{}", letter(from), letter(to));
        assert_eq!(game["ways"], json!(Vec::from_iter(ways(game).iter().map(named))));
        boards.insert((&game["pegs"], &game["rules"]));
    }
    assert_eq!(boards.len(), 7);
}

#[test]
fn free_play_has_the_published_minimums_in_a_small_file() {
    let Built { data, page, .. } = build("puzzles: [{kind: moves-table, up_to: 4}]", &[], &[]);
    let minimums = |list: &Value| {
        let games = items(&list["choices"]).iter().map(|it| &data["games"][number(&it["game"])]);
        Vec::from_iter(games.map(|game| carried(&data, game, &numbers(&game["start"]))))
    };
    // OEIS A000225, A007664, A024023 and A005666, for 3 to 10 discs.
    let published = [
        [7, 15, 31, 63, 127, 255, 511, 1023],
        [5, 9, 13, 17, 25, 33, 41, 49],
        [26, 80, 242, 728, 2186, 6560, 19682, 59048],
        [21, 59, 163, 447, 1223, 3343, 9135, 24959],
    ];
    assert_eq!(Vec::from_iter(items(&data["free"]).iter().map(minimums)), published);
    assert_eq!(data["sheets"][0]["choices"], json!([]));
    // Ten discs on four pegs alone have over a million positions.
    assert!(page.len() < 500_000, "{} bytes", page.len());
}

#[test]
fn each_question_with_a_game_is_offered_and_the_summary_names_those_too_large() {
    let Built { data, summary, page } = build(GAMES, &[], &[]);
    let expected = [
        "Question 1: 3 discs",
        "Question 3: 2 discs",
        "Question 4: 2 discs",
        "Question 5: 3 discs",
        "Question 7: 12 discs",
        "Question 8: 7 discs",
        "Question 9: 3 discs",
    ];
    assert_eq!(labels(&data["sheets"][0]["choices"]), expected);
    assert!(summary.contains("The board leaves out question 6: too many discs"), "{summary}");
    assert!(page == build(GAMES, &[], &[]).page, "two builds differ");
}

#[test]
fn every_kind_plays_the_game_that_it_asks_about() {
    // Each entry, with its game's discs and fewest moves.
    let kinds = [
        ("minimum-moves, discs: 4", Some((4, 15))),
        ("one-more-disc, discs: 7", Some((8, 255))),
        ("one-more-disc, discs: 2, rules: adjacent, goal: B", Some((3, 13))),
        ("disc-on-move, discs: 4, move: 8", Some((4, 15))),
        ("move-count, discs: 5", Some((5, 31))),
        ("scattered-start, start: {A: [3], B: [2], C: [1]}", Some((3, 5))),
        ("elapsed-time, discs: 6", Some((6, 63))),
        ("list-moves, discs: 2", Some((2, 3))),
        ("position-after, discs: 3, move: 2", Some((3, 7))),
        ("move-number, position: {A: [3], B: [2], C: [1]}", Some((3, 7))),
        ("next-move, start: {A: [3, 1], B: [2]}", Some((3, 5))),
        ("legal-move, start: {A: [3], B: [2, 1]}, try: B>A", Some((3, 4))),
        ("find-mistake, discs: 3, game: [A>C, A>B, B>A]", Some((3, 7))),
        ("count-positions, discs: 3", Some((3, 7))),
        ("count-routes, discs: 4, pegs: 4", Some((4, 9))),
        ("best-split, discs: 5, pegs: 4", Some((5, 13))),
        ("count-calls, discs: 3", Some((3, 7))),
        ("call-stack, discs: 4, move: 3", Some((4, 15))),
        ("call-tree, discs: 2", Some((2, 3))),
        ("open, text: Why?, discs: 5", Some((5, 31))),
        ("open, text: Why?", None),
        ("moves-table, up_to: 4", None),
        ("plot-moves, up_to: 4", None),
        ("largest-tower, moves: 100", None),
        ("find-formula", None),
    ];
    let entries = String::from_iter(kinds.map(|(entry, _)| format!("- {{kind: {entry}}}\n")));
    let Built { data, .. } =
        build(&format!("puzzles:\n{entries}"), &[], &["--search-limit", "7000"]);
    let choices = items(&data["sheets"][0]["choices"]);
    for (index, (entry, expected)) in kinds.into_iter().enumerate() {
        let question = (index + 1).to_string();
        let choice = choices.iter().find(|choice| choice["question"] == question.as_str());
        let played = choice.map(|choice| {
            let game = &data["games"][number(&choice["game"])];
            (items(&game["start"]).len(), carried(&data, game, &numbers(&game["start"])))
        });
        assert_eq!(played, expected, "{entry}");
        let moves = choice.and_then(|choice| choice["moves"].as_str());
        assert_eq!(moves, entry.starts_with("find-mistake").then_some("ACABBA"), "{entry}");
    }
}

#[test]
fn parts_are_offered_apart_only_if_their_games_differ() {
    let spec = "puzzles:
- {discs: 3, parts: [{kind: minimum-moves}, {kind: move-count}]}
- {discs: 4, parts: [{kind: minimum-moves}, {kind: find-formula}, {kind: one-more-disc}]}
- {discs: 5, parts: [{kind: find-formula}, {kind: one-more-disc}]}
- {discs: 2, parts: [{kind: moves-table, up_to: 3}]}
- {discs: 6, parts: [{kind: minimum-moves}, {kind: one-more-disc}]}";
    let Built { data, summary, .. } = build(spec, &[], &["--search-limit", "1000"]);
    let choices = &data["sheets"][0]["choices"];
    let expected = ["1: 3", "2(a): 4", "2(c): 5", "3: 6", "4: 2", "5(a): 6"];
    assert_eq!(labels(choices), expected.map(|middle| format!("Question {middle} discs")));
    assert_eq!(choices[2]["question"], "2c");
    assert!(summary.contains("question 5(b): more positions"), "{summary}");
}

#[test]
fn each_sheet_is_worded_in_its_own_language_and_the_rest_in_the_keys() {
    let spec = "title: {en: Towers, es: Torres}\npuzzles: [{kind: minimum-moves, discs: 2}]";
    let class = |cells: [&str; 3]| {
        let [one, two, three] = cells;
        let roster =
            format!("Name,Sheet language\nA Madeup,{one}\nB Madeup,{two}\nC Madeup,{three}\n");
        build(spec, &[("c.csv", &roster)], &["--roster", "c.csv", "--search-limit", "100"]).data
    };
    let data = class(["es", "", "Spanish"]);
    let code = data["sheets"][0]["code"].as_str().unwrap();
    let names = [format!("Code {code} · English (UK)"), format!("Código {code} · Español")];
    assert_eq!(labels(&data["sheets"]), names);
    assert_eq!(labels(&data["sheets"][1]["choices"]), ["Pregunta 1: 2 discos"]);
    let (spanish, game) = (&data["other_languages"][0], &data["sheets"][1]["choices"][0]["game"]);
    assert_eq!([&data["title"], &spanish["title"]], ["Towers", "Torres"]);
    assert_eq!(data["games"][number(game)]["task"], "Move the tower to peg C.");
    let task = spanish["games"][game.to_string()]["task"].as_str().unwrap();
    assert!(task.starts_with("Lleva la torre a la varilla"), "{task}");
    assert_eq!(labels(&class(["es"; 3])["sheets"]), [format!("Código {code}")]);
}

#[test]
fn a_french_colon_stays_with_its_word() {
    let Built { data, .. } = build(RANDOM, &[], &["--language", "fr", "--search-limit", "300"]);
    let advice = data["words"]["messages"]["advice"].as_str().unwrap();
    assert!(advice.starts_with("Indice\u{A0}: "), "{advice}");
}

#[test]
fn the_search_limit_is_respected() {
    let spec = "puzzles: [{kind: minimum-moves, discs: [4, 6]}]";
    let Built { data, summary, .. } = build(spec, &[], &["--search-limit", "100"]);
    assert_eq!(labels(&data["sheets"][0]["choices"]), ["Question 1: 4 discs"]);
    assert_eq!(labels(&data["free"][0]["choices"]), ["3 discs", "4 discs"]);
    assert_eq!(labels(&data["free"][1]["choices"]), ["3 discs"]);
    assert!(summary.contains("question 2: more positions than the search limit"), "{summary}");
    assert!(summary.contains("the larger towers of free play"), "{summary}");
}

#[test]
fn the_summary_says_when_only_some_sheets_are_too_large() {
    let spec = "versions: 2\npuzzles: [{kind: minimum-moves, discs: 12..13}]";
    let Built { summary, .. } = build(spec, &[], &[]);
    assert!(summary.contains("question 1 (on some sheets): too many discs"), "{summary}");
}

#[test]
fn a_page_that_is_full_takes_no_more_tables() {
    let puzzle = |peg: char, apart: usize| {
        let rest = Vec::from_iter((1..=10).filter(|&disc| disc != apart));
        format!("- {{kind: open, text: Go, pegs: 4, goal: {{{peg}: [{apart}], D: {rest:?}}}}}\n")
    };
    let puzzles = (1..=10).flat_map(|apart| ['A', 'B'].map(|peg| puzzle(peg, apart)));
    let spec = format!("puzzles:\n{}", String::from_iter(puzzles));
    let Built { page, summary, .. } = build(&spec, &[], &[]);
    assert!(page.len() < 4_000_000, "{} bytes", page.len());
    assert!(summary.contains("19 and 20: too many large games"), "{summary}");
}

#[test]
fn versions_with_one_goal_add_no_distances() {
    let (one, many) = (build(RANDOM, &[], &[]), build(RANDOM, &[], &["--versions", "40"]));
    let sheets = labels(&many.data["sheets"]);
    assert_eq!(sheets.len(), 40);
    assert!(sheets[39].starts_with("Version 40 · Code "), "{}", sheets[39]);
    assert!(one.data["forks"] == many.data["forks"]);
}

#[test]
fn pupils_appear_only_as_codes_in_no_telling_order() {
    let roster = "Name,ID\nZebedee Madeup,S90417\nYolanda Invented,S90418\nXerxes Unreal,S90419\n";
    let Built { page, data, .. } = build(RANDOM, &[("c.csv", roster)], &["--roster", "c.csv"]);
    for private in ["Zebedee", "Invented", "Xerxes", "S9041"] {
        assert!(!page.contains(private), "{private}");
    }
    let sheets = labels(&data["sheets"]);
    assert_eq!(sheets.len(), 3);
    assert!(sheets.is_sorted() && sheets.iter().all(|sheet| sheet.starts_with("Code ")));
}

#[test]
fn titles_and_wording_stay_text() {
    let wording = ("mine/en-GB/board.md", "=== begin\n\\</script\\>\\<!--");
    let Built { page, data, .. } = build(GAMES, &[wording], &["--templates", "mine"]);
    assert!(page.contains("Games &lt;/script&gt;&lt;b&gt;{{ 7*7 }} {disc}</h1>"));
    assert!(data["words"]["messages"]["begin"].as_str().unwrap().starts_with("</script><!"));
    assert_eq!(page.matches("</script>").count(), 2);
}

#[test]
fn american_spelling_reaches_the_words_and_spares_the_blanks() {
    let Built { data, page, .. } = build(&format!("language: en-US\n{RANDOM}"), &[], &[]);
    assert_eq!(data["words"]["messages"]["advice"], "Hint: move disk {disc} from {from} to {to}.");
    assert_eq!(data["free"][2]["label"], "Free play: neighboring pegs");
    assert!(
        page.contains(r#"<html lang="en-US" dir="ltr">"#) && page.contains(r#"aria-label="Disks""#)
    );
}

#[test]
fn an_added_language_brings_its_plurals_and_number_style() {
    let language = "thousands: '.'
plurals: [{is: [1]}, {ends_in: [2, 3, 4], except: [12, 13, 14]}]
words: {move: [ruch, ruchy, ruchów]}";
    let wording = "=== over\n+{{ n | count(of='move') }}";
    let files = [("mine/pl/language.yaml", language), ("mine/pl/board.md", wording)];
    let built = build(&format!("language: pl\n{RANDOM}"), &files, &["--templates", "mine"]);
    let over = &built.data["words"]["counted"]["over"];
    let form = |n: usize| over["forms"][number(&over["byNumber"][n])].as_str().unwrap();
    let expected = ["+{n} ruch", "+{n} ruchy", "+{n} ruchów", "+{n} ruchy", "+{n} ruchów"];
    assert_eq!([1, 2, 12, 122, 101].map(form), expected);
    assert_eq!(built.data["words"]["thousands"], ".");
    assert_eq!(built.data["words"]["groupings"][3], "9.999");
}
