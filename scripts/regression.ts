// Logistic regression with one row of weights for each tag, the rows drawn towards each other.
import { FACTS, type Feature } from "../src/catalog/features.js";

export interface Example {
  tag: string;
  features: { name: Feature; strength: number }[];
  wanted: boolean;
  cost: number;
}

export type Weights = Record<string, Partial<Record<Feature, number>>>;

/** How strongly each tag's weights are drawn to those that all tags share. */
const SHRINK = 0.6;
const ROUNDS = 300;

/** Gradient descent with AdaGrad steps. It has no chance in it, so the same examples give the same weights. */
export function regress(examples: readonly Example[], tags: readonly string[]): Weights {
  const names = [...new Set(examples.flatMap(({ features }) => features.map(({ name }) => name)))].sort();
  const columns = names.map((name) => ({
    shrink: SHRINK * (name === "bias" ? 0.2 : name.startsWith("says.") ? 2 : 1),
    // Facts about the whole step may count against a tag. Words for a tag never do.
    least: FACTS.some((fact) => fact === name) ? -Infinity : 0,
    cells: tags.map((tag) => ({ tag, name, weight: 0, gradient: 0, squares: 1e-9 })),
  }));
  const rows = examples.map(({ tag, features, wanted, cost }) => ({
    wanted: Number(wanted),
    cost,
    terms: features.flatMap(({ name, strength }) => {
      const cell = columns[names.indexOf(name)]?.cells[tags.indexOf(tag)];
      return cell ? [{ cell, strength }] : [];
    }),
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { terms, wanted, cost } of rows) {
      let score = 0;
      for (const { cell, strength } of terms) score += strength * cell.weight;
      const error = cost * (1 / (1 + Math.exp(-score)) - wanted);
      for (const { cell, strength } of terms) cell.gradient += error * strength;
    }
    for (const { shrink, least, cells } of columns) {
      const shared = cells.reduce((sum, { weight }) => sum + weight, 0) / (cells.length + 0.2);
      for (const cell of cells) {
        const gradient = cell.gradient + shrink * (cell.weight - shared);
        cell.squares += gradient ** 2;
        cell.weight = Math.max(least, cell.weight - gradient / Math.sqrt(cell.squares));
        cell.gradient = 0;
      }
    }
  }
  const kept = columns.flatMap(({ cells }) => cells).filter(({ weight }) => Math.abs(weight) >= 0.05);
  const rowOf = (tag: string) =>
    kept.filter((cell) => cell.tag === tag).map(({ name, weight }) => [name, Number(weight.toFixed(1))]);
  return Object.fromEntries(tags.map((tag) => [tag, Object.fromEntries(rowOf(tag))]));
}
