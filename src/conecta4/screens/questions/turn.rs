//! Option D: who moves, and where.

use super::dialogue::{Stop, ask};
use super::words;
use crate::conecta4::rules::{Column, Disc, Game, Player, Refusal};
use crate::conecta4::screens::picture;
use crate::console::{Answer, Console, Question};
use crate::text::Lang;

pub fn ask_move(console: &mut Console, game: &Game) -> Result<(Disc, Column), Stop> {
    let lang = console.lang;
    let question = Question {
        prompt: lang.player_prompt(),
        help: lang.player_help(),
        default: Some(game.turn().to_string()),
        ..Question::default()
    };
    let disc = ask(console, &question, |answer| {
        let disc = read_player(answer, game).ok_or_else(|| lang.no_such_player())?;
        game.may_move(disc).map(|()| disc).map_err(|refusal| explain(refusal, game, lang))
    })?;
    let question = Question {
        prompt: lang.column_prompt(disc.symbol()),
        help: lang.column_help(),
        ..Question::default()
    };
    Ok((disc, ask(console, &question, |answer| read_column(answer, game, disc, lang))?))
}

fn read_player(answer: &Answer, game: &Game) -> Option<Disc> {
    // "José" and "Jose" may be playing each other, so the exact name comes first. A colour
    // comes last, because Blanca may have the black discs.
    let exact = Disc::BOTH.into_iter().find(|&disc| game.players[disc].is_called(answer.typed()));
    let mut on_turn_first = [game.turn(), game.turn().other()].into_iter();
    exact
        .or_else(|| answer.pick(&[(Disc::Black, &["1"]), (Disc::White, &["2"])]))
        .or_else(|| on_turn_first.find(|&disc| answers_to(&game.players[disc], answer)))
        .or_else(|| words::colour(answer))
}

/// Whether `answer` is the player's name, with the leniency of any answer.
fn answers_to(player: &Player, answer: &Answer) -> bool {
    match player {
        Player::Person(name) => Answer::new(name.as_str()).key() == answer.key(),
        Player::Machine(_) => words::names_the_machine(answer),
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
    match refusal {
        Refusal::GameOver => lang.start_another(),
        Refusal::NotOnTurn => {
            lang.not_on_turn(&picture::name(game, game.turn(), lang), game.turn() as usize + 1)
        }
        Refusal::FullColumn(column) => {
            let open = Column::ALL.into_iter().filter(|&each| game.board().landing(each).is_some());
            lang.full_column(column.number(), &lang.series(open, Lang::or))
        }
    }
}
