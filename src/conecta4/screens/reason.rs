//! A reason in words, and with the diagram that shows its cells.

use super::diagram::Diagram;
use super::lessons::lesson_on;
use crate::common::Outcome;
use crate::conecta4::advice::principle::{most_open_lines, open_lines, open_lines_along};
use crate::conecta4::advice::{Principle, Reason};
use crate::conecta4::rules::{Column, Direction, Game};
use crate::ui::{Console, Lang, join, join_lines};

pub fn theme(principle: Principle, lang: Lang) -> String {
    lang.theme(&lesson_on(principle).name(lang))
}

/// The fact, and under it the principle.
pub fn words(reason: &Reason, lang: Lang) -> String {
    join_lines(&[lang.because(&fact(reason, lang)), theme(reason.principle, lang)])
}

/// `reason` drawn at `game`, with a `lead` and its words beside it. If it is about another column
/// than `chosen`, that one is drawn first, as the right one.
pub fn beside(
    console: &Console,
    game: &Game,
    chosen: Column,
    reason: &Reason,
    lead: &str,
) -> String {
    let text = join_lines(&[lead, &words(reason, console.lang)]);
    Diagram::show(
        &Diagram::compared(console, game, chosen, reason),
        &text,
        &line(reason, console.lang),
    )
}

/// `beside`, for a screen with room for the words above the diagram.
pub fn above(console: &Console, game: &Game, chosen: Column, reason: &Reason) -> String {
    let (lang, diagrams) = (console.lang, Diagram::compared(console, game, chosen, reason));
    join_lines(&[words(reason, lang), Diagram::show(&diagrams, "", &line(reason, lang))])
}

/// The reason's line of play under its label, if it wins or has more than one move.
pub fn line(reason: &Reason, lang: Lang) -> String {
    let moves = join(reason.line.iter().map(ToString::to_string), ", ");
    match reason.line.len() {
        _ if reason.is_praise && reason.is_near => lang.winning_moves(&moves),
        1 => String::new(),
        _ => lang.goes_on(&moves),
    }
}

fn fact(reason: &Reason, lang: Lang) -> String {
    let Reason { principle, first, ref line, is_own, is_near, .. } = *reason;
    let column = first.column.number();
    let fact = match principle {
        _ if reason.is_missed() => return missed(reason, lang),
        Principle::WinNow => return lang.you_make_four(column),
        Principle::Block => return lang.rival_threatens(),
        Principle::NotUnder => return lang.rival_wins_above(column),
        Principle::KeepThreat => return lang.spends_threat(column),
        Principle::RowGaps => return lang.gives_a_gap(column),
        Principle::OpenLines => return count(reason, lang),
        Principle::OddEven if is_own && !is_near => lang.makes_a_threat_stand(column),
        Principle::OddEven if !is_near => lang.lets_a_threat_stand(column, line[1].number()),
        Principle::OddEven if is_own => lang.rival_runs_out(column),
        Principle::OddEven => lang.you_run_out(column),
        Principle::MakeTwo | Principle::StopTwo | Principle::ForcedRun => {
            return two_threats(reason, lang);
        }
    };
    if reason.is_on_owners_row() {
        format!("{fact}. {}", lang.row_falls_to(reason.threats[0].cell.row() + 1, is_own))
    } else {
        fact
    }
}

fn two_threats(Reason { principle, line, threats, is_own, .. }: &Reason, lang: Lang) -> String {
    let (column, reply) = (line[0].number(), line[1].number());
    let opening =
        if *is_own { lang.with_column(column) } else { lang.rival_replies(column, reply) };
    let how = match principle {
        Principle::ForcedRun => lang.forces_blocks(&opening, *is_own),
        _ => lang.makes(&opening, *is_own, line.len() > 4),
    };
    let is_stacked = threats.iter().all(|each| each.cell.column() == threats[0].cell.column());
    lang.two_threats(&how, is_stacked, *is_own)
}

/// What a move does in place of the attack that was there, and what comes of that.
fn missed(reason @ Reason { principle, first, threats, line, .. }: &Reason, lang: Lang) -> String {
    let next = first.position.after(first.column);
    let is_one_high = threats.iter().any(|it| !next.filled().landings().contains(it.cell));
    let instead = match (principle, threats.len()) {
        (Principle::WinNow, _) => lang.no_four(),
        (_, 0) => lang.no_threat(),
        (Principle::MakeTwo, 1) => lang.one_threat(),
        (Principle::MakeTwo, _) if is_one_high => lang.one_is_too_high(),
        (Principle::OddEven, _) if !reason.is_on_owners_row() => lang.no_good_threat(),
        _ => lang.threat_not_enough(),
    };
    let result = lang.win_missed(first.outcome() == Some(Outcome::Win));
    let sequel = match line.get(1) {
        Some(&reply) if next.wins_with(reply) => lang.rival_makes_four(),
        Some(&reply) if Principle::Block.applies(next, reply) => lang.rival_blocks(&result),
        _ => lang.rival_answers(&result),
    };
    format!("{}. {sequel}", lang.with_column_you(first.column.number(), &instead))
}

/// The open lines of the reason's column by direction, and how they compare with the most.
fn count(Reason { first, is_praise, .. }: &Reason, lang: Lang) -> String {
    let (position, column) = (first.position, first.column);
    let along = |direction| open_lines_along(position, column, direction).len();
    let (across, up) = (along(Direction::Right), along(Direction::Up));
    let all = open_lines(position, column);
    let comparison =
        if *is_praise { lang.none_has_more() } else { lang.another_has(most_open_lines(position)) };
    format!(
        "{}. {comparison}",
        lang.lines_through(column.number(), all, [across, up, all - across - up])
    )
}
