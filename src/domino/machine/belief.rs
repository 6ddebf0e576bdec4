//! Which tiles the rival may hold, by importance sampling. A `Sampler` draws hands with their exact
//! probabilities, given the rival's draws and passes. A `Belief` weighs them by its choices.
//!
//! The rival received tiles in *batches*: the deal, and what each draw left in hand. A draw or a
//! pass bars the tiles that fitted then from the batches held at that time, but not from later
//! ones. Every way of filling the batches' places that respects this is equally likely. So the
//! sampler picks a batch for each tile that the rival has played, in proportion to the number of
//! fillings that this leaves, and then fills the remaining places from the unseen tiles.

use std::collections::HashMap;

use rand::RngExt;

use super::public::Public;
use super::style::{Policy, Style};
use crate::common::Random;
use crate::domino::rules::{HAND_SIZE, Move, Sighting, Tile, TileSet, View};

/// One possible rival.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub hand: TileSet,
    pub style: &'a Style,
    /// The importance weight: the chance that this rival would have played as the real one did.
    pub weight: f64,
}

pub struct Belief<'a> {
    /// The styles that the rival may have.
    styles: &'a [Style],
    sampler: Sampler,
    observations: Vec<Observation>,
    unseen: TileSet,
}

impl<'a> Belief<'a> {
    pub fn new(view: &View, styles: &'a [Style]) -> Self {
        let (sampler, observations) = Sampler::new(view);
        Self { styles, sampler, observations, unseen: view.unseen() }
    }

    /// The same belief, with a weight of 1 for every hand.
    pub fn blind_to_choices(self) -> Self {
        Self { observations: Vec::new(), ..self }
    }

    pub fn sample(&self, policy: Policy, random: &mut Random) -> Sample<'a> {
        let (batches, style) = (self.sampler.sample(random), Style::draw(self.styles, random));
        let received = |count: usize| batches.into_iter().take(count).collect::<TileSet>();
        let likelihood = |Observation { before, play, batches }: &Observation| {
            let hand_then = received(*batches) - before.laid;
            f64::from(policy.likelihood(before, hand_then, style, *play))
        };
        let weight = self.observations.iter().map(likelihood).product();
        Sample { hand: received(batches.len()) & self.unseen, style, weight }
    }
}

/// One batch for the deal. Each other takes two tiles of the boneyard: one kept and one played.
const MOST_BATCHES: usize = 1 + Public::START.boneyard / 2;

/// The tiles of each batch, played or still held.
pub type Batches = [TileSet; MOST_BATCHES];
/// How many places each batch has that no played tile has taken.
type Places = [u8; MOST_BATCHES];

/// A move that the rival made without drawing first. A drawn tile is forced, and its side says
/// little.
pub struct Observation {
    pub before: Public,
    pub play: Move,
    /// How many batches the rival had received.
    pub batches: usize,
}

/// A tile that the rival played from the hand, and the batches that it cannot have come from.
struct PlayedTile {
    tile: Tile,
    barred: [bool; MOST_BATCHES],
}

/// A point where the batch of a played tile is to be picked. Nodes with no edges are at the end.
struct Node {
    places: Places,
    /// In how many ways the places can be filled from here.
    fillings: f64,
    edges: Vec<Edge>,
}

/// One batch that a played tile may have come from, and the node that follows from that.
struct Edge {
    tile: Tile,
    batch: usize,
    fillings: f64,
    node: usize,
}

pub struct Sampler {
    /// The unseen tiles that each batch may hold. Each set contains the one before.
    allowed: Batches,
    /// The root is the last.
    nodes: Vec<Node>,
}

impl Sampler {
    /// The sampler, and the rival's moves that can tell one of its hands from another.
    pub fn new(view: &View) -> (Self, Vec<Observation>) {
        Self::within(view, view.unseen())
    }

    /// In how many ways the rival can have received a hand that lies within `pool`.
    pub fn count_ways(view: &View, pool: TileSet) -> f64 {
        Self::within(view, pool).0.root().fillings
    }

    fn root(&self) -> &Node {
        &self.nodes[self.nodes.len() - 1]
    }

