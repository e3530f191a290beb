//! Tests of damaged, oversized and oddly named submissions.

use super::*;

const CENTRAL_HEADER: &[u8] = b"PK\x01\x02";
const FLAGS: usize = 8;
const CHECKSUM: usize = 16;
const SIZE: usize = 24;

fn folders<'a>(rows: &'a [&'a str]) -> Mock<'a> {
    Mock { layout: Some(DownloadLayout::Folders), rows, ..Mock::default() }
}

/// Overwrites a field of the first entry, to make a zip that the zip writer would refuse to make.
fn patched(mut zip: Vec<u8>, field: usize, value: &[u8]) -> Vec<u8> {
    let at = memchr::memmem::find(&zip, CENTRAL_HEADER).unwrap() + field;
    zip[at..at + value.len()].copy_from_slice(value);
    zip
}

#[test]
fn zips_that_will_not_open_are_unmarked_or_in_doubt() {
    let program = || zip(&[("maze.py", MAIN), ("other.py", OTHER)]);
    let mut nested = program();
    for _ in 0..40 {
        nested = zip(&[("in.zip", &nested)]);
    }
    check(&Mock {
        files: &[
            ("bomb.zip", &patched(zip(&[("maze.py", &vec![b' '; 1 << 20])]), SIZE, &[9, 0, 0, 0])),
            ("damaged.zip", &patched(program(), CHECKSUM, &[0; 4])),
            ("empty.zip", &zip(&[])),
            ("huge.zip", &patched(zip(&[("maze.py", MAIN)]), SIZE, &[0, 0, 0, 0x7f])),
            ("locked.zip", &patched(program(), FLAGS, &[1, 0])),
            ("nested.zip", &nested),
            ("text.zip", OTHER),
        ],
        ..folders(&[
            "bomb.zip = bomb ! cannot be read",
            "damaged.zip = damaged: other.py ~ cannot be read ~ ProgramLeftOut",
            "empty.zip = empty ! No file",
            "huge.zip = huge ! limits",
            "locked.zip = locked: other.py ~ password ~ ProgramLeftOut",
            "nested.zip = nested ! too deeply",
            "text.zip = text ! cannot be read",
        ])
    });
}

#[test]
fn no_file_is_lost_to_another_of_its_name() {
    let mut repeated = zip(&[("maze.py", MAIN), ("MAZE.py", OTHER)]);
    while let Some(at) = memchr::memmem::find(&repeated, b"MAZE") {
        repeated[at..at + 4].copy_from_slice(b"maze");
    }
    check(&Mock {
        files: &[("a.zip", &repeated), ("b/maze.py", MAIN)],
        ..folders(&["a.zip = a ! two files with the same name", "b = b: maze.py"])
    });

    let folder = tempfile::tempdir().unwrap();
    write_files(folder.path(), &[("class.zip", &repeated)]);
    let error = read(&folder.path().join("class.zip"), None).unwrap_err();
    assert!(error.to_string().contains("two files with the same name"), "{error}");
}

#[test]
fn clutter_and_large_data_never_crowd_out_a_program() {
    let packages: Vec<String> = (0..600).map(|number| format!("one/myenv/lib/{number}.py")).collect();
    let report = vec![0; 2 << 20];
    let mut files: Vec<(&str, &[u8])> = packages.iter().map(|name| (name.as_str(), OTHER)).collect();
    files.extend([
        ("one/myenv/pyvenv.cfg", OTHER),
        ("one/venv/x.py", OTHER),
        ("one/.git/hook.py", OTHER),
        ("one/src/__pycache__/maze.pyc", OTHER),
        ("one/src/maze.py", MAIN),
        ("two/banner.txt", OTHER),
        ("two/maze.py", MAIN),
        ("two/report.pdf", &report),
    ]);
    check(&Mock {
        files: &files,
        ..folders(&["one = one: maze.py", "two = two: maze.py + banner.txt ~ report.pdf ~ DataLeftOut"])
    });

    let mazes: Vec<String> = (0..600).map(|number| format!("{number}.txt")).collect();
    let mut files: Vec<(&str, &[u8])> = mazes.iter().map(|name| (name.as_str(), OTHER)).collect();
    files.push(("src/maze.py", MAIN));
    let folder = tempfile::tempdir().unwrap();
    write_files(folder.path(), &[("one.zip", &zip(&files))]);
    let submission = read(folder.path(), None).unwrap().submissions.remove(0);
    assert_eq!(submission.programs, ["src/maze.py"]);
    assert_eq!(submission.files.count, 500);
}

#[test]
fn a_download_too_large_for_memory_gives_each_submission_its_own_files() {
    let folder = tempfile::tempdir().unwrap();
    let program = |letter: u8| vec![letter; 12 << 20];
    write_files(folder.path(), &[("a.py", &program(b'a')), ("b.py", &program(b'b')), ("c.py", &program(b'c'))]);
    let submissions = read(folder.path(), None).unwrap().submissions;
    drop(folder);
    for (submission, letter) in submissions.iter().zip(*b"abc").rev() {
        assert!(submission.files.load().unwrap()[0].bytes == program(letter));
    }
}

#[test]
fn names_are_made_safe() {
    let class = zip(&[
        ("a/../../maze.py", MAIN),
        (&format!("b/{}.py", "é".repeat(300)), MAIN),
        ("c/what?:.py", MAIN),
        ("c/NUL.tar.txt", OTHER),
        ("c/end. ", OTHER),
        ("d/Maze.py", MAIN),
        ("d/maze.py", OTHER),
        ("e/maze.py", MAIN),
        ("e/maze.py/note.txt", OTHER),
        ("f\\src\\maze.py", MAIN),
        (&format!("g/{}maze.py", "x/".repeat(20_000)), MAIN),
        ("h.py", MAIN),
        ("h.py/maze.py", MAIN),
    ]);
    check_zip(
        &class,
        &folders(&[
            "a = a: maze.py",
            &format!("b = b: {}.py ~ Renamed", "é".repeat(36)),
            "c = c: what__.py + _NUL.tar.txt + end ~ Renamed",
            "d = d: Maze.py, maze-2.py ~ Renamed",
            "e = e: maze.py + maze-2.py/note.txt ~ Renamed",
            "f = f: maze.py",
            "g = g ! too deeply",
            "h.py = h: h.py",
            "h.py (2) = h.py: maze.py",
        ]),
    );
}

#[test]
fn names_keep_their_accents() {
    let files = Mock { layout: Some(DownloadLayout::Files), rows: &["é.py = é: é.py"], ..Mock::default() };
    check_zip(&patched(zip(&[("é.py", MAIN)]), FLAGS, &[0, 0]), &files);
    let mut cp437 = zip(&[("X.py", MAIN)]);
    while let Some(at) = memchr::memmem::find(&cp437, b"X.py") {
        cp437[at] = 0x82;
    }
    check_zip(&cp437, &files);

    let utf16: Vec<u8> = "\u{feff}###   - Étudiant Un (u1)\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    check(&Mock {
        files: &[
            ("a.py", &utf16),
            (
                "b.py",
                b"### Date: today\r###   - \xc9tudiant Deux (d2)\r###   - Name (id)\r# - read(path)\rx = 1\r### - No",
            ),
        ],
        rows: &["a.py = a [Étudiant Un (u1)]: a.py", "b.py = b [Étudiant Deux (d2)]: b.py"],
        ..files
    });
}

