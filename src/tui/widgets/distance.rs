//! The distance from theory against the number of rolls, on log axes.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use super::panel;
use crate::stats::tally::Tally;
use crate::tui::theme;

/// Plots each tally's distance from `expected`, with room for `total` rolls.
pub fn draw<'a>(frame: &mut Frame, area: Rect, tallies: impl Iterator<Item = &'a Tally>, expected: &[f64], total: u64) {
    let decades = (total as f64).log10().ceil().max(1.0);
    let floor = -(decades / 2.0 + 0.25).ceil();
    let point = |tally: &Tally| ((tally.n() as f64).log10(), tally.distance_from(expected).log10().clamp(floor, 0.0));
    let observed: Vec<(f64, f64)> = tallies.filter(|tally| tally.n() > 0).map(point).collect();
    let law = [(0.0, 0.0), (decades, -decades / 2.0)];
    let datasets = vec![
        Dataset::default().data(&law).graph_type(GraphType::Line).marker(Marker::Custom('·')).style(theme::MARK),
        Dataset::default().data(&observed).marker(Marker::Dot).style(theme::KEY),
    ];
    let power =
        |exponent: f64| if exponent.abs() <= 3.0 { 10_f64.powf(exponent).to_string() } else { format!("1e{exponent}") };
    let legend = panel::legend([("•", theme::KEY, "sums"), ("···", theme::MARK, "1/√n")]);
    let chart = Chart::new(datasets)
        .block(panel::titled("Distance from theory").title_bottom(legend))
        .x_axis(Axis::default().bounds([0.0, decades]).labels(["1".to_owned(), format!("{} rolls", power(decades))]))
        .y_axis(Axis::default().bounds([floor, 0.0]).labels([power(floor), "1".to_owned()]));
    frame.render_widget(chart, area);
}
