//! What both games say alike in a review, in practice and in Tu progreso.

use super::{either, s};
use crate::ply::Ply;

catalogue! {
    because(fact: &str) => "Motivo: {fact}.", "Why: {fact}.";
    goes_on(moves: &str) => "Así sigue: {moves}", "It goes on: {moves}";
    worst_of_several(number: Ply, count: usize) =>
        "De {count} fallos, el peor fue la jugada {number}.", "Of {count} mistakes, the worst was move {number}.";
    only_mistake(number: Ply) =>
        "El único fallo fue la jugada {number}.", "The only mistake was move {number}.";
    no_mistakes() => "No hubo fallos.", "There were no mistakes.";
    hinted_moves(count: usize) =>
        ("Sin juzgar: {count} jugada{0} hecha{0} con pista.", s(count)),
        ("Not judged: {count} move{} made with a hint.", s(count));

    so_many_mistakes(count: usize, at_least: bool) =>
        ("{}{count} fallo{}", either(at_least, "al menos ", ""), s(count)),
        ("{}{count} mistake{}", either(at_least, "at least ", ""), s(count));
    whose(mistakes: &str, name: &str) => "{mistakes} de {name}", "{mistakes} by {name}";
    offer_to_practise(mistakes: &str) =>
        "Escribe practicar: hay {mistakes} por corregir.", "To put right: {mistakes}. Type practise.";
    offer_of_earlier_games() =>
        "Escribe practicar para buscar fallos en tus partidas anteriores.",
        "Type practise to look for mistakes in your earlier games.";
    offer_to_replay() =>
        "No hay fallos por corregir. Escribe practicar para repetir la partida.",
        "No mistakes are waiting. Type practise to play the game again.";
    judging(games: usize) => "Analizando {games} partidas nuevas.", "Going over {games} new games.";

    nothing_to_practise() =>
        "Aún no hay ninguna partida terminada con jugadas que practicar.",
        "There is no finished game with moves to practise yet.";
    not_an_own_move() =>
        "en esa partida no hay ninguna jugada tuya con ese número.",
        "none of your moves in that game has that number.";
    no_such_learner() =>
        "no hay partidas de ese juego ni de ese nombre. Escribe solo practicar.",
        "there are no games of that kind or by that name. Type just practise.";
    practice_from(number: Ply) =>
        "Práctica: vuelves a la jugada {number}. No se guarda ni puntúa.",
        "Practice: you are back at move {number}. Nothing is saved or scored.";
    games_ago(games: usize) =>
        ("Es de hace {games} partida{}. ", s(games)), ("It is from {games} game{} ago. ", s(games));
    mistakes_left(mistakes: &str) => "Tras este hay {mistakes} más.", "Still to come: {mistakes}.";
    no_other_mistake() => "No queda ningún otro fallo.", "No other mistake is left.";
    more_games_to_judge() =>
        "S busca más fallos en las partidas anteriores.", "S looks for more mistakes in earlier games.";
    no_recent_mistakes() =>
        "No quedan fallos en las últimas partidas. S los busca en las anteriores.",
        "No mistakes are left in the latest games. S looks in earlier ones.";
    no_mistakes_left(whose: &str) =>
        "No quedan fallos de {whose}: repites la última partida.",
        "No mistakes are left for {whose}, so this is the last game again.";
    all_mistakes_seen() =>
        "No quedan fallos por ver en esta visita: repites la última partida.",
        "No mistakes are left to see on this visit, so this is the last game again.";
    again_word() => "Otra vez", "Again";
    next_word() => "Siguiente fallo", "Next mistake";
    good_try() => "Bien.", "Good.";
    poor_try() => "Hay una mejor:", "There is a better one:";
    once_more_to_retire() =>
        "Aciértalo también en otra visita, y queda superado.", "Get it right on another visit too, and it is retired.";
    retired() =>
        "Fallo superado: ya no volverá a salir.", "This mistake is retired: it will not come up again.";
    how_to_retry() =>
        "Con O vuelves a intentarlo, y entonces H da la respuesta.",
        "O gives you another try, and then H shows the answer.";
    unscored_practice() => "No puntúa: era una práctica.", "Not scored: that was practice.";
    practice_help() =>
        "En la práctica, tu primera jugada recibe un veredicto, y luego sigues jugando.\n\
         O repite la posición, y S pasa al siguiente fallo. Un fallo queda superado\n\
         si lo aciertas a la primera, sin pista, en dos visitas distintas a Practicar.",
        "In practice your first move gets a verdict, and then you play on.\n\
         O sets the position up again, and S goes to the next mistake. A mistake is\n\
         retired once you get it right first time, with no hint, on two visits.";

    no_progress_yet() =>
        "Aún no hay ninguna partida terminada. Juega una y aquí verás tus aciertos.",
        "There is no finished game yet. Play one, and your progress will show here.";
    getting_better() => "has mejorado", "you have got better";
    getting_worse() => "has empeorado", "you have got worse";
    no_clear_change() => "sin cambio claro", "no clear change";
    too_soon() => "aún es pronto para comparar", "too soon to compare";
    share_in(percent: u32, games: usize) =>
        ("Aciertos: {percent}% en {}", last_games(games, "la última partida", "las últimas", "partidas")),
        ("Good moves: {percent}% in {}", last_games(games, "the last game", "the last", "games"));
    and_before(recent: &str, percent: u32, games: usize) =>
        "{recent}, {percent}% en las {games} anteriores", "{recent}, {percent}% in the {games} before";
    no_turns_to_count(games: usize) =>
        ("En {games} partida{} no consta ninguna jugada sin pista que se pudiera fallar.", s(games)),
        ("In {games} game{}, no unhinted move that could go wrong is on record.", s(games));
    chart(run: usize, bars: &str) =>
        "Evolución, cada {run} partidas: {bars}", "Over time, every {run} games: {bars}";
    commonest_mistake(kind: &str, count: usize, all: usize, advice: &str) =>
        "Fallo más común, {count} de {all}: {kind}.\nConsejo: {advice}.",
        "Commonest mistake, {count} of {all}: {kind}.\nTip: {advice}.";
    waiting_for(mistakes: &str, whose: &str) =>
        "Hay {mistakes} por corregir: escribe practicar {whose}.",
        "To put right: {mistakes}. Type practise {whose}.";
    none_waiting() => "No hay fallos por corregir en estas partidas.", "No mistakes are waiting in these games.";
    share_legend() =>
        "Un acierto es un turno en que se podía fallar y no fallaste, sin pista.",
        "A good move is one that could have gone wrong and did not, without a hint.";
}

fn last_games(count: usize, only_one: &str, the_last: &str, games: &str) -> String {
    if count == 1 { only_one.into() } else { format!("{the_last} {count} {games}") }
}

impl super::Lang {
    pub fn worst_mistake(self, ply: Ply, count: usize) -> String {
        if count == 1 { self.only_mistake(ply) } else { self.worst_of_several(ply, count) }
    }
}
