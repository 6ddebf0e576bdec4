//! The hint: the machine's reasoning, from the user's side of the table.

use super::picture::describe;
use crate::console::Console;
use crate::domino::advice::rating::{percent, rate};
use crate::domino::advice::reason::{self, Reason, are_even};
use crate::domino::machine::search::goal::{Payoff, Rated};
use crate::domino::machine::search::opponent::Opponent;
use crate::domino::rules::{Ends, Move, Seat, Standing, View};
use crate::level::Level;
use crate::text::Lang;

pub fn show(console: &mut Console, view: &View, level: Level) {
    let (lang, machine) = (console.lang, &Opponent::level(level));
    if view.moves().playable().is_empty() {
        return console.say(lang.hint_without_moves());
    }
    let rated = console.think(|| rate(view, machine));
    let best = rated[0];
    console.say(if view.standing.is_some() { lang.match_hint_title() } else { lang.hint_title() });
    let is_exact = best.proven.is_some() && machine.is_exact_in_endgames;
    console.say(match (is_exact, view.standing.is_some()) {
        (true, true) => lang.assumes_perfect_hand(),
        (true, false) => lang.assumes_perfect_rival(),
        (false, true) => lang.assumes_level_in_a_match(&lang.level(level)),
        (false, false) => lang.assumes_level(&lang.level(level)),
    });
    for &each in &rated {
        console.say(format!("  {:3}%  {}", percent(each), name(each.play, view, lang)));
    }
    let Some(&next) = rated.get(1) else { return console.say(lang.only_move()) };
    if let Some(reason) = reason(view, machine, best, next, &lang.the_second(), lang) {
        console.say(reason);
    } else if are_even(view, machine, best, next) {
        console.say(lang.first_two_are_even());
    }
}

/// Why `best` is better than `other`, in one line that calls the latter `other_name`.
pub fn reason(
    view: &View,
    machine: &Opponent,
    best: Rated,
    other: Rated,
    other_name: &str,
    lang: Lang,
) -> Option<String> {
    let fact = match reason::reason(view, machine, best, other)? {
        Reason::GoesOut => lang.you_go_out(),
        Reason::Closes { own_points, rival_points } => lang.you_close(own_points, rival_points),
        Reason::Secures(best, other) => {
            let [best, other] = [best, other].map(|payoff| result(payoff, view.standing, lang));
            lang.secures(&best, other_name, &other)
        }
        Reason::Blocks(ends) if ends.differ() => {
            lang.blocks_both(ends.left.index(), ends.right.index())
        }
        Reason::Blocks(ends) => lang.blocks(ends.left.index()),
        Reason::MayBlock(best, other) => lang.may_block(best, other_name, other),
        Reason::LeavesLacked(pip) => lang.leaves_lacked(pip.index()),
        Reason::Follows(best, other) => lang.you_can_follow(best, other_name, other),
        Reason::Tapicu => lang.sheds_two_doubles(),
        Reason::ShedsDouble => lang.sheds_double(),
        Reason::ShedsPoints(best, other) => lang.sheds_points(best, other_name, other),
    };
    Some(lang.because(&fact))
}

/// What a proven `payoff` means for the user.
fn result(payoff: Payoff, standing: Option<Standing>, lang: Lang) -> String {
    let Some(standing) = standing else {
        return match payoff {
            1.. => lang.you_would_win(),
            0 => lang.you_would_draw(),
            ..0 => lang.you_would_lose(),
        };
    };
    match payoff {
        _ if payoff >= standing.needs(Seat::User) => lang.you_would_win_the_match(),
        _ if -payoff >= standing.needs(Seat::Machine) => lang.you_would_lose_the_match(),
        1.. => lang.you_would_score(payoff),
        0 => lang.nobody_would_score(),
        ..0 => lang.you_would_concede(-payoff),
    }
}

/// The move, with its side if that makes a difference.
pub fn name(play: Move, view: &View, lang: Lang) -> String {
    describe(play, view.ends.is_some_and(Ends::differ) && play.tiles() != view.hand, lang)
}
