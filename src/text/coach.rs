//! What the advice of both games says alike.

use super::s;

catalogue! {
    because(fact: &str) => "Motivo: {fact}.", "Why: {fact}.";
    goes_on(moves: &str) => "Así sigue: {moves}", "It goes on: {moves}";
    worst_of_several(number: usize, count: usize) =>
        "De {count} fallos, el peor fue la jugada {number}.", "Of {count} mistakes, the worst was move {number}.";
    only_mistake(number: usize) =>
        "El único fallo fue la jugada {number}.", "The only mistake was move {number}.";
    no_mistakes() => "No hubo fallos.", "There were no mistakes.";
    hinted_moves(count: usize) =>
        ("Sin juzgar: {count} jugada{0} hecha{0} con pista.", s(count)),
        ("Not judged: {count} move{} made with a hint.", s(count));
}

impl super::Lang {
    pub fn worst_mistake(self, number: usize, count: usize) -> String {
        if count == 1 { self.only_mistake(number) } else { self.worst_of_several(number, count) }
    }
}
