// Builds the library as WebAssembly, and writes it into src/wasm.js. As text in a module it needs no fetch, no
// file system and no setting in a bundler.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";

const here = (/** @type {string} */ path) => new URL(path, import.meta.url);
const command =
  "rustc --release --locked --no-default-features --lib --crate-type cdylib --target wasm32-unknown-unknown";
const messages = execFileSync(
  "cargo",
  [...command.split(" "), "--message-format=json-render-diagnostics"],
  {
    cwd: here("../.."),
    env: { ...process.env, RUSTFLAGS: "-Ctarget-feature=+simd128 -Cstrip=symbols" },
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
  },
);
const built = messages
  .trim()
  .split("\n")
  .flatMap((line) => JSON.parse(line).filenames ?? []);
const wasm = readFileSync(
  built.findLast((file) => file.endsWith(".wasm")),
  "base64",
);
writeFileSync(here("src/wasm.js"), `export const BASE64 = "${wasm}";\n`);
copyFileSync(here("../../LICENSE"), here("LICENSE"));
