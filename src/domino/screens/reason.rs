//! A reason in words, for the hint, the review and practice.

use std::collections::BTreeSet;

use super::picture::{self, briefly};
use crate::domino::advice::{Clue, Consequence, Kind, Line, Mistake, Reason};
use crate::domino::machine::{Payoff, Public};
use crate::domino::rules::{Move, Seat, Sighting, Standing, View};
use crate::outcome::Outcome;
use crate::text::Lang;

/// The turns of a solved ending that are shown.
const LONGEST_LINE: usize = 10;

/// Why the first of `moves` is better than the second.
pub fn sentence(reason: &Reason, view: &View, moves: [Move; 2], lang: Lang) -> String {
    let [best, other] = &moves.map(|play| briefly(play, view.ends, lang));
    let sentence = lang.because(&fact(reason, view, [best, other], Double::Named, lang));
    match *reason {
        Reason::Leads { clue: Some(seen), .. } => format!("{sentence} {}", clue(seen, best, lang)),
        _ => sentence,
    }
}

/// What follows from a mistake. It names no other tile and gives no clue, since the better move may
/// be the very double that is at risk.
pub fn without_the_answer(mistake: &Mistake, view: &View, lang: Lang) -> String {
    let moves = [&lang.that_other_move(), &briefly(mistake.played.0, view.ends, lang)];
    fact(&mistake.reason, view, moves, Double::Unnamed, lang) + "."
}

/// Whether a double that is at risk is told by its pips.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Double {
    Named,
    Unnamed,
}

fn fact(reason: &Reason, view: &View, moves: [&String; 2], double: Double, lang: Lang) -> String {
    let [best, other] = moves;
    match *reason {
        Reason::GoesOut => lang.you_go_out(best, other),
        Reason::Closes(ending) => {
            lang.you_close(best, other, ending.hand.points(), ending.rival.points())
        }
        Reason::Solved(payoffs) => {
            let [better, worse] = &payoffs.map(|payoff| result(payoff, view.standing, lang));
            lang.secures(best, better, other, worse)
        }
        Reason::Leads { to, chances, .. } => {
            let mut sides =
                [(best, lang.how_often(chances[0])), (other, lang.how_often(chances[1]))];
            // The move after which it is likelier comes first.
            sides.rotate_left(usize::from(!to.is_good()));
            let [(likelier, more), (rarer, less)] = &sides;
            lang.leads_to(likelier, &consequence(to, view, double, lang), more, rarer, less)
        }
        Reason::Scattered => lang.no_single_cause(best, other),
    }
}

fn consequence(consequence: Consequence, view: &View, double: Double, lang: Lang) -> String {
    let (can_draw, when) = (Public::of(view).boneyard > 0, &lang.within(consequence.within()));
    match consequence {
        Consequence::RivalGoesOut(_) => lang.machine_goes_out(when),
        Consequence::GoesOut(_) => lang.user_goes_out(when),
        Consequence::RivalStuck(_) => lang.machine_is_stuck(can_draw, when),
        Consequence::Stuck(_) => lang.user_is_stuck(can_draw, when),
        Consequence::Closes(Outcome::Win) => lang.closes_and_you_win(),
        Consequence::Closes(_) => lang.closes_and_you_lose(),
        Consequence::Hanged(_) if double == Double::Unnamed => lang.a_double_is_hanged(),
        Consequence::Stranded(_) if double == Double::Unnamed => lang.a_double_is_stranded(),
        Consequence::Hanged(tile) => lang.double_is_hanged(&picture::name(tile, lang)),
        Consequence::Stranded(tile) => lang.double_is_stranded(&picture::name(tile, lang)),
        Consequence::Scores(points) => lang.you_score_at_least(points),
        Consequence::Concedes(points) => lang.you_concede_at_least(points),
    }
}

