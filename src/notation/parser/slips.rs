//! Spellings of other tools and likely slips, as rows of one table. The parser knows none of
//! them: it stops somewhere, and the first row that fits the text around that place says why.

use regex_lite::RegexBuilder;

use crate::notation::fault::{Fault, Offer};

/// Stands in a pattern where the parser stopped.
const STOP: &str = "‸";

/// A pattern, the reason, and what to write in the place of the match, each with its purpose.
/// Without a reason, the parser's own stays, and so do its offers after these.
type Slip = (
    &'static str,
    &'static str,
    &'static [(&'static str, &'static str)],
);

const BARE_D: &str = "tools disagree on a bare d";
const BARE_X: &str = "x explodes a die, and needs =, >= or <=";
const IN_PLACE_OF_D20: &str = "adv and dis stand in the place of the d20";
const KEEP_AFTER_EXPLOSION: &str = "tools disagree on ! together with keep or drop";
const ONLY_THE_HIGHEST: &str = "!! explodes on the highest face, and has no spelling for others";
const ORDER: &str = "a die's suffixes go in this order: ro or rr, min, one explosion; then any pool's keeps and drops, and cs";
const OTHERWISE: &str = "that is spelled otherwise here";

#[rustfmt::skip]
const SLIPS: &[Slip] = &[
    // Several rolls.
    (r"^\s*(\d+)(?:\s+‸|\s*‸#\s*)(\d*d\S.*)$", "an expression is one roll",
        &[("roll $2 --times $1", "for several rolls"), ("repeat($1, $2)", "for their sum")]),
    (r"^\s*(\d+)\s*‸x\s*(\d*d\S.*)$", "an expression is one roll, and x does not multiply",
        &[("roll $2 --times $1", "for several rolls"), ("repeat($1, $2)", "for their sum"), ("$1*($2)", "to multiply one")]),
    (r"^\s*(\d*d\d+[kd][hl]\d*)\s*‸x\s*(\d+)\s*$", "an expression is one roll, and x does not multiply", &[("roll $1 --times $2", "for several rolls"), ("$1*$2", "to multiply one")]),
    // Names.
    (r"(\blet\s[^;]*?)\s+‸([a-z][^;]*)$", "a semicolon must follow the roll that is named", &[("$1; $2", "for that")]),
    // Dice.
    (r"‸w(\d+)", OTHERWISE, &[("d$1", "for those dice")]),
    (r"(\d)d\s*‸([-+]|$)", "", &[("${1}d6$2", "for six sides")]),
    (r"d\s*‸\[(\d+)\s*(?:-|\.\.)\s*(\d+)\]", "faces stand in braces", &[("d{$1..$2}", "for those faces")]),
    (r"d\s*‸\[([-\d, ]+)\]", "faces stand in braces", &[("d{$1}", "for those faces")]),
    (r"‸\[", "square brackets are only for a range, such as [1..10] or [4,6,8], in odds and on its screen", &[]),
    (r"(\d+)\s*d\s*‸\(", "tools disagree on d( ), a rolled number of sides in some and a repeat in others", &[("repeat($1, ", "to repeat the roll")]),
    (r"\b[12]?d20([-+\d\s]*?)\s*‸(adv|dis)(?:antage|advantage)?\b", IN_PLACE_OF_D20, &[("$2$1", "for that")]),
    (r"\b(adv|dis)\w*\s+‸[12]?d20\b", IN_PLACE_OF_D20, &[("$1", "for that")]),
    (r"(\d*d\d+)\s*‸adv(?:antage)?\b", IN_PLACE_OF_D20, &[("max($1,$1)", "for the better of two rolls")]),
    (r"(\d*d\d+)\s*‸dis(?:advantage)?\b", IN_PLACE_OF_D20, &[("min($1,$1)", "for the worse of two rolls")]),
    (r"\b1?(d\d+)‸max(\d+)", "a die takes min, but no max", &[("min($1,$2)", "so that a higher face counts as that")]),
    (r"(\d+)(d\d+)‸max(\d+)", "a die takes min, but no max", &[("repeat($1, min($2,$3))", "so that a higher face counts as that")]),
    // Explosions.
    (r"!!‸(?:=|(>)=?|(<)=?)?(\d+)\s*$", ONLY_THE_HIGHEST, &[("x$1$2=$3", "for the same total")]),
    (r"!!‸[<>]?\d", ONLY_THE_HIGHEST, &[]),
    (r"!‸(\d+)", "! explodes on the highest face, and takes no number", &[("x=$1", "to explode on that face"), ("!+$1", "to add it")]),
    (r"!‸([<>])(\d+)", "", &[("x$1=$2", "to explode from that face on"), ("! $1 $2", "to ask about the total")]),
    (r"(?:(d4)\s*‸i?e4|(d6)\s*‸i?e6|(d8)\s*‸i?e8|(d10)\s*‸i?e10|(d12)\s*‸i?e12|(d20)\s*‸i?e20)\b", OTHERWISE,
        &[("$1$2$3$4$5$6!", "to explode on the highest face")]),
    (r"\s*‸i?e(\d+)", OTHERWISE, &[("x>=$1", "to explode from that face on")]),
    (r"!\s*‸k(\d+|\b)", KEEP_AFTER_EXPLOSION, &[("!!kh$1", "to explode into the same die, and keep the highest")]),
    (r"!\s*‸([kd][hl])", KEEP_AFTER_EXPLOSION, &[("!!$1", "to explode into the same die")]),
    (r"x(?:o|o?[<>=]+\d+)\s*‸[kd][hl]", "", &[]),
    (r"((?:[kd][hl]\d*|cs[<>=]+\d+)+)\s*‸((?:ro|rr|min)[<>=]*\d+|xo?[<>=]+\d+|xo\b|!!?)", ORDER, &[("$2$1", "for that")]),
    (r"(\d*d\d+)‸x(\d+)", BARE_X, &[("${1}x=$2", "to explode on that face"), ("$1*$2", "to multiply")]),
    (r"‸x(\s*[\d(d])", "x does not multiply", &[("*$1", "for that")]),
    (r"‸x(\s*(?:[-+*,;)}]|$))", BARE_X, &[("!$1", "to explode on the highest face")]),
    // Rerolls, keeps, drops and counts.
    (r"(?:[kd][hl]\d*|cs[<>=]+\d+|!|\})\s*‸(?:r[or]?[<>=\d]|min\d|!)", ORDER, &[]),
    (r"‸r([<>])(\d)", "tools disagree on a bare r, and on a bare > or <", &[("ro$1=$2", "to reroll once, that face too"), ("rr$1=$2", "to reroll until they are gone")]),
    (r"‸r([<>=]*-?\d)", "tools disagree on a bare r", &[("ro$1", "to reroll once"), ("rr$1", "to reroll until it is gone")]),
    (r"‸k(\d+|\b)", "tools disagree on a bare k", &[("kh$1", "to keep the highest"), ("kl$1", "for the lowest")]),
    (r"(\d)\s*‸d1\b", BARE_D, &[("${1}dl1", "to drop the lowest"), ("${1}dh1", "for the highest")]),
    (r"(\d*d\d+)‸d(\d+)", BARE_D,
        &[("${1}dl$2", "to drop the lowest"), ("($1)d$2", "for that many dice"), ("$1+d$2", "to add the dice")]),
    (r"(\d)\s*-\s*‸([lh])\b", "-L and -H are spelled otherwise here", &[("${1}d${2}1", "to drop that die")]),
    (r"\s*‸t(\d+)", OTHERWISE, &[("cs>=$1", "to count the dice that show that or more")]),
    (r"\b(1?d\d+)cs‸>\d+(?:cf<?\d+)?", "", &[("$1", "if cs only marks a critical")]),
    (r"‸(?:[kd][hl]\d*|cs)\b", "only a pool takes that: dice, rolls listed in { } or repeat( ), with its keeps and drops before cs", &[]),
    // Comparisons and arithmetic.
    (r"‸(?:=>|vs\b)", "a comparison is >=, <=, =, > or <", &[(">=", "for at least")]),
    (r"‸=<", "a comparison is >=, <=, =, > or <", &[("<=", "for at most")]),
    (r"\d‸[.,]\d", "numbers are whole and have no separators; for a half, use //2", &[]),
    (r"([\d)])\s*‸\(", "", &[("$1*(", "to multiply")]),
];

