//! Lines in braille. ratatui's `Chart` draws them; the axes are drawn here, since its own put a
//! number only near its value.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::{Axis, Block, Chart, Dataset, GraphType, Widget};

use super::put;
use super::ruled::Ruled;
use crate::chart::{Plot, Point};
use crate::tui::theme;
use crate::tui::widgets::panel;

const DASHES: &str = "⠒ ⠒";
const MOST_STEPS: u16 = 8;

/// What stands for one of several lines, on it and in the words about it.
pub fn letter(index: usize) -> String {
    ('a'..='z').nth(index).map(String::from).unwrap_or_default()
}

pub fn plot(frame: &mut Frame, area: Rect, block: Block, plot: &Plot) {
    let theory = plot
        .level
        .iter()
        .map(|(name, _)| (DASHES, theme::PLAIN, name.as_str()));
    let band = plot
        .band
        .iter()
        .map(|[edge, _]| (DASHES, theme::THEORY, edge.name.as_str()));
    let legend = panel::legend(theory.chain(band));
    let inner = panel::draw(frame, area, block.title_bottom(legend));
    // Below the lines stand the axis, its numbers and its name.
    let Some(rows) = inner.height.checked_sub(4).filter(|&rows| rows >= 2) else {
        return;
    };
    let y = plot.y.ruled((rows / 2).min(MOST_STEPS));
    let height = rows / y.steps * y.steps + 1;
    let gutter = y.widest() as u16 + 2;
    let width = inner.width.saturating_sub(gutter + 2);
    let room = Rect::new(inner.x + gutter, inner.bottom() - 3 - height, width, height);
    let Some(ruled) = Ruled::draw(frame.buffer_mut(), room, inner, &plot.x) else {
        return;
    };
    let name = Rect {
        y: inner.bottom() - 1,
        height: 1,
        ..ruled.area
    };
    frame.render_widget(Line::styled(&plot.x.name, theme::QUIET).centered(), name);
    let (x, area) = (ruled.ruler, ruled.area);
    let row_at = |place: f64| area.bottom() - 1 - (place * f64::from(height - 1)).round() as u16;
    for (place, text) in y.ticks() {
        let text = format!("{text:>0$}┤", usize::from(gutter - 1));
        frame
            .buffer_mut()
            .set_string(inner.x, row_at(place), text, theme::PLAIN);
    }

    // The last lies on top. Theory is dashed, so that it takes no colour to tell it apart.
    let buffer = frame.buffer_mut();
    let mut draw = |places: &[Point], style, every| draw_line(buffer, area, places, style, every);
    for edge in plot.band.iter().flatten() {
        draw(&edge.places_in_view(x, y), theme::THEORY, 2);
    }
    if let Some((_, level)) = plot.level {
        draw(
            &[0.0, 1.0].map(|side| (side, y.place(level))),
            theme::PLAIN,
            2,
        );
    }
    for (index, curve) in plot.curves.iter().enumerate() {
        draw(&curve.places_in_view(x, y), theme::curve(index), 1);
    }

    plot.cursor
        .into_iter()
        .for_each(|cursor| ruled.upright(buffer, cursor));
    for (index, curve) in plot
        .curves
        .iter()
        .enumerate()
        .filter(|_| plot.curves.len() > 1)
    {
        // At different places along the lines, so that the letters do not hide each other.
        let along = (index + 2) * curve.points.len() / (plot.curves.len() + 3);
        if let Some(point) = curve.points.get(along) {
            let row = row_at(y.place(point.1).clamp(0.0, 1.0));
            let style = theme::curve(index).reversed();
            put(buffer, ruled.column(point.0), row, &letter(index), style);
        }
    }
}

/// Adds its dots in `every` so many columns to those that are there. In one `Chart`, a line would
/// wipe out the others' cells.
fn draw_line(buffer: &mut Buffer, area: Rect, places: &[Point], style: Style, every: u16) {
    const NO_DOTS: u32 = 0x2800;
    // A cell has two dots across and four up, and the ticks are to lie on the same dot of each.
    let (across, up) = (
        0.5 / f64::from(area.width - 1),
        0.25 / f64::from(area.height - 1),
    );
    let mut own = Buffer::empty(area);
    let dots = Dataset::default().marker(Marker::Braille).data(places);
    Chart::new(vec![dots.graph_type(GraphType::Line)])
        .x_axis(Axis::default().bounds([0.0, 1.0 + across]))
        .y_axis(Axis::default().bounds([-2.0 * up, 1.0 + up]))
        .render(area, &mut own);
    let dots = |symbol: &str| {
        let glyph = symbol.chars().next().map_or(0, u32::from);
        glyph.saturating_sub(NO_DOTS)
    };
    let cells = area.positions().filter(|cell| cell.x % every == 0);
    for cell in cells.filter(|&cell| dots(own[cell].symbol()) > 0) {
        let both = NO_DOTS | dots(own[cell].symbol()) | dots(buffer[cell].symbol());
        let glyph = String::from_iter(char::from_u32(both));
        put(buffer, cell.x, cell.y, &glyph, style);
    }
}
