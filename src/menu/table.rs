//! A turn at either game's table, and what is then saved, scored or judged.

use super::coach::review::{self, Place};
use super::command::Command;
use super::screen::{AtTable, Next, Practice, Purpose, Screen, Stage};
use super::words;
use crate::common::{Level, Ply};
use crate::conecta4::screens::Conecta4Table;
use crate::domino::screens::DominoTable;
use crate::store::{Kind, Record, Store};
use crate::ui::{Answer, Frame, Mode, Session, Table, Turn, join_lines};

/// After this many losses in a row, the player is pointed to the lessons.
const LOSSES_RUNNING: usize = 3;

/// How the table of a real game is opened.
#[derive(Clone, Copy, PartialEq)]
pub enum Opening {
    AsSaved,
    /// Against a rival who suits someone fresh from the core lessons.
    Challenge,
    /// In four in a row: a new game against the machine, at a level that is asked for.
    AnotherLevel,
}

/// What an answer at a table has led to.
enum Served {
    Turn(Turn),
    Elsewhere(Box<Screen>),
}

/// Opens the player's table of this `kind`, for a real game.
pub fn open_game(session: &mut Session, kind: Kind, opening: Opening) -> Screen {
    let games = session.store(|store| store.enter(kind));
    let (table, turn): (Box<dyn Table>, _) = match (kind, opening) {
        (Kind::Conecta4, Opening::AsSaved) => {
            (Conecta4Table::resume(session, games), Turn::Arrived)
        }
        (Kind::Conecta4, _) => {
            Conecta4Table::against_the_machine(session, games, opening == Opening::AnotherLevel)
        }
        (Kind::Domino | Kind::Match, _) => {
            let offered = (opening == Opening::Challenge).then_some(Level::Normal);
            (DominoTable::resume(session, games, kind, offered), Turn::Started)
        }
    };
    AtTable { table, purpose: Purpose::Game }.follow(session, turn)
}

pub fn open_practice(session: &mut Session, practice: Practice) -> Screen {
    let table: Box<dyn Table> = match practice.position() {
        (Record::Domino(saved), ply) => DominoTable::set_up(session, saved, ply),
        (Record::Conecta4(game), ply) => Conecta4Table::set_up(game, ply),
    };
    AtTable::practising(table, practice).follow(session, Turn::Arrived)
}

impl Purpose {
    fn practice(&self) -> Option<&Practice> {
        match self {
            Self::Game => None,
            Self::Practice(practice, _) => Some(practice),
        }
    }
}

impl AtTable {
    pub fn practising(table: Box<dyn Table>, practice: Practice) -> Self {
        Self { table, purpose: Purpose::Practice(Box::new(practice), Stage::BeforeTheTry) }
    }

    /// Lets the machine move, or else asks the player.
    pub fn take_turn(mut self, session: &mut Session) -> Screen {
        if self.table.machine_moves(session) {
            return self.follow(session, Turn::Advanced);
        }
        let frame = self.frame(session);
        let Some(mut question) = self.table.question(&session.console, &frame) else {
            return leave(session, self.after_the_game());
        };
        question.help = join_lines(&[question.help, words::listed(session.console.lang)]);
        let accept = |session: &mut Session, answer: &Answer| self.serve(session, answer, &frame);
        match session.ask(&question, accept).unwrap_or(Served::Turn(Turn::Quit)) {
            Served::Turn(turn) => self.follow(session, turn),
            Served::Elsewhere(screen) => leave(session, *screen),
        }
    }

    fn serve(
        &mut self,
        session: &mut Session,
        answer: &Answer,
        frame: &Frame,
    ) -> Result<Served, String> {
        if let Some(command) = Command::read(answer, self.purpose.practice()) {
            let here = self.way_back(session);
            Ok(match command.serve(session, here, self.ended().as_ref())? {
                Next::Stay => Served::Turn(Turn::Looked),
                Next::Go(screen) => Served::Elsewhere(Box::new(screen)),
            })
        } else if answer.goes_back() {
            Ok(Served::Turn(Turn::Left))
        } else {
            self.table.take_turn(session, answer, frame).map(Served::Turn)
        }
    }

    /// Deals with a `turn` that has just been taken, and returns the next screen.
    pub fn follow(mut self, session: &mut Session, turn: Turn) -> Screen {
        if turn == Turn::Started {
            // A game that is started from a practice is a real one.
            self.purpose = Purpose::Game;
        }
        if let Next::Go(screen) = self.save_or_judge(session, turn) {
            return leave(session, screen);
        }
        self.note_an_answer_given_away(session, turn);
        if let Next::Go(screen) = self.way_out(session, turn) {
            return leave(session, screen);
        }
        self.show(session, turn);
        Screen::Table(self)
    }

