//! A neural network with one hidden layer of ReLU units, which rates a move without search. It
//! gives a move's worth, as a chance of winning, up to a constant shared by the moves of one turn.
//!
//! `policy.bin` holds its weights, and `tapicu tune` writes that file. It opens with a few lines of
//! text that name the layout, up to an empty line. The weights follow as little-endian `i16`: a row
//! for each value of each feature, and then the output weights.
//!
//! - `features`: the state after a move, as the network's input.
//! - `encoding`: turns those features into rows of weights.
//! - `counting`: tables that make the features quick.

pub mod counting;
pub mod encoding;
pub mod features;

use std::sync::LazyLock;

use encoding::{Features, MOST_ACTIVE};

/// Hidden units. A row of this many weights fills one cache line.
const WIDTH: usize = 32;
/// Weights are fixed-point numbers, which the processor adds eight at a time. This stands for 1.
const ONE: f32 = 2048.0;
/// No weight is further from zero, so that neither layer's sum can overflow.
const LARGEST: f32 = 0.75;
const LARGEST_FIXED: usize = (LARGEST * ONE) as usize;
const _: () = assert!(MOST_ACTIVE * LARGEST_FIXED <= i16::MAX as usize);
const _: () = assert!(WIDTH * MOST_ACTIVE * LARGEST_FIXED.pow(2) <= i32::MAX as usize);

/// A number for each hidden unit.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Units([i16; WIDTH]);

pub struct Network {
    /// What each row of the features adds to the hidden units.
    rows: Vec<Units>,
    output: Units,
}

#[derive(Debug, PartialEq, Eq)]
pub enum BadWeights {
    /// The weights were trained for other features, or for another width.
    OtherLayout,
    WrongLength,
    TooLarge,
}

impl Network {
    /// The network of `policy.bin`. Panics if that file does not fit the features.
    pub fn tuned() -> &'static Self {
        static TUNED: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("policy.bin")).unwrap_or_else(|cause| {
                panic!("policy.bin is refused ({cause:?}): make it again with `tapicu tune`")
            })
        });
        &TUNED
    }

    pub fn weight_count() -> usize {
        (features::layout().rows + 1) * WIDTH
    }

    /// The nearest network to these weights, of which there must be `weight_count`.
    pub fn rounded(weights: &[f32]) -> Self {
        let fixed = |weight: &f32| (weight.clamp(-LARGEST, LARGEST) * ONE).round() as i16;
        Self::from_weights(&weights.iter().map(fixed).collect::<Vec<_>>())
            .unwrap_or_else(|cause| panic!("these weights make no network: {cause:?}"))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadWeights> {
        let body = bytes.strip_prefix(header().as_bytes()).ok_or(BadWeights::OtherLayout)?;
        let (pairs, []) = body.as_chunks() else { return Err(BadWeights::WrongLength) };
        Self::from_weights(&pairs.iter().copied().map(i16::from_le_bytes).collect::<Vec<_>>())
    }

    fn from_weights(weights: &[i16]) -> Result<Self, BadWeights> {
        if weights.iter().any(|weight| usize::from(weight.unsigned_abs()) > LARGEST_FIXED) {
            return Err(BadWeights::TooLarge);
        }
        match weights.as_chunks().0 {
            [rows @ .., output] if weights.len() == Self::weight_count() => {
                Ok(Self { rows: rows.iter().copied().map(Units).collect(), output: Units(*output) })
            }
            _ => Err(BadWeights::WrongLength),
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.rows.iter().chain([&self.output]).flat_map(|units| units.0);
        header().bytes().chain(weights.flat_map(i16::to_le_bytes)).collect()
    }

    /// Kept out of line, where the compiler turns each row into whole vector additions. They cannot
    /// wrap, and `wrapping_add` only keeps a test build from checking each of them.
    #[inline(never)]
    fn hidden(&self, features: &Features) -> Units {
        let mut sums = [0_i16; WIDTH];
        for row in features.rows() {
            let Units(weights) = &self.rows[row];
            for unit in 0..WIDTH {
                sums[unit] = sums[unit].wrapping_add(weights[unit]);
            }
        }
        for sum in &mut sums {
            *sum = (*sum).max(0);
        }
        Units(sums)
    }

    #[inline]
    pub fn worth(&self, features: &Features) -> f32 {
        let (Units(hidden), Units(output)) = (&self.hidden(features), &self.output);
        let mut sum = 0_i32;
        for unit in 0..WIDTH {
            sum = sum.wrapping_add(i32::from(hidden[unit]) * i32::from(output[unit]));
        }
        sum as f32 / (ONE * ONE)
    }

    /// Backpropagation: adds the gradient of `worth`, times `scale`, to `gradient`, which has a
    /// place for each weight.
    pub fn add_gradient(&self, features: &Features, scale: f32, gradient: &mut [f32]) {
        let (hidden, output) = (self.hidden(features).0, self.output.0);
        // A unit that is off passes nothing back.
        let passed_back =
            std::array::from_fn(|unit| if hidden[unit] > 0 { output[unit] } else { 0 });
        let mut add = |row: usize, amounts: [i16; WIDTH]| {
            let sums = &mut gradient[row * WIDTH..][..WIDTH];
            for unit in 0..WIDTH {
                sums[unit] += scale / ONE * f32::from(amounts[unit]);
            }
        };
        features.rows().for_each(|row| add(row, passed_back));
        add(self.rows.len(), hidden);
    }
}

fn header() -> String {
    let layout = features::layout().text;
    format!("tapicu policy: {WIDTH} hidden units, {ONE} stands for 1\n{layout}\n")
}
