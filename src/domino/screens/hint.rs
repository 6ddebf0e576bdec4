//! The hint: the machine's reasoning, from the user's side of the table.

use super::picture::choice;
use super::reason;
use crate::console::Console;
use crate::domino::advice::judgement::Judgement;
use crate::domino::machine::search::goal::Rated;
use crate::domino::machine::search::opponent::{EndgamePlay, Opponent};
use crate::domino::rules::View;
use crate::level::Level;
use crate::parallel;
use crate::statistics::percent;
use crate::text::join_lines;

pub fn show(console: &mut Console, view: &View, level: Level) {
    let (lang, machine) = (console.lang, &Opponent::level(level));
    if view.moves().playable().is_empty() {
        return console.say(lang.hint_without_moves());
    }
    let judgement = console.think(|| Judgement::of(view.clone(), machine, parallel::cores()));
    let (best, others) = (judgement.best(), &judgement.moves[1..]);
    let is_exact = best.proven.is_some() && machine.endgame == EndgamePlay::Perfect;
    let preamble = match (view.standing, is_exact) {
        (Some(_), true) => [lang.match_hint_title(), lang.assumes_perfect_hand()],
        (Some(_), false) => {
            [lang.match_hint_title(), lang.assumes_level_in_a_match(&lang.level(level))]
        }
        (None, true) => [lang.hint_title(), lang.assumes_perfect_rival()],
        (None, false) => [lang.hint_title(), lang.assumes_level(&lang.level(level))],
    };
    let preamble = join_lines(&preamble.map(|line| console.once(line)));
    let why = match others.first().map(|next| (next, judgement.reason(next))) {
        Some((next, Some(why))) => {
            let sentence = reason::sentence(&why, view, [best.play, next.play], lang);
            let line = judgement.line(best.play, next).map(|line| reason::line(&line, view, lang));
            join_lines(&[sentence, line.unwrap_or_default()])
        }
        Some((_, None)) => lang.first_two_are_even(),
        None => lang.only_move(),
    };
    let row = |each: &Rated| lang.move_chance(&choice(each.play, view, lang), percent(each.chance));
    let others: Vec<String> = others.iter().map(row).collect();
    console.say(lang.hint(&preamble, &row(best), &others.join("\n"), &why));
}
