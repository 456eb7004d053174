//! Draws the Histogram screen, as bars or as stars.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::{Chart, Histogram, Question, View};
use crate::rolling::pairs::PairTally;
use crate::rolling::simulation::Milestone;
use crate::stats::distribution::{Distribution, Relation};
use crate::stats::tally::Tally;
use crate::text::{grouped, trimmed};
use crate::tui::widgets::bars::{self, Bars};
use crate::tui::widgets::list::{self, Anchor};
use crate::tui::widgets::prose::Prose;
use crate::tui::widgets::{distance, panel, progress};
use crate::tui::{files, theme};
use crate::wording::stars;

/// With fewer rows, only the chart with the cursor is shown.
const ROWS_FOR_BOTH: u16 = 16;
const ROLLS_HINT: &str = "Try 10, then 1,000, then 1e9: the bars close in on the lines.";

/// One chart's data.
struct Series<'a> {
    chart: Chart,
    observed: &'a Tally,
    expected: Distribution,
    /// `None` unless this chart has the focus.
    cursor: Option<usize>,
}

pub fn draw(frame: &mut Frame, area: Rect, screen: &Histogram) {
    let none = PairTally::new(screen.sides);
    let tally = screen
        .run
        .as_ref()
        .and_then(|run| run.pairs())
        .unwrap_or(&none);
    let series = [
        (Chart::Faces, &tally.faces, 1),
        (Chart::Sums, &tally.sums, 2),
    ]
    .map(|(chart, observed, dice)| {
        let cursor = (screen.focus == chart && screen.question.is_none())
            .then_some(screen.cursors[chart as usize]);
        Series {
            chart,
            observed,
            expected: crate::odds::of_dice(dice, screen.sides.get()),
            cursor,
        }
    });
    let focus = screen.focus as usize;
    let message = match (&screen.question, &screen.note) {
        (Some((Question::RollCount, field)), _) => field.message(ROLLS_HINT),
        (Some((Question::File, field)), _) => field.message(files::FOLDER_HINT),
        (None, Some(note)) => note.prose(),
        (None, None) => {
            Prose::default().with(series[focus].figures(screen.cursors[focus]), theme::PLAIN)
        }
    };
    let [top, charts] = Layout::vertical([
        Length(message.height(panel::text_width(area)).min(3) + 3),
        Fill(1),
    ])
    .areas(area);
    draw_status(frame, top, screen, &message);

    let [faces, sums] = &series;
    if screen.view == View::Stars {
        return draw_stars(frame, charts, &series);
    }
    if charts.height < ROWS_FOR_BOTH {
        return series[focus].draw_bars(frame, charts);
    }
    let [upper, lower] = Layout::vertical([Fill(8), Fill(9)]).areas(charts);
    let [left, right] = Layout::horizontal([Fill(1), Length(area.width * 3 / 8)]).areas(upper);
    faces.draw_bars(frame, left);
    sums.draw_bars(frame, lower);
    let milestones = screen
        .run
        .iter()
        .flat_map(|run| run.snapshot.milestones.clone())
        .chain([Milestone::of(&tally.sums, sums.expected.shares())]);
    distance::draw(
        frame,
        right,
        milestones,
        screen.run.as_ref().map_or(1_000, |run| run.total()),
    );
}

fn draw_status(frame: &mut Frame, area: Rect, screen: &Histogram, message: &Prose) {
    let mut block = panel::padded(format!("Two {}", screen.sides));
    if let Some(run) = &screen.run {
        let outlook = run.outlook.clone().filter(|_| screen.playback.is_moving());
        block = block.title(panel::remark(
            outlook.unwrap_or_else(|| screen.playback.status()),
        ));
    }
    let inner = panel::draw(frame, area, block);
    let below = match (&screen.question, &screen.run) {
        (Some((Question::RollCount, field)), _) => {
            field.draw(frame, inner, "How many rolls?", true)
        }
        (Some((Question::File, field)), _) => {
            field.draw(frame, inner, files::EXPORT_QUESTION, true)
        }
        (None, Some(run)) => {
            let total = crate::text::count::RollCount::new(run.total());
            let [gauge, below] = Layout::vertical([Length(1), Fill(1)]).areas(inner);
            if let Some(total) = total {
                let done = run.snapshot.counts.rolls();
                frame.render_widget(
                    progress::Progress {
                        done,
                        total,
                        noun: "roll",
                    },
                    gauge,
                );
            }
            below
        }
        (None, None) => {
            return Prose::default()
                .with("Nothing rolled yet. Type a number of rolls.", theme::PLAIN)
                .draw(frame, inner);
        }
    };
    message.draw(frame, below);
}

fn draw_stars(frame: &mut Frame, area: Rect, series: &[Series; 2]) {
    let rows = series.each_ref().map(|series| stars::rows(series.observed));
    let widths = rows
        .each_ref()
        .map(|rows| Fill(rows.iter().map(String::len).fold(20, usize::max) as u16 + 3));
    for ((series, rows), &area) in series
        .iter()
        .zip(rows)
        .zip(Layout::horizontal(widths).split(area).iter())
    {
        // A row too long for the panel goes on below, so that no star is lost.
        let options = textwrap::Options::new(
            usize::from(area.width)
                .saturating_sub(3)
                .max(stars::INDENT.len() + 1),
        )
        .subsequent_indent(stars::INDENT);
        let wrapped: Vec<Vec<_>> = rows
            .iter()
            .map(|row| textwrap::wrap(row, &options))
            .collect();
        let anchor = series.cursor.map_or(Anchor::Near(0), |cursor| {
            Anchor::Selected(wrapped[..cursor].iter().map(Vec::len).sum())
        });
        let lines = wrapped.concat();
        list::draw(
            frame,
            area,
            panel::titled(series.heading()),
            lines.len(),
            anchor,
            |index| lines[index].clone().into(),
        );
    }
}

impl Series<'_> {
    fn heading(&self) -> &'static str {
        if self.chart == Chart::Faces {
            stars::FACES_HEADING
        } else {
            stars::SUMS_HEADING
        }
    }

    fn noun(&self) -> &'static str {
        if self.chart == Chart::Faces {
            "Face"
        } else {
            "Sum"
        }
    }

    fn draw_bars(&self, frame: &mut Frame, area: Rect) {
        let nouns = self.noun().to_lowercase() + "s";
        let block =
            panel::titled(format!("{}: {nouns}", self.heading())).title(bars::legend("expected"));
        Bars {
            cursor: self.cursor,
            ..Bars::observed(self.observed, self.expected.shares())
        }
        .draw(frame, area, block, &nouns);
    }

    /// "Sum 7: 171 (17.1%), expected 166.7 (16.7%), off by +4.3".
    fn figures(&self, index: usize) -> String {
        let value = self.expected.totals().as_slice()[index];
        let (count, chance) = (
            self.observed.count(value),
            self.expected.chance(Relation::Exactly, value),
        );
        let due = chance.to_f64() * self.observed.n() as f64;
        let amount = |number: f64| {
            if due < 1_000.0 {
                trimmed(number, 1)
            } else {
                grouped(number.round())
            }
        };
        let sign = if (count as f64) < due { '-' } else { '+' };
        let observed = format!(
            "{} {value}: {} ({})",
            self.noun(),
            grouped(count),
            self.observed.share(value).percent()
        );
        format!(
            "{observed}, expected {} ({}), off by {sign}{}",
            amount(due),
            chance.percent_to(1),
            amount((count as f64 - due).abs())
        )
    }
}
