//! Tus partidas: the finished games, ten a page.

use super::command;
use super::games::{self, PAGE, open_game, summary};
use super::screen::{Page, Screen};
use crate::ui::{Answer, GAP, Question, Session, Style, join_lines};

pub const NEXT: &[&str] = &["+", "seguir", "siguiente", "mas", "next", "more"];
pub const PREVIOUS: &[&str] = &["-", "anterior", "atras", "menos", "previous"];

pub fn show(session: &mut Session, Page { filter, index }: Page) -> Screen {
    let (lang, games) = (session.console.lang, games::matching(session, &filter));
    let (first, end) = (index * PAGE, games.len().min((index + 1) * PAGE));
    if first >= end {
        return Screen::Main(None);
    }
    let (has_next, has_previous) = (end < games.len(), index > 0);
    let title = session.console.paint(Style::Strong, lang.list_title(first + 1, end, games.len()));
    let rows = (first..end).map(|place| format!("{}. {}", place + 1, summary(&games[place], lang)));
    let keys = [has_next.then(|| lang.older_key()), has_previous.then(|| lang.newer_key())];
    let keys = Vec::from_iter(keys.into_iter().flatten().chain([lang.go_back()])).join(GAP);
    let mut question = Question::new(lang.game_prompt(), lang.list_help())
        .with_options(join_lines(&[title, Vec::from_iter(rows).join("\n"), keys]));
    question.default = has_next.then(|| lang.next_default());
    let page = |index| Screen::List(Page { filter: filter.clone(), index });
    let accept =
        |session: &mut Session, answer: &Answer| match command::run(session, answer, None, None) {
            Some(next) => Ok(next?.unwrap_or(page(index))),
            None if answer.is_number() => open_game(session, &games, answer, filter.clone()),
            None if answer.is(NEXT) => {
                has_next.then(|| page(index + 1)).ok_or(lang.no_older_games())
            }
            None if answer.is(PREVIOUS) => {
                has_previous.then(|| page(index - 1)).ok_or(lang.no_newer_games())
            }
            None if answer.goes_back() => Ok(Screen::Main(None)),
            None => Err(lang.not_among(&[&lang.a_games_number(), "V"])),
        };
    session.ask(&question, accept).unwrap_or(Screen::Quit)
}
