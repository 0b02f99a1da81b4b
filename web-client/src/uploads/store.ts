import { route } from "../api/request";
import { type Transfer, upload } from "../api/upload";

/** Uploads under `wanted`, or a name like it that is still free, so that nothing is replaced. */
export async function storeNew<T>(
  collection: "images" | "fonts",
  wanted: string,
  body: Blob | FormData,
  transfer: Transfer,
): Promise<T> {
  const name = wanted.replace(/^[.@]+/, "") || "file";
  return upload<T>(route`${collection}/${name}?keep=both`, body, transfer);
}
