//! The layers of a solve: what each is called, how much it covers, and which are switched on.

use std::collections::BTreeSet;

use super::Ink;
use crate::maze::{Maze, Verdict};
use crate::solve::{Analysis, Extras};
use crate::words::{count, grouped};

/// The most rounds that a legend names one by one.
const MAX_ROUNDS_NAMED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Safe,
    /// The ground that a round added; the first is round 1.
    Past(usize),
    Unreached,
    Route,
    Barrier,
    Flips,
    Late,
    Chokepoints,
}

/// The switches. By default the layers of the solve are on, and those that advise are off.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layers {
    flipped: BTreeSet<Layer>,
    /// Hides every layer, and keeps the switches for later.
    pub plain: bool,
}

impl Layer {
    pub fn ink(self) -> Ink {
        match self {
            Self::Safe => Ink::Safe,
            Self::Past(round) if round % 2 == 1 => Ink::PastOdd,
            Self::Past(_) => Ink::PastEven,
            Self::Unreached => Ink::Unreached,
            Self::Route => Ink::Route,
            Self::Barrier => Ink::Barrier,
            Self::Flips => Ink::Flip(Verdict::Stuck),
            Self::Late => Ink::Late,
            Self::Chokepoints => Ink::Chokepoint,
        }
    }

    pub fn name(self, analysis: &Analysis) -> String {
        match self {
            Self::Safe => "Safe ground".to_owned(),
            Self::Past(1) if analysis.rounds_past() == 1 && analysis.solution.fallen_in(1) == 1 => {
                "Past the minotaur".to_owned()
            }
            Self::Past(round) => format!("Past round {}", grouped(round)),
            Self::Unreached => "Never reached".to_owned(),
            Self::Route => "Route".to_owned(),
            Self::Late => "Beyond the handout's fill".to_owned(),
            Self::Barrier => "Barrier".to_owned(),
            Self::Flips => "One-cell changes".to_owned(),
            Self::Chokepoints => "Chokepoints".to_owned(),
        }
    }

    #[cfg(feature = "gui")]
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Safe => "The cells that the first pour reaches, without crossing a minotaur.",
            Self::Past(_) => "The cells that the paint gains once this round's minotaurs are gone, theirs included.",
            Self::Barrier => "An unbroken chain of cells that keeps the entrance from the exit.",
            Self::Flips => "Where opening a wall, or walling a corridor, changes the verdict.",
            Self::Unreached => "Corridor that no pour reaches.",
            Self::Late => "Ground that the handout's fill does not get to before it stops sweeping.",
            Self::Chokepoints => "The cells where one minotaur would turn ALIVE into DEAD.",
            Self::Route => "The route with the fewest minotaurs and then the fewest moves. The count is its moves.",
        }
    }

    /// Returns the name of what [`Self::count`] counts.
    pub fn unit(self) -> &'static str {
        if self == Self::Route { "move" } else { "cell" }
    }

    /// Its cells, or for the route its moves.
    pub fn count(self, analysis: &Analysis) -> Option<usize> {
        match self {
            Self::Safe => Some(analysis.solution.added_in(0)),
            Self::Past(round) => Some(analysis.solution.added_in(round)),
            Self::Unreached => Some(analysis.unreached_count),
            Self::Late => Some(analysis.late_count),
            Self::Barrier => Some(analysis.barrier.as_ref().map_or(0, |barrier| barrier.count)),
            Self::Flips => analysis.flips.as_ref().map(|flips| flips.count()),
            Self::Chokepoints => analysis.chokepoints.as_ref().map(|found| found.count),
            Self::Route => analysis.route.as_ref().map(|route| route.moves().len()),
        }
    }
}

impl Layers {
    pub fn is_on(&self, layer: Layer) -> bool {
        !self.plain && self.flipped.contains(&layer) == matches!(layer, Layer::Late | Layer::Chokepoints | Layer::Flips)
    }

    /// What must be worked out to draw these layers.
    pub fn extras(&self) -> Extras {
        Extras { chokepoints: self.is_on(Layer::Chokepoints), flips: self.is_on(Layer::Flips), statistics: false }
    }

