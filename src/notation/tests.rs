use proptest::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::parser::BadNotation;
use super::tree::{Expression, PlainDice};
use crate::seeded;

fn parsed(text: &str) -> Expression {
    text.parse()
        .unwrap_or_else(|refusal| panic!("{text}: {refusal}"))
}

fn refused(text: &str) -> BadNotation {
    text.parse::<Expression>().expect_err(text)
}

#[test]
fn the_meaning_is_repeated_in_words() {
    let meanings = [
        "4d6kh3",
        " 4 D6 D L ",
        "ADV+5 >= 15",
        "dis − d%",
        "d20+-5--d4",
        "4df=-1",
        "10-20d6!",
        "coin + 3 coins + d00 + d{ 1..5, 6:2 }",
        "4d6ro<=2min2!!dh1dl1cs>=5",
        "3d10rr1x>=9",
        "{d8!,d6!}kh1 >= 8",
        "repeat(12, 3d6)kh6",
        "repeat(d4, 2d6=12)",
        "((10d6cs>=4)d6cs>=4)d6cs<=4 >= 2",
        "match(6d10) > straight(5d6)",
        "(2d6+1)*2 + d4*3",
        "ceil(abs(d6-d6)/2) // 2",
        "max(d6, d8, 3) - min(d4, 2)",
        "not 2d6 = 7",
        "d6 = 1 or d6 = 2 and not coin",
        "let r = d20; if r = 20 then 2d6+3 else if r >= 8 then d6+3 else 0",
        "let p = 3d6; if p cs=6 >= 2 then 3 else (p kh1 >= 4) + (p kh1 = 6)",
        "let Hit = d20 + 5; let d = 2d6; d + hit >= 20",
        "(if coin then d4 else d6) + 1",
        "{2d20}kh1 + {4d6+3d8}kh1",
        "5d10xo>=9 mod 2",
        "let p=5d6; let h=p kh1; h + p cs=h - 1",
        "4d6cs>=(d6) > 2",
    ]
    .map(|text| format!("{}\n    {}\n", parsed(text), parsed(text).meaning()));
    insta::assert_snapshot!(meanings.concat());
}

#[test]
fn each_offer_is_made_and_accepted() {
    for (text, column, offers) in [
        ("8d10cs>7", 6, &["8d10cs>=8", "8d10cs>=7"][..]),
        (
            "1d20cs>19+5",
            6,
            &["1d20+5", "1d20cs>=20+5", "1d20cs>=19+5"],
        ),
        ("3d6!3", 4, &["3d6x=3", "3d6!+3"]),
        ("5d10x10", 4, &["5d10x=10", "5d10*10"]),
        ("3d6!>4", 4, &["3d6x>=4", "3d6! > 4"]),
        ("5d10xo>9", 6, &["5d10xo>=10", "5d10xo>=9"]),
        ("5d10xo>=30", 6, &["5d10xo >=30"]),
        (
            "6 4d6kh3",
            2,
            &["dicelab roll 4d6kh3 --times 6", "repeat(6, 4d6kh3)"],
        ),
        (
            "3#d20>=5",
            1,
            &["dicelab roll 'd20>=5' --times 3", "repeat(3, d20>=5)"],
        ),
        (
            "6x4d6kh3",
            1,
            &[
                "dicelab roll 4d6kh3 --times 6",
                "repeat(6, 4d6kh3)",
                "6*(4d6kh3)",
            ],
        ),
        ("5d6!!5", 5, &["5d6x=5"]),
        ("d4d6", 2, &["(d4)d6", "d4+d6"]),
        ("4d6adv", 3, &["max(4d6,4d6)"]),
        ("d20max15", 3, &["min(d20,15)"]),
        ("4d6max5", 3, &["repeat(4, min(d6,5))"]),
        ("d[3-8]", 1, &["d{3..8}"]),
        ("2d6!k1", 4, &["2d6!!kh1"]),
        ("5d10cs>=8x>=9", 9, &["5d10x>=9cs>=8"]),
        ("13d10t7", 5, &["13d10cs>=7"]),
        ("5d6 e6", 4, &["5d6!"]),
        ("5d6 e5", 4, &["5d6x>=5"]),
        ("3W20", 1, &["3d20"]),
        ("3d-1", 2, &["3d6-1"]),
        ("8d10cs7", 6, &["8d10cs>=7", "8d10cs=7"]),
        ("2d6ro<3", 5, &["2d6ro<=2", "2d6ro<=3"]),
        ("2d6r<2", 3, &["2d6ro<=2", "2d6rr<=2"]),
        ("2d20 adv", 5, &["adv"]),
        ("1d20+5 dis", 7, &["dis+5"]),
        ("adv d20+5", 4, &["adv+5"]),
        (
            "4d6kh3x6",
            6,
            &["dicelab roll 4d6kh3 --times 6", "4d6kh3*6"],
        ),
        ("2d6r1", 3, &["2d6ro1", "2d6rr1"]),
        ("d6r<=6", 2, &["d6ro<=6"]),
        ("4d6k3+1", 3, &["4d6kh3+1", "4d6kl3+1"]),
        ("4d6d1", 3, &["4d6dl1", "4d6dh1"]),
        ("4d6-L", 4, &["4d6dL1"]),
        ("10d10!kh3", 6, &["10d10!!kh3"]),
        ("4d6kh3rr1", 6, &["4d6rr1kh3"]),
        ("7d10kh3!! + 2", 7, &["7d10!!kh3 + 2"]),
        ("8d6/2", 3, &["8d6//2", "ceil(8d6/2)"]),
        ("5d4x10", 3, &["5d4*10"]),
        ("(d4+1)x10", 6, &["(d4+1)*10"]),
        ("d6x", 2, &["d6!"]),
        ("2d6 != 7", 4, &["not 2d6 = 7"]),
        ("d20 d4", 4, &["d20+d4"]),
        ("2d6 d8", 4, &["2d6+d8"]),
        ("2d6d8", 3, &["(2d6)d8", "2d6+d8"]),
        ("2d6 3", 4, &["2d6+3"]),
        ("2(d6+1)", 1, &["2*(d6+1)"]),
        ("2d(d4)", 2, &["repeat(2, d4)"]),
        ("(d4-2)d6", 0, &["(max(0, d4-2))d6"]),
        ("let n = d4; n d6", 12, &["let n = d4; (n) d6"]),
        ("d20=>10", 3, &["d20>=10"]),
        ("8d6cs=<2", 5, &["8d6cs<=2"]),
        ("d20+5 vs 15", 6, &["d20+5 >= 15"]),
        ("repeat(6 4d6)", 9, &["repeat(6, 4d6)"]),
        ("let r = d20 r + 1", 12, &["let r = d20; r + 1"]),
        ("d{6..1}", 2, &["d{1..6}"]),
    ] {
        let refusal = refused(text);
        assert_eq!(refusal.column, column, "{text}");
        let (_, advice) = refusal.message.split_once("; write ").expect(text);
        let advice: Vec<&str> = advice.split(", or ").collect();
        assert_eq!(advice.len(), offers.len(), "{refusal}");
        for (said, offer) in advice.iter().zip(offers) {
            assert!(said.starts_with(&format!("{offer} ")), "{refusal}");
            if !offer.starts_with("dicelab") {
                parsed(offer);
            }
        }
    }
}

