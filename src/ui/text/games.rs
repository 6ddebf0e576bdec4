//! Tus partidas, and the viewer.

use super::{Lang, either, s};
use crate::common::Ply;

catalogue! {
    games_word() => "partidas", "games";
    open_game(number: usize) => "partidas {number}", "games {number}";
    to_open_the_game(words: &str) =>
        "Para ver la partida jugada a jugada, escribe {words}.", "To see the game move by move, type {words}.";
    nothing_to_list() => "Aún no hay ninguna partida terminada.", "There is no finished game yet.";
    none_of_those_games() => "No hay ninguna partida así.", "There is no such game.";
    list_title(first: usize, last: usize, all: usize) =>
        "Partidas {first} a {last} de {all}, desde la más reciente.", "Games {first} to {last} of {all}, newest first.";
    hand_title(hand: u64) => "Dominó a 100, mano {hand}", "Dominoes to 100, hand {hand}";
    beat(one: &str, other: &str) => "{one} ganó a {other}.", "{one} beat {other}.";
    lost_to(one: &str, other: &str) => "{one} perdió con {other}.", "{one} lost to {other}.";
    drew_with(one: &str, other: &str) => "{one} empató con {other}.", "{one} drew with {other}.";
    older_key() => "+ Más antiguas", "+ Older", spoken "Seguir: más antiguas", "Next: older";
    newer_key() => "- Más recientes", "- Newer", spoken "Atrás: más recientes", "Previous: newer";
    next_default() => "+", "+", spoken "seguir", "next";
    game_prompt() => "Partida", "Game";
    a_games_number() => "el número de una partida", "a game's number";
    no_such_game(count: usize) => "las partidas van de la 1 a la {count}.", "the games go from 1 to {count}.";
    no_older_games() => "no hay partidas más antiguas.", "there are no older games.";
    no_newer_games() => "no hay partidas más recientes.", "there are no newer games.";
    list_help() =>
        "Escribe el número de una partida para verla jugada a jugada. Aquí nada puntúa.\n\
         Con partidas Ana, partidas dominó, partidas perdidas o ganadas salen solo esas.",
        "Type a game's number to go through it move by move. Nothing here is scored.\n\
         Type games Ana, games dominoes, games lost or games won to list only those.";

    analysis_title() => "Análisis de cuatro en raya. No se guarda nada.", "Analysis of four in a row. Nothing is stored.";
    mistakes_at(moves: &str, count: usize) =>
        ("Fallo{0} en la{0} jugada{0} {moves}.", s(count)), ("Mistake{0} at move{0} {moves}.", s(count));
    move_of(number: Ply, moves: usize) => "Jugada {number} de {moves}", "Move {number} of {moves}";
    after_the_last(moves: usize) =>
        ("Posición tras {moves} jugada{}", s(moves)), ("Position after {moves} move{}", s(moves));
    machine_title() => "La máquina", "The machine";
    player_drops(who: &str, column: usize, row: usize) =>
        "{who} jugó en la columna {column}.", "{who} played in column {column}.",
        spoken "{who} jugó en la columna {column}, fila {row}.", "{who} played in column {column}, row {row}.";
    you_played(play: &str) => "Jugaste {play}.", "You played {play}.";
    a_mistake() => "Es un fallo.", "It is a mistake.";
    no_mistake() => "No es un fallo.", "It is no mistake.";
    no_mistake_found() => "No se le ve ningún fallo.", "No mistake can be seen in it.";
    was_hinted() => "Fue con pista, y no se juzga.", "It followed a hint, and is not judged.";
    was_forced() => "No había otra.", "There was no other.";

    next_key() => "+ seguir", "+ next";
    previous_key() => "- atrás", "- previous";
    go_to_key() => "ir N", "go N";
    end_key() => "final", "end";
    mistake_key() => "fallo", "mistake";
    step_keys(is_four: bool) =>
        ("H valora cada jugada.   Escribe una {} para probarla.", either(is_four, "columna", "ficha")),
        ("H rates every move.   Type a {} to try it.", either(is_four, "column", "tile"));
    viewer_keys() =>
        "Puedes escribir atrás, ir y un número, fallo, H, repasar, V, o una jugada para probarla.",
        "You can type previous, go and a number, mistake, H, review, V, or a move to try it.";
    viewer_help() =>
        "Cada paso muestra la posición antes de una jugada, la jugada y si fue un fallo.\n\
         Enter o seguir avanza, y atrás retrocede; también sirven + y -.\n\
         Con ir 12 vas a la jugada 12; con fallo, al siguiente fallo; con final, al fin.\n\
         H valora todas las jugadas posibles, repasar resume la partida, y V vuelve.",
        "Each step shows the position before a move, the move, and if it was a mistake.\n\
         Enter or next goes on, and previous goes back; + and - do the same.\n\
         Type go 12 for move 12, mistake for the next mistake, and end for the end.\n\
         H rates every possible move, review sums the game up, and V leaves.";
    step_help(is_four: bool) =>
        ("{}", either(is_four,
            "Una columna prueba esa jugada, como práctica. También sirven C y fila 1.",
            "Una ficha prueba esa jugada, como práctica. También sirven C, mesa y mano.\n\
             Solo se numeran tus jugadas, y se juzgan sin mirar las fichas de la máquina.")),
        ("{}", either(is_four,
            "A column tries that move, as practice. C reads the board, and row 1 a row.",
            "A tile tries that move, as practice. C, table and hand work too.\n\
             Only your moves are numbered, and they are judged without the machine's tiles."));
    not_at_a_step() =>
        "eso no sirve en este paso. Escribe V o ayuda.", "that does not work at this step. Type V or help.";
    at_the_end() => "ya estás en el final.", "this is the end already.";
    at_the_start() => "ya estás en el principio.", "this is the start already.";
    no_such_move(moves: usize) =>
        ("{}", if moves == 0 { "no hay jugadas.".into() } else { format!("escribe ir y un número del 1 al {moves}.") }),
        ("{}", if moves == 0 { "there are no moves.".into() } else { format!("type go and a number from 1 to {moves}.") });
    no_later_mistake(mistakes: &str) => "no sigue ningún fallo. {mistakes}", "no mistake follows. {mistakes}";
    try_from_a_step(number: Ply, moves: usize) =>
        ("Práctica: no se guarda ni puntúa. V vuelve {}.",
            if number.0 > moves { "a la posición".into() } else { format!("a la jugada {number}") }),
        ("Practice: nothing is saved or scored. V returns to {}.",
            if number.0 > moves { "the position".into() } else { format!("move {number}") });
}

impl Lang {
    /// The heading of the step before `ply`, in a game of so many `moves`.
    pub fn step_title(self, ply: Ply, moves: usize) -> String {
        self.sentence(if ply.0 > moves {
            self.after_the_last(moves)
        } else {
            self.move_of(ply, moves)
        })
    }
}
