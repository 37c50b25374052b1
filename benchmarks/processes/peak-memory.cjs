// Writes the process's peak memory, in kilobytes, to descriptor 3 as it exits.
const { readFileSync, writeSync } = require('node:fs');

// On Linux maxRSS counts the parent's memory from before exec too.
function peak() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1];
}

process.on('exit', () => {
  if (require('node:worker_threads').isMainThread) writeSync(3, String(peak()));
});
