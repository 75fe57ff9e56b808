//! A child process that answers one line for each line it is sent.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, bail};

/// Longer than any wait inside a child, so that the child gets to say what it waited for.
const REPLY_PATIENCE: Duration = Duration::from_secs(180);

/// Dropping it sends SIGKILL. Each child also exits when its input closes, so none outlives the driver.
pub struct Peer {
    child: Child,
    requests: ChildStdin,
    replies: Receiver<String>,
}

pub struct Reply(BTreeMap<String, String>);

impl Peer {
    pub fn spawn(mut command: Command, log: &Path) -> Result<Peer> {
        let log = File::options().create(true).append(true).open(log)?;
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(log)
            .spawn()
            .with_context(|| format!("cannot run {}", command.get_program().display()))?;
        let requests = child.stdin.take().context("no input pipe")?;
        let output = BufReader::new(child.stdout.take().context("no output pipe")?);
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Ok(Peer { child, requests, replies })
    }

    pub fn ask(&mut self, request: &str) -> Result<Reply> {
        self.requests.write_all(format!("{request}\n").as_bytes())?;
        let line =
            self.replies.recv_timeout(REPLY_PATIENCE).with_context(|| format!("no reply to `{request}`"))?;
        if let Some(fault) = line.strip_prefix("fault ") {
            bail!("`{request}` failed: {fault}");
        }
        let pairs = line.split(' ').filter_map(|word| word.split_once('='));
        Ok(Reply(pairs.map(|(key, value)| (key.to_owned(), value.to_owned())).collect()))
    }

    pub fn has_exited(&mut self) -> Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // Both fail only for a child that is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Reply {
    /// `None` where the key is missing or its value is `none`.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str).filter(|value| *value != "none")
    }

    pub fn is(&self, key: &str) -> bool {
        self.get(key) == Some("true")
    }

    pub fn list(&self, key: &str) -> impl Iterator<Item = &str> {
        self.get(key).into_iter().flat_map(|items| items.split(','))
    }

    pub fn number(&self, key: &str) -> Result<u64> {
        Ok(self.get(key).with_context(|| format!("the reply has no {key}"))?.parse()?)
    }
}
