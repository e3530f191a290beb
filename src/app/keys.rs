//! Turns key presses and clipboard events into commands.

use std::sync::Arc;

use egui::{ColorImage, Context, Event, Key, Popup};

use super::command::{Command, EditCommand, commands_for_key};

/// Something that the user asked for with the keyboard.
pub enum KeyInput {
    Command(Command),
    PastedText(String),
    PastedPicture(Arc<ColorImage>),
}

/// Returns what this frame's keys ask for. `can_paste` is false where there is no canvas.
pub fn read(ctx: &Context, can_paste: bool) -> Vec<KeyInput> {
    if ctx.text_edit_focused() {
        return Vec::new();
    }
    let menu_open = Popup::is_any_open(ctx);
    let mut inputs = Vec::new();
    for event in ctx.input(|input| input.events.clone()) {
        match event {
            Event::Key { key: Key::Escape, .. } if menu_open => {}
            Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                let mut commands: Vec<Command> = commands_for_key(key, modifiers).collect();
                // Some layouts have signs on the keys of the digits.
                if let (true, Some(digit)) =
                    (commands.is_empty(), physical_key.filter(|key| (Key::Num0..=Key::Num9).contains(key)))
                {
                    commands.extend(commands_for_key(digit, modifiers));
                }
                inputs.extend(commands.into_iter().map(KeyInput::Command));
            }
            Event::Copy => inputs.push(KeyInput::Command(EditCommand::Copy.into())),
            Event::Cut => inputs.push(KeyInput::Command(EditCommand::Cut.into())),
            Event::Paste(text) if can_paste => inputs.push(KeyInput::PastedText(text)),
            Event::PasteImage(image) if can_paste => inputs.push(KeyInput::PastedPicture(image)),
            _ => {}
        }
    }
    inputs
}
