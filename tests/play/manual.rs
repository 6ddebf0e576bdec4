//! The screens in the manual are what the program prints.

use crate::support::Folder;

/// Each screen follows a comment, `<!-- screen: SEED ANSWERS -->`. A line `...` leaves lines out.
#[test]
fn the_manual_shows_real_screens() {
    let pages = [include_str!("../../README.md"), include_str!("../../docs/learning.md")];
    let manual = pages.concat().replace('\r', "");
    let samples: Vec<&str> = manual.split("<!-- screen: ").skip(1).collect();
    assert!(samples.len() >= pages.len());
    for sample in samples {
        let (recipe, rest) = sample.split_once(" -->\n```text\n").unwrap();
        let (seed, answers) = recipe.split_once(' ').unwrap();
        let folder = Folder::new();
        let mut program = folder.start(&["--seed", seed]);
        let printed: String =
            answers.split(';').map(|answer| answer.to_owned() + &program.say(answer)).collect();
        let mut unread = &*printed;
        for part in rest.split_once("\n```").unwrap().0.split("\n...\n") {
            let found = unread.split_once(part);
            unread = found.unwrap_or_else(|| panic!("no {part:?} in:\n{unread}")).1;
        }
    }
}
