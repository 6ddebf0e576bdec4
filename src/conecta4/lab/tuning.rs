//! `tapicu tune --solver`: fits the weights of the move ordering to the nodes that they cost.
//!
//! The method is SPSA (simultaneous perturbation stochastic approximation). A trial nudges every
//! weight up or down at random, and solves one random position that way and the opposite way. The
//! weights then move towards the way that took fewer nodes.
//!
//! The numbers here were chosen by trial. With them and its defaults, the command writes exactly
//! the `weights.in` of this repository.

use std::array::from_fn;
use std::ops::RangeInclusive;

use anyhow::Result;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::solve::new_solver;
use crate::common::{Random, Series, parallel};
use crate::conecta4::solver::{FEATURES, Feature, Position, ROLES, Solver, WeightTable};
use crate::ui::{Lang, Progress};

/// Weights that are fitted to later positions, which are cheaper, do worse in the opening.
const DISCS: RangeInclusive<usize> = 9..=16;
/// A solve is given up after this many nodes.
const MOST_NODES: u64 = 300_000;
/// Added to both counts of a trial, so that a position of a few nodes has little say.
const FEW_NODES: f32 = 5000.0;
const TABLE_MB: usize = 1;
const TRIALS_A_STEP: usize = 100;
/// In a trial, roles that are this far apart get the same nudge. What they have in common is then
/// learnt sooner.
const PERIODS: [usize; 3] = [2, 4, ROLES];
/// The learning rate. It falls in a straight line to zero at the last step.
const FIRST_RATE: f32 = 0.015;

/// How far each weight is from its feature's guess, in nudges.
type Offsets = [[f32; ROLES]; FEATURES];

/// The weights after `steps` steps, as the text of `weights.in`.
pub fn tune(Series { length: steps, seed, threads }: Series, lang: Lang) -> Result<String> {
    let (features, progress) = (Feature::all(), Progress::new("Tuning", steps, lang));
    let mut offsets: Offsets = [[0.0; ROLES]; FEATURES];
    for step in 0..steps {
        let trials = parallel::map(threads, TRIALS_A_STEP, |index| {
            let solver = new_solver(TABLE_MB, 1, lang)?;
            Ok(trial(solver, &features, &offsets, seed.branch(step).branch(index).random()))
        });
        let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32);
        for (nudge, gain) in trials.into_iter().collect::<Result<Vec<_>>>()? {
            offsets = moved(&offsets, &nudge, rate * gain);
        }
        progress.step();
    }
    Ok(text(&features, &weights(&features, &offsets)))
}

/// A random nudge, and the share of the nodes that it saves.
fn trial(
    mut solver: Solver,
    features: &[Feature],
    offsets: &Offsets,
    mut random: Random,
) -> (Offsets, f32) {
    let position = random_position(&mut random);
    let period = PERIODS[random.random_range(0..PERIODS.len())];
    let signs: Offsets = from_fn(|_| from_fn(|_| if random.random() { 1.0 } else { -1.0 }));
    let nudge = signs.map(|row| from_fn(|role| row[role % period]));
    let [with, against] = [1.0, -1.0].map(|size| {
        solver.reset(&weights(features, &moved(offsets, &nudge, size)));
        nodes_to_solve(&solver, position) as f32 + FEW_NODES
    });
    (nudge, (against - with) / (against + with))
}

fn random_position(random: &mut Random) -> Position {
    let discs = random.random_range(DISCS);
    let play = |position: Position, _| position.successors().choose(random).unwrap_or(position);
    (0..discs).fold(Position::default(), play)
}

fn nodes_to_solve(solver: &Solver, position: Position) -> u64 {
    let (mut bounds, mut nodes) = (position.bounds(), 0);
    while !bounds.is_exact() {
        let (Some(found), spent) = solver.test(position, bounds.next_alpha(), MOST_NODES - nodes)
        else {
            return MOST_NODES;
        };
        (bounds, nodes) = (bounds.intersection(found), nodes + spent);
    }
    nodes
}

fn moved(offsets: &Offsets, direction: &Offsets, size: f32) -> Offsets {
    from_fn(|feature| from_fn(|role| offsets[feature][role] + size * direction[feature][role]))
}

fn weights(features: &[Feature], offsets: &Offsets) -> WeightTable {
    from_fn(|index| {
        let Feature { guess, nudge, .. } = features[index];
        offsets[index].map(|offset| (f32::from(guess) + offset * f32::from(nudge)).round() as i16)
    })
}

fn text(features: &[Feature], table: &WeightTable) -> String {
    let row = |(feature, weights): (&Feature, &[i16; ROLES])| {
        format!("    [{}], // {}\n", weights.map(|it| format!("{it:5}")).join(", "), feature.name)
    };
    let rows: String = features.iter().zip(table).map(row).collect();
    format!("// Written by `tapicu tune --solver`. `weights.rs` names the columns.\n[\n{rows}]\n")
}
