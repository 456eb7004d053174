//! Follows the list at exit with the commands that it names.

use std::fs;
use std::io::{self, BufWriter};
use std::time::Duration;

use clap::Parser;
use proptest::prelude::*;
use tempfile::TempDir;

use crate::cli::args::{Arguments, Command};
use crate::saved::{
    Change, Edit, Handle, HeldThrow, OpenDie, Repeats, SavedDice, Source, Store, Target,
};
use crate::seeded;
use crate::thrown::{ThrownRoll, Throws};
use crate::wording::saved::not_saved;

/// The first three are taken, and `green` by a d8.
const NAMES: [&str; 6] = ["red", "green", "d6-1", "it's", "-x", "blue die"];

/// The first number picks one of the open dice.
#[derive(Clone, Debug)]
enum Step {
    Type(usize, Vec<u8>),
    Paste(usize, Vec<u8>),
    Tally(usize, Vec<u8>),
    ImportIntoTwo(usize, Vec<u8>),
    Undo(usize),
    Correct(usize, usize, Option<u8>),
    RemoveBatch(usize, usize),
    Rename(usize, usize),
    Delete(usize),
    NewDie(Option<usize>),
}

fn step() -> impl Strategy<Value = Step> {
    let die = || 0..8_usize;
    let faces = |most| prop::collection::vec(1..=6_u8, 1..most);
    prop_oneof![
        6 => (die(), faces(4)).prop_map(|(die, faces)| Step::Type(die, faces)),
        2 => (die(), faces(150)).prop_map(|(die, faces)| Step::Paste(die, faces)),
        1 => (die(), faces(20)).prop_map(|(die, faces)| Step::Tally(die, faces)),
        1 => (die(), faces(9)).prop_map(|(die, faces)| Step::ImportIntoTwo(die, faces)),
        5 => die().prop_map(Step::Undo),
        3 => (die(), 0..99_usize, prop::option::of(1..=6_u8))
            .prop_map(|(die, place, new)| Step::Correct(die, place, new)),
        1 => (die(), 0..9_usize).prop_map(|(die, batch)| Step::RemoveBatch(die, batch)),
        3 => (die(), 0..NAMES.len()).prop_map(|(die, name)| Step::Rename(die, name)),
        1 => die().prop_map(Step::Delete),
        2 => prop::option::of(0..NAMES.len()).prop_map(Step::NewDie),
    ]
}

fn d6() -> ThrownRoll {
    "d6".parse().unwrap()
}

fn throws(roll: &ThrownRoll, faces: &[u8]) -> Throws {
    let throws = faces
        .iter()
        .map(|&face| roll.throw_of(face.into()).unwrap());
    Throws::in_order(roll, throws.collect())
}

fn store_in(folder: &TempDir) -> Store {
    Store::at(Some(folder.path().join("dice.db")))
}

/// A session on a store with three dice, of which it has opened two and asked for one by name.
fn session(folder: &TempDir, asked_for: usize) -> (SavedDice, Vec<Handle>) {
    let d8: ThrownRoll = "d8".parse().unwrap();
    let named = |name: usize, roll| Target::named(NAMES[name].parse().unwrap(), roll);
    let mut store = store_in(folder);
    let green = Change::new_batch(Source::Pasted, throws(&d8, &[8]), Repeats::Allow);
    store.commit(Edit::of(named(1, d8), green)).unwrap();
    let mut dice = SavedDice::new(store);
    let mut open = Vec::new();
    for target in [named(0, d6()), Target::unnamed(d6())] {
        let die = dice.hold(OpenDie::new(target));
        dice.add_typed(die, throws(&d6(), &[3, 1]).ordered).unwrap();
        open.push(die);
    }
    dice.wait(Duration::from_secs(120));
    open.push(dice.hold(OpenDie::unread(named(asked_for, d6()))));
    (dice, open)
}

