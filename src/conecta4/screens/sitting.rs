//! The game's menu, and what each option does.

use std::convert::Infallible;

use super::questions::dialogue::{Stop, ask};
use super::questions::{restore, setup, turn};
use super::request::{self, Request};
use super::{hint, keys, picture, practice, review, stakes};
use crate::coach::{Exit, Mode};
use crate::conecta4::machine::Machine;
use crate::conecta4::rules::{Board, Column, Disc, Game, Player, Shelf};
use crate::conecta4::solver::Position;
use crate::console::{Answer, Console, GAP, Question};
use crate::random::GameId;
use crate::session::Session;
use crate::store::{Games, Kind, Record, Store};
use crate::text::{Lang, join_lines};

const NO_GAME: &str = "`request::read` refuses this without a game";

pub struct Sitting<'a> {
    session: &'a mut Session,
    /// In practice it holds only the practice game.
    shelf: Shelf,
    mode: Mode,
    machine: Machine,
}

impl<'a> Sitting<'a> {
    pub fn new(session: &'a mut Session, shelf: Shelf, mode: Mode) -> Self {
        Self { session, shelf, mode, machine: Machine::default() }
    }

    /// Shows the saved game and the full menu, and serves the menu.
    pub fn resume(mut self) -> Exit {
        let lang = self.session.console.lang;
        if self.shelf.current.is_none() {
            self.session.console.say(lang.conecta4_title());
        }
        self.introduce();
        let mut options = keys::full_menu(&self.shelf, &self.mode, lang);
        if !self.session.console.has_room_for(&options) {
            options = options.replace('\n', GAP);
        }
        self.run(options)
    }

    /// Shows the position of a practice, and serves the menu.
    pub fn practise(mut self) -> Exit {
        self.introduce();
        let options = keys::key_bar(&self.shelf, &self.mode, self.session.console.lang);
        self.run(options)
    }

    fn run(mut self, options: String) -> Exit {
        let Err(exit) = self.serve_menu(options);
        self.session.console.unpin();
        self.session.store(Store::leave);
        exit
    }

    fn serve_menu(&mut self, mut options: String) -> Result<Infallible, Exit> {
        let lang = self.session.console.lang;
        loop {
            let on_turn = self.shelf.current.as_ref().filter(|game| !game.is_over());
            let question = Question {
                options,
                prompt: if on_turn.is_some() {
                    lang.column_or_option()
                } else {
                    lang.option_prompt()
                },
                help: join_lines(&[
                    keys::full_menu(&self.shelf, &self.mode, lang),
                    lang.conecta4_help(self.mode.is_saving(self.session)),
                    lang.board_queries(),
                    self.mode.help(lang),
                ]),
                default: None,
            };
            let read = |answer: &Answer| request::read(answer, &self.shelf, lang);
            match self.mode.ask(self.session, &question, self.finished_game().as_ref(), read)? {
                Request::Back => return Err(Exit::BACK),
                _ if self.follow_the_file() => {}
                request => match self.serve(request) {
                    Ok(()) => {}
                    Err(Stop::Cancelled) => {
                        self.session.console.say(lang.cancelled());
                        self.update();
                    }
                    Err(Stop::Quit) => return Err(Exit::Quit),
                },
            }
            options = keys::key_bar(&self.shelf, &self.mode, lang);
        }
    }

