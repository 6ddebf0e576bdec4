//! Options A, B, G and R: the players and the board of a new game. Each question gives `None` if
//! it gets no answer.

use super::names::{self, LastNames};
use super::{moves, stakes};
use crate::common::Name;
use crate::conecta4::rules::{Board, COLUMNS, Cell, Column, Disc, Ending, Game, Player, Strength};
use crate::ui::{Answer, Console, LEVELS, Lang, Question, Session};

/// The user's colour, by who starts. Whoever starts has black.
const STARTERS: &[(Disc, &[&str])] = &[
    (Disc::Black, &["1", "yo", "tu", "me", "you"]),
    (Disc::White, &["2", "maquina", "la maquina", "machine", "the machine"]),
];
const LADDER: &[&str] =
    &["4", "a tu medida", "medida", "escalera", "adaptive", "made to measure", "ladder"];

/// An answer to a name question of B.
enum Seated {
    Person(Name),
    Machine,
    StepBack,
}

pub fn two_people(session: &mut Session, last: &LastNames) -> Option<[Player; 2]> {
    let lang = session.console.lang;
    let question = names::question(last, Disc::Black, None, lang);
    let black = session.ask_or_cancel(&question, |answer| names::read(answer, None, lang))?;
    let taken = Some(&black);
    let question = names::question(last, Disc::White, taken, lang);
    let white = session.ask_or_cancel(&question, |answer| names::read(answer, taken, lang))?;
    Some([black, white].map(Player::Person))
}

pub fn against_machine(session: &mut Session, last: &LastNames) -> Option<[Player; 2]> {
    let lang = session.console.lang;
    let question = names::question(last, Disc::Black, None, lang);
    let question = Question { prompt: lang.your_name_prompt(), ..question };
    let name = session.ask_or_cancel(&question, |answer| names::read(answer, None, lang))?;
    let question = Question::new(lang.starter_prompt(), lang.starter_help());
    let read = |answer: &Answer| answer.pick(STARTERS).ok_or_else(|| lang.not_among(&["1", "2"]));
    let disc =
        session.ask_or_cancel(&question.with_options(lang.starters()).with_default(1), read)?;
    seat_machine(session, name, disc)
}

/// The seats of the `current` game at a level that is asked for. If that game does not have the
/// machine in it, this asks all that G does.
pub fn another_level(
    session: &mut Session,
    current: Option<&Game>,
    last: &LastNames,
) -> Option<[Player; 2]> {
    let game = current.filter(|game| game.has_machine());
    let seat = Disc::BOTH.into_iter().find_map(|disc| Some((game?.players[disc].name()?, disc)));
    match seat {
        Some((name, disc)) => seat_machine(session, name.clone(), disc),
        None => against_machine(session, last),
    }
}

/// Both players of a restored board, or `Some(None)` to step back to its last cell.
pub fn for_restored(session: &mut Session, last: &LastNames) -> Option<Option<[Player; 2]>> {
    let lang = session.console.lang;
    session.console.say_once(lang.machine_can_be_seated());
    let read = |answer: &Answer, taken: Option<&Name>, is_seated| match answer.is(names::MACHINE) {
        true if is_seated => Err(lang.machine_is_seated()),
        true => Ok(Seated::Machine),
        false if answer.is(names::STEP_BACK) => Ok(Seated::StepBack),
        false => names::read(answer, taken, lang).map(Seated::Person),
    };
    let (name, disc) = loop {
        let question = names::question(last, Disc::Black, None, lang);
        let black = match session.ask_or_cancel(&question, |answer| read(answer, None, false))? {
            Seated::Person(name) => Some(name),
            Seated::Machine => None,
            Seated::StepBack => return Some(None),
        };
        let taken = black.as_ref();
        let question = names::question(last, Disc::White, taken, lang);
        match (session.ask_or_cancel(&question, |it| read(it, taken, taken.is_none()))?, black) {
            (Seated::Person(white), Some(black)) => {
                return Some(Some([black, white].map(Player::Person)));
            }
            (Seated::Person(white), None) => break (white, Disc::White),
            (Seated::Machine, Some(black)) => break (black, Disc::Black),
            (Seated::Machine | Seated::StepBack, _) => {}
        }
    };
    seat_machine(session, name, disc).map(Some)
}

/// Two people change colours. Against the machine the seats stay, and the rung is the one reached.
pub fn rematch(session: &mut Session, game: &Game) -> [Player; 2] {
    let mut players = game.players.clone();
    if let Some(rung) = stakes::rung_in_score(session, game) {
        let machine = players.iter_mut().filter(|player| player.name().is_none());
        machine.for_each(|player| *player = Player::Machine(Strength::Ladder(rung)));
    } else if !game.has_machine() {
        players.reverse();
    }
    players
}

/// Asks for the machine's level, and seats it opposite the person called `name`, who has `disc`.
fn seat_machine(session: &mut Session, name: Name, disc: Disc) -> Option<[Player; 2]> {
    let (lang, default) = (session.console.lang, session.conecta4_level.number());
    session.console.say_once(lang.hard_is_unbeatable());
    let question = Question::new(lang.level_prompt(), lang.conecta4_levels_help())
        .with_options(lang.conecta4_levels(&lang.levels(), default))
        .with_default(default);
    let level = session.ask_or_cancel(&question, |answer| match answer.pick(LEVELS) {
        None if !answer.is(LADDER) => Err(lang.not_among(&["1", "2", "3", "4"])),
        level => Ok(level),
    })?;
    let ladder = || Strength::Ladder(stakes::rung_of(session, &name));
    let machine = Player::Machine(level.map_or_else(ladder, Strength::Level));
    let mut players = [machine.clone(), machine];
    players[disc] = Player::Person(name);
    Some(players)
}