#[test]
fn before_a_second_fault_only_the_new_part_is_offered() {
    assert!(
        refused("4d6k3 + 1.5")
            .message
            .ends_with("write kh3 to keep the highest, or kl3 for the lowest")
    );
}

#[test]
fn refusals_point_at_the_place() {
    for (text, column, says) in [
        ("d6rr<=6", 2, "never ends"),
        ("d6x>=1", 2, "for ever"),
        ("d1!", 2, "for ever"),
        ("d6min6!", 6, "for ever"),
        ("d1000x>=2", 5, "1,000 rolls"),
        ("6//(d4-1)", 3, "divide by zero"),
        (
            "let n = d4-1; if n = 1 then 0 else 6//n",
            38,
            "divide by zero",
        ),
        ("repeat(dF, d6)", 7, "fewer than no dice"),
        ("4d6dl1!", 6, "in this order"),
        ("d6!ro1", 3, "in this order"),
        ("4d6x>=5kh3", 7, "together with keep"),
        ("let p = 4d6!; p kh3", 14, "together with keep"),
        ("5d6!!5kh3", 5, "no spelling"),
        ("[1..3]d6", 0, "in odds and on"),
        ("d6 mod (d4-1)", 7, "divide by zero"),
        ("5d6cs>(d4)", 5, "bare >"),
        (
            "let p=5d6; (5 - p cs=6 - p cs>=5)d6",
            11,
            "fewer than no dice",
        ),
        ("0d6", 0, "at least one die"),
        ("d0", 1, "at least one side"),
        ("d", 1, "number of sides"),
        ("1d6kh2", 0, "more dice than the 1 rolled"),
        ("3d6dh2dl1", 0, "drops every die"),
        ("2d6 fire", 4, "\"fire\" cannot stand"),
        ("(4d6)kh3", 5, "only a pool"),
        ("4d6kh3r1", 6, "ro or rr"),
        ("d20 adv", 4, "in the place of the d20; write adv"),
        ("mach(5d6)", 0, "none of repeat, match"),
        ("dmg + 1", 0, "nor a name"),
        ("(let r = d6; r) + r", 18, "nor a name"),
        ("let d6 = 3; d6", 4, "another name"),
        ("2d6+", 4, "expected dice"),
        ("", 0, "expected dice"),
        ("(d6", 3, "expected )"),
        ("if coin then d6", 15, "else 0"),
        ("1 <= d6 <= 3", 8, "one comparison"),
        ("d6*1.5", 4, "whole"),
        ("floor(d6+1/2)", 8, "brackets"),
        ("match(d6+1)", 6, "a pool"),
        ("d99999999999999999999", 1, "1,000,000 sides"),
        ("d6+99999999999", 3, "1,000,000,000"),
        ("2 + repeat(1000, repeat(1000, 1))", 4, "100,000 dice"),
        ("repeat(99999, 1+1+1+1+1)", 0, "100,000 dice"),
        ("((d100)d100)d6 + 99999d6", 0, "100,000 dice"),
        ("1 + 999999999*999999999*999999999", 4, "for a total"),
        (
            &format!("{}d6{}", "(".repeat(21), ")".repeat(21)),
            20,
            "20 brackets",
        ),
    ] {
        let refusal = refused(text);
        assert!(refusal.message.contains(says), "{text}: {refusal}");
        assert_eq!(refusal.column, column, "{text}");
    }
}

