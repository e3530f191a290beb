//! Writes a zip that is the same on every system.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;

pub const PLAIN: u32 = 0o644;
pub const EXECUTABLE: u32 = 0o755;
pub const PRIVATE: u32 = 0o600;

/// Each file is a name that no other has, a Unix mode and its bytes.
pub fn zip(files: impl IntoIterator<Item = (impl AsRef<str>, u32, impl AsRef<[u8]>)>) -> Vec<u8> {
    let write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, mode, bytes) in files {
            // `unzip` heeds a mode only in a zip that says it was made on Unix.
            let options = SimpleFileOptions::default().system(zip::System::Unix).unix_permissions(mode);
            zip.start_file(name.as_ref(), options)?;
            zip.write_all(bytes.as_ref())?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().expect("files of different names always write into memory")
}

#[test]
fn a_script_stays_executable_whichever_system_zips_it() {
    let mut archive = zip::ZipArchive::new(Cursor::new(zip([("run", EXECUTABLE, "")]))).unwrap();
    let file = archive.by_index(0).unwrap();
    assert_eq!((file.system(), file.unix_mode()), (zip::System::Unix, Some(0o100_755)));
}
