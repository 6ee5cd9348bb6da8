//! Another program, asked for moves by the Gomocup protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use crate::games::omok::{Game, Point, Rule};

/// How long past its time an answer is waited for.
const PATIENCE: Duration = Duration::from_secs(30);

/// Rapfi drops a command that comes straight after its move.
const PAUSE: Duration = Duration::from_millis(2);

pub struct Program {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Program {
    /// Starts `command`, a program and its arguments between spaces, for `game`.
    pub fn start(command: &str, game: &Game, info: &[(&str, u64)]) -> Result<Self> {
        let mut words = command.split_whitespace();
        let mut child = Command::new(words.next().unwrap_or_default())
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run `{command}`"))?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (input, output) = pipes.context("no pipes")?;
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = BufReader::new(output).lines().map_while(Result::ok);
            lines.try_for_each(|line| sender.send(line))
        });
        let mut program = Self {
            child,
            input,
            lines,
        };
        let rule = match game.rule() {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
            Rule::Casual => bail!("the protocol has no number for the casual rule"),
        };
        let info = info.iter().copied().chain([("rule", rule)]);
        let info = info.map(|(key, value)| format!("INFO {key} {value}\n"));
        let start = format!("{}START {}\n", info.collect::<String>(), game.size().get());
        match program.ask(&start, Duration::ZERO)?.as_str() {
            "OK" => Ok(program),
            answer => bail!("`{command}` answered START with {answer:?}"),
        }
    }

    pub fn choose(&mut self, game: &Game, time: Duration) -> Result<Point> {
        let stones = game.moves().iter().enumerate().map(|(ply, point)| {
            let owner = 1 + (game.moves().len() - ply) % 2;
            format!("{},{},{owner}\n", point.column, point.row)
        });
        let board = format!("BOARD\n{}DONE\n", stones.collect::<String>());
        let answer = self.ask(&board, time)?;
        thread::sleep(PAUSE);
        let point = answer.split_once(',').and_then(|(x, y)| {
            Point::on(game.size(), y.trim().parse().ok()?, x.trim().parse().ok()?).ok()
        });
        point.with_context(|| format!("answered {answer:?}"))
    }

    fn ask(&mut self, question: &str, time: Duration) -> Result<String> {
        self.input.write_all(question.as_bytes())?;
        let start = Instant::now();
        loop {
            let left = (time + PATIENCE).saturating_sub(start.elapsed());
            let line = self.lines.recv_timeout(left).context("gave no answer")?;
            let line = line.trim();
            if !(line.is_empty() || line.starts_with("MESSAGE") || line.starts_with("DEBUG")) {
                return Ok(line.to_owned());
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
