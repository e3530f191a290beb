//! Fits marks to the points that the assignment has in the course system.

use super::export::{MarksExport, MarksExportError};
use super::export_blocker::{ExportBlocker, ExportRemarks};
use super::marks::{ClassMarks, PreparedMarks};
use crate::grader::lms::course_system::ImportFile;
use crate::words::count;

/// Scales and caps the marks as the request asks, and adds a blocker for whatever still does not fit. `listed_maximum`
/// is the assignment's points. If it is not known, the assignment is taken to be out of the suite's full marks.
pub fn fit_points(
    marks: &mut PreparedMarks<'_>,
    request: &MarksExport,
    file: &ImportFile,
    class: &ClassMarks<'_>,
    listed_maximum: Option<f64>,
    remarks: &mut ExportRemarks,
) -> Result<(), MarksExportError> {
    let out_of = class.out_of;
    let maximum = listed_maximum.unwrap_or(out_of);
    if request.scale {
        if listed_maximum.is_none() || maximum <= 0.0 || out_of <= 0.0 {
            return Err(MarksExportError::NothingToScaleTo);
        }
        for recipient in &mut marks.recipients {
            recipient.points = (recipient.points * maximum / out_of * 100.0).round() / 100.0;
        }
        remarks.warnings.push(format!("The marks are scaled, so that {out_of} becomes {maximum}."));
    } else if listed_maximum.is_none() {
        remarks.warnings.push(format!("The marks are out of {out_of}. Give the assignment the same points."));
    } else if maximum != out_of && maximum != class.most_points {
        remarks.blockers.push(ExportBlocker::OtherPoints { maximum, out_of });
    }

    let above: Vec<_> = marks.recipients.iter_mut().filter(|recipient| recipient.points > maximum).collect();
    if above.is_empty() {
        return Ok(());
    }
    if request.cap {
        remarks.warnings.push(format!("The cap lowers {} to {maximum}.", count(above.len(), "mark")));
        for recipient in above {
            recipient.points = maximum;
        }
    } else if let Some(effect) = file.above_maximum {
        let students = above.iter().map(|recipient| recipient.student.label().to_owned()).collect();
        remarks.blockers.push(ExportBlocker::AboveMaximum { effect, maximum, students });
    }
    Ok(())
}

/// Reads a number from a class list, where it may be written as `1,000.00`, `1.000,00` or `7,50`. The last comma or
/// point starts the decimals.
pub fn parse_number(text: &str) -> Option<f64> {
    let has_decimal_comma = text.rfind(',') > text.rfind('.');
    let text = if has_decimal_comma { text.replace('.', "").replace(',', ".") } else { text.replace(',', "") };
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

#[cfg(test)]
mod tests {
    use super::parse_number;

    #[test]
    fn a_number_reads_the_same_with_a_decimal_point_or_a_decimal_comma() {
        for text in ["1,000.50", "1.000,50", " 1000,5", "1000.5"] {
            assert_eq!(parse_number(text), Some(1000.5), "{text}");
        }
        assert_eq!(parse_number("12"), Some(12.0));
        for text in ["-", "31.12.2026", "1,000,000"] {
            assert_eq!(parse_number(text), None, "{text}");
        }
    }
}
