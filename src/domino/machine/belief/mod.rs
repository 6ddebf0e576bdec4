//! Which tiles the rival may hold.
//!
//! - `sampler`: hands that agree with what the rival's draws and passes revealed.
//! - `importance`: those hands, with importance weights from the rival's choices.

pub mod importance;
pub mod sampler;
