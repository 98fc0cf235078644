import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { readFailure } from "./send-failure";
import { sendMail } from "./smtp";

type Fault = (socket: Socket, passDeadline: () => void) => void;

/** Sends through a server that behaves until it hears a line that starts with `at`. */
async function failureOf(at: string, fault: Fault): Promise<{ remedy: string; reason: string }> {
  const deadline = new AbortController();
  const server = createServer((socket) => {
    let inData = false;
    socket.write("220 ready\r\n");
    createInterface(socket)
      .on("error", () => socket.destroy())
      .on("line", (line) => {
        if (line.startsWith(at)) fault(socket, () => deadline.abort());
        else if (!inData) socket.write(line === "DATA" ? "354 go on\r\n" : "250 ok\r\n");
        inData ||= line === "DATA";
      });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `smtp://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const mail = { from: "shop@example.com", to: "buyer@example.com", text: "Hello" };
  return sendMail({ url, name: "shop.example.com" }, mail, deadline.signal).then(
    () => ({ remedy: "none", reason: "It was sent." }),
    readFailure,
  );
}

const FAULTS = {
  drips: (socket, passDeadline) => socket.write("250-wait\r\n", passDeadline),
  "is silent": (_, passDeadline) => passDeadline(),
  "hangs up": (socket) => socket.destroy(),
  "says 451": (socket) => socket.write("451 later\r\n"),
  "says 554": (socket) => socket.write("554 never\r\n"),
} satisfies Record<string, Fault>;

test.each([
  ["drips", "EHLO", "retry", "took too long"],
  ["is silent", "DATA", "retry", "took too long"],
  ["hangs up", "DATA", "retry", "could not be reached"],
  ["drips", ".", "unsure", "may have arrived"],
  ["is silent", ".", "unsure", "may have arrived"],
  ["hangs up", ".", "unsure", "may have arrived"],
  ["says 451", ".", "retry", "451 later"],
  ["says 554", ".", "stop", "554 never"],
] as const)("a server that %s after %j means %s", async (fault, at, remedy, words) => {
  const failure = await failureOf(at, FAULTS[fault]);
  expect(failure.remedy).toBe(remedy);
  expect(failure.reason).toContain(words);
});
