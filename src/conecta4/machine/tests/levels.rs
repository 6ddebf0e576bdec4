use std::collections::BTreeSet;

use super::*;
use crate::common::Rung;
use crate::conecta4::rules::Direction;

const HARD: Strength = Strength::Level(Level::Hard);

fn rung(number: u64) -> Strength {
    Strength::Ladder(Rung::from(number))
}

/// How many of 200 lone threats that run in `direction` are not blocked.
fn unblocked(strength: Strength, direction: Direction) -> usize {
    let is_lone = |position: &Position| {
        let (rival, playable) = (position.passed(), position.filled().landings());
        let wanted = rival.own().completing_along(direction) & playable;
        !position.can_win_now() && wanted.len() == 1 && wanted == rival.threats() & playable
    };
    let mut machine = Machine::default();
    let is_missed = |&(position, seed): &(Position, u64)| {
        !position.passed().wins_with(machine.choose(position, strength, Seed(seed)).unwrap())
    };
    positions(8..24).filter(is_lone).zip(0..200).filter(is_missed).count()
}

#[test]
fn every_level_and_rung_takes_a_win_in_one() {
    let mut machine = Machine::default();
    for (position, seed) in positions(20..40).filter(|each| each.can_win_now()).zip(0..20) {
        for strength in Level::ALL.map(Strength::Level).into_iter().chain((1..=12).map(rung)) {
            assert!(position.wins_with(machine.choose(position, strength, Seed(seed)).unwrap()));
        }
    }
}

#[test]
fn normal_and_hard_always_block_and_easy_does_not() {
    let (mut machine, mut missed_by_easy) = (Machine::default(), 0);
    let threatened =
        positions(8..40).filter(|each| !each.can_win_now() && each.passed().can_win_now());
    for (position, seed) in threatened.zip(0..60) {
        let mut blocks = |level| {
            let column = machine.choose(position, Strength::Level(level), Seed(seed));
            position.passed().wins_with(column.unwrap())
        };
        assert!(blocks(Level::Normal) && blocks(Level::Hard), "{position:?}");
        missed_by_easy += usize::from(!blocks(Level::Easy));
    }
    assert!((10..40).contains(&missed_by_easy), "{missed_by_easy}");
}

#[test]
fn the_ladder_overlooks_diagonals_first_and_a_column_only_on_its_two_lowest_rungs() {
    let [column, row, diagonal] = [Direction::Up, Direction::Right, Direction::UpRight]
        .map(|direction| unblocked(rung(2), direction));
    assert!(0 < column && column < row && row < diagonal, "{column} {row} {diagonal}");
    assert!(unblocked(rung(5), Direction::DownRight) > 10);
    for number in 3..=8 {
        assert_eq!(unblocked(rung(number), Direction::Up), 0, "rung {number}");
    }
}

#[test]
fn the_first_move_varies_at_every_level() {
    let mut machine = Machine::default();
    for strength in Level::ALL.map(Strength::Level).into_iter().chain([rung(1), rung(12)]) {
        let moves = (0..8).map(|seed| machine.choose(Position::default(), strength, Seed(seed)));
        assert!(moves.collect::<BTreeSet<_>>().len() > 1, "{strength:?}");
    }
}

#[test]
fn hard_opens_mostly_in_the_centre_and_seldom_repeats_a_line_from_either_seat() {
    let mut machine = Machine::default();
    let mut opening = |seed| machine.choose(Position::default(), HARD, Seed(seed)).unwrap();
    let central = (0..50).filter(|&seed| opening(seed).steps_in() == 2).count();
    assert!((35..50).contains(&central), "{central}");

    for start in ["", "3"] {
        // The rival always gives the same answer to a position.
        let line = |seed| {
            let (mut position, mut seed) = (after(start), Seed(seed));
            while position.discs() < 12 && !position.can_win_now() {
                let is_hard = position.discs() % 2 == start.len();
                let column = match is_hard {
                    true => machine.choose(position, HARD, seed.advance()),
                    false => machine.choose(position, Strength::Level(Level::Normal), Seed(0)),
                };
                position = position.after(column.unwrap());
            }
            position.canonical()
        };
        let lines = (0..10).map(line).collect::<BTreeSet<_>>().len();
        assert!(lines >= 3, "{lines} after {start:?}");
    }
}

#[test]
fn hard_keeps_the_outcome_that_it_has_on_either_side() {
    let (mut machine, oracle) = (Machine::default(), Oracle::new());
    for (position, seed) in positions(12..38).filter(|each| !each.can_win_now()).zip(0..80) {
        let column = machine.choose(position, HARD, Seed(seed)).unwrap();
        assert_eq!(oracle.outcome(position, column), oracle.best_outcome(position));
    }
}

#[test]
fn hard_takes_a_quick_loss_only_if_no_column_lasts_longer_and_a_quick_win_at_once() {
    let (mut machine, oracle, mut mattered) = (Machine::default(), Oracle::new(), 0);
    for (position, seed) in positions(18..36).filter(|each| !each.can_win_now()).zip(0..250) {
        let scores: Vec<i32> =
            position.columns().map(|each| oracle.score(position, each)).collect();
        let best = *scores.iter().max().unwrap();
        let chosen = oracle.score(position, machine.choose(position, HARD, Seed(seed)).unwrap());
        let is_quick = |score: i32| score != 0 && position.winners_moves(score) <= 5;
        assert!(chosen == best || !(is_quick(chosen) || is_quick(best)), "{position:?}");
        mattered += usize::from(best < 0 && scores.iter().any(|&each| each < best));
    }
    assert!(mattered > 30, "{mattered}");
}

#[test]
fn hard_holds_out_in_two_lost_positions_with_tempting_quick_losses() {
    let mut machine = Machine::default();
    for (moves, sound) in [("24455135132254326541122416", "1"), ("3645123352152246", "16")] {
        for seed in 0..8 {
            let column = machine.choose(after(moves), HARD, Seed(seed)).unwrap();
            assert!(sound.contains(&column.to_string()), "{column} after {moves}");
        }
    }
}
