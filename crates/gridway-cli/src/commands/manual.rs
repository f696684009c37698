//! `completions` and `man`, generated from the definitions of the arguments.

use anyhow::Result;
use clap::CommandFactory;
use clap_mangen::Man;

use crate::args::Cli;
use crate::outcome::Outcome;
use crate::output::print_text;

pub fn completions(shell: clap_complete::Shell) -> Result<Outcome> {
    // The generator panics if writing fails, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "gridway", &mut script);
    print_text(script)?;
    Ok(Outcome::Yes)
}

pub fn page() -> Result<Outcome> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    Man::new(command.clone()).render(&mut page)?;
    for part in command.get_subcommands() {
        let man = Man::new(part.clone());
        let mut sections = Vec::new();
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        man.render_extra_section(&mut sections)?;
        let sections = String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ");
        page.extend(format!(".SH \"GRIDWAY {}\"\n{sections}", part.get_name().to_uppercase()).bytes());
    }
    print_text(page)?;
    Ok(Outcome::Yes)
}
