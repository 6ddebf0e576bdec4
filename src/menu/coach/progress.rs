//! The screen Tu progreso.

use std::cmp::{Ordering, Reverse};
use std::ops::Range;

use super::filter::words_for;
use super::learner::Learner;
use super::logbook::{self, Entry, Logbook, MENU, RECENT_GAMES};
use super::queue::Queue;
use super::trend::{TurnCount, change};
use crate::common::{Name, Rung, percent};
use crate::score::Score;
use crate::store::{Kind, Store};
use crate::ui::{Console, Lang, Lesson, Session, Style, join_lines};

/// With fewer games, hardly any difference is beyond chance.
const FEWEST_COMPARED: usize = 10;
/// Fewer turns than this are given as a count, and not as a percentage.
const FEWEST_FOR_A_PERCENT: usize = 10;
/// The screen says so if the share expected of two groups of games differs by this much.
const HARDER: f64 = 0.05;
const WEAKEST_NAMED: usize = 2;
const RECENT_NAMES: usize = 4;
const MOST_BARS: usize = 8;
/// The pieces of a part that are dropped if there is no room: its details, and then what waits.
const CUTS: [Range<usize>; 2] = [2..4, 4..5];

/// One learner's heading, figures, chart, weakest principles, and what waits.
type Part = [String; 5];

pub fn show(session: &mut Session) {
    let (lang, mut book) = (session.console.lang, logbook::open_logbook(session, None));
    let mut learners = book.learners();
    if let Some(player) = session.player() {
        learners.sort_by_key(|learner| !learner.is(Some(player)));
    }
    let older = Vec::from_iter(learners.iter().filter(|it| it.name.is_some()).cloned());
    learners.retain(|each| !older.iter().skip(RECENT_NAMES).any(|older| older == each));
    session.say(lessons_passed(&book, lang));
    if learners.is_empty() {
        return session.console.say(lang.no_games_to_coach());
    }
    let recent = |learner| book.games_of(std::slice::from_ref(learner)).take(RECENT_GAMES);
    let indices = learners.iter().flat_map(recent).map(|(index, _)| index).collect();
    logbook::judge(session, &mut book, indices);

    let score = session.store(Store::score);
    let parts = learners.iter().map(|learner| part(session, &book, learner, &score)).collect();
    let console = &mut session.console;
    let text = fit(console, &learners, book.player.as_ref(), parts);
    console.say(text);
    if console.has_room_for(&format!("\n{}\n{MENU}", lang.share_legend())) {
        console.say_once(format!("\n{}", lang.share_legend()));
    }
}

/// Joins the `parts` of `learners`. To fit the screen, it drops the blank lines, and then cuts
/// short the later parts. A named `player` stands first, and then dominoes.
fn fit(
    console: &Console,
    learners: &[Learner],
    player: Option<&Name>,
    mut parts: Vec<Part>,
) -> String {
    let mut order = Vec::from_iter(0..parts.len());
    let is_others = |learner: &Learner| player.is_some() && !learner.is(player);
    order.sort_by_key(|&index| (is_others(&learners[index]), learners[index].kind));
    let fits = |text: &String| console.has_room_for(&format!("{text}\n{MENU}"));
    let joined = |parts: &[Part], gap| {
        Vec::from_iter(order.iter().map(|&index| join_lines(&parts[index]))).join(gap)
    };
    let mut cuts = CUTS.iter().flat_map(|cut| (1..learners.len()).rev().map(move |it| (it, cut)));
    loop {
        let fitting = ["\n\n", "\n"].map(|gap| joined(&parts, gap)).into_iter().find(fits);
        let (None, Some((index, cut))) = (&fitting, cuts.next()) else {
            return fitting.unwrap_or_else(|| joined(&parts, "\n"));
        };
        parts[index][cut.clone()].fill(String::new());
    }
}

