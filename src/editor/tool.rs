#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Dig,
    Brush,
    Line,
    Outline,
    Box,
    Bucket,
    Select,
    Pick,
    Entrance,
    Exit,
    Pan,
}
