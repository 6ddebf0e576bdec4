//! The count: what a careful player would know of each suit, from the user's view alone.

use super::picture;
use crate::console::Console;
use crate::domino::advice::{lacked_before_drawing, surely_lacks};
use crate::domino::rules::{Pip, TileSet, View};
use crate::text::Lang;

pub fn show(console: &mut Console, view: &View) {
    let (lang, unseen) = (console.lang, view.unseen());
    let laid = TileSet::ALL - view.hand - unseen;
    let suit_count = |pip: Pip| {
        let [laid, own, unseen] =
            [laid, view.hand, unseen].map(|tiles| (tiles & TileSet::suit(pip)).len());
        lang.sentence(lang.suit_count(pip.index(), laid, own, unseen))
    };
    let mut counts: Vec<String> = Pip::all().map(suit_count).collect();
    counts.push(picture::row(console, &lang.unseen_tiles(), unseen.iter()));

    // Nobody needs telling that the machine lacks a suit whose tiles are all in sight.
    let deduce = |holds: fn(&View, Pip) -> bool, word: fn(Lang, &str) -> String| {
        let pips = Pip::all().filter(|&pip| unseen.meets(TileSet::suit(pip)) && holds(view, pip));
        let pips = lang.series(pips, Lang::nor);
        (!pips.is_empty()).then(|| word(lang, &pips))
    };
    let lacks = deduce(surely_lacks, Lang::surely_lacks);
    let lacked = deduce(lacked_before_drawing, Lang::lacked_before_drawing);
    let deductions: Vec<String> = lacks.into_iter().chain(lacked).collect();
    console.say(lang.conclude(&counts.join("\n"), &deductions.join("\n")));
}
