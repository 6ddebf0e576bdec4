//! Repasar: which mistakes are listed, how the screen is laid out, and the offer of practice.

use super::filter::{Filter, words_for};
use super::learner::Learner;
use super::logbook::Logbook;
use super::queue::Queue;
use crate::common::sort;
use crate::conecta4::screens as conecta4;
use crate::domino::screens as domino;
use crate::menu::screen::MAIN_MENU_ROWS;
use crate::store::{Record, Store};
use crate::ui::{Answer, GAP, Lang, Layout, Session, WordedReview, join_lines};

const MOST_LISTED: usize = 5;
/// Jugar's options, once the last three of them share a line.
const PLAY_MENU_ROWS: usize = 8;
const KEY_BAR_ROWS: usize = 2;

/// Where a review was asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Menu,
    /// Jugar.
    PlayMenu,
    Table,
    Viewer,
    /// Any screen, with a game or a name after the word.
    Anywhere,
}

impl Place {
    /// The rows that the keys under a review take, and the fewest that they can be packed into.
    fn rows_of_keys(self) -> (usize, usize) {
        match self {
            Self::Menu | Self::Anywhere => (MAIN_MENU_ROWS, MAIN_MENU_ROWS),
            Self::PlayMenu => (PLAY_MENU_ROWS, MAIN_MENU_ROWS),
            Self::Table | Self::Viewer => (KEY_BAR_ROWS, KEY_BAR_ROWS),
        }
    }
}

/// What to type next, in two wordings.
struct Offer {
    long: String,
    /// A line shorter.
    short: String,
}

/// Reviews the newest game that `request` asks for, or gives the cause of its refusal.
pub fn of_the_last(session: &mut Session, request: &Answer) -> Result<(), String> {
    let (lang, games) = (session.console.lang, session.store(Store::history).games);
    let game = Filter::read(request, games.iter()).and_then(|it| newest(session, &it, &games));
    show(session, &game.ok_or_else(|| lang.no_such_games(&lang.review_word()))?, Place::Anywhere);
    Ok(())
}

/// The player's own last game.
pub fn last_game(session: &mut Session) -> Option<Record> {
    let games = session.store(Store::history).games;
    newest(session, &Filter::default(), &games)
}

fn newest(session: &Session, filter: &Filter, games: &[Record]) -> Option<Record> {
    games.iter().rfind(|game| filter.has_for_the_player(game, session)).cloned()
}

/// Shows the review of `game`, and keeps its report.
pub fn show(session: &mut Session, game: &Record, place: Place) {
    let lang = session.console.lang;
    session.last_shown = None;
    session.console.unpin();
    let review = match game {
        Record::Domino(saved) => domino::review(&mut session.console, saved),
        Record::Conecta4(game) => conecta4::review(session, game),
    };
    if let Some(&(ply, _)) = review.mistakes.first() {
        session.note_explained(game.position_before(ply));
    }
    let offer = keep_report_and_offer(session, game, &review, place);
    session.say(session.console.fit(layouts(&review, &offer, place, lang)));
}

/// The ways to show a review, from the longest. The offer gets shorter, the mistakes stand side by
/// side, fewer of them are listed, and at last the tip goes.
fn layouts(review: &WordedReview, offer: &Offer, place: Place, lang: Lang) -> Vec<Layout> {
    let tip = review.lesson.map(|lesson| lang.tip(&lesson.tip(lang))).unwrap_or_default();
    let layout = |list: &str, tip: &str, offer: &str, rows_below| {
        let evidence = join_lines(&[list, &join_lines(&review.notes)]);
        let body = lang.conclude(&evidence, &join_lines(&[&*review.explanation, tip]));
        Layout { text: join_lines(&[&*review.title, &body, offer, &review.footer]), rows_below }
    };
    let (rows_of_keys, fewest_rows) = place.rows_of_keys();
    let mut layouts = Vec::new();
    for count in (1..=MOST_LISTED).rev() {
        for gap in ["\n", GAP] {
            let list = listed(review, count, lang).join(gap);
            layouts.push(layout(&list, &tip, &offer.long, rows_of_keys));
            layouts.push(layout(&list, &tip, &offer.short, fewest_rows));
        }
    }
    layouts.push(layout(&listed(review, 1, lang).join(GAP), "", &offer.short, fewest_rows));
    // If the screen scrolls anyway, nothing is left out.
    layouts.push(layout(&listed(review, MOST_LISTED, lang).join(GAP), &tip, &offer.long, 0));
    layouts
}

