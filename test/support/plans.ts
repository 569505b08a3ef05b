import { readdirSync, readFileSync } from "node:fs";
import { orchestrate } from "../../src/index.ts";

const folder = new URL("../../fixtures/plans/", import.meta.url);

export const fixtureNames = readdirSync(folder);
export const fixture = (name) => readFileSync(new URL(name, folder), "utf8");

export const read = (text, options) => orchestrate(text, { path: "plan.md", lang: "python", ...options });
export const titles = (text, options) => read(text, options).steps.map(({ title }) => title);
export const codes = (result) => result.diagnostics.map(({ code }) => code);
export const diagnostic = (result, code) => result.diagnostics.find((found) => found.code === code);

/** A plan of "## Step N" headings. Each argument is a title, with the step's body on the lines after it. */
export const planOf = (...steps) => steps.map((step, i) => `## Step ${i + 1}: ${step}\n`).join("\n");

/** The only step of a plan with this title and body. */
export const stepOf = (title, body = "", options = {}) => read(planOf(`${title}\n\n${body}`), options).steps[0];

/** What stands between the last pair of quotes of a command. */
export const taskOf = ({ command }) => /^\S+ custom "[^"]+" "(.*)"$/.exec(command)[1];

export function refusal(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("Expected a refusal");
}
