//! The table in words: the board, the hand, what has just happened, and how a game or a hand ends.

use crate::common::Outcome;
use crate::domino::rules::{
    Board, Ends, Event, Game, Move, Pip, Seat, Showdown, Side, Standing, Tile, TileSet, View,
};
use crate::ui::{Console, Frame, GAP, Lang, Layout, Question, Style, join_lines};

/// The question of a turn. Its options hold the table and the hand, so they come with each prompt.
/// So does a puzzle's `aid`, if there is room.
pub fn turn_question(console: &Console, game: &Game, frame: &Frame, aid: &str) -> Question {
    let (lang, moves) = (console.lang, game.moves(Seat::User));
    let note = match moves.tapicu() {
        Some(tapicu) => lang.tapicu_available(&names(tapicu.tiles(), lang)),
        None if moves.playable().is_empty() => lang.must_draw(),
        None => String::new(),
    };
    // The turn goes on after a draw, whose lines may fill the screen.
    let gap =
        if matches!(game.log().last(), Some((Seat::User, Event::Drew(_)))) { "" } else { "\n" };
    let whole = |aid: &str| {
        let text =
            join_lines(&[&*position(console, game), aid, &note, &options(game, frame, lang)]);
        Layout { text: format!("{gap}{text}"), rows_below: 0 }
    };
    let laying = join_lines(&[lang.how_to_lay(), lang.recap(lang.table_queries())]);
    let keys = lang.domino_help(frame.is_saved(), frame.is_scored());
    let match_rules = game.standing().map(|_| lang.match_rules()).unwrap_or_default();
    let help = [laying, keys, match_rules, lang.fair_play(), frame.help.clone()];
    let options = lang.update(
        console.fit([aid, ""].into_iter().map(whole)),
        join_lines(&[&*news(console, game), aid, &note]),
    );
    Question::new(lang.turn_prompt(game.hand(Seat::User).len()), join_lines(&help))
        .with_options(options)
}

/// A puzzle offers only the keys that help in it.
pub fn options(game: &Game, frame: &Frame, lang: Lang) -> String {
    if frame.topic().is_some() {
        let own = lang.puzzle_options(game.moves(Seat::User).tapicu().is_some());
        return [own, frame.options(), lang.go_back()].join(GAP);
    }
    let resign = lang.aside(&lang.resign_option(), &lang.resigning_means(frame.is_scored()));
    join_lines(&[lang.domino_options(&resign, &leave_option(frame, lang)), frame.options()])
}

pub fn leave_option(frame: &Frame, lang: Lang) -> String {
    lang.aside(&lang.go_back(), &lang.leaving_means(frame.is_saved()))
}

/// What a move changes for the user: the ends, and the tiles that fit them.
fn news(console: &Console, game: &Game) -> String {
    let (lang, fitting) = (console.lang, game.moves(Seat::User).playable());
    let Some(ends) = open_ends(console, game) else { return String::new() };
    let mut lines = Vec::new();
    if game.hand(Seat::Machine).len() == 1 {
        lines.push(lang.machine_has_one_left());
    }
    lines.push(ends);
    if !fitting.is_empty() {
        lines.push(lang.tiles_that_fit(&names(fitting, lang), fitting.len()));
    }
    lines.join("\n")
}

/// The table and the user's hand.
pub fn position(console: &Console, game: &Game) -> String {
    format!("{}\n{}", table(console, game), hand(console, game))
}

/// What both players see: the points of a match, the board and the counts.
pub fn table(console: &Console, game: &Game) -> String {
    table_with(console, game, &open_ends(console, game).map(|it| it + GAP).unwrap_or_default())
}

/// `table`, with `ends` before the counts.
pub fn table_with(console: &Console, game: &Game, ends: &str) -> String {
    let lang = console.lang;
    let points = game.standing().map(|standing| points(standing, lang)).unwrap_or_default();
    let counts = lang.domino_counts(game.boneyard().len(), game.hand(Seat::Machine).len());
    join_lines(&[points, board(console, game), format!("{ends}{counts}")])
}

/// For a listener who comes to a position: the last tile laid, and that it is the user's turn.
pub fn last_play(game: &Game, lang: Lang) -> String {
    let told = |(seat, play)| lang.last_play(seat == Seat::User, &describe(play, false, lang));
    lang.recap(join_lines(&[lang.your_turn(), last_move(game).map(told).unwrap_or_default()]))
}

fn last_move(game: &Game) -> Option<(Seat, Move)> {
    game.log().iter().rev().find_map(|(seat, event)| match event {
        Event::Played(play) => Some((*seat, *play)),
        _ => None,
    })
}

