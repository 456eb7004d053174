//! Draws the question, a word about it, and the last throws.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::entry::{Entry, Stage};
use crate::saved::OpenDie;
use crate::text::{ThrowCount, capitalized, counted, grouped, shortened};
use crate::thrown::{ThrownRoll, with_article};
use crate::tui::widgets::{Note, Prose, panel};
use crate::tui::{Lab, theme};
use crate::wording::saved::{title, waiting};

const HOW_MANY: &str = "How many throws will you enter?";

/// Draws at the top of `area`, and returns the rest.
pub fn draw(frame: &mut Frame, area: Rect, entry: &Entry, lab: &Lab) -> Rect {
    let die = &lab.dice[entry.die];
    let mut block = panel::padded(shortened(
        &title(die),
        panel::text_width(area).saturating_sub(8).into(),
    ));
    // The tab bar names plain dice only.
    if die.name().is_some() && lab.chosen.other().is_some() {
        block = block.title(panel::remark(die.roll()));
    }

    if lab.dice.is_quick_entry_on() {
        block = block.title_bottom(panel::remark("quick entry").style(theme::KEY.not_dim()));
    }
    let (message, width) = (message(entry, lab), panel::text_width(area));
    let lead = Prose::all((!entry.is_taking()).then_some(HOW_MANY), theme::STRONG);
    let last = last_throws(die, width);
    let heights = [
        lead.height(width),
        1,
        u16::from(last.width() > 0),
        message.height(width).min(area.height / 2),
    ];
    let [own, rest] =
        Layout::vertical([Length(heights.iter().sum::<u16>().max(2) + 2), Fill(1)]).areas(area);
    let [first, field, throws, words] =
        Layout::vertical(heights).areas(panel::draw(frame, own, block));
    lead.draw(frame, first);
    let (question, is_focused) = (question(entry, die), entry.is_editing && !lab.is_covered);
    entry.field.draw(frame, field, &question, is_focused);
    frame.render_widget(last, throws);
    message.draw(frame, words);
    rest
}

fn question(entry: &Entry, die: &OpenDie) -> String {
    let next = die.tally().n() + 1;
    match entry.stage {
        Stage::Aiming(aim) if next <= aim.get() => {
            format!("Throw {} of {}", grouped(next), grouped(aim.get()))
        }
        Stage::Aiming(_) | Stage::UntilStopped => format!("Throw {}", grouped(next)),
        Stage::Asking => "(Enter for no limit)".to_owned(),
    }
}

/// What stands below the question: the most pressing of all that could be said.
fn message(entry: &Entry, lab: &Lab) -> Prose {
    let warning = |text: String| Prose::of(capitalized(&text), theme::ERROR);
    let die = &lab.dice[entry.die];
    if let Some(note) = news(entry, lab) {
        return note.prose();
    }
    if let Some((reason, throws_since)) = &entry.refusal {
        let when = counted(*throws_since, "throw");
        return warning(format!("{when} ago, not recorded: {reason}"));
    }
    match (lab.dice.trouble(), waiting(&lab.dice)) {
        (Some(trouble), Some(waiting)) => warning(format!("{waiting}: {trouble}. You can go on.")),
        (Some(trouble), None) if die.is_being_read() => {
            warning(format!("its saved throws are not shown yet: {trouble}."))
        }
        _ if ThrowCount::new(die.tally().n()).map(Stage::Aiming) == Some(entry.stage) => {
            let throws = counted(die.tally().n(), "throw");
            Prose::of(
                format!("Done: {throws} entered. Any more are recorded too."),
                theme::STRONG,
            )
        }
        _ => Prose::all(hint(entry, lab), theme::QUIET),
    }
}

/// What has happened just now, if anything.
fn news(entry: &Entry, lab: &Lab) -> Option<Note> {
    let refusal = match &entry.refusal {
        Some((reason, 0)) => Some(Note::refused(reason)),
        _ => None,
    };
    (lab.note.clone()).or(entry.field.note.clone()).or(refusal)
}

fn hint(entry: &Entry, lab: &Lab) -> Option<String> {
    let die = &lab.dice[entry.die];
    let (roll, values) = (die.roll(), values(die.roll()));
    let is_settled = |total| roll.is_settled_throw(&roll.label(total));
    Some(match entry.stage {
        Stage::Asking => {
            let last = lab.last_thrown()?;
            let (name, roll) = (&last.name, with_article(&last.roll));
            let throws = counted(last.tally.n(), "throw");
            format!("Or press ↑ to go on with \"{name}\", {roll} with {throws}.")
        }
        _ if !die.throws().ordered.is_empty() => return None,
        _ if !lab.dice.is_quick_entry_on() => format!("Type {values}, then Enter."),
        _ if roll.totals().iter().all(is_settled) => format!("Type {values}; no Enter is needed."),
        _ => format!("Type {values}; a digit that could go on waits a second, or for Space."),
    })
}

/// What may be typed, in few words.
fn values(roll: &ThrownRoll) -> String {
    match roll.sides() {
        Some(10) => "1 to 10 (0 is 10)".to_owned(),
        Some(100) => "1 to 100 (00 is 100)".to_owned(),
        Some(sides) => format!("1 to {sides}"),
        None => roll.allowed_values(),
    }
}

/// As many as fit, the newest last and in brackets.
fn last_throws(die: &OpenDie, width: u16) -> Line<'static> {
    const LABEL: &str = "Last:";
    let mut room = usize::from(width).saturating_sub(LABEL.len());
    let mut spans = Vec::new();
    for total in die.throws().ordered_totals().rev() {
        let face = die.roll().label(total);
        let span = if spans.is_empty() {
            Span::styled(format!(" [{face}]"), theme::KEY)
        } else {
            Span::raw(format!(" {face}"))
        };
        if span.width() > room {
            break;
        }
        room -= span.width();
        spans.push(span);
    }
    if !spans.is_empty() {
        spans.push(Span::styled(LABEL, theme::QUIET));
    }
    spans.into_iter().rev().collect()
}
