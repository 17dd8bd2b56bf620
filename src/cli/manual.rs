//! Shell completions, the manual page, and what `sumsmith` alone prints: all from one definition.

use std::path::PathBuf;

use clap::CommandFactory;

use super::context::Context;
use super::failure::{Failure, Status};
use super::output::Output;
use super::{Cli, START};

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(
    before_help = "Examples:\n  sumsmith completions bash -o ~/.local/share/bash-completion/completions/sumsmith\n  sumsmith completions fish | source"
)]
pub(super) struct Completions {
    /// The shell
    shell: clap_complete::Shell,
}

/// Print the manual page
#[derive(clap::Args)]
#[command(
    visible_alias = "man",
    before_help = "Examples:\n  sumsmith manual | man -l -\n  sumsmith manual --folder ~/.local/share/man/man1"
)]
pub(super) struct Manual {
    /// Write a page for each command into this folder
    #[arg(long, value_name = "FOLDER")]
    folder: Option<PathBuf>,
}

pub(super) fn start(context: &Context) -> Result<Status, Failure> {
    let about = Cli::command().get_about().map(ToString::to_string).unwrap_or_default();
    context
        .print(&format!("Sumsmith. {about}.\n\n{START}\n\n`sumsmith --help` lists every command.\n"))
        .map(|()| Status::Done)
}

pub(super) fn completions(args: &Completions, context: &Context) -> Result<Status, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "sumsmith", &mut script);
    context.print(&String::from_utf8_lossy(&script)).map(|()| Status::Done)
}

pub(super) fn manual(args: &Manual, context: &Context) -> Result<Status, Failure> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    match &args.folder {
        None => page(&command, context.output()?),
        Some(folder) => pages(&command, folder),
    }
    .map(|()| Status::Done)
}

fn page(command: &clap::Command, mut output: Output) -> Result<(), Failure> {
    let examples = command.get_before_help().cloned().unwrap_or_default();
    let mut text = Vec::new();
    // Writing to memory can't fail.
    let _ = clap_mangen::Man::new(command.clone().after_help(examples)).render(&mut text);
    output.put(&text).and_then(|()| output.finish())
}

fn pages(command: &clap::Command, folder: &std::path::Path) -> Result<(), Failure> {
    page(command, Output::open(Some(&folder.join(clap_mangen::Man::new(command.clone()).get_filename())))?)?;
    command.get_subcommands().try_for_each(|command| pages(command, folder))
}
