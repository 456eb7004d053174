//! What surrounds every screen: the tab bar, the footer and the "too small" notice.

use clap::ValueEnum;
use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use super::keys::Binding;
use super::screen::Lab;
use super::screens::Screens;
use super::theme;
use crate::launch::ScreenId;

const SMALLEST: Size = Size::new(60, 16);
/// Room kept for the die and the seed, so that the tabs stay put from screen to screen.
const USUAL_NOTES: usize = 18;

pub fn draw_if_too_small(frame: &mut Frame) -> bool {
    let area = frame.area();
    let too_small = area.width < SMALLEST.width || area.height < SMALLEST.height;
    if too_small {
        let notice =
            format!("Terminal too small: dicelab needs {SMALLEST}. Nothing is lost; Ctrl-C quits.");
        frame.render_widget(Paragraph::new(notice).wrap(Wrap { trim: true }), area);
    }
    too_small
}

pub fn draw_tabs(frame: &mut Frame, area: Rect, screens: &Screens, current: ScreenId, lab: &Lab) {
    let tab = |&id: &ScreenId| match screens.tab(id).title() {
        title if id == current => Span::styled(format!("[{title}]"), theme::SELECTED),
        title => Span::raw(format!(" {title} ")),
    };
    let mut tabs = Line::from_iter(ScreenId::value_variants().iter().map(tab));

    // The notes on the right, most needed first.
    let die = (current != ScreenId::Odds).then(|| Span::raw(lab.sides().to_string()));
    let unsaved = lab
        .hand
        .trouble()
        .map(|_| Span::styled("not saved", theme::ERROR));
    let seed = screens
        .tab(current)
        .seed()
        .map(|seed| Span::raw(format!("seed {seed}")));
    let mut notes = Line::default();
    for note in [unsaved, die, seed].into_iter().flatten() {
        let gap = if notes.spans.is_empty() { "" } else { " · " };
        if tabs.width() + notes.width() + gap.chars().count() + note.width() < area.width.into() {
            notes.extend([Span::styled(gap, theme::QUIET), note]);
        }
    }
    notes.push_span(" ");
    let name = Span::styled(" dicelab  ", theme::STRONG);
    if name.width() + tabs.width() + notes.width().max(USUAL_NOTES) < area.width.into() {
        tabs.spans.insert(0, name);
    }
    frame.render_widget(tabs, area);
    frame.render_widget(notes.right_aligned(), area);
}

/// Shows the keys that work now. Where room is short, `Ctrl-` becomes `^`, and then the screen's last keys go.
pub fn draw_footer(frame: &mut Frame, area: Rect, [own, global]: &[Vec<Binding<bool>>; 2]) {
    let hints = |table: &[Binding<bool>]| table.iter().filter_map(hint).collect::<Vec<_>>();
    let (own, global) = (hints(own), hints(global));
    let line =
        |shown: usize, ctrl: &str| -> Line {
            let spans = own[..shown].iter().chain(&global).enumerate().flat_map(
                |(position, (keys, label))| {
                    let gap = if position == 0 { " " } else { "  " };
                    [
                        Span::raw(gap),
                        Span::styled(keys.replace("Ctrl-", ctrl), theme::KEY),
                        Span::raw(format!(" {label}")),
                    ]
                },
            );
            spans.collect()
        };
    let shorter = (0..=own.len()).rev().map(|shown| line(shown, "^"));
    let fitting = std::iter::once(line(own.len(), "Ctrl-"))
        .chain(shorter)
        .find(|line| line.width() <= area.width.into());
    frame.render_widget(fitting.unwrap_or_default(), area);
}

fn hint(binding: &Binding<bool>) -> Option<(String, &'static str)> {
    let working = binding
        .keys
        .iter()
        .filter(|(_, works)| *works)
        .map(|(key, _)| key.to_string());
    let keys: String = working.take(if binding.paired { 2 } else { 1 }).collect();
    (!keys.is_empty() && !binding.label.is_empty()).then_some((keys, binding.label))
}
