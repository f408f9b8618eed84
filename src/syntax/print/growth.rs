//! Aliases let a short input name a type or attribute whose text is exponentially long. One that grows long as it is
//! printed is therefore measured first, which takes time only for each distinct part.

use rustc_hash::FxHashMap;

use super::aliases::Mode;
use super::{Form, Printer};
use crate::data::Item;

/// A type or attribute is measured when its text has reached this length.
const LONG: usize = 1 << 16;

pub(super) enum Growth {
    /// Outside types and attributes.
    Idle,
    /// Inside this one, whose text starts at `start`.
    Watched { item: Item, form: Form, start: usize },
    /// Inside one that is known to fit, or may be cut short.
    Fits,
    /// The printer only measures, and skips the parts whose lengths it knows.
    Measuring(Box<Measure>),
    /// One was too long, so the text is worthless.
    TooLong,
}

#[derive(Default)]
pub(super) struct Measure {
    lengths: FxHashMap<(Item, Form), usize>,
    skipped: usize,
    /// The outermost open record that the current part has named, by how many were open outside it.
    pub outermost_named: usize,
}

impl Printer<'_> {
    /// Prints a type or attribute in place, as far as the limit allows.
    pub(super) fn render(&mut self, item: Item, form: Form) {
        match self.growth {
            Growth::Idle => {
                self.growth = Growth::Watched { item, form, start: self.chunk.text.len() };
                self.render_level(item, form);
                if !matches!(self.growth, Growth::TooLong) {
                    self.growth = Growth::Idle;
                }
            }
            Growth::Watched { item: outer, form: outer_form, start } if self.chunk.text.len() > start + LONG => {
                let fits = start.saturating_add(self.length_of(outer, outer_form)) <= self.limit;
                self.growth = if fits { Growth::Fits } else { Growth::TooLong };
                self.render(item, form);
            }
            Growth::Watched { .. } | Growth::Fits => self.render_level(item, form),
            Growth::Measuring(_) => self.measure(item, form),
            Growth::TooLong => {}
        }
    }

    pub(super) fn is_over_limit(&self) -> bool {
        self.chunk.text.len() > self.limit || matches!(self.growth, Growth::TooLong)
    }

    fn length_of(&self, item: Item, form: Form) -> usize {
        let mode = match self.mode {
            Mode::Holes => Mode::Holes,
            Mode::Children(_) => Mode::Children(Vec::new()),
            Mode::Fill(aliases, _) => Mode::Fill(aliases, Vec::new()),
        };
        let mut out = Printer::new(self.options, mode, self.limit);
        out.growth = Growth::Measuring(Box::default());
        out.render(item, form);
        out.measured()
    }

    fn measured(&self) -> usize {
        let skipped = if let Growth::Measuring(measure) = &self.growth { measure.skipped } else { 0 };
        skipped.saturating_add(self.chunk.text.len())
    }

    fn measure(&mut self, item: Item, form: Form) {
        let (before, open_records) = (self.measured(), self.open_records.len());
        let Growth::Measuring(measure) = &mut self.growth else { return };
        if let Some(&length) = measure.lengths.get(&(item, form)) {
            measure.skipped = measure.skipped.saturating_add(length);
            // Optional syntax looks at whether anything was printed.
            return self.text("#");
        }
        let named_before = std::mem::replace(&mut measure.outermost_named, usize::MAX);
        self.render_level(item, form);
        let length = self.measured() - before;
        let Growth::Measuring(measure) = &mut self.growth else { return };
        // The text of a part that names a record round it is longer elsewhere.
        if length > 0 && measure.outermost_named >= open_records {
            measure.lengths.insert((item, form), length - 1);
        }
        measure.outermost_named = measure.outermost_named.min(named_before);
    }
}
