//! Markup.
