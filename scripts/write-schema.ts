// Writes catalog/catalog.schema.json from the zod schema.
import { writeFileSync } from "node:fs";
import { toJSONSchema } from "zod";
import { catalogFileSchema } from "../src/catalog/catalog-schema.js";

writeFileSync("catalog/catalog.schema.json", `${JSON.stringify(toJSONSchema(catalogFileSchema), null, 2)}\n`);
