//! The judgement of a turn, and its reasons.

use std::collections::HashSet;

use crate::common::{Level, Ply};
use crate::domino::advice::judgement::Judgement;
use crate::domino::advice::principle::{Fact, Principle};
use crate::domino::advice::review::{Review, Wanted};
use crate::domino::machine::search::opponent::Opponent;
use crate::domino::machine::tests::after;
use crate::domino::machine::tests::endgame::minimax;
use crate::domino::rules::testing::{choices, random_game};
use crate::domino::rules::{Action, Event, Game, Move, Moves, Pip, Seat, Tile, TileSet};

/// Whether `fact` is true of `play` in the real game, with its hidden tiles.
fn is_true(fact: &Fact, game: &Game, play: Move) -> bool {
    let (seat, mut next) = (game.turn(), game.clone());
    next.act_legally(Action::Play(play));
    let (hand, rivals) = (next.hand(seat), game.hand(seat.other()));
    let (ends, unseen) =
        (next.board().ends().unwrap(), rivals | TileSet::from_iter(game.boneyard().to_vec()));
    let carries = |tile: &Tile, pip| tile.halves().0 == pip || tile.halves().1 == pip;
    let with_pip = |tiles: TileSet, pip| tiles.iter().filter(|tile| carries(tile, pip)).count();
    match fact {
        Fact::TilesLeft(count) => hand.len() == *count,
        Fact::LastTile(tile, stoppers) => {
            let stops = |it: &Move| !it.ends_after(Some(ends)).fitting().contains(*tile);
            let stopping = Moves::of(unseen, Some(ends)).filter(stops).map(Move::tiles);
            let is_open = (unseen | *tile).meets(ends.fitting());
            let lone = stopping.filter(|tiles| tiles.len() == 1).collect::<TileSet>();
            hand == (*tile).into() && rivals.len() > 1 && is_open && *stoppers == lone
        }
        Fact::Closes(ending) => {
            let mut end = next.clone();
            while end.act(Action::Draw).is_ok() {}
            *ending == end.showdown(seat).filter(|_| end.is_closed())
        }
        Fact::Answers(shown, tiles) => {
            let fitting = unseen & ends.fitting();
            let has_drawn =
                game.log().iter().any(|it| matches!(it, (by, Event::Drew(_)) if *by != seat));
            let left_out = fitting - *tiles;
            *shown == ends
                && (*tiles - fitting).is_empty()
                && !left_out.meets(rivals)
                && (has_drawn || left_out.is_empty())
        }
        Fact::Doubles(count) => {
            (game.hand(seat) - hand).iter().filter(|tile| tile.is_double()).count() == *count
        }
        Fact::Stoppers(tiles) => unseen.iter().all(|tile| {
            let leaves_no_move = |(covered, other)| {
                carries(&tile, covered)
                    && with_pip(hand, other) + with_pip(hand, tile.opposite(covered)) == 0
            };
            let stops =
                [(ends.left, ends.right), (ends.right, ends.left)].into_iter().any(leaves_no_move);
            tiles.contains(tile) == (stops && !hand.is_empty())
        }),
        Fact::Leanings(leanings) => leanings.iter().all(|leaning| {
            let laid = game.replay().find(|(_, action)| {
                matches!(action, Action::Play(play) if play.tiles() == leaning.tile.into())
            });
            let Some((before, Action::Play(Move::Lay(_, side)))) = laid else { return false };
            let left = Move::Lay(leaning.tile, side).ends_after(before.board().ends());
            [ends.left, ends.right].contains(&leaning.pip)
                && before.turn() != seat
                && !game.boneyard().is_empty()
                && carries(&leaning.tile, leaning.pip)
                && leaning.opened
                    == (left.on(side) == leaning.pip || before.board().ends().is_none())
        }),
    }
}

#[test]
fn every_fact_is_true_of_the_real_game() {
    for game in choices().take(1500) {
        for (play, principle) in game.view().moves().flat_map(|it| Principle::ALL.map(|p| (it, p)))
        {
            let fact = principle.fact(&game.view(), play);
            assert!(is_true(&fact, &game, play), "{fact:?} of {play:?} in {game:?}");
        }
    }
}

