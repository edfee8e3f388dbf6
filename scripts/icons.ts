// Draws the app's icons and the picture of a shared link from the logo, into apps/web/public.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launchChromium } from "../tests/support/chromium.ts";
import { ROOT } from "./checkout.ts";

const PUBLIC = join(ROOT, "apps/web/public");
const logo = readFileSync(join(PUBLIC, "favicon.svg"), "utf8");
const night = /<rect[^>]* fill="(#\w+)"/.exec(logo)?.[1];

function fontFace(name: string): string {
  const file = join(ROOT, "node_modules/@fontsource-variable", name, "files", `${name}-latin-wght-normal.woff2`);
  const source = `url(data:font/woff2;base64,${readFileSync(file, "base64")})`;
  return `@font-face { font-family: ${name}; font-weight: 100 900; src: ${source} }`;
}

/** To the edges, for a system that cuts its own shape. The logo takes `share` of the width. */
function filled(share: number): string {
  return `<body style="background: ${night}"><div style="width: ${share}vw">${logo}</div>`;
}

const rounded = `<div style="width: 100vw">${logo}</div>`;

// Everything is in the middle, because some apps crop the picture to a square.
const preview = `
  <style>${fontFace("fraunces")} ${fontFace("figtree")} rect { display: none }</style>
  <body style="background: radial-gradient(90% 75% at 50% 118%, #f4836a, #7a4470 45%, ${night}); color: #fdf8f2">
  <div style="display: grid; justify-items: center; margin-top: -70px">
    <div style="width: 330px; margin-bottom: -30px">${logo}</div>
    <div style="font: 600 108px/1.1 fraunces">Dawnboard</div>
    <div style="font: 500 40px/1.8 figtree; color: #ffd795">ONDA · Arrow Sudoku</div>
  </div>`;

const PICTURES: [file: string, width: number, height: number, html: string][] = [
  ["icons/192.png", 192, 192, rounded],
  ["icons/512.png", 512, 512, rounded],
  ["icons/maskable.png", 512, 512, filled(80)],
  ["apple-touch-icon.png", 180, 180, filled(100)],
  ["link-preview.png", 1200, 630, preview],
];

const FRAME =
  "<!doctype html><style>body { margin: 0; height: 100vh; display: grid; place-items: center } svg { display: block }</style>";

const browser = await launchChromium();
try {
  const page = await browser.newPage();
  for (const [file, width, height, html] of PICTURES) {
    await page.setViewportSize({ width, height });
    await page.setContent(FRAME + html);
    await page.screenshot({ path: join(PUBLIC, file), omitBackground: true });
  }
} finally {
  await browser.close();
}
