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
  const { instance } = await WebAssembly.instantiate(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
  const runCase = /** @type {(index: number) => number} */ (instance.exports.run_case);
  // A page's clock ticks in tenths of a millisecond, so a batch must be much longer.
  const BATCH_MS = 15;
  return Array.from({ length: count }, (_, index) => {
    let quickest = Infinity;
    for (let batches = 0, start = performance.now(); batches < 5 || performance.now() - start < 400; batches += 1) {
      const batch = performance.now();
      let items = 0;
      while (performance.now() - batch < BATCH_MS) items += runCase(index);
      quickest = Math.min(quickest, (performance.now() - batch) / 1000 / items);
    }
    return quickest;
  });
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
  const inPage = await page.evaluate(timeCases, { base64: readFileSync(wasm, "base64"), count: native.length });
  printRow([`Chromium ${browser.version()}`, "native, µs", "Chromium, µs", "ratio"]);
  native.forEach(({ name, seconds }, index) => {
    const times = [seconds, inPage[index]].map((time) => (time * 1e6).toFixed(2));
    printRow([name, ...times, (inPage[index] / seconds).toFixed(2)]);
  });
} finally {
  await browser.close();
}
