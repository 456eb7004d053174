//! The first answer: what is known.

use super::subject::{Subject, decimals_to_show};
use crate::stats::average::Lean;
use crate::stats::fairness::{FaceShare, Fairness, Finding};
use crate::text::{counted, grouped, listed, trimmed};
use crate::thrown::judgement::Judgement;
use crate::thrown::neighbour::with_article;

/// The table marks every face that stands out; a sentence has room for a few.
const MOST_NAMED: usize = 4;

/// How a finding is shown. Only a die that has been shown to be close to fair is `Good`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Quiet,
    Neutral,
    Warning,
    Bad,
    Good,
}

/// What is known, short enough for a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub text: String,
    pub tone: Tone,
}

pub fn label(die: &Judgement) -> Label {
    let Some(upheld) = die.upheld() else {
        let likelier = die.likelier_roll().map(with_article);
        return Label {
            text: likelier.map_or("no verdict".to_owned(), |roll| format!("looks like {roll}")),
            tone: Tone::Warning,
        };
    };
    Label::of(upheld.finding())
}

impl Label {
    pub fn of(finding: Finding) -> Self {
        let (text, tone) = match finding {
            Finding::Biased => ("biased".to_owned(), Tone::Bad),
            Finding::Leans(lean) => (format!("rolls {}", side(lean)), Tone::Warning),
            Finding::TooFew => ("too few throws".to_owned(), Tone::Quiet),
            Finding::Doubtful => ("doubtful".to_owned(), Tone::Warning),
            Finding::NothingYet => ("nothing found yet".to_owned(), Tone::Neutral),
            Finding::Within(margin) => (format!("within {} of fair", percent(margin)), Tone::Good),
        };
        Self { text, tone }
    }
}

pub fn sentence(subject: Subject, fairness: &Fairness) -> String {
    let thing = subject.thing();
    let attempt = subject.attempt();
    match fairness.finding() {
        Finding::Biased if fairness.faces.iter().any(FaceShare::is_proven_off) => {
            format!(
                "This {thing} is biased: {}.",
                named(subject, fairness.standouts())
            )
        }
        Finding::Biased => format!(
            "This {thing} is biased; most likely, {}.",
            named(subject, fairness.suspects())
        ),
        Finding::Leans(lean) if subject.is_coin() => {
            let favoured = subject.spoken(i64::from(lean == Lean::High));
            format!("This coin favours {favoured}.")
        }
        Finding::Leans(lean) => format!(
            "This {thing} {} {}, though no one {} is shown to be off.",
            if thing == "roll" { "runs" } else { "rolls" },
            side(lean),
            subject.part()
        ),
        Finding::TooFew => format!(
            "Too few {attempt}s to tell: {} more before a first reading.",
            grouped(fairness.throws_until_a_reading())
        ),
        Finding::Doubtful => format!(
            "The counts are unusual but prove nothing yet: about 1 fair {thing} in 7 passes through this."
        ),
        Finding::NothingYet => nothing_yet(subject, fairness),
        Finding::Within(margin) => format!("No bias found, and {}.", within(subject, margin)),
    }
}

/// "every face is within 25% of its share".
pub fn within(subject: Subject, margin: f64) -> String {
    let part = subject.part();
    format!("every {part} is within {} of its share", percent(margin))
}

fn nothing_yet(subject: Subject, fairness: &Fairness) -> String {
    let n = fairness.tally.n();
    let throws = counted(n, subject.attempt());
    match fairness.plan.catches(n) {
        Some(multiple) => format!(
            "Nothing found yet, but {throws} only catch {}.",
            subject.bias(multiple)
        ),
        None => format!("Nothing found yet, but {throws} can miss even a gross bias."),
    }
}

/// The sign and the word for a face that stands out.
pub fn mark(standouts: &[FaceShare], face: i64) -> Option<(&'static str, &'static str)> {
    let share = standouts.iter().find(|share| share.face == face)?;
    Some(if share.observed > 1.0 {
        ("▲", "often")
    } else {
        ("▼", "rare")
    })
}

fn side(lean: Lean) -> &'static str {
    match lean {
        Lean::Low => "low",
        Lean::High => "high",
    }
}

fn percent(margin: f64) -> String {
    trimmed(margin * 100.0, 0) + "%"
}

/// "6 comes up too often (+18%), 3 and 4 too rarely (-13%, -15%)".
fn named(subject: Subject, mut faces: Vec<FaceShare>) -> String {
    let unnamed = faces.len().saturating_sub(MOST_NAMED);
    faces.truncate(MOST_NAMED);
    faces.sort_by_key(|share| share.face);
    let (common, rare): (Vec<FaceShare>, Vec<FaceShare>) =
        faces.into_iter().partition(|share| share.observed > 1.0);
    let mut clauses = Vec::new();
    for (shares, how) in [(common, "too often"), (rare, "too rarely")] {
        let verb = match shares.len() {
            0 => continue,
            _ if !clauses.is_empty() => "",
            1 => "comes up ",
            _ => "come up ",
        };
        let faces = listed(shares.iter().map(|share| subject.spoken(share.face)), "and");
        let gaps: Vec<String> = shares.iter().map(|share| gap(share.observed)).collect();
        clauses.push(format!("{faces} {verb}{how} ({})", gaps.join(", ")));
    }
    if unnamed > 0 {
        clauses.push(format!("and {unnamed} more besides"));
    }
    clauses.join(", ")
}

/// How far a multiple of the fair share is from it: "+18%".
fn gap(multiple: f64) -> String {
    let percent = (multiple - 1.0) * 100.0;
    if multiple > 1_000.0 {
        "over 1,000 times".to_owned()
    } else if percent.abs() < 2.0 {
        format!("{percent:+.*}%", decimals_to_show(percent).max(2))
    } else {
        format!("{percent:+.0}%")
    }
}
