//! The course systems. To add one, write a file that defines a [`CourseSystem`], and list it here.

mod blackboard;
pub(super) mod canvas;
mod coursys;
mod d2l;
mod gradescope;
mod moodle;

use super::course_system::CourseSystem;

/// Every course system, in the order that menus and help show them.
pub static ALL: &[&CourseSystem] =
    &[&canvas::SYSTEM, &coursys::SYSTEM, &moodle::SYSTEM, &d2l::SYSTEM, &blackboard::SYSTEM, &gradescope::SYSTEM];

/// Returns the course systems in the order that they are tried on a download.
pub fn in_recognition_order() -> Vec<&'static CourseSystem> {
    let mut systems = ALL.to_vec();
    systems.sort_by_key(|system| system.recognition_order);
    systems
}
