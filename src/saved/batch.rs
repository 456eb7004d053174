//! Throws that came in together.

use std::path::Path;

use jiff::Timestamp;

use crate::thrown::Throws;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BatchId(pub(super) i64);

impl BatchId {
    pub fn random() -> Self {
        Self(rand::random())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A sitting of typing.
    Typed,
    Pasted,
    /// Standard input has no file name.
    Imported {
        file: Option<String>,
    },
    /// All that the die held in format 1 of the store.
    Earlier,
}

impl Source {
    pub fn file_at(path: &Path) -> Self {
        let file = match path.file_name() {
            Some(name) if path != Path::new("-") => Some(name.to_string_lossy().into_owned()),
            _ => None,
        };
        Self::Imported { file }
    }

    /// Its name in the store and in JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Typed => "typed",
            Self::Pasted => "pasted",
            Self::Imported { .. } => "imported",
            Self::Earlier => "earlier",
        }
    }

    pub fn file(&self) -> Option<&str> {
        match self {
            Self::Imported { file } => file.as_deref(),
            _ => None,
        }
    }

    /// Whether all of such a batch's throws come in at once.
    pub fn is_bulk(&self) -> bool {
        matches!(self, Self::Pasted | Self::Imported { .. })
    }
}

/// Never empty: a batch goes with its last throw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    pub id: BatchId,
    /// Counts from 1 within the die, and stays when other batches are deleted.
    pub number: u32,
    pub source: Source,
    /// When its first and its last throws came in.
    pub first_at: Option<Timestamp>,
    pub last_at: Option<Timestamp>,
    pub throws: Throws,
    /// What its imports held when they came in, where `throws` no longer says so.
    pub(super) originals: Vec<Throws>,
}

impl Batch {
    /// Whether it is a paste or an import that has been changed since it came in.
    pub fn is_corrected(&self) -> bool {
        !self.originals.is_empty()
    }

    /// What its imports held when they came in, as far as they are still here.
    pub fn held_originals(&self) -> impl Iterator<Item = &Throws> {
        (self.originals.iter()).filter(|original| self.still_holds(original))
    }

    /// Whether an import is still here, which one correction does not change: its first or its last
    /// throws are.
    fn still_holds(&self, original: &Throws) -> bool {
        const LONGEST_STRETCH: usize = 30;
        if original.ordered.is_empty() {
            return 2 * self.throws.unordered.n() >= original.unordered.n();
        }
        let stretch = (original.ordered.len() / 2).clamp(1, LONGEST_STRETCH);
        let first = &original.ordered[..stretch];
        let last = &original.ordered[original.ordered.len() - stretch..];
        let mut stretches = self.throws.ordered.windows(stretch);
        stretches.any(|held| held == first || held == last)
    }
}
