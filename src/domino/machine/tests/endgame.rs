//! Exact play, against plain minimax on the real game.

use super::after;
use crate::common::{Level, Outcome, Seed};
use crate::domino::advice::judgement::advise;
use crate::domino::machine::choose;
use crate::domino::machine::search::endgame;
use crate::domino::machine::search::goal::Rated;
use crate::domino::machine::search::opponent::Opponent;
use crate::domino::rules::testing::choices;
use crate::domino::rules::{Action, Game, Seat, Standing};

/// 1, 0 or -1 for a single game. For a hand, the points that it moves, as far as they count.
fn payoff(game: &Game, seat: Seat) -> Option<i16> {
    let Some(before) = game.standing() else {
        return Some(i16::from(game.outcome(seat)?.halves()) - 1);
    };
    let after = game.standing_after()?;
    let gain = |seat| after.points(seat).min(Standing::TARGET) - before.points(seat);
    Some(gain(seat) - gain(seat.other()))
}

pub fn minimax(game: &Game, seat: Seat) -> i16 {
    if game.allows(Action::Draw).is_ok() {
        let mut game = game.clone();
        game.act_legally(Action::Draw);
        return minimax(&game, seat);
    }
    payoff(game, seat).unwrap_or_else(|| {
        let payoffs = game.moves(game.turn()).map(|play| minimax(&after(game, play), seat));
        if game.turn() == seat { payoffs.max() } else { payoffs.min() }.unwrap()
    })
}

pub fn endgames() -> impl Iterator<Item = Game> {
    let held = |game: &Game| game.hand(Seat::User).len() + game.hand(Seat::Machine).len();
    choices().filter(move |game| game.boneyard().is_empty() && held(game) <= 11)
}

#[test]
fn the_endgame_agrees_with_plain_minimax() {
    for game in endgames().take(800) {
        let rated =
            advise(&game.view(), &Opponent::level(Level::Hard), Seed(5), 1, &mut |_, _| Vec::new());
        assert_eq!(rated.len(), game.view().moves().count());
        assert!(rated.is_sorted_by(|a, b| a.chance >= b.chance));
        for Rated { play, chance, proven, .. } in rated {
            let exact = minimax(&after(&game, play), game.turn());
            assert_eq!(proven, Some(exact), "{play:?} in {game:?}");
            if game.standing().is_none() {
                assert_eq!(chance, f64::from(exact + 1) / 2.0);
            }
        }
    }
}

#[test]
fn in_a_lost_hand_of_a_match_it_gives_away_as_few_points_as_it_can() {
    let is_lost_hand = |game: &Game| game.standing().is_some() && minimax(game, game.turn()) < 0;
    let mut with_a_worse_move = 0;
    for game in endgames().filter(is_lost_hand).take(200) {
        let result = |play| minimax(&after(&game, play), game.turn());
        let chosen =
            result(choose(&game.view(), Level::Hard, &Opponent::stranger(), Seed(6), 1).unwrap());
        assert_eq!(chosen, minimax(&game, game.turn()));
        with_a_worse_move += usize::from(game.view().moves().any(|play| result(play) < chosen));
    }
    assert!(with_a_worse_move > 100, "{with_a_worse_move}");
}

#[test]
fn hands_too_long_to_solve_get_estimates_that_do_not_claim_to_be_exact() {
    let is_too_long =
        |game: &Game| endgame::rate(&game.view(), &Opponent::stranger(), Seed(1)).is_none();
    let known_hands = choices().filter(|game| game.boneyard().is_empty()).take(20_000);
    let is_early = |game: &Game| game.board().chain().count() < 10;
    let view = known_hands.filter(is_early).find(is_too_long).unwrap().view();
    let rated = advise(&view, &Opponent::stranger(), Seed(1), 1, &mut |_, _| Vec::new());
    assert_eq!(rated.len(), view.moves().count());
    assert!(rated.iter().all(|each| each.proven.is_none() && (0.0..=1.0).contains(&each.chance)));
}

/// The score of `seat` playing as well as possible against a rival who moves at random.
fn against_chance(game: &Game, seat: Seat) -> f64 {
    if let Some(outcome) = game.outcome(seat) {
        return f64::from(outcome.halves()) / 2.0;
    }
    let scores: Vec<f64> =
        game.moves(game.turn()).map(|play| against_chance(&after(game, play), seat)).collect();
    match game.turn() == seat {
        true => scores.into_iter().fold(0.0, f64::max),
        false => scores.iter().sum::<f64>() / scores.len() as f64,
    }
}

#[test]
fn in_a_lost_endgame_it_leaves_the_rival_room_to_err() {
    let (mut chosen, mut best, mut first) = (0.0, 0.0, 0.0);
    let is_lost_game = |game: &Game| game.standing().is_none() && minimax(game, game.turn()) < 0;
    for game in endgames().filter(is_lost_game).take(300) {
        let hope = |play| against_chance(&after(&game, play), game.turn());
        chosen +=
            hope(choose(&game.view(), Level::Hard, &Opponent::stranger(), Seed(6), 1).unwrap());
        best += game.view().moves().map(hope).fold(0.0, f64::max);
        first += game.view().moves().next().map(hope).unwrap();
    }
    assert!(chosen > 0.9 * best && first < 0.8 * best, "{chosen} and {first} of {best}");
}

/// Whether `seat` can win when the other player always makes the easy level's move.
fn beats_easy(game: &Game, seat: Seat) -> bool {
    match game.outcome(seat) {
        Some(outcome) => outcome == Outcome::Win,
        None if game.turn() == seat => {
            game.moves(seat).any(|play| beats_easy(&after(game, play), seat))
        }
        None => beats_easy(&after(game, game.view().moves().heaviest().unwrap()), seat),
    }
}

#[test]
fn against_easy_a_lost_endgame_has_the_chance_that_easy_will_err() {
    let is_lost_game = |game: &Game| game.standing().is_none() && minimax(game, game.turn()) < 0;
    let (mut rated_high, mut right) = (0, 0);
    for game in endgames().filter(is_lost_game).take(200) {
        let best =
            advise(&game.view(), &Opponent::level(Level::Easy), Seed(1), 1, &mut |_, _| Vec::new())
                .remove(0);
        assert_eq!(best.proven, Some(-1));
        rated_high += usize::from(best.chance > 0.9);
        right +=
            usize::from(best.chance > 0.9 && beats_easy(&after(&game, best.play), game.turn()));
    }
    assert!(rated_high >= 15 && right == rated_high, "{right} of {rated_high}");
}
