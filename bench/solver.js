// Times the solver natively and in Chromium, side by side. scripts/bench builds both and runs it.
// Usage: node solver.js NATIVE_BENCHMARK WASM_MODULE

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/lib/browser.js";

/** @typedef {{ name: string, seconds: number }} Timing */

/**
 * Runs in the page: the seconds that one item of each case takes, in its quickest batch.
 * @param {{ base64: string, count: number }} module
 * @returns {Promise<number[]>}
 */
async function timeCases({ base64, count }) {
  if (!crossOriginIsolated) throw new Error("the page is not isolated, so its clock is too coarse");
  const { instance } = await WebAssembly.instantiate(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
  const runCase = /** @type {(index: number) => number} */ (instance.exports.run_case);
  // Long beside the clock's tick, and too short for another program to cut into every batch.
  const BATCH_MS = 1;
  /** @type {number[]} */
  const quickest = Array(count).fill(Infinity);
  // The cases take turns, so that a busy moment of the machine does not fall on one alone.
  for (let turn = 0; turn < 4 * count; turn += 1) {
    const index = turn % count;
    for (const end = performance.now() + 120; performance.now() < end; ) {
      const start = performance.now();
      let items = 0;
      while (performance.now() - start < BATCH_MS) items += runCase(index);
      quickest[index] = Math.min(quickest[index], (performance.now() - start) / 1000 / items);
    }
  }
  return quickest;
}

/** @param {string[]} cells */
function printRow([name, ...figures]) {
  console.log(name.padEnd(36) + figures.map((figure) => figure.padStart(16)).join(""));
}

const [benchmark, wasm] = process.argv.slice(2);
/** @type {Timing[]} */
const native = execFileSync(benchmark, ["--json"], { encoding: "utf8" })
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const browser = await chromium.launch(chromiumOptions);
try {
  const page = await browser.newPage();
  // An empty page that no server sends. Isolation makes its clock tick in 5 µs instead of 100.
  const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
  await page.route("**", (route) => route.fulfill({ headers, contentType: "text/html", body: "" }));
  await page.goto("http://localhost/");
  const inPage = await page.evaluate(timeCases, { base64: readFileSync(wasm, "base64"), count: native.length });
  printRow([`Chromium ${browser.version()}`, "native, µs", "Chromium, µs", "ratio"]);
  native.forEach(({ name, seconds }, index) => {
    const times = [seconds, inPage[index]].map((time) => (time * 1e6).toFixed(2));
    printRow([name, ...times, (inPage[index] / seconds).toFixed(2)]);
  });
} finally {
  await browser.close();
}
