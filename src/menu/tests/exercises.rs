//! An exercise is a value: its game need not be stored, or finished.

use crate::coach::{Exercise, Learner, Logbook, Source, Visit};
use crate::conecta4::rules::{Board, Column, Game, Name, Player};
use crate::domino::record::SavedGame;
use crate::domino::rules::testing::choices;
use crate::domino::rules::{Move, Seat, Side};
use crate::level::Level;
use crate::menu::practice::Practice;
use crate::menu::screen::Screen;
use crate::menu::show_from;
use crate::ply::Ply;
use crate::random::Seed;
use crate::session::testing::in_memory;
use crate::store::{History, Record};

/// All that is printed when `input` is typed at the next move of `game`, which no file holds.
fn practise(game: Record, ply: Ply, input: &str) -> String {
    let (mut session, transcript, folder) = in_memory(input, Seed(1), Level::Easy);
    let (book, learners) = (Logbook::new(&History::default(), Some(&game)), Learner::all_in(&game));
    let (learner, source) = (learners[0].clone(), Source::Position);
    let exercise = Exercise { game, ply: Some(ply), learner, source };
    let visit = Visit::new(&book.entries[0], learners);
    let practice = Practice { exercise, visit, has_next: false, awaits_try: true };
    show_from(&mut session, Screen::Practise(practice));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0, "a file was written");
    transcript.text()
}

#[test]
fn a_position_of_four_in_a_row_from_no_stored_game_is_practised() {
    let players = ["Ana", "Luis"].map(|name| Player::Person(Name::new(name).unwrap()));
    let mut game = Game::new(players, Board::default());
    for digit in "34343".chars() {
        game.play(game.turn(), Column::from_digit(digit).unwrap()).unwrap();
    }
    let printed = practise(Record::Conecta4(game), Ply(6), "1\no\n3\n");
    assert!(printed.split_once("Hay una mejor").unwrap().1.contains("\nBien"), "{printed}");
}

#[test]
fn a_position_of_dominoes_from_no_stored_game_is_practised() {
    let game = choices().filter(|game| game.turn() == Seat::User).nth(2).unwrap();
    let answers = game.moves(Seat::User).map(|play| match play {
        Move::Lay(tile, Side::Left) => format!("{tile} i\no\n"),
        Move::Lay(tile, Side::Right) => format!("{tile} d\no\n"),
        Move::Tapicu(_) => "p\no\n".into(),
    });
    let (answers, ply) = (Vec::from_iter(answers), Ply(game.count_users_plays() + 1));
    let printed = practise(Record::Domino(SavedGame::new(game)), ply, &answers.concat());
    let [good, poor] = ["\nBien", "\nHay una mejor"].map(|it| printed.matches(it).count());
    assert!(ply > Ply::FIRST && good > 0 && good + poor == answers.len(), "{printed}");
}
