//! The table of four in a row: the game's menu, and what each option does.

use super::request::{self, Request};
use super::{hint, lessons, moves, names, new_game, picture, query, stakes};
use crate::common::{Ply, Rung};
use crate::conecta4::machine::Machine;
use crate::conecta4::record::SavedGames;
use crate::conecta4::rules::{Board, Column, Disc, Game};
use crate::conecta4::solver::Position;
use crate::store::{Games, Kind, Record, Store};
use crate::ui::{
    Answer, Console, Frame, GAP, Lang, Layout, Mode, Question, Session, Table, Topic, Turn,
    Verdict, join_lines,
};

type Drawing = fn(&Console, &Game) -> String;

#[derive(Default)]
pub struct Conecta4Table {
    saved: SavedGames,
    machine: Machine,
    /// The full menu stands in place of the key bar until an option is taken.
    shows_full_menu: bool,
    /// The player's rung just before the last move ended a game on the ladder.
    rung_before: Option<Rung>,
}

impl Conecta4Table {
    pub fn resume(session: &mut Session, games: Games) -> Box<Self> {
        if games.conecta4.current.is_none() {
            session.say(session.console.lang.conecta4_title());
        }
        Box::new(Self { saved: games.conecta4, shows_full_menu: true, ..Self::default() })
    }

    /// The player's table, with the questions of option G already asked. One who `keeps_the_seats`
    /// of a game against the machine is asked only for the level.
    pub fn against_the_machine(
        session: &mut Session,
        games: Games,
        keeps_the_seats: bool,
    ) -> (Box<dyn Table>, Turn) {
        let mut table = Self::resume(session, games);
        let turn = table
            .start(session, if keeps_the_seats { Request::AnotherLevel } else { Request::Versus });
        table.shows_full_menu = turn.is_none();
        (table, turn.unwrap_or(Turn::Arrived))
    }

    /// `game` at its start, or before `ply`, or as it stands if it has not come so far.
    pub fn set_up(game: &Game, ply: Option<Ply>) -> Box<Self> {
        let mut game = game.before(ply.unwrap_or(Ply::FIRST));
        game.set_up = true;
        Box::new(Self {
            saved: SavedGames { current: Some(game), ..SavedGames::default() },
            ..Self::default()
        })
    }

    fn game(&mut self) -> &mut Game {
        self.saved.current.as_mut().unwrap_or_else(|| panic!("this is refused without a game"))
    }

    /// Returns `None` if one of the option's questions gets no answer.
    fn serve(&mut self, session: &mut Session, request: Request, frame: &Frame) -> Option<Turn> {
        let console = &mut session.console;
        match request {
            Request::TwoPeople
            | Request::Restore
            | Request::Versus
            | Request::Rematch
            | Request::AnotherLevel => {
                return self.start(session, request);
            }
            Request::Move => {
                let (disc, column) = moves::ask_move(session, self.game())?;
                let moved_on = self.follow_the_file(session);
                return moved_on.or_else(|| Some(self.drop_disc(session, disc, column)));
            }
            Request::Drop(disc, column) => {
                // Whoever tries a move in the machine's place takes its colour.
                if self.game().machine_on_turn().is_some() {
                    self.game().players.reverse();
                }
                return Some(self.drop_disc(session, disc, column));
            }
            Request::Hint(asked) => return Some(self.hint(console, asked, frame)),
            Request::Undo => return Some(self.undo(console)),
            Request::Finish => return self.confirm_finish(session, frame),
            Request::Show => self.show_board(session, frame, picture::whole),
            Request::Check => console.say(picture::verdict(console, self.game())),
        }
        Some(Turn::Looked)
    }

    /// Takes the game from the file if it went on elsewhere while the player was thinking.
    fn follow_the_file(&mut self, session: &mut Session) -> Option<Turn> {
        self.saved = session.store(Store::reload_if_moved_on)?.conecta4;
        session.console.unpin();
        Some(Turn::Arrived)
    }

