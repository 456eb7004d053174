//! Expressions to start from, by game, and the notation on one page.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::text::shortened;
use crate::tui::keys::Move;
use crate::tui::screen::Reference;
use crate::tui::theme;
use crate::tui::widgets::{Anchor, list, panel};

/// The columns for what an example asks.
const ASKS_WIDTH: usize = 20;

#[derive(Clone, Copy, Debug)]
pub struct Example {
    pub game: &'static str,
    pub asks: &'static str,
    pub text: &'static str,
}

type Examples = (&'static str, &'static [(&'static str, &'static str)]);

#[rustfmt::skip]
const GAMES: [Examples; 9] = [
    ("Any game", &[
        ("two dice", "2d6"),
        ("with a bonus", "2d6+3"),
        ("ten or more", "2d6>=10"),
        ("one beats another", "d8 > d6"),
        ("a die of your own", "d{1..5,6:2}"),
        ("with a name", "Greatsword: 2d6+3"),
        ("a table of pools", "[1..10]d6cs>=5 >= [1..3]"),
    ]),
    ("Dungeons & Dragons", &[
        ("advantage", "adv>=15"),
        ("an ability score", "4d6kh3"),
        ("one without ones", "4d6rr1kh3"),
        ("best of six scores", "repeat(6, 4d6kh3)kh1"),
        ("reroll low damage", "2d6ro<=2"),
        ("low faces count 3", "2d6min3"),
        ("half on a save", "if d20+3 >= 15 then 8d6//2 else 8d6"),
        ("attack and damage", "let r = d20; if r = 20 then 2d6+3 else if r >= 8 then d6+3 else 0"),
    ]),
    ("Shadowrun, World of Darkness", &[
        ("count the hits", "12d6cs>=5"),
        ("3 hits in 8 dice", "8d6cs>=5 >= 3"),
        ("12 dice against 9", "12d6cs>=5 > 9d6cs>=5"),
        ("ten-again", "3d10!cs>=8 >= 2"),
        ("ones cancel hits", "let p = 7d10; p cs>=6 - p cs=1"),
    ]),
    ("Savage Worlds, Five Rings", &[
        ("exploding dice", "3d6!"),
        ("with a wild die", "{d8!,d6!}kh1 >= 8"),
        ("roll 7, keep 3", "7d10!!kh3 >= 30"),
    ]),
    ("Cortex", &[
        ("best two of a pool", "{d6,d8,d8,d10}kh2"),
    ]),
    ("Fate, Blades, Cthulhu", &[
        ("Fate dice", "4dF"),
        ("an action, 0 to 3", "let p = 3d6; if p cs=6 >= 2 then 3 else (p kh1 >= 4) + (p kh1 = 6)"),
        ("a skill of 35", "d%<=35"),
    ]),
    ("Warhammer", &[
        ("rolled attacks", "(2d6)d6cs>=3"),
        ("hit, wound, save", "((10d6cs>=4)d6cs>=4)d6cs<=4"),
    ]),
    ("Yahtzee, Catan", &[
        ("three of a kind", "match(5d6) >= 3"),
        ("a large straight", "straight(5d6) >= 5"),
        ("a 5, a 6 or a 9", "let r = 2d6; r = 5 or r = 6 or r = 9"),
    ]),
    ("The classroom", &[
        ("heads in ten tosses", "10 coins"),
        ("how far apart", "abs(d6-d6)"),
        ("de Méré's bet", "repeat(24, 2d6=12) >= 1"),
        ("a shared birthday", "match(23d365) >= 2"),
    ]),
];

/// Those of one game stand together.
pub fn all() -> Vec<Example> {
    let examples = GAMES.iter().flat_map(|&(game, examples)| {
        examples
            .iter()
            .map(move |&(asks, text)| Example { game, asks, text })
    });
    examples.collect()
}

