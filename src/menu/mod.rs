//! The one loop of the program, and every screen that is not a game's own.
//!
//! - `screen`: where the player goes next, and why they are at a table.
//! - `options`: the main menu and Jugar.
//! - `table`: a turn at either game's table, and what is then saved, scored or judged.
//! - `words`, `command`: the words that work on every screen, and what they do.
//! - `coach`: Repasar, Practicar, Tu progreso and Aprender.
//! - `games`, `viewer`: finding a game of Tus partidas, and stepping through it.
//! - `score`, `settings`: Score and Ajustes.
//! - `players`, `renaming`: who is playing; renaming, joining or erasing a player.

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
mod words;

use coach::lessons;
use screen::Screen;
use table::Opening;

use crate::store::{Kind, Store};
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
    options::tell_of_waiting_games(session);
    show_from(session, Screen::Main(None));
    session.store(Store::close);
}

fn show_from(session: &mut Session, mut screen: Screen) {
    loop {
        screen = match screen {
            Screen::Main(practice) => options::main_menu(session, practice),
            Screen::PlayMenu(practice) => options::play_menu(session, practice),
            Screen::Settings(back) => settings::show(session, back),
            Screen::Play(kind) => table::open_game(session, kind, Opening::AsSaved),
            Screen::Challenge(kind) => table::open_game(session, kind, Opening::Challenge),
            Screen::AnotherLevel => {
                table::open_game(session, Kind::Conecta4, Opening::AnotherLevel)
            }
            Screen::Practise(practice) => table::open_practice(session, practice),
            Screen::Again(practice) => {
                session.say(practice.heading(&session.console));
                Screen::Practise(practice)
            }
            Screen::Lessons => lessons::list(session),
            Screen::AfterPractice(last, default) => options::after_practice(session, last, default),
            Screen::List(page) => viewer::show_list(session, page),
            Screen::Browse(viewer) => viewer::show_step(session, viewer),
            Screen::Table(at_table) => at_table.take_turn(session),
            Screen::Quit => return,
        };
    }
}
