//! Understands what the user typed on a turn, and words the refusals.

use super::picture::{name, names};
use crate::console::{Answer, Console, Flow, Question};
use crate::domino::rules::{Action, Ends, Game, Move, Pip, Refusal, Seat, Side, Tile, TileSet};
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Already found legal.
    Do(Action),
    /// The tile fits two different ends, and no side was given.
    EitherSide(Tile, Ends),
    Hint,
    Count,
    Table,
    Hand,
    Leave,
}

const OPTIONS: &[(Request, &[&str])] = &[
    (Request::Do(Action::Draw), DRAW),
    (Request::Do(Action::Resign), RESIGN),
    (Request::Hint, &["h", "pista", "hint"]),
    (Request::Count, &["c", "contar", "count"]),
    (Request::Table, &["mesa", "tablero", "table", "board"]),
    (Request::Hand, &["mano", "fichas", "hand", "tiles"]),
];
const DRAW: &[&str] =
    &["t", "tomar", "tomar ficha", "tomar una ficha", "arrastrar", "robar", "draw", "draw a tile"];
const PASS: &[&str] = &["paso", "pasar", "ceder", "ceder turno", "ceder el turno", "pass"];
pub const RESIGN: &[&str] = &["f", "finalizar", "finalizar juego", "end", "end the game"];
const TAPICU: &[&str] = &["p", "tapicu", "hacer tapicu"];
const SIDES: &[(Side, &[&str])] = &[
    (Side::Left, &["i", "izq", "izquierda", "a la izquierda", "l", "left"]),
    (Side::Right, &["d", "der", "derecha", "a la derecha", "r", "right"]),
];

pub fn read(answer: &Answer, game: &Game, lang: Lang) -> Result<Request, String> {
    let explain = |refusal| explain(refusal, game, lang);
    let request = match answer.pick(OPTIONS) {
        Some(request) => request,
        None if answer.goes_back() => Request::Leave,
        None if answer.is(TAPICU) => Request::Do(Action::Play(game.tapicu().map_err(explain)?)),
        None if answer.is(PASS) => {
            return Err(with_advice(lang.passing_is_automatic(), game, lang));
        }
        None => read_tile(answer.key(), game, lang)?,
    };
    if let Request::Do(action) = request {
        game.allows(action).map_err(explain)?;
    }
    Ok(request)
}

/// The side for a tile that fits both, or `None` to choose another tile.
pub fn ask_side(console: &mut Console, tile: Tile, ends: Ends) -> Flow<Option<Side>> {
    let lang = console.lang;
    let question = Question {
        options: lang.fits_both_ends(&name(tile, lang), ends.left.index(), ends.right.index()),
        prompt: lang.side_prompt(),
        help: lang.side_help(),
        default: None,
    };
    console.ask(&question, |answer| match answer.pick(SIDES) {
        None if !answer.cancels() => Err(lang.not_a_side()),
        side => Ok(side),
    })
}

/// A tile's number or pips, and perhaps a side.
fn read_tile(key: &str, game: &Game, lang: Lang) -> Result<Request, String> {
    let (tile, side) = key.split_at(key.find(char::is_alphabetic).unwrap_or(key.len()));
    let tile = Answer::new(tile.trim_end_matches([' ', '*']));
    let tile = find_tile(&tile, game.hand(Seat::User), lang)
        .map_err(|cause| with_advice(cause, game, lang))?;
    let lay = |side| Action::Play(Move::Lay(tile, side));
    if !side.is_empty() {
        let side = Answer::new(side).pick(SIDES).ok_or_else(|| lang.not_a_side_after_tile())?;
        return Ok(Request::Do(lay(side)));
    }
    let listed = |side| game.moves(Seat::User).any(|play| play == Move::Lay(tile, side));
    Ok(match (listed(Side::Left), listed(Side::Right), game.board().ends()) {
        (true, true, Some(ends)) => Request::EitherSide(tile, ends),
        (true, ..) => Request::Do(lay(Side::Left)),
        (false, ..) => Request::Do(lay(Side::Right)),
    })
}

/// Digits are a place in the hand. Two that start with 0, or pass the size of the hand, are pips.
fn find_tile(answer: &Answer, hand: TileSet, lang: Lang) -> Result<Tile, String> {
    let key = answer.key();
    if !answer.is_number() {
        return Tile::parse(key).ok_or_else(|| lang.not_a_tile());
    }
    let by_place = || hand.iter().nth(key.parse::<usize>().ok()?.checked_sub(1)?);
    let by_pips = || Some(Tile::new(Pip::parse(key.get(..1)?)?, Pip::parse(key.get(1..)?)?));
    if key.len() == 2 && key.starts_with('0') {
        return by_pips().ok_or_else(|| lang.not_a_tile());
    }
    by_place().or_else(by_pips).ok_or_else(|| lang.no_such_number())
}

fn explain(refusal: Refusal, game: &Game, lang: Lang) -> String {
    let cause = match refusal {
        Refusal::FitsOtherSide(tile) => return lang.fits_other_side(&name(tile, lang)),
        Refusal::GameOver => return lang.game_is_over(),
        Refusal::NotInHand(tile) => lang.not_in_hand(&name(tile, lang)),
        Refusal::FitsNeither(tile, ends) if ends.differ() => {
            lang.fits_neither(&name(tile, lang), ends.left.index(), ends.right.index())
        }
        Refusal::FitsNeither(tile, ends) => {
            lang.lacks_the_end(&name(tile, lang), ends.left.index())
        }
        Refusal::MustPlay => lang.must_play(),
        Refusal::TapicuOnEmptyBoard => lang.tapicu_on_empty_board(),
        Refusal::TapicuOnEqualEnds => lang.tapicu_on_equal_ends(),
        Refusal::TapicuLacks(tiles) => lang.tapicu_lacks(&names(tiles, lang), tiles.len()),
    };
    with_advice(cause, game, lang)
}

/// The cause of a refusal, and then what the user can do.
fn with_advice(cause: String, game: &Game, lang: Lang) -> String {
    let fitting = game.moves(Seat::User).playable();
    let advice =
        if fitting.is_empty() { lang.type_draw() } else { lang.type_a_tile(&names(fitting, lang)) };
    format!("{cause} {advice}")
}
