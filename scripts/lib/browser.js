// How the tests and benchmarks start Chromium. scripts/lib/tools.sh sets CHROMIUM.

/** @type {import("@playwright/test").LaunchOptions} */
export const chromiumOptions = {
  executablePath: process.env.CHROMIUM || undefined,
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
};
