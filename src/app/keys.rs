use egui::{Context, Event, Key, Popup};

use super::action::{Action, FileAction, MazeAction, Next};
use super::command::{Command, EditCommand, commands_for_key};

/// What this frame's keys ask for. `can_paste` is false where there is no canvas.
pub fn actions(ctx: &Context, can_paste: bool) -> Vec<Action> {
    if ctx.text_edit_focused() {
        return Vec::new();
    }
    let menu_open = Popup::is_any_open(ctx);
    let mut actions = Vec::new();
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
                actions.extend(commands.into_iter().map(Action::Run));
            }
            Event::Copy => actions.push(Action::run(EditCommand::Copy)),
            Event::Cut => actions.push(Action::run(EditCommand::Cut)),
            Event::Paste(text) if can_paste => actions.push(MazeAction::PasteText(text).into()),
            Event::PasteImage(image) if can_paste => actions.push(FileAction::Leave(Next::Pasted(image)).into()),
            _ => {}
        }
    }
    actions
}
