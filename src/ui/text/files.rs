//! What is said about the stored files.

use std::io;
use std::io::ErrorKind;

use super::{Lang, s};

catalogue! {
    score_created() => "Archivo de resultados creado:", "Score file created:";
    newer(file: &str, effect: &str) =>
        "Aviso: {file} es de una versión más nueva y no se toca: {effect}.",
        "Warning: {file} is from a newer version and is left alone: {effect}.";
    games_are_not_scored() => "se juega sin puntuar", "games are not scored";
    games_are_only_scored() =>
        "las partidas puntúan, pero no se guardan, ni tampoco los ajustes",
        "games are scored, but neither they nor the settings are saved";
    games_are_not_archived() =>
        "las partidas puntúan, pero no se añaden al historial", "games are scored, but not added to the history";
    damaged(file: &str, cause: &str) =>
        "Aviso: {file} está dañado: {cause}.", "Warning: {file} is damaged: {cause}.";
    maybe_foreign(file: &str, cause: &str) =>
        "Aviso: {file} está dañado o puede ser de otro programa: {cause}. Para jugar en otra \
         carpeta, usa --data-dir.",
        "Warning: {file} is damaged or may belong to another program: {cause}. To play in another \
         folder, use --data-dir.";
    imported(file: &str) =>
        "Aviso: {file} era de otro programa, y sus resultados son ahora tus totales de dominó.",
        "Warning: {file} came from another program, and its results are now your domino totals.";
    kept_as() => "Se conserva como", "It is kept as";
    original_left() =>
        "No se ha podido apartar, así que se deja como está y no se escribe en él.",
        "It could not be set aside, so it is left as it is and not written to.";
    backup_used() =>
        "Se usa la última copia de seguridad.", "The latest backup is used instead.";
    sound_parts_used() =>
        "Se aprovecha la parte que está bien.", "The undamaged part is used.";
    no_backup() =>
        "No hay ninguna copia de seguridad que sirva: se empieza de cero.",
        "There is no usable backup, so it starts from scratch.";
    gone_back(file: &str) =>
        "Aviso: a {file} le faltan datos. Para recuperarlos, sal y pon en su lugar la copia de \
         seguridad, que sí los tiene.",
        "Warning: {file} has lost data. To bring it back, quit and replace it with the backup, \
         which still has it.";
    backup_not_ours(file: &str) =>
        "Aviso: {file}.bak no parece una copia hecha por tapicu, y no se sobrescribe.",
        "Warning: {file}.bak does not look like tapicu's own backup, and is not overwritten.";
    cannot_read(file: &str, cause: &str) =>
        "Aviso: no se puede leer {file}: {cause}. Se deja como está, y puedes jugar.",
        "Warning: {file} cannot be read: {cause}. It is left as it is, and you can still play.";
    cannot_write(files: &str) =>
        "Aviso: no se puede escribir {files} en", "Warning: cannot write {files} in";
    cannot_write_cause(cause: &str, effect: &str) =>
        "Causa: {cause}. Puedes jugar, pero hasta que se resuelva {effect}.",
        "Cause: {cause}. You can play, but until it is fixed {effect}.";
    nothing_is_saved() => "no se guardará nada", "nothing will be saved";
    games_are_not_saved() =>
        "no se guardarán las partidas a medias ni los ajustes",
        "unfinished games and settings will not be saved";
    results_wait() => "no se anotarán los resultados", "results will not be recorded";
    finished_games_wait() =>
        "las partidas y lo practicado no se añadirán al historial",
        "games and practice will not be added to the history";
    writes_again(file: &str) =>
        "Ya se puede escribir {file} de nuevo.", "{file} can be written again.";
    game_in_use() =>
        "Aviso: otro tapicu tiene abierto este juego. Aquí juegas otra partida, que \
         puntúa pero no se guarda.",
        "Warning: another tapicu has this game open. Here you get a new one, which is scored \
         but not saved.";
    other_game_saved() =>
        "Aviso: hay otra partida a medias guardada, y no se toca. Esta puntúa pero no se \
         guarda; cuando la termines podrás retomar aquella.",
        "Warning: another unfinished game is saved, and is left alone. This one is scored but \
         not saved; once it is over you can resume the other.";
    game_moved_on(file: &str) =>
        "Aviso: esta partida ha avanzado o ha terminado en {file}, quizá en otro equipo. Vale \
         lo que hay en el archivo, y tu última respuesta no cuenta.",
        "Warning: this game has moved on or ended in {file}, perhaps on another computer. The \
         file takes priority, so your last answer was ignored.";
    saved_now() =>
        "El otro tapicu ha terminado: esta partida ya se guarda.",
        "The other tapicu is done: this game is now being saved.";
    left_unsaved() =>
        "Aviso: esta partida no queda guardada, y se pierde al cerrar el programa.",
        "Warning: this game is not saved, and is lost when the program closes.";
    already_counted() =>
        "La partida guardada ya había terminado, y su resultado está en Score.",
        "The saved game had already ended, and its result is in Score.";
    results_lost(count: usize) =>
        ("Aviso: sales con {count} resultado{} sin guardar.", s(count)),
        ("Warning: you are leaving with {count} result{} unsaved.", s(count));

    not_a_file() => "no es un archivo normal", "it is not a regular file";
    file_too_large(mib: usize) => "ocupa más de {mib} MiB", "it is over {mib} MiB";
    not_utf8() =>
        "no es texto UTF-8; si lo has editado, guárdalo como UTF-8",
        "it is not UTF-8 text; if you edited it, save it as UTF-8";
    too_many_values() => "tiene demasiados valores", "it holds too many values";
    bad_json(line: usize) => "JSON mal formado en la línea {line}", "malformed JSON on line {line}";
    unrecognised() =>
        "no se reconocen en él los ganados, los perdidos y los empatados",
        "no wins, losses and draws can be found in it";
    unlabelled() =>
        "sus números no llevan etiqueta, así que no se sabe en qué orden van",
        "its numbers have no labels, so their order is unknown";
    counts_of_four_in_a_row() =>
        "sus resultados son de cuatro en raya, no de dominó", "its results are for four in a row, not dominoes";
    ambiguous_count(key: &str) =>
        "el punto de {key} puede ser de miles o decimal; escribe el número sin él",
        "the point at {key} may mark thousands or decimals; write the number without it";
    negative_count(key: &str) => "hay un número negativo en {key}", "there is a negative number at {key}";
    not_a_count(key: &str) =>
        "se esperaba un número entero en {key}", "a whole number was expected at {key}";
    bad_value(key: &str) => "el valor de {key} no es válido", "the value of {key} is not valid";
    missing_key(key: &str) => "falta {key}", "{key} is missing";
    repeated_key(key: &str) => "{key} se repite", "{key} is repeated";
    impossible_game(key: &str, why: &str) =>
        "{key} guarda una partida imposible: {why}", "{key} holds an impossible game: {why}";
    impossible_deal() => "el reparto no tiene las 28 fichas", "the deal does not have all 28 tiles";
    impossible_board() => "el tablero no es válido", "the board is not valid";
    impossible_players() => "los jugadores no son válidos", "the players are not valid";
    impossible_standing() => "los puntos o la mano no son válidos", "the points or the hand are not valid";
    impossible_move(number: usize) => "la jugada {number} es ilegal", "move {number} is illegal";

    no_permission() => "falta permiso", "permission denied";
    disk_full() => "el disco está lleno", "the disk is full";
    size_limit() => "el archivo sería demasiado grande", "the file would be too large";
    read_only() => "el disco es de solo lectura", "the disk is read-only";
    not_a_folder() => "la ruta no es una carpeta", "the path is not a folder";
    is_a_folder() => "hay una carpeta donde va un archivo", "there is a folder where a file belongs";
    no_such_path() => "la ruta no existe", "the path does not exist";
    folder_busy() => "otro programa tiene bloqueada la carpeta", "another program has the folder locked";
    file_busy() => "el archivo está en uso", "the file is in use";
    bad_file_name() => "la ruta es demasiado larga o no es válida", "the path is too long or not valid";
    system_error(error: &io::Error) => "el sistema responde «{error}»", "the system says \"{error}\"";
}

impl Lang {
    pub fn io_cause(self, error: &io::Error) -> String {
        match error.kind() {
            ErrorKind::PermissionDenied => self.no_permission(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => self.disk_full(),
            ErrorKind::FileTooLarge => self.size_limit(),
            ErrorKind::ReadOnlyFilesystem => self.read_only(),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => self.not_a_folder(),
            ErrorKind::IsADirectory => self.is_a_folder(),
            ErrorKind::NotFound => self.no_such_path(),
            ErrorKind::ResourceBusy => self.file_busy(),
            ErrorKind::InvalidFilename => self.bad_file_name(),
            _ => self.system_error(error),
        }
    }
}
