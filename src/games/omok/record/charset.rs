//! The encoding that a file declares for itself.

use encoding_rs::{Encoding, UTF_8};

/// A declaration stands in an SGF's first node, or on an XML file's first line.
const HEAD: usize = 1 << 16;
/// Windows' names for encodings that the web's standard knows by others.
const CODE_PAGES: [(&str, &str); 4] = [
    ("cp932", "shift_jis"),
    ("cp936", "gbk"),
    ("cp949", "euc-kr"),
    ("cp950", "big5"),
];

/// A byte-order mark outranks the declaration.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = declared(bytes).unwrap_or(UTF_8).decode(bytes);
    text.into_owned()
}

fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD)]);
    let value = match head.trim_start().strip_prefix("<?xml") {
        Some(xml) => xml.split('>').next()?.split_once("encoding")?.1,
        None => &head[head.find("CA[")? + 2..],
    };
    let label = value.split(['[', ']', '"', '\'']).nth(1)?.trim();
    let code_page = CODE_PAGES
        .iter()
        .find(|it| label.eq_ignore_ascii_case(it.0));
    // A declaration that could be read this way is not in UTF-16, whatever it says.
    Encoding::for_label(code_page.map_or(label, |it| it.1).as_bytes())
        .map(Encoding::output_encoding)
}
