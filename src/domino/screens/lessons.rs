//! The table of lessons, and their principles in words: as reasons, and as puzzles.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::picture::{self, briefly};
use crate::common::{Seed, distinct_percents, percent};
use crate::domino::advice::{Fact, Mistake, Principle, Reason, puzzle, surely_lacks};
use crate::domino::machine::Rated;
use crate::domino::record::SavedGame;
use crate::domino::rules::{Ends, Move, Pip, TileSet, View};
use crate::store::{Kind, Record};
use crate::ui::Topic::{Domino, Mixed};
use crate::ui::{Console, Lang, Lesson, WordedPuzzle, join_lines};

/// In the order of study.
#[rustfmt::skip]
pub const LESSONS: &[Lesson] = &[
    Lesson { number: 1, key: "few-answers", topic: Domino(Principle::FewAnswers), example: Seed(6),
        name: Lang::few_answers, tip: Lang::few_answers_tip, idea: Lang::few_answers_lesson },
    Lesson { number: 2, key: "go-out", topic: Domino(Principle::GoOut), example: Seed(0),
        name: Lang::go_out, tip: Lang::go_out_tip, idea: Lang::go_out_lesson },
    Lesson { number: 3, key: "lay-double", topic: Domino(Principle::LayDouble), example: Seed(35),
        name: Lang::lay_double, tip: Lang::lay_double_tip, idea: Lang::lay_double_lesson },
    Lesson { number: 4, key: "close", topic: Domino(Principle::Close), example: Seed(8),
        name: Lang::close, tip: Lang::close_tip, idea: Lang::close_lesson },
    Lesson { number: 5, key: "keep-reply", topic: Domino(Principle::KeepReply), example: Seed(27),
        name: Lang::keep_reply, tip: Lang::keep_reply_tip, idea: Lang::keep_reply_lesson },
    Lesson { number: 6, key: "cover-suit", topic: Domino(Principle::CoverSuit), example: Seed(9),
        name: Lang::cover_suit, tip: Lang::cover_suit_tip, idea: Lang::cover_suit_lesson },
    Lesson { number: 7, key: "mixed", topic: Mixed(Kind::Domino), example: Seed(1),
        name: Lang::mixed, tip: Lang::mixed_tip, idea: Lang::mixed_lesson },
];

/// The principles, in the order of their lessons.
pub static COURSE: LazyLock<Vec<Principle>> = LazyLock::new(|| {
    let principle = |lesson: &Lesson| if let Domino(it) = lesson.topic { Some(it) } else { None };
    LESSONS.iter().filter_map(principle).collect()
});

pub fn lesson_on(principle: Principle) -> Lesson {
    Lesson::find(LESSONS, Domino(principle))
}

pub fn puzzle(console: &Console, principle: Principle, grade: usize, seed: Seed) -> WordedPuzzle {
    let (game, mistake) = puzzle::find(&COURSE, principle, grade, seed);
    let (lang, view, Mistake { played, better, reason: why }) =
        (console.lang, &game.view(), mistake);
    let mut facts = sentences(&why, view, [better, played], lang);
    if why.principle > Principle::FewAnswers {
        facts += &format!(" {}", lang.answers_are_tied());
    }
    let unseen = picture::row(console, &lang.unseen_tiles(), view.unseen().iter());
    let answer = lang.right_move(&picture::choice(better.play, view, lang));
    let position = picture::position(console, &game);
    let mut saved = SavedGame::new(game);
    saved.level = Some(puzzle::LEVEL);
    WordedPuzzle {
        game: Record::Domino(saved),
        task: lang.find_the_tile(),
        reason: format!("{facts}\n{}", theme(why.principle, lang)),
        example: join_lines(&[lang.example(), position, unseen, answer, facts]),
        is_combination: false,
    }
}

pub fn theme(principle: Principle, lang: Lang) -> String {
    lang.theme(&lesson_on(principle).name(lang))
}

/// Why the first of `moves` is better than the second: the facts, and then the chances.
pub fn sentences(reason: &Reason, view: &View, moves: [Rated; 2], lang: Lang) -> String {
    let [better, worse] = &moves.map(|rated| briefly(rated.play, view.ends, lang));
    let [good, poor] = &contrast(&reason.facts, lang);
    let both = [lang.with_one(better, good), lang.with_one(worse, poor)].join("; ");
    let mut sentences = vec![lang.because(&both)];
    sentences.extend(behind_the_fact(&reason.facts, view, moves[0].play, lang));
    sentences.push(chances(moves, lang));
    sentences.extend(reason.exception.as_ref().map(|exception| {
        let play = briefly(exception.rated.play, view.ends, lang);
        let flaw = exception.facts.as_ref().map(|facts| contrast(facts, lang)[1].clone());
        let flaw = flaw.unwrap_or_else(|| lang.for_no_plain_cause());
        lang.exception(&play, percent(exception.rated.chance), &flaw)
    }));
    sentences.join(" ")
}

