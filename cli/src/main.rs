//! The `dungeon` command. Calls run one way, down this list:
//!
//! | module | job |
//! | --- | --- |
//! | `args` | the command line |
//! | `show` | prints a report, as text, JSON or a picture |
//! | `solve` | makes a report of a level |
//! | `formats` | reads a file's levels |
//! | `paint` | lays a map's tiles and objects onto rooms, and joins maps into a world |
//! | `legend` | says what their names mean |
//! | `level`, `atlas`, `json`, `input`, `limits`, `escape` | plain data and plumbing |

mod args;
mod atlas;
mod escape;
mod formats;
mod input;
mod json;
mod legend;
mod level;
mod limits;
mod paint;
mod show;
mod solve;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Error, Result, anyhow, ensure};
use args::Args;
use clap::Parser;
use escape::printable;
use indicatif::ProgressBar;
use legend::{Legend, Unnamed};
use level::Level;
use solve::{Game, Moves, Report, Verdict};
use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

fn main() -> ExitCode {
    let worst = match Args::try_parse() {
        Ok(args) => run(&args).unwrap_or_else(|error| {
            let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
            if !error.downcast_ref().is_some_and(is_closed_pipe) {
                complain(&format!("dungeon: {error:#}"));
            }
            None
        }),
        Err(help) => (help.print().is_ok() && !help.use_stderr()).then_some(Verdict::Winnable),
    };
    ExitCode::from(match worst {
        Some(Verdict::Winnable) => 0,
        Some(Verdict::NotWinnable) => 1,
        None => 2,
        Some(Verdict::Unsettled) => 3,
    })
}

/// The worst verdict, or `None` if some input was bad. It fails only for what stops the whole run: bad
/// arguments, and output that cannot be written.
fn run(args: &Args) -> Result<Option<Verdict>> {
    if let Some(path) = &args.png {
        show::file::check_replaceable(path)?;
        ensure!(
            args.files.len() == 1 || args.reading.world,
            "--png draws one level, so give one file"
        );
    }
    let reading = &args.reading;
    let legend = Legend::new(reading.legend.as_deref(), &reading.tile, reading.other.as_deref())?;
    let groups = args.files.chunks(if reading.world { args.files.len() } else { 1 });
    let progress = match groups.len() {
        1 => ProgressBar::hidden(),
        files => ProgressBar::new(files as u64),
    };
    let mut run = Run { args, progress, worst: None, has_failed: false, colours: BTreeSet::new() };
    for paths in groups {
        run.files(paths, legend.as_ref())?;
        run.progress.inc(1);
    }
    run.progress.finish_and_clear();
    if run.worst.is_some() {
        let unused = Vec::from_iter(
            legend.iter().flat_map(Legend::unused_names).map(|name| format!("'{name}'")),
        );
        if !unused.is_empty() {
            let verb = if unused.len() > 1 { "name" } else { "names" };
            complain(&format!("dungeon: note: {} {verb} nothing in any file", unused.join(", ")));
        }
        for (word, _) in args.rules.keys.iter().filter(|(word, _)| !run.colours.contains(word)) {
            let known =
                Vec::from_iter(run.colours.iter().map(|word| format!("'{word}'"))).join(", ");
            complain(&format!(
                "dungeon: note: --keys gives the colour '{word}', which no level has. Their colours are: {known}"
            ));
        }
    }
    Ok(run.worst.filter(|_| !run.has_failed))
}

struct Run<'a> {
    args: &'a Args,
    progress: ProgressBar,
    /// `None` until a level has been solved.
    worst: Option<Verdict>,
    has_failed: bool,
    /// The words of all keys and locks so far.
    colours: BTreeSet<String>,
}

