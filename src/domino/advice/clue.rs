//! What a player could have seen on the table of a consequence that the play-outs found.

use super::consequence::Consequence;
use super::deduction::has_drawn_for;
use crate::domino::rules::{Ends, Move, Pip, TileSet, View};
use crate::outcome::Outcome;

/// A fact that holds for the better move and not for the other. In a pair of figures, the better
/// move's comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// *Cuadrar*: it brings this pip to both ends.
    Squares(Pip),
    /// *La firme*: it leaves this pip at an end, and the player holds all that is left of the suit.
    Firm(Pip),
    /// It leaves this pip at an end, and the rival has had to draw for want of it.
    Lacked(Pip),
    /// How many unseen tiles fit the ends.
    Answers(usize, usize),
    /// No fewer unseen tiles fit these ends, so it is the rival's past moves that speak for them.
    Read(Ends),
    /// How many of the tiles kept fit the ends.
    Followers(usize, usize),
    /// It keeps a tile of this suit.
    KeepsSuit(Pip),
    /// It lays a double.
    Double,
    /// It leaves at an end the pip of the double that is at risk.
    LeavesOpen(Pip),
    /// The points that it leaves in the hand.
    Points(u8, u8),
}

impl Clue {
    /// The first clue that bears on `consequence`.
    pub fn of<'a>(
        consequence: Consequence,
        view: &'a View,
        best: Move,
        other: Move,
    ) -> Option<Self> {
        let (best, other) = (Table::after(view, best), Table::after(view, other));
        let only_best = |holds: fn(&Table<'a>, Pip) -> bool| {
            Pip::all().find(|&pip| holds(&best, pip) && !holds(&other, pip))
        };
        let firm = only_best(Table::is_firm).map(Self::Firm);
        let double = (best.doubles() < other.doubles()).then_some(Self::Double);
        let against_rival = || {
            let [few, many] = [&best, &other].map(|table| table.fitting(view.unseen()));
            (only_best(Table::is_squared).map(Self::Squares))
                .or(firm)
                .or(only_best(Table::is_lacked).map(Self::Lacked))
                .or((few < many).then_some(Self::Answers(few, many)))
        };
        let for_own_hand = || {
            let [many, few] = [&best, &other].map(|table| table.fitting(table.kept));
            firm.or((many > few).then_some(Self::Followers(many, few)))
                .or(double)
                .or(only_best(Table::keeps).map(Self::KeepsSuit))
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
                let [few, many] = [&best, &other].map(|table| table.kept.points());
                (few < many).then_some(Self::Points(few, many))
            }
            Consequence::Hanged(tile) | Consequence::Stranded(tile) if best.kept.contains(tile) => {
                let (pip, _) = tile.halves();
                (best.shows(pip) && !other.shows(pip)).then_some(Self::LeavesOpen(pip))
            }
            Consequence::Stranded(_) => double,
            // These say enough by themselves.
            Consequence::Hanged(_) | Consequence::Closes(_) => None,
        }
    }
}

/// The table after a move, as its player sees it.
struct Table<'a> {
    before: &'a View,
    kept: TileSet,
    ends: Ends,
}

impl<'a> Table<'a> {
    fn after(before: &'a View, play: Move) -> Self {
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
