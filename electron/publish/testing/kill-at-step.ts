// Loaded before the command line. It kills the process just before the rename or removal that STEP counts to.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

let left = Number(process.env.STEP);
for (const name of ['renameSync', 'rmSync']) {
  const real = fs[name];
  fs[name] = (...given) => (--left === 0 ? process.kill(process.pid, 'SIGKILL') : real(...given));
}
syncBuiltinESMExports();
