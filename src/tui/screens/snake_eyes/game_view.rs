//! Draws one game: its feed, its latest pair and its result.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::SnakeEyes;
use crate::rolling::pairs::Pair;
use crate::rolling::snake_eyes::{Game, law};
use crate::tui::theme;
use crate::tui::widgets::bars::Bars;
use crate::tui::widgets::list::{self, Anchor};
use crate::tui::widgets::prose::Prose;
use crate::tui::widgets::{die_face, panel};
use crate::wording::game::{mark, summary};

const FEED_WIDTH: u16 = 29;
const SHORTEST_CHART: u16 = 6;

pub fn draw(frame: &mut Frame, area: Rect, screen: &SnakeEyes) {
    let game = &screen.game;
    let [feed, right] =
        Layout::horizontal([Length(FEED_WIDTH.max(area.width / 4)), Fill(1)]).areas(area);
    let [headline, averages, luck] = summary(game);
    let result = Prose::default()
        .with(
            headline,
            if game.is_over() {
                theme::STRONG
            } else {
                theme::PLAIN
            },
        )
        .with_all([averages, luck], theme::PLAIN);
    let result_height = result.height(panel::text_width(right)) + 2;
    let dice_height = die_face::HEIGHTS[usize::from(area.height >= 30)] + 2;
    let has_chart = area.height >= dice_height + result_height + SHORTEST_CHART;
    let heights = [
        Length(dice_height),
        if has_chart {
            Length(result_height)
        } else {
            Fill(1)
        },
        Fill(has_chart.into()),
    ];
    let [latest, outcome, chart] = Layout::vertical(heights).areas(right);

    let anchor = screen
        .scroll
        .map_or(Anchor::Near(game.rolls.len()), Anchor::Selected);
    let digits = game.sides.get().to_string().len();
    list::draw(
        frame,
        feed,
        panel::titled("Rolls"),
        game.rolls.len(),
        anchor,
        |index| {
            let pair = game.rolls[index];
            Line::from(vec![
                Span::styled(format!("{:>4}.", index + 1), theme::QUIET),
                Span::styled(
                    format!(
                        " {:>digits$} and {:>digits$} {}",
                        pair.0,
                        pair.1,
                        mark(pair)
                    ),
                    style(pair),
                ),
            ])
        },
    );

    let last = game.rolls.last().copied();
    let inner = panel::draw(
        frame,
        latest,
        panel::titled("Latest").title_bottom(panel::remark(screen.playback.status())),
    );
    let faces = [last.map(|pair| pair.0), last.map(|pair| pair.1)];
    die_face::draw(
        frame,
        inner,
        game.sides,
        &faces,
        last.map_or(theme::PLAIN, style),
    );
    panel::draw_prose(
        frame,
        outcome,
        panel::padded(if game.is_over() { "Result" } else { "So far" }),
        &result,
    );
    if has_chart {
        draw_law(frame, chart, game);
    }
}

fn style(pair: Pair) -> Style {
    match (pair.is_snake_eyes(), pair.is_doubles()) {
        (true, _) => theme::GOOD,
        (_, true) => theme::KEY,
        _ => theme::PLAIN,
    }
}

/// The chance of ending on each try, with this game's place among them.
fn draw_law(frame: &mut Frame, area: Rect, game: &Game) {
    let law = law(game.sides);
    let tries = (4 * law.mean()).max(game.tries() as u32);
    let shares = (1..=tries)
        .map(|length| law.between(length, length))
        .collect();
    let cursor = game.rolls.len().checked_sub(1);
    let bars = Bars {
        cursor,
        chosen: cursor.map(|cursor| 0..=cursor),
        ..Bars::new(1, shares)
    };
    bars.draw(frame, area, panel::titled("When games end"), "tries");
}
