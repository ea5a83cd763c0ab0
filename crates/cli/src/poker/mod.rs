use std::io::Write;

use crate::failure::Failure;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _json: bool, _out: &mut impl Write) -> Result<(), Failure> {
        match self {}
    }
}