fn clue(clue: Clue, best: &str, lang: Lang) -> String {
    match clue {
        Clue::Squares(pip) => lang.squares(best, pip.index()),
        Clue::Firm(pip) => lang.keeps_firm(best, pip.index()),
        Clue::Lacked(pip) => lang.leaves_lacked(best, pip.index()),
        Clue::Answers(few, many) => lang.fewer_answers(best, few, many),
        Clue::Read(ends) => {
            let pips = BTreeSet::from([ends.left, ends.right]);
            lang.seems_to_lack(&lang.series(pips, Lang::or))
        }
        Clue::LeavesOpen(pip) => lang.leaves_open(best, pip.index()),
        Clue::Double => lang.sheds_double(best),
        Clue::Followers(many, few) => lang.more_followers(best, many, few),
        Clue::KeepsSuit(pip) => lang.keeps_suit(best, pip.index()),
        Clue::Points(few, many) => lang.fewer_points(best, few, many),
    }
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

pub fn line(Line { turns: line, boneyard }: &Line, view: &View, lang: Lang) -> String {
    let (mut ends, mut turns) = (view.ends, Vec::new());
    for (&sighting, is_users) in line.iter().take(LONGEST_LINE).zip([true, false].iter().cycle()) {
        let Sighting::Played(play) = sighting else {
            turns.push(lang.line_pass(*is_users));
            continue;
        };
        turns.push(lang.line_move(*is_users, &briefly(play, ends, lang)));
        ends = Some(play.ends_after(ends));
    }
    if line.len() > LONGEST_LINE {
        turns.push(lang.and_so_on());
    } else if line.ends_with(&[Sighting::Passed; 2]) {
        turns.push(lang.and_it_closes());
    }
    let supposing = boneyard.iter().map(|tile| lang.supposing_boneyard(&picture::name(tile, lang)));
    turns.extend(supposing);
    lang.goes_on(&turns.join(", ")) + "."
}

/// The kind of mistake that a report calls `key`, in words, and a line of advice against it.
pub fn name_and_advice(key: &str, lang: Lang) -> [String; 2] {
    match Kind::from_key(key) {
        Kind::MissesGoingOut => [lang.misses_going_out(), lang.chain_your_tiles()],
        Kind::LetsRivalOut => [lang.lets_machine_out(), lang.block_the_last_tiles()],
        Kind::LetsRivalFollow => [lang.lets_machine_follow(), lang.leave_scarce_suits()],
        Kind::RisksDrawing => [lang.risks_drawing(), lang.keep_an_answer()],
        Kind::MisjudgesClosing => [lang.misjudges_closing(), lang.count_before_closing()],
        Kind::KeepsDouble => [lang.keeps_double(), lang.shed_doubles_early()],
        Kind::CostsPoints => [lang.costs_points(), lang.shed_points_when_behind()],
        Kind::SpoilsEnding => [lang.spoils_ending(), lang.work_out_the_ending()],
        Kind::Other => [lang.had_a_better_move(), lang.keep_an_answer()],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domino::rules::testing::choices;
    use crate::domino::rules::{Pip, Side, Tile};
    use crate::text::LangCode;

    #[test]
    fn a_reason_about_closing_starts_with_the_move_that_makes_it_likelier() {
        let doubles =
            Vec::from_iter(Pip::all().map(|pip| Move::Lay(Tile::double(pip), Side::Right)));
        let (view, lang) = (choices().next().unwrap().view(), Lang::drawn(LangCode::Es));
        let cases = [
            (Outcome::Win, [0.6, 0.001], ["[0 | 0]", "60%", "ganas", "[1 | 1]", "menos del 1%"]),
            (Outcome::Loss, [0.1, 0.4], ["[1 | 1]", "40%", "pierdes", "[0 | 0]", "10%"]),
        ];
        for (outcome, chances, facts) in cases {
            let reason = Reason::Leads { to: Consequence::Closes(outcome), chances, clue: None };
            let text = sentence(&reason, &view, [doubles[0], doubles[1]], lang);
            assert!(facts.map(|fact| text.find(fact).unwrap()).is_sorted(), "{text}");
        }
    }
}
