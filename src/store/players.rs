//! Who is playing, and renaming or erasing a player.
//!
//! A change of name takes three writes: `games.dat`, `history.dat` and `score.dat`. Each can be
//! repeated, and the old name stays on the roster until the last, so after a kill the same change
//! finishes it. The first write also notes the change, for any other program on the folder.

use super::Store;
use super::contents::Contents;
use super::history::History;
use super::renaming::Renamings;
use super::roster::{self, Member};
use crate::name::Name;
use crate::score::Score;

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

    pub fn roster(&mut self) -> Vec<Member> {
        let history = self.history();
        let mut score = self.files.peek::<Score>().content;
        self.read().pending.iter().for_each(|result| score.count(result));
        roster::of(&history, &self.games(), &score, &self.player)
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
        // A name for the unnamed player is remembered, also if nobody has ever said who they are.
        games.content.settings.player.get_or_insert(None);
        games.content.rename(change);
        games.content.renamed.add(change);
        history.content.rename(change);
        history.content.drop_stray_notes();
        change.score(&mut score.content);
        (games.is_writable && history.is_writable && score.is_writable)
            && self.files.save_with_less(&mut games, lock)
            && self.files.save_with_less(&mut history, lock)
            && self.files.save_with_less(&mut score, lock)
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
