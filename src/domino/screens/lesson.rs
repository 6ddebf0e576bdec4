//! The text of each lesson, and a fresh puzzle in words.

use super::{picture, reason};
use crate::common::Seed;
use crate::domino::advice::{Mistake, Principle, puzzle};
use crate::domino::record::SavedGame;
use crate::store::Record;
use crate::ui::{Console, Lang, WordedPuzzle, join_lines};

pub fn lesson(principle: Principle, lang: Lang) -> String {
    match principle {
        Principle::GoOut => lang.go_out_lesson(),
        Principle::Close => lang.close_lesson(),
        Principle::FewAnswers => lang.few_answers_lesson(),
        Principle::LayDouble => lang.lay_double_lesson(),
        Principle::KeepReply => lang.keep_reply_lesson(),
        Principle::CoverSuit => lang.cover_suit_lesson(),
    }
}

pub fn puzzle(console: &Console, principle: Principle, grade: usize, seed: Seed) -> WordedPuzzle {
    let (game, mistake) = puzzle::find(principle, grade, seed);
    let (lang, view, Mistake { played, better, reason: why }) =
        (console.lang, &game.view(), mistake);
    let mut facts = reason::sentences(&why, view, [better, played], lang);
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
        reason: format!("{facts}\n{}", reason::theme(why.principle, lang)),
        example: join_lines(&[lang.example(), position, unseen, answer, facts]),
        is_combination: false,
    }
}
