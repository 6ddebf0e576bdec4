//! Four in a row as the coach sees it, and the verdict on a column tried.

use super::sitting::Sitting;
use super::{reason, review};
use crate::coach::{Coached, Exit, Learner, Mode, Verdict};
use crate::conecta4::advice::hindsight::Review;
use crate::conecta4::advice::hint::analyse_try;
use crate::conecta4::advice::mistake::{self, Mistake};
use crate::conecta4::advice::reason::Reason;
use crate::conecta4::machine::Machine;
use crate::conecta4::rules::{Column, Game, Player, Shelf};
use crate::conecta4::solver::Position;
use crate::console::Console;
use crate::ply::Ply;
use crate::session::Session;
use crate::store::Report;
use crate::text::Lang;

impl Coached for Game {
    fn learners(&self) -> Vec<Learner> {
        let names =
            self.players.iter().filter_map(Player::name).filter(|_| !self.moves().is_empty());
        names.map(|name| Learner::new(Lang::conecta4_title, Some(name.as_str()))).collect()
    }

    fn mover(&self, number: Ply) -> Option<usize> {
        let disc = self.moves().get(number.0.checked_sub(1)?)?.disc;
        self.players[disc].name().map(|_| if self.has_machine() { 0 } else { disc as usize })
    }

    fn judge_version(&self) -> u64 {
        mistake::VERSION
    }

    /// The proofs of one game build on each other, so they take one thread.
    fn judge(&self, _threads: usize) -> Report {
        let is_own = |number| self.mover(number).is_some() && !self.hinted.contains(&number);
        let has_own_moves = Ply::all().take(self.moves().len()).any(is_own);
        let review = has_own_moves.then(|| Review::of(&mut Machine::default(), self));
        review::report(&review.unwrap_or_default())
    }

    fn advice(&self, kind: &str, lang: Lang) -> [String; 2] {
        let check = |what: String| lang.check_first(&what);
        match kind {
            "MissedWin" => [lang.missing_a_win(), check(lang.look_for_a_win())],
            "MissedBlock" => [lang.missing_a_block(), check(lang.look_for_a_threat())],
            "PlayedUnder" => [lang.playing_under(), check(lang.look_above())],
            "FellInTrap" => [lang.falling_in_a_trap(), check(lang.look_for_a_trap())],
            _ => [lang.turning_the_game(), lang.keep_lines_open()],
        }
    }

    fn practise(&self, session: &mut Session, number: Option<Ply>, mode: Mode) -> Exit {
        let current = Some(self.before(number.unwrap_or(Ply::FIRST)));
        let names = session.store(|store| store.games()).conecta4.names;
        Sitting::new(session, Shelf { current, replaced: Vec::new(), names }, mode).practise()
    }
}

pub fn verdict(
    console: &Console,
    machine: &mut Machine,
    position: Position,
    column: Column,
) -> Verdict {
    let lang = console.lang;
    console.think(|| {
        let analysis = analyse_try(machine, position);
        match Mistake::of(&analysis, column) {
            Some(mistake) => {
                let trap = mistake.trap(machine);
                Verdict::Mistake(reason::without_the_answer(mistake, trap, lang))
            }
            None if !analysis.is_proven() => Verdict::Good(lang.as_far_as_proven()),
            None if analysis.best().column != column => Verdict::Good(lang.none_is_better()),
            None => {
                let why = Reason::of(machine, analysis.best(), &analysis.others());
                Verdict::Good(lang.it_is_best_because(&reason::sentence(&why, lang)))
            }
        }
    })
}
