//! Reads the manager's lines into commands.

use std::fmt;
use std::io::BufRead;

use crate::games::omok::{Point, Size};
use crate::lines::{self, Line};

const MOST_STONES: usize = (Size::LARGEST.get() as usize).pow(2);
/// Yixin-Board's commands that a file's name follows, on a line of its own.
const UNKNOWN_WITH_PATH: [&str; 6] = [
    "YXSETDATABASE",
    "YXHASHDUMP",
    "YXHASHLOAD",
    "YXDBTOPOS",
    "YXDBTOTXT",
    "YXTXTTODB",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Engine,
    Opponent,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    Start(Size),
    Restart,
    Begin,
    Turn(Point),
    Board {
        stones: Vec<(Point, Owner)>,
        think: bool,
    },
    /// The stones of a Swap2 opening so far, in the order of play.
    Swap2(Vec<Point>),
    TakeBack(Point),
    Info {
        key: String,
        value: String,
    },
    /// Plays the best of this many moves, and reports them all.
    BestMoves(usize),
    /// Plays the move whose score is nearest to this.
    Balance(i32),
    ClearTable,
    ShowForbidden,
    ShowInfo,
    /// Asks for what is already so.
    Nothing,
    About,
    Stop,
    End,
}

/// Why a command was not carried out. None repeats the manager's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    Unknown,
    Error(&'static str),
}

pub const OFF_BOARD: Rejection = Rejection::Error("the point is off the board");

impl fmt::Display for Rejection {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unknown => write!(out, "UNKNOWN command"),
            Self::Error(reason) => write!(out, "ERROR {reason}"),
        }
    }
}

pub struct Commands<R> {
    input: R,
}

impl<R: BufRead> Commands<R> {
    pub const fn new(input: R) -> Self {
        Self { input }
    }

    /// The next line that is not blank, trimmed and in capitals.
    fn line(&mut self) -> Option<Result<String, Rejection>> {
        loop {
            let Line { text, cut_short } = lines::read(&mut self.input).ok()??;
            if cut_short {
                return Some(Err(Rejection::Error("the line is too long")));
            }
            let line = text.trim().to_ascii_uppercase();
            if !line.is_empty() {
                return Some(Ok(line));
            }
        }
    }

    /// Reads up to `DONE` even past a bad line, so that a list has one answer.
    fn list<T>(
        &mut self,
        read: fn(&str) -> Result<T, Rejection>,
        command: impl FnOnce(Vec<T>) -> Command,
    ) -> Option<Result<Command, Rejection>> {
        let mut items = Ok(Vec::new());
        loop {
            match self.line()? {
                Ok(line) if line == "DONE" => return Some(items.map(command)),
                Ok(line) if line == "END" => return Some(Ok(Command::End)),
                line => {
                    items = items.and_then(|mut items| {
                        if items.len() == MOST_STONES {
                            return Err(Rejection::Error("more stones than points"));
                        }
                        items.push(read(&line?)?);
                        Ok(items)
                    });
                }
            }
        }
    }

    fn board(&mut self, think: bool) -> Option<Result<Command, Rejection>> {
        self.list(stone, |stones| Command::Board { stones, think })
    }
}

impl<R: BufRead> Iterator for Commands<R> {
    type Item = Result<Command, Rejection>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.line()? {
            Ok(line) if line == "BOARD" => self.board(true),
            Ok(line) if line == "YXBOARD" => self.board(false),
            Ok(line) if line == "SWAP2BOARD" => self.list(point, Command::Swap2),
            Ok(line) if is_unknown_list(first_word(&line).0) => match self.board(false)? {
                Ok(Command::End) => Some(Ok(Command::End)),
                _ => Some(Err(Rejection::Unknown)),
            },
            Ok(line) if UNKNOWN_WITH_PATH.contains(&line.as_str()) => {
                self.line().map(|_| Err(Rejection::Unknown))
            }
            line => Some(line.and_then(|line| parse(&line))),
        }
    }
}

