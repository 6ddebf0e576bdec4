//! The Score screen.

use std::path::Path;

use crate::console::Console;
use crate::level::{LADDER, Level};
use crate::score::{Score, Tally};
use crate::unicode::{printable, takes_room};

/// Only an edited file holds a longer name, and one that is cut here still fits a line.
const SHOWN_CHARACTERS: usize = 38;
/// Counting each accent and joiner too.
const SHOWN_CODE_POINTS: usize = 4 * SHOWN_CHARACTERS;

pub fn show(console: &mut Console, score: &Score, path: &Path) {
    let lang = console.lang;
    let counts = |tally: Tally| lang.tally(tally.wins, tally.losses, tally.draws);
    console.say(counts(score.domino));
    show_domino_details(console, score);

    let people = score.conecta4.players.iter().map(|row| (shorten(row.name.trim()), row.tally));
    let machine =
        |key, name: String| Some((lang.machine_row(&name), *score.conecta4.machine.get(key)?));
    let machines =
        Level::ALL.into_iter().filter_map(|level| machine(level.flag(), lang.level(level)));
    let ladder = machine(LADDER, lang.ladder());
    let mut rows = people.chain(machines).chain(ladder).peekable();
    console.say(if rows.peek().is_some() { lang.score_rows() } else { lang.score_no_rows() });
    for (name, tally) in rows {
        let row = format!("{name}  {}", counts(tally));
        console.say(if console.fits(&row) { row } else { format!("{name}\n  {}", counts(tally)) });
    }
    console.say_with_path(&lang.score_path(), path.into());
}

/// No line of these has the form of the totals, which scripts look for.
fn show_domino_details(console: &mut Console, score: &Score) {
    let (lang, all) = (console.lang, score.domino);
    console.say(match all.played() {
        0 => lang.no_domino_games(),
        played => lang.domino_games(played, 100.0 * all.wins as f64 / played as f64),
    });
    let mut without_level = all.played();
    for level in Level::ALL {
        if let Some(tally) = score.domino_levels.get(level.flag()) {
            console.say(lang.level_results(
                &lang.level(level),
                tally.wins,
                tally.losses,
                tally.draws,
            ));
            without_level = without_level.saturating_sub(tally.played());
        }
    }
    if (1..all.played()).contains(&without_level) {
        console.say(lang.games_without_level(without_level));
    }
    let (wins, losses) = score.matches.map_or((0, 0), |tally| (tally.wins, tally.losses));
    console.say(lang.match_results(wins, losses));
}

fn shorten(name: &str) -> String {
    let mut characters = 0;
    let is_shown = |&c: &char| {
        characters += usize::from(takes_room(c));
        characters <= SHOWN_CHARACTERS
    };
    printable(name).chars().take(SHOWN_CODE_POINTS).take_while(is_shown).collect()
}
