//! `tapicu calibrate`: do moves that the hint rates 70% win 70% of the time?

use super::{Rival, play};
use crate::console::{Console, Progress};
use crate::domino::machine;
use crate::domino::rules::Seat;
use crate::random::Seed;
use crate::statistics::Mean;

/// The user follows the hint against `rival`. Each estimate of a move played is set against the
/// game's result, in bands ten points wide. The endgame's certainties are left out.
pub fn calibrate(console: &mut Console, rival: Rival, games: usize, seed: Seed, threads: usize) {
    let lang = console.lang;
    console.say(lang.calibration_title(rival.name(), games, seed.0));
    if !console.flush() {
        return;
    }
    let label = lang.playing("hint", rival.name());
    let played = Progress::map(label, threads, games, |index| {
        let seed = seed.branch(index);
        let (mut advice, mut chances) = (seed.branch(0), Vec::new());
        let outcome = play(seed, None, Seat::User, |seat, view, _| match seat {
            Seat::Machine => rival.choose(view, seed.branch(1)),
            Seat::User if !view.moves().is_choice() => view.moves().next(),
            Seat::User => {
                let best = *machine::advise(view, advice.advance(), 1).first()?;
                chances.extend(best.proven.is_none().then_some(100.0 * best.chance));
                Some(best.play)
            }
        });
        (chances, 50.0 * f64::from(outcome.halves()))
    });

    for band in (0..=10).map(|tenth| f64::from(tenth) * 10.0) {
        // One estimate a game and band, so that the results in a band are independent.
        let in_band = |chance: &&f64| (*chance / 10.0).round() * 10.0 == band;
        let pairs = || {
            played
                .iter()
                .filter_map(|(chances, points)| Some((*chances.iter().find(in_band)?, *points)))
        };
        if let moves @ 1.. = pairs().count() {
            let (rated, won) = (Mean::of(pairs().map(|p| p.0)), Mean::of(pairs().map(|p| p.1)));
            console.say(lang.calibration_row(rated.value, won, moves));
        }
    }
}
