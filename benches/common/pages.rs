//! Reading a build's summary.

/// The length of each PDF, or folder of them, as in "60 + 26".
pub(crate) fn of(summary: &str) -> String {
    let files = summary.lines().filter(|line| line.starts_with("  "));
    let pages = files.filter_map(|line| line.rsplit_once(" page")?.0.rsplit(['(', ' ']).next());
    Vec::from_iter(pages).join(" + ")
}
