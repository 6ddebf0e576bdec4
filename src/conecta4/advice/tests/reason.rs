//! Mistakes, reasons, hints and reviews.

use std::collections::HashSet;
use std::sync::LazyLock;

use rand::seq::IteratorRandom;

use crate::common::{Level, Name, Outcome, Ply, Seed};
use crate::conecta4::advice::judgement::{Judgement, REASON_BUDGET, analyse, reason_for};
use crate::conecta4::advice::principle::{Principle, Threat, open_lines};
use crate::conecta4::advice::reason::Reason;
use crate::conecta4::advice::review::{Review, deciding_threats};
use crate::conecta4::machine::tests::{Oracle, boards, positions};
use crate::conecta4::machine::{BUDGET, Prover};
use crate::conecta4::rules::testing::all_lines;
use crate::conecta4::rules::{Board, Cell, Column, Direction, Disc, Game, Line, Player, Strength};
use crate::conecta4::solver::{Bounds, Position};

pub static LINES: LazyLock<Vec<Line>> = LazyLock::new(all_lines);

/// The lines that `disc` would complete on `cell`, which is empty.
fn completed(board: Board, disc: Disc, cell: Cell) -> impl Iterator<Item = &'static Line> {
    let is_made = move |each: &Cell| board.at(*each) == (*each != cell).then_some(disc);
    LINES.iter().filter(move |line| line.contains(&cell) && line.iter().all(is_made))
}

