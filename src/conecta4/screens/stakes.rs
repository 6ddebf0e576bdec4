//! Whether a game is scored, and the rung that it leads to.

use std::cmp::Ordering;

use crate::conecta4::rules::{Game, Name, Origin};
use crate::console::{Console, Style};
use crate::level::Rung;
use crate::session::Session;
use crate::store::Store;
use crate::text::Lang;

/// What a player should know before moving.
pub fn announce(console: &mut Console, game: &Game) {
    let lang = console.lang;
    if let Some((_, rung)) = game.climber() {
        let rung = describe(console, rung);
        console.say(if game.can_be_scored() { lang.rung_at_stake(&rung) } else { rung + "." });
    }
    if game.help_would_cost() {
        console.say(lang.help_would_forfeit_win());
    } else if game.origin == Origin::SetUp {
        console.say(lang.unscored_set_up());
    }
}

/// For a game that has just ended.
pub fn tell_new_rung(session: &mut Session, game: &Game) {
    let Some((name, before)) = game.climber().filter(|_| game.origin != Origin::Practice) else {
        return;
    };
    let now = rung_of(session, name);
    let (lang, rung) = (session.console.lang, describe(&session.console, now));
    session.console.say(match now.cmp(&before) {
        Ordering::Less => lang.rung_down(&rung),
        _ if now == Rung::TOP => lang.rung_top(&rung),
        Ordering::Equal => lang.rung_same(&rung),
        Ordering::Greater => lang.rung_up(&rung),
    });
}

pub fn rung_of(session: &mut Session, name: &Name) -> Rung {
    session.store(Store::score).0.rung(name.as_str())
}

/// For a game that is over.
pub fn why_unscored(game: &Game, lang: Lang) -> Option<String> {
    match game.origin {
        Origin::Practice => Some(lang.unscored_practice()),
        _ if game.start().ending().is_some() => Some(lang.unscored_already_over()),
        _ if !game.started_fairly() => Some(lang.unscored_impossible()),
        Origin::SetUp => Some(lang.unscored_set_up()),
        Origin::Ordinary => game.won_with_help().then(|| lang.unscored_helped()),
    }
}

fn describe(console: &Console, rung: Rung) -> String {
    console.palette.paint(Style::Strong, console.lang.rung(rung.number(), Rung::COUNT))
}
