//! Formulas in the notations that other programs set.

mod mathml;
mod omml;
#[cfg(test)]
mod tests;
mod tex;
mod tex_sign;
mod width;

pub(crate) use mathml::{mathml, needs_maths_font, widest_piece};
pub(super) use omml::omml;
pub(crate) use tex::{latex, tex};
pub(crate) use tex_sign::named_sign;
pub(super) use width::row_width;
