//! Each module uses only what stands below it in the diagram of `docs/architecture.md`, and
//! each file imports from its neighbours by name.

#![allow(clippy::unwrap_used, clippy::expect_used)]

use std::fs;
use std::path::Path;

/// Where a module stands in the diagram. `|` separates the groups of a row.
#[derive(Clone, Copy)]
struct Place {
    row: usize,
    group: usize,
    in_group: usize,
}

fn diagram() -> Vec<(&'static str, Place)> {
    let page = include_str!("../docs/architecture.md");
    let rows = page.split("```").nth(1).unwrap().lines().skip(1);
    let mut modules = Vec::new();
    for (row, line) in rows.enumerate() {
        for (group, names) in line.split('|').enumerate() {
            for (in_group, name) in names.split('→').enumerate() {
                modules.push((name.trim(), Place { row, group, in_group }));
            }
        }
    }
    modules
}

/// The place of the innermost module of the diagram that holds `path`.
fn place_of(path: &str) -> Place {
    let holds = |(name, _): &(&str, Place)| format!("{path}::").starts_with(&format!("{name}::"));
    let innermost = diagram().into_iter().filter(holds).max_by_key(|(name, _)| name.len());
    innermost.unwrap_or_else(|| panic!("the diagram lacks `{path}`")).1
}

/// Every path in `source` that starts with `crate` or `super`, from the crate's root.
fn paths_used(module: &str, source: &str) -> Vec<String> {
    let parent =
        module.rsplit_once("::").map_or(String::new(), |(parent, _)| format!("{parent}::"));
    let path_at = |text: &str| -> String {
        text.chars().take_while(|&c| c.is_alphanumeric() || "_:".contains(c)).collect()
    };
    let mut paths = Vec::new();
    for (keyword, root) in [("crate::", ""), ("super::", &parent)] {
        for text in source.split(keyword).skip(1) {
            let start = path_at(text);
            let list = text[start.len()..].strip_prefix('{').and_then(|rest| rest.split_once('}'));
            let items = list.map_or("", |(items, _)| items).trim_end().trim_end_matches(',');
            paths.extend(
                items.split(',').map(|item| format!("{root}{start}{}", path_at(item.trim()))),
            );
        }
    }
    paths
}

/// The paths that `module` uses and may not. Tests at the end of its source are left out.
fn breaches(module: &str, source: &str) -> Vec<String> {
    let user = place_of(module);
    let is_allowed = |path: &String| {
        let used = place_of(path);
        let same_group = (used.row, used.group) == (user.row, user.group);
        used.row > user.row || (same_group && used.in_group >= user.in_group)
    };
    let code = source.split("mod tests {").next().unwrap();
    paths_used(module, code).into_iter().filter(|path| !is_allowed(path)).collect()
}

/// The items that `source` takes through its `mod.rs`, whose text is `parent`, and not from the
/// neighbour that defines them.
fn detours(source: &str, parent: &str) -> Vec<String> {
    let imports = parent.lines().filter(|line| line.trim_start_matches("pub ").starts_with("use "));
    let imported: Vec<&str> =
        imports.flat_map(|line| line.split([':', '{', '}', ',', ';', ' '])).collect();
    // An indented `use` is in an inline module, whose `super` is the file itself.
    let code = source.replace("    use super::", "").replace("crate::", "");
    let is_detour =
        |path: &String| path.starts_with(char::is_uppercase) && imported.contains(&&**path);
    paths_used("file", &code).into_iter().filter(is_detour).collect()
}

/// Checks `path`, which is `module`'s file or folder, and returns how many files it checked.
fn check(path: &Path, module: &str) -> usize {
    if path.is_file() {
        let source = fs::read_to_string(path).unwrap();
        let parent = fs::read_to_string(path.with_file_name("mod.rs")).unwrap_or_default();
        let mut found = breaches(module, &source);
        if !path.ends_with("mod.rs") {
            found.extend(detours(&source, &parent));
        }
        assert!(found.is_empty(), "{} uses {found:?}", path.display());
        return 1;
    }
    let entries = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
    let sources = entries.filter(|path| path.is_dir() || path.extension() == Some("rs".as_ref()));
    let check_entry = |entry: std::path::PathBuf| match entry.file_stem().unwrap().to_str().unwrap()
    {
        "tests" | "testing" => 0,
        "mod" => check(&entry, module),
        name => check(&entry, format!("{module}::{name}").trim_start_matches(':')),
    };
    sources.map(check_entry).sum()
}

#[test]
fn each_module_uses_only_what_stands_below_it() {
    assert!(check(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "") > 100);
}

#[test]
fn a_use_of_a_higher_module_or_of_a_neighbour_is_found() {
    let source = "use crate::{level, score::Score};\nfn f() { crate::text::Lang::Es; }";
    assert_eq!(breaches("domino::rules::game", source), ["score::Score", "text::Lang::Es"]);
    assert_eq!(breaches("disk::json", "use crate::console::Console;"), ["console::Console"]);
    let source = "use super::machine::Book;\nuse super::rules::{Cell, Disc};";
    assert_eq!(breaches("conecta4::solver", source), ["conecta4::machine::Book"]);
}

#[test]
fn an_import_through_mod_rs_is_found() {
    let parent = "pub use tile::{Pip, Tile};\npub struct Own;";
    assert_eq!(detours("use super::{Own, Tile};\nuse super::tile::Pip;", parent), ["Tile"]);
}
