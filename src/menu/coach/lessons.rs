//! Aprender: the list of both courses, and a lesson's screen.

use super::course::Lesson;
use super::learner::Learner;
use super::logbook::{self, name_and_tip};
use super::puzzle;
use super::queue::FEW_GAMES;
use crate::common::{Ply, Seed};
use crate::conecta4::screens as conecta4;
use crate::domino::screens as domino;
use crate::menu::players;
use crate::menu::screen::{Puzzle, Screen};
use crate::store::history::{LATEST, TO_PASS};
use crate::store::{Kind, Record};
use crate::ui::{Answer, Lang, Question, Session, Style};

/// A lesson's number or name may follow these words.
pub const LEARN: &[&str] = &["aprender", "learn"];
/// The seed of each lesson's worked example, picked for a position that is easy to read.
const EXAMPLES: [u64; 18] = [6, 0, 35, 8, 27, 9, 1, 20, 5, 38, 16, 29, 4, 19, 9, 90, 13, 1];

pub fn list(session: &mut Session) -> Screen {
    let (lang, mut book) = (session.console.lang, logbook::open_logbook(session, None));
    let own = book.at_the_keyboard();
    let latest = book.games_of(&own).take(FEW_GAMES).map(|(index, _)| index).collect();
    logbook::judge(session, &mut book, latest);
    let mut lines = Vec::new();
    for kind in [Kind::Domino, Kind::Conecta4] {
        let title = logbook::title(&Learner::new(kind, session.player()), lang);
        lines.push(session.console.paint(Style::Strong, title));
        for lesson in Lesson::course(kind) {
            let (marks, [name, _]) = (lesson.marks(&book), name_and_tip(lesson, lang));
            let standing = match marks.latest.len() {
                _ if marks.passed => lang.passed(),
                0 => lang.not_begun(),
                tried => lang.so_many_of(marks.right(), tried),
            };
            lines.push(format!("{}. {name}: {standing}", lesson.number()));
        }
    }
    let lines = Vec::from_iter(lines.into_iter().map(|line| lang.sentence(line))).join("\n");
    let question = Question::new(lang.lesson_prompt(), lang.lessons_help(TO_PASS, LATEST))
        .with_options(format!("{lines}\n{}", lang.go_back()))
        .with_default(Lesson::most_needed(&book).map_or(1, Lesson::number));
    let accept = |session: &mut Session, answer: &Answer| match players::serve_i_am(session, answer)
    {
        Some(claimed) => claimed.map(|()| Screen::Lessons),
        None if answer.goes_back() => Ok(Screen::Main(None)),
        None => open(session, answer.after(LEARN).as_ref().unwrap_or(answer)),
    };
    session.ask(&question, accept).unwrap_or(Screen::Quit)
}

/// Shows the lesson that `request` names, with its worked example. An empty one gives the list.
pub fn open(session: &mut Session, request: &Answer) -> Result<Screen, String> {
    let lang = session.console.lang;
    if request.key().is_empty() {
        return Ok(Screen::Lessons);
    }
    let is_asked_for = |&lesson: &Lesson| {
        let name = Answer::new(&name_and_tip(lesson, lang)[0]);
        request.is(&[&lesson.number().to_string(), name.key()])
    };
    let lesson = Lesson::all().find(is_asked_for).ok_or(lang.no_such_lesson(EXAMPLES.len()))?;
    let text = match lesson {
        Lesson::Domino(principle) => domino::lesson(principle, lang),
        Lesson::Four(principle) => conecta4::lesson(principle, lang),
        Lesson::Mixed(kind) => {
            let mut others = Vec::from_iter(Lesson::course(kind).filter(|&it| it != lesson));
            others.sort();
            let names = others.into_iter().map(|it| name_and_tip(it, lang)[0].clone());
            lang.checklist(&lang.series(names, Lang::and))
        }
    };
    let learner = Learner::new(lesson.kind(), session.player());
    let (console, seed) = (&mut session.console, Seed(EXAMPLES[lesson.number() - 1]));
    let words = puzzle::generate(console, lesson, &learner, 0, seed);
    let title = lang.lesson_title(lesson.number(), &name_and_tip(lesson, lang)[0]);
    console.say(format!("{}\n{text}\n\n{}", console.paint(Style::Strong, title), words.example));
    session.answered.insert(words.game.position_before(Ply::UNPLAYED));
    session.last_shown =
        if let Record::Conecta4(it) = &words.game { Some(it.clone()) } else { None };
    Ok(Screen::BetweenPuzzles(
        puzzle::set(Puzzle { lesson, number: 0, words }, learner),
        "S".into(),
    ))
}
