import { expect } from "vitest";
import { renderBriefs } from "../../src/index.ts";
import { planOf, read, taskOf } from "./plans.ts";

export const stepsOf = (text, options) => read(text, options).steps;

/** The first of two steps, whose body starts on line 3. */
export const first = (title, body = "", options = {}) =>
  stepsOf(planOf(`${title}\n\n${body}`, "Add the about page"), options)[0];

/** The first of two steps of a plan that is plainly Spanish. */
export const primero = (title, body = "", options = {}) =>
  stepsOf(
    `# Plan de la tienda\n\n## Paso 1: ${title}\n\n${body}\n\n## Paso 2: Añadir la página de ayuda\n`,
    options,
  )[0];

/** The first of two tasks of a JSON plan. */
export const record = (task) =>
  stepsOf(JSON.stringify({ tasks: [task, { title: "Add the about page" }] }), { path: "plan.json" })[0];

/** The task as the agent reads it, without the line's escapes. */
export const said = (step) => taskOf(step).replace(/\\(["@({])/g, "$1");
export const workOf = (step) => said(step).split(/; (?:Acceptance|Aceptación): /)[0];
export const criteriaOf = (step) => step.acceptance.join("\n");
export const briefsOf = (result) =>
  renderBriefs(result)
    .map(({ content }) => content)
    .join("\n");

/** Text may be left out, but where `part` is said, `whole` must be. An empty text would pass for a faithful one. */
export function onlyWith(text, part, whole) {
  expect(text).toMatch(part.test(text) ? whole : /\p{L}/u);
}
