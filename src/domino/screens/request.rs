//! Understands what the user typed on a turn, and words the refusals.

use super::picture::names;
use crate::console::{Answer, Console, Flow, Question};
use crate::domino::rules::{Action, Game, Move, Refusal, Seat, Side, Tile};
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Already found legal.
    Do(Action),
    /// The tile fits two different ends, and no side was given.
    EitherSide(Tile),
    Hint,
    Count,
    Leave,
}

const OPTIONS: &[(Request, &[&str])] = &[
    (Request::Do(Action::Draw), &["t", "tomar", "tomar ficha", "robar", "draw", "draw a tile"]),
    (Request::Do(Action::Resign), RESIGN),
    (Request::Hint, &["h", "pista", "hint"]),
    (Request::Count, &["c", "contar", "count"]),
];
pub const RESIGN: &[&str] = &["f", "finalizar", "finalizar juego", "end", "end the game"];
const TAPICU: &[&str] = &["p", "tapicu"];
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
        None => read_tile(answer.key(), game, lang)?,
    };
    if let Request::Do(action) = request {
        game.allows(action).map_err(explain)?;
    }
    Ok(request)
}

/// The side for a tile that fits both, or `None` to choose another tile.
pub fn ask_side(console: &mut Console, tile: Tile) -> Flow<Option<Side>> {
    let lang = console.lang;
    let question = Question {
        options: lang.fits_both_ends(&tile.to_string()),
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
    let hand = game.hand(Seat::User);
    let (tile, side) = key.split_at(key.find(char::is_alphabetic).unwrap_or(key.len()));
    let tile = Answer::new(tile.trim_end_matches([' ', '*']));
    let tile = if tile.is_number() {
        let place = tile.key().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        place
            .and_then(|place| hand.iter().nth(place))
            .ok_or_else(|| lang.no_such_number(hand.len()))?
    } else {
        Tile::parse(tile.key()).ok_or_else(|| lang.not_a_tile())?
    };
    let lay = |side| Action::Play(Move::Lay(tile, side));
    if !side.is_empty() {
        let side = Answer::new(side).pick(SIDES).ok_or_else(|| lang.not_a_side_after_tile())?;
        return Ok(Request::Do(lay(side)));
    }
    let listed = |side| game.moves(Seat::User).any(|play| play == Move::Lay(tile, side));
    Ok(match (listed(Side::Left), listed(Side::Right)) {
        (true, true) => Request::EitherSide(tile),
        (true, false) => Request::Do(lay(Side::Left)),
        (false, _) => Request::Do(lay(Side::Right)),
    })
}

/// The cause, and then what the user can do.
fn explain(refusal: Refusal, game: &Game, lang: Lang) -> String {
    let cause = match refusal {
        Refusal::FitsOtherSide(tile) => return lang.fits_other_side(&tile.to_string()),
        Refusal::GameOver => return lang.game_is_over(),
        Refusal::NotInHand(tile) => lang.not_in_hand(&tile.to_string()),
        Refusal::FitsNeither(tile, ends) if ends.differ() => {
            lang.fits_neither(&tile.to_string(), ends.left.index(), ends.right.index())
        }
        Refusal::FitsNeither(tile, ends) => {
            lang.lacks_the_end(&tile.to_string(), ends.left.index())
        }
        Refusal::MustPlay => lang.must_play(),
        Refusal::TapicuOnEmptyBoard => lang.tapicu_on_empty_board(),
        Refusal::TapicuOnEqualEnds => lang.tapicu_on_equal_ends(),
        Refusal::TapicuLacks(tiles) => lang.tapicu_lacks(&names(tiles, lang), tiles.len()),
    };
    let stuck = game.moves(Seat::User).playable().is_empty();
    format!("{cause} {}", if stuck { lang.type_draw() } else { lang.type_a_starred_tile() })
}
