//! Renames, joins or erases a player in all three files.
//!
//! A renaming is first noted in `games.dat`. It is then made in `score.dat`, `history.dat` and
//! `games.dat`, whose write also removes the note. Each step can be repeated, so a program that
//! finds the note at its start does all three. No other program may have the folder open, since it
//! would hold old names in memory.

use super::Store;
use super::contents::{Contents, Renaming};
use super::disk::Lock;
use super::files::{Notice, WhyUnchanged};
use super::history::{History, Marks};
use super::player::{Games, Player};
use super::record::{Kind, Record};
use super::slot_lock::Slot;
use crate::common::{Name, name, name_key, sort};
use crate::conecta4::rules::{self, Game};
use crate::score::Score;

impl Store {
    /// Takes the lock for a renaming, once every file is up to date and no other program is open.
    pub fn prepare_renaming(&mut self) -> Result<Lock, WhyUnchanged> {
        self.save_notes();
        let lock = self.files.lock().ok_or(WhyUnchanged::Unwritable)?;
        if !self.files.is_alone(&lock) {
            return Err(WhyUnchanged::OtherProgram);
        }
        self.resume_renaming(&lock);
        let is_ready = self.contents().renaming.is_none()
            && self.is_all_written()
            && self.files.open::<History>(Some(&lock)).is_writable
            && self.files.open::<Score>(Some(&lock)).is_writable;
        is_ready.then_some(lock).ok_or(WhyUnchanged::Unwritable)
    }

    /// Carries out `renaming`, and returns whether it is finished. If not, the next start ends it.
    pub fn rename(&mut self, renaming: &Renaming) -> Result<bool, WhyUnchanged> {
        let lock = self.prepare_renaming()?;
        let mut games = self.files.open::<Contents>(Some(&lock));
        games.edit().renaming = Some(renaming.clone());
        if !self.files.save(&mut games, &lock) {
            return Err(WhyUnchanged::Unwritable);
        }
        Ok(self.finish_renaming(renaming, &lock))
    }

    /// Commits, and then finishes a renaming that was cut short. Returns whether there was one.
    pub(super) fn resume_renaming(&mut self, lock: &Lock) -> bool {
        let Some(renaming) = self.commit(Some(lock)).renaming.clone() else { return false };
        let is_done = self.is_all_written()
            && self.files.is_alone(lock)
            && self.finish_renaming(&renaming, lock);
        let notice =
            if is_done { Notice::RenamingFinished(renaming) } else { Notice::RenamingUnfinished };
        self.files.notices.push(notice);
        true
    }

    /// False if a game or a setting still waits to be written, and could bring an old name back.
    fn is_all_written(&self) -> bool {
        let file = self.contents();
        let is_in_memory =
            self.unsaved != Contents::default() || self.unsaved_notes != History::default();
        self.can_save && !is_in_memory && file.pending.is_empty() && file.finished.is_empty()
    }

    fn finish_renaming(&mut self, renaming: &Renaming, lock: &Lock) -> bool {
        let mut score = self.files.open::<Score>(Some(lock));
        let mut history = self.files.open::<History>(Some(lock));
        let mut games = self.files.open::<Contents>(Some(lock));
        let dropped = renaming.change_history(history.edit());
        renaming.change_score(score.edit(), &dropped);
        games.edit().playing = Some(self.player.clone());
        renaming.change_games(games.edit());
        games.edit().renaming = None;

        // A slot's lock file is named after its owner, so the old ones go.
        self.slot_locks.clear();
        if let Some(Ok(name)) = renaming.from.as_deref().map(Name::new) {
            let slots = Kind::ALL.map(|kind| Slot { owner: Some(name.clone()), kind });
            slots.iter().for_each(|slot| Lock::delete(&self.files.folder, &slot.lock_name()));
        }
        let is_done = self.files.save_renamed(&mut score, lock)
            && self.files.save_renamed(&mut history, lock)
            && self.files.save_renamed(&mut games, lock);
        if is_done {
            self.recall_player();
        }
        is_done
    }
}

/// The games that a renaming removes from `games.dat`.
pub struct Dropped {
    /// How many were an erased player's, or were between the two players who are joined.
    pub unfinished: usize,
    /// The kinds of which both joined players have an unfinished game. Only that of `to` stays.
    pub clashes: Vec<Kind>,
}

