import { type ChildProcess, fork } from "node:child_process";
import { getPriority, setPriority } from "node:os";
import type { FileKind } from "@lbl/domain/mesh/read/file-kind";
import { ShopError } from "@lbl/domain/values/shop-error";
import { Mutex } from "async-mutex";
import type { Report, Result, Task } from "./protocol";

export interface MeasurerLimits {
  /** Files that may be waiting or under way. */
  queue: number;
  timeMs: number;
  memoryBytes: number;
  /** How long the process is kept for a next file. */
  idleMs: number;
}

export interface Finding extends Result {
  kind: FileKind;
}

/** Shoppers' pages come first, yet a busy shop still leaves it a fair share. */
const NICENESS = 5;

const busy = (): ShopError =>
  new ShopError("busy", "We are measuring many files just now. Please try again in a moment.", {
    retryAfterSeconds: 10,
  });

/**
 * Measures one file at a time in a process of its own, started on demand. Unlike a thread, a
 * process gives all its memory back when it ends, and cannot take the shop down by running out.
 */
export class Measurer {
  readonly #script: string;
  readonly #limits: MeasurerLimits;
  readonly #turns = new Mutex();
  #queued = 0;
  #child: ChildProcess | undefined;
  #idle: NodeJS.Timeout | undefined;

  constructor(script: string, limits: MeasurerLimits) {
    this.#script = script;
    this.#limits = limits;
  }

  /**
   * Throws a ShopError for a file that is damaged or past a limit, and when the queue is full.
   * `fetchFile` runs only once the task has a place, so that the queue bounds the copies too.
   */
  async measure(task: Task, fetchFile?: () => Promise<void>): Promise<Finding> {
    if (this.#queued >= this.#limits.queue) throw busy();
    this.#queued++;
    clearTimeout(this.#idle);
    try {
      await fetchFile?.();
      return await this.#turns.runExclusive(() => this.#run(task));
    } finally {
      if (--this.#queued === 0) {
        this.#idle = setTimeout(() => this.#stop(), this.#limits.idleMs).unref();
      }
    }
  }

  #run(task: Task): Promise<Finding> {
    const child = (this.#child ??= this.#start());
    return new Promise((resolve, reject) => {
      let kind: FileKind | undefined;
      let isStep = false;
      const finish = (result: Result, failure: Error = busy()): void => {
        clearTimeout(deadline);
        child.off("message", hear).off("exit", giveUp).off("error", giveUp);
        // Open CASCADE keeps the memory that it took, which would count against the next file.
        if (isStep && !task.packed) this.#stop();
        if (kind) resolve({ kind, ...result });
        else reject(failure);
      };
      const giveUp = (): void => {
        this.#stop();
        finish({ measurement: null });
      };
      const hear = (report: Report): void => {
        if ("kind" in report) [kind, isStep] = [report.kind, report.kind === "step"];
        else if ("measurement" in report) finish(report);
        else {
          kind = undefined;
          finish({ measurement: null }, new ShopError(report.refusal.code, report.refusal.message));
        }
      };
      const deadline = setTimeout(giveUp, this.#limits.timeMs);
      child.on("message", hear).on("exit", giveUp).on("error", giveUp).send(task);
    });
  }

  #start(): ChildProcess {
    // It reads strangers' files, so it is given none of the shop's secrets.
    const child = fork(this.#script, [String(this.#limits.memoryBytes)], {
      env: {},
      execArgv: [],
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    const forget = (): void => {
      if (this.#child === child) this.#child = undefined;
    };
    if (child.pid) setPriority(child.pid, Math.max(getPriority(), NICENESS));
    return child.on("exit", forget).on("error", forget);
  }

  #stop(): void {
    this.#child?.kill("SIGKILL");
    this.#child = undefined;
  }
}
