//! The end of a game or a hand, and the question between two hands.

use super::{picture, request};
use crate::coach::{Exit, Mode};
use crate::console::{Console, GAP, Question, Style};
use crate::domino::rules::{Game, Seat, Showdown, Standing};
use crate::outcome::Outcome;
use crate::session::Session;
use crate::store::Record;
use crate::text::{Lang, join_lines};

/// What the user may do between two hands.
#[derive(Clone, Copy)]
pub enum Pause {
    NextHand,
    Review,
    Resign,
    Leave,
}

/// The first words are the prompt's defaults, for which an empty line stands.
const PAUSE: &[(Pause, &[&str])] = &[
    (
        Pause::NextHand,
        &["enter", "repartir", "deal", "siguiente", "siguiente mano", "next", "next hand"],
    ),
    (Pause::Review, &["r", "repasar", "repasar la mano", "review", "review the hand"]),
    (Pause::Resign, request::RESIGN),
];

pub fn show(console: &mut Console, game: &Game, mode: &Mode) {
    let (lang, outcome) = (console.lang, game.final_outcome(Seat::User));
    let mut result = Vec::new();
    if game.is_capicua() {
        result.push(lang.capicua());
    }
    if game.is_closed() {
        let [user, machine] = [Seat::User, Seat::Machine].map(|seat| game.hand(seat).points());
        result.push(lang.closed_game(user.into(), machine.into()));
    }
    if let (Some(standing), Some(showdown)) = (game.standing_after(), game.showdown(Seat::User)) {
        result.push(console.paint(Style::Strong, hand_verdict(showdown, lang)));
        // Otherwise the question between the hands shows the points.
        if !mode.counts() || outcome.is_some() {
            result.push(picture::points(standing, lang));
        }
    }
    result.extend(outcome.map(|outcome| console.paint(Style::Strong, verdict(outcome, lang))));
    console.say(lang.conclude(&all_tiles(console, game), &result.join("\n")));
    if !mode.counts() {
        console.say([lang.unscored_practice(), picture::practice_keys(mode, lang)].join(GAP));
    } else if outcome.is_some() {
        console.say(lang.review_offer());
    }
}

/// Where the 28 tiles have ended up.
fn all_tiles(console: &Console, game: &Game) -> String {
    let (lang, boneyard) = (console.lang, game.boneyard());
    let mut rows = vec![
        lang.update(picture::board(console, game), String::new()),
        picture::hand(console, game),
        picture::row(console, &lang.machine_tiles(), game.hand(Seat::Machine).iter()),
    ];
    if !boneyard.is_empty() {
        rows.push(picture::row(console, &lang.left_in_boneyard(), boneyard.iter().copied()));
    }
    join_lines(&rows)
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
        Outcome::Draw => lang.nobody_won(),
    }
}

/// `hand` has just ended, and has brought the match to `standing`.
pub fn ask_between_hands(
    session: &mut Session,
    hand: &Record,
    standing: Standing,
) -> Result<Pause, Exit> {
    let (lang, is_saved) = (session.console.lang, session.is_saving());
    let options = lang.pause_options(&picture::leave_option(is_saved, lang));
    let question = Question {
        options: format!("{}\n{options}", picture::points(standing, lang)),
        prompt: lang.next_hand_prompt(),
        help: join_lines(&[lang.pause_help(is_saved), lang.match_rules(), lang.fair_play()]),
        default: Some(lang.next_hand_default()),
    };
    Mode::Play.ask(session, &question, Some(hand), |answer| match answer.pick(PAUSE) {
        None if answer.goes_back() => Ok(Pause::Leave),
        choice => choice.ok_or_else(|| lang.hand_is_over()),
    })
}
