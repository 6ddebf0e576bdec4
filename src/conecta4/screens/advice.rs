//! The hint and the review.

use super::picture;
use crate::conecta4::machine::{Blunder, Hindsight, Judgement, Leaning, Machine};
use crate::conecta4::rules::{Board, Column, Disc, Ending, Game};
use crate::conecta4::solver::Position;
use crate::console::{Console, Progress, Style};
use crate::outcome::Outcome;
use crate::saves::{Record, already_checked};
use crate::session::Session;
use crate::text::Lang;

pub fn hint(console: &mut Console, machine: &mut Machine, board: Board, disc: Disc) {
    let (lang, position) = (console.lang, Position::new(board, disc));
    let judgements = console.think(|| machine.advise(position));
    if let Some(best) = judgements.first() {
        let line = lang.best_column(best.column.number(), disc.symbol());
        console.say(console.palette.paint(Style::Strong, line));
    }
    for column in Column::ALL {
        let judgement = judgements.iter().find(|judgement| judgement.column == column);
        let result = judgement.map_or(lang.column_is_full(), |each| describe(each, position, lang));
        console.say(lang.column_line(column.number(), &result));
    }
}

fn describe(judgement: &Judgement, position: Position, lang: Lang) -> String {
    let bounds = judgement.bounds;
    let result = match bounds.outcome() {
        Some(Outcome::Win) => lang.wins(),
        Some(Outcome::Loss) => lang.loses(),
        Some(Outcome::Draw) => return lang.proven(&lang.draws()),
        None => {
            return lang.estimated(&match judgement.leaning() {
                Leaning::Good => lang.looks_good(),
                Leaning::Even => lang.looks_even(),
                Leaning::Bad => lang.looks_bad(),
            });
        }
    };
    match bounds.is_exact() {
        true => lang.proven(&lang.in_moves(&result, position.winners_moves(bounds.lower))),
        false => lang.proven(&result),
    }
}

pub fn review(session: &mut Session, record: &Record) {
    let game = already_checked(Game::read(record));
    let (lang, console) = (session.console.lang, &mut session.console);
    let moves: Vec<_> = game
        .moves()
        .iter()
        .map(|each| (Position::new(each.before, each.disc), each.cell.column()))
        .collect();
    console.flush();
    let progress = Progress::new(lang.reviewing(), moves.len());
    let hindsight = Machine::default().look_back(&moves, || progress.step());
    drop(progress);

    let [black, white] = Disc::BOTH.map(|disc| picture::name(&game, disc, lang));
    console.say(lang.conecta4_review_title(&black, &white));
    console.say(match game.board().ending() {
        Some(Ending::Won(disc, _)) => lang.was_won(&picture::name(&game, disc, lang), moves.len()),
        Some(Ending::BothWon(_)) => lang.was_impossible(),
        Some(Ending::Draw) | None => lang.was_drawn(),
    });
    list_blunders(console, &game, &hindsight);
    console.say(console.palette.paint(Style::Strong, costliest(&game, &hindsight, lang)));
}

/// A move's number, its player's name and its column.
fn played(game: &Game, index: usize, lang: Lang) -> (usize, String, usize) {
    let each = game.moves()[index];
    (index + 1, picture::name(game, each.disc, lang), each.cell.column().number())
}

fn list_blunders(
    console: &mut Console,
    game: &Game,
    Hindsight { blunders, unproven, .. }: &Hindsight,
) {
    let lang = console.lang;
    let noun = |outcome| match outcome {
        Outcome::Win => lang.a_win(),
        Outcome::Draw => lang.a_draw(),
        Outcome::Loss => lang.a_loss(),
    };
    console.say(match (blunders.is_empty(), unproven.last()) {
        (false, _) => lang.blunders_title(),
        (true, None) => lang.decided_from_the_start(),
        (true, Some(last)) => lang.decided_by(last + 1),
    });
    for blunder in blunders {
        let (number, name, column) = played(game, blunder.index, lang);
        let change =
            lang.blunder(number, &name, column, &noun(blunder.before), &noun(blunder.after));
        console.say(format!("{change}\n  {}", lang.better_column(blunder.better.number())));
    }
    if let Some(last) = unproven.last() {
        console.say(lang.unproven_moves(unproven.len(), last + 1));
    }
}

fn costliest(game: &Game, Hindsight { blunders, collapse, .. }: &Hindsight, lang: Lang) -> String {
    let name = |index| {
        let (number, name, column) = played(game, index, lang);
        lang.costliest_disc(number, &name, column)
    };
    // The last blunder decided the game, so the costliest is the biggest by the same player.
    let player = |blunder: &Blunder| game.moves()[blunder.index].disc;
    let last_to_blunder = blunders.last().map(player);
    let cost = |blunder: &&Blunder| {
        (Some(player(blunder)) == last_to_blunder, blunder.before.halves() - blunder.after.halves())
    };
    match (blunders.iter().max_by_key(cost), *collapse) {
        (Some(blunder), _) => name(blunder.index),
        (None, Some((index, better))) => {
            format!("{}\n{}", name(index), lang.hastened(better.number()))
        }
        (None, None) => lang.no_costly_disc(),
    }
}
