// Writes the JSON Schemas in catalog/ from the zod schemas.
import { writeFileSync } from "node:fs";
import { toJSONSchema } from "zod";
import { catalogFileSchema } from "../src/catalog/catalog-schema.js";
import { correctionsSchema } from "../src/corrections/schema.js";

for (const [name, schema] of Object.entries({ catalog: catalogFileSchema, corrections: correctionsSchema }))
  writeFileSync(`catalog/${name}.schema.json`, `${JSON.stringify(toJSONSchema(schema), null, 2)}\n`);