    fn serve(&mut self, request: Request) -> Result<(), Stop> {
        let (lang, console) = (self.session.console.lang, &mut self.session.console);
        let names = &self.shelf.names;
        if matches!(request, Request::New | Request::Restore | Request::Versus) {
            console.unpin();
        }
        match (request, &mut self.shelf.current) {
            (Request::New, _) => {
                let players = setup::two_people(console, names)?;
                self.start(new_game(players));
            }
            (Request::Restore, _) => {
                let game = restore::ask_game(self.session, names)?;
                self.start(game);
            }
            (Request::Versus, _) => {
                let players = setup::against_machine(self.session, names)?;
                self.start(new_game(players));
            }
            (Request::Rematch, Some(game)) => {
                let players = setup::rematch(self.session, game);
                self.start(new_game(players));
            }
            (Request::Review, Some(game)) => match self.mode.last_game() {
                Some(Record::Conecta4(last)) => review::show(self.session, last),
                _ => review::show(self.session, game),
            },
            (Request::Show, _) => self.show(),
            (Request::Hint, _) => self.hint(),
            (Request::Undo, _) => self.undo(),
            (Request::Finish, _) => self.confirm_finish()?,
            (Request::Check, Some(game)) => console.say(picture::verdict(console, game)),
            (Request::ReadColumn(column), Some(game)) => {
                console.say(picture::column(game.board(), column, lang));
            }
            (Request::ReadRow(row), Some(game)) => {
                console.say(picture::row(game.board(), row, lang))
            }
            (Request::Move, Some(game)) => {
                let (disc, column) = turn::ask_move(console, game)?;
                if !self.follow_the_file() {
                    self.person_moves(disc, column);
                }
            }
            (Request::Drop(disc, column), _) => self.person_moves(disc, column),
            (Request::Back, _) => unreachable!("the menu's loop takes `Back`"),
            (_, None) => unreachable!("{NO_GAME}"),
        }
        Ok(())
    }

    /// Takes the game from the file if it went on elsewhere, and returns whether it did.
    fn follow_the_file(&mut self) -> bool {
        if let Some(games) = self.session.store(Store::reload_if_moved_on) {
            self.shelf = games.conecta4;
            self.session.console.unpin();
            self.introduce();
            return true;
        }
        false
    }

    fn start(&mut self, game: Game) {
        if self.follow_the_file() {
            return;
        }
        // A new game ends a practice.
        if !std::mem::replace(&mut self.mode, Mode::Play).counts() {
            self.shelf = self.session.store(|store| store.enter(Kind::Conecta4)).conecta4;
        }
        let console = &mut self.session.console;
        restore::warn(console, &game);
        self.shelf.start(game);
        if let Some(old) = self.shelf.replaced.last() {
            console.say(console.lang.old_game_kept(&picture::whose(old, console.lang)));
        }
        self.save();
        self.introduce();
    }

    fn finished_game(&self) -> Option<Record> {
        self.shelf.current.clone().filter(Game::is_over).map(Record::Conecta4)
    }

    /// Says whether the game is scored and how it stands, and goes on with it.
    fn introduce(&mut self) {
        let Some(game) = &self.shelf.current else { return };
        if !game.is_over() && self.mode.counts() {
            stakes::announce(self.session, game);
        }
        let (lang, console) = (self.session.console.lang, &mut self.session.console);
        console.say(lang.recap(picture::summary(game, lang)));
        console.say_once(lang.recap(lang.board_queries()));
        self.go_on(None);
    }

    fn person_moves(&mut self, disc: Disc, column: Column) {
        let Some(game) = &self.shelf.current else { unreachable!("{NO_GAME}") };
        let position = Position::new(game.board(), disc);
        let judge = |console: &_| practice::verdict(console, &mut self.machine, position, column);
        self.mode.note_move(self.session, judge);
        self.shelf.replaced.clear();
        let change = self.drop_disc(disc, column);
        self.go_on(change);
    }

    /// Lets the machine move if it is its turn, and tells how the game stands.
    fn go_on(&mut self, mut rung_change: Option<String>) {
        if let Some(game) = &self.shelf.current
            && let Some(strength) = game.machine_on_turn()
        {
            let (disc, seed) = (game.turn(), self.session.seeds.machine.advance());
            let position = Position::new(game.board(), disc);
            let choose = || self.machine.choose(position, strength, seed);
            let Some(column) = self.session.console.think(choose) else {
                panic!("the machine found no move in {position:?}");
            };
            rung_change = self.drop_disc(disc, column);
        }
        self.update();
        self.session.console.say(rung_change.unwrap_or_default());
    }

