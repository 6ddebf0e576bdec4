//! The judgement of a turn, and its reasons.

use crate::domino::advice::ending;
use crate::domino::advice::judgement::Judgement;
use crate::domino::advice::reason::Reason;
use crate::domino::advice::review::Review;
use crate::domino::machine::search::goal::Goal;
use crate::domino::machine::search::opponent::Opponent;
use crate::domino::machine::tests::after;
use crate::domino::machine::tests::endgame::{endgames, minimax};
use crate::domino::rules::testing::{choices, random_game};
use crate::domino::rules::{Action, Game, Seat, Sighting};
use crate::level::Level;
use crate::outcome::Outcome;
use crate::ply::Ply;

#[test]
fn a_mistake_costs_five_points_and_its_figures_favour_the_better_move() {
    let (mut mistakes, mut explained) = (0, 0);
    let games = choices().filter(|game| game.standing().is_none()).step_by(7).take(30);
    for (game, level) in games.zip(Level::ALL.into_iter().cycle()) {
        let judgement = Judgement::of(game.view(), &Opponent::level(level), 1);
        for rated in &judgement.moves {
            let mistake = judgement.mistake(rated.play);
            assert_eq!(mistake.is_some(), judgement.best().chance - rated.chance >= 0.05);
            let Some(mistake) = mistake else { continue };
            if let Reason::Leads { to, chances: [best, other], .. } = mistake.reason {
                assert_eq!(best > other, to.is_good(), "{mistake:?}");
            }
            mistakes += 1;
            explained += usize::from(mistake.reason != Reason::Scattered);
        }
        assert_eq!(judgement.reason(judgement.best()), None);
    }
    assert!(mistakes > 30 && explained * 100 >= mistakes * 95, "{explained} of {mistakes}");
}

/// Plays `line` in the real game, which has to end there, with `payoff` kept by every move.
fn replay(line: &[Sighting], mut game: Game, payoff: i16) {
    let seats = [game.turn(), game.turn().other()];
    for (&sighting, seat) in line.iter().zip(seats.into_iter().cycle()) {
        if let Sighting::Played(play) = sighting {
            assert_eq!(game.turn(), seat);
            game.act_legally(Action::Play(play));
            assert_eq!(minimax(&game, seats[0]), payoff);
        } else {
            assert!(game.moves(seat).playable().is_empty());
        }
    }
    assert!(game.is_over());
    assert_eq!(game.is_closed(), line.ends_with(&[Sighting::Passed; 2]));
}

#[test]
fn a_solved_ending_gives_perfect_play_to_the_end_after_both_moves() {
    let mut counts = [0; 3];
    for game in endgames().take(500) {
        let (seat, judgement) =
            (game.turn(), Judgement::of(game.view(), &Opponent::level(Level::Hard), 1));
        for other in &judgement.moves {
            let moves = [judgement.best().play, other.play];
            let [better, worse] = moves.map(|play| after(&game, play));
            match judgement.reason(other) {
                Some(Reason::Solved(payoffs)) => {
                    assert!(payoffs[0] > payoffs[1]);
                    for (play, payoff) in moves.into_iter().zip(payoffs) {
                        let line = judgement.line(play, other).unwrap().turns;
                        assert_eq!(line[0], Sighting::Played(play));
                        replay(&line, game.clone(), payoff);
                    }
                    counts[0] += 1;
                }
                Some(Reason::Closes(ending)) => {
                    assert!(better.is_closed() && better.outcome(seat) == Some(Outcome::Win));
                    assert_eq!(better.showdown(seat), Some(ending));
                    counts[1] += 1;
                }
                Some(Reason::GoesOut) => {
                    assert!(better.hand(seat).is_empty() && !worse.hand(seat).is_empty());
                    counts[2] += 1;
                }
                reason => {
                    assert_eq!((reason, minimax(&better, seat)), (None, minimax(&worse, seat)))
                }
            }
        }
    }
    assert!(counts[0] > 100 && counts[1] > 0, "{counts:?}");
}

#[test]
fn a_chance_is_named_only_where_the_machine_threw_a_solved_ending_away() {
    let is_solvable = |game: &Game| {
        game.boneyard().is_empty()
            && game.hand(Seat::User).len() + game.hand(Seat::Machine).len() <= 11
    };
    let mut chances = 0;
    for end in (0..2000).map(|seed| random_game(seed).pop().unwrap()) {
        // Marking the other moves as hinted saves their search.
        let hinted = end.users_plays().filter(|(_, (game, _))| !is_solvable(game));
        let hinted = hinted.map(|(ply, _)| ply).collect();
        let Some(Ply(number)) = Review::of(&end, &hinted, &Opponent::level(Level::Hard), 2).chance
        else {
            continue;
        };
        let is_users =
            |(game, action): &(Game, Action)| game.turn() == Seat::User && *action != Action::Draw;
        let turns: Vec<(Game, Action)> = end.replay().filter(is_users).take(number).collect();
        let was_not_won = |(game, action): &(Game, Action)| matches!(*action, Action::Play(play) if is_solvable(game) && minimax(&after(game, play), Seat::User) <= 0);
        assert_eq!(minimax(&turns[number - 1].0, Seat::User), 1);
        assert!(turns[..number - 1].iter().any(was_not_won));
        chances += 1;
    }
    assert!(chances > 3, "{chances}");
}

#[test]
fn with_one_tile_to_draw_a_solved_ending_holds_of_the_real_deal() {
    let held = |game: &Game| game.hand(Seat::User).len() + game.hand(Seat::Machine).len();
    let is_near_the_end =
        |game: &Game| game.boneyard().len() == 1 && game.standing().is_none() && held(game) <= 9;
    let mut solved = 0;
    for game in choices().filter(is_near_the_end).take(60) {
        let (view, seat) = (game.view(), game.turn());
        let judgement = Judgement::of(view.clone(), &Opponent::level(Level::Hard), 1);
        for other in &judgement.moves {
            if let Some(payoffs) = ending::payoffs(&view, Goal::Game, judgement.best(), other) {
                let moves = [judgement.best().play, other.play];
                assert_eq!(payoffs, moves.map(|play| minimax(&after(&game, play), seat)));
                solved += 1;
            }
        }
    }
    assert!(solved > 5, "{solved}");
}
