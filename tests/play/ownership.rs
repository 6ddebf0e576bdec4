//! Three players take turns at random commands, and nobody changes what another owns.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::{Folder, Program};

/// `None` is the unnamed player.
const PLAYERS: [Option<&str>; 3] = [None, Some("Ana"), Some("Papá")];
const TURNS: usize = 24;
const COMMANDS_A_TURN: usize = 14;
/// `|` separates the commands. Each is typed wherever the one before has left the program.
const COMMANDS: &str = "v;dominó|v;match|v;cuatro|v;cuatro;g;;;4|v;cuatro;a;Ana;Papá|g;Ana;1;1|\
    b;121212;;|v;ajustes;1;1;v|v;ajustes;1;2;v|v;ajustes;3;v|v;lector|v;ajustes;4;v|v;español|\
    aprender|aprender 9;s;h|aprender 8;s;3|analizar 121212;final;1;r|partidas 1;2|practicar|\
    practicar Ana;h|practicar dominó Papá;h|repasar|r|i|f|o|s|t|v|";

/// The settings and games in play, the lessons, and the finished domino games with their tries.
fn belongings(folder: &Folder, name: Option<&str>) -> Value {
    let items = |file: &str, key: &str| match folder.path(file).exists() {
        true => folder.json(file)[key].as_array().cloned().unwrap_or_default(),
        false => Vec::new(),
    };
    let named = |mut items: Vec<Value>| {
        items.retain(|item| item["name"] == json!(name));
        items
    };
    let mut finished = items("history.dat", "games");
    finished.retain(|entry| entry["kind"] == "domino" && entry["game"]["player"] == json!(name));
    let mut practised = items("history.dat", "coach");
    practised.retain(|notes| {
        notes.get("tries").is_some() && finished.iter().any(|it| it["game"]["id"] == notes["id"])
    });
    json!({
        "player": named(items("games.dat", "players")),
        "lessons": named(items("history.dat", "lessons")),
        "finished": finished,
        "practised": practised,
    })
}

/// Plays a few moves if a game is open, and types one command.
fn step(program: &mut Program, random: &mut Xoshiro256PlusPlus) {
    for _ in 0..random.random_range(0..12) {
        if program.screen.contains("Tomar Ficha") && program.screen.contains("Tus fichas: 1:") {
            program.play_any_tile();
        } else if program.screen.ends_with("Columna (1-6) u opción> ") {
            program.say(&random.random_range(1..=6).to_string());
        }
    }
    for answer in Vec::from_iter(COMMANDS.split('|')).choose(random).unwrap().split(';') {
        if !program.has_ended() {
            program.say(answer);
        }
    }
}

#[test]
fn nothing_that_one_player_owns_changes_while_another_is_at_the_keyboard() {
    for seed in 0..3 {
        let (folder, mut random) = (Folder::new(), Xoshiro256PlusPlus::seed_from_u64(seed));
        let start =
            || folder.start(&["--level", "easy", "--lang", "es", "--seed", &seed.to_string()]);
        let (mut program, mut changes) = (start(), 0);
        for _ in 0..TURNS {
            let player = *PLAYERS.choose(&mut random).unwrap();
            let claim = format!("soy {}", player.unwrap_or("sin nombre"));
            // A question that takes no `soy` is cancelled first.
            while program.has_ended()
                || !program.say(&format!("cancelar;{claim}")).contains("Hasta ahora")
            {
                program = start();
            }
            let before = PLAYERS.map(|name| belongings(&folder, name));
            (0..COMMANDS_A_TURN).for_each(|_| step(&mut program, &mut random));
            for (name, before) in PLAYERS.into_iter().zip(before) {
                let now = belongings(&folder, name);
                assert!(
                    name == player || now == before,
                    "seed {seed}, {player:?}:\n{before}\n{now}"
                );
                changes += usize::from(now != before);
            }
        }
        assert!(changes > TURNS / 2, "seed {seed}: only {changes} turns changed anything");
    }
}
