/** Something that Greenroom runs on cannot be had. Like a `Refusal`, its message says what to do. */
export class Unavailable extends Error {}
