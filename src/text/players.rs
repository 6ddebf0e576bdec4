//! Who is playing, and renaming or erasing a player.

use super::{Lang, s};
use crate::name::Name;

catalogue! {
    unnamed() => "sin nombre", "unnamed";
    unnamed_player() => "el usuario sin nombre", "the unnamed user";
    a_user() => "el usuario", "the user";
    erased_player() => "alguien", "somebody";
    now_playing(who: &str) => "Juega {who}.", "Now playing: {who}.";
    how_to_change_player() =>
        "Si eres otra persona, escribe soy y tu nombre.", "If that is not you, type I am and your name.";
    you_have(holdings: &str) => "Hasta ahora: {holdings}.", "So far: {holdings}.";
    unnamed_stays_apart() =>
        "Lo jugado sin nombre queda aparte. Si era tuyo, ponle tu nombre en Ajustes, 6.",
        "What was played with no name stays apart. If it is yours, see Settings, 6.";
    resumed_for(who: &str, level: &str) =>
        "Se reanuda, en nivel {level}, una partida que empezó {who}. Sigue siendo suya.",
        "Resuming, on {level}, a game that {who} began. It stays theirs.";
    players_changed() =>
        "Otro tapicu ha cambiado un nombre o ha borrado a un jugador.",
        "Another tapicu has renamed or erased a player.";

    who_option(who: &str) => "5. Quién juega: {who}", "5. Who is playing: {who}";
    roster_options() =>
        "6. Cambiar un nombre, o unir dos\n7. Borrar a un jugador", "6. Rename a player, or join two\n7. Erase a player";
    nobody_is_stored() => "aún no hay nada guardado de nadie.", "nothing is stored for anyone yet.";
    who_prompt() => "¿Quién juega?", "Who is playing?";
    who_help() =>
        "Escribe tu nombre, o su número si está en la lista; cancelar no cambia nada.\n\
         Cada persona tiene sus partidas, sus fallos, su progreso y sus lecciones.\n\
         Desde el menú es más rápido: soy Ana.",
        "Type your name, or its number if it is listed; cancel changes nothing.\n\
         Each person has their own games, mistakes, progress and lessons.\n\
         From the menu it is quicker: I am Ana.";
    rename_prompt() => "¿Qué nombre cambias?", "Rename whom?";
    erase_prompt() => "¿A quién borras?", "Erase whom?";
    roster_help() =>
        "Escribe un nombre, o su número en la lista; cancelar no cambia nada.\n\
         Antes de hacer nada se te dirá qué cambia, y tendrás que confirmarlo.",
        "Type a name, or its number in the list; cancel changes nothing.\n\
         You will be told what changes, and asked to confirm, before anything is done.";
    no_such_member() =>
        "nadie tiene ese nombre ni ese número. Escribe otro, o cancelar.",
        "nobody has that name or number. Type another, or cancel.";
    new_name_prompt() => "Nombre nuevo", "New name";
    rename_help() =>
        "Si escribes un nombre que ya existe, los dos se unen en un solo jugador.\n\
         Con cancelar no cambia nada.",
        "If you type a name that is already there, the two become one player.\n\
         Type cancel to change nothing.";

    finished_games(count: usize) =>
        ("{count} partida{0} terminada{0}", s(count)), ("{count} finished game{}", s(count));
    unfinished_games(count: usize) =>
        ("{count} partida{} a medias", s(count)), ("{count} unfinished game{}", s(count));
    lessons_begun(count: usize) =>
        ("{count} {}", if count == 1 { "lección empezada" } else { "lecciones empezadas" }),
        ("{count} lesson{} begun", s(count));
    row_in_score(results: u64) =>
        ("una fila de Score con {results} resultado{}", s(results)), ("a row in Score with {results} result{}", s(results));
    nothing_yet() => "nada guardado", "nothing stored";
    will_rename(old: &str, new: &str, holdings: &str) =>
        "Pasará a {new} todo lo que tiene {old}: {holdings}.", "All that {old} has will go to {new}: {holdings}.";
    will_join(name: &str, holdings: &str) =>
        "Se unirá a lo que ya tiene {name}: {holdings}.\nDespués no se podrán separar.",
        "It will be joined to what {name} has: {holdings}.\nThey cannot be parted afterwards.";
    will_erase(name: &str, holdings: &str) =>
        "Se borrará para siempre lo que tiene {name}, con su progreso: {holdings}.\n\
         Sus rivales conservan las partidas que compartieron, ya sin su nombre.\n\
         Los totales de dominó no cambian.",
        "All that {name} has will be erased for good, with their progress: {holdings}.\n\
         Their opponents keep the games that they shared, without the name.\n\
         The domino totals do not change.";
    confirm_change() =>
        "¿Lo confirmas? (s/n)", "Go ahead? (y/n)", spoken "¿Lo confirmas, sí o no?", "Go ahead, yes or no?";
    confirm_help() =>
        "Con s se hace lo que dice arriba. Con n todo se queda como está.",
        "Type y to do what it says above, or n to leave everything as it is.";
    done() => "Hecho.", "Done.";
    change_not_done() =>
        "No se ha completado: hay un archivo que no se puede escribir. Repítelo cuando se pueda.",
        "It was not completed: one of the files cannot be written. Do it again once it can.";
}

impl Lang {
    /// `None` is the unnamed player.
    pub fn person(self, name: Option<&Name>) -> String {
        match name {
            Some(name) if name.is_erased() => self.erased_player(),
            Some(name) => name.as_str().into(),
            None => self.unnamed_player(),
        }
    }

    /// The name of player 1 or 2 in a position that is not stored.
    pub fn stand_in(self, number: usize) -> Name {
        Name::new(&self.default_name(number)).unwrap_or_else(|bad| panic!("{bad:?} default name"))
    }
}
