import { apiUrl, readRefusal, Refusal } from "./request";
import { authorization } from "./token";

export interface Transfer {
  progress: (share: number) => void;
  stop?: AbortSignal;
  headers?: Record<string, string>;
}

/** A PUT that reports the share sent so far, which fetch cannot. */
export function upload<T>(path: string, body: Blob | FormData, transfer: Transfer) {
  const { progress, stop, headers } = transfer;
  const askFirst = (event: Event) => event.preventDefault();
  return new Promise<T>((resolve, reject) => {
    stop?.throwIfAborted();
    const put = new XMLHttpRequest();
    put.open("PUT", apiUrl(path));
    for (const [name, value] of Object.entries({ ...authorization(), ...headers }))
      put.setRequestHeader(name, value);
    put.upload.onprogress = (event) => progress(event.loaded / event.total);
    put.onload = () => {
      if (put.status < 300) resolve(JSON.parse(put.responseText) as T);
      else reject(readRefusal(put.status, put.responseText));
    };
    put.onerror = () =>
      reject(new Refusal(0, "The upload broke off: the link failed, or the file is too large."));
    put.onabort = () => reject(new Refusal(0, "The upload was stopped."));
    stop?.addEventListener("abort", () => put.abort());
    // Leaving the page would end the upload.
    addEventListener("beforeunload", askFirst);
    put.onloadend = () => removeEventListener("beforeunload", askFirst);
    put.send(body);
  });
}
