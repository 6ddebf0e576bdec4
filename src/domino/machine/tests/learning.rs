//! What is learnt and noticed, against players whose style is known.

use std::ops::Range;

use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::common::{Random, Seed};
use crate::domino::machine::public::Public;
use crate::domino::machine::search::opponent::Opponent;
use crate::domino::machine::style::habit::{Habit, Theme, portrait};
use crate::domino::machine::style::learning::{Choice, Example};
use crate::domino::machine::style::{Policy, Trait};
use crate::domino::rules::testing::choices;
use crate::domino::rules::{Action, Deal, Game, Move, Pip, Seat, Tile, TileSet, View};

type Player = fn(&View, &mut Random) -> Option<Move>;

pub fn heaviest(view: &View, _: &mut Random) -> Option<Move> {
    view.moves().heaviest()
}

fn lightest(view: &View, _: &mut Random) -> Option<Move> {
    view.moves().min_by_key(|play| play.tiles().points())
}

fn aimless(view: &View, random: &mut Random) -> Option<Move> {
    view.moves().choose(random)
}

fn careless(view: &View, random: &mut Random) -> Option<Move> {
    if random.random_ratio(2, 5) { aimless(view, random) } else { view.moves().heaviest() }
}

fn doubles_then_low_tiles(view: &View, _: &mut Random) -> Option<Move> {
    let doubles = |play: &Move| play.tiles().iter().filter(|tile| tile.is_double()).count();
    view.moves().max_by_key(|play| (doubles(play), u8::MAX - play.tiles().points()))
}

fn follower(view: &View, _: &mut Random) -> Option<Move> {
    let kept = |play: &Move| view.hand - play.tiles();
    view.moves().max_by_key(|play| (kept(play) & play.ends_after(view.ends).fitting()).len())
}

fn network(view: &View, _: &mut Random) -> Option<Move> {
    Policy::tuned().best(&Public::of(view), view.hand)
}

/// The choices of `player` in a game for each seed.
pub fn examples(seeds: Range<u64>, player: Player) -> Vec<Example> {
    let example = |seed| {
        let mut random = Seed(seed).random();
        let (mut game, mut example) = (Game::new(Deal::shuffled(&mut random), None), Vec::new());
        while !game.is_over() {
            let (view, is_ours) = (game.view(), game.turn() == Seat::User);
            let play = if is_ours { player(&view, &mut random) } else { view.moves().heaviest() };
            example.extend(play.filter(|_| is_ours).and_then(|play| Choice::new(&view, play)));
            game.act_legally(play.map_or(Action::Draw, Action::Play));
        }
        example
    };
    seeds.map(example).collect()
}

/// The chance that `opponent` gives, on average, to the moves of `player` in games not seen.
fn foresight(opponent: &Opponent, player: Player) -> f64 {
    let later: Vec<Choice> = examples(1000..1100, player).into_iter().flatten().collect();
    let mut random = Seed(1).random();
    let chances = later.iter().map(|choice| choice.likelihood(opponent.draw_style(&mut random)));
    chances.sum::<f64>() / later.len() as f64
}

#[test]
fn the_traits_agree_with_plain_counts_on_the_real_game() {
    for game in choices().take(2000) {
        let (view, seat) = (game.view(), game.turn());
        let public = Public::of(&view);
        for (play, traits) in view.moves().zip(Policy::tuned().traits_of_moves(&public, view.hand))
        {
            let after = super::after(&game, play);
            let (kept, ends) = (after.hand(seat), after.board().ends().unwrap());
            let laid: Vec<Tile> = (view.hand - kept).iter().collect();
            let holds = |pip: &Pip| kept.iter().any(|tile| tile.has(*pip));
            let fitting = |tiles: TileSet| {
                tiles.iter().filter(|tile| tile.has(ends.left) || tile.has(ends.right)).count()
                    as f32
            };
            let expected = [
                laid.iter().map(|tile| f32::from(tile.points())).sum(),
                laid.iter().filter(|tile| tile.is_double()).count() as f32,
                Pip::all().filter(holds).count() as f32,
                fitting(kept),
                [ends.left, ends.right].into_iter().filter(holds).count() as f32,
                -fitting(view.unseen()),
                -fitting(view.unseen() - public.lacks[seat.other()].once),
            ];
            assert_eq!(traits[..Trait::Network as usize], expected, "{play:?} in {game:?}");
        }
    }
}

#[test]
fn ten_games_are_enough_to_foresee_most_moves_of_a_steady_player() {
    for player in [heaviest, lightest, doubles_then_low_tiles, network] {
        let before = foresight(&Opponent::stranger(), player);
        let after = foresight(&Opponent::learnt_from(&examples(0..10, player)), player);
        assert!(after > 0.72 && after > before + 0.1, "from {before} to {after}");
    }
}

#[test]
fn recent_games_count_most() {
    let history = |old, new| -> Vec<Example> {
        examples(0..10, old).into_iter().chain(examples(10..20, new)).collect()
    };
    for (old, new) in [(heaviest as Player, lightest as Player), (lightest, heaviest)] {
        let opponent = Opponent::learnt_from(&history(old, new));
        let (of_old, of_new) = (foresight(&opponent, old), foresight(&opponent, new));
        assert!(of_new > of_old + 0.15, "{of_old} and {of_new}");
    }
}

#[test]
fn a_stranger_is_still_reckoned_with_after_many_games() {
    let (opponent, mut random) =
        (Opponent::learnt_from(&examples(0..20, heaviest)), Seed(1).random());
    let is_sound = |_: &u32| opponent.draw_style(&mut random).weight(Trait::Points) == 0.0;
    assert!((50..200).contains(&(0..1000).filter(is_sound).count()));
}

#[test]
fn the_habits_noticed_are_the_players_own() {
    let (sought, avoided) =
        (|theme| Habit { theme, is_sought: true }, |theme| Habit { theme, is_sought: false });
    let players: [(Player, &[Habit]); 6] = [
        (heaviest, &[sought(Theme::Points)]),
        (careless, &[sought(Theme::Points)]),
        (lightest, &[avoided(Theme::Points)]),
        (doubles_then_low_tiles, &[sought(Theme::Doubles), avoided(Theme::Points)]),
        (follower, &[sought(Theme::Following)]),
        (network, &[sought(Theme::SoundMoves)]),
    ];
    for (index, (player, habits)) in players.into_iter().enumerate() {
        let noticed = portrait(&examples(0..20, player)).unwrap();
        assert_eq!(noticed.habits, habits, "player {index}");
    }
    let is_consistent = |player| portrait(&examples(0..20, player)).unwrap().is_consistent;
    assert!(is_consistent(heaviest) && !is_consistent(careless));
}

#[test]
fn nothing_is_noticed_in_random_moves_or_in_a_single_game() {
    for start in (0..2000).step_by(20) {
        assert_eq!(portrait(&examples(start..start + 1 + start / 100, aimless)), None, "{start}");
    }
    assert_eq!(portrait(&examples(0..1, heaviest)), None);
    assert_eq!(portrait(&[]), None);
}
