// The test client starts a script without arguments, so this gives the real CLI its verb.
process.argv.push('dap');
await import('../../../cli/main.ts');
