//! `dicelab completions` and `dicelab man`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Arguments, Out};
use crate::failure::Failure;

pub fn completions(shell: Shell, out: &mut Out) -> Result<(), Failure> {
    // Into memory first, since the generator panics on a failed write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "dicelab", &mut script);
    Ok(out.write_all(&script)?)
}

/// One page for everything: the commands have no pages of their own to refer to.
pub fn page(out: &mut Out) -> Result<(), Failure> {
    let mut command = Arguments::command().disable_help_subcommand(true);
    command.build();
    let man = Man::new(command.clone());
    for section in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_description_section,
        Man::render_options_section,
    ] {
        section(&man, out)?;
    }
    writeln!(out, ".SH COMMANDS")?;
    Ok(describe_commands(&command, out)?)
}

fn describe_commands(parent: &clap::Command, out: &mut Out) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let help = command
            .clone()
            .render_help()
            .to_string()
            .replace('-', "\\-");
        writeln!(
            out,
            ".SS \"{}\"\n.nf\n{help}.fi",
            command.get_bin_name().unwrap_or_default()
        )?;
        describe_commands(command, out)?;
    }
    Ok(())
}
