//! Aprender: the list of both courses, and a lesson's screen.

use super::learner::Learner;
use super::logbook::{FEW_GAMES, Logbook};
use super::puzzle;
use crate::common::{Ply, sort};
use crate::menu::command;
use crate::menu::screen::{Practice, Puzzle, Screen};
use crate::store::{Kind, LATEST, Record, TO_PASS};
use crate::ui::{Answer, Lang, Lesson, Question, Session, Style, Topic, join};

pub fn list(session: &mut Session) -> Screen {
    let (lang, mut book) = (session.console.lang, Logbook::open(session, None));
    let own = book.learners_at_the_keyboard();
    let latest = book.games_of(&own).take(FEW_GAMES).map(|(index, _)| index).collect();
    book.judge(session, latest);
    let mut lines = Vec::new();
    for kind in [Kind::Domino, Kind::Conecta4] {
        let title = Learner::new(kind, session.player()).title(lang);
        lines.push(session.console.paint(Style::Strong, title));
        let mut lessons = Vec::from_iter(Lesson::course(kind));
        sort::by_key(&mut lessons, |lesson| lesson.number);
        for lesson in lessons {
            let marks = lesson.marks(&book);
            let standing = match marks.latest.len() {
                _ if marks.passed => lang.passed(),
                0 => lang.not_begun(),
                tried => lang.so_many_of(marks.right(), tried),
            };
            let line = format!("{}. {}: {standing}", lesson.number, lesson.name(lang));
            lines.push(if lesson.is_core { line } else { lang.aside(&line, &lang.extra()) });
        }
    }
    let lines = join(lines.into_iter().map(|line| lang.sentence(line)), "\n");
    let question = Question::new(lang.lesson_prompt(), lang.lessons_help(TO_PASS, LATEST))
        .with_options(format!("{lines}\n{}", lang.go_back()))
        .with_default(Lesson::most_needed(&book).map_or(1, |lesson| lesson.number));
    command::ask(session, question, &|| Screen::Lessons, &mut |session, answer| {
        if answer.goes_back() { Ok(Screen::Main(None)) } else { open(session, answer) }
    })
}

/// Shows the lesson that `request` names, with its worked example. With no name, shows the list.
pub fn open(session: &mut Session, request: &Answer) -> Result<Screen, String> {
    let lang = session.console.lang;
    if request.key().is_empty() {
        return Ok(Screen::Lessons);
    }
    let is_asked_for = |lesson: &Lesson| {
        request.is(&[&lesson.number.to_string(), Answer::new(&lesson.name(lang)).key()])
    };
    let lesson = Lesson::all().find(is_asked_for);
    let lesson = lesson.ok_or_else(|| lang.no_such_lesson(Lesson::all().count()))?;
    let themes = match lesson.topic {
        Topic::Mixed(_) => lesson.themes(&Logbook::open(session, None)),
        _ => vec![lesson],
    };
    let (solver, console) = (session.player().cloned(), &mut session.console);
    // A mixed lesson shows a position of its first theme.
    let words = puzzle::generate(console, themes[0], solver.as_ref(), 0, lesson.example);
    let title = console.paint(Style::Strong, lang.lesson_title(lesson.number, &lesson.name(lang)));
    console.say(format!("{title}\n{}\n\n{}", idea(lesson, themes, lang), words.example));
    session.revealed.insert(words.game.position_before(Ply::UNPLAYED));
    session.last_shown =
        if let Record::Conecta4(it) = &words.game { Some(it.clone()) } else { None };
    let example = Puzzle { lesson, number: 0, solver, words, is_guided: true, note: String::new() };
    Ok(Screen::AfterPractice(Practice::Lesson(example), "S".into()))
}

/// The text of a lesson. A mixed one lists its `themes`, in the order in which to apply them.
fn idea(lesson: Lesson, mut themes: Vec<Lesson>, lang: Lang) -> String {
    let text = (lesson.idea)(lang);
    let Topic::Mixed(_) = lesson.topic else { return text };
    sort::by_key(&mut themes, |other| other.topic);
    format!("{text}\n{}.", lang.series(themes.iter().map(|it| it.name(lang)), Lang::and))
}
