//! Turns the bytes of a file into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// Why a file is not plain text. It prints as the kind of file, such as "a PDF".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotText {
    #[error("rich text (RTF)")]
    RichText,
    #[error("a zip archive or an office document")]
    ZipOrOffice,
    #[error("a PDF")]
    Pdf,
    #[error("not a text file")]
    Binary,
}

/// Returns the text of a file, without its byte order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    decode_with_encoding(bytes).map(|(text, _)| text)
}

/// Returns the text of a file and the encoding that it was in.
pub fn decode_with_encoding(bytes: &[u8]) -> Result<(Cow<'_, str>, &'static Encoding), NotText> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    match infer::get(bytes).map(|kind| kind.extension()) {
        Some("rtf") => Err(NotText::RichText),
        Some("zip" | "doc" | "docx" | "xls" | "xlsx" | "odt" | "ods") => Err(NotText::ZipOrOffice),
        Some("pdf") => Err(NotText::Pdf),
        _ if text.contains('\0') => Err(NotText::Binary),
        _ => Ok((text, encoding)),
    }
}
