//! The screen Tu progreso.

use std::cmp::Ordering;

use super::coaching::{self, MENU};
use crate::coach::{Entry, Learner, Logbook, Queue, Turns, change, share};
use crate::conecta4::screens as conecta4;
use crate::console::{Console, Style};
use crate::domino::screens as domino;
use crate::level::Rung;
use crate::score::Score;
use crate::session::Session;
use crate::statistics::percent;
use crate::store::{Kind, Store};
use crate::text::{Lang, join_lines};

/// The last 20 games are compared with the 20 before them, and fewer games in halves.
const MOST_COMPARED: usize = 40;
/// With fewer games, hardly any difference is beyond chance.
const FEWEST_COMPARED: usize = 10;
const RECENT_NAMES: usize = 4;
const MOST_BARS: usize = 8;
/// A part that has no room keeps this many lines: its heading and its figures.
const SHORT_PART: usize = 2;

pub fn show(session: &mut Session) {
    let (lang, mut book) = (session.console.lang, coaching::open_logbook(session, None));
    let mut learners = book.learners();
    let names = Vec::from_iter(learners.iter().filter(|each| each.name.is_some()).cloned());
    learners.retain(|each| !names.iter().skip(RECENT_NAMES).any(|older| older == each));
    if learners.is_empty() {
        return session.console.say(lang.no_progress_yet());
    }
    let recent = |learner| book.games_of(std::slice::from_ref(learner)).take(MOST_COMPARED);
    let indices = learners.iter().flat_map(recent).map(|(index, _)| index).collect();
    coaching::judge(session, &mut book, indices);

    let (score, console) = (session.store(Store::score), &mut session.console);
    let parts = learners.iter().map(|learner| part(console, &book, learner, &score)).collect();
    let text = fit(console, &learners, parts);
    console.say(text);
    if console.has_room_for(&format!("\n{}\n{MENU}", lang.share_legend())) {
        console.say_once(format!("\n{}", lang.share_legend()));
    }
}

/// Joins the `parts` of `learners`, who come from the latest to play. To fit the screen, it drops
/// the blank lines, and then cuts short the parts of the earlier players. Dominoes stands first.
fn fit(console: &Console, learners: &[Learner], mut parts: Vec<Vec<String>>) -> String {
    let mut order = Vec::from_iter(0..parts.len());
    order.sort_by_key(|&index| learners[index].name.is_some());
    let fits = |text: &String| console.has_room_for(&format!("{text}\n{MENU}"));
    let joined = |parts: &[Vec<String>], gap| {
        Vec::from_iter(order.iter().map(|&index| join_lines(&parts[index]))).join(gap)
    };
    for next_to_cut in (0..parts.len()).rev() {
        if let Some(text) = ["\n\n", "\n"].map(|gap| joined(&parts, gap)).into_iter().find(fits) {
            return text;
        }
        if next_to_cut > 0 {
            parts[next_to_cut].truncate(SHORT_PART);
        }
    }
    joined(&parts, "\n")
}

fn part(console: &Console, book: &Logbook, learner: &Learner, score: &Score) -> Vec<String> {
    let (lang, alone) = (console.lang, std::slice::from_ref(learner));
    let all = book.games_of(alone).map(|(_, entry)| entry);
    let judged = Vec::from_iter(all.take_while(|entry| entry.report.is_some()));
    let turns = Vec::from_iter(judged.iter().map(|entry| entry.turns_of(alone)));
    let compared = judged.len().min(MOST_COMPARED);

    let (trend, figures) = compare(&turns[..compared], lang);
    let title = coaching::game_title(learner, lang);
    let name = learner.name.as_ref().map(|name| format!(", {name}")).unwrap_or_default();
    let rung = learner.name.as_ref().and_then(|name| score.rung(name));
    let rung = rung.map(|rung| lang.rung(rung.number(), Rung::COUNT) + ". ");
    let waiting = match coaching::size(&Queue::of(book, alone), lang) {
        Some(size) => lang.waiting_for(&size, &coaching::word(learner, lang)),
        None => lang.none_waiting(),
    };
    vec![
        console.paint(Style::Strong, format!("{title}{name}: {trend}.")),
        figures,
        chart(&turns, lang),
        commonest_mistake(&judged[..compared], learner, lang),
        rung.unwrap_or_default() + &waiting,
    ]
}

/// What can be said of the trend of `games`, newest first, and the line of figures.
fn compare(games: &[Turns], lang: Lang) -> (String, String) {
    let (recent, earlier) = games.split_at(games.len().div_ceil(2));
    let figure = |share: f64, games: &[Turns]| lang.share_in(percent(share), games.len());
    match (share(games), share(recent).zip(share(earlier))) {
        (None, _) => (lang.too_soon(), lang.no_turns_to_count(games.len())),
        (_, Some((now, before))) if games.len() >= FEWEST_COMPARED => {
            let trend = match change(games, recent.len()) {
                Ordering::Greater => lang.getting_better(),
                Ordering::Equal => lang.no_clear_change(),
                Ordering::Less => lang.getting_worse(),
            };
            let figures = lang.and_before(&figure(now, recent), percent(before), earlier.len());
            (trend, lang.sentence(figures))
        }
        (Some(overall), _) => (lang.too_soon(), lang.sentence(figure(overall, games))),
    }
}

/// A bar for each run of `games`, from the oldest to the newest.
fn chart(games: &[Turns], lang: Lang) -> String {
    let run = games.len().div_ceil(MOST_BARS).max(2);
    let percents = Vec::from_iter(games.chunks(run).rev().filter_map(share).map(percent));
    if percents.len() < 2 { String::new() } else { lang.chart(run, &lang.bars(&percents)) }
}

fn commonest_mistake(games: &[&Entry], learner: &Learner, lang: Lang) -> String {
    let mistakes = games.iter().flat_map(|entry| entry.mistakes_of(std::slice::from_ref(learner)));
    let kinds = Vec::from_iter(mistakes.map(|mistake| &*mistake.kind));
    let count = |kind: &&str| kinds.iter().filter(|other| *other == kind).count();
    // Of equally common kinds, `max_by_key` gives the last, which is here the latest to be made.
    let Some(kind) = kinds.iter().copied().rev().max_by_key(count) else { return String::new() };
    let [name, advice] = match learner.kind {
        Kind::Conecta4 => conecta4::name_and_advice(kind, lang),
        Kind::Domino | Kind::Match => domino::name_and_advice(kind, lang),
    };
    lang.commonest_mistake(&name, count(&kind), kinds.len(), &advice)
}
