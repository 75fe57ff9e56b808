use std::collections::HashMap;
use std::sync::Arc;

use super::{Offset, OffsetSet};

/// Keys or event ids that a scenario spelled out, each with the records that carry it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Names {
    ids: HashMap<Arc<str>, NameId>,
    named: Vec<(Arc<str>, OffsetSet)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct NameId(u16);

impl Names {
    pub fn find(&self, name: &str) -> Option<NameId> {
        self.ids.get(name).copied()
    }

    pub fn is_empty(&self) -> bool {
        self.named.is_empty()
    }

    pub fn intern(&mut self, name: &str) -> NameId {
        self.find(name).unwrap_or_else(|| {
            // Each name needs a log entry of its own, and the log's limit is far below u16::MAX.
            let id = NameId(self.named.len() as u16);
            let name: Arc<str> = name.into();
            self.ids.insert(name.clone(), id);
            self.named.push((name, OffsetSet::default()));
            id
        })
    }

    pub fn attach(&mut self, id: NameId, offset: Offset) {
        self.named[usize::from(id.0)].1.insert(offset);
    }

    pub fn name(&self, id: NameId) -> &str {
        &self.named[usize::from(id.0)].0
    }

    pub fn carriers(&self, id: NameId) -> &OffsetSet {
        &self.named[usize::from(id.0)].1
    }
}
