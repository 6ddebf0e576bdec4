//! The hint: each column's result, and why one is best. Also the verdict on a column tried.

use super::reason;
use crate::conecta4::advice::{Mistake, Reason, analyse_try, hint};
use crate::conecta4::machine::{Analysis, Judgement, Leaning, Machine, QUICK};
use crate::conecta4::rules::{Column, Game, Strength};
use crate::conecta4::solver::Position;
use crate::console::{Console, GAP, Style};
use crate::level::Level;
use crate::outcome::Outcome;
use crate::table::Verdict;
use crate::text::{Lang, join_lines};

/// `below` is what has to fit on the screen under the hint.
pub fn show(console: &mut Console, machine: &mut Machine, game: &Game, below: &str) {
    let lang = console.lang;
    let (analysis, why) = console.think(|| hint(machine, Position::new(game.board(), game.turn())));
    let best = analysis.best();
    console.say(console.paint(Style::Strong, lang.best_column(best.column.number())));
    console.say(reason::sentence(&why, lang));
    let rival = game.players[game.turn().other()].strength();
    let is_far_loss = best.outcome() == Some(Outcome::Loss) && !best.ends_within(QUICK);
    if is_far_loss && rival != Some(Strength::Level(Level::Hard)) {
        console.say(lang.still_open());
    }
    let row = |(columns, result): (Vec<Column>, String)| {
        lang.sentence(lang.columns_line(&lang.series(&columns, Lang::and), columns.len(), &result))
    };
    let rows: Vec<String> = by_result(analysis, lang).into_iter().map(row).collect();
    let (list, caveat) =
        (format!("  {}", rows.join("\n  ")), console.once(lang.perfect_play_means()));
    let has_room = console.has_room_for(&join_lines(&[&list, &caveat, below]));
    console.say(join_lines(&[if has_room { list } else { rows.join(GAP) }, caveat]));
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
    reason::with_turns(outcome, judgement, lang)
}

/// The verdict on a column tried.
pub fn verdict(machine: &mut Machine, position: Position, column: Column, lang: Lang) -> Verdict {
    let analysis = analyse_try(machine, position);
    match Mistake::of(&analysis, column) {
        Some(it) => Verdict::Mistake(reason::without_the_answer(it, it.trap(machine), lang)),
        None if !analysis.is_proven() => Verdict::Good(lang.as_far_as_proven()),
        None if analysis.best().column != column => Verdict::Good(lang.none_is_better()),
        None => {
            let why = Reason::of(machine, analysis.best(), &analysis.others());
            Verdict::Good(lang.it_is_best_because(&reason::sentence(&why, lang)))
        }
    }
}
