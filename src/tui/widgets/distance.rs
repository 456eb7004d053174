//! The distance from theory against the number of rolls, on log axes.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use super::panel;
use crate::rolling::simulation::Milestone;
use crate::tui::theme;

/// Plots each tally's distance from `expected`, with room for `total` rolls.
pub fn draw(frame: &mut Frame, area: Rect, tallies: impl Iterator<Item = Milestone>, total: u64) {
    let decades = (total as f64).log10().ceil().max(1.0);
    let floor = -(decades / 2.0 + 0.25).ceil();
    let point = |milestone: Milestone| {
        (
            (milestone.rolls as f64).log10(),
            milestone.distance.log10().clamp(floor, 0.0),
        )
    };
    let observed: Vec<(f64, f64)> = tallies
        .filter(|milestone| milestone.rolls > 0)
        .map(point)
        .collect();
    let law = [(0.0, 0.0), (decades, -decades / 2.0)];
    let datasets = vec![
        Dataset::default()
            .data(&law)
            .graph_type(GraphType::Line)
            .marker(Marker::Custom('·'))
            .style(theme::MARK),
        Dataset::default()
            .data(&observed)
            .marker(Marker::Dot)
            .style(theme::KEY),
    ];
    let power = |exponent: f64| {
        if exponent.abs() <= 3.0 {
            10_f64.powf(exponent).to_string()
        } else {
            format!("1e{exponent}")
        }
    };
    // The x axis is labelled on the border, where it costs no rows.
    let block = panel::titled("Distance from theory")
        .title_bottom(panel::remark("log-log").left_aligned())
        .title_bottom(panel::remark(format!("1 to {} rolls", power(decades))));
    let inner = panel::draw(frame, area, block);
    let chart = Chart::new(datasets)
        .x_axis(Axis::default().bounds([0.0, decades]))
        .y_axis(
            Axis::default()
                .bounds([floor, 0.0])
                .labels([power(floor), "1".to_owned()]),
        );
    frame.render_widget(chart, inner);
    frame.render_widget(panel::legend([("··", theme::MARK, "1/√n")]), inner);
}
