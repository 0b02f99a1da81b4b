import { ask, route } from "../api/request";
import { type Transfer, upload } from "../api/upload";
import { freeName } from "../text/names";

const underWay = new Set<{ name: string }>();

/** Uploads under `wanted`, or a name like it that is still free, so that nothing is replaced. */
export async function storeNew<T>(
  collection: "images" | "fonts",
  wanted: string,
  body: Blob | FormData,
  transfer: Transfer,
): Promise<T> {
  // Asked afresh: a tab that is hidden through a long upload gets no events.
  const stored = await ask<{ name: string }[]>("GET", collection);
  const claim = {
    name: freeName(wanted.replace(/^[.@]+/, "") || "file", [...stored, ...underWay]),
  };
  underWay.add(claim);
  try {
    return await upload<T>(route`${collection}/${claim.name}`, body, transfer);
  } finally {
    underWay.delete(claim);
  }
}
