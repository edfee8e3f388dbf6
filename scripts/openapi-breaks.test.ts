import { expect, test } from "vitest";
import { findBreaks } from "./openapi-breaks.ts";

const object = (properties, ...required) => ({ type: "object", properties, required });
const json = (schema) => ({ content: { "application/json": { schema } } });

function breaksAfter(change) {
  const make = () => {
    const body = object({ name: {}, note: {} }, "name");
    const entry = object({ rank: {}, rival: { $ref: "#/components/schemas/Entry" } });
    const entries = { items: { anyOf: [{ $ref: "#/components/schemas/Entry" }, { type: "null" }] } };
    const post = {
      parameters: [{ in: "query", name: "limit" }],
      security: [{}, { bearer: [] }],
      requestBody: json(body),
      responses: { 200: json(object({ entries })) },
    };
    const paths = { "/a": { post } };
    return { body, entry, post, paths, components: { schemas: { Entry: entry } } };
  };
  const after = make();
  change(after);
  return findBreaks(make(), after).map((text) => text.replace("POST /a: ", ""));
}

test.each([
  ["POST /a is gone", ({ paths }) => delete paths["/a"]],
  ["query parameter limit is gone", ({ post }) => post.parameters.pop()],
  ["body.note is gone", ({ body }) => delete body.properties.note],
  ["reply 200.entries[].rank is gone", ({ entry }) => delete entry.properties.rank],
  ["body.note is now required", ({ body }) => body.required.push("note")],
  ["body is now required", ({ post }) => Object.assign(post.requestBody, { required: true })],
  ["a token is now required", ({ post }) => post.security.shift()],
  ["query parameter n is now required", ({ post }) => post.parameters.push({ in: "query", name: "n", required: true })],
])("a break: %s", (expected, change) => {
  expect(breaksAfter(change)).toEqual([expected]);
});

test("new routes, reply fields and optional inputs are no break", () => {
  const grow = ({ paths, post, body, entry }) => {
    paths["/b"] = { post };
    post.parameters.push({ in: "query", name: "page" });
    body.properties.extra = object({ inner: {} }, "inner");
    body.required = [];
    entry.properties.score = {};
  };
  expect(breaksAfter(grow)).toEqual([]);
});
