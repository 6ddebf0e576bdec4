//! Summaries for the commands that measure, and percentages for the screens.

use super::sort;
use std::fmt;
use std::fmt::Display;
use std::time::Duration;

/// A share as a whole percentage. Only exactly none is 0, and only exactly all is 100.
pub fn percent(share: f64) -> u32 {
    let rounded = (100.0 * share).round() as u32;
    if share > 0.0 && share < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

/// Two different shares as percentages, with decimals only if it takes them to tell the two apart.
pub fn distinct_percents(shares: [f64; 2]) -> [String; 2] {
    let whole = shares.map(|share| format!("{}%", percent(share)));
    let with_decimals = |decimals: usize| {
        let step = 0.1_f64.powi(decimals as i32);
        shares.map(|share| {
            let margin = if share > 0.0 && share < 1.0 { step } else { 0.0 };
            format!("{:.decimals$}%", (100.0 * share).clamp(margin, 100.0 - margin))
        })
    };
    if whole[0] != whole[1] {
        return whole;
    }
    (1..10).map(with_decimals).find(|[a, b]| a != b).unwrap_or(whole)
}

/// A mean and the half-width of its 95% interval.
#[derive(Clone, Copy, Debug)]
pub struct Mean {
    pub value: f64,
    margin: f64,
}

impl Mean {
    pub fn of(values: impl Iterator<Item = f64>) -> Self {
        Self::weighted(&mut values.map(|value| (value, 1.0)))
    }

    /// Of independent values, each with its weight.
    pub fn weighted(values: &mut dyn Iterator<Item = (f64, f64)>) -> Self {
        let values: Vec<(f64, f64)> = values.filter(|&(_, weight)| weight > 0.0).collect();
        let (count, total) = (values.len() as f64, values.iter().map(|each| each.1).sum::<f64>());
        let value = values.iter().map(|(each, weight)| each * weight).sum::<f64>() / total;
        let error = |&(each, weight): &(f64, f64)| (each - value) * weight / total;
        let squares: f64 = values.iter().map(|each| error(each).powi(2)).sum();
        let margin =
            if count > 1.0 { 1.96 * (squares * count / (count - 1.0)).sqrt() } else { 100.0 };
        Self { value, margin }
    }
}

impl Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:5.1}% ± {:.1}", self.value, self.margin)
    }
}

/// How long some decisions took, in milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct Timings {
    mean: f64,
    p99: f64,
    max: f64,
}

impl Timings {
    pub fn of(times: impl Iterator<Item = Duration>) -> Self {
        let mut times: Vec<f64> = times.map(|time| time.as_secs_f64() * 1000.0).collect();
        sort::by(&mut times, f64::total_cmp);
        Self {
            mean: times.iter().sum::<f64>() / times.len().max(1) as f64,
            p99: times.get(times.len() * 99 / 100).copied().unwrap_or_default(),
            max: times.last().copied().unwrap_or_default(),
        }
    }
}

impl Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "mean {:.2} ms, p99 {:.1} ms, max {:.1} ms", self.mean, self.p99, self.max)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_shares_are_rounded_as_one_is_and_get_decimals_only_to_differ() {
        assert_eq!(percent(0.125), 13);
        assert_eq!(distinct_percents([0.125, 1.0]), ["13%", "100%"]);
        assert_eq!(distinct_percents([0.978, 0.982]), ["97.8%", "98.2%"]);
        assert_eq!(distinct_percents([0.9991, 0.99999]), ["99.91%", "99.99%"]);
    }

    #[test]
    fn ten_thousand_even_games_give_a_margin_of_one_point() {
        let mean = Mean::of((0..10_000).map(|game| f64::from(game % 2 * 100)));
        assert_eq!(mean.to_string(), " 50.0% ± 1.0");
    }

    #[test]
    fn weights_move_the_mean_and_are_not_taken_for_more_games() {
        let mut games =
            (0..10_000).map(|game| (f64::from(game % 2 * 100), f64::from(game % 2 * 30 + 10)));
        assert_eq!(Mean::weighted(&mut games).to_string(), " 80.0% ± 0.6");
    }
}
