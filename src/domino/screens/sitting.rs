//! Takes turns until the game or the match ends, and saves and scores it.

use super::ending::{self, Pause};
use super::picture::{self, Terms};
use super::request::{self, Request};
use super::{count, deal, hint, review};
use crate::console::{Flow, Quit};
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
    /// The finished game or hand that is played again, if this is practice. That writes nothing.
    pub retried: Option<&'a SavedGame>,
}

/// Why play stopped before the end of the game or the hand.
enum Stop {
    UserLeft,
    /// The game has gone on in the file, where it is now this one, or has ended there.
    MovedOn(Option<Box<SavedGame>>),
    Quit,
}

impl From<Quit> for Stop {
    fn from(Quit: Quit) -> Self {
        Self::Quit
    }
}

impl Sitting<'_> {
    pub fn run(&mut self) -> Flow {
        loop {
            match self.play_to_the_end() {
                Ok(()) | Err(Stop::UserLeft | Stop::MovedOn(None)) => return Ok(()),
                Err(Stop::MovedOn(Some(saved))) => self.saved = *saved,
                Err(Stop::Quit) => return Err(Quit),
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
            let is_practice = self.is_practice();
            ending::show(&mut self.session.console, &self.saved.game, is_practice);
            if is_practice || self.saved.game.next_standing().is_none() {
                return Ok(());
            }
        }
    }

    /// The hand that is about to be played and, on entry, the table and the options.
    fn recap(&mut self, is_entry: bool) {
        let (terms, console, game) = (self.terms(), &mut self.session.console, &self.saved.game);
        let (lang, mut lines) = (console.lang, vec![picture::hand(console, game)]);
        if is_entry {
            lines.extend([
                picture::table(console, game),
                picture::options(terms, lang),
                lang.table_queries(),
            ]);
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
            self.act(action);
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
        let history = self.session.store(Store::history);
        // In a retry, the machine knows no more than it did the first time.
        let games = history.iter().filter_map(Record::as_domino);
        Opponent::learnt_from(&memory::lessons(games.filter(|&game| Some(game) != self.retried)))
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
        let (terms, lang) = (self.terms(), self.session.console.lang);
        let question = picture::turn_question(&self.session.console, &self.saved.game, terms);
        loop {
            let (console, game) = (&mut self.session.console, &self.saved.game);
            let action = match console.ask(&question, |answer| request::read(answer, game, lang))? {
                Request::Do(action) => Some(action),
                Request::EitherSide(tile, ends) => request::ask_side(console, tile, ends)?
                    .map(|side| Action::Play(Move::Lay(tile, side))),
                Request::Leave => return Err(Stop::UserLeft),
                Request::Hint => {
                    self.check_the_file()?;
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
        loop {
            let is_saved = self.session.is_saving();
            match ending::ask_between_hands(&mut self.session.console, standing, is_saved)? {
                Pause::NextHand => return self.check_the_file(),
                Pause::Leave => return Err(Stop::UserLeft),
                Pause::Review => {
                    let level = self.saved.level.unwrap_or(self.level);
                    review::show(&mut self.session.console, &self.saved, level);
                }
                Pause::Resign => {
                    self.check_the_file()?;
                    self.saved.resigned_after = true;
                    return Err(self.resign());
                }
            }
        }
    }

    fn start_hand(&mut self, standing: Standing) {
        self.saved.game = deal(self.session, Some(standing));
        self.saved.level = None;
        self.saved.hinted.clear();
        let (console, number) = (&mut self.session.console, standing.hand_number());
        console.say(match standing.opener() {
            Seat::User => console.lang.you_open(number),
            Seat::Machine => console.lang.machine_opens(number),
        });
    }

    fn resign(&mut self) -> Stop {
        self.finish();
        let lang = self.session.console.lang;
        let farewell = if self.is_practice() { lang.goodbye() } else { lang.you_resign() };
        self.session.console.say(farewell);
        Stop::Quit
    }

    fn is_practice(&self) -> bool {
        self.retried.is_some()
    }

    fn terms(&self) -> Terms {
        Terms {
            is_practice: self.is_practice(),
            is_saved: !self.is_practice() && self.session.is_saving(),
        }
    }

    fn save(&mut self) {
        if !self.is_practice() {
            let games = in_its_slot(self.saved.clone());
            self.session.store(|store| store.save(games));
        }
    }

    /// Hands the game to the history and the score. A match that goes on stays saved.
    fn finish(&mut self) {
        if self.is_practice() {
            return;
        }
        self.saved.level.get_or_insert(self.level);
        let (record, result) = (Record::Domino(self.saved.clone()), self.saved.result());
        let left =
            if result.is_none() { in_its_slot(self.saved.clone()) } else { Games::default() };
        self.session.store(|store| store.finish(record, result, left));
    }
}

pub fn in_its_slot(saved: SavedGame) -> Games {
    match saved.hand_number() {
        Some(_) => Games { hand: Some(saved), ..Games::default() },
        None => Games { domino: Some(saved), ..Games::default() },
    }
}
