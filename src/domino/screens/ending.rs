//! The end of a game or a hand, and the question between two hands.

use super::{picture, request};
use crate::console::{Console, Flow, Question, Style};
use crate::domino::rules::{Game, Seat, Showdown, Standing};
use crate::outcome::Outcome;
use crate::text::Lang;

/// What the user may do between two hands.
#[derive(Clone, Copy)]
pub enum Pause {
    NextHand,
    Review,
    Resign,
    Leave,
}

/// What the prompt shows as its default, and so what an empty line stands for.
const ENTER: &str = "Enter";
const PAUSE: &[(Pause, &[&str])] = &[
    (Pause::NextHand, &["enter", "siguiente", "siguiente mano", "next", "next hand"]),
    (Pause::Review, &["r", "repasar", "repasar la mano", "review", "review the hand"]),
    (Pause::Resign, request::RESIGN),
];

pub fn show(console: &mut Console, game: &Game, is_practice: bool) {
    let lang = console.lang;
    show_tiles(console, game);
    if let (Some(standing), Some(showdown)) = (game.standing_after(), game.showdown(Seat::User)) {
        console.say(console.palette.paint(Style::Strong, hand_verdict(showdown, lang)));
        // Otherwise the question between the hands shows the points.
        if is_practice || game.next_standing().is_none() {
            console.say(picture::points(standing, lang));
        }
    }
    let outcome = game.final_outcome(Seat::User);
    if let Some(outcome) = outcome {
        console.say(console.palette.paint(Style::Strong, verdict(outcome, lang)));
    }
    if is_practice {
        console.say(lang.unscored_practice());
    } else if outcome.is_some() {
        console.say(lang.review_offer());
    }
}

/// Shows where all 28 tiles are, and how play stopped.
fn show_tiles(console: &mut Console, game: &Game) {
    let (lang, user, machine) = (console.lang, game.hand(Seat::User), game.hand(Seat::Machine));
    console.say(format!("\n{}\n{}", picture::board(console, game), picture::hand(console, game)));
    console.say(picture::row(console, &lang.machine_tiles(), machine.iter()));
    console.say(picture::row(console, &lang.left_in_boneyard(), game.boneyard().iter().copied()));
    if game.is_capicua() {
        console.say(lang.capicua());
    }
    if game.is_closed() {
        console.say(lang.closed_game(user.points().into(), machine.points().into()));
    }
}

fn hand_verdict(user: Showdown, lang: Lang) -> String {
    match user.outcome() {
        Outcome::Win => lang.hand_won(&lang.the_user(), user.points()),
        Outcome::Loss => lang.hand_won(&lang.the_machine(), -user.points()),
        Outcome::Draw => lang.hand_drawn(),
    }
}

fn verdict(user: Outcome, lang: Lang) -> String {
    match user {
        Outcome::Win => lang.won(&lang.the_user()),
        Outcome::Loss => lang.won(&lang.the_machine()),
        Outcome::Draw => lang.drawn(),
    }
}

pub fn ask_between_hands(console: &mut Console, standing: Standing, is_saved: bool) -> Flow<Pause> {
    let lang = console.lang;
    let question = Question {
        options: format!("{}\n{}", picture::points(standing, lang), lang.pause_options(is_saved)),
        prompt: lang.next_hand_prompt(),
        help: format!(
            "{}\n{}\n{}",
            lang.pause_help(is_saved),
            lang.match_rules(),
            lang.fair_play()
        ),
        default: Some(ENTER.into()),
    };
    console.ask(&question, |answer| match answer.pick(PAUSE) {
        None if answer.goes_back() => Ok(Pause::Leave),
        choice => choice.ok_or_else(|| lang.hand_is_over()),
    })
}
