//! Runs the built command on small files of our own.

mod audit;
mod bad_input;
mod entities;
mod footprints;
mod grids;
mod ldtk;
mod legends;
mod names;
mod output;
mod properties;
mod tiled;
mod two_things;
mod values_with_parts;
mod world_cuts;
mod worlds;

use serde_json::Value;
use std::process::Command;
use tempfile::TempDir;

/// A folder of files, in which the command runs.
struct Folder(TempDir);

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    notes: String,
}

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
        self
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_dungeon"));
        command
            .current_dir(&self.0)
            .args(arguments.split_whitespace())
            .env_remove("CLICOLOR_FORCE");
        command
    }

    fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    /// Under one of the shell's `ulimit`s.
    #[cfg(target_os = "linux")]
    fn run_limited(&self, limit: &str, arguments: &str) -> Run {
        let script = format!("trap '' XFSZ; ulimit {limit}; exec \"$0\" {arguments}");
        Run::of(Command::new("sh").current_dir(&self.0).args([
            "-c",
            &script,
            env!("CARGO_BIN_EXE_dungeon"),
        ]))
    }
}

fn file(name: &str, content: impl AsRef<[u8]>) -> Folder {
    Folder::new().with(name, content)
}

impl Run {
    fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [out, notes] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().expect("no signal ends it"), out, notes }
    }

    #[track_caller]
    fn needs(&self, hp: i64) -> &Self {
        assert_eq!(
            (self.status, self.out.lines().next()),
            (0, Some(&*format!("least starting health: {hp}"))),
            "{self:?}"
        );
        self
    }

    #[track_caller]
    fn has_no_route(&self, why: &str) -> &Self {
        assert!(self.status == 1 && self.out.contains(&format!("no route: {why}")), "{self:?}");
        self
    }

    #[track_caller]
    fn prints(&self, text: &str) -> &Self {
        assert!(self.out.contains(text), "no {text:?} in {self:?}");
        self
    }

    #[track_caller]
    fn says(&self, note: &str) -> &Self {
        assert!(self.notes.contains(note), "no {note:?} in {self:?}");
        self
    }

    #[track_caller]
    fn refuses(&self, cause: &str) -> &Self {
        assert_eq!((self.status, &*self.out), (2, ""), "{self:?}");
        self.says(cause)
    }

    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The small drawing of the cells, as rows with one space between them, and `#` for a wall.
    #[track_caller]
    fn has_cells(&self, expected: &str) -> &Self {
        let rows = self
            .out
            .lines()
            .skip_while(|line| !line.starts_with("level,"))
            .skip(1)
            .take_while(|line| !line.is_empty());
        let width = rows.clone().next().map_or(0, str::len)
            / expected.split(" / ").next().unwrap().split(' ').count();
        let cell = |bytes: &[u8]| {
            if bytes[0] == b'#' {
                "#".into()
            } else {
                String::from_utf8_lossy(bytes).trim_matches(['[', ']', ' ']).to_string()
            }
        };
        let rows: Vec<_> = rows
            .map(|row| row.as_bytes().chunks(width).map(cell).collect::<Vec<_>>().join(" "))
            .collect();
        assert_eq!(rows.join(" / "), expected, "{self:?}");
        self
    }
}

/// Every format has a test of this level: a start, spikes, a rock, a potion and an exit.
const CELLS: &str = "0 -6 0 / 4 # 0";
const NEEDS: i64 = 3;

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
