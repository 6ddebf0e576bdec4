//! A turn at either game's table, and what is then saved, scored or judged.

use std::ops::ControlFlow::{Break, Continue};

use super::coach::review;
use super::command;
use super::screen::{AtTable, Practice, Screen, Viewer};
use crate::common::{Level, Ply};
use crate::conecta4::screens::Conecta4Table;
use crate::domino::screens::DominoTable;
use crate::store::{Kind, Record, Store};
use crate::ui::{Answer, Frame, Session, Table, Turn};

const LOSSES_RUNNING: usize = 3;

pub fn open_game(session: &mut Session, kind: Kind) -> Screen {
    let games = session.store(|store| store.enter(kind));
    let (table, turn): (Box<dyn Table>, _) = match kind {
        Kind::Conecta4 => (Conecta4Table::resume(session, games), Turn::Arrived),
        Kind::Domino | Kind::Match => (DominoTable::resume(session, games, kind), Turn::Started),
    };
    AtTable { table, practice: None }.follow(session, turn)
}

pub fn open_exercise(session: &mut Session, practice: Practice) -> Screen {
    let table: Box<dyn Table> = match &practice.exercise.game {
        Record::Domino(saved) => DominoTable::set_up(session, saved, practice.exercise.ply),
        Record::Conecta4(game) => Conecta4Table::set_up(game, practice.exercise.ply),
    };
    AtTable { table, practice: Some(practice) }.follow(session, Turn::Arrived)
}

impl AtTable {
    pub fn take_turn(mut self, session: &mut Session) -> Screen {
        if self.table.machine_moves(session) {
            return self.follow(session, Turn::Advanced);
        }
        let (frame, last) = (self.frame(session), self.last_game());
        let Some(question) = self.table.question(&session.console, &frame) else {
            let next = match self.practice {
                Some(tried) if tried.origin.is_some() => Screen::BetweenPuzzles(tried, "V".into()),
                practice => Screen::Main(practice),
            };
            return leave(session, next);
        };
        let accept = |session: &mut Session, answer: &Answer| {
            if let Some(next) = command::run(session, answer, self.practice.as_ref(), last.as_ref())
            {
                Ok(next?.map_or(Continue(Turn::Looked), Break))
            } else if answer.goes_back() {
                Ok(Continue(Turn::Left))
            } else {
                self.table.take_turn(session, answer, &frame).map(Continue)
            }
        };
        match session.ask(&question, accept).unwrap_or(Continue(Turn::Quit)) {
            Continue(turn) => self.follow(session, turn),
            Break(next) => leave(session, next),
        }
    }

    /// Saves the game or tells the practice, and then lets the table show what follows from `turn`.
    pub fn follow(mut self, session: &mut Session, turn: Turn) -> Screen {
        let lang = session.console.lang;
        self.practice.take_if(|_| turn == Turn::Started);
        let next = self.practice.as_mut().and_then(|it| it.note(session, &mut *self.table, turn));
        if let Some(next) = next {
            return leave(session, next);
        } else if self.practice.is_none() {
            save(session, &*self.table, turn);
        }
        // In practice, the move that follows an undo gets a verdict.
        if turn == Turn::Hinted || (turn == Turn::Undone && self.practice.is_some()) {
            let on_the_table = self.table.record().map(|it| it.position_before(Ply::UNPLAYED));
            session.answered.extend(on_the_table);
        }
        match turn {
            Turn::Left => {
                return leave(session, self.practice.map_or(Screen::Main(None), |it| it.back()));
            }
            Turn::Quit => return leave(session, Screen::Quit),
            Turn::Resigned => {
                session.say(self.practice.map_or(lang.you_resign(), |_| lang.goodbye()));
                return leave(session, Screen::Quit);
            }
            Turn::AskedForReview => {
                let game = self.origin().map(|viewer| viewer.game.clone()).or(self.last_game());
                game.iter().for_each(|game| review::show(session, game, review::Place::Table));
            }
            _ => self.table.show(session, turn, &self.frame(session)),
        }
        if self.practice.is_none() && matches!(turn, Turn::Moved | Turn::Advanced) {
            self.table.record().iter().for_each(|game| suggest_help(session, game));
        }
        Screen::Table(self)
    }

    fn frame(&self, session: &Session) -> Frame {
        let in_play = Frame { is_scored: true, is_saved: session.is_saving(), ..Frame::default() };
        self.practice.as_ref().map_or(in_play, |practice| practice.frame(session))
    }

    fn origin(&self) -> Option<&Viewer> {
        self.practice.as_ref()?.origin.as_deref()
    }

    /// The game that `repasar` and `practicar` mean at this table.
    fn last_game(&self) -> Option<Record> {
        if let Some(viewer) = self.origin() {
            return viewer.stored_game().cloned();
        }
        let practised = self.practice.as_ref().and_then(|it| Some(it.visit.as_ref()?.last.clone()));
        practised.or_else(|| self.table.record().filter(Record::is_over))
    }
}

/// Output is sent at the next prompt or pause, so whatever the player sees has been saved.
fn save(session: &mut Session, table: &dyn Table, turn: Turn) {
    let is_a_move = matches!(turn, Turn::Moved | Turn::Advanced | Turn::Resigned);
    // A game that was typed in as its moves can be over as it starts.
    let is_typed_in = |game: &Record| {
        turn == Turn::Started && matches!(game, Record::Conecta4(game) if !game.moves().is_empty())
    };
    if let Some(game) = table.record().filter(|it| it.is_over() && (is_a_move || is_typed_in(it))) {
        session.just_played = Some(game.id().clone());
        session.store(|store| store.finish(game, table.games()));
    } else if is_a_move || matches!(turn, Turn::Started | Turn::Hinted | Turn::Undone) {
        session.store(|store| store.save(table.games()));
    }
}

/// Once a run, if `game` is the last of a run of losses, points to the lessons or an easier level.
fn suggest_help(session: &mut Session, game: &Record) {
    if !game.is_won_by_the_machine() {
        return;
    }
    let (lang, games) = (session.console.lang, session.store(Store::history).games);
    let is_own = |it: &&Record| {
        it.kind().game() == game.kind().game()
            && game.people().into_iter().any(|person| it.is_of(person))
    };
    let own = games.iter().rev().filter(is_own).filter(|game| game.has_ended());
    let losses = own.take_while(|it| it.is_won_by_the_machine()).take(LOSSES_RUNNING);
    if losses.count() >= LOSSES_RUNNING && !session.console.once(lang.three_losses()).is_empty() {
        let lower = match game.level() {
            None | Some(Level::Easy) => String::new(),
            Some(_) => lang.lower_the_level(game.kind() == Kind::Conecta4),
        };
        session.say(format!("{}{lower}.", lang.three_losses()));
    }
}

fn leave(session: &mut Session, next: Screen) -> Screen {
    session.console.unpin();
    session.store(Store::leave);
    next
}
