//! The course page's state: which lesson is open, whether its text has arrived, and the learner's progress.

use super::{Entry, INDEX, Intent, LessonError, Phase, Player, Progress};
use crate::scenario::link::Route;

#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    pub entry: &'static Entry,
    pub shown: Shown,
    pub progress: Progress,
    pub menu_open: bool,
    /// A lesson or beat that a link named and this release does not have.
    pub unknown: Option<String>,
    /// One lesson on its own, as in a widget: nothing leads out of it.
    pub alone: bool,
    /// The beat as the link names it. Loading must not change the link, or the browser's Back would be trapped.
    beat: Option<String>,
    /// Work on this beat from before, waiting for the lesson to arrive.
    attempt: String,
    bundle: String,
    fetch: Fetch,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shown {
    Lesson(Box<Player>),
    Loading,
    Unavailable,
    Faulty(LessonError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fetch {
    Idle,
    Wanted,
    Started,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CourseIntent {
    Lesson(Intent),
    Open(&'static Entry),
    ToggleMenu,
    /// The bundle arrived, or could not be fetched.
    Loaded(Option<String>),
    Retry,
    /// Progress as storage holds it.
    Restore(String),
    ResetProgress,
}

impl Default for Course {
    fn default() -> Course {
        Course::new(&INDEX[0], false)
    }
}

impl Course {
    pub fn new(entry: &'static Entry, alone: bool) -> Course {
        let mut course = Course::unopened(entry, alone);
        course.enter(entry, None);
        course
    }

    /// Knows where it stands, and has read no lesson.
    pub fn unopened(entry: &'static Entry, alone: bool) -> Course {
        Course {
            entry,
            shown: Shown::Loading,
            progress: Progress::default(),
            menu_open: false,
            unknown: None,
            alone,
            beat: None,
            attempt: String::new(),
            bundle: String::new(),
            fetch: Fetch::Idle,
        }
    }

    /// Follows a link. If it names the beat that is open, the work on it is kept.
    pub fn follow(&mut self, slug: &str, beat: Option<String>) {
        match Entry::find(slug) {
            Some(entry) if entry.slug == self.entry.slug && beat == self.beat => {
                (self.menu_open, self.unknown) = (false, None);
            }
            Some(entry) => self.enter(entry, beat),
            None => (self.menu_open, self.unknown) = (true, Some(slug.to_owned())),
        }
    }

    /// Takes up a [`Player::attempt`] at the open beat.
    pub fn resume(&mut self, attempt: &str) {
        attempt.clone_into(&mut self.attempt);
        self.load(Shown::Loading);
    }

    pub fn route(&self) -> Route {
        Route::Lesson { slug: self.entry.slug.to_owned(), beat: self.beat.clone() }
    }

    pub fn player(&self) -> Option<&Player> {
        if let Shown::Lesson(player) = &self.shown { Some(player) } else { None }
    }

    /// Whether the host should now fetch the bundle, and answer with [`CourseIntent::Loaded`]. True once a need.
    pub fn take_request(&mut self) -> bool {
        let wanted = self.fetch == Fetch::Wanted;
        if wanted {
            self.fetch = Fetch::Started;
        }
        wanted
    }

    pub fn reduce(&mut self, intent: CourseIntent) {
        // The first interaction fetches ahead, so that the second lesson is there when it is reached.
        if self.fetch == Fetch::Idle && !self.alone && !matches!(intent, CourseIntent::Restore(_)) {
            self.fetch = Fetch::Wanted;
        }
        match intent {
            CourseIntent::Lesson(intent) if !self.menu_open => self.play(intent),
            CourseIntent::Lesson(_) => {}
            CourseIntent::Open(entry) => self.enter(entry, None),
            CourseIntent::Retry => self.enter(self.entry, self.beat.clone()),
            CourseIntent::ToggleMenu => (self.menu_open, self.unknown) = (!self.menu_open, None),
            CourseIntent::Loaded(bundle) => {
                (self.bundle, self.fetch) = (bundle.unwrap_or_default(), Fetch::Over);
                if matches!(self.shown, Shown::Loading) {
                    self.load(Shown::Unavailable);
                }
            }
            CourseIntent::Restore(stored) => self.set_progress(Progress::parse(&stored)),
            CourseIntent::ResetProgress => {
                self.step(Intent::Restart);
                self.set_progress(Progress::default());
            }
        }
    }

    fn enter(&mut self, entry: &'static Entry, beat: Option<String>) {
        (self.entry, self.beat, self.menu_open, self.unknown) = (entry, beat, false, None);
        self.attempt.clear();
        self.load(Shown::Loading);
        if matches!(self.shown, Shown::Loading) && self.fetch != Fetch::Started {
            self.fetch = Fetch::Wanted;
        }
    }

    fn load(&mut self, otherwise: Shown) {
        self.shown = match self.entry.load(&self.bundle) {
            None => otherwise,
            Some(Err(error)) => Shown::Faulty(error),
            Some(Ok(lesson)) => {
                let index = lesson.beats.iter().position(|beat| Some(&beat.name) == self.beat.as_ref());
                self.unknown = self.beat.clone().filter(|_| index.is_none());
                let mut player = Player::new(self.entry, lesson, &self.progress);
                player.apply(Intent::Open(index.unwrap_or(0)));
                player.resume(&std::mem::take(&mut self.attempt));
                self.progress.record(&player);
                Shown::Lesson(Box::new(player))
            }
        };
    }

    /// A clicker runs on over the ends of a lesson.
    fn play(&mut self, intent: Intent) {
        let neighbour = self.player().filter(|_| !self.alone).and_then(|player| match intent {
            Intent::Forward if player.is_last_beat() && player.phase() == Phase::Finished => {
                self.entry.next()
            }
            Intent::Back if player.back().is_none() => self.entry.previous(),
            _ => None,
        });
        let Some(entry) = neighbour else { return self.step(intent) };
        self.enter(entry, None);
        if let (Intent::Back, Some(player)) = (intent, self.player()) {
            self.step(Intent::Revisit(player.lesson().beats.len() - 1));
        }
    }

    fn step(&mut self, intent: Intent) {
        let Shown::Lesson(player) = &mut self.shown else { return };
        let before = player.index();
        player.apply(intent);
        self.progress.record(player);
        if player.index() != before {
            (self.beat, self.unknown) = (Some(player.beat().name.clone()), None);
        }
    }

    fn set_progress(&mut self, progress: Progress) {
        self.progress = progress;
        if let Shown::Lesson(player) = &mut self.shown {
            player.recall(&self.progress);
        }
    }
}
