//! The hint: each column's result, and why one is best.

use crate::conecta4::advice::hint::analyse;
use crate::conecta4::advice::reason::Reason;
use crate::conecta4::machine::Machine;
use crate::conecta4::machine::judgement::{Judgement, Leaning};
use crate::conecta4::rules::{Board, Column, Disc};
use crate::conecta4::solver::Position;
use crate::console::{Console, Style};
use crate::outcome::Outcome;
use crate::text::Lang;

pub fn show(console: &mut Console, machine: &mut Machine, board: Board, disc: Disc) {
    let lang = console.lang;
    let analysis = console.think(|| analyse(machine, Position::new(board, disc)));
    let best = analysis.best();
    let mut others = analysis.columns.clone();
    others.retain(|other| other.column != best.column);

    let advice = lang.best_column(best.column.number(), disc.symbol());
    console.say(console.palette.paint(Style::Strong, advice));
    console.say(reason(best, &others, lang));
    console.say(if analysis.is_proven() { lang.proven_results() } else { lang.results() });
    for column in Column::ALL {
        let result = analysis.of(column).map_or(lang.column_is_full(), |each| result(each, lang));
        console.say(lang.column_line(column.number(), &result));
    }
}

/// A sentence on why `best` is better than `others`.
pub fn reason(best: Judgement, others: &[Judgement], lang: Lang) -> String {
    match Reason::of(best, others) {
        Reason::WinsNow => lang.because_it_wins_now(),
        Reason::Blocks => lang.because_it_blocks(),
        Reason::TwoThreats => lang.because_of_two_threats(),
        Reason::OnlyColumn => lang.because_it_is_the_only_one(),
        Reason::RivalWinsAbove(columns) => {
            let columns: Vec<String> = columns.iter().map(Column::to_string).collect();
            lang.because_rival_wins_above(&lang.series(&columns, Lang::or))
        }
        Reason::StopsTwoThreats => lang.because_it_stops_two_threats(),
        Reason::WinsIn(moves) => lang.because_it_wins_in(moves),
        Reason::Wins => lang.because_it_wins(),
        Reason::Draws => lang.because_it_draws(),
        Reason::Outlasts(other) => lang.because_it_outlasts(other.number()),
        Reason::Centre => lang.because_of_the_centre(),
        Reason::LooksBest => lang.because_it_looks_best(),
    }
}

fn result(judgement: Judgement, lang: Lang) -> String {
    let outcome = match judgement.outcome() {
        Some(Outcome::Win) => lang.wins(),
        Some(Outcome::Draw) => lang.draws(),
        Some(Outcome::Loss) => lang.loses(),
        None => lang.estimated(&match judgement.leaning() {
            Leaning::Good => lang.looks_good(),
            Leaning::Even => lang.looks_even(),
            Leaning::Bad => lang.looks_bad(),
        }),
    };
    match judgement.winners_moves().filter(|_| judgement.bounds.is_exact()) {
        Some(moves) => lang.in_moves(&outcome, moves),
        None => outcome,
    }
}
