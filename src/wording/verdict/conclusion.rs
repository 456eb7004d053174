//! The one answer about a die: what was found, and what to do.

use super::details::average_decimals;
use super::faces::summary;
use super::subject::{Subject, decimals_to_show, due};
use crate::stats::{EVIDENCE_TO_STOP, FaceShare, Fairness, Finding, Goal, Lean, NextStep};
use crate::text::{
    Tone, Toned, capitalized, counted, grouped, listed, plural, roughly, sentence, trimmed,
};
use crate::thrown::{Doubt, Judgement, with_article};

/// The table marks every face that is off; a sentence has room for a few.
const MOST_NAMED: usize = 4;

#[derive(Clone, Debug)]
pub struct Conclusion {
    /// Without a full stop.
    pub headline: String,
    pub tone: Tone,
    /// What the headline rests on.
    pub facts: String,
    /// For the thrower alone, so a picture leaves it out.
    pub advice: String,
}

/// A doubt as whole sentences.
pub fn doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::OtherRoll(neighbour) => sentence(neighbour),
        Doubt::OfFile(sentences) => sentences.clone(),
    }
}

/// What is known, short enough for a list.
pub fn label(die: &Judgement) -> Toned {
    let Some(upheld) = die.upheld() else {
        let likelier = die.likelier_roll().map(with_article);
        let text = likelier.map_or("no verdict".to_owned(), |roll| format!("looks like {roll}"));
        return Toned::new(text, Tone::Warning);
    };
    let text = match upheld.finding() {
        Finding::Biased => "biased".to_owned(),
        Finding::Leans(lean) => format!("rolls {}", side(lean)),
        Finding::TooFew => "too few throws".to_owned(),
        Finding::Doubtful => "suspicious".to_owned(),
        Finding::NothingYet => "no bias found so far".to_owned(),
        Finding::Within(margin) => format!("fair to within {}", percent(margin)),
    };
    Toned::new(text, tone(upheld.finding()))
}

fn tone(finding: Finding) -> Tone {
    match finding {
        Finding::Biased => Tone::Bad,
        Finding::Leans(_) | Finding::Doubtful => Tone::Warning,
        Finding::TooFew | Finding::NothingYet => Tone::Plain,
        Finding::Within(_) => Tone::Good,
    }
}

impl Conclusion {
    pub fn of(die: &Judgement) -> Self {
        let Some(upheld) = die.upheld() else {
            return Self {
                headline: "No verdict".to_owned(),
                tone: Tone::Warning,
                facts: Vec::from_iter(die.doubts().iter().map(doubt)).join(" "),
                advice: String::new(),
            };
        };
        let mut conclusion = Self::new(&die.roll, upheld);
        if let Some(throw) = die.biased_at().filter(|_| !die.is_biased()) {
            conclusion.facts += &format!(" It looked biased at throw {}.", grouped(throw));
        }
        conclusion
    }

    pub fn new<'a>(subject: impl Into<Subject<'a>>, fairness: &Fairness) -> Self {
        let subject = subject.into();
        let (headline, facts) = finding(subject, fairness);
        Self {
            headline,
            tone: tone(fairness.finding()),
            facts,
            advice: advice(subject, fairness),
        }
    }

    /// What stands below the headline.
    pub fn words(&self) -> String {
        format!("{} {}", self.facts, self.advice).trim().to_owned()
    }
}

fn finding(subject: Subject, fairness: &Fairness) -> (String, String) {
    let (thing, part) = (subject.thing(), subject.part());
    match fairness.finding() {
        Finding::TooFew => (
            summary(subject, &fairness.tally),
            format!(
                "Too few {}s to test the {thing}: a first look needs {}.",
                subject.attempt(),
                grouped(fairness.tally.n() + fairness.throws_until_a_reading())
            ),
        ),
        Finding::NothingYet => (
            "No bias found so far".to_owned(),
            "Only a big bias would show yet.".to_owned(),
        ),
        Finding::Within(margin) => (
            format!("Fair to within {}", percent(margin)),
            format!("No {part} is off by more than that."),
        ),
        Finding::Doubtful => {
            let odd = OddFace::of(subject, fairness);
            let way = if odd.is_high { "ahead" } else { "behind" };
            let things = plural(thing);
            let face = capitalized(&subject.spoken(odd.face));
            let count = odd.against_fair();
            let facts = format!("{face} is {way} ({count}). Fair {things} have such spells too.");
            ("Suspicious".to_owned(), facts)
        }
        Finding::Leans(lean) if subject.is_coin() => {
            let side = subject.spoken(i64::from(lean == Lean::High));
            let facts = OddFace::of(subject, fairness).sentence();
            (format!("This coin favours {side}"), facts)
        }
        Finding::Leans(lean) => {
            let verb = if thing == "roll" { "runs" } else { "rolls" };
            let (average, decimals) = (
                &fairness.average,
                average_decimals(&fairness.average).max(2),
            );
            let observed = average.observed.unwrap_or(average.fair);
            let fair = trimmed(average.fair, decimals);
            let facts = format!("Its average is {observed:.decimals$}; {fair} is fair.");
            (format!("This {thing} {verb} {}", side(lean)), facts)
        }
        Finding::Biased => {
            let odd = OddFace::of(subject, fairness);
            let facts = odd.sentence() + &others_off(&odd, fairness);
            (format!("This {thing} is biased: {}", odd.fault()), facts)
        }
    }
}

