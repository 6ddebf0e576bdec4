//! The hint and the review: the machine's reasoning, from the user's side of the table.

use super::picture::describe;
use crate::console::{Console, Progress, Style};
use crate::domino::machine::{self, Rated};
use crate::domino::record::SavedGame;
use crate::domino::rules::{Action, Ends, Game, Move, Seat, View};
use crate::outcome::Outcome;
use crate::parallel;
use crate::saves::{Record, already_checked};
use crate::session::Session;
use crate::text::Lang;

/// A smaller gap, in points, is within the error of the estimates and is not called a mistake.
const NOTICEABLE: u32 = 3;
/// The width of the review's table. A narrower screen gets the best move under the one played.
const TABLE_COLUMNS: usize = 68;

pub fn hint(session: &mut Session, view: &View) {
    let lang = session.console.lang;
    if view.moves().playable().is_empty() {
        return session.console.say(lang.hint_without_moves());
    }
    let seed = session.seeds.advice.advance();
    let rated = session.console.think(|| machine::advise(view, seed, parallel::cores()));
    let exact = rated.iter().all(|each| each.proven.is_some());
    session.console.say(if exact { lang.exact_hint_title() } else { lang.hint_title() });
    for each in rated {
        session.console.say(format!("  {:3}%  {}", percent(each), name(each.play, view, lang)));
    }
}

/// A turn in which the user had a choice.
struct ReviewedMove {
    /// Counts all of the user's moves, the forced ones too.
    number: usize,
    view: View,
    played: Rated,
    best: Rated,
}

impl ReviewedMove {
    fn cost(&self) -> u32 {
        percent(self.best).saturating_sub(percent(self.played))
    }
}

pub fn review(session: &mut Session, record: &Record) {
    let SavedGame { game, .. } = already_checked(SavedGame::read(record));
    let (lang, console) = (session.console.lang, &mut session.console);
    let turns = user_choices(&game);
    let seed = session.seeds.advice.advance();
    console.flush();
    let progress = Progress::new(lang.reviewing(), turns.len());
    let judge = |(number, view, play): (usize, View, Move)| {
        let rated = machine::advise(&view, seed.branch(number), parallel::cores());
        progress.step();
        let Some(&played) = rated.iter().find(|each| each.play == play.canonical(view.ends)) else {
            panic!("the advice leaves out {play:?}, which is legal");
        };
        ReviewedMove { number, view, played, best: rated[0] }
    };
    let choices: Vec<ReviewedMove> = turns.into_iter().map(judge).collect();
    drop(progress);

    console.say(lang.domino_review_title(&match game.outcome(Seat::User) {
        Some(Outcome::Win) => lang.you_won(),
        Some(Outcome::Draw) => lang.you_drew(),
        Some(Outcome::Loss) | None => lang.you_lost(),
    }));
    list_choices(console, &choices);
}

fn list_choices(console: &mut Console, choices: &[ReviewedMove]) {
    let lang = console.lang;
    let Some(costliest) = choices.iter().rev().max_by_key(|choice| choice.cost()) else {
        return console.say(lang.no_choices());
    };
    console.say(lang.domino_review_legend());
    let fits_a_table = console.columns() >= TABLE_COLUMNS;
    if fits_a_table {
        console.say(lang.domino_review_headings());
    }
    for choice @ ReviewedMove { number, view, played, best } in choices {
        let better =
            if choice.cost() == 0 { lang.same_move() } else { name(best.play, view, lang) };
        let own = name(played.play, view, lang);
        let (got, could) = (percent(*played), percent(*best));
        if fits_a_table {
            console.say(format!("{number:>6}  {own:<24}{got:3}%    {better:<24}{could:3}%"));
        } else {
            console.say(format!("{number:>2}. {own:<24}{got:3}%"));
            if choice.cost() > 0 {
                console.say(format!("    {better:<24}{could:3}% {}", lang.was_best()));
            }
        }
    }
    let ReviewedMove { number, view, played, best } = costliest;
    let (own, better) = (name(played.play, view, lang), name(best.play, view, lang));
    let summary = match costliest.cost() {
        0 => lang.no_costly_move(),
        1..NOTICEABLE => lang.costliest_was_cheap(*number, &own, costliest.cost() as usize),
        _ => lang.costliest_tile(*number, &own, percent(*played), &better, percent(*best)),
    };
    console.say(console.palette.paint(Style::Strong, summary));
}

/// The number, the view and the move of each turn in which the user had more than one move.
fn user_choices(game: &Game) -> Vec<(usize, View, Move)> {
    let mut replay = Game::new(game.deal().clone());
    let mut moves = Vec::new();
    for action in game.actions() {
        if let (Seat::User, Action::Play(play)) = (replay.turn(), action) {
            moves.push((moves.len() + 1, replay.view(), play));
        }
        replay.act_legally(action);
    }
    moves.retain(|(_, view, _)| view.moves().is_choice());
    moves
}

fn name(play: Move, view: &View, lang: Lang) -> String {
    describe(play, view.ends.is_some_and(Ends::differ), lang)
}

fn percent(rated: Rated) -> u32 {
    (100.0 * rated.chance).round() as u32
}
