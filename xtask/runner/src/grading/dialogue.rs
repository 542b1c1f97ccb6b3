//! Passes text between a program and its interactor, and keeps a copy.

use crate::excerpt::excerpt;
use crate::run::OUTPUT_LIMIT;
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Program,
    Interactor,
}

/// What both sides have written. Clones share it.
#[derive(Clone)]
pub struct Dialogue(Arc<Mutex<Record>>);

#[derive(Default)]
struct Record {
    /// The bytes of each side.
    streams: [Vec<u8>; 2],
    /// Both streams in the order written, each line after its side's name.
    transcript: Vec<u8>,
    /// The side whose line is unfinished in the transcript.
    unfinished: Option<Side>,
    /// The sides whose output has ended, in that order.
    closed: Vec<Side>,
    /// Whether the transcript is printed as it grows.
    is_live: bool,
}

impl Dialogue {
    pub fn new(is_live: bool) -> Dialogue {
        Dialogue(Arc::new(Mutex::new(Record { is_live, ..Record::default() })))
    }

    /// Starts a thread that copies what `side` writes from `from` to `to`. Once the other side has
    /// gone it goes on reading, so that neither is killed for writing to a closed pipe.
    pub fn relay(&self, side: Side, mut from: PipeReader, mut to: PipeWriter) -> io::Result<()> {
        let dialogue = self.clone();
        let copy = move || {
            let mut buffer = vec![0; 1 << 16];
            while dialogue.written(side) <= OUTPUT_LIMIT {
                match from.read(&mut buffer) {
                    Err(error) if error.kind() == ErrorKind::Interrupted => {}
                    Ok(0) | Err(_) => break,
                    Ok(length) => {
                        dialogue.record().add(side, &buffer[..length]);
                        let _ = to.write_all(&buffer[..length]);
                    }
                }
            }
            // Before `to` closes, so that the other side cannot react first.
            dialogue.record().closed.push(side);
        };
        std::thread::Builder::new().spawn(copy).map(drop)
    }

    /// How many bytes `side` has written.
    pub fn written(&self, side: Side) -> u64 {
        self.record().streams[side as usize].len() as u64
    }

    pub fn stream(&self, side: Side) -> Vec<u8> {
        self.record().streams[side as usize].clone()
    }

    pub fn first_to_quit(&self) -> Option<Side> {
        self.record().closed.first().copied()
    }

    /// Whether all that was written has been recorded.
    pub fn is_over(&self) -> bool {
        self.record().closed.len() == 2
    }

    /// Its start and its end, for a report, unless it has been printed already.
    pub fn shown(&self) -> String {
        let record = self.record();
        match excerpt(&record.transcript) {
            lines if lines.is_empty() => "dialogue: neither side wrote anything\n".into(),
            _ if record.is_live => String::new(),
            lines => format!("dialogue:\n{lines}"),
        }
    }

    fn record(&self) -> MutexGuard<'_, Record> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Record {
    fn add(&mut self, side: Side, bytes: &[u8]) {
        self.streams[side as usize].extend_from_slice(bytes);
        let start = self.transcript.len();
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.unfinished != Some(side) {
                self.transcript.extend(self.unfinished.map(|_| b'\n'));
                self.transcript.extend_from_slice(match side {
                    Side::Program => b"  program:    ",
                    Side::Interactor => b"  interactor: ",
                });
            }
            self.transcript.extend_from_slice(line);
            self.unfinished = (!line.ends_with(b"\n")).then_some(side);
        }
        if self.is_live {
            let _ = io::stdout()
                .write_all(&self.transcript[start..])
                .and_then(|()| io::stdout().flush());
        }
    }
}
