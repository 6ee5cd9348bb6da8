//! A terminal that answers questions and keeps the pictures that it is sent.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;
use std::num::NonZeroU16;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use sixel_image::{SixelColor, SixelImage};
use tempfile::TempDir;

use crate::common::Session;

const END: &str = "\x1b\\";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Sixel,
    Kitty,
    Text,
}

/// The pixels in each cell that has any, by column and row.
pub type Pixels = BTreeMap<(u16, u16), Vec<[u8; 3]>>;

pub struct Fake {
    pub session: Session,
    pub home: TempDir,
    pub cell: (u16, u16),
    kind: Kind,
    /// How much of the session's output has been taken in.
    taken: usize,
    /// It follows the cursor byte by byte.
    text: vt100::Parser,
    is_mid_frame: bool,
    sixels: Pixels,
    /// By depth and id.
    images: BTreeMap<(u32, u32), Pixels>,
    unfinished_image: (String, String),
}

impl Fake {
    pub fn start(kind: Kind, args: &[&str], env: &[(&str, &str)]) -> Self {
        Self::start_in(TempDir::new().unwrap(), kind, args, env)
    }

    pub fn start_in(home: TempDir, kind: Kind, args: &[&str], env: &[(&str, &str)]) -> Self {
        let [rows, columns] = [60, 200].map(|it| NonZeroU16::new(it).unwrap());
        Self {
            session: Session::start_with(home.path(), args, env),
            home,
            cell: (10, 20),
            kind,
            taken: 0,
            text: vt100::Parser::new(rows, columns, 0),
            is_mid_frame: false,
            sixels: Pixels::new(),
            images: BTreeMap::new(),
            unfinished_image: Default::default(),
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.session.send(keys);
        self
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) -> &mut Self {
        loop {
            self.take_in();
            if !self.is_mid_frame && holds(self) {
                return self;
            }
            let more = self.session.read(Duration::from_secs(60));
            assert!(
                more,
                "{:?} never saw {what} on\n{}",
                self.kind,
                self.session.text()
            );
        }
    }

    /// Whatever is on the screen then, no picture is stale and none is missing.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("{text:?} and only the right pictures"), |fake| {
            fake.session.text().contains(text) && fake.is_tidy()
        })
    }

    #[track_caller]
    pub fn wait_for_board(&mut self, columns: usize, rows: usize) -> &mut Self {
        self.wait_until(&format!("a picture of {columns}x{rows}"), |fake| {
            fake.is_tidy() && fake.pixels().len() == columns * rows
        })
    }

    fn is_tidy(&self) -> bool {
        let screen = self.text.screen();
        let cells = (0..200).flat_map(|column| (0..60).map(move |row| (column, row)));
        let kept =
            cells.filter(|&(column, row)| screen.cell(row, column).unwrap().contents() == "\u{a0}");
        let (pixels, area) = (self.pixels(), usize::from(self.cell.0 * self.cell.1));
        pixels.values().all(|it| it.len() == area)
            && BTreeSet::from_iter(kept) == pixels.into_keys().collect()
    }

    pub fn pixels(&self) -> Pixels {
        let layers = [&self.sixels].into_iter().chain(self.images.values());
        layers.fold(Pixels::new(), |mut all, layer| {
            all.extend(layer.clone());
            all
        })
    }

    pub fn image_count(&self) -> usize {
        self.images.len()
    }

    /// Returns how many bytes the key's frame took.
    pub fn press(&mut self, key: &str) -> usize {
        let before = self.taken;
        self.send(key)
            .wait_until("a frame", |fake| fake.taken > before);
        self.taken - before
    }

    fn take_in(&mut self) {
        let rest = self.session.written[self.taken..].to_vec();
        let mut rest = rest.utf8_chunks().next().map_or("", |it| it.valid());
        while let Some(length) = token_length(rest) {
            self.perform(&rest[..length]);
            (rest, self.taken) = (&rest[length..], self.taken + length);
        }
    }

    fn perform(&mut self, token: &str) {
        let (row, column) = self.text.screen().cursor_position();
        let (width, height) = self.cell;
        match token {
            "\x1b[c" if self.kind == Kind::Sixel => drop(self.send("\x1b[?62;4;22c")),
            "\x1b[c" => drop(self.send("\x1b[?62;22c")),
            "\x1b[16t" => drop(self.send(&format!("\x1b[6;{height};{width}t"))),
            "\x1b[?2026h" => self.is_mid_frame = true,
            "\x1b[?2026l" => self.is_mid_frame = false,
            "\x1b[2J" | "\x1b[?1049l" => self.sixels.clear(),
            _ if token.starts_with("\x1bP") => self.sixel(token),
            _ if token.starts_with("\x1b_G") => self.kitty(&token[3..token.len() - END.len()]),
            _ => {}
        }
        self.text.process(token.as_bytes());
        if !token.starts_with(char::is_control) {
            for column in column..self.text.screen().cursor_position().1 {
                self.sixels.remove(&(column, row));
            }
        }
    }

    /// Puts rows of pixels at the cursor.
    fn place(&self, rows: impl Iterator<Item = Vec<[u8; 3]>>) -> Pixels {
        let (top, left) = self.text.screen().cursor_position();
        let mut cells = Pixels::new();
        for (y, row) in (0..).zip(rows) {
            for (column, part) in (left..).zip(row.chunks(self.cell.0.into())) {
                cells
                    .entry((column, top + y / self.cell.1))
                    .or_default()
                    .extend(part);
            }
        }
        cells
    }

    fn sixel(&mut self, token: &str) {
        assert_ne!(self.kind, Kind::Kitty, "a sixel for kitty");
        let image = SixelImage::new(token.as_bytes()).unwrap();
        let colour = |register| match image.color_registers[&register] {
            SixelColor::Rgb(r, g, b) => [r, g, b].map(|it| (u16::from(it) * 255 / 100) as u8),
            SixelColor::Hsl(..) => panic!("a colour by its hue"),
        };
        let rows = image.pixels.iter().map(|row| row.iter().filter(|it| it.on));
        let cells = self.place(rows.map(|row| row.map(|it| colour(it.color)).collect()));
        self.sixels.extend(cells);
        // Terminals differ on where a sixel leaves the cursor.
        self.text.process(b"\x1b[H");
    }

    fn kitty(&mut self, command: &str) {
        let (keys, data) = command.split_once(';').unwrap_or((command, ""));
        let value = |keys: &str, key: &str| {
            let value = keys.split(',').find_map(|it| it.strip_prefix(key));
            value.unwrap().parse::<u32>().unwrap()
        };
        if keys.contains("a=q") {
            if self.kind == Kind::Kitty {
                self.send("\x1b_Gi=31;OK\x1b\\");
            }
            return;
        }
        assert!(self.kind == Kind::Kitty && keys.contains("q=2") && data.len() <= 4096);
        if keys.contains("a=d") {
            let stays = |id| !keys.contains("d=A") && id != value(keys, "i=");
            return self.images.retain(|&(_, id), _| stays(id));
        }
        if keys.contains("a=T") {
            self.unfinished_image = (keys.to_owned(), String::new());
        }
        self.unfinished_image.1 += data;
        if keys.contains("m=0") {
            let (keys, data) = &self.unfinished_image;
            let mut decoder = png::Decoder::new(Cursor::new(BASE64_STANDARD.decode(data).unwrap()));
            decoder.set_transformations(png::Transformations::EXPAND);
            let mut reader = decoder.read_info().unwrap();
            let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
            let line = reader.next_frame(&mut bytes).unwrap().line_size;
            let cells = self.place(bytes.chunks(line).map(|row| row.as_chunks().0.to_vec()));
            self.images
                .insert((value(keys, "z="), value(keys, "i=")), cells);
        }
    }
}

/// That of the first character or escape sequence, if all of it has come.
fn token_length(text: &str) -> Option<usize> {
    match text.as_bytes() {
        [0x1b, b'P' | b'_' | b']', ..] => Some(text.find(END)? + END.len()),
        [0x1b, b'[', rest @ ..] => Some(rest.iter().position(|&it| it >= b'@')? + 3),
        [0x1b] => None,
        _ => Some(text.chars().next()?.len_utf8()),
    }
}
