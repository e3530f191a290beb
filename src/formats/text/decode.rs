//! Bytes to text, whatever encoding an editor chose.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::formats::{ReadError, Warning};

const AS_PLAIN_TEXT: &str = "Save it as plain text";
/// The mark that DOS tools leave at the end of a file.
const END_OF_FILE: u8 = 0x1a;

pub fn decode<'a>(bytes: &'a [u8], warnings: &mut Vec<Warning>) -> Result<Cow<'a, str>, ReadError> {
    let bytes = bytes.strip_suffix(&[END_OF_FILE]).unwrap_or(bytes);
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    refuse_documents(&bytes[mark..])?;
    if encoding != UTF_8 {
        warnings.push(Warning::new("encoding", format!("the file is {}, not ASCII", encoding.name())));
    } else if mark > 0 {
        warnings.push(Warning::new("encoding", "skipped the byte order mark at the start of the file"));
    }
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if memchr::memchr(0, text.as_bytes()).is_some() {
        return Err(ReadError::new("this is not a text file", "Give a maze as plain text, in UTF-8 or UTF-16"));
    }
    if text.trim().is_empty() && !is_rows_of_spaces(&text) {
        return Err(ReadError::new("the file is empty", "Give a maze: rows of '#' for wall and space for corridor"));
    }
    Ok(text)
}

/// A maze without a single wall is still a maze if its rows line up.
fn is_rows_of_spaces(text: &str) -> bool {
    let mut widths = text.split(['\r', '\n']).map(str::len).filter(|&width| width > 0).peekable();
    widths.next().is_some_and(|first| widths.peek().is_some() && widths.all(|width| width == first))
}

/// Without a byte order mark, UTF-16 shows as a zero in every other byte of the mostly ASCII text.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(256)];
    let zeros_at = |offset: usize| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros_at(0), zeros_at(1)) {
        (0, odd) if odd * 4 > start.len() => UTF_16LE,
        (even, 0) if even * 4 > start.len() => UTF_16BE,
        _ if Encoding::utf8_valid_up_to(bytes) == bytes.len() => UTF_8,
        _ => WINDOWS_1252,
    }
}

fn refuse_documents(bytes: &[u8]) -> Result<(), ReadError> {
    let kinds: [(&[u8], &str, &str); 7] = [
        (b"{\\rtf", "rich text (RTF)", "Save it as plain text (in TextEdit: Format, Make Plain Text)"),
        (b"PK\x03\x04", "a zip archive or an office document", "Unpack it, or save it as plain text"),
        (b"\xd0\xcf\x11\xe0", "an office document", AS_PLAIN_TEXT),
        (b"%PDF-", "a PDF", "Copy the maze out and save it as plain text"),
        (b"<!doctype html", "a web page", "Download the raw file, as plain text"),
        (b"<html", "a web page", "Download the raw file, as plain text"),
        (b"<svg", "an SVG picture", "Open the maze file that it was made from"),
    ];
    let start = bytes[..bytes.len().min(256)].trim_ascii_start();
    let starts = |magic: &[u8]| start.get(..magic.len()).is_some_and(|head| head.eq_ignore_ascii_case(magic));
    match kinds.into_iter().find(|(magic, ..)| starts(magic)) {
        Some((_, kind, remedy)) => {
            Err(ReadError::new(format!("this file is {kind}, not a maze in plain text"), remedy))
        }
        None => Ok(()),
    }
}
