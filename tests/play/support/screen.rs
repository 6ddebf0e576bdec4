//! Assertions on a screen, which show the screen when they fail.

pub trait Screen: AsRef<str> {
    /// For exact text, and for a word or a figure.
    #[track_caller]
    fn has(&self, text: impl AsRef<str>) -> &Self {
        let (screen, text) = (self.as_ref(), text.as_ref());
        assert!(screen.contains(text), "no {text:?} in:\n{screen}");
        self
    }

    /// For free wording: one paragraph gives these facts in this order, in any letter case. A `…`
    /// stands between two facts.
    #[track_caller]
    fn says(&self, facts: impl AsRef<str>) -> &Self {
        let (screen, facts) = (self.as_ref(), facts.as_ref());
        assert!(states(screen, facts), "no {facts:?} in:\n{screen}");
        self
    }

    #[track_caller]
    fn lacks(&self, text: &str) -> &Self {
        assert!(!self.as_ref().contains(text), "{text:?} in:\n{}", self.as_ref());
        self
    }

    /// The sentences that stand beside the diagrams of four in a row, in one line.
    fn beside_the_diagrams(&self) -> String {
        let rows = Vec::from_iter(self.as_ref().lines().map(|row| Vec::from_iter(row.chars())));
        let is_a_board = |row: &&Vec<char>| row.get(2) == Some(&'|');
        let has_two = rows.iter().filter(is_a_board).any(|row| row.get(22) == Some(&'|'));
        let first = rows.iter().position(|row| is_a_board(&row)).unwrap() - 1;
        let is_beside = |row: &&Vec<char>| row.iter().take(20).skip(17).all(|&it| it == ' ');
        let beside = rows[first..].iter().take_while(is_beside);
        let words =
            beside.map(|row| String::from_iter(row.iter().skip(if has_two { 40 } else { 20 })));
        Vec::from_iter(words.map(|row| row.trim().to_owned())).join(" ")
    }

    /// The screen with each sentence that was too long for a line joined again.
    fn unwrapped(&self) -> String {
        self.as_ref().replace("\n  ", " ")
    }

    #[track_caller]
    fn refuses(&self, cause: &str) -> &Self {
        self.has("\nNo válido: ").says(format!("No válido: … {cause}"))
    }
}

impl<T: AsRef<str>> Screen for T {}

fn states(screen: &str, facts: &str) -> bool {
    let facts = facts.to_lowercase();
    paragraphs(screen).iter().any(|paragraph| {
        facts.split(" … ").try_fold(paragraph.to_lowercase().as_str(), after).is_some()
    })
}

/// A line that was wrapped goes on indented. The rows of a list are indented too, with a capital.
fn paragraphs(screen: &str) -> Vec<String> {
    let mut paragraphs: Vec<String> = Vec::new();
    for line in screen.lines() {
        match (paragraphs.last_mut(), line.strip_prefix("  ")) {
            (Some(last), Some(rest)) if !rest.starts_with(char::is_uppercase) => {
                *last = format!("{last} {rest}");
            }
            _ => paragraphs.push(line.to_owned()),
        }
    }
    paragraphs
}

/// What follows the first `fact` in `text`. Part of a number is no fact.
fn after<'a>(text: &'a str, fact: &str) -> Option<&'a str> {
    let splits_a_number = |left: &str, right: &str| {
        left.ends_with(char::is_numeric) && right.starts_with(char::is_numeric)
    };
    let sides = text.match_indices(fact).map(|(at, _)| (&text[..at], &text[at + fact.len()..]));
    let mut whole = sides
        .filter(|(before, rest)| !splits_a_number(before, fact) && !splits_a_number(fact, rest));
    whole.next().map(|(_, rest)| rest)
}

#[test]
fn facts_count_only_whole_in_order_and_in_one_paragraph() {
    let screen = "Jugada 13: baja del\n  60% al 27%.\n  Columna 2: gana\n  Columna 3: pierde";
    assert!(states(screen, "jugada 13 … del 60% … 27%") && states(screen, "columna 3 … pierde"));
    for untrue in ["jugada 1", "7%", "27% … 60%", "columna 2 … pierde", "jugada 13 … gana"] {
        assert!(!states(screen, untrue), "{untrue}");
    }
}
