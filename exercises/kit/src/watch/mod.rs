//! `cargo kit watch`: save a file, see the verdict.

mod page;
mod saves;
mod state;
mod terminal;
mod warm_up;
mod worker;
mod wrap;

use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use anyhow::Result;
use grading::Stage;

use crate::course::Course;
use crate::hints;
use state::{Body, State};
use terminal::{Input, Terminal};
use worker::{Job, News, Worker};

/// How soon a signal to stop is acted on.
const TICK: Duration = Duration::from_millis(100);

enum Event {
    Input(Input),
    /// Files were saved, and these jobs would check them.
    Saved(Vec<Job>),
    /// News of the job with this number.
    News(u64, News),
}

struct Watch<'a> {
    course: &'a Course,
    worker: Worker,
    state: State,
    /// Whether `h` was pressed before there was a grade to give a hint on.
    owes_hint: bool,
}

pub fn run(course: &Course, stage: Option<&Stage>) -> Result<()> {
    let told_to_stop = stop_signals()?;
    let (sender, events) = mpsc::channel();
    // Once the watch has ended nobody listens, and nothing is lost.
    let send = move |event| drop(sender.send(event));
    let (saved, news) = (send.clone(), send.clone());
    let (files, jobs): (_, Vec<Job>) = watched_files(course).into_iter().unzip();
    saves::watch(files, move |changed| {
        saved(Event::Saved(changed.iter().map(|&at| jobs[at]).collect()));
    });
    let mut terminal = Terminal::open(move |input| send(Event::Input(input)))?;
    let mut watch = Watch {
        course,
        worker: Worker::start(course.clone(), move |job, it| news(Event::News(job, it))),
        state: State::default(),
        owes_hint: false,
    };
    match stage {
        Some(stage) => watch.open(course.position(stage)),
        None => watch.worker.begin(Job::OpenFirstUnfinished),
    }

    let mut drawn = terminal.show(&watch.state.page(course), watch.state.top);
    let mut has_input = true;
    while drawn.is_ok()
        && !told_to_stop.load(Ordering::Relaxed)
        && (has_input || watch.state.is_busy())
    {
        match events.recv_timeout(TICK) {
            Err(_) => continue,
            Ok(Event::Input(Input::Key('q'))) => break,
            Ok(Event::Input(Input::Key(key))) => watch.press(key),
            Ok(Event::Input(Input::Scroll(lines))) => {
                watch.state.top = Some(terminal.top().saturating_add_signed(lines));
            }
            Ok(Event::Input(Input::Resized)) => {}
            Ok(Event::Input(Input::Ended)) => has_input = false,
            Ok(Event::Saved(jobs)) => watch.follow_save(&jobs),
            Ok(Event::News(job, news)) if watch.worker.is_latest(job) => watch.hear(news),
            Ok(Event::News(..)) => continue,
        }
        drawn = terminal.show(&watch.state.page(course), watch.state.top);
    }

    drop(terminal);
    if let (Some(position), Some(grade)) = (watch.state.stage, &watch.state.grade) {
        let (stage, score) = (course.stages[position].id(), grade.card.fraction());
        say!("Stage {stage}: {score}. Run `cargo kit` to go on.");
    }
    watch.worker.stop();
    match drawn {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Each file that a student edits, with the job that checks it.
fn watched_files(course: &Course) -> Vec<(PathBuf, Job)> {
    let mut files = Vec::new();
    for (position, stage) in course.stages.iter().enumerate() {
        files.push((stage.student_file(), Job::Grade(position)));
        files.extend(
            stage
                .warm_up_file()
                .map(|file| (file, Job::WarmUp(position))),
        );
    }
    files
}

/// A flag that is raised in place of dying, so that the terminal can be restored.
fn stop_signals() -> Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&flag))?;
    Ok(flag)
}

impl Watch<'_> {
    /// Grades the stage at `position`, in place of whatever was being done.
    fn open(&mut self, position: usize) {
        let is_same = self.state.stage == Some(position);
        self.state = State {
            stage: Some(position),
            grade: self.state.grade.take().filter(|_| is_same),
            ..State::default()
        };
        self.worker.begin(Job::Grade(position));
    }

    /// The student is working on the file that they saved, so that is the one to show.
    fn follow_save(&mut self, jobs: &[Job]) {
        let current = self
            .state
            .stage
            .map(Job::Grade)
            .filter(|job| jobs.contains(job));
        match current.or(jobs.first().copied()) {
            Some(Job::Grade(position)) => self.open(position),
            Some(job @ Job::WarmUp(position)) => {
                self.state = State {
                    stage: Some(position),
                    ..State::default()
                };
                self.worker.begin(job);
            }
            _ => {}
        }
    }

    fn hear(&mut self, news: News) {
        let state = &mut self.state;
        let is_waiting = matches!(state.body, Body::Waiting);
        match news {
            News::Opened(position) => state.stage = Some(position),
            News::Stuck(check) if is_waiting => state.body = Body::Stuck(check),
            News::CompileError(error, advice) if is_waiting => {
                state.body = Body::CompileError(error, advice)
            }
            News::Stuck(_) | News::CompileError(..) => {}
            News::Graded(grade) => {
                (state.grade, state.body) = (Some(*grade), Body::Verdict);
                if std::mem::take(&mut self.owes_hint) {
                    self.press('h');
                }
            }
            News::Clippy(remarks) => state.clippy = remarks,
            News::WarmedUp(outcome) => state.body = Body::WarmUp(outcome),
            News::Listed(table) => state.body = Body::List(table),
            News::Failed(error) => state.body = Body::Trouble(error),
        }
    }

    fn press(&mut self, key: char) {
        let (state, stages) = (&mut self.state, &self.course.stages);
        let position = state.stage.unwrap_or_default();
        state.top = None;
        match (key, &state.body) {
            ('h', Body::Verdict) => {
                let next = |grade| hints::next(self.course, &stages[position], grade);
                state.hint = state.grade.as_ref().map(next);
                state.top = Some(0);
            }
            ('h', _) => self.owes_hint = state.is_busy(),
            ('l', Body::List(_)) => self.open(position),
            ('l', _) => {
                state.body = Body::Waiting;
                self.worker.begin(Job::List);
            }
            ('n', _) => self.open((position + 1) % stages.len()),
            ('c', Body::Verdict) if !state.clippy.is_empty() => state.body = Body::Clippy(0),
            ('c', &Body::Clippy(at)) if at + 1 < state.clippy.len() => {
                state.body = Body::Clippy(at + 1);
            }
            ('c', Body::Clippy(_)) => state.body = Body::Verdict,
            _ => {
                // As along a keyboard's top row, 0 comes after 9.
                if let Some(position) = "1234567890".find(key).filter(|&at| at < stages.len()) {
                    self.open(position);
                }
            }
        }
    }
}
