//! The review: the mistakes of a finished game, and the worst of them.

use super::{picture, reason};
use crate::coach::ReviewScreen;
use crate::conecta4::advice::hindsight::{Moment, Review};
use crate::conecta4::advice::lesson::{Lesson, Tip};
use crate::conecta4::advice::mistake::{self, Kind, Mistake};
use crate::conecta4::advice::sequel::Crux;
use crate::conecta4::machine::Machine;
use crate::conecta4::rules::{Board, Disc, Ending, Game};
use crate::console::{Console, Style};
use crate::outcome::Outcome;
use crate::session::Session;
use crate::store::{Finding, Record, Report};
use crate::text::{Lang, join_lines};

pub fn show(session: &mut Session, game: &Game) {
    let (lang, console, machine) =
        (session.console.lang, &session.console, &mut Machine::default());
    let (review, lesson) = console.think(|| {
        let review = Review::of(machine, game);
        let lesson = review.lesson(machine);
        (review, lesson)
    });
    let chance =
        review.chance.map(|(number, outcome)| lang.chance_given(number, outcome == Outcome::Win));
    let hinted = (review.hinted > 0).then(|| lang.hinted_moves(review.hinted));
    let hinted = hinted.or(game.has_unknown_help().then(|| lang.help_not_noted()));
    let unproven = review.unproven.map(|number| lang.unproven_until(number));
    let rows = review.moments.iter().map(|moment| (moment.ply, row(game, moment, lang)));
    let screen = ReviewScreen {
        title: title(game, lang),
        mistakes: rows.collect(),
        notes: [chance, hinted, unproven].into_iter().flatten().collect(),
        lesson: match lesson {
            Some(lesson) => explain(console, game, &review.moments, &lesson),
            None => without_mistakes(game, &review, lang),
        },
        footer: line_of_moves(game, lang),
    };
    screen.show(session, &Record::Conecta4(game.clone()), report(&review));
}

/// What the coach keeps of a review.
pub fn report(review: &Review) -> Report {
    let finding = |each: &Moment| Finding { ply: each.ply, kind: each.mistake.kind.key().into() };
    let mistakes = review.moments.iter().map(finding).collect();
    Report { judge: mistake::VERSION, turns: review.turns.clone(), mistakes }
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
            Some(Crux::TwoThreats(threats)) => {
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

/// The board before the first of `moments` and after its punishment, the reason and the better move.
fn explain(console: &Console, game: &Game, moments: &[Moment], lesson: &Lesson) -> String {
    let (lang, Moment { ply, disc, mistake, .. }) = (console.lang, moments[0]);
    let (before, punishment) = (game.before(ply), &lesson.punishment);
    let (played, better) = (punishment.first.column.number(), lesson.better.number());
    let text = [
        console.paint(Style::Strong, lang.worst_mistake(ply, moments.len())),
        lang.chose_column(&picture::player(game, disc, lang), played),
        lang.because(&reason::after(mistake, &reason::follows(punishment, lang), lang)),
        lang.better_column(better, &reason::sentence(&lesson.reason, lang)),
    ];
    let tip = lesson.tip.map(|tip| match tip {
        Tip::OpenLines([more, fewer]) => lang.count_open_lines(better, more, played, fewer),
        Tip::LookAhead(number, kind) => {
            let question = match kind {
                Kind::MissedWin(_) => lang.look_for_a_win(),
                Kind::MissedBlock(_) => lang.look_for_a_threat(),
                Kind::PlayedUnder(_) => lang.look_above(),
                Kind::FellInTrap | Kind::Turned(..) => lang.look_for_a_trap(),
            };
            lang.look_ahead(&question, number)
        }
        Tip::OwnRows { are_odd } => lang.aim_for_own_rows(are_odd),
    });
    let goes_on = lang.sentence(lang.goes_on(&reason::line(punishment)));
    let boards = picture::before_and_after(console, &before, &punishment.line);
    let words = picture::columns_with_discs(before.board(), lang);
    console.beside(
        &boards,
        &words,
        &text.join("\n"),
        &join_lines(&[goes_on, tip.unwrap_or_default()]),
    )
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
