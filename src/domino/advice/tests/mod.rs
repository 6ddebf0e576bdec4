//! The advice against the real game. The plain twins are those of the machine's tests.

mod calibration;
mod course;
mod deduction;
mod reason;
