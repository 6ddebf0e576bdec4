//! A data folder, a running program, and ready-made games.

#[cfg(target_os = "linux")]
pub mod linux;
mod program;
pub mod pupil;
mod screen;
pub mod stack;

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

pub use program::{Program, feed, kill_around_a_save};
pub use screen::Screen;
use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_tapicu");

/// A full board without a line, and one where the 48th disc makes one.
pub const DRAWN: &str = "631562124245432234554246334512213164665133115656";
pub const WON_BY_THE_LAST_DISC: &str = "251314446421515461552242116143523554366636236233";

/// Answers that visit every screen, with its help and a refusal. The restored board comes after the
/// coach, which would take over a second to judge its game.
pub const TOUR: &str = "?;z;1;2;?;3;4;?;1;?;;2;?;;3;v;1;?;z;0;p;t;h;c;1;v;2;5;?;h;v;2;2;?;c;\
    g;;?;1;?;1;3;i;g;;1;4;a;Ana;Luis;3;4;3;4;3;4;3;?;z;repasar;reintentar;?;4;s;o;h;i;r;v;2;3;7;\
    8;?;z;9;?;z;o;?;1;2;v;\
    partidas;?;z;1;?;z;;fallo;h;2;?;v;final;repasar;v;v;analizar 33;final;v;\
    soy Eva;2;4;5;?;1;6;?;z;Luis;?;Ana;?;z;n;7;Luis;n;5;sin nombre;v;v;\
    2;b;?;z;x;x;x;;;;;;;?;1;Ana;ana;Luis;d;?;x;;?;9;2;h;i;2;1;e;f;?;z;n;v;1;3";

/// All that `TOUR` prints in a pipe with `tour_flags`, without the folder's path.
pub fn tour_in_a_pipe(lang: &str) -> &'static str {
    static PRINTED: [OnceLock<String>; 2] = [OnceLock::new(), OnceLock::new()];
    PRINTED[usize::from(lang == "en")].get_or_init(|| {
        let folder = Folder::new();
        folder.run(&tour_flags(lang), TOUR).replace(&*folder.root().to_string_lossy(), "")
    })
}

pub fn tour_flags(lang: &str) -> [&str; 8] {
    ["--lang", lang, "--seed", "1", "--level", "easy", "--color", "never"]
}

pub struct Folder(tempfile::TempDir);

impl Folder {
    /// In memory where possible, since the program syncs every write.
    pub fn new() -> Self {
        Self(tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap())
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.root().join(file)
    }

    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(file), content).unwrap();
    }

    /// Starts a data file afresh from `content`, so that its backup does not show it has gone back.
    pub fn replace(&self, file: &str, content: impl ToString) {
        let _ = fs::remove_file(self.path(&format!("{file}.bak")));
        self.write(file, content.to_string());
    }

    pub fn read(&self, file: &str) -> Vec<u8> {
        fs::read(self.path(file)).unwrap()
    }

    pub fn json(&self, file: &str) -> Value {
        serde_json::from_slice(&self.read(file)).unwrap()
    }

    /// The games in play of the first player in `games.dat`.
    pub fn in_play(&self) -> Value {
        self.json("games.dat")["players"][0]["games"].take()
    }

    /// The games of `history.dat`, oldest first.
    pub fn history(&self) -> Vec<Value> {
        let entries = self.json("history.dat")["games"].as_array().unwrap().clone();
        entries.into_iter().map(|mut entry| entry["game"].take()).collect()
    }

    pub fn write_history(&self, entries: &[Value]) {
        self.replace("history.dat", serde_json::json!({"version": 1, "games": entries}));
    }

    /// Changes `history.dat` as an editor would.
    pub fn edit_history(&self, edit: impl FnOnce(&mut Value)) {
        let mut history = self.json("history.dat");
        edit(&mut history);
        self.replace("history.dat", history);
    }

    /// Makes every write to `file` fail, for root too, until the returned function is called.
    pub fn obstruct(&self, file: &str) -> impl FnOnce() + use<> {
        let temporary = self.path(&format!("{file}.tmp"));
        fs::create_dir(&temporary).unwrap();
        || fs::remove_dir(temporary).unwrap()
    }

    /// Whether `line` of a screen holds a path, which is never wrapped.
    pub fn is_named_in(&self, line: &str) -> bool {
        line.contains(&*self.root().file_name().unwrap().to_string_lossy())
    }

    /// `program`, run here with none of the variables that tapicu reads.
    pub fn any_command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.root()).env_remove("TAPICU_DATA_DIR").env_remove("NO_COLOR");
        command
    }

    pub fn command(&self, flags: &[&str]) -> Command {
        let mut command = self.any_command(BINARY);
        command.args(flags);
        command
    }

    pub fn start(&self, flags: &[&str]) -> Program {
        Program::start(self.command(flags))
    }

    /// All that the program prints for these answers, which are separated by `;`.
    pub fn run(&self, flags: &[&str], answers: &str) -> String {
        let output = feed(self.command(flags), answers.replace(';', "\n") + "\n");
        assert_eq!(output.status.code(), Some(0));
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The Score screen of a new run.
    pub fn score(&self) -> String {
        self.run(&["--lang", "es"], "1")
    }

    /// Ana and Luis at a new game of four in a row, after `moves`.
    pub fn two_players(&self, moves: &str) -> Program {
        let mut program = self.start(&[]);
        program.say("2;2;a;Ana;Luis");
        program.drop_discs(moves);
        program
    }
}

/// The Score line for these wins, losses and draws.
pub fn tally(wins: u64, losses: u64, draws: u64) -> String {
    format!("Ganados: {wins}  Perdidos: {losses}  Empatados: {draws}\n")
}

/// An id that no other game has.
pub fn fresh_id() -> String {
    format!("{:x}", RandomState::new().hash_one(()))
}

/// A file of `tests/data/`.
pub fn sample(path: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/data/{path}", env!("CARGO_MANIFEST_DIR"))).expect(path)
}
