//! A network with one hidden layer. It gives a move's worth, as a chance of winning, up to a
//! constant shared by the moves of one turn.

use std::sync::LazyLock;

use super::Features;

const WIDTH: usize = 32;
/// A row for each feature, then the output weights.
const ROWS: usize = Features::COUNT + 1;
/// Weights are fixed-point numbers, which the processor adds eight at a time. This stands for 1.
const ONE: f32 = 2048.0;
/// Keeps the sum of a move's rows within an `i16`.
const LARGEST: f32 = 0.75;

/// Written by `tapicu tune`: the weights in order, as little-endian `i16`.
static TUNED: LazyLock<Network> = LazyLock::new(|| {
    let bytes: &[u8; Network::WEIGHTS * 2] = include_bytes!("policy.bin");
    Network::of(bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes))
});

/// One cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

pub struct Network(Box<[Row; ROWS]>);

impl Network {
    pub const WEIGHTS: usize = ROWS * WIDTH;

    pub fn tuned() -> &'static Self {
        &TUNED
    }

    /// The nearest network to these weights.
    pub fn rounded(weights: &[f32]) -> Self {
        Self::of(
            weights.iter().map(|weight| (weight.clamp(-LARGEST, LARGEST) * ONE).round() as i16),
        )
    }

    fn of(weights: impl Iterator<Item = i16>) -> Self {
        let mut rows = Box::new([Row([0; WIDTH]); ROWS]);
        rows.iter_mut().flat_map(|row| &mut row.0).zip(weights).for_each(|(slot, new)| *slot = new);
        Self(rows)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|row| row.0).flat_map(i16::to_le_bytes).collect()
    }

    /// Kept out of line, where the compiler turns each row into whole vector additions.
    #[inline(never)]
    fn hidden(&self, features: &Features) -> Row {
        let mut sums = [0_i16; WIDTH];
        for &feature in &features.0 {
            let row = &self.0[usize::from(feature).min(ROWS - 1)].0;
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum = sum.wrapping_add(*weight));
        }
        Row(sums.map(|sum| sum.max(0)))
    }

    #[inline]
    pub fn worth(&self, features: &Features) -> f32 {
        let products = (self.hidden(features).0.into_iter().zip(self.0[ROWS - 1].0))
            .map(|(unit, weight)| i32::from(unit) * i32::from(weight));
        products.fold(0, i32::wrapping_add) as f32 / (ONE * ONE)
    }

    /// Adds to `gradient`, which has a place for each weight, that of `worth` times `scale`.
    pub fn add_gradient(&self, features: &Features, scale: f32, gradient: &mut [f32]) {
        let (hidden, output) = (self.hidden(features).0, self.0[ROWS - 1].0);
        let through = std::array::from_fn(|unit| if hidden[unit] > 0 { output[unit] } else { 0 });
        let mut add = |row: usize, amounts: [i16; WIDTH]| {
            for (sum, amount) in gradient[row * WIDTH..][..WIDTH].iter_mut().zip(amounts) {
                *sum += scale / ONE * f32::from(amount);
            }
        };
        features.0.iter().for_each(|&feature| add(feature.into(), through));
        add(ROWS - 1, hidden);
    }
}
