//! The help: the keys that work now, any of which can be run from it, and what the screen is for.

mod pages;
mod subject;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Paragraph};

pub use self::subject::Subject;
use super::keys::{Binding, DOWN, ENTER, ESC, Key, LEFT, Move, RIGHT, UP, action_for};
use super::theme;
use super::widgets::{list, panel};

/// What the bars, the border and its padding take from the terminal.
const SURROUND: Size = Size::new(4, 4);
/// From this width on, the keys stay in view beside the other pages.
const SIDE_BY_SIDE: u16 = 140;

#[derive(Clone, Copy, Debug)]
pub enum HelpAction {
    Close,
    Run,
    Upright(Move),
    Turn(Move),
}

#[derive(Clone, Copy, Debug)]
pub enum HelpOutcome {
    StayOpen,
    Close,
    /// Do what this key does outside the help.
    Run(Key),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Keys,
    Reference,
    About,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Help {
    page: Page,
    /// Among the commands. One past the last shows the end of the list.
    selected: Option<usize>,
    /// Of a page of text.
    scroll: usize,
}

impl Help {
    /// The keys of the page in view.
    pub fn keys(&self) -> Vec<Binding<HelpAction>> {
        let (moving, enter) = match (self.page, self.selected) {
            (Page::Keys, Some(_)) => ("select", "run it"),
            (Page::Keys, None) => ("select a command", ""),
            _ => ("scroll", ""),
        };
        let [upright, long @ ..] =
            Move::bindings([UP, DOWN], moving, "Select a command, or scroll");
        let turn = [(LEFT, Move::By(-1)), (RIGHT, Move::By(1))];
        let mut keys = vec![
            Binding::new(&[ESC], HelpAction::Close, "close", "Close the help"),
            upright.map(HelpAction::Upright),
            Binding::new(&[ENTER], HelpAction::Run, enter, "Run the selected command"),
            Binding::pair(turn, "page", "Turn the page").map(HelpAction::Turn),
        ];
        keys.extend(long.map(|binding| binding.map(HelpAction::Upright)));
        keys
    }

    pub fn press(&mut self, key: Key, subject: &Subject, terminal: Size) -> HelpOutcome {
        let Some(action) = action_for(self.keys(), key) else {
            let is_command = subject.commands().any(|row| row.keys.contains(&key));
            return if is_command {
                HelpOutcome::Run(key)
            } else {
                HelpOutcome::StayOpen
            };
        };
        match (action, self.page) {
            (HelpAction::Run, Page::Keys) => {
                let command = self
                    .selected
                    .and_then(|index| subject.commands().nth(index));
                return command.map_or(HelpOutcome::Close, |row| HelpOutcome::Run(row.keys[0]));
            }
            (HelpAction::Close | HelpAction::Run, _) => return HelpOutcome::Close,
            (HelpAction::Upright(step), Page::Keys) => {
                self.selected = Some(match (self.selected, step) {
                    (None, Move::By(_)) => 0,
                    (index, _) => step.apply(index.unwrap_or(0), subject.commands().count() + 1),
                });
            }
            (HelpAction::Upright(step), _) => {
                let lines = self.text(subject, terminal.width.saturating_sub(SURROUND.width));
                let room = terminal.height.saturating_sub(SURROUND.height);
                let hidden = lines.len().saturating_sub(room.into());
                self.scroll = step.apply(self.scroll.min(hidden), hidden + 1);
            }
            (HelpAction::Turn(step), _) => {
                let pages = page_titles(subject);
                let index = pages
                    .iter()
                    .position(|&(page, _)| page == self.page)
                    .unwrap_or(0);
                self.page = pages[step.apply(index, pages.len())].0;
                self.scroll = 0;
            }
        }
        HelpOutcome::StayOpen
    }

    /// The page that is not the keys.
    fn text(&self, subject: &Subject, width: u16) -> Vec<Line<'static>> {
        match subject.reference {
            Some(reference) if self.page != Page::About => pages::reference(reference, width),
            _ => pages::about(subject, width),
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, subject: &Subject) {
        let block =
            panel::padded(format!("Help: {}", subject.title)).title(self.page_tabs(subject));
        if self.page != Page::Keys {
            let lines = self.text(subject, panel::text_width(area));
            return draw_lines(frame, area, block, lines, self.scroll);
        }
        let beside = if area.width >= SIDE_BY_SIDE {
            area.width / 2
        } else {
            0
        };
        let [left, right] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(beside)]).areas(area);
        let page = pages::keys(subject, self.selected, panel::text_width(left));
        let scroll = match (self.selected, page.selected_line) {
            (None, _) => 0,
            (_, Some(line)) => line.saturating_sub(usize::from(left.height / 2)),
            (Some(_), None) => page.lines.len(),
        };
        draw_lines(frame, left, block, page.lines, scroll);
        if !right.is_empty() {
            let width = panel::text_width(right);
            let mut lines = pages::about(subject, width);
            if let Some(reference) = subject.reference {
                lines.extend([
                    Line::default(),
                    Line::styled(reference.title, theme::STRONG),
                ]);
                lines.extend(pages::reference(reference, width));
            }
            frame.render_widget(Paragraph::new(lines).block(panel::padded("About")), right);
        }
    }

    fn page_tabs(&self, subject: &Subject) -> Line<'static> {
        let tabs = page_titles(subject).into_iter().map(|(page, title)| {
            if page == self.page {
                Span::styled(format!("[{title}]"), theme::SELECTED)
            } else {
                Span::raw(format!(" {title} "))
            }
        });
        tabs.collect::<Line>()
            .style(theme::PLAIN.not_dim())
            .right_aligned()
    }
}

fn page_titles(subject: &Subject) -> Vec<(Page, &'static str)> {
    let mut titles = vec![(Page::Keys, "Keys")];
    titles.extend(
        subject
            .reference
            .map(|reference| (Page::Reference, reference.title)),
    );
    titles.push((Page::About, "About"));
    titles
}

fn draw_lines(frame: &mut Frame, area: Rect, block: Block, lines: Vec<Line>, scroll: usize) {
    let inner = panel::draw(frame, area, block);
    let scroll = scroll.min(lines.len().saturating_sub(inner.height.into()));
    list::draw_scrollbar(frame, area, scroll, lines.len());
    frame.render_widget(Paragraph::new(lines).scroll((scroll as u16, 0)), inner);
}
