//! Dominoes as the coach sees it, and the verdict on a move tried.

use super::sitting::Sitting;
use super::{reason, review};
use crate::coach::{Coached, Exit, Learner, Mode, Verdict};
use crate::console::Console;
use crate::domino::advice::judgement::{self, Judgement};
use crate::domino::advice::reason::Kind;
use crate::domino::machine::search::opponent::Opponent;
use crate::domino::record::SavedGame;
use crate::domino::rules::{Event, Move, Seat, View};
use crate::level::Level;
use crate::parallel;
use crate::ply::Ply;
use crate::session::Session;
use crate::statistics::percent;
use crate::store::Report;
use crate::text::Lang;

impl Coached for SavedGame {
    fn learners(&self) -> Vec<Learner> {
        vec![Learner::new(Lang::domino_title, None)]
    }

    fn mover(&self, number: Ply) -> Option<usize> {
        let is_own_move = |entry: &&(Seat, Event)| matches!(entry, (Seat::User, Event::Played(_)));
        self.game.log().iter().filter(is_own_move).nth(number.0.checked_sub(1)?).map(|_| 0)
    }

    fn judge_version(&self) -> u64 {
        judgement::VERSION
    }

    fn judge(&self, threads: usize) -> Report {
        review::report(&review::judge(self, threads))
    }

    fn advice(&self, kind: &str, lang: Lang) -> [String; 2] {
        reason::kind(Kind::from_key(kind), lang)
    }

    /// A hand of a match is played alone, at its standing.
    fn practise(&self, session: &mut Session, number: Option<Ply>, mode: Mode) -> Exit {
        let (lang, level) = (session.console.lang, self.level_played());
        let before = number.and_then(|number| self.game.users_plays().nth(number.earlier_moves()));
        let game = before.map_or_else(|| self.game.restarted(), |each| each.1.0);
        session.console.say_once(lang.same_deal(&lang.level(level)));
        Sitting { session, saved: SavedGame::new(game), level, mode }.run()
    }
}

/// It takes a `View`, so it cannot depend on a hidden tile.
pub fn verdict(console: &Console, view: &View, play: Move, level: Level) -> Verdict {
    let (lang, machine) = (console.lang, &Opponent::level(level));
    let judgement = console.think(|| Judgement::of(view.clone(), machine, parallel::cores()));
    if let Some(mistake) = judgement.mistake(play) {
        return Verdict::Mistake(reason::without_the_answer(&mistake, view, lang));
    }
    let (best, tried) = (judgement.best(), judgement.rated(play));
    Verdict::Good(match judgement.moves.len() {
        1 => lang.only_move(),
        _ if tried.chance == best.chance => lang.it_is_the_best(percent(tried.chance)),
        _ => lang.it_is_near_the_best(percent(tried.chance)),
    })
}
