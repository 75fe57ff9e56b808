//! What must hold for any text and any link. The seeded properties and the fuzzers in `fuzz/` share it.

use offset_lab::app::App;
use offset_lab::board::BoardState;
use offset_lab::keyword::Keyword;
use offset_lab::scenario::link::Link;
use offset_lab::scenario::{self, DisplayOptions};
use offset_lab::text::Lang;
use offset_lab::ui::app::{AppProps, AppRoot};
use offset_lab::ui::render_to_string;
use offset_lab::view::board::{BoardOptions, BoardView};
use offset_lab::view::{Fit, problem, run_table};

pub fn show_in_every_way(board: &BoardState) {
    for lang in Lang::ALL {
        let view = BoardView::new(*lang, board, &BoardOptions::default());
        assert!(!view.narration.headline.is_empty());
        for (fit, columns) in [(Fit::Narrow, 6), (Fit::Wide, 13)] {
            assert!(view.scene.lanes(columns).columns.len() <= columns + 4);
            assert!(view.strip.chips(fit).iter().any(|chip| chip.at == board.timeline.at()));
        }
    }
}

/// It can be shown, printed and read again, and an error names one of its lines. Says whether it has one.
pub fn check_scenario(text: &str) -> bool {
    let mut board = BoardState::new(text, usize::MAX);
    let (timeline, error) = (&board.timeline, board.timeline.error().cloned());
    if let Some(error) = &error {
        assert!((1..=scenario::lines(text).count()).contains(&error.line), "{text:?}");
        assert!(problem::error(Lang::En, error).starts_with(&format!("Line {}: ", error.line)));
    }
    let printed = timeline.scenario().to_string();
    assert_eq!(scenario::parse(&printed).map(|again| again.to_string()), Ok(printed), "{text:?}");
    assert!(run_table::markdown(Lang::En, timeline.scenario()).lines().count() >= 3);
    show_in_every_way(&board);
    (board.more_open, board.on_call) = (true, true);
    board.selected = board.timeline.subject(board.timeline.at()).first();
    show_in_every_way(&board);
    error.is_some()
}

/// The app can draw it, and the link that the app then gives opens the same page with no damage.
pub fn check_link(fragment: &str) {
    let page = render_to_string::<AppRoot>(AppProps { fragment: fragment.into(), ..AppProps::default() });
    assert!(page.contains("<main>") && !page.contains("<script"), "{fragment:?}");
    let app = App::new(fragment, DisplayOptions::default());
    let (link, damage) = Link::parse(&app.link().fragment());
    assert_eq!((&link.display, damage), (&app.link().display, None), "{fragment:?}");
    let again = App::new(&link.fragment(), DisplayOptions::default());
    assert_eq!(
        (again.page, again.board().timeline.now()),
        (app.page, app.board().timeline.now()),
        "{fragment:?}"
    );
}
