//! A sitting is either play or practice. This is all that differs between the two, in either game.

use super::visit::{Verdict, Visit};
use crate::console::{Answer, Console, Flow, Question, Quit};
use crate::session::Session;
use crate::store::{Record, Store};
use crate::text::Lang;

const AGAIN: &[&str] = &["o", "otra vez", "again"];
const NEXT: &[&str] = &["s", "siguiente", "siguiente fallo", "next", "next mistake"];
/// These take the number of a move, or whose mistakes to practise.
const PRACTISE: &[&str] = &["practicar", "reintentar", "practise", "practice", "retry"];
const PRACTISE_IN_FULL: &[&str] = &[
    "practicar tus fallos",
    "reintentar la ultima partida",
    "practise your mistakes",
    "retry the last game",
];

#[derive(Clone)]
pub enum Mode {
    /// The game is saved and scored.
    Play,
    Practice(Box<Visit>),
}

/// Why a screen was left.
pub enum Exit {
    Quit,
    /// For the main menu. After a practice game that has ended, its O and S still work there.
    Menu(Mode),
    /// For this position.
    Practise(Box<Visit>),
}

impl From<Quit> for Exit {
    fn from(Quit: Quit) -> Self {
        Self::Quit
    }
}

impl Exit {
    pub const BACK: Self = Self::Menu(Mode::Play);

    /// Sits at one position after another, until the player goes to the main menu.
    pub fn follow(mut self, session: &mut Session) -> Flow<Mode> {
        loop {
            self = match self {
                Self::Quit => return Err(Quit),
                Self::Menu(mode) => return Ok(mode),
                Self::Practise(visit) => {
                    let (game, number) = (visit.game.clone(), visit.number);
                    game.coached().practise(session, number, Mode::Practice(visit))
                }
            };
        }
    }
}

enum Reply<'a, T> {
    Own(T),
    Again(&'a Visit),
    Next(&'a Visit),
    Practise(Answer),
}

impl Mode {
    /// `Console::ask`, for a question that also takes the coach's keys. Those leave the screen.
    /// `practicar` takes for the last game that of this practice, else `finished`, else the newest.
    pub fn ask<T>(
        &self,
        session: &mut Session,
        question: &Question,
        finished: Option<&Record>,
        mut accept: impl FnMut(&Answer) -> Result<T, String>,
    ) -> Result<T, Exit> {
        loop {
            let reply = session.console.ask(question, |answer| match self.visit() {
                Some(visit) if answer.is(AGAIN) => Ok(Reply::Again(visit)),
                Some(visit) if answer.is(NEXT) => Ok(Reply::Next(visit)),
                _ if answer.is(PRACTISE_IN_FULL) => Ok(Reply::Practise(Answer::new(""))),
                _ => match answer.after(PRACTISE) {
                    Some(wish) => Ok(Reply::Practise(wish)),
                    None => accept(answer).map(Reply::Own),
                },
            })?;
            match reply {
                Reply::Own(value) => return Ok(value),
                Reply::Again(visit) => return Err(Exit::Practise(visit.again(session).into())),
                Reply::Next(visit) => return Err(Exit::Practise(visit.next(session).into())),
                Reply::Practise(wish) => {
                    Self::begin(session, self.last_game().or(finished), &wish)?
                }
            }
        }
    }

    /// Leaves for Practicar, or says why it cannot.
    pub fn begin(session: &mut Session, last: Option<&Record>, wish: &Answer) -> Result<(), Exit> {
        match Visit::begin(session, last, wish) {
            Ok(Some(visit)) => return Err(Exit::Practise(visit.into())),
            Ok(None) => session.console.say(session.console.lang.nothing_to_practise()),
            Err(cause) => session.console.refuse(&cause),
        }
        Ok(())
    }

    /// Whether the game counts: for the score, the ladder and the history.
    pub fn counts(&self) -> bool {
        matches!(self, Self::Play)
    }

    fn visit(&self) -> Option<&Visit> {
        if let Self::Practice(visit) = self { Some(visit) } else { None }
    }

    /// In practice, the finished game from which it began.
    pub fn last_game(&self) -> Option<&Record> {
        self.visit().map(|visit| &visit.last)
    }

    /// Saves or scores the game, unless this is practice.
    pub fn store(&self, session: &mut Session, write: impl FnOnce(&mut Store)) {
        if self.counts() {
            session.store(write);
        }
    }

    pub fn is_saving(&self, session: &Session) -> bool {
        self.counts() && session.is_saving()
    }

    /// The games that the machine may know. In practice it knows none from that game on.
    pub fn earlier_games(&self, session: &mut Session) -> Vec<Record> {
        let original = self.visit().map(|visit| visit.game.identity());
        let games = session.store(Store::history).games.into_iter();
        games.take_while(|game| Some(game.identity()) != original).collect()
    }

    /// The keys of practice that work now, each with its word.
    pub fn keys(&self, lang: Lang) -> Vec<(&'static str, String)> {
        let Self::Practice(visit) = self else { return Vec::new() };
        let next = visit.has_next.then(|| ("S", lang.next_word()));
        [("O", lang.again_word())].into_iter().chain(next).collect()
    }

    /// What `?` adds to the game's own help.
    pub fn help(&self, lang: Lang) -> String {
        if self.counts() { String::new() } else { lang.practice_help() }
    }

    /// To be called for each move of a person. The first in a position gets a verdict.
    pub fn note_move(&mut self, session: &mut Session, judge: impl FnOnce(&Console) -> Verdict) {
        if let Self::Practice(visit) = self
            && visit.awaits_try
        {
            let verdict = judge(&session.console);
            visit.give(session, verdict);
        }
    }

    /// A mistake that needs the hint counts as missed.
    pub fn note_hint(&mut self, session: &mut Session) {
        if let Self::Practice(visit) = self {
            visit.note_try(session, false);
        }
    }

    pub fn note_undo(&mut self) {
        if let Self::Practice(visit) = self {
            visit.leave_position();
        }
    }
}
