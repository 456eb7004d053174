//! Draws the list of saved dice, under the field that narrows it.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Padding;
use unicode_width::UnicodeWidthStr;

use super::selection::{self, Selection};
use crate::saved::die::DieSummary;
use crate::text::{capitalized, grouped};
use crate::thrown::judgement::Member;
use crate::tui::lab::Lab;
use crate::tui::theme;
use crate::tui::widgets::field::Note;
use crate::tui::widgets::list::{self, Anchor};
use crate::tui::widgets::panel;
use crate::tui::widgets::prose::Prose;
use crate::tui::widgets::prose::shortened;
use crate::tui::widgets::report::style_of;
use crate::wording::saved::when;
use crate::wording::verdict::{Label, set};

const FIND: &str = "Find";
const MARK: &str = "✓";
/// The border, the field and the headings.
const OTHER_ROWS: u16 = 4;
const KNOWN_WIDTH: usize = 18;
const WIDEST_ROLL: usize = 10;
/// Other columns give way before a name is cut shorter than this.
const NAME_WIDTH: usize = 12;
/// The date and the time, or the date alone.
const WHEN_WIDTHS: [usize; 2] = [16, 10];

/// The width of each column. One that has no room has none.
#[derive(Clone, Copy)]
struct Columns {
    name: usize,
    roll: usize,
    throws: usize,
    when: usize,
}

impl Columns {
    fn fitting(dice: &[DieSummary], width: u16) -> Self {
        let widest = |heading: &str, text: fn(&DieSummary) -> String| {
            let widths = dice.iter().map(|die| text(die).width());
            widths.fold(heading.len(), usize::max)
        };
        let name = widest("Name", |die| die.name.to_string());
        let roll = widest("Die", |die| die.roll.to_string()).min(WIDEST_ROLL);
        let throws = widest("Throws", |die| grouped(die.tally.n()));
        let [time, date] = WHEN_WIDTHS;
        let room_for_name = |roll: usize, when: usize| {
            let others = [roll, throws, "Average".len(), KNOWN_WIDTH, when];
            let used: usize = others.iter().filter(|&&w| w > 0).map(|w| w + 2).sum();
            // The border, the pointer and the mark.
            usize::from(width).saturating_sub(used + 5)
        };
        let (roll, when) = if room_for_name(roll, time) >= name {
            (roll, time)
        } else {
            let leaves_room =
                |&(roll, when): &(usize, usize)| room_for_name(roll, when) >= name.min(NAME_WIDTH);
            [(roll, date), (0, date), (roll, 0)]
                .into_iter()
                .find(leaves_room)
                .unwrap_or((0, 0))
        };
        Self {
            name: name.min(room_for_name(roll, when)),
            roll,
            throws,
            when,
        }
    }

    /// The cells before what is known.
    fn figures(self, name: &str, roll: &str, throws: &str, average: &str) -> String {
        let mut text = fitted(name, self.name);
        if self.roll > 0 {
            text += &format!("  {}", fitted(roll, self.roll));
        }
        text + &format!("  {throws:>width$}  {average:>7}  ", width = self.throws)
    }

    fn headings(self) -> Line<'static> {
        let figures = self.figures("Name", "Die", "Throws", "Average");
        let when = match self.when {
            0 => "",
            width if width < "Last thrown".len() => "Thrown",
            _ => "Last thrown",
        };
        let known = "What is known";
        Line::styled(
            format!("   {figures}{known:KNOWN_WIDTH$}  {when}"),
            theme::QUIET,
        )
    }

    fn row(self, die: &DieSummary, selection: &Selection, dice: usize) -> Line<'static> {
        let judged = Member::among(dice, die.name.to_string(), selection.judgement(die));
        let Label { text, tone } = set::label(&judged, dice);
        let mark = if selection.is_marked(die) { MARK } else { " " };
        let (roll, throws) = (die.roll.to_string(), grouped(die.tally.n()));
        Line::from(vec![
            Span::styled(format!("{mark} "), theme::KEY),
            Span::raw(self.figures(&judged.name, &roll, &throws, &set::average(&judged))),
            Span::styled(fitted(&text, KNOWN_WIDTH), style_of(tone)),
            Span::raw(format!("  {:.*}", self.when, when(die.last_thrown))),
        ])
    }
}

/// The height of the list, which leaves most of the area to what is said below it.
pub fn height(area: Rect, lab: &Lab) -> u16 {
    let most = (area.height * 3 / 10).saturating_sub(2).max(2);
    let dice = selection::all(lab).len().min(most.into()) as u16;
    dice + OTHER_ROWS + note(lab).height(panel::text_width(area))
}

