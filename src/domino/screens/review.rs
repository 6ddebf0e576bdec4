//! The review: the user's mistakes in a finished game or hand, and the costliest of them.

use super::picture::{self, briefly, choice};
use super::reason;
use crate::common::{Outcome, distinct_percents, parallel};
use crate::domino::advice::{Mistake, Moment, Review, Wanted};
use crate::domino::record::SavedGame;
use crate::domino::rules::{Game, Seat};
use crate::ui::{Console, Lang, Style, WordedReview, join_lines};

pub fn review(console: &mut Console, saved: &SavedGame) -> WordedReview {
    let (lang, game) = (console.lang, &saved.game);
    let review = console.think(|| saved.review(Wanted::Figures, parallel::cores()));
    let Review { ref moments, hinted, chance, unexplained, .. } = review;
    let ending = &ending(game, lang);
    let whose = &saved.player.as_ref().map(|it| lang.aside("", it.as_str())).unwrap_or_default();
    let (title, legend) = match saved.hand_number() {
        Some(hand) => (lang.hand_review_title(hand, whose, ending), lang.hand_review_legend()),
        None => (lang.domino_review_title(whose, ending), lang.domino_review_legend()),
    };
    let is_beaten = game.showdown(Seat::User).is_some_and(|end| end.outcome() == Outcome::Loss);
    let (legend, explanation) = match moments.first() {
        Some(worst) => (console.once(legend), explain(console, worst, moments.len())),
        None if is_beaten && hinted == 0 && unexplained.is_none() => {
            (String::new(), lang.lost_by_the_deal())
        }
        None => (String::new(), lang.no_mistakes()),
    };
    let hinted = (hinted > 0).then(|| lang.hinted_moves(hinted));
    let unexplained = unexplained.filter(|_| moments.is_empty()).map(|it| lang.unexplained(it));
    let chance = chance.map(|ply| lang.ending_given(ply));
    WordedReview {
        title: join_lines(&[title, legend]),
        mistakes: moments.iter().map(|moment| (moment.ply, row(moment, lang))).collect(),
        notes: [chance, unexplained, hinted].into_iter().flatten().collect(),
        explanation,
        principle: moments.first().map(|worst| worst.mistake.reason.principle.key()),
        footer: String::new(),
        report: review.report(),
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
    let [played, better] = distinct_percents([mistake.played.chance, mistake.better.chance]);
    let play = briefly(mistake.played.play, before.board().ends(), lang);
    let [principle, _] = reason::name_and_tip(mistake.reason.principle, lang);
    lang.domino_mistake(*ply, &principle, &play, &better, &played)
}

/// The position before the costliest of `count` mistakes, the better move and the reason.
fn explain(console: &Console, moment: &Moment, count: usize) -> String {
    let (lang, Moment { ply, before, mistake }) = (console.lang, moment);
    let position =
        join_lines(&[picture::last_play(before, lang), picture::position(console, before)]);
    let heading = console.paint(Style::Strong, lang.explained_mistake(*ply, count));
    let [name, tip] = &reason::name_and_tip(mistake.reason.principle, lang);
    let verdict = join_lines(&[verdict(moment, lang), lang.tip(tip)]);
    format!("{heading} {}\n{}", lang.theme(name), lang.conclude(&position, &verdict))
}

/// The move played and the better one, and the reason.
pub fn verdict(Moment { before, mistake, .. }: &Moment, lang: Lang) -> String {
    let (view, &Mistake { played, better, .. }) = (&before.view(), mistake);
    let [low, high] = distinct_percents([played.chance, better.chance]);
    let rated = |play, percent: &str| lang.aside(&choice(play, view, lang), percent);
    join_lines(&[
        lang.better_tile(&rated(played.play, &low), &rated(better.play, &high)),
        reason::sentences(&mistake.reason, view, [better, played], lang),
    ])
}
