// Writes catalog/catalog.schema.json from the zod schema. Run it after a build.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { toJSONSchema } from "zod";

const { catalogFileSchema } = createRequire(import.meta.url)("../dist/catalog-schema.cjs");
writeFileSync("catalog/catalog.schema.json", `${JSON.stringify(toJSONSchema(catalogFileSchema), null, 2)}\n`);
