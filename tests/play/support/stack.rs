//! Stacked domino deals, handed to the program as a saved game.

use serde_json::{Value, json};

use super::{Folder, Program, fresh_id};

/// Tiles are written `16` for 1-6. The tiles not named follow `boneyard`, in order.
#[derive(Default)]
pub struct Stack<'a> {
    pub user: &'a str,
    pub machine: &'a str,
    pub boneyard: &'a str,
    /// Already played, as the file writes them, and separated by `;`.
    pub moves: &'a str,
}

/// `0-3 d` closes the game, with 8 points against the machine's 118.
pub const CLOSED_WON: Stack = Stack {
    user: "00 01 02 03 04 05 35",
    machine: "06 12 14 22 44 56 66",
    boneyard: "36 46 25 33 16 34 11 23 13 55 26 45 24 15",
    moves: "0-0 right;0-6 right;0-1 left;1-4 left;0-4 left;5-6 right;0-5 right;draw;0-2 right;\
            2-3 right",
};

/// `1-1` closes the game, with 103 points against 9.
pub const CLOSED_LOST: Stack = Stack {
    user: "01 12 13 15 25 26 44",
    machine: "02 03 14 16 33 35 46",
    boneyard: "24 45 56 36 55 22 06 66 34 23 05 04 00 11",
    moves: "1-2 right;0-2 right;0-1 right;1-6 right;1-5 left;4-6 right;4-4 right;3-5 left;\
            1-3 left;1-4 right;draw",
};

/// `5-5` closes the game, with 42 points each.
pub const CLOSED_DRAWN: Stack = Stack {
    user: "13 15 23 26 34 35 45",
    machine: "03 05 11 12 14 46 66",
    boneyard: "04 01 16 06 56 25 44 02 24 22 33 36 00 55",
    moves: "2-3 right;1-2 left;3-5 right;0-5 right;1-5 left;0-3 right;1-3 right;1-4 right;\
            4-5 right;draw;5-6 right;2-6 right;draw;2-5 right;draw",
};

/// `p` goes out, and leaves the machine 10 points.
pub const OUT_BY_TAPICU: Stack = Stack {
    user: "04 23 24 25 26 55 66",
    machine: "00 03 13 14 16 33 46",
    boneyard: "",
    moves: "0-4 right;0-0 left;2-4 right;0-3 left;2-6 right;4-6 right;2-3 left;1-4 right;\
            2-5 left;1-6 right",
};

/// The ends are 2 and 5, and the user holds both doubles and 2-5.
pub const BOTH_DOUBLES: Stack = Stack {
    user: "03 12 22 25 35 55 66",
    machine: "00 01 02 04 15 26 44",
    boneyard: "",
    moves: "1-2 right;1-5 left",
};

/// `1 d` goes out with a tile that fits both ends, and leaves the machine only the double blank.
pub const OUT_BY_CAPICUA: Stack = Stack {
    user: "12 34 56 13 25 46 01",
    machine: "23 45 16 35 24 06 00",
    boneyard: "66 02 44",
    moves: "1-2 right;2-3 right;3-4 right;4-5 right;5-6 right;1-6 right;1-3 right;3-5 right;\
            2-5 right;2-4 right;4-6 right;0-6 right",
};

impl Stack<'_> {
    fn record(&self) -> Value {
        let named =
            [self.user, self.machine, self.boneyard].into_iter().flat_map(str::split_whitespace);
        let mut tiles: Vec<String> =
            named.map(|tile| format!("{}-{}", &tile[..1], &tile[1..])).collect();
        for tile in (0..7).flat_map(|low| (low..7).map(move |high| format!("{low}-{high}"))) {
            if !tiles.contains(&tile) {
                tiles.push(tile);
            }
        }
        let moves: Vec<&str> = self.moves.split_terminator(';').collect();
        let id = fresh_id();
        json!({"id": id, "deal": tiles.join(" "), "moves": moves})
    }

    pub fn save(&self, folder: &Folder) {
        save(folder, "domino", self.record());
    }

    /// This game, which is over, as the history has it, with the keys of `more` added.
    pub fn entry(&self, more: Value) -> Value {
        let mut game = self.record();
        game.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        json!({"kind": "domino", "game": game})
    }

    pub fn review(&self, folder: &Folder, more: Value) -> String {
        folder.write_history(&[self.entry(more)]);
        folder.start(&[]).say("repasar")
    }

    /// The program at this game's prompt.
    pub fn play(&self, folder: &Folder) -> Program {
        self.save(folder);
        start(folder, "2;1")
    }

    /// The same, as a hand of a match with these points for the user and the machine.
    pub fn play_hand(&self, folder: &Folder, hand: u64, [user, machine]: [u64; 2]) -> Program {
        let mut record = self.record();
        record["standing"] = json!({"hand": hand, "user": user, "machine": machine});
        save(folder, "match", record);
        start(folder, "2;5")
    }
}

fn save(folder: &Folder, kind: &str, game: Value) {
    folder.replace("games.dat", json!({"version": 1, "games": {kind: game}}));
}

/// Against the greedy machine.
fn start(folder: &Folder, answers: &str) -> Program {
    let mut program = folder.start(&["--level", "easy", "--seed", "1"]);
    assert!(!program.screen.contains("Aviso"), "{}", program.screen);
    program.say(answers);
    program
}
