//! Help at the table, from the user's view alone: the hint, the verdict on a try, and the count.

use super::lessons;
use super::picture::{self, choice};
use crate::common::{Level, distinct_percents, parallel, percent};
use crate::domino::advice::{Judgement, leaning, once_lacked, surely_lacks};
use crate::domino::machine::{EndgamePlay, Opponent, Rated};
use crate::domino::rules::{Move, Pip, TileSet, View};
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
        (Some(&next), None) => lang.only_a_machine() + " " + &lessons::chances([best, next], lang),
        (_, Some((other, why))) => {
            let theme = lessons::theme(why.principle, lang);
            lessons::sentences(&why, view, [best, other], lang) + "\n" + &theme
        }
    }
}

/// The verdict on a move tried. It comes from a `View`, so it cannot depend on a hidden tile.
pub fn verdict(console: &Console, view: &View, play: Move, level: Level) -> Verdict {
    let (lang, machine) = (console.lang, &Opponent::level(level));
    let judgement = console.think(|| Judgement::of(view.clone(), machine, parallel::cores()));
    if let Some(mistake) = judgement.mistake(play) {
        return Verdict::Mistake(lessons::without_the_answer(&mistake, view, lang));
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

/// The count: what a careful player would know of each suit.
pub fn show_count(console: &mut Console, view: &View) {
    let (lang, unseen) = (console.lang, view.unseen());
    let laid = TileSet::ALL - view.hand - unseen;
    let suit_count = |pip: Pip| {
        let [laid, own, unseen] =
            [laid, view.hand, unseen].map(|tiles| (tiles & TileSet::suit(pip)).len());
        lang.sentence(lang.suit_count(pip.index(), laid, own, unseen))
    };
    let mut counts: Vec<String> = Pip::all().map(suit_count).collect();
    counts.push(picture::row(console, &lang.unseen_tiles(), unseen.iter()));
    console.say(lang.conclude(&counts.join("\n"), &deductions(view, lang)));
}

/// What the machine's draws prove of its suits, and which suits it has chosen to open or to cover.
fn deductions(view: &View, lang: Lang) -> String {
    // Nobody needs telling about a suit whose tiles are all in sight.
    let suits = |holds: &dyn Fn(Pip) -> bool| {
        Vec::from_iter(
            Pip::all().filter(|&pip| view.unseen().meets(TileSet::suit(pip)) && holds(pip)),
        )
    };
    let lacks = suits(&|pip| surely_lacks(view, pip));
    let lacked = suits(&|pip| once_lacked(view).any(|it| it == pip) && !lacks.contains(&pip));
    let [opened, covered] = [true, false]
        .map(|opened| suits(&|pip| leaning(view, pip).is_some_and(|it| it.opened == opened)));
    let told =
        |pips: Vec<Pip>, join: fn(Lang, &str, &str) -> String, word: fn(Lang, &str) -> String| {
            if pips.is_empty() { String::new() } else { word(lang, &lang.series(pips, join)) }
        };
    let choices = [
        told(opened, Lang::and, Lang::suits_opened),
        told(covered, Lang::and, Lang::suits_covered),
    ];
    join_lines(&[
        told(lacks, Lang::nor, Lang::surely_lacks),
        told(lacked, Lang::nor, Lang::lacked_before_drawing),
        choices.join(" ").trim().to_owned(),
    ])
}
