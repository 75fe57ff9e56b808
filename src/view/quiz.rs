//! The author's `ask` questions, before and after the answer.

use super::{Tone, reading_name, value_text};
use crate::board::{BoardState, Guess};
use crate::pages::HAS_SANDBOX;
use crate::readings::{Reading, Readings};
use crate::text::Lang;

#[derive(Clone, Debug, PartialEq)]
pub enum QuizView {
    Asking { prompt: String, questions: Vec<Question> },
    Answered(Vec<(Tone, String)>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub label: &'static str,
    pub typed: String,
    pub hint: &'static str,
}

pub fn quiz(t: Lang, board: &BoardState, readings: &Readings) -> Option<QuizView> {
    let quiz = board.quiz.as_ref().filter(|_| HAS_SANDBOX)?;
    if quiz.revealed {
        return Some(QuizView::Answered(
            quiz.guesses.iter().map(|guess| verdict(t, guess, readings)).collect(),
        ));
    }
    let question = |guess: &Guess| Question {
        label: reading_name(t, guess.reading),
        typed: guess.typed.clone(),
        hint: match guess.reading {
            Reading::Refused => "yes / no",
            reading if reading.is_list() => t.quiz_hint_list(),
            _ => t.quiz_hint_number(),
        },
    };
    let prompt = match board.timeline.step(quiz.at) {
        Some(step) => t.quiz_after(&step.to_string()),
        None => t.quiz_now().into(),
    };
    Some(QuizView::Asking { prompt, questions: quiz.guesses.iter().map(question).collect() })
}

fn verdict(t: Lang, guess: &Guess, readings: &Readings) -> (Tone, String) {
    let actual = readings.get(guess.reading);
    let answer = t.quiz_answer(&reading_name(t, guess.reading), &value_text(t, &actual));
    match guess.value() {
        Some(Ok(value)) if value == actual => (Tone::Good, t.quiz_right(&answer)),
        Some(Ok(value)) => (Tone::Warn, t.quiz_wrong(&value_text(t, &value), &answer)),
        _ => (Tone::Plain, answer),
    }
}
