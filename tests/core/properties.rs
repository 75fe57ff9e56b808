use fastrand::Rng;
use offset_lab::audit::Audit;
use offset_lab::board::{BoardIntent, BoardState};
use offset_lab::keyword::Keyword;
use offset_lab::model::{Event, OffsetSet, ResetPolicy, Status, Who, World};
use offset_lab::payments::Ledger;
use offset_lab::playback::Playback;
use offset_lab::scenario::link::{Link, Route};
use offset_lab::scenario::{self, parse_step};
use offset_lab::timeline::Timeline;

use crate::any_input::{check_link, check_scenario, show_in_every_way};
use crate::{random, seeds};

#[test]
fn printing_then_parsing_gives_the_same_scenario() {
    for seed in seeds(400) {
        let text = random::scenario(&mut Rng::with_seed(seed), 25);
        let (first, printed) = (scenario::parse(&text).unwrap(), scenario::parse(&text).unwrap().to_string());
        // The generator also writes one thing a line, so even the line numbers agree.
        assert_eq!(scenario::parse(&printed), Ok(first), "seed {seed}");
    }
}

#[test]
fn a_link_holds_any_text_whole() {
    for seed in seeds(400) {
        let rng = &mut Rng::with_seed(seed);
        let clean = random::scenario(rng, 8);
        let text = random::damage(rng, &clean).replace('\r', "").trim_end_matches('\n').to_owned();
        let link = Link { route: Route::Scenario(text), display: scenario::parse(&clean).unwrap().display };
        assert_eq!(Link::parse(&link.fragment()), (link, None), "seed {seed}");
    }
}

#[test]
fn no_text_panics_and_every_error_names_one_of_its_lines() {
    let mut errors = 0;
    for seed in seeds(1500) {
        let rng = &mut Rng::with_seed(seed);
        let clean = random::scenario(rng, 6);
        errors += u64::from(check_scenario(&random::damage(rng, &clean)));
    }
    assert!(errors > 100 && errors < seeds(1500).end, "the damage should break many texts, but not all");
}

#[test]
fn no_link_panics_and_what_is_read_can_be_written_again() {
    for seed in seeds(600) {
        let rng = &mut Rng::with_seed(seed);
        let whole = Link { route: Route::Scenario(random::scenario(rng, 2)), ..Link::default() }.fragment();
        check_link(&random::damage(rng, &whole));
    }
}

#[test]
fn a_rewind_equals_a_replay() {
    for seed in seeds(100) {
        let rng = &mut Rng::with_seed(seed);
        let text = random::scenario(rng, 30);
        let mut moments = Vec::new();
        Playback::visit(&scenario::parse(&text).unwrap(), &mut |now| moments.push(now.clone())).unwrap();
        let mut timeline = Timeline::new(&text, usize::MAX);
        for _ in 0..20 {
            let at = rng.usize(..=30);
            timeline.jump(at);
            assert_eq!(*timeline.now(), moments[at], "seed {seed}");
            assert_eq!(timeline, Timeline::new(&text, at), "seed {seed}");
        }
    }
}

#[test]
fn a_long_text_that_is_edited_and_rewound_shows_what_a_play_from_its_start_shows() {
    let mut mismatches = 0;
    for seed in seeds(12) {
        let rng = &mut Rng::with_seed(seed);
        let mut lines: Vec<String> = random::scenario(rng, 200).lines().map(str::to_owned).collect();
        let mut timeline = Timeline::new(&lines.join("\n"), 0);
        for _ in 0..40 {
            let place = rng.usize(..lines.len());
            match rng.u8(..4) {
                0 => lines.insert(place.max(20), "expect rows=0".into()),
                1 => lines.insert(place, "# moves the lines below".into()),
                2 => lines.insert(place.max(20), "produce".into()),
                _ => lines.insert(place.max(150), random::step(rng)),
            }
            let text = lines.join("\n");
            timeline.edit(text.clone());
            // Around a waypoint, where a slip of one would show.
            let at = (16 * rng.usize(..14) + rng.usize(..3)).saturating_sub(1).min(timeline.end());
            timeline.jump(at);

            let scenario = scenario::parse_prefix(&text).0;
            let (mut moments, mut failed) = (Vec::new(), Vec::new());
            let mut ledger = Ledger::new(&World::new(&scenario.settings));
            let played = Playback::visit(&scenario, &mut |now| {
                failed.extend(now.mismatches(&scenario));
                ledger.record(if now.at <= at { &now.events } else { &[] });
                moments.push(now.clone());
            });
            let lost_before = at.checked_sub(1).map(|before| Audit::of(&moments[before].world).lost);
            assert_eq!((timeline.now(), &**timeline.ledger()), (&moments[at], &ledger), "seed {seed}");
            assert_eq!(*timeline.lost_before(), lost_before.unwrap_or_default(), "seed {seed}");
            assert_eq!((timeline.end(), timeline.mismatches()), (moments.len() - 1, &failed[..]));
            assert_eq!(timeline.error(), played.err().as_ref().or(timeline.unreadable()), "seed {seed}");
            assert_eq!(timeline.subject(at), Timeline::new(&text, at).subject(at), "seed {seed}");
            mismatches += usize::from(at > 64 && !failed.is_empty());
        }
    }
    assert!(mismatches > 50, "{mismatches}");
}