impl Renaming {
    /// Makes the renaming in `games.dat`. Each `change_` method can safely be repeated.
    pub fn change_games(&self, file: &mut Contents) -> Dropped {
        let unfinished = |file: &Contents| file.all_games().filter(|it| !it.has_ended()).count();
        let before = unfinished(file);
        file.playing.iter_mut().for_each(|person| _ = self.rename_person(person));
        file.players.iter_mut().for_each(|player| self.rename_in_slots(&mut player.games));
        // Only an edited file has one player more than once.
        let leaving =
            Vec::from_iter(file.players.extract_if(.., |it| self.is_from(it.name.as_ref())));
        let mut dropped = Dropped { unfinished: before - unfinished(file), clashes: Vec::new() };
        for player in leaving {
            if player.name.is_none() {
                // The unnamed player's settings are also everybody's defaults.
                file.player_mut(None).settings = player.settings.clone();
            }
            if !self.to.is_erased() {
                dropped.unfinished -= player.games.unfinished().len();
                dropped.clashes.extend(join(file.player_mut(Some(&self.to)), player));
            }
        }
        dropped
    }

    /// Makes the renaming in `history.dat`, and returns the games that this drops. If both joined
    /// players have marks in a lesson, a pass wins, and then the greater number of puzzles tried.
    pub fn change_history(&self, file: &mut History) -> Vec<Record> {
        let mut dropped = Vec::new();
        file.games.retain_mut(|record| {
            let before = record.clone();
            let stays = match record {
                Record::Domino(saved) => self.rename_person(&mut saved.player),
                Record::Conecta4(game) => self.rename_seats(game),
            };
            dropped.extend((!stays).then_some(before));
            stays
        });
        file.drop_stray_notes();
        file.lessons.retain_mut(|marks| self.rename_person(&mut marks.name));
        let is_joined = |marks: &mut Marks| name::is_same(marks.name.as_ref(), Some(&self.to));
        let mut joined = Vec::from_iter(file.lessons.extract_if(.., is_joined));
        sort::by_key(&mut joined, |marks| (marks.passed, marks.tried));
        while let Some(best) = joined.pop() {
            joined.retain(|other| !other.goes_with(&best));
            file.lessons.push(best);
        }
        dropped
    }

    /// Makes the renaming in `score.dat`. `dropped` is what `change_history` returned.
    pub fn change_score(&self, score: &mut Score, dropped: &[Record]) {
        let rows = dropped.iter().filter_map(Record::result).flat_map(|result| result.rows);
        score.rename(self.from.as_deref().unwrap_or_default(), &self.to, rows.map(|row| row.1));
    }

    fn is_from(&self, person: Option<&Name>) -> bool {
        name::key(person) == self.from.as_deref().map(name_key)
    }

    /// Renames `person`. Returns false if they are erased, and what is theirs has to go.
    fn rename_person(&self, person: &mut Option<Name>) -> bool {
        if self.is_from(person.as_ref()) {
            *person = Some(self.to.clone()).filter(|to| !to.is_erased());
            return person.is_some();
        }
        true
    }

    /// Renames the people seated. Returns false if none is left, or if the two have become one.
    fn rename_seats(&self, game: &mut Game) -> bool {
        let played_themself = game.has_one_person_twice();
        for seat in
            game.players.iter_mut().filter(|it| it.name().is_some() && self.is_from(it.name()))
        {
            *seat = rules::Player::Person(self.to.clone());
        }
        let has_somebody = game.players.iter().filter_map(|it| it.name()).any(|it| !it.is_erased());
        has_somebody && (played_themself || !game.has_one_person_twice())
    }

    fn rename_in_slots(&self, Games { domino, hand, conecta4: saved }: &mut Games) {
        domino.take_if(|saved| !self.rename_person(&mut saved.player));
        hand.take_if(|saved| !self.rename_person(&mut saved.player));
        saved
            .names
            .iter_mut()
            .filter(|it| it.is_some())
            .for_each(|name| _ = self.rename_person(name));
        saved.replaced.retain_mut(|game| self.rename_seats(game));
        let is_dropped = saved.current.as_mut().is_some_and(|game| !self.rename_seats(game));
        if is_dropped {
            saved.current = None;
            saved.bring_back();
        }
    }
}

/// Moves the settings and games of `leaving` to `staying`, wherever `staying` has none. Returns the
/// kinds of which both had an unfinished game.
fn join(staying: &mut Player, leaving: Player) -> Vec<Kind> {
    staying.settings = staying.settings.or(&leaving.settings);
    let mut clashes = Vec::new();
    for kind in Kind::ALL {
        let (own, moved) = (staying.games.of_kind(kind), leaving.games.of_kind(kind));
        if own.unfinished().is_empty() && moved != Games::default() {
            staying.games.replace(kind, moved);
        } else if !moved.unfinished().is_empty() {
            clashes.push(kind);
        }
    }
    clashes
}
