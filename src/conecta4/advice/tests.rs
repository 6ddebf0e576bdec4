//! The advice against the solver, and against a plain scan of the lines of four.

use std::collections::HashSet;
use std::mem::discriminant;
use std::sync::LazyLock;

use rand::seq::IteratorRandom;

use super::explanation::Tip;
use super::hint::{analyse, hint};
use super::mistake::{Kind, Mistake};
use super::reason::Reason;
use super::review::Review;
use super::sequel::{KeyThreat, Sequel};
use super::threat::Threat;
use crate::conecta4::machine::Machine;
use crate::conecta4::machine::tests::{Oracle, boards, positions};
use crate::conecta4::rules::testing::all_lines;
use crate::conecta4::rules::{
    Board, Cell, Column, Direction, Disc, Game, Line, Name, Player, Strength,
};
use crate::conecta4::solver::{Bounds, Position};
use crate::level::Level;
use crate::outcome::Outcome;
use crate::random::Seed;

static LINES: LazyLock<Vec<Line>> = LazyLock::new(all_lines);

/// The lines that `disc` would complete on `cell`, which is empty.
fn completed(board: Board, disc: Disc, cell: Cell) -> impl Iterator<Item = &'static Line> {
    let is_made = move |each: &Cell| board.at(*each) == (*each != cell).then_some(disc);
    LINES.iter().filter(move |line| line.contains(&cell) && line.iter().all(is_made))
}

fn has(board: Board, disc: Disc, Threat { cell, direction }: Threat) -> bool {
    completed(board, disc, cell).any(|[first, second, ..]| match direction {
        Direction::Up => first.column() == second.column(),
        Direction::Right => first.row() == second.row(),
        Direction::UpRight => first.column() < second.column() && first.row() < second.row(),
        Direction::DownRight => first.row() > second.row(),
    })
}

fn is_playable(board: Board, cell: Cell) -> bool {
    board.landing(cell.column()) == Some(cell)
}

/// The columns where `disc` makes four in a row.
fn winning(board: Board, disc: Disc) -> Vec<Column> {
    let cells = Column::ALL.into_iter().filter_map(|column| board.landing(column));
    cells.filter(|&cell| completed(board, disc, cell).next().is_some()).map(Cell::column).collect()
}

/// The turns that the rival needs to win after `column`, or 99 if it does not.
fn survives(oracle: &Oracle, position: Position, column: Column) -> usize {
    let score = oracle.score(position, column);
    if score < 0 { position.winners_moves(score) } else { 99 }
}

/// Replays the line, in which every reply has to be the best, and checks the threats named.
fn check_sequel(sequel: &Sequel, (board, disc): (Board, Disc), oracle: &Oracle) {
    let (mut boards, mut turn) = (vec![board], disc);
    let score = oracle.score(Position::new(board, disc), sequel.first.column);
    assert_eq!(
        (sequel.line[0], sequel.first.bounds),
        (sequel.first.column, Bounds::exactly(score))
    );
    for &column in &sequel.line {
        let board = boards[boards.len() - 1];
        assert_eq!(board.ending(), None);
        let kept = oracle.score(Position::new(board, turn), column);
        assert_eq!(kept, if turn == disc { score } else { -score }, "{sequel:?}");
        boards.push(board.with(turn, column).unwrap());
        turn = turn.other();
    }
    let (last, discs) = (boards[boards.len() - 1], sequel.line.len());
    assert!(discs == 7 || (discs < 7 && last.ending().is_some()), "{sequel:?}");

    let favoured = if score > 0 { disc } else { disc.other() };
    let played = board.landing(sequel.first.column).unwrap();
    let is_above =
        |cell: Cell, low: Cell| (cell.column(), cell.row()) == (low.column(), low.row() + 1);
    let before_the_four = if last.ending().is_some() { boards[discs - 1] } else { last };
    let is_true = match sequel.key_threat {
        Some(KeyThreat::AtOnce(open)) => {
            discs <= 2 && has(board, favoured, open) && is_playable(board, open.cell)
        }
        Some(KeyThreat::Above(above)) => {
            discs == 2 && has(board, favoured, above) && is_above(above.cell, played)
        }
        Some(KeyThreat::TwoThreats([one, other])) => boards.iter().any(|&board| {
            let is_second = is_playable(board, other.cell) || is_above(other.cell, one.cell);
            score != 0
                && one != other
                && is_playable(board, one.cell)
                && is_second
                && has(board, favoured, one)
                && has(board, favoured, other)
        }),
        Some(KeyThreat::Wasted(own)) => {
            has(board, disc, own)
                && is_above(own.cell, played)
                && boards[2].at(own.cell) == Some(favoured)
        }
        Some(KeyThreat::Decisive(threat)) => score != 0 && has(before_the_four, favoured, threat),
        Some(KeyThreat::Gained(new)) => has(last, favoured, new) && !has(board, favoured, new),
        None => last.ending().is_none() || score == 0,
    };
    assert!(is_true, "{sequel:?} on {board:?}");
}

