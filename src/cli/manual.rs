//! `dicelab completions` and `dicelab man`.

use std::io::{self, Write};

use clap::{Command, CommandFactory, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;

use super::Out;
use super::args::Arguments;
use crate::failure::Failure;

pub fn completions(shell: Shell, out: &mut Out) -> Result<(), Failure> {
    // Into memory first, since the generator panics on a failed write.
    let mut script = Vec::new();
    let mut command = without_needless_files(Arguments::command());
    clap_complete::generate(shell, &mut command, "dicelab", &mut script);
    if shell == Shell::Fish {
        // The generator says nothing of arguments without a flag, so fish would offer files for all.
        let takers = file_takers(&command).join(" ");
        writeln!(
            script,
            "complete -c dicelab -n 'not __fish_seen_subcommand_from {takers}' -f"
        )?;
    }
    Ok(out.write_all(&script)?)
}

/// A shell offers file names for any value of which it is told nothing. clap knows the paths by their type.
fn without_needless_files(command: Command) -> Command {
    command
        .mut_args(|arg| {
            if arg.get_action().takes_values() && arg.get_value_hint() == ValueHint::Unknown {
                arg.value_hint(ValueHint::Other)
            } else {
                arg
            }
        })
        .mut_subcommands(without_needless_files)
}

/// The commands that take a file without a flag.
fn file_takers(parent: &Command) -> Vec<&str> {
    let mut names = Vec::new();
    for command in parent.get_subcommands() {
        if command
            .get_positionals()
            .any(|arg| arg.get_value_hint() == ValueHint::AnyPath)
        {
            names.push(command.get_name());
        }
        names.extend(file_takers(command));
    }
    names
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
    let examples = command
        .get_after_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    writeln!(
        out,
        ".SH EXAMPLES\n{}",
        verbatim(examples.trim_start_matches("Examples:\n"))
    )?;
    writeln!(out, ".SH COMMANDS")?;
    Ok(describe_commands(&command, out)?)
}

fn describe_commands(parent: &Command, out: &mut Out) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let name = command.get_bin_name().unwrap_or_default();
        let help = command.clone().render_help().to_string();
        writeln!(out, ".SS \"{name}\"\n{}", verbatim(&help))?;
        describe_commands(command, out)?;
    }
    Ok(())
}

/// Text that roff shows as it stands, so that an example can be copied.
fn verbatim(text: &str) -> String {
    let escaped = text
        .trim_end()
        .replace('\\', "\\e")
        .replace('-', "\\-")
        .replace('\'', "\\(aq");
    format!(".nf\n{escaped}\n.fi")
}
