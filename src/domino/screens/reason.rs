//! A reason in words: the fact that decides, and then a row for each move.

use super::lessons::lesson_on;
use super::picture::{self, briefly};
use crate::common::{Course, Level, distinct_percents};
use crate::domino::advice::{Fact, Principle, lacked_suits, punishment};
use crate::domino::machine::{Opponent, Rated};
use crate::domino::rules::{Ends, Move, Pip, TileSet, View};
use crate::ui::{Console, GAP, Lang, join, join_lines};

pub fn chances(moves: [Rated; 2], lang: Lang) -> String {
    let [high, low] = distinct_percents(moves.map(|rated| rated.chance));
    lang.chances_differ(&high, &low)
}

/// Why `better` is better than each of the `others`, by the principle that comes with it. The first
/// of them gives the leading fact, and the `figure` follows that.
pub fn comparison(
    console: &Console,
    view: &View,
    better: Move,
    others: &[(Move, Principle)],
    figure: &str,
) -> String {
    let (lang, (worse, lead)) = (console.lang, others[0]);
    let claim = fact(lead, view, [better, worse], lang);
    let claim = claim + &deduction(lead, view, better, lang).unwrap_or_default();
    let mut lines = vec![format!("{} {figure}", lang.because(&claim)).trim_end().into()];
    if others.iter().any(|&(_, principle)| is_counted(principle, view, better)) {
        lines.push(count_row(console, view, better));
    }
    lines.extend(others.iter().map(|&(other, principle)| {
        match is_counted(principle, view, better) {
            true => count_row(console, view, other),
            false => as_a_sentence(&fact(principle, view, [other, better], lang)),
        }
    }));
    lines.push(notes(lead, view, [better, worse], players_words(lead, view, better, lang), lang));
    lines.join("\n")
}

/// What is wrong with the second of two moves. It does not say which move the first one is.
pub fn refutation(
    console: &Console,
    principle: Principle,
    view: &View,
    moves: [Move; 2],
) -> String {
    let (lang, [better, played]) = (console.lang, moves);
    let flaw = lang.because(&fact(principle, view, [played, better], lang));
    let count = is_counted(principle, view, better).then(|| count_row(console, view, played));
    join_lines(&[flaw, count.unwrap_or_default(), notes(principle, view, moves, None, lang)])
}

/// `fact` starts with a word of plain ASCII letters, in either language.
fn as_a_sentence(fact: &str) -> String {
    format!("{}{}.", fact[..1].to_uppercase(), &fact[1..])
}

/// What stands under the rows of two moves, with any `words` of the players' and the principle.
fn notes(
    principle: Principle,
    view: &View,
    moves: [Move; 2],
    words: Option<String>,
    lang: Lang,
) -> String {
    let [count, other] = moves.map(|play| Principle::FewAnswers.merit(view, play).unsigned_abs());
    let tie = (principle > Principle::FewAnswers && count == other)
        .then(|| lang.answers_are_tied(&briefly(moves[1], view.ends, lang), count));
    let notes = [reply(view, moves[1], lang), words, tie, left_out(principle, view, lang)];
    let theme = lang.theme(&lesson_on(principle).name(lang));
    join(notes.into_iter().flatten().chain([theme]), GAP)
}

/// Whether the rows are counts. A double's are if they show that laying it costs no answer.
fn is_counted(principle: Principle, view: &View, better: Move) -> bool {
    let count = Principle::FewAnswers;
    let is_fewest = || Course::choices(&[count], view).contains(&better);
    principle == count || (principle == Principle::LayDouble && is_fewest())
}

/// A move, the ends that it leaves, and the unseen tiles that fit them, with their number.
fn count_row(console: &Console, view: &View, play: Move) -> String {
    let (lang, Fact::Answers(ends, tiles)) = (console.lang, Principle::FewAnswers.fact(view, play))
    else {
        unreachable!("the fact of a count is its answers");
    };
    let label = lang.count_row(
        &briefly(play, view.ends, lang),
        ends.left.index(),
        ends.right.index(),
        tiles.len(),
    );
    if tiles.is_empty() { label + "." } else { picture::row(console, &(label + ":"), tiles.iter()) }
}

