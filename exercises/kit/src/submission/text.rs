//! Reading text however an editor or a spreadsheet saved it.

/// What Windows-1252 has at 0x80 to 0x9F. Its other bytes are their own code points.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// The text in `bytes`, without a byte order mark. `None` if they are not plain text.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] => utf32(bytes, u32::from_le_bytes)?,
        [0, 0, 0xfe, 0xff, ..] => utf32(bytes, u32::from_be_bytes)?,
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => utf8_or_windows(bytes),
    };
    // DOS ended a file with Ctrl-Z, and some tools still do.
    let text = text.trim_start_matches('\u{feff}');
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    let is_document = text.starts_with("%PDF-") || text.starts_with("{\\rtf");
    (!is_document && !text.contains('\0')).then(|| text.to_string())
}

/// `text` with each line ended by `\n`.
pub fn with_plain_newlines(text: &str) -> String {
    // Converting a Windows file to Windows endings again doubles the `\r`.
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    text.replace('\r', "\n")
}

/// A file that two editors have worked on can hold both encodings.
fn utf8_or_windows(bytes: &[u8]) -> String {
    let windows = |&byte: &u8| {
        let special = WINDOWS_1252.chars().nth(byte.wrapping_sub(0x80).into());
        special.unwrap_or(byte.into())
    };
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(windows));
    }
    text
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(Result::ok).collect()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> Option<String> {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    units.map(char::from_u32).collect()
}
