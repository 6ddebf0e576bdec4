//! The puzzles, against more deals than those that confirmed them.

use std::collections::HashSet;

use crate::common::{Course, Seed, parallel};
use crate::domino::advice::judgement::advise;
use crate::domino::advice::principle::Principle;
use crate::domino::advice::puzzle::{LEVEL, find};
use crate::domino::machine::Opponent;
use crate::domino::rules::{Move, View};
use crate::domino::screens::COURSE;

/// So many puzzles of a lesson, of each grade in turn, with their answers.
fn puzzles(principle: Principle, count: usize) -> Vec<(View, Move)> {
    let puzzle = |index| {
        let seed = Seed(7).branch(principle as usize).branch(index);
        let (game, mistake) = find(&COURSE, principle, index % 3, seed);
        let (view, answer) = (game.view(), mistake.better.play);
        let taught = COURSE.split_inclusive(|&it| it == principle).next().unwrap();
        assert_eq!(Course::choices(taught, &view), [answer], "{view:?}");
        (view, answer)
    };
    (0..count).map(puzzle).collect()
}

/// The lead of `answer` over the next move, by the mean of so many `searches` with other seeds.
fn lead((view, answer): &(View, Move), searches: u64) -> f64 {
    let search = |seed| {
        advise(view, &Opponent::level(LEVEL), Seed(seed), parallel::cores(), &mut |_, _| Vec::new())
    };
    let rated = Vec::from_iter((1..=searches).flat_map(search));
    let chance = |play| rated.iter().filter(|it| it.play == play).map(|it| it.chance).sum::<f64>();
    let second = view.moves().filter(|play| play != answer).map(chance).fold(0.0, f64::max);
    (chance(*answer) - second) / searches as f64
}

fn lays_a_double(play: Move) -> bool {
    play.tiles().iter().any(|tile| tile.is_double())
}

#[test]
fn the_answer_of_a_puzzle_is_found_by_the_lessons_so_far_and_leads_in_another_search() {
    for &principle in COURSE.iter() {
        for puzzle in puzzles(principle, 2) {
            assert!(lead(&puzzle, 1) >= 0.05, "{puzzle:?}");
        }
    }
}

#[test]
fn the_lesson_on_doubles_also_has_doubles_that_should_wait() {
    let puzzles = puzzles(Principle::LayDouble, 6);
    assert!(puzzles.iter().all(|(view, _)| view.moves().any(lays_a_double)));
    let laid = puzzles.iter().filter(|(_, answer)| lays_a_double(*answer)).count();
    assert!((1..6).contains(&laid), "{laid}");
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_puzzles_of_each_lesson_hold_with_ten_times_the_deals_and_defeat_the_blind_habits() {
    for &principle in COURSE.iter() {
        let puzzles = puzzles(principle, 200);
        let solved =
            |habit: fn(&View, Move) -> bool| puzzles.iter().filter(|it| habit(&it.0, it.1)).count();
        // A habit counts as right if it picks the tile, whichever side that goes on.
        let habits = [
            solved(|_, answer| lays_a_double(answer)),
            solved(|view, answer| view.moves().heaviest().unwrap().tiles() == answer.tiles()),
            solved(|view, answer| {
                answer.tiles() == view.moves().playable().iter().next().unwrap().into()
            }),
        ];
        let holding = puzzles.iter().filter(|puzzle| lead(puzzle, 10) >= 0.05).count();
        let different =
            HashSet::<_>::from_iter(puzzles.iter().map(|(it, _)| (it.hand, it.unseen()))).len();
        println!(
            "{principle:?}: {holding} hold, {different} differ; double, heaviest, first: {habits:?}"
        );
        assert!(holding >= 194 && different >= 190 && habits.iter().all(|&solved| solved <= 120));
    }
}
