//! One module for each command: a call to the engine, then words or JSON.

mod connect;
mod escape;
mod field;
mod generate;
mod hunt;
mod info;
mod manual;
mod route;
mod scen;
mod solve;

use anyhow::Result;

use crate::Outcome;
use crate::args::{Cli, Command};

pub fn run(cli: &Cli) -> Result<Outcome> {
    match &cli.command {
        Command::Route(args) => route::run(cli, args),
        Command::Escape(args) => escape::run(cli, args),
        Command::Connect(args) => connect::run(cli, args),
        Command::Field(args) => field::run(cli, args),
        Command::Info(args) => info::run(cli, args),
        Command::Scen(args) => scen::run(cli, args),
        Command::Solve(args) => solve::run(cli, args),
        Command::Gen(args) => generate::run(args),
        Command::Hunt(args) => hunt::run(cli, args),
        Command::Completions { shell } => manual::completions(*shell),
        Command::Man => manual::page(),
    }
}
