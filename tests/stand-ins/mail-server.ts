import { once } from "node:events";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { freePort } from "../../launcher/src/ports.ts";

export const MAIL_PASSWORD = "m@il-s3cret/word";

const refusal = (responseCode: number, text: string) =>
  Object.assign(new Error(text), { responseCode });

/** A real SMTP server on loopback, which can go down and come back on the same port. */
export async function startMailServer() {
  const port = await freePort();
  let server: any;
  const mail = {
    env: { SMTP_URL: `smtp://shop:${encodeURIComponent(MAIL_PASSWORD)}@127.0.0.1:${port}` },
    received: [] as any[],
    /** Addresses to refuse, with the reply code. */
    refused: new Map<string, number>(),
    refusesLogin: false,
    /** Addresses whose messages are taken and never confirmed. */
    silentFor: new Set<string>(),
    to: (address: string) => mail.received.filter(({ envelope }) => envelope.includes(address)),
    async start() {
      server = new SMTPServer({
        disabledCommands: ["STARTTLS"],
        allowInsecureAuth: true,
        disableReverseLookup: true,
        closeTimeout: 100,
        onAuth({ password }, _, done) {
          if (password === MAIL_PASSWORD && !mail.refusesLogin) return done(null, { user: "shop" });
          done(refusal(535, `No such login: ${password}`));
        },
        onRcptTo({ address }, _, done) {
          const code = mail.refused.get(address);
          done(code ? refusal(code, "Mailbox unavailable") : undefined);
        },
        async onData(stream, session, done) {
          const envelope = session.envelope.rcptTo.map(({ address }) => address);
          // A shop that is killed may break off in the middle of a message.
          const message = await simpleParser(stream).catch(() => null);
          if (message)
            mail.received.push({ ...message, envelope, greeting: session.hostNameAppearsAs });
          if (!envelope.some((address) => mail.silentFor.has(address))) done();
        },
      });
      // A shop that is killed drops its connection.
      server.on("error", () => {});
      await once(server.listen(port, "127.0.0.1"), "listening");
    },
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
  await mail.start();
  return mail;
}
