// What every browser test uses: the release build under a sub-path, watched for console messages
// and requests to other origins.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { serveStatic } from "../../scripts/lib/static-server.js";

export { expect };

export const DIST = process.env.DIST ?? "dist";
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const JAPANESE = { locale: "ja-JP" };

export const test = base.extend<{ complaints: string[] }, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const server = await serveStatic(DIST, { base: "/some/repo/" });
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  // A test that expects a complaint empties this list.
  complaints: [
    async ({ context }, use) => {
      const complaints: string[] = [];
      context.on("console", (message) => complaints.push(message.text()));
      context.on("weberror", (error) => complaints.push(String(error.error())));
      context.on("request", (request) => {
        if (!/^(blob:)?(http:\/\/127\.0\.0\.1:|file:)/.test(request.url())) complaints.push(request.url());
      });
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens an address such as `#/record`, and waits for the app. */
export async function visit(page: Page, hash: string) {
  await page.goto(`./${hash}`);
  await settled(page);
}

export async function reload(page: Page) {
  await page.reload();
  await settled(page);
}

/** Waits until the app has drawn all that it has to. */
export async function settled(page: Page) {
  await page.locator(".app").waitFor();
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
}

/** Presses keys, given with spaces between them. */
export async function keys(page: Page, list: string) {
  for (const key of list.split(" ").filter(Boolean)) await page.keyboard.press(key);
}

/** Clicks a button, after the guard against double taps has passed. */
export async function press(page: Page, name: string | RegExp) {
  await page.waitForTimeout(320);
  await page.getByRole("button", { name, exact: true }).click();
}

export async function chips(page: Page) {
  return Number(await page.locator("[data-chips]").getAttribute("data-chips"));
}

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
}

/** Nothing is wider than the screen. */
export async function expectNoSideScroll(page: Page) {
  expect(await page.locator(".app > main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** The table needs no scrolling, and every button on the felt is in view and large enough to touch. */
export async function expectTableFits(page: Page) {
  await expectNoSideScroll(page);
  expect(await page.locator(".app > main").evaluate((main) => main.scrollHeight - main.clientHeight)).toBeLessThanOrEqual(1);
  const misfits = await page.locator(".felt :is(button, select, a)").evaluateAll((controls) =>
    controls
      .filter((control) => {
        const box = control.getBoundingClientRect();
        const inView = box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight && box.right <= innerWidth;
        return control.checkVisibility() && !(inView && box.width >= 43.5 && box.height >= 43.5);
      })
      .map((control) => control.outerHTML.slice(0, 160)),
  );
  expect(misfits).toEqual([]);
}

/** The saved profile. */
export async function savedProfile(page: Page) {
  return JSON.parse(await page.evaluate(() => localStorage.getItem("tefuda:save") ?? "{}")).profile;
}

/** Makes the browser's entropy a fixed sequence, so that saved play deals the same cards each run. */
export async function fixEntropy(page: Page, seed: number) {
  await page.addInitScript((seed) => {
    crypto.getRandomValues = (array) => {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      // The sequence goes on across reloads.
      let state = Number(sessionStorage.getItem("entropy") ?? seed);
      bytes.forEach((_, at) => (bytes[at] = (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24));
      sessionStorage.setItem("entropy", String(state));
      return array;
    };
  }, seed);
}