fn check_reason(
    reason: &Reason,
    start @ (board, disc): (Board, Disc),
    best: Column,
    oracle: &Oracle,
) {
    let (position, rival) = (Position::new(board, disc), disc.other());
    let survives = |column| survives(oracle, position, column);
    let off_centre = |column: Column| (2 * column.number()).abs_diff(7);
    let is_true = match reason {
        Reason::Wins(sequel) => {
            check_sequel(sequel, start, oracle);
            sequel.first.column == best && oracle.score(position, best) > 0
        }
        Reason::Blocks(threat) => {
            has(board, rival, *threat) && board.landing(best) == Some(threat.cell)
        }
        Reason::OnlyColumn => position.columns().eq([best]),
        Reason::RivalWinsAbove(threats) => {
            let is_opened = |threat: &Threat| {
                let next = board.with(disc, threat.cell.column()).unwrap();
                has(next, rival, *threat) && is_playable(next, threat.cell)
            };
            let fatal = position.columns().filter(|&column| survives(column) == 1);
            threats.iter().all(is_opened) && fatal.eq(threats.iter().map(|each| each.cell.column()))
        }
        Reason::Avoids(other) => {
            check_sequel(other, start, oracle);
            survives(other.first.column) < survives(best).min(5)
        }
        Reason::Draws => oracle.score(position, best) == 0,
        Reason::Centre => position.columns().all(|other| off_centre(other) >= off_centre(best)),
        Reason::HoldsOut(turns) => survives(best) == *turns,
        Reason::LooksBest => false,
    };
    assert!(is_true, "{reason:?} for column {best} of {board:?}");
}

#[test]
fn every_reason_is_a_fact_and_every_line_is_best_play() {
    let (mut machine, oracle) = (Machine::default(), Oracle::new());
    let (mut reasons, mut key_threates) = (HashSet::new(), HashSet::new());
    let moves = random_games().take(30).flat_map(|game| game.moves().to_vec());
    let starts = moves.map(|each| (each.before, each.disc)).chain(boards(20..48).take(200));
    for start @ (board, disc) in starts {
        let (analysis, reason) = hint(&mut machine, Position::new(board, disc));
        check_reason(&reason, start, analysis.best().column, &oracle);
        reasons.insert(discriminant(&reason));
        for column in analysis.columns {
            let sequel = Sequel::of(&mut machine, column);
            check_sequel(&sequel, start, &oracle);
            key_threates.extend(sequel.key_threat.as_ref().map(discriminant));
        }
    }
    assert_eq!((reasons.len(), key_threates.len()), (8, 6));
}

#[test]
fn the_hints_scores_are_true_and_its_best_column_is_the_most_central_of_the_best() {
    let (mut machine, oracle) = (Machine::default(), Oracle::new());
    for position in positions(20..47).take(100) {
        let analysis = analyse(&mut machine, position);
        for column in position.columns() {
            let score = Bounds::exactly(oracle.score(position, column));
            assert_eq!(analysis.of(column).unwrap().bounds, score);
        }
        let worth = |&column: &Column| {
            (oracle.score(position, column), position.passed().wins_with(column), column.steps_in())
        };
        assert_eq!(
            Some(worth(&analysis.best().column)),
            position.columns().map(|each| worth(&each)).max()
        );
    }
}

/// Ana as black against the machine, both playing at random from a board of some 20 discs. In
/// three games of four they avoid a loss in one, so that the game lasts.
fn random_games() -> impl Iterator<Item = Game> {
    boards(18..24).zip(0..).map(|((board, _), seed)| {
        let ana = Player::Person(Name::new("Ana").unwrap());
        let players = [ana, Player::Machine(Strength::Level(Level::Easy))];
        let (mut game, mut random) = (Game::new(players, board), Seed(seed).random());
        while !game.is_over() {
            let (board, disc) = (game.board(), game.turn());
            let columns = || Position::new(board, disc).columns();
            let is_safe =
                |&each: &Column| winning(board.with(disc, each).unwrap(), disc.other()).is_empty();
            let safe = columns().filter(is_safe).choose(&mut random).filter(|_| seed % 4 > 0);
            game.play(disc, safe.or(columns().choose(&mut random)).unwrap()).unwrap();
        }
        game
    })
}

