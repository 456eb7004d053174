//! Lays out the Throws screen: a view's picture at the left, and the entry above its words.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Padding, Row, Table};

use super::entry::Entry;
use super::entry_view;
use super::report::Report;
use crate::chart::View;
use crate::stats::Finding;
use crate::text::{counted, sentence};
use crate::tui::widgets::{self, Anchor, Prose, chart, list, panel};
use crate::tui::{Lab, theme};
use crate::wording::verdict::{Conclusion, details, faces};

const WIDEST_WORDS: u16 = 56;

pub fn draw(frame: &mut Frame, area: Rect, entry: &Entry, view: View, lab: &Lab) {
    let (report, die) = (&entry.report, &entry.report.die);
    let words_width = (area.width / 2).clamp(34, WIDEST_WORDS);
    let [picture, right] = Layout::horizontal([Fill(1), Length(words_width)]).areas(area);
    let words = entry_view::draw(frame, right, entry, lab);

    let block = panel::titled(counted(die.tally().n(), "throw"));
    match view {
        View::Details => {
            let anchor = entry.cursor.map_or(Anchor::Near(0), Anchor::Selected);
            list::draw_table(frame, picture, block, &faces::ranges(die), anchor, 0);
        }
        View::OverTime => match report.over_time() {
            Ok(plot) => chart::plot(frame, picture, panel::titled("The average so far"), plot),
            Err(why) => {
                let text = Prose::of(sentence(why), theme::PLAIN);
                panel::draw_prose(frame, picture, block.padding(Padding::uniform(1)), &text);
            }
        },
        _ => widgets::faces::draw(frame, picture, block, die, entry.cursor),
    }

    let lead = u16::from(view != View::Details && words.height > 14);
    let block = panel::bare().padding(Padding::new(1, 1, lead, 0));
    let inner = panel::draw(frame, words, block);
    panel::draw_views(frame, words, View::OF_A_DIE, view);
    let below = in_words(report, view, entry.cursor).draw_spaced(frame, inner);
    let is_tested = die
        .upheld()
        .is_none_or(|upheld| upheld.finding() != Finding::TooFew);
    if view == View::Answer && is_tested {
        let figures = faces::figures(die);
        let rows = figures.rows.iter().map(|row| {
            let [name, figure, fair] = [0, 1, 2]
                .map(|column| Line::styled(&row[column].text, theme::of(row[column].tone)));
            Row::new([name, figure.right_aligned(), fair])
        });
        let widths = figures.widths().into_iter().map(|width| width as u16);
        frame.render_widget(Table::new(rows, widths).column_spacing(3), below);
    }
}

fn in_words(report: &Report, view: View, cursor: Option<usize>) -> Prose {
    let die = &report.die;
    if die.tally().n() == 0 {
        return Prose::of("No throws yet", theme::STRONG)
            .with("Throw your die, and type what comes up.", theme::PLAIN);
    }
    let conclusion = Conclusion::of(die);
    let headline = Prose::of(&conclusion.headline, theme::of(conclusion.tone).bold());
    let face = cursor.map(|index| die.tally().totals().as_slice()[index]);
    match (view, die.upheld(), face) {
        (View::Details, Some(upheld), _) => {
            Prose::all(details::paragraphs(&die.roll, upheld), theme::PLAIN)
                .with_all(report.luck(), theme::PLAIN)
        }
        (View::OverTime, Some(upheld), _) => {
            let average = format!("Average {} so far", die.tally().average(2));
            let worth = details::worth((&die.roll).into(), upheld);
            Prose::of(average, theme::STRONG).with_all(worth, theme::PLAIN)
        }
        (_, Some(_), Some(face)) => headline.with(faces::reading(die, face), theme::PLAIN),
        _ => {
            let way_out = die
                .likelier_roll()
                .map(|roll| format!("If so, Ctrl-Y copies them to a new {roll}."));
            headline
                .with(conclusion.words(), theme::PLAIN)
                .with_all(way_out, theme::PLAIN)
                .with_all(&report.tonight, theme::PLAIN)
        }
    }
}

pub fn draw_without_die(frame: &mut Frame, area: Rect, lab: &Lab) {
    let reason = lab.chosen.thrown().and_then(|roll| roll.as_ref().err());
    let text = Prose::all(reason.map(sentence), theme::PLAIN).with(
        "Press Enter to choose a die, or e for another roll.",
        theme::PLAIN,
    );
    panel::modal_prose(frame, area, "Pick a real die", &text);
}
