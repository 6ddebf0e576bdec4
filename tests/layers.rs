//! Each folder of `src` uses only the layers below its own, and neither game knows the other.
//! `docs/developing.md` shows the same layers.

#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::Path;

/// From the top down. A module belongs to the first layer that names it or one of its parents.
const LAYERS: [&[&str]; 7] = [
    &["main", "cli"],
    &["menu"],
    &["domino::screens", "domino::lab", "conecta4::screens", "conecta4::lab"],
    &["ui"],
    &["store", "score"],
    &["domino", "conecta4"],
    &["common"],
];

fn layer_of(path: &str) -> usize {
    let holds_it = |name: &&str| format!("{path}::").starts_with(&format!("{name}::"));
    let layer = LAYERS.iter().position(|names| names.iter().any(holds_it));
    layer.unwrap_or_else(|| panic!("no layer has `{path}`"))
}

fn may_use(module: &str, path: &str) -> bool {
    let games = [module, path].map(|name| name.split("::").next().unwrap());
    let crosses_games = matches!(games, ["domino", "conecta4"] | ["conecta4", "domino"]);
    layer_of(path) >= layer_of(module) && !crosses_games
}

/// The paths after each `crate::` in `source`. A list in braces gives a path for each of its items.
fn paths_in(source: &str) -> Vec<String> {
    let path_at = |text: &str| -> String {
        text.trim().chars().take_while(|&c| c.is_alphanumeric() || "_:".contains(c)).collect()
    };
    let mut paths = Vec::new();
    for text in source.split("crate::").skip(1) {
        let start = path_at(text);
        let list = text[start.len()..].strip_prefix('{').and_then(|rest| rest.split_once('}'));
        let items = list.map_or("", |(items, _)| items).split(',');
        paths.extend(items.map(|item| start.clone() + &path_at(item)));
    }
    paths
}

/// Checks the file or the folder at `path`, tests aside, and returns how many paths it uses.
fn check(path: &Path, module: &str) -> usize {
    if path.is_dir() {
        let check_child = |child: std::io::Result<fs::DirEntry>| {
            let child = child.unwrap().path();
            let name = child.file_stem().unwrap().to_str().unwrap();
            check(&child, format!("{module}::{name}").trim_start_matches(':'))
        };
        return fs::read_dir(path).unwrap().map(check_child).sum();
    }
    if path.extension() != Some("rs".as_ref()) || module.contains("::test") {
        return 0;
    }
    let source = fs::read_to_string(path).unwrap();
    let paths = paths_in(source.split("mod tests {").next().unwrap());
    for used in &paths {
        assert!(may_use(module, used), "{module} uses {used}");
    }
    paths.len()
}

#[test]
fn each_module_uses_only_the_layers_below_it() {
    assert!(check(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "") > 1000);
}

#[test]
fn a_use_of_a_higher_layer_or_of_the_other_game_is_refused() {
    let paths = paths_in("use crate::domino::{rules, screens};\nfn f() { crate::conecta4::X; }");
    assert_eq!(paths, ["domino::rules", "domino::screens", "conecta4::X"]);
    let allowed = Vec::from_iter(paths.iter().map(|path| may_use("domino::advice", path)));
    assert_eq!(allowed, [true, false, false]);
}
