//! The menus, Score, the settings, and what every prompt shares.

use super::{Lang, if_saved, s};
use crate::level::Level;

catalogue! {
    refusal(cause: &str) => "No válido: {cause}", "Invalid: {cause}";
    try_again(cause: &str) =>
        "{cause}. Responde de nuevo, o escribe ? para ver la ayuda.",
        "{cause}. Answer again, or type ? for help.";
    line_too_long(bytes: usize) => "la línea pasa de {bytes} bytes", "the line is over {bytes} bytes";
    line_not_utf8() => "la línea no es texto UTF-8", "the line is not UTF-8 text";
    no_such_option(keys: &str) =>
        "esa opción no existe. Escribe {keys}, o ? para ver la ayuda.",
        "there is no such option. Type {keys}, or ? for help.";
    or(all_but_last: &str, last: &str) => "{all_but_last} o {last}", "{all_but_last} or {last}";
    and(all_but_last: &str, last: &str) => "{all_but_last} y {last}", "{all_but_last} and {last}";
    option_prompt() => "Opción", "Option";
    the_machine() => "la máquina", "the machine";
    won(winner: &str) => "GANÓ {winner}", "WINNER: {winner}";
    thinking() => "La máquina está pensando...", "The machine is thinking...";
    drawn() => "EMPATE", "DRAW";

    welcome() =>
        "tapicu: dominó y cuatro en raya. Escribe ? en cualquier momento para ver ayuda.\n\
         For English, type english.",
        "tapicu: dominoes and four in a row. Type ? at any time for help.\n\
         Para jugar en español, escribe español.";
    goodbye() => "¡Hasta pronto!", "See you soon!";
    main_menu() => "\n1. Score\n2. Jugar\n3. Salir", "\n1. Score\n2. Play\n3. Quit";
    main_help(saved: bool) =>
        ("Escribe el número de una opción, o su nombre, y pulsa Enter.\n\
         Score muestra las partidas ganadas, perdidas y empatadas hasta hoy.\n\
         Jugar lleva al dominó, al cuatro en raya, al repaso y a los ajustes.\n\
         Salir cierra el programa. {}",
          if_saved(saved, "Las partidas a medias se guardan solas.", "Ahora hay cosas que no se guardan.")),
        ("Type an option's number, or its name, and press Enter.\n\
         Score shows the games won, lost and drawn so far.\n\
         Play leads to dominoes, four in a row, the review and the settings.\n\
         Quit closes the program. {}",
          if_saved(saved, "Unfinished games are saved for you.", "Right now, some things are not saved."));
    play_menu() =>
        "\n1. Dominó\n2. Cuatro en raya\n3. Repasar la última partida\n4. Ajustes\n\
         5. Dominó a 100 puntos\n6. Reintentar la última partida\nV. Volver",
        "\n1. Dominoes\n2. Four in a row\n3. Review the last game\n4. Settings\n\
         5. Dominoes to 100 points\n6. Retry the last game\nV. Back";
    play_help() =>
        "Dominó: juegas contra la máquina; si dejaste una partida a medias, la retomas.\n\
         Cuatro en raya: para dos personas, o contra la máquina.\n\
         Repasar: muestra dónde se ganó o se perdió la última partida terminada.\n\
         Ajustes: el nivel del dominó y el idioma.\n\
         Dominó a 100 puntos: varias manos seguidas; gana quien llega antes a 100.\n\
         Reintentar: practicas la última partida desde su jugada más costosa.",
        "Dominoes: you play the machine; a game that you left unfinished is resumed.\n\
         Four in a row: for two people, or against the machine.\n\
         Review: shows where the last finished game was won or lost.\n\
         Settings: the domino level and the language.\n\
         Dominoes to 100 points: hand after hand; the first to reach 100 wins.\n\
         Retry: you practise the last game from its costliest move.";
    nothing_to_review() =>
        "Aún no hay ninguna partida terminada que repasar.",
        "There is no finished game to review yet.";
    nothing_to_retry() =>
        "Aún no hay ninguna partida terminada con jugadas que reintentar.",
        "There is no finished game with moves to retry yet.";
    practice_from(number: usize) =>
        "Práctica: vuelves a la jugada {number}. No se guarda ni puntúa.",
        "Practice: you are back at move {number}. It is neither saved nor scored.";
    unscored_practice() => "No puntúa: era una práctica.", "Not scored: it was practice.";
    reviewing() => "Repasando", "Reviewing";

    tally(wins: u64, losses: u64, draws: u64) =>
        "Ganados: {wins}  Perdidos: {losses}  Empatados: {draws}",
        "Won: {wins}  Lost: {losses}  Drawn: {draws}";
    no_domino_games() =>
        "Esos son tus totales de dominó: aún no has terminado ninguna partida.",
        "Those are your domino totals: you have not finished a game yet.";
    domino_games(played: u64, percent_won: f64) =>
        ("Esos son tus totales de dominó: {played} partida{0} jugada{0}, y ganaste el {percent_won:.0}%.", s(played)),
        ("Those are your domino totals: {played} game{} played, and you won {percent_won:.0}%.", s(played));
    level_results(level: &str, wins: u64, losses: u64, draws: u64) =>
        ("  Nivel {level}: {wins} ganada{}, {losses} perdida{}, {draws} empatada{}", s(wins), s(losses), s(draws)),
        "  Level {level}: {wins} won, {losses} lost, {draws} drawn";
    games_without_level(games: u64) =>
        ("  Sin nivel anotado: {games} partida{}", s(games)), ("  With no level noted: {games} game{}", s(games));
    match_results(wins: u64, losses: u64) =>
        ("Partidas a 100: {wins} ganada{}, {losses} perdida{}", s(wins), s(losses)),
        "Matches to 100: {wins} won, {losses} lost";
    score_rows() => "En cuatro en raya:", "At four in a row:";
    score_no_rows() =>
        "En cuatro en raya aún no hay resultados.", "There are no four-in-a-row results yet.";
    machine_row(level: &str) => "Máquina ({level})", "Machine ({level})";
    score_path() => "Archivo:", "File:";

    settings_menu(level: &str, more: &str) =>
        "1. Nivel del dominó: {level}\n2. Idioma (language): español\n{more}V. Volver",
        "1. Domino level: {level}\n2. Language (idioma): English\n{more}V. Back";
    settings_help(saved: bool) =>
        ("Elige el ajuste que quieres cambiar. {}\n\
          Las opciones --level y --lang lo sustituyen durante una sola ejecución.\n\
          La máquina aprende de tus últimas partidas de dominó terminadas, salvo de las\n\
          jugadas con pista. Solo usa lo aprendido en el nivel difícil.",
          if_saved(saved, "Se recuerda para las próximas veces.", "Puede que ahora no se guarde.")),
        ("Choose the setting to change. {}\n\
          The flags --level and --lang override it for a single run.\n\
          The machine learns from your last finished games of dominoes, except from moves\n\
          made with a hint. Only the hard level uses what it has learnt.",
          if_saved(saved, "It is remembered for next time.", "Right now it may not be saved."));
    levels() => "1. Fácil   2. Normal   3. Difícil", "1. Easy   2. Normal   3. Hard";
    level_prompt() => "Nivel", "Level";
    domino_levels_help() =>
        "En fácil, la máquina suelta su ficha más alta. En normal, calcula un poco.\n\
         En difícil, simula miles de partidas por jugada y aprende cómo juegas.\n\
         Nunca ve tus fichas.",
        "On easy, the machine sheds its highest tile. On normal, it looks ahead a bit.\n\
         On hard, it plays out thousands of games a move and learns how you play.\n\
         It never sees your tiles.";
    languages() => "1. Español   2. English", "1. Español   2. English";
    language_prompt() => "Idioma", "Language";
    language_help() =>
        "Cambia el idioma de las pantallas. Las teclas son las mismas en los dos.",
        "Changes the language of the screens. The keys are the same in both.";
    easy() => "fácil", "easy";
    normal() => "normal", "normal";
    hard() => "difícil", "hard";
}

impl Lang {
    pub fn level(self, level: Level) -> String {
        match level {
            Level::Easy => self.easy(),
            Level::Normal => self.normal(),
            Level::Hard => self.hard(),
        }
    }

    /// The refusal of an answer that is none of `keys`.
    pub fn not_among(self, keys: &[&str]) -> String {
        self.no_such_option(&self.series(keys, Self::or))
    }

    /// "a, b and c", with `Lang::and` or `Lang::or` before the last.
    pub fn series(self, items: &[impl AsRef<str>], join: fn(Self, &str, &str) -> String) -> String {
        match &items.iter().map(AsRef::as_ref).collect::<Vec<_>>()[..] {
            [first @ .., last] if !first.is_empty() => join(self, &first.join(", "), last),
            few => few.concat(),
        }
    }
}
