//! What the whole app takes over from the module that the page opened on.

use offset_lab::app::{App, Intent};
use offset_lab::board::BoardIntent;
use offset_lab::sandbox::SandboxIntent;
use offset_lab::scenario::DisplayOptions;

fn press(app: &mut App, intent: BoardIntent) {
    app.reduce(Intent::Sandbox(SandboxIntent::Board(intent)));
}

#[test]
fn the_sandbox_keeps_its_undo_history_and_its_tour() {
    let mut first = App::new("#v=1&s=committed%3D42;%23+undo+3+9+%C4%91%C3%A3", DisplayOptions::default());
    let act = |step: &str| BoardIntent::ActTyped(step.into());
    let (jump, undo) = (BoardIntent::Jump, BoardIntent::Undo);
    for intent in
        [act("poll"), act("commit"), act("crash"), jump(1), act("write"), jump(1), act("fail"), undo]
    {
        press(&mut first, intent);
    }
    let history = &first.sandbox.board.timeline.history;
    assert!(history.can_undo() && history.can_redo());

    let link = first.link().fragment();
    let second = App::carry_on(&link, &first.handover(), "#v=1&lesson=lag", DisplayOptions::default());
    assert_eq!(
        (&second.sandbox.board.timeline.history, second.sandbox.goals),
        (history, [true, false, false])
    );
}