fn open_ends(console: &Console, game: &Game) -> Option<String> {
    let (lang, ends) = (console.lang, game.board().ends()?);
    let [left, right] = [ends.left, ends.right].map(|pip| console.paint(Style::OpenEnd, pip));
    Some(lang.sentence(lang.open_ends(&left, &right)))
}

pub fn points(standing: Standing, lang: Lang) -> String {
    lang.match_points(standing.points(Seat::User), standing.points(Seat::Machine))
}

/// `events` in words, a line each, after which the game stands as `game`.
pub fn tell(game: &Game, events: &[(Seat, Event)], lang: Lang) -> Vec<String> {
    let laid = |play: &Move| describe(*play, game.board().chain().len() > 1, lang);
    let mut lines = Vec::new();
    for (seat, event) in events {
        lines.push(match (seat, event) {
            (Seat::User, Event::Played(play @ Move::Lay(..))) => lang.you_play(&laid(play)),
            (Seat::Machine, Event::Played(play @ Move::Lay(..))) => lang.machine_plays(&laid(play)),
            (Seat::User, Event::Played(play)) => lang.you_tapicu(&names(play.tiles(), lang)),
            (Seat::Machine, Event::Played(play)) => lang.machine_tapicu(&names(play.tiles(), lang)),
            (Seat::User, Event::Drew(tiles)) => {
                let drawn = tiles.iter().map(|&tile| name(tile, lang));
                let each = drawn.clone().map(|tile| lang.you_draw(&tile)).collect();
                let together = vec![lang.you_draw(&lang.series(drawn, Lang::and))];
                lines.extend(lang.drawing(each, together));
                continue;
            }
            (Seat::Machine, Event::Drew(tiles)) => lang.machine_draws(tiles.len()),
            (Seat::User, Event::Passed) => lang.you_pass(),
            (Seat::Machine, Event::Passed) => lang.machine_passes(),
            // The menu words this, since it knows whether the game is scored.
            (_, Event::Resigned) => continue,
        });
    }
    lines
}

/// Tells the `events` of one action, and shows the table if the machine is to move.
pub fn narrate(console: &mut Console, game: &Game, events: &[(Seat, Event)]) {
    let lang = console.lang;
    console.say(tell(game, events, lang).join("\n"));
    // The user's prompt and the ending show the table themselves.
    let changed =
        |(seat, event): &(Seat, Event)| *seat == Seat::User || matches!(event, Event::Played(_));
    if game.turn() == Seat::Machine && !game.is_over() && events.iter().any(changed) {
        let whole = format!("{}\n{}\n", board(console, game), hand(console, game));
        console.say(lang.update(whole, String::new()));
    }
}

fn describe(play: Move, with_side: bool, lang: Lang) -> String {
    match play {
        Move::Lay(tile, _) if !with_side => name(tile, lang),
        Move::Lay(tile, Side::Left) => lang.on_the_left(&name(tile, lang)),
        Move::Lay(tile, Side::Right) => lang.on_the_right(&name(tile, lang)),
        Move::Tapicu(_) => lang.tapicu(),
    }
}

/// One of the moves of `view`, with its side if that makes a difference.
pub fn choice(play: Move, view: &View, lang: Lang) -> String {
    describe(play, view.ends.is_some_and(Ends::differ) && play.tiles() != view.hand, lang)
}

/// A move on `ends`, with its side only if its tile could go on either.
pub fn briefly(play: Move, ends: Option<Ends>, lang: Lang) -> String {
    let fits_both =
        |ends: Ends| ends.differ() && play.tiles() == Tile::new(ends.left, ends.right).into();
    describe(play, ends.is_some_and(fits_both), lang)
}

pub fn name(tile: Tile, lang: Lang) -> String {
    let (low, high) = tile.halves();
    lang.tile(low, high)
}

/// The tiles in a sentence.
pub fn names(tiles: TileSet, lang: Lang) -> String {
    lang.series(tiles.iter().map(|tile| name(tile, lang)), Lang::and)
}

/// Only a game that is over may show this.
pub fn machines_hand(console: &Console, game: &Game) -> String {
    row(console, &console.lang.machine_tiles(), game.hand(Seat::Machine).iter())
}

/// The tiles in a row, after their label.
pub fn row(console: &Console, label: &str, tiles: impl Iterator<Item = Tile>) -> String {
    list_or_none(console, label, tiles.map(|tile| name(tile, console.lang)).collect())
}

