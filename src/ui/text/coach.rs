//! What both games say alike in a review, in practice, in Tu progreso and in Aprender.

use super::{either, n, s};
use crate::common::Ply;

catalogue! {
    because(fact: &str) => "Motivo: {fact}.", "Why: {fact}.";
    goes_on(moves: &str) => "Así sigue: {moves}", "It goes on: {moves}";
    theme(principle: &str) => "Tema: {principle}.", "Theme: {principle}.";
    tip(tip: &str) => "Consejo: {tip}.", "Tip: {tip}.";
    only_a_machine() =>
        "Motivo: ninguno que se vea en la mesa; es un cálculo de máquina.",
        "Why: nothing that shows at the table; it takes a machine to see it.";
    most_to_teach(number: Ply) => "La que más enseña es la jugada {number}.", "Move {number} has most to teach.";
    only_mistake(number: Ply) => "Jugada {number}: el único fallo.", "Move {number}: the only mistake.";
    more_mistakes(count: usize) => ("Y {count} fallo{} más.", s(count)), ("And {count} more mistake{}.", s(count));
    no_mistakes() => "No hubo fallos.", "There were no mistakes.";
    hinted_moves(count: usize) =>
        ("Sin juzgar: {count} jugada{0} hecha{0} con pista.", s(count)),
        ("Not judged: {count} move{} made with a hint.", s(count));

    so_many_mistakes(count: usize) => ("{count} fallo{}", s(count)), ("{count} mistake{}", s(count));
    games(count: usize) => ("{count} partida{}", s(count)), ("{count} game{}", s(count));
    hands(count: usize) => ("{count} mano{}", s(count)), ("{count} hand{}", s(count));
    games_and_hands(count: usize) => "{count} partidas y manos", "{count} games and hands";
    whose(mistakes: &str, name: &str) => "{mistakes} de {name}", "{mistakes} by {name}";
    type_this(words: &str) => "Escribe {words}.", "Type {words}.";
    offer_without_a_count(words: &str) =>
        "Escribe {words} para buscar tus fallos y corregirlos.", "Type {words} to find your mistakes and mend them.";
    offer_to_replay(words: &str) =>
        "No hay fallos por corregir. Escribe {words} para repetir la partida.",
        "No mistakes are waiting. Type {words} to play the game again.";
    judging(games: &str) => "Analizando {games}.", "Going over {games}.";

    no_games_to_coach() =>
        "No hay guardada ninguna partida terminada con jugadas tuyas. Juega una y vuelve.",
        "No finished game with moves of yours is saved. Play one and come back.";
    not_an_own_move() =>
        "en esa partida no hay ninguna jugada tuya con ese número.",
        "none of your moves in that game has that number.";
    no_such_games(word: &str) =>
        "no hay partidas de ese juego ni de ese nombre. Escribe solo {word}.",
        "there are no games of that kind or by that name. Type just {word}.";
    practice_from(number: Ply) =>
        "Práctica: vuelves a la jugada {number}. No se guarda ni puntúa.",
        "Practice: you are back at move {number}. Nothing is saved or scored.";
    games_ago(games: &str) => "Es de hace {games}.", "It is from {games} ago.";
    waiting(mistakes: &str) => "Hay {mistakes} por corregir.", "To put right: {mistakes}.";
    more_to_see(count: usize) => "S te lleva a {count} más.", "S leads to {count} more.";
    no_mistakes_left(whose: &str) =>
        "No quedan fallos de {whose} por ver: repites la última partida.",
        "No mistakes are left to see for {whose}, so this is the last game again.";
    more_games_to_judge() =>
        "S busca más fallos en tus otras partidas.", "S looks for more mistakes in your other games.";
    again_word() => "Otra vez", "Again";
    next_word() => "Siguiente fallo", "Next mistake";
    good_try() => "Bien.", "Good.";
    poor_try() => "Hay una mejor.", "There is a better one.";
    puzzle_to_come() =>
        "Cuando vuelvas a practicar, tendrás un problema nuevo de este tema.",
        "The next time that you practise, you will get a fresh puzzle on this theme.";
    try_does_not_count() =>
        "Esta vez no cuenta, pues ya lo habías visto: contará cuando vuelvas a abrir el programa.",
        "This try does not count, as you had seen it: it will when you next start the program.";
    retired() =>
        "Fallo superado: ya no volverá a salir.", "This mistake is retired: it will not come up again.";
    how_to_retry() =>
        "Escribe O para repetirla, y luego H para ver la solución.",
        "Type O for another try, and then H for the solution.";
    unscored_practice() => "No puntúa en Score: era una práctica.", "Not scored: that was practice.";
    practice_help() =>
        "En la práctica, tu primera jugada recibe un veredicto, y luego sigues jugando.\n\
         Con O repites la posición, y con S pasas al siguiente fallo. Cuenta un intento\n\
         cada vez que abres el programa. Si aciertas, lo superas con un problema nuevo.",
        "In practice your first move gets a verdict, and then you play on.\n\
         O sets the position up again, and S takes the next. One try counts each time\n\
         you start the program. After a good one, a fresh puzzle retires the mistake.";

    getting_better() => "has mejorado", "you have got better";
    getting_worse() => "has empeorado", "you have got worse";
    no_clear_change() => "sin cambio claro", "no clear change";
    too_soon() => "aún es pronto para comparar", "too soon to compare";
    allowing_for_the_turns(trend: &str, are_harder: bool) =>
        ("{trend}, con turnos más {} que antes", either(are_harder, "difíciles", "fáciles")),
        ("{trend}, with {} turns than before", either(are_harder, "harder", "easier"));
    so_many_of(good: usize, all: usize) => "{good} de {all}", "{good} of {all}";
    share_in(figure: &str, games: &str) =>
        ("Aciertos: {figure} en {}", the_last(games, "la última", "las últimas")),
        ("Good moves: {figure} in {}", the_last(games, "the last", "the last"));
    and_before(recent: &str, figure: &str, games: usize) =>
        "{recent}, {figure} en las {games} anteriores", "{recent}, {figure} in the {games} before";
    no_turns_to_count(games: &str) =>
        "En {games} no consta ninguna jugada sin ayuda que se pudiera fallar",
        "In {games}, no unaided move that could go wrong is on record";
    chart(bars: &str) => "Evolución, a igual dificultad: {bars}", "Over time, like for like: {bars}";
    weakest(principles: &str) => "Donde más fallas: {principles}.", "Where you slip most: {principles}.";
    times(principle: &str, count: usize) =>
        ("{principle}, {count} {}", either(count == 1, "vez", "veces")), ("{principle}, {count} time{}", s(count));
    none_waiting() => "No hay fallos por corregir en estas partidas.", "No mistakes are waiting in these games.";
    share_legend() =>
        "Un acierto es un turno en que se podía fallar y no fallaste, sin ayuda.",
        "A good move is one that could have gone wrong and did not, without help.";
}

