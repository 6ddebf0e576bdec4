//! The one loop of the program, and every screen that is not a game's own.
//!
//! - `screen`: where the player goes next.
//! - `options`: the main menu and Jugar.
//! - `turn`: a turn at either game's table, and what is then saved, scored or judged.
//! - `command`: the words and keys that work at the menus and the tables alike.
//! - `practice`: the exercises of Practicar, and the verdict on a try.
//! - `lessons`: Aprender, and a lesson's screen.
//! - `puzzle`: sets a fresh puzzle, judges its moves and keeps the result.
//! - `review`, `progress`, `score`, `settings`: Repasar, Tu progreso, Score and Ajustes.
//! - `list`, `games`, `viewer`: Tus partidas, opening a game, and stepping through it.
//! - `players`, `renaming`: who is playing; renaming, joining or erasing a player.
//! - `filter`: the games that a request such as `dominó Ana` asks for.
//! - `coaching`: reads and judges games for the coach, and words what its screens share.

mod coach;
mod command;
mod games;
mod options;
mod players;
mod renaming;
mod score;
mod screen;
mod settings;
mod table;
#[cfg(test)]
mod tests;
mod viewer;

use coach::lessons;
use screen::Screen;

use crate::store::Store;
use crate::ui::Session;

/// Runs the program until the player leaves or the input ends.
pub fn run(session: &mut Session) {
    session.say(session.console.lang.welcome());
    if session.store(Store::start) {
        players::follow_the_settings(session);
    }
    let lang = session.console.lang;
    if let Some(name) = session.player() {
        session.say(lang.now_playing(name.as_str()) + " " + &lang.how_to_change_player());
    }
    show_from(session, Screen::Main(None));
    session.store(Store::close);
}

fn show_from(session: &mut Session, mut screen: Screen) {
    loop {
        screen = match screen {
            Screen::Main(practice) => options::main_menu(session, practice),
            Screen::Games(practice) => options::games_menu(session, practice),
            Screen::Settings(back) => settings::show(session, back),
            Screen::Play(kind) => table::open_game(session, kind),
            Screen::Practise(practice) => table::open_exercise(session, practice),
            Screen::Lessons => lessons::list(session),
            Screen::BetweenPuzzles(last, default) => {
                options::between_puzzles(session, last, default)
            }
            Screen::List(page) => viewer::show_list(session, page),
            Screen::Browse(viewer) => viewer::show_step(session, viewer),
            Screen::Table(at_table) => at_table.take_turn(session),
            Screen::Quit => return,
        };
    }
}
