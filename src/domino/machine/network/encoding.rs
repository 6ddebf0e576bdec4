//! Turns named features into rows of the network's weights: a one-hot encoding.
//!
//! A *feature* is a few small numbers, its *parts*, and has a row for every combination of their
//! values. The rows of each feature follow those of the one before, so nobody counts them by hand.

/// No move has more active rows than this. `network` relies on it.
pub const MOST_ACTIVE: usize = 21;

/// A number from 0 to `most`.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub name: &'static str,
    pub value: usize,
    pub most: usize,
}

/// A part whose value cannot be above `most`. Panics if it is.
#[inline(always)]
pub fn up_to(most: usize, name: &'static str, value: usize) -> Part {
    if value > most {
        out_of_range(most, name, value);
    }
    Part { name, value, most }
}

#[cold]
fn out_of_range(most: usize, name: &str, value: usize) -> ! {
    panic!("the feature part `{name}` is {value}, and its range ends at {most}");
}

/// A part whose last value stands for "`most` or more".
#[inline(always)]
pub fn capped(most: usize, name: &'static str, value: usize) -> Part {
    Part { name, value: value.min(most), most }
}

/// Takes the features of one move, always in the same order.
pub trait Encoder {
    /// One feature, seen once for each of `subjects`. They all share its rows.
    fn feature_of_each<T, const PARTS: usize>(
        &mut self,
        name: &'static str,
        subjects: impl IntoIterator<Item = T>,
        parts: impl Fn(T) -> [Part; PARTS],
    );

    #[inline(always)]
    fn feature<const PARTS: usize>(&mut self, name: &'static str, parts: [Part; PARTS]) {
        self.feature_of_each(name, [()], |()| parts);
    }
}

/// The active rows of one move.
#[derive(Clone, Copy, Default)]
pub struct Features {
    active: [u16; MOST_ACTIVE],
    len: usize,
    /// The first row of the next feature.
    next_row: usize,
}

impl Features {
    pub fn rows(&self) -> impl Iterator<Item = usize> {
        self.active[..self.len].iter().map(|&row| row.into())
    }
}

impl Encoder for Features {
    #[inline(always)]
    fn feature_of_each<T, const PARTS: usize>(
        &mut self,
        _name: &'static str,
        subjects: impl IntoIterator<Item = T>,
        parts: impl Fn(T) -> [Part; PARTS],
    ) {
        let first_row = self.next_row;
        for subject in subjects {
            // The parts are the digits of a number, each in a base of its own.
            let (mut row, mut rows) = (0, 1);
            for Part { value, most, .. } in parts(subject) {
                row = row * (most + 1) + value;
                rows *= most + 1;
            }
            self.active[self.len] = (first_row + row) as u16;
            self.len += 1;
            self.next_row = first_row + rows;
        }
    }
}

/// What the rows mean, which is the same for every move.
#[derive(Default)]
pub struct Layout {
    /// A line for each feature, with the name and range of each part.
    pub text: String,
    pub rows: usize,
    active: usize,
}

impl Encoder for Layout {
    fn feature_of_each<T, const PARTS: usize>(
        &mut self,
        name: &'static str,
        subjects: impl IntoIterator<Item = T>,
        parts: impl Fn(T) -> [Part; PARTS],
    ) {
        let each: Vec<[Part; PARTS]> = subjects.into_iter().map(parts).collect();
        let ranges = each[0].map(|part| format!("{} 0-{}", part.name, part.most));
        self.text += &format!("{name} x{}: {}\n", each.len(), ranges.join(", "));
        self.rows += each[0].iter().map(|part| part.most + 1).product::<usize>();
        self.active += each.len();
        assert!(self.active <= MOST_ACTIVE, "`{name}` needs a greater `MOST_ACTIVE`");
        assert!(u16::try_from(self.rows).is_ok(), "`{name}` needs more rows than a `u16` counts");
    }
}
