mod files;
mod layout;
mod long;
mod random;
mod samples;
