//! What a prompt shows.

#[derive(Default)]
pub struct Question {
    /// Printed above the prompt each time that it is asked, or spoken when they are new.
    pub options: String,
    pub prompt: String,
    /// What `?` prints.
    pub help: String,
    /// What an empty line stands for.
    pub default: Option<String>,
}

impl Question {
    pub fn new(prompt: String, help: String) -> Self {
        Self { prompt, help, ..Self::default() }
    }

    pub fn with_options(self, options: String) -> Self {
        Self { options, ..self }
    }

    pub fn with_default(self, default: impl ToString) -> Self {
        Self { default: Some(default.to_string()), ..self }
    }
}
