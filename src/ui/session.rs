//! What every screen works with: the console, the files, randomness and the chosen level.

use std::collections::HashSet;

use super::console::{Answer, Console, Question};
use super::lesson::Lesson;
use super::notices;
use super::table::WordedPuzzle;
use crate::common::{GameId, Level, Name, Seed};
use crate::conecta4::rules::Game;
use crate::store::{Kind, PositionKey, Record, Settings, Store};

pub struct Session {
    pub console: Console,
    /// Three separate streams, so that neither the machine nor a puzzle changes a deal.
    pub deal_seeds: Seed,
    pub machine_seeds: Seed,
    pub puzzle_seeds: Seed,
    /// What the flags ask for. Each overrides every player's setting, until Ajustes changes it.
    pub flags: Settings,
    /// The level that four in a row offers first.
    pub conecta4_level: Level,
    /// The positions that were tried, or whose answer was shown, since the program started. No
    /// further try at one of them counts.
    pub revealed: HashSet<PositionKey>,
    /// Those of them that a review or a step has explained, and that were not tried since.
    pub explained: HashSet<PositionKey>,
    pub backlog: Backlog,
    /// The position of four in a row that was shown last, which is the one that queries read.
    pub last_shown: Option<Game>,
    /// The game or match that ended last at this keyboard, until the player changes.
    pub just_played: Option<GameId>,
    store: Store,
}

/// What the lessons have lined up for the player at the keyboard.
#[derive(Default)]
pub struct Backlog {
    pub missed: Vec<Missed>,
    /// The lessons that the mixed ones have still to take a puzzle from, in this round.
    pub themes: Vec<Lesson>,
}

/// A puzzle that is to come back.
pub struct Missed {
    pub lesson: Lesson,
    /// How many other puzzles of the lesson come first.
    pub wait: usize,
    pub words: WordedPuzzle,
}

impl Session {
    pub fn new(console: Console, store: Store, seed: Seed, level: Option<Level>) -> Self {
        let mut flags = Settings::default();
        flags.domino_level = level;
        Self {
            console,
            deal_seeds: seed.branch(0),
            machine_seeds: seed.branch(1),
            puzzle_seeds: seed.branch(2),
            flags,
            conecta4_level: level.unwrap_or(Level::Normal),
            revealed: HashSet::new(),
            explained: HashSet::new(),
            backlog: Backlog::default(),
            last_shown: None,
            just_played: None,
            store,
        }
    }

    /// Asks until `accept` takes an answer, and names its error as the cause of each refusal.
    /// Returns `None` once the player has left the program.
    pub fn ask<T>(
        &mut self,
        question: &Question,
        mut accept: impl FnMut(&mut Self, &Answer) -> Result<T, String>,
    ) -> Option<T> {
        loop {
            let answer = self.console.read_answer(question)?;
            match accept(self, &answer) {
                Ok(value) => return Some(value),
                Err(cause) => self.console.reject(question, &answer, &cause),
            }
        }
    }

    /// `ask`, for a question that follows an option. `cancelar` also gives `None`.
    pub fn ask_or_cancel<T>(
        &mut self,
        question: &Question,
        read: impl Fn(&Answer) -> Result<T, String>,
    ) -> Option<T> {
        self.ask(question, |_, answer| (!answer.cancels()).then(|| read(answer)).transpose())?
    }

    /// `ask_or_cancel`, for a yes or a no.
    pub fn confirm(&mut self, question: &Question) -> Option<bool> {
        let lang = self.console.lang;
        self.ask_or_cancel(question, |answer| {
            answer.yes_or_no().ok_or_else(|| lang.not_yes_or_no())
        })
    }

    /// Notes that a review or a step shows the answer to a mistake at `position`.
    pub fn note_explained(&mut self, position: PositionKey) {
        if self.revealed.insert(position) {
            self.explained.insert(position);
        }
    }

    pub fn say(&mut self, text: impl AsRef<str>) {
        self.console.say(text);
    }

    /// Works on the files, then tells the player of any trouble with them.
    pub fn store<T>(&mut self, work: impl FnOnce(&mut Store) -> T) -> T {
        let result = work(&mut self.store);
        for notice in self.store.files.notices.drain(..) {
            notices::tell(&mut self.console, notice, &self.store.files.folder);
        }
        result
    }

    /// Whether a screen may say that games are saved.
    pub fn is_saving(&self) -> bool {
        self.store.is_saving()
    }

    /// `None` for the unnamed player.
    pub fn player(&self) -> Option<&Name> {
        self.store.player.as_ref()
    }

    /// Whether `game` can be what the player means by "my last game". Four in a row always asks
    /// for names, so for the unnamed player any game of it can.
    pub fn is_own(&self, game: &Record) -> bool {
        game.is_of(self.player())
            || self.just_played.as_ref() == Some(game.id())
            || (self.player().is_none() && game.kind() == Kind::Conecta4)
    }

    pub fn domino_level(&self) -> Level {
        self.flags.or(&self.store.settings()).domino_level.unwrap_or(Level::Hard)
    }

    /// Sets the console to the player's language and reader mode.
    pub fn apply_settings(&mut self) {
        let settings = self.flags.or(&self.store.settings());
        self.console.lang.code = settings.lang.unwrap_or_default();
        self.console.lang.is_spoken = settings.screen_reader == Some(true);
    }
}