/// What a dialog or the store has to say.
fn note(lab: &Lab) -> Prose {
    let trouble = (lab.dice.trouble()).map(|trouble| Note::refused(format!("{trouble}.")));
    let note = lab.note.as_ref().or(trouble.as_ref());
    note.map(Note::prose).unwrap_or_default()
}

/// `is_focused` is whether the field shows the terminal's cursor.
pub fn draw(frame: &mut Frame, area: Rect, selection: &Selection, is_focused: bool, lab: &Lab) {
    let (all, listed) = (selection::all(lab), selection.listed(lab));
    let title = if listed.len() < all.len() {
        format!(
            "{} of {} saved dice",
            grouped(listed.len()),
            grouped(all.len())
        )
    } else {
        "Saved dice".to_owned()
    };
    let marks = match selection.marked(lab).len() {
        0 if all.len() < 2 => String::new(),
        0 => "Space marks dice to compare".to_owned(),
        1 => "1 marked; mark another to compare".to_owned(),
        marked => format!("{} marked", grouped(marked)),
    };
    let note = note(lab);
    let note_height = note.height(panel::text_width(area));
    let mut block = panel::titled(title);
    if !marks.is_empty() {
        block = block.title(panel::remark(marks));
    }
    let selected = selection.die(lab).map(|die| selection.judgement(die));
    let risk = panel::remark(set::risk(all.len()));
    let is_accused = selected.is_some_and(|die| die.is_biased());
    if all.len() > 1 && is_accused && risk.width() + 2 <= area.width.into() {
        block = block.title_bottom(risk);
    }
    let heights = [Length(1), Length(1), Fill(1), Length(note_height)];
    let [field, headings, rows, words] = Layout::vertical(heights).areas(block.inner(area));
    let columns = Columns::fitting(all, area.width);
    list::draw(
        frame,
        area,
        block.padding(Padding::new(0, 0, 2, note_height)),
        listed.len(),
        Anchor::Selected(selection.index_in(&listed)),
        |index| columns.row(listed[index], selection, all.len()),
    );
    frame.render_widget(columns.headings(), headings);
    draw_filter(frame, indented(field), selection, is_focused);
    note.draw(frame, indented(words));
    if listed.is_empty() {
        frame.render_widget("No name holds that.", indented(rows));
    }
}

fn draw_filter(frame: &mut Frame, area: Rect, selection: &Selection, is_focused: bool) {
    selection.filter.draw(frame, area, FIND, is_focused);
    if selection.filter.text().is_empty() {
        let hint = if is_focused {
            "type part of a name"
        } else {
            "press / to type"
        };
        // After the label, its arrow and the cursor.
        let [_, rest] = Layout::horizontal([Length(FIND.len() as u16 + 4), Fill(1)]).areas(area);
        frame.render_widget(Span::styled(hint, theme::QUIET), rest);
        // The footer has no room for these beside the keys that come first.
        let keys = [("^D", "delete"), ("^L", "import"), ("^X", "export")];
        let keys = panel::legend(keys.map(|(key, label)| (key, theme::KEY, label)));
        if hint.len() + keys.width() <= rest.width.into() {
            let [_, right] = Layout::horizontal([Fill(1), Length(keys.width() as u16)]).areas(rest);
            frame.render_widget(keys, right);
        }
    }
}

fn indented(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

/// Says why there is no list: no dice are saved, or the store has not given them.
pub fn draw_empty(frame: &mut Frame, area: Rect, lab: &Lab) {
    let why = match (lab.dice.trouble(), lab.dice.list()) {
        (Some(trouble), _) => capitalized(&format!("{trouble}{}", lab.dice.whereabouts())),
        (None, None) => "Reading the saved dice…".to_owned(),
        (None, Some(_)) => {
            "No saved dice yet. Press Esc to type some throws, or l to import a file.".to_owned()
        }
    };
    let note = lab.note.as_ref().map(Note::prose);
    let text = note.unwrap_or_default().with(why, theme::PLAIN);
    panel::draw_prose(frame, area, panel::padded("Saved dice"), &text);
}

/// Cut or padded to exactly this width.
fn fitted(text: &str, width: usize) -> String {
    let text = shortened(text, width);
    let padding = " ".repeat(width.saturating_sub(text.width()));
    text + &padding
}
