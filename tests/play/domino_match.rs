//! The match to 100.

use crate::support::stack::{
    BOTH_DOUBLES, CLOSED_DRAWN, CLOSED_LOST, CLOSED_WON, OUT_BY_CAPICUA, OUT_BY_TAPICU, Stack,
};
use crate::support::{Folder, Program, Screen, kill_around_a_save, tally};

const PAUSE: &str = "Siguiente mano [Enter]> ";

fn points([user, machine]: [u32; 2]) -> String {
    format!("Puntos: usuario {user}, máquina {machine}\n")
}

/// The pips of the tiles between two labels of an ending.
fn pips_between(screen: &str, from: &str, to: &str) -> u32 {
    let text = screen.rsplit_once(from).unwrap().1.split_once(to).unwrap().0;
    let halves = text.split('[').skip(1).flat_map(|tile| [&tile[..1], &tile[4..5]]);
    halves.map(|half| half.parse::<u32>().unwrap()).sum()
}

/// Plays a hand to its end, and returns the points that the rules give each side for it.
fn play_hand(program: &mut Program, before: [u32; 2]) -> [u32; 2] {
    while !program.screen.contains("Fichas de la máquina:") {
        program.screen.has(points(before));
        program.play_any_tile();
    }
    let user = pips_between(&program.screen, "Tus fichas:", "Fichas de la máquina:");
    let end = if program.screen.contains("Quedaban") { "Quedaban" } else { "Mano " };
    let machine = pips_between(&program.screen, "Fichas de la máquina:", end);
    [if user < machine { machine } else { 0 }, if machine < user { user } else { 0 }]
}

#[test]
fn whole_matches_alternate_the_opener_add_up_and_count_once_through_kills() {
    let (folder, mut won) = (Folder::new(), 0);
    for seed in 0..20 {
        let start = || folder.start(&["--level", "easy", "--seed", &seed.to_string()]);
        let (mut program, mut total, mut deals) = (start(), [0, 0], Vec::new());
        program.say("2;5").has("Partida nueva a 100");
        for hand in 1..100 {
            assert_eq!(program.screen.contains("Tablero: (vacío)"), hand % 2 == 1);
            let deal = folder.in_play()["match"]["deal"].clone();
            assert!(!deals.contains(&deal));
            deals.push(deal);
            let scored = play_hand(&mut program, total);
            total = [total[0] + scored[0], total[1] + scored[1]];
            program.screen.has(points(total));
            if total.iter().any(|&points| points >= 100) {
                break;
            }
            program.screen.has(PAUSE).lacks("GANÓ").lacks("EMPATE");
            if seed % 2 == 0 {
                program.kill();
                program = start();
                program.say("2;5").has(points(total)).has(PAUSE).lacks("Mano para");
            }
            program.say("");
        }
        let verdict = if total[0] >= 100 { "GANÓ el usuario" } else { "GANÓ la máquina" };
        program.screen.has(verdict).has("1. Score");
        won += u64::from(total[0] >= 100);
    }
    assert!((2..19).contains(&won), "{won}");
    let line = format!("Partidas a 100: {won} ganadas, {} perdidas\n", 20 - won);
    folder.score().has(tally(0, 0, 0)).has(line).lacks("Nivel");
}

#[test]
fn the_machine_opens_the_even_hands_and_names_no_side() {
    let stack = Stack { machine: "00 01 02 03 04 15 55", ..BOTH_DOUBLES };
    let stack = Stack { user: "11 12 22 25 35 45 66", moves: "", ..stack };
    let screen = stack.play_hand(&Folder::new(), 2, [23, 0]).screen.clone();
    screen.has("La máquina juega [5 | 5].\n").has(points([23, 0])).has("Máquina: 6 fichas");
}

#[test]
fn a_closed_hand_scores_the_losers_pips_and_a_drawn_one_nothing() {
    let ending = |stack: Stack, answer| stack.play_hand(&Folder::new(), 3, [5, 7]).say(answer);
    ending(CLOSED_WON, "0-3 d")
        .has(format!("Mano para el usuario: +118\n{}GANÓ el usuario\n", points([123, 7])));
    ending(CLOSED_LOST, "1-1")
        .has(format!("Mano para la máquina: +103\n{}GANÓ la máquina\n", points([5, 110])));
    ending(CLOSED_DRAWN, "5-5").has(format!("Mano empatada\n{}", points([5, 7]))).has(PAUSE);
}

#[test]
fn a_loser_left_with_the_double_blank_gives_away_nothing() {
    let folder = Folder::new();
    let mut program = OUT_BY_CAPICUA.play_hand(&folder, 3, [99, 7]);
    program.say("1 d").has(format!("Mano para el usuario: +0\n{}", points([99, 7]))).has(PAUSE);
    program.say("").says("mano 4 … máquina");
}

