//! Grading on a thread of its own, so that keys are answered meanwhile.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::Result;
use grading::{CheckResult, Stage};

use crate::build::Host;
use crate::course::Course;
use crate::progress::Progress;
use crate::submission::source_of;
use crate::verdict::StageGrade;

/// What to work on. Stages go by their position in the course.
#[derive(Clone, Copy)]
pub(super) enum Job {
    OpenFirstUnfinished,
    Grade(usize),
    List,
}

/// What has come of a job.
pub(super) enum News {
    Opened(usize),
    /// A check has run out of time, and others are still to come.
    Stuck(CheckResult),
    Graded(StageGrade),
    Advice(Vec<String>),
    Listed(String),
    Failed(String),
}

/// Does one job at a time. A new job calls off the one before.
pub(super) struct Worker {
    jobs: Sender<(u64, Job)>,
    latest: Arc<AtomicU64>,
    thread: JoinHandle<()>,
}

/// The right to go on with a job, which lasts until there is a newer one.
struct Ticket<'a> {
    number: u64,
    latest: &'a AtomicU64,
    report: &'a (dyn Fn(u64, News) + Sync),
}

impl Ticket<'_> {
    fn tell(&self, news: News) {
        (self.report)(self.number, news);
    }
}

impl Host for Ticket<'_> {
    fn warn_early(&self, failed: &CheckResult) {
        self.tell(News::Stuck(failed.clone()));
    }

    fn is_cancelled(&self) -> bool {
        self.latest.load(Ordering::Relaxed) != self.number
    }
}

impl Worker {
    /// `report` is given each piece of news, with the number of its job.
    pub(super) fn start(
        course: Course,
        report: impl Fn(u64, News) + Send + Sync + 'static,
    ) -> Worker {
        let (jobs, queue) = mpsc::channel();
        let latest = Arc::new(AtomicU64::new(0));
        let shared = Arc::clone(&latest);
        let thread = thread::spawn(move || {
            let mut progress = None;
            for (number, job) in queue {
                let ticket = Ticket {
                    number,
                    latest: &shared,
                    report: &report,
                };
                if ticket.is_cancelled() {
                    continue;
                }
                let ready = progress.take().map_or_else(|| Progress::new(&course), Ok);
                let done =
                    ready.and_then(|ready| work(&course, progress.insert(ready), job, &ticket));
                if let Err(error) = done {
                    ticket.tell(News::Failed(format!("{error:#}")));
                }
            }
        });
        Worker {
            jobs,
            latest,
            thread,
        }
    }

    pub(super) fn begin(&self, job: Job) {
        let number = self.latest.fetch_add(1, Ordering::Relaxed) + 1;
        // It can only fail after a panic, which has been reported.
        let _ = self.jobs.send((number, job));
    }

    /// Whether news of the job with this number is still wanted.
    pub(super) fn is_latest(&self, number: u64) -> bool {
        self.latest.load(Ordering::Relaxed) == number
    }

    /// Calls off the job, and waits a moment for its processes and scratch folders to go. A first
    /// build by Cargo cannot be called off, and is not waited for.
    pub(super) fn stop(self) {
        self.latest.fetch_add(1, Ordering::Relaxed);
        drop(self.jobs);
        let deadline = Instant::now() + Duration::from_secs(1);
        while !self.thread.is_finished() && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(5));
        }
    }
}

fn work(course: &Course, progress: &mut Progress, job: Job, ticket: &Ticket) -> Result<()> {
    let stage: &Stage = match job {
        Job::List => {
            ticket.tell(News::Listed(progress.table(ticket, false)?));
            return Ok(());
        }
        Job::Grade(position) => &course.stages[position],
        Job::OpenFirstUnfinished => {
            let stage = progress.first_unfinished(ticket)?;
            ticket.tell(News::Opened(course.position(stage)));
            stage
        }
    };
    let grade = progress.regrade(stage, ticket)?;
    let is_finished = grade.is_finished();
    ticket.tell(News::Graded(grade));
    if is_finished {
        let source = source_of(&stage.student_file())?;
        let grader = progress.session.grader(stage)?;
        ticket.tell(News::Advice(grader.advice(&source, ticket)?));
    }
    Ok(())
}
