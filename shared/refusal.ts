/** An error that is the answer to bad input, not a bug. Its message says what happened and what to do next. */
export class Refusal extends Error {}
