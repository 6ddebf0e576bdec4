//! The hint and the verdict on a try: the machine's reasoning, from the user's side of the table.

use super::picture::choice;
use super::reason;
use crate::common::{Level, distinct_percents, parallel, percent};
use crate::domino::advice::Judgement;
use crate::domino::machine::{EndgamePlay, Opponent, Rated};
use crate::domino::rules::{Move, View};
use crate::ui::{Console, Lang, Verdict, join_lines};

/// Sets the best move beside the one `asked` about, or else beside all the others.
pub fn show(console: &mut Console, view: &View, level: Level, asked: Option<Move>) {
    let (lang, machine) = (console.lang, &Opponent::level(level));
    if view.moves().playable().is_empty() {
        return console.say(lang.hint_without_moves());
    }
    let judgement = console.think(|| Judgement::of(view.clone(), machine, parallel::cores()));
    let best = judgement.best();
    let asked = asked.map(|play| judgement.rated(play)).filter(|&asked| asked != best);
    let others = asked.map_or(judgement.moves[1..].to_vec(), |asked| vec![asked]);
    let is_exact = best.proven.is_some() && machine.endgame == EndgamePlay::Perfect;
    let is_match = view.standing.is_some();
    let preamble = [
        if is_match { lang.match_hint_title() } else { lang.hint_title() },
        if is_exact {
            lang.assumes_perfect_play()
        } else {
            lang.assumes_level(&lang.level(level), is_match)
        },
    ];
    let why = why(&judgement, &others, lang);
    let row = |each: Rated| lang.move_chance(&choice(each.play, view, lang), percent(each.chance));
    let others = join_lines(&Vec::from_iter(others.into_iter().map(row)));
    let preamble = join_lines(&preamble.map(|line| console.once(line)));
    console.say(lang.hint(&preamble, &row(best), &others, &why));
}

/// Why the best move is better than the first of `others` that a principle tells from it.
fn why(judgement: &Judgement, others: &[Rated], lang: Lang) -> String {
    let (view, best) = (&judgement.view, judgement.best());
    let explained = others.iter().find_map(|&other| Some((other, judgement.reason(best, other)?)));
    match (others.first(), explained) {
        (None, _) => lang.only_move(),
        (Some(&next), _) if judgement.is_near_the_best(next) => lang.first_two_are_even(),
        (Some(&next), None) => lang.only_a_machine() + " " + &reason::chances([best, next], lang),
        (_, Some((other, why))) => {
            let theme = reason::theme(why.principle, lang);
            reason::sentences(&why, view, [best, other], lang) + "\n" + &theme
        }
    }
}

/// The verdict on a move tried. It comes from a `View`, so it cannot depend on a hidden tile.
pub fn verdict(console: &Console, view: &View, play: Move, level: Level) -> Verdict {
    let (lang, machine) = (console.lang, &Opponent::level(level));
    let judgement = console.think(|| Judgement::of(view.clone(), machine, parallel::cores()));
    if let Some(mistake) = judgement.mistake(play) {
        return Verdict::Mistake(reason::without_the_answer(&mistake, view, lang));
    }
    let (best, tried) = (judgement.best(), judgement.rated(play));
    match judgement.moves.len() {
        1 => Verdict::Good(lang.only_move()),
        _ if tried.chance == best.chance => {
            Verdict::Good(lang.it_is_the_best(percent(tried.chance)))
        }
        _ => Verdict::Lesser(lang.it_is_no_mistake(distinct_percents([tried.chance, best.chance]))),
    }
}
