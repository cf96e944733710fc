mod files;
mod layout;
mod random;
mod samples;
