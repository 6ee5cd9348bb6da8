//! DEC's sixel format.
//!
//! The encoders on crates.io choose a palette for each image. That would give a patch other
//! colours than the picture around it, and change the registers that some terminals share.

use std::io::{self, Write};

use ratatui::layout::Size;

use super::bitmap::Bitmap;
use super::palette::rgb;

/// A character is a column of this many pixels, with the top one in its lowest bit.
const BAND: usize = 6;

/// Draws at the cursor, and touches no pixel outside the bitmap.
pub fn write(out: &mut Vec<u8>, bitmap: &Bitmap) -> io::Result<()> {
    let Size { width, height } = bitmap.size;
    // The 1 keeps what is under unset pixels, such as those that fill up the last band.
    write!(out, "\x1bP0;1q\"1;1;{width};{height}")?;
    let colours = bitmap.colours();
    for &colour in &colours {
        let [red, green, blue] = rgb(colour).map(|it| (u32::from(it) * 100 + 127) / 255);
        write!(out, "#{colour};2;{red};{green};{blue}")?;
    }
    let (width, ranks) = (usize::from(width), bitmap.ranks(&colours));
    let mut layers = vec![0; colours.len() * width];
    for (index, band) in ranks.chunks(BAND * width).enumerate() {
        layers.fill(0);
        for (bit, row) in band.chunks(width).enumerate() {
            for (x, &rank) in row.iter().enumerate() {
                layers[usize::from(rank) * width + x] |= 1 << bit;
            }
        }
        let mut unpainted = vec![(1 << (band.len() / width)) - 1; width];
        let mut start = if index == 0 { "" } else { "-" };
        for (colour, layer) in colours.iter().zip(layers.chunks(width)) {
            if let Some(last) = layer.iter().rposition(|&bits| bits != 0) {
                write!(out, "{start}#{colour}")?;
                write_layer(out, &layer[..=last], &mut unpainted)?;
                start = "$";
            }
        }
    }
    out.write_all(b"\x1b\\")
}

/// One colour of one band. To make its runs long, it may stray onto the pixels
/// of colours that are still to come, since they will paint over it.
fn write_layer(out: &mut Vec<u8>, layer: &[u8], unpainted: &mut [u8]) -> io::Result<()> {
    let mut x = 0;
    while x < layer.len() {
        let (start, mut needed, mut allowed) = (x, 0, u8::MAX);
        while x < layer.len() && (needed | layer[x]) & !(allowed & unpainted[x]) == 0 {
            needed |= layer[x];
            allowed &= unpainted[x];
            unpainted[x] &= !layer[x];
            x += 1;
        }
        let character = b'?' + needed;
        match x - start {
            count @ ..=3 => out.extend(std::iter::repeat_n(character, count)),
            count => write!(out, "!{count}{}", char::from(character))?,
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use sixel_image::SixelImage;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(64))]

        #[test]
        fn another_decoder_reads_every_pixel_and_none_beyond(
            (width, runs) in (1..30_u16, prop::collection::vec((0..12_u8, 1..9_usize), 30..99)),
        ) {
            let runs = runs.into_iter().flat_map(|(colour, length)| vec![colour; length]);
            let mut pixels = Vec::from_iter(runs);
            let height = pixels.len() as u16 / width;
            pixels.truncate((width * height).into());
            let bitmap = Bitmap { size: Size::new(width, height), pixels };
            let mut bytes = Vec::new();
            write(&mut bytes, &bitmap).unwrap();

            let image = SixelImage::new(&bytes).unwrap();
            let set = image.pixels.iter().flatten().filter(|it| it.on);
            prop_assert_eq!(Vec::from_iter(set.map(|it| it.color as u8)), bitmap.pixels);
        }
    }
}
