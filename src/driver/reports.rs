//! The reports of `--mlir-timing` and `--mlir-pass-statistics`, in LLVM's layout.

use std::fmt::Write;
use std::time::{Duration, Instant};

use super::flags::ReportFormat;
use crate::pass::{Nest, Step};

const RULE: &str = "===-------------------------------------------------------------------------===";

/// The time of the stages outside the pipeline, summed over chunks.
pub struct Timing {
    start: Instant,
    pub reading: Duration,
    pub printing: Duration,
    /// To LLVM IR, if that was done.
    pub translating: Option<Duration>,
}

struct Row {
    name: String,
    time: Duration,
    parts: Vec<Row>,
}

impl Timing {
    pub fn start() -> Self {
        Self { start: Instant::now(), reading: Duration::ZERO, printing: Duration::ZERO, translating: None }
    }

    pub fn add(&mut self, other: &Self) {
        self.reading += other.reading;
        self.printing += other.printing;
        self.translating = [self.translating, other.translating].into_iter().flatten().reduce(Duration::saturating_add);
    }

    pub fn report(&self, pipeline: Option<&Nest>, format: ReportFormat) -> String {
        let total = self.start.elapsed();
        let leaf = |name: &str, time| Row { name: name.to_owned(), time, parts: Vec::new() };
        let mut rows = vec![leaf("Parser", self.reading)];
        rows.extend(pipeline.map(rows_of).unwrap_or_default());
        rows.push(leaf("Output", self.translating.unwrap_or(self.printing)));
        if self.translating.is_some() {
            // `mlir-translate` has this one row, with the others within it.
            let time = rows.iter().map(|row| row.time).sum();
            rows = vec![Row { name: "Translate MLIR to LLVMIR".to_owned(), time, parts: rows }];
        }
        let rest = leaf("Rest", total.saturating_sub(rows.iter().map(|row| row.time).sum()));
        let totals = [rest, leaf("Total", total)];
        let mut out = String::new();
        match format {
            ReportFormat::Text => {
                out = heading("Execution time report");
                let _ = writeln!(out, "  Total Execution Time: {:.4} seconds\n", total.as_secs_f64());
                out.push_str("  ----Wall Time----  ----Name----\n");
                rows.iter().chain(&totals).for_each(|row| row.write_text(total, 0, &mut out));
            }
            ReportFormat::Json => {
                out.push_str("[\n");
                rows.iter().for_each(|row| row.write_json(total, 0, &mut out));
                let _ = writeln!(out, "{}}},\n{}}}\n]", totals[0].json_fields(total), totals[1].json_fields(total));
            }
        }
        out
    }
}

fn rows_of(nest: &Nest) -> Vec<Row> {
    let row = |step: &Step| match step {
        Step::Pass(pass) => Row { name: pass.info().title.to_owned(), time: pass.elapsed(), parts: Vec::new() },
        Step::Nest(inner) => {
            let parts = rows_of(inner);
            Row { name: format!("'{}' Pipeline", inner.anchor), time: parts.iter().map(|row| row.time).sum(), parts }
        }
    };
    nest.steps.iter().map(row).collect()
}

impl Row {
    fn seconds_and_percent(&self, total: Duration) -> (f64, f64) {
        (self.time.as_secs_f64(), 100.0 * self.time.div_duration_f64(total.max(Duration::from_nanos(1))))
    }

    fn write_text(&self, total: Duration, indent: usize, out: &mut String) {
        let (seconds, percent) = self.seconds_and_percent(total);
        let _ = writeln!(out, "  {seconds:8.4} ({percent:5.1}%)  {:indent$}{}", "", self.name);
        self.parts.iter().for_each(|part| part.write_text(total, indent + 2, out));
    }

    fn write_json(&self, total: Duration, indent: usize, out: &mut String) {
        let _ = writeln!(out, "{:indent$}{}, \"passes\": [", "", self.json_fields(total));
        self.parts.iter().for_each(|part| part.write_json(total, indent + 2, out));
        let _ = writeln!(out, "{:indent$}{{}}]}},", "");
    }

    fn json_fields(&self, total: Duration) -> String {
        let (seconds, percent) = self.seconds_and_percent(total);
        format!(r#"{{"wall": {{"duration": {seconds:8.4}, "percentage": {percent:5.1}}}, "name": "{}""#, self.name)
    }
}

pub fn statistics(pipeline: Option<&Nest>) -> String {
    let mut out = heading("Pass statistics report");
    pipeline.into_iter().for_each(|nest| write_statistics(nest, 0, &mut out));
    out + "\n"
}

fn write_statistics(nest: &Nest, indent: usize, out: &mut String) {
    for step in &nest.steps {
        match step {
            Step::Pass(pass) => {
                let _ = writeln!(out, "{:indent$}{}", "", pass.info().title);
                for (name, summary, count) in pass.statistics() {
                    let _ = writeln!(out, "{:indent$}  (S) {count} {name} - {summary}", "");
                }
            }
            Step::Nest(inner) => {
                let _ = writeln!(out, "{:indent$}'{}' Pipeline", "", inner.anchor);
                write_statistics(inner, indent + 2, out);
            }
        }
    }
}

fn heading(title: &str) -> String {
    format!("{RULE}\n{:25}... {title} ...\n{RULE}\n", "")
}
