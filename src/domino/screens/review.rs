//! The review: the user's choices in a finished game or hand, and the costliest of them.

use super::hint::{self, name};
use super::picture;
use crate::console::{Console, Progress, Style};
use crate::domino::advice::rating::percent;
use crate::domino::advice::reason::are_even;
use crate::domino::advice::review::{Judged, costliest, users_moves};
use crate::domino::machine::search::goal::Rated;
use crate::domino::machine::search::opponent::Opponent;
use crate::domino::rules::{Game, Seat};
use crate::level::Level;
use crate::outcome::Outcome;

/// The width of the review's table. A narrower screen gets the best move under the one played.
const TABLE_COLUMNS: usize = 68;

pub fn show(console: &mut Console, game: &Game, level: Level) {
    let machine = &Opponent::level(level);
    let (lang, choices) = (console.lang, choices(console, game, machine));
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
    if choices.is_empty() {
        return console.say(lang.no_choices());
    }
    console.say(legend);
    list_choices(console, &choices);
    match costliest(&choices) {
        Some(choice) => show_costliest(console, choice, machine),
        None => console.say(console.palette.paint(Style::Strong, lang.no_costly_move())),
    }
}

/// The number of the costliest move and the game just before it, or else the start.
pub fn retry_point(console: &mut Console, game: &Game, level: Level) -> (usize, Game) {
    match costliest(&choices(console, game, &Opponent::level(level))) {
        Some(choice) => (choice.number, choice.before.clone()),
        None => (1, game.restarted()),
    }
}

fn choices(console: &mut Console, game: &Game, machine: &Opponent) -> Vec<Judged> {
    let turns = users_moves(game);
    console.flush();
    let progress = Progress::new(console.lang.reviewing(), turns.len());
    let judge = |((before, play), number)| {
        let choice = Judged::judge(number, before, play, machine);
        progress.step();
        choice
    };
    turns.into_iter().zip(1..).filter_map(judge).collect()
}

fn list_choices(console: &mut Console, choices: &[Judged]) {
    let (lang, fits_a_table) = (console.lang, console.columns() >= TABLE_COLUMNS);
    if fits_a_table {
        console.say(lang.domino_review_headings());
    }
    for Judged { number, before, played, best, is_costly } in choices {
        let view = before.view();
        let cell =
            |rated: &Rated| format!("{:<24}{:3}%", name(rated.play, &view, lang), percent(*rated));
        let better = is_costly.then(|| cell(best));
        if fits_a_table {
            let better = better.unwrap_or_else(|| lang.yours());
            console.say(format!("{number:>6}  {}    {better}", cell(played)));
        } else {
            console.say(format!("{number:>2}. {}", cell(played)));
            if let Some(better) = better {
                console.say(format!("    {better} {}", lang.was_best()));
            }
        }
    }
}

fn show_costliest(console: &mut Console, choice: &Judged, machine: &Opponent) {
    let Judged { number, played, best, .. } = *choice;
    let (lang, view) = (console.lang, choice.before.view());
    let heading = console.palette.paint(Style::Strong, lang.costliest_tile(number));
    console.say(format!("\n{heading}\n{}", picture::table(console, &choice.before)));
    let (own, better) = (name(played.play, &view, lang), name(best.play, &view, lang));
    console.say(lang.better_tile(&own, percent(played), &better, percent(best)));
    if let Some(reason) = hint::reason(&view, machine, best, played, &lang.yours(), lang) {
        console.say(reason);
    } else if are_even(&view, machine, best, played) {
        console.say(lang.gap_is_tiny());
    }
}
