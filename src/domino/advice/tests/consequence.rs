//! What the play-outs record, and what is said of the table, against the real game.

use std::collections::HashSet;
use std::mem::discriminant;

use crate::domino::advice::clue::Clue;
use crate::domino::advice::consequence::Consequence;
use crate::domino::machine::search::goal::Rated;
use crate::domino::machine::search::playout::World;
use crate::domino::machine::search::sequel::Sequel;
use crate::domino::machine::tests::after;
use crate::domino::rules::testing::{choices, random_game_or_hand};
use crate::domino::rules::{Action, Event, Game, Move, Pip, Seat, TileSet};

fn ends(game: &Game) -> [Pip; 2] {
    let ends = game.board().ends().unwrap();
    [ends.left, ends.right]
}

/// Whether `consequence` followed the move made in `before`, told from the log of the `end`.
fn happened(consequence: Consequence, before: &Game, end: &Game) -> bool {
    let (own, later) = (before.turn(), &end.log()[before.log().len() + 1..]);
    let turns_of = |seat: Seat| {
        let events: Vec<&Event> = later.iter().filter(|e| e.0 == seat).map(|e| &e.1).collect();
        let turns = events.split_inclusive(|event| !matches!(event, Event::Drew(_)));
        Vec::from_iter(turns.map(|turn| matches!(turn[0], Event::Played(_))))
    };
    let is_stuck = |seat: Seat, within: Option<u8>| {
        // The log ends before the pass of a player who has nothing to draw in a closed game.
        let mut could_play = turns_of(seat);
        could_play.extend((end.is_closed() && end.turn() == seat).then_some(false));
        could_play.into_iter().take(within.map_or(99, usize::from)).any(|could| !could)
    };
    let goes_out =
        |seat, turns: u8| end.hand(seat).is_empty() && turns_of(seat).len() <= turns.into();
    let points = end.showdown(own).unwrap().points();
    match consequence {
        Consequence::RivalGoesOut(turns) => goes_out(own.other(), turns),
        Consequence::GoesOut(turns) => goes_out(own, turns),
        Consequence::RivalStuck(within) => is_stuck(own.other(), within),
        Consequence::Stuck(within) => is_stuck(own, within),
        Consequence::Closes(outcome) => end.is_closed() && end.outcome(own) == Some(outcome),
        Consequence::Hanged(double) => {
            let pip = double.halves().0;
            let laid = end.board().chain().filter(|&(a, b)| a == pip || b == pip).count();
            end.hand(own).contains(double) && laid == 6 && !ends(end).contains(&pip)
        }
        Consequence::Stranded(double) => end.hand(own).contains(double),
        Consequence::Scores(least) => points >= least,
        Consequence::Concedes(least) => points <= -least,
    }
}

fn plays(game: &Game) -> impl Iterator<Item = (Game, Move)> {
    game.replay().filter_map(|(before, action)| match action {
        Action::Play(play) => Some((before, play)),
        _ => None,
    })
}

#[test]
fn each_consequence_is_recorded_as_it_happened_and_is_sure_only_if_it_had_to_be() {
    let (mut kinds, mut sure) = (HashSet::new(), 0);
    for end in (0..200).map(|seed| random_game_or_hand(seed).pop().unwrap()) {
        let plays: Vec<(Game, Move)> = plays(&end).collect();
        for (index, (before, play)) in plays.iter().enumerate() {
            let mut later = plays[index + 1..].iter().map(|&(_, play)| play);
            let sequel = Sequel::record(World::of(before), *play, |_| later.next());
            let rated = Rated { play: *play, chance: 0.5, proven: None, sequels: vec![sequel] };
            let view = before.view();
            for each in Consequence::all(&view) {
                let happened = happened(each, before, &end);
                assert_eq!(each.holds_in(&sequel), happened, "{each:?}: {before:?} to {end:?}");
                kinds.extend(happened.then(|| discriminant(&each)));
                // A move that goes out never gets figures.
                if play.tiles() != view.hand {
                    let chance = each.chance_after(&view, &rated);
                    assert_eq!(chance > 0.5, happened, "{each:?}: {before:?} to {end:?}");
                    sure += usize::from(chance == f64::from(happened));
                }
            }
        }
    }
    assert!(kinds.len() == 9 && sure > 1000, "{} kinds, {sure} sure", kinds.len());
}

/// Whether `clue` is true of the `best` move and not of the `other`.
fn holds(clue: Clue, game: &Game, best: Move, other: Move) -> bool {
    let (seat, [better, worse]) = (game.turn(), &[best, other].map(|play| after(game, play)));
    let unseen: TileSet = game.hand(seat.other()) | TileSet::from_iter(game.boneyard().to_vec());
    let has = |tiles: TileSet, pip| tiles.iter().any(|tile| tile.has(pip));
    let fitting = |tiles: TileSet, table: &Game| {
        tiles.iter().filter(|tile| ends(table).iter().any(|&end| tile.has(end))).count()
    };
    let only_best = |holds: &dyn Fn(&Game) -> bool| holds(better) && !holds(worse);
    let both = |count: &dyn Fn(&Game) -> usize| [count(better), count(worse)];
    let answers = both(&|table| fitting(unseen, table));
    match clue {
        Clue::Squares(pip) => only_best(&|table| ends(table) == [pip; 2]) && ends(game) != [pip; 2],
        Clue::Firm(pip) => {
            !has(unseen, pip)
                && only_best(&|table| ends(table).contains(&pip) && has(table.hand(seat), pip))
        }
        Clue::Lacked(pip) => {
            let drew_for_it = |(before, action): (Game, Action)| {
                action == Action::Draw && before.turn() != seat && ends(&before).contains(&pip)
            };
            only_best(&|table| ends(table).contains(&pip)) && game.replay().any(drew_for_it)
        }
        Clue::Answers(few, many) => few < many && answers == [few, many],
        Clue::Read(shown) => [shown.left, shown.right] == ends(better) && answers[0] >= answers[1],
        Clue::Followers(many, few) => {
            many > few && both(&|table| fitting(table.hand(seat), table)) == [many, few]
        }
        Clue::KeepsSuit(pip) => only_best(&|table| has(table.hand(seat), pip)),
        Clue::Double => best.tiles().iter().all(|tile| tile.is_double()),
        Clue::LeavesOpen(pip) => only_best(&|table| ends(table).contains(&pip)),
        Clue::Points(few, many) => {
            few < many && [better, worse].map(|table| table.hand(seat).points()) == [few, many]
        }
    }
}

#[test]
fn every_kind_of_clue_is_given_and_each_is_true() {
    let mut kinds = HashSet::new();
    for game in choices().take(400) {
        let view = game.view();
        for (best, other) in view.moves().zip(view.moves().skip(1)) {
            for clue in Consequence::all(&view)
                .into_iter()
                .filter_map(|to| Clue::of(to, &view, [best, other]))
            {
                assert!(
                    holds(clue, &game, best, other),
                    "{clue:?}: {best:?}, {other:?} in {game:?}"
                );
                kinds.insert(discriminant(&clue));
            }
        }
    }
    assert_eq!(kinds.len(), 10);
}
