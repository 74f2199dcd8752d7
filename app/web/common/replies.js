// Short names for the types of the API's replies. scripts/lint generates the types from the OpenAPI document.

/** @typedef {import("../../../build/openapi.js").components["schemas"]} Schemas */

/** @typedef {Schemas["Count"]} Count */
/** @typedef {Schemas["Ranges"][number]} Span */
/** @typedef {Schemas["Record"] & Partial<Schemas["Hit"]>} Work */
/** @typedef {Schemas["Results"]} Results */
/** @typedef {Schemas["Profile"] & Partial<Schemas["Person"] & Schemas["Venue"]>} Profile */
/** @typedef {Schemas["ListLines"][number]} ListLine */
/** @typedef {Schemas["Readings"][number]} Reading */
/** @typedef {Schemas["Review"]} Review */
/** @typedef {Schemas["Verdict"]} CheckedEntry */
/** @typedef {Schemas["Check"]} CheckReport */
/** @typedef {CheckReport["skipped"][number]} SkippedEntry */

/** @typedef {import("../../../build/openapi.js").paths} Paths */
/** @typedef {"search" | "refs" | "cited-by" | "related" | "show" | "author" | "venue" | "info" | "suggest" | "topic" | "author-batch"} Route */
/** @typedef {{[R in Route]: Paths[`/api/${R}`]["get"]["responses"][200]["content"]["application/json"]} & {reviewers: Review}} Replies */

export {};
