//! The options of the commands for contest problems.

use std::path::PathBuf;

use clap::Args;
use gridway_contest::Problem;

const PROBLEMS: &str = "jailbreak (9376), forest (1445), fire (5427), fire-maze (4179) or fire-mazes (11624)";

#[derive(Args)]
pub struct SolveArgs {
    #[arg(help = PROBLEMS)]
    pub problem: Problem,
    /// The judge's input; - is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Refuse input beyond the problem's limits
    #[arg(long)]
    pub strict: bool,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}
