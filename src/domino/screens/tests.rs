//! The fairness of the deal and of the screens, over many games played in memory.

use super::*;
use crate::domino::rules::testing::twins;
use crate::domino::rules::{HAND_SIZE, Tile};
use crate::random::Seed;
use crate::session::testing::in_memory;

/// Opens the domino screen, on the saved game `resumed` if there is one, and types `input`. Returns
/// what was printed, and the game that is saved then.
fn sit(
    resumed: Option<&Game>,
    input: &'static str,
    seed: Seed,
    level: Level,
) -> (String, Option<Game>) {
    let (mut session, transcript, _folder) = in_memory(input, seed, level);
    if let Some(game) = resumed.cloned() {
        session.store(|saves| {
            saves.save(Kind::Domino, SavedGame { id: GameId::fresh(), game }.write())
        });
    }
    let _ = play(&mut session);
    let saved = session.store(|saves| saves.enter(Kind::Domino));
    (transcript.text(), saved.map(|record| SavedGame::read(&record).unwrap().game))
}

#[test]
fn deals_and_draws_are_uniform_at_every_level() {
    const GAMES: usize = 280;
    let mut seeds = Seed(1);
    for level in Level::ALL {
        // Where each tile lies: in either hand, or in either half of the pile that is drawn from.
        let mut counts = [[0.0; 4]; Tile::COUNT];
        for _ in 0..GAMES {
            let game = sit(None, "v\n", seeds.advance(), level).1.unwrap();
            for (place, tile) in game.deal().tiles().iter().enumerate() {
                counts[tile.index()][place / HAND_SIZE] += 1.0;
            }
        }
        let expected = GAMES as f64 / 4.0;
        let chi_squared: f64 =
            counts.as_flattened().iter().map(|count| (count - expected).powi(2) / expected).sum();
        // The mean is 84 and the standard deviation 13.
        assert!((40.0..135.0).contains(&chi_squared), "{level:?}: {chi_squared}");
    }
}

#[test]
fn neither_the_turn_nor_the_hint_shows_anything_of_the_hidden_tiles() {
    for (game, twin) in twins(Seat::User).step_by(5).take(10) {
        let screen = |game| sit(Some(game), "h\nv\n", Seed(2), Level::Hard).0;
        let shown = screen(&game);
        assert_eq!(screen(&twin), shown);
        assert!(shown.contains("Se reanuda") && shown.contains('%'));
    }
}

#[test]
fn the_machines_reply_on_screen_does_not_depend_on_the_users_tiles() {
    for (game, twin) in twins(Seat::Machine).take(60) {
        for level in Level::ALL {
            let reply = |game| {
                let screen = sit(Some(game), "v\n", Seed(3), level).0;
                screen.lines().find(|line| line.starts_with("La máquina ")).unwrap().to_owned()
            };
            assert_eq!(reply(&twin), reply(&game));
        }
    }
}
