//! Grading on a thread of its own, so that keys are answered meanwhile.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use grading::{CheckResult, Stage};

use super::warm_up::{self, WarmUp};
use crate::build::Host;
use crate::course::Course;
use crate::progress::Progress;
use crate::submission::source_of;
use crate::verdict::StageGrade;

/// What to work on. Stages go by their position in the course.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Job {
    OpenFirstUnfinished,
    Grade(usize),
    WarmUp(usize),
    List,
}

/// What has come of a job.
pub(super) enum News {
    Opened(usize),
    /// A check has run out of time, and others are still to come.
    Stuck(CheckResult),
    /// The file has this error, with any advice on it. Its points are still to come.
    CompileError(String, Option<String>),
    Graded(Box<StageGrade>),
    Clippy(Vec<String>),
    WarmedUp(WarmUp),
    Listed(String),
    Failed(String),
}

/// Does one job at a time. A new job calls off the one before.
pub(super) struct Worker {
    jobs: Sender<(u64, Job)>,
    latest: Arc<AtomicU64>,
    thread: JoinHandle<()>,
}

/// The job that is being done. It is called off when there is a newer one.
struct RunningJob<'a> {
    number: u64,
    latest: &'a AtomicU64,
    report: &'a (dyn Fn(u64, News) + Sync),
}

impl RunningJob<'_> {
    fn tell(&self, news: News) {
        (self.report)(self.number, news);
    }
}

impl Host for RunningJob<'_> {
    fn does_not_compile(&self, problem: &str, advice: Option<&str>) {
        self.tell(News::CompileError(
            problem.into(),
            advice.map(str::to_string),
        ));
    }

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
                let running = RunningJob {
                    number,
                    latest: &shared,
                    report: &report,
                };
                if running.is_cancelled() {
                    continue;
                }
                let ready = progress.take().map_or_else(|| Progress::new(&course), Ok);
                let done =
                    ready.and_then(|ready| work(&course, progress.insert(ready), job, &running));
                if let Err(error) = done {
                    running.tell(News::Failed(format!("{error:#}")));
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

fn work(course: &Course, progress: &mut Progress, job: Job, running: &RunningJob) -> Result<()> {
    let stage: &Stage = match job {
        Job::List => {
            running.tell(News::Listed(progress.table(running, false)?));
            return Ok(());
        }
        Job::WarmUp(position) => {
            let file = course.stages[position]
                .warm_up_file()
                .context("the warm-ups' file is gone")?;
            let scratch = progress.session.toolchain.scratch()?;
            let outcome = warm_up::check(&course.root, course.relative(&file), scratch.path())?;
            running.tell(News::WarmedUp(outcome));
            return Ok(());
        }
        Job::Grade(position) => &course.stages[position],
        Job::OpenFirstUnfinished => {
            let stage = progress.first_unfinished(running)?;
            running.tell(News::Opened(course.position(stage)));
            stage
        }
    };
    let grade = progress.regrade(stage, running)?;
    let is_finished = grade.is_finished();
    running.tell(News::Graded(Box::new(grade)));
    if is_finished {
        let source = source_of(&stage.student_file())?;
        let grader = progress.session.grader(stage)?;
        running.tell(News::Clippy(grader.clippy(&source, running)?));
    }
    Ok(())
}
