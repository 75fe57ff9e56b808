use super::{DEFAULT_BUDGET, Report, Search, Spec};

/// The reports of the searches that have ended.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings(pub Vec<(Spec, Report)>);

impl Findings {
    /// Searches each spec to the end, in one go.
    pub fn of(specs: impl IntoIterator<Item = Spec>, budget: usize) -> Findings {
        Findings(specs.into_iter().map(|spec| (spec, Search::new(spec, budget).finish())).collect())
    }

    pub fn get(&self, spec: &Spec) -> Option<&Report> {
        self.0.iter().find(|(searched, _)| searched == spec).map(|(_, report)| report)
    }
}

/// Works through a list of specs a slice at a time, and forgets a search that the list no longer begins with.
#[derive(Default)]
pub struct Survey {
    search: Option<Search>,
}

impl Survey {
    /// Advances the first of `wanted` that `findings` lacks, and says whether there was one.
    pub fn advance(&mut self, wanted: &[Spec], slice: usize, findings: &mut Findings) -> bool {
        let Some(&spec) = wanted.iter().find(|spec| findings.get(spec).is_none()) else { return false };
        let resumed = self.search.take().filter(|search| search.spec() == spec);
        let mut search = resumed.unwrap_or_else(|| Search::new(spec, DEFAULT_BUDGET));
        match search.advance(slice) {
            Some(report) => findings.0.push((spec, report)),
            None => self.search = Some(search),
        }
        true
    }

    /// How many states it has seen, if it is in the middle of this spec.
    pub fn states(&self, spec: &Spec) -> usize {
        self.search.as_ref().filter(|search| search.spec() == *spec).map_or(0, Search::states)
    }
}
