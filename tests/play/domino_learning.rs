//! What the machine remembers of the user, what Ajustes says of it, and forgetting.

use serde_json::{Value, json};

use crate::support::stack::{BOTH_DOUBLES, OUT_BY_TAPICU};
use crate::support::{Folder, Program, Screen, tally};

const NOTHING: &str = "3. Qué aprende de ti";
const HIGH_TILES: &str = "ha notado … primero … fichas altas";

/// Plays the heaviest tile that fits, or draws.
fn play_heaviest(program: &mut Program) {
    let hand = program.screen.rsplit_once("Tus fichas:").unwrap().1;
    let playable = hand.split('[').filter(|tile| tile.get(5..7) == Some("]*"));
    let heaviest =
        playable.map(|tile| &tile[..5]).max_by_key(|tile| tile.as_bytes()[0] + tile.as_bytes()[4]);
    let answer = heaviest.unwrap_or("t").to_owned();
    if program.say(&answer).contains("¿Lado") {
        program.say("d");
    }
}

/// Plays whole games from the main menu, and returns all that was printed.
fn play_games(program: &mut Program, games: usize, with_hints: bool) -> String {
    let mut printed = String::new();
    for _ in 0..games {
        program.say("2;1");
        while !program.screen.contains("1. Score") {
            if with_hints {
                program.say("h");
            }
            play_heaviest(program);
            printed += &program.screen;
        }
    }
    printed
}

fn after_games(games: usize) -> Folder {
    let folder = Folder::new();
    play_games(&mut folder.start(&["--level", "easy", "--seed", "1"]), games, false);
    folder
}

#[test]
fn a_habit_is_told_after_a_restart_and_can_be_forgotten() {
    let folder = after_games(10);
    folder.run(&["--lang", "en"], "2;4").says("high tiles … first");
    let (score, mut program) = (folder.read("score.dat"), folder.start(&[]));
    program.say("2;4").says(HIGH_TILES).has("muy constante").says("3. … olvide");
    program.say("9").refuses("1, 2, 3, 4, 5, 6, 7, V o");
    program.say("olvidar").has("ha olvidado").has(NOTHING).lacks("ha notado");
    program.say("3").has("no recuerda ninguna").lacks("No válido");
    program.say("v;3").has("Repaso");
    program.close();
    folder.run(&[], "2;4").has(NOTHING);
    assert_eq!(folder.read("score.dat"), score);
    assert_eq!(folder.history().len(), 10);
    play_games(&mut folder.start(&["--level", "easy", "--seed", "1"]), 10, false);
    folder.run(&[], "2;4").says(HIGH_TILES);
}

#[test]
fn the_sample_of_format_1_opens_with_its_games_and_its_hint() {
    let folder = Folder::new();
    folder.write("games.dat", include_bytes!("../data/v1/games-studied.dat"));
    folder.run(&[], "2;4;v;5;f").lacks("Aviso").says(HIGH_TILES).has("Se reanuda");
    assert_eq!(folder.history().len(), 5);
    assert_eq!(folder.history()[4]["hinted"], json!([1]));
}

#[test]
fn one_game_is_remembered_but_is_no_evidence() {
    after_games(1).run(&[], "2;4").has("aún no ha notado").has("\n3. Hacer");
}

#[test]
fn hard_plays_by_what_it_remembers_and_as_on_the_first_day_once_it_forgets() {
    let hard = |folder: &Folder| {
        let printed = play_games(&mut folder.start(&["--seed", "2"]), 3, false);
        printed.lines().filter(|line| line.starts_with("Tablero")).collect::<String>()
    };
    let (first_day, learnt) = (hard(&Folder::new()), hard(&after_games(10)));
    assert_ne!(learnt, first_day);
    assert_eq!(hard(&after_games(10)), learnt);
    let folder = after_games(10);
    folder.run(&[], "2;4;3");
    assert_eq!(hard(&folder), first_day);
}

#[test]
fn hard_learns_from_the_last_twenty_games_alone() {
    let history = after_games(23).json("history.dat");
    let hard_without_the_first = |games: usize| {
        let (folder, mut history) = (Folder::new(), history.clone());
        history["games"].as_array_mut().unwrap().drain(..games);
        folder.write("history.dat", history.to_string());
        let printed = play_games(&mut folder.start(&["--seed", "2"]), 3, false);
        printed.lines().filter(|line| line.starts_with("Tablero")).collect::<String>()
    };
    assert_eq!(hard_without_the_first(0), hard_without_the_first(3));
    assert_ne!(hard_without_the_first(0), hard_without_the_first(20));
}

#[test]
fn moves_made_with_a_hint_teach_nothing() {
    let folder = Folder::new();
    play_games(&mut folder.start(&["--level", "easy", "--seed", "1"]), 2, true);
    folder.run(&[], "2;4;3").has("no recuerda ninguna");
}

