//! kitty's graphics protocol, in which an image stays until it is deleted.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::Rect;

use super::bitmap::Bitmap;
use super::palette::rgb;

/// Asks whether an image of one pixel would load.
pub const QUERY: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
pub const DELETE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";
/// The most that one command may carry.
const CHUNK: usize = 4096;

/// The images on the screen. Each lies over the older ones, so its id is its depth too.
#[derive(Default)]
pub struct Images {
    last_id: u32,
    /// The oldest first, each with its cells.
    placed: Vec<(u32, Rect)>,
}

impl Images {
    /// Draws at the cursor, which must be at the top left of `cells`.
    pub fn add(&mut self, out: &mut Vec<u8>, bitmap: &Bitmap, cells: Rect) -> io::Result<()> {
        self.last_id += 1;
        let (id, Rect { width, height, .. }) = (self.last_id, cells);
        self.placed.push((id, cells));
        let mut keys = format!("a=T,f=100,i={id},z={id},c={width},r={height},C=1,");
        let data = BASE64_STANDARD.encode(png(bitmap)?);
        let mut chunks = data.as_bytes().chunks(CHUNK).peekable();
        while let Some(chunk) = chunks.next() {
            let more = u8::from(chunks.peek().is_some());
            write!(out, "\x1b_G{keys}q=2,m={more};")?;
            out.extend(chunk);
            out.extend(b"\x1b\\");
            keys.clear();
        }
        Ok(())
    }

    /// Shows `is_unwanted` the cells of each image, from the top one down.
    pub fn delete(
        &mut self,
        out: &mut Vec<u8>,
        mut is_unwanted: impl FnMut(Rect) -> bool,
    ) -> io::Result<()> {
        for index in (0..self.placed.len()).rev() {
            if is_unwanted(self.placed[index].1) {
                let (id, _) = self.placed.remove(index);
                write!(out, "\x1b_Ga=d,d=I,i={id},q=2\x1b\\")?;
            }
        }
        Ok(())
    }
}

fn png(bitmap: &Bitmap) -> io::Result<Vec<u8>> {
    let (mut file, colours) = (Vec::new(), bitmap.colours());
    let mut encoder = png::Encoder::new(
        &mut file,
        bitmap.size.width.into(),
        bitmap.size.height.into(),
    );
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(Vec::from_iter(colours.iter().copied().flat_map(rgb)));
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    // The differences between places in a palette mean nothing.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bitmap.ranks(&colours))?;
    writer.finish()?;
    Ok(file)
}
