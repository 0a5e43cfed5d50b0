//! `cargo kit watch`: save a file, see the verdict.

mod page;
mod saves;
mod state;
mod terminal;
mod worker;

use std::io::ErrorKind;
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
    /// The files of the stages at these positions were saved.
    Saved(Vec<usize>),
    /// News of the job with this number.
    News(u64, News),
}

struct Watch<'a> {
    course: &'a Course,
    worker: Worker,
    state: State,
}

pub fn run(course: &Course, stage: Option<&Stage>, poll: bool) -> Result<()> {
    let told_to_stop = stop_signals()?;
    let (sender, events) = mpsc::channel();
    // Once the watch has ended nobody listens, and nothing is lost.
    let send = move |event| drop(sender.send(event));
    let (saved, news) = (send.clone(), send.clone());
    let files = course.stages.iter().map(Stage::student_file).collect();
    saves::watch(files, poll, move |stages| saved(Event::Saved(stages)));
    let mut terminal = Terminal::open(move |input| send(Event::Input(input)))?;
    let mut watch = Watch {
        course,
        worker: Worker::start(course.clone(), move |job, it| news(Event::News(job, it))),
        state: State::default(),
    };
    match stage {
        Some(stage) => watch.open(course.position(stage)),
        None => watch.worker.begin(Job::OpenFirstUnfinished),
    }

    let mut drawn = terminal.show(&watch.state.page(course));
    while drawn.is_ok() && !told_to_stop.load(Ordering::Relaxed) {
        match events.recv_timeout(TICK) {
            Err(_) => continue,
            Ok(Event::Input(Input::Key('q'))) => break,
            Ok(Event::Input(Input::Key(key))) => watch.press(key),
            Ok(Event::Input(Input::Resized)) => {}
            Ok(Event::Saved(stages)) => watch.follow_save(&stages),
            Ok(Event::News(job, news)) if watch.worker.is_latest(job) => watch.hear(news),
            Ok(Event::News(..)) => continue,
        }
        drawn = terminal.show(&watch.state.page(course));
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
    fn follow_save(&mut self, saved: &[usize]) {
        let current = self.state.stage.filter(|open| saved.contains(open));
        if let Some(position) = current.or(saved.first().copied()) {
            self.open(position);
        }
    }

    fn hear(&mut self, news: News) {
        let state = &mut self.state;
        match news {
            News::Opened(position) => state.stage = Some(position),
            News::Stuck(check) if matches!(state.body, Body::Waiting) => {
                state.body = Body::Stuck(check);
            }
            News::Stuck(_) => {}
            News::Graded(grade) => (state.grade, state.body) = (Some(grade), Body::Verdict),
            News::Advice(advice) => state.advice = advice,
            News::Listed(table) => state.body = Body::List(table),
            News::Failed(error) => state.body = Body::Trouble(error),
        }
    }

    fn press(&mut self, key: char) {
        let (state, stages) = (&mut self.state, &self.course.stages);
        let position = state.stage.unwrap_or_default();
        match (key, &state.body) {
            ('h', Body::Verdict) => {
                let next = |grade| hints::next(self.course, &stages[position], grade);
                state.hint = state.grade.as_ref().map(next);
            }
            ('l', Body::List(_)) => self.open(position),
            ('l', _) => {
                state.body = Body::Waiting;
                self.worker.begin(Job::List);
            }
            ('n', _) => self.open((position + 1) % stages.len()),
            ('c', Body::Verdict) if !state.advice.is_empty() => state.body = Body::Advice(0),
            ('c', &Body::Advice(at)) if at + 1 < state.advice.len() => {
                state.body = Body::Advice(at + 1);
            }
            ('c', Body::Advice(_)) => state.body = Body::Verdict,
            _ => {
                let number = key.to_digit(10).unwrap_or_default() as usize;
                if (1..=stages.len()).contains(&number) {
                    self.open(number - 1);
                }
            }
        }
    }
}
