//! The review: the mistakes of a finished game, and the costliest of them.

use super::{hint, picture};
use crate::conecta4::machine::{Machine, Mistake, Verdict};
use crate::conecta4::rules::{Disc, Ending, Game};
use crate::conecta4::solver::Position;
use crate::console::{Console, Style};
use crate::outcome::Outcome;
use crate::text::Lang;

pub fn show(console: &mut Console, machine: &mut Machine, game: &Game) {
    let (lang, verdicts) = (console.lang, judge(console, machine, game));
    let [black, white] = Disc::BOTH.map(|disc| picture::name(game, disc, lang));
    console.say(lang.conecta4_review_title(&black, &white));
    console.say(match game.board().ending() {
        Some(Ending::Won(disc, _)) => {
            lang.was_won(&picture::name(game, disc, lang), verdicts.len())
        }
        Some(Ending::BothWon(_)) => lang.was_impossible(),
        Some(Ending::Draw) | None => lang.was_drawn(),
    });
    list_mistakes(console, game, &verdicts);
    match costliest(game, &verdicts) {
        Some(index) => show_costliest(console, game, index, verdicts[index]),
        None => console.say(lang.no_costly_disc()),
    }
}

/// How many moves came before the costliest one, if a person made it, and otherwise none.
pub fn moves_before_retry(console: &mut Console, machine: &mut Machine, game: &Game) -> usize {
    let is_by_a_person = |&index: &usize| game.players[game.moves()[index].disc].name().is_some();
    costliest(game, &judge(console, machine, game)).filter(is_by_a_person).unwrap_or(0)
}

fn judge(console: &mut Console, machine: &mut Machine, game: &Game) -> Vec<Verdict> {
    let moves = game.moves().iter();
    let moves: Vec<_> =
        moves.map(|each| (Position::new(each.before, each.disc), each.cell.column())).collect();
    console.think(|| machine.look_back(&moves))
}

fn list_mistakes(console: &mut Console, game: &Game, verdicts: &[Verdict]) {
    let lang = console.lang;
    let line = |(index, verdict): (usize, &Verdict)| {
        let name = picture::name(game, game.moves()[index].disc, lang);
        let mistake = describe(verdict.mistake()?, verdict.best.column.number(), lang);
        Some(lang.mistake(index + 1, &name, verdict.played.column.number(), &mistake))
    };
    let lines: Vec<String> = verdicts.iter().enumerate().filter_map(line).collect();
    let last_unproven = verdicts.iter().rposition(|verdict| !verdict.is_proven);
    if !lines.is_empty() {
        console.say(format!("{}\n{}", lang.mistakes_title(), lines.join("\n")));
    } else if last_unproven.is_none() && !verdicts.is_empty() {
        console.say(lang.no_mistakes());
    }
    if let Some(last) = last_unproven {
        console.say(lang.unproven_until(last + 1));
    }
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

/// The move with most to teach: one by the person who played the machine, or else by the loser,
/// before one by the other player. Of equally costly moves, the last decided the game.
fn costliest(game: &Game, verdicts: &[Verdict]) -> Option<usize> {
    let is_pupil = |disc: Disc| match game.board().ending() {
        _ if game.has_machine() => game.players[disc].name().is_some(),
        Some(Ending::Won(winner, _)) => disc != winner,
        _ => true,
    };
    let costly = (0..verdicts.len()).filter(|&index| verdicts[index].cost() > 0);
    costly.max_by_key(|&index| (is_pupil(game.moves()[index].disc), verdicts[index].cost()))
}

fn show_costliest(console: &mut Console, game: &Game, index: usize, verdict: Verdict) {
    let (lang, disc) = (console.lang, game.moves()[index].disc);
    let Verdict { played, best, .. } = verdict;
    let name = picture::name(game, disc, lang);
    let heading = lang.costliest_disc(index + 1, &name, disc.symbol(), played.column.number());
    console.say(format!("\n{}", console.palette.paint(Style::Strong, heading)));
    console.say(picture::grid(console, &game.practice_from(index)).join("\n"));
    console.say(lang.better_column(best.column.number(), &hint::reason(best, &[played], lang)));
}
