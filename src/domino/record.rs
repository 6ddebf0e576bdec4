//! A game written down as its deal and its actions. Reading replays it, so every rule is checked.
//! A match is written as its current hand, with the standing before that hand.

use std::ops::Not;

use serde::{Deserialize, Serialize, Serializer};

use super::advice::{Review, Wanted};
use super::machine::Opponent;
use super::rules::{Action, Deal, Event, Game, Move, Seat, Side, Standing, Tile};
use crate::common::{GameId, Impossible, Level, Name, Outcome, Ply};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "StoredGame")]
pub struct SavedGame {
    /// The hands of a match share one id.
    pub id: GameId,
    /// Who began the game or the match. `None` for the unnamed player.
    pub player: Option<Name>,
    pub game: Game,
    /// The easiest level at which the machine has moved in `game`, if that is known.
    pub level: Option<Level>,
    /// The places in the stored list of `moves`, counted from 1, of those made after a hint.
    hinted: Vec<u64>,
    /// True if the user gave the match up between this hand and the next.
    pub resigned_after: bool,
    /// True if the user has told the machine not to learn from this game.
    pub forgotten: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    id: GameId,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<Name>,
    deal: String,
    moves: Vec<String>,
    level: Option<Level>,
    #[serde(default)]
    hinted: Vec<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    standing: Option<StoredStanding>,
    #[serde(default, skip_serializing_if = "Not::not")]
    resigned_after: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    forgotten: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredStanding {
    hand: u64,
    user: u64,
    machine: u64,
}

impl SavedGame {
    pub fn new(game: Game) -> Self {
        let (id, hinted) = (GameId::fresh(), Vec::new());
        Self {
            id,
            player: None,
            game,
            level: None,
            hinted,
            resigned_after: false,
            forgotten: false,
        }
    }

    /// Another game under the same id: the next hand of the match, or this game at an earlier move.
    pub fn with_game(&self, game: Game) -> Self {
        Self { id: self.id.clone(), player: self.player.clone(), ..Self::new(game) }
    }

    /// The user's plays that were made after a hint.
    pub fn hinted(&self) -> Vec<Ply> {
        let entries = self.game.log().iter().filter(|(_, event)| *event != Event::Passed);
        let plays = entries.zip(1..).filter(|(it, _)| matches!(it, (Seat::User, Event::Played(_))));
        let hinted = plays.zip(Ply::all()).filter(|((_, place), _)| self.hinted.contains(place));
        hinted.map(|(_, ply)| ply).collect()
    }

    /// Notes that the next action is made after a hint.
    pub fn note_hint(&mut self) {
        let place = self.game.actions().count() as u64 + 1;
        if !self.hinted.contains(&place) {
            self.hinted.push(place);
        }
    }

    /// The level that a finished game is judged against. Only the first release noted none, and its
    /// default stands in.
    pub fn level_played(&self) -> Level {
        self.level.unwrap_or(Level::Hard)
    }

    pub fn review(&self, wanted: Wanted, threads: usize) -> Review {
        let machine = Opponent::level(self.level_played());
        Review::of(&self.game, &self.hinted(), &machine, wanted, threads)
    }

    /// `None` for a single game.
    pub fn hand_number(&self) -> Option<u64> {
        self.game.standing().map(Standing::hand_number)
    }

    /// How the single game or the whole match ended for the user, once it has.
    pub fn final_outcome(&self) -> Option<Outcome> {
        if self.resigned_after { Some(Outcome::Loss) } else { self.game.final_outcome(Seat::User) }
    }

    /// True if `self` has everything that happened in `earlier`, a state of the same game or match.
    pub fn continues(&self, earlier: &Self) -> bool {
        let has_its_moves = self.game.deal() == earlier.game.deal()
            && self.game.log().starts_with(earlier.game.log())
            && self.hinted.starts_with(&earlier.hinted);
        self.hand_number() > earlier.hand_number() || has_its_moves
    }
}

impl Serialize for SavedGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredGame {
            id: self.id.clone(),
            player: self.player.clone(),
            deal: Vec::from_iter(self.game.deal().tiles().iter().map(|it| it.as_str())).join(" "),
            moves: self.game.actions().map(write_action).collect(),
            level: self.level,
            hinted: self.hinted.clone(),
            standing: self.game.standing().map(write_standing),
            resigned_after: self.resigned_after,
            forgotten: self.forgotten,
        };
        stored.serialize(serializer)
    }
}

impl TryFrom<StoredGame> for SavedGame {
    type Error = Impossible;

    fn try_from(stored: StoredGame) -> Result<Self, Impossible> {
        let StoredGame { id, player, level, hinted, resigned_after, forgotten, .. } = stored;
        let tiles: Option<Vec<Tile>> = stored.deal.split_whitespace().map(Tile::parse).collect();
        let deal = tiles.and_then(Deal::stacked).ok_or(Impossible::Deal)?;
        let standing = stored.standing.map(|it| read_standing(it).ok_or(Impossible::Standing));
        let mut game = Game::new(deal, standing.transpose()?);
        for (index, mut text) in stored.moves.into_iter().enumerate() {
            text.make_ascii_lowercase();
            let action = read_action(&text, &game);
            action.and_then(|action| game.act(action).ok()).ok_or(Impossible::Move(index + 1))?;
        }
        Ok(Self { id, player, game, level, hinted, resigned_after, forgotten })
    }
}

fn write_standing(standing: Standing) -> StoredStanding {
    let points = |seat| standing.points(seat).unsigned_abs().into();
    let [user, machine] = [Seat::User, Seat::Machine].map(points);
    StoredStanding { hand: standing.hand_number(), user, machine }
}

fn read_standing(StoredStanding { hand, user, machine }: StoredStanding) -> Option<Standing> {
    Standing::new(hand, [user.try_into().ok()?, machine.try_into().ok()?])
}

fn write_action(action: Action) -> String {
    match action {
        Action::Play(Move::Lay(tile, Side::Left)) => [tile.as_str(), " left"].concat(),
        Action::Play(Move::Lay(tile, Side::Right)) => [tile.as_str(), " right"].concat(),
        Action::Play(Move::Tapicu(_)) => "tapicu".into(),
        Action::Draw => "draw".into(),
        Action::Resign => "resign".into(),
    }
}

fn read_action(text: &str, game: &Game) -> Option<Action> {
    let (first, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    Some(match (first, rest.trim_start()) {
        (tile, "left") => Action::Play(Move::Lay(Tile::parse(tile)?, Side::Left)),
        (tile, "right") => Action::Play(Move::Lay(Tile::parse(tile)?, Side::Right)),
        ("tapicu", "") => Action::Play(game.tapicu().ok()?),
        ("draw", "") => Action::Draw,
        ("resign", "") => Action::Resign,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domino::rules::testing::random_game_or_hand;

    #[test]
    fn saving_and_loading_gives_the_same_game() {
        for game in (0..200).flat_map(random_game_or_hand) {
            let mut saved = SavedGame { level: Some(Level::Normal), ..SavedGame::new(game) };
            saved.note_hint();
            let text = serde_json::to_string(&saved).unwrap();
            assert_eq!(serde_json::from_str::<SavedGame>(&text).unwrap(), saved);
        }
    }

    #[test]
    fn any_spacing_in_a_move_is_read() {
        let saved = SavedGame::new(random_game_or_hand(1).pop().unwrap());
        let text = serde_json::to_string(&saved).unwrap().replace(" right", "\u{a0} right ");
        assert_eq!(serde_json::from_str::<SavedGame>(&text).unwrap(), saved);
    }
}