#[test]
fn a_tapicu_that_makes_exactly_100_wins_the_match_and_99_does_not() {
    let folder = Folder::new();
    OUT_BY_TAPICU.play_hand(&folder, 5, [89, 99]).say("p").has(points([99, 99])).has(PAUSE);
    folder.score().has("Partidas a 100: 0 ganadas, 0 perdidas\n");
    let screen = OUT_BY_TAPICU.play_hand(&folder, 5, [90, 99]).say("p");
    screen.has(format!("Mano para el usuario: +10\n{}GANÓ el usuario\n", points([100, 99])));
    folder.score().has("Partidas a 100: 1 ganada, 0 perdidas\n").has(tally(0, 0, 0));
    folder.run(&[], "2;5").has("Partida nueva a 100").has(points([0, 0]));
}

#[test]
fn finalizar_loses_the_match_during_a_hand_and_between_hands() {
    let folder = Folder::new();
    for answers in ["f", "p;f"] {
        let mut program = OUT_BY_TAPICU.play_hand(&folder, 3, [80, 0]);
        program.say(answers).says("cuenta … perdida");
        assert!(program.has_ended());
        program.close();
        folder.run(&[], "repasar;2;5").says("repaso … mano 3").has("Partida nueva a 100");
    }
    folder.score().has("Partidas a 100: 0 ganadas, 2 perdidas\n").has(tally(0, 0, 0));
}

#[test]
fn between_hands_one_can_review_ask_and_leave_and_nothing_else() {
    let folder = Folder::new();
    let mut program = OUT_BY_TAPICU.play_hand(&folder, 1, [0, 0]);
    program.say("p");
    let saved = folder.read("games.dat");
    program.say("1").refuses("mano … terminó").has(PAUSE);
    program.say("?").has("quien llega a 100").has(PAUSE);
    let review = program.say("repasar");
    let mistakes = review.says("repaso … mano 1").split_once("\nJugada ").unwrap().1;
    program.say("v;repasar").has(mistakes.rsplit_once("Puntos:").unwrap().0);
    assert_eq!(folder.read("games.dat"), saved);
}

#[test]
fn a_match_is_saved_after_every_move_beside_the_single_game() {
    let folder = Folder::new();
    let table = |screen: String| screen.rsplit_once("Tablero:").unwrap().1.to_owned();
    let mut program = folder.start(&["--level", "normal"]);
    let (single, hand) = (table(program.say("2;1;1")), table(program.say("v;a 100;1")));
    program.kill();
    let mut program = folder.start(&[]);
    assert_eq!(table(program.say("2;5").has("Se reanuda").clone()), hand);
    assert_eq!(table(program.say("v;2;1").lacks("Puntos:").clone()), single);
}

#[test]
fn killed_at_any_instant_of_a_hands_last_move_its_points_count_once() {
    kill_around_a_save(|delay| {
        let folder = Folder::new();
        let mut program = OUT_BY_TAPICU.play_hand(&folder, 3, [5, 7]);
        program.send(b"p\n");
        std::thread::sleep(delay);
        let was_shown = program.kill().contains("Mano para");
        let mut program = folder.start(&["--level", "easy"]);
        let was_saved = program.say("2;5").contains(PAUSE);
        if !was_saved {
            assert!(!was_shown);
            program.say("p");
        }
        program.say("").has(points([15, 7]));
        was_saved
    });
}

#[test]
fn an_edited_match_opens_and_an_impossible_standing_is_named() {
    let folder = Folder::new();
    drop(BOTH_DOUBLES.play_hand(&folder, 3, [5, 7]));
    let mut good = folder.json("games.dat");
    good["players"][0]["games"]["match"]["moves"][0] = " 1-2 Right ".into();
    let with = |key: &str, value: serde_json::Value| {
        let (folder, mut file) = (Folder::new(), good.clone());
        file["players"][0]["games"]["match"]["standing"][key] = value;
        folder.write("games.dat", file.to_string());
        folder.run(&[], "2;5").unwrapped()
    };
    with("user", "12".into()).has(points([12, 7])).lacks("Aviso");
    for (key, value) in [("user", 100), ("machine", 70_000), ("hand", 0)] {
        with(key, value.into()).has("games.match").says("puntos … mano").has("Partida nueva");
    }
}

#[test]
fn the_words_that_read_a_table_are_refused_between_hands() {
    let folder = Folder::new();
    let mut program = OUT_BY_TAPICU.play_hand(&folder, 1, [0, 0]);
    program.say("p;mesa").refuses("mano … terminó");
    program.say("mano").refuses("mano … terminó");
}
