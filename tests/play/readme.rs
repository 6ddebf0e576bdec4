//! The README's screens are what the program prints.

use crate::support::Folder;

/// Each screen follows a comment, `<!-- screen: SEED ANSWERS -->`, and ends what they print.
#[test]
fn the_readme_shows_real_screens() {
    let readme = include_str!("../../README.md").replace('\r', "");
    let samples: Vec<&str> = readme.split("<!-- screen: ").skip(1).collect();
    assert!(samples.len() >= 2);
    for sample in samples {
        let (recipe, rest) = sample.split_once(" -->\n```text\n").unwrap();
        let (seed, answers) = recipe.split_once(' ').unwrap();
        let shown = rest.split_once("\n```").unwrap().0;
        let screen = Folder::new().start(&["--seed", seed]).say(answers);
        assert!(screen.trim_end().ends_with(shown), "the program prints:\n{screen}");
    }
}
