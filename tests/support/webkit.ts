// WebKit, Safari's engine, as Linux has it. Playwright drives only its own build, so WebDriver drives this one.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Builder, By, until, type WebDriver } from "selenium-webdriver";
import { serveStatic } from "../../scripts/lib/static-server.js";
import { DIST } from "./index.ts";
import { BASE } from "./storage.ts";

/**
 * Runs in the outer page, and frames `url`. WebDriver gives no console, so the frame's complaints are kept in
 * sessionStorage. A new frame's window serves its first page too, so they are heard from that page's first script on.
 */
function frame(url: string, width: number, height: number) {
  const frame = Object.assign(document.createElement("iframe"), { src: url, width, height, frameBorder: 0 });
  const inner = document.body.appendChild(frame).contentWindow as Window & typeof globalThis;
  const complain = (...words: unknown[]) => void (sessionStorage.complaints = `${sessionStorage.complaints ?? ""}${words.join(" ")}\n`);
  inner.console.error = inner.console.warn = complain;
  inner.addEventListener("error", (event) => complain(event.message ?? (event.target as Element).outerHTML), { capture: true });
  inner.addEventListener("unhandledrejection", (event) => complain(event.reason));
  inner.addEventListener("securitypolicyviolation", (event) => complain(event.violatedDirective, event.blockedURI));
}

/** The page, in a frame of the viewport's size, since WebKit's window is never as narrow as a phone. */
export class Tab {
  constructor(
    readonly driver: WebDriver,
    private readonly outerUrl: string,
    private readonly size: { width: number; height: number },
  ) {}

  async visit(hash: string) {
    await this.driver.get(this.outerUrl);
    await this.driver.executeScript(frame, BASE + hash, this.size.width, this.size.height);
    await this.driver.switchTo().frame(0);
    await this.find("main");
  }

  async reload() {
    await this.visit(await this.driver.executeScript<string>("return location.hash"));
  }

  find(selector: string) {
    return this.driver.wait(until.elementLocated(By.css(selector)), 30_000, selector);
  }

  /** The attribute `name` of all that `selector` finds, as it is now, with spaces between them. */
  attributes(selector: string, name: string) {
    const read = (selector: string, name: string) => [...document.querySelectorAll(selector)].map((it) => it.getAttribute(name)).join(" ");
    return this.driver.executeScript<string>(read, selector, name);
  }

  expectAttributes(selector: string, name: string, values: string) {
    return expect.poll(() => this.attributes(selector, name), `${name} of ${selector}`).toBe(values);
  }

  expectText(selector: string, text: string) {
    const read = (selector: string) => document.querySelector(selector)?.textContent ?? "";
    return expect.poll(() => this.driver.executeScript<string>(read, selector), { timeout: 60_000 }).toContain(text);
  }

  /** Clicks until `outcome` is in the page: a click during a reveal, or just after one, does not act. */
  async click(selector: string, outcome: string) {
    await expect(async () => {
      if (await this.attributes(`:root:has(${outcome})`, "lang")) return;
      await this.find(selector).click();
      await this.driver.wait(until.elementLocated(By.css(outcome)), 1_500);
    }).toPass({ timeout: 30_000 });
  }

  async keys(...keys: string[]) {
    await this.driver.actions().sendKeys(...keys).perform();
  }

  /** Waits for all that moves to come to rest, and keeps a screenshot in test-results/. Returns how far the page scrolls. */
  async look(name: string) {
    const isMoving = () => document.getAnimations().some((it) => it.playState === "running" && it.effect?.getTiming().iterations !== Infinity);
    await expect.poll(() => this.driver.executeScript(isMoving)).toBe(false);
    const scroll = await this.driver.executeScript<{ across: number; down: number }>(() => {
      const main = document.querySelector("main")!;
      return { across: main.scrollWidth - main.clientWidth, down: main.scrollHeight - main.clientHeight };
    });
    writeFileSync(base.info().outputPath(`${name}.png`), await this.driver.takeScreenshot(), "base64");
    return scroll;
  }
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export const test = base.extend<{ tab: Tab }>({
  tab: async ({ viewport }, use, info) => {
    const folder = info.outputPath("served");
    cpSync(DIST, join(folder, BASE), { recursive: true });
    writeFileSync(join(folder, "index.html"), '<!doctype html><body style="margin: 0">');
    const server = await serveStatic(folder);

    const port = await freePort();
    const command = ["--auto-servernum", "--server-args=-screen 0 1400x1000x24", process.env.WEBKIT_DRIVER!, `--port=${port}`];
    const display = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
    try {
      const url = `http://127.0.0.1:${port}`;
      await expect(() => fetch(`${url}/status`)).toPass({ timeout: 60_000 });
      const driver = await new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser" }).build();
      await driver.manage().window().setRect({ width: Math.max(viewport!.width, 450), height: viewport!.height + 80 });
      await use(new Tab(driver, server.url, viewport!));

      // These two show that the page's console and its errors are heard.
      await driver.executeScript("console.error('logged'); setTimeout(() => { throw 'thrown'; })");
      await expect.poll(() => driver.executeScript("return sessionStorage.complaints")).toMatch(/^logged\n.*\n$/);
      await driver.quit();
    } finally {
      process.kill(-display.pid!);
      server.close();
    }
  },
});
