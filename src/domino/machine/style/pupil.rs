//! The lessons as one number, for the style of a player who follows them.
//!
//! A play-out has no history, so this leaves out the last lesson, and the suits that the rival is
//! known to lack only by a longer deduction.

use crate::domino::machine::public::Public;
use crate::domino::rules::{Move, Showdown, TileSet};

/// Each step is worth more than all the later ones can add up to, or nearly so.
pub fn merit(public: &Public, hand: TileSet, play: Move) -> f32 {
    let (kept, ends, rival) =
        (hand - play.tiles(), play.ends_after(public.ends), public.turn.other());
    let unseen = TileSet::ALL - public.laid - hand;
    let stoppers = ends.stoppers(unseen, kept).len() as f32;
    let closes = !kept.is_empty() && !(kept | unseen).meets(ends.fitting());
    let is_sure = kept.len() == 1 && stoppers == 0.0 && !closes && public.held[rival] > 1;
    let closing =
        if closes { Showdown { hand: kept, rival: unseen }.outcome().halves() } else { 1 };
    let answers = ((unseen & ends.fitting()) - public.lacks[rival].surely).len() as f32;
    let doubles = play.tiles().iter().filter(|tile| tile.is_double()).count() as f32;
    let firm = ends.firm(unseen, kept).count() as f32;
    60.0 * play.size() as f32 + 30.0 * f32::from(is_sure) + 14.0 * f32::from(closing) - answers
        + 0.6 * doubles
        + 0.15 * firm
        - 0.04 * stoppers
}
