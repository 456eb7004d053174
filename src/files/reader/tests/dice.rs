//! Several dice in one file.

use super::*;

#[test]
fn a_column_for_each_die() {
    let text = "Roll,Red,Blue,Sum\n1,4,2,6\n2,6,5,11\n3,1,,1";
    assert_has(refusal(text, ""), r#"column 2 ("Red")"#);
    assert_eq!(sizes(&read(text, "as=columns")), [("Red", 3), ("Blue", 2)]);
    assert_eq!(sizes(&read(text, "as=columns column=3")), [("Blue", 2)]);
    assert_eq!(ordered(&read(text, "column=red")), [4, 6, 1]);
    assert_eq!(ordered(&read(text, "column=red column=3")), [4, 2, 6, 5, 1]);
    assert_has(refusal(text, "column=red column=2"), "chosen twice");
    assert_has(
        refusal(text, "column=green"),
        r#"the headings are "Roll", "Red""#,
    );
    let slip = read("Roll,Red,Blue\n1,4,2\n2,6,7\n3,1,1", "column=3 skip");
    assert_eq!((ordered(&slip), slip.skipped()), (vec![2, 1], 1));
    assert_eq!(
        sizes(&read("4 2\n6 5", "as=columns")),
        [("column 1", 2), ("column 2", 2)]
    );
}

#[test]
fn tallies_of_several_dice() {
    let wide = "Face,Red,Blue\n".to_owned() + &lines(1..=6, |face| format!("{face},10,2"));
    assert_ends(
        refusal(&wide, ""),
        "[as=columns] [column=Red] [column=Blue]",
    );
    assert_eq!(
        sizes(&read(&wide, "as=columns")),
        [("Red", 60), ("Blue", 12)]
    );
    assert_eq!(counts(&read(&wide, "column=Red column=Blue")), [12; 6]);
    assert_has(refusal(wide + "Total,60,13", "as=columns"), "add up to 12");

    let row = |row: usize| format!("{},{},9", ["red", "blue"][row / 6], row % 6 + 1);
    let long = "Die,Face,Count\n".to_owned() + &lines(0..12, row);
    assert_has(refusal(&long, ""), "[by=Die]");
    assert_eq!(sizes(&read(&long, "by=Die")), [("red", 54), ("blue", 54)]);

    let rows = "Die,1,2,3,4,5,6\nred,9,9,9,9,9,9\nblue,8,8,8,8,8,8";
    assert_has(refusal(rows, ""), "[by=Die]");
    assert_eq!(sizes(&read(rows, "by=Die")), [("red", 54), ("blue", 48)]);
}

#[test]
fn rows_are_selected_by_their_values() {
    let text = "Kit,Die,Roll\nA,red,4\nA,Blue,3\nB,red,1\nB,blue,6\nB,green,2\nB,,5";
    assert_eq!(ordered(&read(text, "where=die=BLUE")), [3, 6]);
    assert_eq!(ordered(&read(text, "where=die=red where=kit=b")), [1]);
    assert_eq!(
        sizes(&read(text, "where=die=red where=die=green by=die")),
        [("red", 2), ("green", 1)]
    );
    assert_has(refusal(text, "by=Kit"), "[by=Die]");
    assert_eq!(sizes(&read(text, "by=Kit by=Die"))[1], ("A Blue", 1));
    assert_has(refusal(text, "where=die=pink"), "no row has");
    let pooled = read(text, "column=Roll");
    assert_eq!(pooled.throw_count(), 6);
    assert_has(pooled.notes[0].to_string(), "were pooled");
}

#[test]
fn a_name_holds_for_the_blank_cells_below_it_unless_names_are_repeated() {
    let merged = "Die,Roll\nred,4\n,3\nblue,1\n,6\n,2";
    assert_eq!(sizes(&read(merged, "by=Die")), [("red", 2), ("blue", 3)]);
    let repeated = "Die,Roll\nred,4\nred,3\n,1";
    assert_eq!(
        sizes(&read(repeated, "by=Die")),
        [("red", 2), ("(blank)", 1)]
    );
}

#[test]
fn letter_case_and_spacing_do_not_tell_names_apart() {
    let text = "Die,Roll\nRed die,4\nred  die,3\nRED\u{a0}DIE ,1";
    assert_eq!(ordered(&read(text, "")), [4, 3, 1]);
    assert_eq!(sizes(&read(text, "by=Die")), [("Red die", 3)]);
}

#[test]
fn a_second_die_is_found_however_late_it_comes() {
    let text = "Die ID,Roll\n".to_owned() + &"7,4\n7,1\n".repeat(25_100) + "8,2";
    assert_has(refusal(text, ""), "names several dice");
}

#[test]
fn dice_are_also_known_by_their_notation_or_their_sides() {
    assert_ends(
        refusal("d6: 4\nd4: 3\nd6: 2".replace(':', ""), ""),
        "[where=1=d6] [by=1]",
    );
    assert_has(refusal("Sides,Roll\n6,4\n4,3\n6,2", ""), "[where=Sides=6]");
}

#[test]
fn names_with_a_damaged_letter_are_not_pooled() {
    let text = b"Die,Roll\nGr\xfcn,4\nGr\xf6n,3\nGr\xfcn,1";
    for given in ["", "by=Die"] {
        assert_ends(refusal(text, given), "save the file in UTF-8");
    }
}

#[test]
fn a_doubt_belongs_to_its_die() {
    let row = |row| format!("{},{}", row % 20 + 1, row * 5 % 6 + 1);
    let reading = read(
        "Big,Small\n".to_owned() + &lines((0..120).map(|row| row * 7), row),
        "of=d20 as=columns",
    );
    assert!(reading.dice[0].doubts.is_empty());
    assert_has(
        reading.dice[1].doubts[0].to_string(),
        "for \"Small\", these look like throws of a d6",
    );
}

#[test]
fn a_note_advises_no_more_dice_than_a_file_may_have() {
    let notes = |names: usize| {
        let rows = lines(throws(3_000, 6).iter().zip(0..), |(throw, row)| {
            format!("N{},{throw}", row % names)
        });
        read(format!("Who,Roll\n{rows}"), "").notes
    };
    assert_eq!(bracketed(&notes(1_000)[0].remedies), " [by=Who]");
    assert_eq!(notes(1_001), []);
}
