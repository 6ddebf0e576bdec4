//! Dominoes at the prompts.
//!
//! - `picture`: draws the board, the hand and what happened.
//! - `request`: understands what the user typed on a turn.
//! - `advice`: the hint and the review.

mod advice;
mod picture;
mod request;
#[cfg(test)]
mod tests;

pub use advice::review;
use request::Request;

use super::machine;
use super::record::SavedGame;
use super::rules::{Action, Deal, Game, Move, Seat};
use crate::console::{Flow, Question, Quit};
use crate::level::Level;
use crate::outcome::Outcome;
use crate::parallel;
use crate::random::GameId;
use crate::saves::{Kind, Saves, already_checked};
use crate::score::{GameResult, Row};
use crate::session::Session;

/// Plays the saved game, or else a new one, until it ends or the user leaves.
pub fn play(session: &mut Session) -> Flow {
    let (lang, level) = (session.console.lang, session.domino_level());
    let record = session.store(|saves| saves.enter(Kind::Domino));
    let saved = match record.map(|record| already_checked(SavedGame::read(&record))) {
        Some(saved) => {
            session.console.say(lang.domino_resumed(&lang.level(level)));
            saved
        }
        None => {
            session.console.say(lang.domino_new(&lang.level(level)));
            let deal = Deal::shuffled(&mut session.seeds.deals.advance().random());
            SavedGame { id: GameId::fresh(), game: Game::new(deal) }
        }
    };
    let flow = Sitting { session, saved, level }.run();
    session.store(Saves::leave);
    flow
}

struct Sitting<'a> {
    session: &'a mut Session,
    saved: SavedGame,
    level: Level,
}

impl Sitting<'_> {
    fn run(&mut self) -> Flow {
        loop {
            self.machine_moves();
            // Output is sent at the next prompt or pause, so whatever the user sees has been saved.
            if let Some(outcome) = self.saved.game.outcome(Seat::User) {
                self.record(outcome);
                picture::show_ending(&mut self.session.console, &self.saved.game, outcome);
                return Ok(());
            }
            self.save();
            match self.user_action()? {
                None => return Ok(()),
                Some(Action::Resign) => {
                    self.act(Action::Resign);
                    self.record(Outcome::Loss);
                    return Err(Quit);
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
            self.act(choice.map_or(Action::Draw, Action::Play));
        }
    }

    /// Asks until the user does something legal, or leaves (`None`).
    fn user_action(&mut self) -> Flow<Option<Action>> {
        let (game, lang) = (&self.saved.game, self.session.console.lang);
        let question =
            picture::turn_question(&self.session.console, game, self.session.is_saving());
        loop {
            match self.session.console.ask(&question, |answer| request::read(answer, game, lang))? {
                Request::Do(action) => return Ok(Some(action)),
                Request::Leave => return Ok(None),
                Request::Hint => advice::hint(self.session, &game.view()),
                Request::EitherSide(tile) => {
                    let question = Question {
                        options: lang.fits_both_ends(&tile.to_string()),
                        prompt: lang.side_prompt(),
                        help: lang.side_help(),
                        ..Question::default()
                    };
                    let side =
                        self.session.console.ask(&question, |a| request::read_side(a, lang))?;
                    if let Some(side) = side {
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

    fn save(&mut self) {
        self.session.store(|saves| saves.save(Kind::Domino, self.saved.write()));
    }

    fn record(&mut self, outcome: Outcome) {
        let result = GameResult { id: self.saved.id.clone(), rows: vec![(Row::Domino, outcome)] };
        let game = self.saved.write();
        self.session.store(|saves| saves.finish(Kind::Domino, None, game, Some(result)));
    }
}
