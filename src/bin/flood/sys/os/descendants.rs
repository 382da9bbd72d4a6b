//! The processes that descend from one, as Linux's `/proc` shows them. Elsewhere, none.

use super::{Snapshot, Usage};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Linux reports times in this unit, whatever its own tick.
const TICK: Duration = Duration::from_millis(10);

/// A line of `/proc/ID/stat`.
pub struct Status {
    pub id: u32,
    parent: u32,
    is_busy: bool,
    cpu: Duration,
}

/// Leaves out the process `except`, and those that descend from it.
pub fn descendants(ancestor: u32, except: Option<u32>) -> Vec<Status> {
    let mut others = Vec::from_iter(statuses("/proc".into()).filter(|it| Some(it.id) != except));
    let mut found = Vec::new();
    let mut parents = vec![ancestor];
    while let Some(parent) = parents.pop() {
        let children: Vec<Status>;
        (children, others) = others.into_iter().partition(|process| process.parent == parent);
        parents.extend(children.iter().map(|child| child.id));
        found.extend(children);
    }
    found
}

/// The time is the total so far. The memory is what they hold now.
pub fn snapshot(processes: Vec<Status>) -> Snapshot {
    let mut seen = Snapshot::default();
    for Status { id, cpu, .. } in processes {
        let folder = Path::new("/proc").join(id.to_string());
        seen.is_busy |= statuses(folder.join("task")).any(|thread| thread.is_busy);
        seen.usage = seen.usage.with(Usage { cpu, memory: resident(&folder).unwrap_or(0) });
    }
    seen
}

fn statuses(folder: PathBuf) -> impl Iterator<Item = Status> {
    let is_process =
        |entry: &fs::DirEntry| entry.file_name().to_string_lossy().parse::<u32>().is_ok();
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(is_process).filter_map(|entry| status(&entry.path()))
}

fn status(folder: &Path) -> Option<Status> {
    let line = fs::read(folder.join("stat")).ok()?;
    let line = String::from_utf8_lossy(&line);
    // The name, in brackets, may hold anything. The state is the first field after it.
    let fields: Vec<&str> = line.rsplit_once(") ")?.1.split(' ').collect();
    // User and system time: its own, then that of the children it has waited for.
    let ticks: u32 = fields.get(11..15)?.iter().filter_map(|field| field.parse::<u32>().ok()).sum();
    Some(Status {
        id: line.split(' ').next()?.parse().ok()?,
        parent: fields[1].parse().ok()?,
        is_busy: fields[0] == "R",
        cpu: TICK * ticks,
    })
}

fn resident(folder: &Path) -> Option<u64> {
    let status = fs::read(folder.join("status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let kilobytes: u64 =
        status.split_once("\nVmRSS:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes << 10)
}
