//! Takes turns until the game or the match ends, and saves and scores it.

use super::ending::{self, Pause};
use super::request::{self, Request};
use super::{count, deal, hint, picture, practice, review};
use crate::coach::{Exit, Mode};
use crate::console::Answer;
use crate::domino::machine::search::opponent::Opponent;
use crate::domino::record::SavedGame;
use crate::domino::rules::{Action, Event, Move, Seat, Standing};
use crate::domino::{machine, memory};
use crate::level::Level;
use crate::parallel;
use crate::session::Session;
use crate::store::{Games, Record, Store};
use crate::text::join_lines;

pub struct Sitting<'a> {
    pub session: &'a mut Session,
    pub saved: SavedGame,
    pub level: Level,
    pub mode: Mode,
}

/// Why play stopped before the end of the game or the hand.
enum Stop {
    Exit(Exit),
    /// The game has gone on in the file, where it is now this one, or has ended there.
    MovedOn(Option<Box<SavedGame>>),
}

impl<T: Into<Exit>> From<T> for Stop {
    fn from(exit: T) -> Self {
        Self::Exit(exit.into())
    }
}

impl Sitting<'_> {
    pub fn run(mut self) -> Exit {
        loop {
            match self.play_to_the_end() {
                Ok(()) | Err(Stop::MovedOn(None)) => return Exit::Menu(self.mode),
                Err(Stop::MovedOn(Some(saved))) => self.saved = *saved,
                Err(Stop::Exit(exit)) => return exit,
            }
        }
    }

    fn play_to_the_end(&mut self) -> Result<(), Stop> {
        let mut is_entry = true;
        loop {
            if let Some(standing) = self.saved.game.next_standing() {
                self.wait_for_next_hand(standing)?;
                self.start_hand(standing);
            }
            self.recap(std::mem::take(&mut is_entry));
            self.take_turns()?;
            // Output is sent at the next prompt or pause, so whatever the user sees has been saved.
            self.finish();
            ending::show(&mut self.session.console, &self.saved.game, &self.mode);
            if !self.mode.counts() || self.saved.game.next_standing().is_none() {
                return Ok(());
            }
        }
    }

    /// The hand that is about to be played and, on entry, the table and the options.
    fn recap(&mut self, is_entry: bool) {
        let options = picture::options(self.session, &self.mode);
        let (console, game) = (&mut self.session.console, &self.saved.game);
        let (lang, mut lines) = (console.lang, vec![picture::hand(console, game)]);
        if is_entry {
            // Practice enters again at each position.
            let keys = join_lines(&[options, lang.table_queries()]);
            let keys = if self.mode.counts() { keys } else { console.once(keys) };
            lines.extend([picture::table(console, game), keys]);
        }
        console.say(lang.recap(join_lines(&lines)));
    }

    fn take_turns(&mut self) -> Result<(), Stop> {
        let user = self.recall_user();
        loop {
            self.machine_moves(&user);
            if self.saved.game.is_over() {
                return Ok(());
            }
            self.save();
            let action = self.user_action()?;
            let (view, level) = (self.saved.game.view(), self.level);
            self.act(action);
            if let Action::Play(play) = action {
                let judge = |console: &_| practice::verdict(console, &view, play, level);
                self.mode.note_move(self.session, judge);
            }
            if action == Action::Resign {
                return Err(self.resign());
            }
        }
    }

    /// What earlier games have taught of the user, if this level makes use of it.
    fn recall_user(&mut self) -> Opponent {
        if self.level != Level::Hard {
            return Opponent::stranger();
        }
        let games = self.mode.earlier_games(self.session);
        Opponent::learnt_from(&memory::lessons(games.iter().filter_map(Record::as_domino)))
    }

    fn machine_moves(&mut self, user: &Opponent) {
        while self.saved.game.turn() == Seat::Machine && !self.saved.game.is_over() {
            let user_passed = self.saved.game.log().last() == Some(&(Seat::User, Event::Passed));
            if user_passed && self.session.console.is_interactive() {
                self.save();
                self.session.console.pause();
            }
            let (view, seed) = (self.saved.game.view(), self.session.seeds.machine.advance());
            let choose = || machine::choose(&view, self.level, user, seed, parallel::cores());
            let choice = self.session.console.think(choose);
            self.saved.level = Some(self.saved.level.unwrap_or(self.level).min(self.level));
            self.act(choice.map_or(Action::Draw, Action::Play));
        }
    }

    /// Asks until the user does something legal.
    fn user_action(&mut self) -> Result<Action, Stop> {
        let lang = self.session.console.lang;
        let question = picture::turn_question(self.session, &self.saved.game, &self.mode);
        loop {
            let read = |answer: &Answer| request::read(answer, &self.saved.game, lang);
            let request = self.mode.ask(self.session, &question, None, read)?;
            let (console, game) = (&mut self.session.console, &self.saved.game);
            let action = match request {
                Request::Do(action) => Some(action),
                Request::EitherSide(tile, ends) => request::ask_side(console, tile, ends)?
                    .map(|side| Action::Play(Move::Lay(tile, side))),
                Request::Leave => return Err(Exit::BACK.into()),
                Request::Hint => {
                    self.check_the_file()?;
                    self.mode.note_hint(self.session);
                    self.saved.note_hint();
                    self.save();
                    hint::show(&mut self.session.console, &self.saved.game.view(), self.level);
                    None
                }
                Request::Count => {
                    count::show(console, &game.view());
                    None
                }
                Request::Table => {
                    console.say(lang.recap(picture::table(console, game)));
                    None
                }
                Request::Hand => {
                    console.say(lang.recap(picture::hand(console, game)));
                    None
                }
            };
            if let Some(action) = action {
                return self.check_the_file().map(|()| action);
            }
        }
    }

    /// Stops if the game went on elsewhere while the user was thinking.
    fn check_the_file(&mut self) -> Result<(), Stop> {
        match self.session.store(Store::reload_if_moved_on) {
            Some(games) => Err(Stop::MovedOn(games.domino.or(games.hand).map(Box::new))),
            None => Ok(()),
        }
    }

    /// Does an action that was found legal, and tells what happened.
    fn act(&mut self, action: Action) {
        let events = self.saved.game.act_legally(action).to_vec();
        picture::narrate(&mut self.session.console, &self.saved.game, &events);
    }

    fn wait_for_next_hand(&mut self, standing: Standing) -> Result<(), Stop> {
        let hand = Record::Domino(self.saved.clone());
        loop {
            match ending::ask_between_hands(self.session, &hand, standing)? {
                Pause::NextHand => return self.check_the_file(),
                Pause::Leave => return Err(Exit::BACK.into()),
                Pause::Review => review::show(self.session, &self.saved),
                Pause::Resign => {
                    self.check_the_file()?;
                    self.saved.resigned_after = true;
                    return Err(self.resign());
                }
            }
        }
    }

    fn start_hand(&mut self, standing: Standing) {
        self.saved = self.saved.next_hand(deal(self.session, Some(standing)));
        let (console, number) = (&mut self.session.console, standing.hand_number());
        console.say(match standing.opener() {
            Seat::User => console.lang.you_open(number),
            Seat::Machine => console.lang.machine_opens(number),
        });
    }

    fn resign(&mut self) -> Stop {
        self.finish();
        let lang = self.session.console.lang;
        let farewell = if self.mode.counts() { lang.you_resign() } else { lang.goodbye() };
        self.session.console.say(farewell);
        Exit::Quit.into()
    }

    fn save(&mut self) {
        self.mode.store(self.session, |store| store.save(in_its_slot(self.saved.clone())));
    }

    /// Hands the game to the history and the score. A match that goes on stays saved.
    fn finish(&mut self) {
        self.saved.level.get_or_insert(self.level);
        let (record, result) = (Record::Domino(self.saved.clone()), self.saved.result());
        let left =
            if result.is_none() { in_its_slot(self.saved.clone()) } else { Games::default() };
        self.mode.store(self.session, |store| store.finish(record, result, left));
    }
}

pub fn in_its_slot(saved: SavedGame) -> Games {
    match saved.hand_number() {
        Some(_) => Games { hand: Some(saved), ..Games::default() },
        None => Games { domino: Some(saved), ..Games::default() },
    }
}
