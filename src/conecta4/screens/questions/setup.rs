//! Options A, G and R: the players of a new game.

use super::dialogue::{Stop, ask};
use super::names::{LastNames, NameQuestion};
use super::words;
use crate::conecta4::rules::{Disc, Game, Name, Player, Strength};
use crate::conecta4::screens::stakes;
use crate::console::{Console, LEVELS, Question};
use crate::session::Session;

const LADDER: &[&str] =
    &["4", "a tu medida", "medida", "escalera", "adaptive", "made to measure", "ladder"];

pub fn two_people(console: &mut Console, last: &LastNames) -> Result<[Player; 2], Stop> {
    let black = NameQuestion::black(console.lang, last).ask(console)?;
    let white = NameQuestion::white(console.lang, last, Some(&black)).ask(console)?;
    Ok([black, white].map(Player::Person))
}

pub fn against_machine(session: &mut Session, last: &LastNames) -> Result<[Player; 2], Stop> {
    let console = &mut session.console;
    let name = NameQuestion::user(console.lang, last).ask(console)?;
    let disc = ask_users_colour(console)?;
    let strength = ask_strength(session, &name)?;
    Ok(seat(name, disc, strength))
}

/// Two people change colours. Against the machine the seats stay, and the rung is the one reached.
pub fn rematch(session: &mut Session, game: &Game) -> [Player; 2] {
    let mut players = game.players.clone();
    if let Some((name, _)) = game.climber() {
        let machine = Player::Machine(Strength::Ladder(stakes::rung_of(session, name)));
        players =
            players.map(|player| if player.name().is_some() { player } else { machine.clone() });
    } else if !game.has_machine() {
        players.reverse();
    }
    players
}

/// The person called `name` with `disc`, and the machine with the other colour.
pub fn seat(name: Name, disc: Disc, strength: Strength) -> [Player; 2] {
    let mut players = [Player::Machine(strength), Player::Machine(strength)];
    players[disc] = Player::Person(name);
    players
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

/// The level for a game against the person called `name`.
pub fn ask_strength(session: &mut Session, name: &Name) -> Result<Strength, Stop> {
    let (lang, default) = (session.console.lang, session.conecta4_level.number());
    session.console.say_once(lang.hard_is_unbeatable());
    let question = Question {
        options: lang.conecta4_levels(&lang.levels(), default),
        prompt: lang.level_prompt(),
        help: lang.conecta4_levels_help(),
        default: Some(default.to_string()),
    };
    let level = ask(&mut session.console, &question, |answer| match answer.pick(LEVELS) {
        None if !answer.is(LADDER) => Err(lang.not_among(&["1", "2", "3", "4"])),
        level => Ok(level),
    })?;
    Ok(level.map_or_else(|| Strength::Ladder(stakes::rung_of(session, name)), Strength::Level))
}