    fn start(&mut self, session: &mut Session, request: Request) -> Option<Turn> {
        session.console.unpin();
        let last_used = session.store(|store| store.games()).conecta4.names;
        let last_names = &names::offered(&last_used, session.player());
        let new = |players| Game::new(players, Board::default());
        let game = match request {
            Request::TwoPeople => new(new_game::two_people(session, last_names)?),
            Request::Restore => new_game::restore(session, last_names)?,
            Request::Versus => new(new_game::against_machine(session, last_names)?),
            Request::AnotherLevel => {
                new(new_game::another_level(session, self.saved.current.as_ref(), last_names)?)
            }
            _ => new(new_game::rematch(session, self.game())),
        };
        if let Some(turn) = self.follow_the_file(session) {
            return Some(turn);
        }
        // A new game joins the player's saved games, also at a table that was set up for practice.
        if session.store(|store| store.open_kind()).is_none() {
            self.saved = session.store(|store| store.enter(Kind::Conecta4)).conecta4;
        }
        let is_another_name = last_used[0].as_ref().is_some_and(|it| !game.seats(it));
        let tells_of_names = session.player().is_none() && game.has_machine() && is_another_name;
        let (lang, console) = (session.console.lang, &mut session.console);
        new_game::warn_of_the_board(console, &game);
        if tells_of_names {
            console.say_once(lang.each_can_have_their_own());
        }
        self.saved.start(game);
        if let Some(old) = self.saved.replaced.last() {
            console.say(lang.old_game_kept(&picture::whose(old, lang)));
        }
        Some(Turn::Started)
    }

    /// Makes a move that was found legal.
    fn drop_disc(&mut self, session: &mut Session, disc: Disc, column: Column) -> Turn {
        if self.game().machine_on_turn().is_none() {
            self.saved.replaced.clear();
        }
        let game = self.game();
        assert_eq!(game.play(disc, column), Ok(()), "a move that was found legal is refused");
        if game.is_over() {
            self.rung_before = stakes::rung_in_score(session, game);
        }
        Turn::Moved
    }

    fn hint(&mut self, console: &mut Console, asked: Option<Column>, frame: &Frame) -> Turn {
        let (lang, costs) = (console.lang, self.game().help_would_cost());
        self.game().note_hint();
        let (game, keys) = (self.game().clone(), request::key_bar(&self.saved, frame, lang));
        let warning = if costs { console.once(lang.help_forfeits_win()) } else { String::new() };
        // The viewer's keys take one row more than the table's.
        let rows_below = console.rows_of(&join_lines(&[&warning, &keys]))
            + usize::from(frame.mode == Mode::Step);
        match frame.topic() {
            Some(Topic::Conecta4(principle)) => {
                console.say(console.think(|| lessons::hint(console, &game, principle, asked)));
            }
            _ => hint::show(console, &game, asked, frame.mode, rows_below),
        }
        // The diagram stands for the board, which comes again once that has scrolled out of sight.
        console.pin_from_the_answer(picture::whole(console, &game));
        console.say(warning);
        Turn::Hinted
    }

    fn undo(&mut self, console: &mut Console) -> Turn {
        let lang = console.lang;
        if self.saved.bring_back() {
            console.say(lang.old_game_is_back());
            return Turn::Started;
        }
        let (costs, columns) = (self.game().help_would_cost(), self.game().undo());
        console.say(lang.undone(columns.len(), &lang.series(&columns, Lang::and)));
        if costs {
            console.say_once(lang.help_forfeits_win());
        }
        Turn::Undone
    }

    fn confirm_finish(&self, session: &mut Session, frame: &Frame) -> Option<Turn> {
        let lang = session.console.lang;
        self.show_board(session, frame, picture::whole);
        if self.is_in_play() {
            session.say(lang.not_finished());
        }
        let question = Question::new(lang.confirm_finish(), lang.finish_help(frame.is_saved()));
        if !session.confirm(&question)? {
            return Some(Turn::Looked);
        }
        session.say(lang.goodbye());
        Some(Turn::Quit)
    }

    fn is_in_play(&self) -> bool {
        self.saved.current.as_ref().is_some_and(|game| !game.is_over())
    }

    /// Prints a picture of the game, which stays in sight for as long as the game goes on. Once it
    /// is over, this adds why it is not scored, if it is not.
    fn show_board(&self, session: &mut Session, frame: &Frame, draw: Drawing) {
        let (console, Some(game)) = (&mut session.console, &self.saved.current) else { return };
        session.last_shown = Some(game.clone());
        console.pin(draw(console, game));
        if game.is_over() {
            console.unpin();
            console.say(stakes::why_unscored(game, frame, console.lang));
        }
    }
}

