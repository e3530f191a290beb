/// How a command stands just now, as its owner tells it.
#[derive(Clone, Debug, Default)]
pub struct State {
    pub enabled: bool,
    /// For a switch or one of several choices, whether it is on.
    pub on: Option<bool>,
    /// In place of the usual label, as in "Undo stroke".
    pub label: Option<String>,
}

impl State {
    pub const ENABLED: Self = Self::enabled_if(true);

    pub const fn enabled_if(enabled: bool) -> Self {
        Self { enabled, on: None, label: None }
    }

    pub const fn switch(on: bool) -> Self {
        Self { enabled: true, on: Some(on), label: None }
    }
}
