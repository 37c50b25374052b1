/** A construct that the story language cannot say. The statement that holds it is kept as a TODO. */
export class Unsupported extends Error {}

/** What `read` returns, or the reason that it is unsupported. */
export function attempt<T>(read: () => T): T | Unsupported {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unsupported) return error;
    throw error;
  }
}
