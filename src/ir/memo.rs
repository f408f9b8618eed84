//! What one op's hook has worked out about a region, kept so that those of other ops need not walk it again.

use std::any::{Any, TypeId};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::handles::Region;

type Survey = Arc<dyn Any + Send + Sync>;

/// It does not follow changes to the IR.
#[derive(Default)]
pub struct Memo(Mutex<FxHashMap<(TypeId, Region), Survey>>);

impl Memo {
    /// The region's survey of this type, which `make` gives the first time.
    pub fn of<T: Any + Send + Sync>(&self, region: Region, make: impl FnOnce() -> T) -> Arc<T> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let survey = known.entry((TypeId::of::<T>(), region)).or_insert_with(|| Arc::new(make()));
        Arc::clone(survey).downcast().expect("the key has the type")
    }
}
