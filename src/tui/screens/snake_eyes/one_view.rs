//! Draws one game: its rolls, its latest pair and its result.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::one::{OneGame, Scroll};
use crate::chart::{Bars, Mark, Series};
use crate::rolling::pairs::Pair;
use crate::rolling::snake_eyes::{Game, law};
use crate::stats::totals::Totals;
use crate::tui::theme;
use crate::tui::widgets::die_face::{self, Dice};
use crate::tui::widgets::list::{self, Anchor};
use crate::tui::widgets::panel;
use crate::tui::widgets::prose::Prose;
use crate::wording::game::{mark, summary};

const ROLLS_WIDTH: u16 = 29;
const SHORTEST_CHART: u16 = 7;

pub fn draw(frame: &mut Frame, area: Rect, one: &OneGame) {
    let game = &one.game;
    let [rolls, right] =
        Layout::horizontal([Length(ROLLS_WIDTH.max(area.width / 4)), Fill(1)]).areas(area);
    draw_rolls(frame, rolls, one);

    let [headline, averages, luck] = summary(game);
    let (title, style) = if game.is_over() {
        ("Result", theme::STRONG)
    } else {
        ("So far", theme::PLAIN)
    };
    let result = Prose::default()
        .with(headline, style)
        .with_all([averages, luck], theme::PLAIN);
    let result_height = result.height(panel::text_width(right)) + 2;
    let dice_height = die_face::height(game.sides, area.height / 3) + 2;
    let [latest, below] = Layout::vertical([Length(dice_height), Fill(1)]).areas(right);
    draw_latest(frame, latest, one);
    if below.height < result_height + SHORTEST_CHART {
        return panel::draw_prose(frame, below, panel::padded(title), &result);
    }
    let [outcome, chart] = Layout::vertical([Length(result_height), Fill(1)]).areas(below);
    panel::draw_prose(frame, outcome, panel::padded(title), &result);
    frame.render_widget(&when_games_end(game), chart);
}

fn draw_rolls(frame: &mut Frame, area: Rect, one: &OneGame) {
    let rolls = &one.game.rolls;
    let anchor = match one.scroll {
        Scroll::Latest => Anchor::Near(rolls.len()),
        Scroll::To(index) => Anchor::Selected(index),
    };
    let digits = one.game.sides.get().to_string().len();
    let line = |index: usize| {
        let pair @ Pair(first, second) = rolls[index];
        let faces = format!(" {first:>digits$} and {second:>digits$} {}", mark(pair));
        Line::from(vec![
            Span::styled(format!("{:>4}.", index + 1), theme::QUIET),
            Span::styled(faces, style(pair)),
        ])
    };
    list::draw(
        frame,
        area,
        panel::titled("Rolls"),
        rolls.len(),
        anchor,
        line,
    );
}

fn draw_latest(frame: &mut Frame, area: Rect, one: &OneGame) {
    let block = panel::titled("Latest").title_bottom(panel::remark(one.playback.status()));
    let inner = panel::draw(frame, area, block);
    let last = one.game.rolls.last().copied();
    let dice = Dice {
        sides: one.game.sides,
        faces: &[last.map(|pair| pair.0), last.map(|pair| pair.1)],
        style: last.map_or(theme::PLAIN, style),
    };
    frame.render_widget(dice, inner);
}

fn style(pair: Pair) -> Style {
    match (pair.is_snake_eyes(), pair.is_doubles()) {
        (true, _) => theme::GOOD,
        (_, true) => theme::KEY,
        _ => theme::PLAIN,
    }
}

/// The chance of ending on each try, with this game's place among them.
fn when_games_end(game: &Game) -> Bars {
    let law = law(game.sides);
    let last = (4 * law.mean()).max(game.tries() as u32);
    let chances = Series {
        name: "chance".to_owned(),
        totals: Totals::new(1..=last.into()),
        shares: (1..=last).map(|tries| law.between(tries, tries)).collect(),
    };
    let chart = Bars::of_shares("When games end", chances)
        .along("try")
        .meeting("tried");
    match game.tries() as i64 {
        // A mark on no try keeps its row, so that the chart does not jump at the first.
        0 => chart.with_mark(0..=0, Mark::Meets),
        tries => chart.with_mark(1..=tries, Mark::Meets).with_cursor(tries),
    }
}
