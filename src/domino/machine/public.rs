//! The state of a game that both players can see.

use crate::domino::rules::{Ends, HAND_SIZE, Seat, Sighting, Tile, TileSet, View};

/// The tiles that a player's draws and passes have ruled out of their hand.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lacks {
    /// None of these is in the hand now.
    pub surely: TileSet,
    /// None of these was in the hand at some time. Some may have been drawn since.
    pub once: TileSet,
}

#[derive(Clone, Copy, Debug)]
pub struct Public {
    pub laid: TileSet,
    pub ends: Option<Ends>,
    pub turn: Seat,
    /// How many tiles each player has, and how many are left to draw.
    pub held: [usize; 2],
    pub boneyard: usize,
    pub lacks: [Lacks; 2],
}

impl Public {
    pub const START: Self = Self {
        laid: TileSet::EMPTY,
        ends: None,
        turn: Seat::User,
        held: [HAND_SIZE; 2],
        boneyard: Tile::COUNT - 2 * HAND_SIZE,
        lacks: [Lacks { surely: TileSet::EMPTY, once: TileSet::EMPTY }; 2],
    };

    fn start_of(view: &View) -> Self {
        Self { turn: view.opener, ..Self::START }
    }

    pub fn of(view: &View) -> Self {
        let mut public = Self::start_of(view);
        view.history.iter().for_each(|&sighting| public.see(sighting));
        public
    }

    /// Each event of `view`, with the state just before it.
    pub fn replay(view: &View) -> impl Iterator<Item = (Self, Sighting)> {
        view.history.iter().scan(Self::start_of(view), |public, &sighting| {
            let before = *public;
            public.see(sighting);
            Some((before, sighting))
        })
    }

    #[inline]
    pub fn fitting(&self) -> TileSet {
        self.ends.map_or(TileSet::ALL, Ends::fitting)
    }

    #[inline(always)]
    pub fn see(&mut self, sighting: Sighting) {
        let (seat, fitting) = (self.turn, self.fitting());
        let lacks = &mut self.lacks[seat];
        match sighting {
            Sighting::Played(play) => {
                self.laid |= play.tiles();
                self.held[seat] -= play.size();
                self.ends = Some(play.ends_after(self.ends));
                self.turn = seat.other();
            }
            Sighting::Drew(count) => {
                // A single tile is played at once, which leaves the hand as it was.
                lacks.surely = if count == 1 { lacks.surely | fitting } else { fitting };
                lacks.once |= fitting;
                self.held[seat] += count;
                self.boneyard -= count;
                if self.boneyard == 0 {
                    // The last tile may have been kept. By now the hands are known anyway.
                    lacks.surely = TileSet::EMPTY;
                }
            }
            Sighting::Passed => self.turn = seat.other(),
        }
    }
}
