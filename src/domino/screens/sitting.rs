//! Takes turns until the game or the match ends, and saves and scores it.

use super::ending::{self, Pause};
use super::picture::{self, Terms};
use super::request::{self, Request};
use super::{count, deal, hint, review};
use crate::console::{Flow, Quit};
use crate::domino::machine::{self, Opponent};
use crate::domino::memory;
use crate::domino::record::SavedGame;
use crate::domino::rules::{Action, Move, Seat, Standing};
use crate::level::Level;
use crate::outcome::Outcome;
use crate::parallel;
use crate::saves::{Record, Study};
use crate::session::Session;

pub struct Sitting<'a> {
    pub session: &'a mut Session,
    pub saved: SavedGame,
    pub level: Level,
    /// The finished game or hand that is played again, if this is practice. That writes nothing.
    pub retried: Option<&'a Record>,
}

/// Why the turns stopped.
#[derive(PartialEq, Eq)]
enum Stop {
    Ended,
    UserLeft,
}

impl Sitting<'_> {
    pub fn run(&mut self) -> Flow {
        loop {
            if let Some(standing) = self.saved.game.next_standing() {
                if !self.wants_next_hand(standing)? {
                    return Ok(());
                }
                self.start_hand(standing);
            }
            if self.take_turns()? == Stop::UserLeft {
                return Ok(());
            }
            // Output is sent at the next prompt or pause, so whatever the user sees has been saved.
            self.finish(self.saved.game.final_outcome(Seat::User));
            let is_practice = self.is_practice();
            ending::show(&mut self.session.console, &self.saved.game, is_practice);
            if is_practice || self.saved.game.next_standing().is_none() {
                return Ok(());
            }
        }
    }

    fn take_turns(&mut self) -> Flow<Stop> {
        let user = self.recall_user();
        loop {
            self.machine_moves(&user);
            if self.saved.game.is_over() {
                return Ok(Stop::Ended);
            }
            self.save();
            match self.user_action()? {
                None => return Ok(Stop::UserLeft),
                Some(Action::Resign) => {
                    self.act(Action::Resign);
                    return Err(self.resign());
                }
                Some(action) => self.act(action),
            }
        }
    }

    /// What earlier games have taught of the user, if this level makes use of it.
    fn recall_user(&mut self) -> Opponent {
        if self.level != Level::Hard {
            return Opponent::stranger();
        }
        let mut studied = self.session.store(|saves| saves.studied());
        // In a retry, the machine knows no more than it did the first time.
        studied.retain(|record| Some(record) != self.retried);
        machine::learn(&memory::lessons(&studied))
    }

    fn machine_moves(&mut self, user: &Opponent) {
        let mut has_just_played = false;
        while self.saved.game.turn() == Seat::Machine && !self.saved.game.is_over() {
            if has_just_played && self.session.console.is_interactive() {
                self.save();
                self.session.console.pause();
            }
            let (view, seed) = (self.saved.game.view(), self.session.seeds.machine.advance());
            let choose = || machine::choose(&view, self.level, user, seed, parallel::cores());
            let choice = self.session.console.think(choose);
            has_just_played = choice.is_some();
            self.saved.level = Some(self.saved.level.unwrap_or(self.level).min(self.level));
            self.act(choice.map_or(Action::Draw, Action::Play));
        }
    }

    /// Asks until the user does something legal, or leaves (`None`).
    fn user_action(&mut self) -> Flow<Option<Action>> {
        let (terms, lang) = (self.terms(), self.session.console.lang);
        let question = picture::turn_question(&self.session.console, &self.saved.game, terms);
        loop {
            let (console, game) = (&mut self.session.console, &self.saved.game);
            match console.ask(&question, |answer| request::read(answer, game, lang))? {
                Request::Do(action) => return Ok(Some(action)),
                Request::Leave => return Ok(None),
                Request::Hint => {
                    self.saved.note_hint();
                    self.save();
                    hint::show(&mut self.session.console, &self.saved.game.view(), self.level);
                }
                Request::Count => count::show(console, &game.view()),
                Request::EitherSide(tile) => {
                    if let Some(side) = request::ask_side(console, tile)? {
                        return Ok(Some(Action::Play(Move::Lay(tile, side))));
                    }
                }
            }
        }
    }

    /// Does an action that was found legal, and tells what happened.
    fn act(&mut self, action: Action) {
        let events = self.saved.game.act_legally(action).to_vec();
        picture::narrate(&mut self.session.console, &self.saved.game, &events);
    }

    fn wants_next_hand(&mut self, standing: Standing) -> Flow<bool> {
        loop {
            let is_saved = self.session.is_saving();
            match ending::ask_between_hands(&mut self.session.console, standing, is_saved)? {
                Pause::NextHand => return Ok(true),
                Pause::Leave => return Ok(false),
                Pause::Review => {
                    let level = self.saved.level.unwrap_or(self.level);
                    review::show(&mut self.session.console, &self.saved.game, level);
                    self.session.console.say("");
                }
                Pause::Resign => return Err(self.resign()),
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

    fn resign(&mut self) -> Quit {
        self.finish(Some(Outcome::Loss));
        let lang = self.session.console.lang;
        let farewell = if self.is_practice() { lang.goodbye() } else { lang.you_resign() };
        self.session.console.say(farewell);
        Quit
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
            self.session.store(|saves| saves.save(self.saved.kind(), self.saved.write()));
        }
    }

    /// Hands the game to the review and the machine, and scores `outcome`. With none, the match
    /// stays saved.
    fn finish(&mut self, outcome: Option<Outcome>) {
        if self.is_practice() {
            return;
        }
        self.saved.level.get_or_insert(self.level);
        let (kind, game) = (self.saved.kind(), self.saved.write());
        let left = outcome.is_none().then(|| game.clone());
        let result = outcome.map(|outcome| self.saved.result(outcome));
        // Resigning between two hands ends the match with a hand that was studied when it ended.
        let has_just_ended = outcome == self.saved.game.final_outcome(Seat::User);
        let study = (has_just_ended && memory::lesson(&self.saved).is_some())
            .then(|| Study { game: game.clone(), memory: machine::MEMORY });
        self.session.store(|saves| saves.finish(kind, left, game, result, study));
    }
}