    /// Saves a real game, or lets a practice judge the turn. A puzzle that is over leads elsewhere.
    fn save_or_judge(&mut self, session: &mut Session, turn: Turn) -> Next {
        match &mut self.purpose {
            Purpose::Game => {
                save(session, &*self.table, turn);
                Next::Stay
            }
            Purpose::Practice(practice, stage) => {
                practice.judge(session, &mut *self.table, stage, turn)
            }
        }
    }

    /// Notes the position on the table as revealed after a hint. The same goes for an undo in
    /// practice, since the next move there will get a verdict.
    fn note_an_answer_given_away(&self, session: &mut Session, turn: Turn) {
        let is_practice = self.purpose.practice().is_some();
        if turn == Turn::Hinted || (turn == Turn::Undone && is_practice) {
            let position = self.table.record().map(|game| game.position_before(Ply::UNPLAYED));
            session.revealed.extend(position);
        }
    }

    /// Where `turn` leads, if it takes the player away from the table. A resignation is announced.
    fn way_out(&self, session: &mut Session, turn: Turn) -> Next {
        let (lang, practice) = (session.console.lang, self.purpose.practice());
        match turn {
            Turn::Left => Next::Go(practice.map_or(Screen::Main(None), Practice::back)),
            Turn::Quit => Next::Go(Screen::Quit),
            Turn::Resigned => {
                session.say(if practice.is_some() { lang.goodbye() } else { lang.you_resign() });
                Next::Go(Screen::Quit)
            }
            _ => Next::Stay,
        }
    }

    /// Shows the review that was asked for, or else what the table has to show after `turn`.
    fn show(&mut self, session: &mut Session, turn: Turn) {
        if turn == Turn::AskedForReview {
            return self.ended().iter().for_each(|hand| review::show(session, hand, Place::Table));
        }
        self.table.show(session, turn, &self.frame(session));
        if let (Purpose::Game, Turn::Moved | Turn::Advanced) = (&self.purpose, turn) {
            self.table.record().iter().for_each(|game| suggest_help(session, game));
        }
    }

    /// The screen that follows once the table has nothing more to ask.
    fn after_the_game(&self) -> Screen {
        match self.purpose.practice().cloned() {
            Some(tried @ Practice::Step { .. }) => Screen::AfterPractice(tried, "V".into()),
            practice => Screen::Main(practice),
        }
    }

    fn frame(&self, session: &Session) -> Frame {
        match &self.purpose {
            Purpose::Game => Frame::bare(Mode::Game { is_saved: session.is_saving() }),
            Purpose::Practice(practice, _) => practice.frame(session),
        }
    }

    /// The screen that opens this table again.
    fn way_back(&self, session: &mut Session) -> Screen {
        match self.purpose.practice() {
            Some(practice) => Screen::Again(practice.clone()),
            None => {
                session.store(|store| store.open_kind()).map_or(Screen::Main(None), Screen::Play)
            }
        }
    }

    /// The game or the hand on the table, if it is over.
    fn ended(&self) -> Option<Record> {
        self.table.record().filter(Record::is_over)
    }
}

/// Saves what `turn` has changed, and scores a game that it has ended. Output is sent only at the
/// next prompt or pause, so a move is saved before the player sees it.
fn save(session: &mut Session, table: &dyn Table, turn: Turn) {
    let is_a_move = matches!(turn, Turn::Moved | Turn::Advanced | Turn::Resigned);
    // A game that was typed in as its moves can be over as it starts.
    let is_typed_in = |game: &Record| {
        turn == Turn::Started && matches!(game, Record::Conecta4(game) if !game.moves().is_empty())
    };
    let has_just_ended = |game: &Record| game.is_over() && (is_a_move || is_typed_in(game));
    if let Some(game) = table.record().filter(has_just_ended) {
        session.just_played = Some(game.id().clone());
        session.store(|store| store.finish(game, table.games()));
    } else if is_a_move || matches!(turn, Turn::Started | Turn::Hinted | Turn::Undone) {
        session.store(|store| store.save(table.games()));
    }
}

/// Points to the lessons or to an easier level, if `game` ends a streak of losses to the machine.
/// This is said only once until the program is started again.
fn suggest_help(session: &mut Session, game: &Record) {
    if !game.is_won_by_the_machine() {
        return;
    }
    let (lang, games) = (session.console.lang, session.store(Store::history).games);
    let is_own = |other: &&Record| {
        other.kind().game() == game.kind().game()
            && game.people().into_iter().any(|person| other.is_of(person))
    };
    let own = games.iter().rev().filter(is_own).filter(|game| game.has_ended());
    let losses = own.take_while(|game| game.is_won_by_the_machine()).take(LOSSES_RUNNING);
    if losses.count() >= LOSSES_RUNNING && session.console.is_first_time(&lang.three_losses()) {
        let lower = match game.level() {
            None | Some(Level::Easy) => String::new(),
            Some(_) => lang.lower_the_level(),
        };
        session.say(format!("{}{lower}.", lang.three_losses()));
    }
}

fn leave(session: &mut Session, next: Screen) -> Screen {
    session.console.unpin();
    session.store(Store::leave);
    next
}
