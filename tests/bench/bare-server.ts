// The yardstick for pages: node:http and nothing else, sending the answer that its parent gives it.
import { createServer } from "node:http";

process.once("message", ({ headers, body }: any) => {
  const server = createServer((_request, response) => response.writeHead(200, headers).end(body));
  server.listen(0, "127.0.0.1", () => process.send!(server.address()));
});
process.once("disconnect", () => process.exit());
