//! What one player knows of a game.

use super::deal::Seat;
use super::game::{Event, Game};
use super::moves::{Ends, Move, Moves};
use super::scoring::{Showdown, Standing};
use super::tile_set::TileSet;

/// An event as anyone at the table sees it: a draw shows only how many tiles it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sighting {
    Played(Move),
    Drew(usize),
    Passed,
}

/// The only input of the machine and of the hint. It has no place for a hidden tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub hand: TileSet,
    pub ends: Option<Ends>,
    pub opener: Seat,
    /// From the first move on. The turn changes with each play and pass.
    pub history: Vec<Sighting>,
    /// The match before this hand. A single game has none.
    pub standing: Option<Standing>,
}

impl View {
    pub fn moves(&self) -> Moves {
        Moves::of(self.hand, self.ends)
    }

    /// The tiles in the rival's hand or in the boneyard.
    pub fn unseen(&self) -> TileSet {
        self.history.iter().fold(TileSet::ALL - self.hand, |unseen, sighting| match sighting {
            Sighting::Played(play) => unseen - play.tiles(),
            _ => unseen,
        })
    }

    /// The final hands, if no tile fits after `play`. The rival then ends with every unseen one.
    pub fn closed_by(&self, play: Move) -> Option<Showdown> {
        let (hand, rival) = (self.hand - play.tiles(), self.unseen());
        let closes = !(hand | rival).meets(play.ends_after(self.ends).fitting());
        closes.then_some(Showdown { hand, rival })
    }
}

impl Game {
    /// The game as the player on turn sees it.
    pub fn view(&self) -> View {
        let seen = |(_, event): &(Seat, Event)| match event {
            Event::Played(play) => Some(Sighting::Played(*play)),
            Event::Drew(tiles) => Some(Sighting::Drew(tiles.len())),
            Event::Passed => Some(Sighting::Passed),
            Event::Resigned => None,
        };
        View {
            hand: self.hand(self.turn()),
            ends: self.board().ends(),
            opener: self.log().first().map_or(self.turn(), |&(seat, _)| seat),
            history: self.log().iter().filter_map(seen).collect(),
            standing: self.standing(),
        }
    }
}
