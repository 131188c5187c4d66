//! Decodes a text file, however the operator's editor saved it.

/// Reads UTF-8, or UTF-16 with the byte-order mark that Windows editors write, and ends every line
/// with a line feed alone. Returns `None` for a binary file.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    (!text.contains('\0')).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}
