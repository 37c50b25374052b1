#!/usr/bin/env node
import { CommanderError } from 'commander';
import { Refusal } from '../../shared/refusal.ts';
import { Unavailable } from '../toolchain/unavailable.js';
import { fail, print } from './print.ts';
import { help, program } from './program.ts';

const OLDEST_NODE = 22;

try {
  if (parseInt(process.versions.node) >= OLDEST_NODE) await program.parseAsync();
  else process.exitCode = await (await import('./newer-node.ts')).runOnNewerNode();
} catch (error) {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) print({ json: { help: help.text }, text: help.text.trimEnd() });
    else fail(`${error.message.replace(/^error: /, '')}\nAdd --help to see how it is used.`);
  } else if (error instanceof Refusal || error instanceof Unavailable) {
    fail(error.message);
  } else {
    fail(String(error));
    console.error(error);
  }
}
