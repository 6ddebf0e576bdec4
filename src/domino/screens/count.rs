//! The count: what a careful player would know of each suit, from the user's view alone.

use super::picture;
use crate::console::Console;
use crate::domino::advice::deduction::{lacked_before_drawing, surely_lacks};
use crate::domino::rules::{Pip, TileSet, View};
use crate::text::Lang;

pub fn show(console: &mut Console, view: &View) {
    let (lang, unseen) = (console.lang, view.unseen());
    let laid = TileSet::ALL - view.hand - unseen;
    for pip in Pip::all() {
        let in_suit = |tiles: TileSet| (tiles & TileSet::suit(pip)).len();
        console.say(lang.suit_count(
            pip.index(),
            in_suit(laid),
            in_suit(view.hand),
            in_suit(unseen),
        ));
    }
    console.say(picture::row(console, &lang.unseen_tiles(), unseen.iter()));

    let pips_where = |holds: fn(&View, Pip) -> bool| {
        let pips = Pip::all().filter(|&pip| holds(view, pip)).map(|pip| pip.to_string());
        lang.series(&pips.collect::<Vec<_>>(), Lang::and)
    };
    let (lacks, lacked) = (pips_where(surely_lacks), pips_where(lacked_before_drawing));
    console.say(if lacks.is_empty() { lang.lacks_no_suit() } else { lang.surely_lacks(&lacks) });
    if !lacked.is_empty() {
        console.say(lang.lacked_before_drawing(&lacked));
    }
}
