//! Drives the real binary through its menus, and prints what it measures. `cargo bench --profile dev`
//! runs both parts, and `-- waits` or `-- trend` after it runs one.

#![allow(clippy::unwrap_used, clippy::expect_used)]

#[allow(dead_code, unused_imports)]
#[path = "../play/support/mod.rs"]
mod support;
mod trend;
mod waits;

use support::pupil::Table;

fn main() {
    let names = Vec::from_iter(std::env::args().skip(1).filter(|name| !name.starts_with('-')));
    let is_wanted = |part: &str| names.is_empty() || names.iter().any(|name| name == part);
    if is_wanted("waits") {
        waits::measure();
    }
    if is_wanted("trend") {
        [Table::Dominoes, Table::Four].into_iter().for_each(trend::measure);
    }
}
