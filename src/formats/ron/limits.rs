//! The parts of a `.ron` document that a file could make huge. Each is checked while it is parsed, so that a file
//! past a limit is refused before it fills the memory.

use std::cell::Cell;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::formats::packing::Packer;
use crate::maze::{Maze, Size};

/// Every error about a limit has these words.
pub const TOO_LARGE: &str = "is too large";
/// How much of a document is searched for its version, which Mazewright writes first.
const VERSION_SEARCH_BYTES: usize = 256 << 10;

/// A maze that is stored as one string for each row.
pub struct Rows(pub Maze);

impl Serialize for Rows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((0..self.0.size().height()).map(|row| self.0.row_text(row)))
    }
}

impl<'de> Deserialize<'de> for Rows {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(RowsVisitor)
    }
}

/// Reads a list, and stops with the error `too_many` as soon as it has more than `limit` items.
pub fn limited_list<'de, D: Deserializer<'de>, Item: Deserialize<'de>>(
    deserializer: D,
    limit: usize,
    too_many: &'static str,
) -> Result<Vec<Item>, D::Error> {
    deserializer.deserialize_seq(ListVisitor { limit, too_many, item: PhantomData })
}

/// Returns the version near the top of a document, even if the rest cannot be parsed.
pub fn version_of(text: &str) -> Option<u32> {
    let version = Cell::new(None);
    let top = &text[..text.floor_char_boundary(VERSION_SEARCH_BYTES)];
    // The parser reports an error because the visitor stops early.
    let _ = super::syntax().from_str_seed(top, VersionVisitor(&version));
    version.get()
}

struct ListVisitor<Item> {
    limit: usize,
    too_many: &'static str,
    item: PhantomData<Item>,
}

impl<'de, Item: Deserialize<'de>> Visitor<'de> for ListVisitor<Item> {
    type Value = Vec<Item>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<Item>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            if items.len() == self.limit {
                return Err(Error::custom(self.too_many));
            }
            items.push(item);
        }
        Ok(items)
    }
}

struct RowsVisitor;

impl<'de> Visitor<'de> for RowsVisitor {
    type Value = Rows;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Rows, A::Error> {
        let mut rows: Vec<String> = Vec::new();
        while let Some(row) = list.next_element_seed(RowVisitor { earlier: &rows })? {
            rows.push(row);
        }
        let size = Size::new(rows.first().map_or(0, String::len), rows.len()).map_err(Error::custom)?;
        let mut packer = Packer::new(size);
        for row in &rows {
            packer.push(row.as_bytes());
        }
        Ok(Rows(packer.finish()))
    }
}

/// Checks one row before it is copied. An error therefore has the line of that row.
struct RowVisitor<'a> {
    earlier: &'a [String],
}

impl<'de> DeserializeSeed<'de> for RowVisitor<'_> {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<String, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for RowVisitor<'_> {
    type Value = String;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a row as a string")
    }

    fn visit_str<E: Error>(self, row: &str) -> Result<String, E> {
        let index = self.earlier.len();
        if index == Size::MAX_SIDE {
            return Err(E::custom("this maze is too large: the limit is 10,001 rows"));
        }
        if row.len() > Size::MAX_SIDE && row.chars().nth(Size::MAX_SIDE).is_some() {
            return Err(E::custom(format!("row {index} is too large: the limit is 10,001 cells a row")));
        }
        let width = self.earlier.first().map_or_else(|| row.chars().count(), String::len);
        // Unlike `all`, a fold has no early exit, so the compiler can test many bytes at once.
        let has_only_cells = row.bytes().fold(true, |so_far, byte| so_far & matches!(byte, b'#' | b' ' | b'M'));
        if row.len() != width || !has_only_cells {
            return Err(E::custom(format!("row {index} is not {width} characters of '#', space and 'M'")));
        }
        Ok(row.to_owned())
    }
}

struct VersionVisitor<'a>(&'a Cell<Option<u32>>);

#[derive(PartialEq, Deserialize)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Field {
    Version,
    #[serde(other)]
    Other,
}

impl<'de> DeserializeSeed<'de> for VersionVisitor<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_struct("", &[], self)
    }
}

impl<'de> Visitor<'de> for VersionVisitor<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a document")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(field) = fields.next_key::<Field>()? {
            if field == Field::Version {
                self.0.set(Some(fields.next_value()?));
                break;
            }
            fields.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
