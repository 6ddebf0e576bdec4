//! Who is playing, and renaming or erasing a player.

use super::{Lang, n, s};
use crate::common::Name;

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
    each_can_have_their_own() =>
        "Si juega más de uno, escribe soy y tu nombre: cada cual tendrá su partida.",
        "If several of you play, type I am and your name: each then keeps their own game.";
    language_is_set() => "El idioma cambia a español.", "The language changes to English.";

    who_option(who: &str) => "Quién juega: {who}", "Who is playing: {who}";
    rename_option() => "Cambiar un nombre, o unir dos", "Rename a player, or join two";
    erase_option() => "Borrar a un jugador", "Erase a player";
    nobody_is_stored() => "aún no hay nada guardado de nadie.", "nothing is stored for anyone yet.";
    who_prompt() => "¿Quién juega?", "Who is playing?";
    who_help() =>
        "Escribe tu nombre, o su número si está en la lista; cancelar no cambia nada.\n\
         Cada persona tiene sus partidas, sus ajustes, su progreso y sus lecciones.\n\
         Desde el menú es más rápido: soy Ana.",
        "Type your name, or its number if it is listed; cancel changes nothing.\n\
         Each person has their own games, settings, progress and lessons.\n\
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
    so_many_passed(count: usize) =>
        ("{count} {}", if count == 1 { "lección superada" } else { "lecciones superadas" }),
        ("{count} lesson{} passed", s(count));
    lessons_begun(count: usize) =>
        ("{count} {}", if count == 1 { "lección empezada" } else { "lecciones empezadas" }),
        ("{count} lesson{} begun", s(count));
    results_in_score(count: u64) => ("{count} resultado{} en Score", s(count)), ("{count} result{} in Score", s(count));
    nothing_yet() => "nada guardado", "nothing stored";
    will_rename(old: &str, new: &str, holdings: &str) =>
        "Pasará a {new} todo lo que tiene {old}: {holdings}.", "All that {old} has will go to {new}: {holdings}.";
    will_join(name: &str, holdings: &str) =>
        "Se unirá a lo que ya tiene {name}: {holdings}.", "It will be joined to what {name} has: {holdings}.";
    games_together_go(count: usize) =>
        ("Se borrará{} {count} partida{} que jugaron entre sí, y no contará{0} en Score.", n(count), s(count)),
        ("{count} game{} that they played against each other will go, from Score too.", s(count));
    match_title() => "Dominó a 100", "Dominoes to 100";
    one_unfinished_game_goes(game: &str, kept: &str, lost: &str) =>
        "{game}: queda la partida a medias de {kept}, y se borra la que dejó {lost}.",
        "{game}: the game that {kept} left unfinished stays, and that of {lost} goes.";
    cannot_be_undone() => "No se puede deshacer.", "This cannot be undone.";
    name_stays_in(files: &str) =>
        "Su nombre no se quita de los archivos apartados, que puedes borrar tú: {files}.",
        "The name is not removed from what was set aside, which you can delete: {files}.";
    plan_has_changed() =>
        "Los archivos han cambiado mientras esperabas. Ahora sería así:", "The files have changed while you waited. It would now go like this:";
    will_erase(name: &str, holdings: &str) =>
        "Se borrará todo lo que tiene {name}: {holdings}.\n\
         Sus rivales conservan las partidas que compartieron, ya sin su nombre.\n\
         Los totales de dominó no cambian.",
        "All that {name} has will be erased: {holdings}.\n\
         Their opponents keep the games that they shared, without the name.\n\
         The domino totals do not change.";
    confirm_change() =>
        "¿Lo confirmas? (s/n)", "Go ahead? (y/n)", spoken "¿Lo confirmas, sí o no?", "Go ahead, yes or no?";
    confirm_help() =>
        "Con s se hace lo que dice arriba. Con n todo se queda como está.",
        "Type y to do what it says above, or n to leave everything as it is.";
    done() => "Hecho.", "Done.";
    other_tapicu_is_open() =>
        "hay otro tapicu abierto en esta carpeta. Ciérralo primero.", "another tapicu has this folder open. Close it first.";
    a_file_is_unwritable() => "hay un archivo que no se puede escribir.", "one of the files cannot be written.";
    nothing_has_changed(cause: &str) => "No ha cambiado nada: {cause}", "Nothing has changed: {cause}";
    change_is_unfinished() =>
        "Aviso: ha quedado a medias un cambio de nombre o un borrado. Terminará al abrir \
         un solo tapicu, si se pueden escribir los archivos.",
        "Warning: a renaming or an erasure is half done. It will finish when a single \
         tapicu starts, if the files can be written.";
    renaming_finished(old: &str, new: &str) =>
        "Se ha terminado un cambio que quedó a medias: {old} es ahora {new}.",
        "A change that was cut short is now finished: {old} has become {new}.";
    erasing_finished(name: &str) =>
        "Se ha terminado un cambio que quedó a medias: se ha borrado lo que tenía {name}.",
        "A change that was cut short is now finished: all that {name} had is erased.";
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
