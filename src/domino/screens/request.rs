//! Understands what the user typed on a turn or between two hands, and words the refusals.

use super::picture::{name, names};
use crate::domino::rules::{Action, Game, Move, Pip, Refusal, Seat, Side, Tile, TileSet};
use crate::ui::{Answer, HINT, Lang, Question, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// An action that was found legal.
    Do(Action),
    /// With the move that the user asks about, which was found legal.
    Hint(Option<Move>),
    Count,
    Table,
    Hand,
    NextHand,
    Review,
    ResignMatch,
    /// A tile was chosen, and the question about its side was cancelled.
    Nothing,
}

impl Request {
    pub fn changes_the_game(self) -> bool {
        matches!(self, Self::Do(_) | Self::Hint(_) | Self::NextHand | Self::ResignMatch)
    }
}

const OPTIONS: &[(Request, &[&str])] = &[
    (Request::Do(Action::Draw), DRAW),
    (Request::Do(Action::Resign), RESIGN),
    (Request::Hint(None), HINT),
    (Request::Count, &["c", "contar", "count"]),
    (Request::Table, &["mesa", "tablero", "table", "board"]),
    (Request::Hand, &["mano", "fichas", "hand", "tiles"]),
];
const BETWEEN_HANDS: &[(Request, &[&str])] = &[
    // An empty line stands for one of the first three words, which are the prompt's defaults.
    (Request::NextHand, &["enter", "repartir", "deal", "siguiente", "siguiente mano"]),
    (Request::NextHand, &["next", "next hand"]),
    (Request::Review, &["r"]),
    (Request::ResignMatch, RESIGN),
];
const DRAW: &[&str] =
    &["t", "tomar", "tomar ficha", "tomar una ficha", "arrastrar", "robar", "draw", "draw a tile"];
const PASS: &[&str] = &["paso", "pasar", "ceder", "ceder turno", "ceder el turno", "pass"];
const RESIGN: &[&str] = &["f", "finalizar", "finalizar juego", "end", "end the game"];
const TAPICU: &[&str] = &["p", "tapicu", "hacer tapicu"];
const SIDES: &[(Side, &[&str])] = &[
    (Side::Left, &["i", "izq", "izquierda", "a la izquierda", "l", "left", "on the left"]),
    (Side::Right, &["d", "der", "derecha", "a la derecha", "r", "right", "on the right"]),
];

/// `read`, at a step of a stored game. Any answer but a look or a play is refused.
pub fn read_at_a_step(
    session: &mut Session,
    answer: &Answer,
    game: &Game,
) -> Result<Request, String> {
    let refusal = Err(session.console.lang.not_at_a_step());
    let is_users_turn = !game.is_over() && game.turn() == Seat::User;
    let is_a_play = answer.is(TAPICU) || !answer.key().starts_with(char::is_alphabetic);
    match answer.pick(OPTIONS) {
        Some(look @ (Request::Table | Request::Hand)) => Ok(look),
        Some(Request::Do(_)) => refusal,
        None if !is_a_play && answer.asks_why_not().is_none() => refusal,
        _ if is_users_turn => read(session, answer, game),
        _ => refusal,
    }
}

/// Asks for the side too, if a tile fits two different ends and `answer` gives none.
pub fn read(session: &mut Session, answer: &Answer, game: &Game) -> Result<Request, String> {
    let lang = session.console.lang;
    if game.is_over() {
        return answer.pick(BETWEEN_HANDS).ok_or_else(|| lang.hand_is_over());
    }
    let (explain, asked) = (|refusal| explain(refusal, game, lang), answer.asks_why_not());
    let play = asked.as_ref().unwrap_or(answer);
    let request = match answer.pick(OPTIONS) {
        Some(request) => request,
        None if play.is(TAPICU) => Request::Do(Action::Play(game.tapicu().map_err(explain)?)),
        None if answer.is(PASS) => {
            return Err(with_advice(lang.passing_is_automatic(), game, lang));
        }
        None => read_tile(session, play.key(), game)?,
    };
    if let Request::Do(action) = request {
        game.allows(action).map_err(explain)?;
    }
    Ok(match request {
        Request::Do(Action::Play(play)) if asked.is_some() => Request::Hint(Some(play)),
        _ => request,
    })
}

/// A tile's number or pips, and perhaps a side.
fn read_tile(session: &mut Session, key: &str, game: &Game) -> Result<Request, String> {
    let lang = session.console.lang;
    let (tile, side) = key.split_at(key.find(char::is_alphabetic).unwrap_or(key.len()));
    let tile = Answer::new(tile.trim_end_matches([' ', '*']));
    let tile = find_tile(&tile, game.hand(Seat::User), lang)
        .map_err(|cause| with_advice(cause, game, lang))?;
    let side = match side {
        "" => choose_side(session, tile, game),
        _ => Some(Answer::new(side).pick(SIDES).ok_or_else(|| lang.not_a_side_after_tile())?),
    };
    Ok(side.map_or(Request::Nothing, |side| Request::Do(Action::Play(Move::Lay(tile, side)))))
}

/// The only side on which `tile` can go, or the one that the user gives unless they cancel.
fn choose_side(session: &mut Session, tile: Tile, game: &Game) -> Option<Side> {
    let listed = |side| game.moves(Seat::User).any(|play| play == Move::Lay(tile, side));
    if !listed(Side::Left) || !listed(Side::Right) {
        return Some(if listed(Side::Left) { Side::Left } else { Side::Right });
    }
    let (lang, ends) = (session.console.lang, game.board().ends()?);
    let options = lang.fits_both_ends(&name(tile, lang), ends.left.index(), ends.right.index());
    let question = Question::new(lang.side_prompt(), lang.side_help()).with_options(options);
    session.ask_or_cancel(&question, |answer| answer.pick(SIDES).ok_or_else(|| lang.not_a_side()))
}

/// Digits are a tile's number. Two that start with 0, or pass the size of the hand, are pips.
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
        Refusal::FitsNeither(tile, ends) => match (ends.left.index(), ends.right.index()) {
            (left, right) if left != right => lang.fits_neither(&name(tile, lang), left, right),
            (both, _) => lang.lacks_the_end(&name(tile, lang), both),
        },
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
