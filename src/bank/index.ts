import { ReckonerError } from "../math/errors.js";
import type { Bank, BankOptions } from "./types.js";

export type * from "./types.js";

/** Opens the bank at a file path or a `postgres://` URL. With no location, or `starter`, it is the starter bank. */
export async function openBank(_location?: string, _options: BankOptions = {}): Promise<Bank> {
  throw new ReckonerError("bank", "This build has no bank store.");
}
