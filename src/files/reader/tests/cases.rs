//! Files whose plainest reading would give a false verdict.

use super::*;

const TWO_DICE: [u64; 11] = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];

/// Each of the 36 sums of two dice, in no telling order.
fn sums(rounds: usize) -> impl Iterator<Item = usize> {
    (0..36 * rounds)
        .map(|pair| pair * 11 % 36)
        .map(|pair| pair / 6 + pair % 6 + 2)
}

/// Each face of a die in turn, in no telling order.
fn faces(sides: usize, throws: usize) -> impl Iterator<Item = usize> {
    (0..throws).map(move |throw| (throw * 7 + 3) % sides + 1)
}

#[test]
fn a_list_of_sums() {
    let text = lines(sums(5), |sum| sum.to_string());
    assert_eq!(doubts(&read(&text, "of=d12")), ["OtherRoll [of=2d6]"]);
    assert_ends(refusal(&text, ""), "not of a d6 [of=2d6]");
    assert_eq!(doubts(&read(&text, "skip")), ["ManySkipped [of=2d6]"]);
    assert_eq!(
        counts(&read(&text, "of=2d6")),
        TWO_DICE.map(|ways| 5 * ways)
    );
}

#[test]
fn a_tally_of_sums() {
    let rows = lines((2..).zip(TWO_DICE), |(sum, ways)| {
        format!("{sum},{}", 7 * ways)
    });
    let text = format!("Total,Times\n{rows}");
    assert_ends(refusal(&text, "of=d12"), "not of a d12 [of=2d6]");
    assert_eq!(
        doubts(&read(&text, "of=d12 as=tally")),
        ["OtherRoll [of=2d6]"]
    );
    assert_eq!(read(&text, "of=2d6").throw_count(), 252);
}

#[test]
fn games_side_by_side_of_which_a_short_one_fits_one_die() {
    let text = "Ann,Bo,Cy\n8,7,3\n7,10,6\n11,5,5\n6,8,4\n9,7,\n2,9,\n7,12,\n8,,";
    assert_has(refusal(text, ""), "[of=2d6 as=columns]");
    assert_eq!(read(text, "of=2d6 as=list").throw_count(), 19);
}

#[test]
fn a_tally_of_successes() {
    let rows = lines(
        (0..).zip([9, 60, 170, 260, 230, 140, 60, 12, 2]),
        |(n, count)| format!("{n},{count}"),
    );
    let text = format!("hits,frequency\n{rows}");
    let message = refusal(&text, "");
    assert_has(&message, "0 to 8 are not the faces of a d6");
    assert!(!message.contains('['), "{message}");
    assert_eq!(doubts(&read(&text, "skip")), ["ManySkipped"]);
}

#[test]
fn a_tens_die_taken_for_percentile_dice() {
    let rows = lines(faces(20, 50).zip(faces(10, 50)), |(d20, tens)| {
        format!("{d20},{tens}0")
    });
    let text = format!("d20,d100\n{rows}");
    assert_eq!(
        doubts(&read(&text, "of=d100 column=d100")),
        ["OtherRoll [of=d00]"]
    );
    assert_ends(refusal(&text, "of=d100"), "[column=d100 of=d00]");
    assert_eq!(counts(&read(&text, "of=d00 column=d100")), [5; 10]);
}

#[test]
fn a_smaller_die() {
    let text = lines(faces(6, 60), |face| face.to_string());
    assert_eq!(doubts(&read(text, "of=d20")), ["OtherRoll [of=d6]"]);
}

#[test]
fn a_truly_biased_die_is_not_doubted() {
    let reading = read(include_str!("../../../../assets/wolf.csv"), "");
    assert!(
        crate::thrown::judgement::Judgement::of(&reading.dice[0].throws).is_biased()
            && doubts(&reading).is_empty()
    );
}

#[test]
fn dice_known_by_a_number() {
    let rows = lines(faces(20, 30).enumerate(), |(row, face)| {
        format!("{},{},{face}", 5 + row / 15, row % 15 + 1)
    });
    let numbered = format!("dice_id,roll_num,result\n{rows}");
    assert_ends(
        refusal(&numbered, "of=d20"),
        "[by=dice_id] [where=dice_id=5] [where=dice_id=6]",
    );
    assert_eq!(
        sizes(&read(&numbered, "of=d20 by=dice_id")),
        [("5", 15), ("6", 15)]
    );
    let short = "Die,result\n1,9\n1,17\n2,4\n2,20";
    assert_has(refusal(short, "of=d20"), "[by=Die]");
    assert_eq!(sizes(&read(short, "of=d20 by=Die")), [("1", 2), ("2", 2)]);
}

#[test]
fn dice_of_several_kinds() {
    let rows = |sides| lines(faces(sides, 20), |face| format!("jade,d{sides},{face}"));
    let text = format!("set,die,result\n{}{}", rows(8), rows(20));
    assert_ends(refusal(&text, "of=d20"), "pooled [where=die=d20] [by=die]");
    assert_eq!(counts(&read(&text, "of=d20 where=die=d20")), [1; 20]);
}