    fn within(view: &View, pool: TileSet) -> (Self, Vec<Observation>) {
        let rival = Public::of(view).turn.other();
        let (mut places, mut count) = ([0; MOST_BATCHES], 1);
        places[0] = HAND_SIZE as u8;
        let mut barred = [TileSet::EMPTY; MOST_BATCHES];
        let (mut played_tiles, mut observations) = (Vec::new(), Vec::new());
        let mut events = Public::replay(view).filter(|(before, _)| before.turn == rival);
        while let Some((before, sighting)) = events.next() {
            if let Sighting::Played(play) = sighting {
                observations.push(Observation { before, play, batches: count });
                played_tiles.extend(play.tiles().iter().map(|tile| PlayedTile {
                    tile,
                    barred: std::array::from_fn(|n| n >= count || barred[n].contains(tile)),
                }));
                continue;
            }
            if let Sighting::Drew(drawn) = sighting {
                // A draw that ends in a play ends with the tile played, which joins no batch.
                let played = matches!(events.next(), Some((_, Sighting::Played(_))));
                if let kept @ 1.. = drawn - usize::from(played) {
                    places[count] = kept as u8;
                    count += 1;
                }
            }
            barred[..count].iter_mut().for_each(|tiles| *tiles |= before.fitting());
        }
        let allowed = barred.map(|tiles| pool - tiles);
        let mut sampler = Self { allowed, nodes: Vec::new() };
        sampler.grow(&played_tiles, places, &mut HashMap::new());
        (sampler, observations)
    }

    /// The index of the node where the tiles of `played_tiles` still need a batch, and `places` are
    /// free.
    ///
    /// `known` memoises it by `places` alone. Each tile that gets a batch takes one place, so two
    /// calls with the same free places also have the same tiles left.
    fn grow(
        &mut self,
        played_tiles: &[PlayedTile],
        places: Places,
        known: &mut HashMap<Places, usize>,
    ) -> usize {
        if let Some(&node) = known.get(&places) {
            return node;
        }
        let mut edges = Vec::new();
        let fillings = if let Some((first, rest)) = played_tiles.split_first() {
            for batch in (0..MOST_BATCHES).filter(|&n| places[n] > 0 && !first.barred[n]) {
                let mut left = places;
                left[batch] -= 1;
                let node = self.grow(rest, left, known);
                let fillings = f64::from(places[batch]) * self.nodes[node].fillings;
                let edge = Edge { tile: first.tile, batch, fillings, node };
                edges.extend((fillings > 0.0).then_some(edge));
            }
            edges.iter().map(|edge| edge.fillings).sum()
        } else {
            self.fillings_from_unseen(places)
        };
        self.nodes.push(Node { places, fillings, edges });
        known.insert(places, self.nodes.len() - 1);
        self.nodes.len() - 1
    }

    /// In how many ways unseen tiles can fill `places`. Each batch allows all that the earlier ones
    /// do, so every tile already placed is one option fewer.
    fn fillings_from_unseen(&self, places: Places) -> f64 {
        let options = (0..MOST_BATCHES)
            .flat_map(|batch| std::iter::repeat_n(self.allowed[batch].len(), places[batch].into()));
        options.enumerate().map(|(taken, all)| all.saturating_sub(taken) as f64).product()
    }

    pub fn sample(&self, random: &mut Random) -> Batches {
        let mut batches = [TileSet::EMPTY; MOST_BATCHES];
        let mut node = self.root();
        while let Some(last) = node.edges.last() {
            let mut left = random.random::<f64>() * node.fillings;
            let reached = |edge: &&Edge| {
                left -= edge.fillings;
                left < 0.0
            };
            let edge = node.edges.iter().find(reached).unwrap_or(last);
            batches[edge.batch] |= edge.tile;
            node = &self.nodes[edge.node];
        }
        let mut taken = TileSet::EMPTY;
        for (batch, &places) in node.places.iter().enumerate() {
            let tiles = pick(self.allowed[batch] - taken, places.into(), random);
            batches[batch] |= tiles;
            taken |= tiles;
        }
        batches
    }
}

/// `count` tiles of `pool`, each subset being equally likely.
pub fn pick(pool: TileSet, count: usize, random: &mut Random) -> TileSet {
    let mut picked = TileSet::EMPTY;
    assert!(count <= pool.len(), "{count} tiles cannot be picked from {pool:?}");
    let mut wanted = count;
    // Rejection sampling. A random word gives twelve numbers below 32, and each picks the tile with
    // that index, if there is one and it is available.
    while wanted > 0 {
        let bits = random.random::<u64>();
        for shift in (0..60).step_by(5) {
            let tile = TileSet::from_bits(1 << ((bits >> shift) % 32)) & (pool - picked);
            let takes = wanted > 0 && !tile.is_empty();
            picked |= if takes { tile } else { TileSet::EMPTY };
            wanted -= usize::from(takes);
        }
    }
    picked
}
