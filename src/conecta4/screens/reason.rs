//! Reasons and threats in words, for the hint, the review and practice.

use super::picture;
use crate::conecta4::advice::{KeyThreat, Kind, Mistake, Reason, Sequel, Threat};
use crate::conecta4::machine::Judgement;
use crate::conecta4::rules::{Cell, Direction};
use crate::outcome::Outcome;
use crate::text::Lang;

/// A sentence on why a column is the best.
pub fn sentence(reason: &Reason, lang: Lang) -> String {
    match reason {
        Reason::Wins(Sequel { key_threat: Some(KeyThreat::AtOnce(own)), .. }) => {
            lang.because_it_wins_now(&threat(*own, lang))
        }
        Reason::Wins(sequel) => {
            let is_a_trap = matches!(sequel.key_threat, Some(KeyThreat::TwoThreats(_)));
            let example = is_a_trap.then(|| lang.for_example(&line(sequel)));
            lang.because_it_wins(&follows(sequel, lang)) + &example.unwrap_or_default()
        }
        Reason::Blocks(rivals) => lang.because_it_blocks(&threat(*rivals, lang)),
        Reason::OnlyColumn => lang.because_it_is_the_only_one(),
        Reason::RivalWinsAbove(threats) => {
            let columns = lang.series(threats.iter().map(|each| each.cell.column()), Lang::and);
            let cells = lang.series(threats.iter().map(|&each| threat(each, lang)), Lang::or);
            lang.because_rival_wins_above(&columns, threats.len(), &cells)
        }
        Reason::Avoids(other) => {
            lang.because_it_avoids(other.first.column.number(), &follows(other, lang))
        }
        Reason::Draws => lang.because_it_draws(),
        Reason::Centre => lang.because_of_the_centre(),
        Reason::HoldsOut(turns) => lang.because_it_holds_out(*turns),
        Reason::LooksBest => lang.because_it_looks_best(),
    }
}

/// Who wins after a column, how soon, and through which threats.
pub fn follows(sequel: &Sequel, lang: Lang) -> String {
    let result = result(sequel.first, lang);
    match sequel.key_threat {
        Some(KeyThreat::AtOnce(open)) => lang.rival_completes(&threat(open, lang)),
        Some(KeyThreat::Above(above)) => lang.rival_wins_above(&threat(above, lang)),
        Some(KeyThreat::TwoThreats(threats)) => {
            let [one, other] = &threats.map(|each| threat(each, lang));
            lang.with_two_threats(&result, one, other)
        }
        Some(KeyThreat::Wasted(own)) => lang.wastes_threat(&threat(own, lang), &result),
        Some(KeyThreat::Decisive(last)) => lang.with_decisive_threat(&result, &threat(last, lang)),
        Some(KeyThreat::Gained(new)) => lang.with_new_threat(&result, &threat(new, lang)),
        None => result,
    }
}

/// What follows a mistake. It names no cell outside the column played, since the rival's threat is
/// often in the better column.
pub fn without_the_answer(mistake: Mistake, trap: Option<KeyThreat>, lang: Lang) -> String {
    let result = result(mistake.played, lang);
    let what = match (mistake.kind, trap) {
        (Kind::PlayedUnder(above), _) => lang.rival_wins_above(&threat(above, lang)),
        (_, Some(KeyThreat::TwoThreats(_))) => lang.with_some_two_threats(&result),
        _ if mistake.played.loses_within(1) => lang.rival_wins_next(),
        _ => result,
    };
    after(mistake, &what, lang) + "."
}

/// `what` follows `mistake`, as a clause that starts with the win it missed, if it missed one.
pub fn after(mistake: Mistake, what: &str, lang: Lang) -> String {
    let still_wins = mistake.played.outcome() == Some(Outcome::Win);
    match mistake.kind {
        Kind::MissedWin(_) => lang.passes_up_a_win(what, still_wins),
        _ => lang.after_that(what),
    }
}

/// Who wins after a column, and how soon.
fn result(column: Judgement, lang: Lang) -> String {
    let outcome = match column.outcome() {
        Some(Outcome::Win) => lang.you_can_win(),
        Some(Outcome::Loss) => lang.rival_can_win(),
        Some(Outcome::Draw) => lang.rival_can_draw(),
        None => lang.game_goes_on(),
    };
    with_turns(outcome, column, lang)
}

/// `result`, and in how many turns it comes if that is proven.
pub fn with_turns(result: String, judgement: Judgement, lang: Lang) -> String {
    match judgement.winners_moves().filter(|_| judgement.bounds.is_exact()) {
        Some(turns) => lang.in_turns(&result, turns),
        None => result,
    }
}

pub fn line(sequel: &Sequel) -> String {
    Vec::from_iter(sequel.line.iter().map(ToString::to_string)).join(", ")
}

pub fn threat(Threat { cell, direction }: Threat, lang: Lang) -> String {
    let direction = match direction {
        Direction::Up => lang.vertical(),
        Direction::Right => lang.horizontal(),
        Direction::DownRight | Direction::UpRight => lang.diagonal(),
    };
    lang.aside(&place(cell, lang), &direction)
}

pub fn place(cell: Cell, lang: Lang) -> String {
    let (column, row) = picture::numbers(cell);
    lang.cell(column, row)
}