/// What `principle` sees in the first of two moves, as that compares with the second.
fn fact(principle: Principle, view: &View, moves: [Move; 2], lang: Lang) -> String {
    let [fact, other] = &moves.map(|play| principle.fact(view, play));
    let (name, is_better) = (|tile| picture::name(tile, lang), fact.merit() > other.merit());
    let any_of = |tiles: TileSet| lang.series(tiles.iter().map(name), Lang::or);
    let words = match fact {
        Fact::TilesLeft(0) => lang.you_go_out(),
        Fact::TilesLeft(count) => lang.tiles_left(*count, is_better),
        Fact::LastTile(..) if matches!(other, Fact::TilesLeft(0 | 2..)) => {
            lang.tiles_left(1, is_better)
        }
        Fact::LastTile(tile, stoppers) if stoppers.is_empty() => lang.last_tile_fits(&name(*tile)),
        Fact::LastTile(tile, stoppers) => lang.last_tile_stopped(&name(*tile), &any_of(*stoppers)),
        Fact::Closes(None) => match other {
            Fact::Closes(Some(ending)) if !is_better => {
                lang.win_by_closing_missed(ending.hand.points(), ending.rival.points())
            }
            _ => lang.game_stays_open(),
        },
        Fact::Closes(Some(ending)) => lang.you_close(ending.hand.points(), ending.rival.points()),
        Fact::Answers(_, tiles) => lang.answers(tiles.len(), other.merit().unsigned_abs()),
        Fact::Doubles(count) => lang.doubles_laid(*count, is_better),
        Fact::Stoppers(tiles) if tiles.is_empty() => lang.no_stoppers(),
        Fact::Stoppers(tiles) => lang.stoppers(&any_of(*tiles), is_better),
        Fact::Leanings(ends) => {
            let is_shared = |end| matches!(other, Fact::Leanings(others) if others.contains(end));
            match ends.iter().find(|&end| end.opened != is_better && !is_shared(end)) {
                Some(end) => lang.you_leave(end.pip.index(), end.opened, &name(end.tile)),
                None => lang.you_leave_no_such_suit(is_better),
            }
        }
    };
    lang.with_one(&briefly(moves[0], view.ends, lang), &words)
}

/// What is behind a low count, if the `better` move leaves a suit that only the user holds.
fn deduction(principle: Principle, view: &View, better: Move, lang: Lang) -> Option<String> {
    let kept = view.hand - better.tiles();
    let is_own =
        |&pip: &Pip| kept.meets(TileSet::suit(pip)) && !view.unseen().meets(TileSet::suit(pip));
    let pip = better.ends_after(view.ends).pips().find(is_own)?;
    (principle == Principle::FewAnswers).then(|| lang.all_that_are_left(pip.index()))
}

/// The players' words for what the `better` move does.
fn players_words(principle: Principle, view: &View, better: Move, lang: Lang) -> Option<String> {
    let ends = better.ends_after(view.ends);
    let squares = view.ends.is_some_and(Ends::differ) && !ends.differ();
    let firm = ends.firm(view.unseen(), view.hand - better.tiles());
    match (principle, firm) {
        (Principle::FewAnswers, _) if squares => Some(lang.squares(ends.left.index())),
        (Principle::Close, _) if view.closed_by(better).is_some() => {
            Some(lang.suit_runs_out(ends.left.index()))
        }
        (Principle::KeepReply, Some((pip, tile))) => {
            Some(lang.firm(&picture::name(tile, lang), pip.index()))
        }
        _ => None,
    }
}

/// The suits that a count leaves out, because the machine's draws rule them out.
pub fn left_out(principle: Principle, view: &View, lang: Lang) -> Option<String> {
    let fitting: TileSet = view.moves().map(|play| play.ends_after(view.ends).fitting()).collect();
    let is_left_out = |&pip: &Pip| (view.unseen() & fitting).meets(TileSet::suit(pip));
    let lacked = lang.series(lacked_suits(view).filter(is_left_out), Lang::nor);
    let counts = matches!(principle, Principle::FewAnswers | Principle::LayDouble);
    (counts && !lacked.is_empty()).then(|| lang.not_counting(&lacked))
}

/// The machine's best reply to `play`, if its tiles are known.
pub fn reply(view: &View, play: Move, lang: Lang) -> Option<String> {
    let reply = punishment(view, play, &Opponent::level(Level::Hard))?;
    let [play, answer] =
        [briefly(play, view.ends, lang), briefly(reply, Some(play.ends_after(view.ends)), lang)];
    Some(lang.machine_replies(&play, &answer, reply.tiles() == view.unseen()))
}
