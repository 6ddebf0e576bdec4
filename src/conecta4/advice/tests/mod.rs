//! The advice against the solver, and against a plain scan of the lines of four.

mod course;
mod reason;
