//! The review: the user's mistakes in a finished game or hand, and the worst of them.

use super::hint::{self, name};
use super::picture;
use crate::console::{Console, Style};
use crate::domino::advice::reason::are_even;
use crate::domino::advice::review::{Judged, judge_choices, worst_first};
use crate::domino::machine::search::opponent::Opponent;
use crate::domino::rules::{Game, Seat};
use crate::level::Level;
use crate::outcome::Outcome;
use crate::statistics::percent;
use crate::text::{Lang, join_lines};

/// With more, the review and its menu would not fit the screen.
const MOST_LISTED: usize = 5;

pub fn show(console: &mut Console, game: &Game, level: Level) {
    let (lang, machine) = (console.lang, &Opponent::level(level));
    let choices = console.think(|| judge_choices(game, machine));
    let ending = match game.outcome(Seat::User) {
        Some(Outcome::Win) => lang.you_won(),
        Some(Outcome::Draw) => lang.you_drew(),
        Some(Outcome::Loss) | None => lang.you_lost(),
    };
    let (title, legend) = match game.standing() {
        Some(standing) => {
            (lang.hand_review_title(standing.hand_number(), &ending), lang.hand_review_legend())
        }
        None => (lang.domino_review_title(&ending), lang.domino_review_legend()),
    };
    console.say(title);
    let mut mistakes = worst_first(&choices);
    let Some(&worst) = mistakes.first() else {
        return console.say(if choices.is_empty() {
            lang.no_choices()
        } else {
            lang.always_the_best()
        });
    };
    mistakes.truncate(MOST_LISTED);
    mistakes.sort_by_key(|mistake| mistake.number);
    let mut list = vec![console.once(legend)];
    list.extend(mistakes.into_iter().map(|mistake| {
        let [played, best] = both_moves(mistake, lang);
        lang.domino_mistake(mistake.number, &played, &best)
    }));
    console.say(lang.conclude(&join_lines(&list), &explain(console, worst, machine)));
}

/// The number of the worst mistake and the game just before it, or else the start.
pub fn retry_point(console: &Console, game: &Game, level: Level) -> (usize, Game) {
    let choices = console.think(|| judge_choices(game, &Opponent::level(level)));
    match worst_first(&choices).first() {
        Some(worst) => (worst.number, worst.before.clone()),
        None => (1, game.restarted()),
    }
}

/// The move played and the best one, each with its chance.
fn both_moves(mistake: &Judged, lang: Lang) -> [String; 2] {
    let view = mistake.before.view();
    [mistake.played, mistake.best].map(|rated| {
        lang.aside(&name(rated.play, &view, lang), &format!("{}%", percent(rated.chance)))
    })
}

fn explain(console: &Console, mistake: &Judged, machine: &Opponent) -> String {
    let Judged { number, played, best, .. } = *mistake;
    let (lang, view) = (console.lang, mistake.before.view());
    let reason = hint::reason(&view, machine, best, played, lang)
        .or_else(|| are_even(&view, machine, best, played).then(|| lang.gap_is_tiny()));
    let [own, better] = both_moves(mistake, lang);
    let verdict = join_lines(&[lang.better_tile(&own, &better), reason.unwrap_or_default()]);
    let heading = console.paint(Style::Strong, lang.worst_tile(number));
    format!("{heading}\n{}", lang.conclude(&picture::position(console, &mistake.before), &verdict))
}
