//! What the chart of some odds shows and says, on the screen and in a picture.

use super::bars::MOST_OVERLAYS;
use super::{Bars, Mark, Picture, Series};
use crate::notation::tree::Outermost;
use crate::odds::{Answer, Solved};
use crate::stats::distribution::Relation;
use crate::text::listed;
use crate::wording::odds::{answer, summary, versus};

/// What the expressions on one chart are called.
pub const NAMES: [&str; MOST_OVERLAYS + 1] = ["A", "B", "C", "D"];

/// The first expression as bars, and the others over it.
pub fn bars(first: &Solved, others: &[&Solved], view: Relation) -> Bars {
    let title = format!("Chance of {} each total", view.words());
    let mut bars = Bars::exact(title, &first.odds).showing(view);
    let is_yes_or_no =
        |solved: &Solved| matches!(solved.expression.root().outermost(), Outermost::Logic(_));
    if is_yes_or_no(first) && others.iter().all(|other| is_yes_or_no(other)) {
        bars = bars.with_labels([(0, "no".to_owned()), (1, "yes".to_owned())]);
        bars.title = format!("Chance of {} each answer", view.words());
    }
    if !others.is_empty() {
        bars = bars.named(NAMES[0]);
    }
    for (other, name) in others.iter().zip(&NAMES[1..]) {
        bars = bars.with_overlay(Series::exact(*name, &other.odds));
    }
    match &first.answer {
        Some(answer) if others.is_empty() => with_answer(bars, answer),
        _ => bars,
    }
}

/// Where the total alone does not decide, each bar shows how much of it meets the question.
fn with_answer(mut bars: Bars, answer: &Answer) -> Bars {
    if answer
        .meeting
        .iter()
        .any(|&share| 0.0 < share && share < 1.0)
    {
        let mut meeting = bars.series.clone();
        meeting.name = "the part that meets it".to_owned();
        for (share, part) in meeting.shares.iter_mut().zip(&answer.meeting) {
            *share *= part;
        }
        return bars.named("all rolls").with_overlay(meeting);
    }
    let totals: Vec<_> = bars.series.totals.iter().zip(&answer.meeting).collect();
    for stretch in totals.chunk_by(|a, b| a.1 == b.1) {
        if *stretch[0].1 > 0.0 {
            bars = bars.with_mark(stretch[0].0..=stretch[stretch.len() - 1].0, Mark::Meets);
        }
    }
    bars
}

pub fn picture(first: &Solved, others: &[&Solved], view: Relation) -> Picture {
    let all = || std::iter::once(first).chain(others.iter().copied());
    let title = listed(all().map(|solved| &solved.expression), "and");
    let mut picture = Picture::new(format!("The odds of {title}"));
    for (solved, name) in all().zip(NAMES) {
        let expression = &solved.expression;
        let heading = match others {
            [] => expression.to_string(),
            _ => format!("{name} is {expression}"),
        };
        let meaning = expression.meaning();
        let stop = if meaning.ends_with('?') { "" } else { "." };
        let chance = answer(solved).map_or(String::new(), |chance| format!(" {chance}."));
        picture = picture.with_caption(format!(
            "{heading}: {meaning}{stop}{chance} {}.",
            summary(&solved.odds)
        ));
    }
    for (other, name) in others.iter().zip(&NAMES[1..]) {
        picture = picture.with_caption(versus([NAMES[0], name], [first, other]).in_full + ".");
    }
    for note in all().flat_map(|solved| solved.expression.notes()) {
        if !picture.captions.contains(&note) {
            picture = picture.with_caption(note);
        }
    }
    picture.with_chart(bars(first, others, view))
}
