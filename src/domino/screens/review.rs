//! A finished game or hand in words: its review, its steps, and its line in the list of games.

use super::lessons::lesson_on;
use super::picture::{self, briefly, choice};
use super::reason;
use crate::common::{Outcome, Ply, Report, distinct_percents, parallel};
use crate::domino::advice::{Mistake, Moment, Review, Wanted};
use crate::domino::record::SavedGame;
use crate::domino::rules::{Event, Game, Seat};
use crate::ui::{Console, GAP, Lang, Steps, Style, WordedReview, join_lines};

/// What the coach keeps of a review. It is quicker to make than the review itself.
pub fn report(saved: &SavedGame) -> Report {
    saved.review(Wanted::Verdicts, parallel::cores()).report(|it| lesson_on(it).key)
}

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
        lesson: moments.first().map(|worst| lesson_on(worst.mistake.principle)),
        footer: String::new(),
        report: review.report(|principle| lesson_on(principle).key),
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
    let principle = lesson_on(mistake.principle).name(lang);
    lang.domino_mistake(*ply, &principle, &play, &better, &played)
}

/// The position before the costliest of `count` mistakes, the better move and the reason.
fn explain(console: &Console, moment: &Moment, count: usize) -> String {
    let (lang, Moment { ply, before, .. }) = (console.lang, moment);
    let position =
        join_lines(&[picture::last_play(before, lang), picture::position(console, before)]);
    let heading = console.paint(Style::Strong, lang.explained_mistake(*ply, count));
    format!("{heading}\n{}", lang.conclude(&position, &verdict(console, moment)))
}

/// The move played and the better one, and the reason.
fn verdict(console: &Console, Moment { before, mistake, .. }: &Moment) -> String {
    let (lang, view, &Mistake { played, better, .. }) = (console.lang, &before.view(), mistake);
    let [low, high] = distinct_percents([played.chance, better.chance]);
    let others = [(played.play, mistake.principle)];
    let rated = |play, percent: &str| lang.aside(&choice(play, view, lang), percent);
    join_lines(&[
        lang.better_tile(&rated(played.play, &low), &rated(better.play, &high)),
        reason::comparison(
            console,
            view,
            better.play,
            &others,
            &reason::chances([better, played], lang),
        ),
    ])
}

pub struct DominoSteps {
    saved: SavedGame,
    review: Review,
}

impl DominoSteps {
    pub fn of(saved: &SavedGame) -> Self {
        Self { saved: saved.clone(), review: saved.review(Wanted::Figures, parallel::cores()) }
    }
}

impl Steps for DominoSteps {
    fn mistakes(&self) -> Vec<Ply> {
        self.review.moments.iter().map(|moment| moment.ply).collect()
    }

    /// A step is one of the user's plays. It begins with what has happened since the one before.
    fn word(&self, console: &Console, ply: Ply) -> String {
        let (lang, before) = (console.lang, &self.saved.game.before(ply));
        let is_users_play = |entry: &(Seat, Event)| matches!(entry, (Seat::User, Event::Played(_)));
        let since = before.log().rsplit(is_users_play).next().unwrap_or_default();
        let since = picture::tell(before, since, lang).join(GAP);
        let Some((_, (_, play))) = self.saved.game.users_plays().nth(ply.earlier_moves()) else {
            return join_lines(&[
                since,
                picture::all_tiles(console, before),
                summary(&self.saved, lang),
            ]);
        };
        let verdict = match self.review.moments.iter().find(|moment| moment.ply == ply) {
            Some(moment) => {
                let heading = console.paint(Style::Strong, lang.a_mistake());
                format!("{heading}\n{}", verdict(console, moment))
            }
            None => {
                let played = lang.you_played(&picture::choice(play, &before.view(), lang));
                let note = match before.view().moves().is_choice() {
                    true if self.saved.hinted().contains(&ply) => lang.was_hinted(),
                    true if self.review.unexplained == Some(ply) => lang.unexplained(ply),
                    true => lang.no_mistake(),
                    false => lang.was_forced(),
                };
                format!("{played} {note}")
            }
        };
        let hands = [picture::position(console, before), picture::machines_hand(console, before)];
        join_lines(&[since, lang.update(hands.join("\n"), String::new()), verdict])
    }
}

/// Who played, at which level, and who won the game or the hand.
pub fn summary(saved: &SavedGame, lang: Lang) -> String {
    let title = saved.hand_number().map_or(lang.domino_title(), |hand| lang.hand_title(hand));
    let machine = lang.the_machine();
    let machine = saved.level.map_or(machine.clone(), |it| lang.aside(&machine, &lang.level(it)));
    let user = saved.player.as_ref().map_or(lang.a_user(), |name| name.as_str().into());
    let result = match saved.game.outcome(Seat::User) {
        Some(Outcome::Win) => lang.beat(&user, &machine),
        Some(Outcome::Draw) => lang.drew_with(&user, &machine),
        Some(Outcome::Loss) | None => lang.lost_to(&user, &machine),
    };
    format!("{title}: {result}")
}