/// The definition of a mistake, from the plain scan and the exact scores.
fn is_mistake(board: Board, disc: Disc, column: Column, oracle: &Oracle) -> bool {
    let position = Position::new(board, disc);
    let (own, rivals) = (winning(board, disc), winning(board, disc.other()));
    let longest = position.columns().map(|each| survives(oracle, position, each)).max().unwrap();
    let lasts = survives(oracle, position, column);
    let is_wrong = !own.is_empty()
        || (!rivals.is_empty() && !rivals.contains(&column))
        || oracle.outcome(position, column) < oracle.best_outcome(position)
        || (lasts <= 4 && longest >= lasts + 2);
    !own.contains(&column) && longest > 4 && is_wrong
}

#[test]
fn the_review_has_exactly_the_persons_mistakes_and_agrees_with_the_hint() {
    let (mut machine, oracle, mut kinds) = (Machine::default(), Oracle::new(), HashSet::new());
    for game in random_games().take(60) {
        let review = Review::of(&mut machine, &game);
        let mut had_good_answer = false;
        for (each, number) in game.moves().iter().zip(1..) {
            let (board, column) = (each.before, each.cell.column());
            let moment = review.moments.iter().find(|moment| moment.ply.0 == number);
            let is_wrong =
                each.disc == Disc::Black && is_mistake(board, each.disc, column, &oracle);
            assert_eq!(moment.is_some(), is_wrong, "move {number} of {game:?}");
            let Some(Mistake { kind, played, .. }) = moment.map(|moment| moment.mistake) else {
                continue;
            };
            let position = played.position;
            assert!(match kind {
                Kind::MissedWin(own) =>
                    has(board, Disc::Black, own) && is_playable(board, own.cell),
                Kind::MissedBlock(open) =>
                    has(board, Disc::White, open) && is_playable(board, open.cell),
                Kind::PlayedUnder(above) => {
                    has(board, Disc::White, above)
                        && above.cell == Cell::new(column, each.cell.row() + 1)
                }
                Kind::FellInTrap => (2..=4).contains(&survives(&oracle, position, column)),
                Kind::Turned(before, after) => {
                    (before, after)
                        == (oracle.best_outcome(position), oracle.outcome(position, column))
                }
            });
            let by_the_hint = Mistake::of(&analyse(&mut machine, position), column);
            assert_eq!(by_the_hint.map(|mistake| mistake.kind), Some(kind));
            had_good_answer |= oracle.best_outcome(position) != Outcome::Loss;
            kinds.insert(discriminant(&kind));
        }
        if let Some((number, offered)) = review.chance {
            let gift = game.moves()[number.earlier_moves()];
            let position = Position::new(gift.before, Disc::White);
            assert_eq!(oracle.outcome(position, gift.cell.column()), offered.reversed());
            assert!(gift.disc == Disc::White && oracle.best_outcome(position) > offered.reversed());
        }

        let Some(explanation) = review.explanation(&mut machine) else { continue };
        let worst = game.moves()[review.moments[0].ply.earlier_moves()];
        let (start, position) =
            ((worst.before, worst.disc), Position::new(worst.before, worst.disc));
        assert_eq!(oracle.best_outcome(position) != Outcome::Loss, had_good_answer);
        assert_eq!(explanation.better, hint(&mut machine, position).0.best().column);
        assert_eq!(explanation.punishment.first.column, worst.cell.column());
        check_sequel(&explanation.punishment, start, &oracle);
        check_reason(&explanation.reason, start, explanation.better, &oracle);
    }
    assert_eq!(kinds.len(), 5);
}

#[test]
fn a_tip_counts_the_lines_that_either_side_could_still_complete() {
    let person = |name| Player::Person(Name::new(name).unwrap());
    let mut game = Game::new(["Ana", "Luis"].map(person), Board::default());
    for digit in "4336".chars() {
        game.play(game.turn(), Column::from_digit(digit).unwrap()).unwrap();
    }
    let (mut machine, board) = (Machine::default(), game.moves()[3].before);
    let explanation = Review::of(&mut machine, &game).explanation(&mut machine).unwrap();
    let open_lines = |column: Column| {
        let is_open = |line: &Line| {
            Disc::BOTH.iter().any(|&disc| line.iter().all(|&cell| board.at(cell) != Some(disc)))
        };
        LINES
            .iter()
            .filter(|line| line.contains(&board.landing(column).unwrap()) && is_open(line))
            .count()
    };
    assert_eq!(
        explanation.tip,
        Some(Tip::OpenLines([explanation.better, Column::ALL[5]].map(open_lines)))
    );
}
