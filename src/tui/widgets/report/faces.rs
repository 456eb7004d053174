//! Every face of a die with its count, and a bar within the band of ordinary luck.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Widget};

use super::bar::{BAND, Band, Bar, FAIR_MARK, Shape};
use crate::chart::thrown::{self, FAIR_SHARE, ORDINARY_LUCK};
use crate::stats::fairness::FaceShare;
use crate::stats::scatter::usual_counts;
use crate::text::grouped;
use crate::thrown::judgement::Judgement;
use crate::tui::theme;
use crate::tui::widgets::panel;
use crate::wording::verdict::mark;

/// Narrower than this, a bar says nothing.
const SHORTEST_BAR: u16 = 8;
const THICKEST_BAR: u16 = 3;
/// " 16.7% ".
const SHARE_WIDTH: u16 = 7;
/// The least height at which upright bars can be read.
pub const CHART_HEIGHT: u16 = 9;

/// A table with bars where they fit. Failing that it is a chart, or the counts alone.
pub struct Faces<'a> {
    pub die: &'a Judgement,
    pub title: String,
    /// For the top border, where it takes the place of the legend.
    pub remark: Option<String>,
    pub cursor: Option<i64>,
}

/// The widths of a face and of its count.
#[derive(Clone, Copy)]
struct Widths {
    label: usize,
    count: usize,
}

impl Widths {
    fn of(die: &Judgement) -> Self {
        let tally = die.tally();
        let labels = tally.totals().iter().map(|face| die.roll.label(face).len());
        let counts = tally.counts().iter().map(|count| grouped(count).len());
        Self {
            label: labels.fold(1, usize::max),
            count: counts.fold(1, usize::max),
        }
    }

    /// With the cursor before them, a colon between them and a mark after them.
    fn cell(self) -> u16 {
        (self.label + self.count + 4) as u16
    }
}

/// The height of a panel of this width that shows every count.
pub fn least_height(die: &Judgement, width: u16) -> u16 {
    let columns = (width.saturating_sub(2) / Widths::of(die).cell()).max(1);
    (die.roll.totals().count() as u16).div_ceil(columns) + 2
}

impl Widget for Faces<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let inner = Block::bordered().inner(area);
        if inner.is_empty() {
            return;
        }
        let widths = Widths::of(self.die);
        let faces = self.die.roll.totals().count() as u16;
        let columns = faces.div_ceil(inner.height);
        let has_bars = inner.width / columns > widths.cell() + SHORTEST_BAR;
        if !has_bars && area.height >= CHART_HEIGHT {
            return self.render_chart(area, buffer);
        }
        let shown_columns = columns.min(inner.width / widths.cell()).max(1);
        let mut block = self.block(area.width, has_bars);
        let rows = if shown_columns < columns {
            block = block.title_bottom(panel::remark("arrows for the others"));
            inner.height
        } else {
            faces.div_ceil(columns)
        };
        block.render(area, buffer);
        self.render_table(inner, rows, shown_columns, buffer);
    }
}

impl Faces<'_> {
    fn render_chart(self, area: Rect, buffer: &mut Buffer) {
        let title = match self.remark {
            Some(remark) => format!("{}. {remark}", self.title),
            None => self.title,
        };
        let mut bars = thrown::faces(title, self.die);
        bars.cursor = self.cursor;
        bars.render(area, buffer);
    }

    fn block(&self, width: u16, has_bars: bool) -> Block<'static> {
        let mut block = panel::titled(&self.title);
        if let Some(remark) = &self.remark {
            block = block.title(panel::remark(remark));
        }
        let legend = panel::legend([
            (FAIR_MARK, theme::MARK, FAIR_SHARE),
            (BAND, theme::BAND, ORDINARY_LUCK),
        ]);
        if has_bars && self.has_band() && legend.width() + 2 <= width.into() {
            block = block.title_bottom(legend);
        }
        block
    }

    /// With fewer throws than faces, nearly any count is ordinary, and the band would fill the table.
    fn has_band(&self) -> bool {
        self.die.tally().n() >= self.die.roll.totals().count() as u64
    }

    /// Shows the page of so many rows and columns that holds the cursor.
    fn render_table(&self, area: Rect, rows: u16, columns: u16, buffer: &mut Buffer) {
        let tally = self.die.tally();
        let page = usize::from(rows * columns);
        let cursor = self.cursor.and_then(|face| tally.totals().index_of(face));
        let first = cursor.unwrap_or(0) / page * page;
        let width = area.width / columns;
        let pitch = ((area.height + 1) / rows).min(THICKEST_BAR + 2);
        let thickness = (pitch - 1).clamp(1, THICKEST_BAR);
        let height = pitch * (rows - 1) + thickness;
        let top = area.y + (area.height - height) / 2;
        let widths = Widths::of(self.die);
        let standouts = self.die.standouts();
        let longest = self.longest_bar();
        for ((face, count), index) in tally.iter().skip(first).take(page).zip(0_u16..) {
            let x = area.x + index / rows * width;
            let y = top + index % rows * pitch;
            let mut text = self.text(face, widths, &standouts);
            if width > widths.cell() + SHARE_WIDTH + 2 * SHORTEST_BAR {
                let share = format!("{:>6} ", tally.share(face).percent());
                text.push_span(Span::styled(share, theme::QUIET));
            }
            let used = text.width() as u16;
            text.render(Rect::new(x, y + (thickness - 1) / 2, width, 1), buffer);
            if width > used + SHORTEST_BAR && tally.n() > 0 {
                let chance = self.die.roll.odds().share(face);
                let bar = Bar {
                    count,
                    band: self.has_band().then(|| Band {
                        due: tally.n() as f64 * chance,
                        usual: usual_counts(tally.n(), chance),
                    }),
                    longest,
                    shape: if pitch == 1 {
                        Shape::Thin
                    } else {
                        Shape::Thick(thickness)
                    },
                    style: self.bar_style(face, &standouts),
                };
                // The band runs on through the gap below, so that all make one.
                let depth = pitch.min(top + height - y);
                bar.render(Rect::new(x + used, y, width - used - 1, depth), buffer);
            }
        }
    }

    fn text(&self, face: i64, widths: Widths, standouts: &[FaceShare]) -> Line<'static> {
        let Widths { label, count } = widths;
        let (pointer, style) = if self.cursor == Some(face) {
            ("›", theme::KEY)
        } else {
            (" ", theme::STRONG)
        };
        let sign = mark(standouts, face).map_or(" ", |(sign, _)| sign);
        let times = grouped(self.die.tally().count(face));
        Line::from(vec![
            Span::styled(
                format!("{pointer}{:>label$}", self.die.roll.label(face)),
                style,
            ),
            Span::styled(":", theme::QUIET),
            Span::raw(format!(" {times:>count$}")),
            Span::styled(sign, theme::ERROR),
        ])
    }

    fn bar_style(&self, face: i64, standouts: &[FaceShare]) -> Style {
        if self.cursor == Some(face) {
            theme::CURSOR_BAR
        } else if mark(standouts, face).is_some() {
            theme::ODD_BAR
        } else {
            theme::BAR
        }
    }

    /// The count at the right edge: beyond every bar and every band.
    fn longest_bar(&self) -> f64 {
        let tally = self.die.tally();
        let shares = self.die.roll.odds().shares();
        let commonest = shares.iter().copied().fold(0.0, f64::max);
        let usual = *usual_counts(tally.n(), commonest).end();
        1.05 * tally.counts().iter().copied().fold(usual.max(1), u64::max) as f64
    }
}
