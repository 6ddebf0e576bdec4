//! Two games that a player cannot tell apart must give that player the same view. The machine
//! gets nothing else, and the tests of the screens check its moves on the same twins.

use crate::domino::rules::testing::twins;
use crate::domino::rules::{Event, Game, Move, Seat, Side, Sighting, View};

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
