//! What the lesson column says at each moment of a beat.

use super::Tone;
use super::board::BoardOptions;
use super::controls::{self, Offer};
use super::lesson_markup::{self, Paragraph};
use crate::lesson::prose::Role;
use crate::lesson::{Entry, Intent, Kind, Part, Phase, Player};
use crate::text::Lang;

pub struct LessonView {
    pub title: Vec<Paragraph>,
    pub text: Vec<Paragraph>,
    pub items: Vec<Paragraph>,
    pub question: Vec<Paragraph>,
    pub answers: Vec<Answer>,
    /// What to press next, or how a task stands.
    pub cue: Option<String>,
    pub feedback: Option<Feedback>,
    pub after: Vec<Paragraph>,
    /// A task's hint, solution and restart.
    pub helps: Vec<(&'static str, Intent)>,
    pub board: BoardOptions,
}

pub struct Answer {
    pub name: String,
    pub label: Vec<Paragraph>,
    pub chosen: bool,
    /// Once it has played out: whether the chosen one, or this one, is right.
    pub tone: Tone,
}

pub struct Feedback {
    pub tone: Tone,
    pub headline: String,
    pub text: Vec<Paragraph>,
}

impl LessonView {
    pub fn new(t: Lang, player: &Player) -> LessonView {
        let (beat, phase) = (player.beat(), player.phase());
        let finished = phase == Phase::Finished;
        let mut answers = Vec::new();
        for (index, run) in beat.runs.iter().enumerate().filter(|_| beat.kind == Kind::Question) {
            let chosen = player.chosen() == Some(index);
            let tone = match (finished, index == beat.right, chosen) {
                (true, true, _) => Tone::Good,
                (true, false, true) => Tone::Bad,
                _ => Tone::Plain,
            };
            let label = prose(t, player, Role::Answer, &run.answer);
            answers.push(Answer { name: run.answer.clone(), label, chosen, tone });
        }
        let mut helps = Vec::new();
        if beat.kind == Kind::Task {
            helps.push((t.lesson_hint(), Intent::Hint));
            helps.push((t.lesson_show_solution(), Intent::ShowSolution));
            helps.push((t.lesson_restart(), Intent::Restart));
        }
        let board = board_options(player);
        let field = |role| prose(t, player, role, "");
        LessonView {
            title: field(Role::Title),
            text: field(Role::Text),
            items: field(Role::Item),
            question: field(Role::Question),
            answers,
            cue: cue(t, player, &board.offer).filter(|_| phase == Phase::Stepping),
            feedback: feedback(t, player, phase),
            after: if finished { field(Role::After) } else { Vec::new() },
            helps,
            board,
        }
    }
}

pub fn board_options(player: &Player) -> BoardOptions {
    BoardOptions {
        offer: Offer::Exactly(player.offered()),
        veil: player.disclosure().into(),
        writes: player.beat().writes,
        ..BoardOptions::default()
    }
}

fn prose(t: Lang, player: &Player, role: Role, answer: &str) -> Vec<Paragraph> {
    let fields = player.beat().fields(t).iter().filter(|field| field.role == role && field.answer == answer);
    fields.map(|field| lesson_markup::spans(&field.text)).collect()
}

fn cue(t: Lang, player: &Player, offer: &Offer) -> Option<String> {
    if player.chosen().is_some() {
        let button = controls::controls(t, player.board(), offer, true).buttons.pop()?;
        Some(t.lesson_press(&button.label))
    } else {
        is_challenge(player).then(|| t.lesson_score(&player.taken(), &player.beat().par()))
    }
}

fn is_challenge(player: &Player) -> bool {
    player.entry().part == Part::Challenge
}

fn feedback(t: Lang, player: &Player, phase: Phase) -> Option<Feedback> {
    let beat = player.beat();
    let (tone, headline, role) = match (phase, beat.kind) {
        (Phase::Slipped, _) => (Tone::Bad, t.lesson_slipped().into(), Some(Role::Slip)),
        (Phase::Finished, Kind::Question) if player.is_shown() => {
            (Tone::Good, String::new(), Some(Role::Why))
        }
        (Phase::Finished, Kind::Question) if player.chosen() == Some(beat.right) => {
            (Tone::Good, t.lesson_right().into(), Some(Role::Why))
        }
        (Phase::Finished, Kind::Question) => (Tone::Bad, t.lesson_wrong().into(), Some(Role::Why)),
        (Phase::Finished, Kind::Task) if player.is_shown() => {
            (Tone::Plain, t.lesson_was_shown().into(), None)
        }
        (Phase::Finished, Kind::Task) if is_challenge(player) => {
            (Tone::Good, t.lesson_solved_in(&player.taken(), &beat.par()), None)
        }
        (Phase::Finished, Kind::Task) => (Tone::Good, t.lesson_solved().into(), None),
        (Phase::Stepping, Kind::Task) if player.is_stuck() => (Tone::Bad, t.lesson_stuck().into(), None),
        (Phase::Stepping, _) if player.is_hinted() => (Tone::Plain, String::new(), Some(Role::Hint)),
        _ => return None,
    };
    let answer = player.run().map_or("", |run| &run.answer);
    Some(Feedback {
        tone,
        headline,
        text: role.map(|role| prose(t, player, role, answer)).unwrap_or_default(),
    })
}

/// `Lesson 5 · Out of order`.
pub fn heading(t: Lang, entry: &Entry) -> String {
    match entry.part {
        Part::Core | Part::Field => t.lesson_heading(&entry.number(), &entry.title(t)),
        Part::Challenge => t.lesson_challenge(&entry.number()),
        Part::Summary => entry.title(t).into(),
    }
}

pub fn part_name(t: Lang, part: Part) -> &'static str {
    match part {
        Part::Core => t.lesson_part_core(),
        Part::Field => t.lesson_part_field(),
        Part::Challenge => t.lesson_part_challenges(),
        Part::Summary => t.lesson_part_summary(),
    }
}
