//! Who is playing, who has anything stored, and renaming or erasing one of them.
//!
//! A change of name takes three writes: `games.dat`, `history.dat` and `score.dat`. Each can be
//! repeated, and the old name stays on the roster until the last, so after a kill the same change
//! finishes it. The first write also notes the change, for any other program on the folder.

use std::collections::HashMap;

use super::Store;
use super::contents::Contents;
use super::history::History;
use super::renaming::Renamings;
use crate::name::Name;
use crate::score::{Score, Tally};
use crate::unicode::name_key;

/// What the files hold of one person.
#[derive(Clone, Default)]
pub struct Member {
    /// `None` for the unnamed player. An edited score may have any text here.
    pub name: Option<String>,
    /// Finished games and hands.
    pub games: usize,
    pub unfinished: usize,
    /// The lessons begun.
    pub lessons: usize,
    pub row: Option<Tally>,
}

impl Store {
    /// Takes who is playing from the file. From then on this program keeps its own player.
    pub fn recall_player(&mut self) {
        let Contents { settings, renamed, .. } = self.read();
        (self.player, self.seen) = (settings.player.flatten(), renamed);
    }

    pub fn set_player(&mut self, player: Option<Name>) {
        self.player.clone_from(&player);
        self.change_settings(|settings| settings.player = Some(player));
    }

    /// Everyone who has anything stored, and a named player who has nothing yet. The latest to
    /// finish a game come first.
    pub fn roster(&mut self) -> Vec<Member> {
        let (history, games, score) = (self.history(), self.games(), self.score());
        let (mut members, mut places) = (Vec::new(), HashMap::new());
        let mut add = |name: Option<&str>, count: &dyn Fn(&mut Member)| {
            let place = *places.entry(name.map(name_key)).or_insert(members.len());
            if place == members.len() {
                members.push(Member { name: name.map(String::from), ..Member::default() });
            }
            count(&mut members[place]);
        };
        for person in history.games.iter().rev().flat_map(|game| game.people()) {
            add(person.map(Name::as_str), &|member| member.games += 1);
        }
        for game in games.all() {
            let count = |member: &mut Member| member.unfinished += usize::from(!game.has_ended());
            game.people().into_iter().for_each(|person| add(person.map(Name::as_str), &count));
        }
        for marks in &history.lessons {
            add(marks.name.as_ref().map(Name::as_str), &|member| member.lessons += 1);
        }
        for row in &score.conecta4.players {
            add(Some(&row.name), &|member| member.row = Some(row.tally()));
        }
        let others = games.conecta4.names.iter().chain([&self.player]).flatten();
        others.filter(|it| !it.is_erased()).for_each(|name| add(Some(name.as_str()), &|_| {}));
        members
    }

    /// Gives all that `from` has to `to`, or erases it for `Name::erased`. Returns whether every
    /// file was written. None is, if one is known to take no write.
    pub fn rename(&mut self, from: Option<&str>, to: Name) -> bool {
        self.save_notes();
        let Some(lock) = &self.files.lock() else { return false };
        self.commit(Some(lock));
        let mut games = self.files.open::<Contents>(Some(lock));
        let mut history = self.files.open::<History>(Some(lock));
        let mut score = self.files.open::<Score>(Some(lock));

        let change = &Renamings::one(from, to);
        games.content.rename(change);
        games.content.renamed.add(change);
        history.content.rename(change);
        history.content.drop_stray_notes();
        change.score(&mut score.content);
        (games.is_writable && history.is_writable && score.is_writable)
            && self.files.save_with_less(&games, lock)
            && self.files.save_with_less(&history, lock)
            && self.files.save_with_less(&score, lock)
    }

    /// Takes in the changes of name since the last call, and returns whether there were any. The
    /// caller must then drop every game and name that it holds, since no write will mend them now.
    pub fn catch_up(&mut self) -> bool {
        let renamed = self.files.peek::<Contents>().content.renamed;
        let news = renamed.since(&self.seen);
        if !news.is_empty() {
            self.rename_unsaved(&renamed);
            news.person(&mut self.player);
            self.seen = renamed;
        }
        !news.is_empty()
    }

    /// Keeps a write from bringing back a name that has changed since the last `catch_up`.
    pub(super) fn rename_unsaved(&mut self, renamed: &Renamings) {
        let news = &renamed.since(&self.seen);
        if !news.is_empty() {
            self.unsaved.rename(news);
            self.unsaved_notes.rename(news);
            self.claims.values_mut().flat_map(|it| &mut it.unsaved).for_each(|it| news.games(it));
        }
    }
}
