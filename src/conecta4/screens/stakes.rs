//! Whether a game is scored, and the rung that it leads to.

use std::cmp::Ordering;

use crate::common::{Name, Rung};
use crate::conecta4::rules::Game;
use crate::store::Store;
use crate::ui::{Console, Frame, Lang, Session, Style};

/// What a player should know before moving.
pub fn announce(session: &mut Session, game: &Game) {
    let (lang, own_rung) = (session.console.lang, rung_in_score(session, game));
    let console = &mut session.console;
    if let Some((_, played)) = game.climber() {
        let own = own_rung.unwrap_or(played);
        let (rung, can_climb) = (describe(console, own), game.help_would_cost());
        let mut line = match own {
            Rung::TOP => lang.rung_top(&rung),
            _ if can_climb => lang.rung_at_stake(&rung),
            _ => rung + ".",
        };
        if played != own {
            line = format!("{line} {}", lang.rung_of_the_game(played.number()));
        }
        console.say(line);
    }
    if game.help_would_cost() {
        console.say_once(lang.help_would_forfeit_win());
    } else if game.set_up {
        console.say(lang.unscored_set_up());
    }
}

/// The rung that `game` may change. The score has it, and a game saved earlier may be on another.
pub fn rung_in_score(session: &mut Session, game: &Game) -> Option<Rung> {
    Some(rung_of(session, game.climber()?.0))
}

/// What the end of `game` has done to the rung.
pub fn rung_change(session: &mut Session, game: &Game, before: Rung) -> Option<String> {
    let now = rung_in_score(session, game)?;
    let (lang, rung) = (session.console.lang, describe(&session.console, now));
    Some(match now.cmp(&before) {
        Ordering::Less => lang.rung_down(&rung),
        _ if now == Rung::TOP => lang.rung_top(&rung),
        Ordering::Equal => lang.rung_same(&rung),
        Ordering::Greater => lang.rung_up(&rung),
    })
}

pub fn rung_of(session: &mut Session, name: &Name) -> Rung {
    session.store(Store::score).rung(name.as_str()).unwrap_or(Rung::LOWEST)
}

/// Why a game that is over is not scored. The text is empty if it is.
pub fn why_unscored(game: &Game, frame: &Frame, lang: Lang) -> String {
    match game.set_up {
        _ if !frame.is_scored() => lang.unscored_practice(),
        _ if game.start().ending().is_some() => lang.unscored_already_over(),
        _ if !game.started_fairly() => lang.unscored_impossible(),
        true if game.has_machine() => lang.unscored_set_up(),
        true => lang.unscored_already_over(),
        false if game.won_with_help() => lang.unscored_helped(),
        false => String::new(),
    }
}

fn describe(console: &Console, rung: Rung) -> String {
    console.paint(Style::Strong, console.lang.rung(rung.number(), Rung::COUNT))
}
