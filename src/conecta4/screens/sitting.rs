//! The game's menu, and what each option does.

use super::questions::dialogue::{Stop, ask};
use super::questions::{restore, setup, turn};
use super::request::{self, Request};
use super::{hint, keys, picture, review, stakes};
use crate::conecta4::machine::Machine;
use crate::conecta4::rules::{Board, Column, Disc, Game, Player, Shelf};
use crate::conecta4::solver::Position;
use crate::console::{Answer, Console, Flow, GAP, Question, Quit};
use crate::random::GameId;
use crate::session::Session;
use crate::store::{Games, Record, Store};
use crate::text::{Lang, join_lines};

const NO_GAME: &str = "`request::read` refuses this without a game";

pub struct Sitting<'a> {
    session: &'a mut Session,
    shelf: Shelf,
    /// While there is one, `shelf` holds only the practice game, and nothing is saved.
    practice: Option<Practice>,
    machine: Machine,
}

struct Practice {
    /// The finished game that is being played again.
    original: Game,
    /// The saved games, which come back when an ordinary game starts.
    set_aside: Shelf,
}

impl<'a> Sitting<'a> {
    pub fn new(session: &'a mut Session, shelf: Shelf) -> Self {
        Self { session, shelf, practice: None, machine: Machine::default() }
    }

    /// Shows the saved game and the full menu, and serves the menu.
    pub fn resume(mut self) -> Flow {
        let lang = self.session.console.lang;
        if self.shelf.current.is_none() {
            self.session.console.say(lang.conecta4_title());
        }
        self.introduce();
        let mut options = keys::full_menu(&self.shelf, lang);
        if !self.session.console.has_room_for(&options) {
            options = options.replace('\n', GAP);
        }
        self.run(options)
    }

    /// Serves the menu with a practice of `game`.
    pub fn retry(mut self, game: Game) -> Flow {
        self.practise(game);
        let options = keys::key_bar(&self.shelf, self.session.console.lang);
        self.run(options)
    }

    fn run(mut self, mut options: String) -> Flow {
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
                    keys::full_menu(&self.shelf, lang),
                    lang.conecta4_help(self.is_saving()),
                    lang.board_queries(),
                ]),
                default: None,
            };
            let read = |answer: &Answer| request::read(answer, &self.shelf, lang);
            match self.session.console.ask(&question, read)? {
                Request::Back => return Ok(()),
                _ if self.follow_the_file() => {}
                request => match self.serve(request) {
                    Ok(()) => {}
                    Err(Stop::Cancelled) => {
                        self.session.console.say(lang.cancelled());
                        self.update();
                    }
                    Err(Stop::Quit) => return Err(Quit),
                },
            }
            options = keys::key_bar(&self.shelf, lang);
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
            (Request::Review, _) => {
                let game = self.finished_game();
                review::show(&mut self.session.console, &mut self.machine, &game);
            }
            (Request::Retry, _) => self.practise(self.finished_game()),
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
        if self.practice.is_none()
            && let Some(games) = self.session.store(Store::reload_if_moved_on)
        {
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
        if let Some(practice) = self.practice.take() {
            self.shelf = practice.set_aside;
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

    /// The game that the review and a retry are about. A practice game never is.
    fn finished_game(&self) -> Game {
        let original = self.practice.as_ref().map(|practice| &practice.original);
        let Some(game) = original.or(self.shelf.current.as_ref()) else {
            unreachable!("{NO_GAME}")
        };
        game.clone()
    }

    fn practise(&mut self, original: Game) {
        let console = &mut self.session.console;
        let moves = review::moves_before_retry(console, &mut self.machine, &original);
        console.say(console.lang.practice_from(moves + 1));
        let current = Some(original.practice_from(moves));
        let shelf = Shelf { current, replaced: Vec::new(), names: self.shelf.names.clone() };
        let set_aside = std::mem::replace(&mut self.shelf, shelf);
        self.practice.get_or_insert(Practice { original, set_aside });
        self.introduce();
    }

    /// Says whether the game is scored and how it stands, and goes on with it.
    fn introduce(&mut self) {
        let Some(game) = &self.shelf.current else { return };
        if !game.is_over() {
            stakes::announce(self.session, game);
        }
        let (lang, console) = (self.session.console.lang, &mut self.session.console);
        console.say(lang.recap(picture::summary(game, lang)));
        console.say_once(lang.recap(lang.board_queries()));
        self.go_on(None);
    }

    fn person_moves(&mut self, disc: Disc, column: Column) {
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
        if !game.is_over() || self.practice.is_some() {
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
        let first = game.help_would_cost();
        game.note_hint();
        let game = game.clone();
        self.save();
        let (lang, console) = (self.session.console.lang, &mut self.session.console);
        let warning = if first { console.once(lang.help_forfeits_win()) } else { String::new() };
        let (board, keys) = (picture::whole(console, &game), keys::key_bar(&self.shelf, lang));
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
        let (first, columns) = (game.help_would_cost(), game.undo());
        console.say(lang.undone(columns.len(), &lang.series(&columns, Lang::and)));
        if first {
            console.say_once(lang.help_forfeits_win());
        }
        self.save();
        self.update();
    }

    fn confirm_finish(&mut self) -> Result<(), Stop> {
        self.show();
        let is_saved = self.is_saving();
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
            keep_in_sight(&mut self.session.console, game, whole);
        }
    }

    /// The game after something has happened to it.
    fn update(&mut self) {
        if let Some(game) = &self.shelf.current {
            let console = &mut self.session.console;
            let text =
                console.lang.update(picture::whole(console, game), picture::news(console, game));
            keep_in_sight(console, game, text);
        }
    }

    fn is_saving(&self) -> bool {
        self.practice.is_none() && self.session.is_saving()
    }

    fn save(&mut self) {
        if self.practice.is_none() {
            let games = self.to_save();
            self.session.store(|store| store.save(games));
        }
    }

    fn to_save(&self) -> Games {
        Games { conecta4: self.shelf.clone(), ..Games::default() }
    }
}

/// Prints `text`, which stays in sight for as long as `game` is being played.
fn keep_in_sight(console: &mut Console, game: &Game, text: String) {
    console.pin(text);
    if game.is_over() {
        console.unpin();
    }
}

fn new_game(players: [Player; 2]) -> Game {
    Game::new(GameId::fresh(), players, Board::default())
}
