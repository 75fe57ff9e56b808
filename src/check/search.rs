//! Breadth-first search, so the first run found to do harm is a shortest one. It advances in slices,
//! which lets a page stay responsive and drop a search at any time.

use rustc_hash::FxHashSet;

use super::frontier::Frontier;
use super::{Key, Machine, Move, Spec, State};
use crate::keyword::keywords;
use crate::model::Event;
use crate::readings::Reading;

/// How many states a search may hold before it gives up.
pub const DEFAULT_BUDGET: usize = 400_000;

keywords! {
    pub enum Harm { Loss = "loss", Duplication = "duplication" }
}

impl Harm {
    pub const BOTH: [Harm; 2] = [Harm::Loss, Harm::Duplication];

    #[must_use]
    pub fn other(self) -> Harm {
        Harm::BOTH[1 - self as usize]
    }

    pub fn reading(self) -> Reading {
        match self {
            Harm::Loss => Reading::Lost,
            Harm::Duplication => Reading::Duplicated,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A shortest run that does the harm.
    Found(Vec<Move>),
    /// Every state within the bounds was seen, and none has it.
    NotWithinBounds,
    /// The budget ran out first. This says nothing about safety.
    Undecided,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    outcomes: [Outcome; 2],
    /// Distinct states seen. A search stops early once it has found both harms.
    pub states: usize,
}

impl Report {
    pub fn outcome(&self, harm: Harm) -> &Outcome {
        &self.outcomes[harm as usize]
    }

    pub fn counterexample(&self, harm: Harm) -> Option<&[Move]> {
        match self.outcome(harm) {
            Outcome::Found(run) => Some(run),
            Outcome::NotWithinBounds | Outcome::Undecided => None,
        }
    }

    /// Whether every state within the bounds was seen, and none has this harm.
    pub fn rules_out(&self, harm: Harm) -> bool {
        *self.outcome(harm) == Outcome::NotWithinBounds
    }

    /// Whether both questions have an answer.
    pub fn is_complete(&self) -> bool {
        !self.outcomes.iter().any(|outcome| matches!(outcome, Outcome::Undecided))
    }
}

pub struct Search {
    machine: Machine,
    budget: usize,
    seen: FxHashSet<Key>,
    /// How each state but the first was reached: the number of the state before it, and the move.
    arrivals: Vec<(u32, Move)>,
    /// Only states that wait to be expanded are kept whole.
    frontier: Frontier,
    expanded: u32,
    found: [Option<Vec<Move>>; 2],
    out_of_budget: bool,
    moves: Vec<Move>,
    events: Vec<Event>,
}

impl Search {
    pub fn new(spec: Spec, budget: usize) -> Search {
        let machine = Machine { spec };
        let (mut seen, mut frontier) = (FxHashSet::default(), Frontier::default());
        seen.insert(frontier.push_copy(&machine.start()).key());
        Search {
            machine,
            budget,
            seen,
            arrivals: Vec::new(),
            frontier,
            expanded: 0,
            found: [None, None],
            out_of_budget: false,
            moves: Vec::new(),
            events: Vec::new(),
        }
    }

    pub fn spec(&self) -> Spec {
        self.machine.spec
    }

    pub fn states(&self) -> usize {
        self.seen.len()
    }

    /// Searches to the end in one go.
    pub fn finish(mut self) -> Report {
        loop {
            if let Some(report) = self.advance(usize::MAX) {
                return report;
            }
        }
    }

    /// Expands at most `slice` states, and gives the report if that ends the search.
    pub fn advance(&mut self, slice: usize) -> Option<Report> {
        for _ in 0..slice {
            if self.out_of_budget || self.found.iter().all(Option::is_some) {
                return Some(self.report());
            }
            let Some(state) = self.frontier.pop_oldest() else { return Some(self.report()) };
            self.expand(&state);
            self.expanded += 1;
        }
        None
    }

    fn expand(&mut self, state: &State) {
        self.moves.clear();
        self.machine.moves(state, &mut self.moves);
        let own_key = state.key();
        for &next in &self.moves {
            let after = self.frontier.push_copy(state);
            self.machine.play(after, next, &mut self.events);
            let key = after.key();
            if self.seen.len() >= self.budget && !self.seen.contains(&key) {
                self.out_of_budget = true;
                return;
            }
            // A look-up waits for memory, and many a poll changes nothing.
            if key == own_key || !self.seen.insert(key) {
                self.frontier.drop_newest();
                continue;
            }
            self.arrivals.push((self.expanded, next));
            for harm in Harm::BOTH {
                if self.found[harm as usize].is_none() && !self.machine.harmed(after, harm).is_empty() {
                    self.found[harm as usize] = Some(run_to_newest(&self.arrivals));
                }
            }
        }
    }

    fn report(&self) -> Report {
        let outcome = |harm: Harm| match &self.found[harm as usize] {
            Some(run) => Outcome::Found(run.clone()),
            None if self.out_of_budget => Outcome::Undecided,
            None => Outcome::NotWithinBounds,
        };
        Report { outcomes: [outcome(Harm::Loss), outcome(Harm::Duplication)], states: self.states() }
    }
}

fn run_to_newest(arrivals: &[(u32, Move)]) -> Vec<Move> {
    let mut run = Vec::new();
    let mut number = arrivals.len();
    while number > 0 {
        let (before, arrival) = arrivals[number - 1];
        run.insert(0, arrival);
        number = before as usize;
    }
    run
}
