/// What `flood test` printed, cut down to each failed case once, however many variants failed it.
/// A report with no such case, as for a compile error, stays whole.
fn brief(report: &str) -> String {
    let mut seen = std::collections::BTreeSet::new();
    let mut kept = Vec::new();
    let mut lines = report.lines().peekable();
    while let Some(row) = lines.next() {
        let is_detail = |line: &&str| line.is_empty() || line.starts_with(' ');
        let details: Vec<&str> = std::iter::from_fn(|| lines.next_if(is_detail)).collect();
        let mut cells = row.split("  ").map(str::trim);
        let is_failure = matches!(cells.next(), Some("WA" | "TLE" | "MLE" | "RE" | "??"));
        if is_failure && seen.insert(cells.next()) {
            let is_again = |line: &&&str| line.starts_with("    again: ");
            let is_reason = |line: &&&str| !is_again(line) && !matches!(line.trim(), "" | "input:");
            kept.push(row);
            kept.extend(details.iter().take_while(is_reason).take(6));
            kept.extend(details.iter().find(is_again));
        }
    }
    if kept.is_empty() {
        kept.push(report);
    }
    kept.join("\n")
}
