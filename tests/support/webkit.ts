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

/** The page, in a frame of the viewport's size, since WebKit's window is never as narrow as a phone. */
export class Tab {
  constructor(
    readonly driver: WebDriver,
    private readonly frameUrl: string,
  ) {}

  async visit(hash: string) {
    await this.driver.get(this.frameUrl);
    await this.driver.executeScript("document.querySelector('iframe').src = arguments[0]", BASE + hash);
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
    await this.driver.switchTo().defaultContent();
    writeFileSync(base.info().outputPath(`${name}.png`), await this.find("iframe").takeScreenshot(), "base64");
    await this.driver.switchTo().frame(0);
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
    const frame = `<iframe width="${viewport!.width}" height="${viewport!.height}" style="border: 0"></iframe>`;
    writeFileSync(join(folder, "index.html"), `<!doctype html><link rel="icon" href="${BASE}icon.svg"><body style="margin: 0">${frame}`);
    const server = await serveStatic(folder);

    const port = await freePort();
    const command = ["--auto-servernum", "--server-args=-screen 0 1400x1000x24", process.env.WEBKIT_DRIVER!, `--port=${port}`];
    const env = { ...process.env, LC_ALL: "C.UTF-8" };
    const display = spawn("xvfb-run", command, { detached: true, env, stdio: ["ignore", "pipe", "ignore"] });
    let printed = "";
    display.stdout.on("data", (text) => (printed += text));
    try {
      const url = `http://127.0.0.1:${port}`;
      await expect(() => fetch(`${url}/status`)).toPass({ timeout: 60_000 });
      const args = ["--automation", "--enable-write-console-messages-to-stdout=true"];
      const driver = await new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser", "webkitgtk:browserOptions": { args } }).build();
      await driver.manage().window().setRect({ x: 0, y: 0, width: 1380, height: 950 });
      await use(new Tab(driver, server.url));

      // This last message shows that the console is heard, and that all before it has been.
      await driver.executeScript("console.error('the end')");
      await expect.poll(() => printed).toContain("the end");
      expect(printed.trim().split("\n")).toEqual([expect.stringContaining("the end")]);
      await driver.quit();
    } finally {
      process.kill(-display.pid!);
      server.close();
    }
  },
});