#[test]
#[cfg(unix)]
fn links_pipes_and_permissions_affect_only_their_own_submission() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class");
    write_files(folder.path(), &[("solution.py", MAIN)]);
    write_files(&class, &[("a/maze.py", MAIN), ("b/", b""), ("c/", b""), ("e/maze.py", MAIN), ("f/maze.py", MAIN)]);
    symlink(".", class.join("a/loop")).unwrap();
    symlink("missing", class.join("a/dangling.py")).unwrap();
    symlink("../../solution.py", class.join("b/maze.py")).unwrap();
    assert!(std::process::Command::new("mkfifo").arg(class.join("c/maze.py")).status().unwrap().success());
    symlink("a", class.join("d")).unwrap();
    let set_mode = |mode| {
        for name in ["e", "f/maze.py"] {
            fs::set_permissions(class.join(name), fs::Permissions::from_mode(mode)).unwrap();
        }
    };
    set_mode(0);
    // Permissions do not bind root.
    let [e, f] = match fs::read_dir(class.join("e")) {
        Ok(_) => ["e = e: maze.py", "f = f: maze.py"],
        Err(_) => ["e = e ! permissions", "f = f ! permissions"],
    };
    check_path(
        &class,
        &folders(&[
            "a = a: maze.py ~ link ~ ProgramLeftOut",
            "b = b ! link",
            "c = c ! not an ordinary",
            "d = d ! link",
            e,
            f,
        ]),
    );
    set_mode(0o700);
}
