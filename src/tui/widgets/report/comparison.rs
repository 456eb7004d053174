//! Several dice side by side: their averages on one axis, and their faces.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::faces::{CHART_HEIGHT, Faces};
use super::view::View;
use crate::chart::thrown;
use crate::text::counted;
use crate::text::printable;
use crate::thrown::judgement::Member;
use crate::tui::theme;
use crate::tui::widgets::panel;
use crate::tui::widgets::prose::wrapped;
use crate::wording::verdict::set;

/// The least width of one die's faces.
const FACES_WIDTH: u16 = 36;
/// The border, the axis and two dice.
const LEAST_AVERAGES: u16 = 6;
/// The border and two lines. With less room than that, the words come before the averages.
const LEAST_WORDS: u16 = 4;

/// Where not all fit, the dice from `first` on are shown. The sentences are about them all.
pub struct Comparison<'a> {
    pub dice: &'a [Member],
    pub first: usize,
    pub view: View,
}

impl Widget for Comparison<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if self.view == View::Charts {
            return self.render_faces(area, buffer);
        }
        let lines: Vec<Line> = (set::sentences(self.dice).iter())
            .zip([theme::STRONG, theme::PLAIN])
            .flat_map(|(sentence, style)| wrapped(sentence, style, panel::text_width(area)))
            .collect();
        let words_height = match area.height.saturating_sub(LEAST_AVERAGES) {
            ..LEAST_WORDS => area.height,
            room => room.min(lines.len() as u16 + 2),
        };
        let [words, rest] = Layout::vertical([Length(words_height), Fill(1)]).areas(area);

        let mut averages = thrown::averages(self.dice);
        let averages_height = if rest.height >= 3 * CHART_HEIGHT {
            averages.height().min(rest.height - CHART_HEIGHT)
        } else if rest.height >= averages.height() + CHART_HEIGHT - 1 {
            averages.height()
        } else {
            rest.height
        };
        let [top, faces] = Layout::vertical([Length(averages_height), Fill(1)]).areas(rest);
        let mut block = panel::padded(set::title(self.dice));
        if faces.is_empty() {
            block = block.title(panel::remark("^V for more, and their faces"));
        }
        Paragraph::new(lines).block(block).render(words, buffer);
        let hidden = usize::from(averages.height().saturating_sub(top.height));
        averages.rows.rotate_left(self.first.min(hidden));
        averages.render(top, buffer);
        if !faces.is_empty() {
            self.render_faces(faces, buffer);
        }
    }
}

impl Comparison<'_> {
    fn render_faces(&self, mut area: Rect, buffer: &mut Buffer) {
        let count = self.dice.len();
        let most_columns = usize::from(area.width / FACES_WIDTH).max(1);
        let most_rows = usize::from(area.height / CHART_HEIGHT).max(1);
        if count > most_columns * most_rows
            && let Some(bars) = thrown::overlaid_faces(self.dice)
        {
            return bars.render(area, buffer);
        }
        let rows = count.div_ceil(most_columns).clamp(1, most_rows);
        let columns = count.div_ceil(rows).clamp(1, most_columns);
        let hidden = count.saturating_sub(rows * columns);
        let first = self.first.min(hidden);
        if hidden > 0 {
            let [shown, note] = Layout::vertical([Fill(1), Length(1)]).areas(area);
            let last = count - hidden + first;
            let text = format!(
                "Dice {} to {last} of {count}; ↑ and ↓ for the others",
                first + 1
            );
            panel::remark(text).render(note, buffer);
            area = shown;
        }
        let strips = Layout::vertical(vec![Fill(1); rows]).split(area);
        let across = Layout::horizontal(vec![Fill(1); columns]);
        let places = strips
            .iter()
            .flat_map(|&strip| across.split(strip).to_vec());
        for (die, place) in self.dice[first..].iter().zip(places) {
            let throws = counted(die.judgement.tally().n(), "throw");
            let faces = Faces {
                die: &die.judgement,
                title: format!("{}: {throws}", printable(&die.name)),
                remark: None,
                cursor: None,
            };
            faces.render(place, buffer);
        }
    }
}
