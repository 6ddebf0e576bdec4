//! The menus, Score, the settings, and what every prompt shares.

use std::fmt::Display;

use super::{Lang, either, s, texts};
use crate::common::Level;
use crate::store::Kind;

catalogue! {
    refusal(cause: &str) => "No válido: {cause}", "Invalid: {cause}";
    try_again(cause: &str) => "{cause}. Responde de nuevo.", "{cause}. Please answer again.";
    line_too_long(bytes: usize) => "la línea pasa de {bytes} bytes", "the line is over {bytes} bytes";
    line_not_utf8() => "la línea no es texto UTF-8", "the line is not UTF-8 text";
    no_such_option(keys: &str) =>
        "esa opción no existe. Escribe {keys} o ayuda.", "there is no such option. Type {keys} or help.";
    or(all_but_last: &str, last: &str) => "{all_but_last} o {last}", "{all_but_last} or {last}";
    and(all_but_last: &str, last: &str) => "{all_but_last} y {last}", "{all_but_last} and {last}";
    nor(all_but_last: &str, last: &str) => "{all_but_last} ni {last}", "{all_but_last} or {last}";
    option_prompt() => "Opción", "Option";
    with_default(prompt: &str, default: &str) =>
        "{prompt} [{default}]", "{prompt} [{default}]",
        spoken "{prompt}; con Enter, {default}", "{prompt}; Enter means {default}";
    the_machine() => "la máquina", "the machine";
    won(winner: &str) => "GANÓ {winner}", "WINNER: {winner}";
    nobody_won() => "EMPATE", "DRAW";
    thinking() =>
        "La máquina está pensando...", "The machine is thinking...", spoken "Pensando.", "Thinking.";

    welcome() =>
        "tapicu: dominó y cuatro en raya. Escribe ? o ayuda cuando lo necesites.\n\
         Para jugar mejor, escribe aprender: hay lecciones cortas, con problemas.\n\
         Si usas un lector de pantalla, escribe lector. For English, type english.",
        "tapicu: dominoes and four in a row. Type ? or help whenever you need it.\n\
         To play better, type learn: there are short lessons, with puzzles.\n\
         If you use a screen reader, type reader. Para jugar en español, escribe español.",
        spoken
        "tapicu: dominó y cuatro en raya. Escribe ayuda cuando la necesites.\n\
         Para jugar mejor, escribe aprender.\n\
         Estás en el modo lector, que se quita en Ajustes. For English, type english.",
        "tapicu: dominoes and four in a row. Type help whenever you need it.\n\
         To play better, type learn.\n\
         Screen reader mode is on; Settings turns it off.\n\
         Para jugar en español, escribe español.";
    goodbye() => "¡Hasta pronto!", "See you soon!";
    main_menu() => "\n1. Score\n2. Jugar\n3. Salir", "\n1. Score\n2. Play\n3. Quit";
    main_help(saved: bool) =>
        ("Escribe el número de una opción, o su nombre, y pulsa Enter.\n\
         Salir cierra el programa. {}\n\
         Estas palabras sirven en cualquier menú, y en mitad de una partida:",
          either(saved, "Las partidas a medias se guardan solas.", "Ahora mismo no se puede guardar todo.")),
        ("Type an option's number or its name, and press Enter.\n\
         Quit closes the program. {}\n\
         These words work at any menu, and in the middle of a game:",
          either(saved, "Unfinished games are saved for you.", "Right now, not everything can be saved."));

    review_option() => "Repasar la última partida", "Review the last game";
    settings_option() => "Ajustes", "Settings";
    match_option() => "Dominó a 100 puntos", "Dominoes to 100 points";
    practice_option() => "Practicar tus fallos", "Practise your mistakes";
    progress_option() => "Tu progreso", "Your progress";
    learn_option() => "Aprender", "Learn";
    list_option() => "Tus partidas", "Your games";
    go_back() => "V. Volver", "V. Back";
    game_waits() => "   Te espera una partida a medias.", "   An unfinished game is waiting.";
    game_waits_for(who: &str) =>
        "   Espera una partida a medias: {who}.", "   An unfinished game is waiting: {who}.";
    nothing_to_review() =>
        "No hay guardada ninguna partida terminada tuya que repasar.",
        "No finished game of yours is saved, so there is none to review.";

    domino_title() => "Dominó", "Dominoes";
    conecta4_title() => "Cuatro en raya", "Four in a row";
    tally(wins: u64, losses: u64, draws: u64) =>
        "Ganados: {wins}  Perdidos: {losses}  Empatados: {draws}",
        "Won: {wins}  Lost: {losses}  Drawn: {draws}";
    results_of(whose: &str, wins: u64, losses: u64, draws: u64) =>
        ("{whose}: {wins} ganada{}, {losses} perdida{}, {draws} empatada{}", s(wins), s(losses), s(draws)),
        "{whose}: {wins} won, {losses} lost, {draws} drawn";
    single_games() => "Partidas sueltas", "Single games";
    domino_games(played: u64, percent_won: u32) =>
        ("Llevas {played} partida{0} suelta{0} y has ganado el {percent_won}%.", s(played)),
        ("You have played {played} single game{} and won {percent_won}%.", s(played));
    at_level(level: &str) => "  Nivel {level}", "  On {level}";
    games_without_level(games: u64) =>
        ("  Sin nivel anotado: {games} partida{}", s(games)), ("  Level not recorded: {games} game{}", s(games));
    match_results(wins: u64, losses: u64) =>
        ("Partidas a 100: {wins} ganada{}, {losses} perdida{}", s(wins), s(losses)),
        "Matches to 100: {wins} won, {losses} lost";
    no_results() => "Aún no hay resultados.", "No results yet.";
    machine_row() => "Máquina", "Machine";
    score_path() => "Archivo:", "File:";

    level_option(level: &str) => "Nivel del dominó: {level}", "Domino level: {level}";
    language_option() =>
        "Idioma (language): español", "Language (idioma): English",
        spoken "Idioma, language: español", "Language, idioma: English";
    screen_reader_option() =>
        "Activar el modo para lector de pantalla", "Turn screen reader mode on",
        spoken "Quitar el modo para lector de pantalla", "Turn screen reader mode off";
    screen_reader_is_set() =>
        "Modo lector desactivado: vuelven los dibujos.", "Screen reader mode is off: the drawings are back.",
        spoken
        "Modo lector activado: palabras en lugar de dibujos.",
        "Screen reader mode is on: words in place of drawings.";
    settings_help(saved: bool) =>
        ("Elige el ajuste que quieres cambiar. {}\n\
          Al abrir tapicu con --level, --lang o --screen-reader, cambia solo esa vez.\n\
          La máquina aprende de tus últimas partidas de dominó, sin contar las pistas.\n\
          Solo usa lo aprendido en el nivel difícil.",
          either(saved, "Se recuerda para la próxima vez.", "Puede que ahora no se guarde.")),
        ("Choose the setting to change. {}\n\
          The flags --level, --lang and --screen-reader override it for one run.\n\
          The machine learns from your recent games of dominoes, leaving out hinted moves.\n\
          It uses what it has learnt only on hard.",
          either(saved, "It is remembered for next time.", "Right now it may not be saved."));
    levels() => "1. Fácil   2. Normal   3. Difícil", "1. Easy   2. Normal   3. Hard";
    level_prompt() => "Nivel", "Level";
    domino_levels_help() =>
        "En fácil, la máquina suelta su ficha más alta. En normal, calcula un poco.\n\
         En difícil, simula miles de partidas por jugada y aprende cómo juegas.\n\
         Nunca ve tus fichas.",
        "On easy, the machine plays its highest tile. On normal, it looks ahead a little.\n\
         On hard, it plays out thousands of games for each move and learns how you play.\n\
         It never sees your tiles.";
    languages() => "1. Español   2. English", "1. Español   2. English";
    language_prompt() => "Idioma", "Language";
    language_help() =>
        "Cambia el idioma de las pantallas. Las teclas son las mismas en los dos.",
        "This changes the language of the screens. The keys are the same in both.";
    level(level: Level) =>
        ("{}", ["fácil", "normal", "difícil"][level as usize]), ("{}", level.flag());
}

impl Lang {
    pub fn game_title(self, kind: Kind) -> String {
        match kind {
            Kind::Domino => self.domino_title(),
            Kind::Conecta4 => self.conecta4_title(),
            Kind::Match => self.match_title(),
        }
    }

    /// The refusal of an answer that is none of `keys`.
    pub fn not_among(self, keys: &[&str]) -> String {
        self.no_such_option(&keys.join(", "))
    }

    /// "a, b and c", with `Lang::and`, `Lang::or` or `Lang::nor` before the last.
    pub fn series(
        self,
        items: impl IntoIterator<Item = impl Display>,
        join: fn(Self, &str, &str) -> String,
    ) -> String {
        self.series_of(&texts(items), join)
    }

    fn series_of(self, items: &[String], join: fn(Self, &str, &str) -> String) -> String {
        match items {
            [first @ .., last] if !first.is_empty() => join(self, &first.join(", "), last),
            few => few.concat(),
        }
    }
}
