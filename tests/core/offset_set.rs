use std::collections::BTreeSet;

use fastrand::Rng;
use offset_lab::model::{Offset, OffsetSet, Span};

fn random_span(rng: &mut Rng) -> Span {
    let start = Offset(rng.u64(..30));
    Span::new(start, start.plus(rng.u64(..6)))
}

/// The same random edits, made to a set of spans and to a plain set.
fn twins(rng: &mut Rng) -> (OffsetSet, BTreeSet<Offset>) {
    let (mut set, mut plain) = (OffsetSet::default(), BTreeSet::new());
    for _ in 0..rng.usize(..20) {
        let span = random_span(rng);
        match rng.u8(..5) {
            0 => {
                set.remove_span(span);
                plain.retain(|offset| !span.contains(*offset));
            }
            1 => {
                set.remove(span.start);
                plain.remove(&span.start);
            }
            2 => {
                set.insert(span.start);
                plain.insert(span.start);
            }
            _ => {
                set.insert_span(span);
                plain.extend(span.iter());
            }
        }
        assert_same(&set, plain.iter());
    }
    (set, plain)
}

#[track_caller]
fn assert_same<'a>(set: &OffsetSet, plain: impl Iterator<Item = &'a Offset>) {
    assert_eq!(set.iter().collect::<Vec<_>>(), plain.copied().collect::<Vec<_>>());
    assert!(set.spans().iter().all(|span| span.start < span.end), "an empty span in {set:?}");
    assert!(set.spans().windows(2).all(|pair| pair[0].end < pair[1].start), "touching spans in {set:?}");
}

#[test]
fn it_behaves_as_a_plain_set() {
    for seed in 0..1000 {
        let rng = &mut Rng::with_seed(seed);
        let ((a, plain_a), (b, plain_b), span) = (twins(rng), twins(rng), random_span(rng));
        assert_same(&a.without(&b), plain_a.difference(&plain_b));
        assert_same(&a.intersection(&b), plain_a.intersection(&plain_b));
        assert_same(&a.within(span), plain_a.range(span.start..span.end));
        let mut both = a.clone();
        both.add(&b);
        assert_same(&both, plain_a.union(&plain_b));
        both.subtract(&b);
        assert_same(&both, plain_a.difference(&plain_b));
        assert_eq!((a.first(), a.last()), (plain_a.first().copied(), plain_a.last().copied()));
        assert_eq!((a.len(), a.is_empty()), (plain_a.len() as u64, plain_a.is_empty()));
        assert_eq!(a.contains(span.start), plain_a.contains(&span.start));
        if !span.is_empty() {
            assert_eq!(a.first_missing(span), span.iter().find(|offset| !plain_a.contains(offset)));
        }
    }
}
