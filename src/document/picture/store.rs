//! Each picture is read once a workbook, and decoded once while its file stays the same.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

use super::{Fault, Picture};
use crate::host::Host;

/// A cache that holds more than this starts afresh.
const MOST_CACHED_BYTES: usize = 128 << 20;

/// The pictures of one workbook.
pub(crate) struct Pictures {
    host: Arc<dyn Host>,
    cache: Arc<PictureCache>,
    by_path: Mutex<BTreeMap<String, Result<Picture, Fault>>>,
}

impl Pictures {
    pub(crate) fn new(host: Arc<dyn Host>, cache: Arc<PictureCache>) -> Self {
        Self { host, cache, by_path: Mutex::default() }
    }

    #[cfg(test)]
    pub(crate) fn of(host: impl Host + 'static) -> Self {
        Self::new(Arc::new(host), Arc::default())
    }

    /// With no alt text.
    pub(crate) fn get(&self, path: &str) -> Result<Picture, Fault> {
        // The lock is held while decoding, so that only one photograph's pixels are in memory.
        let mut by_path = self.by_path.lock().unwrap_or_else(PoisonError::into_inner);
        let read = || self.cache.get(&self.host.file(path).map_err(Fault::Unreadable)?);
        by_path.entry(path.to_owned()).or_insert_with(read).clone()
    }
}

/// Decoded pictures, by their files' contents. It outlives a workbook, and so serves the next edit.
#[derive(Default)]
pub(crate) struct PictureCache(Mutex<BTreeMap<Fingerprint, Result<Picture, Fault>>>);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fingerprint {
    length: usize,
    hash: u64,
}

impl PictureCache {
    fn get(&self, file: &[u8]) -> Result<Picture, Fault> {
        let mut hasher = DefaultHasher::new();
        hasher.write(file);
        let fingerprint = Fingerprint { length: file.len(), hash: hasher.finish() };

        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let bytes = |picture: &Picture| picture.print.bytes.len() + picture.small.bytes.len();
        if known.values().flatten().map(bytes).sum::<usize>() > MOST_CACHED_BYTES {
            known.clear();
        }
        known.entry(fingerprint).or_insert_with(|| Picture::read(file)).clone()
    }
}
