//! Where the board's cursor stands in the loop: which line ran last, and what can happen next.

use super::code::{self, Role};
use crate::check::{Deed, Machine, Spec};
use crate::model::{Step, Who};
use crate::text::Lang;
use crate::timeline::Timeline;

#[derive(Clone, Debug, PartialEq)]
pub struct Cursor {
    /// The line that the consumer of the last step ran last.
    pub lit: Option<Role>,
    /// What struck at or after that line, in a word.
    pub mishap: Option<&'static str>,
    /// Whose line it is, where there are two consumers.
    pub who: Option<Who>,
    pub next_steps: Vec<Step>,
}

impl Cursor {
    pub fn new(lang: Lang, spec: Spec, timeline: &Timeline) -> Cursor {
        let machine = Machine { spec };
        let mut state = machine.start();
        let mut cursor = Cursor { lit: None, mishap: None, who: None, next_steps: Vec::new() };
        let mut last_lines = [Role::Start; 2];
        let mut moves = Vec::new();
        for at in 0..=timeline.at() {
            let taken = moves.iter().find(|next| Some(&machine.step(&state, **next)) == timeline.step(at));
            if let Some(&next) = taken {
                let (role, last_line) = (code::role(&spec, next.deed), &mut last_lines[next.who as usize]);
                // The timer runs beside the loop, so the loop stays where it was.
                *last_line = role.filter(|role| *role != Role::Timer).unwrap_or(*last_line);
                cursor.lit = role.or(Some(*last_line));
                cursor.who = (spec.faults.evictions > 0).then_some(next.who);
                cursor.mishap = match next.deed {
                    Deed::Crash => Some(lang.check_line_crashed()),
                    Deed::Evict => Some(lang.check_line_evicted()),
                    Deed::Throw(_) => Some(lang.check_line_threw()),
                    _ => None,
                };
                machine.play(&mut state, next, &mut Vec::new());
            }
            moves.clear();
            machine.moves(&state, &mut moves);
        }
        for step in moves.iter().map(|next| machine.step(&state, *next)) {
            if !cursor.next_steps.contains(&step) {
                cursor.next_steps.push(step);
            }
        }
        cursor
    }
}