#[test]
fn a_hint_is_remembered_after_a_kill_and_only_for_its_own_turn_and_hand() {
    let folder = Folder::new();
    let mut program = OUT_BY_TAPICU.play_hand(&folder, 1, [0, 0]);
    program.say("h");
    program.kill();
    folder.run(&["--level", "easy"], "2;5;p;");
    assert_eq!(folder.history()[0]["hinted"], json!([11]));
    assert_eq!(folder.in_play()["match"]["hinted"], json!([]));
}

#[test]
fn a_game_is_remembered_only_once_it_ends_and_a_hand_only_once() {
    let folder = Folder::new();
    BOTH_DOUBLES.play(&folder).say("p;v;3");
    assert!(!folder.path("history.dat").exists());
    folder.run(&[], "2;1;f");
    assert_eq!(folder.history().len(), 1);

    let folder = Folder::new();
    OUT_BY_TAPICU.play_hand(&folder, 1, [0, 0]).say("p;v;2;5;f");
    folder.score().has("0 ganadas, 1 perdida");
    assert_eq!(folder.history().len(), 1);
}

#[test]
fn in_practice_the_machine_knows_the_games_before_that_one_and_no_others() {
    let played = after_games(7);
    played.run(&[], "repasar");
    let judge = played.json("history.dat")["coach"][0]["report"]["judge"].clone();
    let mut games = played.json("history.dat")["games"].as_array().unwrap().clone();
    let mut old = games.remove(0);
    old["game"]["level"] = "hard".into();
    // The one mistake that waits is the first move of the old game.
    let notes = |entry: &Value| {
        let mistakes = vec![json!({"move": 1, "kind": "Other"}); usize::from(*entry == old)];
        json!({"id": entry["game"]["id"], "report": {"judge": judge, "turns": [], "mistakes": mistakes}})
    };
    let practice = |history: Vec<Value>| {
        let (folder, coach) = (Folder::new(), Vec::from_iter(history.iter().map(notes)));
        folder.write("history.dat", json!({"games": history, "coach": coach}).to_string());
        let (mut program, mut printed) = (folder.start(&["--seed", "1"]), String::new());
        program.say("practicar").says("práctica … jugada 1").has("nivel difícil");
        while !program.screen.contains("1. Score") {
            play_heaviest(&mut program);
            printed += &program.screen;
        }
        printed
    };
    let alone = practice(vec![old.clone()]);
    assert_eq!(alone, practice([vec![old.clone()], games.clone()].concat()));
    assert_ne!(alone, practice([games, vec![old.clone()]].concat()));
}

#[test]
fn two_programs_on_one_folder_both_add_their_games() {
    let folder = Folder::new();
    let [mut one, mut other] =
        ["1", "2"].map(|seed| folder.start(&["--level", "easy", "--seed", seed]));
    for _ in 0..2 {
        play_games(&mut one, 1, false);
        play_games(&mut other, 1, false);
    }
    assert_eq!(folder.history().len(), 4);
}

#[test]
fn an_impossible_remembered_game_costs_only_itself() {
    let mut history = after_games(10).json("history.dat");
    history["games"][2]["game"]["moves"][1] = json!("tapicu");
    let folder = Folder::new();
    folder.write("history.dat", history.to_string());
    folder.run(&[], "1;2;4").has("games[2]").says(HIGH_TILES).has(tally(0, 0, 0));
    assert_eq!(folder.history().len(), 9);
}

#[test]
fn each_person_is_learnt_and_forgotten_apart_from_the_others() {
    let folder = Folder::new();
    let mut program = folder.start(&["--level", "easy", "--seed", "1"]);
    for player in ["Ana", "Luis"] {
        program.say(&format!("soy {player};ajustes")).has(NOTHING).lacks("olvide");
        program.say("v");
        play_games(&mut program, 10, false);
    }
    program.say("ajustes").says(HIGH_TILES);
    program.say("3").has(NOTHING);
    program.say("soy Ana").says(HIGH_TILES);
    program.say("soy sin nombre").has(NOTHING).lacks("olvide");
}

#[test]
fn hard_plays_against_a_person_as_if_nobody_else_had_played() {
    let (shared, alone) = (after_games(10), Folder::new());
    let play = |folder: &Folder, first: &str| {
        let mut program = folder.start(&["--seed", "4"]);
        program.say(first);
        play_games(&mut program, 2, false)
    };
    let expected = play(&alone, "soy Ana");
    assert_eq!(play(&shared, "soy Ana"), expected);
    assert_ne!(play(&shared, "soy sin nombre"), expected, "what is learnt makes no difference");
}
