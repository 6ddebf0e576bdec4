//! Help at the table, from the user's view alone: the hint, the verdict on a try, and the count.

use super::picture::{self, choice};
use super::{lessons, reason};
use crate::common::{Course, Level, distinct_percents, parallel, percent};
use crate::domino::advice::{Judgement, Principle, lacked_suits, leaning, once_lacked};
use crate::domino::machine::{EndgamePlay, Opponent, Rated};
use crate::domino::rules::{Move, Pip, TileSet, View};
use crate::ui::{Console, Lang, Layout, Verdict, join_lines};

/// Sets the best move beside the one `asked` about, or else beside all the others. In a puzzle, it
/// argues by the `lesson`. The turn's question takes `rows_below`.
pub fn show(
    console: &mut Console,
    (view, level): (&View, Level),
    asked: Option<Move>,
    lesson: Option<Principle>,
    rows_below: usize,
) {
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
    let reasons = match lesson {
        Some(lesson) => {
            vec![lessons::explain(console, view, lesson, asked.map(|it| it.play))]
        }
        None => why(console, &judgement, &others),
    };
    let row = |each: Rated| lang.move_chance(&choice(each.play, view, lang), percent(each.chance));
    let others = join_lines(&Vec::from_iter(others.into_iter().map(row)));
    // A puzzle's screen has room for the title alone.
    let lines = if lesson.is_some() { 1 } else { preamble.len() };
    let preamble = preamble.into_iter().take(lines).map(|line| console.once(line));
    let preamble = join_lines(&Vec::from_iter(preamble));
    let layout =
        |why: String| Layout { text: lang.hint(&preamble, &row(best), &others, &why), rows_below };
    console.say(console.fit(reasons.into_iter().map(layout)));
}

/// Why the best move is better than the first of `others` that a principle tells from it. The first
/// text has a row for every other move that the principle can speak of, and the second for that one.
fn why(console: &Console, judgement: &Judgement, others: &[Rated]) -> Vec<String> {
    let (lang, view, best) = (console.lang, &judgement.view, judgement.best());
    let explained = others.iter().find_map(|&other| Some((other, judgement.reason(best, other)?)));
    match (others.first(), explained) {
        (None, _) => vec![lang.only_move()],
        (Some(&next), _) if judgement.is_near_the_best(next) => vec![lang.first_two_are_even()],
        (Some(&next), None) => {
            let why = lang.only_a_machine() + " " + &reason::chances([best, next], lang);
            vec![join_lines(&[why, reason::reply(view, next.play, lang).unwrap_or_default()])]
        }
        (_, Some((worse, principle))) => {
            let is_worse = |play| principle.merit(view, play) < principle.merit(view, best.play);
            let rest = others.iter().map(|other| other.play).filter(|&play| play != worse.play);
            let rest = rest.filter(|&play| principle == Principle::FewAnswers || is_worse(play));
            let rows =
                Vec::from_iter([worse.play].into_iter().chain(rest).map(|it| (it, principle)));
            let chances = reason::chances([best, worse], lang);
            let text = |rows| reason::comparison(console, view, best.play, rows, &chances);
            vec![text(&rows), text(&rows[..1])]
        }
    }
}

/// The verdict on a move tried. It comes from a `View`, so it cannot depend on a hidden tile.
pub fn verdict(console: &Console, view: &View, play: Move, level: Level) -> Verdict {
    let (lang, machine) = (console.lang, &Opponent::level(level));
    let judgement = console.think(|| Judgement::of(view.clone(), machine, parallel::cores()));
    if let Some(mistake) = judgement.mistake(play) {
        return Verdict::Mistake(reason::refutation(
            console,
            mistake.principle,
            view,
            [mistake.better.play, mistake.played.play],
        ));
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
pub fn deductions(view: &View, lang: Lang) -> String {
    // Nobody needs telling about a suit whose tiles are all in sight.
    let suits = |holds: &dyn Fn(Pip) -> bool| {
        Vec::from_iter(
            Pip::all().filter(|&pip| view.unseen().meets(TileSet::suit(pip)) && holds(pip)),
        )
    };
    let lacks = Vec::from_iter(lacked_suits(view));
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
