import { type Answer, requestFor } from "@lbl/domain/api/calls";
import type { Upload } from "@lbl/domain/quote/upload-schemas";
import type { ErrorBody } from "@lbl/domain/values/shop-error";
import { StoreError } from "./store-error.ts";

interface Sending {
  publishableKey: string;
  /** From 0 to 1. */
  onProgress: (share: number) => void;
  signal: AbortSignal;
}

/** With XMLHttpRequest, because fetch does not say how much has been sent. */
export function sendFile(file: File, sending: Sending): Promise<Upload> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    const { method, url } = requestFor("POST /store/uploads", { body: { file } });
    request.open(method, url);
    request.setRequestHeader("x-publishable-api-key", sending.publishableKey);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => sending.onProgress(loaded / total);
    request.onloadend = () => {
      // The backend shapes its replies with the same types. Anything but JSON reads as null.
      const answer = (request.response ?? {}) as Partial<ErrorBody & Answer<"POST /store/uploads">>;
      if (answer.upload) resolve(answer.upload);
      else reject(new StoreError(request.status, answer));
    };
    sending.signal.onabort = () => request.abort();
    const body = new FormData();
    body.set("file", file);
    request.send(body);
  });
}
