//! A verdict as an SVG picture.

use std::io::{self, Write};

use crate::chart::thrown;
use crate::thrown::throws::Throws;
use crate::wording::verdict::JudgedDie;

/// `name` is the die's, or its file's.
pub fn print_picture(out: &mut impl Write, name: &str, throws: &Throws) -> io::Result<()> {
    writeln!(out, "{}", thrown::picture(name, throws).to_svg().trim_end())
}

/// From each die's name and throws.
pub fn print_picture_of_several<'a>(
    out: &mut impl Write,
    dice: impl IntoIterator<Item = (&'a str, &'a Throws)>,
) -> io::Result<()> {
    let dice = JudgedDie::all(dice);
    writeln!(
        out,
        "{}",
        thrown::picture_of_several(&dice).to_svg().trim_end()
    )
}
