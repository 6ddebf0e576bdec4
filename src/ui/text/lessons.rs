//! Aprender and its puzzles, in either game.

use super::either;

catalogue! {
    learn(lesson: usize) => "aprender {lesson}", "learn {lesson}";
    lesson_prompt() => "Lección", "Lesson";
    mixed_lesson() => "todo junto", "all together";
    mixed_tip() => "repasa las lecciones una por una", "go through the lessons one by one";
    checklist(principles: &str) =>
        "En cada turno, repasa las lecciones en este orden, hasta que quede una jugada:\n{principles}.",
        "At each turn, go through the lessons in this order, until one move is left:\n{principles}.";
    not_begun() => "sin empezar", "not begun";
    passed() => "superada", "passed";
    lessons_help(right: usize, latest: usize) =>
        "Cada lección explica una idea con un ejemplo, y luego te pone problemas.\n\
         La superas si aciertas a la primera {right} de los últimos {latest}.\n\
         Cada persona tiene las suyas: si eres otra, escribe soy y tu nombre.",
        "Each lesson explains one idea with an example, and then sets you puzzles.\n\
         You pass it by getting {right} of the last {latest} right at the first try.\n\
         Each person has their own: to get yours, type I am and your name.";
    no_such_lesson(count: usize) => "las lecciones van de la 1 a la {count}.", "the lessons go from 1 to {count}.";
    lesson_title(number: usize, name: &str) => "Lección {number}: {name}.", "Lesson {number}: {name}.";
    lesson_number(number: usize) => "lección {number}", "lesson {number}";
    for_the_lesson(words: &str) => "Lección: {words}.", "Lesson: {words}.";
    lessons_passed(dominoes: &str, four: &str) =>
        "Tus lecciones superadas: {dominoes} en dominó y {four} en cuatro en raya.",
        "Your lessons passed: {dominoes} in dominoes and {four} in four in a row.";
    three_losses() => "Van tres derrotas seguidas. Escribe aprender", "That is three losses running. Type learn";
    lower_the_level(is_four: bool) =>
        (", o baja el nivel {}", either(is_four, "con G", "en Ajustes")),
        (", or lower the level {}", either(is_four, "with G", "in Settings"));

    example() => "Ejemplo:", "Example:";
    example_column(disc: char, column: usize) =>
        "Ejemplo: juegas con {disc}.\nLa buena es la columna {column}.", "Example: you are {disc}.\nColumn {column} is the right one.";
    answers_are_tied() => "En respuestas, las dos empatan.", "The two are tied on answers.";
    see_what_you_avoid() => "Mira lo que evitas.", "See what you avoid.";
    others_break_earlier_lessons() =>
        "Otras columnas van contra lecciones anteriores.", "Other columns go against earlier lessons.";
    numbers_follow(column: usize) =>
        "Las cifras: qué pasa tras la columna {column}.", "The numbers: what follows column {column}.",
        spoken "Esto pasa tras la columna {column}.", "This is what follows column {column}.";
    try_the_example() => "Probar el ejemplo", "Try the example";
    begin_the_puzzles() => "Empezar los problemas", "Begin the puzzles";
    right_move(play: &str) => "La buena es {play}.", "The right move is {play}.";

    puzzle_title(number: usize, name: &str) => "Problema {number}: {name}.", "Puzzle {number}: {name}.";
    puzzle_retires() =>
        "Ya corregiste un fallo de este tema. Si aciertas, queda superado.",
        "You have mended a mistake on this theme. Get this right, and it is retired.";
    find_the_column(disc: char) => "Juegas con {disc}. Solo hay una columna buena.", "You are {disc}. Only one column is right.";
    find_the_tile() =>
        "Solo hay una jugada buena. C cuenta las fichas sin ver.", "Only one move is right. C counts the unseen tiles.";
    next_puzzle_word() => "Siguiente problema", "Next puzzle";
    puzzle_help() =>
        "Un problema tiene una sola jugada buena, y no se guarda ni puntúa.\n\
         O lo pone otra vez, y S pasa al siguiente. H da la respuesta, y cuenta como fallo.",
        "A puzzle has one right move, and is not saved or scored.\n\
         O sets it up again, and S takes the next. H gives the answer, and counts as a miss.";
    no_undo_in_a_puzzle() =>
        "en un problema no se deshace; O lo pone otra vez.", "a puzzle has no undo; O sets it up again.";
    worse_result(tip: &str) =>
        "Con esa, el resultado es peor si nadie falla.\nConsejo: {tip}.", "That one does worse if nobody slips.\nTip: {tip}.";
    slower_win() => "Se podía ganar antes.", "There was a quicker win.";
    try_it_again() => "Prueba otra vez, o pide la respuesta con H.", "Try again, or ask for the answer with H.";
    play_it_out() => "Sigue hasta hacer cuatro.", "Go on until you make four.";
    solved() => "Resuelto.", "Solved.";
    not_at_the_first_try() => "Solo cuenta el primer intento, sin pista.", "Only the first try counts, without the hint.";
    right_of_the_latest(right: usize, tried: usize) => "Llevas {right} de {tried}.", "That makes {right} of {tried}.";
    to_pass(right: usize, latest: usize) =>
        "Con {right} de los últimos {latest} superas la lección.", "With {right} of the last {latest} you pass the lesson.";
    lesson_passed() => "¡Lección superada! Con Enter pasas a otra.", "You have passed the lesson! Enter takes you to another.";
    course_passed() => "¡Has superado el curso! Ahora, a jugar.", "You have passed the course! Now go and play.";
}
