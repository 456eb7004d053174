//! Wrapped paragraphs whose height is known before they are drawn.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

/// Paragraphs, the most needed first.
#[derive(Clone, Debug, Default)]
pub struct Prose(Vec<(String, Style)>);

impl Prose {
    pub fn of(text: impl Into<String>, style: Style) -> Self {
        Self::default().with(text, style)
    }

    pub fn all(texts: impl IntoIterator<Item = impl Into<String>>, style: Style) -> Self {
        Self::default().with_all(texts, style)
    }

    pub fn with(mut self, text: impl Into<String>, style: Style) -> Self {
        self.0.push((text.into(), style));
        self
    }

    pub fn with_all(
        self,
        texts: impl IntoIterator<Item = impl Into<String>>,
        style: Style,
    ) -> Self {
        texts
            .into_iter()
            .fold(self, |prose, text| prose.with(text, style))
    }

    fn paragraphs(&self, width: u16) -> Vec<Vec<Line<'static>>> {
        self.0
            .iter()
            .map(|(text, style)| wrapped(text, *style, width))
            .collect()
    }

    pub fn height(&self, width: u16) -> u16 {
        self.paragraphs(width).iter().map(Vec::len).sum::<usize>() as u16
    }

    /// What does not fit ends in an ellipsis.
    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        let mut lines = self.paragraphs(area.width).concat();
        if lines.drain(lines.len().min(area.height.into())..).count() > 0
            && let Some(last) = lines.last_mut()
        {
            *last = wrapped(&last.to_string(), last.style, area.width.saturating_sub(2)).remove(0);
            last.push_span(" …");
        }
        frame.render_widget(Paragraph::new(lines), area);
    }

    /// With a blank line after each paragraph, if there is room for that. Returns the rows below.
    pub fn draw_spaced(&self, frame: &mut Frame, area: Rect) -> Rect {
        let gap = (String::new(), Style::new());
        let with_gap = |paragraph: &(String, Style)| [paragraph.clone(), gap.clone()];
        let spaced = Self(self.0.iter().flat_map(with_gap).collect());
        let fits = spaced.height(area.width) <= area.height + 1;
        let used = if fits { &spaced } else { self }
            .height(area.width)
            .min(area.height);
        match fits {
            true => {
                frame.render_widget(Paragraph::new(spaced.paragraphs(area.width).concat()), area)
            }
            false => self.draw(frame, area),
        }
        Rect {
            y: area.y + used,
            height: area.height - used,
            ..area
        }
    }
}

pub fn wrapped(text: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    let options = textwrap::Options::new(width.max(1).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}