#[test]
fn what_only_looks_unsafe_is_accepted() {
    for text in [
        "300d100",
        "let mod = 3; d20 + mod mod mod",
        "let p=20d6; 3 + (20 - p cs=6 - p cs=1)d100kh10",
        &format!("{}1", "1+".repeat(499)),
        &format!("{}1", "not ".repeat(249)),
        "6//d{-1,1}",
        "6//(2*d2-3)",
        "let n = d4-1; if n = 0 then 0 else 6//n",
        "let n = d4-2; if n >= 1 then (n)d6 else 0",
        "(d4)d6kh9",
        "2d6 ! = 7",
        "d20 > 10 + d4",
        "let l = d4; 4d6-l",
        "let damage = d8; let dc = 12; damage >= dc",
        &format!("{}d6{}", "(".repeat(20), ")".repeat(20)),
    ] {
        parsed(text);
    }
}

#[test]
fn another_reading_gets_a_note_whose_spelling_is_accepted() {
    for (text, other) in [
        ("13d10>=5", "13d10cs>=5"),
        ("10d6=6", "10d6cs=6"),
        ("4d6!>=5", "4d6x>=5"),
        ("d6!=3", "not d6 = 3"),
        ("d66", "d6*10+d6"),
        ("d666", "d6*100+d6*10+d6"),
        ("8d10>7", "8d10cs>=8, or 8d10cs>=7 to count 7 too"),
        ("6d6kh4>=5", "6d6kh4cs>=5"),
        ("{d20,d20}>=10", "{d20,d20}cs>=10"),
        ("5d10xo >= 9", "5d10xo>=9"),
        ("repeat(d12, 5)", "repeat(5, d12)"),
        ("{2d20}kh1+5", "2d20kh1+5"),
        ("{2d6+d8}kh1", "{d6,d6,d8}kh1"),
    ] {
        let note = parsed(text).note().expect(text);
        assert!(note.contains(&format!("write {other}.")), "{note}");
        parsed(other.split(", or ").next().unwrap());
    }
    for text in [
        "3d6=10",
        "d20>15",
        "2d20kh1>=15",
        "{d8!,d6!}kh1 >= 8",
        "d20>=15",
        "adv>=15",
        "13d10cs>=5",
        "d6! = 8",
    ] {
        assert!(parsed(text).other_readings().is_empty(), "{text}");
    }
}

#[test]
fn the_bounds_are_those_of_the_totals_shown() {
    assert_eq!(parsed("5000d100 - d4").bounds(), 4996..=499_999);
    assert_eq!(parsed("let p = 4d6; p kh3 >= d100").bounds(), 3..=18);
}

#[test]
fn plain_dice_are_told_from_the_rest() {
    assert_eq!(
        parsed("3D6").plain_dice(),
        Some(PlainDice { count: 3, sides: 6 })
    );
    for text in [
        "3d6+0", "3d6!", "4dF", "3d6kh2", "3d6ro1", "(d4)d6", "3d6>=9",
    ] {
        assert_eq!(parsed(text).plain_dice(), None, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn any_text_is_read_or_refused_at_a_place_within_it(
        text in "([0-9]|[1-4]?d[1-6F%]|[dkhlrxp!(){},;:+*/<>= −骰-]|ro|rr|cs|min|>=|let p=|if | then | else |repeat\\(|ceil\\(){0,9}"
    ) {
        match text.parse::<Expression>() {
            Ok(expression) => prop_assert_eq!(parsed(&expression.text).meaning(), expression.meaning()),
            Err(refusal) => prop_assert!(refusal.column <= text.width()),
        }
    }
}