/// " 3, 4 and 5 are off too."
pub fn others_off(odd: &OddFace, fairness: &Fairness) -> String {
    let mut faces = Vec::from_iter(fairness.standouts().iter().map(|share| share.face));
    faces.retain(|&face| face != odd.face && !odd.subject.is_coin());
    faces.sort();
    let named = listed(faces.iter().map(|&face| odd.subject.spoken(face)), "and");
    match faces.len() {
        0 => String::new(),
        1 => format!(" {} is off too.", capitalized(&named)),
        2..=MOST_NAMED => format!(" {} are off too.", capitalized(&named)),
        many => format!(" {many} other {}s are off too.", odd.subject.part()),
    }
}

fn advice(subject: Subject, fairness: &Fairness) -> String {
    let attempt = subject.attempt();
    let (keep, replace) = match subject {
        Subject::Thrown(roll) if roll.odds().is_even() => (
            "No reason to replace it. ",
            format!("Replace it if you want a fair {}. ", subject.thing()),
        ),
        _ => ("", String::new()),
    };
    let next = fairness.next_step().map(|NextStep { goal, throws }| {
        let more = format!(
            "About {} more {attempt}s",
            roughly((throws - fairness.tally.n()) as f64)
        );
        match (goal, fairness.finding()) {
            (Goal::Catch(multiple), _) => {
                format!("{more} would catch {}.", bias(subject, multiple))
            }
            (Goal::Narrow(margin), Finding::Within(_)) => {
                format!("{more} could narrow it to {}.", percent(margin))
            }
            (Goal::Narrow(margin), _) => {
                format!("{more} could rule out a bias of {}.", percent(margin))
            }
            (Goal::ProveBias, _) => format!("{more} should settle it."),
        }
    });
    match fairness.finding() {
        Finding::TooFew => String::new(),
        Finding::NothingYet | Finding::Within(_) => keep.to_owned() + &next.unwrap_or_default(),
        Finding::Doubtful => next.unwrap_or(format!("More {attempt}s would settle it.")),
        Finding::Biased if fairness.log10_evidence >= EVIDENCE_TO_STOP.log10() => {
            replace + "You can stop."
        }
        Finding::Biased | Finding::Leans(_) => {
            format!("{replace}More {attempt}s would make it surer.")
        }
    }
}

/// "a face that comes up twice as often as it should".
fn bias(subject: Subject, multiple: f64) -> String {
    let times = match trimmed(multiple, decimals_to_show(multiple - 1.0) + 1).as_str() {
        "2" => "twice".to_owned(),
        number => format!("{number} times"),
    };
    let what = match subject.odds().is_even() {
        true => format!("a {} that", subject.part()),
        false => "the commonest total if it".to_owned(),
    };
    format!("{what} comes up {times} as often as it should")
}

/// The face that is furthest from its due.
pub struct OddFace<'a> {
    subject: Subject<'a>,
    pub face: i64,
    pub is_high: bool,
    is_proven: bool,
    count: u64,
    due: f64,
}

impl<'a> OddFace<'a> {
    pub fn of(subject: Subject<'a>, fairness: &Fairness) -> Self {
        let mut faces = fairness.furthest_off_first();
        // Both sides of a coin are equally far off.
        faces.sort_by_key(|share| {
            (
                !share.is_proven_off(),
                subject.is_coin() && share.observed < 1.0,
            )
        });
        let share @ FaceShare { face, observed, .. } = faces[0];
        Self {
            subject,
            face,
            is_high: observed > 1.0,
            is_proven: share.is_proven_off(),
            count: fairness.tally.count(face),
            due: fairness.tally.n() as f64 * subject.odds().share(face),
        }
    }

    /// "too many 1s".
    fn fault(&self) -> String {
        let hedge = if self.is_proven { "" } else { "most likely " };
        let amount = if self.is_high { "many" } else { "few" };
        format!("{hedge}too {amount} {}", self.subject.plural(self.face))
    }

    /// "is biased: too many 5s (48; 25 is fair)".
    pub fn bias(&self) -> String {
        format!("is biased: {} ({})", self.fault(), self.against_fair())
    }

    fn against_fair(&self) -> String {
        format!("{}; {} is fair", grouped(self.count), due(self.due))
    }

    fn sentence(&self) -> String {
        let face = capitalized(&self.subject.spoken(self.face));
        let times = counted(self.count, "time");
        format!("{face} came up {times}; {} is fair.", due(self.due))
    }
}

pub fn side(lean: Lean) -> &'static str {
    match lean {
        Lean::Low => "low",
        Lean::High => "high",
    }
}

fn percent(margin: f64) -> String {
    trimmed(margin * 100.0, 0) + "%"
}
