//! JSON that is indented down to some level, and on one line below it.

use std::io;
use std::io::Write;

use serde_json::ser::{CompactFormatter, Formatter, PrettyFormatter};

pub struct Layout {
    pretty: PrettyFormatter<'static>,
    indented_levels: usize,
    /// How many objects and arrays are open.
    level: usize,
}

impl Layout {
    pub fn new(indented_levels: usize) -> Self {
        Self { pretty: PrettyFormatter::new(), indented_levels, level: 0 }
    }
}

/// Methods that each hand over to one of the two formatters, and open and close so many levels.
macro_rules! by_level {
    ($($method:ident($($first:ident)?) opens $opens:literal closes $closes:literal;)*) => {$(
        #[inline]
        fn $method<W: ?Sized + Write>(&mut self, to: &mut W $(, $first: bool)?) -> io::Result<()> {
            let level = self.level + $opens;
            self.level = level - $closes;
            match level <= self.indented_levels {
                true => self.pretty.$method(to $(, $first)?),
                false => CompactFormatter.$method(to $(, $first)?),
            }
        }
    )*};
}

impl Formatter for Layout {
    by_level! {
        begin_array() opens 1 closes 0;
        begin_array_value(first) opens 0 closes 0;
        end_array_value() opens 0 closes 0;
        end_array() opens 0 closes 1;
        begin_object() opens 1 closes 0;
        begin_object_key(first) opens 0 closes 0;
        begin_object_value() opens 0 closes 0;
        end_object_value() opens 0 closes 0;
        end_object() opens 0 closes 1;
    }
}
