//! The hint: each column's result, and why one is best.

use super::reason;
use crate::conecta4::advice::hint::hint;
use crate::conecta4::machine::Machine;
use crate::conecta4::machine::analysis::{Analysis, QUICK};
use crate::conecta4::machine::judgement::{Judgement, Leaning};
use crate::conecta4::rules::{Column, Game, Strength};
use crate::conecta4::solver::Position;
use crate::console::{Console, GAP, Style};
use crate::level::Level;
use crate::outcome::Outcome;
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
