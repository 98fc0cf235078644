/**
 * The folders of the domain and of the backend, from the bottom up. A file may import from its own
 * row and from the rows before it. A new folder needs a place here.
 *
 * @type {Record<string, string[][]>}
 */
export const LAYERS = {
  domain: [
    ["values"],
    ["platform"],
    ["mesh"],
    ["gallery"],
    ["catalog"],
    ["custom-print", "pricing"],
    ["line"],
    // An order holds its money, its jobs and its delivery, and the rules of each change the order.
    ["order", "money", "workshop", "delivery"],
    ["statement"],
    ["books"],
    ["report"],
    ["quote", "review"],
    ["instant", "customer"],
    ["alert"],
    ["messages"],
    ["content"],
    ["checkout", "counter"],
    ["tracking"],
    ["quotation"],
    ["feed"],
    ["today", "erasure", "old-site"],
    ["api"],
  ],
  backend: [
    ["service-worker"],
    ["runtime"],
    ["medusa"],
    ["clients"],
    ["modules"],
    ["providers", "links"],
    ["workflows"],
    ["features"],
    ["api", "jobs", "subscribers", "setup"],
    ["server.ts"],
  ],
};
