//! Quantiles and confidence intervals.

/// The value that this share of the values lies below, interpolated between neighbours.
pub fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = share * (sorted.len() - 1) as f64;
    let (below, above) = (sorted[rank.floor() as usize], sorted[rank.ceil() as usize]);
    below + rank.fract() * (above - below)
}

/// Wilson's 95% interval for the share of points won in this many games.
pub fn wilson_interval(share: f64, games: f64) -> (f64, f64) {
    const Z: f64 = 1.96;
    let weight = Z * Z / games;
    let centre = share + weight / 2.0;
    let radius = Z * ((share * (1.0 - share) + weight / 4.0) / games).sqrt();
    (((centre - radius) / (1.0 + weight)).max(0.0), (centre + radius) / (1.0 + weight))
}
