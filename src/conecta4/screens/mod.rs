//! Four in a row at the prompts.
//!
//! - `request`: understands what was typed at the menu, and refuses what cannot be done.
//! - `picture`: draws the board and words the state of the game.
//! - `dialogue`: questions that can be cancelled.
//! - `words`: the colours, the machine and `<`, as they are typed.
//! - `names`: asks for a name, and refuses the reserved ones.
//! - `setup`: the questions of A and G.
//! - `restore`: the questions of B.
//! - `turn`: the questions of D.
//! - `advice`: the hint and the review.

mod advice;
mod dialogue;
mod names;
mod picture;
mod request;
mod restore;
mod setup;
mod turn;
mod words;

pub use advice::review;
use dialogue::{Stop, ask};
use request::Request;

use super::machine::Machine;
use super::rules::{Board, Column, Disc, Game, Player, Shelf};
use super::solver::Position;
use crate::console::{Answer, Flow, Question, Quit};
use crate::random::GameId;
use crate::saves::{Kind, Saves, already_checked};
use crate::session::Session;

const NO_GAME: &str = "`request::read` refuses this without a game";

/// Runs the game's menu until the user goes back.
pub fn play(session: &mut Session) -> Flow {
    let record = session.store(|saves| saves.enter(Kind::Conecta4));
    let shelf = record.map(|record| already_checked(Shelf::read(&record))).unwrap_or_default();
    let flow = Sitting { session, shelf, machine: Machine::default() }.run();
    session.console.unpin();
    session.store(Saves::leave);
    flow
}

struct Sitting<'a> {
    session: &'a mut Session,
    shelf: Shelf,
    machine: Machine,
}

