//! Options A and G: the players of a new game.

use super::dialogue::{Stop, ask};
use super::names::{LastNames, NameQuestion};
use super::words;
use crate::conecta4::rules::{Disc, Player};
use crate::console::{Console, LEVELS, Question};
use crate::level::Level;
use crate::session::Session;

pub fn two_people(console: &mut Console, last: &LastNames) -> Result<[Player; 2], Stop> {
    let black = NameQuestion::black(console.lang, last).ask(console)?;
    let white = NameQuestion::white(console.lang, last, &black).ask(console)?;
    Ok([black, white].map(Player::Person))
}

pub fn against_machine(session: &mut Session, last: &LastNames) -> Result<[Player; 2], Stop> {
    let console = &mut session.console;
    let name = NameQuestion::user(console.lang, last).ask(console)?;
    let disc = ask_users_colour(console)?;
    let level = ask_level(console, session.conecta4_level)?;
    let mut players = [Player::Machine(level), Player::Machine(level)];
    players[disc] = Player::Person(name);
    Ok(players)
}

/// Whoever starts has black.
fn ask_users_colour(console: &mut Console) -> Result<Disc, Stop> {
    let lang = console.lang;
    let question = Question {
        options: lang.starters(),
        prompt: lang.starter_prompt(),
        help: lang.starter_help(),
        default: Some("1".into()),
    };
    ask(console, &question, |answer| {
        if answer.is(&["1", "yo", "tu", "me", "you"]) {
            Ok(Disc::Black)
        } else if answer.is(&["2"]) || answer.is(words::MACHINE) {
            Ok(Disc::White)
        } else {
            Err(lang.not_among(&["1", "2"]))
        }
    })
}

fn ask_level(console: &mut Console, default: Level) -> Result<Level, Stop> {
    let lang = console.lang;
    let question = Question {
        options: format!("{}\n{}", lang.levels(), lang.unbeatable_warning()),
        prompt: lang.level_prompt(),
        help: lang.conecta4_levels_help(),
        default: Some(default.number().to_string()),
    };
    ask(console, &question, |answer| {
        answer.pick(LEVELS).ok_or_else(|| lang.not_among(&["1", "2", "3"]))
    })
}