/// The list, under the names of the games.
pub fn draw(frame: &mut Frame, area: Rect, picked: Option<usize>) {
    let (all, room) = (
        all(),
        usize::from(panel::text_width(area)).saturating_sub(ASKS_WIDTH),
    );
    let (mut lines, mut anchor) = (Vec::new(), Anchor::Near(0));
    for (index, Example { game, asks, text }) in all.iter().enumerate() {
        if index == 0 || all[index - 1].game != *game {
            lines.push(Line::styled(*game, theme::STRONG));
        }
        if picked == Some(index) {
            anchor = Anchor::Selected(lines.len());
        }
        lines.push(Line::from(vec![
            Span::raw(format!(" {asks:ASKS_WIDTH$}")),
            Span::styled(shortened(text, room), theme::KEY),
        ]));
    }
    let (block, line) = (panel::titled("Examples"), |row: usize| lines[row].clone());
    list::draw(frame, area, block, lines.len(), anchor, line);
}

/// The example that a move leads to. A page is a game.
pub fn moved(from: usize, step: Move) -> usize {
    let examples = all();
    let mut starts = (0..examples.len())
        .filter(|&index| index == 0 || examples[index - 1].game != examples[index].game);
    match step {
        Move::Pages(1..) => starts.find(|&start| start > from).unwrap_or(from),
        Move::Pages(_) => starts.rfind(|&start| start < from).unwrap_or(from),
        _ => step.apply(from, examples.len()),
    }
}

#[rustfmt::skip]
pub const NOTATION: Reference = Reference {
    title: "Notation",
    rows: &[
        ("3d6  d%  4dF  coin", "Dice: 1 to 6, 1 to 100, -1 to 1, 0 or 1"),
        ("d{1..5,6:2}  d00", "These faces, with two sixes; 0, 10, … 90"),
        ("d6ro1  d6rr<=2", "Reroll such a face once; until it is gone"),
        ("d6min3", "A lower face counts as 3"),
        ("d6!  d10x>=9  d6!!", "Explode into more dice; !! into the same die"),
        ("d10xo  d10xo>=9", "Explode only once"),
        ("4d6kh3  kl  dh  dl", "Keep or drop the highest or the lowest"),
        ("adv  dis", "The higher or the lower of two d20"),
        ("8d6cs>=5  cs=6", "Count the dice that show that; also cs=r, cs>=(d6)"),
        ("{d8!,d6!}", "A pool of unlike rolls, each one die"),
        ("repeat(6, 3d6)", "A pool of six rolls, each one die"),
        ("(d4)d6", "A rolled number of dice"),
        ("match(5d6)", "The most dice alike"),
        ("straight(5d6)", "The longest row of consecutive faces"),
        ("+ - * // ceil(a/b)", "Whole numbers: // rounds down, ceil up"),
        ("a mod b", "The remainder that goes with //"),
        ("min(a,b) max abs", "The lower; the higher; without the sign"),
        ("a >= b  <=  =  >  <", "A question, worth 1 or 0 within a sum"),
        ("and  or  not", "Join questions"),
        ("if a then b else c", "Roll b or c, as a turns out"),
        ("let r = d20; r + r", "Roll once, use often; also r kh1, r cs=6"),
        ("[1..10]  [4,6,8]", "A table: rows from one range, columns from a second"),
        ("let ac = [10..20]; ...", "One range with a name, to use twice"),
        ("Axe: 1d12+4", "A name for tables, legends and pictures"),
    ],
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::Allowance;
    use crate::odds::summary::Worked;

    #[test]
    fn every_example_is_answered_at_once() {
        for Example { text, .. } in all() {
            assert!(
                Worked::of(text.parse().unwrap(), &mut Allowance::instant(), |_| ()).is_ok(),
                "{text}"
            );
        }
    }

    #[test]
    fn a_page_leads_to_the_first_example_of_another_game() {
        let moves = [(1, 1), (7, -1), (9, -1), (0, -1)];
        assert_eq!(
            moves.map(|(from, pages)| moved(from, Move::Pages(pages))),
            [7, 0, 7, 0]
        );
    }
}
