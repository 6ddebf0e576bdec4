//! The hint's chances against how games really end.

use crate::common::{Level, Seed, parallel};
use crate::domino::advice::judgement::rate;
use crate::domino::machine::search::opponent::Opponent;
use crate::domino::rules::{Deal, Game};

/// The share of single games and of matches that following the hint wins at each level. They come
/// from the long runs in `docs/measurements.md`: a run short enough for a test would miss by more
/// than the hint may.
const WON: [(f64, f64); 3] = [(0.84, 0.98), (0.65, 0.72), (0.57, 0.51)];
const FAR_OFF: f64 = 0.05;
const DEALS: usize = 12;

#[test]
fn on_average_the_first_hint_gives_the_share_of_games_that_are_won() {
    for (level, (games, matches)) in Level::ALL.into_iter().zip(WON) {
        let machine = Opponent::level(level);
        let chances = parallel::map(2, DEALS, |index| {
            let game = Game::new(Deal::shuffled(&mut Seed(1).branch(index).random()), None);
            rate(&game.view(), &machine, 1, &mut |_, _| Vec::new())[0].chance
        });
        let mean = chances.iter().sum::<f64>() / DEALS as f64;
        assert!((mean - games).abs() < FAR_OFF, "{level:?}: games are rated {mean}");
        let start = machine.equity.at_the_start();
        assert!((start - matches).abs() < FAR_OFF, "{level:?}: matches are rated {start}");
    }
}
