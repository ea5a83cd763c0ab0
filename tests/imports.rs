//! Imports go one way, and no page imports another.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may import those in later rows alone.
const LAYERS: [&[&str]; 8] = [
    &["main", "app"],
    &["shell", "pages"],
    &["poker"],
    &["coach"],
    &["components"],
    &["hooks"],
    &["text", "platform"],
    &["site"],
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

fn layer(module: &str) -> usize {
    let layer = LAYERS.iter().position(|layer| layer.contains(&module));
    layer.unwrap_or_else(|| panic!("`{module}` is in no layer"))
}

#[test]
fn a_module_imports_only_from_the_layers_below_it() {
    let mut imports = 0;
    for path in sources(Path::new("src")) {
        let module = path.iter().nth(1).unwrap().to_str().unwrap().trim_end_matches(".rs");
        for rest in fs::read_to_string(&path).unwrap().split("crate::").skip(1) {
            let imported = rest.split([':', ';']).next().unwrap();
            let is_own = imported == module && module != "pages";
            assert!(is_own || layer(imported) > layer(module), "{path:?} imports {imported}");
            imports += 1;
        }
    }
    assert!(imports > 100);
}

#[test]
fn no_page_reaches_another_through_their_parent() {
    for path in sources(Path::new("src/pages")) {
        let is_top_of_page = path.iter().count() == 3 || path.ends_with("mod.rs");
        let way_out = if is_top_of_page { "super::" } else { "super::super::" };
        assert!(!fs::read_to_string(&path).unwrap().contains(way_out), "{path:?}");
    }
}
