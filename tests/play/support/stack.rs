//! Stacked domino deals, handed to the program as a saved game.

use serde_json::json;

use super::{Folder, Program};

/// Tiles are written `16` for 1-6. The tiles not named follow `boneyard`, in order.
#[derive(Default)]
pub struct Stack<'a> {
    pub user: &'a str,
    pub machine: &'a str,
    pub boneyard: &'a str,
    /// Already played, as the file writes them, and separated by `;`.
    pub moves: &'a str,
}

impl Stack<'_> {
    pub fn save(&self, folder: &Folder) {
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
        let id = format!("{:x}", rand::random::<u64>());
        let game = json!({"id": id, "deal": tiles.join(" "), "moves": moves});
        folder.write("games.dat", json!({"version": 1, "games": {"domino": game}}).to_string());
    }

    /// The program at this game's prompt, against the greedy machine.
    pub fn play(&self, folder: &Folder) -> Program {
        self.save(folder);
        let mut program = folder.start(&["--level", "easy", "--seed", "1"]);
        assert!(!program.screen.contains("Aviso"), "{}", program.screen);
        program.say("2;1");
        program
    }
}
