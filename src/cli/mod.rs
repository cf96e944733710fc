//! The command line.

mod staging;
