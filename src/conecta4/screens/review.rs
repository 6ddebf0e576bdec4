//! The review: the mistakes of a finished game, and the worst of them.

use super::{picture, reason};
use crate::conecta4::advice::{Explanation, KeyThreat, Kind, Mistake, Moment, Review, Tip};
use crate::conecta4::machine::Machine;
use crate::conecta4::rules::{Board, Disc, Ending, Game};
use crate::console::{Console, Style};
use crate::outcome::Outcome;
use crate::table::WordedReview;
use crate::text::{Lang, join_lines};

pub fn review(console: &Console, game: &Game) -> WordedReview {
    let (lang, machine) = (console.lang, &mut Machine::default());
    let (review, explanation) = console.think(|| {
        let review = Review::of(machine, game);
        let explanation = review.explanation(machine);
        (review, explanation)
    });
    let chance = review.chance.map(|(ply, gift)| lang.chance_given(ply, gift == Outcome::Win));
    let hinted = (review.hinted > 0).then(|| lang.hinted_moves(review.hinted));
    let hinted = hinted.or(game.has_unknown_help().then(|| lang.help_not_noted()));
    let unproven = review.unproven.map(|number| lang.unproven_until(number));
    let rows = review.moments.iter().map(|moment| (moment.ply, row(game, moment, lang)));
    WordedReview {
        title: title(game, lang),
        mistakes: rows.collect(),
        notes: [chance, hinted, unproven].into_iter().flatten().collect(),
        explanation: match explanation {
            Some(explanation) => explain(console, game, &review.moments, &explanation),
            None => without_mistakes(game, &review, lang),
        },
        footer: line_of_moves(game, lang),
        report: (&review).into(),
    }
}

/// The kind of mistake that a report calls `key`, in words, and a line of advice against it.
pub fn name_and_advice(key: &str, lang: Lang) -> [String; 2] {
    match name_and_check(key, lang) {
        Some([name, check]) => [name, lang.check_first(&check)],
        None => [lang.turning_the_game(), lang.keep_lines_open()],
    }
}

/// A kind of mistake that can be seen coming, in words, and what to look for.
fn name_and_check(key: &str, lang: Lang) -> Option<[String; 2]> {
    Some(match key {
        "MissedWin" => [lang.missing_a_win(), lang.look_for_a_win()],
        "MissedBlock" => [lang.missing_a_block(), lang.look_for_a_threat()],
        "PlayedUnder" => [lang.playing_under(), lang.look_above()],
        "FellInTrap" => [lang.falling_in_a_trap(), lang.look_for_a_trap()],
        _ => return None,
    })
}

fn title(game: &Game, lang: Lang) -> String {
    let players = Disc::BOTH.map(|disc| picture::player(game, disc, lang));
    let [black, white] = &players;
    match game.board().ending() {
        Some(Ending::Won(disc, _)) => {
            lang.review_of_a_win(&players[disc], &players[disc.other()], game.moves().len())
        }
        Some(Ending::BothWon(_)) => lang.review_of_two_wins(black, white),
        Some(Ending::Draw) | None => lang.review_of_a_draw(black, white),
    }
}

fn row(game: &Game, moment: &Moment, lang: Lang) -> String {
    let Mistake { kind, played, .. } = moment.mistake;
    let what = match kind {
        Kind::MissedWin(threat) => lang.missed_win(&reason::threat(threat, lang)),
        Kind::MissedBlock(threat) => lang.missed_block(&reason::threat(threat, lang)),
        Kind::PlayedUnder(threat) => lang.played_under(&reason::threat(threat, lang)),
        Kind::FellInTrap => match moment.trap {
            Some(KeyThreat::TwoThreats(threats)) => {
                let [one, other] = &threats.map(|threat| reason::place(threat.cell, lang));
                lang.allows_two_threats(one, other)
            }
            _ => reason::with_turns(lang.fell_in_trap(), played, lang),
        },
        Kind::Turned(Outcome::Win, Outcome::Draw) => lang.turned_win_to_draw(),
        Kind::Turned(Outcome::Win, _) => lang.turned_win_to_loss(),
        Kind::Turned(..) => lang.turned_draw_to_loss(),
    };
    // Against the machine every mistake is the user's. The title tells whose each disc is.
    let who = if game.has_machine() { String::new() } else { lang.by_disc(moment.disc.symbol()) };
    lang.mistake(moment.ply, &who, played.column.number(), &what)
}

/// The board before the worst of `moments` and after its punishment, and why another was better.
fn explain(console: &Console, game: &Game, moments: &[Moment], worst: &Explanation) -> String {
    let (lang, Moment { ply, disc, mistake, .. }) = (console.lang, moments[0]);
    let (before, punishment) = (game.before(ply), &worst.punishment);
    let (played, better) = (punishment.first.column.number(), worst.better.number());
    let text = [
        console.paint(Style::Strong, lang.worst_mistake(ply, moments.len())),
        lang.chose_column(&picture::player(game, disc, lang), played),
        lang.because(&reason::after(mistake, &reason::follows(punishment, lang), lang)),
        lang.better_column(better, &reason::sentence(&worst.reason, lang)),
    ];
    let tip = worst.tip.map(|tip| match tip {
        Tip::OpenLines([more, fewer]) => lang.count_open_lines(better, more, played, fewer),
        Tip::LookAhead(number, kind) => {
            lang.look_ahead(&name_and_check(kind.key(), lang).unwrap_or_default()[1], number)
        }
        Tip::OwnRows { are_odd } => lang.aim_for_own_rows(are_odd),
    });
    let caption = [lang.sentence(lang.goes_on(&reason::line(punishment))), tip.unwrap_or_default()];
    let boards = picture::before_and_after(console, &before, &punishment.line);
    let words = picture::columns_with_discs(before.board(), lang);
    console.beside(&boards, &words, &text.join("\n"), &join_lines(&caption))
}

fn without_mistakes(game: &Game, review: &Review, lang: Lang) -> String {
    match game.start() == Board::default() {
        _ if !review.was_lost_all_along => lang.no_mistakes(),
        true => lang.lost_by_the_seat(),
        false => lang.lost_by_the_board(),
    }
}

/// A line of moves starts from the empty board, and with black. Any other game has none.
fn line_of_moves(game: &Game, lang: Lang) -> String {
    let black_opened = game.moves().first().is_some_and(|first| first.disc == Disc::Black);
    if game.start() != Board::default() || !black_opened {
        return String::new();
    }
    let moves = game.line_of_moves();
    let one_by_one = Vec::from_iter(moves.chars().map(String::from)).join(", ");
    lang.line_of_moves(&lang.drawing(moves, one_by_one))
}
