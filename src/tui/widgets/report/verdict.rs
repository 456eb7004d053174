//! The three answers about a die, with tonight's luck.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::content::Report;
use crate::tui::theme;
use crate::tui::widgets::panel;
use crate::tui::widgets::prose::wrapped;
use crate::wording::verdict::next::Planning;
use crate::wording::verdict::{Label, Tone, label};

const METHOD: &str = "A fair die is called biased at most 1 time in 20, however long you throw and \
    however often you look. No number of throws proves a die fair; more throws only narrow how far \
    off it can be.";

pub fn style_of(tone: Tone) -> Style {
    match tone {
        Tone::Quiet => theme::QUIET,
        Tone::Neutral => theme::PLAIN,
        Tone::Warning => theme::MARK,
        Tone::Bad => theme::ERROR,
        Tone::Good => theme::GOOD,
    }
}

/// Paragraphs in a panel, the most needed first. Those that do not fit are left out whole.
pub struct VerdictPane<'a> {
    pub report: &'a Report,
    /// Comes before the verdict: the average, or the face under the cursor.
    pub lead: Option<String>,
    /// What to do before the first throw.
    pub advice: Option<&'a str>,
    /// On the border, if something is left out.
    pub more: &'static str,
}

type Lines = Vec<Line<'static>>;

impl VerdictPane<'_> {
    /// The height of a panel of this width that holds it all, without gaps.
    pub fn height(&self, width: u16) -> u16 {
        let paragraphs = self.paragraphs(width.saturating_sub(4));
        paragraphs.iter().map(Vec::len).sum::<usize>() as u16 + 2
    }

    /// The height that holds the lead and the first answer, or a doubt and its way out.
    pub fn least_height(&self, width: u16) -> u16 {
        let needed =
            1 + usize::from(self.lead.is_some()) + usize::from(self.report.die.upheld().is_none());
        let paragraphs = self.paragraphs(width.saturating_sub(4));
        paragraphs.iter().take(needed).map(Vec::len).sum::<usize>() as u16 + 2
    }

    fn paragraphs(&self, width: u16) -> Vec<Lines> {
        let Report { die, answers, .. } = self.report;
        let mut paragraphs = Vec::new();
        if die.tally().n() == 0 {
            let plan = Planning::new(&die.roll).lines();
            paragraphs.push(plan.into_iter().map(Line::raw).collect());
            paragraphs.extend(self.advice.map(|text| wrapped(text, theme::PLAIN, width)));
            return paragraphs;
        }
        paragraphs.extend(
            self.lead
                .iter()
                .map(|lead| wrapped(lead, theme::PLAIN, width)),
        );
        let style = match label(die).tone {
            Tone::Quiet => theme::PLAIN,
            _ => theme::STRONG,
        };
        paragraphs.push(wrapped(&answers.known, style, width));
        if let Some(matters) = &answers.matters {
            paragraphs.push(headed("In play:", matters, width));
        }
        if let Some(next) = &answers.next {
            paragraphs.push(headed("Next:", next, width));
        }
        if let Some(roll) = die.likelier_roll() {
            let way_out = format!("If so, Ctrl-Y copies them to a new {roll}.");
            paragraphs.push(wrapped(&way_out, theme::PLAIN, width));
        }
        if let Some((heading, text)) = &self.report.luck {
            paragraphs.push(headed(heading, text, width));
        }
        if let Some(figures) = &answers.figures {
            paragraphs.push(wrapped(figures, theme::QUIET, width));
        }
        paragraphs
    }
}

/// A paragraph that starts with an accented word, so that it is found without a gap above it.
fn headed(heading: &'static str, text: &str, width: u16) -> Lines {
    let mut lines = wrapped(&format!("{heading} {text}"), theme::PLAIN, width);
    if let Some(rest) = lines[0].to_string().strip_prefix(heading) {
        lines[0] = Line::from(vec![
            Span::styled(heading, theme::KEY),
            rest.to_owned().into(),
        ]);
    }
    lines
}

impl Widget for VerdictPane<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let fairness = self.report.die.figures();
        let mut block = panel::padded("Is it fair?");
        if fairness.tally.n() > 0 {
            let Label { text, tone } = label(&self.report.die);
            block = block
                .title(panel::remark(text).style(theme::PLAIN.not_dim().patch(style_of(tone))));
        }
        let inner = block.inner(area);
        let room = usize::from(inner.height);
        let mut paragraphs = self.paragraphs(inner.width);
        let mut lines = Vec::new();
        let with_gaps: usize = paragraphs.iter().map(|lines| lines.len() + 1).sum();
        if with_gaps <= room + 1 {
            // It explains the verdict, so it waits for one, or for the first throw.
            if self.report.answers.figures.is_some() || fairness.tally.n() == 0 {
                paragraphs.push(wrapped(METHOD, theme::QUIET, inner.width));
            }
            for paragraph in paragraphs {
                if lines.len() + paragraph.len() <= room {
                    lines.extend(paragraph);
                    lines.push(Line::default());
                }
            }
        } else {
            for paragraph in paragraphs {
                let overflows = lines.len() + paragraph.len() > room;
                if !overflows || lines.is_empty() {
                    lines.extend(paragraph);
                }
                if overflows {
                    block = block.title_bottom(panel::remark(self.more));
                    break;
                }
            }
        }
        Paragraph::new(lines).block(block).render(area, buffer);
    }
}