fn list_or_none(console: &Console, label: &str, items: Vec<String>) -> String {
    console.list(label, if items.is_empty() { vec![console.lang.no_tiles()] } else { items })
}

pub fn board(console: &Console, game: &Game) -> String {
    match last_move(game).map(|(_, play)| play.tiles()) {
        Some(last) => console.list(&console.lang.board_label(), chain(console, game.board(), last)),
        None => console.lang.empty_board(),
    }
}

fn chain(console: &Console, board: &Board, last_move: TileSet) -> Vec<String> {
    let (lang, length) = (console.lang, board.chain().len());
    let half =
        |pip: Pip, open| if open { console.paint(Style::OpenEnd, pip) } else { pip.to_string() };
    let tile = |(index, (left, right))| {
        if last_move.contains(Tile::new(left, right)) {
            console.paint(Style::LastMove, lang.tile(left, right))
        } else {
            lang.tile(half(left, index == 0), half(right, index + 1 == length))
        }
    };
    board.chain().enumerate().map(tile).collect()
}

pub fn hand(console: &Console, game: &Game) -> String {
    let lang = console.lang;
    let playable = if game.is_over() { TileSet::EMPTY } else { game.moves(Seat::User).playable() };
    let items = game.hand(Seat::User).iter().zip(1..).map(|(tile, number)| {
        let fits = playable.contains(tile);
        let item = lang.tile_in_hand(number, name(tile, lang), fits);
        if fits { console.paint(Style::Playable, item) } else { item }
    });
    list_or_none(console, &lang.your_tiles(), items.collect())
}

pub fn show_ending(console: &mut Console, game: &Game, frame: &Frame) {
    let (lang, outcome) = (console.lang, game.final_outcome(Seat::User));
    let mut result = Vec::new();
    if game.is_capicua() {
        result.push(lang.capicua());
    }
    if game.is_closed() {
        let [user, machine] = [Seat::User, Seat::Machine].map(|seat| game.hand(seat).points());
        result.push(lang.closed_game(user.into(), machine.into()));
    }
    if let (Some(standing), Some(showdown)) = (game.standing_after(), game.showdown(Seat::User)) {
        result.push(console.paint(Style::Strong, hand_verdict(showdown, lang)));
        // Otherwise the question between the hands shows the points.
        if between_hands(game, frame, lang).is_none() {
            result.push(points(standing, lang));
        }
    }
    result.extend(outcome.map(|outcome| console.paint(Style::Strong, verdict(outcome, lang))));
    console.say(lang.conclude(&all_tiles(console, game), &result.join("\n")));
    if !frame.is_scored() {
        console.say([lang.unscored_practice(), frame.options()].join(GAP));
    } else if outcome.is_some() {
        console.say(lang.review_offer(game.standing().is_some()));
    }
}

/// Where the 28 tiles have ended up.
pub fn all_tiles(console: &Console, game: &Game) -> String {
    let (lang, boneyard) = (console.lang, game.boneyard());
    let mut rows = vec![
        lang.update(board(console, game), String::new()),
        hand(console, game),
        machines_hand(console, game),
    ];
    if !boneyard.is_empty() {
        rows.push(row(console, &lang.left_in_boneyard(), boneyard.iter().copied()));
    }
    join_lines(&rows)
}

fn hand_verdict(user: Showdown, lang: Lang) -> String {
    match user.outcome() {
        Outcome::Win => lang.hand_won(&lang.the_user(), user.points()),
        Outcome::Loss => lang.hand_won(&lang.the_machine(), -user.points()),
        Outcome::Draw => lang.hand_drawn(),
    }
}

fn verdict(user: Outcome, lang: Lang) -> String {
    match user {
        Outcome::Win => lang.won(&lang.the_user()),
        Outcome::Loss => lang.won(&lang.the_machine()),
        Outcome::Draw => lang.nobody_won(),
    }
}

/// The question after a hand, if its match goes on. A hand that is not scored is played alone.
pub fn between_hands(hand: &Game, frame: &Frame, lang: Lang) -> Option<Question> {
    let points = points(hand.next_standing().filter(|_| frame.is_scored())?, lang);
    let options = lang.pause_options(&leave_option(frame, lang));
    let help =
        join_lines(&[lang.pause_help(frame.is_saved()), lang.match_rules(), lang.fair_play()]);
    let question =
        Question::new(lang.next_hand_prompt(), help).with_default(lang.next_hand_default());
    Some(question.with_options(format!("{points}\n{options}")))
}
