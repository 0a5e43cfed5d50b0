//! Running a program that may never end, never stop printing, or leave others behind.

use std::io::{self, PipeReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(20);
/// A program that sleeps or waits uses no processor time, so the clock limits it too, loosely
/// enough that a busy machine does not reach the limit.
const CLOCK_ALLOWANCE: u32 = if cfg!(target_os = "linux") { 15 } else { 4 };

/// How programs are started and called off.
pub trait Launcher: Sync {
    /// Starts `command`.
    fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    /// Whether the result is no longer wanted.
    fn is_cancelled(&self) -> bool {
        false
    }
}

/// Starts programs as they are, and lets them finish.
pub struct Direct;

impl Launcher for Direct {}

/// What a program may use.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// Processor time, which is the same on a busy machine. It is measured on Linux.
    pub time: Duration,
    /// Resident memory in bytes. It is measured on Linux.
    pub memory: u64,
    /// Output in bytes.
    pub output: usize,
    /// How many bytes to keep from the start of the output, and again from its end.
    pub kept: usize,
}

/// How a program came to an end.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum End {
    /// By itself.
    Exited(ExitStatus),
    /// It was stopped for taking too long.
    OutOfTime,
    /// It was stopped by the clock, and had hardly used the processor. Only Linux tells this.
    Waiting,
    /// It was stopped for holding too much memory.
    OutOfMemory,
    /// It was stopped for printing too much.
    TooMuchOutput,
}

/// A program's end and its output, with standard output and standard error as one.
#[derive(Debug)]
pub struct Finished {
    /// How it ended.
    pub end: End,
    /// The start and the end of the output. The middle of a long output is left out.
    pub output: String,
    /// The size of the whole output, in bytes.
    pub printed: usize,
}

#[derive(Default)]
struct Capture {
    bytes: Vec<u8>,
    total: usize,
}

/// Runs `command` with `input`, within `limits`. If it leads a process group, the whole group is
/// ended with it. A cancelled run is an error of the kind `Interrupted`.
pub fn supervise(
    command: Command,
    input: &str,
    limits: Limits,
    launcher: &dyn Launcher,
) -> io::Result<Finished> {
    let (mut child, reader) = start(command, launcher)?;
    #[cfg(windows)]
    let _job = end_with_us(&child);
    if let Some(mut stdin) = child.stdin.take() {
        // A program that has already ended will be judged by its output.
        let _ = stdin.write_all(input.as_bytes());
    }

    let capture = Arc::new(Mutex::new(Capture::default()));
    let (reading, closed) = mpsc::channel::<()>();
    let shared = Arc::clone(&capture);
    thread::spawn(move || {
        collect(reader, &shared, limits);
        drop(reading);
    });

    let printed = || capture.lock().expect("the reader does not panic").total;
    let started = Instant::now();
    let end = loop {
        if closed.recv_timeout(POLL) == Err(RecvTimeoutError::Disconnected) {
            // The output closes a moment before the process can be waited for.
            thread::sleep(Duration::from_micros(200));
        }
        if printed() > limits.output {
            break Ok(End::TooMuchOutput);
        }
        if let Some(status) = child.try_wait().transpose() {
            break status.map(End::Exited);
        }
        if launcher.is_cancelled() {
            break Err(io::ErrorKind::Interrupted.into());
        }
        let used = usage(&child);
        let (time, memory) = used.unwrap_or_default();
        let is_late = started.elapsed() > limits.time * CLOCK_ALLOWANCE;
        if is_late && used.is_some() && time < limits.time / 10 {
            break Ok(End::Waiting);
        }
        if is_late || time > limits.time {
            break Ok(End::OutOfTime);
        }
        if memory > limits.memory {
            break Ok(End::OutOfMemory);
        }
    };
    stop(&mut child);
    let end = end?;

    // Only a process that has left the group can still hold the pipe open.
    let _ = closed.recv_timeout(Duration::from_secs(5));
    let capture = capture.lock().expect("the reader does not panic");
    Ok(Finished {
        end,
        output: String::from_utf8_lossy(&capture.bytes).into_owned(),
        printed: capture.total,
    })
}

/// Starts `command`, with both of its outputs on one pipe.
fn start(mut command: Command, launcher: &dyn Launcher) -> io::Result<(Child, PipeReader)> {
    // On macOS a new pipe can be inherited for a moment, so no other program may start meanwhile.
    static STARTING: Mutex<()> = Mutex::new(());
    let _turn = cfg!(target_os = "macos").then(|| STARTING.lock());
    let (reader, writer) = io::pipe()?;
    command.stdin(Stdio::piped());
    command.stdout(writer.try_clone()?).stderr(writer);
    let child = launcher
        .spawn(&mut command)
        .map_err(|error| name_blocker(error, &command))?;
    // The command is dropped here, and with it our copies of the pipe's writing end.
    Ok((child, reader))
}

fn name_blocker(error: io::Error, command: &Command) -> io::Error {
    let blocker = match error.raw_os_error() {
        Some(225 | 226) if cfg!(windows) => "a virus scanner",
        Some(1260 | 4551 | 4556) if cfg!(windows) => "Smart App Control or a security policy",
        _ => return error,
    };
    let program = command.get_program().display();
    io::Error::other(format!(
        "{blocker} blocked {program}, so nothing was graded. Allow programs in the course's \
         target folder in Windows Security, or work in WSL or the dev container"
    ))
}

/// A job object that ends `child`, and all that it starts, when it is dropped or we are killed.
#[cfg(windows)]
fn end_with_us(child: &Child) -> Option<win32job::Job> {
    use std::os::windows::io::AsRawHandle;

    let mut limits = win32job::ExtendedLimitInfo::new();
    limits.limit_kill_on_job_close();
    let job = win32job::Job::create_with_limit_info(&limits).ok()?;
    // It fails for a child that has already ended.
    job.assign_process(child.as_raw_handle() as isize).ok()?;
    Some(job)
}

fn collect(mut reader: PipeReader, capture: &Mutex<Capture>, limits: Limits) {
    let mut buffer = [0; 16 << 10];
    while let Ok(count @ 1..) = reader.read(&mut buffer) {
        let mut capture = capture.lock().expect("the supervisor does not panic");
        capture.total += count;
        capture.bytes.extend_from_slice(&buffer[..count]);
        let length = capture.bytes.len();
        if length > 3 * limits.kept {
            capture.bytes.drain(limits.kept..length - limits.kept);
        }
        if capture.total > limits.output {
            break;
        }
    }
}

fn stop(child: &mut Child) {
    // Each of these fails if there is nothing left to stop, which is the aim.
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
    let _ = child.kill();
    let _ = child.wait();
}

/// The processor time and the resident memory of a process.
#[cfg(target_os = "linux")]
fn usage(child: &Child) -> Option<(Duration, u64)> {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", child.id())).ok()?;
    // proc(5) numbers the fields from 1. The second is the program's name, in brackets.
    let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let (user_ticks, system_ticks, pages) = (field(14)?, field(15)?, field(24)?);
    let millis = (user_ticks + system_ticks) * 1_000 / rustix::param::clock_ticks_per_second();
    let bytes = pages * rustix::param::page_size() as u64;
    Some((Duration::from_millis(millis), bytes))
}

/// Only Linux tells this without `unsafe`. Elsewhere the clock sets the limit.
#[cfg(not(target_os = "linux"))]
fn usage(_: &Child) -> Option<(Duration, u64)> {
    None
}
