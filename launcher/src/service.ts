import type { ChildProcess } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { endChild } from "../bootstrap/child.mjs";
import { messageOf, Refusal, say } from "../bootstrap/report.mjs";
import { stopping, untilStopping } from "../bootstrap/stop.mjs";

export interface Program {
  /** As it starts a sentence: "The backend". */
  title: string;
  stopSignal: NodeJS.Signals;
  launch(): ChildProcess | Promise<ChildProcess>;
  /** Resolves once it serves. It need not settle if the program ends first. */
  ready(child: ChildProcess): Promise<unknown>;
}

const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 30_000;
/** A program that has run this long counts as well again, and its next restart is prompt. */
const STEADY_MS = 60_000;

/** Keeps one program running, restarting it after a crash with a growing delay. */
export class Service {
  readonly #program: Program;
  readonly #onRestart: () => void;
  #child: ChildProcess | null = null;
  #wanted = new AbortController();
  #supervision: Promise<void> = Promise.resolve();

  constructor(program: Program, onRestart: () => void = () => {}) {
    this.#program = program;
    this.#onRestart = onRestart;
  }

  get pid(): number {
    return this.#child?.pid ?? 0;
  }

  /** A failure here is reported, not retried: what cannot start once will not start twice. */
  async start(): Promise<void> {
    stopping.throwIfAborted();
    this.#wanted = new AbortController();
    const wanted = AbortSignal.any([this.#wanted.signal, stopping]);
    const launched = await Promise.race([this.#launch(wanted), untilStopping()]);
    if (!launched) throw new Refusal(`${this.#program.title} was stopped while it was starting.`);
    this.#supervision = this.#supervise(launched.ended, wanted);
  }

  async stop(): Promise<void> {
    this.#wanted.abort();
    if (this.#child) await endChild(this.#child, this.#program.stopSignal);
    await this.#supervision;
  }

  async #launch(wanted: AbortSignal): Promise<{ ended: Promise<string> }> {
    const child = await this.#program.launch();
    this.#child = child;
    const ended = new Promise<string>((resolve) => {
      child.on("error", (error) => resolve(error.message));
      child.once("exit", (code, signal) => resolve(signal ?? `exit code ${code}`));
    });
    if (wanted.aborted) await endChild(child, this.#program.stopSignal);
    const cause = await Promise.race([this.#program.ready(child).then(() => null), ended]);
    if (cause) {
      throw new Refusal(`${this.#program.title} could not start (${cause}). See the lines above.`);
    }
    return { ended };
  }

  async #supervise(firstEnd: Promise<string>, wanted: AbortSignal): Promise<void> {
    let ended: Promise<string> | null = firstEnd;
    let fault = "";
    for (let delay = FIRST_DELAY_MS; ; delay = Math.min(delay * 2, LONGEST_DELAY_MS)) {
      const since = Date.now();
      if (ended) fault = `${this.#program.title} stopped (${await ended}).`;
      if (wanted.aborted) return;
      if (Date.now() - since > STEADY_MS) delay = FIRST_DELAY_MS;
      say(`${fault} Restarting it in ${delay / 1000} s…`);
      ended = null;
      try {
        await sleep(delay, undefined, { signal: wanted });
        ({ ended } = await this.#launch(wanted));
        this.#onRestart();
        say(`${this.#program.title} is running again.`);
      } catch (error) {
        fault = messageOf(error);
      }
    }
  }
}