pub fn chances(moves: [Rated; 2], lang: Lang) -> String {
    let [high, low] = distinct_percents(moves.map(|rated| rated.chance));
    lang.chances_differ(&high, &low)
}

/// What is wrong with a mistake. It says what another move would do, and not which move that is.
pub fn without_the_answer(mistake: &Mistake, view: &View, lang: Lang) -> String {
    let Reason { principle, facts, .. } = &mistake.reason;
    let (played, [good, poor]) =
        (briefly(mistake.played.play, view.ends, lang), contrast(facts, lang));
    // These facts would name a tile or a pip that the better move leaves.
    let gives_it_away = matches!(
        facts[0],
        Fact::LastTile(..) | Fact::Answers(..) | Fact::Firm(_) | Fact::Leanings(_)
    );
    let clauses = [lang.with_one(&played, &poor), lang.with_one(&lang.another(), &good)];
    let both = if gives_it_away { clauses[0].clone() } else { clauses.join("; ") };
    lang.what_follows(&both) + "\n" + &theme(*principle, lang)
}

/// The better move's fact and the worse one's.
fn contrast([good, poor]: &[Fact; 2], lang: Lang) -> [String; 2] {
    [fact(good, poor, lang), fact(poor, good, lang)]
}

/// `fact` in words. Of its leanings, one that the `other` move's fact lacks is enough.
fn fact(fact: &Fact, other: &Fact, lang: Lang) -> String {
    let name = |tile| picture::name(tile, lang);
    match fact {
        Fact::TilesLeft(0) => lang.you_go_out(),
        Fact::TilesLeft(count) => lang.tiles_left(*count),
        Fact::LastTile(_, false) if matches!(other, Fact::TilesLeft(_)) => lang.tiles_left(1),
        Fact::LastTile(tile, is_sure) => lang.last_tile(&name(*tile), *is_sure),
        Fact::Closes(Some(ending)) => lang.you_close(ending.hand.points(), ending.rival.points()),
        Fact::Closes(None) => lang.game_stays_open(),
        Fact::Answers(ends, tiles) => {
            lang.answers(&lang.series(ends.pips(), Lang::and), tiles.len())
        }
        Fact::Doubles(companions) => match companions[..] {
            [] => lang.no_double(),
            [companions] => lang.one_double(companions),
            _ => lang.two_doubles(),
        },
        Fact::Firm(ends) => {
            lang.you_keep_firm(ends.len() > 1, &lang.series(BTreeSet::from_iter(ends), Lang::and))
        }
        Fact::Stoppers(tiles) => match tiles.len() {
            0 if matches!(other, Fact::Firm(_)) => lang.no_firm(),
            0 => lang.no_stoppers(),
            1 | 2 => lang.stoppers(&lang.series(tiles.iter().map(name), Lang::or)),
            count => lang.stoppers(&lang.any_of_unseen(count)),
        },
        Fact::Leanings(ends) => {
            let is_better = fact.merit() > other.merit();
            let is_shared = |end| matches!(other, Fact::Leanings(others) if others.contains(end));
            match ends.iter().find(|&end| end.opened != is_better && !is_shared(end)) {
                Some(end) => lang.you_leave(end.pip.index(), end.opened, &name(end.tile)),
                None => lang.you_leave_no_such_suit(is_better),
            }
        }
    }
}

/// The players' words for what the `better` move does, and what a count of answers leaves out.
fn behind_the_fact(facts: &[Fact; 2], view: &View, better: Move, lang: Lang) -> Vec<String> {
    let (mut notes, ends) = (Vec::new(), better.ends_after(view.ends));
    let squares = view.ends.is_some_and(Ends::differ) && !ends.differ();
    if squares && matches!(facts[0], Fact::Answers(..) | Fact::Firm(_)) {
        notes.push(lang.squares(ends.left.index()));
    }
    if let [Fact::Answers(..), Fact::Answers(other_ends, _)] = facts {
        let firm = ends.firm(view.unseen(), view.hand - better.tiles()).next();
        notes.extend(firm.map(|pip| lang.all_that_are_left(pip.index())));
        let counted = view.unseen() & (ends.fitting() | other_ends.fitting());
        let is_left_out = |&pip: &Pip| counted.meets(TileSet::suit(pip)) && surely_lacks(view, pip);
        let lacked = lang.series(Pip::all().filter(is_left_out), Lang::nor);
        notes.extend((!lacked.is_empty()).then(|| lang.not_counting(&lacked)));
    }
    notes
}
