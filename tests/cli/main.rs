//! The `worksheet` command, run as a teacher would run it, in a scratch folder.

mod build;
mod check;
mod choices;
mod classes;
mod commands;
mod desk;
mod diagrams;
mod docs;
mod draws;
mod errors;
mod explanations;
mod fonts;
mod frozen;
mod kinds;
mod languages;
mod lists;
mod marking;
mod marking_files;
mod own_words;
mod page;
mod panels;
mod parts;
mod parts_printed;
mod pasted;
mod pictures;
mod safety;
mod schemes;
mod strain;
mod teaching;
mod templates;
mod tex;
mod topic;
mod typed;
mod word;
#[path = "../quiz/xml.rs"]
mod xml;
