import { once } from "node:events";

const controller = new AbortController();

/** Aborts when the launcher has been asked to stop. Everything slow gives way to it. */
export const stopping = controller.signal;

/** @returns {void} */
export function listenForStop() {
  const stop = () => controller.abort();
  // A repeat changes nothing: one Ctrl-C arrives twice, from the terminal and from npm.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
  // A closed terminal or pipe must not cut the shutdown short.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

  if (process.channel) {
    process.once("disconnect", stop);
    process.channel.unref();
  } else if (process.env.npm_lifecycle_event) {
    // npm cannot pass on a SIGKILL, and whoever sent it meant the shop.
    const npm = process.ppid;
    setInterval(() => process.ppid !== npm && stop(), 500).unref();
  }
}

const stopped = once(stopping, "abort");

/** @returns {Promise<void>} */
export async function untilStopping() {
  await stopped;
}
