//! Decodes a file's bytes. Its `CA` property is often missing or wrong, so the bytes take
//! precedence.
//!
//! Decoding must come before parsing: in Shift-JIS and GBK, half of a character can be `\` or `]`.

/// The text of a file in UTF-8 or UTF-16, or `None` if it is in neither.
pub fn decode_unicode(bytes: &[u8]) -> Option<String> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        Some(char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => decode_utf8(rest),
        _ => decode_utf8(bytes),
    }
}

/// Servers cut names in the middle of a character, so a few broken ones do not rule UTF-8 out.
fn decode_utf8(bytes: &[u8]) -> Option<String> {
    let (mut whole, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        broken += usize::from(!chunk.invalid().is_empty());
        // Two-byte characters turn up by chance in the East Asian encodings, and longer ones rarely.
        whole += chunk.valid().bytes().filter(|&byte| byte >= 0xe0).count();
    }
    (whole >= 3 * broken).then(|| String::from_utf8_lossy(bytes).into_owned())
}

/// The text of a file in any encoding.
#[cfg(feature = "legacy-encodings")]
pub fn decode(bytes: &[u8]) -> String {
    decode_unicode(bytes).unwrap_or_else(|| {
        let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
        legacy::guess(bytes).decode_without_bom_handling(bytes).0.into_owned()
    })
}

#[cfg(feature = "legacy-encodings")]
mod legacy {
    use chardetng::EncodingDetector;
    use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8};

    /// With fewer bytes than this beyond ASCII, a guess is less reliable than `CA`.
    const ENOUGH_TO_GUESS: usize = 24;
    /// The detector is slow, and has made up its mind long before this.
    const MOST_TO_LOOK_AT: usize = 100_000;

    pub fn guess(bytes: &[u8]) -> &'static Encoding {
        let start = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
        let first = start.saturating_sub(8);
        let sample = &bytes[first..bytes.len().min(first + MOST_TO_LOOK_AT)];
        let mut detector = EncodingDetector::new();
        detector.feed(sample, false);
        let guessed = detector.guess(None, false);

        let fits = |encoding: &&'static Encoding| !encoding.decode_without_bom_handling(bytes).1;
        let foreign = sample.iter().filter(|byte| !byte.is_ascii()).count();
        // Latin-1 is SGF's default, and fits any bytes, so writers declare it without meaning it.
        let is_credible = |declared: &&'static Encoding| match declared.is_single_byte() {
            true => guessed.is_single_byte() || foreign < 4,
            false => foreign < ENOUGH_TO_GUESS || guessed.is_single_byte(),
        };
        if let Some(declared) = declared(bytes).filter(fits).filter(is_credible) {
            return declared;
        }
        // Two characters are too few for the detector. Chinese names often have two, and Korean ones three.
        let is_name = [b"PB[", b"PW["].iter().any(|name| bytes[..start].ends_with(*name));
        let is_short = sample.split(u8::is_ascii).all(|run| run.len() <= 4);
        if guessed == EUC_KR && is_name && is_short && fits(&GBK) {
            return GBK;
        }
        // European words have their accents one at a time, and Go records are rarely in Cyrillic.
        let is_dense = sample.windows(2).filter(|pair| pair[0] >= 0x80 && pair[1] >= 0x80).count()
            * 3
            > foreign;
        // GBK fits nearly anything, but only its rare characters begin as Shift-JIS's common ones do.
        let begins_low = sample.iter().find(|byte| !byte.is_ascii()).is_some_and(|&b| b < 0xa0);
        let likeliest = if begins_low { SHIFT_JIS } else { GBK };
        let asian = [likeliest, GBK, SHIFT_JIS, EUC_KR, BIG5].into_iter().find(fits);
        asian.filter(|_| guessed.is_single_byte() && is_dense && foreign < 12).unwrap_or(guessed)
    }

    fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
        let start = bytes.windows(3).position(|window| window == b"CA[")? + 3;
        let label = bytes[start..].split(|&byte| byte == b']').next()?.to_ascii_lowercase();
        let encoding = match label.trim_ascii() {
            b"cp932" | b"shiftjis" => SHIFT_JIS,
            b"cp936" | b"euc-cn" => GBK,
            b"cp949" | b"euckr" | b"euc_kr" => EUC_KR,
            label => Encoding::for_label_no_replacement(label)?,
        };
        // The bytes have shown that it is not Unicode.
        Some(encoding).filter(|encoding| encoding.output_encoding() != UTF_8)
    }
}
