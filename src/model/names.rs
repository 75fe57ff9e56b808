use super::{Offset, OffsetSet};

/// Keys or event ids that a scenario spelled out, each with the records that carry it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Names {
    named: Vec<(String, OffsetSet)>,
    /// In the order of their names, for a binary search.
    ids: Vec<NameId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct NameId(u16);

impl Names {
    pub fn find(&self, name: &str) -> Option<NameId> {
        self.place(name).ok().map(|place| self.ids[place])
    }

    fn place(&self, name: &str) -> Result<usize, usize> {
        self.ids.binary_search_by(|id| self.name(*id).cmp(name))
    }

    pub fn is_empty(&self) -> bool {
        self.named.is_empty()
    }

    pub fn intern(&mut self, name: &str) -> NameId {
        let place = self.place(name).unwrap_or_else(|place| {
            // Each name needs a log entry of its own, and the log's limit is far below u16::MAX.
            self.ids.insert(place, NameId(self.named.len() as u16));
            self.named.push((name.to_owned(), OffsetSet::default()));
            place
        });
        self.ids[place]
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
