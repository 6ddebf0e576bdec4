//! The hint and the verdict on a try: the machine's reasoning, from the user's side of the table.

use super::picture::choice;
use super::reason;
use crate::console::Console;
use crate::domino::advice::Judgement;
use crate::domino::machine::{EndgamePlay, Opponent, Rated};
use crate::domino::rules::{Move, View};
use crate::level::Level;
use crate::parallel;
use crate::statistics::percent;
use crate::table::Verdict;
use crate::text::join_lines;

pub fn show(console: &mut Console, view: &View, level: Level) {
    let (lang, machine) = (console.lang, &Opponent::level(level));
    if view.moves().playable().is_empty() {
        return console.say(lang.hint_without_moves());
    }
    let judgement = console.think(|| Judgement::of(view.clone(), machine, parallel::cores()));
    let (best, others) = (judgement.best(), &judgement.moves[1..]);
    let is_exact = best.proven.is_some() && machine.endgame == EndgamePlay::Perfect;
    let level = &lang.level(level);
    let preamble = match (view.standing, is_exact) {
        (Some(_), true) => [lang.match_hint_title(), lang.assumes_perfect_hand()],
        (Some(_), false) => [lang.match_hint_title(), lang.assumes_level_in_a_match(level)],
        (None, true) => [lang.hint_title(), lang.assumes_perfect_rival()],
        (None, false) => [lang.hint_title(), lang.assumes_level(level)],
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

/// The verdict on a move tried. It comes from a `View`, so it cannot depend on a hidden tile.
pub fn verdict(console: &Console, view: &View, play: Move, level: Level) -> Verdict {
    let (lang, machine) = (console.lang, &Opponent::level(level));
    let judgement = console.think(|| Judgement::of(view.clone(), machine, parallel::cores()));
    if let Some(mistake) = judgement.mistake(play) {
        return Verdict::Mistake(reason::without_the_answer(&mistake, view, lang));
    }
    let (best, tried) = (judgement.best(), judgement.rated(play));
    Verdict::Good(match judgement.moves.len() {
        1 => lang.only_move(),
        _ if tried.chance == best.chance => lang.it_is_the_best(percent(tried.chance)),
        _ => lang.it_is_near_the_best(percent(tried.chance)),
    })
}
