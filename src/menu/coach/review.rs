//! Repasar: which mistakes are listed, how the screen is laid out, and the offer of practice.

use super::filter::{Filter, words_for};
use super::learner::Learner;
use super::logbook::{self, Logbook, MENU};
use super::queue::Queue;
use crate::conecta4::screens as conecta4;
use crate::domino::screens as domino;
use crate::store::{Record, Store};
use crate::ui::{Answer, GAP, Lang, Session, WordedReview, join_lines};

/// A game or a name may follow these words.
pub const REVIEW: &[&str] = &["repasar", "review"];
const MOST_LISTED: usize = 5;

/// Where a review was asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Menu,
    /// Jugar, whose options should keep a line each.
    Games,
    Table,
    Viewer,
    /// Any screen, with a game or a name after the word.
    Anywhere,
}

/// Reviews the newest game that `request` asks for, or gives the cause of its refusal.
pub fn of_the_last(session: &mut Session, request: &Answer, place: Place) -> Result<(), String> {
    let (lang, games) = (session.console.lang, session.store(Store::history).games);
    let filter = Filter::read(request, games.iter());
    match games.iter().rfind(|game| filter.as_ref().is_some_and(|it| it.means(game, session))) {
        Some(game) => show(session, game, place),
        None if request.key().is_empty() => session.say(lang.nothing_to_review()),
        None => return Err(lang.no_such_games(&lang.review_word())),
    }
    Ok(())
}

/// Shows the review of `game`, and keeps its report. The mistakes stand side by side, or fewer are
/// listed, if that makes the review and the keys after it fit the screen.
pub fn show(session: &mut Session, game: &Record, place: Place) {
    let lang = session.console.lang;
    session.last_shown = None;
    session.console.unpin();
    let review = match game {
        Record::Domino(saved) => domino::review(&mut session.console, saved),
        Record::Conecta4(game) => conecta4::review(session, game),
    };
    session.answered.extend(review.mistakes.first().map(|&(ply, _)| game.position_before(ply)));
    let [offer, short_offer] = offer(session, game, &review, place);
    // The explanation names an only mistake.
    let mistakes = if review.mistakes.len() > 1 { &review.mistakes[..] } else { &[] };
    let listing = |(count, gap): (usize, &str), offer: &String| {
        let (listed, others) = mistakes.split_at(count.min(mistakes.len()));
        let mut listed = listed.to_vec();
        listed.sort();
        let more = (!others.is_empty()).then(|| lang.more_mistakes(others.len()));
        let list = Vec::from_iter(listed.into_iter().map(|(_, line)| line).chain(more)).join(gap);
        let body =
            lang.conclude(&join_lines(&[list, join_lines(&review.notes)]), &review.explanation);
        join_lines(&[&review.title, &body, offer, &review.footer])
    };
    let fits =
        |text: String, below: &str| session.console.has_room_for(&format!("{text}\n{below}"));
    let [least, roomy] = match place {
        Place::Menu | Place::Anywhere => [MENU; 2],
        Place::Games => [MENU, "1\n2\n3\n4\n5\n6\n7\nV"],
        Place::Table | Place::Viewer => ["1\n2"; 2],
    };
    let mut layouts = (1..=MOST_LISTED).rev().flat_map(|count| [(count, "\n"), (count, GAP)]);
    let fitting = layouts.find(|&layout| fits(listing(layout, &short_offer), least));
    let is_tight = fitting.is_some_and(|layout| !fits(listing(layout, &offer), roomy));
    let offer = if is_tight { &short_offer } else { &offer };
    session.say(listing(fitting.unwrap_or((MOST_LISTED, GAP)), offer));
}

/// The lesson and, if `game` is stored, how to practise its mistakes and how to open it. The
/// second wording is a line shorter.
fn offer(session: &mut Session, game: &Record, review: &WordedReview, place: Place) -> [String; 2] {
    let (lang, history) = (session.console.lang, session.store(Store::history));
    let newer = history.games.iter().rev().position(|it| it.identity() == game.identity());
    let mut book = Logbook::new(&history, None, session.player().cloned());
    let lesson = review.lesson.map(|lesson| lang.learn(lesson.number));
    let opening = newer.filter(|_| place != Place::Viewer).map(|it| lang.open_game(it + 1));
    let lesson_line = lesson.as_ref().map(|words| lang.for_the_lesson(words)).unwrap_or_default();
    let Some(entry) = book.entries.iter_mut().find(|it| it.game.identity() == game.identity())
    else {
        return [lesson_line.clone(), lesson_line];
    };
    logbook::keep(session, entry, review.report.clone());
    let how = |others: &[String]| practice(session, &book, &Learner::all_in(game), place, others);
    let first_line = format!("{} {lesson_line}", how(&[]));
    let second_line =
        opening.as_ref().map(|words| lang.to_open_the_game(words)).unwrap_or_default();
    let others = Vec::from_iter(lesson.into_iter().chain(opening));
    [join_lines(&[first_line.trim_end(), &second_line]), how(&others)]
}

/// How many mistakes wait for `learners`, and what to type for them, before `others` to type.
fn practice(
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
    let is_enough = match place {
        Place::Table | Place::Viewer => true,
        // At a menu, the word alone is for the player's own last game.
        Place::Menu | Place::Games => {
            Filter::default().newest(book, session).is_some_and(|(_, own)| own.contains(first))
        }
        Place::Anywhere => false,
    };
    let mut words = lang.practice_word();
    if !is_enough {
        words = format!("{words} {}", words_for(first, book, session));
    }
    let words = lang.series([&words].into_iter().chain(others), Lang::or);
    let sizes = waiting.iter().map(|&learner| {
        let size = lang.so_many_mistakes(count(learner).unwrap_or(0));
        if learners.len() > 1 { lang.whose(&size, &logbook::word(learner, lang)) } else { size }
    });
    match waiting.is_empty() {
        true if Queue::of(book, learners).items.is_empty() => lang.offer_to_replay(&words),
        true => lang.offer_without_a_count(&words),
        false => lang.waiting(&lang.series(sizes, Lang::and)) + " " + &lang.type_this(&words),
    }
}