#[test]
fn la_firme_is_the_last_tile_of_a_suit_at_an_end_and_never_a_double() {
    let mut found = 0;
    for view in choices().take(1500).map(|game| game.view()) {
        let Some(ends) = view.ends else { continue };
        let is_firm = |&(pip, tile): &(Pip, Tile)| {
            let mut left = (view.hand | view.unseen()).iter().filter(|it| !it.is_double());
            tile.has(pip) && !tile.is_double() && left.all(|it| it == tile || !it.has(pip))
        };
        let mut held = ends.pips().flat_map(|pip| view.hand.iter().map(move |tile| (pip, tile)));
        let firm = held.find(is_firm);
        assert_eq!(ends.firm(view.unseen(), view.hand), firm);
        found += usize::from(firm.is_some());
    }
    assert!(found > 50, "{found}");
}

/// Whether the first fact is better than the second, as a player would compare them.
fn is_less_true_of_the_worse(facts: &[Fact; 2]) -> bool {
    let lead = |ending: &Option<crate::domino::rules::Showdown>| {
        ending.map_or(0, |end| {
            (i32::from(end.rival.points()) - i32::from(end.hand.points())).signum()
        })
    };
    match facts {
        [Fact::TilesLeft(few), Fact::TilesLeft(more)] => few < more,
        [Fact::LastTile(_, none), Fact::LastTile(_, some)] => none.is_empty() && !some.is_empty(),
        [Fact::LastTile(_, stoppers), Fact::TilesLeft(more)] => *more > 1 || stoppers.is_empty(),
        [Fact::TilesLeft(0), Fact::LastTile(..)] => true,
        [Fact::Closes(good), Fact::Closes(poor)] => lead(good) > lead(poor),
        [Fact::Answers(_, few), Fact::Answers(_, more)]
        | [Fact::Stoppers(few), Fact::Stoppers(more)] => few.len() < more.len(),
        [Fact::Doubles(good), Fact::Doubles(poor)] => good > poor,
        [Fact::Leanings(good), Fact::Leanings(poor)] => {
            good.iter().any(|end| !end.opened && !poor.contains(end))
                || poor.iter().any(|end| end.opened && !good.contains(end))
        }
        _ => false,
    }
}

#[test]
fn a_mistake_costs_five_points_and_its_fact_is_true_and_less_true_of_the_worse_move() {
    let (mut costly, mut explained, mut principles) = (0, 0, HashSet::new());
    let games = choices().filter(|game| game.standing().is_none()).step_by(7).take(40);
    for (game, level) in games.zip(Level::ALL.into_iter().cycle()) {
        let (view, machine) = (game.view(), Opponent::level(level));
        let judgement = Judgement::of(view.clone(), &machine, 1);
        for rated in &judgement.moves {
            let is_costly = judgement.best().chance - rated.chance >= 0.1;
            costly += usize::from(is_costly);
            let Some(mistake) = judgement.mistake(rated.play) else { continue };
            explained += usize::from(is_costly);
            let (better, principle) = (mistake.better, mistake.principle);
            let facts = [better.play, rated.play].map(|play| principle.fact(&view, play));
            assert!(
                better.chance - rated.chance >= 0.05 && judgement.mistake(better.play).is_none()
            );
            assert!(is_true(&facts[0], &game, better.play));
            assert!(is_true(&facts[1], &game, rated.play));
            assert!(is_less_true_of_the_worse(&facts), "{facts:?}");
            assert!(level == Level::Hard || principle != Principle::CoverSuit);
            principles.insert(principle as usize);
        }
    }
    assert!(costly > 15 && explained * 100 >= costly * 80, "{explained} of {costly}");
    assert!(principles.len() >= 4, "{principles:?}");
}

#[test]
fn a_search_that_stops_early_gives_the_verdict_of_the_whole_one_unless_that_is_close() {
    let (machine, mut counts) = (Opponent::level(Level::Hard), [0; 2]);
    for game in (0..6).map(|seed| random_game(seed).pop().unwrap()) {
        let review = Review::of(&game, &[], &machine, Wanted::Verdicts, 1);
        for (ply, (before, play)) in
            game.users_plays().filter(|it| it.1.0.view().moves().is_choice())
        {
            let whole = Judgement::of(before.view(), &machine, 1);
            let Some(is_a_mistake) = whole.is_surely_a_mistake(play, 0.02) else { continue };
            assert_eq!(review.moments.iter().any(|moment| moment.ply == ply), is_a_mistake);
            counts[usize::from(is_a_mistake)] += 1;
        }
    }
    assert!(counts[0] > 5 && counts[1] > 5, "{counts:?}");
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
        let hinted: Vec<_> = hinted.map(|(ply, _)| ply).collect();
        let Some(Ply(number)) =
            Review::of(&end, &hinted, &Opponent::level(Level::Hard), Wanted::Verdicts, 2).chance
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
