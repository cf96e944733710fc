//! What went wrong, where, and how to mend it.
//!
//! No message here or in any other room names a flag or a button. A [`Remedy`] tells the front end
//! which of its own to offer.

pub(crate) mod english;
mod error;
mod place;
mod problem;
mod remedy;

pub use error::Error;
pub use place::Place;
pub(crate) use place::Source;
pub(crate) use problem::Cause;
pub use problem::{Problem, Severity};
pub use remedy::Remedy;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// The result of a step that stops at its first problem.
pub(crate) type Outcome<T> = Result<T, Problem>;
