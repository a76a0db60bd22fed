//! Turns a file's bytes into text.
//!
//! Decoding must come before parsing: in Shift-JIS and GBK, half of a character can be `\` or `]`.

use chardetng::EncodingDetector;
pub use encoding_rs::Encoding;
use encoding_rs::{BIG5, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

use crate::node::closing_bracket;

/// The detector is slow, and has made up its mind long before this many bytes.
const MOST_TO_LOOK_AT: usize = 1_000_000;

/// The text of a file in any encoding.
pub fn decode(bytes: &[u8]) -> String {
    decode_as(bytes, detect(bytes))
}

pub fn decode_as(bytes: &[u8], encoding: &'static Encoding) -> String {
    let mark = Encoding::for_bom(bytes).map_or(0, |(_, length)| length);
    encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned()
}

/// The text of a file in UTF-8 or UTF-16, or `None` if it is in neither.
pub fn decode_unicode(bytes: &[u8]) -> Option<String> {
    let encoding = detect(bytes);
    (encoding.output_encoding() == UTF_8).then(|| decode_as(bytes, encoding))
}

/// Unicode where the bytes are that, or the encoding that the file names, or `chardetng`'s guess.
/// One that would cost a move or a property gives way to the next.
pub fn detect(bytes: &[u8]) -> &'static Encoding {
    // A download may be cut in the middle of its last character.
    let is_utf8 = str::from_utf8(bytes).err().is_none_or(|error| error.error_len().is_none());
    if is_utf8 && !bytes.contains(&0) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new();
    detector.feed(&bytes[..bytes.len().min(MOST_TO_LOOK_AT)], false);
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let known = [marked, is_utf8.then_some(UTF_8), declared(bytes)].into_iter().flatten();
    let others = [detector.guess(None, false), UTF_8, UTF_16LE, UTF_16BE, SHIFT_JIS, GBK, BIG5];
    let loss = |&encoding: &_| std::cmp::Reverse(properties(&decode_as(bytes, encoding)));
    known.chain(others).min_by_key(loss).unwrap_or(UTF_8)
}

/// How many properties of SGF begin outside the values of others.
fn properties(mut text: &str) -> usize {
    let mut count = 0;
    while let Some((name, value)) = text.split_once('[') {
        count += usize::from(name.ends_with(|c: char| c.is_ascii_alphabetic()));
        text = value;
        // A `]` in the middle of foreign text is half of a character, and ends no value.
        loop {
            text = closing_bracket(text).map_or("", |end| &text[end + 1..]);
            if text.bytes().next().is_none_or(|next| next.is_ascii()) {
                break;
            }
        }
    }
    count
}

/// SGF's `CA`, or UGF's `Lang`.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let after =
        |key: &[u8]| bytes.windows(key.len()).position(|w| w == key).map(|at| at + key.len());
    let label =
        bytes[after(b"CA[").or(after(b"\nLang="))?..].split(|b| b"]\r\n".contains(b)).next()?;
    // Windows names its code pages by number.
    Encoding::for_label_no_replacement(match &label.trim_ascii().to_ascii_lowercase()[..] {
        b"cp932" => b"shift_jis",
        b"cp936" => b"gbk",
        b"cp949" => b"euc-kr",
        b"cp950" => b"big5",
        _ => label,
    })
}
