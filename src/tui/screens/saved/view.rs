//! Draws the saved dice, and the question about one of them.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;
use unicode_width::UnicodeWidthStr;

use super::{Dialog, Entry, SavedScreen};
use crate::stats::fairness::Fairness;
use crate::text::counted;
use crate::tui::lab::Prompt;
use crate::tui::widgets::list::{self, Anchor};
use crate::tui::widgets::prose::Prose;
use crate::tui::widgets::{face_table, panel};
use crate::tui::{files, theme};
use crate::wording::throws::{figures, label, sentence, summary};

/// The columns that a row needs beside the name.
const FIGURES_WIDTH: usize = 43;

pub fn draw(frame: &mut Frame, area: Rect, saved: &SavedScreen, trouble: Option<&str>) {
    let rows = (saved.entries.len() as u16).clamp(2, area.height / 2 - 2);
    let [top, bottom] = Layout::vertical([Length(rows + 2), Fill(1)]).areas(area);
    let longest = saved
        .entries
        .iter()
        .map(|entry| name(entry).width())
        .max()
        .unwrap_or(0);
    let name_width = longest.min(usize::from(area.width).saturating_sub(FIGURES_WIDTH));
    let title = if trouble.is_some() {
        "Dice of this session, not saved"
    } else {
        "Saved dice"
    };
    // The footer has no room for this beside the dice's own keys.
    let block = panel::titled(title).title(panel::legend([("Esc", theme::KEY, "back")]));
    list::draw(
        frame,
        top,
        block,
        saved.entries.len(),
        Anchor::Selected(saved.selected),
        |index| row(&saved.entries[index], name_width),
    );

    let Some(entry) = saved.entry() else {
        let text = Prose::default().with(
            "No saved dice yet. Press Esc, pick a die and throw it.",
            theme::PLAIN,
        );
        return panel::draw_prose(frame, bottom, panel::padded("Nothing here"), &text);
    };
    let has_table =
        saved.dialog.is_none() && entry.saved && bottom.width >= 76 && bottom.height >= 12;
    let [table, words] = Layout::horizontal([
        Length(if has_table { bottom.width / 2 } else { 0 }),
        Fill(1),
    ])
    .areas(bottom);
    let inner = panel::draw(frame, table, panel::padded("Counts"));
    face_table::draw(
        frame,
        inner,
        &entry.tally,
        &Fairness::of(&entry.tally, entry.roll.odds()).standouts(),
    );
    let inner = panel::draw(frame, words, panel::padded(name(entry)));
    match &saved.dialog {
        None => saved
            .note
            .as_ref()
            .map_or_else(|| details(entry), |note| note.prose())
            .draw(frame, inner),
        Some(Dialog::Delete) => {
            let question = format!(
                "Delete this die and its {} for good? Press y to delete, n to keep it.",
                counted(entry.tally.n(), "throw")
            );
            Prose::default()
                .with(question, theme::ERROR)
                .draw(frame, inner);
        }
        Some(Dialog::Question(prompt, field)) => {
            let (question, hint) = match prompt {
                Prompt::Rename => ("New name", "Any text of up to 64 characters.".to_owned()),
                Prompt::Export => (files::EXPORT_QUESTION, files::FOLDER_HINT.to_owned()),
                Prompt::Import => (
                    "Import from",
                    format!(
                        "A text or CSV file with a list, log or tally of {} throws. {}",
                        entry.roll,
                        files::FOLDER_HINT
                    ),
                ),
            };
            field.draw_with_message(frame, inner, question, true, &hint);
        }
        Some(Dialog::Import(choice)) => {
            let question = choice.question.prose();
            let height = (question.height(inner.width) + 1).min(inner.height.saturating_sub(2));
            let [why, answers] = Layout::vertical([Length(height), Fill(1)]).areas(inner);
            question.draw(frame, why);
            let answer = |index: usize| format!(" {}", choice.answers[index].0).into();
            list::draw(
                frame,
                answers,
                Block::new(),
                choice.answers.len(),
                Anchor::Selected(choice.selected),
                answer,
            );
        }
    }
}

fn name(entry: &Entry) -> String {
    entry
        .name
        .as_ref()
        .map_or_else(|| format!("A new {}", entry.roll), ToString::to_string)
}

fn row(entry: &Entry, name_width: usize) -> Line<'static> {
    let mut name = name(entry);
    if name.width() > name_width {
        while name.width() >= name_width && name.pop().is_some() {}
        name.push('…');
    }
    let padding = " ".repeat(name_width.saturating_sub(name.width()));
    let verdict = Fairness::of(&entry.tally, entry.roll.odds()).verdict;
    Line::from(vec![
        Span::raw(format!(
            " {name}{padding}  {:<3} {:>16}  ",
            entry.roll,
            counted(entry.tally.n(), "throw")
        )),
        Span::styled(
            if entry.saved { label(verdict) } else { "" },
            theme::verdict(verdict),
        ),
    ])
}

fn details(entry: &Entry) -> Prose {
    if !entry.saved {
        return Prose::default().with(
            "This die is saved with its first throw. Press Enter to throw it, or l to import a file into it.",
            theme::PLAIN,
        );
    }
    let fairness = Fairness::of(&entry.tally, entry.roll.odds());
    let verdict = Prose::default().with(sentence(&fairness), theme::STRONG);
    verdict
        .with(summary(&entry.tally) + ".", theme::PLAIN)
        .with_all(figures(&fairness), theme::PLAIN)
}
