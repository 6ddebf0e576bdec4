//! The hint: each column's result, and why one is best. Also the verdict on a column tried.

use super::diagram::Diagram;
use super::reason;
use crate::common::{Level, Outcome, sort};
use crate::conecta4::advice::{
    Judgement, Principle, REASON_BUDGET, Reason, analyse, polish, reason_for,
};
use crate::conecta4::machine::{Analysis, BUDGET, ColumnScore, Prospect, Prover, QUICK};
use crate::conecta4::rules::{Column, Game, Strength};
use crate::conecta4::solver::Position;
use crate::ui::{Console, GAP, Lang, Layout, Mode, Style, Verdict, join_lines};

/// The rows under a verdict in practice: the machine's reply, the board, and the keys.
const ROWS_OF_A_TURN: usize = 13;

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
        let why = reason_for(prover, best, &analysis.columns, REASON_BUDGET);
        (analysis, best, why)
    });
    console.say(console.paint(Style::Strong, lang.best_column(false, best.column.number())));
    console.say(match &why {
        Some(why) => reason::above(console, game, best.column, why),
        None => {
            let title = lang.diagram_title(true, best.column.number());
            let diagram = Diagram::new(console, title, game.board(), game.turn());
            let diagram = Diagram::show(&[diagram.with_moves(&[best.column], &[])], "", "");
            join_lines(&[without_a_reason(&analysis, lang), diagram])
        }
    });
    let rival = game.players[game.turn().other()].strength();
    let is_far_loss = best.outcome() == Some(Outcome::Loss) && !best.ends_within(QUICK);
    let is_open = mode != Mode::Step && is_far_loss && rival != Some(Strength::Level(Level::Hard));
    let open = if is_open { lang.still_open() } else { String::new() };
    // A list of losses that only perfect play would bring about tells a beginner nothing.
    if is_open && !analysis.columns.iter().any(|each| each.ends_within(QUICK)) {
        return console.say(open);
    }
    let row = |(columns, result): (Vec<Column>, String)| {
        lang.sentence(lang.columns_line(&lang.series(&columns, Lang::and), columns.len(), &result))
    };
    let mut groups = by_result(analysis, lang);
    let full = Vec::from_iter(Column::ALL.into_iter().filter(|&each| !position.can_play(each)));
    if asked.is_none() && !full.is_empty() {
        groups.push((full.clone(), lang.full(full.len())));
    }
    let rows: Vec<String> = groups.into_iter().map(row).collect();
    let caveat = console.once(lang.perfect_play_means());
    let layout =
        |results: String| Layout { text: join_lines(&[&open, &results, &caveat]), rows_below };
    console.say(console.fit([format!("  {}", rows.join("\n  ")), rows.join(GAP)].map(layout)));
}

/// What is said of the best column of `analysis` if no principle speaks for it.
fn without_a_reason(analysis: &Analysis, lang: Lang) -> String {
    match analysis.columns.len() {
        1 => lang.others_are_full(),
        _ if analysis.best().loses_within(QUICK) => lang.no_defence(),
        _ => lang.only_a_machine(),
    }
}

/// The columns that share each result, from the best on.
fn by_result(mut analysis: Analysis, lang: Lang) -> Vec<(Vec<Column>, String)> {
    let mut groups = Vec::new();
    while !analysis.columns.is_empty() {
        let best = result(analysis.best(), lang);
        let alike = analysis.columns.extract_if(.., |each| result(*each, lang) == best);
        let mut columns = Vec::from_iter(alike.map(|each| each.column));
        sort::by_key(&mut columns, |column| column.number());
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
pub fn verdict(console: &Console, game: &Game, column: Column) -> Verdict {
    let position = Position::new(game.board(), game.turn());
    let (lang, prover) = (console.lang, &mut Prover::default());
    prover.begin(0);
    let mut judgement = Judgement::of(prover, position, 2 * BUDGET);
    if let Some(mistake) = judgement.mistake(column) {
        let why = match mistake.reason.is_praise {
            true => Reason::missed(prover, mistake.played, mistake.reason.principle),
            false => mistake.reason.clone(),
        };
        return Verdict::Mistake(what_follows(console, game, &why));
    }
    polish(prover, &mut judgement.analysis);
    let (best, tried) = (judgement.analysis.best(), judgement.analysis.of(column));
    if best.column == column {
        let why = reason_for(prover, best, &judgement.analysis.columns, REASON_BUDGET);
        let words = why.map(|why| reason::words(&why, lang));
        Verdict::Good(
            lang.it_is_best(&words.unwrap_or_else(|| without_a_reason(&judgement.analysis, lang))),
        )
    } else if tried.is_some_and(|tried| tried.bounds.upper < best.bounds.lower) {
        Verdict::Lesser(lang.another_is_better_still())
    } else {
        Verdict::Good(lang.none_is_better())
    }
}

/// A mistake in practice, where the game goes on. It is drawn if there is room above the board.
fn what_follows(console: &Console, game: &Game, why: &Reason) -> String {
    // A win or a block that was missed is on the very cell of the answer, which only `H` gives.
    // After a move under a threat the game may end at once, and its ending leaves no room.
    if why.principle <= Principle::NotUnder {
        return reason::words(why, console.lang);
    }
    let words = join_lines(&[reason::words(why, console.lang), reason::line(why, console.lang)]);
    let texts = [reason::beside(console, game, why.first.column, why, ""), words];
    // The verdict's own line comes above it.
    console.fit(texts.map(|text| Layout { text, rows_below: 1 + ROWS_OF_A_TURN }))
}
