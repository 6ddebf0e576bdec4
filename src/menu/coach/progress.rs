//! The screen Tu progreso.

use std::cmp::{Ordering, Reverse};

use super::filter::words_for;
use super::learner::Learner;
use super::logbook::{self, Entry, Logbook, RECENT_GAMES};
use super::queue::Queue;
use super::trend::{TurnCount, change};
use crate::common::{Rung, percent, sort};
use crate::menu::screen::MAIN_MENU_ROWS;
use crate::score::Score;
use crate::store::{Kind, Store};
use crate::ui::{Lang, Layout, Lesson, Session, Style, join, join_lines};

/// With fewer games, hardly any difference is beyond chance.
const FEWEST_COMPARED: usize = 10;
/// Fewer turns than this are given as a count, and not as a percentage.
const FEWEST_FOR_A_PERCENT: usize = 10;
/// One half of the games is said to have harder turns if its expected share is this much lower.
const HARDER: f64 = 0.05;
const WEAKEST_NAMED: usize = 2;
const RECENT_NAMES: usize = 4;
const MOST_BARS: usize = 8;

/// What the screen says of one learner.
struct Part {
    heading: String,
    figures: String,
    chart: String,
    weakest: String,
    waiting: String,
}

/// How much of a part is shown.
#[derive(Clone, Copy)]
enum Length {
    Full,
    Brief,
    Least,
}

impl Part {
    fn text(&self, length: Length) -> String {
        let Self { heading, figures, chart, weakest, waiting } = self;
        match length {
            Length::Full => join_lines(&[heading, figures, chart, weakest, waiting]),
            Length::Brief => join_lines(&[heading, figures, waiting]),
            Length::Least => join_lines(&[heading, figures]),
        }
    }
}

pub fn show(session: &mut Session) {
    let (lang, mut book) = (session.console.lang, Logbook::open(session, None));
    let learners = learners_to_show(&book);
    session.say(lessons_passed(&book, lang));
    if learners.is_empty() {
        return session.say(lang.no_games_to_coach());
    }
    let recent = |learner| book.games_of(std::slice::from_ref(learner)).take(RECENT_GAMES);
    let indices = learners.iter().flat_map(recent).map(|(index, _)| index).collect();
    book.judge(session, indices);

    let score = session.store(Store::score);
    let parts =
        Vec::from_iter(learners.iter().map(|learner| part(session, &book, learner, &score)));
    let console = &mut session.console;
    console.say(console.fit(layouts(&parts, &order_on_screen(&learners, &book))));
    let legend_or_nothing = [format!("\n{}", lang.share_legend()), String::new()];
    console.say_once(console.fit(legend_or_nothing.map(above_the_menu)));
}

/// The player comes first, and then whoever played last. Of those with a name, no more than
/// `RECENT_NAMES` are shown.
fn learners_to_show(book: &Logbook) -> Vec<Learner> {
    let mut learners = book.learners();
    if let Some(player) = &book.player {
        sort::by_key(&mut learners, |learner| !learner.is(Some(player)));
    }
    let mut names = 0;
    learners.retain(|learner| {
        names += usize::from(learner.name.is_some());
        learner.name.is_none() || names <= RECENT_NAMES
    });
    learners
}

/// The indices of `learners`: a named player before the others, and dominoes before four in a row.
fn order_on_screen(learners: &[Learner], book: &Logbook) -> Vec<usize> {
    let is_another = |learner: &Learner| book.player.is_some() && !learner.is(book.player.as_ref());
    let mut order = Vec::from_iter(0..learners.len());
    sort::by_key(&mut order, |&index| (is_another(&learners[index]), learners[index].kind));
    order
}

/// The ways to show `parts`, from the longest. The blank lines go first. Then the parts are cut
/// short one at a time, from the end of `parts`, and `parts[0]` never is. `order` only tells where
/// each stands on the screen.
fn layouts(parts: &[Part], order: &[usize]) -> Vec<Layout> {
    let joined = |lengths: &[Length]| {
        let texts = Vec::from_iter(order.iter().map(|&index| parts[index].text(lengths[index])));
        [texts.join("\n\n"), texts.join("\n")].map(above_the_menu)
    };
    let mut lengths = vec![Length::Full; parts.len()];
    let mut layouts = Vec::from(joined(&lengths));
    for shorter in [Length::Brief, Length::Least] {
        for index in (1..parts.len()).rev() {
            lengths[index] = shorter;
            layouts.extend(joined(&lengths));
        }
    }
    layouts
}

fn above_the_menu(text: String) -> Layout {
    Layout { text, rows_below: MAIN_MENU_ROWS }
}

fn part(session: &Session, book: &Logbook, learner: &Learner, score: &Score) -> Part {
    let (console, lang) = (&session.console, session.console.lang);
    let alone = std::slice::from_ref(learner);
    let all = book.games_of(alone).map(|(_, entry)| entry);
    let judged = Vec::from_iter(all.take_while(|entry| entry.report.is_some()));
    let turns = Vec::from_iter(judged.iter().map(|entry| entry.turns_of(alone)));
    let recent = &judged[..judged.len().min(RECENT_GAMES)];
    let mut title = learner.title(lang);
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
    Part {
        heading: console.paint(Style::Strong, heading),
        figures: lang.sentence(figures),
        chart: trend.map(|_| chart(&TurnCount::of_each(&turns), lang)).unwrap_or_default(),
        weakest: weakest(book, alone, lang),
        waiting: rung.unwrap_or_default() + &waiting,
    }
}

/// Compares the newer half of `entries` with the older half. Returns the trend, unless it is too
/// soon to tell, and the line of figures. `games` has the turns of each entry.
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

/// A bar for each few `games`, from the oldest. A bar is their share of good turns, corrected for
/// how hard those turns were.
fn chart(games: &[TurnCount], lang: Lang) -> String {
    let (usual, games_a_bar) = (TurnCount::sum(games).share(), games.len().div_ceil(MOST_BARS));
    let groups = games.chunks(games_a_bar).rev().map(TurnCount::sum).filter(|turns| turns.all > 0);
    let bar = |turns: TurnCount| percent((usual + turns.surplus()).clamp(0.0, 1.0));
    lang.chart(&lang.bars(&Vec::from_iter(groups.map(bar))))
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
    sort::by_key(&mut course, |&(_, mistakes)| Reverse(mistakes));
    let Some(&(weakest, _)) = course.first() else { return String::new() };
    let named = course.iter().take(WEAKEST_NAMED).map(|&(lesson, mistakes)| {
        let times = lang.times(&lesson.name(lang), mistakes);
        lang.aside(&times, &lang.lesson_number(lesson.number))
    });
    join_lines(&[
        lang.weakest(&join(named, "; ")),
        lang.tip(&weakest.tip(lang)),
        lang.type_this(&lang.learn(weakest.number)),
    ])
}
