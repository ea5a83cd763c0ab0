// Fails if the first deal needs more than its budget of gzipped bytes. Usage: node size.js FOLDER

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { filesIn } from "./seal.js";

const BUDGET = 600_000;
/** The budget has room for two languages. Every message is in the first deal, so a fork's third adds to it. */
const FOR_EACH_FURTHER_LANGUAGE = 25_000;

/**
 * What the first deal does not fetch, as tests/dealer.spec.ts checks: the service worker, what installing needs, the small
 * cards' suits, the deferred part of the wasm, and the prizes' drawings.
 */
export const LATER = /^(sw\.js|app\.webmanifest|icon-\d+\.png|suits\.png|.*_deferred\.wasm|looks\/\w+-(?!standard).*)$/;

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const folder = process.argv[2];
  const languages = readdirSync("locales").filter((name) => name.endsWith(".ftl")).length;
  const budget = BUDGET + FOR_EACH_FURTHER_LANGUAGE * Math.max(0, languages - 2);
  /** @param {string[]} names */
  const size = (names) => names.reduce((sum, name) => sum + gzipSync(readFileSync(join(folder, name))).length, 0);
  const first = size(filesIn(folder).filter((name) => !LATER.test(name)));
  const [firstKb, allKb] = [first, size(filesIn(folder))].map((bytes) => (bytes / 1000).toFixed(1));
  console.error(`tefuda: the first deal needs ${firstKb} kB gzipped, of ${budget / 1000} kB allowed; ${folder}/ has ${allKb} kB`);
  if (first > budget) process.exit(1);
}
