//! Makes edits in the store: the one way in which a saved die is written.

use super::error::{Result, StoreError};
use super::tables::Tables;
use crate::saved::change::Changed;
use crate::saved::die::{Naming, SavedDie, Target};
use crate::saved::edit::{self, Edit};
use crate::saved::name::DieName;

/// How some dice stand in the store.
#[derive(Debug)]
pub struct Standing {
    /// Each die that was asked for, if it is there.
    pub dice: Vec<(Target, Option<SavedDie>)>,
    pub refusals: Vec<StoreError>,
}

/// Finds the dice. A die of the right name and another roll is not the one that was meant.
pub fn look(tables: Tables, targets: &[Target]) -> Result<Standing> {
    let mut dice = Vec::new();
    let mut refusals = Vec::new();
    for target in targets {
        let mut target = target.clone();
        let found = match tables.target_die(&target)? {
            Some(die) if die.roll != target.roll => {
                target.name = None;
                refusals.push(StoreError::other_roll(die, &target.roll));
                None
            }
            found => found,
        };
        dice.push((target, found));
    }
    Ok(Standing { dice, refusals })
}

/// Makes the edits. One that is refused does not hold up the others.
pub fn save(tables: Tables, edits: &[Edit]) -> Result<Standing> {
    let Standing {
        mut dice,
        mut refusals,
    } = look(tables, &edit::targets(edits))?;
    // Two targets may have led to one die, the one by its name and the other by its id.
    let place_of = |target: &Target| {
        let id_of = |(asked, found): &(Target, Option<SavedDie>)| {
            found.as_ref().map_or(asked.id, |die| die.id)
        };
        let id = (dice.iter()).find_map(|die| (die.0.id == target.id).then(|| id_of(die)));
        (dice.iter().position(|die| Some(id_of(die)) == id)).unwrap_or_default()
    };
    let batches = dice.iter().map(|(_, found)| match found {
        Some(die) => Changed::holding(&die.batches),
        None => Changed::default(),
    });
    let mut changed: Vec<Changed> = batches.collect();
    for Edit(changes) in edits {
        let checked = changes.iter().try_for_each(|(target, change)| {
            let place = place_of(target);
            (changed[place].check(change)).map_err(|reason| StoreError::Refused {
                die: dice[place].1.as_ref().map(|die| die.name.clone()),
                reason,
            })
        });
        match checked {
            Ok(()) => {
                (changes.iter()).for_each(|(die, change)| changed[place_of(die)].make(change))
            }
            Err(refusal) => refusals.push(refusal),
        }
    }
    let places: Vec<usize> = dice.iter().map(|(target, _)| place_of(target)).collect();
    for (index, changed) in changed.into_iter().enumerate() {
        let (target, found) = &dice[index];
        dice[index].1 = if places[index] == index {
            write(tables, target, found.as_ref(), changed, &mut refusals)?
        } else {
            dice[places[index]].1.clone()
        };
    }
    Ok(Standing { dice, refusals })
}

/// Writes what has become of a die, and returns it unless it is gone.
fn write(
    tables: Tables,
    target: &Target,
    found: Option<&SavedDie>,
    changed: Changed,
    refusals: &mut Vec<StoreError>,
) -> Result<Option<SavedDie>> {
    if !changed.is_kept(found) {
        found.map_or(Ok(()), |die| tables.delete(die.id))?;
        return Ok(None);
    }
    let id = found.map_or(target.id, |die| die.id);
    let mut if_free = |name: &DieName, naming: Naming| -> Result<Option<(DieName, Naming)>> {
        if tables.id(name)?.is_some_and(|other| other != id) {
            refusals.push(StoreError::NameTaken(name.clone()));
            return Ok(None);
        }
        Ok(Some((name.clone(), naming)))
    };
    let mut named = match &changed.new_name {
        Some(name) => if_free(name, Naming::Chosen)?,
        None => None,
    };
    named = named.or(found.map(|die| (die.name.clone(), die.naming)));
    if let (None, Some(name)) = (&named, target.name_to_fall_back_on(&changed)) {
        named = if_free(name, target.naming)?;
    }
    let (name, naming) = match named {
        Some(named) => named,
        None => (tables.unused_name(&target.roll)?, Naming::Automatic),
    };
    let die = SavedDie {
        id,
        name,
        naming,
        roll: found.map_or(&target.roll, |die| &die.roll).clone(),
        batches: changed.batches,
    };
    tables.write_die(&die, found.map_or(&[], |found| &found.batches))?;
    Ok(Some(die))
}
