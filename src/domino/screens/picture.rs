//! Draws the board, the hand, and what has just happened.

use crate::console::{Console, Question, Style};
use crate::domino::rules::{Board, Event, Game, Move, Pip, Seat, Side, Standing, Tile, TileSet};
use crate::text::Lang;

/// What leaving and resigning would mean now.
#[derive(Clone, Copy)]
pub struct Terms {
    pub is_saved: bool,
    pub is_practice: bool,
}

/// Everything that the user needs for a turn, so that it is always on screen with the prompt.
pub fn turn_question(console: &Console, game: &Game, terms: Terms) -> Question {
    let (lang, moves) = (console.lang, game.moves(Seat::User));
    let mut lines = vec![String::new(), table(console, game)];
    if let Some(tapicu) = moves.tapicu() {
        lines.push(lang.tapicu_available(&names(tapicu.tiles(), lang)));
    } else if moves.playable().is_empty() {
        lines.push(lang.must_draw());
    }
    lines.push(lang.domino_options(terms.is_saved, terms.is_practice));
    let mut help = vec![lang.domino_help(terms.is_saved, terms.is_practice)];
    help.extend(game.standing().map(|_| lang.match_rules()));
    help.push(lang.fair_play());
    Question {
        options: lines.join("\n"),
        prompt: lang.turn_prompt(game.hand(Seat::User).len()),
        help: help.join("\n"),
        default: None,
    }
}

/// What the user sees on a turn: the points of a match, the board, the counts and the hand.
pub fn table(console: &Console, game: &Game) -> String {
    let lang = console.lang;
    let mut counts = lang.domino_counts(game.boneyard().len(), game.hand(Seat::Machine).len());
    if let Some(ends) = game.board().ends() {
        let [left, right] =
            [ends.left, ends.right].map(|pip| console.palette.paint(Style::OpenEnd, pip));
        counts = format!("{}   {counts}", lang.open_ends(&left, &right));
    }
    let mut lines = Vec::from_iter(game.standing().map(|standing| points(standing, lang)));
    lines.extend([board(console, game), counts, hand(console, game)]);
    lines.join("\n")
}

pub fn points(standing: Standing, lang: Lang) -> String {
    lang.match_points(standing.points(Seat::User), standing.points(Seat::Machine))
}

/// Tells the `events` of one action, after which the game stands as `game`.
pub fn narrate(console: &mut Console, game: &Game, events: &[(Seat, Event)]) {
    let (lang, with_side) = (console.lang, game.board().chain().len() > 1);
    for (seat, event) in events {
        let line = match (seat, event) {
            (Seat::User, Event::Played(play)) => match *play {
                Move::Lay(..) => lang.you_play(&describe(*play, with_side, lang)),
                Move::Tapicu(_) => lang.you_tapicu(&names(play.tiles(), lang)),
            },
            (Seat::Machine, Event::Played(play)) => match play {
                Move::Lay(..) => lang.machine_plays(&describe(*play, with_side, lang)),
                Move::Tapicu(_) => lang.machine_tapicu(&names(play.tiles(), lang)),
            },
            (Seat::User, Event::Drew(tiles)) => {
                let lines: Vec<_> =
                    tiles.iter().map(|tile| lang.you_draw(&tile.to_string())).collect();
                lines.join("\n")
            }
            (Seat::Machine, Event::Drew(tiles)) => lang.machine_draws(tiles.len()),
            (Seat::User, Event::Passed) => lang.you_pass(),
            (Seat::Machine, Event::Passed) => lang.machine_passes(),
            // `Sitting::resign` words this, because practice has another message.
            (_, Event::Resigned) => continue,
        };
        console.say(line);
    }
    // The user's prompt and the ending show the table themselves.
    let changed =
        |(seat, event): &(Seat, Event)| *seat == Seat::User || matches!(event, Event::Played(_));
    if game.turn() == Seat::Machine && !game.is_over() && events.iter().any(changed) {
        console.say(format!("{}\n{}\n", board(console, game), hand(console, game)));
    }
}

pub fn describe(play: Move, with_side: bool, lang: Lang) -> String {
    match play {
        Move::Lay(tile, _) if !with_side => tile.to_string(),
        Move::Lay(tile, Side::Left) => lang.on_the_left(&tile.to_string()),
        Move::Lay(tile, Side::Right) => lang.on_the_right(&tile.to_string()),
        Move::Tapicu(_) => lang.tapicu(),
    }
}

/// The tiles in a sentence.
pub fn names(tiles: TileSet, lang: Lang) -> String {
    lang.series(&tiles.iter().map(|tile| tile.to_string()).collect::<Vec<_>>(), Lang::and)
}

/// The tiles in a row, after their label.
pub fn row(console: &Console, label: &str, tiles: impl Iterator<Item = Tile>) -> String {
    list_or_none(console, label, tiles.map(|tile| tile.to_string()).collect())
}

fn list_or_none(console: &Console, label: &str, items: Vec<String>) -> String {
    console.list(label, if items.is_empty() { vec![console.lang.no_tiles()] } else { items })
}

pub fn board(console: &Console, game: &Game) -> String {
    let last = game.log().iter().rev().find_map(|(_, event)| match event {
        Event::Played(play) => Some(play.tiles()),
        _ => None,
    });
    match last {
        Some(last) => console.list(&console.lang.board_label(), chain(console, game.board(), last)),
        None => console.lang.empty_board(),
    }
}

fn chain(console: &Console, board: &Board, last_move: TileSet) -> impl Iterator<Item = String> {
    let (palette, length) = (console.palette, board.chain().len());
    board.chain().enumerate().map(move |(place, (left, right))| {
        let half = |pip: Pip, open| {
            if open { palette.paint(Style::OpenEnd, pip) } else { pip.to_string() }
        };
        if last_move.contains(Tile::new(left, right)) {
            palette.paint(Style::LastMove, format!("[{left} | {right}]"))
        } else {
            format!("[{} | {}]", half(left, place == 0), half(right, place + 1 == length))
        }
    })
}

pub fn hand(console: &Console, game: &Game) -> String {
    let playable = if game.is_over() { TileSet::EMPTY } else { game.moves(Seat::User).playable() };
    let items = game.hand(Seat::User).iter().zip(1..).map(|(tile, number)| {
        if playable.contains(tile) {
            console.palette.paint(Style::Playable, format!("{number}:{tile}*"))
        } else {
            format!("{number}:{tile}")
        }
    });
    list_or_none(console, &console.lang.your_tiles(), items.collect())
}