/// The `count` mistakes that have most to teach, in the order of play, and how many others there
/// were. An only mistake is not listed, since the explanation names it.
fn listed(review: &WordedReview, count: usize, lang: Lang) -> Vec<String> {
    if review.mistakes.len() == 1 {
        return Vec::new();
    }
    let (first, others) = review.mistakes.split_at(count.min(review.mistakes.len()));
    let mut first = first.to_vec();
    sort::ascending(&mut first);
    let more = (!others.is_empty()).then(|| lang.more_mistakes(others.len()));
    first.into_iter().map(|(_, line)| line).chain(more).collect()
}

/// Names the lesson. If `game` is stored, this keeps its report, and also tells how to practise its
/// mistakes and how to open it.
fn keep_report_and_offer(
    session: &mut Session,
    game: &Record,
    review: &WordedReview,
    place: Place,
) -> Offer {
    let (lang, history) = (session.console.lang, session.store(Store::history));
    let newer = history.games.iter().rev().position(|it| it.identity() == game.identity());
    let mut book = Logbook::new(&history, None, session.player().cloned());
    let lesson = review.lesson.map(|lesson| lang.learn(lesson.number));
    let opening = newer.filter(|_| place != Place::Viewer).map(|it| lang.open_game(it + 1));
    let lesson_line = lesson.as_ref().map(|words| lang.for_the_lesson(words)).unwrap_or_default();
    let Some(entry) = book.entries.iter_mut().find(|it| it.game.identity() == game.identity())
    else {
        return Offer { long: lesson_line.clone(), short: lesson_line };
    };
    entry.keep(session, review.report.clone());
    let how = |others: &[String]| {
        offer_of_practice(session, &book, &Learner::all_in(game), place, others)
    };
    let first_line = format!("{} {lesson_line}", how(&[]));
    let second_line =
        opening.as_ref().map(|words| lang.to_open_the_game(words)).unwrap_or_default();
    let others = Vec::from_iter(lesson.into_iter().chain(opening));
    Offer { long: join_lines(&[first_line.trim_end(), &second_line]), short: how(&others) }
}

/// Tells how many mistakes wait for `learners`, and what to type to practise them. The same
/// sentence offers the commands in `others`.
fn offer_of_practice(
    session: &Session,
    book: &Logbook,
    learners: &[Learner],
    place: Place,
    others: &[String],
) -> String {
    let lang = session.console.lang;
    let count = |learner: &Learner| Queue::of(book, std::slice::from_ref(learner)).waiting;
    let waiting = Vec::from_iter(learners.iter().filter(|&it| count(it) > Some(0)));
    let first = waiting.first().copied().unwrap_or(&learners[0]);
    let is_the_word_enough = match place {
        Place::Table | Place::Viewer => true,
        // At a menu, the word alone is for the player's own last game.
        Place::Menu | Place::PlayMenu => {
            Filter::default().newest(book, session).is_some_and(|(_, own)| own.contains(first))
        }
        Place::Anywhere => false,
    };
    let mut words = lang.practice_word();
    if !is_the_word_enough {
        words = format!("{words} {}", words_for(first, book, session));
    }
    let words = lang.series([&words].into_iter().chain(others), Lang::or);
    let sizes = waiting.iter().map(|&learner| {
        let size = lang.so_many_mistakes(count(learner).unwrap_or(0));
        if learners.len() > 1 { lang.whose(&size, &learner.word(lang)) } else { size }
    });
    match waiting.is_empty() {
        true if Queue::of(book, learners).items.is_empty() => lang.offer_to_replay(&words),
        true => lang.offer_without_a_count(&words),
        false => lang.waiting(&lang.series(sizes, Lang::and)) + " " + &lang.type_this(&words),
    }
}
