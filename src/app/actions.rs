//! The one place where commands run.

use egui::{Context, Event, Key, Popup, ViewportCommand};

use super::App;
use super::command::Command;
use super::dialogs::{self, Question};
use super::panels::Side;
use crate::editor::{Clip, Document, Pen, Reshape, Tool};
use crate::maze::{Area, Case, Maze};
use crate::render::Layer;
use crate::workspace::{Origin, Proof, examples};

const ZOOM_STEP: f32 = 1.5;

impl App {
    pub(super) fn take_keys(&mut self, ctx: &Context) {
        if ctx.text_edit_focused() {
            return;
        }
        let menu_open = Popup::is_any_open(ctx);
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::Key { key: Key::Escape, .. } if menu_open => {}
                Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                    let digit = physical_key.filter(|key| (Key::Num0..=Key::Num9).contains(key));
                    self.queue.extend(Command::for_key(key, modifiers).or_else(|| Command::for_key(digit?, modifiers)));
                }
                Event::Copy => self.queue.push(Command::Copy),
                Event::Cut => self.queue.push(Command::Cut),
                Event::Paste(text) => self.paste(&text),
                _ => {}
            }
        }
    }

    pub(super) fn run_queue(&mut self) {
        for command in std::mem::take(&mut self.queue) {
            // An earlier command of this frame may have started a task, which the document must wait for.
            if self.task.is_none() && self.can(command) {
                self.run(command);
            }
        }
    }

    pub(super) fn can(&self, command: Command) -> bool {
        let document = &self.editor.document;
        match command {
            Command::Undo => document.next_undo().is_some() || self.editor.in_gesture(),
            Command::Redo => document.next_redo().is_some(),
            Command::Cut => self.editor.selection().is_some(),
            Command::Clear => self.editor.selection().is_some() || self.canvas.cursor.is_some(),
            Command::Play
            | Command::StepForward
            | Command::StepBack
            | Command::WaveForward
            | Command::WaveBack
            | Command::ToStart
            | Command::ToEnd => self.player.stages() > 0,
            Command::Recent(index) => index < self.settings.recent.len(),
            Command::Make(verdict) => self.analyst.current().is_some_and(|analysis| analysis.verdict() != verdict),
            Command::MakeFair => self.analyst.current().is_some(),
            Command::HandoutEnds | Command::FitToHandout => !document.maze().has_handout_ends(),
            Command::InsertRows | Command::InsertColumns | Command::DeleteRows | Command::DeleteColumns => {
                self.target().is_some()
            }
            Command::StartSuite | Command::AddToSuite => !document.is_suite(),
            Command::SuiteSettings | Command::ContactSheet | Command::ExportSuite | Command::ExportGradescope => {
                document.is_suite()
            }
            Command::RemoveCase => document.suite().cases.len() > 1,
            Command::MoveCase(by) | Command::StepCase(by) => {
                document.current().checked_add_signed(by).is_some_and(|to| to < document.suite().cases.len())
            }
            Command::Grades => self.grades.is_some(),
            _ => true,
        }
    }

    /// For a switch or one of several choices, whether it is on.
    pub(super) fn is_on(&self, command: Command) -> Option<bool> {
        Some(match command {
            Command::Paint(cell) => self.editor.pen.cell == cell,
            Command::Use(tool) => self.editor.tool == tool,
            Command::Lock => self.editor.pen.locked,
            Command::SeveralMinotaurs => self.editor.pen.several,
            Command::Numbers => self.show_numbers,
            Command::HandoutFill => self.player.is_sweeping(),
            Command::Chokepoints => self.layers.is_on(Layer::Chokepoints),
            Command::LateLayer => self.layers.is_on(Layer::Late),
            Command::Statistics => self.show_statistics && self.side == Side::Solve,
            Command::SuitePanel => self.side == Side::Suite,
            Command::LogicPanel => self.side == Side::Logic,
            Command::Grid => self.settings.grid,
            Command::Rulers => self.settings.rulers,
            Command::Theme(theme) => self.settings.theme == theme,
            _ => return None,
        })
    }

    pub(super) fn run(&mut self, command: Command) {
        use Command::*;
        if !matches!(command, Undo | Redo | Escape | ZoomIn | ZoomOut | Fit) {
            self.editor.release();
        }
        let editor = &mut self.editor;
        match command {
            New => self.show_dialog(dialogs::NewMaze::default()),
            Open => self.unless_work_is_lost(Self::browse),
            Example(index) => self.unless_work_is_lost(move |app| {
                let example = &examples::ALL[index];
                app.adopt(Document::of_case(Case::new("", example.maze())), Origin::unsaved(example.name));
            }),
            Save => self.save(None),
            SaveAs => self.save_as(None, None),
            ExportForGrader => self.export_for_grader(),
            WriteAnswer => self.write_answer(),
            Quit => self.quit(),
            Undo => editor.undo(),
            Redo => editor.redo(),
            Copy | Cut => {
                let clip = editor.copy();
                self.notices.inform(format!("Copied {}x{} cells as text.", clip.width(), clip.height()));
                self.ctx.copy_text(clip.to_string());
                if command == Cut {
                    editor.clear_selection();
                }
            }
            Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Clear => match self.canvas.cursor.filter(|_| editor.selection().is_none()) {
                Some(cursor) => {
                    editor.press(cursor.into(), true);
                    editor.release();
                }
                None => editor.clear_selection(),
            },
            SelectAll => {
                editor.tool = Tool::Select;
                editor.select(Some(editor.maze().size().area()));
            }
            Paint(cell) => {
                editor.pen.cell = cell;
                let tool = if editor.tool.paints() { editor.tool } else { Tool::Brush };
                self.run(Use(tool));
            }
            Use(tool) => {
                // Whoever takes up a tool wants to draw, not to question the walker.
                self.proof.take_if(|proof| tool != Tool::Pan && proof.walkable().is_some());
                editor.tool = tool;
                editor.select(None);
            }
            SmallerBrush => editor.pen.size = (editor.pen.size - 1).max(1),
            LargerBrush => editor.pen.size = (editor.pen.size + 1).min(Pen::MAX_SIZE),
            Lock => (editor.pen.locked, editor.held_by_lock) = (!editor.pen.locked, false),
            SeveralMinotaurs => editor.pen.several ^= true,
            Play => self.player.play_or_pause(),
            StepForward => self.player.step_forward(),
            StepBack => self.player.step_back(),
            WaveForward | WaveBack => self.player.nudge(command == WaveForward),
            ToStart => self.player.seek(0.0),
            ToEnd => self.player.seek(f64::INFINITY),
            Numbers => self.show_numbers ^= true,
            Escape if editor.cancel() => {}
            Escape if self.player.position().is_some() => self.player.close(),
            Escape if self.side == Side::Logic => self.side = Side::Solve,
            Escape => {
                editor.select(None);
                self.canvas.cursor = None;
            }
            ZoomIn => self.canvas.view.zoom(ZOOM_STEP, None),
            ZoomOut => self.canvas.view.zoom(1.0 / ZOOM_STEP, None),
            Fit => self.canvas.view.fit(),
            Recent(index) => {
                let path = self.settings.recent[index].clone();
                self.unless_work_is_lost(move |app| app.open(path.clone()));
            }
            Recover => self.unless_work_is_lost(|app| {
                if !app.offer_recovery() {
                    app.notices.inform("There is no unsaved work to recover.");
                }
            }),
            Generate | AddGenerated => self.show_dialog(dialogs::Generate::new(
                self.last_recipe,
                command == AddGenerated || self.editor.document.is_suite(),
            )),
            Make(verdict) => self.make(verdict),
            MakeFair => self.make_fair(),
            Resize => self.show_dialog(dialogs::Resize::new(self.editor.maze().size())),
            Turn(turn) => self.reshape(Reshape::Turn(turn)),
            AddBorder => self.reshape(Reshape::AddBorder),
            HandoutEnds => self.reshape(Reshape::HandoutEnds),
            InsertRows | InsertColumns | DeleteRows | DeleteColumns => {
                let Some(Area { rows, cols }) = self.target() else { return };
                self.reshape(match command {
                    InsertRows => Reshape::SpliceRows(rows.start..rows.start, rows.len()),
                    InsertColumns => Reshape::SpliceColumns(cols.start..cols.start, cols.len()),
                    DeleteRows => Reshape::SpliceRows(rows, 0),
                    _ => Reshape::SpliceColumns(cols, 0),
                });
            }
            Details => self.show_dialog(dialogs::EditDetails(self.editor.document.case().details.clone())),
            HandoutFill => self.player.switch_fill(),
            Chokepoints => self.layers.flip(Layer::Chokepoints),
            LateLayer => self.layers.flip(Layer::Late),
            Statistics => (self.show_statistics, self.side) = (self.is_on(command) != Some(true), Side::Solve),
            Grid => self.settings.grid ^= true,
            Rulers => self.settings.rulers ^= true,
            Theme(theme) => {
                self.settings.theme = theme;
                self.apply_theme();
                self.save_settings();
            }
            LogicPanel => self.side.toggle(Side::Logic),
            Prove => {
                self.player.close();
                (self.side, self.proof) = (Side::Logic, Some(Proof::start(editor.maze(), &self.jobs)));
            }
            SuitePanel => self.side.toggle(Side::Suite),
            NewSuite => self.unless_work_is_lost(Self::new_suite),
            StartSuite => self.add_cases(Vec::new()),
            AddToSuite => self.add_to_suite_file(),
            AddEmpty => self.add_cases(vec![Case::new("", Maze::bordered(self.editor.maze().size()))]),
            AddFromFile => self.add_cases_from_file(),
            DuplicateCase => self.add_cases(vec![self.editor.document.case().clone()]),
            MoveCase(by) => editor.document.move_case(by),
            RemoveCase => editor.document.remove_case(),
            ShowCase(index) => self.show_case(index),
            StepCase(by) => self.show_case(self.editor.document.current().saturating_add_signed(by)),
            SuiteSettings => self.show_dialog(dialogs::SuiteSettings(self.editor.document.suite().info.clone())),
            ContactSheet => self.show_contact_sheet(),
            Mistakes => self.show_mistakes(),
            ExportSuite => self.export_suite(),
            ExportGradescope => self.export_gradescope(),
            Grade => self.show_dialog(dialogs::Grade(self.plan.clone())),
            Grades => self.show_dialog(dialogs::Results),
            FitToHandout => self.fit(),
            ExportPicture => self.show_dialog(dialogs::ExportPicture(self.usual_drawing())),
            CopyPicture => self.copy_picture(),
            CopyMatrix => self.copy_matrix(),
            Palette => self.show_dialog(dialogs::CommandPalette::default()),
            Shortcuts => self.show_dialog(dialogs::Shortcuts),
        }
    }

    fn quit(&mut self) {
        let leave = |app: &mut Self| {
            app.unless_work_is_lost(|app| {
                app.leaving = true;
                app.ctx.send_viewport_cmd(ViewportCommand::Close);
            });
        };
        if self.grades.as_ref().is_none_or(|grades| grades.written) {
            return leave(self);
        }
        let text = "The last grades have not been written to a file, and quitting drops them.".to_owned();
        let question = Question::new("Keep the grades?", text).choice("Show them", |app| app.run(Command::Grades));
        self.show_dialog(question.choice("Quit anyway", leave));
    }

    fn paste(&mut self, text: &str) {
        self.editor.release();
        let clip = match Clip::parse(text) {
            Ok(clip) => clip,
            Err(error) => return self.notices.error(format!("The clipboard holds no maze: {}.", error.fault())),
        };
        let at = self.canvas.pointed().or(self.editor.selection().map(Area::corner)).unwrap_or_default();
        let size = self.editor.maze().size();
        if clip.width() <= size.width() && clip.height() <= size.height() {
            return self.editor.paste(clip, at);
        }
        let sizes = format!("The clipboard holds {}x{} cells, and this maze has {size}.", clip.width(), clip.height());
        let mut question = Question::new("Too large to paste", sizes);
        if let Ok(reading) = crate::formats::read(text.as_bytes()) {
            question = question.choice("Replace the maze", |app| app.editor.document.set_maze("paste", reading.maze));
        }
        self.show_dialog(question.choice("Paste what fits", move |app| app.editor.paste(clip, at)));
    }
}
