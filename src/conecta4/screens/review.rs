//! The review: the mistakes of a finished game, and the costliest of them.

use super::{hint, picture};
use crate::conecta4::advice::hindsight::{Mistake, Verdict, costliest, look_back, retry_point};
use crate::conecta4::machine::Machine;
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

pub fn moves_before_retry(console: &mut Console, machine: &mut Machine, game: &Game) -> usize {
    retry_point(game, &judge(console, machine, game))
}

fn judge(console: &mut Console, machine: &mut Machine, game: &Game) -> Vec<Verdict> {
    let moves = game.moves().iter();
    let moves: Vec<_> =
        moves.map(|each| (Position::new(each.before, each.disc), each.cell.column())).collect();
    console.think(|| look_back(machine, &moves))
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

fn show_costliest(console: &mut Console, game: &Game, index: usize, verdict: Verdict) {
    let (lang, disc) = (console.lang, game.moves()[index].disc);
    let Verdict { played, best, .. } = verdict;
    let name = picture::name(game, disc, lang);
    let heading = lang.costliest_disc(index + 1, &name, disc.symbol(), played.column.number());
    console.say(format!("\n{}", console.palette.paint(Style::Strong, heading)));
    console.say(picture::grid(console, &game.practice_from(index)).join("\n"));
    console.say(lang.better_column(best.column.number(), &hint::reason(best, &[played], lang)));
}
