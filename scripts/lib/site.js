// The site's file, for scripts and tests. The page's build checks it.

import { readFileSync } from "node:fs";
import { parse } from "smol-toml";

/**
 * @typedef {{
 *   name: string,
 *   dealer: string | Record<string, string>,
 *   purse: number,
 *   "main-game": { bets: number[], "first-bet": number, pays: Record<string, number> },
 *   tables: Record<string, boolean>,
 *   pages: Record<string, boolean>,
 * }} Site
 */

/** @returns {Site} */
export function readSite(path = process.env.TEFUDA_SITE ?? "site.toml") {
  const site = /** @type {Site} */ (parse(new TextDecoder().decode(readFileSync(path))));
  return { ...site, name: site.name.trim() };
}

/**
 * The value of a colour's token, such as `--page`.
 * @param {string} token
 */
export function colour(token) {
  const value = readFileSync("style.css", "utf8").match(new RegExp(`^\\s*${token}:([^;]+);`, "m"))?.[1].trim();
  if (value === undefined) throw new Error(`style.css has no ${token}`);
  return value;
}