    /// Switches a layer on or off. In the plain view, it ends that view and shows the layer.
    pub fn flip(&mut self, layer: Layer) {
        if std::mem::take(&mut self.plain) && self.is_on(layer) {
            return;
        }
        if !self.flipped.remove(&layer) {
            self.flipped.insert(layer);
        }
    }

    /// Returns the legend of everything that is drawn. With `counted`, each layer's name is followed by its count.
    pub fn legend(&self, analysis: &Analysis, counted: bool) -> Vec<(Ink, String)> {
        let label =
            |name: String, amount, unit| if counted { format!("{name} ({})", count(amount, unit)) } else { name };
        let rounds = analysis.rounds_past();
        let named = (1..=rounds).filter(|_| rounds <= MAX_ROUNDS_NAMED).map(Layer::Past);
        let listed = [Layer::Safe].into_iter().chain(named).chain([
            Layer::Unreached,
            Layer::Route,
            Layer::Barrier,
            Layer::Late,
            Layer::Chokepoints,
        ]);
        let entry = |layer: Layer| {
            let amount = layer.count(analysis).filter(|&amount| amount > 0 && self.is_on(layer))?;
            Some((layer.ink(), label(layer.name(analysis), amount, layer.unit())))
        };
        let mut legend: Vec<_> = listed.filter_map(entry).collect();
        if let Some((ink, name)) = self.fatal_route_legend(analysis) {
            let after_route = legend.iter().position(|&(ink, _)| ink == Ink::Route).map_or(0, |at| at + 1);
            legend.insert(after_route, (ink, name.to_owned()));
        }
        if rounds > MAX_ROUNDS_NAMED && !self.plain {
            legend
                .extend([(Ink::PastOdd, "Past odd rounds".to_owned()), (Ink::PastEven, "Past even rounds".to_owned())]);
        }
        if let Some(flips) = analysis.flips.as_ref().filter(|_| self.is_on(Layer::Flips)) {
            for flips in flips.0.iter().filter(|flips| flips.count > 0) {
                legend.push((
                    Ink::Flip(flips.verdict),
                    label(format!("One change gives {}", flips.verdict), flips.count, "cell"),
                ));
            }
        }
        legend.extend(self.fixed_legend(analysis));
        legend
    }

    /// Returns the legend's entries for what is drawn and has no switch of its own.
    pub fn fixed_legend(&self, analysis: &Analysis) -> Vec<(Ink, String)> {
        let rounds = self.hidden_rounds().filter(|&round| round <= analysis.rounds_past());
        let floors = [Layer::Safe, Layer::Unreached].into_iter().chain(rounds.map(Layer::Past));
        let mut hidden_floors = floors.filter(|&layer| !self.is_on(layer));
        let shows_floor = self.plain || hidden_floors.any(|layer| layer.count(analysis) > Some(0));
        plain_legend(&analysis.maze).into_iter().filter(|&(ink, _)| ink != Ink::Floor || shows_floor).collect()
    }

    /// Returns the legend's entry for the route's second part, if that is drawn.
    pub fn fatal_route_legend(&self, analysis: &Analysis) -> Option<(Ink, &'static str)> {
        let is_drawn = self.is_on(Layer::Route) && analysis.fatal_route_cells.is_some();
        is_drawn.then_some((Ink::FatalRoute, "Route past the minotaur"))
    }

    pub(super) fn hidden_rounds(&self) -> impl Iterator<Item = usize> {
        self.flipped.iter().filter_map(|layer| if let Layer::Past(round) = layer { Some(*round) } else { None })
    }
}

/// Returns the legend of a maze that is drawn with no layers.
pub fn plain_legend(maze: &Maze) -> Vec<(Ink, String)> {
    let entries =
        [(Ink::Wall, "Wall"), (Ink::Floor, "Corridor"), (Ink::Minotaur, "Minotaur"), (Ink::End, "Entrance and exit")];
    let drawn = entries.into_iter().filter(|&(ink, _)| ink != Ink::Minotaur || maze.has_minotaur());
    drawn.map(|(ink, name)| (ink, name.to_owned())).collect()
}
