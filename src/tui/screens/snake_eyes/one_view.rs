//! Draws one game: its rolls, its latest pair and its result.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::many;
use super::one::OneGame;
use crate::rolling::Pair;
use crate::rolling::snake_eyes::law;
use crate::tui::theme;
use crate::tui::widgets::{Anchor, Prose, chart, die_face, list, panel};
use crate::wording::game::{mark, summary};

const ROLLS_WIDTH: u16 = 29;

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
    let result = Prose::of(headline, style).with_all([averages, luck], theme::PLAIN);
    let result_height = result.height(panel::text_width(right)) + 2;
    let heights = [Length(die_face::HEIGHT + 2), Length(result_height), Fill(1)];
    let [latest, outcome, lengths] = Layout::vertical(heights).areas(right);
    draw_latest(frame, latest, one);
    panel::draw_prose(frame, outcome, panel::padded(title), &result);
    let mut bars = many::chart(law(game.sides));
    bars.cursor = bars
        .totals
        .iter()
        .rfind(|&first| first <= game.tries() as i64);
    let block = panel::titled("The try on which games end");
    chart::bars(frame, lengths, block, &[bars]);
}

fn draw_rolls(frame: &mut Frame, area: Rect, one: &OneGame) {
    let rolls = &one.game.rolls;
    let anchor = one
        .selected
        .map_or(Anchor::Near(rolls.len()), Anchor::Selected);
    let digits = one.game.sides.get().to_string().len();
    let line = |index: usize| {
        let pair @ Pair(first, second) = rolls[index];
        let faces = format!(" {first:>digits$} and {second:>digits$} {}", mark(pair));
        Line::from(vec![
            Span::styled(format!("{:>4}.", index + 1), theme::QUIET),
            Span::styled(faces, style(pair)),
        ])
    };
    let block = panel::titled("Rolls");
    list::draw(frame, area, block, rolls.len(), anchor, line);
}

fn draw_latest(frame: &mut Frame, area: Rect, one: &OneGame) {
    let block = panel::titled("Latest").title_bottom(panel::remark(one.playback.status()));
    let inner = panel::draw(frame, area, block);
    let last = one.game.rolls.last().copied();
    let faces = [last.map(|pair| pair.0), last.map(|pair| pair.1)];
    let style = last.map_or(theme::PLAIN, style);
    die_face::draw(frame, inner, one.game.sides, &faces, style);
}

fn style(pair: Pair) -> Style {
    match (pair.is_snake_eyes(), pair.is_doubles()) {
        (true, _) => theme::GOOD,
        (_, true) => theme::KEY,
        _ => theme::PLAIN,
    }
}
