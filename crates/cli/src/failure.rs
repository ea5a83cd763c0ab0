//! How a command ends when it cannot do its work.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ErrorKind;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    Input(String),
    #[error(transparent)]
    Arguments(#[from] clap::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Failure {
    /// Bad input, with its cause.
    pub fn input(cause: impl Display) -> Failure {
        Failure::Input(cause.to_string())
    }

    /// Says what went wrong in one line, and gives the exit status.
    pub fn report(self) -> ExitCode {
        let (cause, status) = match self {
            Failure::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Failure::Io(error) if error.kind() == io::ErrorKind::InvalidData => {
                (error.to_string(), 2)
            }
            Failure::Io(error) => (error.to_string(), 1),
            Failure::Input(cause) => (cause, 2),
            Failure::Arguments(error) if is_help(&error) => error.exit(),
            Failure::Arguments(error) => (without_usage(&error.to_string()), 2),
        };
        // With stderr closed too, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "tefuda: {}", cause.replace(char::is_control, " "));
        ExitCode::from(status)
    }
}

fn is_help(error: &clap::Error) -> bool {
    !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
}

/// Clap's message and tips on one line.
fn without_usage(message: &str) -> String {
    let lines = message.trim_start_matches("error: ").lines().map(str::trim);
    let cause =
        lines.take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    cause.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ").replace(" tip:", ";")
}
