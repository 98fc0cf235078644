/** A write that may be sent again, as after a lost reply. */
export interface SentRequest {
  /** What it is for, such as `refund LBL-K7MQQ`. Ids in different scopes never meet. */
  scope: string;
  /** Without one, nothing is remembered. */
  request_id?: string;
  /** As parsed, so that `199` and `"199,00"` are the same request. */
  body: unknown;
}

/** What a request did. */
export interface Outcome {
  /** Of what it made or changed. */
  id: string;
  /** A sentence for whoever sends the id again with another body. */
  summary: string;
}