/// Whether `name` starts a list up to `DONE` that the engine has no use for.
fn is_unknown_list(name: &str) -> bool {
    let families = [
        "YXQUERYDATABASE",
        "YXDELETEDATABASE",
        "YXEDIT",
        "YXSOOSORVSTEP",
    ];
    let others = [
        "YXBLOCK",
        "YXBLOCKUNDO",
        "YXBLOCKPATH",
        "YXBLOCKPATHUNDO",
        "YXSETBESTMOVEDATABASE",
        "YXCLEARBESTMOVEDATABASE",
    ];
    let is_of_family = families.iter().any(|family| name.starts_with(family));
    is_of_family && name != "YXSOOSORVSTEP1" || others.contains(&name)
}

fn parse(line: &str) -> Result<Command, Rejection> {
    let (name, rest) = first_word(line);
    Ok(match name {
        "START" | "RECTSTART" => Command::Start(size(rest)?),
        "RESTART" => Command::Restart,
        "BEGIN" => Command::Begin,
        "TURN" => Command::Turn(point(rest)?),
        "TAKEBACK" => Command::TakeBack(point(rest)?),
        "INFO" => {
            let (key, value) = first_word(rest);
            Command::Info {
                key: key.to_ascii_lowercase(),
                value: value.to_owned(),
            }
        }
        "YXSHOWFORBID" => Command::ShowForbidden,
        "YXNBEST" => match numbers(rest).as_deref() {
            Some(&[count @ (1..)]) => Command::BestMoves(count.min(MOST_STONES as i64) as usize),
            _ => return Err(Rejection::Error("expected a number of moves")),
        },
        "YXBALANCEONE" => match numbers(rest).as_deref() {
            Some([]) => Command::Balance(0),
            Some(&[target @ -3000..=3000]) => Command::Balance(target as i32),
            _ => return Err(Rejection::Error("expected a score from -3000 to 3000")),
        },
        "YXHASHCLEAR" => Command::ClearTable,
        "YXSHOWINFO" => Command::ShowInfo,
        "YXBLOCKRESET" | "YXBLOCKPATHRESET" => Command::Nothing,
        "YXSTOP" => Command::Stop,
        "ABOUT" => Command::About,
        "END" => Command::End,
        _ => return Err(Rejection::Unknown),
    })
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// Numbers between commas or spaces.
fn numbers(text: &str) -> Option<Vec<i64>> {
    let words = text.split([',', ' ', '\t']).filter(|word| !word.is_empty());
    words.map(|word| word.parse().ok()).collect()
}

fn size(text: &str) -> Result<Size, Rejection> {
    let lines = match numbers(text).as_deref() {
        Some(&[lines]) => u8::try_from(lines).ok(),
        Some(&[width, height]) if width == height => u8::try_from(width).ok(),
        _ => None,
    };
    let size = lines.and_then(Size::new);
    size.ok_or(Rejection::Error("the board must be square, from 15 to 20"))
}

fn point(text: &str) -> Result<Point, Rejection> {
    match numbers(text).as_deref() {
        Some(&[x, y]) => on_any_board(x, y),
        _ => Err(Rejection::Error("expected X,Y")),
    }
}

fn on_any_board(x: i64, y: i64) -> Result<Point, Rejection> {
    Point::on(Size::LARGEST, y, x).map_err(|_| OFF_BOARD)
}

fn stone(line: &str) -> Result<(Point, Owner), Rejection> {
    match numbers(line).as_deref() {
        Some(&[x, y, 1]) => Ok((on_any_board(x, y)?, Owner::Engine)),
        Some(&[x, y, 2]) => Ok((on_any_board(x, y)?, Owner::Opponent)),
        _ => Err(Rejection::Error("expected X,Y,1 or X,Y,2 until DONE")),
    }
}
