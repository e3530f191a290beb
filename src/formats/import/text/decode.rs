//! Gets the text of a maze file, and explains why a file has none.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use crate::formats::{ReadError, Warning};
use crate::fs::{self, NotText};

/// The mark that DOS tools leave at the end of a file.
const END_OF_FILE: u8 = 0x1a;

/// Returns the text of a maze file. It warns of an encoding that a student's program would not expect.
pub fn decode<'a>(bytes: &'a [u8], warnings: &mut Vec<Warning>) -> Result<Cow<'a, str>, ReadError> {
    let bytes = bytes.strip_suffix(&[END_OF_FILE]).unwrap_or(bytes);
    let (text, encoding) = fs::decode_with_encoding(bytes)?;
    if encoding != UTF_8 {
        warnings.push(Warning::new("encoding", format!("the file is {}, not ASCII", encoding.name())));
    } else if Encoding::for_bom(bytes).is_some() {
        warnings.push(Warning::new("encoding", "skipped the byte order mark at the start of the file"));
    }
    if infer::text::is_html(text.as_bytes()) {
        let cause = "this file is a web page, not a maze in plain text";
        return Err(ReadError::new(cause, "Download the raw file, as plain text"));
    }
    if text.trim_start().starts_with("<svg") {
        let cause = "this file is an SVG picture, not a maze in plain text";
        return Err(ReadError::new(cause, "Open the maze file that it was made from"));
    }
    if text.trim().is_empty() && !is_rows_of_spaces(&text) {
        return Err(ReadError::new("the file is empty", "Give a maze: rows of '#' for wall and space for corridor"));
    }
    Ok(text)
}

/// Returns true if blank text has several rows of one width. That is a maze with no walls.
fn is_rows_of_spaces(text: &str) -> bool {
    let widths: Vec<usize> = text.split(['\r', '\n']).map(str::len).filter(|&width| width > 0).collect();
    widths.len() > 1 && widths.iter().all(|&width| width == widths[0])
}

impl From<NotText> for ReadError {
    fn from(kind: NotText) -> Self {
        let remedy = match kind {
            NotText::Binary => return Self::new("this is not a text file", "Save the maze as plain text, in UTF-8"),
            NotText::RichText => "Save it as plain text (in TextEdit: Format, Make Plain Text)",
            NotText::ZipOrOffice => "Unpack it, or save it as plain text",
            NotText::Pdf => "Copy the maze out and save it as plain text",
        };
        Self::new(format!("this file is {kind}, not a maze in plain text"), remedy)
    }
}
