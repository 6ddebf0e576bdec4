//! Options A and G: the players of a new game.

use super::dialogue::{Stop, ask};
use crate::conecta4::rules::{BadName, Board, Disc, Game, Name, Player};
use crate::console::{Console, Question};
use crate::level::Level;
use crate::session::Session;
use crate::text::Lang;

/// The names last used, by colour.
pub type LastNames = [Option<Name>; 2];

pub fn two_people(console: &mut Console, last: &LastNames) -> Result<Game, Stop> {
    let black = ask_black(console, last)?;
    Ok(Game::new(ask_white(console, last, black)?, Board::default()))
}

pub fn ask_black(console: &mut Console, last: &LastNames) -> Result<Name, Stop> {
    ask_name(console, console.lang.black_name_prompt(), last, Disc::Black, None)
}

/// Both players, once white's name is in.
pub fn ask_white(
    console: &mut Console,
    last: &LastNames,
    black: Name,
) -> Result<[Player; 2], Stop> {
    let white =
        ask_name(console, console.lang.white_name_prompt(), last, Disc::White, Some(&black))?;
    Ok([black, white].map(Player::Person))
}

pub fn against_machine(session: &mut Session, last: &LastNames) -> Result<Game, Stop> {
    let (lang, console) = (session.console.lang, &mut session.console);
    let user = Player::Person(ask_name(console, lang.your_name_prompt(), last, Disc::Black, None)?);

    let question = Question {
        options: lang.starters(),
        prompt: lang.starter_prompt(),
        help: lang.starter_help(),
        default: Some("1".into()),
    };
    let starters: &[(Disc, &[&str])] = &[
        (Disc::Black, &["1", "yo", "tu", "me", "you"]),
        (Disc::White, &["2", "maquina", "la maquina", "machine", "the machine"]),
    ];
    let disc =
        ask(console, &question, |a| a.pick(starters).ok_or_else(|| lang.not_among(&["1", "2"])))?;

    let question = Question {
        options: format!("{}\n{}", lang.levels(), lang.unbeatable_warning()),
        prompt: lang.level_prompt(),
        help: lang.conecta4_levels_help(),
        default: Some(session.conecta4_level.number().to_string()),
    };
    let level = ask(console, &question, |answer| {
        answer.pick(Level::WORDS).ok_or_else(|| lang.not_among(&["1", "2", "3"]))
    })?;

    let mut players = [Player::Machine(level), Player::Machine(level)];
    players[disc] = user;
    Ok(Game::new(players, Board::default()))
}

fn ask_name(
    console: &mut Console,
    prompt: String,
    last: &LastNames,
    disc: Disc,
    taken: Option<&Name>,
) -> Result<Name, Stop> {
    let lang = console.lang;
    let is_free = |name: &str| !taken.is_some_and(|taken| taken.matches(name));
    let numbered = [disc, disc.other()].map(|disc| lang.default_name(disc as usize + 1));
    let mut defaults = last[disc].iter().map(|name| name.as_str().to_owned()).chain(numbered);
    let default = defaults.find(|name| is_free(name));
    let help = lang.name_help(Name::MOST_CHARACTERS);
    ask(console, &Question { prompt, help, default, ..Question::default() }, |answer| {
        let name = Name::new(answer.typed()).map_err(|bad| explain(bad, lang))?;
        is_free(name.as_str()).then_some(name).ok_or_else(|| lang.name_taken())
    })
}

fn explain(bad: BadName, lang: Lang) -> String {
    match bad {
        BadName::Length => lang.name_length(Name::MOST_CHARACTERS),
        BadName::Control => lang.name_control(),
        BadName::Bracket => lang.name_bracket(),
        BadName::Digits => lang.name_digits(),
        BadName::Reserved => lang.name_reserved(),
        BadName::Machine => lang.name_machine(),
    }
}
