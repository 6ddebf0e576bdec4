//! The fairness of the deal and the truth of the screens, over many games played in memory.

use super::screen::Screen;
use super::show_from;
use crate::common::{Level, Seed};
use crate::domino::record::SavedGame;
use crate::domino::rules::testing::{choices, random_game_or_hand, twins};
use crate::domino::rules::{Action, Deal, Game, HAND_SIZE, Pip, Seat, Tile};
use crate::domino::screens::habits;
use crate::store::{Games, Kind, Record};
use crate::ui::testing::in_memory;

/// Opens the domino screen, on the saved game `resumed` if there is one, and types `input`. Returns
/// what was printed, and the game that is saved then.
fn sit(resumed: Option<&Game>, input: &str, seed: Seed, level: Level) -> (String, Option<Game>) {
    sit_after(&[], resumed, input, seed, level)
}

/// The same, with games that the machine remembers.
fn sit_after(
    studied: &[Game],
    resumed: Option<&Game>,
    input: &str,
    seed: Seed,
    level: Level,
) -> (String, Option<Game>) {
    let (mut session, transcript, _folder) = in_memory(input, seed, level);
    let is_match = resumed.is_some_and(|game| game.standing().is_some());
    let kind = if is_match { Kind::Match } else { Kind::Domino };
    session.store(|store| {
        store.enter(kind);
        for game in studied {
            store.finish(Record::Domino(SavedGame::new(game.clone())), Games::default());
        }
        if let Some(game) = resumed {
            let saved = Some(SavedGame::new(game.clone()));
            store.save(
                Games { domino: saved.clone(), hand: saved, ..Games::default() }.of_kind(kind),
            );
        }
    });
    show_from(&mut session, Screen::Play(kind));
    let games = session.store(|store| store.enter(kind));
    (transcript.text(), games.domino.or(games.hand).map(|saved| saved.game))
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
fn the_turn_the_hint_and_the_count_show_nothing_of_the_hidden_tiles() {
    for (game, twin) in twins(Seat::User).step_by(5).take(10) {
        let screen = |game| sit(Some(game), "h\nc\nv\n", Seed(2), Level::Hard).0;
        let shown = screen(&game);
        assert_eq!(screen(&twin), shown);
        assert!(shown.contains("Se reanuda") && shown.contains('%') && shown.contains("Sin ver"));
    }
}

#[test]
fn the_count_is_true_of_the_real_tiles_and_fits_24_rows_with_the_turn() {
    let states = (0..120).flat_map(random_game_or_hand);
    for game in states.filter(|game| game.turn() == Seat::User && !game.is_over()) {
        let printed = sit(Some(&game), "c\n", Seed(1), Level::Easy).0;
        let screen = &printed[printed.find("Palo 0").unwrap()..];
        // One more row holds the question that was answered.
        assert!(screen.lines().count() < 24 && !screen.contains("(ninguna)"), "{screen}");

        let machine = game.hand(Seat::Machine);
        let mut unseen: Vec<Tile> = machine.iter().chain(game.boneyard().iter().copied()).collect();
        unseen.sort();
        let listed = screen.split_once("Sin ver:").unwrap().1.split_once("Tablero:").unwrap().0;
        assert!(
            listed
                .split('[')
                .skip(1)
                .map(|tile| Tile::parse(&tile[..5]).unwrap())
                .eq(unseen.clone())
        );

        let lacked =
            screen.split_once("Es seguro").map_or("", |(_, rest)| rest.lines().next().unwrap());
        for (pip, line) in Pip::all().zip(screen.lines()) {
            let laid = game.board().chain().filter(|&(a, b)| a == pip || b == pip).count();
            let own = game.hand(Seat::User).iter().filter(|tile| tile.has(pip)).count();
            let hidden = unseen.iter().filter(|tile| tile.has(pip)).count();
            let numbers = line.chars().filter_map(|c| Some(c.to_digit(10)? as usize));
            assert!(numbers.eq([pip.index(), laid, own, hidden]), "{screen}");
            let is_held = machine.iter().any(|tile| tile.has(pip));
            let is_worth_telling = !is_held && hidden > 0;
            assert!(is_worth_telling || !lacked.contains(&pip.to_string()), "{screen}");
        }
    }
}

/// A finished game in which both players shed their heaviest tile.
fn greedy_game(seed: u64) -> Game {
    let mut game = Game::new(Deal::shuffled(&mut Seed(seed).random()), None);
    while !game.is_over() {
        game.act_legally(game.view().moves().heaviest().map_or(Action::Draw, Action::Play));
    }
    game
}

/// The machine's next line in `game`.
fn reply(studied: &[Game], game: &Game, level: Level) -> String {
    let screen = sit_after(studied, Some(game), "v\n", Seed(3), level).0;
    screen.lines().find(|line| line.starts_with("La máquina ")).unwrap().to_owned()
}

#[test]
fn the_machines_reply_on_screen_does_not_depend_on_the_users_tiles() {
    let finished: Vec<Game> = (0..4).map(greedy_game).collect();
    for (game, twin) in twins(Seat::Machine).step_by(2).take(30) {
        for level in Level::ALL {
            assert_eq!(reply(&[], &twin, level), reply(&[], &game, level));
        }
        // Not even if the game in hand has found its way among the remembered ones.
        let hard = |game: &Game| {
            reply(&[&finished[..], std::slice::from_ref(game)].concat(), game, Level::Hard)
        };
        assert_eq!(hard(&twin), hard(&game));
    }
}

#[test]
fn only_a_finished_game_is_an_example() {
    for states in (0..200).map(random_game_or_hand) {
        let is_example = |game: &&Game| habits::example(&SavedGame::new((*game).clone())).is_some();
        assert!(states.iter().filter(is_example).eq(states.last()));
    }
}

#[test]
fn remembered_games_change_the_moves_of_hard_alone() {
    let studied: Vec<Game> = (0..10).map(greedy_game).collect();
    let changes = |level| {
        let mut games = choices().filter(|game| game.turn() == Seat::Machine).take(30);
        games.any(|game| reply(&studied, &game, level) != reply(&[], &game, level))
    };
    assert_eq!(Level::ALL.map(changes), [false, false, true]);
}
