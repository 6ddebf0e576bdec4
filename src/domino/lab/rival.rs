//! The reference players, and a seeded game or match between two of them.
//!
//! The players' weights are not tuned. They define the players, so changing one changes every
//! figure that is measured against it. The machine has no model of them but what it learns.

use rand::seq::IteratorRandom;

use crate::common::{Level, Pupil, Seed};
use crate::domino::machine::{self, Opponent, Policy, Public};
use crate::domino::rules::{Action, Deal, Game, Move, Pip, Seat, Standing, TileSet, View};
use crate::domino::screens::COURSE;
use crate::store::LangCode;
use crate::ui::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    /// Any legal move.
    Random,
    /// A tapicú, or else its highest tile.
    Heaviest,
    /// Sheds doubles and points, keeps its suits varied, and leaves ends that suit it.
    Heuristic,
    /// Leaves the ends that the other player is least likely to follow.
    Blocker,
    /// Leaves the ends that it can best follow itself.
    Follower,
    /// The machine's model of a stranger: the network, with a different sharpness in each game.
    Assumed,
    /// The network's best move, with no lookahead.
    Network,
    Machine(Level),
    /// The machine, playing each hand of a match only to win it.
    HandByHand(Level),
    /// The hard machine, playing each hand of a match as if the standing were 0 to 0.
    PointsOnly,
    /// The hard machine, to which every rival is a stranger.
    Forgetful,
    /// Each of `IN_TURN`, for `GAMES_A_STYLE` games.
    Changing,
    Pupil(Pupil),
}

const IN_TURN: [Rival; 6] = {
    use Rival::*;
    [Heuristic, Heaviest, Network, Random, Blocker, Follower]
};
const GAMES_A_STYLE: usize = 20;

impl Rival {
    pub fn all() -> Vec<Self> {
        let simple = [Self::Random, Self::Heaviest, Self::Heuristic];
        let others = [Self::Blocker, Self::Follower, Self::Assumed, Self::Network, Self::Changing];
        let baselines = [Self::HandByHand(Level::Hard), Self::PointsOnly, Self::Forgetful];
        [
            &simple[..],
            &others,
            &Level::ALL.map(Self::Machine),
            &baselines,
            &[Self::Pupil(Pupil::exact(COURSE.len()))],
        ]
        .concat()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Heaviest => "heaviest",
            Self::Heuristic => "heuristic",
            Self::Blocker => "blocker",
            Self::Follower => "follower",
            Self::Assumed => "assumed",
            Self::Network => "network",
            Self::Machine(level) => level.flag(),
            Self::HandByHand(_) => "hand-by-hand",
            Self::PointsOnly => "points-only",
            Self::Forgetful => "forgetful",
            Self::Changing => "changing",
            Self::Pupil(_) => "pupil",
        }
    }

    /// Whether it plays by what it has learnt of the other player.
    pub fn learns(self) -> bool {
        matches!(
            self,
            Self::Machine(Level::Hard) | Self::HandByHand(Level::Hard) | Self::PointsOnly
        )
    }

    /// `number` is the game's place in its series, and `game` is the seed of that game or hand.
    pub fn choose(self, view: &View, other: &Opponent, number: usize, game: Seed) -> Option<Move> {
        let turn = game.branch(view.history.len());
        let best_by = |worth: &dyn Fn(Move) -> i32| view.moves().min_by_key(|&play| -worth(play));
        let fitting = |tiles: TileSet, play: Move| {
            ((tiles - play.tiles()) & play.ends_after(view.ends).fitting()).len() as i32
        };
        let points = |play: Move| i32::from(play.tiles().points());
        let machine_at = |level, standing| {
            machine::choose(&View { standing, ..view.clone() }, level, other, turn, 1)
        };
        match self {
            Self::Random => view.moves().choose(&mut turn.random()),
            Self::Heaviest => view.moves().heaviest(),
            Self::Heuristic => best_by(&|play| {
                let (own, others) = (fitting(view.hand, play), fitting(view.unseen(), play));
                points(play) + shape(view, play) + 2 * own - 4 * others
            }),
            Self::Blocker => {
                let public = Public::of(view);
                let likely = view.unseen() - public.lacks[public.turn.other()].once;
                best_by(&|play| points(play) - 30 * fitting(likely, play))
            }
            Self::Follower => best_by(&|play| points(play) + 30 * fitting(view.hand, play)),
            Self::Assumed => {
                let stranger = Opponent::stranger();
                let style = stranger.draw_style(&mut game.branch(usize::MAX).random());
                Policy::tuned().sample(&Public::of(view), view.hand, style, &mut turn.random())
            }
            Self::Network => Policy::tuned().best(&Public::of(view), view.hand),
            Self::Machine(level) => machine_at(level, view.standing),
            Self::HandByHand(level) => machine_at(level, None),
            Self::PointsOnly => machine_at(Level::Hard, Some(Standing::START)),
            Self::Forgetful => machine_at(Level::Hard, view.standing),
            Self::Changing => {
                IN_TURN[number / GAMES_A_STYLE % IN_TURN.len()].choose(view, other, number, game)
            }
            Self::Pupil(pupil) => pupil.choose(&COURSE, view, turn),
        }
    }
}

/// The heuristic's credit for doubles shed, suits kept, and ends left in those suits.
fn shape(view: &View, play: Move) -> i32 {
    let keeps = |pip: &Pip| (view.hand - play.tiles()).meets(TileSet::suit(*pip));
    let ends = play.ends_after(view.ends);
    let doubles = play.tiles().iter().filter(|tile| tile.is_double()).count();
    let followed = [ends.left, ends.right].into_iter().filter(keeps).count();
    (12 * doubles + 5 * Pip::all().filter(keeps).count() + 6 * followed) as i32
}

/// The branch of a hand's seed that gives the next hand's. Branches 0 and 1 are the two seats'.
const NEXT_HAND: usize = 2;

/// Plays a single game, or with a `standing` a match from there, and returns the game or the last
/// hand. `choose` is asked for every move of either seat, and is given the seed of that hand.
pub fn play(
    mut seed: Seed,
    standing: Option<Standing>,
    mut choose: impl FnMut(&Game, Seed) -> Option<Move>,
) -> Game {
    let deal = |seed: Seed, standing| Game::new(Deal::shuffled(&mut seed.random()), standing);
    let mut game = deal(seed, standing);
    while game.final_outcome(Seat::User).is_none() {
        if let Some(standing) = game.next_standing() {
            seed = seed.branch(NEXT_HAND);
            game = deal(seed, Some(standing));
        }
        let action = choose(&game, seed).map_or(Action::Draw, Action::Play);
        game.act_legally(action);
    }
    game
}

/// A single game. Each player takes the other for a stranger, and `number` is the game's place in
/// its series.
pub fn watch(players: [Rival; 2], number: usize, seed: Seed) -> Game {
    let stranger = Opponent::stranger();
    play(seed, None, |game, seed| {
        players[game.turn()].choose(
            &game.view(),
            &stranger,
            number,
            seed.branch(game.turn() as usize),
        )
    })
}

/// The points of `seat` for a game that is over: 100 for a win, and 50 for a draw.
pub fn points(game: &Game, seat: Seat) -> f64 {
    game.outcome(seat).map_or(0.0, |outcome| 50.0 * f64::from(outcome.halves()))
}

/// "3 games", or "3 matches to 100".
pub fn games_or_matches(count: usize, are_matches: bool) -> String {
    match (count, are_matches) {
        (_, false) => Lang::drawn(LangCode::En).games(count),
        (1, true) => "1 match to 100".into(),
        (_, true) => format!("{count} matches to 100"),
    }
}
