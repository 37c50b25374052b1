// Plain JavaScript, so that the peer does not pay for stripping types.
import { readFileSync } from 'node:fs';
import { Compiler } from 'inkjs/full';

new Compiler(readFileSync(String(process.argv[2]), 'utf8')).Compile();
