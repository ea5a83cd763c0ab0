// Trunk's last step: fills each {{name}} of index.html and the manifest from site.toml, and each {{--token}} from style.css.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { colour, readSite } from "./site.js";

const { name } = readSite();

/**
 * @param {string} file
 * @param {(text: string) => string} escape
 */
function fill(file, escape) {
  const path = join(process.env.TRUNK_STAGING_DIR ?? "dist", file);
  const filled = readFileSync(path, "utf8").replace(/\{\{(name|--[\w-]+)\}\}/g, (_, key) => escape(key === "name" ? name : colour(key)));
  writeFileSync(path, filled);
}

// Spaces too, since the minifier has taken the quotes off attributes.
fill("index.html", (text) => text.replace(/[\s"'&<=>`]/g, (letter) => `&#${letter.charCodeAt(0)};`));
fill("app.webmanifest", (text) => JSON.stringify(text).slice(1, -1));
