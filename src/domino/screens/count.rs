//! The count: what a careful player would know of each suit, from the user's view alone.

use super::picture;
use crate::domino::advice::{leaning, once_lacked, surely_lacks};
use crate::domino::rules::{Pip, TileSet, View};
use crate::ui::{Console, Lang, join_lines};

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
    console.say(lang.conclude(&counts.join("\n"), &deductions(view, lang)));
}

/// What the machine's draws prove of its suits, and which suits it has chosen to open or to cover.
fn deductions(view: &View, lang: Lang) -> String {
    // Nobody needs telling about a suit whose tiles are all in sight.
    let suits = |holds: &dyn Fn(Pip) -> bool| {
        Vec::from_iter(
            Pip::all().filter(|&pip| view.unseen().meets(TileSet::suit(pip)) && holds(pip)),
        )
    };
    let lacks = suits(&|pip| surely_lacks(view, pip));
    let lacked = suits(&|pip| once_lacked(view).any(|it| it == pip) && !lacks.contains(&pip));
    let [opened, covered] = [true, false]
        .map(|opened| suits(&|pip| leaning(view, pip).is_some_and(|it| it.opened == opened)));
    let told =
        |pips: Vec<Pip>, join: fn(Lang, &str, &str) -> String, word: fn(Lang, &str) -> String| {
            if pips.is_empty() { String::new() } else { word(lang, &lang.series(pips, join)) }
        };
    let choices = [
        told(opened, Lang::and, Lang::suits_opened),
        told(covered, Lang::and, Lang::suits_covered),
    ];
    join_lines(&[
        told(lacks, Lang::nor, Lang::surely_lacks),
        told(lacked, Lang::nor, Lang::lacked_before_drawing),
        choices.join(" ").trim().to_owned(),
    ])
}
