//! What a player could have seen on the table of a consequence that the play-outs found.

use super::consequence::Consequence;
use super::deduction::has_drawn_for;
use crate::domino::rules::{Ends, Move, Pip, TileSet, View};
use crate::outcome::Outcome;

/// A fact that holds for the better move and not for the other. In a pair of figures, the better
/// move's comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// *Cuadrar*: the move brings this pip to both ends.
    Squares(Pip),
    /// *La firme*: the move leaves this pip at an end, and the player holds the rest of the suit.
    Firm(Pip),
    /// The move leaves this pip at an end, and the rival has had to draw for want of it.
    Lacked(Pip),
    /// How many unseen tiles fit the ends.
    Answers(usize, usize),
    /// No fewer unseen tiles fit these ends, so it is the rival's past moves that speak for them.
    Read(Ends),
    /// How many of the tiles kept fit the ends.
    Followers(usize, usize),
    /// The move keeps a tile of this suit.
    KeepsSuit(Pip),
    /// The move lays a double.
    Double,
    /// The move leaves at an end the pip of the double that is at risk.
    LeavesOpen(Pip),
    /// The points that the move leaves in the hand.
    Points(u8, u8),
}

impl Clue {
    /// The first clue that bears on `consequence`. The better of `moves` comes first.
    pub fn of<'a>(consequence: Consequence, view: &'a View, moves: [Move; 2]) -> Option<Self> {
        let [best, other] = moves.map(|play| After::playing(view, play));
        let only_best = |holds: fn(&After<'a>, Pip) -> bool| {
            Pip::all().find(|&pip| holds(&best, pip) && !holds(&other, pip))
        };
        let firm = only_best(After::is_firm).map(Self::Firm);
        let double = (best.doubles() < other.doubles()).then_some(Self::Double);
        let against_rival = || {
            let [few, many] = [&best, &other].map(|after| after.fitting(view.unseen()));
            (only_best(After::is_squared).map(Self::Squares))
                .or(firm)
                .or(only_best(After::is_lacked).map(Self::Lacked))
                .or((few < many).then_some(Self::Answers(few, many)))
        };
        let for_own_hand = || {
            let [many, few] = [&best, &other].map(|after| after.fitting(after.kept));
            firm.or((many > few).then_some(Self::Followers(many, few)))
                .or(double)
                .or(only_best(After::keeps).map(Self::KeepsSuit))
        };
        match consequence {
            Consequence::RivalGoesOut(1) | Consequence::RivalStuck(Some(1)) => {
                against_rival().or(Some(Self::Read(best.ends)))
            }
            // A later turn of the rival's also depends on what the player can answer.
            Consequence::RivalGoesOut(_) | Consequence::RivalStuck(_) => {
                against_rival().or_else(for_own_hand)
            }
            Consequence::GoesOut(_) | Consequence::Stuck(_) => for_own_hand(),
            Consequence::Closes(Outcome::Win) | Consequence::Scores(_) => against_rival(),
            Consequence::Concedes(_) => {
                let [few, many] = [&best, &other].map(|after| after.kept.points());
                (few < many).then_some(Self::Points(few, many))
            }
            Consequence::Hanged(tile) | Consequence::Stranded(tile) if best.kept.contains(tile) => {
                let (pip, _) = tile.halves();
                (best.shows(pip) && !other.shows(pip)).then_some(Self::LeavesOpen(pip))
            }
            Consequence::Stranded(_) => double,
            // These consequences need no clue.
            Consequence::Hanged(_) | Consequence::Closes(_) => None,
        }
    }
}

/// The table after a move, as its player sees it.
struct After<'a> {
    before: &'a View,
    kept: TileSet,
    ends: Ends,
}

impl<'a> After<'a> {
    fn playing(before: &'a View, play: Move) -> Self {
        Self { before, kept: before.hand - play.tiles(), ends: play.ends_after(before.ends) }
    }

    fn fitting(&self, tiles: TileSet) -> usize {
        (tiles & self.ends.fitting()).len()
    }

    fn doubles(&self) -> usize {
        self.kept.iter().filter(|tile| tile.is_double()).count()
    }

    fn keeps(&self, pip: Pip) -> bool {
        self.kept.meets(TileSet::suit(pip))
    }

    fn shows(&self, pip: Pip) -> bool {
        self.ends.left == pip || self.ends.right == pip
    }

    fn is_squared(&self, pip: Pip) -> bool {
        self.before.ends.is_some_and(Ends::differ) && !self.ends.differ() && self.shows(pip)
    }

    fn is_firm(&self, pip: Pip) -> bool {
        self.shows(pip) && self.keeps(pip) && !self.before.unseen().meets(TileSet::suit(pip))
    }

    fn is_lacked(&self, pip: Pip) -> bool {
        self.shows(pip) && has_drawn_for(self.before, pip)
    }
}
