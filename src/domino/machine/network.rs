//! A network with one hidden layer. It gives a move's worth, as a chance of winning, up to a
//! constant shared by the moves of one turn.

use std::sync::LazyLock;

use rand::RngExt;

use super::Features;
use crate::random::Random;

const WIDTH: usize = 16;
/// A row for each feature, then the output weights.
const ROWS: usize = Features::COUNT + 1;

/// Written by `tapicu tune`: the weights in order, as little-endian `f32`.
static TUNED: LazyLock<Network> = LazyLock::new(|| {
    let bytes: &[u8; ROWS * WIDTH * 4] = include_bytes!("policy.bin");
    let mut network = Network::zeros();
    for (weight, bytes) in network.weights_mut().iter_mut().zip(bytes.as_chunks().0) {
        *weight = f32::from_le_bytes(*bytes);
    }
    network
});

#[derive(Clone, Debug, PartialEq)]
pub struct Network(Box<[[f32; WIDTH]; ROWS]>);

impl Network {
    pub fn tuned() -> &'static Self {
        &TUNED
    }

    pub fn zeros() -> Self {
        Self(Box::new([[0.0; WIDTH]; ROWS]))
    }

    pub fn untrained(random: &mut Random) -> Self {
        let mut network = Self::zeros();
        network.weights_mut().fill_with(|| random.random_range(-0.04..0.05));
        network
    }

    pub fn weights(&self) -> &[f32] {
        self.0.as_flattened()
    }

    pub fn weights_mut(&mut self) -> &mut [f32] {
        self.0.as_flattened_mut()
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights().iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    #[inline(always)]
    fn hidden(&self, features: &Features) -> [f32; WIDTH] {
        let mut sums = [0.0; WIDTH];
        for &feature in &features.0 {
            let row = &self.0[usize::from(feature)];
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight);
        }
        sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    #[inline(always)]
    pub fn worth(&self, features: &Features) -> f32 {
        let (hidden, output) = (self.hidden(features), &self.0[ROWS - 1]);
        // Four running sums, which the compiler keeps in one vector register.
        let mut lanes = [0.0; 4];
        for unit in 0..WIDTH {
            lanes[unit % 4] += hidden[unit] * output[unit];
        }
        lanes.iter().sum()
    }

    /// Adds to `gradient` that of `worth(features)`, times `scale`.
    pub fn add_gradient(&self, features: &Features, scale: f32, gradient: &mut Self) {
        let (hidden, output) = (self.hidden(features), &self.0[ROWS - 1]);
        let through: [f32; WIDTH] =
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { scale * output[unit] } else { 0.0 });
        let mut add = |row: usize, amounts: [f32; WIDTH]| {
            gradient.0[row].iter_mut().zip(amounts).for_each(|(sum, amount)| *sum += amount);
        };
        features.0.iter().for_each(|&feature| add(feature.into(), through));
        add(ROWS - 1, hidden.map(|unit| scale * unit));
    }
}
