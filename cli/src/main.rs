//! The `dungeon` command. A file goes through `formats` to levels, `solve` makes a report of each,
//! and `show` prints that.

mod args;
mod canvas;
mod formats;
mod input;
mod legend;
mod level;
mod limits;
mod shape;
mod show;
mod solve;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, ensure};
use args::Args;
use clap::Parser;
use indicatif::ProgressBar;
use legend::Legend;
use level::Level;
use show::printable;
use solve::Report;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

/// The worst outcome of a run decides its exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Winnable,
    Unsettled,
    NotWinnable,
    Failed,
}

fn main() -> ExitCode {
    let outcome = match Args::try_parse() {
        Ok(args) => run(&args).unwrap_or_else(|error| {
            let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
            if !error.downcast_ref().is_some_and(is_closed_pipe) {
                complain(&format!("dungeon: {error:#}"));
            }
            Outcome::Failed
        }),
        Err(help) if help.print().is_ok() && !help.use_stderr() => Outcome::Winnable,
        Err(_) => Outcome::Failed,
    };
    ExitCode::from(match outcome {
        Outcome::Winnable => 0,
        Outcome::NotWinnable => 1,
        Outcome::Failed => 2,
        Outcome::Unsettled => 3,
    })
}

/// Fails only for what stops the whole run: bad arguments, and output that cannot be written.
fn run(args: &Args) -> Result<Outcome> {
    ensure!(
        args.png.is_none() || args.files.len() == 1,
        "--png draws one level, so give one file"
    );
    let legend = Legend::from_args(args)?;
    let progress = match args.files.len() {
        1 => ProgressBar::hidden(),
        files => ProgressBar::new(files as u64),
    };
    let mut run = Run {
        args,
        progress,
        worst: Outcome::Winnable,
    };
    for path in &args.files {
        let file = path.to_string_lossy();
        let mut notes = Vec::new();
        let levels = formats::read(path, args, legend.as_ref(), &mut notes)
            .unwrap_or_else(|error| vec![Err(error)]);
        for note in notes {
            run.tell(&file, &format!("note: {note}"));
        }
        let has_heading = args.files.len() > 1 || levels.len() > 1;
        for level in levels {
            run.level(&file, level, has_heading)?;
        }
        run.progress.inc(1);
    }
    run.progress.finish_and_clear();
    Ok(run.worst)
}

struct Run<'a> {
    args: &'a Args,
    progress: ProgressBar,
    worst: Outcome,
}

impl Run<'_> {
    fn level(&mut self, file: &str, level: Result<Level>, has_heading: bool) -> Result<()> {
        let args = self.args;
        let wants_heat =
            |level: &Level| args.png.is_some() || !args.json && show::text::fits(level);
        let report = level.and_then(|level| Report::new(wants_heat(&level), level, args));
        let report = match report {
            Ok(report) => report,
            Err(error) => {
                self.tell(file, &format!("{error:#}"));
                self.worst = Outcome::Failed;
                return Ok(());
            }
        };

        self.progress
            .suspend(|| self.print(file, &report, has_heading))
            .context("cannot write the output")?;
        if let Some(path) = &args.png {
            show::picture::write(&report, path)
                .with_context(|| format!("cannot write {}", printable(&path.to_string_lossy())))?;
        }

        let outcome = match report.hp {
            Some(hp) if args.hp.is_none_or(|most| hp <= most) => Outcome::Winnable,
            _ if report.is_exact => Outcome::NotWinnable,
            _ => Outcome::Unsettled,
        };
        if let (Some(hp), Some(most), true) = (report.hp, args.hp, outcome != Outcome::Winnable) {
            let needs = if report.is_exact { "needs" } else { "may need" };
            self.tell(
                file,
                &format!(
                    "{}the level {needs} {hp}, which is more than --hp {most}",
                    report.level.prefix()
                ),
            );
        }
        self.worst = self.worst.max(outcome);
        Ok(())
    }

    fn print(&self, file: &str, report: &Report, has_heading: bool) -> io::Result<()> {
        // Asking also switches a Windows console to ANSI colours.
        let colour = AutoStream::auto(io::stdout()).current_choice() != ColorChoice::Never;
        let mut out = BufWriter::new(io::stdout().lock());
        if self.args.json {
            show::json::write(&mut out, file, report)?;
        } else {
            show::text::write(&mut out, has_heading.then_some(file), report, colour)?;
        }
        out.flush()
    }

    fn tell(&self, file: &str, message: &str) {
        self.progress
            .suspend(|| complain(&format!("{}: {message}", printable(file))));
    }
}

/// A parser's message can quote the file, so it is made printable too.
fn complain(message: &str) {
    let lines: Vec<_> = message.split('\n').map(printable).collect();
    // If this fails, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}
