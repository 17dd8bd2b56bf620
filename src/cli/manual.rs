//! Shell completions, the manual page, and what `sumsmith` alone prints: all from one definition.

use std::path::PathBuf;

use super::context::Context;
use super::failure::{Failure, Status};
use super::output::Output;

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

pub(super) fn start(command: &clap::Command, context: &Context) -> Result<Status, Failure> {
    let about = command.get_about().cloned().unwrap_or_default();
    let start = command.get_before_help().cloned().unwrap_or_default();
    context.print(&format!(
        "Sumsmith. {about}.\n\n{start}\n\n`sumsmith --help` lists every command.\n"
    ))
}

pub(super) fn completions(
    args: &Completions,
    mut command: clap::Command,
    context: &Context,
) -> Result<Status, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "sumsmith", &mut script);
    context.print(&String::from_utf8_lossy(&script))
}

pub(super) fn manual(
    args: &Manual,
    command: clap::Command,
    context: &Context,
) -> Result<Status, Failure> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    match &args.folder {
        None => page(&command, context.output()?),
        Some(folder) => pages(&command, folder, context),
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

fn pages(
    command: &clap::Command,
    folder: &std::path::Path,
    context: &Context,
) -> Result<(), Failure> {
    page(
        command,
        Output::open(
            Some(&folder.join(clap_mangen::Man::new(command.clone()).get_filename())),
            &context.files,
        )?,
    )?;
    command
        .get_subcommands()
        .try_for_each(|command| pages(command, folder, context))
}
