//! The mystery die's faces, with the verdict beside them.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::charts::draw_plots;
use crate::tui::screens::histogram::mystery::Mystery;
use crate::tui::screens::histogram::state::SidePlot;
use crate::tui::theme;
use crate::tui::widgets::panel;
use crate::tui::widgets::prose::Prose;
use crate::tui::widgets::report::style_of;
use crate::wording::verdict::Label;

const NARROWEST_VERDICT: u16 = 28;
const SHORTEST_PLOT: u16 = 7;
const INVITATION: &str =
    "This die may be loaded: the seed decides. Roll it until you dare to guess, then press g.";

pub fn draw(frame: &mut Frame, area: Rect, mystery: &Mystery, plot: SidePlot) {
    let width = (area.width * 9 / 20).clamp(NARROWEST_VERDICT, 60);
    let [bars, side] = Layout::horizontal([Fill(1), Length(width)]).areas(area);
    let mut block = panel::padded("Is it fair?");
    let mut chart = mystery.bars();
    if mystery.tally().n() > 0 {
        chart = chart.with_cursor(mystery.cursor);
        let Label { text, tone } = Label::of(mystery.fairness.finding());
        let style = theme::PLAIN.not_dim().patch(style_of(tone));
        block = block.title_bottom(panel::remark(text).style(style));
    }
    frame.render_widget(&chart, bars);

    // The plot gives way to what must be read, and the rest to the plot.
    let rows = |prose: &Prose| prose.height(panel::text_width(side)) + 2;
    let needed = findings(mystery);
    let answers = &mystery.answers;
    let more = match mystery.truth {
        Some(_) if mystery.tally().n() > 0 => {
            Some(format!("From the rolls alone: {}", answers.known))
        }
        Some(_) => None,
        None => answers.next.clone(),
    };
    let longer = needed.clone().with_all(more, theme::PLAIN);
    let all = longer.clone().with_all(&answers.matters, theme::PLAIN);
    let height = [rows(&all), rows(&longer), rows(&needed)]
        .into_iter()
        .find(|&rows| rows + SHORTEST_PLOT <= side.height)
        .unwrap_or(side.height);
    let [words, plots] = Layout::vertical([Length(height), Fill(1)]).areas(side);
    panel::draw_prose(frame, words, block, &all);
    draw_plots(frame, plots, &mystery.course(), plot);
}

fn findings(mystery: &Mystery) -> Prose {
    let known = &mystery.answers.known;
    match &mystery.truth {
        Some([what, how_long]) => Prose::default()
            .with(what, theme::STRONG)
            .with(how_long, theme::PLAIN),
        None if mystery.tally().n() == 0 => Prose::default().with(INVITATION, theme::PLAIN),
        None => Prose::default().with(known, theme::STRONG),
    }
}
