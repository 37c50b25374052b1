// Prints the rows that a case's module measures.
import type { Benchmark } from '../benchmark.ts';

const [module = '', fixture = ''] = process.argv.slice(2);
const { measure } = (await import(module)) as { measure: Benchmark };
console.log(JSON.stringify(await measure(JSON.parse(fixture))));