fn has(board: Board, disc: Disc, Threat { cell, line, direction }: Threat) -> bool {
    let is_drawn = |cells: &&Line| line.len() == 4 && cells.iter().all(|&it| line.contains(it));
    completed(board, disc, cell).filter(is_drawn).any(|[first, second, ..]| match direction {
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

/// The turns in which `column` wins, and those in which it loses. 99 stands for never.
fn turns(oracle: &Oracle, position: Position, column: Column) -> (usize, usize) {
    let score = oracle.score(position, column);
    let turns = position.winners_moves(score);
    (if score > 0 { turns } else { 99 }, if score < 0 { turns } else { 99 })
}

fn is_above(cell: Cell, low: Cell) -> bool {
    (cell.column(), cell.row()) == (low.column(), low.row() + 1)
}

/// Replays the line, in which every move has to be the best, and checks the threats named.
pub fn check_reason(reason: &Reason, (board, disc): (Board, Disc), oracle: &Oracle) {
    let (mut boards, mut turn) = (vec![board], disc);
    let score = oracle.score(Position::new(board, disc), reason.line[0]);
    for &column in &reason.line {
        let board = boards[boards.len() - 1];
        let kept = oracle.score(Position::new(board, turn), column);
        assert_eq!((board.ending(), kept), (None, if turn == disc { score } else { -score }));
        boards.push(board.with(turn, column).unwrap());
        turn = turn.other();
    }
    let (owner, discs) = (if reason.is_own { disc } else { disc.other() }, reason.line.len());
    let (first, played) = (reason.threats[0], board.landing(reason.line[0]).unwrap());
    assert_eq!(boards[discs].lines(owner).next().is_some(), reason.is_near, "{reason:?}");
    assert!(discs <= 8 && (reason.is_near || discs <= 2), "{reason:?}");
    let are_two = || {
        let (made, second) = (boards[discs - 2], reason.threats[1]);
        let both = has(made, owner, first) && has(made, owner, second) && first != second;
        let is_next = is_playable(made, second.cell) || is_above(second.cell, first.cell);
        both && is_playable(made, first.cell) && is_next
    };
    let was_open = has(board, owner, first) && is_playable(board, first.cell);
    let is_true = match reason.principle {
        Principle::WinNow => reason.is_own && was_open && first.cell == played,
        Principle::Block => !reason.is_own && was_open && first.cell != played,
        Principle::NotUnder | Principle::KeepThreat => {
            reason.is_own == (reason.principle == Principle::KeepThreat)
                && has(board, owner, first)
                && is_above(first.cell, played)
        }
        Principle::MakeTwo => reason.is_own && are_two(),
        Principle::StopTwo => !reason.is_own && are_two(),
        Principle::ForcedRun => {
            let mut before_each_defence = boards[1..discs - 1].iter().rev().step_by(2);
            discs > 4 && are_two() && before_each_defence.all(|&it| !winning(it, owner).is_empty())
        }
        Principle::OddEven if reason.is_near => {
            let stuck = boards[discs - 2];
            let mut moves = Column::ALL.into_iter().filter_map(|it| stuck.with(owner.other(), it));
            has(stuck, owner, first)
                && winning(stuck, owner).is_empty()
                && moves.all(|next| !winning(next, owner).is_empty())
        }
        Principle::OddEven if reason.is_own => {
            let is_new = !has(board, owner, first) && has(boards[1], owner, first);
            score > 0 && is_new && !is_playable(boards[1], first.cell) && reason.is_on_owners_row()
        }
        Principle::OddEven => {
            let is_new = !has(boards[1], owner, first) && has(boards[2], owner, first);
            score < 0 && is_new && !is_playable(boards[2], first.cell)
        }
        Principle::RowGaps | Principle::OpenLines => false,
    };
    assert!(is_true, "{reason:?} on {board:?}");
    // Whoever has the odd rows is on turn with an even number of discs on the board.
    let has_odd_rows = (board.filled().len() % 2 == 0) == reason.is_own;
    assert_eq!(reason.is_on_owners_row(), has_odd_rows == (first.cell.row() % 2 == 0));
}

/// The definition of a near mistake, from the exact scores.
fn is_near_mistake(oracle: &Oracle, position: Position, column: Column) -> bool {
    let (wins, loses) = turns(oracle, position, column);
    position.columns().map(|other| turns(oracle, position, other)).any(|(sooner, later)| {
        (sooner <= 4 && wins >= sooner + 2) || (loses <= 4 && later >= loses + 3)
    })
}

fn starts() -> impl Iterator<Item = (Board, Disc)> {
    let moves = random_games().take(40).flat_map(|game| game.moves().to_vec());
    moves.map(|each| (each.before, each.disc)).chain(boards(18..48).take(400))
}

#[test]
fn the_near_mistakes_are_exactly_those_of_the_definition_and_every_reason_is_a_fact() {
    let (prover, oracle, mut seen) = (&mut Prover::default(), Oracle::new(), HashSet::new());
    prover.begin(0);
    for start @ (board, disc) in starts() {
        let position = Position::new(board, disc);
        let judgement = Judgement::of(prover, position, BUDGET);
        for column in position.columns() {
            let mistake = judgement.mistake(column);
            let is_near = mistake.is_some_and(|mistake| mistake.reason.is_near);
            assert_eq!(
                is_near,
                is_near_mistake(&oracle, position, column),
                "{column} in {board:?}"
            );
            let Some(mistake) = mistake else { continue };
            check_reason(&mistake.reason, start, &oracle);
            let better = mistake.recommended();
            assert!(oracle.score(position, better) > oracle.score(position, column));
            assert!(judgement.mistake(better).is_none(), "{better} in {board:?}");
            if !is_near {
                assert!(oracle.outcome(position, column) < oracle.outcome(position, better));
            }
            seen.insert((mistake.reason.principle as usize, is_near));
        }
    }
    assert_eq!(seen.len(), 9, "{seen:?}");
}

#[test]
fn the_hints_advice_is_a_fact() {
    let (prover, oracle, mut counted) = (&mut Prover::default(), Oracle::new(), 0);
    for start @ (board, disc) in starts().step_by(4) {
        let position = Position::new(board, disc);
        let analysis = analyse(prover, position);
        let best = analysis.best();
        let lines_through = |column| {
            let lacks = |line: &Line, disc| line.iter().all(|&cell| board.at(cell) != Some(disc));
            let open = LINES.iter().filter(|line| Disc::BOTH.iter().any(|&it| lacks(line, it)));
            open.filter(|line| line.contains(&board.landing(column).unwrap())).count()
        };
        assert!(position.columns().all(|it| open_lines(position, it) == lines_through(it)));
        let is_most_open =
            position.columns().all(|it| lines_through(it) <= lines_through(best.column));
        assert_eq!(
            Principle::OpenLines.applies(position, best.column),
            is_most_open && !best.wins_within(1)
        );
        match reason_for(prover, best, &analysis.columns, REASON_BUDGET) {
            Some(reason) if reason.principle < Principle::RowGaps => {
                check_reason(&reason, start, &oracle)
            }
            advice => {
                let is_counted = advice.is_some_and(|it| it.principle == Principle::OpenLines);
                assert!(is_most_open || !is_counted);
                assert!(!best.wins_within(4));
                assert!(position.columns().all(|it| !is_near_mistake(&oracle, position, it)));
                counted += 1;
            }
        }
    }
    assert!(counted > 3, "{counted}");
}

#[test]
fn the_hints_scores_are_true_and_its_best_column_is_the_most_central_of_the_best() {
    let (prover, oracle) = (&mut Prover::default(), Oracle::new());
    for position in positions(20..47).take(100) {
        let analysis = analyse(prover, position);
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

#[test]
fn the_review_has_the_persons_mistakes_a_near_one_first_and_names_what_decided_the_game() {
    let (prover, oracle, mut chances) = (&mut Prover::default(), Oracle::new(), 0);
    for game in random_games().take(60) {
        let review = Review::of(prover, &game);
        assert!(review.moments.is_sorted_by_key(|moment| !moment.mistake.reason.is_near));
        for (each, ply) in game.moves().iter().zip(Ply::all()) {
            prover.begin(0);
            let (position, column) = (Position::new(each.before, each.disc), each.cell.column());
            let afresh = Judgement::of(prover, position, BUDGET);
            let is_own = each.disc == Disc::Black;
            let listed = review.moments.iter().find(|moment| moment.ply == ply);
            assert_eq!(
                listed.map(|moment| moment.mistake.reason.principle),
                afresh.mistake(column).filter(|_| is_own).map(|it| it.reason.principle)
            );
            let risk = review.risks.iter().find(|risk| risk.ply == ply);
            let wrong = if is_own { afresh.mistakes.len() } else { 0 };
            assert_eq!(risk.map_or(0, |risk| risk.wrong), wrong);
            if review.chance == Some(ply) {
                assert!(!is_own && oracle.outcome(position, column) == Outcome::Loss);
                chances += 1;
            }
        }
        let Some(winner) = game.winner() else { continue };
        let threats = deciding_threats(&game, winner);
        assert_eq!(threats.last().unwrap().0.cell, game.moves().last().unwrap().cell);
        for (threat, made_at) in threats {
            let after = game.before(Ply(made_at.map_or(1, |ply| ply.0 + 1)));
            assert!(has(after.board(), winner, threat));
            assert!(made_at.is_none_or(|ply| !has(game.before(ply).board(), winner, threat)));
        }
    }
    assert!(chances > 3, "{chances}");
}