#[test]
fn clicking_steps_gives_the_board_that_their_text_gives() {
    for seed in seeds(60) {
        let rng = &mut Rng::with_seed(seed);
        let mut board = BoardState::new(&random::scenario(rng, 0), 0);
        for _ in 0..60 {
            board.reduce(match rng.u8(..12) {
                0 => BoardIntent::Back,
                1 => BoardIntent::Undo,
                2 => BoardIntent::Redo,
                3 => BoardIntent::Select(Some(offset_lab::model::Offset(rng.u64(38..52)))),
                4 => BoardIntent::ToggleMore,
                _ => BoardIntent::ActTyped(random::step(rng)),
            });
            assert_eq!(board.timeline.error(), None);
            let fresh = Timeline::new(board.timeline.text(), board.timeline.at());
            assert_eq!((board.timeline.now(), board.timeline.ledger()), (fresh.now(), fresh.ledger()));
            assert_eq!(
                (board.timeline.end(), board.timeline.lost_before()),
                (fresh.end(), fresh.lost_before())
            );
            show_in_every_way(&board);
        }
    }
}

fn take(world: &mut World, step: &str) -> Vec<Event> {
    let mut events = Vec::new();
    world.apply(&parse_step(step).unwrap(), &mut events).unwrap_or_else(|why| panic!("{step}: {why:?}"));
    events
}

/// Kills everything at once, starts one consumer, and returns all that it is ever given.
fn crash_start_and_drain(world: &mut World) -> OffsetSet {
    let config = *world.fresh_config();
    // The owner dies first, so that no survivor commits in a rebalance.
    let owner = world.owner().unwrap_or(Who::A);
    for who in [owner, owner.other()] {
        if world.consumer(who).status != Status::Stopped {
            take(world, &format!("{}: crash", who.name()));
        }
    }
    // Under `none` the operator has to step in, and chooses not to skip anything.
    let reset = if config.reset == ResetPolicy::None { ResetPolicy::Earliest } else { config.reset };
    let isolation = config.isolation(world.client()).name();
    take(
        world,
        &format!("start auto.offset.reset={} isolation.level={isolation} max.poll.records=500", reset.name()),
    );
    take(world, "poll");
    if world.log().open_transaction().is_some() {
        take(world, "txn commit");
        take(world, "poll");
    }
    world.consumer(Who::A).hand.clone()
}

#[test]
fn a_crash_a_start_and_a_drain_deliver_what_is_pending_and_nothing_that_is_lost() {
    let (mut pending, mut at_risk, mut lost) = (0, 0, 0);
    for seed in seeds(500) {
        let scenario = scenario::parse(&random::scenario(&mut Rng::with_seed(seed), 25)).unwrap();
        let check = &mut |now: &Playback| {
            let audit = Audit::of(&now.world);
            let mut after = now.world.clone();
            let delivered = crash_start_and_drain(&mut after);
            let mut gone = audit.lost.clone();
            gone.add(&audit.at_risk);
            let context = format!("seed {seed}, step {}", now.at);
            assert_eq!(audit.pending.without(&delivered), OffsetSet::default(), "{context}");
            assert_eq!(gone.intersection(&delivered), OffsetSet::default(), "{context}");
            assert_eq!(gone.without(&Audit::of(&after).lost), OffsetSet::default(), "{context}");
            (pending, at_risk, lost) =
                (pending + audit.pending.len(), at_risk + audit.at_risk.len(), lost + audit.lost.len());
        };
        Playback::visit(&scenario, check).unwrap();
    }
    assert!(pending > 1000 && at_risk > 1000 && lost > 1000, "{pending} {at_risk} {lost}");
}

#[test]
fn a_record_audited_alone_has_the_fate_that_the_whole_audit_gives_it() {
    let mut fates = Vec::new();
    for seed in seeds(200) {
        let scenario = scenario::parse(&random::scenario(&mut Rng::with_seed(seed), 25)).unwrap();
        let check = &mut |now: &Playback| {
            let audit = Audit::of(&now.world);
            for offset in now.world.log().history().iter() {
                let fate = audit.fate(&now.world, offset);
                assert_eq!(Audit::fate_alone(&now.world, offset), fate, "seed {seed}, step {}", now.at);
                fates.extend((!fates.contains(&fate)).then_some(fate));
            }
        };
        Playback::visit(&scenario, check).unwrap();
    }
    assert!(fates.len() >= 12, "{fates:?}");
}

#[test]
fn what_the_audit_says_a_restart_reads_is_what_it_reads() {
    for seed in seeds(300) {
        let scenario = scenario::parse(&random::scenario(&mut Rng::with_seed(seed), 25)).unwrap();
        let check = &mut |now: &Playback| {
            let delivered = crash_start_and_drain(&mut now.world.clone());
            assert_eq!(
                Audit::of(&now.world).restart_reads(&now.world),
                delivered,
                "seed {seed}, step {}",
                now.at
            );
        };
        Playback::visit(&scenario, check).unwrap();
    }
}

#[test]
fn an_impossible_step_changes_nothing() {
    let mut impossible = 0;
    for seed in seeds(200) {
        let rng = &mut Rng::with_seed(seed);
        let mut world = World::new(&scenario::parse(&random::scenario(rng, 0)).unwrap().settings);
        for _ in 0..40 {
            let (before, mut events) = (world.clone(), Vec::new());
            if world.apply(&parse_step(&random::step(rng)).unwrap(), &mut events).is_err() {
                assert_eq!((&world, events), (&before, Vec::new()), "seed {seed}");
                impossible += 1;
            }
        }
    }
    assert!(impossible > 1000);
}