fn part(session: &Session, book: &Logbook, learner: &Learner, score: &Score) -> Part {
    let (console, lang) = (&session.console, session.console.lang);
    let alone = std::slice::from_ref(learner);
    let all = book.games_of(alone).map(|(_, entry)| entry);
    let judged = Vec::from_iter(all.take_while(|entry| entry.report.is_some()));
    let turns = Vec::from_iter(judged.iter().map(|entry| entry.turns_of(alone)));
    let recent = &judged[..judged.len().min(RECENT_GAMES)];
    let mut title = logbook::title(learner, lang);
    if learner.name.is_none() && book.player.is_some() {
        title = format!("{title}, {}", lang.unnamed());
    }

    let (trend, figures) = compare(recent, &TurnCount::of_each(&turns[..recent.len()]), lang);
    let rung = learner.name.as_ref().filter(|_| learner.kind == Kind::Conecta4);
    let rung = rung.and_then(|name| score.rung(name.as_str()));
    let rung = rung.map(|rung| lang.rung(rung.number(), Rung::COUNT) + ". ");
    let how =
        lang.type_this(&format!("{} {}", lang.practice_word(), words_for(learner, book, session)));
    let waiting = match Queue::of(book, alone).waiting {
        Some(count @ 1..) => lang.waiting(&lang.so_many_mistakes(count)) + " " + &how,
        _ => lang.none_waiting(),
    };
    let heading = format!("{title}: {}.", trend.clone().unwrap_or(lang.too_soon()));
    [
        console.paint(Style::Strong, heading),
        lang.sentence(figures),
        trend.map(|_| chart(&TurnCount::of_each(&turns), lang)).unwrap_or_default(),
        weakest(book, alone, lang),
        rung.unwrap_or_default() + &waiting,
    ]
}

/// The trend of `entries`, newest first, unless it is too soon to tell, and the line of figures.
/// The newer half is compared with the older.
fn compare(entries: &[&Entry], games: &[TurnCount], lang: Lang) -> (Option<String>, String) {
    let half = games.len().div_ceil(2);
    let [all, recent, earlier] = [games, &games[..half], &games[half..]].map(TurnCount::sum);
    let figure = |turns: TurnCount| match turns.all < FEWEST_FOR_A_PERCENT {
        true => lang.so_many_of(turns.good, turns.all),
        false => format!("{}%", percent(turns.share())),
    };
    let in_the_last = |turns, entries: &[&Entry]| {
        lang.share_in(&figure(turns), &logbook::counted(entries.iter().copied(), lang))
    };
    if all.all == 0 {
        return (None, lang.no_turns_to_count(&logbook::counted(entries.iter().copied(), lang)));
    } else if games.len() < FEWEST_COMPARED || recent.all == 0 || earlier.all == 0 {
        return (None, in_the_last(all, entries));
    }
    let mut trend = match change(games, half) {
        Ordering::Greater => lang.getting_better(),
        Ordering::Equal => lang.no_clear_change(),
        Ordering::Less => lang.getting_worse(),
    };
    let ease = recent.share_of(recent.expected) - earlier.share_of(earlier.expected);
    if ease.abs() >= HARDER {
        trend = lang.allowing_for_the_turns(&trend, ease < 0.0);
    }
    let now = in_the_last(recent, &entries[..half]);
    (Some(trend), lang.and_before(&now, &figure(earlier), games.len() - half))
}

/// A bar for each run of `games`, from the oldest to the newest: its share of good turns, had they
/// been as hard as the player's others.
fn chart(games: &[TurnCount], lang: Lang) -> String {
    let (usual, run) = (TurnCount::sum(games).share(), games.len().div_ceil(MOST_BARS));
    let runs = games.chunks(run).rev().map(TurnCount::sum).filter(|turns| turns.all > 0);
    let bar = |turns: TurnCount| percent((usual + turns.surplus()).clamp(0.0, 1.0));
    lang.chart(&lang.bars(&Vec::from_iter(runs.map(bar))))
}

/// The lessons that the player at the keyboard has passed in each course.
fn lessons_passed(book: &Logbook, lang: Lang) -> String {
    let [dominoes, four] = [Kind::Domino, Kind::Conecta4].map(|kind| {
        let passed = Lesson::course(kind).filter(|lesson| lesson.marks(book).passed).count();
        lang.so_many_of(passed, Lesson::course(kind).count())
    });
    lang.lessons_passed(&dominoes, &four)
}

/// The principles that were broken most often, with a tip and the lesson for the first.
fn weakest(book: &Logbook, learners: &[Learner], lang: Lang) -> String {
    let lessons = Lesson::course(learners[0].kind);
    let mut course = Vec::from_iter(lessons.map(|it| (it, it.mistakes(learners, book))));
    course.retain(|&(_, mistakes)| mistakes > 0);
    course.sort_by_key(|&(_, mistakes)| Reverse(mistakes));
    let Some(&(weakest, _)) = course.first() else { return String::new() };
    let named = course.iter().take(WEAKEST_NAMED).map(|&(lesson, mistakes)| {
        let times = lang.times(&lesson.name(lang), mistakes);
        lang.aside(&times, &lang.lesson_number(lesson.number))
    });
    join_lines(&[
        lang.weakest(&Vec::from_iter(named).join("; ")),
        lang.tip(&weakest.tip(lang)),
        lang.type_this(&lang.learn(weakest.number)),
    ])
}
