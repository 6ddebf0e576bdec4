//! The review: the user's mistakes in a finished game or hand, and the worst of them.

use super::picture::{self, briefly, choice};
use super::reason;
use crate::console::{Console, Style};
use crate::domino::advice::{Moment, Review};
use crate::domino::record::SavedGame;
use crate::domino::rules::{Game, Seat};
use crate::outcome::Outcome;
use crate::parallel;
use crate::statistics::distinct_percents;
use crate::table::WordedReview;
use crate::text::{Lang, join_lines};

pub fn review(console: &mut Console, saved: &SavedGame) -> WordedReview {
    let (lang, game) = (console.lang, &saved.game);
    let review = console.think(|| saved.review(parallel::cores()));
    let Review { ref moments, hinted, chance, .. } = review;
    let ending = &ending(game, lang);
    let (title, legend) = match saved.hand_number() {
        Some(hand) => (lang.hand_review_title(hand, ending), lang.hand_review_legend()),
        None => (lang.domino_review_title(ending), lang.domino_review_legend()),
    };
    let is_beaten = game.showdown(Seat::User).is_some_and(|end| end.outcome() == Outcome::Loss);
    let (legend, explanation) = match moments.first() {
        Some(worst) => (console.once(legend), explain(console, worst, moments.len())),
        None if is_beaten && hinted == 0 => (String::new(), lang.lost_by_the_deal()),
        None => (String::new(), lang.no_mistakes()),
    };
    let hinted = (hinted > 0).then(|| lang.hinted_moves(hinted));
    WordedReview {
        title: join_lines(&[title, legend]),
        mistakes: moments.iter().map(|moment| (moment.ply, row(moment, lang))).collect(),
        notes: chance.map(|ply| lang.ending_given(ply)).into_iter().chain(hinted).collect(),
        explanation,
        footer: String::new(),
        report: (&review).into(),
    }
}

fn ending(game: &Game, lang: Lang) -> String {
    let ending = match game.outcome(Seat::User) {
        _ if game.resigner().is_some() => lang.you_gave_up(),
        Some(Outcome::Win) => lang.you_won(),
        Some(Outcome::Draw) => lang.you_drew(),
        Some(Outcome::Loss) | None => lang.you_lost(),
    };
    if game.is_closed() { lang.when_closed(&ending) } else { ending }
}

fn row(Moment { ply, before, mistake }: &Moment, lang: Lang) -> String {
    let [played, best] = distinct_percents([mistake.played.1, mistake.best.1]);
    let play = briefly(mistake.played.0, before.board().ends(), lang);
    let [kind, _advice] = reason::name_and_advice(mistake.reason.kind().key(), lang);
    lang.domino_mistake(*ply, &play, &best, &played, &kind)
}

/// The position before the worst of `count` mistakes, the better move and the reason.
fn explain(console: &Console, Moment { ply, before, mistake }: &Moment, count: usize) -> String {
    let (lang, view) = (console.lang, &before.view());
    let (played, best) = (mistake.played.0, mistake.best.0);
    let [low, high] = distinct_percents([mistake.played.1, mistake.best.1]);
    let rated = |play, percent: &str| lang.aside(&choice(play, view, lang), percent);
    let verdict = join_lines(&[
        lang.better_tile(&rated(played, &low), &rated(best, &high)),
        reason::sentence(&mistake.reason, view, [best, played], lang),
        mistake.line.as_ref().map(|line| reason::line(line, view, lang)).unwrap_or_default(),
    ]);
    let heading = console.paint(Style::Strong, lang.worst_mistake(*ply, count));
    format!("{heading}\n{}", lang.conclude(&picture::position(console, before), &verdict))
}