impl Sitting<'_> {
    fn run(&mut self) -> Flow {
        let lang = self.session.console.lang;
        self.session.console.say(lang.conecta4_title());
        self.go_on();
        let mut options = lang.conecta4_menu();
        loop {
            let on_turn = self.shelf.current.as_ref().filter(|game| !game.is_over());
            let question = Question {
                options,
                prompt: if on_turn.is_some() {
                    lang.column_or_option()
                } else {
                    lang.option_prompt()
                },
                help: format!(
                    "{}\n{}",
                    lang.conecta4_menu(),
                    lang.conecta4_help(self.session.is_saving())
                ),
                default: None,
            };
            let read = |answer: &Answer| request::read(answer, &self.shelf, lang);
            match self.session.console.ask(&question, read)? {
                Request::Back => return Ok(()),
                request => match self.serve(request) {
                    Ok(()) => {}
                    Err(Stop::Cancelled) => {
                        self.session.console.say(lang.cancelled());
                        self.show();
                    }
                    Err(Stop::Quit) => return Err(Quit),
                },
            }
            options = request::key_bar(&self.shelf, lang);
        }
    }

    fn serve(&mut self, request: Request) -> Result<(), Stop> {
        let console = &mut self.session.console;
        let names = &self.shelf.names;
        if matches!(request, Request::New | Request::Restore | Request::Versus) {
            console.unpin();
        }
        match (request, &mut self.shelf.current) {
            (Request::New, _) => {
                let players = setup::two_people(console, names)?;
                self.start(players, Board::default());
            }
            (Request::Restore, _) => {
                let (players, board) = restore::ask_game(console, names)?;
                self.start(players, board);
            }
            (Request::Versus, _) => {
                let players = setup::against_machine(self.session, names)?;
                self.start(players, Board::default());
            }
            (Request::Show, _) => self.show(),
            (Request::Hint, _) => self.hint(),
            (Request::Undo, _) => self.undo(),
            (Request::Finish, _) => self.confirm_finish()?,
            (Request::Check, Some(game)) => console.say(picture::verdict(console, game)),
            (Request::Move, Some(game)) => {
                let (disc, column) = turn::ask_move(console, game)?;
                self.person_moves(disc, column);
            }
            (Request::Drop(disc, column), _) => self.person_moves(disc, column),
            (Request::Check | Request::Move, None) => unreachable!("{NO_GAME}"),
            (Request::Back, _) => unreachable!("the menu's loop takes `Back`"),
        }
        Ok(())
    }

    fn start(&mut self, players: [Player; 2], board: Board) {
        let game = Game::new(GameId::fresh(), players, board);
        let console = &mut self.session.console;
        restore::warn(console, &game);
        self.shelf.start(game);
        if !self.shelf.replaced.is_empty() {
            console.say(console.lang.old_game_kept());
        }
        self.save();
        self.go_on();
    }

    fn person_moves(&mut self, disc: Disc, column: Column) {
        self.shelf.replaced.clear();
        self.drop_disc(disc, column);
        self.go_on();
    }

    /// Lets the machine move if it is its turn, and shows the game.
    fn go_on(&mut self) {
        if let Some(game) = &self.shelf.current
            && let Some(level) = game.machine_on_turn()
        {
            let (disc, seed) = (game.turn(), self.session.seeds.machine.advance());
            let position = Position::new(game.board(), disc);
            let choose = || self.machine.choose(position, level, seed);
            let Some(column) = self.session.console.think(choose) else {
                panic!("the machine found no move in {position:?}");
            };
            self.drop_disc(disc, column);
            self.session.console.say(self.session.console.lang.machine_drops(column.number()));
        }
        self.show();
    }

    /// Makes a move that was found legal, and saves it. The move that ends a game also scores it.
    fn drop_disc(&mut self, disc: Disc, column: Column) {
        let Some(game) = &mut self.shelf.current else { unreachable!("{NO_GAME}") };
        assert_eq!(game.play(disc, column), Ok(()), "a move that was found legal is refused");
        if game.is_over() {
            let (record, result, shelf) = (game.write(), game.result(), self.shelf.write());
            self.session.store(|saves| saves.finish(Kind::Conecta4, Some(shelf), record, result));
        } else {
            self.save();
        }
    }

    fn hint(&mut self) {
        let Some(game) = &mut self.shelf.current else { unreachable!("{NO_GAME}") };
        let first = !std::mem::replace(&mut game.helped, true) && game.has_machine();
        let (board, turn) = (game.board(), game.turn());
        self.save();
        let console = &mut self.session.console;
        advice::hint(console, &mut self.machine, board, turn);
        if first {
            console.say(console.lang.help_forfeits_win());
        }
    }

    fn undo(&mut self) {
        let lang = self.session.console.lang;
        if self.shelf.bring_back() {
            self.session.console.say(lang.old_game_is_back());
        } else if let Some(game) = &mut self.shelf.current {
            let first = !game.helped && game.has_machine();
            self.session.console.say(lang.undone(game.undo()));
            if first {
                self.session.console.say(lang.help_forfeits_win());
            }
        }
        self.save();
        self.go_on();
    }

    fn confirm_finish(&mut self) -> Result<(), Stop> {
        self.show();
        let is_saved = self.session.is_saving();
        let (lang, console) = (self.session.console.lang, &mut self.session.console);
        if self.shelf.current.as_ref().is_some_and(|game| !game.is_over()) {
            console.say(lang.not_finished());
        }
        let question = Question {
            prompt: lang.confirm_finish(),
            help: lang.finish_help(is_saved),
            ..Question::default()
        };
        if ask(console, &question, |answer| answer.yes_or_no().ok_or_else(|| lang.not_yes_or_no()))?
        {
            console.say(lang.goodbye());
            return Err(Stop::Quit);
        }
        Ok(())
    }

    fn show(&mut self) {
        let (Some(game), console) = (&self.shelf.current, &mut self.session.console) else {
            return;
        };
        console.pin(picture::game(console, game));
        if game.is_over() {
            console.unpin();
        }
    }

    fn save(&mut self) {
        self.session.store(|saves| saves.save(Kind::Conecta4, self.shelf.write()));
    }
}