impl Table for Conecta4Table {
    fn machine_moves(&mut self, session: &mut Session) -> bool {
        let Some(game) = &self.saved.current else { return false };
        let Some(strength) = game.machine_on_turn() else { return false };
        let (disc, seed) = (game.turn(), session.machine_seeds.advance());
        let position = Position::new(game.board(), disc);
        let column = session.console.think(|| self.machine.choose(position, strength, seed));
        let column = column.unwrap_or_else(|| panic!("the machine found no move in {position:?}"));
        self.drop_disc(session, disc, column);
        true
    }

    fn question(&self, console: &Console, frame: &Frame) -> Option<Question> {
        let (lang, menu) = (console.lang, request::full_menu(&self.saved, frame, console.lang));
        let options = if self.shows_full_menu {
            console.fit(["\n", GAP].map(|gap| Layout { text: menu.join(gap), rows_below: 0 }))
        } else {
            request::key_bar(&self.saved, frame, lang)
        };
        let menu = menu.join("\n");
        let prompt = match frame.topic() {
            _ if !self.is_in_play() => lang.option_prompt(),
            Some(Topic::Conecta4(principle)) if principle.only_forbids() => {
                lang.which_to_avoid() + " " + &lang.column_or_option()
            }
            _ => lang.column_or_option(),
        };
        let help =
            [&menu, &lang.conecta4_help(frame.is_saved()), &lang.board_queries(), &frame.help];
        Some(Question::new(prompt, join_lines(&help)).with_options(options))
    }

    fn take_turn(
        &mut self,
        session: &mut Session,
        answer: &Answer,
        frame: &Frame,
    ) -> Result<Turn, String> {
        let lang = session.console.lang;
        let shown =
            self.saved.current.as_ref().map(|own| session.last_shown.as_ref().unwrap_or(own));
        if let Some(reply) = query::query(answer, shown, lang)? {
            session.say(reply);
            return Ok(Turn::Looked);
        }
        let request = request::read(answer, &self.saved, frame, lang)?;
        self.shows_full_menu = false;
        let turn = self.follow_the_file(session).or_else(|| self.serve(session, request, frame));
        if turn.is_none() && !session.console.has_ended() {
            session.say(lang.cancelled());
            self.show_board(session, frame, picture::update);
        }
        Ok(turn.unwrap_or(Turn::Looked))
    }

    fn show(&mut self, session: &mut Session, turn: Turn, frame: &Frame) {
        self.shows_full_menu &= turn == Turn::Arrived;
        let (lang, Some(game)) = (session.console.lang, &self.saved.current) else { return };
        match turn {
            Turn::Arrived | Turn::Started => {
                if frame.is_scored() && !game.is_over() {
                    stakes::announce(session, game);
                }
                session.say(lang.recap(picture::summary(game, lang)));
                session.console.say_once(lang.recap(lang.board_queries()));
            }
            Turn::Moved | Turn::Advanced => session.say(picture::landing(game, lang)),
            Turn::Undone => {}
            _ => return,
        }
        let before = self.rung_before.take().filter(|_| frame.is_scored());
        let change = before.and_then(|before| stakes::rung_change(session, game, before));
        if game.machine_on_turn().is_none() {
            let draw = if frame.topic().is_some() { picture::in_a_puzzle } else { picture::update };
            self.show_board(session, frame, draw);
            session.say(change.unwrap_or_default());
        }
    }

    fn judge(&mut self, console: &Console, topic: Option<Topic>) -> Verdict {
        let Some(&last) = self.game().moves().last() else { panic!("there is no move to judge") };
        let game = self.game();
        let (before, column) = (game.before(Ply(game.moves().len())), last.cell.column());
        console.think(|| match topic {
            Some(Topic::Conecta4(lesson)) => lessons::verdict(console, &before, column, lesson),
            _ => hint::verdict(console, &before, column),
        })
    }

    fn games(&self) -> Games {
        Games { conecta4: self.saved.clone(), ..Games::default() }
    }

    fn record(&self) -> Option<Record> {
        self.saved.current.clone().map(Record::Conecta4)
    }
}
