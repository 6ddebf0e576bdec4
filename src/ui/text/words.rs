//! The help of the words that work on every screen, and what some of them say.

catalogue! {
    words_work_here(words: &str) => "También puedes escribir {words}.", "You can also type {words}.";
    domino_word_help() =>
        "juegas al dominó contra la máquina. Dentro, escribe reglas para leerlas.",
        "play dominoes against the machine. There, type rules to read them.";
    match_word_help() =>
        "dominó en varias manos; gana quien llega antes a 100 puntos.",
        "dominoes hand after hand, until someone reaches 100 points.";
    four_word_help() =>
        "cuatro en raya, para dos personas o contra la máquina.",
        "four in a row, for two people or against the machine.";
    learn_word_help() =>
        "lecciones cortas de los dos juegos, con problemas.", "short lessons in both games, with puzzles.";
    review_word_help() =>
        "muestra dónde se ganó o se perdió tu última partida.", "see where your last game was won or lost.";
    practise_word_help() =>
        "repites tus fallos. También sirven practicar 9 y practicar Ana.",
        "try your mistakes again. You can also type practise 9 or practise Ana.";
    progress_word_help() =>
        "en cuántos turnos aciertas, de aquellos en que se podía fallar.",
        "how often you choose well, of the turns that could go wrong.";
    games_word_help() =>
        "las ves jugada a jugada. También partidas perdidas o partidas ganadas.",
        "go through a past game move by move. Try games lost or games won.";
    analyse_word_help() =>
        "con analizar 33425 ves esas columnas de cuatro en raya, una a una.",
        "analyse 33425 goes through those columns of four in a row.";
    score_word_help() =>
        "las partidas ganadas, perdidas y empatadas hasta hoy.", "the games won, lost and drawn so far.";
    level_word_help() => "hace la máquina más fácil o más difícil.", "make the machine easier or harder.";
    settings_word_help() =>
        "el idioma, el lector de pantalla y los nombres.", "the language, screen reader mode and the names.";
    i_am_word_help() =>
        "con soy Ana, Ana tiene sus propias partidas, ajustes y lecciones.",
        "after I am Ana, Ana has her own games, settings and lessons.";

    to_go_back(word: &str) => "Para volver adonde estabas, escribe {word}.", "To go back to where you were, type {word}.";
    to_set_it_up_again() => "Para poner otra vez la posición, escribe O.", "To set the position up again, type O.";
    to_resume(words: &str) => "Para seguir lo que dejaste a medias, escribe {words}.", "To pick up where you left off, type {words}.";
    level_is_for_dominoes() =>
        "Elige el nivel del dominó. El de cuatro en raya se elige al empezar, con G.",
        "Choose the domino level. Four in a row asks for its own as G starts a game.";
    level_comes_with_a_game() =>
        "Para cambiar de nivel hay que empezar otra partida. Si no, escribe cancelar.",
        "To change the level you start a new game. If you would rather not, type cancel.";
}
