// better-sqlite3 ships prebuilt and says so, but npm leaves that out whenever it writes the lock file. An install from
// the lock file, as every install from git is, would then start node-gyp and need a compiler.
import { readFileSync, writeFileSync } from 'node:fs';

const lock = JSON.parse(readFileSync('package-lock.json', 'utf8'));
lock.packages['node_modules/better-sqlite3'].gypfile = false;
writeFileSync('package-lock.json', `${JSON.stringify(lock, null, 2)}\n`);
