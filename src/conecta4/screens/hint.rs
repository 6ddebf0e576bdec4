//! The hint: each column's result, and why one is best. Also the verdict on a column tried.

use super::lessons;
use crate::common::{Course, Level, Outcome};
use crate::conecta4::advice::{Judgement, Principle, REASON_BUDGET, analyse, polish, reason_for};
use crate::conecta4::machine::{Analysis, BUDGET, ColumnScore, Prospect, Prover, QUICK};
use crate::conecta4::rules::{Column, Game, Strength};
use crate::conecta4::solver::Position;
use crate::ui::{Console, GAP, Lang, Layout, Mode, Style, Verdict, join_lines};

/// Sets the best column beside the one `asked` about, or else beside all the others.
pub fn show(
    console: &mut Console,
    game: &Game,
    asked: Option<Column>,
    mode: Mode,
    rows_below: usize,
) {
    let prover = &mut Prover::default();
    let (lang, position) = (console.lang, Position::new(game.board(), game.turn()));
    let (analysis, best, why) = console.think(|| {
        let mut analysis = analyse(prover, position);
        let best = analysis.best();
        if let Some(asked) = asked.filter(|&asked| asked != best.column) {
            analysis.columns.retain(|each| [best.column, asked].contains(&each.column));
        }
        let why = advice(prover, &analysis, best, lang);
        (analysis, best, why)
    });
    console.say(console.paint(Style::Strong, lang.best_column(best.column.number())));
    let rival = game.players[game.turn().other()].strength();
    let is_far_loss = best.outcome() == Some(Outcome::Loss) && !best.ends_within(QUICK);
    let is_open = mode != Mode::Step && is_far_loss && rival != Some(Strength::Level(Level::Hard));
    let open = if is_open { lang.still_open() } else { String::new() };
    let row = |(columns, result): (Vec<Column>, String)| {
        lang.sentence(lang.columns_line(&lang.series(&columns, Lang::and), columns.len(), &result))
    };
    let mut groups = by_result(analysis, lang);
    let full = Vec::from_iter(Column::ALL.into_iter().filter(|&each| !position.can_play(each)));
    if asked.is_none() && !full.is_empty() {
        groups.push((full.clone(), lang.full(full.len())));
    }
    let rows: Vec<String> = groups.into_iter().map(row).collect();
    let (list, row_of_results) = (format!("  {}", rows.join("\n  ")), rows.join(GAP));
    let caveat = console.once(lang.perfect_play_means());
    let layout = |gap: &str, results: &str| Layout {
        text: join_lines(&[&*why.join(gap), &open, results, &caveat]),
        rows_below,
    };
    console.say(console.fit([
        layout("\n", &list),
        layout("\n", &row_of_results),
        layout(GAP, &row_of_results),
        // If the screen scrolls anyway, the reason reads better with its own lines.
        layout("\n", &row_of_results),
    ]));
}

/// Why `best` is better than the other columns of `analysis`, in a few lines.
fn advice(prover: &mut Prover, analysis: &Analysis, best: ColumnScore, lang: Lang) -> Vec<String> {
    let ColumnScore { position, column, .. } = best;
    let because = |fact: &str, principle| vec![lang.because(fact), lessons::theme(principle, lang)];
    if let Some(why) = reason_for(prover, best, &analysis.columns, REASON_BUDGET) {
        let mut lines = because(&lessons::fact(&why, lang), why.principle);
        lines.extend((why.line.len() > 2).then(|| lessons::line(&why, lang)));
        return lines;
    } else if analysis.columns.len() == 1 {
        return vec![lang.others_are_full()];
    } else if best.loses_within(QUICK) {
        return vec![lang.no_defence()];
    }
    let others = Vec::from_iter(analysis.columns.iter().map(|each| each.column));
    for principle in [Principle::OpenLines, Principle::RowGaps] {
        // A count has to pick the column out of all, also when only one other is asked about.
        if Course::choices(&[principle], &position).contains(&column)
            && let Some(fact) = lessons::by_counting(principle, position, column, &others, lang)
        {
            return because(&fact, principle);
        }
    }
    vec![lang.only_a_machine()]
}

/// The columns that share each result, from the best on.
fn by_result(mut analysis: Analysis, lang: Lang) -> Vec<(Vec<Column>, String)> {
    let mut groups = Vec::new();
    while !analysis.columns.is_empty() {
        let best = result(analysis.best(), lang);
        let alike = analysis.columns.extract_if(.., |each| result(*each, lang) == best);
        let mut columns = Vec::from_iter(alike.map(|each| each.column));
        columns.sort_by_key(|column| column.number());
        groups.push((columns, best));
    }
    groups
}

fn result(score: ColumnScore, lang: Lang) -> String {
    let outcome = match score.outcome() {
        Some(Outcome::Win) => lang.wins(),
        Some(Outcome::Draw) => lang.draws(),
        Some(Outcome::Loss) => lang.loses(),
        None => {
            let guess = match score.prospect() {
                Prospect::Good => lang.looks_good(),
                Prospect::Even => lang.looks_even(),
                Prospect::Bad => lang.looks_bad(),
            };
            lang.aside(&guess, &lang.estimated())
        }
    };
    match score.winners_moves().filter(|_| score.bounds.is_exact()) {
        Some(turns) => lang.in_turns(&outcome, turns),
        None => outcome,
    }
}

/// The verdict on a column tried. It gets more work than a review, which has the later moves to
/// help with its proofs.
pub fn verdict(position: Position, column: Column, lang: Lang) -> Verdict {
    let prover = &mut Prover::default();
    prover.begin(0);
    let mut judgement = Judgement::of(prover, position, 2 * BUDGET);
    if let Some(mistake) = judgement.mistake(column) {
        let what = lang.what_follows(&lessons::without_the_answer(mistake, lang));
        return Verdict::Mistake(what + "\n" + &lessons::theme(mistake.reason.principle, lang));
    }
    polish(prover, &mut judgement.analysis);
    let (best, tried) = (judgement.analysis.best(), judgement.analysis.of(column));
    if best.column == column {
        Verdict::Good(lang.it_is_best(&advice(prover, &judgement.analysis, best, lang).join("\n")))
    } else if tried.is_some_and(|tried| tried.bounds.upper < best.bounds.lower) {
        Verdict::Lesser(lang.another_is_better_still())
    } else {
        Verdict::Good(lang.none_is_better())
    }
}
