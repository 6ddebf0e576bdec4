//! Takes turns until the game or the match ends, and saves and scores it.

use super::ending::{self, Pause};
use super::picture::{self, Terms};
use super::request::{self, Request};
use super::{count, deal, hint, review};
use crate::console::{Flow, Quit};
use crate::domino::machine;
use crate::domino::record::SavedGame;
use crate::domino::rules::{Action, Move, Seat, Standing};
use crate::level::Level;
use crate::outcome::Outcome;
use crate::parallel;
use crate::session::Session;

pub struct Sitting<'a> {
    pub session: &'a mut Session,
    pub saved: SavedGame,
    pub level: Level,
    /// Practice is a single game or hand, and writes nothing.
    pub is_practice: bool,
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
            ending::show(&mut self.session.console, &self.saved.game, self.is_practice);
            if self.is_practice || self.saved.game.next_standing().is_none() {
                return Ok(());
            }
        }
    }

    fn take_turns(&mut self) -> Flow<Stop> {
        loop {
            self.machine_moves();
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

    fn machine_moves(&mut self) {
        let mut has_just_played = false;
        while self.saved.game.turn() == Seat::Machine && !self.saved.game.is_over() {
            if has_just_played && self.session.console.is_interactive() {
                self.save();
                self.session.console.pause();
            }
            let (view, seed) = (self.saved.game.view(), self.session.seeds.machine.advance());
            let choose = || machine::choose(&view, self.level, seed, parallel::cores());
            let choice = self.session.console.think(choose);
            has_just_played = choice.is_some();
            self.saved.level = Some(self.saved.level.unwrap_or(self.level).min(self.level));
            self.act(choice.map_or(Action::Draw, Action::Play));
        }
    }

    /// Asks until the user does something legal, or leaves (`None`).
    fn user_action(&mut self) -> Flow<Option<Action>> {
        let (terms, game) = (self.terms(), &self.saved.game);
        let console = &mut self.session.console;
        let (question, lang) = (picture::turn_question(console, game, terms), console.lang);
        loop {
            match console.ask(&question, |answer| request::read(answer, game, lang))? {
                Request::Do(action) => return Ok(Some(action)),
                Request::Leave => return Ok(None),
                Request::Hint => hint::show(console, &game.view()),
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
                    review::show(&mut self.session.console, &self.saved.game);
                    self.session.console.say("");
                }
                Pause::Resign => return Err(self.resign()),
            }
        }
    }

    fn start_hand(&mut self, standing: Standing) {
        self.saved.game = deal(self.session, Some(standing));
        self.saved.level = None;
        let (console, number) = (&mut self.session.console, standing.hand_number());
        console.say(match standing.opener() {
            Seat::User => console.lang.you_open(number),
            Seat::Machine => console.lang.machine_opens(number),
        });
    }

    fn resign(&mut self) -> Quit {
        self.finish(Some(Outcome::Loss));
        let console = &mut self.session.console;
        console.say(if self.is_practice {
            console.lang.goodbye()
        } else {
            console.lang.you_resign()
        });
        Quit
    }

    fn terms(&self) -> Terms {
        Terms {
            is_practice: self.is_practice,
            is_saved: !self.is_practice && self.session.is_saving(),
        }
    }

    fn save(&mut self) {
        if !self.is_practice {
            self.session.store(|saves| saves.save(self.saved.kind(), self.saved.write()));
        }
    }

    /// Hands the game to the review and scores `outcome`. With none, the match stays saved.
    fn finish(&mut self, outcome: Option<Outcome>) {
        if self.is_practice {
            return;
        }
        self.saved.level.get_or_insert(self.level);
        let (kind, game) = (self.saved.kind(), self.saved.write());
        let left = outcome.is_none().then(|| game.clone());
        let result = outcome.map(|outcome| self.saved.result(outcome));
        self.session.store(|saves| saves.finish(kind, left, game, result));
    }
}
