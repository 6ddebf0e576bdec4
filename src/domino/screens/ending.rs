//! The end of a game or a hand, and the question between two hands.

use super::picture;
use crate::common::Outcome;
use crate::domino::rules::{Game, Seat, Showdown};
use crate::ui::{Console, Frame, GAP, Lang, Question, Style, join_lines};

pub fn show(console: &mut Console, game: &Game, frame: &Frame) {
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
        if between_hands(game, frame, lang).is_none() {
            result.push(picture::points(standing, lang));
        }
    }
    result.extend(outcome.map(|outcome| console.paint(Style::Strong, verdict(outcome, lang))));
    console.say(lang.conclude(&all_tiles(console, game), &result.join("\n")));
    if !frame.is_scored() {
        console.say([lang.unscored_practice(), frame.options()].join(GAP));
    } else if outcome.is_some() {
        console.say(lang.review_offer());
    }
}

/// Where the 28 tiles have ended up.
pub fn all_tiles(console: &Console, game: &Game) -> String {
    let (lang, boneyard) = (console.lang, game.boneyard());
    let mut rows = vec![
        lang.update(picture::board(console, game), String::new()),
        picture::hand(console, game),
        picture::machines_hand(console, game),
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

/// The question after a hand, if its match goes on. A hand that is not scored is played alone.
pub fn between_hands(hand: &Game, frame: &Frame, lang: Lang) -> Option<Question> {
    let points = picture::points(hand.next_standing().filter(|_| frame.is_scored())?, lang);
    let options = lang.pause_options(&picture::leave_option(frame, lang));
    let help =
        join_lines(&[lang.pause_help(frame.is_saved()), lang.match_rules(), lang.fair_play()]);
    let question =
        Question::new(lang.next_hand_prompt(), help).with_default(lang.next_hand_default());
    Some(question.with_options(format!("{points}\n{options}")))
}
