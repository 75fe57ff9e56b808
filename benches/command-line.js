import { spawnSync } from "node:child_process";
import { median, report } from "./browser/harness.js";

const WORKLOADS = {
  "in order": (size) => [`records=${size}`, ["poll", "write", "commit", "poll", "write", "crash", "start", "poll", "write", "commit"]],
  "every other record lost": (size) => [`records=${size}`, ["poll", "fail", "poll", "write", "commit"]],
  "transactions and compaction": () => ["records=0", ["txn produce key=a", "txn produce event=e40", "txn commit", "poll", "compact"]],
};

/** GNU time gives the peak memory. */
function run(input, flags) {
  const start = performance.now();
  const options = { input, stdio: ["pipe", "ignore", "pipe"] };
  const { status, stderr } = spawnSync("/usr/bin/time", ["-f", "%M", "target/release/offset-lab", "run", ...flags, "-"], options);
  if (status !== 0) throw new Error(String(stderr));
  return { time: performance.now() - start, memory: Number(stderr) / 1000 };
}

for (const [name, workload] of Object.entries(WORKLOADS)) {
  for (const flags of [[], ["--json"]]) {
    const [small, large] = [1000, 10_000].map((size) => {
      const [settings, round] = workload(size);
      const text = [settings, ...Array.from({ length: size }, (_, index) => round[index % round.length])].join("\n");
      const runs = Array.from({ length: 7 }, () => run(text, flags));
      return { time: median(runs.map((run) => run.time)), memory: median(runs.map((run) => run.memory)) };
    });
    report(`${["run", ...flags].join(" ")}, ${name}, 10,000 steps`, large.time, "ms");
    report("  time against 1,000 steps", large.time / small.time, "x", 12);
    report("  memory against 1,000 steps", large.memory / small.memory, "x", 12);
  }
}
