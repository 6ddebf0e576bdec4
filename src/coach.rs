//! What the reviews of both games share: which mistakes are listed, and how the screen is laid out.

use crate::console::Console;
use crate::text::join_lines;

const MOST_LISTED: usize = 5;
/// As tall as the main menu, which is the tallest that has to follow a review.
const MENU: &str = "\n1\n2\n3";

/// A review, already in words.
pub struct ReviewScreen {
    /// How the game ended.
    pub title: String,
    /// The number of each mistake's move and its line, the worst first.
    pub mistakes: Vec<(usize, String)>,
    /// What stands under the list, such as the moves that were not judged.
    pub notes: Vec<String>,
    /// The worst mistake, or why the game went as it did without one.
    pub lesson: String,
    pub footer: String,
}

impl ReviewScreen {
    /// Lists fewer mistakes if that makes the review and its menu fit the screen.
    pub fn show(&self, console: &mut Console) {
        let listing = |count: usize| {
            let mut listed = Vec::from_iter(self.mistakes.iter().take(count));
            listed.sort();
            let lines = listed.into_iter().map(|(_, line)| line).chain(&self.notes);
            let body = console.lang.conclude(&join_lines(&Vec::from_iter(lines)), &self.lesson);
            join_lines(&[&self.title, &body, &self.footer])
        };
        let fits = |text: &String| console.has_room_for(&format!("{text}\n{MENU}"));
        let fitting = (1..=MOST_LISTED).rev().map(listing).find(fits);
        let text = fitting.unwrap_or_else(|| listing(MOST_LISTED));
        console.say(text);
    }
}