/// "The last game" for `1 game`, and "the last 3 games" for `3 games`.
fn the_last(games: &str, singular: &str, plural: &str) -> String {
    games
        .strip_prefix("1 ")
        .map_or(format!("{plural} {games}"), |game| format!("{singular} {game}"))
}

impl super::Lang {
    /// The heading of the mistake that a review explains, out of `count`.
    pub fn explained_mistake(self, ply: Ply, count: usize) -> String {
        if count == 1 { self.only_mistake(ply) } else { self.most_to_teach(ply) }
    }
}

catalogue! {
    learn(lesson: usize) => "aprender {lesson}", "learn {lesson}";
    lesson_prompt() => "Lección", "Lesson";
    mixed() => "todo junto", "all together";
    mixed_tip() => "repasa las lecciones una por una", "go through the lessons one by one";
    mixed_lesson() =>
        "En cada turno, repasa las lecciones en este orden, hasta que quede una jugada:",
        "At each turn, go through the lessons in this order, until one move is left:";
    not_begun() => "sin empezar", "not begun";
    extra() => "extra", "extra";
    passed() => "superada", "passed";
    lessons_help(right: usize, latest: usize) =>
        "Cada lección explica una idea con un ejemplo, y luego te pone problemas.\n\
         La superas si aciertas a la primera {right} de los últimos {latest}.\n\
         Las que no dicen extra forman el curso básico de cada juego.\n\
         Cada persona tiene las suyas: si eres otra, escribe soy y tu nombre.",
        "Each lesson explains one idea with an example, and then sets you puzzles.\n\
         You pass it by getting {right} of the last {latest} right at the first try.\n\
         Those that are not marked extra make up the core course of each game.\n\
         Each person has their own: to get yours, type I am and your name.";
    no_such_lesson(count: usize) => "las lecciones van de la 1 a la {count}.", "the lessons go from 1 to {count}.";
    lesson_title(number: usize, name: &str) => "Lección {number}: {name}.", "Lesson {number}: {name}.";
    lesson_number(number: usize) => "lección {number}", "lesson {number}";
    for_the_lesson(words: &str) => "Lección: {words}.", "Lesson: {words}.";
    lessons_passed(dominoes: &str, four: &str) =>
        "Tus lecciones superadas: {dominoes} en dominó y {four} en cuatro en raya.",
        "Your lessons passed: {dominoes} in dominoes and {four} in four in a row.";
    three_losses() => "Van tres derrotas seguidas. Escribe aprender", "That is three losses running. Type learn";
    lower_the_level() => ", o escribe nivel para bajarlo", ", or level to lower it";

    example() => "Ejemplo:", "Example:";
    example_of_tiles() =>
        "Ejemplo (tus fichas con * son las que encajan):", "Example (your tiles with a * are those that fit):",
        spoken "Ejemplo:", "Example:";
    example_with(disc: char) => "Ejemplo: juegas con {disc}.", "Example: you are {disc}.";
    the_answer_is(avoids: bool, column: usize) =>
        ("{} la columna {column}.", either(avoids, "Hay que evitar", "La buena es")),
        ("Column {column} is the {}.", either(avoids, "one to avoid", "right one"));
    try_the_example() => "Probar el ejemplo", "Try the example";
    begin_the_puzzles() => "Empezar los problemas", "Begin the puzzles";
    right_move(play: &str) => "La buena es {play}.", "The right move is {play}.";

    puzzle_title(number: usize, name: &str) => "Problema {number}: {name}.", "Puzzle {number}: {name}.";
    puzzle_retires() =>
        "Ya corregiste un fallo de este tema. Si aciertas, queda superado.",
        "You have mended a mistake on this theme. Get this right, and it is retired.";
    puzzle_in_its_place() =>
        "Ya habías visto esa solución, así que este problema nuevo cuenta en su lugar.",
        "You had seen that solution, so this fresh puzzle counts in its place.";
    came_back() => "Este se te escapó antes. Ahora es solo para practicar.", "You missed this one earlier. Now it is only for practice.";
    find_the_column(disc: char, avoids: bool) =>
        ("Juegas con {disc}. {}", either(avoids, "¿Qué columna debes evitar?", "Solo hay una columna buena.")),
        ("You are {disc}. {}", either(avoids, "Which column must you avoid?", "Only one column is right."));
    which_to_avoid() => "¿Qué columna debes evitar?", "Which column must you avoid?";
    find_the_tile() => "Solo hay una jugada buena.", "Only one move is right.";
    puzzle_options(has_tapicu: bool) =>
        ("{}H. Pista   C. Contar", either(has_tapicu, "P. Tapicú   ", "")), ("{}H. Hint   C. Count", either(has_tapicu, "P. Tapicú   ", ""));
    next_puzzle_word() => "Siguiente problema", "Next puzzle";
    puzzle_help() =>
        "Un problema tiene una sola solución, y no se guarda ni puntúa.\n\
         Con O lo repites, y con S pasas al siguiente. Pedir la pista cuenta como fallo.",
        "A puzzle has one solution, and is not saved or scored.\n\
         O sets it up again, and S takes the next. Asking for the hint counts as a miss.";
    no_undo_in_a_puzzle() =>
        "en un problema no se deshace. Escribe O para repetirlo.", "a puzzle has no undo; O sets it up again.";
    try_it_again() => "Prueba otra vez, o pide la solución con H.", "Try again, or ask for the solution with H.";
    play_it_out() => "Sigue hasta hacer cuatro.", "Go on until you make four.";
    solved() => "Resuelto.", "Solved.";
    not_at_the_first_try() => "Solo cuenta el primer intento, sin pista.", "Only the first try counts, without the hint.";
    right_of_the_latest(right: usize, tried: usize) => "Llevas {right} de {tried}.", "That makes {right} of {tried}.";
    to_pass(count: usize) =>
        ("Te falta{} {count} acierto{} para superar la lección.", n(count), s(count)),
        ("You need {count} more right answer{} to pass the lesson.", s(count));
    lesson_passed() => "¡Lección superada!", "You have passed the lesson!";
    on_to_another() => "Con Enter pasas a otra.", "Enter takes you to another.";
    core_passed(game: &str) => "Has terminado el curso básico de {game}.", "That ends the core course of {game}.";
    all_passed(game: &str) => "Ya tienes todas las de {game}.", "That was the last one of {game}.";
    offer_a_rival(is_four: bool) =>
        ("Con Enter juegas una partida contra la máquina{}.", either(is_four, ": elige el nivel A tu medida", ", en nivel normal")),
        ("Enter starts a game against the machine{}.", either(is_four, ": choose level 4", ", on normal"));
    play_word() => "jugar", "play";
}
