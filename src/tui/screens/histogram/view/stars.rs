//! The counts as rows of stars.

use std::borrow::Cow;

use ratatui::Frame;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};

use crate::tui::screens::histogram::tray::{Part, Tray};
use crate::tui::widgets::list::{self, Anchor};
use crate::tui::widgets::panel;
use crate::wording::stars;

pub fn draw(frame: &mut Frame, area: Rect, tray: &Tray) {
    let parts: &[(Part, &str)] = if tray.is_pair() {
        &[
            (Part::Faces, stars::FACES_HEADING),
            (Part::Totals, stars::SUMS_HEADING),
        ]
    } else {
        &[(Part::Totals, "Totals")]
    };
    let rows: Vec<Vec<String>> = parts
        .iter()
        .map(|&(part, _)| stars::rows(tray.tally(part)))
        .collect();
    let width =
        |rows: &Vec<String>| Fill(rows.iter().map(String::len).fold(20, usize::max) as u16 + 3);
    let places = Layout::horizontal(rows.iter().map(width)).split(area);
    for ((&(part, heading), rows), &place) in parts.iter().zip(&rows).zip(places.iter()) {
        let wrapped: Vec<_> = rows.iter().map(|row| wrapped(row, place.width)).collect();
        let anchor = if tray.focus == part {
            Anchor::Selected(
                wrapped[..tray.cursor_index(part)]
                    .iter()
                    .map(Vec::len)
                    .sum(),
            )
        } else {
            Anchor::Near(0)
        };
        let lines = wrapped.concat();
        let line = |index: usize| lines[index].clone().into();
        list::draw(
            frame,
            place,
            panel::titled(heading),
            lines.len(),
            anchor,
            line,
        );
    }
}

/// A row too long for the panel goes on below its first star, so that no star is lost.
fn wrapped(row: &str, panel_width: u16) -> Vec<Cow<'_, str>> {
    let room = usize::from(panel_width).saturating_sub(3);
    match row.find('*') {
        Some(lead) if row.len() > room && lead < room => {
            let (first, rest) = row.split_at(room);
            let further = rest.as_bytes().chunks(room - lead);
            let further =
                further.map(|stars| format!("{:lead$}{}", "", "*".repeat(stars.len())).into());
            std::iter::once(first.into()).chain(further).collect()
        }
        _ => vec![row.into()],
    }
}
