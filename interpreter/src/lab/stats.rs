//! Estimates with their 95% intervals.

use serde::Serialize;

use super::counts::Moments;

pub(super) const Z95: f64 = 1.959_964;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Interval {
    pub estimate: f64,
    pub low: f64,
    pub high: f64,
}

/// To six places, and never `-0`.
pub(super) fn rounded(value: f64) -> f64 {
    (value * 1e6).round() / 1e6 + 0.0
}

impl Interval {
    pub fn new(estimate: f64, low: f64, high: f64) -> Self {
        Self { estimate: rounded(estimate), low: rounded(low), high: rounded(high) }
    }

    pub fn around(estimate: f64, margin: f64) -> Self {
        Self::new(estimate, estimate - margin, estimate + margin)
    }

    /// Wilson's interval, which holds also near 0 and 1.
    pub fn share(count: u64, of: u64) -> Self {
        if of == 0 {
            return Self::new(0.0, 0.0, 1.0);
        }
        let (n, share, z2) = (of as f64, count as f64 / of as f64, Z95 * Z95);
        let middle = (share + z2 / (2.0 * n)) / (1.0 + z2 / n);
        let margin = Z95 * (share * (1.0 - share) / n + z2 / (4.0 * n * n)).sqrt() / (1.0 + z2 / n);
        Self::new(share, middle - margin, middle + margin)
    }

    pub fn mean(moments: &Moments) -> Self {
        let n = moments.count.max(2) as f64;
        Self::around(moments.mean(), student(Z95, n - 1.0) * (moments.variance() / n).sqrt())
    }

    /// Cut to what is possible, from `-most` to `most`.
    pub fn within(self, most: f64) -> Self {
        Self { low: self.low.max(-most), high: self.high.min(most), ..self }
    }

    pub fn margin(self) -> f64 {
        (self.high - self.low) / 2.0
    }
}

/// How many standard errors an estimate must lie from zero, so that chance puts any of so many there only
/// with this risk (Bonferroni's bound, and formula 26.2.23 of Abramowitz and Stegun).
pub(super) fn threshold(risk: f64, compared: usize) -> f64 {
    let t = (-2.0 * (risk / 2.0 / compared.max(1) as f64).ln()).sqrt();
    t - (2.515_517 + t * (0.802_853 + t * 0.010_328)) / (1.0 + t * (1.432_788 + t * (0.189_269 + t * 0.001_308)))
}

/// Widens a normal quantile to Student's, for an error that is itself estimated (their formula 26.7.5).
pub(super) fn student(z: f64, freedom: f64) -> f64 {
    let s = z * z;
    let terms = [
        (s + 1.0) / 4.0,
        ((5.0 * s + 16.0) * s + 3.0) / 96.0,
        (((3.0 * s + 19.0) * s + 17.0) * s - 15.0) / 384.0,
        ((((79.0 * s + 776.0) * s + 1482.0) * s - 1920.0) * s - 945.0) / 92160.0,
    ];
    z * (1.0 + terms.iter().rev().fold(0.0, |sum, term| (sum + term) / freedom))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantiles_and_intervals_agree_with_the_tables() {
        let near = |found: f64, known: f64| assert!((found - known).abs() < 2e-3, "{found} is not {known}");
        near(threshold(0.05, 1), 1.960);
        near(threshold(0.01, 10), 3.291);
        near(student(Z95, 9.0), 2.262);
        near(student(Z95, 39.0), 2.023);
        near(Interval::share(0, 10).high, 0.278);
        near(Interval::share(50, 100).low, 0.404);
    }
}
