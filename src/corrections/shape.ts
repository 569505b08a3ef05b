/** The part of JSON Schema that the corrections use. A library would take longer to load than a run takes. */
export interface Shape {
  type?: string;
  enum?: readonly unknown[];
  pattern?: string;
  minItems?: number;
  maxItems?: number;
  items?: Shape;
  required?: readonly string[];
  properties?: Record<string, Shape | undefined>;
}

export interface ShapeFault {
  field: string;
  /** In notation, so that it reads in any language. */
  expected: string;
}

/** Every field that does not have its shape. No object may have a field that its shape lacks. */
export function shapeFaults(value: unknown, shape: Shape, field: string): ShapeFault[] {
  const { type, pattern = "", minItems = 0, maxItems = Infinity, items = {}, required = [], properties = {} } = shape;
  const wrong = [{ field: field || "JSON", expected: notation(shape) }];
  const inside = (name: string) => (field ? `${field}.${name}` : name);
  if (shape.enum) return shape.enum.includes(value) ? [] : wrong;
  if (type !== (Array.isArray(value) ? "array" : value === null ? "null" : typeof value)) return wrong;
  if (typeof value === "string") return new RegExp(pattern).test(value) ? [] : wrong;
  if (Array.isArray(value))
    return value.length < minItems || value.length > maxItems
      ? wrong
      : value.flatMap((item, i) => shapeFaults(item, items, `${field}[${i}]`));
  if (type !== "object") return [];
  const given = new Map(Object.entries(value as object).filter(([, own]) => own !== undefined));
  return [...new Set([...required, ...given.keys()])].flatMap((name) => {
    const own = Object.hasOwn(properties, name) && properties[name];
    return own ? shapeFaults(given.get(name), own, inside(name)) : [{ field: inside(name), expected: notation(shape) }];
  });
}

function notation({ type, enum: values, minItems = 0, maxItems, items, properties }: Shape): string {
  if (values) return values.join("|");
  if (items) return `[${minItems}-${maxItems ?? "n"} × ${notation(items)}]`;
  return properties ? `{ ${Object.keys(properties).join(", ")} }` : type === "string" ? '"…"' : `${type}`;
}
