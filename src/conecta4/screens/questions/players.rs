//! Options A, B, G and R: the players of a new game.

use super::names::{self, LastNames};
use super::words;
use crate::common::Name;
use crate::conecta4::rules::{Disc, Game, Player, Strength};
use crate::conecta4::screens::stakes;
use crate::ui::{Answer, LEVELS, Question, Session};

/// The user's colour, by who starts. Whoever starts has black.
const STARTERS: &[(Disc, &[&str])] = &[
    (Disc::Black, &["1", "yo", "tu", "me", "you"]),
    (Disc::White, &["2", "maquina", "la maquina", "machine", "the machine"]),
];
const LADDER: &[&str] =
    &["4", "a tu medida", "medida", "escalera", "adaptive", "made to measure", "ladder"];

/// An answer to a name question of B.
enum Seated {
    Person(Name),
    Machine,
    StepBack,
}

pub fn two_people(session: &mut Session, last: &LastNames) -> Option<[Player; 2]> {
    let lang = session.console.lang;
    let question = names::question(last, Disc::Black, None, lang);
    let black = session.ask_or_cancel(&question, |answer| names::read(answer, None, lang))?;
    let taken = Some(&black);
    let question = names::question(last, Disc::White, taken, lang);
    let white = session.ask_or_cancel(&question, |answer| names::read(answer, taken, lang))?;
    Some([black, white].map(Player::Person))
}

pub fn against_machine(session: &mut Session, last: &LastNames) -> Option<[Player; 2]> {
    let lang = session.console.lang;
    let question = names::question(last, Disc::Black, None, lang);
    let question = Question { prompt: lang.your_name_prompt(), ..question };
    let name = session.ask_or_cancel(&question, |answer| names::read(answer, None, lang))?;
    let question = Question::new(lang.starter_prompt(), lang.starter_help());
    let read = |answer: &Answer| answer.pick(STARTERS).ok_or_else(|| lang.not_among(&["1", "2"]));
    let disc =
        session.ask_or_cancel(&question.with_options(lang.starters()).with_default(1), read)?;
    seat_machine(session, name, disc)
}

/// Both players of a restored board, or `Some(None)` to step back to its last cell.
pub fn for_restored(session: &mut Session, last: &LastNames) -> Option<Option<[Player; 2]>> {
    let lang = session.console.lang;
    session.console.say_once(lang.machine_can_be_seated());
    let read = |answer: &Answer, taken: Option<&Name>, is_seated| match answer.is(words::MACHINE) {
        true if is_seated => Err(lang.machine_is_seated()),
        true => Ok(Seated::Machine),
        false if answer.is(words::STEP_BACK) => Ok(Seated::StepBack),
        false => names::read(answer, taken, lang).map(Seated::Person),
    };
    let (name, disc) = loop {
        let question = names::question(last, Disc::Black, None, lang);
        let black = match session.ask_or_cancel(&question, |answer| read(answer, None, false))? {
            Seated::Person(name) => Some(name),
            Seated::Machine => None,
            Seated::StepBack => return Some(None),
        };
        let taken = black.as_ref();
        let question = names::question(last, Disc::White, taken, lang);
        match (session.ask_or_cancel(&question, |it| read(it, taken, taken.is_none()))?, black) {
            (Seated::Person(white), Some(black)) => {
                return Some(Some([black, white].map(Player::Person)));
            }
            (Seated::Person(white), None) => break (white, Disc::White),
            (Seated::Machine, Some(black)) => break (black, Disc::Black),
            (Seated::Machine | Seated::StepBack, _) => {}
        }
    };
    seat_machine(session, name, disc).map(Some)
}

/// Two people change colours. Against the machine the seats stay, and the rung is the one reached.
pub fn rematch(session: &mut Session, game: &Game) -> [Player; 2] {
    let mut players = game.players.clone();
    if let Some(rung) = stakes::rung_in_score(session, game) {
        let machine = players.iter_mut().filter(|player| player.name().is_none());
        machine.for_each(|player| *player = Player::Machine(Strength::Ladder(rung)));
    } else if !game.has_machine() {
        players.reverse();
    }
    players
}

/// Asks for the machine's level, and seats it opposite the person called `name`, who has `disc`.
fn seat_machine(session: &mut Session, name: Name, disc: Disc) -> Option<[Player; 2]> {
    let (lang, default) = (session.console.lang, session.conecta4_level.number());
    session.console.say_once(lang.hard_is_unbeatable());
    let question = Question::new(lang.level_prompt(), lang.conecta4_levels_help())
        .with_options(lang.conecta4_levels(&lang.levels(), default))
        .with_default(default);
    let level = session.ask_or_cancel(&question, |answer| match answer.pick(LEVELS) {
        None if !answer.is(LADDER) => Err(lang.not_among(&["1", "2", "3", "4"])),
        level => Ok(level),
    })?;
    let ladder = || Strength::Ladder(stakes::rung_of(session, &name));
    let machine = Player::Machine(level.map_or_else(ladder, Strength::Level));
    let mut players = [machine.clone(), machine];
    players[disc] = Player::Person(name);
    Some(players)
}