    /// Makes a move that was found legal, saves it and tells it. The move that ends a game also
    /// scores it, and on the ladder returns what that has done to the rung.
    fn drop_disc(&mut self, disc: Disc, column: Column) -> Option<String> {
        let Some(game) = &mut self.shelf.current else { unreachable!("{NO_GAME}") };
        assert_eq!(game.play(disc, column), Ok(()), "a move that was found legal is refused");
        let game = game.clone();
        self.session.console.say(picture::landing(&game, self.session.console.lang));
        if !game.is_over() || !self.mode.counts() {
            self.save();
            return None;
        }
        let (before, left) = (stakes::rung_in_score(self.session, &game), self.to_save());
        self.session
            .store(|store| store.finish(Record::Conecta4(game.clone()), game.result(), left));
        let now = stakes::rung_in_score(self.session, &game);
        Some(stakes::rung_change(&self.session.console, before?, now?))
    }

    fn hint(&mut self) {
        let Some(game) = &mut self.shelf.current else { unreachable!("{NO_GAME}") };
        let first = game.help_would_cost() && self.mode.counts();
        self.mode.note_hint(self.session);
        game.note_hint();
        let game = game.clone();
        self.save();
        let (lang, console) = (self.session.console.lang, &mut self.session.console);
        let warning = if first { console.once(lang.help_forfeits_win()) } else { String::new() };
        let (board, keys) =
            (picture::whole(console, &game), keys::key_bar(&self.shelf, &self.mode, lang));
        hint::show(console, &mut self.machine, &game, &join_lines(&[&warning, &board, &keys]));
        console.say(warning);
    }

    fn undo(&mut self) {
        let (lang, console) = (self.session.console.lang, &mut self.session.console);
        if self.shelf.bring_back() {
            console.say(lang.old_game_is_back());
            self.save();
            return self.introduce();
        }
        let Some(game) = &mut self.shelf.current else { unreachable!("{NO_GAME}") };
        let (first, columns) = (game.help_would_cost() && self.mode.counts(), game.undo());
        self.mode.note_undo();
        console.say(lang.undone(columns.len(), &lang.series(&columns, Lang::and)));
        if first {
            console.say_once(lang.help_forfeits_win());
        }
        self.save();
        self.update();
    }

    fn confirm_finish(&mut self) -> Result<(), Stop> {
        self.show();
        let is_saved = self.mode.is_saving(self.session);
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

    /// All of the game, because the player has asked for it.
    fn show(&mut self) {
        if let Some(game) = &self.shelf.current {
            let whole = picture::whole(&self.session.console, game);
            keep_in_sight(&mut self.session.console, game, &self.mode, whole);
        }
    }

    /// The game after something has happened to it.
    fn update(&mut self) {
        if let Some(game) = &self.shelf.current {
            let console = &mut self.session.console;
            let text =
                console.lang.update(picture::whole(console, game), picture::news(console, game));
            keep_in_sight(console, game, &self.mode, text);
        }
    }

    fn save(&mut self) {
        let games = self.to_save();
        self.mode.store(self.session, |store| store.save(games));
    }

    fn to_save(&self) -> Games {
        Games { conecta4: self.shelf.clone(), ..Games::default() }
    }
}

/// Prints `text`, which stays in sight for as long as `game` is being played. Once it is over, this
/// adds why it is not scored, if it is not.
fn keep_in_sight(console: &mut Console, game: &Game, mode: &Mode, text: String) {
    console.pin(text);
    if game.is_over() {
        console.unpin();
        console.say(match mode.counts() {
            true => stakes::why_unscored(game, console.lang).unwrap_or_default(),
            false => console.lang.unscored_practice(),
        });
    }
}

fn new_game(players: [Player; 2]) -> Game {
    Game::new(GameId::fresh(), players, Board::default())
}
