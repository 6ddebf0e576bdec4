//! The puzzles, against more deals than those that confirmed them.

use std::collections::HashSet;

use crate::common::{Course, GRADES, Level, Seed, parallel, toss};
use crate::domino::advice::judgement::advise;
use crate::domino::advice::principle::{Principle, leaning};
use crate::domino::advice::puzzle::{LEVEL, find};
use crate::domino::machine::{self, Opponent};
use crate::domino::rules::{Action, Deal, Game, Move, Pip, Seat, TileSet, View};
use crate::domino::screens::COURSE;

/// So many puzzles of a lesson, of each grade in turn, with their answers.
fn puzzles(principle: Principle, count: usize) -> Vec<(View, Move)> {
    let puzzle = |index| {
        let seed = Seed(7).branch(principle as usize).branch(index);
        let (game, known) =
            (find(&COURSE, principle, index % GRADES, seed), principle.taught(&COURSE));
        let (view, count) = (game.view(), Principle::FewAnswers);
        let answer = Course::choices(&principle.taught(&COURSE), &view)[0];
        assert_eq!(Course::choices(&known, &view), [answer], "{view:?}");
        for play in
            view.moves().filter(|&play| Course::ruling_out(&known, &view, play) == Some(count))
        {
            assert!(count.merit(&view, answer) - count.merit(&view, play) >= 2, "{view:?}");
        }
        let starts_small =
            index % GRADES == 0 && [count, Principle::LayDouble].contains(&principle);
        assert!(!starts_small || game.board().chain().len() <= 8, "{view:?}");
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

/// Each order of a puzzle has to be one that some game can fill, or the search would never end.
#[test]
fn every_lesson_has_puzzles_of_each_grade_for_each_toss_of_the_coins() {
    for (&principle, grade) in
        COURSE.iter().flat_map(|it| (0..GRADES).map(move |grade| (it, grade)))
    {
        for coins in [[false, false], [false, true], [true, false], [true, true]] {
            let seed = (0..).map(Seed).find(|&seed| toss(seed) == coins).unwrap();
            let view = find(&COURSE, principle, grade, seed).view();
            let answer = Course::choices(&principle.taught(&COURSE), &view)[0];
            let keeps_open = principle == Principle::Close && view.closed_by(answer).is_none();
            assert_eq!(keeps_open, principle == Principle::Close && coins[1]);
            assert!(view.moves().count() >= if grade == 0 || keeps_open { 2 } else { 3 });
        }
    }
}

/// The lesson on covering a suit says what the machine tends to hold.
#[test]
fn the_machine_holds_more_of_a_suit_that_it_opened_than_of_one_that_it_covered() {
    // For the suits covered and for those opened: the tiles held, and those expected by chance.
    let mut tiles = [[0.0; 2]; 2];
    for seed in (0..150).map(Seed) {
        let mut game = Game::new(Deal::shuffled(&mut seed.random()), None);
        while !game.is_over() {
            let (view, hand) = (game.view(), game.hand(Seat::Machine));
            let leanings = Pip::all().filter_map(|pip| leaning(&view, pip));
            for each in leanings.filter(|_| game.turn() == Seat::User) {
                let unseen = view.unseen() & TileSet::suit(each.pip);
                let [held, expected] = &mut tiles[usize::from(each.opened)];
                *held += (hand & unseen).len() as f64;
                *expected += (unseen.len() * hand.len()) as f64 / view.unseen().len() as f64;
            }
            let play = machine::choose(&view, Level::Normal, &Opponent::stranger(), seed, 1);
            game.act_legally(play.map_or(Action::Draw, Action::Play));
        }
    }
    let [covered, opened] = tiles.map(|[held, expected]| held / expected);
    println!("Of what chance would give it: covered {covered:.2}, opened {opened:.2}");
    assert!(covered < 0.95 && opened > 1.05, "{covered} {opened}");
}

#[test]
#[ignore = "takes minutes"]
fn two_hundred_puzzles_of_each_lesson_hold_with_ten_times_the_deals_and_defeat_the_blind_habits() {
    for &principle in COURSE.iter() {
        let puzzles = puzzles(principle, 200);
        // A habit picks a tile, and is right half of the time if that can go on either side.
        let solved = |habit: fn(&View, Move) -> bool| {
            let sides = |view: &View, answer: Move| {
                view.moves().filter(|it| it.tiles() == answer.tiles()).count()
            };
            let picked = puzzles.iter().filter(|it| habit(&it.0, it.1));
            picked.map(|(view, answer)| 2 / sides(view, *answer)).sum::<usize>() / 2
        };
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
