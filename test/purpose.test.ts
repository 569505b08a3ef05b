import { describe, expect, test } from "vitest";
import { planOf, read, stepOf } from "./support/plans.ts";

const tagsOf = (text) => read(text).steps.map(({ tags }) => tags);

describe("a writer goes to", () => {
  test("a feature that is only named", () => {
    expect(tagsOf(planOf("Tide Tables\n\nOne for each harbour.", "Berth Waitlist")).map(([tag]) => tag)).toEqual([
      "impl",
      "impl",
    ]);
  });

  test.each([
    ["Book a berth", "As a skipper, I want to book a berth, so that I can moor."],
    ["Review my bookings", "As a skipper, I want a list of my stays."],
    ["Elegir un amarre", "Como patrón, quiero elegir un amarre para pasar la noche en el puerto."],
    ["Design of the tide banner", "Build a blue strip in src/tide.tsx that shows the next low water."],
    ["Evaluate the cache", "Compare both options. Change `src/cache.ts` to keep the winner."],
    ["Document the fees", "Add a `--fees` flag to `src/cli.ts`. Explain it in `docs/fees.md`."],
  ])("%s: %s", (title, body) => {
    expect(stepOf(title, body).chain).toContain("tdd-guide");
  });
});

test.each([
  ["Document the fees", "As a skipper, I want a page that explains the fees.", "docs"],
  ["Document the booking endpoint", "The `createBooking` handler, its flags and the server's errors.", "docs"],
  ["Verify the booking form", "The button, the dialog and the `BookingStore` service.", "review"],
  ["Test the booking service", "The `reserve()` method and the queue worker.", "test"],
  ["Design the tide banner", "Read `src/tide.tsx` first. Do not edit `src/app.tsx`.", "design"],
])("%s gains no code tag from: %s", (title, body, tag) => {
  expect(stepOf(title, body).tags).toEqual([tag]);
});

test.each([
  "Follow the layout of `src/auth/password.ts`.",
  "Do not edit `src/auth/password.ts` or `db/schema.sql`.",
  "~~Encrypt the password in Postgres.~~",
  "Out of scope: login, encryption and the database schema.",
  "Show it without a password.",
  "Show it without a very long delay or password.",
])("no tag comes from: %s", (body) => {
  expect(stepOf("Add the tide banner", body).tags).toEqual(["impl"]);
});

describe("a plain step leans to its plan's purpose", () => {
  const plain = "Update the callers\n\nEdit `src/berths.ts`.";

  test.each([
    ["refactor", "Harbour", ["Extract the fee rules", "Rename Slot to Berth", "Split the harbour module"]],
    ["migration", "Migration to Vue 3", ["Upgrade to Vue 3", "Migrate the router", "Port the map to Leaflet"]],
  ])("%s, in the plan %s", (tag, name, others) => {
    expect(tagsOf(`# ${name}\n\n${planOf(plain, ...others)}`)[0]).toContain(tag);
    expect(tagsOf(planOf(...others, "Update the README")).at(-1)).toEqual(["docs"]);
  });

  test("and to none in a plan of features", () => {
    expect(tagsOf(planOf(plain, "Add the map", "Add the key"))[0]).toEqual(["impl"]);
  });
});

describe("a step that changes a file has an agent that can write", () => {
  test.each([
    ["Update the roadmap", "**Files:**\n- Modify: `docs/roadmap.md`", "doc-updater"],
    ["Verification", "- The build passes\n- Update `README.md` with the new fees", "doc-updater"],
    [
      "Update the documentation",
      "- Explain the fees in `README.md`\n- Bump the version in `src/version.ts`",
      "tdd-guide",
    ],
  ])("%s: %s", (title, body, writer) => {
    expect(stepOf(title, body).chain).toContain(writer);
  });

  test("and one that only reads a document gets none", () => {
    expect(stepOf("Review the fees", "Compare them with `docs/fees.md`.").tags).toEqual(["review"]);
  });
});
