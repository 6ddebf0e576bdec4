//! Who is playing, and what is then theirs.

use serde_json::json;

use crate::support::stack::OUT_BY_TAPICU;
use crate::support::{Folder, Program, Screen, sample, tally};

/// The second player does not block, and loses.
const GAME: &str = "1;2;1;2;1;3;1;v";

fn play_dominoes(program: &mut Program) {
    program.say("dominó");
    while !program.play_any_tile().contains("1. Score") {}
}

#[test]
fn the_name_is_remembered_and_is_the_default_at_four_in_a_row() {
    let folder = Folder::new();
    folder.run(&[], "2;2;a;Luis;Ana;v;soy  ana").has("Juega Ana.");
    let mut program = folder.start(&[]);
    program.screen.has("Juega Ana.");
    program.say("2;2;g").has("[Ana]> ");
    program.say("cancelar;a;").has("[Luis]> ");
    program.say("cancelar;I am Ana.").has("Juega Ana. ");
    for name in ["12", "la máquina", "a>b", "?"] {
        program.say(&format!("soy {name}")).has("No válido");
    }
    program.say("v;ajustes;5;sin nombre").says("Quién juega: … sin nombre");
    folder.run(&[], "2;1").lacks("Juega ");
}

#[test]
fn what_a_release_stored_is_the_unnamed_players_or_stays_with_its_name() {
    let folder = Folder::new();
    folder.write("history.dat", sample("a8c7782/history.dat"));
    let mut program = folder.start(&[]);
    program.say("soy Eva").says("sin nombre … Ajustes");
    program.say("repasar").says("No hay … tuya");
    program.say("practicar").says("No hay … tuyas");
    program.say("ajustes").lacks("olvide");
    program.say("v;soy Luis;repasar").says("Repaso de cuatro … Luis");
    program.say("repasar dominó").refuses("no hay partidas");
    program.say("soy sin nombre;repasar dominó").has("Repaso");
}

#[test]
fn a_game_in_play_stays_with_whoever_began_it_and_the_totals_are_everyones() {
    let folder = Folder::new();
    let mut program = folder.start(&["--level", "easy", "--seed", "2"]);
    program.say("soy Ana;dominó;1;soy Luis;v;2").says("medias: Ana");
    program.say("1").says("empezó Ana");
    while !program.play_any_tile().contains("1. Score") {}
    program.say("repasar").says("Repaso … Ana");
    program.say("dominó").has("Juega Luis.");
    program.say("f");
    let owners = Vec::from_iter(folder.history().iter().map(|game| game["player"].clone()));
    assert_eq!(owners, ["Ana", "Luis"]);
    folder.score().says("2 partidas sueltas");
}

#[test]
fn every_hand_of_a_match_is_its_beginners() {
    let folder = Folder::new();
    OUT_BY_TAPICU.play_hand(&folder, 1, [0, 0]).say("soy Ana;p;;f");
    assert!(folder.history().iter().all(|hand| hand.get("player").is_none()));
    folder.score().has(format!("Dominó\n{}", tally(0, 0, 0))).says("0 ganadas, 1 perdida");
}

#[test]
fn mistakes_and_progress_are_each_persons_own() {
    let folder = Folder::new();
    let mut program = folder.start(&["--level", "easy", "--seed", "2"]);
    program.say("soy Ana");
    play_dominoes(&mut program);
    program.say(&format!("2;2;a;Luis;Ana;{GAME};soy Luis"));
    let progress = program.say("progreso");
    progress.has("Dominó, Ana:").has("Cuatro en raya, Luis:").lacks("Dominó, Luis");
    progress.has("Escribe practicar dominó Ana.").has("Escribe practicar Ana.");
    program.say("practicar").says("No quedan fallos de Luis");
    program.say("practicar dominó").refuses("no hay partidas");
    program.say("practicar dominó Ana").has("Práctica").has("Tus fichas:");
    program.say("soy Ana").has("1. Score");
    program.say("practicar").says("Práctica … jugada 6");
    program.say("practicar dominó").has("Tus fichas:");
}

#[test]
fn lessons_are_each_persons_own_in_both_games() {
    let folder = Folder::new();
    let mut program = folder.start(&["--seed", "1"]);
    program.say("aprender 8;s;h;soy Ana;aprender 1;s;h;aprender 9;s;h;v");
    program.say(&format!("2;2;a;;Luis;{GAME}"));
    program
        .say("aprender")
        .has("Dominó, Ana")
        .says("1. … 0 de 1")
        .says("8. … sin empezar")
        .says("9. … 0 de 1");
    program.say("soy Luis").has("Cuatro en raya, Luis").lacks("0 de 1");
    program.say("soy sin nombre").says("8. … 0 de 1").says("9. … sin empezar").lacks("Ana");
}

#[test]
fn two_programs_on_a_folder_each_keep_their_own_player() {
    let folder = Folder::new();
    let mut programs = [(); 2].map(|()| folder.start(&[]));
    programs[0].say("soy Ana");
    programs[1].say("soy Luis");
    programs[0].say("2;1;f");
    assert_eq!(folder.history()[0]["player"], json!("Ana"));
}

#[test]
fn a_name_that_is_also_a_key_word_can_be_reached_and_so_can_the_word() {
    let folder = Folder::new();
    folder.run(&[], &format!("2;2;a;V;Dominó;{GAME};2;1;f"));
    let mut program = folder.start(&[]);
    program.say("partidas Dominó").says("1. Cuatro … V ganó a Dominó").lacks("\n2. ");
    program.say("partidas dominó").says("1. Dominó: el usuario").lacks("\n2. ");
    program.say("partidas V").says("1. Cuatro");
    program.say("v;progreso").has("Escribe practicar Dominó.");
    program.say("practicar Dominó").says("Práctica … jugada 6");
    program.say("v;soy V").has("Juega V.");
    program.say("ajustes;6;V;Salir;s").has("Quién juega: Salir");
    program.say("7;v").has("Cancelado");
    program.say("7;Salir;s;7;dominó;s;v;1").says("Aún no hay resultados");
}
