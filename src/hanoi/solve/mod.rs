//! Answers from two independent witnesses, and the one place that compares them.
//!
//! The theory knows the recursions. The searches know only the legal moves. They share the data
//! types of [`crate::hanoi`] and no logic.

mod inquiry;
mod levels;
mod rivals;
mod routes;
mod search;
mod solver;
#[cfg(test)]
mod tests;
mod theory;
mod witness;
#[cfg(test)]
pub(crate) mod wrong;

pub(crate) use inquiry::{Checked, Inquiry, Verified};
pub(crate) use routes::Routes;
pub(crate) use search::LayerCounts;
pub(crate) use solver::{SearchCache, SearchLimit, Solver};
pub(crate) use theory::best_split;
