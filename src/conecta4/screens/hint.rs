//! The hint: each column's result, and why one is best.

use crate::conecta4::advice::hint::analyse;
use crate::conecta4::advice::reason::Reason;
use crate::conecta4::machine::Machine;
use crate::conecta4::machine::analysis::Analysis;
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

    console.say(console.paint(Style::Strong, lang.best_column(best.column.number())));
    console.say(reason(best, &others, lang));
    for (columns, result) in by_result(analysis, lang) {
        let line = lang.columns_line(&lang.series(&columns, Lang::and), columns.len(), &result);
        console.say(lang.sentence(line));
    }
    console.say_once(lang.perfect_play_means());
}

/// The columns that share each result, from the best to the full ones.
fn by_result(mut analysis: Analysis, lang: Lang) -> Vec<(Vec<Column>, String)> {
    let full = Vec::from_iter(Column::ALL.into_iter().filter(|&each| analysis.of(each).is_none()));
    let mut groups = Vec::new();
    while !analysis.columns.is_empty() {
        let best = result(analysis.best(), lang);
        let alike = analysis.columns.extract_if(.., |each| result(*each, lang) == best);
        let mut columns = Vec::from_iter(alike.map(|each| each.column));
        columns.sort_by_key(|column| column.number());
        groups.push((columns, best));
    }
    if !full.is_empty() {
        let result = lang.full(full.len());
        groups.push((full, result));
    }
    groups
}

/// A sentence on why `best` is better than `others`.
pub fn reason(best: Judgement, others: &[Judgement], lang: Lang) -> String {
    match Reason::of(best, others) {
        Reason::WinsNow => lang.because_it_wins_now(),
        Reason::Blocks => lang.because_it_blocks(),
        Reason::TwoThreats => lang.because_of_two_threats(),
        Reason::OnlyColumn => lang.because_it_is_the_only_one(),
        Reason::RivalWinsAbove(columns) => {
            lang.because_rival_wins_above(&lang.series(&columns, Lang::and), columns.len())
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
        None => {
            let guess = match judgement.leaning() {
                Leaning::Good => lang.looks_good(),
                Leaning::Even => lang.looks_even(),
                Leaning::Bad => lang.looks_bad(),
            };
            lang.aside(&guess, &lang.estimated())
        }
    };
    match judgement.winners_moves().filter(|_| judgement.bounds.is_exact()) {
        Some(turns) => lang.in_turns(&outcome, turns),
        None => outcome,
    }
}
