use crate::maze::{Details, Verdict, Visibility};

/// One change to the details of several cases. What is `None` stays as each case has it.
#[derive(Clone, Debug, Default)]
pub struct DetailsChange {
    /// The cases are numbered after it.
    pub name: Option<String>,
    pub points: Option<f64>,
    pub visibility: Option<Visibility>,
    pub intended: Option<Option<Verdict>>,
}

impl DetailsChange {
    /// For the case with this `index` among `count`.
    pub fn apply(&self, details: &mut Details, index: usize, count: usize) {
        if let Some(intended) = self.intended {
            details.claim(intended);
        }
        if let Some(name) = &self.name {
            // Numbers of one width sort as they count.
            details.name = format!("{name}-{:0digits$}", index + 1, digits = count.to_string().len());
        }
        details.points = self.points.unwrap_or(details.points);
        details.visibility = self.visibility.unwrap_or(details.visibility);
    }
}