#[test]
fn exports_joined_into_one_file() {
    let header = "throw,face,count,sides,die\n";
    for joint in ["", header] {
        let text = format!("{header}1,5,1,8,oak\n2,3,1,,\n{joint}1,2,1,6,elm\n2,6,1,,\n3,1,1,,");
        assert_has(
            refusal(text.replace(",8,", ",6,"), "of="),
            "names several dice",
        );
        assert_has(
            refusal(&text, "of= by=die"),
            "the export of a d6 begins here",
        );
        assert_has(
            refusal(text.replace("elm", "oak"), "of="),
            "the export of a d6 begins here",
        );
        assert_eq!(ordered(&read(&text, "of= where=die=elm")), [2, 6, 1]);
        let alike = read(text.replace(",8,", ",6,"), "of= by=die");
        assert_eq!(sizes(&alike), [("oak", 2), ("elm", 3)]);
    }
}

#[test]
fn the_counts_of_a_class() {
    let small = "Team,One,Two,Three,Four,Five,Six\n1,1,2,2,3,1,1\n2,2,2,1,1,3,1";
    assert_eq!(counts(&read(small, "")), [3, 4, 3, 4, 4, 2]);
    let large = "Name,1,2,3,4,5,6\nAnn,3,8,4,5,6,4\nBo,5,5,6,2,5,7";
    assert_eq!(counts(&read(large, "")), [8, 13, 10, 7, 11, 11]);
    assert_eq!(sizes(&read(large, "by=Name")), [("Ann", 30), ("Bo", 30)]);
}

#[test]
fn a_log_with_as_many_rows_as_faces() {
    let rows = lines((1..).zip(faces(20, 20)), |(row, face)| {
        format!("{row};{face}")
    });
    let known = format!("Throw;Number\n{rows}");
    assert_eq!(counts(&read(known, "of=d20")), [1; 20]);
    let foreign = [b"Wurf;Gr\xfcn\n", rows.as_bytes()].concat();
    let message = refusal(&foreign, "of=d20");
    assert_has(&message, "a tally with the counts in column 2");
    assert_has(&message, "a log with the throws in column 2");
    assert_eq!(counts(&read(&foreign, "of=d20 column=2")), [1; 20]);
}

#[test]
fn even_counts_that_could_be_throws() {
    let text = "9 11 10 8 12 10 9 11 10 10 ".repeat(2);
    assert_has(&doubts(&read(&text, "of=d20"))[0], "OtherLayout [as=tally]");
    assert_eq!(read(&text, "of=d20 as=tally").throw_count(), 200);
}

#[test]
fn cells_that_look_like_comments() {
    let reading = read(
        "Place,Roll\n\"#2, by the door\",5\nmiddle,2\n######,6\nend,1",
        "",
    );
    assert_eq!(ordered(&reading), [5, 2, 6, 1]);
}

#[test]
fn two_dice_and_their_total() {
    let text = "Roll 1,Roll 2,Total\n2,6,8\n5,4,9\n1,1,2";
    assert_eq!(counts(&read(text, "column=1 column=2")), [2, 1, 0, 1, 1, 1]);
}

#[test]
fn headings_that_start_with_a_number() {
    let text = "1.Reset, 2.Red, 3.Clock\n1,0,000120\n0,2,000240\n0,5,000360";
    assert_eq!(ordered(&read(text, "column=2.Red skip")), [2, 5]);
}

#[test]
fn a_run_of_digits() {
    assert_ends(refusal("62413355124", ""), "[as=digits]");
    assert_eq!(
        counts(&read("62413 35512\n4", "as=digits")),
        [2, 2, 2, 2, 2, 1]
    );
    assert_has(refusal("6.2413e15", "as=digits"), "that is too high");
}

#[test]
fn a_log_of_coin_tosses_whose_numbering_slips() {
    let games = [1, 2, 3, 4, 5, 6, 5, 6, 7]
        .into_iter()
        .zip(["Heads", "Tails", "Tails"].repeat(3));
    let text = lines(games, |(game, toss)| format!("{game},East vs West,{toss}"));
    assert_eq!(counts(&read(&text, "of=coin")), [6, 3]);
    assert_ends(refusal(&text, "of=d2"), "throws of a d2 [of=coin]");
    assert_ends(refusal("H T T H H", "of=d2"), "no throws [of=coin]");
}

#[test]
fn what_is_no_table_is_refused_by_name() {
    for (text, name) in [
        ("{\"monday\": [4, 19], \"friday\": [7]}", "JSON"),
        ("[{\"roll\": 4}, {\"roll\": 19}]", "JSON"),
        ("<ul>\n<li>a, 4, b</li>\n<li>c, 19, d</li>\n</ul>", "HTML"),
        (
            "11, ann, 1d20 (9)\n12, bo, 3d6 (2, 5, 1)\n13, bo, 3d6 (4, 4, 6)",
            "dice bot",
        ),
        (
            "11, ann, 3d6 (1, 3, 2)\n12, bo, 3d6 (2, 5, 1)\n13, bo, 3d6 (4, 4, 6)",
            "dice bot",
        ),
        ("Ann: /roll 1d20+2\n14\nBo: nice\nBo: /roll 1d20\n3", "chat"),
    ] {
        let message = refusal(text, "of=d20");
        assert_has(&message, name);
        assert_ends(message, "a file of their own");
    }
}
