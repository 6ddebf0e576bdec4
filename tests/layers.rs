//! Each module uses only what stands below it in the diagram of `docs/architecture.md`, each file
//! imports from its neighbours by name, and no files import each other in a circle.

#![allow(clippy::unwrap_used, clippy::expect_used)]

use std::collections::BTreeMap;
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
    // An indented `use` is in an inline module, whose `super` is the file itself.
    let (source, mut paths) = (source.replace("    use super::", ""), Vec::new());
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

/// The paths that `module` uses and may not.
fn breaches(module: &str, source: &str) -> Vec<String> {
    let user = place_of(module);
    let is_allowed = |path: &String| {
        let used = place_of(path);
        let same_group = (used.row, used.group) == (user.row, user.group);
        used.row > user.row || (same_group && used.in_group >= user.in_group)
    };
    paths_used(module, source).into_iter().filter(|path| !is_allowed(path)).collect()
}

/// The items that `source` takes through its `mod.rs`, whose text is `parent`, and not from the
/// neighbour that defines them.
fn detours(source: &str, parent: &str) -> Vec<String> {
    let imports = parent.lines().filter(|line| line.trim_start_matches("pub ").starts_with("use "));
    let imported: Vec<&str> =
        imports.flat_map(|line| line.split([':', '{', '}', ',', ';', ' '])).collect();
    let code = source.replace("crate::", "");
    let is_detour =
        |path: &String| path.starts_with(char::is_uppercase) && imported.contains(&&**path);
    paths_used("file", &code).into_iter().filter(is_detour).collect()
}

/// The source of each module, by its path from the crate's root.
type Sources = BTreeMap<String, String>;

/// Adds the modules of `path`, which is `module`'s file or folder. Tests are left out.
fn read_modules(path: &Path, module: &str, sources: &mut Sources) {
    if path.is_file() {
        let source = fs::read_to_string(path).unwrap().replace('\r', "");
        sources.insert(module.into(), source.split("mod tests {").next().unwrap().into());
        return;
    }
    let entries = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
    for entry in entries.filter(|path| path.is_dir() || path.extension() == Some("rs".as_ref())) {
        match entry.file_stem().unwrap().to_str().unwrap() {
            "tests" | "testing" => {}
            "mod" => read_modules(&entry, module, sources),
            name => {
                read_modules(&entry, format!("{module}::{name}").trim_start_matches(':'), sources);
            }
        }
    }
}

fn sources() -> Sources {
    let mut sources = Sources::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut sources);
    assert!(sources.len() > 100);
    sources
}

/// The modules whose files `module` imports from. A `mod.rs` imports from each child that it names
/// in a path, a re-export included.
fn imports<'a>(module: &str, sources: &'a Sources) -> Vec<&'a str> {
    let source = &sources[module];
    let file_of = |path: String| {
        let holds = |name: &&String| format!("{path}::").starts_with(&format!("{name}::"));
        sources.keys().filter(holds).max_by_key(|name| name.len())
    };
    let is_named_child = |name: &&String| {
        let child = name.strip_prefix(&format!("{module}::"));
        child.is_some_and(|child| source.contains(&format!(" {child}::")))
    };
    let by_path = paths_used(module, source).into_iter().filter_map(file_of);
    let all = by_path.chain(sources.keys().filter(is_named_child));
    all.map(String::as_str).filter(|name| *name != module).collect()
}

/// Some modules that import each other in a circle, if there are any.
fn circle(sources: &Sources) -> Option<Vec<&str>> {
    let mut graph: BTreeMap<&str, Vec<&str>> =
        sources.keys().map(|module| (module.as_str(), imports(module, sources))).collect();
    // What imports nothing that is left is in no circle.
    while let Some((&leaf, _)) = graph.iter().find(|(_, imported)| imported.is_empty()) {
        graph.remove(leaf);
        graph.values_mut().for_each(|imported| imported.retain(|&name| name != leaf));
    }
    let mut walk = vec![*graph.keys().next()?];
    loop {
        let next = graph[walk[walk.len() - 1]][0];
        match walk.iter().position(|&name| name == next) {
            Some(start) => return Some(walk.split_off(start)),
            None => walk.push(next),
        }
    }
}

#[test]
fn each_module_uses_only_what_stands_below_it_and_its_neighbours_by_name() {
    let sources = sources();
    for (module, source) in &sources {
        let parent = module.rsplit_once("::").map_or("", |(parent, _)| &sources[parent]);
        let found = [breaches(module, source), detours(source, parent)].concat();
        assert!(found.is_empty(), "{module} uses {found:?}");
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(circle(&sources()), None);
}

#[test]
fn a_circle_is_found_among_neighbours_and_through_mod_rs() {
    let found = |files: [(&str, &str); 4]| {
        let sources = files.map(|(name, source)| (name.to_owned(), source.to_owned())).into();
        circle(&sources).map(|circle| circle.join(" "))
    };
    let [a, b, c] = [("m::a", "use super::b::B;"), ("m::b", "use super::{c};"), ("m::c", "")];
    assert_eq!(found([("m", "pub use a::A;"), a, b, c]), None);
    let back = ("m::c", "fn f() { crate::m::a::f(); }");
    assert_eq!(found([("m", ""), a, b, back]).unwrap(), "m::a m::b m::c");
    let up = ("m::c", "use super::Own;");
    assert_eq!(found([("m", "pub use a::A;"), a, b, up]).unwrap(), "m m::a m::b m::c");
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
