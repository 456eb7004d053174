//! Wrapped paragraphs whose height is known before they are drawn.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use unicode_width::UnicodeWidthStr;

/// Paragraphs, the most needed first.
#[derive(Clone, Debug, Default)]
pub struct Prose(Vec<(String, Style)>);

impl Prose {
    pub fn with(mut self, text: impl Into<String>, style: Style) -> Self {
        self.0.push((text.into(), style));
        self
    }

    pub fn with_all(
        mut self,
        texts: impl IntoIterator<Item = impl Into<String>>,
        style: Style,
    ) -> Self {
        self.0
            .extend(texts.into_iter().map(|text| (text.into(), style)));
        self
    }

    pub fn height(&self, width: u16) -> u16 {
        self.0
            .iter()
            .map(|(text, style)| wrapped(text, *style, width).len() as u16)
            .sum()
    }

    /// Later paragraphs are left out whole where they do not fit; only the first is ever cut.
    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        let room = usize::from(area.height);
        let mut lines: Vec<Line> = Vec::new();
        for (text, style) in &self.0 {
            let paragraph = wrapped(text, *style, area.width);
            if !lines.is_empty() && lines.len() + paragraph.len() > room {
                break;
            }
            lines.extend(paragraph);
        }
        if lines.len() > room && room > 0 {
            let last = &mut lines[room - 1];
            let kept = textwrap::wrap(
                &last.to_string(),
                usize::from(area.width).saturating_sub(2).max(1),
            )[0]
            .to_string();
            *last = Line::styled(kept + " …", last.style);
        }
        frame.render_widget(Paragraph::new(lines), area);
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

/// The text within `width` columns. Its middle gives way, since names in a set begin alike.
pub fn shortened(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut kept: Vec<char> = text.chars().take(1_000).collect();
    let cut_at = (width * 2 / 3).min(kept.len() - 1);
    while !kept.is_empty() && String::from_iter(&kept).width() >= width {
        kept.remove(cut_at.min(kept.len() - 1));
    }
    kept.insert(cut_at.min(kept.len()), '…');
    String::from_iter(kept)
}
