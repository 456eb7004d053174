//! A paste of throws. A plain list is entered at once; anything else is shown first, like a file.

use super::entry::{Entry, Stage};
use crate::files::reader::{ReadError, Remedy};
use crate::saved::intake::{Keep, Plan};
use crate::text::count::ThrowCount;
use crate::thrown::roll::ThrownRoll;
use crate::thrown::values;
use crate::tui::lab::Lab;
use crate::tui::screen::Pasted;
use crate::tui::screens::dialogs::Host;
use crate::tui::screens::dialogs::import::{Finding, Import};

pub fn paste(text: &str, entry: &mut Entry, host: &mut Host, lab: &mut Lab) -> Pasted {
    // A single value or `10,000` answers the question; a list is throws.
    let is_one_value = values::split(text).nth(1).is_none() || text.parse::<ThrowCount>().is_ok();
    if entry.stage == Stage::Asking && is_one_value {
        return Pasted::IntoField;
    }
    if values::split(text).next().is_none() {
        return Pasted::Taken;
    }
    entry.stop_waiting(lab);
    entry.refusal = None;
    if let Err(reason) = take(text, entry, host, lab) {
        entry.refuse(format!("nothing was pasted: {reason}"));
    }
    Pasted::Taken
}

/// Enters the throws, opens their preview, or says why neither can be done.
fn take(text: &str, entry: &mut Entry, host: &mut Host, lab: &mut Lab) -> Result<(), String> {
    if !entry.field.is_blank() {
        return Err("first end or delete what you have typed".to_owned());
    }
    let mut import = Import::of_paste(text, entry.die, lab);
    match import.start(lab) {
        Some(Finding::PlainList(plan)) => return enter(&import, &plan, entry, lab),
        Some(finding) => {
            if let Some(reason) = refusal(&finding, text, lab.dice[entry.die].roll()) {
                return Err(reason);
            }
            import.take_in(finding, lab);
        }
        None => {}
    }
    host.open(import);
    Ok(())
}

fn enter(import: &Import, plan: &Plan, entry: &mut Entry, lab: &mut Lab) -> Result<(), String> {
    (import.commit(plan, Keep::OnlyNew, lab)).map_err(|reason| reason.to_string())?;
    count_in(entry, plan.count(Keep::OnlyNew));
    Ok(())
}

/// Pasted and imported throws count towards the planned number, or take the place of its question.
pub fn count_in(entry: &mut Entry, count: u64) {
    if entry.stage == Stage::Asking {
        entry.go_to(Stage::UntilStopped);
    }
    entry.refusal = None;
    entry.count(count as i64);
}

/// Why there is nothing to ask about, if there is not.
fn refusal(finding: &Finding, text: &str, roll: &ThrownRoll) -> Option<String> {
    match finding {
        Finding::Unread(error) => unreadable(error, text, roll),
        Finding::Refused(problem) => Some(problem.to_string()),
        Finding::Planned(_) | Finding::PlainList(_) => None,
    }
}

/// A list with a bad value is refused by that value, as a typed line is.
fn unreadable(error: &ReadError, text: &str, roll: &ThrownRoll) -> Option<String> {
    let mut lines = text.trim().split(['\n', '\r']);
    let is_list =
        lines.clone().nth(1).is_none() || lines.all(|line| values::split(line).nth(1).is_none());
    let has_other_reading = error
        .remedies()
        .iter()
        .any(|way| *way != Remedy::SkipInvalid);
    match roll.parse_throws(values::split(text)) {
        Err(bad) if is_list && !has_other_reading => Some(bad.to_string()),
        _ if error.remedies().is_empty() => Some(error.to_string()),
        _ => None,
    }
}
