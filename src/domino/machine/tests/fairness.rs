//! Two games that a player cannot tell apart must give that player the same view and the same moves.

use rand::seq::SliceRandom;

use crate::domino::machine::{advise, choose};
use crate::domino::rules::testing::{choices, replay_on};
use crate::domino::rules::{Deal, Event, Game, Move, Seat, Side, Sighting, Tile, View};
use crate::level::Level;
use crate::random::{Random, Seed};

/// All that the player on turn has seen, told from the game itself. `View` is what is being tested,
/// so it has no part in this.
fn public_facts(game: &Game) -> Vec<String> {
    let seen = |(seat, event): &(Seat, Event)| match event {
        Event::Drew(tiles) if *seat != game.turn() => format!("{seat:?} drew {}", tiles.len()),
        _ => format!("{seat:?} {event:?}"),
    };
    game.log().iter().map(seen).chain([format!("{:?}", game.hand(game.turn()))]).collect()
}

/// The same actions on a deal with the rival's hand and the boneyard shuffled together.
fn reshuffled(game: &Game, random: &mut Random) -> Option<Game> {
    let is_hidden = |tile: &Tile| {
        game.hand(game.turn().other()).contains(*tile) || game.boneyard().contains(tile)
    };
    let mut tiles = game.deal().tiles().to_vec();
    let mut hidden: Vec<Tile> = tiles.iter().copied().filter(is_hidden).collect();
    hidden.shuffle(random);
    for (old, new) in tiles.iter_mut().filter(|tile| is_hidden(tile)).zip(hidden) {
        *old = new;
    }
    replay_on(Deal::stacked(tiles)?, game)
}

/// Games with `seat` on turn, each with a twin: the same public facts, and another rival's hand.
fn twins(seat: Seat) -> impl Iterator<Item = (Game, Game)> {
    let mut random = Seed(1).random();
    let has_secrets = move |game: &Game| game.turn() == seat && !game.boneyard().is_empty();
    choices().filter(has_secrets).filter_map(move |game| {
        let twin = (0..200).filter_map(|_| reshuffled(&game, &mut random)).find(|twin| {
            twin.hand(seat.other()) != game.hand(seat.other())
                && public_facts(twin) == public_facts(&game)
        })?;
        Some((game, twin))
    })
}

fn assert_twins_look_the_same(view_of: impl Fn(&Game) -> View) {
    for seat in [Seat::Machine, Seat::User] {
        let mut after_a_draw = 0;
        for (game, twin) in twins(seat).take(1000) {
            assert_eq!(view_of(&twin), view_of(&game), "the view shows a hidden tile");
            let rival_drew = |(who, event): &_| *who != seat && matches!(event, &Event::Drew(_));
            after_a_draw += usize::from(game.log().iter().any(rival_drew));
        }
        assert!(after_a_draw > 100, "{after_a_draw}");
    }
}

#[test]
fn hidden_tiles_change_neither_players_view() {
    assert_twins_look_the_same(Game::view);
}

#[test]
#[should_panic(expected = "the view shows a hidden tile")]
fn a_view_that_shows_one_tile_of_the_rivals_is_caught() {
    assert_twins_look_the_same(|game| {
        let (mut view, leaked) = (game.view(), game.hand(game.turn().other()).iter().next());
        view.history.extend(leaked.map(|tile| Sighting::Played(Move::Lay(tile, Side::Right))));
        view
    });
}

#[test]
#[should_panic(expected = "the view shows a hidden tile")]
fn a_view_that_shows_the_next_tile_to_draw_is_caught() {
    assert_twins_look_the_same(|game| View {
        hand: game.view().hand | game.boneyard()[0],
        ..game.view()
    });
}

#[test]
fn hidden_tiles_change_no_move_and_no_hint() {
    for (game, twin) in twins(Seat::Machine).take(60) {
        for level in Level::ALL {
            let play = |game: &Game| choose(&game.view(), level, Seed(9), 2);
            assert_eq!(play(&twin), play(&game));
        }
    }
    for (game, twin) in twins(Seat::User).take(10) {
        assert_eq!(advise(&twin.view(), Seed(9), 2), advise(&game.view(), Seed(9), 2));
    }
}
