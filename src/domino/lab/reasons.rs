//! `tapicu calibrate --reasons`: do mistakes get a reason, and do its figures come true?

use super::calibration::Calibration;
use super::games::play;
use super::rival::Rival;
use crate::console::Console;
use crate::domino::advice::{Consequence, Judgement, Mistake, Reason, advise};
use crate::domino::machine::{Opponent, Sequel, World};
use crate::domino::rules::{Action, Game, Move, Seat};
use crate::parallel::Series;
use crate::random::Seed;
use crate::statistics::Mean;

/// A figure of a reason, and whether what it is about then happened.
type Forecast = (f64, bool);

impl Calibration {
    /// Judges the moves of `user`, and sets the figures of each reason against the real game after
    /// each of its two moves, by fifths.
    pub fn reasons(&self, console: &mut Console, user: Rival) {
        let lang = console.lang;
        let label = lang.playing(user.name(), self.rival.name());
        let Series { length, seed, .. } = self.series;
        console.say(lang.reasons_title(&label, &lang.games(length), seed.0));
        let games = console.run(label, self.series, |index| self.mistakes_of(user, index));
        let mistakes = || games.iter().flatten();
        let explained = mistakes().filter(|(reason, _)| *reason != Reason::Scattered).count();
        console.say(lang.mistakes_with_a_reason(explained, mistakes().count()));
        for fifth in 0..5 {
            let forecasts = mistakes().flat_map(|(_, forecasts)| forecasts);
            let is_in_fifth = |(chance, _): &&Forecast| ((5.0 * chance) as usize).min(4) == fifth;
            let forecasts: Vec<&Forecast> = forecasts.filter(is_in_fifth).collect();
            if !forecasts.is_empty() {
                let given = Mean::of(forecasts.iter().map(|(chance, _)| 100.0 * chance));
                let real = Mean::of(forecasts.iter().map(|(_, holds)| 100.0 * f64::from(*holds)));
                console.say(lang.calibration_row(given.value, real, forecasts.len()));
            }
        }
    }

    fn mistakes_of(&self, user: Rival, index: usize) -> Vec<(Reason, Vec<Forecast>)> {
        let (assumed, mut mistakes) = (self.assumed(), Vec::new());
        play(self.series.seed.branch(index), self.standing(), Seat::User, |game, seed| {
            if game.turn() == Seat::Machine {
                return self.rivals_move(game, index, seed);
            }
            let play = user.choose(&game.view(), &Opponent::stranger(), index, seed.branch(0))?;
            if game.moves(Seat::User).is_choice()
                && let Some(Mistake { played, best, reason, .. }) =
                    Judgement::of(game.view(), &assumed, 1).mistake(play)
            {
                let mut forecasts = Vec::new();
                if let Reason::Leads { to, chances, .. } = reason {
                    let happens = |play| self.happens(to, game.clone(), play, index, seed);
                    forecasts.extend(chances.into_iter().zip([best.0, played.0].map(happens)));
                }
                mistakes.push((reason, forecasts));
            }
            Some(play)
        });
        mistakes
    }

    /// Whether `consequence` follows `play` on the real deal, if the user then follows the hint.
    fn happens(
        &self,
        consequence: Consequence,
        mut game: Game,
        mut play: Move,
        index: usize,
        seed: Seed,
    ) -> bool {
        let mut moves_made = 0;
        let sequel = Sequel::record(World::of(&game), play, |_| {
            game.act_legally(Action::Play(play));
            while game.act(Action::Draw).is_ok() {}
            moves_made += 1;
            let is_settled = consequence.within().is_some_and(|turns| moves_made > 2 * turns);
            play = match game.turn() {
                seat if is_settled || !game.moves(seat).is_choice() => {
                    game.moves(seat).heaviest()?
                }
                Seat::Machine => self.rivals_move(&game, index, seed)?,
                Seat::User => advise(&game.view(), &self.assumed(), Seed(0), 1).first()?.play,
            };
            Some(play)
        });
        consequence.holds_in(&sequel)
    }
}
