//! The upper panel of Odds: the expression, and its fault or the answer.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use unicode_width::UnicodeWidthStr;

use super::OddsScreen;
use crate::notation::BadNotation;
use crate::odds::Worked;
use crate::text::{capitalized, quoted, shortened};
use crate::tui::widgets::{Field, FieldKind, Prose, large, panel};
use crate::tui::{Lab, theme};
use crate::wording::histogram::meaning;
use crate::wording::odds::{answer, headline, label, roll};

/// The columns before an expression.
const INDENT: u16 = 3;
/// No screen shows more of a roll's line, and wrapping it all would slow every frame.
const LONGEST_ROLL: usize = 2_000;

/// Draws at the top of `area`, and returns the rest.
pub fn draw(frame: &mut Frame, area: Rect, screen: &OddsScreen, lab: &Lab) -> Rect {
    let lineup = &screen.lineup;
    let field = match &lineup.draft {
        Some(draft) => draft.field.clone(),
        None => Field::holding(FieldKind::Formal, &lineup.rolls[lineup.selected].text),
    };
    let is_settled = lab.note.is_none()
        && screen.rolled.is_empty()
        && lineup
            .typed()
            .is_some_and(|typed| typed.refusal().is_none() && !typed.is_working());
    let only = Worked::only(&lineup.shown).filter(|_| is_settled);
    let chance = only.and_then(|only| Some(large::text(&only.answer.as_ref()?.chance.percent())));
    let large_width = chance.as_ref().map_or(0, |text| text.width() as u16 + 2);
    let width = panel::text_width(area).saturating_sub(large_width);
    let words = lab.note.as_ref().map_or_else(
        || words(screen, &field, width.saturating_sub(INDENT)),
        |note| note.prose(),
    );
    let field_height = field.height("", width).min(area.height / 3);
    let words_height = words
        .height(width.saturating_sub(INDENT))
        .min(area.height / 3);
    let height =
        (field_height + words_height).max(if chance.is_some() { large::HEIGHT } else { 0 });
    let [top, rest] = Layout::vertical([Length(height + 2), Fill(1)]).areas(area);

    let remark = panel::remark(if lineup.is_working() {
        "working…"
    } else {
        ""
    });
    let inner = panel::draw(frame, top, panel::padded("Dice").title(remark));
    let [left, right] = Layout::horizontal([Fill(1), Length(large_width)]).areas(inner);
    frame.render_widget(
        chance.unwrap_or_default().style(theme::KEY).right_aligned(),
        right,
    );
    let [typed, below] = Layout::vertical([Length(field_height), Fill(1)]).areas(left);
    field.draw(frame, typed, "", lineup.draft.is_some());
    words.draw(
        frame,
        Layout::horizontal([Length(INDENT), Fill(1)]).split(below)[1],
    );
    rest
}

fn words(screen: &OddsScreen, field: &Field, width: u16) -> Prose {
    let lineup = &screen.lineup;
    let Some(typed) = lineup.typed() else {
        return Prose::of(
            "Type a roll, such as 4d6kh3 or d20+5 >= 15, or pick an example.",
            theme::QUIET,
        );
    };
    if let Some(refusal) = typed.refusal() {
        let is_unfinished = lineup.draft.as_ref().is_some_and(|draft| !draft.is_refused);
        return Prose::of(
            pointing(field.text(), refusal, width),
            if is_unfinished {
                theme::PLAIN
            } else {
                theme::ERROR
            },
        );
    }
    if !screen.rolled.is_empty() {
        return rolled(screen);
    }
    let Some(own) = typed.shown.as_ref().filter(|_| !typed.is_working()) else {
        return Prose::of("", theme::PLAIN);
    };
    let is_alone = lineup.shown.len() == 1;
    let sentence = match own.solved.as_ref().and_then(answer).filter(|_| is_alone) {
        Some(chance) => Some(chance),
        None => (!screen.has_ranges()).then(|| headline(&lineup.shown) + "."),
    };
    let expression = own.solved.as_ref().map(|solved| &solved.expression);
    let meaning = expression
        .filter(|_| is_alone || lineup.draft.is_some())
        .map(meaning);
    Prose::all(sentence, theme::STRONG)
        .with_all(meaning, theme::PLAIN)
        .with_all(&own.notes, theme::QUIET)
}

/// A caret under the fault, or its place in words if the text takes several rows.
fn pointing(typed: &str, refusal: &BadNotation, width: u16) -> String {
    let message = capitalized(&refusal.message);
    if typed.width() < width.into() {
        return format!("{:>1$} {message}", "^", refusal.column + 1);
    }
    let rest = typed
        .char_indices()
        .find(|&(byte, _)| typed[..byte].width() >= refusal.column);
    match rest {
        Some((byte, _)) => format!("At {}: {message}", quoted(&typed[byte..])),
        None => format!("At the end: {message}"),
    }
}

fn rolled(screen: &OddsScreen) -> Prose {
    let shown = &screen.lineup.shown;
    let lines = screen.rolled.iter().enumerate().map(|(index, one)| {
        let name = if shown.len() > 1 {
            label(shown, index) + ": "
        } else {
            String::new()
        };
        shortened(&(name + &roll::line(one)), LONGEST_ROLL)
    });
    let legend = roll::legend(&Vec::from_iter(
        screen.rolled.iter().map(|roll| &roll.expression),
    ));
    Prose::all(lines, theme::STRONG).with_all(
        Some(capitalized(&legend)).filter(|legend| !legend.is_empty()),
        theme::QUIET,
    )
}
