//! Shares an area among a die's faces, its verdict and its plots.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::content::Report;
use super::faces::{self, CHART_HEIGHT, Faces};
use super::verdict::VerdictPane;
use super::view::View;
use crate::chart::thrown;
use crate::text::counted;
use crate::tui::widgets::panel;
use crate::wording::verdict::{face_reading, summary};

/// From this width on, the faces stand beside the verdict.
const WIDE: u16 = 76;
const WIDEST_VERDICT: u16 = 84;
/// Enough for any verdict at that width. A fixed height keeps the plots from jumping.
const ROOMY_VERDICT: u16 = 18;
/// The least size at which a plot is worth its room.
const PLOT_WIDTH: u16 = 44;
const PLOT_HEIGHT: u16 = 10;

/// A report as it is to be shown.
pub struct Panes<'a> {
    pub report: &'a Report,
    pub view: View,
    pub cursor: Option<i64>,
    /// What to do before the first throw.
    pub advice: Option<&'a str>,
}

/// Where each pane goes. One without room has an empty area.
#[derive(Default)]
pub struct Places {
    /// For the screen's own panel. Only the verdict in full can crowd it out.
    pub own: Rect,
    faces: Rect,
    verdict: Rect,
    plots: Rect,
}

impl Places {
    /// The summary goes on the border of the faces if they have the whole width.
    fn are_stacked(&self) -> bool {
        self.faces.x == self.verdict.x
    }
}

impl<'a> Panes<'a> {
    pub fn with_advice(mut self, advice: &'a str) -> Self {
        self.advice = Some(advice);
        self
    }

    /// Leaves a place for a panel of the screen's, whose height may depend on its width.
    pub fn arrange(&self, area: Rect, own_height: impl Fn(u16) -> u16) -> Places {
        let [own, rest] = Layout::vertical([Length(own_height(area.width)), Fill(1)]).areas(area);
        let mut places = Places {
            own,
            ..Places::default()
        };
        match self.view {
            View::Verdict if self.verdict(None).height(area.width) > rest.height => {
                places.own = Rect::default();
                places.verdict = area;
            }
            View::Verdict => places.verdict = rest,
            View::Charts => places.plots = rest,
            View::Overview if self.fit_side_by_side(area, &own_height) => {
                return self.side_by_side(area, own_height);
            }
            View::Overview => return self.stacked(own, rest),
        }
        places
    }

    fn fit_side_by_side(&self, area: Rect, own_height: impl Fn(u16) -> u16) -> bool {
        let width = verdict_width(area);
        let verdict_height = self.verdict(Some(self.summary())).least_height(width);
        area.width >= WIDE
            && area.height >= self.faces() + 2
            && area.height >= own_height(width) + verdict_height
    }

    fn side_by_side(&self, area: Rect, own_height: impl Fn(u16) -> u16) -> Places {
        let width = verdict_width(area);
        let own_height = own_height(width);
        let spare = area
            .height
            .saturating_sub((own_height + ROOMY_VERDICT).max(self.faces() + 2));
        let plots_height = if self.has_plots() && spare >= PLOT_HEIGHT {
            spare.min(area.height / 2)
        } else {
            0
        };
        let [top, mut plots] = Layout::vertical([Fill(1), Length(plots_height)]).areas(area);
        let [mut faces, right] = Layout::horizontal([Fill(1), Length(width)]).areas(top);
        let [own, verdict] = Layout::vertical([Length(own_height), Fill(1)]).areas(right);
        let faces_height = (self.faces() + 2).max(faces.height / 2);
        if self.has_plots()
            && plots.is_empty()
            && faces.width >= PLOT_WIDTH
            && faces.height >= faces_height + PLOT_HEIGHT
        {
            [faces, plots] = Layout::vertical([Length(faces_height), Fill(1)]).areas(faces);
        }
        Places {
            own,
            faces,
            verdict,
            plots,
        }
    }

    fn stacked(&self, own: Rect, area: Rect) -> Places {
        let verdict = self.verdict(None);
        let faces_height = faces::least_height(&self.report.die, area.width).min(CHART_HEIGHT);
        let verdict_height = verdict
            .height(area.width)
            .min(area.height.saturating_sub(faces_height))
            .max(verdict.least_height(area.width));
        let spare = area.height.saturating_sub(verdict_height);
        let plots_height = if self.has_plots() && spare >= 2 * PLOT_HEIGHT + 2 {
            spare * 9 / 20
        } else {
            0
        };
        let heights = [Fill(1), Length(verdict_height), Length(plots_height)];
        let [faces, verdict, plots] = Layout::vertical(heights).areas(area);
        Places {
            own,
            faces,
            verdict,
            plots,
        }
    }

    pub fn render(&self, places: &Places, buffer: &mut Buffer) {
        let die = &self.report.die;
        let (remark, lead) = match self.view {
            View::Overview if places.are_stacked() => (Some(self.summary()), None),
            View::Overview => (None, Some(self.summary())),
            View::Verdict | View::Charts => (None, None),
        };
        let faces = Faces {
            die,
            title: counted(die.tally().n(), "throw"),
            remark,
            cursor: self.cursor,
        };
        faces.render(places.faces, buffer);
        self.verdict(lead).render(places.verdict, buffer);
        if !places.plots.is_empty() {
            self.render_plots(places.plots, buffer);
        }
    }

    fn render_plots(&self, area: Rect, buffer: &mut Buffer) {
        let die = &self.report.die;
        let Some(course) = &self.report.course else {
            if die.tally().n() > 0 {
                return thrown::shares(die).render(area, buffer);
            }
            let text =
                Paragraph::new("The average and the evidence are plotted here as you throw.");
            let block = panel::padded("No throws yet");
            return text.wrap(Wrap::default()).block(block).render(area, buffer);
        };
        let [average, evidence] = if area.height >= 2 * PLOT_HEIGHT && area.width < 2 * PLOT_WIDTH {
            Layout::vertical([Fill(1); 2]).areas(area)
        } else if area.width >= 2 * PLOT_WIDTH || self.view == View::Charts {
            Layout::horizontal([Fill(1); 2]).areas(area)
        } else {
            return course.average.render(area, buffer);
        };
        course.average.render(average, buffer);
        course.evidence.render(evidence, buffer);
    }

    /// Without the order of the throws, a small die has the ranges of its faces instead.
    fn has_plots(&self) -> bool {
        let has_ranges = self.report.die.tally().n() > 1 && self.faces() + 4 <= PLOT_HEIGHT;
        self.report.course.is_some() || (has_ranges && self.report.die.upheld().is_some())
    }

    fn verdict(&self, summary: Option<String>) -> VerdictPane<'_> {
        let die = &self.report.die;
        let reading = (self.cursor).and_then(|face| face_reading(&die.roll, die.figures(), face));
        VerdictPane {
            report: self.report,
            lead: reading.or(summary),
            advice: self.advice,
            more: match self.view {
                View::Overview => "… ^V for more",
                View::Verdict | View::Charts => "…",
            },
        }
    }

    fn summary(&self) -> String {
        summary(&self.report.die.roll, self.report.die.tally())
    }

    fn faces(&self) -> u16 {
        self.report.die.roll.totals().count() as u16
    }
}

fn verdict_width(area: Rect) -> u16 {
    (area.width / 2 + 6).min(WIDEST_VERDICT)
}
