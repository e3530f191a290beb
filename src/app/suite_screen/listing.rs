//! Which cases the gallery shows, and in what order.

use egui::{ComboBox, TextEdit, Ui};
use lucide_icons::Icon;
use strum::VariantArray;

use crate::app::command::SuiteCommand;
use crate::app::kit::{Controls, widgets};
use crate::app::shell::settings::CardSize;
use crate::app::suite_screen::survey::Checked;
use crate::maze::{Case, Verdict, Visibility};
use crate::suite::SuiteInfo;
use crate::words::grouped;

#[derive(Default)]
pub struct CaseListing {
    pub filter: CaseFilter,
    order: CaseOrder,
    search: String,
}

/// A case, with its verdict once that is known.
#[derive(Clone, Copy)]
pub struct ListedCase<'a> {
    pub case: &'a Case,
    pub checked: Option<&'a Checked>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum CaseFilter {
    #[default]
    All,
    Verdict(Verdict),
    Visible,
    /// The cases that students do not see, now or ever.
    Hidden,
    NotAsIntended,
    Unfair,
}

#[derive(Clone, Copy, Default, PartialEq, VariantArray)]
enum CaseOrder {
    #[default]
    Suite,
    Name,
    Size,
    Verdict,
    Trouble,
}

impl ListedCase<'_> {
    /// Returns the intended verdict, if the maze has another.
    pub fn mismatch(self) -> Option<Verdict> {
        self.case.details.mismatch(self.checked?.verdict)
    }

    pub fn is_visible(self) -> bool {
        self.case.details.visibility == Visibility::Visible
    }

    pub fn is_unfair(self) -> bool {
        self.checked.is_some_and(|checked| !checked.findings.is_empty())
    }
}

impl CaseFilter {
    pub fn passes(self, entry: ListedCase<'_>) -> bool {
        match self {
            Self::All => true,
            Self::Verdict(verdict) => entry.checked.is_some_and(|checked| checked.verdict == verdict),
            Self::Visible => entry.is_visible(),
            Self::Hidden => !entry.is_visible(),
            Self::NotAsIntended => entry.mismatch().is_some(),
            Self::Unfair => entry.is_unfair(),
        }
    }

    fn name(self) -> String {
        match self {
            Self::All => "All".to_owned(),
            Self::Verdict(verdict) => verdict.to_string(),
            Self::Visible => "Visible".to_owned(),
            Self::Hidden => "Hidden".to_owned(),
            Self::NotAsIntended => "Mismatched".to_owned(),
            Self::Unfair => "Unfair".to_owned(),
        }
    }
}

impl CaseOrder {
    fn name(self) -> &'static str {
        match self {
            Self::Suite => "Suite order",
            Self::Name => "By name",
            Self::Size => "By size",
            Self::Verdict => "By verdict",
            Self::Trouble => "Problems first",
        }
    }
}

impl CaseListing {
    /// Returns the indices of the cases to show, in order.
    pub fn shown(&self, entries: &[ListedCase<'_>]) -> Vec<usize> {
        let search = self.search.trim().to_lowercase();
        let is_found =
            |entry: ListedCase<'_>| search.is_empty() || entry.case.details.name.to_lowercase().contains(&search);
        let mut shown: Vec<usize> =
            (0..entries.len()).filter(|&at| self.filter.passes(entries[at]) && is_found(entries[at])).collect();
        match self.order {
            CaseOrder::Suite => {}
            CaseOrder::Name => shown.sort_by_cached_key(|&at| entries[at].case.details.name.to_lowercase()),
            CaseOrder::Size => shown.sort_by_key(|&at| entries[at].case.maze.size().cells()),
            CaseOrder::Verdict => shown.sort_by_key(|&at| entries[at].checked.map(|checked| checked.verdict as u8)),
            CaseOrder::Trouble => shown.sort_by_key(|&at| (entries[at].mismatch().is_none(), !entries[at].is_unfair())),
        }
        shown
    }

    pub fn controls(&mut self, ui: &mut Ui, entries: &[ListedCase<'_>], info: &SuiteInfo, controls: &mut Controls) {
        use CaseFilter::{All, Hidden, NotAsIntended, Unfair, Visible};
        let [alive, dead, stuck] = [Verdict::Alive, Verdict::Dead, Verdict::Stuck].map(CaseFilter::Verdict);
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 7.0;
        for filter in [All, alive, dead, stuck, Visible, Hidden, NotAsIntended, Unfair] {
            let cases = entries.iter().filter(|&&entry| filter.passes(entry)).count();
            let is_offered = match filter {
                CaseFilter::Verdict(verdict) => cases > 0 || info.allows(verdict),
                NotAsIntended | Unfair => cases > 0 || self.filter == filter,
                All | Visible | Hidden => true,
            };
            if !is_offered {
                continue;
            }
            if filter == Visible {
                ui.separator();
            }
            if ui.add(widgets::quiet(format!("{} {}", filter.name(), grouped(cases)), self.filter == filter)).clicked()
            {
                self.filter = filter;
            }
        }
        widgets::from_right(ui, |ui| {
            controls.icon(ui, SuiteCommand::Cards(CardSize::Large), Icon::Square);
            ui.spacing_mut().item_spacing.x = 8.0;
            controls.icon(ui, SuiteCommand::Cards(CardSize::Compact), Icon::LayoutGrid);
            let list =
                ComboBox::from_id_salt("order").width(116.0).selected_text(self.order.name()).show_ui(ui, |ui| {
                    for &order in CaseOrder::VARIANTS {
                        ui.selectable_value(&mut self.order, order, order.name());
                    }
                });
            list.response.accessible_name("CaseOrder");
            let field = TextEdit::singleline(&mut self.search).hint_text("Find a name");
            ui.add(field.desired_width(ui.available_width().min(160.0))).accessible_name("Find a name");
        });
    }
}
