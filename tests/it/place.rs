//! A temporary folder in which commands are run.

use std::fs;

use crate::support::*;

pub const OPEN: &str = "#####\n     \n#####\n";
pub const FATAL: &str = "#####\n  M  \n#####\n";

pub struct Place(pub tempfile::TempDir);

impl Place {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let place = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            place.write(name, text);
        }
        place
    }

    /// With an export of the suite in `tests/cases/manifests`, in `out`.
    pub fn exported() -> Self {
        let place = Self::with(&[("s.ron", &fs::read_to_string(case("manifests/suite.ron")).unwrap())]);
        assert_eq!(place.run("suite export s.ron -o out").status, 0);
        place
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.0.path().join(name)).unwrap()).into_owned()
    }

    pub fn run(&self, line: &str) -> Run {
        run_in(self.0.path(), &line.split(' ').collect::<Vec<_>>(), "")
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.path().join(name).exists()
    }
}