impl Run<'_> {
    /// One file, or those of one world.
    fn files(&mut self, paths: &[PathBuf], legend: Option<&Legend>) -> Result<()> {
        let (args, first) = (self.args, paths[0].to_string_lossy());
        let file = if paths.len() > 1 { "world".into() } else { first.clone() };
        let cuts_corners = args.rules.moves.and_then(Moves::cuts_corners);
        let (levels, notes, refers_to) = formats::read(paths, &args.reading, legend, cuts_corners);
        if let Some(png) = &args.png {
            show::file::check_is_not_among(png, &refers_to)?;
        }
        notes.iter().for_each(|note| self.tell(&file, &format!("note: {note}")));
        let mut levels = levels.unwrap_or_else(|error| vec![(String::new(), Err(error))]);
        if args.png.is_some() && levels.len() > 1 {
            let names: Vec<_> = levels.drain(..).map(|(name, _)| name).collect();
            self.fail(
                &file,
                &anyhow!("--png draws one level, so choose one with --level: {}", names.join(", ")),
            );
        }
        let has_heading = args.files.len() > paths.len() || levels.len() > 1;
        for (_, level) in levels {
            match level.and_then(|level| self.solve(level)) {
                Ok(report) => {
                    self.tell_notes(&file, &report);
                    self.progress
                        .suspend(|| self.print(&first, &report, has_heading))
                        .context("cannot write the output")?;
                    self.judge(&file, &report)?
                }
                Err(error) => self.fail(&file, &error),
            }
        }
        Ok(())
    }

    fn solve(&self, level: Level) -> Result<Report> {
        let (args, prefix) = (self.args, level.prefix());
        let wants_heat = args.png.is_some() || !args.json && show::drawing::fits(&level);
        let report = Game::new(level, &args.rules).and_then(|game| {
            args.strict.then(|| game.check_is_worth_auditing()).transpose()?;
            Report::new(game, &args.rules, wants_heat)
        });
        report.map_err(|error| anyhow!("{prefix}{error}"))
    }

    fn tell_notes(&self, file: &str, report: &Report) {
        // The text says these itself.
        let for_json = [
            (report.game.is_assumed == [true; 2], show::text::CORNERS),
            (show::text::needs_world(report), show::text::WORLD),
        ];
        let for_json = for_json
            .into_iter()
            .filter(|&(applies, _)| applies && self.args.json)
            .map(|(_, note)| note);
        for note in report.notes.iter().map(String::as_str).chain(for_json) {
            self.tell(file, &format!("note: {}{note}", report.game.level.prefix()));
        }
    }

    /// Draws the picture, and says why the level fails, if it does.
    fn judge(&mut self, file: &str, report: &Report) -> Result<()> {
        let (args, level, prefix) = (self.args, &report.game.level, report.game.level.prefix());
        if let Some(path) = &args.png {
            show::picture::encoded(report)
                .and_then(|bytes| show::file::replace(path, &bytes))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        if let (Some(hp), Some((most, room))) = (report.hp(), report.death) {
            let needs = match report.verdict {
                _ if report.is_exact => format!("needs {hp}, which is more"),
                Verdict::Unsettled => format!("may need {hp}, which is more"),
                _ => "needs more".into(),
            };
            self.tell(
                file,
                &format!(
                    "{prefix}the level {needs} than --hp {most}: that runs out at {}",
                    level.place(room)
                ),
            );
        }
        if args.strict && report.strict_verdict() > report.verdict {
            show::audit::lines(report)
                .iter()
                .for_each(|line| self.tell(file, &format!("{prefix}{line}")));
        }
        self.colours.extend(report.game.level.colours.iter().cloned());
        self.worst = self.worst.max(Some(if args.strict {
            report.strict_verdict()
        } else {
            report.verdict
        }));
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

    fn fail(&mut self, file: &str, error: &Error) {
        self.has_failed = true;
        self.tell(file, &format!("{error:#}"));
        for line in error.downcast_ref().iter().flat_map(|unnamed: &&Unnamed| &unnamed.list) {
            self.progress.suspend(|| complain(line));
        }
    }

    fn tell(&self, file: &str, message: &str) {
        self.progress.suspend(|| complain(&format!("{file}: {message}")));
    }
}

/// Any message can quote a file, so it is escaped here, and stays one line.
fn complain(message: &str) {
    // If this fails, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{}", printable(message));
}
