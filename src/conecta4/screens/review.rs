//! The review: the mistakes of a finished game, and the worst of them.

use std::cmp::Reverse;

use super::{hint, picture};
use crate::conecta4::advice::hindsight::{Mistake, Verdict, costliest, look_back, retry_point};
use crate::conecta4::machine::Machine;
use crate::conecta4::rules::{Board, Disc, Ending, Game};
use crate::conecta4::solver::Position;
use crate::console::{Console, Style};
use crate::outcome::Outcome;
use crate::text::Lang;

/// With more, the review and its menu would not fit the screen.
const MOST_LISTED: usize = 5;

pub fn show(console: &mut Console, machine: &mut Machine, game: &Game) {
    let (lang, verdicts) = (console.lang, judge(console, machine, game));
    let players = Disc::BOTH.map(|disc| picture::player(game, disc, lang));
    let [black, white] = &players;
    console.say(match game.board().ending() {
        Some(Ending::Won(disc, _)) => {
            lang.review_of_a_win(&players[disc], &players[disc.other()], verdicts.len())
        }
        Some(Ending::BothWon(_)) => lang.review_of_two_wins(black, white),
        Some(Ending::Draw) | None => lang.review_of_a_draw(black, white),
    });
    let worst = match costliest(game, &verdicts) {
        Some(index) => explain(console, game, index, verdicts[index]),
        None => lang.no_clear_mistake(),
    };
    console.say(lang.conclude(&list_mistakes(console, game, &verdicts), &worst));
    // A line of moves starts from the empty board, and with black.
    if game.start() == Board::default()
        && game.moves().first().is_some_and(|first| first.disc == Disc::Black)
    {
        let moves = game.line_of_moves();
        let one_by_one = Vec::from_iter(moves.chars().map(String::from)).join(", ");
        console.say(lang.line_of_moves(&lang.drawing(moves, one_by_one)));
    }
}

pub fn moves_before_retry(console: &mut Console, machine: &mut Machine, game: &Game) -> usize {
    retry_point(game, &judge(console, machine, game))
}

fn judge(console: &mut Console, machine: &mut Machine, game: &Game) -> Vec<Verdict> {
    let moves = game.moves().iter();
    let moves: Vec<_> =
        moves.map(|each| (Position::new(each.before, each.disc), each.cell.column())).collect();
    console.think(|| look_back(machine, &moves))
}

/// The worst mistakes, in the order played. A person's count for more than the machine's.
fn list_mistakes(console: &Console, game: &Game, verdicts: &[Verdict]) -> String {
    let (lang, disc) = (console.lang, |index: usize| game.moves()[index].disc);
    let mistake = |index: usize| Some((index, verdicts[index].mistake()?));
    let mut mistakes: Vec<(usize, Mistake)> = (0..verdicts.len()).filter_map(mistake).collect();
    mistakes.sort_by_key(|&(index, _)| {
        Reverse((game.players[disc(index)].name().is_some(), verdicts[index].cost()))
    });
    mistakes.truncate(MOST_LISTED);
    mistakes.sort_by_key(|&(index, _)| index);
    let line = |(index, mistake): (usize, Mistake)| {
        let Verdict { played, best, .. } = verdicts[index];
        let what = describe(mistake, best.column.number(), lang);
        let by = |who: &str| lang.mistake(index + 1, who, played.column.number(), &what);
        let by_name = by(&picture::name(game, disc(index), lang));
        let by_colour = by(&[lang.black(), lang.white()][disc(index)]);
        // A long name gives way to the colour if that saves a row.
        if !console.fits(&by_name) && console.fits(&by_colour) { by_colour } else { by_name }
    };
    let mut lines: Vec<String> = mistakes.into_iter().map(line).collect();
    match verdicts.iter().rposition(|verdict| !verdict.is_proven) {
        Some(last) => lines.push(lang.unproven_until(last + 1)),
        None if lines.is_empty() && !verdicts.is_empty() => lines.push(lang.no_mistakes()),
        None => {}
    }
    lines.join("\n")
}

fn describe(mistake: Mistake, better: usize, lang: Lang) -> String {
    match mistake {
        Mistake::MissedWin => lang.missed_win(better),
        Mistake::MissedBlock => lang.missed_block(better),
        Mistake::Turned(Outcome::Win, Outcome::Draw) => lang.turned_win_to_draw(better),
        Mistake::Turned(Outcome::Win, _) => lang.turned_win_to_loss(better),
        Mistake::Turned(..) => lang.turned_draw_to_loss(better),
    }
}

/// The board before the move at `index`, the better column and the reason.
fn explain(console: &Console, game: &Game, index: usize, verdict: Verdict) -> String {
    let (lang, Verdict { played, best, .. }) = (console.lang, verdict);
    let who = picture::player(game, game.moves()[index].disc, lang);
    let text = [
        console.paint(Style::Strong, lang.worst_disc(index + 1)),
        lang.better_column(&who, played.column.number(), best.column.number()),
        hint::reason(best, &[played], lang),
    ];
    let before = game.practice_from(index);
    let words = picture::columns_with_discs(before.board(), lang);
    console.beside(&picture::grid(console, &before), &words, &text.join("\n"))
}
