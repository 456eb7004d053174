//! A row of dice to choose from.

use ratatui::text::{Line, Span, Text};

use crate::rolling::Sides;
use crate::tui::theme;

pub const STANDARD_MARK: &str = "◆";

/// The numbers of sides with the chosen one in brackets, above marks for the standard dice.
pub fn rows(chosen: Sides, width: u16) -> Text<'static> {
    let choices = Vec::from_iter(Sides::rollable());
    let digits: usize = choices
        .iter()
        .map(|sides| sides.get().to_string().len())
        .sum();
    let gap = (usize::from(width).saturating_sub(digits + 1) / choices.len()).clamp(1, 5);
    let mut numbers = Line::default();
    let mut marks = String::new();
    let mut closes_bracket = false;
    for sides in choices {
        let number = sides.get().to_string();
        let lead = if numbers.spans.is_empty() { 1 } else { gap };
        let mark = if sides.is_standard() {
            STANDARD_MARK
        } else {
            ""
        };
        marks += &format!("{mark:>0$}", lead + number.len());
        // The brackets stand in the gaps, so that nothing moves.
        numbers.push_span(" ".repeat(
            lead.saturating_sub(usize::from(closes_bracket) + usize::from(sides == chosen)),
        ));
        closes_bracket = sides == chosen;
        numbers.push_span(match (sides == chosen, sides.is_standard()) {
            (true, _) => Span::styled(format!("[{number}]"), theme::SELECTED),
            (false, true) => Span::styled(number, theme::STRONG),
            (false, false) => Span::raw(number),
        });
    }
    Text::from(vec![numbers, Line::styled(marks, theme::BAR)])
}