fn take(step: Step, dice: &mut SavedDice, open: &mut Vec<Handle>) -> Option<()> {
    let pick = |die: usize| open.get(die % open.len().max(1)).copied();
    let batch = |throws| Change::new_batch(Source::Pasted, throws, Repeats::Allow);
    let free_name = |name: usize, dice: &SavedDice| {
        let name = NAMES[name].parse().unwrap();
        // As on the screen, which knows the dice that are open but may have no list.
        let is_open = open.iter().any(|&die| dice[die].name() == Some(&name));
        (!is_open).then_some(name)
    };
    let (die, change) = match step {
        Step::Type(die, faces) => {
            return dice
                .add_typed(pick(die)?, throws(&d6(), &faces).ordered)
                .ok();
        }
        Step::Undo(die) => return dice.edit(dice.undo_of(pick(die)?)?.edit).map(drop).ok(),
        Step::NewDie(name) => {
            let mut target = Target::unnamed(d6());
            if let Some(name) = name {
                target = target.wishing_for(free_name(name, dice)?);
            }
            open.push(dice.hold(OpenDie::new(target)));
            return Some(());
        }
        Step::ImportIntoTwo(die, faces) => {
            let mut both = vec![pick(die)?, pick(die + 1)?];
            both.dedup();
            let part = |&die: &Handle| (dice[die].target(), batch(throws(&d6(), &faces)));
            return dice
                .edit(Edit(both.iter().map(part).collect()))
                .map(drop)
                .ok();
        }
        Step::Paste(die, faces) => (pick(die)?, batch(throws(&d6(), &faces))),
        Step::Tally(die, faces) => {
            let tally = throws(&d6(), &faces).tally();
            (pick(die)?, batch(Throws::within(&tally, &d6(), Vec::new())))
        }
        Step::Correct(die, place, new) => {
            let batches = dice[pick(die)?].batches();
            let batch = batches.get(place % batches.len().max(1))?;
            let index = place % batch.throws.ordered.len().max(1);
            let held = HeldThrow {
                batch: batch.id,
                index: Some(index),
                throw: *batch.throws.ordered.get(index)?,
            };
            let new = new.and_then(|face| d6().throw_of(face.into()));
            (pick(die)?, Change::Correct(held, new))
        }
        Step::RemoveBatch(die, place) => {
            let batches = dice[pick(die)?].batches();
            let batch = batches.get(place % batches.len().max(1))?;
            (pick(die)?, Change::removing(batch))
        }
        Step::Rename(die, name) => (pick(die)?, Change::Rename(free_name(name, dice)?)),
        Step::Delete(die) => (pick(die)?, Change::Delete(dice[pick(die)?].tally().clone())),
    };
    dice.change(die, change).ok()
}

/// Does as the list says. Only a new name may be refused, as it is when it is saved.
fn follow(list: &str, folder: &TempDir) {
    let file = folder.path().join("part.txt");
    for part in list.split("\n\n").skip(1) {
        fs::write(&file, part).unwrap();
        for line in part.lines().filter_map(|line| line.strip_prefix("#   ")) {
            let words = shlex::split(&line.replace("FILE", file.to_str().unwrap())).unwrap();
            let Some(Command::Dice(command)) = Arguments::parse_from(words).command else {
                panic!("{line}");
            };
            let out = &mut BufWriter::new(Box::new(io::sink()) as _);
            let outcome = super::run_on(&mut store_in(folder), command, out);
            assert!(
                outcome.is_ok() || line.contains(" rename "),
                "{line}: {outcome:?}\n{list}"
            );
        }
    }
}

fn contents(folder: &TempDir) -> Vec<(String, Throws)> {
    let mut store = store_in(folder);
    let dice = store.list().unwrap().into_iter();
    dice.map(|die| (die.name.to_string(), store.get(&die.name).unwrap().throws()))
        .collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn following_the_list_at_exit_gives_the_dice_that_saving_would_have_given(
        asked_for in prop::sample::select(vec![1, 3]),
        steps in prop::collection::vec(step(), 1..25),
    ) {
        let [saved, followed] = [(); 2].map(|()| TempDir::new().unwrap());
        let (mut dice, mut open) = session(&saved, asked_for);
        fs::copy(saved.path().join("dice.db"), followed.path().join("dice.db")).unwrap();
        for step in steps {
            take(step, &mut dice, &mut open);
        }
        let list = not_saved(&dice).unwrap_or_default();
        follow(&list, &followed);
        dice.wait(Duration::from_secs(120));
        prop_assert!(not_saved(&dice).is_none());
        prop_assert_eq!(contents(&followed), contents(&saved), "{}", list);
    }
}
