//! What the count says of the rival, against real and enumerated hands.

use crate::domino::advice::principle::{once_lacked, surely_lacks};
use crate::domino::machine::tests::{enumerable_choices, enumerate_hands};
use crate::domino::rules::testing::random_game_or_hand;
use crate::domino::rules::{Event, Game, Pip, TileSet};

fn has(hand: TileSet, pip: Pip) -> bool {
    hand.iter().any(|tile| tile.has(pip))
}

/// For each of the rival's draws, whether `pip` was at an end, and whether it kept a tile.
fn rivals_draws(game: &Game, pip: Pip) -> Vec<(bool, bool)> {
    let (mut replay, mut draws) = (game.restarted(), Vec::new());
    for action in game.actions() {
        let (ends, is_rival) = (replay.board().ends(), replay.turn() != game.turn());
        if let (true, [(_, Event::Drew(tiles)), passes @ ..]) =
            (is_rival, replay.act_legally(action))
        {
            let ends = ends.unwrap();
            draws.push(([ends.left, ends.right].contains(&pip), tiles.len() + passes.len() > 1));
        }
    }
    draws
}

#[test]
fn what_is_said_of_each_suit_is_true_of_the_real_hand_and_follows_later_draws() {
    let (mut sure, mut drawn_again) = (0, 0);
    for game in (0..400).flat_map(random_game_or_hand).filter(|game| !game.is_over()) {
        let (view, rival) = (game.view(), game.hand(game.turn().other()));
        for pip in Pip::all() {
            let is_sure = surely_lacks(&view, pip);
            let was_once = !is_sure && once_lacked(&view).any(|each| each == pip);
            assert!(!(is_sure && has(rival, pip)), "{pip} in {game:?}");

            let draws = rivals_draws(&game, pip);
            let last_want = draws.iter().rposition(|&(was_an_end, _)| was_an_end);
            let kept_since = last_want.map(|last| draws[last + 1..].iter().any(|&(_, kept)| kept));
            match kept_since {
                None => assert!(!was_once, "{pip} in {game:?}"),
                Some(false) => assert!(is_sure && !was_once, "{pip} in {game:?}"),
                Some(true) => assert_ne!(is_sure, was_once, "{pip} in {game:?}"),
            }
            sure += usize::from(is_sure);
            drawn_again += usize::from(was_once && has(rival, pip));
        }
    }
    assert!(sure > 1000 && drawn_again > 500, "{sure} and {drawn_again}");
}

#[test]
fn nothing_sure_is_missed() {
    for game in enumerable_choices().take(90) {
        let (hands, view) = (enumerate_hands(&game), game.view());
        for pip in Pip::all() {
            assert_eq!(surely_lacks(&view, pip), hands.keys().all(|&hand| !has(hand, pip)));
        }
    }
}
