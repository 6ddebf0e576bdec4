//! Finds a stored game or a line of moves, and opens it in the viewer.

use std::rc::Rc;

use super::coach::filter::Filter;
use super::screen::{Next, Page, Screen, Viewer};
use super::words::{self, Word};
use crate::common::{Ply, sort};
use crate::conecta4::rules::{Board, Game, Player};
use crate::conecta4::screens::{self as conecta4, Conecta4Steps};
use crate::domino::screens::{self as domino, DominoSteps};
use crate::store::{Record, Store};
use crate::ui::{Answer, Lang, Session, Steps, join_lines};

/// The games on a page of the list.
pub const PAGE: usize = 10;

/// The games of `filter`, newest first.
pub fn matching(session: &mut Session, filter: &Filter) -> Vec<Record> {
    session.store(Store::history).games.into_iter().rev().filter(|it| filter.has(it)).collect()
}

/// Opens the list that `request` asks for, or the game with that number.
pub fn open(session: &mut Session, request: &Answer) -> Result<Next, String> {
    let (lang, all) = (session.console.lang, matching(session, &Filter::default()));
    if all.is_empty() {
        session.say(lang.nothing_to_list());
        return Ok(Next::Stay);
    } else if request.is_number() {
        return view_game(session, &all, request, Filter::default()).map(Next::Go);
    }
    let filter = Filter::read(request, all.iter())
        .or_else(|| Filter::read_with_outcome(request, &all, session.player()))
        .ok_or_else(|| lang.no_such_games(&lang.games_word()))?;
    if !all.iter().any(|game| filter.has(game)) {
        session.say(lang.none_of_those_games());
        return Ok(Next::Stay);
    }
    Ok(Next::Go(Screen::List(Page { filter, index: 0 })))
}

/// Opens the viewer on the game that has this `number` in `games`.
pub fn view_game(
    session: &mut Session,
    games: &[Record],
    number: &Answer,
    filter: Filter,
) -> Result<Screen, String> {
    let lang = session.console.lang;
    let place = number.key().parse::<usize>().ok().filter(|it| (1..=games.len()).contains(it));
    let place = place.ok_or_else(|| lang.no_such_game(games.len()))? - 1;
    session.say(summary(&games[place], lang));
    Ok(view(session, games[place].clone(), Some(Page { filter, index: place / PAGE })))
}

/// Opens the moves of `line` as a game between two people, so that both sides are judged.
pub fn analyse(session: &mut Session, line: &Answer) -> Result<Screen, String> {
    let lang = session.console.lang;
    let players = [1, 2].map(|number| Player::Person(lang.stand_in(number)));
    let (moves, note) = conecta4::read_moves(line, lang)?;
    let mut game = Game::after(players, Board::default(), &moves);
    game.set_up = true;
    session.say(join_lines(&[lang.analysis_title(), note]));
    Ok(view(session, Record::Conecta4(game), None))
}

/// Judges `game`, says which moves were mistakes, and goes to its start.
fn view(session: &mut Session, game: Record, page: Option<Page>) -> Screen {
    let (lang, console) = (session.console.lang, &mut session.console);
    let steps: Rc<dyn Steps> = match &game {
        Record::Domino(saved) => Rc::new(console.think(|| DominoSteps::of(saved))),
        Record::Conecta4(game) => Rc::new(console.think(|| Conecta4Steps::of(game))),
    };
    let viewer = Viewer { game, steps, ply: Ply::FIRST, page };
    if viewer.game.plies() > 0 {
        console.say(mistakes(&viewer, lang));
    }
    Screen::Browse(viewer)
}

/// What to type to open the game of `viewer` again.
pub fn words_for(session: &mut Session, viewer: &Viewer) -> String {
    let (lang, all) = (session.console.lang, matching(session, &Filter::default()));
    match (all.iter().position(|it| it.identity() == viewer.game.identity()), &viewer.game) {
        (Some(place), _) => lang.open_game(place + 1),
        (None, Record::Conecta4(game)) => {
            format!("{} {}", words::shown(Word::Analyse, lang), game.line_of_moves())
        }
        (None, Record::Domino(_)) => lang.games_word(),
    }
}

/// A sentence that names the moves that were mistakes.
pub fn mistakes(viewer: &Viewer, lang: Lang) -> String {
    let mut all = viewer.steps.mistakes();
    sort::ascending(&mut all);
    if all.is_empty() {
        lang.no_mistakes()
    } else {
        lang.mistakes_at(&lang.series(&all, Lang::and), all.len())
    }
}

pub fn summary(game: &Record, lang: Lang) -> String {
    match game {
        Record::Domino(saved) => domino::summary(saved, lang),
        Record::Conecta4(game) => conecta4::summary(game, lang),
    }
}
