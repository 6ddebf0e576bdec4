//! Drives the real binary through stdin and stdout, each test in a folder of its own.

#![allow(clippy::unwrap_used, clippy::expect_used)]

mod commands;
mod conecta4;
mod conecta4_advice;
mod conecta4_machine;
mod domino;
mod domino_advice;
mod domino_learning;
mod domino_match;
mod files;
mod fit;
mod flags;
mod games;
mod lessons;
mod manual;
mod ownership;
mod players;
mod practice;
mod progress;
mod prompts;
mod released;
mod sessions;
mod spoken;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