/// The fault as the first row that fits it puts it, or else as it is.
pub fn explain(text: &str, fault: Fault) -> Fault {
    if text.contains(STOP) {
        return fault;
    }
    let marked = [&text[..fault.at], STOP, &text[fault.at..]].concat();
    for &(pattern, reason, spellings) in SLIPS {
        let regex = RegexBuilder::new(pattern).case_insensitive(true).build();
        let Some(found) = regex.ok().and_then(|regex| regex.captures(&marked)) else {
            continue;
        };
        let replaced = found
            .get(0)
            .map_or(0..0, |whole| whole.start()..whole.end() - STOP.len());
        let offer = |&(template, purpose): &(&str, &str)| {
            let mut spelling = String::new();
            found.expand(template, &mut spelling);
            Offer {
                replaced: replaced.clone(),
                spelling,
                purpose: purpose.to_owned(),
            }
        };
        let offers = spellings.iter().map(offer);
        return match reason {
            "" => Fault {
                offers: offers.chain(fault.offers).collect(),
                ..fault
            },
            _ => Fault {
                offers: offers.collect(),
                ..Fault::new(fault.at, reason)
            },
        };
    }
    fault
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pattern_is_valid_and_says_where_the_parser_stopped() {
        for (pattern, ..) in SLIPS {
            assert!(
                RegexBuilder::new(pattern).build().is_ok() && pattern.contains(STOP),
                "{pattern}"
            );
        }
    }
}
