/** A call of each tool: its arguments, or a function that prepares an agent at work and returns them. */
const SAMPLES = Object.assign(
  {},
  ...Object.values(import.meta.glob('./samples/*.ts', { eager: true, import: 'default' })),
);

export async function sampleOf(name: string, room: object) {
  return typeof SAMPLES[name] === 'function' ? await SAMPLES[name](room) : SAMPLES[name];
}
