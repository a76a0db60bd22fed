//! Local facts of Go that need no tree search, one idea a file.

pub mod atari;
pub mod eye;
pub mod ladder;
pub mod nakade;

#[cfg(test)]
mod tests;
