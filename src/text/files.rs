//! What is said about the stored files.

use std::io::ErrorKind;

use super::{Lang, Shown, s};

catalogue! {
    score_created(path: Shown) => "Archivo de resultados creado: {path}", "Score file created: {path}";
    newer_score(file: &str) =>
        "Aviso: {file} es de una versión más nueva y no se toca: se juega sin puntuar.",
        "Warning: {file} is from a newer version and is left alone: games are not scored.";
    newer_saves(file: &str) =>
        "Aviso: {file} es de una versión más nueva y no se toca: las partidas puntúan, pero no \
         se guardan, ni tampoco los ajustes.",
        "Warning: {file} is from a newer version and is left alone: games are scored, but \
         neither they nor the settings are saved.";
    damaged(file: &str, cause: &str) =>
        "Aviso: {file} está dañado: {cause}.", "Warning: {file} is damaged: {cause}.";
    damaged_kept(path: Shown) => "Se conserva como {path}", "It is kept as {path}";
    damaged_left() =>
        "No se ha podido apartar, así que se deja como está y no se escribe en él.",
        "It could not be set aside, so it is left as it is and not written to.";
    backup_used() =>
        "Se sigue desde la última copia de seguridad.", "Play goes on from the latest backup.";
    no_backup() =>
        "No hay copia de seguridad válida: se empieza de cero.",
        "There is no usable backup: starting from zero.";
    cannot_read(file: &str, cause: &str) =>
        "Aviso: no se puede leer {file} ({cause}). Se deja como está, y puedes jugar.",
        "Warning: {file} cannot be read ({cause}). It is left as it is, and you can play.";
    cannot_write(folder: Shown) =>
        "Aviso: no se puede escribir en {folder}", "Warning: cannot write to {folder}";
    cannot_write_cause(cause: &str) =>
        "Causa: {cause}. Puedes jugar, pero no se guardará nada hasta que se resuelva.",
        "Cause: {cause}. You can play, but nothing will be saved until that is put right.";
    writes_again() =>
        "Ya se puede escribir de nuevo: todo está guardado.",
        "Writing works again: everything is saved.";
    game_in_use() =>
        "Aviso: otro tapicu tiene abierto este juego. Aquí juegas una partida nueva, que \
         puntúa pero no se guarda.",
        "Warning: another tapicu has this game open. Here you play a new one, which is scored \
         but not saved.";
    results_lost(count: usize) =>
        ("Aviso: sales con {count} resultado{} sin guardar.", s(count)),
        ("Warning: you are leaving with {count} result{} unsaved.", s(count));

    not_a_file() => "no es un archivo normal", "it is not a regular file";
    file_too_large(mib: u64) => "ocupa más de {mib} MiB", "it is over {mib} MiB";
    not_text() => "no es texto UTF-8 ni UTF-16", "it is not UTF-8 or UTF-16 text";
    not_an_object() => "no es un objeto JSON", "it is not a JSON object";
    bad_version() => "su número de versión no es válido", "its version number is not valid";
    bad_json(line: usize) => "JSON mal formado en la línea {line}", "malformed JSON on line {line}";
    negative_count(line: usize) =>
        "hay un número negativo hacia la línea {line}", "there is a negative number near line {line}";
    bad_value(line: usize) =>
        "hacia la línea {line} hay un valor ausente, repetido, enorme o de otro tipo",
        "near line {line} a value is missing, repeated, huge or of the wrong type";
    bad_old_file(version: usize) =>
        "es de la versión {version} y tiene un valor que no se puede actualizar",
        "it is of version {version} and holds a value that cannot be upgraded";
    impossible_game(why: &str) =>
        "guarda una partida imposible ({why})", "it holds an impossible game ({why})";
    impossible_shape() => "faltan datos o no se entienden", "data is missing or unreadable";
    impossible_deal() => "el reparto no tiene las 28 fichas", "the deal lacks some of the 28 tiles";
    impossible_board() => "el tablero no es válido", "the board is not valid";
    impossible_players() => "los jugadores no son válidos", "the players are not valid";
    impossible_move(number: usize) => "la jugada {number} es ilegal", "move {number} is illegal";

    no_permission() => "falta permiso", "permission denied";
    disk_full() => "el disco está lleno", "the disk is full";
    size_limit() => "el archivo sería demasiado grande", "the file would be too large";
    read_only() => "el disco es de solo lectura", "the disk is read-only";
    not_a_folder() => "la ruta no es una carpeta", "the path is not a folder";
    is_a_folder() => "hay una carpeta donde va un archivo", "there is a folder where a file belongs";
    no_such_path() => "la ruta no existe", "the path does not exist";
    folder_busy() => "otro programa tiene bloqueada la carpeta", "another program has the folder locked";
    system_error(kind: ErrorKind) => "error del sistema ({kind})", "system error ({kind})";
}

impl Lang {
    pub fn io_cause(self, kind: ErrorKind) -> String {
        match kind {
            ErrorKind::PermissionDenied => self.no_permission(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => self.disk_full(),
            ErrorKind::FileTooLarge => self.size_limit(),
            ErrorKind::ReadOnlyFilesystem => self.read_only(),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => self.not_a_folder(),
            ErrorKind::IsADirectory => self.is_a_folder(),
            ErrorKind::NotFound => self.no_such_path(),
            ErrorKind::TimedOut => self.folder_busy(),
            _ => self.system_error(kind),
        }
    }
}
