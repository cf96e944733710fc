mod files;
mod samples;
