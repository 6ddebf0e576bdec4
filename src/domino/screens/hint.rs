//! The hint: the machine's reasoning, from the user's side of the table.

use super::picture::describe;
use crate::console::Console;
use crate::domino::advice::rating::rate;
use crate::domino::advice::reason::{self, Reason, are_even};
use crate::domino::machine::search::goal::{Payoff, Rated};
use crate::domino::machine::search::opponent::Opponent;
use crate::domino::rules::{Ends, Move, Seat, Standing, View};
use crate::level::Level;
use crate::statistics::percent;
use crate::text::{Lang, join_lines};

pub fn show(console: &mut Console, view: &View, level: Level) {
    let (lang, machine) = (console.lang, &Opponent::level(level));
    if view.moves().playable().is_empty() {
        return console.say(lang.hint_without_moves());
    }
    let rated = console.think(|| rate(view, machine));
    let best = rated[0];
    let is_exact = best.proven.is_some() && machine.is_exact_in_endgames;
    let preamble = match (view.standing, is_exact) {
        (Some(_), true) => [lang.match_hint_title(), lang.assumes_perfect_hand()],
        (Some(_), false) => {
            [lang.match_hint_title(), lang.assumes_level_in_a_match(&lang.level(level))]
        }
        (None, true) => [lang.hint_title(), lang.assumes_perfect_rival()],
        (None, false) => [lang.hint_title(), lang.assumes_level(&lang.level(level))],
    };
    let preamble = join_lines(&preamble.map(|line| console.once(line)));
    let row = |each: &Rated| lang.move_chance(&name(each.play, view, lang), percent(each.chance));
    let others: Vec<String> = rated[1..].iter().map(row).collect();
    let reason = match rated.get(1) {
        Some(&next) => reason(view, machine, best, next, lang)
            .or_else(|| are_even(view, machine, best, next).then(|| lang.first_two_are_even())),
        None => Some(lang.only_move()),
    };
    console.say(lang.hint(&preamble, &row(&best), &others.join("\n"), &reason.unwrap_or_default()));
}

/// Why `best` is better than `other`, in one sentence.
pub fn reason(
    view: &View,
    machine: &Opponent,
    best: Rated,
    other: Rated,
    lang: Lang,
) -> Option<String> {
    let other_name = &name(other.play, view, lang);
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
