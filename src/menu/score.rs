//! The Score screen.

use crate::common::{LADDER, Level, Rung, percent, printable, takes_room};
use crate::score::{Score, Tally};
use crate::store::Store;
use crate::ui::{Console, Lang, Session, Style};

/// A longer name, which only an edited file can hold, is cut so that it fits a line.
const SHOWN_CHARACTERS: usize = 38;
/// The same limit for a name that is mostly accents and joiners, which take no room.
const SHOWN_CODE_POINTS: usize = 4 * SHOWN_CHARACTERS;

pub fn show(session: &mut Session) {
    let (score, path) = &session.store(Store::score_to_show);
    let (lang, console) = (session.console.lang, &mut session.console);
    console.say(console.paint(Style::Strong, lang.sentence(lang.domino_title())));
    show_domino(console, score);
    console
        .say(format!("\n{}", console.paint(Style::Strong, lang.sentence(lang.conecta4_title()))));
    show_conecta4(console, score);
    console.say_with_path(&lang.score_path(), path);
}

/// People's scripts take the line `Ganados: 3  Perdidos: 1  Empatados: 0` for the totals, so the
/// lines for the levels and the players have another form.
fn show_domino(console: &mut Console, score: &Score) {
    let (lang, all) = (console.lang, score.domino);
    console.say(lang.drawing(counts(all, lang), results(&lang.single_games(), all, lang)));
    if all.played() > 0 {
        console
            .say(lang.domino_games(all.played(), percent(all.wins as f64 / all.played() as f64)));
    }
    let mut without_level = all.played();
    for level in Level::ALL {
        if let Some(&tally) = score.domino_levels.get(level.flag()) {
            console.say(results(&lang.at_level(&lang.level(level)), tally, lang));
            without_level = without_level.saturating_sub(tally.played());
        }
    }
    if (1..all.played()).contains(&without_level) {
        console.say(lang.sentence(lang.games_without_level(without_level)));
    }
    for player in score.named_domino_players() {
        console.say(results(&format!("  {}", shorten(player.name.trim())), player.tally(), lang));
    }
    let matches = score.matches.unwrap_or_default();
    console.say(lang.sentence(lang.match_results(matches.wins, matches.losses)));
}

fn show_conecta4(console: &mut Console, score: &Score) {
    let (lang, players, machine) = (console.lang, &score.conecta4.players, &score.conecta4.machine);
    for player in players {
        show_row(console, &shorten(player.name.trim()), player.tally());
        if let Some(rung) = player.rung {
            console.say(lang.sentence(format!("  {}", lang.rung(rung.number(), Rung::COUNT))));
        }
    }
    let levels = Level::ALL.map(|level| (level.flag(), lang.level(level)));
    for (key, name) in levels.into_iter().chain([(LADDER, lang.ladder())]) {
        if let Some(&tally) = machine.get(key) {
            show_row(console, &lang.aside(&lang.machine_row(), &name), tally);
        }
    }
    if players.is_empty() && machine.is_empty() {
        console.say(lang.no_results());
    }
}

fn show_row(console: &mut Console, name: &str, tally: Tally) {
    let (lang, counts) = (console.lang, counts(tally, console.lang));
    let row = format!("{name}  {counts}");
    let row = if console.fits(&row) { row } else { format!("{name}\n  {counts}") };
    console.say(lang.drawing(row, results(name, tally, lang)));
}

fn counts(tally: Tally, lang: Lang) -> String {
    lang.tally(tally.wins, tally.losses, tally.draws)
}

fn results(whose: &str, tally: Tally, lang: Lang) -> String {
    lang.sentence(lang.results_of(whose, tally.wins, tally.losses, tally.draws))
}

pub fn shorten(name: &str) -> String {
    let mut characters = 0;
    let is_shown = |&c: &char| {
        characters += usize::from(takes_room(c));
        characters <= SHOWN_CHARACTERS
    };
    printable(name).chars().take(SHOWN_CODE_POINTS).take_while(is_shown).collect()
}
