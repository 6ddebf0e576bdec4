//! Moves as they are typed: a column, the questions of option D, and a line such as `33425`.

use super::{names, picture};
use crate::common::Name;
use crate::conecta4::rules::{Board, Column, Disc, Game, Player, Refusal};
use crate::ui::{Answer, Lang, Question, Session};

pub fn ask_move(session: &mut Session, game: &Game) -> Option<(Disc, Column)> {
    let lang = session.console.lang;
    let question = Question::new(lang.player_prompt(), lang.player_help());
    let disc = session.ask_or_cancel(&question.with_default(game.turn()), |answer| {
        let disc = read_player(answer, game).ok_or_else(|| lang.no_such_player())?;
        game.may_move(disc).map(|()| disc).map_err(|refusal| explain(refusal, game, lang))
    })?;
    let question = Question::new(lang.column_prompt(disc.symbol()), lang.column_help());
    Some((disc, session.ask_or_cancel(&question, |answer| read_column(answer, game, disc, lang))?))
}

fn read_player(answer: &Answer, game: &Game) -> Option<Disc> {
    let is_typed = |name: &Name| name.matches(answer.typed());
    // "José" and "Jose" may be playing each other, so the exact name comes first. A colour
    // comes last, because Blanca may have the black discs.
    let exact =
        Disc::BOTH.into_iter().find(|&disc| game.players[disc].name().is_some_and(is_typed));
    let mut on_turn_first = [game.turn(), game.turn().other()].into_iter();
    exact
        .or_else(|| answer.pick(&[(Disc::Black, &["1"]), (Disc::White, &["2"])]))
        .or_else(|| on_turn_first.find(|&disc| answers_to(&game.players[disc], answer)))
        .or_else(|| answer.pick(names::COLOURS))
}

/// Whether `answer` is the player's name, with the leniency of any answer.
fn answers_to(player: &Player, answer: &Answer) -> bool {
    match player {
        Player::Person(name) => Answer::new(name.as_str()).key() == answer.key(),
        Player::Machine(_) => names::names_the_machine(answer),
    }
}

pub fn read_column(answer: &Answer, game: &Game, disc: Disc, lang: Lang) -> Result<Column, String> {
    let column = read_number(answer.key(), lang)?;
    game.allows(disc, column).map(|_| column).map_err(|refusal| explain(refusal, game, lang))
}

/// The column with this number, whether it is full or not.
pub fn read_number(number: &str, lang: Lang) -> Result<Column, String> {
    number.parse().ok().and_then(Column::from_number).ok_or_else(|| lang.no_such_column())
}

fn explain(refusal: Refusal, game: &Game, lang: Lang) -> String {
    let (name, number) = (picture::name(game, game.turn(), lang), game.turn() as usize + 1);
    match refusal {
        Refusal::GameOver => lang.game_is_over(),
        Refusal::NotOnTurn => lang.not_on_turn(&name, number),
        Refusal::FullColumn(column) => {
            let open = Column::ALL.into_iter().filter(|&each| game.board().landing(each).is_some());
            lang.full_column(column.number(), &lang.series(open, Lang::or))
        }
    }
}

/// The columns of `moves` and the board that they give, or what is wrong with which move.
pub fn read_columns(moves: &str, lang: Lang) -> Result<(Vec<Column>, Board), String> {
    let (mut columns, mut board, mut disc) = (Vec::new(), Board::default(), Disc::Black);
    for (digit, number) in moves.chars().zip(1..) {
        let column = Column::from_digit(digit).ok_or_else(|| lang.move_is_no_column(number))?;
        if board.ending().is_some() {
            return Err(lang.move_after_the_end(number));
        }
        board = board
            .with(disc, column)
            .ok_or_else(|| lang.move_in_full_column(number, column.number()))?;
        columns.push(column);
        disc = disc.other();
    }
    Ok((columns, board))
}