const EMPTY: &[&str] = &["v", "vacia", "vacio", ".", "empty"];
/// A screen reader may skip `<`.
const SPOKEN_STEP_BACK: &[&str] = &["atras", "back"];

enum CellAnswer {
    /// `None` is an empty one.
    Cell(Option<Disc>),
    StepBack,
    /// The moves that follow the cells given so far, with a note. Nothing more is asked after them.
    Moves((Vec<Column>, String)),
}

pub fn restore(session: &mut Session, last: &LastNames) -> Option<Game> {
    session.console.say_once(session.console.lang.restore_help());
    // The content of each cell asked so far, `None` being empty.
    let mut contents = Vec::new();
    loop {
        let (board, next_cell) = fill(&contents);
        let answer = match next_cell {
            Some(cell) => ask_cell(session, cell, contents.is_empty())?,
            None => CellAnswer::Moves(Default::default()),
        };
        match answer {
            CellAnswer::Cell(content) => contents.push(content),
            CellAnswer::StepBack => drop(contents.pop()),
            CellAnswer::Moves((moves, note)) => {
                session.say(note);
                match for_restored(session, last)? {
                    Some(players) => return Some(set_up(players, board, &moves)),
                    None => drop(contents.pop()),
                }
            }
        }
    }
}

/// The moves stay in the game, so that it can be reviewed.
fn set_up(players: [Player; 2], start: Board, moves: &[Column]) -> Game {
    let mut game = Game::after(players, start, moves);
    game.set_up = game.has_machine() || (game.is_over() && !moves.is_empty());
    game
}

/// The board that `contents` describe, and the next cell to ask for unless it is complete.
fn fill(contents: &[Option<Disc>]) -> (Board, Option<Cell>) {
    let (mut board, mut contents) = (Board::default(), contents.iter());
    for column in Column::ALL {
        while let Some(cell) = board.landing(column) {
            match contents.next() {
                Some(Some(disc)) => board.place(*disc, cell),
                Some(None) => break,
                None => return (board, Some(cell)),
            }
        }
    }
    (board, None)
}

fn ask_cell(session: &mut Session, cell: Cell, is_first: bool) -> Option<CellAnswer> {
    let lang = session.console.lang;
    let prompt = lang.cell_prompt(cell.column().number(), cell.row() + 1);
    let question = Question::new(prompt, lang.restore_help()).with_default(lang.empty_cell());
    session.ask_or_cancel(&question, |answer| {
        let steps_back = answer.is(names::STEP_BACK) || answer.is(SPOKEN_STEP_BACK);
        let has_moves = answer.key().contains(|c: char| c.is_ascii_digit());
        match answer.pick(names::COLOURS) {
            Some(disc) => Ok(CellAnswer::Cell(Some(disc))),
            None if answer.is(EMPTY) => Ok(CellAnswer::Cell(None)),
            None if steps_back && is_first => Err(lang.no_earlier_cell()),
            None if steps_back => Ok(CellAnswer::StepBack),
            None if has_moves && is_first => read_moves(answer, lang).map(CellAnswer::Moves),
            None if has_moves => Err(lang.moves_come_first()),
            None => Err(lang.not_a_cell()),
        }
    })
}

/// The columns of a typed or pasted line, and a note on what was left out of it, if anything was.
/// The line may keep the label that the review gives it, or the scores that `solve` prints.
pub fn read_moves(answer: &Answer, lang: Lang) -> Result<(Vec<Column>, String), String> {
    let line = answer.key().trim_start_matches("jugadas:").trim_start_matches("moves:");
    let (moves, note) = match Vec::from_iter(line.split_whitespace())[..] {
        [moves, ref rest @ ..] if is_a_run(moves) && are_scores(rest) => {
            (moves, lang.score_left_out())
        }
        _ => (line, String::new()),
    };
    let moves = moves.replace([' ', ',', '[', ']', '(', ')', '{', '}'], "");
    if !moves.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(lang.not_a_line_of_moves());
    }
    Ok((moves::read_columns(&moves, lang).map_err(|cause| cause + ".")?.0, note))
}

/// A number after fewer than three moves, as in `33 44`, is more likely to be further moves.
fn is_a_run(word: &str) -> bool {
    word.len() >= 3 && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// `solve` prints one score, or one for each column, with -1000 for a full one.
fn are_scores(words: &[&str]) -> bool {
    let is_score = |word: &&str| matches!(word.parse(), Ok(-1000 | -99..=99_i32));
    [1, COLUMNS].contains(&words.len()) && words.iter().all(is_score)
}

/// Names whatever alternating play could not have given in a game's first board.
pub fn warn_of_the_board(console: &mut Console, game: &Game) {
    let (lang, board) = (console.lang, game.start());
    if !board.is_balanced() {
        console.say(lang.unbalanced_warning(board.count(Disc::Black), board.count(Disc::White)));
    }
    if let Some(Ending::BothWon(_)) = board.ending() {
        console.say(lang.both_won_warning());
    }
}
