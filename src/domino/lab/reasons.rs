//! `tapicu calibrate --reasons`: do costly moves get a principle?

use super::calibration::Calibration;
use super::games::play;
use super::rival::Rival;
use crate::common::Series;
use crate::domino::advice::Judgement;
use crate::domino::machine::Opponent;
use crate::domino::rules::Seat;
use crate::ui::Console;

impl Calibration {
    /// Counts the moves of `user` that cost 10 points or more, and those of them that are mistakes.
    pub fn reasons(&self, console: &mut Console, user: Rival) {
        let lang = console.lang;
        let label = lang.playing(user.name(), self.rival.name());
        let Series { length, seed, .. } = self.series;
        console.say(lang.reasons_title(&label, &lang.games(length), seed.0));
        let costly =
            console.run(label, self.series, |index| self.costly_moves(user, index)).concat();
        let explained = costly.iter().filter(|&&is_a_mistake| is_a_mistake).count();
        console.say(lang.costly_with_a_principle(explained, costly.len()));
    }

    /// Whether each costly move of one game is a mistake.
    fn costly_moves(&self, user: Rival, index: usize) -> Vec<bool> {
        let (assumed, mut costly) = (self.assumed(), Vec::new());
        play(self.series.seed.branch(index), self.standing(), |game, seed| {
            if game.turn() == Seat::Machine {
                return self.rivals_move(game, index, seed);
            }
            let play = user.choose(&game.view(), &Opponent::stranger(), index, seed.branch(0))?;
            if game.moves(Seat::User).is_choice() {
                let judgement = Judgement::of(game.view(), &assumed, 1);
                costly.extend(judgement.is_costly(play).then(|| judgement.mistake(play).is_some()));
            }
            Some(play)
        });
        costly
    }
}
