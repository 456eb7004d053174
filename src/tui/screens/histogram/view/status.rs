//! The panel at the top: the question or the progress, and a sentence about the view.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Block;

use crate::chart::View;
use crate::runs::Counted;
use crate::stats::Relation;
use crate::text::{counted, printable, shortened};
use crate::tui::screens::histogram::state::Histogram;
use crate::tui::widgets::{Prose, gauge, panel};
use crate::tui::{Lab, theme};
use crate::wording::histogram::{
    CLOSING_IN, PILING_UP, average, hits, labels, pairs_making, reading,
};

const MOST_MESSAGE_ROWS: u16 = 4;

/// Draws the panel at the top of `area`, and returns the rest.
pub fn draw(frame: &mut Frame, area: Rect, screen: &Histogram, lab: &Lab) -> Rect {
    let width = panel::text_width(area);
    let message = message(screen, lab);
    let rows = message.height(width).clamp(1, MOST_MESSAGE_ROWS);
    let [top, rest] = Layout::vertical([Length(rows + 3), Fill(1)]).areas(area);
    let [first, below] =
        Layout::vertical([Length(1), Fill(1)]).areas(panel::draw(frame, top, block(screen, width)));
    message.draw(frame, below);

    let run = screen.run();
    let totals = run.totals();
    let headline =
        hits(run.theory, run.counts).unwrap_or_else(|| average(&totals.tally, totals.expected));
    let [left, right] = Layout::horizontal([Fill(1), Length(headline.len() as u16)])
        .spacing(2)
        .areas(first);
    match (&screen.question, &screen.mystery, &screen.runs.live) {
        (Some(question), ..) => {
            question.draw(frame, first, "How many rolls?", !lab.is_covered);
        }

        (None, None, None) => {
            frame.render_widget("Nothing is rolled yet. Type a number of rolls.", first)
        }
        (None, mystery, live) => {
            match live.as_ref().filter(|_| mystery.is_none()) {
                Some(live) => frame.render_widget(
                    gauge::of_count(run.rolls(), live.asked_for.get(), "roll"),
                    left,
                ),
                None => frame.render_widget(counted(run.rolls(), "roll"), left),
            }
            frame.render_widget(Line::styled(headline, theme::STRONG), right);
        }
    }
    rest
}

fn block(screen: &Histogram, width: u16) -> Block<'static> {
    let runs = &screen.runs;
    let name = match (&screen.mystery, runs.setup.theory.sides()) {
        (Some(mystery), _) => format!("Mystery {}", mystery.die.sides),
        (None, Some(sides)) => format!("Two {sides}"),
        (None, None) => runs.setup.theory.name(),
    };
    let live = runs.live.as_ref().filter(|_| screen.mystery.is_none());
    let state = live.map_or(String::new(), |live| {
        let outlook = live.outlook.clone().filter(|_| runs.playback.is_moving());
        outlook.unwrap_or(runs.playback.status())
    });
    let room = usize::from(width).saturating_sub(state.len() + 3);
    panel::padded(shortened(&printable(&name), room)).title(panel::remark(state))
}

fn message(screen: &Histogram, lab: &Lab) -> Prose {
    if let Some(note) = &lab.note {
        return note.prose();
    }
    if let Some(question) = &screen.question {
        return question
            .message("Try 10, then 1,000, then 1,000,000: the bars close in on the lines.");
    }
    let run = screen.run();
    if let Some(mystery) = &screen.mystery {
        return match mystery.truth() {
            Some([what, shown]) => Prose::of(what, theme::STRONG).with(shown, theme::PLAIN),
            None if run.rolls() == 0 => Prose::of(
                "This die may be loaded. Roll it until you dare to guess.",
                theme::PLAIN,
            ),
            None => {
                let face = mystery.cursor as i64 + 1;
                let words = reading(&run.totals(), face, Some(&face.to_string()));
                Prose::of(words, theme::PLAIN)
            }
        };
    }
    let at = |(part, place): (Counted, usize)| {
        let total = part.tally.totals().as_slice()[place];
        let labels = run.theory.expression().map(labels).unwrap_or_default();
        reading(&part, total, labels.get(&total))
    };
    let text = match (screen.view, run.theory.sides()) {
        (View::Pairs, Some(sides)) => {
            let sum = screen.runs.total();
            let chance = screen.runs.setup.odds.chance(Relation::Exactly, sum);
            let (pairs, chance) = (pairs_making(sum, sides), chance.percent_to(1));
            format!("{pairs}, so it is expected {chance} of the time.")
        }
        (View::Average, _) => CLOSING_IN.to_owned(),
        (View::Samples, _) => PILING_UP.to_owned(),
        _ => at(screen.runs.cursor()),
    };
    let notes = run.theory.expression().map(|roll| roll.other_readings());
    Prose::of(text, theme::PLAIN).with_all(notes.unwrap_or_default(), theme::QUIET)
}
